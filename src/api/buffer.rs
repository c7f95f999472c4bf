//! Vertex and index buffers.
//!
//! The two are one type inside, told apart by their format. A vertex buffer's methods have the bare names, and an index
//! buffer's start with `IndexBuffer`.

use std::ffi::c_void;

use d3d9_wgpu_com::args::{create, write};

use super::com::call;
use crate::resource::LockFlags;
use crate::sys::*;

/// Gives the buffer's memory from `offset` on. A `size` of 0 means up to the end. No lock waits for the GPU, and earlier
/// draws keep the bytes that they were given.
///
/// - No flag: the content is kept.
/// - `D3DLOCK_DISCARD`: you will rewrite all that you draw. On Windows the rest of the buffer becomes undefined.
/// - `D3DLOCK_NOOVERWRITE`: the content is kept, and you spare what earlier draws use. Append with it, and discard when
///   the buffer is full.
/// - `D3DLOCK_READONLY`: in `D3DPOOL_MANAGED`, nothing is uploaded again.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Lock(
    buffer: *mut IDirect3DVertexBuffer9,
    offset: UINT,
    size: UINT,
    data: *mut *mut c_void,
    flags: DWORD,
) -> HRESULT {
    call("Lock", buffer, |device, buffer| {
        let flags = LockFlags::from_bits_retain(flags);
        create("ppbData", data, || Ok(device.lock_buffer(buffer, offset, size, flags)?.cast()))
    })
}

/// Ends one `Lock`. Locks nest, and a surplus `Unlock` is no error.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Unlock(buffer: *mut IDirect3DVertexBuffer9) -> HRESULT {
    call("Unlock", buffer, |device, buffer| Ok(device.unlock_buffer(buffer)))
}

/// Gives the size, usage, pool and FVF that the buffer was created with.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetDesc(buffer: *mut IDirect3DVertexBuffer9, desc: *mut D3DVERTEXBUFFER_DESC) -> HRESULT {
    call("GetDesc", buffer, |_, buffer| {
        let described = D3DVERTEXBUFFER_DESC {
            Format: buffer.desc.format,
            Type: D3DRTYPE_VERTEXBUFFER,
            Usage: buffer.desc.usage.bits(),
            Pool: buffer.desc.pool as u32,
            Size: buffer.desc.size,
            FVF: buffer.desc.fvf,
        };
        write("pDesc", desc, || Ok(described))
    })
}

/// `Lock` for an index buffer, with the same flags.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferLock(
    buffer: *mut IDirect3DIndexBuffer9,
    offset: UINT,
    size: UINT,
    data: *mut *mut c_void,
    flags: DWORD,
) -> HRESULT {
    call("IndexBufferLock", buffer, |device, buffer| {
        let flags = LockFlags::from_bits_retain(flags);
        create("ppbData", data, || Ok(device.lock_buffer(buffer, offset, size, flags)?.cast()))
    })
}

/// Ends one `IndexBufferLock`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferUnlock(buffer: *mut IDirect3DIndexBuffer9) -> HRESULT {
    call("IndexBufferUnlock", buffer, |device, buffer| Ok(device.unlock_buffer(buffer)))
}

/// Gives the size, usage, pool and format that the buffer was created with.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferGetDesc(
    buffer: *mut IDirect3DIndexBuffer9,
    desc: *mut D3DINDEXBUFFER_DESC,
) -> HRESULT {
    call("IndexBufferGetDesc", buffer, |_, buffer| {
        let described = D3DINDEXBUFFER_DESC {
            Format: buffer.desc.format,
            Type: D3DRTYPE_INDEXBUFFER,
            Usage: buffer.desc.usage.bits(),
            Pool: buffer.desc.pool as u32,
            Size: buffer.desc.size,
        };
        write("pDesc", desc, || Ok(described))
    })
}
