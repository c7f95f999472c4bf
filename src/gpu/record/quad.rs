//! Clears of part of a target, and copies that stretch or convert, drawn as quads.

use std::rc::Rc;

use wgpu::{ColorWrites, CompareFunction};

use crate::error::Result;
use crate::format::{Swizzle, to_linear};
use crate::geometry::Region;
use crate::gpu::{
    Attachment, BufferSource, Clear, Draw, Framebuffer, Gpu, Image, ImageDesc, PipelineKey, Sampling, StreamLayout,
    Subresource, TextureBinding, View, Viewport,
};
use crate::shader::binding::{SampleKind, SamplerKey, TargetKey};
use crate::shader::{Builtin, PixelStage, ProgramKey};
use crate::vertex::{Element, ElementType, Semantic};

/// Texels to draw from. Only depth may be multisampled.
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
}

struct Quad<'a> {
    builtin: Builtin,
    target: &'a Attachment,
    region: Region,
    /// The value at the top left and at the bottom right.
    values: [[f32; 4]; 2],
    clear: Clear,
    sources: &'a [&'a BlitSource],
}

impl Gpu {
    pub fn fill(&mut self, target: &Attachment, region: Region, clear: Clear) -> Result {
        if region == target.image.whole(target.subresource) {
            self.clear(target, clear);
            return Ok(());
        }
        let open = self.pass.framebuffer.as_ref().filter(|open| !open.depth_is_read_only);
        // The open pass may have the target through another view.
        let target = open.and_then(|open| open.attachments().find(|it| it.is(target))).unwrap_or(target).clone();
        let stored = clear.color.unwrap_or_default();
        let value = if target.format.has_srgb_suffix() { to_linear(stored) } else { stored };
        self.draw_quad(&Quad {
            builtin: Builtin::Fill,
            target: &target,
            region,
            values: [value; 2],
            clear,
            sources: &[],
        })
    }

    /// Stretches `source` over `region`. A `ramp` maps each channel on the way.
    pub fn stretch(
        &mut self,
        source: &BlitSource,
        ramp: Option<&BlitSource>,
        target: &Attachment,
        region: Region,
    ) -> Result {
        let desc = source.image.desc;
        // Nothing samples what it draws to, and OpenGL has no flat view of a cube's face.
        let is_target = source.image == target.image && source.subresource == target.subresource;
        if is_target || self.adapter.is_gl() && (desc.faces() > 1 || source.image == target.image) {
            let whole = source.image.whole(source.subresource);
            let image = self.spare_image(ImageDesc {
                renderable: desc.renderable,
                ..ImageDesc::new_2d(whole.extent(), desc.format)
            })?;
            self.copy(&source.image, source.subresource, whole, &image, Subresource::default(), [0; 3]);
            return self.stretch(
                &BlitSource { image, subresource: Subresource::default(), ..source.clone() },
                ramp,
                target,
                region,
            );
        }
        let extent = source.image.whole(source.subresource).extent();
        let at = |[x, y, _]: [u32; 3]| [x as f32 / extent.width as f32, y as f32 / extent.height as f32, 0.0, 0.0];
        let (builtin, clear) = match ramp {
            _ if target.format.has_depth_aspect() => {
                (Builtin::CopyDepth, Clear { depth: Some(0.0), ..Clear::default() })
            }
            None => (Builtin::Copy, Clear::default()),
            Some(_) => (Builtin::Gamma, Clear::default()),
        };
        if self.pass.framebuffer.iter().flat_map(Framebuffer::attachments).any(|drawn| drawn.image == source.image) {
            self.close_pass();
        }
        self.settle_clears(&source.image);
        let sources: Vec<_> = [source].into_iter().chain(ramp).collect();
        let values = [at(source.region.low), at(source.region.high)];
        self.draw_quad(&Quad { builtin, target, region, values, clear, sources: &sources })
    }

