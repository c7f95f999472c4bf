//! Vertex layouts, streams and draws.
//!
//! A draw reads from the buffers that are bound to the streams, in the layout of the declaration. The `UP` draws take the
//! application's own arrays, whose lengths the device works out before any byte is read.

use std::ffi::c_void;
use std::slice::from_raw_parts;

use d3d9_wgpu_com::args::{create, required, unbounded, write, write_if_given};

use crate::api::com::call;
use crate::error::Result;
use crate::sys::*;

/// The start of an array of a `UP` draw. A draw of nothing reads nothing, and may come from an empty `std::vector`.
#[inline]
fn user_array(name: &str, pointer: *const c_void, primitives: u32) -> Result<*const u8> {
    if pointer.is_null() && primitives == 0 {
        return Ok(std::ptr::dangling());
    }
    Ok(required(name, pointer)?.as_ptr().cast())
}

/// Starts a scene. Scenes do not nest, and draws work outside one too.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn BeginScene(device: *mut IDirect3DDevice9) -> HRESULT {
    call("BeginScene", device, |device, ()| device.set_in_scene(true))
}

/// Ends a scene.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn EndScene(device: *mut IDirect3DDevice9) -> HRESULT {
    call("EndScene", device, |device, ()| device.set_in_scene(false))
}

/// Draws from the bound streams, with their data as it is now. What lies past a buffer's end is left out.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DrawPrimitive(
    device: *mut IDirect3DDevice9,
    kind: D3DPRIMITIVETYPE,
    first_vertex: UINT,
    primitives: UINT,
) -> HRESULT {
    call("DrawPrimitive", device, |device, ()| device.draw_primitives(kind, first_vertex, primitives))
}

/// Draws by the bound indices, each plus `base_vertex`. `min_index` and `vertices` are hints, and are ignored.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DrawIndexedPrimitive(
    device: *mut IDirect3DDevice9,
    kind: D3DPRIMITIVETYPE,
    base_vertex: INT,
    _min_index: UINT,
    _vertices: UINT,
    first_index: UINT,
    primitives: UINT,
) -> HRESULT {
    call("DrawIndexedPrimitive", device, |device, ()| device.draw_indexed(kind, base_vertex, first_index, primitives))
}

/// Draws from your own vertices, which are copied before it returns. It leaves stream 0 unbound.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DrawPrimitiveUP(
    device: *mut IDirect3DDevice9,
    kind: D3DPRIMITIVETYPE,
    primitives: UINT,
    data: *const c_void,
    stride: UINT,
) -> HRESULT {
    call("DrawPrimitiveUP", device, |device, ()| {
        let data = user_array("pVertexStreamZeroData", data, primitives)?;
        device.draw_user(kind, primitives, None, |length| from_raw_parts(data, length), stride)
    })
}

/// `DrawPrimitiveUP` by your own indices. It also leaves the index buffer unbound. `min_index` and `vertices` are ignored.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DrawIndexedPrimitiveUP(
    device: *mut IDirect3DDevice9,
    kind: D3DPRIMITIVETYPE,
    _min_index: UINT,
    _vertices: UINT,
    primitives: UINT,
    indices: *const c_void,
    index_format: D3DFORMAT,
    data: *const c_void,
    stride: UINT,
) -> HRESULT {
    call("DrawIndexedPrimitiveUP", device, |device, ()| {
        let indices = user_array("pIndexData", indices, primitives)?;
        let data = user_array("pVertexStreamZeroData", data, primitives)?;
        device.draw_user(
            kind,
            primitives,
            Some((index_format, &|length| from_raw_parts(indices, length))),
            |length| from_raw_parts(data, length),
            stride,
        )
    })
}

/// Runs the vertex stage on `count` vertices of the bound streams, on the CPU, and writes them to `target` for later draws.
/// Their layout is `declaration`, or for NULL the buffer's FVF, which then has `D3DFVF_XYZRHW`. With `D3DRS_CLIPPING` their
/// clip codes go into the clip status.
///
/// - `D3DPV_DONOTCOPYDATA`: only what fixed function computes is written, and other elements keep their content.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ProcessVertices(
    device: *mut IDirect3DDevice9,
    source_index: UINT,
    target_index: UINT,
    count: UINT,
    target: *mut IDirect3DVertexBuffer9,
    declaration: *mut IDirect3DVertexDeclaration9,
    flags: DWORD,
) -> HRESULT {
    call("ProcessVertices", device, |device, ()| {
        let target = device.object("pDestBuffer", target)?;
        let layout = device.optional("pVertexDecl", declaration)?;
        device.process_vertices(source_index, target_index, count, &target, layout.as_deref(), flags)
    })
}

/// Always refused: the caps have no `D3DDEVCAPS_RTPATCHES`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DrawRectPatch(
    device: *mut IDirect3DDevice9,
    _handle: UINT,
    _segments: *const f32,
    _info: *const D3DRECTPATCH_INFO,
) -> HRESULT {
    call("DrawRectPatch", device, |device, ()| device.use_patch())
}

