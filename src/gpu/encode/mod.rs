//! Turns a batch into wgpu's calls, and submits them.

mod bindings;
mod compile;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use wgpu::BufferUsages;

use self::bindings::Bindings;
use crate::format::{to_floats, to_linear};
use crate::gpu::batch::{Batch, Command, ImageRegion, Pass, Step, Target, Upload};
use crate::gpu::context::Context;
use crate::gpu::image::Backing;
use crate::gpu::output::AcquiredPicture;
use crate::gpu::query;
use crate::shader::Stage;

/// How many submissions the GPU may be behind.
const IN_FLIGHT: usize = 2;
/// Uniforms are bound in sizes that are powers of two, so a binding can reach this far past the last row.
const UNIFORM_SLACK: usize = 64 << 10;

pub(super) struct Encoder {
    context: Arc<Context>,
    bindings: Bindings,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    uniforms: wgpu::Buffer,
    occlusion: Option<wgpu::QuerySet>,
    timestamps: Option<wgpu::QuerySet>,
    frame: AcquiredPicture,
    in_flight: VecDeque<wgpu::SubmissionIndex>,
}

/// Copies an arena to its buffer, and says whether that had to be replaced by a larger one.
fn fill(context: &Context, buffer: &mut wgpu::Buffer, bytes: &[u8], slack: usize) -> bool {
    let needed = (bytes.len() + slack) as u64;
    let is_replaced = needed > buffer.size() || buffer.size() > (needed * 4).max(16 << 20);
    if is_replaced {
        *buffer = context
            .buffer(needed.next_power_of_two().min(context.adapter.support.limits.max_buffer_size), buffer.usage());
    }
    if !bytes.is_empty() {
        context.queue.write_buffer(buffer, 0, bytes);
    }
    is_replaced
}

fn color(channels: [f32; 4]) -> wgpu::Color {
    let [r, g, b, a] = channels.map(f64::from);
    wgpu::Color { r, g, b, a }
}

fn operations<T>(clear: Option<T>) -> wgpu::Operations<T> {
    wgpu::Operations { load: clear.map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear), store: wgpu::StoreOp::Store }
}

impl Encoder {
    pub fn new(context: Arc<Context>) -> Self {
        let arena = |usage| context.buffer(4096, usage | BufferUsages::COPY_SRC | BufferUsages::COPY_DST);
        Self {
            bindings: Bindings::new(&context.device),
            vertices: arena(BufferUsages::VERTEX),
            indices: arena(BufferUsages::INDEX),
            uniforms: arena(BufferUsages::UNIFORM),
            occlusion: None,
            timestamps: None,
            frame: AcquiredPicture::default(),
            in_flight: VecDeque::new(),
            context,
        }
    }

    /// Shows what the last batch drew to a window. Some drivers wait here until that batch has run.
    pub fn present(&mut self) {
        self.frame.present(&self.context);
    }

    /// Presents the last batch, if that is still due, only after encoding this one, which keeps the GPU busy meanwhile.
    pub fn submit(&mut self, batch: &mut Batch) {
        let context = Arc::clone(&self.context);
        if context.lost.load(Ordering::Relaxed) {
            return;
        }
        batch.arena.vertices.resize(batch.arena.vertices.len().next_multiple_of(4), 0);
        fill(&context, &mut self.vertices, &batch.arena.vertices, 4);
        fill(&context, &mut self.indices, bytemuck::cast_slice(&batch.arena.indices), 4);
        if fill(&context, &mut self.uniforms, bytemuck::cast_slice(&batch.uniforms), UNIFORM_SLACK) {
            self.bindings.forget_uniform_buffer();
        }
        batch.staging.iter().for_each(wgpu::Buffer::unmap);
        for (set, queries, ty) in [
            (&mut self.occlusion, &batch.occlusion, wgpu::QueryType::Occlusion),
            (&mut self.timestamps, &batch.timestamps, wgpu::QueryType::Timestamp),
        ] {
            if queries.slots > 0 {
                set.get_or_insert_with(|| query::create_set(&context.device, ty));
            }
        }
        let window = (0..).zip(&batch.images).find_map(|(index, image)| match &image.backing {
            Backing::Window(picture) => Some((index, picture)),
            Backing::Texture(_) => None,
        });
        let shows = |step: &Step| window.is_some_and(|(index, ..)| step.draws_to(index));
        let (offscreen, shown) = batch.steps.split_at(batch.steps.iter().position(shows).unwrap_or(batch.steps.len()));
        let (mut encoder, mut earlier) = (self.encode(batch, offscreen), None);
        if let Some((_, picture)) = window {
            earlier = Some(encoder.finish());
            self.present();
            self.frame.acquire(&context, picture);
            encoder = self.encode(batch, shown);
        }
        let shows = window.is_some();
        for (set, queries) in [(&self.occlusion, &mut batch.occlusion), (&self.timestamps, &mut batch.timestamps)] {
            if let Some(set) = set.as_ref().filter(|_| queries.slots > 0) {
                std::mem::take(queries).deliver(&context, &mut encoder, set);
            }
        }
        batch.staging.iter().for_each(|buffer| context.staging.recall(&encoder, buffer));
        let (completed, serial) = (Arc::clone(&context.completed), batch.serial);
        encoder.on_submitted_work_done(move || _ = completed.fetch_max(serial, Ordering::Release));
        let last = encoder.finish();
        if !shows {
            self.present();
        }
        self.in_flight.extend(context.queue.submit(earlier.into_iter().chain([last])));
        if self.in_flight.len() > IN_FLIGHT {
            context.wait(self.in_flight.pop_front());
        }
    }

