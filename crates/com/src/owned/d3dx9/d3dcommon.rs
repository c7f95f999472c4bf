// @generated from include/d3dcommon.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use core::ffi::*;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{d3dx9::*, *};

use crate::owned::{Com, Inherits, Interface, check, slot};

unsafe impl Interface for ID3D10Blob {
    type Vtable = ID3D10BlobVtbl;
    const IID: GUID = guid(0x8ba5fb08_5195_40e2_ac58_0d989c3a0102);
    const NAME: &'static str = "ID3D10Blob";
}

unsafe impl Inherits for ID3D10Blob {
    type Base = IUnknown;
}

impl Com<ID3D10Blob> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBufferPointer(&self) -> *mut c_void {
        unsafe { slot((*self.vtable()).GetBufferPointer)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBufferSize(&self) -> SIZE_T {
        unsafe { slot((*self.vtable()).GetBufferSize)(self.as_raw()) }
    }
}
