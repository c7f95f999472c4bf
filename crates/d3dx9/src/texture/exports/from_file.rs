//! Creating a texture from a file, with everything else left to D3DX.

use std::ffi::{c_char, c_void};

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::arguments::{RawFile, object};
use crate::texture::{Loading, Request, Shape, create_from_file};

prototypes! {
    D3DXCreateTextureFromFileA D3DXCreateTextureFromFileW D3DXCreateTextureFromFileInMemory
    D3DXCreateCubeTextureFromFileA D3DXCreateCubeTextureFromFileW D3DXCreateCubeTextureFromFileInMemory
    D3DXCreateVolumeTextureFromFileA D3DXCreateVolumeTextureFromFileW D3DXCreateVolumeTextureFromFileInMemory
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn with_defaults<Interface>(
    device: *mut IDirect3DDevice9,
    file: RawFile,
    shape: Shape,
    texture: *mut *mut Interface,
) -> Result {
    unsafe {
        args::create("ppTexture", texture, || {
            let device = object("pDevice", device)?;
            let request = Request::with_defaults(shape, &device);
            Ok(create_from_file(&device, &file.open()?, &request, &Loading::default())?.texture.into_raw())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateTextureFromFileA(
    device: *mut IDirect3DDevice9,
    path: *const c_char,
    texture: *mut *mut IDirect3DTexture9,
) -> HRESULT {
    let file = RawFile::Narrow(path);
    guard("D3DXCreateTextureFromFileA", || unsafe { with_defaults(device, file, Shape::Flat, texture) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateTextureFromFileW(
    device: *mut IDirect3DDevice9,
    path: *const WCHAR,
    texture: *mut *mut IDirect3DTexture9,
) -> HRESULT {
    let file = RawFile::Wide(path);
    guard("D3DXCreateTextureFromFileW", || unsafe { with_defaults(device, file, Shape::Flat, texture) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateTextureFromFileInMemory(
    device: *mut IDirect3DDevice9,
    data: *const c_void,
    data_size: u32,
    texture: *mut *mut IDirect3DTexture9,
) -> HRESULT {
    let file = RawFile::Memory { data, size: data_size };
    guard("D3DXCreateTextureFromFileInMemory", || unsafe { with_defaults(device, file, Shape::Flat, texture) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateCubeTextureFromFileA(
    device: *mut IDirect3DDevice9,
    path: *const c_char,
    texture: *mut *mut IDirect3DCubeTexture9,
) -> HRESULT {
    let file = RawFile::Narrow(path);
    guard("D3DXCreateCubeTextureFromFileA", || unsafe { with_defaults(device, file, Shape::Cube, texture) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateCubeTextureFromFileW(
    device: *mut IDirect3DDevice9,
    path: *const WCHAR,
    texture: *mut *mut IDirect3DCubeTexture9,
) -> HRESULT {
    let file = RawFile::Wide(path);
    guard("D3DXCreateCubeTextureFromFileW", || unsafe { with_defaults(device, file, Shape::Cube, texture) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateCubeTextureFromFileInMemory(
    device: *mut IDirect3DDevice9,
    data: *const c_void,
    data_size: u32,
    texture: *mut *mut IDirect3DCubeTexture9,
) -> HRESULT {
    let file = RawFile::Memory { data, size: data_size };
    guard("D3DXCreateCubeTextureFromFileInMemory", || unsafe { with_defaults(device, file, Shape::Cube, texture) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateVolumeTextureFromFileA(
    device: *mut IDirect3DDevice9,
    path: *const c_char,
    texture: *mut *mut IDirect3DVolumeTexture9,
) -> HRESULT {
    let file = RawFile::Narrow(path);
    guard("D3DXCreateVolumeTextureFromFileA", || unsafe { with_defaults(device, file, Shape::Volume, texture) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateVolumeTextureFromFileW(
    device: *mut IDirect3DDevice9,
    path: *const WCHAR,
    texture: *mut *mut IDirect3DVolumeTexture9,
) -> HRESULT {
    let file = RawFile::Wide(path);
    guard("D3DXCreateVolumeTextureFromFileW", || unsafe { with_defaults(device, file, Shape::Volume, texture) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateVolumeTextureFromFileInMemory(
    device: *mut IDirect3DDevice9,
    data: *const c_void,
    data_size: u32,
    texture: *mut *mut IDirect3DVolumeTexture9,
) -> HRESULT {
    let file = RawFile::Memory { data, size: data_size };
    guard("D3DXCreateVolumeTextureFromFileInMemory", || unsafe { with_defaults(device, file, Shape::Volume, texture) })
}
