//! What `IDirect3DDevice9Ex` adds.

use std::ffi::c_void;

use super::create::texture;
use super::general::reset;
use super::present::present;
use crate::adapter::TextureRequest;
use crate::api::args::{create, optional, slice, write, write_if_given};
use crate::api::call::{Status, call};
use crate::api::com::{self, Session};
use crate::api::display;
use crate::error::{Result, invalid};
use crate::geometry::Extent;
use crate::resource::Shape;
use crate::sys::*;

const MAX_RESIDENCY_CHECKS: u32 = 65_535;

unsafe fn surface_with(
    device: &mut Session,
    mut request: TextureRequest,
    usage: u32,
    surface: *mut *mut IDirect3DSurface9,
    shared: *mut HANDLE,
) -> Result {
    if usage & (D3DUSAGE_RENDERTARGET | D3DUSAGE_DEPTHSTENCIL | D3DUSAGE_DYNAMIC) != 0 {
        // Only a depth buffer's output stays as it was (Wine's `test_create_depth_stencil_surface_ex`).
        if request.usage != D3DUSAGE_DEPTHSTENCIL {
            write_if_given(surface, std::ptr::null_mut());
        }
        return Err(invalid!("Usage {usage:#x} may only restrict the content or its sharing"));
    }
    request.usage |= usage;
    create("ppSurface", surface, || texture(device, request, shared))
}

/// Always refused: the caps have no `D3DPTFILTERCAPS_CONVOLUTIONMONO`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetConvolutionMonoKernel(
    device: *mut IDirect3DDevice9Ex,
    _width: UINT,
    _height: UINT,
    _rows: *mut f32,
    _columns: *mut f32,
) -> HRESULT {
    call("SetConvolutionMonoKernel", device, |_, ()| {
        Err::<(), _>(invalid!("the device has no D3DPTFILTERCAPS_CONVOLUTIONMONO"))
    })
}

/// Always refused: it needs surfaces of `D3DFMT_A1`, which cannot be created.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ComposeRects(
    device: *mut IDirect3DDevice9Ex,
    _source: *mut IDirect3DSurface9,
    _target: *mut IDirect3DSurface9,
    _source_rects: *mut IDirect3DVertexBuffer9,
    _count: UINT,
    _target_rects: *mut IDirect3DVertexBuffer9,
    _operation: D3DCOMPOSERECTSOP,
    _x: i32,
    _y: i32,
) -> HRESULT {
    call("ComposeRects", device, |_, ()| {
        Err::<(), _>(invalid!("pSrc and pDst must be of D3DFMT_A1, which the device does not have"))
    })
}

/// `Present` with flags, of which `D3DPRESENT_FORCEIMMEDIATE` skips the wait for the vertical blank.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn PresentEx(
    device: *mut IDirect3DDevice9Ex,
    source: *const RECT,
    target: *const RECT,
    window: HWND,
    _dirty: *const RGNDATA,
    flags: DWORD,
) -> HRESULT {
    call("PresentEx", device, |device, ()| present(device, [source, target], window, flags))
}

/// What `SetGPUThreadPriority` stored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetGPUThreadPriority(device: *mut IDirect3DDevice9Ex, priority: *mut INT) -> HRESULT {
    call("GetGPUThreadPriority", device, |device, ()| write("pPriority", priority, || Ok(device.thread_priority)))
}

/// Stores a priority from -7 to 7. wgpu has no way to pass it on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetGPUThreadPriority(device: *mut IDirect3DDevice9Ex, priority: INT) -> HRESULT {
    call("SetGPUThreadPriority", device, |device, ()| match priority {
        -7..=7 => Ok(device.thread_priority = priority),
        _ => Err(invalid!("Priority {priority} is not from -7 to 7")),
    })
}

/// Sleeps until the vertical blank that `GetRasterStatus` would report.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn WaitForVBlank(device: *mut IDirect3DDevice9Ex, chain: UINT) -> HRESULT {
    let mut wait = std::time::Duration::ZERO;
    let result = call("WaitForVBlank", device, |device, ()| {
        device.implicit_swap_chain(chain).map(|chain| wait = chain.time_to_blank())
    });
    std::thread::sleep(wait);
    result
}

/// Checks the list. Every resource counts as resident.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CheckResourceResidency(
    device: *mut IDirect3DDevice9Ex,
    resources: *mut *mut IDirect3DResource9,
    count: UINT32,
) -> HRESULT {
    call("CheckResourceResidency", device, |device, ()| {
        if count > MAX_RESIDENCY_CHECKS {
            return Err(invalid!("NumResources {count} is past {MAX_RESIDENCY_CHECKS}"));
        }
        let check = |resource: &*mut c_void| com::resource(*device.object("a resource", *resource)?).map(drop);
        slice("pResourceArray", resources.cast::<*mut c_void>(), count as usize)?.iter().try_for_each(check)
    })
}

