//! What the device is, and what it shows. Where Direct3D 9 asks which swap chain is meant, it is the first.

use std::ffi::c_void;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_com::guard::{Plain, Status};
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_sys::d3d8::{D3DCAPS8, D3DPRESENT_PARAMETERS, IDirect3D8, IDirect3DSurface8, IDirect3DSwapChain8};
use d3d9_wgpu_sys::error::Error;
use d3d9_wgpu_sys::*;

use super::Device;
use crate::convert::{self, fetch};
use crate::object::nine;
use crate::swap_chain::SwapChain;

/// `GetInfo`'s lower subjects were Direct3D 7's.
const FIRST_INFO_SUBJECT: u32 = 4;

same_in_nine! {
    "IDirect3DDevice8", |this: &Device| this.nine,
    TestCooperativeLevel();
    GetCreationParameters(parameters: *mut D3DDEVICE_CREATION_PARAMETERS);
}

methods!(
    "IDirect3DDevice8",
    fn GetDirect3D(this: &Device, direct3d: *mut *mut IDirect3D8) -> HRESULT {
        unsafe { args::create("ppD3D8", direct3d, || Ok(this.direct3d.clone().into_raw().cast())) }
    },
    fn GetDeviceCaps(this: &Device, caps: *mut D3DCAPS8) -> HRESULT {
        unsafe { args::write("pCaps", caps, || fetch(|nine| this.nine.GetDeviceCaps(nine)).map(convert::caps)) }
    },
    /// `S_FALSE` says that the driver has nothing on the subject, as no retail driver has.
    fn GetInfo(_this: &Device, subject: u32, _data: *mut c_void, _size: u32) -> HRESULT {
        match subject {
            FIRST_INFO_SUBJECT.. => Ok(Status(S_FALSE)),
            _ => Err(Error::new(E_FAIL, format_args!("DevInfoID {subject} is not Direct3D 8's"))),
        }
    },
    fn GetDisplayMode(this: &Device, mode: *mut D3DDISPLAYMODE) -> HRESULT {
        unsafe { this.nine.GetDisplayMode(0, mode) }
    },
    fn GetRasterStatus(this: &Device, status: *mut D3DRASTER_STATUS) -> HRESULT {
        unsafe { this.nine.GetRasterStatus(0, status) }
    },
    fn SetGammaRamp(this: &Device, flags: u32, ramp: *const D3DGAMMARAMP) {
        unsafe { this.nine.SetGammaRamp(0, flags, ramp) };
        Ok(())
    },
    fn GetGammaRamp(this: &Device, ramp: *mut D3DGAMMARAMP) {
        unsafe { this.nine.GetGammaRamp(0, ramp) };
        Ok(())
    },
    fn SetCursorProperties(this: &Device, hot_x: u32, hot_y: u32, picture: *mut IDirect3DSurface8) -> HRESULT {
        unsafe { this.nine.SetCursorProperties(hot_x, hot_y, nine(picture)) }
    },
    fn SetCursorPosition(this: &Device, x: u32, y: u32, flags: u32) {
        unsafe { this.nine.SetCursorPosition(x.cast_signed(), y.cast_signed(), flags) };
        Ok(())
    },
    fn ShowCursor(this: &Device, show: BOOL) -> BOOL {
        Ok(Plain(unsafe { this.nine.ShowCursor(show) }))
    },
    fn CreateAdditionalSwapChain(
        this: &Device,
        parameters: *mut D3DPRESENT_PARAMETERS,
        swap_chain: *mut *mut IDirect3DSwapChain8,
    ) -> HRESULT {
        let make = |parameters: &mut _| {
            let nine = unsafe { this.hold(|made| this.nine.CreateAdditionalSwapChain(parameters, made)) }?;
            // SAFETY: the reference is new.
            let device = unsafe { Com::from_raw(this.new_reference().cast()) }.expect("an object is not NULL");
            Ok(Shared::new(SwapChain { nine, device }).into_raw().cast())
        };
        unsafe { args::create("pSwapChain", swap_chain, || convert::with_presentation(parameters, make)) }
    },
    fn Reset(this: &Device, parameters: *mut D3DPRESENT_PARAMETERS) -> HRESULT {
        unsafe { convert::with_presentation(parameters, |parameters| this.reset(parameters)) }
    },
    fn Present(
        this: &Device,
        source: *const RECT,
        destination: *const RECT,
        window: HWND,
        dirty: *const RGNDATA,
    ) -> HRESULT {
        unsafe { this.nine.Present(source, destination, window, dirty) }.map(Status)
    },
    fn GetBackBuffer(
        this: &Device,
        index: u32,
        kind: D3DBACKBUFFER_TYPE,
        surface: *mut *mut IDirect3DSurface8,
    ) -> HRESULT {
        unsafe { this.hand_out("ppBackBuffer", surface, |found| this.nine.GetBackBuffer(0, index, kind, found)) }
    },
    fn GetFrontBuffer(this: &Device, destination: *mut IDirect3DSurface8) -> HRESULT {
        unsafe { this.nine.GetFrontBufferData(0, nine(destination)) }
    }
);
