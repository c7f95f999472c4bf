//! What a file holds, and loading a surface or a volume.

use std::ffi::{c_char, c_void};

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::D3DXIMAGE_INFO;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::arguments::{RawArea, RawFile, RawPart, palette, raw_info};
use super::memory::RawTexels;
use crate::texture::{Destination, Origin};

prototypes! {
    D3DXGetImageInfoFromFileA D3DXGetImageInfoFromFileW D3DXGetImageInfoFromFileInMemory D3DXLoadSurfaceFromFileA
    D3DXLoadSurfaceFromFileW D3DXLoadSurfaceFromFileInMemory D3DXLoadSurfaceFromSurface D3DXLoadSurfaceFromMemory
    D3DXLoadVolumeFromFileA D3DXLoadVolumeFromFileW D3DXLoadVolumeFromFileInMemory D3DXLoadVolumeFromVolume
    D3DXLoadVolumeFromMemory
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn describe(file: RawFile, info: *mut D3DXIMAGE_INFO) -> Result {
    let file = unsafe { file.open() }?;
    // With nowhere to put the answer, D3DX only looks for the file.
    if info.is_null() {
        return Ok(());
    }
    unsafe { args::write("pSrcInfo", info, || Ok(raw_info(&file.describe()?))) }
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn to_destination(part: RawPart, filter: u32, color_key: D3DCOLOR) -> Result<Destination> {
    let Origin { level, area, palette } = unsafe { part.read("the destination") }?;
    Ok(Destination { level, area, palette, filter, color_key })
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn load_file(destination: &Destination, file: RawFile, area: RawArea, info: *mut D3DXIMAGE_INFO) -> Result {
    unsafe {
        let loaded = destination.load_file(&file.open()?, area.read())?;
        args::write_if_given(info, raw_info(&loaded));
    }
    Ok(())
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn load_memory(
    destination: &Destination,
    texels: &RawTexels,
    entries: *const PALETTEENTRY,
    area: RawArea,
) -> Result {
    let memory = unsafe { texels.read(area.read()) }?;
    let palette = if memory.level.format.is_palettized() { unsafe { palette(entries) } } else { None };
    destination.load_texels(memory.level.as_texels(), memory.region, palette.as_ref())
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetImageInfoFromFileA(path: *const c_char, info: *mut D3DXIMAGE_INFO) -> HRESULT {
    let file = RawFile::Narrow(path);
    guard("D3DXGetImageInfoFromFileA", || unsafe { describe(file, info) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetImageInfoFromFileW(path: *const WCHAR, info: *mut D3DXIMAGE_INFO) -> HRESULT {
    let file = RawFile::Wide(path);
    guard("D3DXGetImageInfoFromFileW", || unsafe { describe(file, info) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetImageInfoFromFileInMemory(
    data: *const c_void,
    data_size: u32,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    let file = RawFile::Memory { data, size: data_size };
    guard("D3DXGetImageInfoFromFileInMemory", || unsafe { describe(file, info) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadSurfaceFromFileA(
    destination: *mut IDirect3DSurface9,
    destination_palette: *const PALETTEENTRY,
    destination_rect: *const RECT,
    path: *const c_char,
    source_rect: *const RECT,
    filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    let part = RawPart::Surface(destination, destination_palette, destination_rect);
    let file = RawFile::Narrow(path);
    let area = RawArea::Rect(source_rect);
    guard("D3DXLoadSurfaceFromFileA", || unsafe {
        load_file(&to_destination(part, filter, color_key)?, file, area, info)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadSurfaceFromFileW(
    destination: *mut IDirect3DSurface9,
    destination_palette: *const PALETTEENTRY,
    destination_rect: *const RECT,
    path: *const WCHAR,
    source_rect: *const RECT,
    filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    let part = RawPart::Surface(destination, destination_palette, destination_rect);
    let file = RawFile::Wide(path);
    let area = RawArea::Rect(source_rect);
    guard("D3DXLoadSurfaceFromFileW", || unsafe {
        load_file(&to_destination(part, filter, color_key)?, file, area, info)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadSurfaceFromFileInMemory(
    destination: *mut IDirect3DSurface9,
    destination_palette: *const PALETTEENTRY,
    destination_rect: *const RECT,
    data: *const c_void,
    data_size: u32,
    source_rect: *const RECT,
    filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    let part = RawPart::Surface(destination, destination_palette, destination_rect);
    let file = RawFile::Memory { data, size: data_size };
    let area = RawArea::Rect(source_rect);
    guard("D3DXLoadSurfaceFromFileInMemory", || unsafe {
        load_file(&to_destination(part, filter, color_key)?, file, area, info)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadSurfaceFromSurface(
    destination: *mut IDirect3DSurface9,
    destination_palette: *const PALETTEENTRY,
    destination_rect: *const RECT,
    source: *mut IDirect3DSurface9,
    source_palette: *const PALETTEENTRY,
    source_rect: *const RECT,
    filter: u32,
    color_key: D3DCOLOR,
) -> HRESULT {
    let part = RawPart::Surface(destination, destination_palette, destination_rect);
    let origin = RawPart::Surface(source, source_palette, source_rect);
    guard("D3DXLoadSurfaceFromSurface", || unsafe {
        to_destination(part, filter, color_key)?.load_level(&origin.read("the source")?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadSurfaceFromMemory(
    destination: *mut IDirect3DSurface9,
    destination_palette: *const PALETTEENTRY,
    destination_rect: *const RECT,
    memory: *const c_void,
    format: D3DFORMAT,
    pitch: u32,
    source_palette: *const PALETTEENTRY,
    source_rect: *const RECT,
    filter: u32,
    color_key: D3DCOLOR,
) -> HRESULT {
    let part = RawPart::Surface(destination, destination_palette, destination_rect);
    let texels = RawTexels { start: memory, format, pitch, slice_pitch: 0 };
    let area = RawArea::Rect(source_rect);
    guard("D3DXLoadSurfaceFromMemory", || unsafe {
        load_memory(&to_destination(part, filter, color_key)?, &texels, source_palette, area)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadVolumeFromFileA(
    destination: *mut IDirect3DVolume9,
    destination_palette: *const PALETTEENTRY,
    destination_box: *const D3DBOX,
    path: *const c_char,
    source_box: *const D3DBOX,
    filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    let part = RawPart::Volume(destination, destination_palette, destination_box);
    let file = RawFile::Narrow(path);
    let area = RawArea::Box(source_box);
    guard("D3DXLoadVolumeFromFileA", || unsafe {
        load_file(&to_destination(part, filter, color_key)?, file, area, info)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadVolumeFromFileW(
    destination: *mut IDirect3DVolume9,
    destination_palette: *const PALETTEENTRY,
    destination_box: *const D3DBOX,
    path: *const WCHAR,
    source_box: *const D3DBOX,
    filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    let part = RawPart::Volume(destination, destination_palette, destination_box);
    let file = RawFile::Wide(path);
    let area = RawArea::Box(source_box);
    guard("D3DXLoadVolumeFromFileW", || unsafe {
        load_file(&to_destination(part, filter, color_key)?, file, area, info)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadVolumeFromFileInMemory(
    destination: *mut IDirect3DVolume9,
    destination_palette: *const PALETTEENTRY,
    destination_box: *const D3DBOX,
    data: *const c_void,
    data_size: u32,
    source_box: *const D3DBOX,
    filter: u32,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    let part = RawPart::Volume(destination, destination_palette, destination_box);
    let file = RawFile::Memory { data, size: data_size };
    let area = RawArea::Box(source_box);
    guard("D3DXLoadVolumeFromFileInMemory", || unsafe {
        load_file(&to_destination(part, filter, color_key)?, file, area, info)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadVolumeFromVolume(
    destination: *mut IDirect3DVolume9,
    destination_palette: *const PALETTEENTRY,
    destination_box: *const D3DBOX,
    source: *mut IDirect3DVolume9,
    source_palette: *const PALETTEENTRY,
    source_box: *const D3DBOX,
    filter: u32,
    color_key: D3DCOLOR,
) -> HRESULT {
    let part = RawPart::Volume(destination, destination_palette, destination_box);
    let origin = RawPart::Volume(source, source_palette, source_box);
    guard("D3DXLoadVolumeFromVolume", || unsafe {
        to_destination(part, filter, color_key)?.load_level(&origin.read("the source")?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadVolumeFromMemory(
    destination: *mut IDirect3DVolume9,
    destination_palette: *const PALETTEENTRY,
    destination_box: *const D3DBOX,
    memory: *const c_void,
    format: D3DFORMAT,
    pitch: u32,
    slice_pitch: u32,
    source_palette: *const PALETTEENTRY,
    source_box: *const D3DBOX,
    filter: u32,
    color_key: D3DCOLOR,
) -> HRESULT {
    let part = RawPart::Volume(destination, destination_palette, destination_box);
    let texels = RawTexels { start: memory, format, pitch, slice_pitch };
    let area = RawArea::Box(source_box);
    guard("D3DXLoadVolumeFromMemory", || unsafe {
        load_memory(&to_destination(part, filter, color_key)?, &texels, source_palette, area)
    })
}
