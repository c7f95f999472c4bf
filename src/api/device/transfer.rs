//! Render targets, clears and copies.
//!
//! Which call copies depends on the pools: `UpdateTexture` and `UpdateSurface` go from system memory to the GPU,
//! `GetRenderTargetData` comes back, and `StretchRect` stays on the GPU.

use d3d9_wgpu_com::args::{create, optional, slice};

use crate::api::com::call;
use crate::error::invalid;
use crate::sys::*;

/// A wild count is refused before its array is read.
const MAX_CLEAR_RECTS: u32 = 1 << 20;

/// Copies the dirty regions of a `D3DPOOL_SYSTEMMEM` texture to one in `D3DPOOL_DEFAULT`, on every level, and clears them.
/// Earlier draws keep the old texels.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn UpdateTexture(
    device: *mut IDirect3DDevice9,
    source: *mut IDirect3DBaseTexture9,
    target: *mut IDirect3DBaseTexture9,
) -> HRESULT {
    call("UpdateTexture", device, |device, ()| {
        let source = device.object("pSourceTexture", source)?;
        let target = device.object("pDestinationTexture", target)?;
        device.update_texture(&source, &target)
    })
}

/// Copies `rect` of a `D3DPOOL_SYSTEMMEM` surface, dirty or not, to `point` of one in `D3DPOOL_DEFAULT`. Both may be NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn UpdateSurface(
    device: *mut IDirect3DDevice9,
    source: *mut IDirect3DSurface9,
    rect: *const RECT,
    target: *mut IDirect3DSurface9,
    point: *const POINT,
) -> HRESULT {
    call("UpdateSurface", device, |device, ()| {
        let source = device.object("pSourceSurface", source)?;
        let target = device.object("pDestinationSurface", target)?;
        device.update_surface(&source, optional(rect), &target, optional(point).unwrap_or_default())
    })
}

/// Copies a target to a `D3DPOOL_SYSTEMMEM` surface of the same size and format. It waits for the GPU.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetRenderTargetData(
    device: *mut IDirect3DDevice9,
    source: *mut IDirect3DSurface9,
    target: *mut IDirect3DSurface9,
) -> HRESULT {
    call("GetRenderTargetData", device, |device, ()| {
        let source = device.object("pRenderTarget", source)?;
        let target = device.object("pDestSurface", target)?;
        device.render_target_data(&source, &target)
    })
}

/// Copies between surfaces in `D3DPOOL_DEFAULT`. It stretches, converts and resolves samples. A NULL rectangle is the whole.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn StretchRect(
    device: *mut IDirect3DDevice9,
    source: *mut IDirect3DSurface9,
    source_rect: *const RECT,
    target: *mut IDirect3DSurface9,
    target_rect: *const RECT,
    filter: D3DTEXTUREFILTERTYPE,
) -> HRESULT {
    call("StretchRect", device, |device, ()| {
        let source = device.object("pSourceSurface", source)?;
        let target = device.object("pDestSurface", target)?;
        device.stretch_rect(&source, optional(source_rect), &target, optional(target_rect), filter)
    })
}

/// Fills `rect` of a target or a plain surface in `D3DPOOL_DEFAULT`, or all of it for NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ColorFill(
    device: *mut IDirect3DDevice9,
    surface: *mut IDirect3DSurface9,
    rect: *const RECT,
    color: D3DCOLOR,
) -> HRESULT {
    call("ColorFill", device, |device, ()| {
        let surface = device.object("pSurface", surface)?;
        device.color_fill(&surface, optional(rect), color)
    })
}

/// Clears what `flags` names (`D3DCLEAR_TARGET`, `D3DCLEAR_ZBUFFER`, `D3DCLEAR_STENCIL`) inside the viewport and the scissor
/// rectangle: all of that for NULL `rects`, or else `count` rectangles of it.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Clear(
    device: *mut IDirect3DDevice9,
    count: DWORD,
    rects: *const D3DRECT,
    flags: DWORD,
    color: D3DCOLOR,
    z: f32,
    stencil: DWORD,
) -> HRESULT {
    call("Clear", device, |device, ()| {
        if !rects.is_null() && count > MAX_CLEAR_RECTS {
            return Err(invalid!("Count {count} is past the limit of {MAX_CLEAR_RECTS}"));
        }
        let rects = if rects.is_null() { None } else { Some(slice("pRects", rects, count as usize)?) };
        device.clear(rects.as_deref(), flags, color, z, stencil)
    })
}

/// Binds one of four targets. Binding target 0, which cannot be NULL, opens the viewport and the scissor rectangle to it.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetRenderTarget(
    device: *mut IDirect3DDevice9,
    index: DWORD,
    surface: *mut IDirect3DSurface9,
) -> HRESULT {
    call("SetRenderTarget", device, |device, ()| {
        let surface = device.optional("pRenderTarget", surface)?;
        device.set_render_target(index, surface.as_deref().cloned())
    })
}

/// Gives a new reference to a bound target, or `D3DERR_NOTFOUND`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetRenderTarget(
    device: *mut IDirect3DDevice9,
    index: DWORD,
    surface: *mut *mut IDirect3DSurface9,
) -> HRESULT {
    call("GetRenderTarget", device, |device, ()| {
        create("ppRenderTarget", surface, || Ok(device.publish_surface(&device.render_target(index)?)))
    })
}

/// Binds a depth buffer, which may be larger than the targets, or none.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetDepthStencilSurface(
    device: *mut IDirect3DDevice9,
    surface: *mut IDirect3DSurface9,
) -> HRESULT {
    call("SetDepthStencilSurface", device, |device, ()| {
        let surface = device.optional("pNewZStencil", surface)?;
        device.set_depth_buffer(surface.as_deref().cloned())
    })
}

/// Gives a new reference to the bound depth buffer, or `D3DERR_NOTFOUND`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetDepthStencilSurface(
    device: *mut IDirect3DDevice9,
    surface: *mut *mut IDirect3DSurface9,
) -> HRESULT {
    call("GetDepthStencilSurface", device, |device, ()| {
        create("ppZStencilSurface", surface, || Ok(device.publish_surface(&device.depth_buffer()?)))
    })
}
