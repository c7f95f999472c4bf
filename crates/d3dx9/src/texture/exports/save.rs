//! Saving a surface, a volume or a texture, to a file or to a buffer.

use std::ffi::c_char;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::{D3DXIMAGE_FILEFORMAT, ID3DXBuffer};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::arguments::{self, RawPart, object};
use crate::buffer::Buffer;
use crate::files;
use crate::text::{self, Character};
use crate::texture::{AnyTexture, save_level, save_texture};

prototypes! {
    D3DXSaveSurfaceToFileA D3DXSaveSurfaceToFileW D3DXSaveSurfaceToFileInMemory D3DXSaveVolumeToFileA
    D3DXSaveVolumeToFileW D3DXSaveVolumeToFileInMemory D3DXSaveTextureToFileA D3DXSaveTextureToFileW
    D3DXSaveTextureToFileInMemory
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn to_file(path: *const impl Character, encode: impl FnOnce() -> Result<Vec<u8>>) -> Result {
    let path = unsafe { text::path("pDestFile", path) }?;
    files::write(&path, &encode()?, D3DERR_INVALIDCALL)
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn to_buffer(buffer: *mut *mut ID3DXBuffer, encode: impl FnOnce() -> Result<Vec<u8>>) -> Result {
    unsafe { args::create("ppDestBuf", buffer, || Ok(Buffer::from_bytes(&encode()?)?.into_raw().cast())) }
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn texture_bytes(
    texture: *mut IDirect3DBaseTexture9,
    palette: *const PALETTEENTRY,
    kind: D3DXIMAGE_FILEFORMAT,
) -> Result<Vec<u8>> {
    unsafe {
        save_texture(&AnyTexture::from_base(&object("pSrcTexture", texture)?)?, arguments::palette(palette), kind)
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveSurfaceToFileA(
    path: *const c_char,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DSurface9,
    source_palette: *const PALETTEENTRY,
    source_rect: *const RECT,
) -> HRESULT {
    let origin = RawPart::Surface(source, source_palette, source_rect);
    guard("D3DXSaveSurfaceToFileA", || unsafe { to_file(path, || save_level(&origin.read("the source")?, kind)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveSurfaceToFileW(
    path: *const WCHAR,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DSurface9,
    source_palette: *const PALETTEENTRY,
    source_rect: *const RECT,
) -> HRESULT {
    let origin = RawPart::Surface(source, source_palette, source_rect);
    guard("D3DXSaveSurfaceToFileW", || unsafe { to_file(path, || save_level(&origin.read("the source")?, kind)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveSurfaceToFileInMemory(
    buffer: *mut *mut ID3DXBuffer,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DSurface9,
    source_palette: *const PALETTEENTRY,
    source_rect: *const RECT,
) -> HRESULT {
    let origin = RawPart::Surface(source, source_palette, source_rect);
    guard("D3DXSaveSurfaceToFileInMemory", || unsafe {
        to_buffer(buffer, || save_level(&origin.read("the source")?, kind))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveVolumeToFileA(
    path: *const c_char,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DVolume9,
    source_palette: *const PALETTEENTRY,
    source_box: *const D3DBOX,
) -> HRESULT {
    let origin = RawPart::Volume(source, source_palette, source_box);
    guard("D3DXSaveVolumeToFileA", || unsafe { to_file(path, || save_level(&origin.read("the source")?, kind)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveVolumeToFileW(
    path: *const WCHAR,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DVolume9,
    source_palette: *const PALETTEENTRY,
    source_box: *const D3DBOX,
) -> HRESULT {
    let origin = RawPart::Volume(source, source_palette, source_box);
    guard("D3DXSaveVolumeToFileW", || unsafe { to_file(path, || save_level(&origin.read("the source")?, kind)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveVolumeToFileInMemory(
    buffer: *mut *mut ID3DXBuffer,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DVolume9,
    source_palette: *const PALETTEENTRY,
    source_box: *const D3DBOX,
) -> HRESULT {
    let origin = RawPart::Volume(source, source_palette, source_box);
    guard("D3DXSaveVolumeToFileInMemory", || unsafe {
        to_buffer(buffer, || save_level(&origin.read("the source")?, kind))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveTextureToFileA(
    path: *const c_char,
    kind: D3DXIMAGE_FILEFORMAT,
    texture: *mut IDirect3DBaseTexture9,
    palette: *const PALETTEENTRY,
) -> HRESULT {
    guard("D3DXSaveTextureToFileA", || unsafe { to_file(path, || texture_bytes(texture, palette, kind)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveTextureToFileW(
    path: *const WCHAR,
    kind: D3DXIMAGE_FILEFORMAT,
    texture: *mut IDirect3DBaseTexture9,
    palette: *const PALETTEENTRY,
) -> HRESULT {
    guard("D3DXSaveTextureToFileW", || unsafe { to_file(path, || texture_bytes(texture, palette, kind)) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveTextureToFileInMemory(
    buffer: *mut *mut ID3DXBuffer,
    kind: D3DXIMAGE_FILEFORMAT,
    texture: *mut IDirect3DBaseTexture9,
    palette: *const PALETTEENTRY,
) -> HRESULT {
    guard("D3DXSaveTextureToFileInMemory", || unsafe { to_buffer(buffer, || texture_bytes(texture, palette, kind)) })
}
