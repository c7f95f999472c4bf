//! Swap chains: the back buffers of one window.
//!
//! The device has the same methods for its implicit swap chain, so each name here starts with `SwapChain`.

use d3d9_wgpu_com::args::{optional, write};
use d3d9_wgpu_com::guard::Status;

use super::com::call;
use super::display;
use crate::device::PresentRects;
use crate::sys::*;

/// `Present` for this swap chain. Of the `flags`, `D3DPRESENT_FORCEIMMEDIATE` skips the wait for the vertical blank.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainPresent(
    chain: *mut IDirect3DSwapChain9,
    source: *const RECT,
    target: *const RECT,
    window: HWND,
    _dirty: *const RGNDATA,
    flags: DWORD,
) -> HRESULT {
    call("SwapChainPresent", chain, |device, chain| {
        let rects = PresentRects { source: optional(source), destination: optional(target) };
        device.present(chain, rects, window, flags).map(Status)
    })
}

/// `GetFrontBufferData` for this swap chain.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetFrontBufferData(
    chain: *mut IDirect3DSwapChain9,
    target: *mut IDirect3DSurface9,
) -> HRESULT {
    call("SwapChainGetFrontBufferData", chain, |device, chain| {
        let target = device.object("pDestSurface", target)?;
        device.front_buffer_data(chain, &target)
    })
}

/// Gives a new reference to a back buffer. `kind` changes nothing.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetBackBuffer(
    chain: *mut IDirect3DSwapChain9,
    index: UINT,
    _kind: D3DBACKBUFFER_TYPE,
    surface: *mut *mut IDirect3DSurface9,
) -> HRESULT {
    call("SwapChainGetBackBuffer", chain, |device, chain| {
        write("ppBackBuffer", surface, || Ok(device.publish_surface(&chain.back_buffer(index)?).cast()))
    })
}

/// Gives a scan line that the clock stands in for.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetRasterStatus(
    chain: *mut IDirect3DSwapChain9,
    status: *mut D3DRASTER_STATUS,
) -> HRESULT {
    call("SwapChainGetRasterStatus", chain, |_, chain| write("pRasterStatus", status, || Ok(chain.raster_status())))
}

/// Gives the full-screen mode, or the desktop's.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetDisplayMode(
    chain: *mut IDirect3DSwapChain9,
    mode: *mut D3DDISPLAYMODE,
) -> HRESULT {
    call("SwapChainGetDisplayMode", chain, |_, chain| write("pMode", mode, || Ok(chain.display_mode())))
}

/// Gives the parameters in use, with defaults filled in.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetPresentParameters(
    chain: *mut IDirect3DSwapChain9,
    parameters: *mut D3DPRESENT_PARAMETERS,
) -> HRESULT {
    call("SwapChainGetPresentParameters", chain, |_, chain| {
        write("pPresentationParameters", parameters, || Ok(chain.parameters.get()))
    })
}

/// Gives how often the swap chain has presented.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetLastPresentCount(chain: *mut IDirect3DSwapChain9Ex, count: *mut UINT) -> HRESULT {
    call("SwapChainGetLastPresentCount", chain, |_, chain| {
        write("pLastPresentCount", count, || Ok(chain.present_count.get()))
    })
}

/// Gives the count of presents. The counts of refreshes and the times are 0, since wgpu does not tell them.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetPresentStats(
    chain: *mut IDirect3DSwapChain9Ex,
    statistics: *mut D3DPRESENTSTATS,
) -> HRESULT {
    call("SwapChainGetPresentStats", chain, |_, chain| {
        write("pPresentationStatistics", statistics, || {
            Ok(D3DPRESENTSTATS { PresentCount: chain.present_count.get(), ..Default::default() })
        })
    })
}

/// `SwapChainGetDisplayMode` for Direct3D 9Ex. Set `mode->Size` first; either output may be NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetDisplayModeEx(
    chain: *mut IDirect3DSwapChain9Ex,
    mode: *mut D3DDISPLAYMODEEX,
    rotation: *mut D3DDISPLAYROTATION,
) -> HRESULT {
    call("SwapChainGetDisplayModeEx", chain, |_, chain| display::report(chain.display_mode(), mode, rotation))
}
