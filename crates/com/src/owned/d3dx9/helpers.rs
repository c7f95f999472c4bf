// @generated from include/d3dx9core.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use core::ffi::*;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{d3dx9::*, *};

use crate::owned::{Com, Inherits, Interface, check, slot};

unsafe impl Interface for ID3DXBuffer {
    type Vtable = ID3DXBufferVtbl;
    const IID: GUID = guid(0x8ba5fb08_5195_40e2_ac58_0d989c3a0102);
    const NAME: &'static str = "ID3DXBuffer";
}

unsafe impl Inherits for ID3DXBuffer {
    type Base = IUnknown;
}

impl Com<ID3DXBuffer> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBufferPointer(&self) -> *mut c_void {
        unsafe { slot((*self.vtable()).GetBufferPointer)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBufferSize(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetBufferSize)(self.as_raw()) }
    }
}

unsafe impl Interface for ID3DXSprite {
    type Vtable = ID3DXSpriteVtbl;
    const IID: GUID = guid(0xba0b762d_7d28_43ec_b9dc_2f84443b0614);
    const NAME: &'static str = "ID3DXSprite";
}

unsafe impl Inherits for ID3DXSprite {
    type Base = IUnknown;
}

impl Com<ID3DXSprite> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTransform(&self, transform: *mut D3DXMATRIX) -> Result {
        check("GetTransform", unsafe { slot((*self.vtable()).GetTransform)(self.as_raw(), transform) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTransform(&self, transform: *const D3DXMATRIX) -> Result {
        check("SetTransform", unsafe { slot((*self.vtable()).SetTransform)(self.as_raw(), transform) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetWorldViewRH(&self, world: *const D3DXMATRIX, view: *const D3DXMATRIX) -> Result {
        check("SetWorldViewRH", unsafe { slot((*self.vtable()).SetWorldViewRH)(self.as_raw(), world, view) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetWorldViewLH(&self, world: *const D3DXMATRIX, view: *const D3DXMATRIX) -> Result {
        check("SetWorldViewLH", unsafe { slot((*self.vtable()).SetWorldViewLH)(self.as_raw(), world, view) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Begin(&self, flags: DWORD) -> Result {
        check("Begin", unsafe { slot((*self.vtable()).Begin)(self.as_raw(), flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Draw(&self, texture: *mut IDirect3DTexture9, source: *const RECT, center: *const D3DXVECTOR3, position: *const D3DXVECTOR3, color: D3DCOLOR) -> Result {
        check("Draw", unsafe { slot((*self.vtable()).Draw)(self.as_raw(), texture, source, center, position, color) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Flush(&self) -> Result {
        check("Flush", unsafe { slot((*self.vtable()).Flush)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn End(&self) -> Result {
        check("End", unsafe { slot((*self.vtable()).End)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnLostDevice(&self) -> Result {
        check("OnLostDevice", unsafe { slot((*self.vtable()).OnLostDevice)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnResetDevice(&self) -> Result {
        check("OnResetDevice", unsafe { slot((*self.vtable()).OnResetDevice)(self.as_raw()) }).map(drop)
    }
}

unsafe impl Interface for ID3DXFont {
    type Vtable = ID3DXFontVtbl;
    const IID: GUID = guid(0xd79dbb70_5f21_4d36_bbc2_ff525c213cdc);
    const NAME: &'static str = "ID3DXFont";
}

unsafe impl Inherits for ID3DXFont {
    type Base = IUnknown;
}

impl Com<ID3DXFont> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDescA(&self, desc: *mut D3DXFONT_DESCA) -> Result {
        check("GetDescA", unsafe { slot((*self.vtable()).GetDescA)(self.as_raw(), desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDescW(&self, desc: *mut D3DXFONT_DESCW) -> Result {
        check("GetDescW", unsafe { slot((*self.vtable()).GetDescW)(self.as_raw(), desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTextMetricsA(&self, metrics: *mut TEXTMETRICA) -> BOOL {
        unsafe { slot((*self.vtable()).GetTextMetricsA)(self.as_raw(), metrics) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTextMetricsW(&self, metrics: *mut TEXTMETRICW) -> BOOL {
        unsafe { slot((*self.vtable()).GetTextMetricsW)(self.as_raw(), metrics) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDC(&self) -> HDC {
        unsafe { slot((*self.vtable()).GetDC)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetGlyphData(&self, glyph: UINT, texture: *mut *mut IDirect3DTexture9, black_box: *mut RECT, offset: *mut POINT) -> Result {
        check("GetGlyphData", unsafe { slot((*self.vtable()).GetGlyphData)(self.as_raw(), glyph, texture, black_box, offset) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn PreloadCharacters(&self, first: UINT, last: UINT) -> Result {
        check("PreloadCharacters", unsafe { slot((*self.vtable()).PreloadCharacters)(self.as_raw(), first, last) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn PreloadGlyphs(&self, first: UINT, last: UINT) -> Result {
        check("PreloadGlyphs", unsafe { slot((*self.vtable()).PreloadGlyphs)(self.as_raw(), first, last) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn PreloadTextA(&self, text: *const c_char, count: INT) -> Result {
        check("PreloadTextA", unsafe { slot((*self.vtable()).PreloadTextA)(self.as_raw(), text, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn PreloadTextW(&self, text: *const WCHAR, count: INT) -> Result {
        check("PreloadTextW", unsafe { slot((*self.vtable()).PreloadTextW)(self.as_raw(), text, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DrawTextA(&self, sprite: *mut ID3DXSprite, text: *const c_char, count: INT, rect: *mut RECT, format: DWORD, color: D3DCOLOR) -> INT {
        unsafe { slot((*self.vtable()).DrawTextA)(self.as_raw(), sprite, text, count, rect, format, color) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DrawTextW(&self, sprite: *mut ID3DXSprite, text: *const WCHAR, count: INT, rect: *mut RECT, format: DWORD, color: D3DCOLOR) -> INT {
        unsafe { slot((*self.vtable()).DrawTextW)(self.as_raw(), sprite, text, count, rect, format, color) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnLostDevice(&self) -> Result {
        check("OnLostDevice", unsafe { slot((*self.vtable()).OnLostDevice)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnResetDevice(&self) -> Result {
        check("OnResetDevice", unsafe { slot((*self.vtable()).OnResetDevice)(self.as_raw()) }).map(drop)
    }
}

unsafe impl Interface for ID3DXLine {
    type Vtable = ID3DXLineVtbl;
    const IID: GUID = guid(0xd379ba7f_9042_4ac4_9f5e_58192a4c6bd8);
    const NAME: &'static str = "ID3DXLine";
}

unsafe impl Inherits for ID3DXLine {
    type Base = IUnknown;
}

impl Com<ID3DXLine> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Begin(&self) -> Result {
        check("Begin", unsafe { slot((*self.vtable()).Begin)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Draw(&self, points: *const D3DXVECTOR2, count: DWORD, color: D3DCOLOR) -> Result {
        check("Draw", unsafe { slot((*self.vtable()).Draw)(self.as_raw(), points, count, color) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DrawTransform(&self, points: *const D3DXVECTOR3, count: DWORD, transform: *const D3DXMATRIX, color: D3DCOLOR) -> Result {
        check("DrawTransform", unsafe { slot((*self.vtable()).DrawTransform)(self.as_raw(), points, count, transform, color) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPattern(&self, pattern: DWORD) -> Result {
        check("SetPattern", unsafe { slot((*self.vtable()).SetPattern)(self.as_raw(), pattern) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPattern(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetPattern)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPatternScale(&self, scale: FLOAT) -> Result {
        check("SetPatternScale", unsafe { slot((*self.vtable()).SetPatternScale)(self.as_raw(), scale) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPatternScale(&self) -> FLOAT {
        unsafe { slot((*self.vtable()).GetPatternScale)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetWidth(&self, width: FLOAT) -> Result {
        check("SetWidth", unsafe { slot((*self.vtable()).SetWidth)(self.as_raw(), width) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetWidth(&self) -> FLOAT {
        unsafe { slot((*self.vtable()).GetWidth)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetAntialias(&self, antialias: BOOL) -> Result {
        check("SetAntialias", unsafe { slot((*self.vtable()).SetAntialias)(self.as_raw(), antialias) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAntialias(&self) -> BOOL {
        unsafe { slot((*self.vtable()).GetAntialias)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetGLLines(&self, gl_lines: BOOL) -> Result {
        check("SetGLLines", unsafe { slot((*self.vtable()).SetGLLines)(self.as_raw(), gl_lines) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetGLLines(&self) -> BOOL {
        unsafe { slot((*self.vtable()).GetGLLines)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn End(&self) -> Result {
        check("End", unsafe { slot((*self.vtable()).End)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnLostDevice(&self) -> Result {
        check("OnLostDevice", unsafe { slot((*self.vtable()).OnLostDevice)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnResetDevice(&self) -> Result {
        check("OnResetDevice", unsafe { slot((*self.vtable()).OnResetDevice)(self.as_raw()) }).map(drop)
    }
}

unsafe impl Interface for ID3DXRenderToSurface {
    type Vtable = ID3DXRenderToSurfaceVtbl;
    const IID: GUID = guid(0x6985f346_2c3d_43b3_be8b_daae8a03d894);
    const NAME: &'static str = "ID3DXRenderToSurface";
}

unsafe impl Inherits for ID3DXRenderToSurface {
    type Base = IUnknown;
}

impl Com<ID3DXRenderToSurface> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDesc(&self, desc: *mut D3DXRTS_DESC) -> Result {
        check("GetDesc", unsafe { slot((*self.vtable()).GetDesc)(self.as_raw(), desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn BeginScene(&self, surface: *mut IDirect3DSurface9, viewport: *const D3DVIEWPORT9) -> Result {
        check("BeginScene", unsafe { slot((*self.vtable()).BeginScene)(self.as_raw(), surface, viewport) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn EndScene(&self, mip_filter: DWORD) -> Result {
        check("EndScene", unsafe { slot((*self.vtable()).EndScene)(self.as_raw(), mip_filter) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnLostDevice(&self) -> Result {
        check("OnLostDevice", unsafe { slot((*self.vtable()).OnLostDevice)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnResetDevice(&self) -> Result {
        check("OnResetDevice", unsafe { slot((*self.vtable()).OnResetDevice)(self.as_raw()) }).map(drop)
    }
}

unsafe impl Interface for ID3DXRenderToEnvMap {
    type Vtable = ID3DXRenderToEnvMapVtbl;
    const IID: GUID = guid(0x313f1b4b_c7b0_4fa2_9d9d_8d380b64385e);
    const NAME: &'static str = "ID3DXRenderToEnvMap";
}

unsafe impl Inherits for ID3DXRenderToEnvMap {
    type Base = IUnknown;
}

impl Com<ID3DXRenderToEnvMap> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDesc(&self, desc: *mut D3DXRTE_DESC) -> Result {
        check("GetDesc", unsafe { slot((*self.vtable()).GetDesc)(self.as_raw(), desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn BeginCube(&self, texture: *mut IDirect3DCubeTexture9) -> Result {
        check("BeginCube", unsafe { slot((*self.vtable()).BeginCube)(self.as_raw(), texture) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn BeginSphere(&self, texture: *mut IDirect3DTexture9) -> Result {
        check("BeginSphere", unsafe { slot((*self.vtable()).BeginSphere)(self.as_raw(), texture) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn BeginHemisphere(&self, positive_z: *mut IDirect3DTexture9, negative_z: *mut IDirect3DTexture9) -> Result {
        check("BeginHemisphere", unsafe { slot((*self.vtable()).BeginHemisphere)(self.as_raw(), positive_z, negative_z) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn BeginParabolic(&self, positive_z: *mut IDirect3DTexture9, negative_z: *mut IDirect3DTexture9) -> Result {
        check("BeginParabolic", unsafe { slot((*self.vtable()).BeginParabolic)(self.as_raw(), positive_z, negative_z) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Face(&self, face: D3DCUBEMAP_FACES, mip_filter: DWORD) -> Result {
        check("Face", unsafe { slot((*self.vtable()).Face)(self.as_raw(), face, mip_filter) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn End(&self, mip_filter: DWORD) -> Result {
        check("End", unsafe { slot((*self.vtable()).End)(self.as_raw(), mip_filter) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnLostDevice(&self) -> Result {
        check("OnLostDevice", unsafe { slot((*self.vtable()).OnLostDevice)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OnResetDevice(&self) -> Result {
        check("OnResetDevice", unsafe { slot((*self.vtable()).OnResetDevice)(self.as_raw()) }).map(drop)
    }
}
