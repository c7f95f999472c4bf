//! Uploads, copies and read-back, each placed before the open pass unless that pass has used its object.

use std::ops::Range;
use std::rc::Rc;

use crate::error::{Error, Result};
use crate::geometry::{Extent, Region};
use crate::gpu::batch::{ImageRegion, Pass, Step, Target, Upload};
use crate::gpu::{Attachment, Buffer, BufferKind, Gpu, Image, ImageDesc, Subresource};
use crate::sys::D3DERR_DEVICELOST;

/// From this size on an upload gets a mapped buffer of its own.
const LARGE_UPLOAD: u64 = 64 << 10;
/// No single transfer is larger, since adapters limit the size of a buffer.
const LARGEST_TRANSFER: u64 = 16 << 20;

/// Cuts a region into bands that one buffer can hold, and gives the bytes of one row of blocks.
fn bands(format: wgpu::TextureFormat, region: Region) -> (u32, impl Iterator<Item = Region>) {
    let ((across, down), extent) = (format.block_dimensions(), region.extent());
    let row_bytes = extent.width.div_ceil(across) * format.block_copy_size(None).unwrap_or(4);
    let rows =
        (LARGEST_TRANSFER / u64::from(row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT))) as u32 * down;
    // Depth is only ever copied whole.
    let rows = if format.is_depth_stencil_format() { extent.height } else { rows };
    let slices = (rows / extent.height.next_multiple_of(down)).max(1);
    let Region { low, high } = region;
    let band = move |z: u32, y: u32| Region {
        low: [low[0], y, z],
        high: [high[0], high[1].min(y + rows), high[2].min(z + slices)],
    };
    let starts = move |axis: usize, step: u32| (low[axis]..high[axis]).step_by(step as usize);
    (row_bytes, starts(2, slices).flat_map(move |z| starts(1, rows).map(move |y| band(z, y))))
}

impl Gpu {
    fn stage(&mut self, size: u64, is_indices: bool, write: impl FnOnce(&mut [u8])) -> Result<Upload> {
        let arena = &mut self.batch.arena;
        // WebGL copies nothing between index buffers and others.
        if is_indices {
            let start = arena.indices.len();
            arena.indices.resize(start + size as usize / 4, 0);
            write(bytemuck::cast_slice_mut(&mut arena.indices[start..]));
            return Ok(Upload::Indices(start as u64 * 4));
        }
        if size < LARGE_UPLOAD {
            let start = arena.vertices.len().next_multiple_of(self.adapter.support.transfer.copy_alignment);
            arena.vertices.resize(start + size as usize, 0);
            write(&mut arena.vertices[start..]);
            return Ok(Upload::Vertices(start as u64));
        }
        self.batch.staging.push(self.context.staging.fill(&self.context, size, write)?);
        self.batch.held_bytes += size;
        Ok(Upload::Staging(self.batch.staging.len() as u32 - 1))
    }

    /// The range is on multiples of 4. `write` gets each piece with its offset in the buffer.
    pub fn upload_buffer(&mut self, buffer: &Buffer, range: Range<u64>, write: impl Fn(usize, &mut [u8])) -> Result {
        if self.open_pass_draws_from(buffer) {
            self.close_pass();
        }
        for start in range.clone().step_by(LARGEST_TRANSFER as usize) {
            let end = range.end.min(start + LARGEST_TRANSFER);
            let is_indices = buffer.kind == BufferKind::Indices;
            let from = self.stage(end - start, is_indices, |bytes| write(start as usize, bytes))?;
            let page = buffer.page.buffer.index_in(self.batch.serial, &mut self.batch.buffers);
            let in_page = start + u64::from(buffer.start())..end + u64::from(buffer.start());
            self.batch.steps.push(Step::UploadBuffer { from, buffer: page, range: in_page });
            self.flush_if_large();
        }
        self.statistics.buffer_bytes_uploaded += range.end - range.start;
        Ok(())
    }

    /// Orders a transfer after everything that was recorded for `image`.
    fn claim(&mut self, image: &Image, subresource: Subresource, region: Region) -> ImageRegion {
        if self.is_in_open_pass(image) {
            self.close_pass();
        }
        self.settle_clears(image);
        ImageRegion { image: self.image_index(image), subresource, region }
    }

    fn pitch(&self, row_bytes: u32) -> u32 {
        row_bytes.next_multiple_of(self.support().transfer.row_alignment)
    }

    /// `write` gets each band of `region`, room for its rows, and their pitch.
    pub fn upload(
        &mut self,
        image: &Image,
        subresource: Subresource,
        region: Region,
        write: impl Fn(Region, &mut [u8], usize),
    ) -> Result {
        let (row_bytes, bands) = bands(image.desc.format, region);
        let pitch = self.pitch(row_bytes);
        for band in bands {
            let Extent { height, depth, .. } = band.extent();
            let rows = u64::from(height.div_ceil(image.desc.format.block_dimensions().1) * depth);
            let to = self.claim(image, subresource, band);
            let from = self.stage(rows * u64::from(pitch), false, |bytes| write(band, bytes, pitch as usize))?;
            self.batch.steps.push(Step::UploadTexels { from, pitch, to });
            self.statistics.texture_bytes_uploaded += rows * u64::from(row_bytes);
            self.flush_if_large();
        }
        Ok(())
    }

