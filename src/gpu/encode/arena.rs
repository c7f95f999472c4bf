//! Puts a batch's vertices, indices and uniforms where the GPU can read them.
//!
//! Each byte is read about once, so where wgpu allows it the GPU reads them straight from one mapped buffer, as it reads
//! a dynamic buffer on Windows. A few such buffers take turns. Elsewhere the queue copies them to three ordinary buffers.

use std::sync::mpsc::{Receiver, Sender, channel};

use wgpu::BufferUsages;

use super::bindings::{buffer_window, create_group};
use crate::gpu::batch::Batch;
use crate::gpu::context::Context;
use crate::gpu::layouts::UNIFORM_WINDOW_BYTES;
use crate::shader::Stage;

/// No adapter wants a binding or a copy to start at a larger multiple.
const PART_ALIGNMENT: usize = 512;
const SMALLEST_BUFFER: u64 = 256 << 10;
/// A buffer up to this size is kept however little of it is used.
const ALWAYS_KEPT: u64 = 16 << 20;

/// Where one part of the arena starts.
#[derive(Clone)]
pub(super) struct Part {
    pub buffer: wgpu::Buffer,
    pub offset: u64,
}

/// One batch's data on the GPU.
pub(super) struct PlacedArena {
    pub vertices: Part,
    pub indices: Part,
    /// They start at offset 0. A binding may reach a window's length past the last row.
    uniforms: wgpu::Buffer,
    /// By stage and size, or `None` for the group that has a window for each stage.
    uniform_groups: Vec<(Option<(Stage, u32)>, wgpu::BindGroup)>,
}

impl PlacedArena {
    fn new(uniforms: wgpu::Buffer, vertices: wgpu::Buffer, indices: wgpu::Buffer) -> Self {
        let vertices = Part { buffer: vertices, offset: 0 };
        let indices = Part { buffer: indices, offset: 0 };
        Self { vertices, indices, uniforms, uniform_groups: Vec::new() }
    }

    /// The group of `bytes` of one stage's uniforms or, with `None`, of a window for each stage.
    pub fn uniform_group(&mut self, context: &Context, key: Option<(Stage, u32)>) -> &wgpu::BindGroup {
        let known = self.uniform_groups.iter().position(|(known, _)| *known == key);
        let position = known.unwrap_or_else(|| {
            let (layout, bytes, bindings) = match key {
                Some((Stage::Vertex, bytes)) => (&context.layouts.vertex_uniforms, bytes, 1),
                Some((Stage::Pixel, bytes)) => (&context.layouts.pixel_uniforms, bytes, 1),
                None => (&context.layouts.uniform_windows, UNIFORM_WINDOW_BYTES, 2),
            };
            let resources = std::iter::repeat_n(buffer_window(&self.uniforms, bytes), bindings);
            self.uniform_groups.push((key, create_group(&context.device, layout, resources)));
            self.uniform_groups.len() - 1
        });
        &self.uniform_groups[position].1
    }
}

/// The arenas that no batch is using.
pub(super) struct ArenaPool {
    free: Receiver<PlacedArena>,
    returns: Sender<PlacedArena>,
}

fn suits(buffer: &wgpu::Buffer, needed: usize) -> bool {
    (needed as u64..=ALWAYS_KEPT.max(4 * needed as u64)).contains(&buffer.size())
}

fn create_buffer(context: &Context, needed: usize, usage: BufferUsages) -> wgpu::Buffer {
    let largest = context.adapter.support.limits.max_buffer_size;
    context.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: (needed as u64).next_power_of_two().max(SMALLEST_BUFFER).min(largest),
        usage: usage | BufferUsages::COPY_SRC,
        mapped_at_creation: usage.contains(BufferUsages::MAP_WRITE),
    })
}

impl ArenaPool {
    pub fn new() -> Self {
        let (returns, free) = channel();
        Self { free, returns }
    }