/// Limits how many frames the GPU may be behind. 0 is the default of 3, which is also the most that takes effect.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetMaximumFrameLatency(device: *mut IDirect3DDevice9Ex, frames: UINT) -> HRESULT {
    call("SetMaximumFrameLatency", device, |device, ()| device.set_frame_latency(frames))
}

/// What `SetMaximumFrameLatency` stored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetMaximumFrameLatency(device: *mut IDirect3DDevice9Ex, frames: *mut UINT) -> HRESULT {
    call("GetMaximumFrameLatency", device, |device, ()| write("pMaxLatency", frames, || Ok(device.frame_latency)))
}

/// What `PresentEx` would return: `D3D_OK`, `S_PRESENT_OCCLUDED` or `D3DERR_DEVICELOST`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CheckDeviceState(device: *mut IDirect3DDevice9Ex, _window: HWND) -> HRESULT {
    call("CheckDeviceState", device, |device, ()| device.presentation_state().map(Status))
}

/// `CreateRenderTarget` with a `usage`, which `SurfaceGetDesc` reports and which restricts nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateRenderTargetEx(
    device: *mut IDirect3DDevice9Ex,
    width: UINT,
    height: UINT,
    format: D3DFORMAT,
    samples: D3DMULTISAMPLE_TYPE,
    quality: DWORD,
    lockable: BOOL,
    surface: *mut *mut IDirect3DSurface9,
    shared: *mut HANDLE,
    usage: DWORD,
) -> HRESULT {
    let request = TextureRequest::target(
        Extent::new_2d(width, height),
        D3DUSAGE_RENDERTARGET,
        format,
        (samples, quality),
        lockable != FALSE,
    );
    call("CreateRenderTargetEx", device, |device, ()| surface_with(device, request, usage, surface, shared))
}

/// `CreateOffscreenPlainSurface` with a `usage`, as for `CreateRenderTargetEx`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateOffscreenPlainSurfaceEx(
    device: *mut IDirect3DDevice9Ex,
    width: UINT,
    height: UINT,
    format: D3DFORMAT,
    pool: D3DPOOL,
    surface: *mut *mut IDirect3DSurface9,
    shared: *mut HANDLE,
    usage: DWORD,
) -> HRESULT {
    let request = TextureRequest::new(Shape::Surface, Extent::new_2d(width, height), 1, 0, format, pool);
    call("CreateOffscreenPlainSurfaceEx", device, |device, ()| surface_with(device, request, usage, surface, shared))
}

/// `CreateDepthStencilSurface` with a `usage`, as for `CreateRenderTargetEx`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateDepthStencilSurfaceEx(
    device: *mut IDirect3DDevice9Ex,
    width: UINT,
    height: UINT,
    format: D3DFORMAT,
    samples: D3DMULTISAMPLE_TYPE,
    quality: DWORD,
    _discard: BOOL,
    surface: *mut *mut IDirect3DSurface9,
    shared: *mut HANDLE,
    usage: DWORD,
) -> HRESULT {
    let request =
        TextureRequest::target(Extent::new_2d(width, height), D3DUSAGE_DEPTHSTENCIL, format, (samples, quality), false);
    call("CreateDepthStencilSurfaceEx", device, |device, ()| surface_with(device, request, usage, surface, shared))
}

/// Makes new back buffers, and keeps resources and state. `mode` has their size for full screen, and is NULL for a window.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ResetEx(
    device: *mut IDirect3DDevice9Ex,
    parameters: *mut D3DPRESENT_PARAMETERS,
    mode: *mut D3DDISPLAYMODEEX,
) -> HRESULT {
    reset("ResetEx", device, parameters, |given| {
        let wanted = (given.Windowed == FALSE).then_some((given.BackBufferWidth, given.BackBufferHeight));
        if optional(mode).map(|mode| (mode.Width, mode.Height)) != wanted {
            return Err(invalid!(
                "pFullscreenDisplayMode must have the back buffer's size in full screen, and be NULL otherwise"
            ));
        }
        Ok(())
    })
}

/// `GetDisplayMode` for Direct3D 9Ex. Set `mode->Size` first; either output may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetDisplayModeEx(
    device: *mut IDirect3DDevice9Ex,
    chain: UINT,
    mode: *mut D3DDISPLAYMODEEX,
    rotation: *mut D3DDISPLAYROTATION,
) -> HRESULT {
    call("GetDisplayModeEx", device, |device, ()| {
        display::report(device.implicit_swap_chain(chain)?.display_mode(), mode, rotation)
    })
}