/// Always refused: the caps have no `D3DDEVCAPS_RTPATCHES`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DrawTriPatch(
    device: *mut IDirect3DDevice9,
    _handle: UINT,
    _segments: *const f32,
    _info: *const D3DTRIPATCH_INFO,
) -> HRESULT {
    call("DrawTriPatch", device, |device, ()| device.use_patch())
}

/// Always refused, since no patch can be drawn.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DeletePatch(device: *mut IDirect3DDevice9, _handle: UINT) -> HRESULT {
    call("DeletePatch", device, |device, ()| device.use_patch())
}

/// Creates a vertex layout from up to 64 elements and `D3DDECL_END()`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateVertexDeclaration(
    device: *mut IDirect3DDevice9,
    elements: *const D3DVERTEXELEMENT9,
    declaration: *mut *mut IDirect3DVertexDeclaration9,
) -> HRESULT {
    call("CreateVertexDeclaration", device, |device, ()| {
        create("ppDecl", declaration, || {
            let created = device.create_declaration(unbounded("pVertexElements", elements)?)?;
            Ok(device.publish(&created))
        })
    })
}

/// Chooses the vertex layout.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetVertexDeclaration(
    device: *mut IDirect3DDevice9,
    declaration: *mut IDirect3DVertexDeclaration9,
) -> HRESULT {
    call("SetVertexDeclaration", device, |device, ()| {
        let layout = device.optional("pDecl", declaration)?;
        Ok(device.set_declaration(layout.as_deref()))
    })
}

/// Gives a new reference to the vertex layout, even one from `SetFVF`, or NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetVertexDeclaration(
    device: *mut IDirect3DDevice9,
    declaration: *mut *mut IDirect3DVertexDeclaration9,
) -> HRESULT {
    call("GetVertexDeclaration", device, |device, ()| {
        create("ppDecl", declaration, || Ok(device.publish_if_any(device.declaration())))
    })
}

/// Chooses the vertex layout that `D3DFVF_*` flags describe, on stream 0. With `D3DFVF_XYZRHW` vertices are in pixels
/// already, and skip matrices, lights and the vertex shader.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetFVF(device: *mut IDirect3DDevice9, fvf: DWORD) -> HRESULT {
    call("SetFVF", device, |device, ()| Ok(device.set_fvf(fvf)))
}

/// Gives the FVF that equals the vertex layout, or 0.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetFVF(device: *mut IDirect3DDevice9, fvf: *mut DWORD) -> HRESULT {
    call("GetFVF", device, |device, ()| write("pFVF", fvf, || Ok(device.fvf())))
}

/// Binds a buffer, or NULL, to one of 16 streams. `offset` and `stride` are any number of bytes; multiples of 4 are fastest.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetStreamSource(
    device: *mut IDirect3DDevice9,
    stream: UINT,
    buffer: *mut IDirect3DVertexBuffer9,
    offset: UINT,
    stride: UINT,
) -> HRESULT {
    call("SetStreamSource", device, |device, ()| {
        let buffer = device.optional("pStreamData", buffer)?;
        device.set_stream(stream, buffer.as_deref(), offset, stride)
    })
}

/// Gives a new reference to a stream's buffer, or NULL. `offset` and `stride` may be NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetStreamSource(
    device: *mut IDirect3DDevice9,
    stream: UINT,
    buffer: *mut *mut IDirect3DVertexBuffer9,
    offset: *mut UINT,
    stride: *mut UINT,
) -> HRESULT {
    call("GetStreamSource", device, |device, ()| {
        create("ppStreamData", buffer, || {
            let stream = device.stream(stream)?;
            write_if_given(offset, stream.offset);
            write_if_given(stride, stream.stride);
            Ok(device.publish_if_any(stream.bound()))
        })
    })
}

/// Sets up instancing for indexed draws. `D3DSTREAMSOURCE_INDEXEDDATA | n` on stream 0 draws n instances, and
/// `D3DSTREAMSOURCE_INSTANCEDATA | n` makes a stream advance once in n instances. 1 turns either off.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetStreamSourceFreq(device: *mut IDirect3DDevice9, stream: UINT, frequency: UINT) -> HRESULT {
    call("SetStreamSourceFreq", device, |device, ()| device.set_frequency(stream, frequency))
}

/// What `SetStreamSourceFreq` stored.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetStreamSourceFreq(
    device: *mut IDirect3DDevice9,
    stream: UINT,
    frequency: *mut UINT,
) -> HRESULT {
    call("GetStreamSourceFreq", device, |device, ()| {
        write("pSetting", frequency, || Ok(device.stream(stream)?.frequency))
    })
}

/// Binds an index buffer, or NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetIndices(device: *mut IDirect3DDevice9, buffer: *mut IDirect3DIndexBuffer9) -> HRESULT {
    call("SetIndices", device, |device, ()| {
        let buffer = device.optional("pIndexData", buffer)?;
        Ok(device.set_indices(buffer.as_deref()))
    })
}

/// Gives a new reference to the index buffer, or NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetIndices(device: *mut IDirect3DDevice9, buffer: *mut *mut IDirect3DIndexBuffer9) -> HRESULT {
    call("GetIndices", device, |device, ()| {
        create("ppIndexData", buffer, || Ok(device.publish_if_any(device.index_buffer())))
    })
}
