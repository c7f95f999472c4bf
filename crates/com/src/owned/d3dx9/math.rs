// @generated from include/d3dx9math.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use core::ffi::*;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{d3dx9::*, *};

use crate::owned::{Com, Inherits, Interface, check, slot};

unsafe impl Interface for ID3DXMatrixStack {
    type Vtable = ID3DXMatrixStackVtbl;
    const IID: GUID = guid(0xc7885ba7_f990_4fe7_922d_8515e477dd85);
    const NAME: &'static str = "ID3DXMatrixStack";
}

unsafe impl Inherits for ID3DXMatrixStack {
    type Base = IUnknown;
}

impl Com<ID3DXMatrixStack> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Pop(&self) -> Result {
        check("Pop", unsafe { slot((*self.vtable()).Pop)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Push(&self) -> Result {
        check("Push", unsafe { slot((*self.vtable()).Push)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LoadIdentity(&self) -> Result {
        check("LoadIdentity", unsafe { slot((*self.vtable()).LoadIdentity)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LoadMatrix(&self, matrix: *const D3DXMATRIX) -> Result {
        check("LoadMatrix", unsafe { slot((*self.vtable()).LoadMatrix)(self.as_raw(), matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn MultMatrix(&self, matrix: *const D3DXMATRIX) -> Result {
        check("MultMatrix", unsafe { slot((*self.vtable()).MultMatrix)(self.as_raw(), matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn MultMatrixLocal(&self, matrix: *const D3DXMATRIX) -> Result {
        check("MultMatrixLocal", unsafe { slot((*self.vtable()).MultMatrixLocal)(self.as_raw(), matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RotateAxis(&self, axis: *const D3DXVECTOR3, angle: FLOAT) -> Result {
        check("RotateAxis", unsafe { slot((*self.vtable()).RotateAxis)(self.as_raw(), axis, angle) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RotateAxisLocal(&self, axis: *const D3DXVECTOR3, angle: FLOAT) -> Result {
        check("RotateAxisLocal", unsafe { slot((*self.vtable()).RotateAxisLocal)(self.as_raw(), axis, angle) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RotateYawPitchRoll(&self, yaw: FLOAT, pitch: FLOAT, roll: FLOAT) -> Result {
        check("RotateYawPitchRoll", unsafe { slot((*self.vtable()).RotateYawPitchRoll)(self.as_raw(), yaw, pitch, roll) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RotateYawPitchRollLocal(&self, yaw: FLOAT, pitch: FLOAT, roll: FLOAT) -> Result {
        check("RotateYawPitchRollLocal", unsafe { slot((*self.vtable()).RotateYawPitchRollLocal)(self.as_raw(), yaw, pitch, roll) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Scale(&self, x: FLOAT, y: FLOAT, z: FLOAT) -> Result {
        check("Scale", unsafe { slot((*self.vtable()).Scale)(self.as_raw(), x, y, z) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ScaleLocal(&self, x: FLOAT, y: FLOAT, z: FLOAT) -> Result {
        check("ScaleLocal", unsafe { slot((*self.vtable()).ScaleLocal)(self.as_raw(), x, y, z) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Translate(&self, x: FLOAT, y: FLOAT, z: FLOAT) -> Result {
        check("Translate", unsafe { slot((*self.vtable()).Translate)(self.as_raw(), x, y, z) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn TranslateLocal(&self, x: FLOAT, y: FLOAT, z: FLOAT) -> Result {
        check("TranslateLocal", unsafe { slot((*self.vtable()).TranslateLocal)(self.as_raw(), x, y, z) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTop(&self) -> *mut D3DXMATRIX {
        unsafe { slot((*self.vtable()).GetTop)(self.as_raw()) }
    }
}
