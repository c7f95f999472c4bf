//! Records render passes: drops state that is already set, merges draws, and turns clears into load operations.
//!
//! The open pass joins the batch's steps only when it closes, so a transfer that is recorded meanwhile runs before it.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use crate::error::Result;
use crate::geometry::Extent;
use crate::gpu::batch::{Command, Pass, Step, Target};
use crate::gpu::{
    Arena, Buffer, Clear, Gpu, Image, ImageDesc, Pipeline, QueryResult, Sampling, Subresource, View, Viewport,
};
use crate::shader::Stage;
use crate::shader::binding::COLOR_TARGETS;

#[derive(Clone, PartialEq)]
pub struct Attachment {
    pub image: Rc<Image>,
    pub subresource: Subresource,
    /// The image's own, or its sRGB twin.
    pub format: wgpu::TextureFormat,
}

#[derive(Clone, PartialEq)]
pub struct TextureBinding {
    pub image: Rc<Image>,
    pub view: View,
    pub sampling: Sampling,
}

impl Attachment {
    pub fn new(image: &Rc<Image>, subresource: Subresource) -> Self {
        Self { image: Rc::clone(image), subresource, format: image.desc.format }
    }

    pub fn extent(&self) -> Extent {
        self.image.desc.extent.at_level(self.subresource.level)
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        self.image == other.image && self.subresource == other.subresource
    }
}

/// The colour targets have one size. Depth has that size too or, without multisampling, a larger one.
#[derive(Clone, Default, PartialEq)]
pub struct Framebuffer {
    pub colors: [Option<Attachment>; COLOR_TARGETS],
    pub depth: Option<Attachment>,
    pub depth_is_read_only: bool,
}

impl Framebuffer {
    pub fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.colors.iter().flatten().chain(&self.depth)
    }
}

#[derive(Clone, Copy)]
pub enum BufferSource<'a> {
    Arena,
    Resident(&'a Buffer),
}

pub struct Draw {
    /// Indices if there is a base vertex, and vertices otherwise.
    pub elements: Range<u32>,
    pub base_vertex: Option<i32>,
    pub instances: u32,
    pub is_list: bool,
}

/// What the open pass has been given.
#[derive(Default)]
struct Bound {
    pipeline: Option<u32>,
    textures: Range<usize>,
    uniforms: [Range<usize>; 2],
    vertices: [Option<(Option<u32>, u64)>; 16],
    indices: Option<(Option<u32>, wgpu::IndexFormat)>,
    viewport: Option<Viewport>,
    scissor: Option<[u32; 4]>,
    references: Option<(u32, u32)>,
}

pub(super) struct Recording {
    /// Of the open pass, or of the next.
    pub serial: u64,
    /// Changes whenever state that was set may have been lost.
    pub epoch: u64,
    pub framebuffer: Option<Framebuffer>,
    pub pass: Pass,
    pub counting: Vec<Arc<QueryResult>>,
    pub is_counting: bool,
    bound: Bound,
    /// wgpu wants attachments of one size, so targets that are smaller than the depth buffer are drawn in larger ones.
    stand_ins: Vec<(Attachment, Rc<Image>)>,
    /// Clears that wait for the next use of their image.
    clears: Vec<(Attachment, Clear)>,
}

impl Default for Recording {
    fn default() -> Self {
        let (framebuffer, pass, counting, bound, stand_ins, clears) = Default::default();
        Self { serial: 1, epoch: 1, framebuffer, pass, counting, is_counting: false, bound, stand_ins, clears }
    }
}

/// Stores `value`, and says whether it is new.
#[inline]
fn replace<T: PartialEq + Copy>(subresource: &mut Option<T>, value: T) -> bool {
    subresource.replace(value) != Some(value)
}

impl Gpu {
    #[inline]
    pub fn epoch(&self) -> u64 {
        self.pass.epoch
    }

    #[inline]
    pub fn is_in_open_pass<T: Send + Sync>(&self, handle: &super::handle::Handle<T>) -> bool {
        handle.pass.get() == self.pass.serial
    }

    #[inline]
    pub(super) fn image_index(&mut self, image: &Image) -> u32 {
        image.index_in(self.batch.serial, &mut self.batch.images)
    }

