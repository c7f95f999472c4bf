//! Checking what a device can create, and creating an empty texture.

use std::ptr::null_mut;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::D3DX_DEFAULT;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::arguments::object;
use crate::texture::{Request, Shape};

prototypes! {
    D3DXCheckTextureRequirements D3DXCreateTexture D3DXCheckCubeTextureRequirements D3DXCreateCubeTexture
    D3DXCheckVolumeTextureRequirements D3DXCreateVolumeTexture
}

/// The values that a check reads and then corrects. NULL leaves one to D3DX.
struct Wishes {
    width: *mut u32,
    height: *mut u32,
    depth: *mut u32,
    level_count: *mut u32,
    format: *mut D3DFORMAT,
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn check(device: *mut IDirect3DDevice9, wishes: &Wishes, fixed: &Request) -> Result {
    let wish = |value: *mut u32| unsafe { args::optional(value) }.unwrap_or(D3DX_DEFAULT);
    let request = Request {
        width: wish(wishes.width),
        height: wish(wishes.height),
        depth: wish(wishes.depth),
        level_count: wish(wishes.level_count),
        format: wish(wishes.format),
        ..*fixed
    };
    unsafe {
        let plan = request.plan(&object("pDevice", device)?)?;
        args::write_if_given(wishes.width, plan.extent.width);
        args::write_if_given(wishes.height, plan.extent.height);
        args::write_if_given(wishes.depth, plan.extent.depth);
        args::write_if_given(wishes.level_count, plan.level_count);
        args::write_if_given(wishes.format, plan.format.0);
    }
    Ok(())
}

/// # Safety
/// Each pointer is NULL, or points at what the export's documentation says.
unsafe fn create<Interface>(device: *mut IDirect3DDevice9, request: &Request, texture: *mut *mut Interface) -> Result {
    unsafe { args::create("ppTexture", texture, || Ok(request.create(&object("pDevice", device)?)?.into_raw())) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCheckTextureRequirements(
    device: *mut IDirect3DDevice9,
    width: *mut u32,
    height: *mut u32,
    level_count: *mut u32,
    usage: u32,
    format: *mut D3DFORMAT,
    pool: D3DPOOL,
) -> HRESULT {
    let wishes = Wishes { width, height, depth: null_mut(), level_count, format };
    let fixed = Request { usage, pool, ..Request::new(Shape::Flat) };
    guard("D3DXCheckTextureRequirements", || unsafe { check(device, &wishes, &fixed) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateTexture(
    device: *mut IDirect3DDevice9,
    width: u32,
    height: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    texture: *mut *mut IDirect3DTexture9,
) -> HRESULT {
    let request = Request { shape: Shape::Flat, width, height, depth: 1, level_count, usage, format, pool };
    guard("D3DXCreateTexture", || unsafe { create(device, &request, texture) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCheckCubeTextureRequirements(
    device: *mut IDirect3DDevice9,
    size: *mut u32,
    level_count: *mut u32,
    usage: u32,
    format: *mut D3DFORMAT,
    pool: D3DPOOL,
) -> HRESULT {
    let wishes = Wishes { width: size, height: size, depth: null_mut(), level_count, format };
    let fixed = Request { usage, pool, ..Request::new(Shape::Cube) };
    guard("D3DXCheckCubeTextureRequirements", || unsafe { check(device, &wishes, &fixed) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateCubeTexture(
    device: *mut IDirect3DDevice9,
    size: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    texture: *mut *mut IDirect3DCubeTexture9,
) -> HRESULT {
    let request = Request { shape: Shape::Cube, width: size, height: size, depth: 1, level_count, usage, format, pool };
    guard("D3DXCreateCubeTexture", || unsafe { create(device, &request, texture) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCheckVolumeTextureRequirements(
    device: *mut IDirect3DDevice9,
    width: *mut u32,
    height: *mut u32,
    depth: *mut u32,
    level_count: *mut u32,
    usage: u32,
    format: *mut D3DFORMAT,
    pool: D3DPOOL,
) -> HRESULT {
    let wishes = Wishes { width, height, depth, level_count, format };
    let fixed = Request { usage, pool, ..Request::new(Shape::Volume) };
    guard("D3DXCheckVolumeTextureRequirements", || unsafe { check(device, &wishes, &fixed) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateVolumeTexture(
    device: *mut IDirect3DDevice9,
    width: u32,
    height: u32,
    depth: u32,
    level_count: u32,
    usage: u32,
    format: D3DFORMAT,
    pool: D3DPOOL,
    texture: *mut *mut IDirect3DVolumeTexture9,
) -> HRESULT {
    let request = Request { shape: Shape::Volume, width, height, depth, level_count, usage, format, pool };
    guard("D3DXCreateVolumeTexture", || unsafe { create(device, &request, texture) })
}
