// @generated from include/win32. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use core::ffi::*;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{win32::*, *};

use crate::owned::{Com, Inherits, Interface, check, slot};

unsafe impl Interface for IDirectInputDevice8 {
    type Vtable = IDirectInputDevice8Vtbl;
    const IID: GUID = guid(0x54d41080_dc15_4833_a41b_748f73a38179);
    const NAME: &'static str = "IDirectInputDevice8";
}

unsafe impl Inherits for IDirectInputDevice8 {
    type Base = IUnknown;
}

impl Com<IDirectInputDevice8> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCapabilities(&self, capabilities: *mut DIDEVCAPS) -> Result {
        check("GetCapabilities", unsafe { slot((*self.vtable()).GetCapabilities)(self.as_raw(), capabilities) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetProperty(&self, property: DWORD, value: *mut DIPROPHEADER) -> Result {
        check("GetProperty", unsafe { slot((*self.vtable()).GetProperty)(self.as_raw(), property, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetProperty(&self, property: DWORD, value: *const DIPROPHEADER) -> Result {
        check("SetProperty", unsafe { slot((*self.vtable()).SetProperty)(self.as_raw(), property, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Acquire(&self) -> Result {
        check("Acquire", unsafe { slot((*self.vtable()).Acquire)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Unacquire(&self) -> Result {
        check("Unacquire", unsafe { slot((*self.vtable()).Unacquire)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDeviceState(&self, size: DWORD, state: *mut c_void) -> Result {
        check("GetDeviceState", unsafe { slot((*self.vtable()).GetDeviceState)(self.as_raw(), size, state) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDeviceData(&self, item_size: DWORD, items: *mut DIDEVICEOBJECTDATA, count: *mut DWORD, flags: DWORD) -> Result {
        check("GetDeviceData", unsafe { slot((*self.vtable()).GetDeviceData)(self.as_raw(), item_size, items, count, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetDataFormat(&self, format: *const DIDATAFORMAT) -> Result {
        check("SetDataFormat", unsafe { slot((*self.vtable()).SetDataFormat)(self.as_raw(), format) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetCooperativeLevel(&self, window: HWND, flags: DWORD) -> Result {
        check("SetCooperativeLevel", unsafe { slot((*self.vtable()).SetCooperativeLevel)(self.as_raw(), window, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Poll(&self) -> Result {
        check("Poll", unsafe { slot((*self.vtable()).Poll)(self.as_raw()) }).map(drop)
    }
}

unsafe impl Interface for IDirectInput8 {
    type Vtable = IDirectInput8Vtbl;
    const IID: GUID = guid(0xbf798030_483a_4da2_aa99_5d64ed369700);
    const NAME: &'static str = "IDirectInput8";
}

unsafe impl Inherits for IDirectInput8 {
    type Base = IUnknown;
}

impl Com<IDirectInput8> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateDevice(&self, id: REFGUID, device: *mut *mut IDirectInputDevice8, outer: *mut IUnknown) -> Result {
        check("CreateDevice", unsafe { slot((*self.vtable()).CreateDevice)(self.as_raw(), id, device, outer) }).map(drop)
    }
}