    /// Clears a whole attachment.
    pub fn clear(&mut self, attachment: &Attachment, clear: Clear) {
        if self.is_in_open_pass(&attachment.image) {
            self.close_pass();
        }
        let earlier = self.take_clear(attachment);
        let (color, depth, stencil) = (clear.color, clear.depth.or(earlier.depth), clear.stencil.or(earlier.stencil));
        if let [(oldest, _), _, _, _, _, _, _, _, ..] = &self.pass.clears[..] {
            self.settle_clears(&Rc::clone(&oldest.image));
            self.flush_if_large();
        }
        self.pass
            .clears
            .push((Attachment::new(&attachment.image, attachment.subresource), Clear { color, depth, stencil }));
    }

    fn take_clear(&mut self, attachment: &Attachment) -> Clear {
        let position = self.pass.clears.iter().position(|(waiting, _)| waiting.is(attachment));
        position.map(|position| self.pass.clears.remove(position).1).unwrap_or_default()
    }

    /// Records the clears that wait for `image`, each as an upload or an empty pass.
    #[inline]
    pub(super) fn settle_clears(&mut self, image: &Image) {
        while let Some((waiting, _)) = self.pass.clears.iter().find(|(waiting, _)| *waiting.image == *image) {
            let target = self.target(&waiting.clone());
            if self.clear_by_upload(image, &target) {
                continue;
            }
            let mut pass = Pass::default();
            *(if image.desc.format.is_depth_stencil_format() { &mut pass.depth } else { &mut pass.colors[0] }) =
                Some(target);
            self.push_pass(pass);
        }
    }

    pub(super) fn push_pass(&mut self, pass: Pass) {
        self.statistics.passes += 1;
        self.batch.steps.push(Step::Pass(pass));
    }

    pub(super) fn target(&mut self, attachment: &Attachment) -> Target {
        let (image, clear) = (self.image_index(&attachment.image), self.take_clear(attachment));
        Target { image, subresource: attachment.subresource, format: attachment.format, clear }
    }

    /// Opens a pass on `framebuffer`, unless one is open.
    pub fn begin_pass(&mut self, framebuffer: &Framebuffer) -> Result {
        if self.pass.framebuffer.as_ref() == Some(framebuffer) {
            return Ok(());
        }
        self.close_pass();
        let mut pass = Pass { depth_is_read_only: framebuffer.depth_is_read_only, ..Pass::default() };
        let mut stand_ins = Vec::new();
        for (target, color) in pass.colors.iter_mut().zip(&framebuffer.colors) {
            let Some(color) = color else { continue };
            let extent = framebuffer.depth.as_ref().map_or(color.extent(), Attachment::extent);
            if extent == color.extent() {
                *target = Some(self.target(color));
                continue;
            }
            let desc = ImageDesc {
                srgb_view: color.image.desc.srgb_view,
                ..ImageDesc::new_2d(extent, color.image.desc.format)
            };
            let (stand_in, clear) = (self.spare_image(desc)?, self.take_clear(color));
            if clear.color.is_none() {
                self.copy(
                    &color.image,
                    color.subresource,
                    color.image.whole(color.subresource),
                    &stand_in,
                    Subresource::default(),
                    [0; 3],
                );
            }
            *target = Some(Target {
                image: self.image_index(&stand_in),
                subresource: Subresource::default(),
                format: color.format,
                clear,
            });
            stand_ins.push((color.clone(), stand_in));
        }
        if let Some(depth) = &framebuffer.depth {
            if framebuffer.depth_is_read_only {
                self.settle_clears(&depth.image);
            }
            pass.depth = Some(self.target(depth));
        }
        framebuffer.attachments().for_each(|attachment| attachment.image.pass.set(self.pass.serial));
        pass.commands.start = self.batch.commands.len();
        (self.pass.pass, self.pass.stand_ins, self.pass.framebuffer) = (pass, stand_ins, Some(framebuffer.clone()));
        self.pass.epoch += 1;
        Ok(())
    }

    pub fn close_pass(&mut self) {
        self.pass.epoch += 1;
        if self.pass.framebuffer.take().is_none() {
            return;
        }
        self.stop_counting();
        let mut pass = std::mem::take(&mut self.pass.pass);
        pass.commands.end = self.batch.commands.len();
        self.push_pass(pass);
        self.pass.serial += 1;
        self.pass.bound = Bound::default();
        for (real, stand_in) in std::mem::take(&mut self.pass.stand_ins) {
            self.copy(
                &stand_in,
                Subresource::default(),
                real.image.whole(real.subresource),
                &real.image,
                real.subresource,
                [0; 3],
            );
        }
    }

    #[inline]
    pub fn arena(&mut self) -> &mut Arena {
        &mut self.batch.arena
    }

