//! Vertex and index buffers. A buffer is only bytes, so each lock says which type of element it sees in them.

use std::ffi::c_void;
use std::ops::RangeBounds;

use bytemuck::Pod;
use d3d9_wgpu_sys::*;

use crate::lock::{LockableBuffer, lock_buffer, read_buffer};
use crate::marshal::output;
use crate::object::wrapper;
use crate::{
    BufferLock, BufferReadLock, Format, Fvf, IndexBufferDesc, LockFlags, Pool, Resource, Result, Usage,
    VertexBufferDesc,
};

wrapper! {
    /// `IDirect3DVertexBuffer9`.
    VertexBuffer(IDirect3DVertexBuffer9): Resource
}

impl VertexBuffer {
    pub fn desc(&self) -> Result<VertexBufferDesc> {
        let raw = output(|desc| unsafe { self.0.GetDesc(desc) })?;
        let usage = Usage::from_bits_retain(raw.Usage);
        Ok(VertexBufferDesc { size: raw.Size, usage, fvf: Fvf(raw.FVF), pool: Pool(raw.Pool) })
    }

    /// Locks a range, counted in `T`s, for writing. `..` is every whole `T`; an empty range is refused.
    pub fn lock<T: Pod>(&self, range: impl RangeBounds<usize>, flags: LockFlags) -> Result<BufferLock<'_, T>> {
        lock_buffer(LockableBuffer::Vertices(self), range, flags)
    }

    /// Locks a range, counted in `T`s, with `READ_ONLY`.
    pub fn read<T: Pod>(&self, range: impl RangeBounds<usize>) -> Result<BufferReadLock<'_, T>> {
        read_buffer(LockableBuffer::Vertices(self), range)
    }

    /// Locks, copies `vertices` to the `T` numbered `first`, and unlocks.
    pub fn write<T: Pod>(&self, first: usize, vertices: &[T], flags: LockFlags) -> Result {
        if !vertices.is_empty() {
            self.lock(first..first.saturating_add(vertices.len()), flags)?.copy_from_slice(vertices);
        }
        Ok(())
    }

    pub(crate) fn raw_lock(&self, offset: u32, size: u32, flags: LockFlags) -> Result<*mut c_void> {
        output(|data| unsafe { self.0.Lock(offset, size, data, flags.bits()) })
    }

    pub(crate) fn raw_unlock(&self) -> Result {
        unsafe { self.0.Unlock() }
    }
}

wrapper! {
    /// `IDirect3DIndexBuffer9`.
    IndexBuffer(IDirect3DIndexBuffer9): Resource
}

impl IndexBuffer {
    pub fn desc(&self) -> Result<IndexBufferDesc> {
        let raw = output(|desc| unsafe { self.0.GetDesc(desc) })?;
        let usage = Usage::from_bits_retain(raw.Usage);
        Ok(IndexBufferDesc { size: raw.Size, usage, format: Format(raw.Format), pool: Pool(raw.Pool) })
    }

    /// As [`VertexBuffer::lock`].
    pub fn lock<T: Pod>(&self, range: impl RangeBounds<usize>, flags: LockFlags) -> Result<BufferLock<'_, T>> {
        lock_buffer(LockableBuffer::Indices(self), range, flags)
    }

    /// As [`VertexBuffer::read`].
    pub fn read<T: Pod>(&self, range: impl RangeBounds<usize>) -> Result<BufferReadLock<'_, T>> {
        read_buffer(LockableBuffer::Indices(self), range)
    }

    /// As [`VertexBuffer::write`].
    pub fn write<T: Pod>(&self, first: usize, indices: &[T], flags: LockFlags) -> Result {
        if !indices.is_empty() {
            self.lock(first..first.saturating_add(indices.len()), flags)?.copy_from_slice(indices);
        }
        Ok(())
    }

    pub(crate) fn raw_lock(&self, offset: u32, size: u32, flags: LockFlags) -> Result<*mut c_void> {
        output(|data| unsafe { self.0.Lock(offset, size, data, flags.bits()) })
    }

    pub(crate) fn raw_unlock(&self) -> Result {
        unsafe { self.0.Unlock() }
    }
}
