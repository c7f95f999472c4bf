// @generated from include/d3dx9tex.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub const D3DX_FILTER_NONE: u32 = 1;
pub const D3DX_FILTER_POINT: u32 = 2;
pub const D3DX_FILTER_LINEAR: u32 = 3;
pub const D3DX_FILTER_TRIANGLE: u32 = 4;
pub const D3DX_FILTER_BOX: u32 = 5;
pub const D3DX_FILTER_MIRROR_U: u32 = 65536;
pub const D3DX_FILTER_MIRROR_V: u32 = 131072;
pub const D3DX_FILTER_MIRROR_W: u32 = 262144;
pub const D3DX_FILTER_MIRROR: u32 = 458752;
pub const D3DX_FILTER_DITHER: u32 = 524288;
pub const D3DX_FILTER_DITHER_DIFFUSION: u32 = 1048576;
pub const D3DX_FILTER_SRGB_IN: u32 = 2097152;
pub const D3DX_FILTER_SRGB_OUT: u32 = 4194304;
pub const D3DX_FILTER_SRGB: u32 = 6291456;
pub const D3DX_SKIP_DDS_MIP_LEVELS_MASK: u32 = 31;
pub const D3DX_SKIP_DDS_MIP_LEVELS_SHIFT: u32 = 26;
pub const D3DX_NORMALMAP_MIRROR_U: u32 = 65536;
pub const D3DX_NORMALMAP_MIRROR_V: u32 = 131072;
pub const D3DX_NORMALMAP_MIRROR: u32 = 196608;
pub const D3DX_NORMALMAP_INVERTSIGN: u32 = 524288;
pub const D3DX_NORMALMAP_COMPUTE_OCCLUSION: u32 = 1048576;
pub const D3DX_CHANNEL_RED: u32 = 1;
pub const D3DX_CHANNEL_BLUE: u32 = 2;
pub const D3DX_CHANNEL_GREEN: u32 = 4;
pub const D3DX_CHANNEL_ALPHA: u32 = 8;
pub const D3DX_CHANNEL_LUMINANCE: u32 = 16;
pub const D3DXIFF_BMP: _D3DXIMAGE_FILEFORMAT = 0;
pub const D3DXIFF_JPG: _D3DXIMAGE_FILEFORMAT = 1;
pub const D3DXIFF_TGA: _D3DXIMAGE_FILEFORMAT = 2;
pub const D3DXIFF_PNG: _D3DXIMAGE_FILEFORMAT = 3;
pub const D3DXIFF_DDS: _D3DXIMAGE_FILEFORMAT = 4;
pub const D3DXIFF_PPM: _D3DXIMAGE_FILEFORMAT = 5;
pub const D3DXIFF_DIB: _D3DXIMAGE_FILEFORMAT = 6;
pub const D3DXIFF_HDR: _D3DXIMAGE_FILEFORMAT = 7;
pub const D3DXIFF_PFM: _D3DXIMAGE_FILEFORMAT = 8;
pub const D3DXIFF_FORCE_DWORD: _D3DXIMAGE_FILEFORMAT = 2147483647;
pub type _D3DXIMAGE_FILEFORMAT = ::core::ffi::c_uint;
pub use self::_D3DXIMAGE_FILEFORMAT as D3DXIMAGE_FILEFORMAT;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXIMAGE_INFO {
    pub Width: UINT,
    pub Height: UINT,
    pub Depth: UINT,
    pub MipLevels: UINT,
    pub Format: D3DFORMAT,
    pub ResourceType: D3DRESOURCETYPE,
    pub ImageFileFormat: D3DXIMAGE_FILEFORMAT,
}
impl Default for _D3DXIMAGE_INFO {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXIMAGE_INFO = _D3DXIMAGE_INFO;
pub type LPD3DXFILL2D = ::core::option::Option<
    unsafe extern "system" fn(
        color: *mut D3DXVECTOR4,
        center: *const D3DXVECTOR2,
        size: *const D3DXVECTOR2,
        data: *mut ::core::ffi::c_void,
    ),
>;
pub type LPD3DXFILL3D = ::core::option::Option<
    unsafe extern "system" fn(
        color: *mut D3DXVECTOR4,
        center: *const D3DXVECTOR3,
        size: *const D3DXVECTOR3,
        data: *mut ::core::ffi::c_void,
    ),
>;
unsafe extern "system" {
    pub fn D3DXGetImageInfoFromFileA(path: *const ::core::ffi::c_char, info: *mut D3DXIMAGE_INFO) -> HRESULT;
    pub fn D3DXGetImageInfoFromFileW(path: *const WCHAR, info: *mut D3DXIMAGE_INFO) -> HRESULT;
    pub fn D3DXGetImageInfoFromFileInMemory(
        data: *const ::core::ffi::c_void,
        data_size: UINT,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXGetImageInfoFromResourceA(
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXGetImageInfoFromResourceW(module: HMODULE, resource: *const WCHAR, info: *mut D3DXIMAGE_INFO)
        -> HRESULT;
    pub fn D3DXLoadSurfaceFromFileA(
        destination: *mut IDirect3DSurface9,
        destination_palette: *const PALETTEENTRY,
        destination_rect: *const RECT,
        path: *const ::core::ffi::c_char,
        source_rect: *const RECT,
        filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXLoadSurfaceFromFileW(
        destination: *mut IDirect3DSurface9,
        destination_palette: *const PALETTEENTRY,
        destination_rect: *const RECT,
        path: *const WCHAR,
        source_rect: *const RECT,
        filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXLoadSurfaceFromFileInMemory(
        destination: *mut IDirect3DSurface9,
        destination_palette: *const PALETTEENTRY,
        destination_rect: *const RECT,
        data: *const ::core::ffi::c_void,
        data_size: UINT,
        source_rect: *const RECT,
        filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXLoadSurfaceFromResourceA(
        destination: *mut IDirect3DSurface9,
        destination_palette: *const PALETTEENTRY,
        destination_rect: *const RECT,
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        source_rect: *const RECT,
        filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXLoadSurfaceFromResourceW(
        destination: *mut IDirect3DSurface9,
        destination_palette: *const PALETTEENTRY,
        destination_rect: *const RECT,
        module: HMODULE,
        resource: *const WCHAR,
        source_rect: *const RECT,
        filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXLoadSurfaceFromSurface(
        destination: *mut IDirect3DSurface9,
        destination_palette: *const PALETTEENTRY,
        destination_rect: *const RECT,
        source: *mut IDirect3DSurface9,
        source_palette: *const PALETTEENTRY,
        source_rect: *const RECT,
        filter: DWORD,
        color_key: D3DCOLOR,
    ) -> HRESULT;
    pub fn D3DXLoadSurfaceFromMemory(
        destination: *mut IDirect3DSurface9,
        destination_palette: *const PALETTEENTRY,
        destination_rect: *const RECT,
        memory: *const ::core::ffi::c_void,
        format: D3DFORMAT,
        pitch: UINT,
        source_palette: *const PALETTEENTRY,
        source_rect: *const RECT,
        filter: DWORD,
        color_key: D3DCOLOR,
    ) -> HRESULT;
    pub fn D3DXSaveSurfaceToFileA(
        path: *const ::core::ffi::c_char,
        kind: D3DXIMAGE_FILEFORMAT,
        source: *mut IDirect3DSurface9,
        source_palette: *const PALETTEENTRY,
        source_rect: *const RECT,
    ) -> HRESULT;
    pub fn D3DXSaveSurfaceToFileW(
        path: *const WCHAR,
        kind: D3DXIMAGE_FILEFORMAT,
        source: *mut IDirect3DSurface9,
        source_palette: *const PALETTEENTRY,
        source_rect: *const RECT,
    ) -> HRESULT;
    pub fn D3DXSaveSurfaceToFileInMemory(
        buffer: *mut *mut ID3DXBuffer,
        kind: D3DXIMAGE_FILEFORMAT,
        source: *mut IDirect3DSurface9,
        source_palette: *const PALETTEENTRY,
        source_rect: *const RECT,
    ) -> HRESULT;
    pub fn D3DXLoadVolumeFromFileA(
        destination: *mut IDirect3DVolume9,
        destination_palette: *const PALETTEENTRY,
        destination_box: *const D3DBOX,
        path: *const ::core::ffi::c_char,
        source_box: *const D3DBOX,
        filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXLoadVolumeFromFileW(
        destination: *mut IDirect3DVolume9,
        destination_palette: *const PALETTEENTRY,
        destination_box: *const D3DBOX,
        path: *const WCHAR,
        source_box: *const D3DBOX,
        filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXLoadVolumeFromFileInMemory(
        destination: *mut IDirect3DVolume9,
        destination_palette: *const PALETTEENTRY,
        destination_box: *const D3DBOX,
        data: *const ::core::ffi::c_void,
        data_size: UINT,
        source_box: *const D3DBOX,
        filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXLoadVolumeFromResourceA(
        destination: *mut IDirect3DVolume9,
        destination_palette: *const PALETTEENTRY,
        destination_box: *const D3DBOX,
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        source_box: *const D3DBOX,
        filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXLoadVolumeFromResourceW(
        destination: *mut IDirect3DVolume9,
        destination_palette: *const PALETTEENTRY,
        destination_box: *const D3DBOX,
        module: HMODULE,
        resource: *const WCHAR,
        source_box: *const D3DBOX,
        filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
    ) -> HRESULT;
    pub fn D3DXLoadVolumeFromVolume(
        destination: *mut IDirect3DVolume9,
        destination_palette: *const PALETTEENTRY,
        destination_box: *const D3DBOX,
        source: *mut IDirect3DVolume9,
        source_palette: *const PALETTEENTRY,
        source_box: *const D3DBOX,
        filter: DWORD,
        color_key: D3DCOLOR,
    ) -> HRESULT;
    pub fn D3DXLoadVolumeFromMemory(
        destination: *mut IDirect3DVolume9,
        destination_palette: *const PALETTEENTRY,
        destination_box: *const D3DBOX,
        memory: *const ::core::ffi::c_void,
        format: D3DFORMAT,
        pitch: UINT,
        slice_pitch: UINT,
        source_palette: *const PALETTEENTRY,
        source_box: *const D3DBOX,
        filter: DWORD,
        color_key: D3DCOLOR,
    ) -> HRESULT;
    pub fn D3DXSaveVolumeToFileA(
        path: *const ::core::ffi::c_char,
        kind: D3DXIMAGE_FILEFORMAT,
        source: *mut IDirect3DVolume9,
        source_palette: *const PALETTEENTRY,
        source_box: *const D3DBOX,
    ) -> HRESULT;
    pub fn D3DXSaveVolumeToFileW(
        path: *const WCHAR,
        kind: D3DXIMAGE_FILEFORMAT,
        source: *mut IDirect3DVolume9,
        source_palette: *const PALETTEENTRY,
        source_box: *const D3DBOX,
    ) -> HRESULT;
    pub fn D3DXSaveVolumeToFileInMemory(
        buffer: *mut *mut ID3DXBuffer,
        kind: D3DXIMAGE_FILEFORMAT,
        source: *mut IDirect3DVolume9,
        source_palette: *const PALETTEENTRY,
        source_box: *const D3DBOX,
    ) -> HRESULT;
    pub fn D3DXCheckTextureRequirements(
        device: *mut IDirect3DDevice9,
        width: *mut UINT,
        height: *mut UINT,
        level_count: *mut UINT,
        usage: DWORD,
        format: *mut D3DFORMAT,
        pool: D3DPOOL,
    ) -> HRESULT;
    pub fn D3DXCreateTexture(
        device: *mut IDirect3DDevice9,
        width: UINT,
        height: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateTextureFromFileA(
        device: *mut IDirect3DDevice9,
        path: *const ::core::ffi::c_char,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateTextureFromFileW(
        device: *mut IDirect3DDevice9,
        path: *const WCHAR,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateTextureFromFileInMemory(
        device: *mut IDirect3DDevice9,
        data: *const ::core::ffi::c_void,
        data_size: UINT,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateTextureFromResourceA(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateTextureFromResourceW(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const WCHAR,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateTextureFromFileExA(
        device: *mut IDirect3DDevice9,
        path: *const ::core::ffi::c_char,
        width: UINT,
        height: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateTextureFromFileExW(
        device: *mut IDirect3DDevice9,
        path: *const WCHAR,
        width: UINT,
        height: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateTextureFromFileInMemoryEx(
        device: *mut IDirect3DDevice9,
        data: *const ::core::ffi::c_void,
        data_size: UINT,
        width: UINT,
        height: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateTextureFromResourceExA(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        width: UINT,
        height: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateTextureFromResourceExW(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const WCHAR,
        width: UINT,
        height: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DTexture9,
    ) -> HRESULT;
    pub fn D3DXFillTexture(
        texture: *mut IDirect3DTexture9,
        function: LPD3DXFILL2D,
        data: *mut ::core::ffi::c_void,
    ) -> HRESULT;
    pub fn D3DXFillTextureTX(texture: *mut IDirect3DTexture9, shader: *mut ID3DXTextureShader) -> HRESULT;
    pub fn D3DXCheckCubeTextureRequirements(
        device: *mut IDirect3DDevice9,
        size: *mut UINT,
        level_count: *mut UINT,
        usage: DWORD,
        format: *mut D3DFORMAT,
        pool: D3DPOOL,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTexture(
        device: *mut IDirect3DDevice9,
        size: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTextureFromFileA(
        device: *mut IDirect3DDevice9,
        path: *const ::core::ffi::c_char,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTextureFromFileW(
        device: *mut IDirect3DDevice9,
        path: *const WCHAR,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTextureFromFileInMemory(
        device: *mut IDirect3DDevice9,
        data: *const ::core::ffi::c_void,
        data_size: UINT,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTextureFromResourceA(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTextureFromResourceW(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const WCHAR,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTextureFromFileExA(
        device: *mut IDirect3DDevice9,
        path: *const ::core::ffi::c_char,
        size: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTextureFromFileExW(
        device: *mut IDirect3DDevice9,
        path: *const WCHAR,
        size: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTextureFromFileInMemoryEx(
        device: *mut IDirect3DDevice9,
        data: *const ::core::ffi::c_void,
        data_size: UINT,
        size: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTextureFromResourceExA(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        size: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateCubeTextureFromResourceExW(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const WCHAR,
        size: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DCubeTexture9,
    ) -> HRESULT;
    pub fn D3DXFillCubeTexture(
        texture: *mut IDirect3DCubeTexture9,
        function: LPD3DXFILL3D,
        data: *mut ::core::ffi::c_void,
    ) -> HRESULT;
    pub fn D3DXFillCubeTextureTX(texture: *mut IDirect3DCubeTexture9, shader: *mut ID3DXTextureShader) -> HRESULT;
    pub fn D3DXCheckVolumeTextureRequirements(
        device: *mut IDirect3DDevice9,
        width: *mut UINT,
        height: *mut UINT,
        depth: *mut UINT,
        level_count: *mut UINT,
        usage: DWORD,
        format: *mut D3DFORMAT,
        pool: D3DPOOL,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTexture(
        device: *mut IDirect3DDevice9,
        width: UINT,
        height: UINT,
        depth: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTextureFromFileA(
        device: *mut IDirect3DDevice9,
        path: *const ::core::ffi::c_char,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTextureFromFileW(
        device: *mut IDirect3DDevice9,
        path: *const WCHAR,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTextureFromFileInMemory(
        device: *mut IDirect3DDevice9,
        data: *const ::core::ffi::c_void,
        data_size: UINT,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTextureFromResourceA(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTextureFromResourceW(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const WCHAR,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTextureFromFileExA(
        device: *mut IDirect3DDevice9,
        path: *const ::core::ffi::c_char,
        width: UINT,
        height: UINT,
        depth: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTextureFromFileExW(
        device: *mut IDirect3DDevice9,
        path: *const WCHAR,
        width: UINT,
        height: UINT,
        depth: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTextureFromFileInMemoryEx(
        device: *mut IDirect3DDevice9,
        data: *const ::core::ffi::c_void,
        data_size: UINT,
        width: UINT,
        height: UINT,
        depth: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTextureFromResourceExA(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const ::core::ffi::c_char,
        width: UINT,
        height: UINT,
        depth: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXCreateVolumeTextureFromResourceExW(
        device: *mut IDirect3DDevice9,
        module: HMODULE,
        resource: *const WCHAR,
        width: UINT,
        height: UINT,
        depth: UINT,
        level_count: UINT,
        usage: DWORD,
        format: D3DFORMAT,
        pool: D3DPOOL,
        filter: DWORD,
        mip_filter: DWORD,
        color_key: D3DCOLOR,
        info: *mut D3DXIMAGE_INFO,
        palette: *mut PALETTEENTRY,
        texture: *mut *mut IDirect3DVolumeTexture9,
    ) -> HRESULT;
    pub fn D3DXFillVolumeTexture(
        texture: *mut IDirect3DVolumeTexture9,
        function: LPD3DXFILL3D,
        data: *mut ::core::ffi::c_void,
    ) -> HRESULT;
    pub fn D3DXFillVolumeTextureTX(texture: *mut IDirect3DVolumeTexture9, shader: *mut ID3DXTextureShader) -> HRESULT;
    pub fn D3DXSaveTextureToFileA(
        path: *const ::core::ffi::c_char,
        kind: D3DXIMAGE_FILEFORMAT,
        texture: *mut IDirect3DBaseTexture9,
        palette: *const PALETTEENTRY,
    ) -> HRESULT;
    pub fn D3DXSaveTextureToFileW(
        path: *const WCHAR,
        kind: D3DXIMAGE_FILEFORMAT,
        texture: *mut IDirect3DBaseTexture9,
        palette: *const PALETTEENTRY,
    ) -> HRESULT;
    pub fn D3DXSaveTextureToFileInMemory(
        buffer: *mut *mut ID3DXBuffer,
        kind: D3DXIMAGE_FILEFORMAT,
        texture: *mut IDirect3DBaseTexture9,
        palette: *const PALETTEENTRY,
    ) -> HRESULT;
    pub fn D3DXFilterTexture(
        texture: *mut IDirect3DBaseTexture9,
        palette: *const PALETTEENTRY,
        source_level: UINT,
        filter: DWORD,
    ) -> HRESULT;
    pub fn D3DXComputeNormalMap(
        normals: *mut IDirect3DTexture9,
        heights: *mut IDirect3DTexture9,
        palette: *const PALETTEENTRY,
        flags: DWORD,
        channel: DWORD,
        amplitude: FLOAT,
    ) -> HRESULT;
}