    #[inline]
    pub fn set_pipeline(&mut self, pipeline: &Pipeline) {
        let index = pipeline.index_in(self.batch.serial, &mut self.batch.pipelines);
        if replace(&mut self.pass.bound.pipeline, index) {
            self.batch.commands.push(Command::Pipeline(index));
        }
    }

    /// Call after [`Self::set_pipeline`], with a binding for each sampler of its program.
    #[inline]
    pub fn set_textures<'a>(&mut self, bindings: impl Iterator<Item = &'a TextureBinding>) {
        let start = self.batch.bindings.len();
        for TextureBinding { image, view, sampling } in bindings {
            self.settle_clears(image);
            image.pass.set(self.pass.serial);
            let index = self.image_index(image);
            self.batch.bindings.push((index, *view, *sampling));
        }
        let (all, bound) = (&mut self.batch.bindings, &mut self.pass.bound.textures);
        if all.len() == start || all[start..] == all[bound.clone()] {
            return all.truncate(start);
        }
        *bound = start..all.len();
        self.batch.commands.push(Command::Textures(start as u32..all.len() as u32));
    }

    #[inline]
    pub fn set_uniforms(&mut self, stage: Stage, rows: usize, write: impl FnOnce(&mut [[f32; 4]])) {
        let alignment = (self.support().limits.min_uniform_buffer_offset_alignment as usize).div_ceil(16);
        let (all, bound) = (&mut self.batch.uniforms, &mut self.pass.bound.uniforms[stage as usize]);
        let (end, start) = (all.len(), all.len().next_multiple_of(alignment));
        all.resize(start + rows, [0.0; 4]);
        write(&mut all[start..]);
        if bytemuck::cast_slice::<_, u8>(&all[start..]) == bytemuck::cast_slice::<_, u8>(&all[bound.clone()]) {
            return all.truncate(end);
        }
        *bound = start..all.len();
        self.batch.commands.push(Command::Uniforms { stage, first_row: start as u32, rows: rows as u32 });
    }

    #[inline]
    fn buffer_index(&mut self, source: BufferSource) -> Option<u32> {
        let BufferSource::Resident(buffer) = source else { return None };
        buffer.pass.set(self.pass.serial);
        Some(buffer.page.buffer.index_in(self.batch.serial, &mut self.batch.buffers))
    }

    #[inline]
    pub fn set_vertices(&mut self, slot: usize, source: BufferSource, offset: u64) {
        let buffer = self.buffer_index(source);
        if replace(&mut self.pass.bound.vertices[slot], (buffer, offset)) {
            self.batch.commands.push(Command::Vertices { slot: slot as u32, buffer, offset });
        }
    }

    #[inline]
    pub fn set_indices(&mut self, source: BufferSource, format: wgpu::IndexFormat) {
        let buffer = self.buffer_index(source);
        if replace(&mut self.pass.bound.indices, (buffer, format)) {
            self.batch.commands.push(Command::Indices { buffer, format });
        }
    }

    /// The scissor is x, y, width and height, inside the target.
    pub fn set_viewport(&mut self, viewport: Viewport, scissor: [u32; 4]) {
        if replace(&mut self.pass.bound.viewport, viewport) {
            self.batch.commands.push(Command::Viewport(viewport));
        }
        if replace(&mut self.pass.bound.scissor, scissor) {
            self.batch.commands.push(Command::Scissor(scissor));
        }
    }

    /// `blend` is a `D3DCOLOR`.
    pub fn set_references(&mut self, stencil: u32, blend: u32) {
        if replace(&mut self.pass.bound.references, (stencil, blend)) {
            self.batch.commands.push(Command::References { stencil, blend });
        }
    }

    /// A list that continues the last one joins it.
    #[inline]
    pub fn draw(&mut self, draw: Draw) {
        let Draw { elements: range, base_vertex, instances, is_list } = draw;
        let mergeable = is_list && instances == 1;
        match (self.batch.commands.last_mut(), base_vertex) {
            (Some(Command::Draw { vertices, instances: 1 }), None) if mergeable && vertices.end == range.start => {
                vertices.end = range.end;
            }
            (Some(Command::DrawIndexed { indices, base_vertex, instances: 1 }), Some(base))
                if mergeable && *base_vertex == base && indices.end == range.start =>
            {
                indices.end = range.end;
            }
            _ => {
                self.statistics.draws_issued += 1;
                self.batch.commands.push(match base_vertex {
                    None => Command::Draw { vertices: range, instances },
                    Some(base_vertex) => Command::DrawIndexed { indices: range, base_vertex, instances },
                });
            }
        }
    }
}
