//! `IDirect3D8`: the adapter's questions, and making a device.

use std::ffi::c_void;

use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::Plain;
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3d8::{
    D3DADAPTER_IDENTIFIER8, D3DCAPS8, D3DPRESENT_PARAMETERS, IDirect3D8, IDirect3D8Vtbl, IDirect3DDevice8,
};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::*;
use once_cell::sync::Lazy;

use crate::convert::{self, fetch};
use crate::device::Device;
use crate::method::call;

unsafe extern "system" {
    /// The library's own, or that of the `d3d9.dll` beside `d3d8.dll`.
    fn Direct3DCreate9(sdk_version: u32) -> *mut IDirect3D9;
}

/// Direct3D 9 lists the modes of one format at a time, and Direct3D 8 those of all.
const DISPLAY_FORMATS: [D3DFORMAT; 2] = [D3DFMT_X8R8G8B8, D3DFMT_R5G6B5];

/// A display's format, and the same with alpha.
const WITH_ALPHA: [(D3DFORMAT, D3DFORMAT); 2] =
    [(D3DFMT_X8R8G8B8, D3DFMT_A8R8G8B8), (D3DFMT_X1R5G5B5, D3DFMT_A1R5G5B5)];

pub struct Direct3D(Com<IDirect3D9>);

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<Direct3D>`.
unsafe impl Class for Direct3D {
    type Interface = IDirect3D8;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(IDirect3D8Vtbl:
                {RegisterSoftwareDevice GetAdapterCount GetAdapterIdentifier GetAdapterMonitor GetDeviceCaps CreateDevice}
                {GetAdapterModeCount EnumAdapterModes GetAdapterDisplayMode}
                {CheckDeviceType CheckDeviceFormat CheckDeviceMultiSampleType CheckDepthStencilMatch})
        });
        *VTABLE
    }
}

#[unsafe(no_mangle)]
extern "system" fn Direct3DCreate8(_sdk_version: u32) -> *mut IDirect3D8 {
    call("Direct3DCreate8", || {
        // SAFETY: it gives NULL or a new reference.
        let nine = unsafe { Com::from_raw(Direct3DCreate9(D3D_SDK_VERSION)) };
        let nine = nine.ok_or_else(|| Error::new(D3DERR_NOTAVAILABLE, d3d9_wgpu_com::reason::last_reason()))?;
        Ok(Plain(Shared::new(Direct3D(nine)).into_raw()))
    })
}

impl Direct3D {
    fn mode_counts(&self, adapter: u32) -> [u32; 2] {
        DISPLAY_FORMATS.map(|format| unsafe { self.0.GetAdapterModeCount(adapter, format) })
    }

    fn mode(&self, adapter: u32, index: u32) -> Result<D3DDISPLAYMODE> {
        let [first_count, _] = self.mode_counts(adapter);
        let (format, index) = match index.checked_sub(first_count) {
            None => (DISPLAY_FORMATS[0], index),
            Some(later) => (DISPLAY_FORMATS[1], later),
        };
        fetch(|mode| unsafe { self.0.EnumAdapterModes(adapter, format, index, mode) })
    }
}

type This = Boxed<Direct3D>;

same_in_nine! {
    "IDirect3D8", |this: &This| this.0,
    RegisterSoftwareDevice(initialize: *mut c_void);
    GetAdapterDisplayMode(adapter: u32, mode: *mut D3DDISPLAYMODE);
    CheckDepthStencilMatch(adapter: u32, kind: D3DDEVTYPE, display: D3DFORMAT, target: D3DFORMAT, depth: D3DFORMAT);
}

methods!(
    "IDirect3D8",
    fn GetAdapterCount(this: &This) -> u32 {
        Ok(Plain(unsafe { this.0.GetAdapterCount() }))
    },
    fn GetAdapterMonitor(this: &This, adapter: u32) -> HMONITOR {
        Ok(Plain(unsafe { this.0.GetAdapterMonitor(adapter) }))
    },
    /// Direct3D 8's flag for leaving the WHQL level out has the value of 9's for asking for it.
    fn GetAdapterIdentifier(this: &This, adapter: u32, flags: u32, identifier: *mut D3DADAPTER_IDENTIFIER8) -> HRESULT {
        let nine = || fetch(|nine| unsafe { this.0.GetAdapterIdentifier(adapter, flags ^ D3DENUM_WHQL_LEVEL, nine) });
        unsafe { args::write("pIdentifier", identifier, || nine().map(convert::identifier)) }
    },
    fn GetAdapterModeCount(this: &This, adapter: u32) -> u32 {
        Ok(Plain(this.mode_counts(adapter).iter().sum()))
    },
    fn EnumAdapterModes(this: &This, adapter: u32, index: u32, mode: *mut D3DDISPLAYMODE) -> HRESULT {
        unsafe { args::write("pMode", mode, || this.mode(adapter, index)) }
    },
    /// Direct3D 8 converts no format when it presents.
    fn CheckDeviceType(
        this: &This,
        adapter: u32,
        kind: D3DDEVTYPE,
        display: D3DFORMAT,
        back_buffer: D3DFORMAT,
        windowed: BOOL,
    ) -> HRESULT {
        unsafe { this.0.CheckDeviceType(adapter, kind, display, back_buffer, windowed) }?;
        if back_buffer == display || WITH_ALPHA.contains(&(display, back_buffer)) {
            return Ok(());
        }
        Err(Error::new(D3DERR_NOTAVAILABLE, "the back buffer's format is not the display's"))
    },
    fn CheckDeviceFormat(
        this: &This,
        adapter: u32,
        kind: D3DDEVTYPE,
        display: D3DFORMAT,
        usage: u32,
        resource: D3DRESOURCETYPE,
        format: D3DFORMAT,
    ) -> HRESULT {
        unsafe { this.0.CheckDeviceFormat(adapter, kind, display, usage, resource, format) }.map(drop)
    },
    fn CheckDeviceMultiSampleType(
        this: &This,
        adapter: u32,
        kind: D3DDEVTYPE,
        format: D3DFORMAT,
        windowed: BOOL,
        samples: D3DMULTISAMPLE_TYPE,
    ) -> HRESULT {
        unsafe { this.0.CheckDeviceMultiSampleType(adapter, kind, format, windowed, samples, std::ptr::null_mut()) }
    },
    fn GetDeviceCaps(this: &This, adapter: u32, kind: D3DDEVTYPE, caps: *mut D3DCAPS8) -> HRESULT {
        let nine = || fetch(|nine| unsafe { this.0.GetDeviceCaps(adapter, kind, nine) });
        unsafe { args::write("pCaps", caps, || nine().map(convert::caps)) }
    }
);

unsafe extern "C" fn CreateDevice(
    this: *mut This,
    adapter: u32,
    kind: D3DDEVTYPE,
    focus: HWND,
    flags: u32,
    parameters: *mut D3DPRESENT_PARAMETERS,
    device: *mut *mut IDirect3DDevice8,
) -> HRESULT {
    // SAFETY: a method is called on a living object of its interface.
    let direct3d = unsafe { Shared::from_this(this) };
    let make = |parameters: &mut d3d9_wgpu_sys::D3DPRESENT_PARAMETERS| {
        let nine =
            unsafe { Com::receive(|made| direct3d.0.CreateDevice(adapter, kind, focus, flags, parameters, made)) }?;
        // SAFETY: the reference is handed over.
        let parent = unsafe { Com::from_raw(direct3d.clone().into_raw()) }.expect("an object is not NULL");
        Ok(Device::create(nine, parent, flags, parameters)?.cast())
    };
    call("IDirect3D8::CreateDevice", || unsafe {
        args::create("ppReturnedDeviceInterface", device, || convert::with_presentation(parameters, make))
    })
}
