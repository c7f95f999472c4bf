// @generated from include/d3d8.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use crate::*;
pub const DIRECT3D_VERSION: u32 = 2048;
pub const D3DRS_LINEPATTERN: u32 = 10;
pub const D3DRS_ZVISIBLE: u32 = 30;
pub const D3DRS_EDGEANTIALIAS: u32 = 40;
pub const D3DRS_ZBIAS: u32 = 47;
pub const D3DRS_SOFTWAREVERTEXPROCESSING: u32 = 153;
pub const D3DRS_PATCHSEGMENTS: u32 = 164;
pub const D3DRS_POSITIONORDER: u32 = 172;
pub const D3DRS_NORMALORDER: u32 = 173;
pub const D3DTSS_ADDRESSU: u32 = 13;
pub const D3DTSS_ADDRESSV: u32 = 14;
pub const D3DTSS_BORDERCOLOR: u32 = 15;
pub const D3DTSS_MAGFILTER: u32 = 16;
pub const D3DTSS_MINFILTER: u32 = 17;
pub const D3DTSS_MIPFILTER: u32 = 18;
pub const D3DTSS_MIPMAPLODBIAS: u32 = 19;
pub const D3DTSS_MAXMIPLEVEL: u32 = 20;
pub const D3DTSS_MAXANISOTROPY: u32 = 21;
pub const D3DTSS_ADDRESSW: u32 = 25;
pub const D3DTEXF_FLATCUBIC: u32 = 4;
pub const D3DTEXF_GAUSSIANCUBIC: u32 = 5;
pub const D3DSWAPEFFECT_COPY_VSYNC: u32 = 4;
pub const D3DFMT_W11V11U10: u32 = 65;
pub const D3DVSD_CONSTADDRESSSHIFT: u32 = 0;
pub const D3DVSD_CONSTADDRESSMASK: u32 = 127;
pub const D3DVSD_EXTINFOSHIFT: u32 = 0;
pub const D3DVSD_EXTINFOMASK: u32 = 16777215;
pub const D3DVSD_STREAMNUMBERSHIFT: u32 = 0;
pub const D3DVSD_STREAMNUMBERMASK: u32 = 15;
pub const D3DVSD_VERTEXREGSHIFT: u32 = 0;
pub const D3DVSD_VERTEXREGMASK: u32 = 31;
pub const D3DVSD_CONSTRSSHIFT: u32 = 16;
pub const D3DVSD_CONSTRSMASK: u32 = 536805376;
pub const D3DVSD_DATATYPESHIFT: u32 = 16;
pub const D3DVSD_DATATYPEMASK: u32 = 983040;
pub const D3DVSD_SKIPCOUNTSHIFT: u32 = 16;
pub const D3DVSD_SKIPCOUNTMASK: u32 = 983040;
pub const D3DVSD_VERTEXREGINSHIFT: u32 = 20;
pub const D3DVSD_VERTEXREGINMASK: u32 = 15728640;
pub const D3DVSD_EXTCOUNTSHIFT: u32 = 24;
pub const D3DVSD_EXTCOUNTMASK: u32 = 520093696;
pub const D3DVSD_CONSTCOUNTSHIFT: u32 = 25;
pub const D3DVSD_CONSTCOUNTMASK: u32 = 503316480;
pub const D3DVSD_DATALOADTYPESHIFT: u32 = 28;
pub const D3DVSD_DATALOADTYPEMASK: u32 = 268435456;
pub const D3DVSD_STREAMTESSSHIFT: u32 = 28;
pub const D3DVSD_STREAMTESSMASK: u32 = 268435456;
pub const D3DVSD_TOKENTYPESHIFT: u32 = 29;
pub const D3DVSD_TOKENTYPEMASK: u32 = 3758096384;
pub const D3DVSDT_FLOAT1: u32 = 0;
pub const D3DVSDT_FLOAT2: u32 = 1;
pub const D3DVSDT_FLOAT3: u32 = 2;
pub const D3DVSDT_FLOAT4: u32 = 3;
pub const D3DVSDT_D3DCOLOR: u32 = 4;
pub const D3DVSDT_UBYTE4: u32 = 5;
pub const D3DVSDT_SHORT2: u32 = 6;
pub const D3DVSDT_SHORT4: u32 = 7;
pub const D3DVSDE_POSITION: u32 = 0;
pub const D3DVSDE_BLENDWEIGHT: u32 = 1;
pub const D3DVSDE_BLENDINDICES: u32 = 2;
pub const D3DVSDE_NORMAL: u32 = 3;
pub const D3DVSDE_PSIZE: u32 = 4;
pub const D3DVSDE_DIFFUSE: u32 = 5;
pub const D3DVSDE_SPECULAR: u32 = 6;
pub const D3DVSDE_TEXCOORD0: u32 = 7;
pub const D3DVSDE_TEXCOORD1: u32 = 8;
pub const D3DVSDE_TEXCOORD2: u32 = 9;
pub const D3DVSDE_TEXCOORD3: u32 = 10;
pub const D3DVSDE_TEXCOORD4: u32 = 11;
pub const D3DVSDE_TEXCOORD5: u32 = 12;
pub const D3DVSDE_TEXCOORD6: u32 = 13;
pub const D3DVSDE_TEXCOORD7: u32 = 14;
pub const D3DVSDE_POSITION2: u32 = 15;
pub const D3DVSDE_NORMAL2: u32 = 16;
pub const D3DCAPS2_NO2DDURING3DSCENE: u32 = 2;
pub const D3DCAPS2_CANRENDERWINDOWED: u32 = 524288;
pub const D3DPRASTERCAPS_PAT: u32 = 8;
pub const D3DPRASTERCAPS_ANTIALIASEDGES: u32 = 4096;
pub const D3DPRASTERCAPS_ZBIAS: u32 = 16384;
pub const D3DPRASTERCAPS_STRETCHBLTMULTISAMPLE: u32 = 8388608;
pub const D3DPTFILTERCAPS_MAGFAFLATCUBIC: u32 = 134217728;
pub const D3DPTFILTERCAPS_MAGFGAUSSIANCUBIC: u32 = 268435456;
pub const D3DVTXPCAPS_NO_VSDT_UBYTE4: u32 = 128;
pub const D3D_SDK_VERSION: u32 = 220;
pub const D3DCURRENT_DISPLAY_MODE: u32 = 15728639;
pub type D3DCLIPSTATUS8 = D3DCLIPSTATUS9;
pub type D3DLIGHT8 = D3DLIGHT9;
pub type D3DMATERIAL8 = D3DMATERIAL9;
pub type D3DVIEWPORT8 = D3DVIEWPORT9;
pub const D3DORDER_LINEAR: _D3DORDERTYPE = 1;
pub const D3DORDER_QUADRATIC: _D3DORDERTYPE = 2;
pub const D3DORDER_CUBIC: _D3DORDERTYPE = 3;
pub const D3DORDER_QUINTIC: _D3DORDERTYPE = 5;
pub const D3DORDER_FORCE_DWORD: _D3DORDERTYPE = 2147483647;
pub type _D3DORDERTYPE = ::core::ffi::c_uint;
pub use self::_D3DORDERTYPE as D3DORDERTYPE;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DPRESENT_PARAMETERS_ {
    pub BackBufferWidth: UINT,
    pub BackBufferHeight: UINT,
    pub BackBufferFormat: D3DFORMAT,
    pub BackBufferCount: UINT,
    pub MultiSampleType: D3DMULTISAMPLE_TYPE,
    pub SwapEffect: D3DSWAPEFFECT,
    pub hDeviceWindow: HWND,
    pub Windowed: BOOL,
    pub EnableAutoDepthStencil: BOOL,
    pub AutoDepthStencilFormat: D3DFORMAT,
    pub Flags: DWORD,
    pub FullScreen_RefreshRateInHz: UINT,
    pub FullScreen_PresentationInterval: UINT,
}
pub type D3DPRESENT_PARAMETERS = _D3DPRESENT_PARAMETERS_;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DSURFACE_DESC {
    pub Format: D3DFORMAT,
    pub Type: D3DRESOURCETYPE,
    pub Usage: DWORD,
    pub Pool: D3DPOOL,
    pub Size: UINT,
    pub MultiSampleType: D3DMULTISAMPLE_TYPE,
    pub Width: UINT,
    pub Height: UINT,
}
pub type D3DSURFACE_DESC = _D3DSURFACE_DESC;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DVOLUME_DESC {
    pub Format: D3DFORMAT,
    pub Type: D3DRESOURCETYPE,
    pub Usage: DWORD,
    pub Pool: D3DPOOL,
    pub Size: UINT,
    pub Width: UINT,
    pub Height: UINT,
    pub Depth: UINT,
}
pub type D3DVOLUME_DESC = _D3DVOLUME_DESC;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DADAPTER_IDENTIFIER8 {
    pub Driver: [::core::ffi::c_char; 512usize],
    pub Description: [::core::ffi::c_char; 512usize],
    pub DriverVersion: LARGE_INTEGER,
    pub VendorId: DWORD,
    pub DeviceId: DWORD,
    pub SubSysId: DWORD,
    pub Revision: DWORD,
    pub DeviceIdentifier: GUID,
    pub WHQLLevel: DWORD,
}
impl Default for _D3DADAPTER_IDENTIFIER8 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DADAPTER_IDENTIFIER8 = _D3DADAPTER_IDENTIFIER8;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DRECTPATCH_INFO {
    pub StartVertexOffsetWidth: UINT,
    pub StartVertexOffsetHeight: UINT,
    pub Width: UINT,
    pub Height: UINT,
    pub Stride: UINT,
    pub Basis: D3DBASISTYPE,
    pub Order: D3DORDERTYPE,
}
impl Default for _D3DRECTPATCH_INFO {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DRECTPATCH_INFO = _D3DRECTPATCH_INFO;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DTRIPATCH_INFO {
    pub StartVertexOffset: UINT,
    pub NumVertices: UINT,
    pub Basis: D3DBASISTYPE,
    pub Order: D3DORDERTYPE,
}
impl Default for _D3DTRIPATCH_INFO {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DTRIPATCH_INFO = _D3DTRIPATCH_INFO;
pub const D3DVSD_TOKEN_NOP: _D3DVSD_TOKENTYPE = 0;
pub const D3DVSD_TOKEN_STREAM: _D3DVSD_TOKENTYPE = 1;
pub const D3DVSD_TOKEN_STREAMDATA: _D3DVSD_TOKENTYPE = 2;
pub const D3DVSD_TOKEN_TESSELLATOR: _D3DVSD_TOKENTYPE = 3;
pub const D3DVSD_TOKEN_CONSTMEM: _D3DVSD_TOKENTYPE = 4;
pub const D3DVSD_TOKEN_EXT: _D3DVSD_TOKENTYPE = 5;
pub const D3DVSD_TOKEN_END: _D3DVSD_TOKENTYPE = 7;
pub const D3DVSD_FORCE_DWORD: _D3DVSD_TOKENTYPE = 2147483647;
pub type _D3DVSD_TOKENTYPE = ::core::ffi::c_uint;
pub use self::_D3DVSD_TOKENTYPE as D3DVSD_TOKENTYPE;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DCAPS8 {
    pub DeviceType: D3DDEVTYPE,
    pub AdapterOrdinal: UINT,
    pub Caps: DWORD,
    pub Caps2: DWORD,
    pub Caps3: DWORD,
    pub PresentationIntervals: DWORD,
    pub CursorCaps: DWORD,
    pub DevCaps: DWORD,
    pub PrimitiveMiscCaps: DWORD,
    pub RasterCaps: DWORD,
    pub ZCmpCaps: DWORD,
    pub SrcBlendCaps: DWORD,
    pub DestBlendCaps: DWORD,
    pub AlphaCmpCaps: DWORD,
    pub ShadeCaps: DWORD,
    pub TextureCaps: DWORD,
    pub TextureFilterCaps: DWORD,
    pub CubeTextureFilterCaps: DWORD,
    pub VolumeTextureFilterCaps: DWORD,
    pub TextureAddressCaps: DWORD,
    pub VolumeTextureAddressCaps: DWORD,
    pub LineCaps: DWORD,
    pub MaxTextureWidth: DWORD,
    pub MaxTextureHeight: DWORD,
    pub MaxVolumeExtent: DWORD,
    pub MaxTextureRepeat: DWORD,
    pub MaxTextureAspectRatio: DWORD,
    pub MaxAnisotropy: DWORD,
    pub MaxVertexW: f32,
    pub GuardBandLeft: f32,
    pub GuardBandTop: f32,
    pub GuardBandRight: f32,
    pub GuardBandBottom: f32,
    pub ExtentsAdjust: f32,
    pub StencilCaps: DWORD,
    pub FVFCaps: DWORD,
    pub TextureOpCaps: DWORD,
    pub MaxTextureBlendStages: DWORD,
    pub MaxSimultaneousTextures: DWORD,
    pub VertexProcessingCaps: DWORD,
    pub MaxActiveLights: DWORD,
    pub MaxUserClipPlanes: DWORD,
    pub MaxVertexBlendMatrices: DWORD,
    pub MaxVertexBlendMatrixIndex: DWORD,
    pub MaxPointSize: f32,
    pub MaxPrimitiveCount: DWORD,
    pub MaxVertexIndex: DWORD,
    pub MaxStreams: DWORD,
    pub MaxStreamStride: DWORD,
    pub VertexShaderVersion: DWORD,
    pub MaxVertexShaderConst: DWORD,
    pub PixelShaderVersion: DWORD,
    pub MaxPixelShaderValue: f32,
}
pub type D3DCAPS8 = _D3DCAPS8;
pub type LPDIRECT3D8 = *mut IDirect3D8;
pub type PDIRECT3D8 = *mut IDirect3D8;
pub type LPDIRECT3DDEVICE8 = *mut IDirect3DDevice8;
pub type PDIRECT3DDEVICE8 = *mut IDirect3DDevice8;
pub type LPDIRECT3DRESOURCE8 = *mut IDirect3DResource8;
pub type PDIRECT3DRESOURCE8 = *mut IDirect3DResource8;
pub type LPDIRECT3DBASETEXTURE8 = *mut IDirect3DBaseTexture8;
pub type PDIRECT3DBASETEXTURE8 = *mut IDirect3DBaseTexture8;
pub type LPDIRECT3DTEXTURE8 = *mut IDirect3DTexture8;
pub type PDIRECT3DTEXTURE8 = *mut IDirect3DTexture8;
pub type LPDIRECT3DCUBETEXTURE8 = *mut IDirect3DCubeTexture8;
pub type PDIRECT3DCUBETEXTURE8 = *mut IDirect3DCubeTexture8;
pub type LPDIRECT3DVOLUMETEXTURE8 = *mut IDirect3DVolumeTexture8;
pub type PDIRECT3DVOLUMETEXTURE8 = *mut IDirect3DVolumeTexture8;
pub type LPDIRECT3DVERTEXBUFFER8 = *mut IDirect3DVertexBuffer8;
pub type PDIRECT3DVERTEXBUFFER8 = *mut IDirect3DVertexBuffer8;
pub type LPDIRECT3DINDEXBUFFER8 = *mut IDirect3DIndexBuffer8;
pub type PDIRECT3DINDEXBUFFER8 = *mut IDirect3DIndexBuffer8;
pub type LPDIRECT3DSURFACE8 = *mut IDirect3DSurface8;
pub type PDIRECT3DSURFACE8 = *mut IDirect3DSurface8;
pub type LPDIRECT3DVOLUME8 = *mut IDirect3DVolume8;
pub type PDIRECT3DVOLUME8 = *mut IDirect3DVolume8;
pub type LPDIRECT3DSWAPCHAIN8 = *mut IDirect3DSwapChain8;
pub type PDIRECT3DSWAPCHAIN8 = *mut IDirect3DSwapChain8;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3D8 {
    pub lpVtbl: *const IDirect3D8Vtbl,
}
impl Default for IDirect3D8 {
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
pub struct IDirect3D8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3D8, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3D8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3D8) -> ULONG>,
    pub RegisterSoftwareDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3D8, initialize: *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub GetAdapterCount: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3D8) -> UINT>,
    pub GetAdapterIdentifier: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3D8,
            adapter: UINT,
            flags: DWORD,
            identifier: *mut D3DADAPTER_IDENTIFIER8,
        ) -> HRESULT,
    >,
    pub GetAdapterModeCount:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3D8, adapter: UINT) -> UINT>,
    pub EnumAdapterModes: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3D8,
            adapter: UINT,
            index: UINT,
            mode: *mut D3DDISPLAYMODE,
        ) -> HRESULT,
    >,
    pub GetAdapterDisplayMode: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3D8, adapter: UINT, mode: *mut D3DDISPLAYMODE) -> HRESULT,
    >,
    pub CheckDeviceType: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3D8,
            adapter: UINT,
            kind: D3DDEVTYPE,
            display: D3DFORMAT,
            back_buffer: D3DFORMAT,
            windowed: BOOL,
        ) -> HRESULT,
    >,
    pub CheckDeviceFormat: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3D8,
            adapter: UINT,
            kind: D3DDEVTYPE,
            display: D3DFORMAT,
            usage: DWORD,
            resource: D3DRESOURCETYPE,
            format: D3DFORMAT,
        ) -> HRESULT,
    >,
    pub CheckDeviceMultiSampleType: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3D8,
            adapter: UINT,
            kind: D3DDEVTYPE,
            format: D3DFORMAT,
            windowed: BOOL,
            samples: D3DMULTISAMPLE_TYPE,
        ) -> HRESULT,
    >,
    pub CheckDepthStencilMatch: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3D8,
            adapter: UINT,
            kind: D3DDEVTYPE,
            display: D3DFORMAT,
            target: D3DFORMAT,
            depth: D3DFORMAT,
        ) -> HRESULT,
    >,
    pub GetDeviceCaps: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3D8,
            adapter: UINT,
            kind: D3DDEVTYPE,
            caps: *mut D3DCAPS8,
        ) -> HRESULT,
    >,
    pub GetAdapterMonitor:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3D8, adapter: UINT) -> HMONITOR>,
    pub CreateDevice: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3D8,
            adapter: UINT,
            kind: D3DDEVTYPE,
            focus: HWND,
            flags: DWORD,
            parameters: *mut D3DPRESENT_PARAMETERS,
            device: *mut *mut IDirect3DDevice8,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DDevice8 {
    pub lpVtbl: *const IDirect3DDevice8Vtbl,
}
impl Default for IDirect3DDevice8 {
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
pub struct IDirect3DDevice8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8) -> ULONG>,
    pub TestCooperativeLevel: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8) -> HRESULT>,
    pub GetAvailableTextureMem: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8) -> UINT>,
    pub ResourceManagerDiscardBytes:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, size: DWORD) -> HRESULT>,
    pub GetDirect3D: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, direct3d: *mut *mut IDirect3D8) -> HRESULT,
    >,
    pub GetDeviceCaps:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, caps: *mut D3DCAPS8) -> HRESULT>,
    pub GetDisplayMode: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, mode: *mut D3DDISPLAYMODE) -> HRESULT,
    >,
    pub GetCreationParameters: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            parameters: *mut D3DDEVICE_CREATION_PARAMETERS,
        ) -> HRESULT,
    >,
    pub SetCursorProperties: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            hot_x: UINT,
            hot_y: UINT,
            picture: *mut IDirect3DSurface8,
        ) -> HRESULT,
    >,
    pub SetCursorPosition:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, x: UINT, y: UINT, flags: DWORD)>,
    pub ShowCursor: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, show: BOOL) -> BOOL>,
    pub CreateAdditionalSwapChain: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            parameters: *mut D3DPRESENT_PARAMETERS,
            swap_chain: *mut *mut IDirect3DSwapChain8,
        ) -> HRESULT,
    >,
    pub Reset: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, parameters: *mut D3DPRESENT_PARAMETERS) -> HRESULT,
    >,
    pub Present: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            source: *const RECT,
            destination: *const RECT,
            window: HWND,
            dirty: *const RGNDATA,
        ) -> HRESULT,
    >,
    pub GetBackBuffer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            index: UINT,
            kind: D3DBACKBUFFER_TYPE,
            surface: *mut *mut IDirect3DSurface8,
        ) -> HRESULT,
    >,
    pub GetRasterStatus: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, status: *mut D3DRASTER_STATUS) -> HRESULT,
    >,
    pub SetGammaRamp: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, flags: DWORD, ramp: *const D3DGAMMARAMP),
    >,
    pub GetGammaRamp:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, ramp: *mut D3DGAMMARAMP)>,
    pub CreateTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            width: UINT,
            height: UINT,
            levels: UINT,
            usage: DWORD,
            format: D3DFORMAT,
            pool: D3DPOOL,
            texture: *mut *mut IDirect3DTexture8,
        ) -> HRESULT,
    >,
    pub CreateVolumeTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            width: UINT,
            height: UINT,
            depth: UINT,
            levels: UINT,
            usage: DWORD,
            format: D3DFORMAT,
            pool: D3DPOOL,
            texture: *mut *mut IDirect3DVolumeTexture8,
        ) -> HRESULT,
    >,
    pub CreateCubeTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            edge: UINT,
            levels: UINT,
            usage: DWORD,
            format: D3DFORMAT,
            pool: D3DPOOL,
            texture: *mut *mut IDirect3DCubeTexture8,
        ) -> HRESULT,
    >,
    pub CreateVertexBuffer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            size: UINT,
            usage: DWORD,
            fvf: DWORD,
            pool: D3DPOOL,
            buffer: *mut *mut IDirect3DVertexBuffer8,
        ) -> HRESULT,
    >,
    pub CreateIndexBuffer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            size: UINT,
            usage: DWORD,
            format: D3DFORMAT,
            pool: D3DPOOL,
            buffer: *mut *mut IDirect3DIndexBuffer8,
        ) -> HRESULT,
    >,
    pub CreateRenderTarget: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            width: UINT,
            height: UINT,
            format: D3DFORMAT,
            samples: D3DMULTISAMPLE_TYPE,
            lockable: BOOL,
            surface: *mut *mut IDirect3DSurface8,
        ) -> HRESULT,
    >,
    pub CreateDepthStencilSurface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            width: UINT,
            height: UINT,
            format: D3DFORMAT,
            samples: D3DMULTISAMPLE_TYPE,
            surface: *mut *mut IDirect3DSurface8,
        ) -> HRESULT,
    >,
    pub CreateImageSurface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            width: UINT,
            height: UINT,
            format: D3DFORMAT,
            surface: *mut *mut IDirect3DSurface8,
        ) -> HRESULT,
    >,
    pub CopyRects: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            source: *mut IDirect3DSurface8,
            areas: *const RECT,
            count: UINT,
            destination: *mut IDirect3DSurface8,
            corners: *const POINT,
        ) -> HRESULT,
    >,
    pub UpdateTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            source: *mut IDirect3DBaseTexture8,
            destination: *mut IDirect3DBaseTexture8,
        ) -> HRESULT,
    >,
    pub GetFrontBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, destination: *mut IDirect3DSurface8) -> HRESULT,
    >,
    pub SetRenderTarget: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            target: *mut IDirect3DSurface8,
            depth: *mut IDirect3DSurface8,
        ) -> HRESULT,
    >,
    pub GetRenderTarget: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, target: *mut *mut IDirect3DSurface8) -> HRESULT,
    >,
    pub GetDepthStencilSurface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, depth: *mut *mut IDirect3DSurface8) -> HRESULT,
    >,
    pub BeginScene: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8) -> HRESULT>,
    pub EndScene: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8) -> HRESULT>,
    pub Clear: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            count: DWORD,
            areas: *const D3DRECT,
            flags: DWORD,
            color: D3DCOLOR,
            depth: f32,
            stencil: DWORD,
        ) -> HRESULT,
    >,
    pub SetTransform: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            state: D3DTRANSFORMSTATETYPE,
            matrix: *const D3DMATRIX,
        ) -> HRESULT,
    >,
    pub GetTransform: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            state: D3DTRANSFORMSTATETYPE,
            matrix: *mut D3DMATRIX,
        ) -> HRESULT,
    >,
    pub MultiplyTransform: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            state: D3DTRANSFORMSTATETYPE,
            matrix: *const D3DMATRIX,
        ) -> HRESULT,
    >,
    pub SetViewport: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, viewport: *const D3DVIEWPORT8) -> HRESULT,
    >,
    pub GetViewport: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, viewport: *mut D3DVIEWPORT8) -> HRESULT,
    >,
    pub SetMaterial: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, material: *const D3DMATERIAL8) -> HRESULT,
    >,
    pub GetMaterial: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, material: *mut D3DMATERIAL8) -> HRESULT,
    >,
    pub SetLight: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, index: DWORD, light: *const D3DLIGHT8) -> HRESULT,
    >,
    pub GetLight: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, index: DWORD, light: *mut D3DLIGHT8) -> HRESULT,
    >,
    pub LightEnable: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, index: DWORD, enable: BOOL) -> HRESULT,
    >,
    pub GetLightEnable: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, index: DWORD, enabled: *mut BOOL) -> HRESULT,
    >,
    pub SetClipPlane: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, index: DWORD, plane: *const f32) -> HRESULT,
    >,
    pub GetClipPlane: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, index: DWORD, plane: *mut f32) -> HRESULT,
    >,
    pub SetRenderState: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, state: D3DRENDERSTATETYPE, value: DWORD) -> HRESULT,
    >,
    pub GetRenderState: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, state: D3DRENDERSTATETYPE, value: *mut DWORD) -> HRESULT,
    >,
    pub BeginStateBlock: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8) -> HRESULT>,
    pub EndStateBlock:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle: *mut DWORD) -> HRESULT>,
    pub ApplyStateBlock:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle: DWORD) -> HRESULT>,
    pub CaptureStateBlock:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle: DWORD) -> HRESULT>,
    pub DeleteStateBlock:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle: DWORD) -> HRESULT>,
    pub CreateStateBlock: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, kind: D3DSTATEBLOCKTYPE, handle: *mut DWORD) -> HRESULT,
    >,
    pub SetClipStatus: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, status: *const D3DCLIPSTATUS8) -> HRESULT,
    >,
    pub GetClipStatus: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, status: *mut D3DCLIPSTATUS8) -> HRESULT,
    >,
    pub GetTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            stage: DWORD,
            texture: *mut *mut IDirect3DBaseTexture8,
        ) -> HRESULT,
    >,
    pub SetTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            stage: DWORD,
            texture: *mut IDirect3DBaseTexture8,
        ) -> HRESULT,
    >,
    pub GetTextureStageState: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            stage: DWORD,
            state: D3DTEXTURESTAGESTATETYPE,
            value: *mut DWORD,
        ) -> HRESULT,
    >,
    pub SetTextureStageState: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            stage: DWORD,
            state: D3DTEXTURESTAGESTATETYPE,
            value: DWORD,
        ) -> HRESULT,
    >,
    pub ValidateDevice:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, passes: *mut DWORD) -> HRESULT>,
    pub GetInfo: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            subject: DWORD,
            data: *mut ::core::ffi::c_void,
            size: DWORD,
        ) -> HRESULT,
    >,
    pub SetPaletteEntries: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, palette: UINT, entries: *const PALETTEENTRY) -> HRESULT,
    >,
    pub GetPaletteEntries: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, palette: UINT, entries: *mut PALETTEENTRY) -> HRESULT,
    >,
    pub SetCurrentTexturePalette:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, palette: UINT) -> HRESULT>,
    pub GetCurrentTexturePalette:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, palette: *mut UINT) -> HRESULT>,
    pub DrawPrimitive: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            kind: D3DPRIMITIVETYPE,
            first_vertex: UINT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub DrawIndexedPrimitive: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            kind: D3DPRIMITIVETYPE,
            lowest_index: UINT,
            vertex_count: UINT,
            first_index: UINT,
            count: UINT,
        ) -> HRESULT,
    >,
    pub DrawPrimitiveUP: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            kind: D3DPRIMITIVETYPE,
            count: UINT,
            vertices: *const ::core::ffi::c_void,
            stride: UINT,
        ) -> HRESULT,
    >,
    pub DrawIndexedPrimitiveUP: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            kind: D3DPRIMITIVETYPE,
            lowest_index: UINT,
            vertex_count: UINT,
            count: UINT,
            indices: *const ::core::ffi::c_void,
            index_format: D3DFORMAT,
            vertices: *const ::core::ffi::c_void,
            stride: UINT,
        ) -> HRESULT,
    >,
    pub ProcessVertices: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            first_source: UINT,
            first_destination: UINT,
            count: UINT,
            destination: *mut IDirect3DVertexBuffer8,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub CreateVertexShader: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            declaration: *const DWORD,
            function: *const DWORD,
            handle: *mut DWORD,
            usage: DWORD,
        ) -> HRESULT,
    >,
    pub SetVertexShader:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle_or_fvf: DWORD) -> HRESULT>,
    pub GetVertexShader: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle_or_fvf: *mut DWORD) -> HRESULT,
    >,
    pub DeleteVertexShader:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle: DWORD) -> HRESULT>,
    pub SetVertexShaderConstant: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            first: DWORD,
            data: *const ::core::ffi::c_void,
            count: DWORD,
        ) -> HRESULT,
    >,
    pub GetVertexShaderConstant: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            first: DWORD,
            data: *mut ::core::ffi::c_void,
            count: DWORD,
        ) -> HRESULT,
    >,
    pub GetVertexShaderDeclaration: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            handle: DWORD,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub GetVertexShaderFunction: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            handle: DWORD,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub SetStreamSource: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            stream: UINT,
            buffer: *mut IDirect3DVertexBuffer8,
            stride: UINT,
        ) -> HRESULT,
    >,
    pub GetStreamSource: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            stream: UINT,
            buffer: *mut *mut IDirect3DVertexBuffer8,
            stride: *mut UINT,
        ) -> HRESULT,
    >,
    pub SetIndices: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            buffer: *mut IDirect3DIndexBuffer8,
            base_vertex: UINT,
        ) -> HRESULT,
    >,
    pub GetIndices: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            buffer: *mut *mut IDirect3DIndexBuffer8,
            base_vertex: *mut UINT,
        ) -> HRESULT,
    >,
    pub CreatePixelShader: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DDevice8, function: *const DWORD, handle: *mut DWORD) -> HRESULT,
    >,
    pub SetPixelShader:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle: DWORD) -> HRESULT>,
    pub GetPixelShader:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle: *mut DWORD) -> HRESULT>,
    pub DeletePixelShader:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle: DWORD) -> HRESULT>,
    pub SetPixelShaderConstant: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            first: DWORD,
            data: *const ::core::ffi::c_void,
            count: DWORD,
        ) -> HRESULT,
    >,
    pub GetPixelShaderConstant: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            first: DWORD,
            data: *mut ::core::ffi::c_void,
            count: DWORD,
        ) -> HRESULT,
    >,
    pub GetPixelShaderFunction: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            handle: DWORD,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub DrawRectPatch: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            handle: UINT,
            segments: *const f32,
            patch: *const D3DRECTPATCH_INFO,
        ) -> HRESULT,
    >,
    pub DrawTriPatch: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DDevice8,
            handle: UINT,
            segments: *const f32,
            patch: *const D3DTRIPATCH_INFO,
        ) -> HRESULT,
    >,
    pub DeletePatch:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DDevice8, handle: UINT) -> HRESULT>,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DSwapChain8 {
    pub lpVtbl: *const IDirect3DSwapChain8Vtbl,
}
impl Default for IDirect3DSwapChain8 {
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
pub struct IDirect3DSwapChain8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DSwapChain8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DSwapChain8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DSwapChain8) -> ULONG>,
    pub Present: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DSwapChain8,
            source: *const RECT,
            destination: *const RECT,
            window: HWND,
            dirty: *const RGNDATA,
        ) -> HRESULT,
    >,
    pub GetBackBuffer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DSwapChain8,
            index: UINT,
            kind: D3DBACKBUFFER_TYPE,
            surface: *mut *mut IDirect3DSurface8,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DResource8 {
    pub lpVtbl: *const IDirect3DResource8Vtbl,
}
impl Default for IDirect3DResource8 {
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
pub struct IDirect3DResource8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DResource8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DResource8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DResource8) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DResource8, device: *mut *mut IDirect3DDevice8) -> HRESULT,
    >,
    pub SetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DResource8,
            id: REFGUID,
            data: *const ::core::ffi::c_void,
            size: DWORD,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub GetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DResource8,
            id: REFGUID,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub FreePrivateData:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DResource8, id: REFGUID) -> HRESULT>,
    pub SetPriority:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DResource8, priority: DWORD) -> DWORD>,
    pub GetPriority: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DResource8) -> DWORD>,
    pub PreLoad: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DResource8)>,
    pub GetType: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DResource8) -> D3DRESOURCETYPE>,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DBaseTexture8 {
    pub lpVtbl: *const IDirect3DBaseTexture8Vtbl,
}
impl Default for IDirect3DBaseTexture8 {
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
pub struct IDirect3DBaseTexture8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DBaseTexture8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8, device: *mut *mut IDirect3DDevice8) -> HRESULT,
    >,
    pub SetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DBaseTexture8,
            id: REFGUID,
            data: *const ::core::ffi::c_void,
            size: DWORD,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub GetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DBaseTexture8,
            id: REFGUID,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub FreePrivateData:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8, id: REFGUID) -> HRESULT>,
    pub SetPriority:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8, priority: DWORD) -> DWORD>,
    pub GetPriority: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8) -> DWORD>,
    pub PreLoad: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8)>,
    pub GetType: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8) -> D3DRESOURCETYPE>,
    pub SetLOD:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8, level: DWORD) -> DWORD>,
    pub GetLOD: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8) -> DWORD>,
    pub GetLevelCount: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DBaseTexture8) -> DWORD>,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DTexture8 {
    pub lpVtbl: *const IDirect3DTexture8Vtbl,
}
impl Default for IDirect3DTexture8 {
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
pub struct IDirect3DTexture8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DTexture8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DTexture8, device: *mut *mut IDirect3DDevice8) -> HRESULT,
    >,
    pub SetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DTexture8,
            id: REFGUID,
            data: *const ::core::ffi::c_void,
            size: DWORD,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub GetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DTexture8,
            id: REFGUID,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub FreePrivateData:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8, id: REFGUID) -> HRESULT>,
    pub SetPriority:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8, priority: DWORD) -> DWORD>,
    pub GetPriority: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8) -> DWORD>,
    pub PreLoad: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8)>,
    pub GetType: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8) -> D3DRESOURCETYPE>,
    pub SetLOD: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8, level: DWORD) -> DWORD>,
    pub GetLOD: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8) -> DWORD>,
    pub GetLevelCount: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8) -> DWORD>,
    pub GetLevelDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DTexture8, level: UINT, desc: *mut D3DSURFACE_DESC) -> HRESULT,
    >,
    pub GetSurfaceLevel: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DTexture8,
            level: UINT,
            surface: *mut *mut IDirect3DSurface8,
        ) -> HRESULT,
    >,
    pub LockRect: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DTexture8,
            level: UINT,
            locked: *mut D3DLOCKED_RECT,
            area: *const RECT,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub UnlockRect:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8, level: UINT) -> HRESULT>,
    pub AddDirtyRect:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DTexture8, area: *const RECT) -> HRESULT>,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DCubeTexture8 {
    pub lpVtbl: *const IDirect3DCubeTexture8Vtbl,
}
impl Default for IDirect3DCubeTexture8 {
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
pub struct IDirect3DCubeTexture8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DCubeTexture8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8, device: *mut *mut IDirect3DDevice8) -> HRESULT,
    >,
    pub SetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DCubeTexture8,
            id: REFGUID,
            data: *const ::core::ffi::c_void,
            size: DWORD,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub GetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DCubeTexture8,
            id: REFGUID,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub FreePrivateData:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8, id: REFGUID) -> HRESULT>,
    pub SetPriority:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8, priority: DWORD) -> DWORD>,
    pub GetPriority: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8) -> DWORD>,
    pub PreLoad: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8)>,
    pub GetType: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8) -> D3DRESOURCETYPE>,
    pub SetLOD:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8, level: DWORD) -> DWORD>,
    pub GetLOD: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8) -> DWORD>,
    pub GetLevelCount: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8) -> DWORD>,
    pub GetLevelDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8, level: UINT, desc: *mut D3DSURFACE_DESC) -> HRESULT,
    >,
    pub GetCubeMapSurface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DCubeTexture8,
            face: D3DCUBEMAP_FACES,
            level: UINT,
            surface: *mut *mut IDirect3DSurface8,
        ) -> HRESULT,
    >,
    pub LockRect: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DCubeTexture8,
            face: D3DCUBEMAP_FACES,
            level: UINT,
            locked: *mut D3DLOCKED_RECT,
            area: *const RECT,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub UnlockRect: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DCubeTexture8, face: D3DCUBEMAP_FACES, level: UINT) -> HRESULT,
    >,
    pub AddDirtyRect: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DCubeTexture8,
            face: D3DCUBEMAP_FACES,
            area: *const RECT,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DVolumeTexture8 {
    pub lpVtbl: *const IDirect3DVolumeTexture8Vtbl,
}
impl Default for IDirect3DVolumeTexture8 {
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
pub struct IDirect3DVolumeTexture8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolumeTexture8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8, device: *mut *mut IDirect3DDevice8) -> HRESULT,
    >,
    pub SetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolumeTexture8,
            id: REFGUID,
            data: *const ::core::ffi::c_void,
            size: DWORD,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub GetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolumeTexture8,
            id: REFGUID,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub FreePrivateData:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8, id: REFGUID) -> HRESULT>,
    pub SetPriority:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8, priority: DWORD) -> DWORD>,
    pub GetPriority: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8) -> DWORD>,
    pub PreLoad: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8)>,
    pub GetType:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8) -> D3DRESOURCETYPE>,
    pub SetLOD:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8, level: DWORD) -> DWORD>,
    pub GetLOD: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8) -> DWORD>,
    pub GetLevelCount: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8) -> DWORD>,
    pub GetLevelDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolumeTexture8,
            level: UINT,
            desc: *mut D3DVOLUME_DESC,
        ) -> HRESULT,
    >,
    pub GetVolumeLevel: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolumeTexture8,
            level: UINT,
            volume: *mut *mut IDirect3DVolume8,
        ) -> HRESULT,
    >,
    pub LockBox: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolumeTexture8,
            level: UINT,
            locked: *mut D3DLOCKED_BOX,
            area: *const D3DBOX,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub UnlockBox:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8, level: UINT) -> HRESULT>,
    pub AddDirtyBox: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DVolumeTexture8, area: *const D3DBOX) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DVertexBuffer8 {
    pub lpVtbl: *const IDirect3DVertexBuffer8Vtbl,
}
impl Default for IDirect3DVertexBuffer8 {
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
pub struct IDirect3DVertexBuffer8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVertexBuffer8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVertexBuffer8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVertexBuffer8) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DVertexBuffer8, device: *mut *mut IDirect3DDevice8) -> HRESULT,
    >,
    pub SetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVertexBuffer8,
            id: REFGUID,
            data: *const ::core::ffi::c_void,
            size: DWORD,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub GetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVertexBuffer8,
            id: REFGUID,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub FreePrivateData:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVertexBuffer8, id: REFGUID) -> HRESULT>,
    pub SetPriority:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVertexBuffer8, priority: DWORD) -> DWORD>,
    pub GetPriority: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVertexBuffer8) -> DWORD>,
    pub PreLoad: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVertexBuffer8)>,
    pub GetType:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVertexBuffer8) -> D3DRESOURCETYPE>,
    pub Lock: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVertexBuffer8,
            offset: UINT,
            size: UINT,
            data: *mut *mut BYTE,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub Unlock: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVertexBuffer8) -> HRESULT>,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DVertexBuffer8, desc: *mut D3DVERTEXBUFFER_DESC) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DIndexBuffer8 {
    pub lpVtbl: *const IDirect3DIndexBuffer8Vtbl,
}
impl Default for IDirect3DIndexBuffer8 {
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
pub struct IDirect3DIndexBuffer8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DIndexBuffer8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DIndexBuffer8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DIndexBuffer8) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DIndexBuffer8, device: *mut *mut IDirect3DDevice8) -> HRESULT,
    >,
    pub SetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DIndexBuffer8,
            id: REFGUID,
            data: *const ::core::ffi::c_void,
            size: DWORD,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub GetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DIndexBuffer8,
            id: REFGUID,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub FreePrivateData:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DIndexBuffer8, id: REFGUID) -> HRESULT>,
    pub SetPriority:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DIndexBuffer8, priority: DWORD) -> DWORD>,
    pub GetPriority: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DIndexBuffer8) -> DWORD>,
    pub PreLoad: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DIndexBuffer8)>,
    pub GetType: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DIndexBuffer8) -> D3DRESOURCETYPE>,
    pub Lock: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DIndexBuffer8,
            offset: UINT,
            size: UINT,
            data: *mut *mut BYTE,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub Unlock: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DIndexBuffer8) -> HRESULT>,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DIndexBuffer8, desc: *mut D3DINDEXBUFFER_DESC) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DSurface8 {
    pub lpVtbl: *const IDirect3DSurface8Vtbl,
}
impl Default for IDirect3DSurface8 {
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
pub struct IDirect3DSurface8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DSurface8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DSurface8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DSurface8) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DSurface8, device: *mut *mut IDirect3DDevice8) -> HRESULT,
    >,
    pub SetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DSurface8,
            id: REFGUID,
            data: *const ::core::ffi::c_void,
            size: DWORD,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub GetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DSurface8,
            id: REFGUID,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub FreePrivateData:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DSurface8, id: REFGUID) -> HRESULT>,
    pub GetContainer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DSurface8,
            id: REFIID,
            container: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DSurface8, desc: *mut D3DSURFACE_DESC) -> HRESULT,
    >,
    pub LockRect: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DSurface8,
            locked: *mut D3DLOCKED_RECT,
            area: *const RECT,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub UnlockRect: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DSurface8) -> HRESULT>,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct IDirect3DVolume8 {
    pub lpVtbl: *const IDirect3DVolume8Vtbl,
}
impl Default for IDirect3DVolume8 {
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
pub struct IDirect3DVolume8Vtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolume8,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolume8) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolume8) -> ULONG>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DVolume8, device: *mut *mut IDirect3DDevice8) -> HRESULT,
    >,
    pub SetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolume8,
            id: REFGUID,
            data: *const ::core::ffi::c_void,
            size: DWORD,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub GetPrivateData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolume8,
            id: REFGUID,
            data: *mut ::core::ffi::c_void,
            size: *mut DWORD,
        ) -> HRESULT,
    >,
    pub FreePrivateData:
        ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolume8, id: REFGUID) -> HRESULT>,
    pub GetContainer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolume8,
            id: REFIID,
            container: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub GetDesc: ::core::option::Option<
        unsafe extern "system" fn(This: *mut IDirect3DVolume8, desc: *mut D3DVOLUME_DESC) -> HRESULT,
    >,
    pub LockBox: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut IDirect3DVolume8,
            locked: *mut D3DLOCKED_BOX,
            area: *const D3DBOX,
            flags: DWORD,
        ) -> HRESULT,
    >,
    pub UnlockBox: ::core::option::Option<unsafe extern "system" fn(This: *mut IDirect3DVolume8) -> HRESULT>,
}
unsafe extern "system" {
    pub fn Direct3DCreate8(sdk_version: UINT) -> *mut IDirect3D8;
}
