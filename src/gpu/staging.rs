//! Mapped buffers for large uploads, which would otherwise be copied twice more on their way to the GPU.

use std::sync::{Arc, Mutex, PoisonError};

use super::context::Context;
use crate::error::{Error, Result};
use crate::sys::D3DERR_DEVICELOST;

const KEPT_BYTES: u64 = 32 << 20;

/// Buffers that the GPU is done with, mapped again, oldest first.
#[derive(Default)]
pub(super) struct StagingPool(Mutex<Vec<wgpu::Buffer>>);

impl StagingPool {
    /// A mapped buffer whose first `size` bytes `write` has set.
    #[allow(unsafe_code)]
    pub fn fill(&self, context: &Context, size: u64, write: impl FnOnce(&mut [u8])) -> Result<wgpu::Buffer> {
        let rounded = size.next_multiple_of((size.next_power_of_two() / 8).max(wgpu::MAP_ALIGNMENT));
        let mut free = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let reused = free.iter().rposition(|buffer| buffer.size() == rounded).map(|found| free.remove(found));
        drop(free);
        let usage = wgpu::BufferUsages::MAP_WRITE | wgpu::BufferUsages::COPY_SRC;
        let descriptor = wgpu::BufferDescriptor { label: None, size: rounded, usage, mapped_at_creation: true };
        let buffer = reused.map_or_else(|| context.allocate(size, |device| device.create_buffer(&descriptor)), Ok)?;
        let mut view = buffer.get_mapped_range_mut(..).map_err(|cause| Error::new(D3DERR_DEVICELOST, cause))?;
        // SAFETY: the view holds `rounded` bytes, which wgpu has initialised. It hides them only because reading is slow.
        write(unsafe { std::slice::from_raw_parts_mut(view.slice(..).as_raw_element_ptr().as_ptr(), size as usize) });
        drop(view);
        Ok(buffer)
    }

    /// Takes a buffer back once the commands of `encoder` have run.
    pub fn recall(self: &Arc<Self>, encoder: &wgpu::CommandEncoder, buffer: &wgpu::Buffer) {
        if buffer.size() > KEPT_BYTES / 2 {
            return;
        }
        let (pool, recalled) = (Arc::clone(self), buffer.clone());
        encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Write, .., move |mapped| {
            let mut free = pool.0.lock().unwrap_or_else(PoisonError::into_inner);
            free.extend(mapped.ok().map(|()| recalled));
            while free.iter().map(wgpu::Buffer::size).sum::<u64>() > KEPT_BYTES {
                free.remove(0);
            }
        });
    }
}
