//! Showing a frame.
//!
//! A device is created with one swap chain, the implicit one, whose number is 0. Most calls here look it up by that number
//! and do what its own method does.

use d3d9_wgpu_com::args::{create, optional, read, write};
use d3d9_wgpu_com::guard::{Plain, Status};

use crate::api::com::{Session, call};
use crate::device::PresentRects;
use crate::error::Result;
use crate::sys::*;

/// # Safety
/// `source` and `target` are null or point at rectangles.
pub(super) unsafe fn present(
    device: &mut Session,
    source: *const RECT,
    target: *const RECT,
    window: HWND,
    flags: u32,
) -> Result<Status> {
    let chain = device.implicit_swap_chain(0)?;
    let rects = PresentRects { source: optional(source), destination: optional(target) };
    device.present(&chain, rects, window, flags).map(Status)
}

/// Shows `source` of the back buffer in `target` of the window, or of `window` if that is not NULL. A NULL rectangle is the
/// whole. `dirty` changes nothing. Without a window it only ends the frame.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Present(
    device: *mut IDirect3DDevice9,
    source: *const RECT,
    target: *const RECT,
    window: HWND,
    _dirty: *const RGNDATA,
) -> HRESULT {
    call("Present", device, |device, ()| present(device, source, target, window, 0))
}

/// Creates a windowed swap chain. Release it before `Reset`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateAdditionalSwapChain(
    device: *mut IDirect3DDevice9,
    parameters: *mut D3DPRESENT_PARAMETERS,
    chain: *mut *mut IDirect3DSwapChain9,
) -> HRESULT {
    call("CreateAdditionalSwapChain", device, |device, ()| {
        create("pSwapChain", chain, || {
            let mut given = read("pPresentationParameters", parameters)?;
            let chain = device.create_swap_chain(&mut given)?;
            parameters.write_unaligned(given);
            Ok(device.publish(&chain))
        })
    })
}

/// Gives a new reference to the implicit swap chain.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetSwapChain(
    device: *mut IDirect3DDevice9,
    index: UINT,
    chain: *mut *mut IDirect3DSwapChain9,
) -> HRESULT {
    call("GetSwapChain", device, |device, ()| {
        create("pSwapChain", chain, || Ok(device.publish(&device.implicit_swap_chain(index)?)))
    })
}

/// There is one implicit swap chain.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetNumberOfSwapChains(device: *mut IDirect3DDevice9) -> UINT {
    call("GetNumberOfSwapChains", device, |_, ()| Ok(Plain(1)))
}

/// Gives a new reference to a back buffer. `kind` changes nothing.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetBackBuffer(
    device: *mut IDirect3DDevice9,
    chain: UINT,
    index: UINT,
    _kind: D3DBACKBUFFER_TYPE,
    surface: *mut *mut IDirect3DSurface9,
) -> HRESULT {
    call("GetBackBuffer", device, |device, ()| {
        create("ppBackBuffer", surface, || {
            Ok(device.publish_surface(&device.implicit_swap_chain(chain)?.back_buffer(index)?))
        })
    })
}

/// Copies the picture that was last presented to a `D3DFMT_A8R8G8B8` surface in system memory: to its top left or, if it has
/// the desktop's size, to where the window is. It waits for the GPU.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetFrontBufferData(
    device: *mut IDirect3DDevice9,
    chain: UINT,
    target: *mut IDirect3DSurface9,
) -> HRESULT {
    call("GetFrontBufferData", device, |device, ()| {
        let chain = device.implicit_swap_chain(chain)?;
        let target = device.object("pDestSurface", target)?;
        device.front_buffer_data(&chain, &target)
    })
}

/// Gives the full-screen mode, or the desktop's.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetDisplayMode(
    device: *mut IDirect3DDevice9,
    chain: UINT,
    mode: *mut D3DDISPLAYMODE,
) -> HRESULT {
    call("GetDisplayMode", device, |device, ()| {
        write("pMode", mode, || Ok(device.implicit_swap_chain(chain)?.display_mode()))
    })
}

/// Gives a scan line that the clock stands in for.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetRasterStatus(
    device: *mut IDirect3DDevice9,
    chain: UINT,
    status: *mut D3DRASTER_STATUS,
) -> HRESULT {
    call("GetRasterStatus", device, |device, ()| {
        write("pRasterStatus", status, || Ok(device.implicit_swap_chain(chain)?.raster_status()))
    })
}

/// Dialog boxes always show, since full screen is a window here.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetDialogBoxMode(device: *mut IDirect3DDevice9, _enable: BOOL) -> HRESULT {
    call("SetDialogBoxMode", device, |_, ()| Ok(()))
}

/// Sets the ramp that a full-screen picture goes through, unless it is flat in every channel. `flags` changes nothing.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetGammaRamp(
    device: *mut IDirect3DDevice9,
    chain: UINT,
    _flags: DWORD,
    ramp: *const D3DGAMMARAMP,
) {
    call("SetGammaRamp", device, |device, ()| Ok(device.implicit_swap_chain(chain)?.set_gamma(&read("pRamp", ramp)?)))
}

/// What `SetGammaRamp` stored.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetGammaRamp(device: *mut IDirect3DDevice9, chain: UINT, ramp: *mut D3DGAMMARAMP) {
    call("GetGammaRamp", device, |device, ()| write("pRamp", ramp, || Ok(device.implicit_swap_chain(chain)?.gamma())))
}