    fn draw_quad(&mut self, quad: &Quad) -> Result {
        let open = self.pass.framebuffer.as_ref().filter(|open| !open.depth_is_read_only);
        let framebuffer =
            open.filter(|open| open.attachments().any(|it| it == quad.target && open.is_simple())).cloned();
        let framebuffer = framebuffer.unwrap_or_else(|| Framebuffer::of(quad.target));
        self.begin_pass(&framebuffer)?;
        self.stop_counting();
        self.pass.epoch += 1;

        let mut program = ProgramKey { pixel: PixelStage::Builtin(quad.builtin), ..ProgramKey::default() };
        let element = |offset, semantic| Element { stream: 0, offset, kind: ElementType::Float4, semantic };
        program.elements.extend([element(0, Semantic::POSITION), element(16, Semantic::texcoord(0))]);
        program.surroundings.has_depth = framebuffer.depth.is_some();
        let mut textures = Vec::new();
        for (key, source) in program.surroundings.samplers.iter_mut().zip(quad.sources) {
            let kind = source.image.sample_kind;
            *key = SamplerKey { kind, swizzle: source.swizzle, ..SamplerKey::default() };
            let view = View {
                first_level: source.subresource.level as u8,
                single_face: Some(source.subresource.face as u8),
                kind,
                ..View::default()
            };
            let linear = source.linear && kind == SampleKind::Filtered;
            let sampling =
                Sampling { linear_magnification: linear, linear_minification: linear, ..Sampling::default() };
            textures.push(TextureBinding { image: Rc::clone(&source.image), view, sampling });
        }

        let mut key = framebuffer.idle_pipeline();
        key.streams.push(StreamLayout { stride: 32, ..StreamLayout::default() });
        key.primitive.topology = wgpu::PrimitiveTopology::TriangleStrip;
        if framebuffer.colors[0].as_ref() == Some(quad.target) {
            program.surroundings.targets[0] = TargetKey::Color;
            key.targets[0].iter_mut().for_each(|target| target.write_mask = ColorWrites::ALL);
        }
        if let Some(state) = &mut key.depth_stencil {
            state.depth_write_enabled = Some(quad.clear.depth.is_some());
            if quad.clear.stencil.is_some() {
                let face = wgpu::StencilFaceState { pass_op: wgpu::StencilOperation::Replace, ..Default::default() };
                state.stencil = wgpu::StencilState { front: face, back: face, read_mask: 0xff, write_mask: 0xff };
            }
        }
        let program = self.program(&program);
        key.program = program.id;
        let pipeline = self.pipeline(&program, &key);
        self.set_pipeline(&pipeline);
        self.set_textures(textures.iter());
        self.set_references(quad.clear.stencil.unwrap_or(0), 0);

        let ([x, y, _], extent) = (quad.region.low, quad.region.extent());
        let viewport = Viewport {
            origin: [x as f32, y as f32],
            size: [extent.width as f32, extent.height as f32],
            depth: [0.0, 1.0],
        };
        self.set_viewport(viewport, [x, y, extent.width, extent.height]);
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, low): (usize, usize)| {
            let position = [[-1.0, 1.0][right], [1.0, -1.0][low], quad.clear.depth.unwrap_or(0.0), 1.0];
            [position, [quad.values[right][0], quad.values[low][1], quad.values[0][2], quad.values[0][3]]]
        });
        let vertices = &mut self.batch.arena.vertices;
        let start = vertices.len().next_multiple_of(4);
        vertices.resize(start, 0);
        vertices.extend_from_slice(bytemuck::bytes_of(&corners));
        self.set_vertices(0, BufferSource::Arena, start as u64);
        self.draw(Draw { elements: 0..4, base_vertex: None, instances: 1, is_list: false });
        self.flush_if_large();
        Ok(())
    }
}

impl Framebuffer {
    fn of(target: &Attachment) -> Self {
        let mut framebuffer = Self::default();
        *(if target.format.has_depth_aspect() { &mut framebuffer.depth } else { &mut framebuffer.colors[0] }) =
            Some(target.clone());
        framebuffer
    }

    /// Whether it has no colour target but the first, and depth of that size.
    fn is_simple(&self) -> bool {
        self.colors[1..].iter().all(Option::is_none)
            && self.attachments().zip(self.attachments().skip(1)).all(|(a, b)| a.extent() == b.extent())
    }

    /// The key of a pipeline that fits these attachments and writes to none of them.
    pub fn idle_pipeline(&self) -> PipelineKey {
        let used = self.colors.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let idle = |color: &Attachment| wgpu::ColorTargetState {
            format: color.format,
            blend: None,
            write_mask: ColorWrites::empty(),
        };
        let count = self.attachments().next().map_or(1, |attachment| attachment.image.desc.samples);
        PipelineKey {
            targets: self.colors[..used].iter().map(|color| color.as_ref().map(idle)).collect(),
            depth_stencil: self.depth.as_ref().map(|depth| wgpu::DepthStencilState {
                format: depth.format,
                depth_write_enabled: Some(false),
                depth_compare: Some(CompareFunction::Always),
                stencil: wgpu::StencilState::default(),
                bias: wgpu::DepthBiasState::default(),
            }),
            multisample: wgpu::MultisampleState { count, ..Default::default() },
            ..PipelineKey::default()
        }
    }
}
