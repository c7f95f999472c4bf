//! Creating a texture from a file, with every choice.

use std::ffi::{c_char, c_void};

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::D3DXIMAGE_INFO;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::arguments::{RawFile, object, raw_info};
use crate::texture::{Loading, Request, Shape, create_from_file};

prototypes! {
    D3DXCreateTextureFromFileExA D3DXCreateTextureFromFileExW D3DXCreateTextureFromFileInMemoryEx
    D3DXCreateCubeTextureFromFileExA D3DXCreateCubeTextureFromFileExW D3DXCreateCubeTextureFromFileInMemoryEx
    D3DXCreateVolumeTextureFromFileExA D3DXCreateVolumeTextureFromFileExW D3DXCreateVolumeTextureFromFileInMemoryEx
}

/// Only the texture must be given.
struct Outputs<Interface> {
    info: *mut D3DXIMAGE_INFO,
    palette: *mut PALETTEENTRY,
    texture: *mut *mut Interface,
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn create<Interface>(
    device: *mut IDirect3DDevice9,
    file: RawFile,
    request: &Request,
    loading: &Loading,
    outputs: Outputs<Interface>,
) -> Result {
    unsafe {
        args::create("ppTexture", outputs.texture, || {
            let loaded = create_from_file(&object("pDevice", device)?, &file.open()?, request, loading)?;
            args::write_if_given(outputs.info, raw_info(&loaded.info));
            args::write_if_given(outputs.palette.cast(), loaded.palette);
            Ok(loaded.texture.into_raw())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateTextureFromFileExA(
    device: *mut IDirect3DDevice9,
    path: *const c_char,
    width: u32,
    height: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    filter: u32,
    mip_filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
    palette: *mut PALETTEENTRY,
    texture: *mut *mut IDirect3DTexture9,
) -> HRESULT {
    let file = RawFile::Narrow(path);
    let request = Request { shape: Shape::Flat, width, height, depth: 1, level_count, usage, format, pool };
    let loading = Loading { filter, mip_filter, color_key, takes_palette: !palette.is_null() };
    guard("D3DXCreateTextureFromFileExA", || unsafe {
        create(device, file, &request, &loading, Outputs { info, palette, texture })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateTextureFromFileExW(
    device: *mut IDirect3DDevice9,
    path: *const WCHAR,
    width: u32,
    height: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    filter: u32,
    mip_filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
    palette: *mut PALETTEENTRY,
    texture: *mut *mut IDirect3DTexture9,
) -> HRESULT {
    let file = RawFile::Wide(path);
    let request = Request { shape: Shape::Flat, width, height, depth: 1, level_count, usage, format, pool };
    let loading = Loading { filter, mip_filter, color_key, takes_palette: !palette.is_null() };
    guard("D3DXCreateTextureFromFileExW", || unsafe {
        create(device, file, &request, &loading, Outputs { info, palette, texture })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateTextureFromFileInMemoryEx(
    device: *mut IDirect3DDevice9,
    data: *const c_void,
    data_size: u32,
    width: u32,
    height: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    filter: u32,
    mip_filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
    palette: *mut PALETTEENTRY,
    texture: *mut *mut IDirect3DTexture9,
) -> HRESULT {
    let file = RawFile::Memory { data, size: data_size };
    let request = Request { shape: Shape::Flat, width, height, depth: 1, level_count, usage, format, pool };
    let loading = Loading { filter, mip_filter, color_key, takes_palette: !palette.is_null() };
    guard("D3DXCreateTextureFromFileInMemoryEx", || unsafe {
        create(device, file, &request, &loading, Outputs { info, palette, texture })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateCubeTextureFromFileExA(
    device: *mut IDirect3DDevice9,
    path: *const c_char,
    size: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    filter: u32,
    mip_filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
    palette: *mut PALETTEENTRY,
    texture: *mut *mut IDirect3DCubeTexture9,
) -> HRESULT {
    let file = RawFile::Narrow(path);
    let request = Request { shape: Shape::Cube, width: size, height: size, depth: 1, level_count, usage, format, pool };
    let loading = Loading { filter, mip_filter, color_key, takes_palette: !palette.is_null() };
    guard("D3DXCreateCubeTextureFromFileExA", || unsafe {
        create(device, file, &request, &loading, Outputs { info, palette, texture })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateCubeTextureFromFileExW(
    device: *mut IDirect3DDevice9,
    path: *const WCHAR,
    size: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    filter: u32,
    mip_filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
    palette: *mut PALETTEENTRY,
    texture: *mut *mut IDirect3DCubeTexture9,
) -> HRESULT {
    let file = RawFile::Wide(path);
    let request = Request { shape: Shape::Cube, width: size, height: size, depth: 1, level_count, usage, format, pool };
    let loading = Loading { filter, mip_filter, color_key, takes_palette: !palette.is_null() };
    guard("D3DXCreateCubeTextureFromFileExW", || unsafe {
        create(device, file, &request, &loading, Outputs { info, palette, texture })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateCubeTextureFromFileInMemoryEx(
    device: *mut IDirect3DDevice9,
    data: *const c_void,
    data_size: u32,
    size: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    filter: u32,
    mip_filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
    palette: *mut PALETTEENTRY,
    texture: *mut *mut IDirect3DCubeTexture9,
) -> HRESULT {
    let file = RawFile::Memory { data, size: data_size };
    let request = Request { shape: Shape::Cube, width: size, height: size, depth: 1, level_count, usage, format, pool };
    let loading = Loading { filter, mip_filter, color_key, takes_palette: !palette.is_null() };
    guard("D3DXCreateCubeTextureFromFileInMemoryEx", || unsafe {
        create(device, file, &request, &loading, Outputs { info, palette, texture })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateVolumeTextureFromFileExA(
    device: *mut IDirect3DDevice9,
    path: *const c_char,
    width: u32,
    height: u32,
    depth: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    filter: u32,
    mip_filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
    palette: *mut PALETTEENTRY,
    texture: *mut *mut IDirect3DVolumeTexture9,
) -> HRESULT {
    let file = RawFile::Narrow(path);
    let request = Request { shape: Shape::Volume, width, height, depth, level_count, usage, format, pool };
    let loading = Loading { filter, mip_filter, color_key, takes_palette: !palette.is_null() };
    guard("D3DXCreateVolumeTextureFromFileExA", || unsafe {
        create(device, file, &request, &loading, Outputs { info, palette, texture })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateVolumeTextureFromFileExW(
    device: *mut IDirect3DDevice9,
    path: *const WCHAR,
    width: u32,
    height: u32,
    depth: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    filter: u32,
    mip_filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
    palette: *mut PALETTEENTRY,
    texture: *mut *mut IDirect3DVolumeTexture9,
) -> HRESULT {
    let file = RawFile::Wide(path);
    let request = Request { shape: Shape::Volume, width, height, depth, level_count, usage, format, pool };
    let loading = Loading { filter, mip_filter, color_key, takes_palette: !palette.is_null() };
    guard("D3DXCreateVolumeTextureFromFileExW", || unsafe {
        create(device, file, &request, &loading, Outputs { info, palette, texture })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateVolumeTextureFromFileInMemoryEx(
    device: *mut IDirect3DDevice9,
    data: *const c_void,
    data_size: u32,
    width: u32,
    height: u32,
    depth: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    filter: u32,
    mip_filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
    palette: *mut PALETTEENTRY,
    texture: *mut *mut IDirect3DVolumeTexture9,
) -> HRESULT {
    let file = RawFile::Memory { data, size: data_size };
    let request = Request { shape: Shape::Volume, width, height, depth, level_count, usage, format, pool };
    let loading = Loading { filter, mip_filter, color_key, takes_palette: !palette.is_null() };
    guard("D3DXCreateVolumeTextureFromFileInMemoryEx", || unsafe {
        create(device, file, &request, &loading, Outputs { info, palette, texture })
    })
}
