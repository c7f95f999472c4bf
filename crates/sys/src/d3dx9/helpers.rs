// @generated from include/d3dx9core.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub const D3DX_VERSION: u32 = 2306;
pub const D3DX_SDK_VERSION: u32 = 43;
pub const D3DXSPRITE_DONOTSAVESTATE: u32 = 1;
pub const D3DXSPRITE_DONOTMODIFY_RENDERSTATE: u32 = 2;
pub const D3DXSPRITE_OBJECTSPACE: u32 = 4;
pub const D3DXSPRITE_BILLBOARD: u32 = 8;
pub const D3DXSPRITE_ALPHABLEND: u32 = 16;
pub const D3DXSPRITE_SORT_TEXTURE: u32 = 32;
pub const D3DXSPRITE_SORT_DEPTH_FRONTTOBACK: u32 = 64;
pub const D3DXSPRITE_SORT_DEPTH_BACKTOFRONT: u32 = 128;
pub const D3DXSPRITE_DO_NOT_ADDREF_TEXTURE: u32 = 256;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXFONT_DESCA {
    pub Height: INT,
    pub Width: UINT,
    pub Weight: UINT,
    pub MipLevels: UINT,
    pub Italic: BOOL,
    pub CharSet: BYTE,
    pub OutputPrecision: BYTE,
    pub Quality: BYTE,
    pub PitchAndFamily: BYTE,
    pub FaceName: [CHAR; 32usize],
}
pub type D3DXFONT_DESCA = _D3DXFONT_DESCA;
pub type LPD3DXFONT_DESCA = *mut _D3DXFONT_DESCA;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXFONT_DESCW {
    pub Height: INT,
    pub Width: UINT,
    pub Weight: UINT,
    pub MipLevels: UINT,
    pub Italic: BOOL,
    pub CharSet: BYTE,
    pub OutputPrecision: BYTE,
    pub Quality: BYTE,
    pub PitchAndFamily: BYTE,
    pub FaceName: [WCHAR; 32usize],
}
pub type D3DXFONT_DESCW = _D3DXFONT_DESCW;
pub type LPD3DXFONT_DESCW = *mut _D3DXFONT_DESCW;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXRTS_DESC {
    pub Width: UINT,
    pub Height: UINT,
    pub Format: D3DFORMAT,
    pub DepthStencil: BOOL,
    pub DepthStencilFormat: D3DFORMAT,
}
pub type D3DXRTS_DESC = _D3DXRTS_DESC;
pub type LPD3DXRTS_DESC = *mut _D3DXRTS_DESC;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXRTE_DESC {
    pub Size: UINT,
    pub MipLevels: UINT,
    pub Format: D3DFORMAT,
    pub DepthStencil: BOOL,
    pub DepthStencilFormat: D3DFORMAT,
}
pub type D3DXRTE_DESC = _D3DXRTE_DESC;
pub type LPD3DXRTE_DESC = *mut _D3DXRTE_DESC;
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
pub type LPD3DXSPRITE = *mut ID3DXSprite;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXSprite {
    pub lpVtbl: *const ID3DXSpriteVtbl,
}
impl Default for ID3DXSprite {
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
pub struct ID3DXSpriteVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSprite, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSprite) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSprite) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSprite, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub GetTransform: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSprite, transform: *mut D3DXMATRIX) -> HRESULT,
    >,
    pub SetTransform: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSprite, transform: *const D3DXMATRIX) -> HRESULT,
    >,
    pub SetWorldViewRH: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSprite, world: *const D3DXMATRIX, view: *const D3DXMATRIX) -> HRESULT,
    >,
    pub SetWorldViewLH: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSprite, world: *const D3DXMATRIX, view: *const D3DXMATRIX) -> HRESULT,
    >,
    pub Begin: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSprite, flags: DWORD) -> HRESULT>,
    pub Draw: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSprite,
            texture: *mut IDirect3DTexture9,
            source: *const RECT,
            center: *const D3DXVECTOR3,
            position: *const D3DXVECTOR3,
            color: D3DCOLOR,
        ) -> HRESULT,
    >,
    pub Flush: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSprite) -> HRESULT>,
    pub End: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSprite) -> HRESULT>,
    pub OnLostDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSprite) -> HRESULT>,
    pub OnResetDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSprite) -> HRESULT>,
}
pub type LPD3DXFONT = *mut ID3DXFont;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXFont {
    pub lpVtbl: *const ID3DXFontVtbl,
}
impl Default for ID3DXFont {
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
pub struct ID3DXFontVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFont, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFont, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub GetDescA:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont, desc: *mut D3DXFONT_DESCA) -> HRESULT>,
    pub GetDescW:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont, desc: *mut D3DXFONT_DESCW) -> HRESULT>,
    pub GetTextMetricsA:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont, metrics: *mut TEXTMETRICA) -> BOOL>,
    pub GetTextMetricsW:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont, metrics: *mut TEXTMETRICW) -> BOOL>,
    pub GetDC: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont) -> HDC>,
    pub GetGlyphData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFont,
            glyph: UINT,
            texture: *mut *mut IDirect3DTexture9,
            black_box: *mut RECT,
            offset: *mut POINT,
        ) -> HRESULT,
    >,
    pub PreloadCharacters:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont, first: UINT, last: UINT) -> HRESULT>,
    pub PreloadGlyphs:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont, first: UINT, last: UINT) -> HRESULT>,
    pub PreloadTextA: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFont, text: *const ::core::ffi::c_char, count: INT) -> HRESULT,
    >,
    pub PreloadTextW: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFont, text: *const WCHAR, count: INT) -> HRESULT,
    >,
    pub DrawTextA: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFont,
            sprite: *mut ID3DXSprite,
            text: *const ::core::ffi::c_char,
            count: INT,
            rect: *mut RECT,
            format: DWORD,
            color: D3DCOLOR,
        ) -> INT,
    >,
    pub DrawTextW: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFont,
            sprite: *mut ID3DXSprite,
            text: *const WCHAR,
            count: INT,
            rect: *mut RECT,
            format: DWORD,
            color: D3DCOLOR,
        ) -> INT,
    >,
    pub OnLostDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont) -> HRESULT>,
    pub OnResetDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFont) -> HRESULT>,
}
pub type LPD3DXLINE = *mut ID3DXLine;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXLine {
    pub lpVtbl: *const ID3DXLineVtbl,
}
impl Default for ID3DXLine {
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
pub struct ID3DXLineVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXLine, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXLine, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub Begin: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> HRESULT>,
    pub Draw: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXLine,
            points: *const D3DXVECTOR2,
            count: DWORD,
            color: D3DCOLOR,
        ) -> HRESULT,
    >,
    pub DrawTransform: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXLine,
            points: *const D3DXVECTOR3,
            count: DWORD,
            transform: *const D3DXMATRIX,
            color: D3DCOLOR,
        ) -> HRESULT,
    >,
    pub SetPattern: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine, pattern: DWORD) -> HRESULT>,
    pub GetPattern: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> DWORD>,
    pub SetPatternScale:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine, scale: FLOAT) -> HRESULT>,
    pub GetPatternScale: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> FLOAT>,
    pub SetWidth: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine, width: FLOAT) -> HRESULT>,
    pub GetWidth: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> FLOAT>,
    pub SetAntialias:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine, antialias: BOOL) -> HRESULT>,
    pub GetAntialias: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> BOOL>,
    pub SetGLLines: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine, gl_lines: BOOL) -> HRESULT>,
    pub GetGLLines: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> BOOL>,
    pub End: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> HRESULT>,
    pub OnLostDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> HRESULT>,
    pub OnResetDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXLine) -> HRESULT>,
}
pub type LPD3DXRENDERTOSURFACE = *mut ID3DXRenderToSurface;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXRenderToSurface {
    pub lpVtbl: *const ID3DXRenderToSurfaceVtbl,
}
impl Default for ID3DXRenderToSurface {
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
pub struct ID3DXRenderToSurfaceVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXRenderToSurface,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXRenderToSurface) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXRenderToSurface) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXRenderToSurface, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXRenderToSurface, desc: *mut D3DXRTS_DESC) -> HRESULT,
    >,
    pub BeginScene: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXRenderToSurface,
            surface: *mut IDirect3DSurface9,
            viewport: *const D3DVIEWPORT9,
        ) -> HRESULT,
    >,
    pub EndScene: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXRenderToSurface, mip_filter: DWORD) -> HRESULT,
    >,
    pub OnLostDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXRenderToSurface) -> HRESULT>,
    pub OnResetDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXRenderToSurface) -> HRESULT>,
}
pub type LPD3DXRenderToEnvMap = *mut ID3DXRenderToEnvMap;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXRenderToEnvMap {
    pub lpVtbl: *const ID3DXRenderToEnvMapVtbl,
}
impl Default for ID3DXRenderToEnvMap {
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
pub struct ID3DXRenderToEnvMapVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXRenderToEnvMap,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXRenderToEnvMap) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXRenderToEnvMap) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXRenderToEnvMap, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXRenderToEnvMap, desc: *mut D3DXRTE_DESC) -> HRESULT,
    >,
    pub BeginCube: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXRenderToEnvMap, texture: *mut IDirect3DCubeTexture9) -> HRESULT,
    >,
    pub BeginSphere: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXRenderToEnvMap, texture: *mut IDirect3DTexture9) -> HRESULT,
    >,
    pub BeginHemisphere: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXRenderToEnvMap,
            positive_z: *mut IDirect3DTexture9,
            negative_z: *mut IDirect3DTexture9,
        ) -> HRESULT,
    >,
    pub BeginParabolic: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXRenderToEnvMap,
            positive_z: *mut IDirect3DTexture9,
            negative_z: *mut IDirect3DTexture9,
        ) -> HRESULT,
    >,
    pub Face: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXRenderToEnvMap, face: D3DCUBEMAP_FACES, mip_filter: DWORD) -> HRESULT,
    >,
    pub End:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXRenderToEnvMap, mip_filter: DWORD) -> HRESULT>,
    pub OnLostDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXRenderToEnvMap) -> HRESULT>,
    pub OnResetDevice: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXRenderToEnvMap) -> HRESULT>,
}
unsafe extern "system" {
    pub fn D3DXCheckVersion(d3d_sdk_version: UINT, d3dx_sdk_version: UINT) -> BOOL;
    pub fn D3DXDebugMute(mute: BOOL) -> BOOL;
    pub fn D3DXGetDriverLevel(device: *mut IDirect3DDevice9) -> UINT;
    pub fn D3DXCreateBuffer(size: DWORD, buffer: *mut *mut ID3DXBuffer) -> HRESULT;
    pub fn D3DXCreateSprite(device: *mut IDirect3DDevice9, sprite: *mut *mut ID3DXSprite) -> HRESULT;
    pub fn D3DXCreateLine(device: *mut IDirect3DDevice9, line: *mut *mut ID3DXLine) -> HRESULT;
    pub fn D3DXCreateFontA(
        device: *mut IDirect3DDevice9,
        height: INT,
        width: UINT,
        weight: UINT,
        mip_levels: UINT,
        italic: BOOL,
        charset: DWORD,
        precision: DWORD,
        quality: DWORD,
        pitch_and_family: DWORD,
        face_name: *const ::core::ffi::c_char,
        font: *mut *mut ID3DXFont,
    ) -> HRESULT;
    pub fn D3DXCreateFontW(
        device: *mut IDirect3DDevice9,
        height: INT,
        width: UINT,
        weight: UINT,
        mip_levels: UINT,
        italic: BOOL,
        charset: DWORD,
        precision: DWORD,
        quality: DWORD,
        pitch_and_family: DWORD,
        face_name: *const WCHAR,
        font: *mut *mut ID3DXFont,
    ) -> HRESULT;
    pub fn D3DXCreateFontIndirectA(
        device: *mut IDirect3DDevice9,
        desc: *const D3DXFONT_DESCA,
        font: *mut *mut ID3DXFont,
    ) -> HRESULT;
    pub fn D3DXCreateFontIndirectW(
        device: *mut IDirect3DDevice9,
        desc: *const D3DXFONT_DESCW,
        font: *mut *mut ID3DXFont,
    ) -> HRESULT;
    pub fn D3DXCreateRenderToSurface(
        device: *mut IDirect3DDevice9,
        width: UINT,
        height: UINT,
        format: D3DFORMAT,
        depth_stencil: BOOL,
        depth_stencil_format: D3DFORMAT,
        render_to_surface: *mut *mut ID3DXRenderToSurface,
    ) -> HRESULT;
    pub fn D3DXCreateRenderToEnvMap(
        device: *mut IDirect3DDevice9,
        size: UINT,
        mip_levels: UINT,
        format: D3DFORMAT,
        depth_stencil: BOOL,
        depth_stencil_format: D3DFORMAT,
        render_to_env_map: *mut *mut ID3DXRenderToEnvMap,
    ) -> HRESULT;
}
