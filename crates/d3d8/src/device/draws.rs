//! Streams and draws. Direct3D 8 sets the base vertex with the indices, so it is kept until the draw.

use std::ffi::c_void;
use std::ptr::null_mut;

use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::d3d8::{self as eight, IDirect3DIndexBuffer8, IDirect3DVertexBuffer8};
use d3d9_wgpu_sys::*;

use super::Device;
use super::states::Extra;
use crate::object::nine;

same_in_nine! {
    "IDirect3DDevice8", |this: &Device| this.nine,
    BeginScene();
    EndScene();
    Clear(count: u32, areas: *const D3DRECT, flags: u32, color: D3DCOLOR, depth: f32, stencil: u32);
    DrawPrimitive(kind: D3DPRIMITIVETYPE, first_vertex: u32, count: u32);
    DrawPrimitiveUP(kind: D3DPRIMITIVETYPE, count: u32, vertices: *const c_void, stride: u32);
    DeletePatch(handle: u32);
}

methods!(
    "IDirect3DDevice8",
    fn SetStreamSource(this: &Device, stream: u32, buffer: *mut IDirect3DVertexBuffer8, stride: u32) -> HRESULT {
        unsafe { this.nine.SetStreamSource(stream, nine(buffer), 0, stride) }
    },
    fn GetStreamSource(
        this: &Device,
        stream: u32,
        buffer: *mut *mut IDirect3DVertexBuffer8,
        stride: *mut u32,
    ) -> HRESULT {
        let mut offset = 0;
        let get = |found| unsafe { this.nine.GetStreamSource(stream, found, &raw mut offset, stride) };
        unsafe { this.hand_out("ppStreamData", buffer, get) }
    },
    fn SetIndices(this: &Device, buffer: *mut IDirect3DIndexBuffer8, base_vertex: u32) -> HRESULT {
        unsafe { this.nine.SetIndices(nine(buffer)) }?;
        this.extras.set(Extra::BaseVertex, base_vertex);
        Ok(())
    },
    fn GetIndices(this: &Device, buffer: *mut *mut IDirect3DIndexBuffer8, base_vertex: *mut u32) -> HRESULT {
        unsafe {
            this.hand_out("ppIndexData", buffer, |found| this.nine.GetIndices(found))?;
            args::write_if_given(base_vertex, this.extras.get(Extra::BaseVertex));
        }
        Ok(())
    },
    fn DrawIndexedPrimitive(
        this: &Device,
        kind: D3DPRIMITIVETYPE,
        lowest_index: u32,
        vertex_count: u32,
        first_index: u32,
        count: u32,
    ) -> HRESULT {
        let base_vertex = this.extras.get(Extra::BaseVertex).cast_signed();
        unsafe { this.nine.DrawIndexedPrimitive(kind, base_vertex, lowest_index, vertex_count, first_index, count) }
    },
    /// It unbinds the indices, and with them the base vertex.
    fn DrawIndexedPrimitiveUP(
        this: &Device,
        kind: D3DPRIMITIVETYPE,
        lowest_index: u32,
        vertex_count: u32,
        count: u32,
        indices: *const c_void,
        index_format: D3DFORMAT,
        vertices: *const c_void,
        stride: u32,
    ) -> HRESULT {
        unsafe {
            this.nine.DrawIndexedPrimitiveUP(
                kind,
                lowest_index,
                vertex_count,
                count,
                indices,
                index_format,
                vertices,
                stride,
            )
        }?;
        if count != 0 {
            this.extras.store(Extra::BaseVertex, 0);
        }
        Ok(())
    },
    fn ProcessVertices(
        this: &Device,
        first_source: u32,
        first_destination: u32,
        count: u32,
        destination: *mut IDirect3DVertexBuffer8,
        flags: u32,
    ) -> HRESULT {
        unsafe {
            this.nine.ProcessVertices(first_source, first_destination, count, nine(destination), null_mut(), flags)
        }
    },
    fn DrawRectPatch(
        this: &Device,
        handle: u32,
        segments: *const f32,
        patch: *const eight::D3DRECTPATCH_INFO,
    ) -> HRESULT {
        unsafe { this.nine.DrawRectPatch(handle, segments, patch.cast()) }
    },
    fn DrawTriPatch(
        this: &Device,
        handle: u32,
        segments: *const f32,
        patch: *const eight::D3DTRIPATCH_INFO,
    ) -> HRESULT {
        unsafe { this.nine.DrawTriPatch(handle, segments, patch.cast()) }
    }
);
