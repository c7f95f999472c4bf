//! Swap chains.

use d3d9_wgpu_com::args::{optional, write};
use d3d9_wgpu_com::guard::Status;

use super::com::call;
use super::display;
use crate::sys::*;

/// `Present` for this swap chain. Of the `flags`, `D3DPRESENT_FORCEIMMEDIATE` skips the wait for the vertical blank.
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
        device.present(chain, [optional(source), optional(target)], window, flags).map(Status)
    })
}

/// `GetFrontBufferData` for this swap chain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetFrontBufferData(
    chain: *mut IDirect3DSwapChain9,
    target: *mut IDirect3DSurface9,
) -> HRESULT {
    call("SwapChainGetFrontBufferData", chain, |device, chain| {
        device.object("pDestSurface", target).and_then(|target| device.front_buffer_data(chain, &target))
    })
}

/// Gives a new reference to a back buffer. `kind` changes nothing.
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
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetRasterStatus(
    chain: *mut IDirect3DSwapChain9,
    status: *mut D3DRASTER_STATUS,
) -> HRESULT {
    call("SwapChainGetRasterStatus", chain, |_, chain| write("pRasterStatus", status, || Ok(chain.raster_status())))
}

/// Gives the full-screen mode, or the desktop's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetDisplayMode(
    chain: *mut IDirect3DSwapChain9,
    mode: *mut D3DDISPLAYMODE,
) -> HRESULT {
    call("SwapChainGetDisplayMode", chain, |_, chain| write("pMode", mode, || Ok(chain.display_mode())))
}

/// Gives the parameters in use, with defaults filled in.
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
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetLastPresentCount(chain: *mut IDirect3DSwapChain9Ex, count: *mut UINT) -> HRESULT {
    call("SwapChainGetLastPresentCount", chain, |_, chain| {
        write("pLastPresentCount", count, || Ok(chain.present_count.get()))
    })
}

/// Gives the count of presents. The counts of refreshes and the times are 0, since wgpu does not tell them.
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
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SwapChainGetDisplayModeEx(
    chain: *mut IDirect3DSwapChain9Ex,
    mode: *mut D3DDISPLAYMODEEX,
    rotation: *mut D3DDISPLAYROTATION,
) -> HRESULT {
    call("SwapChainGetDisplayModeEx", chain, |_, chain| display::report(chain.display_mode(), mode, rotation))
}
