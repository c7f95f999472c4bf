// @generated from include/d3dcommon.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
#[repr(C)]
#[derive(Debug, Copy, Clone, PartialEq)]
pub struct _D3D_SHADER_MACRO {
    pub Name: *const ::core::ffi::c_char,
    pub Definition: *const ::core::ffi::c_char,
}
impl Default for _D3D_SHADER_MACRO {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3D_SHADER_MACRO = _D3D_SHADER_MACRO;
pub type LPD3D_SHADER_MACRO = *mut _D3D_SHADER_MACRO;
pub const D3D_INCLUDE_LOCAL: _D3D_INCLUDE_TYPE = 0;
pub const D3D_INCLUDE_SYSTEM: _D3D_INCLUDE_TYPE = 1;
pub const D3D10_INCLUDE_LOCAL: _D3D_INCLUDE_TYPE = 0;
pub const D3D10_INCLUDE_SYSTEM: _D3D_INCLUDE_TYPE = 1;
pub const D3D_INCLUDE_FORCE_DWORD: _D3D_INCLUDE_TYPE = 2147483647;
pub type _D3D_INCLUDE_TYPE = ::core::ffi::c_uint;
pub use self::_D3D_INCLUDE_TYPE as D3D_INCLUDE_TYPE;
pub type LPD3D10BLOB = *mut ID3D10Blob;
pub type ID3DBlob = ID3D10Blob;
pub type LPD3DBLOB = *mut ID3D10Blob;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3D10Blob {
    pub lpVtbl: *const ID3D10BlobVtbl,
}
impl Default for ID3D10Blob {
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
pub struct ID3D10BlobVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3D10Blob, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3D10Blob) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3D10Blob) -> ULONG>,
    pub GetBufferPointer:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3D10Blob) -> *mut ::core::ffi::c_void>,
    pub GetBufferSize: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3D10Blob) -> SIZE_T>,
}
pub type LPD3DINCLUDE = *mut ID3DInclude;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DInclude {
    pub lpVtbl: *const ID3DIncludeVtbl,
}
impl Default for ID3DInclude {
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
pub struct ID3DIncludeVtbl {
    pub Open: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DInclude,
            kind: D3D_INCLUDE_TYPE,
            name: *const ::core::ffi::c_char,
            parent: *const ::core::ffi::c_void,
            data: *mut *const ::core::ffi::c_void,
            size: *mut UINT,
        ) -> HRESULT,
    >,
    pub Close: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DInclude, data: *const ::core::ffi::c_void) -> HRESULT,
    >,
}
