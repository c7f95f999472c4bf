// @generated from include/d3d9.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use core::ffi::*;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use crate::owned::{Com, Inherits, Interface, check, slot};

unsafe impl Interface for IDirect3D9 {
    type Vtable = IDirect3D9Vtbl;
    const IID: GUID = guid(0x81bdcbca_64d4_426d_ae8d_ad0147f4275c);
    const NAME: &'static str = "IDirect3D9";
}

unsafe impl Inherits for IDirect3D9 {
    type Base = IUnknown;
}

impl Com<IDirect3D9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RegisterSoftwareDevice(&self, initialize: *mut c_void) -> Result {
        check("RegisterSoftwareDevice", unsafe { slot((*self.vtable()).RegisterSoftwareDevice)(self.as_raw(), initialize) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAdapterCount(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetAdapterCount)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAdapterIdentifier(&self, adapter: UINT, flags: DWORD, identifier: *mut D3DADAPTER_IDENTIFIER9) -> Result {
        check("GetAdapterIdentifier", unsafe { slot((*self.vtable()).GetAdapterIdentifier)(self.as_raw(), adapter, flags, identifier) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAdapterModeCount(&self, adapter: UINT, format: D3DFORMAT) -> UINT {
        unsafe { slot((*self.vtable()).GetAdapterModeCount)(self.as_raw(), adapter, format) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn EnumAdapterModes(&self, adapter: UINT, format: D3DFORMAT, index: UINT, mode: *mut D3DDISPLAYMODE) -> Result {
        check("EnumAdapterModes", unsafe { slot((*self.vtable()).EnumAdapterModes)(self.as_raw(), adapter, format, index, mode) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAdapterDisplayMode(&self, adapter: UINT, mode: *mut D3DDISPLAYMODE) -> Result {
        check("GetAdapterDisplayMode", unsafe { slot((*self.vtable()).GetAdapterDisplayMode)(self.as_raw(), adapter, mode) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CheckDeviceType(&self, adapter: UINT, type_: D3DDEVTYPE, display: D3DFORMAT, back_buffer: D3DFORMAT, windowed: BOOL) -> Result {
        check("CheckDeviceType", unsafe { slot((*self.vtable()).CheckDeviceType)(self.as_raw(), adapter, type_, display, back_buffer, windowed) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CheckDeviceFormat(&self, adapter: UINT, type_: D3DDEVTYPE, display: D3DFORMAT, usage: DWORD, resource: D3DRESOURCETYPE, format: D3DFORMAT) -> Result<HRESULT> {
        check("CheckDeviceFormat", unsafe { slot((*self.vtable()).CheckDeviceFormat)(self.as_raw(), adapter, type_, display, usage, resource, format) })
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CheckDeviceMultiSampleType(&self, adapter: UINT, type_: D3DDEVTYPE, format: D3DFORMAT, windowed: BOOL, samples: D3DMULTISAMPLE_TYPE, qualities: *mut DWORD) -> Result {
        check("CheckDeviceMultiSampleType", unsafe { slot((*self.vtable()).CheckDeviceMultiSampleType)(self.as_raw(), adapter, type_, format, windowed, samples, qualities) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CheckDepthStencilMatch(&self, adapter: UINT, type_: D3DDEVTYPE, display: D3DFORMAT, target: D3DFORMAT, depth: D3DFORMAT) -> Result {
        check("CheckDepthStencilMatch", unsafe { slot((*self.vtable()).CheckDepthStencilMatch)(self.as_raw(), adapter, type_, display, target, depth) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CheckDeviceFormatConversion(&self, adapter: UINT, type_: D3DDEVTYPE, source: D3DFORMAT, target: D3DFORMAT) -> Result {
        check("CheckDeviceFormatConversion", unsafe { slot((*self.vtable()).CheckDeviceFormatConversion)(self.as_raw(), adapter, type_, source, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDeviceCaps(&self, adapter: UINT, type_: D3DDEVTYPE, caps: *mut D3DCAPS9) -> Result {
        check("GetDeviceCaps", unsafe { slot((*self.vtable()).GetDeviceCaps)(self.as_raw(), adapter, type_, caps) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAdapterMonitor(&self, adapter: UINT) -> HMONITOR {
        unsafe { slot((*self.vtable()).GetAdapterMonitor)(self.as_raw(), adapter) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateDevice(&self, adapter: UINT, type_: D3DDEVTYPE, focus: HWND, behavior: DWORD, parameters: *mut D3DPRESENT_PARAMETERS, device: *mut *mut IDirect3DDevice9) -> Result {
        check("CreateDevice", unsafe { slot((*self.vtable()).CreateDevice)(self.as_raw(), adapter, type_, focus, behavior, parameters, device) }).map(drop)
    }
}

unsafe impl Interface for IDirect3D9Ex {
    type Vtable = IDirect3D9ExVtbl;
    const IID: GUID = guid(0x02177241_69fc_400c_8ff1_93a44df6861d);
    const NAME: &'static str = "IDirect3D9Ex";
}

unsafe impl Inherits for IDirect3D9Ex {
    type Base = IDirect3D9;
}

impl Com<IDirect3D9Ex> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAdapterModeCountEx(&self, adapter: UINT, filter: *const D3DDISPLAYMODEFILTER) -> UINT {
        unsafe { slot((*self.vtable()).GetAdapterModeCountEx)(self.as_raw(), adapter, filter) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn EnumAdapterModesEx(&self, adapter: UINT, filter: *const D3DDISPLAYMODEFILTER, index: UINT, mode: *mut D3DDISPLAYMODEEX) -> Result {
        check("EnumAdapterModesEx", unsafe { slot((*self.vtable()).EnumAdapterModesEx)(self.as_raw(), adapter, filter, index, mode) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAdapterDisplayModeEx(&self, adapter: UINT, mode: *mut D3DDISPLAYMODEEX, rotation: *mut D3DDISPLAYROTATION) -> Result {
        check("GetAdapterDisplayModeEx", unsafe { slot((*self.vtable()).GetAdapterDisplayModeEx)(self.as_raw(), adapter, mode, rotation) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateDeviceEx(&self, adapter: UINT, type_: D3DDEVTYPE, focus: HWND, behavior: DWORD, parameters: *mut D3DPRESENT_PARAMETERS, mode: *mut D3DDISPLAYMODEEX, device: *mut *mut IDirect3DDevice9Ex) -> Result {
        check("CreateDeviceEx", unsafe { slot((*self.vtable()).CreateDeviceEx)(self.as_raw(), adapter, type_, focus, behavior, parameters, mode, device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAdapterLUID(&self, adapter: UINT, luid: *mut LUID) -> Result {
        check("GetAdapterLUID", unsafe { slot((*self.vtable()).GetAdapterLUID)(self.as_raw(), adapter, luid) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DDevice9 {
    type Vtable = IDirect3DDevice9Vtbl;
    const IID: GUID = guid(0xd0223b96_bf7a_43fd_92bd_a43b0d82b9eb);
    const NAME: &'static str = "IDirect3DDevice9";
}

unsafe impl Inherits for IDirect3DDevice9 {
    type Base = IUnknown;
}

impl Com<IDirect3DDevice9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn TestCooperativeLevel(&self) -> Result {
        check("TestCooperativeLevel", unsafe { slot((*self.vtable()).TestCooperativeLevel)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAvailableTextureMem(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetAvailableTextureMem)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn EvictManagedResources(&self) -> Result {
        check("EvictManagedResources", unsafe { slot((*self.vtable()).EvictManagedResources)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDirect3D(&self, direct3d: *mut *mut IDirect3D9) -> Result {
        check("GetDirect3D", unsafe { slot((*self.vtable()).GetDirect3D)(self.as_raw(), direct3d) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDeviceCaps(&self, caps: *mut D3DCAPS9) -> Result {
        check("GetDeviceCaps", unsafe { slot((*self.vtable()).GetDeviceCaps)(self.as_raw(), caps) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDisplayMode(&self, chain: UINT, mode: *mut D3DDISPLAYMODE) -> Result {
        check("GetDisplayMode", unsafe { slot((*self.vtable()).GetDisplayMode)(self.as_raw(), chain, mode) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCreationParameters(&self, parameters: *mut D3DDEVICE_CREATION_PARAMETERS) -> Result {
        check("GetCreationParameters", unsafe { slot((*self.vtable()).GetCreationParameters)(self.as_raw(), parameters) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetCursorProperties(&self, hot_x: UINT, hot_y: UINT, image: *mut IDirect3DSurface9) -> Result {
        check("SetCursorProperties", unsafe { slot((*self.vtable()).SetCursorProperties)(self.as_raw(), hot_x, hot_y, image) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetCursorPosition(&self, x: c_int, y: c_int, flags: DWORD) {
        unsafe { slot((*self.vtable()).SetCursorPosition)(self.as_raw(), x, y, flags) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ShowCursor(&self, show: BOOL) -> BOOL {
        unsafe { slot((*self.vtable()).ShowCursor)(self.as_raw(), show) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateAdditionalSwapChain(&self, parameters: *mut D3DPRESENT_PARAMETERS, chain: *mut *mut IDirect3DSwapChain9) -> Result {
        check("CreateAdditionalSwapChain", unsafe { slot((*self.vtable()).CreateAdditionalSwapChain)(self.as_raw(), parameters, chain) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetSwapChain(&self, index: UINT, chain: *mut *mut IDirect3DSwapChain9) -> Result {
        check("GetSwapChain", unsafe { slot((*self.vtable()).GetSwapChain)(self.as_raw(), index, chain) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumberOfSwapChains(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumberOfSwapChains)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Reset(&self, parameters: *mut D3DPRESENT_PARAMETERS) -> Result {
        check("Reset", unsafe { slot((*self.vtable()).Reset)(self.as_raw(), parameters) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Present(&self, source: *const RECT, target: *const RECT, window: HWND, dirty: *const RGNDATA) -> Result<HRESULT> {
        check("Present", unsafe { slot((*self.vtable()).Present)(self.as_raw(), source, target, window, dirty) })
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBackBuffer(&self, chain: UINT, index: UINT, type_: D3DBACKBUFFER_TYPE, surface: *mut *mut IDirect3DSurface9) -> Result {
        check("GetBackBuffer", unsafe { slot((*self.vtable()).GetBackBuffer)(self.as_raw(), chain, index, type_, surface) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetRasterStatus(&self, chain: UINT, status: *mut D3DRASTER_STATUS) -> Result {
        check("GetRasterStatus", unsafe { slot((*self.vtable()).GetRasterStatus)(self.as_raw(), chain, status) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetDialogBoxMode(&self, enable: BOOL) -> Result {
        check("SetDialogBoxMode", unsafe { slot((*self.vtable()).SetDialogBoxMode)(self.as_raw(), enable) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetGammaRamp(&self, chain: UINT, flags: DWORD, ramp: *const D3DGAMMARAMP) {
        unsafe { slot((*self.vtable()).SetGammaRamp)(self.as_raw(), chain, flags, ramp) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetGammaRamp(&self, chain: UINT, ramp: *mut D3DGAMMARAMP) {
        unsafe { slot((*self.vtable()).GetGammaRamp)(self.as_raw(), chain, ramp) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateTexture(&self, width: UINT, height: UINT, levels: UINT, usage: DWORD, format: D3DFORMAT, pool: D3DPOOL, texture: *mut *mut IDirect3DTexture9, shared: *mut HANDLE) -> Result {
        check("CreateTexture", unsafe { slot((*self.vtable()).CreateTexture)(self.as_raw(), width, height, levels, usage, format, pool, texture, shared) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateVolumeTexture(&self, width: UINT, height: UINT, depth: UINT, levels: UINT, usage: DWORD, format: D3DFORMAT, pool: D3DPOOL, texture: *mut *mut IDirect3DVolumeTexture9, shared: *mut HANDLE) -> Result {
        check("CreateVolumeTexture", unsafe { slot((*self.vtable()).CreateVolumeTexture)(self.as_raw(), width, height, depth, levels, usage, format, pool, texture, shared) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateCubeTexture(&self, edge: UINT, levels: UINT, usage: DWORD, format: D3DFORMAT, pool: D3DPOOL, texture: *mut *mut IDirect3DCubeTexture9, shared: *mut HANDLE) -> Result {
        check("CreateCubeTexture", unsafe { slot((*self.vtable()).CreateCubeTexture)(self.as_raw(), edge, levels, usage, format, pool, texture, shared) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateVertexBuffer(&self, length: UINT, usage: DWORD, fvf: DWORD, pool: D3DPOOL, buffer: *mut *mut IDirect3DVertexBuffer9, shared: *mut HANDLE) -> Result {
        check("CreateVertexBuffer", unsafe { slot((*self.vtable()).CreateVertexBuffer)(self.as_raw(), length, usage, fvf, pool, buffer, shared) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateIndexBuffer(&self, length: UINT, usage: DWORD, format: D3DFORMAT, pool: D3DPOOL, buffer: *mut *mut IDirect3DIndexBuffer9, shared: *mut HANDLE) -> Result {
        check("CreateIndexBuffer", unsafe { slot((*self.vtable()).CreateIndexBuffer)(self.as_raw(), length, usage, format, pool, buffer, shared) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateRenderTarget(&self, width: UINT, height: UINT, format: D3DFORMAT, samples: D3DMULTISAMPLE_TYPE, quality: DWORD, lockable: BOOL, surface: *mut *mut IDirect3DSurface9, shared: *mut HANDLE) -> Result {
        check("CreateRenderTarget", unsafe { slot((*self.vtable()).CreateRenderTarget)(self.as_raw(), width, height, format, samples, quality, lockable, surface, shared) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateDepthStencilSurface(&self, width: UINT, height: UINT, format: D3DFORMAT, samples: D3DMULTISAMPLE_TYPE, quality: DWORD, discard: BOOL, surface: *mut *mut IDirect3DSurface9, shared: *mut HANDLE) -> Result {
        check("CreateDepthStencilSurface", unsafe { slot((*self.vtable()).CreateDepthStencilSurface)(self.as_raw(), width, height, format, samples, quality, discard, surface, shared) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UpdateSurface(&self, source: *mut IDirect3DSurface9, rect: *const RECT, target: *mut IDirect3DSurface9, point: *const POINT) -> Result {
        check("UpdateSurface", unsafe { slot((*self.vtable()).UpdateSurface)(self.as_raw(), source, rect, target, point) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UpdateTexture(&self, source: *mut IDirect3DBaseTexture9, target: *mut IDirect3DBaseTexture9) -> Result {
        check("UpdateTexture", unsafe { slot((*self.vtable()).UpdateTexture)(self.as_raw(), source, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetRenderTargetData(&self, source: *mut IDirect3DSurface9, target: *mut IDirect3DSurface9) -> Result {
        check("GetRenderTargetData", unsafe { slot((*self.vtable()).GetRenderTargetData)(self.as_raw(), source, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFrontBufferData(&self, chain: UINT, target: *mut IDirect3DSurface9) -> Result {
        check("GetFrontBufferData", unsafe { slot((*self.vtable()).GetFrontBufferData)(self.as_raw(), chain, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn StretchRect(&self, source: *mut IDirect3DSurface9, source_rect: *const RECT, target: *mut IDirect3DSurface9, target_rect: *const RECT, filter: D3DTEXTUREFILTERTYPE) -> Result {
        check("StretchRect", unsafe { slot((*self.vtable()).StretchRect)(self.as_raw(), source, source_rect, target, target_rect, filter) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ColorFill(&self, surface: *mut IDirect3DSurface9, rect: *const RECT, color: D3DCOLOR) -> Result {
        check("ColorFill", unsafe { slot((*self.vtable()).ColorFill)(self.as_raw(), surface, rect, color) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateOffscreenPlainSurface(&self, width: UINT, height: UINT, format: D3DFORMAT, pool: D3DPOOL, surface: *mut *mut IDirect3DSurface9, shared: *mut HANDLE) -> Result {
        check("CreateOffscreenPlainSurface", unsafe { slot((*self.vtable()).CreateOffscreenPlainSurface)(self.as_raw(), width, height, format, pool, surface, shared) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetRenderTarget(&self, index: DWORD, surface: *mut IDirect3DSurface9) -> Result {
        check("SetRenderTarget", unsafe { slot((*self.vtable()).SetRenderTarget)(self.as_raw(), index, surface) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetRenderTarget(&self, index: DWORD, surface: *mut *mut IDirect3DSurface9) -> Result {
        check("GetRenderTarget", unsafe { slot((*self.vtable()).GetRenderTarget)(self.as_raw(), index, surface) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetDepthStencilSurface(&self, surface: *mut IDirect3DSurface9) -> Result {
        check("SetDepthStencilSurface", unsafe { slot((*self.vtable()).SetDepthStencilSurface)(self.as_raw(), surface) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDepthStencilSurface(&self, surface: *mut *mut IDirect3DSurface9) -> Result {
        check("GetDepthStencilSurface", unsafe { slot((*self.vtable()).GetDepthStencilSurface)(self.as_raw(), surface) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn BeginScene(&self) -> Result {
        check("BeginScene", unsafe { slot((*self.vtable()).BeginScene)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn EndScene(&self) -> Result {
        check("EndScene", unsafe { slot((*self.vtable()).EndScene)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Clear(&self, count: DWORD, rects: *const D3DRECT, flags: DWORD, color: D3DCOLOR, z: f32, stencil: DWORD) -> Result {
        check("Clear", unsafe { slot((*self.vtable()).Clear)(self.as_raw(), count, rects, flags, color, z, stencil) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTransform(&self, state: D3DTRANSFORMSTATETYPE, matrix: *const D3DMATRIX) -> Result {
        check("SetTransform", unsafe { slot((*self.vtable()).SetTransform)(self.as_raw(), state, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTransform(&self, state: D3DTRANSFORMSTATETYPE, matrix: *mut D3DMATRIX) -> Result {
        check("GetTransform", unsafe { slot((*self.vtable()).GetTransform)(self.as_raw(), state, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn MultiplyTransform(&self, state: D3DTRANSFORMSTATETYPE, matrix: *const D3DMATRIX) -> Result {
        check("MultiplyTransform", unsafe { slot((*self.vtable()).MultiplyTransform)(self.as_raw(), state, matrix) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetViewport(&self, viewport: *const D3DVIEWPORT9) -> Result {
        check("SetViewport", unsafe { slot((*self.vtable()).SetViewport)(self.as_raw(), viewport) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetViewport(&self, viewport: *mut D3DVIEWPORT9) -> Result {
        check("GetViewport", unsafe { slot((*self.vtable()).GetViewport)(self.as_raw(), viewport) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMaterial(&self, material: *const D3DMATERIAL9) -> Result {
        check("SetMaterial", unsafe { slot((*self.vtable()).SetMaterial)(self.as_raw(), material) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaterial(&self, material: *mut D3DMATERIAL9) -> Result {
        check("GetMaterial", unsafe { slot((*self.vtable()).GetMaterial)(self.as_raw(), material) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetLight(&self, index: DWORD, light: *const D3DLIGHT9) -> Result {
        check("SetLight", unsafe { slot((*self.vtable()).SetLight)(self.as_raw(), index, light) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetLight(&self, index: DWORD, light: *mut D3DLIGHT9) -> Result {
        check("GetLight", unsafe { slot((*self.vtable()).GetLight)(self.as_raw(), index, light) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LightEnable(&self, index: DWORD, enable: BOOL) -> Result {
        check("LightEnable", unsafe { slot((*self.vtable()).LightEnable)(self.as_raw(), index, enable) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetLightEnable(&self, index: DWORD, enabled: *mut BOOL) -> Result {
        check("GetLightEnable", unsafe { slot((*self.vtable()).GetLightEnable)(self.as_raw(), index, enabled) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetClipPlane(&self, index: DWORD, plane: *const f32) -> Result {
        check("SetClipPlane", unsafe { slot((*self.vtable()).SetClipPlane)(self.as_raw(), index, plane) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetClipPlane(&self, index: DWORD, plane: *mut f32) -> Result {
        check("GetClipPlane", unsafe { slot((*self.vtable()).GetClipPlane)(self.as_raw(), index, plane) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetRenderState(&self, state: D3DRENDERSTATETYPE, value: DWORD) -> Result {
        check("SetRenderState", unsafe { slot((*self.vtable()).SetRenderState)(self.as_raw(), state, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetRenderState(&self, state: D3DRENDERSTATETYPE, value: *mut DWORD) -> Result {
        check("GetRenderState", unsafe { slot((*self.vtable()).GetRenderState)(self.as_raw(), state, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateStateBlock(&self, type_: D3DSTATEBLOCKTYPE, block: *mut *mut IDirect3DStateBlock9) -> Result {
        check("CreateStateBlock", unsafe { slot((*self.vtable()).CreateStateBlock)(self.as_raw(), type_, block) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn BeginStateBlock(&self) -> Result {
        check("BeginStateBlock", unsafe { slot((*self.vtable()).BeginStateBlock)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn EndStateBlock(&self, block: *mut *mut IDirect3DStateBlock9) -> Result {
        check("EndStateBlock", unsafe { slot((*self.vtable()).EndStateBlock)(self.as_raw(), block) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetClipStatus(&self, status: *const D3DCLIPSTATUS9) -> Result {
        check("SetClipStatus", unsafe { slot((*self.vtable()).SetClipStatus)(self.as_raw(), status) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetClipStatus(&self, status: *mut D3DCLIPSTATUS9) -> Result {
        check("GetClipStatus", unsafe { slot((*self.vtable()).GetClipStatus)(self.as_raw(), status) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTexture(&self, sampler: DWORD, texture: *mut *mut IDirect3DBaseTexture9) -> Result {
        check("GetTexture", unsafe { slot((*self.vtable()).GetTexture)(self.as_raw(), sampler, texture) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTexture(&self, sampler: DWORD, texture: *mut IDirect3DBaseTexture9) -> Result {
        check("SetTexture", unsafe { slot((*self.vtable()).SetTexture)(self.as_raw(), sampler, texture) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTextureStageState(&self, stage: DWORD, state: D3DTEXTURESTAGESTATETYPE, value: *mut DWORD) -> Result {
        check("GetTextureStageState", unsafe { slot((*self.vtable()).GetTextureStageState)(self.as_raw(), stage, state, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTextureStageState(&self, stage: DWORD, state: D3DTEXTURESTAGESTATETYPE, value: DWORD) -> Result {
        check("SetTextureStageState", unsafe { slot((*self.vtable()).SetTextureStageState)(self.as_raw(), stage, state, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetSamplerState(&self, sampler: DWORD, state: D3DSAMPLERSTATETYPE, value: *mut DWORD) -> Result {
        check("GetSamplerState", unsafe { slot((*self.vtable()).GetSamplerState)(self.as_raw(), sampler, state, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetSamplerState(&self, sampler: DWORD, state: D3DSAMPLERSTATETYPE, value: DWORD) -> Result {
        check("SetSamplerState", unsafe { slot((*self.vtable()).SetSamplerState)(self.as_raw(), sampler, state, value) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ValidateDevice(&self, passes: *mut DWORD) -> Result {
        check("ValidateDevice", unsafe { slot((*self.vtable()).ValidateDevice)(self.as_raw(), passes) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPaletteEntries(&self, palette: UINT, entries: *const PALETTEENTRY) -> Result {
        check("SetPaletteEntries", unsafe { slot((*self.vtable()).SetPaletteEntries)(self.as_raw(), palette, entries) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPaletteEntries(&self, palette: UINT, entries: *mut PALETTEENTRY) -> Result {
        check("GetPaletteEntries", unsafe { slot((*self.vtable()).GetPaletteEntries)(self.as_raw(), palette, entries) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetCurrentTexturePalette(&self, palette: UINT) -> Result {
        check("SetCurrentTexturePalette", unsafe { slot((*self.vtable()).SetCurrentTexturePalette)(self.as_raw(), palette) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCurrentTexturePalette(&self, palette: *mut UINT) -> Result {
        check("GetCurrentTexturePalette", unsafe { slot((*self.vtable()).GetCurrentTexturePalette)(self.as_raw(), palette) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetScissorRect(&self, rect: *const RECT) -> Result {
        check("SetScissorRect", unsafe { slot((*self.vtable()).SetScissorRect)(self.as_raw(), rect) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetScissorRect(&self, rect: *mut RECT) -> Result {
        check("GetScissorRect", unsafe { slot((*self.vtable()).GetScissorRect)(self.as_raw(), rect) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetSoftwareVertexProcessing(&self, software: BOOL) -> Result {
        check("SetSoftwareVertexProcessing", unsafe { slot((*self.vtable()).SetSoftwareVertexProcessing)(self.as_raw(), software) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetSoftwareVertexProcessing(&self) -> BOOL {
        unsafe { slot((*self.vtable()).GetSoftwareVertexProcessing)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetNPatchMode(&self, segments: f32) -> Result {
        check("SetNPatchMode", unsafe { slot((*self.vtable()).SetNPatchMode)(self.as_raw(), segments) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNPatchMode(&self) -> f32 {
        unsafe { slot((*self.vtable()).GetNPatchMode)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DrawPrimitive(&self, type_: D3DPRIMITIVETYPE, first_vertex: UINT, primitives: UINT) -> Result {
        check("DrawPrimitive", unsafe { slot((*self.vtable()).DrawPrimitive)(self.as_raw(), type_, first_vertex, primitives) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DrawIndexedPrimitive(&self, type_: D3DPRIMITIVETYPE, base_vertex: INT, min_index: UINT, vertices: UINT, first_index: UINT, primitives: UINT) -> Result {
        check("DrawIndexedPrimitive", unsafe { slot((*self.vtable()).DrawIndexedPrimitive)(self.as_raw(), type_, base_vertex, min_index, vertices, first_index, primitives) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DrawPrimitiveUP(&self, type_: D3DPRIMITIVETYPE, primitives: UINT, data: *const c_void, stride: UINT) -> Result {
        check("DrawPrimitiveUP", unsafe { slot((*self.vtable()).DrawPrimitiveUP)(self.as_raw(), type_, primitives, data, stride) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DrawIndexedPrimitiveUP(&self, type_: D3DPRIMITIVETYPE, min_index: UINT, vertices: UINT, primitives: UINT, indices: *const c_void, index_format: D3DFORMAT, data: *const c_void, stride: UINT) -> Result {
        check("DrawIndexedPrimitiveUP", unsafe { slot((*self.vtable()).DrawIndexedPrimitiveUP)(self.as_raw(), type_, min_index, vertices, primitives, indices, index_format, data, stride) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ProcessVertices(&self, source_index: UINT, target_index: UINT, count: UINT, target: *mut IDirect3DVertexBuffer9, declaration: *mut IDirect3DVertexDeclaration9, flags: DWORD) -> Result {
        check("ProcessVertices", unsafe { slot((*self.vtable()).ProcessVertices)(self.as_raw(), source_index, target_index, count, target, declaration, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateVertexDeclaration(&self, elements: *const D3DVERTEXELEMENT9, declaration: *mut *mut IDirect3DVertexDeclaration9) -> Result {
        check("CreateVertexDeclaration", unsafe { slot((*self.vtable()).CreateVertexDeclaration)(self.as_raw(), elements, declaration) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVertexDeclaration(&self, declaration: *mut IDirect3DVertexDeclaration9) -> Result {
        check("SetVertexDeclaration", unsafe { slot((*self.vtable()).SetVertexDeclaration)(self.as_raw(), declaration) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexDeclaration(&self, declaration: *mut *mut IDirect3DVertexDeclaration9) -> Result {
        check("GetVertexDeclaration", unsafe { slot((*self.vtable()).GetVertexDeclaration)(self.as_raw(), declaration) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetFVF(&self, fvf: DWORD) -> Result {
        check("SetFVF", unsafe { slot((*self.vtable()).SetFVF)(self.as_raw(), fvf) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFVF(&self, fvf: *mut DWORD) -> Result {
        check("GetFVF", unsafe { slot((*self.vtable()).GetFVF)(self.as_raw(), fvf) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateVertexShader(&self, code: *const DWORD, shader: *mut *mut IDirect3DVertexShader9) -> Result {
        check("CreateVertexShader", unsafe { slot((*self.vtable()).CreateVertexShader)(self.as_raw(), code, shader) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVertexShader(&self, shader: *mut IDirect3DVertexShader9) -> Result {
        check("SetVertexShader", unsafe { slot((*self.vtable()).SetVertexShader)(self.as_raw(), shader) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexShader(&self, shader: *mut *mut IDirect3DVertexShader9) -> Result {
        check("GetVertexShader", unsafe { slot((*self.vtable()).GetVertexShader)(self.as_raw(), shader) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVertexShaderConstantF(&self, first: UINT, values: *const f32, count: UINT) -> Result {
        check("SetVertexShaderConstantF", unsafe { slot((*self.vtable()).SetVertexShaderConstantF)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexShaderConstantF(&self, first: UINT, values: *mut f32, count: UINT) -> Result {
        check("GetVertexShaderConstantF", unsafe { slot((*self.vtable()).GetVertexShaderConstantF)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVertexShaderConstantI(&self, first: UINT, values: *const c_int, count: UINT) -> Result {
        check("SetVertexShaderConstantI", unsafe { slot((*self.vtable()).SetVertexShaderConstantI)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexShaderConstantI(&self, first: UINT, values: *mut c_int, count: UINT) -> Result {
        check("GetVertexShaderConstantI", unsafe { slot((*self.vtable()).GetVertexShaderConstantI)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetVertexShaderConstantB(&self, first: UINT, values: *const BOOL, count: UINT) -> Result {
        check("SetVertexShaderConstantB", unsafe { slot((*self.vtable()).SetVertexShaderConstantB)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexShaderConstantB(&self, first: UINT, values: *mut BOOL, count: UINT) -> Result {
        check("GetVertexShaderConstantB", unsafe { slot((*self.vtable()).GetVertexShaderConstantB)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetStreamSource(&self, stream: UINT, buffer: *mut IDirect3DVertexBuffer9, offset: UINT, stride: UINT) -> Result {
        check("SetStreamSource", unsafe { slot((*self.vtable()).SetStreamSource)(self.as_raw(), stream, buffer, offset, stride) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetStreamSource(&self, stream: UINT, buffer: *mut *mut IDirect3DVertexBuffer9, offset: *mut UINT, stride: *mut UINT) -> Result {
        check("GetStreamSource", unsafe { slot((*self.vtable()).GetStreamSource)(self.as_raw(), stream, buffer, offset, stride) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetStreamSourceFreq(&self, stream: UINT, frequency: UINT) -> Result {
        check("SetStreamSourceFreq", unsafe { slot((*self.vtable()).SetStreamSourceFreq)(self.as_raw(), stream, frequency) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetStreamSourceFreq(&self, stream: UINT, frequency: *mut UINT) -> Result {
        check("GetStreamSourceFreq", unsafe { slot((*self.vtable()).GetStreamSourceFreq)(self.as_raw(), stream, frequency) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetIndices(&self, buffer: *mut IDirect3DIndexBuffer9) -> Result {
        check("SetIndices", unsafe { slot((*self.vtable()).SetIndices)(self.as_raw(), buffer) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetIndices(&self, buffer: *mut *mut IDirect3DIndexBuffer9) -> Result {
        check("GetIndices", unsafe { slot((*self.vtable()).GetIndices)(self.as_raw(), buffer) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreatePixelShader(&self, code: *const DWORD, shader: *mut *mut IDirect3DPixelShader9) -> Result {
        check("CreatePixelShader", unsafe { slot((*self.vtable()).CreatePixelShader)(self.as_raw(), code, shader) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPixelShader(&self, shader: *mut IDirect3DPixelShader9) -> Result {
        check("SetPixelShader", unsafe { slot((*self.vtable()).SetPixelShader)(self.as_raw(), shader) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPixelShader(&self, shader: *mut *mut IDirect3DPixelShader9) -> Result {
        check("GetPixelShader", unsafe { slot((*self.vtable()).GetPixelShader)(self.as_raw(), shader) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPixelShaderConstantF(&self, first: UINT, values: *const f32, count: UINT) -> Result {
        check("SetPixelShaderConstantF", unsafe { slot((*self.vtable()).SetPixelShaderConstantF)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPixelShaderConstantF(&self, first: UINT, values: *mut f32, count: UINT) -> Result {
        check("GetPixelShaderConstantF", unsafe { slot((*self.vtable()).GetPixelShaderConstantF)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPixelShaderConstantI(&self, first: UINT, values: *const c_int, count: UINT) -> Result {
        check("SetPixelShaderConstantI", unsafe { slot((*self.vtable()).SetPixelShaderConstantI)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPixelShaderConstantI(&self, first: UINT, values: *mut c_int, count: UINT) -> Result {
        check("GetPixelShaderConstantI", unsafe { slot((*self.vtable()).GetPixelShaderConstantI)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPixelShaderConstantB(&self, first: UINT, values: *const BOOL, count: UINT) -> Result {
        check("SetPixelShaderConstantB", unsafe { slot((*self.vtable()).SetPixelShaderConstantB)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPixelShaderConstantB(&self, first: UINT, values: *mut BOOL, count: UINT) -> Result {
        check("GetPixelShaderConstantB", unsafe { slot((*self.vtable()).GetPixelShaderConstantB)(self.as_raw(), first, values, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DrawRectPatch(&self, handle: UINT, segments: *const f32, info: *const D3DRECTPATCH_INFO) -> Result {
        check("DrawRectPatch", unsafe { slot((*self.vtable()).DrawRectPatch)(self.as_raw(), handle, segments, info) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DrawTriPatch(&self, handle: UINT, segments: *const f32, info: *const D3DTRIPATCH_INFO) -> Result {
        check("DrawTriPatch", unsafe { slot((*self.vtable()).DrawTriPatch)(self.as_raw(), handle, segments, info) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DeletePatch(&self, handle: UINT) -> Result {
        check("DeletePatch", unsafe { slot((*self.vtable()).DeletePatch)(self.as_raw(), handle) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateQuery(&self, type_: D3DQUERYTYPE, query: *mut *mut IDirect3DQuery9) -> Result {
        check("CreateQuery", unsafe { slot((*self.vtable()).CreateQuery)(self.as_raw(), type_, query) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DDevice9Ex {
    type Vtable = IDirect3DDevice9ExVtbl;
    const IID: GUID = guid(0xb18b10ce_2649_405a_870f_95f777d4313a);
    const NAME: &'static str = "IDirect3DDevice9Ex";
}

unsafe impl Inherits for IDirect3DDevice9Ex {
    type Base = IDirect3DDevice9;
}

impl Com<IDirect3DDevice9Ex> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetConvolutionMonoKernel(&self, width: UINT, height: UINT, rows: *mut f32, columns: *mut f32) -> Result {
        check("SetConvolutionMonoKernel", unsafe { slot((*self.vtable()).SetConvolutionMonoKernel)(self.as_raw(), width, height, rows, columns) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComposeRects(&self, source: *mut IDirect3DSurface9, target: *mut IDirect3DSurface9, source_rects: *mut IDirect3DVertexBuffer9, count: UINT, target_rects: *mut IDirect3DVertexBuffer9, operation: D3DCOMPOSERECTSOP, x: c_int, y: c_int) -> Result {
        check("ComposeRects", unsafe { slot((*self.vtable()).ComposeRects)(self.as_raw(), source, target, source_rects, count, target_rects, operation, x, y) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn PresentEx(&self, source: *const RECT, target: *const RECT, window: HWND, dirty: *const RGNDATA, flags: DWORD) -> Result<HRESULT> {
        check("PresentEx", unsafe { slot((*self.vtable()).PresentEx)(self.as_raw(), source, target, window, dirty, flags) })
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetGPUThreadPriority(&self, priority: *mut INT) -> Result {
        check("GetGPUThreadPriority", unsafe { slot((*self.vtable()).GetGPUThreadPriority)(self.as_raw(), priority) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetGPUThreadPriority(&self, priority: INT) -> Result {
        check("SetGPUThreadPriority", unsafe { slot((*self.vtable()).SetGPUThreadPriority)(self.as_raw(), priority) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn WaitForVBlank(&self, chain: UINT) -> Result {
        check("WaitForVBlank", unsafe { slot((*self.vtable()).WaitForVBlank)(self.as_raw(), chain) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CheckResourceResidency(&self, resources: *mut *mut IDirect3DResource9, count: UINT32) -> Result<HRESULT> {
        check("CheckResourceResidency", unsafe { slot((*self.vtable()).CheckResourceResidency)(self.as_raw(), resources, count) })
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMaximumFrameLatency(&self, frames: UINT) -> Result {
        check("SetMaximumFrameLatency", unsafe { slot((*self.vtable()).SetMaximumFrameLatency)(self.as_raw(), frames) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaximumFrameLatency(&self, frames: *mut UINT) -> Result {
        check("GetMaximumFrameLatency", unsafe { slot((*self.vtable()).GetMaximumFrameLatency)(self.as_raw(), frames) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CheckDeviceState(&self, window: HWND) -> Result<HRESULT> {
        check("CheckDeviceState", unsafe { slot((*self.vtable()).CheckDeviceState)(self.as_raw(), window) })
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateRenderTargetEx(&self, width: UINT, height: UINT, format: D3DFORMAT, samples: D3DMULTISAMPLE_TYPE, quality: DWORD, lockable: BOOL, surface: *mut *mut IDirect3DSurface9, shared: *mut HANDLE, usage: DWORD) -> Result {
        check("CreateRenderTargetEx", unsafe { slot((*self.vtable()).CreateRenderTargetEx)(self.as_raw(), width, height, format, samples, quality, lockable, surface, shared, usage) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateOffscreenPlainSurfaceEx(&self, width: UINT, height: UINT, format: D3DFORMAT, pool: D3DPOOL, surface: *mut *mut IDirect3DSurface9, shared: *mut HANDLE, usage: DWORD) -> Result {
        check("CreateOffscreenPlainSurfaceEx", unsafe { slot((*self.vtable()).CreateOffscreenPlainSurfaceEx)(self.as_raw(), width, height, format, pool, surface, shared, usage) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CreateDepthStencilSurfaceEx(&self, width: UINT, height: UINT, format: D3DFORMAT, samples: D3DMULTISAMPLE_TYPE, quality: DWORD, discard: BOOL, surface: *mut *mut IDirect3DSurface9, shared: *mut HANDLE, usage: DWORD) -> Result {
        check("CreateDepthStencilSurfaceEx", unsafe { slot((*self.vtable()).CreateDepthStencilSurfaceEx)(self.as_raw(), width, height, format, samples, quality, discard, surface, shared, usage) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ResetEx(&self, parameters: *mut D3DPRESENT_PARAMETERS, mode: *mut D3DDISPLAYMODEEX) -> Result {
        check("ResetEx", unsafe { slot((*self.vtable()).ResetEx)(self.as_raw(), parameters, mode) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDisplayModeEx(&self, chain: UINT, mode: *mut D3DDISPLAYMODEEX, rotation: *mut D3DDISPLAYROTATION) -> Result {
        check("GetDisplayModeEx", unsafe { slot((*self.vtable()).GetDisplayModeEx)(self.as_raw(), chain, mode, rotation) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DSwapChain9 {
    type Vtable = IDirect3DSwapChain9Vtbl;
    const IID: GUID = guid(0x794950f2_adfc_458a_905e_10a10b0b503b);
    const NAME: &'static str = "IDirect3DSwapChain9";
}

unsafe impl Inherits for IDirect3DSwapChain9 {
    type Base = IUnknown;
}

impl Com<IDirect3DSwapChain9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Present(&self, source: *const RECT, target: *const RECT, window: HWND, dirty: *const RGNDATA, flags: DWORD) -> Result<HRESULT> {
        check("Present", unsafe { slot((*self.vtable()).Present)(self.as_raw(), source, target, window, dirty, flags) })
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFrontBufferData(&self, target: *mut IDirect3DSurface9) -> Result {
        check("GetFrontBufferData", unsafe { slot((*self.vtable()).GetFrontBufferData)(self.as_raw(), target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBackBuffer(&self, index: UINT, type_: D3DBACKBUFFER_TYPE, surface: *mut *mut IDirect3DSurface9) -> Result {
        check("GetBackBuffer", unsafe { slot((*self.vtable()).GetBackBuffer)(self.as_raw(), index, type_, surface) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetRasterStatus(&self, status: *mut D3DRASTER_STATUS) -> Result {
        check("GetRasterStatus", unsafe { slot((*self.vtable()).GetRasterStatus)(self.as_raw(), status) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDisplayMode(&self, mode: *mut D3DDISPLAYMODE) -> Result {
        check("GetDisplayMode", unsafe { slot((*self.vtable()).GetDisplayMode)(self.as_raw(), mode) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPresentParameters(&self, parameters: *mut D3DPRESENT_PARAMETERS) -> Result {
        check("GetPresentParameters", unsafe { slot((*self.vtable()).GetPresentParameters)(self.as_raw(), parameters) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DSwapChain9Ex {
    type Vtable = IDirect3DSwapChain9ExVtbl;
    const IID: GUID = guid(0x91886caf_1c3d_4d2e_a0ab_3e4c7d8d3303);
    const NAME: &'static str = "IDirect3DSwapChain9Ex";
}

unsafe impl Inherits for IDirect3DSwapChain9Ex {
    type Base = IDirect3DSwapChain9;
}

impl Com<IDirect3DSwapChain9Ex> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetLastPresentCount(&self, count: *mut UINT) -> Result {
        check("GetLastPresentCount", unsafe { slot((*self.vtable()).GetLastPresentCount)(self.as_raw(), count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPresentStats(&self, statistics: *mut D3DPRESENTSTATS) -> Result {
        check("GetPresentStats", unsafe { slot((*self.vtable()).GetPresentStats)(self.as_raw(), statistics) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDisplayModeEx(&self, mode: *mut D3DDISPLAYMODEEX, rotation: *mut D3DDISPLAYROTATION) -> Result {
        check("GetDisplayModeEx", unsafe { slot((*self.vtable()).GetDisplayModeEx)(self.as_raw(), mode, rotation) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DResource9 {
    type Vtable = IDirect3DResource9Vtbl;
    const IID: GUID = guid(0x05eec05d_8f7d_4362_b999_d1baf357c704);
    const NAME: &'static str = "IDirect3DResource9";
}

unsafe impl Inherits for IDirect3DResource9 {
    type Base = IUnknown;
}

impl Com<IDirect3DResource9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPrivateData(&self, key: REFGUID, data: *const c_void, size: DWORD, flags: DWORD) -> Result {
        check("SetPrivateData", unsafe { slot((*self.vtable()).SetPrivateData)(self.as_raw(), key, data, size, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPrivateData(&self, key: REFGUID, data: *mut c_void, size: *mut DWORD) -> Result {
        check("GetPrivateData", unsafe { slot((*self.vtable()).GetPrivateData)(self.as_raw(), key, data, size) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn FreePrivateData(&self, key: REFGUID) -> Result {
        check("FreePrivateData", unsafe { slot((*self.vtable()).FreePrivateData)(self.as_raw(), key) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPriority(&self, priority: DWORD) -> DWORD {
        unsafe { slot((*self.vtable()).SetPriority)(self.as_raw(), priority) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPriority(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetPriority)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn PreLoad(&self) {
        unsafe { slot((*self.vtable()).PreLoad)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetType(&self) -> D3DRESOURCETYPE {
        unsafe { slot((*self.vtable()).GetType)(self.as_raw()) }
    }
}

unsafe impl Interface for IDirect3DBaseTexture9 {
    type Vtable = IDirect3DBaseTexture9Vtbl;
    const IID: GUID = guid(0x580ca87e_1d3c_4d54_991d_b7d3e3c298ce);
    const NAME: &'static str = "IDirect3DBaseTexture9";
}

unsafe impl Inherits for IDirect3DBaseTexture9 {
    type Base = IDirect3DResource9;
}

impl Com<IDirect3DBaseTexture9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetLOD(&self, level: DWORD) -> DWORD {
        unsafe { slot((*self.vtable()).SetLOD)(self.as_raw(), level) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetLOD(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetLOD)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetLevelCount(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetLevelCount)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetAutoGenFilterType(&self, filter: D3DTEXTUREFILTERTYPE) -> Result {
        check("SetAutoGenFilterType", unsafe { slot((*self.vtable()).SetAutoGenFilterType)(self.as_raw(), filter) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAutoGenFilterType(&self) -> D3DTEXTUREFILTERTYPE {
        unsafe { slot((*self.vtable()).GetAutoGenFilterType)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GenerateMipSubLevels(&self) {
        unsafe { slot((*self.vtable()).GenerateMipSubLevels)(self.as_raw()) }
    }
}

unsafe impl Interface for IDirect3DTexture9 {
    type Vtable = IDirect3DTexture9Vtbl;
    const IID: GUID = guid(0x85c31227_3de5_4f00_9b3a_f11ac38c18b5);
    const NAME: &'static str = "IDirect3DTexture9";
}

unsafe impl Inherits for IDirect3DTexture9 {
    type Base = IDirect3DBaseTexture9;
}

impl Com<IDirect3DTexture9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetLevelDesc(&self, level: UINT, desc: *mut D3DSURFACE_DESC) -> Result {
        check("GetLevelDesc", unsafe { slot((*self.vtable()).GetLevelDesc)(self.as_raw(), level, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetSurfaceLevel(&self, level: UINT, surface: *mut *mut IDirect3DSurface9) -> Result {
        check("GetSurfaceLevel", unsafe { slot((*self.vtable()).GetSurfaceLevel)(self.as_raw(), level, surface) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockRect(&self, level: UINT, locked: *mut D3DLOCKED_RECT, rect: *const RECT, flags: DWORD) -> Result {
        check("LockRect", unsafe { slot((*self.vtable()).LockRect)(self.as_raw(), level, locked, rect, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockRect(&self, level: UINT) -> Result {
        check("UnlockRect", unsafe { slot((*self.vtable()).UnlockRect)(self.as_raw(), level) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn AddDirtyRect(&self, rect: *const RECT) -> Result {
        check("AddDirtyRect", unsafe { slot((*self.vtable()).AddDirtyRect)(self.as_raw(), rect) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DVolumeTexture9 {
    type Vtable = IDirect3DVolumeTexture9Vtbl;
    const IID: GUID = guid(0x2518526c_e789_4111_a7b9_47ef328d13e6);
    const NAME: &'static str = "IDirect3DVolumeTexture9";
}

unsafe impl Inherits for IDirect3DVolumeTexture9 {
    type Base = IDirect3DBaseTexture9;
}

impl Com<IDirect3DVolumeTexture9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetLevelDesc(&self, level: UINT, desc: *mut D3DVOLUME_DESC) -> Result {
        check("GetLevelDesc", unsafe { slot((*self.vtable()).GetLevelDesc)(self.as_raw(), level, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVolumeLevel(&self, level: UINT, volume: *mut *mut IDirect3DVolume9) -> Result {
        check("GetVolumeLevel", unsafe { slot((*self.vtable()).GetVolumeLevel)(self.as_raw(), level, volume) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockBox(&self, level: UINT, locked: *mut D3DLOCKED_BOX, area: *const D3DBOX, flags: DWORD) -> Result {
        check("LockBox", unsafe { slot((*self.vtable()).LockBox)(self.as_raw(), level, locked, area, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockBox(&self, level: UINT) -> Result {
        check("UnlockBox", unsafe { slot((*self.vtable()).UnlockBox)(self.as_raw(), level) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn AddDirtyBox(&self, area: *const D3DBOX) -> Result {
        check("AddDirtyBox", unsafe { slot((*self.vtable()).AddDirtyBox)(self.as_raw(), area) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DCubeTexture9 {
    type Vtable = IDirect3DCubeTexture9Vtbl;
    const IID: GUID = guid(0xfff32f81_d953_473a_9223_93d652aba93f);
    const NAME: &'static str = "IDirect3DCubeTexture9";
}

unsafe impl Inherits for IDirect3DCubeTexture9 {
    type Base = IDirect3DBaseTexture9;
}

impl Com<IDirect3DCubeTexture9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetLevelDesc(&self, level: UINT, desc: *mut D3DSURFACE_DESC) -> Result {
        check("GetLevelDesc", unsafe { slot((*self.vtable()).GetLevelDesc)(self.as_raw(), level, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCubeMapSurface(&self, face: D3DCUBEMAP_FACES, level: UINT, surface: *mut *mut IDirect3DSurface9) -> Result {
        check("GetCubeMapSurface", unsafe { slot((*self.vtable()).GetCubeMapSurface)(self.as_raw(), face, level, surface) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockRect(&self, face: D3DCUBEMAP_FACES, level: UINT, locked: *mut D3DLOCKED_RECT, rect: *const RECT, flags: DWORD) -> Result {
        check("LockRect", unsafe { slot((*self.vtable()).LockRect)(self.as_raw(), face, level, locked, rect, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockRect(&self, face: D3DCUBEMAP_FACES, level: UINT) -> Result {
        check("UnlockRect", unsafe { slot((*self.vtable()).UnlockRect)(self.as_raw(), face, level) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn AddDirtyRect(&self, face: D3DCUBEMAP_FACES, rect: *const RECT) -> Result {
        check("AddDirtyRect", unsafe { slot((*self.vtable()).AddDirtyRect)(self.as_raw(), face, rect) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DVertexBuffer9 {
    type Vtable = IDirect3DVertexBuffer9Vtbl;
    const IID: GUID = guid(0xb64bb1b5_fd70_4df6_bf91_19d0a12455e3);
    const NAME: &'static str = "IDirect3DVertexBuffer9";
}

unsafe impl Inherits for IDirect3DVertexBuffer9 {
    type Base = IDirect3DResource9;
}

impl Com<IDirect3DVertexBuffer9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Lock(&self, offset: UINT, size: UINT, data: *mut *mut c_void, flags: DWORD) -> Result {
        check("Lock", unsafe { slot((*self.vtable()).Lock)(self.as_raw(), offset, size, data, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Unlock(&self) -> Result {
        check("Unlock", unsafe { slot((*self.vtable()).Unlock)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDesc(&self, desc: *mut D3DVERTEXBUFFER_DESC) -> Result {
        check("GetDesc", unsafe { slot((*self.vtable()).GetDesc)(self.as_raw(), desc) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DIndexBuffer9 {
    type Vtable = IDirect3DIndexBuffer9Vtbl;
    const IID: GUID = guid(0x7c9dd65e_d3f7_4529_acee_785830acde35);
    const NAME: &'static str = "IDirect3DIndexBuffer9";
}

unsafe impl Inherits for IDirect3DIndexBuffer9 {
    type Base = IDirect3DResource9;
}

impl Com<IDirect3DIndexBuffer9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Lock(&self, offset: UINT, size: UINT, data: *mut *mut c_void, flags: DWORD) -> Result {
        check("Lock", unsafe { slot((*self.vtable()).Lock)(self.as_raw(), offset, size, data, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Unlock(&self) -> Result {
        check("Unlock", unsafe { slot((*self.vtable()).Unlock)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDesc(&self, desc: *mut D3DINDEXBUFFER_DESC) -> Result {
        check("GetDesc", unsafe { slot((*self.vtable()).GetDesc)(self.as_raw(), desc) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DSurface9 {
    type Vtable = IDirect3DSurface9Vtbl;
    const IID: GUID = guid(0x0cfbaf3a_9ff6_429a_99b3_a2796af8b89b);
    const NAME: &'static str = "IDirect3DSurface9";
}

unsafe impl Inherits for IDirect3DSurface9 {
    type Base = IDirect3DResource9;
}

impl Com<IDirect3DSurface9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetContainer(&self, id: REFIID, container: *mut *mut c_void) -> Result {
        check("GetContainer", unsafe { slot((*self.vtable()).GetContainer)(self.as_raw(), id, container) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDesc(&self, desc: *mut D3DSURFACE_DESC) -> Result {
        check("GetDesc", unsafe { slot((*self.vtable()).GetDesc)(self.as_raw(), desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockRect(&self, locked: *mut D3DLOCKED_RECT, rect: *const RECT, flags: DWORD) -> Result {
        check("LockRect", unsafe { slot((*self.vtable()).LockRect)(self.as_raw(), locked, rect, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockRect(&self) -> Result {
        check("UnlockRect", unsafe { slot((*self.vtable()).UnlockRect)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDC(&self, context: *mut HDC) -> Result {
        check("GetDC", unsafe { slot((*self.vtable()).GetDC)(self.as_raw(), context) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ReleaseDC(&self, context: HDC) -> Result {
        check("ReleaseDC", unsafe { slot((*self.vtable()).ReleaseDC)(self.as_raw(), context) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DVolume9 {
    type Vtable = IDirect3DVolume9Vtbl;
    const IID: GUID = guid(0x24f416e6_1f67_4aa7_b88e_d33f6f3128a1);
    const NAME: &'static str = "IDirect3DVolume9";
}

unsafe impl Inherits for IDirect3DVolume9 {
    type Base = IUnknown;
}

impl Com<IDirect3DVolume9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPrivateData(&self, key: REFGUID, data: *const c_void, size: DWORD, flags: DWORD) -> Result {
        check("SetPrivateData", unsafe { slot((*self.vtable()).SetPrivateData)(self.as_raw(), key, data, size, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPrivateData(&self, key: REFGUID, data: *mut c_void, size: *mut DWORD) -> Result {
        check("GetPrivateData", unsafe { slot((*self.vtable()).GetPrivateData)(self.as_raw(), key, data, size) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn FreePrivateData(&self, key: REFGUID) -> Result {
        check("FreePrivateData", unsafe { slot((*self.vtable()).FreePrivateData)(self.as_raw(), key) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetContainer(&self, id: REFIID, container: *mut *mut c_void) -> Result {
        check("GetContainer", unsafe { slot((*self.vtable()).GetContainer)(self.as_raw(), id, container) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDesc(&self, desc: *mut D3DVOLUME_DESC) -> Result {
        check("GetDesc", unsafe { slot((*self.vtable()).GetDesc)(self.as_raw(), desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockBox(&self, locked: *mut D3DLOCKED_BOX, area: *const D3DBOX, flags: DWORD) -> Result {
        check("LockBox", unsafe { slot((*self.vtable()).LockBox)(self.as_raw(), locked, area, flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockBox(&self) -> Result {
        check("UnlockBox", unsafe { slot((*self.vtable()).UnlockBox)(self.as_raw()) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DVertexDeclaration9 {
    type Vtable = IDirect3DVertexDeclaration9Vtbl;
    const IID: GUID = guid(0xdd13c59c_36fa_4098_a8fb_c7ed39dc8546);
    const NAME: &'static str = "IDirect3DVertexDeclaration9";
}

unsafe impl Inherits for IDirect3DVertexDeclaration9 {
    type Base = IUnknown;
}

impl Com<IDirect3DVertexDeclaration9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDeclaration(&self, elements: *mut D3DVERTEXELEMENT9, count: *mut UINT) -> Result {
        check("GetDeclaration", unsafe { slot((*self.vtable()).GetDeclaration)(self.as_raw(), elements, count) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DVertexShader9 {
    type Vtable = IDirect3DVertexShader9Vtbl;
    const IID: GUID = guid(0xefc5557e_6265_4613_8a94_43857889eb36);
    const NAME: &'static str = "IDirect3DVertexShader9";
}

unsafe impl Inherits for IDirect3DVertexShader9 {
    type Base = IUnknown;
}

impl Com<IDirect3DVertexShader9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFunction(&self, code: *mut c_void, size: *mut UINT) -> Result {
        check("GetFunction", unsafe { slot((*self.vtable()).GetFunction)(self.as_raw(), code, size) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DPixelShader9 {
    type Vtable = IDirect3DPixelShader9Vtbl;
    const IID: GUID = guid(0x6d3bdbdc_5b02_4415_b852_ce5e8bccb289);
    const NAME: &'static str = "IDirect3DPixelShader9";
}

unsafe impl Inherits for IDirect3DPixelShader9 {
    type Base = IUnknown;
}

impl Com<IDirect3DPixelShader9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFunction(&self, code: *mut c_void, size: *mut UINT) -> Result {
        check("GetFunction", unsafe { slot((*self.vtable()).GetFunction)(self.as_raw(), code, size) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DStateBlock9 {
    type Vtable = IDirect3DStateBlock9Vtbl;
    const IID: GUID = guid(0xb07c4fe5_310d_4ba8_a23c_4f0f206f218b);
    const NAME: &'static str = "IDirect3DStateBlock9";
}

unsafe impl Inherits for IDirect3DStateBlock9 {
    type Base = IUnknown;
}

impl Com<IDirect3DStateBlock9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Capture(&self) -> Result {
        check("Capture", unsafe { slot((*self.vtable()).Capture)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Apply(&self) -> Result {
        check("Apply", unsafe { slot((*self.vtable()).Apply)(self.as_raw()) }).map(drop)
    }
}

unsafe impl Interface for IDirect3DQuery9 {
    type Vtable = IDirect3DQuery9Vtbl;
    const IID: GUID = guid(0xd9771460_a695_4f26_bbd3_27b840b541cc);
    const NAME: &'static str = "IDirect3DQuery9";
}

unsafe impl Inherits for IDirect3DQuery9 {
    type Base = IUnknown;
}

impl Com<IDirect3DQuery9> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetType(&self) -> D3DQUERYTYPE {
        unsafe { slot((*self.vtable()).GetType)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDataSize(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetDataSize)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Issue(&self, flags: DWORD) -> Result {
        check("Issue", unsafe { slot((*self.vtable()).Issue)(self.as_raw(), flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetData(&self, data: *mut c_void, size: DWORD, flags: DWORD) -> Result<HRESULT> {
        check("GetData", unsafe { slot((*self.vtable()).GetData)(self.as_raw(), data, size, flags) })
    }
}
