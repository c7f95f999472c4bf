//! Encodes the commands inside a pass. This loop runs for every draw, so each call to wgpu that it saves counts.

use std::ops::Range;

use super::Replay;
use super::arena::Part;
use super::steps::color;
use crate::format::to_floats;
use crate::gpu::Viewport;
use crate::gpu::batch::Command;
use crate::shader::Stage;
use crate::shader::binding::{COUNTER_GROUP, UniformAccess};

const ROW_BYTES: u32 = 16;
/// A window starts at a multiple of this many rows, which suits every adapter.
const WINDOW_ALIGNMENT: u32 = 16;

/// With [`UniformAccess::Indexed`]: where each stage's window starts, and where in that its uniforms do, in rows.
struct Windows {
    starts: [u32; 2],
    first_rows: [u32; 2],
    have_moved: bool,
    have_changed: bool,
}

impl Windows {
    #[inline]
    fn show(&mut self, stage: Stage, rows: Range<u32>) {
        let start = &mut self.starts[stage as usize];
        if rows.start < *start || rows.end > *start + UniformAccess::WINDOW_ROWS as u32 {
            *start = rows.start - rows.start % WINDOW_ALIGNMENT;
            self.have_moved = true;
        }
        self.first_rows[stage as usize] = rows.start - *start;
        self.have_changed = true;
    }
}

impl Replay<'_> {
    /// `runs` are ranges of the batch's commands.
    pub(super) fn commands(&mut self, pass: &mut wgpu::RenderPass, runs: &[Range<usize>]) -> Option<()> {
        let Self { context, batch, .. } = *self;
        let access = context.adapter.support.tuning.uniform_access;
        let is_indexed = access == UniformAccess::Indexed;
        let mut windows =
            Windows { starts: [0; 2], first_rows: [0; 2], have_moved: is_indexed, have_changed: is_indexed };
        let mut texture_layout = None;
        for command in runs.iter().flat_map(|run| &batch.commands[run.clone()]) {
            match command {
                Command::Pipeline(index) => {
                    let pipeline = &batch.pipelines[*index as usize];
                    pass.set_pipeline(pipeline.built(context));
                    texture_layout = pipeline.program.compiled(context).textures.as_ref();
                }
                Command::Textures(range) => {
                    let textures = &batch.bindings[range.start as usize..range.end as usize];
                    let group = self.bindings.texture_group(context, texture_layout?, batch, textures);
                    pass.set_bind_group(access.texture_group(), &group, &[]);
                }
                Command::Uniforms { stage, rows } if is_indexed => windows.show(*stage, rows.clone()),
                Command::Uniforms { stage, rows } => {
                    // Sizes are powers of two, so that a few groups serve all programs.
                    let bytes = (rows.end - rows.start).next_power_of_two() * ROW_BYTES;
                    let group = self.arena.uniform_group(context, Some((*stage, bytes)));
                    pass.set_bind_group(access.uniform_group(*stage), group, &[rows.start * ROW_BYTES]);
                }
                Command::Vertices { slot, buffer, offset } => {
                    pass.set_vertex_buffer(*slot, self.slice(*buffer, &self.arena.vertices, (*offset).into()));
                }
                Command::Indices { buffer, format } => {
                    pass.set_index_buffer(self.slice(*buffer, &self.arena.indices, 0), *format);
                }
                Command::Viewport(Viewport { origin: [x, y], size: [width, height], depth: [near, far] }) => {
                    pass.set_viewport(*x, *y, *width, *height, *near, *far);
                }
                Command::Scissor([x, y, width, height]) => pass.set_scissor_rect(*x, *y, *width, *height),
                Command::StencilReference(reference) => pass.set_stencil_reference(*reference),
                Command::BlendConstant(constant) => pass.set_blend_constant(color(to_floats(*constant))),
                Command::Draw { elements, base_vertex, instances } => {
                    if windows.have_changed {
                        self.set_windows(pass, &mut windows);
                    }
                    match base_vertex {
                        Some(base_vertex) => pass.draw_indexed(elements.clone(), *base_vertex, 0..*instances),
                        None => pass.draw(elements.clone(), 0..*instances),
                    }
                }
                Command::BeginOcclusion(slot) => pass.begin_occlusion_query(*slot),
                Command::EndOcclusion => pass.end_occlusion_query(),
                Command::Counter(slot) => {
                    let (group, offset) = self.queries.counter(*slot)?;
                    pass.set_bind_group(COUNTER_GROUP, group, &[offset]);
                }
            }
        }
        Some(())
    }

    /// One of the batch's buffers from `offset` on or, with `None`, a part of the arena.
    #[inline]
    fn slice<'s>(&'s self, buffer: Option<u32>, arena: &'s Part, offset: u64) -> wgpu::BufferSlice<'s> {
        match buffer {
            Some(index) => self.batch.buffers[index as usize].slice(offset..),
            None => arena.buffer.slice(arena.offset + offset..),
        }
    }

    #[inline]
    fn set_windows(&mut self, pass: &mut wgpu::RenderPass, windows: &mut Windows) {
        if windows.have_moved {
            let group = self.arena.uniform_group(self.context, None);
            let offsets = windows.starts.map(|row| row * ROW_BYTES);
            pass.set_bind_group(UniformAccess::Indexed.uniform_group(Stage::Vertex), group, &offsets);
        }
        pass.set_immediates(0, bytemuck::bytes_of(&windows.first_rows));
        windows.have_moved = false;
        windows.have_changed = false;
    }
}
