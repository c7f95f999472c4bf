//! What `IDirect3DDevice9Ex` adds.
//!
//! Every device has these methods in its vtable, but `QueryInterface` finds the interface only on one that descends from
//! `Direct3DCreate9Ex`.

use std::ffi::c_void;

use d3d9_wgpu_com::args::{create, optional, slice, write};
use d3d9_wgpu_com::guard::Status;

use super::create::create_texture;
use super::general::reset;
use super::present::present;
use crate::adapter::TextureRequest;
use crate::api::com::{call, interfaces};
use crate::api::display;
use crate::device::{check_full_screen_mode, check_residency_count, with_extended_usage};
use crate::geometry::Extent;
use crate::resource::Shape;
use crate::sys::*;

/// Always refused: the caps have no `D3DPTFILTERCAPS_CONVOLUTIONMONO`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetConvolutionMonoKernel(
    device: *mut IDirect3DDevice9Ex,
    _width: UINT,
    _height: UINT,
    _rows: *mut f32,
    _columns: *mut f32,
) -> HRESULT {
    call("SetConvolutionMonoKernel", device, |device, ()| device.set_convolution_kernel())
}

/// Always refused: it needs surfaces of `D3DFMT_A1`, which cannot be created.
#[doc = safety!()]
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
    call("ComposeRects", device, |device, ()| device.compose_rects())
}

/// `Present` with flags, of which `D3DPRESENT_FORCEIMMEDIATE` skips the wait for the vertical blank.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn PresentEx(
    device: *mut IDirect3DDevice9Ex,
    source: *const RECT,
    target: *const RECT,
    window: HWND,
    _dirty: *const RGNDATA,
    flags: DWORD,
) -> HRESULT {
    call("PresentEx", device, |device, ()| present(device, source, target, window, flags))
}

/// What `SetGPUThreadPriority` stored.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetGPUThreadPriority(device: *mut IDirect3DDevice9Ex, priority: *mut INT) -> HRESULT {
    call("GetGPUThreadPriority", device, |device, ()| write("pPriority", priority, || Ok(device.thread_priority())))
}

/// Stores a priority from -7 to 7. wgpu has no way to pass it on.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetGPUThreadPriority(device: *mut IDirect3DDevice9Ex, priority: INT) -> HRESULT {
    call("SetGPUThreadPriority", device, |device, ()| device.set_thread_priority(priority))
}

/// Sleeps until the vertical blank that `GetRasterStatus` would report.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn WaitForVBlank(device: *mut IDirect3DDevice9Ex, chain: UINT) -> HRESULT {
    call("WaitForVBlank", device, |device, ()| device.wait_for_vertical_blank(chain))
}

/// Checks the list. Every resource counts as resident.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CheckResourceResidency(
    device: *mut IDirect3DDevice9Ex,
    resources: *mut *mut IDirect3DResource9,
    count: UINT32,
) -> HRESULT {
    call("CheckResourceResidency", device, |device, ()| {
        check_residency_count(count)?;
        for resource in slice("pResourceArray", resources.cast::<*mut c_void>(), count as usize)?.iter() {
            interfaces::resource(*device.object("a resource", *resource)?)?;
        }
        Ok(())
    })
}

/// Limits how many frames may wait for the GPU and the display. 0 is the default of 3, and no more than 4 ever wait.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetMaximumFrameLatency(device: *mut IDirect3DDevice9Ex, frames: UINT) -> HRESULT {
    call("SetMaximumFrameLatency", device, |device, ()| device.set_frame_latency(frames))
}

/// What `SetMaximumFrameLatency` stored.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetMaximumFrameLatency(device: *mut IDirect3DDevice9Ex, frames: *mut UINT) -> HRESULT {
    call("GetMaximumFrameLatency", device, |device, ()| write("pMaxLatency", frames, || Ok(device.frame_latency())))
}

/// What `PresentEx` would return: `D3D_OK`, `S_PRESENT_OCCLUDED` or `D3DERR_DEVICELOST`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CheckDeviceState(device: *mut IDirect3DDevice9Ex, _window: HWND) -> HRESULT {
    call("CheckDeviceState", device, |device, ()| device.presentation_state().map(Status))
}

/// `CreateRenderTarget` with a `usage`, which `SurfaceGetDesc` reports and which restricts nothing.
#[doc = safety!()]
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
    call("CreateRenderTargetEx", device, |device, ()| {
        create("ppSurface", surface, || create_texture(device, with_extended_usage(request, usage)?, shared))
    })
}

/// `CreateOffscreenPlainSurface` with a `usage`, as for `CreateRenderTargetEx`.
#[doc = safety!()]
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
    call("CreateOffscreenPlainSurfaceEx", device, |device, ()| {
        create("ppSurface", surface, || create_texture(device, with_extended_usage(request, usage)?, shared))
    })
}

/// `CreateDepthStencilSurface` with a `usage`, as for `CreateRenderTargetEx`.
#[doc = safety!()]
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
    call("CreateDepthStencilSurfaceEx", device, |device, ()| {
        // Here a bad usage leaves the output as it was (Wine's `test_create_depth_stencil_surface_ex`).
        let request = with_extended_usage(request, usage)?;
        create("ppSurface", surface, || create_texture(device, request, shared))
    })
}

/// Makes new back buffers, and keeps resources and state. `mode` has their size for full screen, and is NULL for a window.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ResetEx(
    device: *mut IDirect3DDevice9Ex,
    parameters: *mut D3DPRESENT_PARAMETERS,
    mode: *mut D3DDISPLAYMODEEX,
) -> HRESULT {
    call("ResetEx", device, |device, ()| {
        reset(device, parameters, |given| check_full_screen_mode(given, optional(mode)))
    })
}

/// `GetDisplayMode` for Direct3D 9Ex. Set `mode->Size` first; either output may be NULL.
#[doc = safety!()]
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
