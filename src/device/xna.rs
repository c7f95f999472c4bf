//! XNA's dynamic buffers: `SetData` and `GetData`, and buffers that outlive a `Reset` without their content.
//!
//! `SetData` is a lock, a copy and an unlock in one call. No write here ever waits for the GPU or reaches an earlier draw, so
//! its three options differ only in what they are allowed on.

use std::ops::Range;

use super::Device;
use crate::error::{Result, invalid};
use crate::object::Ref;
use crate::resource::{Buffer, LockFlags, Usage};
use crate::sys::*;

/// XNA's `SetDataOptions`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetDataOption {
    None,
    Discard,
    NoOverwrite,
}

fn byte_range(buffer: &Buffer, offset: u32, size: u32) -> Result<Range<usize>> {
    match offset.checked_add(size) {
        Some(end) if end <= buffer.desc.size => Ok(offset as usize..end as usize),
        _ => Err(invalid!("offset {offset} and size {size} run past the buffer's {} bytes", buffer.desc.size)),
    }
}

impl Device {
    pub fn create_dynamic_index_buffer(&mut self, size: u32, usage: u32, format: D3DFORMAT) -> Result<Ref<Buffer>> {
        let buffer = self.create_index_buffer(size, usage | D3DUSAGE_DYNAMIC, format, D3DPOOL_DEFAULT)?;
        buffer.content_lost.set(Some(false));
        Ok(buffer)
    }

    pub fn create_dynamic_vertex_buffer(&mut self, size: u32, usage: u32, fvf: u32) -> Result<Ref<Buffer>> {
        let buffer = self.create_vertex_buffer(size, usage | D3DUSAGE_DYNAMIC, fvf, D3DPOOL_DEFAULT)?;
        buffer.content_lost.set(Some(false));
        Ok(buffer)
    }

    #[inline]
    pub fn set_data(
        &mut self,
        buffer: &Buffer,
        offset: u32,
        size: u32,
        option: SetDataOption,
        write: impl FnOnce(&mut [u8]),
    ) -> Result {
        let range = byte_range(buffer, offset, size)?;
        if option != SetDataOption::None && !buffer.desc.usage.contains(Usage::DYNAMIC) {
            return Err(invalid!("a static buffer takes no Discard or NoOverwrite"));
        }
        if log::log_enabled!(log::Level::Warn) {
            buffer.report_habits(LockFlags::empty(), self.gpu.statistics.frames);
        }
        buffer.write(range, write);
        if buffer.content_lost.get() == Some(true) && self.is_working() {
            buffer.content_lost.set(Some(false));
        }
        Ok(())
    }

    pub fn get_data(&self, buffer: &Buffer, offset: u32, size: u32, read: impl FnOnce(&[u8])) -> Result {
        if buffer.desc.usage.contains(Usage::WRITE_ONLY) {
            return Err(invalid!("the buffer has D3DUSAGE_WRITEONLY"));
        }
        let range = byte_range(buffer, offset, size)?;
        read(&buffer.bytes()[range]);
        Ok(())
    }

    pub fn is_content_lost(&mut self, buffer: &Buffer) -> bool {
        buffer.content_lost.get().is_some_and(|lost| lost || self.cooperative_level().is_err())
    }

    /// Empties the dynamic buffers, and returns those that the application holds.
    pub(super) fn lose_content(&mut self) -> Vec<Ref<Buffer>> {
        let lost: Vec<_> = self.resources.buffers.held().filter(|buffer| buffer.content_lost.get().is_some()).collect();
        for buffer in &lost {
            buffer.write(0..buffer.desc.size as usize, |bytes| bytes.fill(0));
            buffer.content_lost.set(Some(true));
        }
        lost
    }
}
