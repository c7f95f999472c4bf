//! Encodes a batch's steps: its copies, and the beginning of each pass.
//!
//! A window may have no picture to give. A step that needs one is then left out, which is what each `None` here means.

use super::Replay;
use super::bindings::create_target_view;
use crate::format::to_linear;
use crate::gpu::batch::{ImageRegion, Pass, PassAttachment, Step, Upload};
use crate::gpu::image::Backing;

pub(super) fn color(channels: [f32; 4]) -> wgpu::Color {
    let [r, g, b, a] = channels.map(f64::from);
    wgpu::Color { r, g, b, a }
}

fn operations<T>(clear: Option<T>) -> wgpu::Operations<T> {
    wgpu::Operations { load: clear.map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear), store: wgpu::StoreOp::Store }
}

/// One side of a copy.
struct CopySide<'a> {
    origin: wgpu::TexelCopyTextureInfo<'a>,
    size: wgpu::Extent3d,
}

impl CopySide<'_> {
    /// The other side, for a copy from or to a buffer.
    fn rows_in<'b>(&self, buffer: &'b wgpu::Buffer, offset: u64, pitch: u32) -> wgpu::TexelCopyBufferInfo<'b> {
        let (_, block_height) = self.origin.texture.format().block_dimensions();
        let rows_per_image = Some(self.size.height / block_height);
        let layout = wgpu::TexelCopyBufferLayout { offset, bytes_per_row: Some(pitch), rows_per_image };
        wgpu::TexelCopyBufferInfo { buffer, layout }
    }
}

impl<'a> Replay<'a> {
    pub(super) fn step(&mut self, encoder: &mut wgpu::CommandEncoder, step: &Step) -> Option<()> {
        match step {
            Step::UploadBuffer { from, buffer, range } => {
                let (source, offset) = self.staged(*from);
                let target = &self.batch.buffers[*buffer as usize];
                encoder.copy_buffer_to_buffer(source, offset, target, range.start, range.end - range.start);
            }
            Step::UploadTexels { from, pitch, to } => {
                let (source, offset) = self.staged(*from);
                let to = self.copy_side(to)?;
                encoder.copy_buffer_to_texture(to.rows_in(source, offset, *pitch), to.origin, to.size);
            }
            Step::Download { from, buffer, pitch } => {
                let from = self.copy_side(from)?;
                encoder.copy_texture_to_buffer(from.origin, from.rows_in(buffer, 0, *pitch), from.size);
            }
            Step::Copy { from, to } => {
                let from = self.copy_side(from)?;
                encoder.copy_texture_to_texture(from.origin, self.copy_side(to)?.origin, from.size);
            }
            Step::SumCoverage { image, slot } => {
                self.queries.sum_coverage(self.context, encoder, self.texture(*image)?, *slot);
            }
            Step::Timestamp(slot) => encoder.write_timestamp(self.queries.timestamps.as_ref()?, *slot),
            Step::Marker(name) => encoder.insert_debug_marker(name),
            Step::Pass(pass) => self.pass(encoder, pass)?,
        }
        Some(())
    }

    fn texture(&self, image: u32) -> Option<&'a wgpu::Texture> {
        match &self.batch.images[image as usize].backing {
            Backing::Texture(texture) => Some(texture),
            Backing::Window(..) => self.picture,
        }
    }

    fn copy_side(&self, texels: &ImageRegion) -> Option<CopySide<'a>> {
        let texture = self.texture(texels.image)?;
        let [x, y, z] = texels.region.low;
        let extent = texels.region.extent();
        let size = wgpu::Extent3d { width: extent.width, height: extent.height, depth_or_array_layers: extent.depth };
        let origin = wgpu::TexelCopyTextureInfo {
            texture,
            mip_level: texels.subresource.level,
            origin: wgpu::Origin3d { x, y, z: z + texels.subresource.face },
            aspect: wgpu::TextureAspect::All,
        };
        Some(CopySide { origin, size: size.physical_size(texture.format()) })
    }

    /// The buffer that holds an upload's bytes, and their offset.
    fn staged(&self, upload: Upload) -> (&wgpu::Buffer, u64) {
        match upload {
            Upload::Vertices(offset) => (&self.arena.vertices.buffer, self.arena.vertices.offset + offset),
            Upload::Indices(offset) => (&self.arena.indices.buffer, self.arena.indices.offset + offset),
            Upload::Staging(index) => (&self.batch.staging[index as usize], 0),
        }
    }

    fn view(&mut self, target: &PassAttachment) -> Option<wgpu::TextureView> {
        let image = &self.batch.images[target.image as usize];
        Some(match &image.backing {
            Backing::Texture(texture) => self.bindings.target_view(texture, image.id, target),
            Backing::Window(..) => create_target_view(self.picture?, target),
        })
    }

    fn pass(&mut self, encoder: &mut wgpu::CommandEncoder, pass: &Pass) -> Option<()> {
        let [first, second, third, fourth] = pass.colors;
        let mut views = [const { None }; 6];
        for (view, target) in views.iter_mut().zip([first, second, third, fourth, pass.depth, pass.resolve]) {
            if let Some(target) = target {
                *view = Some((self.view(&target)?, target));
            }
        }
        let [colors @ .., depth, resolve] = &views;
        let color_attachments = colors.each_ref().map(|attachment| {
            let (view, target) = attachment.as_ref()?;
            let decode = |stored| if target.format.has_srgb_suffix() { to_linear(stored) } else { stored };
            Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: resolve.as_ref().map(|(view, _)| view),
                ops: operations(target.clear.color.map(decode).map(color)),
            })
        });
        let used = color_attachments.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let mut encoded = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &color_attachments[..used],
            depth_stencil_attachment: depth.as_ref().map(|(view, target)| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: (!pass.depth_is_read_only).then(|| operations(target.clear.depth)),
                stencil_ops: target.format.has_stencil_aspect().then(|| operations(target.clear.stencil)),
            }),
            occlusion_query_set: self.queries.occlusion.as_ref().filter(|_| pass.counts_samples),
            ..Default::default()
        });
        self.commands(&mut encoded, &pass.commands)
    }
}