    /// `None` if the device is lost.
    pub fn place(&mut self, context: &Context, batch: &mut Batch) -> Option<PlacedArena> {
        let vertices = &mut batch.arena.vertices;
        vertices.resize(vertices.len().next_multiple_of(4), 0);
        let uniforms = bytemuck::cast_slice(batch.uniforms.rows());
        let indices = bytemuck::cast_slice(&batch.arena.indices);
        if context.adapter.support.transfer.draws_from_mapped_buffers {
            self.place_mapped(context, uniforms, vertices, indices)
        } else {
            Some(self.place_copied(context, uniforms, vertices, indices))
        }
    }

    fn place_mapped(&self, context: &Context, uniforms: &[u8], vertices: &[u8], indices: &[u8]) -> Option<PlacedArena> {
        let indices_start = uniforms.len().next_multiple_of(PART_ALIGNMENT);
        let vertices_start = (indices_start + indices.len()).next_multiple_of(PART_ALIGNMENT);
        let needed = vertices_start + vertices.len() + UNIFORM_WINDOW_BYTES as usize;
        let mut arena = self.free.try_iter().find(|arena| suits(&arena.uniforms, needed)).unwrap_or_else(|| {
            let usage = BufferUsages::MAP_WRITE | BufferUsages::UNIFORM | BufferUsages::VERTEX | BufferUsages::INDEX;
            let buffer = create_buffer(context, needed, usage);
            PlacedArena::new(buffer.clone(), buffer.clone(), buffer)
        });
        arena.indices.offset = indices_start as u64;
        arena.vertices.offset = vertices_start as u64;

        let mut mapped = arena.uniforms.get_mapped_range_mut(..).ok()?;
        for (start, bytes) in [(0, uniforms), (indices_start, indices), (vertices_start, vertices)] {
            mapped.slice(start..start + bytes.len()).copy_from_slice(bytes);
        }
        drop(mapped);
        arena.uniforms.unmap();
        Some(arena)
    }

    fn place_copied(&self, context: &Context, uniforms: &[u8], vertices: &[u8], indices: &[u8]) -> PlacedArena {
        let uniform_bytes = uniforms.len() + UNIFORM_WINDOW_BYTES as usize;
        // An empty slice cannot be bound.
        let vertex_bytes = vertices.len() + 4;
        let is_suitable = |arena: &PlacedArena| {
            suits(&arena.uniforms, uniform_bytes)
                && suits(&arena.vertices.buffer, vertex_bytes)
                && suits(&arena.indices.buffer, indices.len())
        };
        let arena = self.free.try_iter().find(is_suitable).unwrap_or_else(|| {
            PlacedArena::new(
                create_buffer(context, uniform_bytes, BufferUsages::COPY_DST | BufferUsages::UNIFORM),
                create_buffer(context, vertex_bytes, BufferUsages::COPY_DST | BufferUsages::VERTEX),
                create_buffer(context, indices.len(), BufferUsages::COPY_DST | BufferUsages::INDEX),
            )
        });
        let copies =
            [(&arena.uniforms, uniforms), (&arena.vertices.buffer, vertices), (&arena.indices.buffer, indices)];
        for (buffer, bytes) in copies {
            if !bytes.is_empty() {
                context.queue.write_buffer(buffer, 0, bytes);
            }
        }
        arena
    }

    /// Takes an arena back, as soon as writing to it cannot disturb the commands of `encoder`.
    pub fn recall(&self, encoder: &wgpu::CommandEncoder, arena: PlacedArena) {
        let returns = self.returns.clone();
        if !arena.uniforms.usage().contains(BufferUsages::MAP_WRITE) {
            // The queue orders the next writes after these commands.
            _ = returns.send(arena);
            return;
        }
        encoder.map_buffer_on_submit(&arena.uniforms.clone(), wgpu::MapMode::Write, .., move |mapped| {
            if mapped.is_ok() {
                _ = returns.send(arena);
            }
        });
    }
}
