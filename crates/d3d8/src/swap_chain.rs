//! `IDirect3DSwapChain8`. Only an additional swap chain has one, and no call gives it back, so it owns its counterpart.

use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release};
use d3d9_wgpu_com::guard::Status;
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_com::vtable;
use d3d9_wgpu_sys::d3d8::{IDirect3DSurface8, IDirect3DSwapChain8, IDirect3DSwapChain8Vtbl};
use d3d9_wgpu_sys::*;
use once_cell::sync::Lazy;

use crate::device::{Device, Held};

pub struct SwapChain {
    pub nine: Held<IDirect3DSwapChain9>,
    /// It goes last, since it may be the device's last reference.
    pub device: Com<d3d8::IDirect3DDevice8>,
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<SwapChain>`.
unsafe impl Class for SwapChain {
    type Interface = IDirect3DSwapChain8;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe { vtable!(IDirect3DSwapChain8Vtbl: {Present GetBackBuffer}) });
        *VTABLE
    }
}

methods!(
    "IDirect3DSwapChain8",
    fn Present(
        this: &Boxed<SwapChain>,
        source: *const RECT,
        destination: *const RECT,
        window: HWND,
        dirty: *const RGNDATA,
    ) -> HRESULT {
        unsafe { this.nine.Present(source, destination, window, dirty, 0) }.map(Status)
    },
    fn GetBackBuffer(
        this: &Boxed<SwapChain>,
        index: u32,
        kind: D3DBACKBUFFER_TYPE,
        surface: *mut *mut IDirect3DSurface8,
    ) -> HRESULT {
        // SAFETY: the reference is to a `Device`.
        let device = unsafe { &*this.device.as_raw().cast::<Device>() };
        unsafe { device.hand_out("ppBackBuffer", surface, |found| this.nine.GetBackBuffer(index, kind, found)) }
    }
);
