//! Vertex and index buffers.

use std::ffi::c_void;

use super::args::{create, write};
use super::call::call;
use super::com::Session;
use crate::error::Result;
use crate::resource::{Buffer, BufferDesc, LockFlags};
use crate::sys::*;

#[inline(always)]
unsafe fn lock(device: &Session, buffer: &Buffer, [offset, size, flags]: [u32; 3], data: *mut *mut c_void) -> Result {
    create("ppbData", data, || {
        Ok(buffer.lock(offset, size, LockFlags::from_bits_retain(flags), device.gpu.statistics.frames)?.cast())
    })
}

/// Gives the buffer's memory from `offset` on. A `size` of 0 means up to the end. No lock waits for the GPU, and earlier
/// draws keep the bytes that they were given.
///
/// - No flag: the content is kept.
/// - `D3DLOCK_DISCARD`: you will rewrite all that you draw. On Windows the rest of the buffer becomes undefined.
/// - `D3DLOCK_NOOVERWRITE`: the content is kept, and you spare what earlier draws use. Append with it, and discard when
///   the buffer is full.
/// - `D3DLOCK_READONLY`: in `D3DPOOL_MANAGED`, nothing is uploaded again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Lock(
    buffer: *mut IDirect3DVertexBuffer9,
    offset: UINT,
    size: UINT,
    data: *mut *mut c_void,
    flags: DWORD,
) -> HRESULT {
    call("Lock", buffer, |device, buffer| lock(device, buffer, [offset, size, flags], data))
}

/// Ends one `Lock`. Locks nest, and a surplus `Unlock` is no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Unlock(buffer: *mut IDirect3DVertexBuffer9) -> HRESULT {
    call("Unlock", buffer, |_, buffer| Ok(buffer.unlock()))
}

/// Gives the size, usage, pool and FVF that the buffer was created with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetDesc(buffer: *mut IDirect3DVertexBuffer9, desc: *mut D3DVERTEXBUFFER_DESC) -> HRESULT {
    call("GetDesc", buffer, |_, buffer| {
        let BufferDesc { size: Size, usage, pool, format: Format, fvf: FVF } = buffer.desc;
        write("pDesc", desc, || {
            Ok(D3DVERTEXBUFFER_DESC {
                Format,
                Type: D3DRTYPE_VERTEXBUFFER,
                Usage: usage.bits(),
                Pool: pool as u32,
                Size,
                FVF,
            })
        })
    })
}

/// `Lock` for an index buffer, with the same flags.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferLock(
    buffer: *mut IDirect3DIndexBuffer9,
    offset: UINT,
    size: UINT,
    data: *mut *mut c_void,
    flags: DWORD,
) -> HRESULT {
    call("IndexBufferLock", buffer, |device, buffer| lock(device, buffer, [offset, size, flags], data))
}

/// Ends one `IndexBufferLock`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferUnlock(buffer: *mut IDirect3DIndexBuffer9) -> HRESULT {
    call("IndexBufferUnlock", buffer, |_, buffer| Ok(buffer.unlock()))
}

/// Gives the size, usage, pool and format that the buffer was created with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferGetDesc(
    buffer: *mut IDirect3DIndexBuffer9,
    desc: *mut D3DINDEXBUFFER_DESC,
) -> HRESULT {
    call("IndexBufferGetDesc", buffer, |_, buffer| {
        let BufferDesc { size: Size, usage, pool, format: Format, .. } = buffer.desc;
        write("pDesc", desc, || {
            Ok(D3DINDEXBUFFER_DESC { Format, Type: D3DRTYPE_INDEXBUFFER, Usage: usage.bits(), Pool: pool as u32, Size })
        })
    })
}
