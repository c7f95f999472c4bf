//! The texels that a small draw reads, and the pixels that it writes, worked out on the CPU.
//!
//! A triangle stays within the bounds of its corners. For reading, that helps where a shader takes its coordinates straight
//! from the vertices, as sprites and text do. For any other draw the answer is "everything".

use glam::{Vec2, Vec4, Vec4Swizzles};

use super::Call;
use super::positions::Attribute;
use crate::device::Device;
use crate::geometry::{Extent, Region};
use crate::resource::ViewportMap;
use crate::shader::binding::{Multisampling, Primitive};

/// The bounds of a larger draw take long to find, and seldom leave anything out.
const LARGEST_MEASURED: u32 = 96;
/// In texels or pixels: more than a GPU's rounding of coordinates.
const ROUNDING: f32 = 1.0 / 16.0;

/// The least and the greatest x and y. `None` if any point is missing or not finite.
#[inline]
fn bounds(points: impl Iterator<Item = Option<Vec2>>) -> Option<[Vec2; 2]> {
    let mut low = Vec2::INFINITY;
    let mut high = Vec2::NEG_INFINITY;
    for point in points {
        let point = point.filter(|point| point.is_finite())?;
        low = low.min(point);
        high = high.max(point);
    }
    Some([low, high])
}

/// The whole cells that the box from `low` to `high` touches.
fn cells(low: Vec2, high: Vec2) -> Region {
    Region { low: [low.x as u32, low.y as u32, 0], high: [(high.x + 1.0) as u32, (high.y + 1.0) as u32, 1] }
}

impl Device {
    fn is_measurable(&self, call: &Call) -> bool {
        call.count <= LARGEST_MEASURED
            && call.instances == 1
            && self.draw.key.surroundings.primitive == Primitive::Triangles
    }

    /// What the draw may read of the top level of a sampler slot's texture, which has no other level.
    pub(super) fn read_region(&self, call: &Call, slot: usize, extent: Extent) -> Region {
        self.known_read_region(call, slot, extent).unwrap_or(Region::whole(extent))
    }

    fn known_read_region(&self, call: &Call, slot: usize, extent: Extent) -> Option<Region> {
        let sampling = &self.draw.textures[slot].as_ref()?.sampling;
        // A pixel of a multisampled target is shaded at its centre, even if that is outside the triangle.
        let is_multisampled = self.draw.key.surroundings.multisampling != Multisampling::None;
        if !self.is_measurable(call) || sampling.anisotropy > 1 || is_multisampled {
            return None;
        }
        let direct = &self.draw.program.as_ref()?.program.direct_coordinates;
        let (_, element) = direct.iter().find(|(direct_slot, _)| usize::from(*direct_slot) == slot)?;
        let coordinates = Attribute::new(&self.state, call, element);
        let [low, high] = bounds((0..call.count as usize).map(|nth| Some(coordinates.get(nth)?.xy())))?;

        let size = Vec2::new(extent.width as f32, extent.height as f32);
        let is_linear = sampling.linear_magnification || sampling.linear_minification;
        let reach = ROUNDING + if is_linear { 0.5 } else { 0.0 };
        let low = low * size - reach;
        let high = high * size + reach;
        // Past an edge, the address mode may lead anywhere.
        (low.cmpge(Vec2::ZERO).all() && high.cmplt(size).all()).then(|| cells(low, high))
    }

    /// What the draw may write of its targets.
    pub(super) fn written_region(&mut self, call: &Call) -> Option<Region> {
        let (_, [x, y, width, height]) = self.draw.viewport?;
        let scissor = Region::at([x, y, 0], Extent::new_2d(width, height));
        match self.screen_bounds(call) {
            Some(region) => region.intersect(&scissor),
            None => Some(scissor),
        }
    }

    fn screen_bounds(&mut self, call: &Call) -> Option<Region> {
        if !self.is_measurable(call) {
            return None;
        }
        let ViewportMap { scale, offset } = ViewportMap::new(&self.state.viewport);
        // A vertex behind the eye sends its edges away from the other corners.
        let to_screen = |clip: Vec4| (clip.w > 0.0).then(|| clip.xy() / clip.w * scale.truncate() + offset.truncate());
        let [low, high] = bounds(self.positions(call, call.count)?.into_iter().map(to_screen))?;
        // A pixel's cell starts half a pixel before its centre, which is on a whole number. Its samples are inside that.
        Some(cells(low + 0.5 - ROUNDING, high + 0.5 + ROUNDING))
    }

    /// Call after recording a draw that samples a texture which wants footprints.
    pub(super) fn add_footprints(&mut self, call: &Call) {
        for slot in crate::bits::bits(self.draw.footprint_slots) {
            if let Some(binding) = &self.draw.textures[slot] {
                let region = self.read_region(call, slot, binding.image.desc.extent);
                self.gpu.add_footprint(&binding.image, region);
            }
        }
    }
}
