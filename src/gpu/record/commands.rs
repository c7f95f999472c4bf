//! Records the commands of the open pass. It drops state that is set already, and merges draws that follow each other.

use std::ops::Range;
use std::rc::Rc;

use d3d9_wgpu_data::change::update;

use super::{Buffer, Gpu, Image, Pipeline};
use crate::gpu::batch::{Arena, BoundTexture, Command, Viewport};
use crate::gpu::prefetch::claim_ahead;
use crate::gpu::{Sampling, View};
use crate::shader::Stage;
use crate::shader::binding::UniformAccess;

#[derive(Clone, PartialEq)]
pub struct TextureBinding {
    pub image: Rc<Image>,
    pub view: View,
    pub sampling: Sampling,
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

/// What the open pass has been given. Buffers are named as in [`Command`].
#[derive(Default)]
pub(super) struct Bound {
    pipeline: Option<u32>,
    /// A range of the batch's bindings.
    textures: Range<usize>,
    /// By stage, a range of the batch's uniform rows.
    uniforms: [Range<usize>; 2],
    vertices: [Option<(Option<u32>, u32)>; 16],
    indices: Option<(Option<u32>, wgpu::IndexFormat)>,
    viewport: Option<Viewport>,
    scissor: Option<[u32; 4]>,
    stencil_reference: Option<u32>,
    blend_constant: Option<u32>,
}

impl Gpu {
    #[inline]
    pub fn arena(&mut self) -> &mut Arena {
        &mut self.batch.arena
    }

    #[inline]
    pub fn set_pipeline(&mut self, pipeline: &Pipeline) {
        let index = pipeline.index_in(self.batch.serial, &mut self.batch.pipelines);
        if update(&mut self.pass.bound.pipeline, Some(index)) {
            self.batch.push_command(Command::Pipeline(index));
        }
    }

    /// Call after [`Self::set_pipeline`], with a binding for each sampler of its program.
    #[inline]
    pub fn set_textures<'a>(&mut self, bindings: impl Iterator<Item = &'a TextureBinding>) {
        let start = self.batch.bindings.len();
        for TextureBinding { image, view, sampling } in bindings {
            self.run_waiting_clears(image);
            image.pass.set(self.pass.serial);
            let index = self.image_index(image);
            self.batch.bindings.push(BoundTexture { image: index, view: *view, sampling: *sampling });
        }
        let all = &mut self.batch.bindings;
        if all.len() == start || all[start..] == all[self.pass.bound.textures.clone()] {
            all.truncate(start);
            return;
        }
        let end = all.len();
        claim_ahead(all, size_of_val(&all[start..]), 256);
        self.pass.bound.textures = start..end;
        self.batch.push_command(Command::Textures(start as u32..end as u32));
    }

    /// `write` must set every row that it is given.
    #[inline]
    pub fn set_uniforms(&mut self, stage: Stage, rows: usize, write: impl FnOnce(&mut [[f32; 4]])) {
        let support = &self.adapter.support;
        // In rows. It is a power of two.
        let alignment = match support.tuning.uniform_access {
            UniformAccess::Bound => (support.limits.min_uniform_buffer_offset_alignment as usize).div_ceil(16),
            UniformAccess::Indexed => 1,
        };
        let start = (self.batch.uniforms.used + alignment - 1) & !(alignment - 1);
        let end = start + rows;
        let (earlier, new) = self.batch.uniforms.up_to(end).split_at_mut(start);
        write(new);
        let bound = &mut self.pass.bound.uniforms[stage as usize];
        if bytemuck::cast_slice::<_, u8>(new) == bytemuck::cast_slice::<_, u8>(&earlier[bound.clone()]) {
            return;
        }
        *bound = start..end;
        self.batch.uniforms.used = end;
        claim_ahead(self.batch.uniforms.rows(), size_of::<[f32; 4]>() * rows, 2048);
        self.batch.push_command(Command::Uniforms { stage, rows: start as u32..end as u32 });
    }

    #[inline]
    fn buffer_index(&mut self, source: BufferSource) -> Option<u32> {
        let BufferSource::Resident(buffer) = source else { return None };
        buffer.pass.set(self.pass.serial);
        Some(buffer.page.buffer.index_in(self.batch.serial, &mut self.batch.buffers))
    }

    /// For a resident buffer, `offset` counts from the start of its page.
    #[inline(always)]
    pub fn set_vertices(&mut self, slot: usize, source: BufferSource, offset: u32) {
        let buffer = self.buffer_index(source);
        if update(&mut self.pass.bound.vertices[slot], Some((buffer, offset))) {
            self.batch.push_command(Command::Vertices { slot: slot as u32, buffer, offset });
        }
    }

    /// For a resident buffer, this binds its whole page.
    #[inline(always)]
    pub fn set_indices(&mut self, source: BufferSource, format: wgpu::IndexFormat) {
        let buffer = self.buffer_index(source);
        if update(&mut self.pass.bound.indices, Some((buffer, format))) {
            self.batch.push_command(Command::Indices { buffer, format });
        }
    }

    /// The scissor is x, y, width and height, inside the target.
    pub fn set_viewport(&mut self, viewport: Viewport, scissor: [u32; 4]) {
        if update(&mut self.pass.bound.viewport, Some(viewport)) {
            self.batch.push_command(Command::Viewport(viewport));
        }
        if update(&mut self.pass.bound.scissor, Some(scissor)) {
            self.batch.push_command(Command::Scissor(scissor));
        }
    }

    /// `blend` is a `D3DCOLOR`.
    pub fn set_references(&mut self, stencil: u32, blend: u32) {
        if update(&mut self.pass.bound.stencil_reference, Some(stencil)) {
            self.batch.push_command(Command::StencilReference(stencil));
        }
        if update(&mut self.pass.bound.blend_constant, Some(blend)) {
            self.batch.push_command(Command::BlendConstant(blend));
        }
    }

    /// A list that continues the last one joins it.
    #[inline(always)]
    pub fn draw(&mut self, draw: Draw) {
        let Draw { elements, base_vertex, instances, is_list } = draw;
        if is_list
            && instances == 1
            && let Some(Command::Draw { elements: last, base_vertex: last_base, instances: 1 }) =
                self.batch.commands.last_mut()
            && *last_base == base_vertex
            && last.end == elements.start
        {
            last.end = elements.end;
            return;
        }
        self.statistics.draws_issued += 1;
        self.batch.push_command(Command::Draw { elements, base_vertex, instances });
    }
}
