//! Clears of part of a target, and copies that stretch or convert. wgpu has a command for neither, so both draw a quad.
//!
//! The quad joins the open pass if that has its target, and then costs no more than any other draw.

use std::rc::Rc;

use super::{Attachment, BufferSource, Draw, Framebuffer, Gpu, Image, TextureBinding};
use crate::error::Result;
use crate::format::{Swizzle, to_linear};
use crate::geometry::Region;
use crate::gpu::{Clear, PipelineKey, Sampling, StreamLayout, Subresource, View, Viewport};
use crate::shader::binding::{SampleKind, SamplerKey, TargetKey};
use crate::shader::{Builtin, PixelStage, ProgramKey};
use crate::vertex::{Element, ElementType, Semantic};

/// Texels to draw or copy from. Only depth may be multisampled.
#[derive(Clone)]
pub struct BlitSource {
    pub image: Rc<Image>,
    pub subresource: Subresource,
    pub region: Region,
    pub swizzle: Swizzle,
    pub linear: bool,
}

impl BlitSource {
    pub fn whole(image: &Rc<Image>, subresource: Subresource, swizzle: Swizzle) -> Self {
        Self { image: Rc::clone(image), subresource, region: image.whole(subresource), swizzle, linear: true }
    }

    pub fn of(attachment: &Attachment) -> Self {
        Self::whole(&attachment.image, attachment.subresource, Swizzle::IDENTITY)
    }

    /// The texture coordinates of the region's top left and bottom right.
    fn corners(&self) -> [[f32; 4]; 2] {
        let extent = self.image.whole(self.subresource).extent();
        [self.region.low, self.region.high]
            .map(|[x, y, _]| [x as f32 / extent.width as f32, y as f32 / extent.height as f32, 0.0, 0.0])
    }

    fn binding(&self) -> TextureBinding {
        let kind = self.image.sample_kind;
        let linear = self.linear && kind == SampleKind::Filtered;
        TextureBinding {
            image: Rc::clone(&self.image),
            view: View {
                first_level: self.subresource.level as u8,
                single_face: Some(self.subresource.face as u8),
                kind,
                ..View::default()
            },
            sampling: Sampling { linear_magnification: linear, linear_minification: linear, ..Sampling::default() },
        }
    }
}

struct Quad<'a> {
    builtin: Builtin,
    target: &'a Attachment,
    region: Region,
    /// What the pixel stage is given at the top left and at the bottom right: a colour, or texture coordinates.
    values: [[f32; 4]; 2],
    /// The depth and stencil that are written.
    clear: Clear,
    sources: &'a [&'a BlitSource],
}

impl Quad<'_> {
    fn program(&self, framebuffer: &Framebuffer) -> ProgramKey {
        let mut key = ProgramKey { pixel: PixelStage::Builtin(self.builtin), ..ProgramKey::default() };
        let element = |offset, semantic| Element { stream: 0, offset, kind: ElementType::Float4, semantic };
        key.elements.extend([element(0, Semantic::POSITION), element(16, Semantic::texcoord(0))]);
        key.surroundings.has_depth = framebuffer.depth.is_some();
        for (sampler, source) in key.surroundings.samplers.iter_mut().zip(self.sources) {
            *sampler = SamplerKey { kind: source.image.sample_kind, swizzle: source.swizzle, ..SamplerKey::default() };
        }
        if !self.target.format.has_depth_aspect() {
            key.surroundings.targets[0] = TargetKey::Color;
        }
        key
    }

    fn pipeline(&self, framebuffer: &Framebuffer, program: u64) -> PipelineKey {
        let mut key = PipelineKey { program, ..framebuffer.idle_pipeline() };
        key.streams.push(StreamLayout { stride: 32, ..StreamLayout::default() });
        key.primitive.topology = wgpu::PrimitiveTopology::TriangleStrip;
        if !self.target.format.has_depth_aspect()
            && let Some(target) = &mut key.targets[0]
        {
            target.write_mask = wgpu::ColorWrites::ALL;
        }
        if let Some(state) = &mut key.depth_stencil {
            state.depth_write_enabled = Some(self.clear.depth.is_some());
            if self.clear.stencil.is_some() {
                let face = wgpu::StencilFaceState { pass_op: wgpu::StencilOperation::Replace, ..Default::default() };
                state.stencil = wgpu::StencilState { front: face, back: face, read_mask: 0xff, write_mask: 0xff };
            }
        }
        key
    }

    /// A position and a value for each corner of a strip that fills the viewport.
    fn vertices(&self) -> [[[f32; 4]; 2]; 4] {
        let [top_left, bottom_right] = self.values;
        let depth = self.clear.depth.unwrap_or(0.0);
        let [_, _, z, w] = top_left;
        [
            [[-1.0, 1.0, depth, 1.0], top_left],
            [[1.0, 1.0, depth, 1.0], [bottom_right[0], top_left[1], z, w]],
            [[-1.0, -1.0, depth, 1.0], [top_left[0], bottom_right[1], z, w]],
            [[1.0, -1.0, depth, 1.0], bottom_right],
        ]
    }

    /// Whether it can be drawn in a pass on `open`.
    fn fits(&self, open: &Framebuffer) -> bool {
        let has_one_color = open.colors[1..].iter().all(Option::is_none);
        let is_allowed = !(open.depth_is_read_only && self.clear.depth.is_some());
        has_one_color && is_allowed && open.attachments().any(|attachment| attachment == self.target)
    }
}