    /// A small upload costs a tenth of a pass. Says whether it could stand in for one that only clears.
    pub(super) fn clear_by_upload(&mut self, image: &Image, target: &Target) -> bool {
        let (region, Some([r, g, b, a])) = (image.whole(target.subresource), target.clear.color) else { return false };
        let texel = match image.desc.format {
            wgpu::TextureFormat::Bgra8Unorm => [b, g, r, a],
            wgpu::TextureFormat::Rgba8Unorm => [r, g, b, a],
            _ => return false,
        };
        let (texel, pitch) = (texel.map(|it| (it * 255.0).round() as u8), self.pitch(region.extent().width * 4));
        let size = u64::from(pitch) * u64::from(region.extent().height);
        if size >= LARGE_UPLOAD || image.desc.samples > 1 {
            return false;
        }
        let Ok(from) = self.stage(size, false, |bytes| bytes.as_chunks_mut().0.fill(texel)) else { return false };
        let to = ImageRegion { image: target.image, subresource: target.subresource, region };
        self.batch.steps.push(Step::UploadTexels { from, pitch, to });
        true
    }

    /// Waits for the GPU. `read` gets each band of `region`, its rows, and their pitch.
    pub fn download(
        &mut self,
        image: &Image,
        subresource: Subresource,
        region: Region,
        mut read: impl FnMut(Region, &[u8], usize),
    ) -> Result {
        let (row_bytes, bands) = bands(image.desc.format, region);
        let pitch = self.pitch(row_bytes);
        for band in bands {
            let Extent { height, depth, .. } = band.extent();
            let size = u64::from(height.div_ceil(image.desc.format.block_dimensions().1) * depth) * u64::from(pitch);
            let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
            let kept = self.readback.take().filter(|buffer| buffer.size() >= size);
            let buffer = kept.map_or_else(|| self.context.allocate(size, |_| self.context.buffer(size, usage)), Ok)?;
            let from = self.claim(image, subresource, band);
            self.batch.steps.push(Step::Download { from, buffer: buffer.clone(), pitch });
            self.flush();
            self.worker.drain();
            self.statistics.gpu_waits += 1;
            let (sender, mapped) = std::sync::mpsc::channel();
            buffer.map_async(wgpu::MapMode::Read, ..size, move |result| _ = sender.send(result));
            self.context.wait(None);
            let bytes =
                mapped.recv().ok().and_then(|result| result.ok()).and_then(|()| buffer.get_mapped_range(..size).ok());
            let bytes = bytes.ok_or_else(|| Error::new(D3DERR_DEVICELOST, "the GPU was lost during the read-back"))?;
            read(band, &bytes, pitch as usize);
            drop(bytes);
            buffer.unmap();
            self.readback = Some(buffer);
        }
        Ok(())
    }

    /// The images have one format and sample count, and the two places differ.
    pub fn copy(
        &mut self,
        source: &Image,
        from: Subresource,
        region: Region,
        target: &Image,
        to: Subresource,
        origin: [u32; 3],
    ) {
        let from = self.claim(source, from, region);
        let to = self.claim(target, to, Region::at(origin, region.extent()));
        self.batch.steps.push(Step::Copy { from, to });
    }

    /// A spare image that holds what `image` does now. The open pass stays open unless it draws to `image`.
    pub fn duplicate(&mut self, image: &Rc<Image>) -> Result<Rc<Image>> {
        if self.pass.framebuffer.iter().flat_map(|it| it.attachments()).any(|attachment| attachment.image == *image) {
            self.close_pass();
        }
        let twin = self.spare_image(image.desc)?;
        self.settle_clears(image);
        for subresource in (0..image.desc.faces())
            .flat_map(|face| (0..image.desc.levels).map(move |level| Subresource { face, level }))
        {
            let from = ImageRegion { image: self.image_index(image), subresource, region: image.whole(subresource) };
            let to = self.claim(&twin, subresource, from.region);
            self.batch.steps.push(Step::Copy { from, to });
        }
        self.batch.held_bytes += twin.bytes() / 2;
        Ok(twin)
    }

    /// Averages the samples of a colour image into an attachment of its size and format.
    pub fn resolve_into(&mut self, source: &Rc<Image>, target: &Attachment) {
        if self.is_in_open_pass(source) || self.is_in_open_pass(&target.image) {
            self.close_pass();
        }
        let mut pass = Pass { resolve: Some(self.target(target)), ..Pass::default() };
        pass.colors[0] = Some(self.target(&Attachment::new(source, Subresource::default())));
        self.push_pass(pass);
    }

    /// `image` itself, unless it is multisampled.
    pub fn resolved(&mut self, image: &Rc<Image>) -> Result<Rc<Image>> {
        if image.desc.samples == 1 {
            return Ok(Rc::clone(image));
        }
        let resolved = self.spare_image(ImageDesc { samples: 1, ..image.desc })?;
        self.resolve_into(image, &Attachment::new(&resolved, Subresource::default()));
        Ok(resolved)
    }
}
