//! Uploads to the GPU, and read-back from it.
//!
//! Bytes on their way up are *staged*. Small uploads share the batch's arena, and a large one gets a mapped buffer of its
//! own. A step then copies them to their place, before the open pass unless that pass has used the place.

use std::ops::Range;
use std::rc::Rc;

use super::{Buffer, BufferKind, Gpu, Image};
use crate::error::{Error, Result};
use crate::geometry::Region;
use crate::gpu::Subresource;
use crate::gpu::batch::{Step, Upload};
use crate::gpu::prefetch::claim_ahead;
use crate::sys::D3DERR_DEVICELOST;

/// From this size on an upload gets a mapped buffer of its own.
const LARGE_UPLOAD: u64 = 64 << 10;
const CLAIMED_AHEAD: usize = 4 << 10;
/// No single transfer is larger, since adapters limit the size of a buffer.
const LARGEST_TRANSFER: u64 = 16 << 20;

/// The bytes of one row of blocks.
fn row_bytes(format: wgpu::TextureFormat, region: Region) -> u32 {
    let (block_width, _) = format.block_dimensions();
    region.extent().width.div_ceil(block_width) * format.block_copy_size(None).unwrap_or(4)
}

/// The rows of blocks in all slices.
fn rows(format: wgpu::TextureFormat, region: Region) -> u64 {
    let (_, block_height) = format.block_dimensions();
    u64::from(region.extent().height.div_ceil(block_height) * region.extent().depth)
}

/// Cuts a region into bands that one buffer can hold.
fn bands(format: wgpu::TextureFormat, region: Region) -> impl Iterator<Item = Region> {
    let (_, block_height) = format.block_dimensions();
    let height = region.extent().height;
    let widest_pitch = row_bytes(format, region).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    // Depth is only ever copied whole.
    let band_height =
        if format.is_depth_stencil_format() { height } else { LARGEST_TRANSFER as u32 / widest_pitch * block_height };
    let band_depth = (band_height / height.next_multiple_of(block_height)).max(1);
    let Region { low, high } = region;
    (low[2]..high[2]).step_by(band_depth as usize).flat_map(move |z| {
        (low[1]..high[1]).step_by(band_height as usize).map(move |y| Region {
            low: [low[0], y, z],
            high: [high[0], high[1].min(y + band_height), high[2].min(z + band_depth)],
        })
    })
}

impl Gpu {
    pub(super) fn stage(&mut self, size: u64, write: impl FnOnce(&mut [u8])) -> Result<Upload> {
        if size < LARGE_UPLOAD {
            let arena = &mut self.batch.arena.vertices;
            let start = arena.len().next_multiple_of(self.adapter.support.transfer.copy_alignment);
            arena.resize(start + size as usize, 0);
            write(&mut arena[start..]);
            // The next patch is likely to be of this size too.
            claim_ahead(arena, size as usize, (size as usize).min(CLAIMED_AHEAD));
            return Ok(Upload::Vertices(start as u64));
        }
        self.batch.staging.push(self.context.staging.fill(&self.context, size, write)?);
        self.batch.held_bytes += size;
        Ok(Upload::Staging(self.batch.staging.len() as u32 - 1))
    }

    /// WebGL copies nothing between index buffers and others.
    fn stage_indices(&mut self, size: u64, write: impl FnOnce(&mut [u8])) -> Upload {
        let arena = &mut self.batch.arena.indices;
        let start = arena.len();
        arena.resize(start + size as usize / 4, 0);
        write(bytemuck::cast_slice_mut(&mut arena[start..]));
        Upload::Indices(start as u64 * 4)
    }

    /// The range is on multiples of 4. `write` gets each piece with its offset in the buffer.
    pub fn upload_buffer(&mut self, buffer: &Buffer, range: Range<u64>, write: impl Fn(usize, &mut [u8])) -> Result {
        if self.open_pass_draws_from(buffer) {
            self.close_pass();
        }
        for start in range.clone().step_by(LARGEST_TRANSFER as usize) {
            let size = LARGEST_TRANSFER.min(range.end - start);
            let from = match buffer.kind {
                BufferKind::Vertices => self.stage(size, |bytes| write(start as usize, bytes))?,
                BufferKind::Indices => self.stage_indices(size, |bytes| write(start as usize, bytes)),
            };
            let page = buffer.page.buffer.index_in(self.batch.serial, &mut self.batch.buffers);
            let in_page = u64::from(buffer.start()) + start;
            self.push_step(Step::UploadBuffer { from, buffer: page, range: in_page..in_page + size });
            self.flush_if_large();
        }
        self.statistics.buffer_bytes_uploaded += range.end - range.start;
        Ok(())
    }

    pub(super) fn pitch(&self, row_bytes: u32) -> u32 {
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
        let format = image.desc.format;
        let row_bytes = row_bytes(format, region);
        let pitch = self.pitch(row_bytes);
        for band in bands(format, region) {
            if self.open_pass_touches(image, &band) {
                self.close_pass();
            }
            self.run_waiting_clears(image);
            let to = self.image_region(image, subresource, band);
            let rows = rows(format, band);
            let from = self.stage(rows * u64::from(pitch), |bytes| write(band, bytes, pitch as usize))?;
            self.push_step(Step::UploadTexels { from, pitch, to });
            self.statistics.texture_bytes_uploaded += rows * u64::from(row_bytes);
            self.flush_if_large();
        }
        Ok(())
    }

    /// Waits for the GPU. `read` gets each band of `region`, its rows, and their pitch.
    pub fn download(
        &mut self,
        image: &Rc<Image>,
        subresource: Subresource,
        region: Region,
        mut read: impl FnMut(Region, &[u8], usize),
    ) -> Result {
        let mut image = Rc::clone(image);
        let mut subresource = subresource;
        if image.desc.faces() > 1 && !self.support().transfer.has_subresource_views {
            image = self.extract(&image, subresource)?;
            subresource = Subresource::default();
        }
        let format = image.desc.format;
        let pitch = self.pitch(row_bytes(format, region));
        for band in bands(format, region) {
            let size = rows(format, band) * u64::from(pitch);
            let buffer = self.take_readback_buffer(size)?;
            self.finish_using(&image);
            let from = self.image_region(&image, subresource, band);
            self.push_step(Step::Download { from, buffer: buffer.clone(), pitch });
            read(band, &self.wait_and_map(&buffer, size)?, pitch as usize);
            buffer.unmap();
            self.readback = Some(buffer);
        }
        Ok(())
    }

    fn take_readback_buffer(&mut self, size: u64) -> Result<wgpu::Buffer> {
        let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
        match self.readback.take() {
            Some(kept) if kept.size() >= size => Ok(kept),
            _ => self.context.allocate(size, |_| self.context.buffer(size, usage)),
        }
    }

    fn wait_and_map(&mut self, buffer: &wgpu::Buffer, size: u64) -> Result<wgpu::BufferView> {
        self.flush();
        self.worker.drain();
        self.statistics.gpu_waits += 1;
        let (sender, receiver) = std::sync::mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, ..size, move |result| _ = sender.send(result.is_ok()));
        self.context.wait(None);
        let bytes = if receiver.recv() == Ok(true) { buffer.get_mapped_range(..size).ok() } else { None };
        bytes.ok_or_else(|| Error::new(D3DERR_DEVICELOST, "the GPU was lost during the read-back"))
    }
}
