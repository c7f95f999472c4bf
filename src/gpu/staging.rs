//! Mapped buffers for large uploads, which would otherwise be copied twice more on their way to the GPU.
//!
//! The application's thread writes straight into one, and a step of the batch copies from it. Once that has run, the
//! buffer is mapped again and comes back to the pool, since a game that uploads much does so every frame.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::context::Context;
use crate::error::{Error, Result};
use crate::sys::D3DERR_DEVICELOST;

/// The most that waits in the pool.
const KEPT_BYTES: u64 = 32 << 20;

/// Buffers that the GPU is done with, mapped again, oldest first.
#[derive(Default)]
pub(super) struct StagingPool(Mutex<Vec<wgpu::Buffer>>);

/// Buffers come in four sizes between one power of two and the next, so that uploads of nearly one size share them.
fn buffer_size_for(size: u64) -> u64 {
    let step = (size.next_power_of_two() / 8).max(wgpu::MAP_ALIGNMENT);
    size.next_multiple_of(step)
}

impl StagingPool {
    fn free_buffers(&self) -> MutexGuard<'_, Vec<wgpu::Buffer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take_free(&self, size: u64) -> Option<wgpu::Buffer> {
        let mut free = self.free_buffers();
        let newest = free.iter().rposition(|buffer| buffer.size() == size)?;
        Some(free.remove(newest))
    }

    /// A mapped buffer whose first `size` bytes `write` has set.
    #[allow(unsafe_code)]
    pub fn fill(&self, context: &Context, size: u64, write: impl FnOnce(&mut [u8])) -> Result<wgpu::Buffer> {
        let rounded = buffer_size_for(size);
        let usage = wgpu::BufferUsages::MAP_WRITE | wgpu::BufferUsages::COPY_SRC;
        let descriptor = wgpu::BufferDescriptor { label: None, size: rounded, usage, mapped_at_creation: true };
        let buffer = match self.take_free(rounded) {
            Some(buffer) => buffer,
            None => context.allocate(size, |device| device.create_buffer(&descriptor))?,
        };
        let mut view = buffer.get_mapped_range_mut(..).map_err(|cause| Error::new(D3DERR_DEVICELOST, cause))?;
        // SAFETY: the view holds `rounded` bytes, which wgpu has initialised. It hides them only because reading is slow.
        write(unsafe { std::slice::from_raw_parts_mut(view.slice(..).as_raw_element_ptr().as_ptr(), size as usize) });
        drop(view);
        Ok(buffer)
    }

    pub fn clear(&self) {
        // Dropping a buffer can wait for wgpu, whose callbacks take this lock.
        let _dropped = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
    }

    /// Takes a buffer back once the commands of `encoder` have run.
    pub fn recall(self: &Arc<Self>, encoder: &wgpu::CommandEncoder, buffer: &wgpu::Buffer) {
        if buffer.size() > KEPT_BYTES / 2 {
            return;
        }
        let pool = Arc::clone(self);
        let recalled = buffer.clone();
        encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Write, .., move |mapped| {
            let mut free = pool.free_buffers();
            if mapped.is_ok() {
                free.push(recalled);
            }
            while free.iter().map(wgpu::Buffer::size).sum::<u64>() > KEPT_BYTES {
                free.remove(0);
            }
        });
    }
}
