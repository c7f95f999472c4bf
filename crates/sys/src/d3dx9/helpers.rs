// @generated from include/d3dx9core.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub type LPD3DXBUFFER = *mut ID3DXBuffer;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXBuffer {
    pub lpVtbl: *const ID3DXBufferVtbl,
}
impl Default for ID3DXBuffer {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXBufferVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBuffer, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBuffer) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBuffer) -> ULONG>,
    pub GetBufferPointer:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBuffer) -> *mut ::core::ffi::c_void>,
    pub GetBufferSize: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBuffer) -> DWORD>,
}
unsafe extern "system" {
    pub fn D3DXCreateBuffer(size: DWORD, buffer: *mut *mut ID3DXBuffer) -> HRESULT;
}
