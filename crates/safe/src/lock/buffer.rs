//! Guards of vertex and index buffers, which are slices of the program's own element type.

use std::ffi::c_void;
use std::ops::{Bound, Deref, DerefMut, Range, RangeBounds};
use std::ptr::{self, NonNull};

use bytemuck::Pod;
use d3d9_wgpu_sys::invalid;

use super::check_writable;
use super::exclusion::Claim;
use crate::{IndexBuffer, LockFlags, Object, Result, VertexBuffer};

/// The buffer that a guard unlocks.
#[derive(Clone, Copy)]
pub(crate) enum LockableBuffer<'a> {
    Vertices(&'a VertexBuffer),
    Indices(&'a IndexBuffer),
}

impl LockableBuffer<'_> {
    fn address(self) -> usize {
        match self {
            Self::Vertices(buffer) => buffer.as_raw().addr(),
            Self::Indices(buffer) => buffer.as_raw().addr(),
        }
    }

    fn size(self) -> Result<u32> {
        match self {
            Self::Vertices(buffer) => Ok(buffer.desc()?.size),
            Self::Indices(buffer) => Ok(buffer.desc()?.size),
        }
    }

    fn lock(self, offset: u32, size: u32, flags: LockFlags) -> Result<*mut c_void> {
        match self {
            Self::Vertices(buffer) => buffer.raw_lock(offset, size, flags),
            Self::Indices(buffer) => buffer.raw_lock(offset, size, flags),
        }
    }

    fn unlock(self) -> Result {
        match self {
            Self::Vertices(buffer) => buffer.raw_unlock(),
            Self::Indices(buffer) => buffer.raw_unlock(),
        }
    }
}

/// Elements of a buffer, locked for reading. It dereferences to a slice, and unlocks when it is dropped.
#[must_use = "the buffer is unlocked when the guard is dropped"]
pub struct BufferReadLock<'a, T> {
    buffer: LockableBuffer<'a>,
    elements: NonNull<[T]>,
    /// A field is dropped after `drop` has run, so the claim outlasts the unlock.
    _claim: Claim,
}

/// Elements of a buffer, locked for writing. It dereferences to a slice, and unlocks when it is dropped.
#[must_use = "the buffer is unlocked when the guard is dropped"]
pub struct BufferLock<'a, T>(BufferReadLock<'a, T>);

/// The elements that `range` names, among `length` of them.
fn resolve(range: impl RangeBounds<usize>, length: usize) -> Result<Range<usize>> {
    let start = match range.start_bound() {
        Bound::Included(start) => *start,
        Bound::Excluded(before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(last) => last.saturating_add(1),
        Bound::Excluded(end) => *end,
        Bound::Unbounded => length,
    };
    // Direct3D reads a size of 0 as the whole buffer.
    if start >= end || end > length {
        return Err(invalid!("the range {start}..{end} is empty, or outside the buffer's {length} elements"));
    }
    Ok(start..end)
}

fn lock<'a, T: Pod>(
    buffer: LockableBuffer<'a>,
    range: impl RangeBounds<usize>,
    flags: LockFlags,
) -> Result<BufferReadLock<'a, T>> {
    const { assert!(size_of::<T>() > 0, "a buffer's elements need a size") };
    let range = resolve(range, buffer.size()? as usize / size_of::<T>())?;
    let offset = range.start * size_of::<T>();
    let size = range.len() * size_of::<T>();
    if isize::try_from(size).is_err() {
        return Err(invalid!("{size} bytes are more than a slice can hold"));
    }

    let claim = Claim::new(buffer.address())?;
    let first = buffer.lock(offset as u32, size as u32, flags)?.cast::<T>();
    match NonNull::new(ptr::slice_from_raw_parts_mut(first, range.len())) {
        Some(elements) if first.is_aligned() => Ok(BufferReadLock { buffer, elements, _claim: claim }),
        _ => {
            buffer.unlock()?;
            Err(invalid!("the lock's memory at {first:p} does not suit an alignment of {} bytes", align_of::<T>()))
        }
    }
}

pub(crate) fn lock_buffer<'a, T: Pod>(
    buffer: LockableBuffer<'a>,
    range: impl RangeBounds<usize>,
    flags: LockFlags,
) -> Result<BufferLock<'a, T>> {
    check_writable(flags)?;
    lock(buffer, range, flags).map(BufferLock)
}

pub(crate) fn read_buffer<'a, T: Pod>(
    buffer: LockableBuffer<'a>,
    range: impl RangeBounds<usize>,
) -> Result<BufferReadLock<'a, T>> {
    lock(buffer, range, LockFlags::READ_ONLY)
}

impl<T> Drop for BufferReadLock<'_, T> {
    fn drop(&mut self) {
        // A buffer that is locked has no reason to refuse.
        _ = self.buffer.unlock();
    }
}

impl<T: Pod> Deref for BufferReadLock<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the elements are aligned and inside the locked range, any bytes are a `T`, and the claim keeps every
        // other guard and call away from them.
        unsafe { self.elements.as_ref() }
    }
}

impl<T: Pod> Deref for BufferLock<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Pod> DerefMut for BufferLock<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for reading, and the lock is not read-only.
        unsafe { self.0.elements.as_mut() }
    }
}
