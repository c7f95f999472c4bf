// @generated from include/d3dx9tex.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8LoadSurfaceFromFileA(
    destination: *mut IDirect3DSurface8,
    destination_palette: *const PALETTEENTRY,
    destination_rect: *const RECT,
    path: *const c_char,
    source_rect: *const RECT,
    filter: DWORD,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    unsafe { D3DXLoadSurfaceFromFileA(nine(destination), destination_palette, destination_rect, path, source_rect, filter, color_key, info) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8LoadSurfaceFromFileW(
    destination: *mut IDirect3DSurface8,
    destination_palette: *const PALETTEENTRY,
    destination_rect: *const RECT,
    path: *const WCHAR,
    source_rect: *const RECT,
    filter: DWORD,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    unsafe { D3DXLoadSurfaceFromFileW(nine(destination), destination_palette, destination_rect, path, source_rect, filter, color_key, info) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8LoadSurfaceFromFileInMemory(
    destination: *mut IDirect3DSurface8,
    destination_palette: *const PALETTEENTRY,
    destination_rect: *const RECT,
    data: *const c_void,
    data_size: UINT,
    source_rect: *const RECT,
    filter: DWORD,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    unsafe { D3DXLoadSurfaceFromFileInMemory(nine(destination), destination_palette, destination_rect, data, data_size, source_rect, filter, color_key, info) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8LoadSurfaceFromSurface(
    destination: *mut IDirect3DSurface8,
    destination_palette: *const PALETTEENTRY,
    destination_rect: *const RECT,
    source: *mut IDirect3DSurface8,
    source_palette: *const PALETTEENTRY,
    source_rect: *const RECT,
    filter: DWORD,
    color_key: D3DCOLOR,
) -> HRESULT {
    unsafe { D3DXLoadSurfaceFromSurface(nine(destination), destination_palette, destination_rect, nine(source), source_palette, source_rect, filter, color_key) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8LoadSurfaceFromMemory(
    destination: *mut IDirect3DSurface8,
    destination_palette: *const PALETTEENTRY,
    destination_rect: *const RECT,
    memory: *const c_void,
    format: D3DFORMAT,
    pitch: UINT,
    source_palette: *const PALETTEENTRY,
    source_rect: *const RECT,
    filter: DWORD,
    color_key: D3DCOLOR,
) -> HRESULT {
    unsafe { D3DXLoadSurfaceFromMemory(nine(destination), destination_palette, destination_rect, memory, format, pitch, source_palette, source_rect, filter, color_key) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8SaveSurfaceToFileA(
    path: *const c_char,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DSurface8,
    source_palette: *const PALETTEENTRY,
    source_rect: *const RECT,
) -> HRESULT {
    unsafe { D3DXSaveSurfaceToFileA(path, kind, nine(source), source_palette, source_rect) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8SaveSurfaceToFileW(
    path: *const WCHAR,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DSurface8,
    source_palette: *const PALETTEENTRY,
    source_rect: *const RECT,
) -> HRESULT {
    unsafe { D3DXSaveSurfaceToFileW(path, kind, nine(source), source_palette, source_rect) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8SaveSurfaceToFileInMemory(
    buffer: *mut *mut ID3DXBuffer,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DSurface8,
    source_palette: *const PALETTEENTRY,
    source_rect: *const RECT,
) -> HRESULT {
    unsafe { D3DXSaveSurfaceToFileInMemory(buffer, kind, nine(source), source_palette, source_rect) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8LoadVolumeFromFileA(
    destination: *mut IDirect3DVolume8,
    destination_palette: *const PALETTEENTRY,
    destination_box: *const D3DBOX,
    path: *const c_char,
    source_box: *const D3DBOX,
    filter: DWORD,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    unsafe { D3DXLoadVolumeFromFileA(nine(destination), destination_palette, destination_box, path, source_box, filter, color_key, info) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8LoadVolumeFromFileW(
    destination: *mut IDirect3DVolume8,
    destination_palette: *const PALETTEENTRY,
    destination_box: *const D3DBOX,
    path: *const WCHAR,
    source_box: *const D3DBOX,
    filter: DWORD,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    unsafe { D3DXLoadVolumeFromFileW(nine(destination), destination_palette, destination_box, path, source_box, filter, color_key, info) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8LoadVolumeFromFileInMemory(
    destination: *mut IDirect3DVolume8,
    destination_palette: *const PALETTEENTRY,
    destination_box: *const D3DBOX,
    data: *const c_void,
    data_size: UINT,
    source_box: *const D3DBOX,
    filter: DWORD,
    color_key: D3DCOLOR,
    info: *mut D3DXIMAGE_INFO,
) -> HRESULT {
    unsafe { D3DXLoadVolumeFromFileInMemory(nine(destination), destination_palette, destination_box, data, data_size, source_box, filter, color_key, info) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8LoadVolumeFromVolume(
    destination: *mut IDirect3DVolume8,
    destination_palette: *const PALETTEENTRY,
    destination_box: *const D3DBOX,
    source: *mut IDirect3DVolume8,
    source_palette: *const PALETTEENTRY,
    source_box: *const D3DBOX,
    filter: DWORD,
    color_key: D3DCOLOR,
) -> HRESULT {
    unsafe { D3DXLoadVolumeFromVolume(nine(destination), destination_palette, destination_box, nine(source), source_palette, source_box, filter, color_key) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8LoadVolumeFromMemory(
    destination: *mut IDirect3DVolume8,
    destination_palette: *const PALETTEENTRY,
    destination_box: *const D3DBOX,
    memory: *const c_void,
    format: D3DFORMAT,
    pitch: UINT,
    slice_pitch: UINT,
    source_palette: *const PALETTEENTRY,
    source_box: *const D3DBOX,
    filter: DWORD,
    color_key: D3DCOLOR,
) -> HRESULT {
    unsafe { D3DXLoadVolumeFromMemory(nine(destination), destination_palette, destination_box, memory, format, pitch, slice_pitch, source_palette, source_box, filter, color_key) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8SaveVolumeToFileA(
    path: *const c_char,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DVolume8,
    source_palette: *const PALETTEENTRY,
    source_box: *const D3DBOX,
) -> HRESULT {
    unsafe { D3DXSaveVolumeToFileA(path, kind, nine(source), source_palette, source_box) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8SaveVolumeToFileW(
    path: *const WCHAR,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DVolume8,
    source_palette: *const PALETTEENTRY,
    source_box: *const D3DBOX,
) -> HRESULT {
    unsafe { D3DXSaveVolumeToFileW(path, kind, nine(source), source_palette, source_box) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8SaveVolumeToFileInMemory(
    buffer: *mut *mut ID3DXBuffer,
    kind: D3DXIMAGE_FILEFORMAT,
    source: *mut IDirect3DVolume8,
    source_palette: *const PALETTEENTRY,
    source_box: *const D3DBOX,
) -> HRESULT {
    unsafe { D3DXSaveVolumeToFileInMemory(buffer, kind, nine(source), source_palette, source_box) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CheckTextureRequirements(
    device: *mut IDirect3DDevice8,
    width: *mut UINT,
    height: *mut UINT,
    level_count: *mut UINT,
    usage: DWORD,
    format: *mut D3DFORMAT,
    pool: D3DPOOL,
) -> HRESULT {
    unsafe { D3DXCheckTextureRequirements(nine_device(device), width, height, level_count, usage, format, pool) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateTexture(
    device: *mut IDirect3DDevice8,
    width: UINT,
    height: UINT,
    level_count: UINT,
    usage: DWORD,
    format: D3DFORMAT,
    pool: D3DPOOL,
    texture: *mut *mut IDirect3DTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateTexture", device, texture, |made| D3DXCreateTexture(nine_device(device), width, height, level_count, usage, format, pool, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateTextureFromFileA(
    device: *mut IDirect3DDevice8,
    path: *const c_char,
    texture: *mut *mut IDirect3DTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateTextureFromFileA", device, texture, |made| D3DXCreateTextureFromFileA(nine_device(device), path, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateTextureFromFileW(
    device: *mut IDirect3DDevice8,
    path: *const WCHAR,
    texture: *mut *mut IDirect3DTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateTextureFromFileW", device, texture, |made| D3DXCreateTextureFromFileW(nine_device(device), path, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateTextureFromFileInMemory(
    device: *mut IDirect3DDevice8,
    data: *const c_void,
    data_size: UINT,
    texture: *mut *mut IDirect3DTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateTextureFromFileInMemory", device, texture, |made| D3DXCreateTextureFromFileInMemory(nine_device(device), data, data_size, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateTextureFromFileExA(
    device: *mut IDirect3DDevice8,
    path: *const c_char,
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
    texture: *mut *mut IDirect3DTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateTextureFromFileExA", device, texture, |made| D3DXCreateTextureFromFileExA(nine_device(device), path, width, height, level_count, usage, format, pool, filter, mip_filter, color_key, info, palette, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateTextureFromFileExW(
    device: *mut IDirect3DDevice8,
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
    texture: *mut *mut IDirect3DTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateTextureFromFileExW", device, texture, |made| D3DXCreateTextureFromFileExW(nine_device(device), path, width, height, level_count, usage, format, pool, filter, mip_filter, color_key, info, palette, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateTextureFromFileInMemoryEx(
    device: *mut IDirect3DDevice8,
    data: *const c_void,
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
    texture: *mut *mut IDirect3DTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateTextureFromFileInMemoryEx", device, texture, |made| D3DXCreateTextureFromFileInMemoryEx(nine_device(device), data, data_size, width, height, level_count, usage, format, pool, filter, mip_filter, color_key, info, palette, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8FillTexture(
    texture: *mut IDirect3DTexture8,
    function: LPD3DXFILL2D,
    data: *mut c_void,
) -> HRESULT {
    unsafe { D3DXFillTexture(nine(texture), function, data) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CheckCubeTextureRequirements(
    device: *mut IDirect3DDevice8,
    size: *mut UINT,
    level_count: *mut UINT,
    usage: DWORD,
    format: *mut D3DFORMAT,
    pool: D3DPOOL,
) -> HRESULT {
    unsafe { D3DXCheckCubeTextureRequirements(nine_device(device), size, level_count, usage, format, pool) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateCubeTexture(
    device: *mut IDirect3DDevice8,
    size: UINT,
    level_count: UINT,
    usage: DWORD,
    format: D3DFORMAT,
    pool: D3DPOOL,
    texture: *mut *mut IDirect3DCubeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateCubeTexture", device, texture, |made| D3DXCreateCubeTexture(nine_device(device), size, level_count, usage, format, pool, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateCubeTextureFromFileA(
    device: *mut IDirect3DDevice8,
    path: *const c_char,
    texture: *mut *mut IDirect3DCubeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateCubeTextureFromFileA", device, texture, |made| D3DXCreateCubeTextureFromFileA(nine_device(device), path, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateCubeTextureFromFileW(
    device: *mut IDirect3DDevice8,
    path: *const WCHAR,
    texture: *mut *mut IDirect3DCubeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateCubeTextureFromFileW", device, texture, |made| D3DXCreateCubeTextureFromFileW(nine_device(device), path, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateCubeTextureFromFileInMemory(
    device: *mut IDirect3DDevice8,
    data: *const c_void,
    data_size: UINT,
    texture: *mut *mut IDirect3DCubeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateCubeTextureFromFileInMemory", device, texture, |made| D3DXCreateCubeTextureFromFileInMemory(nine_device(device), data, data_size, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateCubeTextureFromFileExA(
    device: *mut IDirect3DDevice8,
    path: *const c_char,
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
    texture: *mut *mut IDirect3DCubeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateCubeTextureFromFileExA", device, texture, |made| D3DXCreateCubeTextureFromFileExA(nine_device(device), path, size, level_count, usage, format, pool, filter, mip_filter, color_key, info, palette, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateCubeTextureFromFileExW(
    device: *mut IDirect3DDevice8,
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
    texture: *mut *mut IDirect3DCubeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateCubeTextureFromFileExW", device, texture, |made| D3DXCreateCubeTextureFromFileExW(nine_device(device), path, size, level_count, usage, format, pool, filter, mip_filter, color_key, info, palette, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateCubeTextureFromFileInMemoryEx(
    device: *mut IDirect3DDevice8,
    data: *const c_void,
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
    texture: *mut *mut IDirect3DCubeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateCubeTextureFromFileInMemoryEx", device, texture, |made| D3DXCreateCubeTextureFromFileInMemoryEx(nine_device(device), data, data_size, size, level_count, usage, format, pool, filter, mip_filter, color_key, info, palette, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8FillCubeTexture(
    texture: *mut IDirect3DCubeTexture8,
    function: LPD3DXFILL3D,
    data: *mut c_void,
) -> HRESULT {
    unsafe { D3DXFillCubeTexture(nine(texture), function, data) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CheckVolumeTextureRequirements(
    device: *mut IDirect3DDevice8,
    width: *mut UINT,
    height: *mut UINT,
    depth: *mut UINT,
    level_count: *mut UINT,
    usage: DWORD,
    format: *mut D3DFORMAT,
    pool: D3DPOOL,
) -> HRESULT {
    unsafe { D3DXCheckVolumeTextureRequirements(nine_device(device), width, height, depth, level_count, usage, format, pool) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateVolumeTexture(
    device: *mut IDirect3DDevice8,
    width: UINT,
    height: UINT,
    depth: UINT,
    level_count: UINT,
    usage: DWORD,
    format: D3DFORMAT,
    pool: D3DPOOL,
    texture: *mut *mut IDirect3DVolumeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateVolumeTexture", device, texture, |made| D3DXCreateVolumeTexture(nine_device(device), width, height, depth, level_count, usage, format, pool, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateVolumeTextureFromFileA(
    device: *mut IDirect3DDevice8,
    path: *const c_char,
    texture: *mut *mut IDirect3DVolumeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateVolumeTextureFromFileA", device, texture, |made| D3DXCreateVolumeTextureFromFileA(nine_device(device), path, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateVolumeTextureFromFileW(
    device: *mut IDirect3DDevice8,
    path: *const WCHAR,
    texture: *mut *mut IDirect3DVolumeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateVolumeTextureFromFileW", device, texture, |made| D3DXCreateVolumeTextureFromFileW(nine_device(device), path, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateVolumeTextureFromFileInMemory(
    device: *mut IDirect3DDevice8,
    data: *const c_void,
    data_size: UINT,
    texture: *mut *mut IDirect3DVolumeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateVolumeTextureFromFileInMemory", device, texture, |made| D3DXCreateVolumeTextureFromFileInMemory(nine_device(device), data, data_size, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateVolumeTextureFromFileExA(
    device: *mut IDirect3DDevice8,
    path: *const c_char,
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
    texture: *mut *mut IDirect3DVolumeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateVolumeTextureFromFileExA", device, texture, |made| D3DXCreateVolumeTextureFromFileExA(nine_device(device), path, width, height, depth, level_count, usage, format, pool, filter, mip_filter, color_key, info, palette, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateVolumeTextureFromFileExW(
    device: *mut IDirect3DDevice8,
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
    texture: *mut *mut IDirect3DVolumeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateVolumeTextureFromFileExW", device, texture, |made| D3DXCreateVolumeTextureFromFileExW(nine_device(device), path, width, height, depth, level_count, usage, format, pool, filter, mip_filter, color_key, info, palette, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8CreateVolumeTextureFromFileInMemoryEx(
    device: *mut IDirect3DDevice8,
    data: *const c_void,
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
    texture: *mut *mut IDirect3DVolumeTexture8,
) -> HRESULT {
    unsafe { create("D3DXCreateVolumeTextureFromFileInMemoryEx", device, texture, |made| D3DXCreateVolumeTextureFromFileInMemoryEx(nine_device(device), data, data_size, width, height, depth, level_count, usage, format, pool, filter, mip_filter, color_key, info, palette, made)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8FillVolumeTexture(
    texture: *mut IDirect3DVolumeTexture8,
    function: LPD3DXFILL3D,
    data: *mut c_void,
) -> HRESULT {
    unsafe { D3DXFillVolumeTexture(nine(texture), function, data) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8SaveTextureToFileA(
    path: *const c_char,
    kind: D3DXIMAGE_FILEFORMAT,
    texture: *mut IDirect3DBaseTexture8,
    palette: *const PALETTEENTRY,
) -> HRESULT {
    unsafe { D3DXSaveTextureToFileA(path, kind, nine(texture), palette) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8SaveTextureToFileW(
    path: *const WCHAR,
    kind: D3DXIMAGE_FILEFORMAT,
    texture: *mut IDirect3DBaseTexture8,
    palette: *const PALETTEENTRY,
) -> HRESULT {
    unsafe { D3DXSaveTextureToFileW(path, kind, nine(texture), palette) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8SaveTextureToFileInMemory(
    buffer: *mut *mut ID3DXBuffer,
    kind: D3DXIMAGE_FILEFORMAT,
    texture: *mut IDirect3DBaseTexture8,
    palette: *const PALETTEENTRY,
) -> HRESULT {
    unsafe { D3DXSaveTextureToFileInMemory(buffer, kind, nine(texture), palette) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8FilterTexture(
    texture: *mut IDirect3DBaseTexture8,
    palette: *const PALETTEENTRY,
    source_level: UINT,
    filter: DWORD,
) -> HRESULT {
    unsafe { D3DXFilterTexture(nine(texture), palette, source_level, filter) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DX8ComputeNormalMap(
    normals: *mut IDirect3DTexture8,
    heights: *mut IDirect3DTexture8,
    palette: *const PALETTEENTRY,
    flags: DWORD,
    channel: DWORD,
    amplitude: FLOAT,
) -> HRESULT {
    unsafe { D3DXComputeNormalMap(nine(normals), nine(heights), palette, flags, channel, amplitude) }
}