impl Gpu {
    pub fn fill(&mut self, target: &Attachment, region: Region, clear: Clear) -> Result {
        if region == target.whole() {
            self.clear(target, clear);
            return Ok(());
        }
        // The open pass may have the target through its sRGB twin.
        let mut open = self.open_framebuffer().into_iter().flat_map(Framebuffer::attachments);
        let target = open.find(|open| open.is_same_subresource(target)).unwrap_or(target).clone();
        drop(open);
        let stored = clear.color.unwrap_or_default();
        let value = if target.format.has_srgb_suffix() { to_linear(stored) } else { stored };
        let quad = Quad { builtin: Builtin::Fill, target: &target, region, values: [value; 2], clear, sources: &[] };
        self.draw_quad(&quad)
    }

    /// Stretches `source` over `region`. A `ramp` maps each channel on the way.
    pub fn stretch(
        &mut self,
        source: &BlitSource,
        ramp: Option<&BlitSource>,
        target: &Attachment,
        region: Region,
    ) -> Result {
        let shares_image = source.image == target.image;
        let needs_copy = if self.support().transfer.has_subresource_views {
            shares_image && source.subresource == target.subresource
        } else {
            shares_image || source.image.desc.faces() > 1
        };
        if needs_copy {
            let image = self.extract(&source.image, source.subresource)?;
            let copy = BlitSource { image, subresource: Subresource::default(), ..source.clone() };
            return self.stretch(&copy, ramp, target, region);
        }
        let (builtin, depth) = match ramp {
            _ if target.format.has_depth_aspect() => (Builtin::CopyDepth, Some(0.0)),
            None => (Builtin::Copy, None),
            Some(_) => (Builtin::Gamma, None),
        };
        self.finish_drawing_to(&source.image);
        let sources: Vec<_> = [source].into_iter().chain(ramp).collect();
        let clear = Clear { depth, ..Clear::default() };
        self.draw_quad(&Quad { builtin, target, region, values: source.corners(), clear, sources: &sources })
    }

    /// Draws `source` to a colour target in a pass of its own. No pass is open before or after, and nothing is flushed.
    pub(super) fn blit_alone(&mut self, source: &BlitSource, target: &Attachment, region: Region) {
        let values = source.corners();
        let quad = Quad { builtin: Builtin::Copy, target, region, values, clear: Clear::default(), sources: &[source] };
        let framebuffer = Framebuffer::of(target);
        // Only a stand-in can fail, and one attachment needs none.
        if self.begin_pass(&framebuffer).is_ok() {
            self.record_quad(&quad, &framebuffer);
            self.close_pass();
        }
    }

    fn draw_quad(&mut self, quad: &Quad) -> Result {
        let open = self.open_framebuffer().filter(|open| quad.fits(open)).cloned();
        let framebuffer = open.unwrap_or_else(|| Framebuffer::of(quad.target));
        self.begin_pass(&framebuffer)?;
        self.record_quad(quad, &framebuffer);
        self.flush_if_large();
        Ok(())
    }

    fn record_quad(&mut self, quad: &Quad, framebuffer: &Framebuffer) {
        self.stop_counting();
        self.pass.epoch += 1;

        let program = self.program(&quad.program(framebuffer));
        let pipeline = self.pipeline(&program, &quad.pipeline(framebuffer, program.id));
        self.set_pipeline(&pipeline);
        let textures: Vec<_> = quad.sources.iter().map(|source| source.binding()).collect();
        self.set_textures(textures.iter());
        for source in quad.sources {
            self.add_footprint(&source.image, source.image.whole(Subresource::default()));
        }
        self.set_references(quad.clear.stencil.unwrap_or(0), 0);

        let [x, y, _] = quad.region.low;
        let extent = quad.region.extent();
        let viewport = Viewport {
            origin: [x as f32, y as f32],
            size: [extent.width as f32, extent.height as f32],
            depth: [0.0, 1.0],
        };
        self.set_viewport(viewport, [x, y, extent.width, extent.height]);

        let arena = &mut self.batch.arena.vertices;
        let start = arena.len().next_multiple_of(4);
        arena.resize(start, 0);
        arena.extend_from_slice(bytemuck::bytes_of(&quad.vertices()));
        self.set_vertices(0, BufferSource::Arena, start as u32);
        self.draw(Draw { elements: 0..4, base_vertex: None, instances: 1, is_list: false });
    }
}
