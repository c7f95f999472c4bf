//! The texels that a small draw reads, and the pixels that it writes, worked out on the CPU.
//!
//! That is possible where a shader takes its coordinates straight from the vertices, as sprites and text do. A triangle
//! then stays within the bounds of its corners. For any other draw the answer is "everything".

use glam::{Vec2, Vec4};

use super::Call;
use crate::device::Device;
use crate::geometry::{Extent, Region};
use crate::shader::binding::{Multisampling, Primitive};
use crate::vertex::{Element, Semantic};

/// The bounds of a larger draw take long to find, and seldom leave anything out.
const LARGEST_MEASURED: u32 = 96;
/// In texels or pixels: more than a GPU's rounding of coordinates.
const ROUNDING: f32 = 1.0 / 16.0;

/// The least and the greatest value of each component.
struct Bounds {
    low: Vec4,
    high: Vec4,
}

/// The whole cells that the box from `low` to `high` touches.
fn cells(low: Vec2, high: Vec2) -> Region {
    Region { low: [low.x as u32, low.y as u32, 0], high: [(high.x + 1.0) as u32, (high.y + 1.0) as u32, 1] }
}

impl Device {
    /// Of an element of floats, over the draw's vertices.
    fn bounds_of(&self, call: &Call, element: &Element) -> Option<Bounds> {
        let plan = self.draw.streams.iter().find(|plan| plan.layout.stream == element.stream)?;
        let is_filled = self.draw.key.surroundings.primitive == Primitive::Triangles;
        if call.count > LARGEST_MEASURED || plan.divisor.is_some() || !element.kind.is_float() || !is_filled {
            return None;
        }
        let stream = plan.stream(&self.state);
        let memory = stream.buffer.as_ref().map(|buffer| buffer.bytes());
        let (bytes, stride) = match call.user {
            Some(user) if element.stream == 0 => (user.bytes, user.stride),
            _ => (memory.as_ref()?.get(stream.offset as usize..)?, stream.stride),
        };
        let mut bounds = Bounds { low: Vec4::INFINITY, high: Vec4::NEG_INFINITY };
        for nth in 0..call.count as usize {
            let vertex = usize::try_from(call.vertex(nth)).ok()?.checked_mul(stride as usize)?;
            let raw = bytes.get(vertex..)?.get(element.offset.into()..element.end() as usize)?;
            let mut value = Vec4::W;
            for (component, word) in value.as_mut().iter_mut().zip(raw.as_chunks().0) {
                *component = f32::from_le_bytes(*word);
            }
            if !value.is_finite() {
                return None;
            }
            bounds = Bounds { low: bounds.low.min(value), high: bounds.high.max(value) };
        }
        Some(bounds)
    }

    /// What the draw may read of the top level of a sampler slot's texture, which has no other level.
    pub(super) fn read_region(&self, call: &Call, slot: usize, extent: Extent) -> Region {
        self.known_read_region(call, slot, extent).unwrap_or(Region::whole(extent))
    }

    fn known_read_region(&self, call: &Call, slot: usize, extent: Extent) -> Option<Region> {
        let sampling = &self.draw.textures[slot].as_ref()?.sampling;
        // A pixel of a multisampled target is shaded at its centre, even if that is outside the triangle.
        if sampling.anisotropy > 1 || self.draw.key.surroundings.multisampling != Multisampling::None {
            return None;
        }
        let direct = &self.draw.program.as_ref()?.program.direct_coordinates;
        let (_, element) = direct.iter().find(|(direct_slot, _)| usize::from(*direct_slot) == slot)?;
        let bounds = self.bounds_of(call, element)?;

        let size = Vec2::new(extent.width as f32, extent.height as f32);
        let is_linear = sampling.linear_magnification || sampling.linear_minification;
        let reach = ROUNDING + if is_linear { 0.5 } else { 0.0 };
        let low = bounds.low.truncate().truncate() * size - reach;
        let high = bounds.high.truncate().truncate() * size + reach;
        // Past an edge, the address mode may lead anywhere.
        (low.cmpge(Vec2::ZERO).all() && high.cmplt(size).all()).then(|| cells(low, high))
    }

    /// What the draw may write of its targets.
    pub(super) fn written_region(&self, call: &Call) -> Option<Region> {
        let (_, [x, y, width, height]) = self.draw.viewport?;
        let scissor = Region::at([x, y, 0], Extent::new_2d(width, height));
        match self.screen_bounds(call) {
            Some(region) => region.intersect(&scissor),
            None => Some(scissor),
        }
    }

    fn screen_bounds(&self, call: &Call) -> Option<Region> {
        let key = &self.draw.key;
        let position = key.elements.iter().find(|element| element.semantic == Semantic::POSITION_T)?;
        if !key.vertex.is_pretransformed() || self.has_clipped_vertices() {
            return None;
        }
        // A vertex behind the eye sends its edges away from the other corners.
        let bounds = self.bounds_of(call, position).filter(|bounds| bounds.low.w > 0.0)?;
        // Pixel centres are on whole numbers, and a sample is less than half a pixel from one.
        let reach = 0.5 + ROUNDING;
        Some(cells(bounds.low.truncate().truncate() + 0.5 - reach, bounds.high.truncate().truncate() + 0.5 + reach))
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