    fn encode(&mut self, batch: &Batch, steps: &[Step]) -> wgpu::CommandEncoder {
        let mut encoder = self.context.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        for step in steps {
            self.step(&mut encoder, batch, step);
        }
        encoder
    }

    /// `None` for a window that has no picture to give.
    fn texture<'a>(&'a self, batch: &'a Batch, image: u32) -> Option<&'a wgpu::Texture> {
        match &batch.images[image as usize].backing {
            Backing::Texture(texture) => Some(texture),
            Backing::Window(..) => self.frame.texture(),
        }
    }

    fn texels<'a>(
        &'a self,
        batch: &'a Batch,
        texels: &ImageRegion,
    ) -> Option<(wgpu::TexelCopyTextureInfo<'a>, wgpu::Extent3d)> {
        let (texture, [x, y, z], extent) =
            (self.texture(batch, texels.image)?, texels.region.low, texels.region.extent());
        let origin = wgpu::Origin3d { x, y, z: z + texels.subresource.face };
        let size = wgpu::Extent3d { width: extent.width, height: extent.height, depth_or_array_layers: extent.depth };
        let info = wgpu::TexelCopyTextureInfo {
            texture,
            mip_level: texels.subresource.level,
            origin,
            aspect: wgpu::TextureAspect::All,
        };
        Some((info, size.physical_size(texture.format())))
    }

    fn source<'a>(&'a self, batch: &'a Batch, upload: Upload) -> (&'a wgpu::Buffer, u64) {
        match upload {
            Upload::Vertices(offset) => (&self.vertices, offset),
            Upload::Indices(offset) => (&self.indices, offset),
            Upload::Staging(index) => (&batch.staging[index as usize], 0),
        }
    }

    fn step(&mut self, encoder: &mut wgpu::CommandEncoder, batch: &Batch, step: &Step) -> Option<()> {
        let rows = |(buffer, offset), pitch: u32, texture: &wgpu::Texture, size: wgpu::Extent3d| {
            let rows_per_image = Some(size.height / texture.format().block_dimensions().1);
            wgpu::TexelCopyBufferInfo {
                buffer,
                layout: wgpu::TexelCopyBufferLayout { offset, bytes_per_row: Some(pitch), rows_per_image },
            }
        };
        match step {
            Step::UploadBuffer { from, buffer, range } => {
                let (source, offset) = self.source(batch, *from);
                encoder.copy_buffer_to_buffer(
                    source,
                    offset,
                    &batch.buffers[*buffer as usize],
                    range.start,
                    range.end - range.start,
                );
            }
            Step::UploadTexels { from, pitch, to } => {
                let (to, size) = self.texels(batch, to)?;
                encoder.copy_buffer_to_texture(rows(self.source(batch, *from), *pitch, to.texture, size), to, size);
            }
            Step::Download { from, buffer, pitch } => {
                let (from, size) = self.texels(batch, from)?;
                encoder.copy_texture_to_buffer(from, rows((buffer, 0), *pitch, from.texture, size), size);
            }
            Step::Copy { from, to } => {
                let ((from, size), (to, _)) = (self.texels(batch, from)?, self.texels(batch, to)?);
                encoder.copy_texture_to_texture(from, to, size);
            }
            Step::Timestamp(slot) => encoder.write_timestamp(self.timestamps.as_ref()?, *slot),
            Step::Marker(name) => encoder.insert_debug_marker(name),
            Step::Pass(pass) => self.pass(encoder, batch, pass)?,
        }
        Some(())
    }

    fn view(&mut self, batch: &Batch, target: &Target) -> Option<wgpu::TextureView> {
        let image = &batch.images[target.image as usize];
        Some(match &image.backing {
            Backing::Texture(texture) => self.bindings.target_view(texture, Some(image.id), target),
            Backing::Window(..) => self.bindings.target_view(self.frame.texture()?, None, target),
        })
    }

    fn pass(&mut self, encoder: &mut wgpu::CommandEncoder, batch: &Batch, pass: &Pass) -> Option<()> {
        let [first, second, third, fourth] = pass.colors;
        let mut views = [const { None }; 6];
        for (view, target) in views.iter_mut().zip([first, second, third, fourth, pass.depth, pass.resolve]) {
            if let Some(target) = target {
                *view = Some((self.view(batch, &target)?, target));
            }
        }
        let [colors @ .., depth, resolve] = &views;
        let color_attachments = colors.each_ref().map(|attachment| {
            let (view, target) = attachment.as_ref()?;
            let clear = target
                .clear
                .color
                .map(|stored| color(if target.format.has_srgb_suffix() { to_linear(stored) } else { stored }));
            let resolve_target = resolve.as_ref().map(|(view, _)| view);
            Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops: operations(clear) })
        });
        let used = color_attachments.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let is_written = !pass.depth_is_read_only;
        let mut recorded = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &color_attachments[..used],
            depth_stencil_attachment: depth.as_ref().map(|(view, target)| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: is_written.then(|| operations(target.clear.depth)),
                stencil_ops: target.format.has_stencil_aspect().then(|| operations(target.clear.stencil)),
            }),
            occlusion_query_set: self.occlusion.as_ref().filter(|_| pass.counts_samples),
            ..Default::default()
        });
        self.commands(&mut recorded, batch, &batch.commands[pass.commands.clone()])
    }

    fn commands(&mut self, pass: &mut wgpu::RenderPass, batch: &Batch, commands: &[Command]) -> Option<()> {
        let (device, bindings) = (&self.context.device, &mut self.bindings);
        let buffer = |index: &Option<u32>, arena| index.map_or(arena, |index| &*batch.buffers[index as usize]);
        let mut texture_layout = None;
        for command in commands {
            match command {
                Command::Pipeline(index) => {
                    let pipeline = &batch.pipelines[*index as usize];
                    pass.set_pipeline(pipeline.built(device, bindings));
                    texture_layout = pipeline.compiled(device, bindings).textures.as_ref();
                }
                Command::Textures(range) => {
                    let textures = &batch.bindings[range.start as usize..range.end as usize];
                    pass.set_bind_group(0, &bindings.texture_group(device, texture_layout?, batch, textures), &[]);
                }
                Command::Uniforms { stage, first_row, rows } => {
                    let group = bindings.uniform_group(
                        device,
                        &self.uniforms,
                        *stage,
                        u64::from(rows.next_power_of_two()) * 16,
                    );
                    pass.set_bind_group(if *stage == Stage::Vertex { 2 } else { 1 }, group, &[first_row * 16]);
                }
                Command::Vertices { slot, buffer: index, offset } => {
                    pass.set_vertex_buffer(*slot, buffer(index, &self.vertices).slice(*offset..));
                }
                Command::Indices { buffer: index, format } => {
                    pass.set_index_buffer(buffer(index, &self.indices).slice(..), *format)
                }
                Command::Viewport(crate::gpu::Viewport {
                    origin: [x, y],
                    size: [width, height],
                    depth: [near, far],
                }) => {
                    pass.set_viewport(*x, *y, *width, *height, *near, *far);
                }
                Command::Scissor([x, y, width, height]) => pass.set_scissor_rect(*x, *y, *width, *height),
                Command::References { stencil, blend } => {
                    pass.set_stencil_reference(*stencil);
                    pass.set_blend_constant(color(to_floats(*blend)));
                }
                Command::Draw { elements, base_vertex: None, instances } => pass.draw(elements.clone(), 0..*instances),
                Command::Draw { elements, base_vertex: Some(base_vertex), instances } => {
                    pass.draw_indexed(elements.clone(), *base_vertex, 0..*instances);
                }
                Command::BeginCounting(slot) => pass.begin_occlusion_query(*slot),
                Command::EndCounting => pass.end_occlusion_query(),
            }
        }
        Some(())
    }
}
