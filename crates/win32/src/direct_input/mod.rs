//! DirectInput 8's two COM objects, for the keyboard and the mouse. [`reader`] has the rules.
//!
//! Each method is called on a living object of its class, with pointers that are as Microsoft documents them.

mod reader;

use std::ffi::c_void;

use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::{Status, guard};
use d3d9_wgpu_com::owned::Interface;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{E_NOINTERFACE, GUID, HINSTANCE, HRESULT, HWND, IUnknown, S_FALSE, S_OK, guid};
use once_cell::sync::Lazy;

use self::reader::{Reader, bad_argument};
use crate::edge::Global;
use crate::input::devices::Device;
use crate::window::Window;

const DEVICES: [(GUID, Device); 2] = [
    (guid(0x6f1d2b60_d5a0_11cf_bfc7_444553540000), Device::Mouse),
    (guid(0x6f1d2b61_d5a0_11cf_bfc7_444553540000), Device::Keyboard),
];

struct DirectInput;
struct InputDevice(Global<Reader>);

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<DirectInput>`.
unsafe impl Class for DirectInput {
    type Interface = IDirectInput8;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe { vtable!(IDirectInput8Vtbl: {CreateDevice}) });
        *VTABLE
    }
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<InputDevice>`.
unsafe impl Class for InputDevice {
    type Interface = IDirectInputDevice8;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(IDirectInputDevice8Vtbl:
                {GetCapabilities GetProperty SetProperty SetDataFormat SetCooperativeLevel}
                {Acquire Unacquire Poll GetDeviceState GetDeviceData})
        });
        *VTABLE
    }
}

#[unsafe(export_name = "d3d9win32_DirectInput8Create")]
unsafe extern "system" fn DirectInput8Create(
    _instance: HINSTANCE,
    version: u32,
    id: *const GUID,
    object: *mut *mut c_void,
    _outer: *mut IUnknown,
) -> HRESULT {
    let make = || {
        if version != DIRECTINPUT_VERSION {
            return Err(Error::new(DIERR_OLDDIRECTINPUTVERSION, format_args!("dwVersion is {version:#x}, not 0x800")));
        }
        if unsafe { args::read("riidltf", id) }? != IDirectInput8::IID {
            return Err(Error::new(E_NOINTERFACE, "riidltf is not IID_IDirectInput8"));
        }
        Ok(Shared::new(DirectInput).into_raw().cast())
    };
    guard("DirectInput8Create", || unsafe { args::create("ppvOut", object, make) })
}

unsafe extern "C" fn CreateDevice(
    _this: *mut Boxed<DirectInput>,
    id: *const GUID,
    object: *mut *mut IDirectInputDevice8,
    _outer: *mut IUnknown,
) -> HRESULT {
    let make = || {
        let id = unsafe { args::read("rguid", id) }?;
        let found = DEVICES.iter().find(|(known, _)| *known == id);
        let (_, device) = found.ok_or_else(|| Error::new(DIERR_DEVICENOTREG, "rguid is neither keyboard nor mouse"))?;
        Ok(Shared::new(InputDevice(Global::new(Reader::new(*device)))).into_raw().cast())
    };
    guard("CreateDevice", || unsafe { args::create("lplpDirectInputDevice", object, make) })
}

type This = *mut Boxed<InputDevice>;

/// Runs a method that has a code of success.
///
/// # Safety
/// `this` is a living device.
unsafe fn method(name: &'static str, this: This, body: impl FnOnce(&mut Reader) -> Result<HRESULT>) -> HRESULT {
    // SAFETY: the caller's promise.
    guard(name, || unsafe { Boxed::value(this) }.0.with(body).map(Status))
}

unsafe extern "C" fn GetCapabilities(this: This, capabilities: *mut DIDEVCAPS) -> HRESULT {
    let body = |reader: &mut Reader| unsafe { args::write("lpDIDevCaps", capabilities, || Ok(reader.capabilities())) };
    unsafe { method("GetCapabilities", this, |reader| body(reader).map(|()| S_OK)) }
}

/// # Safety
/// `header` is NULL or starts a struct of the size that it states.
unsafe fn property_value(header: *const DIPROPHEADER) -> Result<*mut u32> {
    // SAFETY: the caller's promise.
    unsafe {
        if args::read("pdiph", header)?.dwSize as usize != size_of::<DIPROPDWORD>() {
            return Err(bad_argument("dwSize is not that of a DIPROPDWORD"));
        }
        Ok(&raw mut (*header.cast::<DIPROPDWORD>().cast_mut()).dwData)
    }
}

unsafe extern "C" fn GetProperty(this: This, property: u32, header: *mut DIPROPHEADER) -> HRESULT {
    unsafe {
        method("GetProperty", this, |reader| {
            property_value(header)?.write_unaligned(reader.property(property)?);
            Ok(S_OK)
        })
    }
}

unsafe extern "C" fn SetProperty(this: This, property: u32, header: *const DIPROPHEADER) -> HRESULT {
    unsafe {
        method("SetProperty", this, |reader| {
            reader.set_property(property, property_value(header)?.read_unaligned())?;
            Ok(S_OK)
        })
    }
}

unsafe extern "C" fn SetDataFormat(this: This, format: *const DIDATAFORMAT) -> HRESULT {
    unsafe {
        method("SetDataFormat", this, |reader| {
            reader.set_format(args::read("lpdf", format)?.dwDataSize as usize)?;
            Ok(S_OK)
        })
    }
}

unsafe extern "C" fn SetCooperativeLevel(this: This, window: HWND, flags: u32) -> HRESULT {
    unsafe {
        method("SetCooperativeLevel", this, |reader| {
            reader.set_cooperation(Window::optional(window)?, flags)?;
            Ok(S_OK)
        })
    }
}

unsafe extern "C" fn Acquire(this: This) -> HRESULT {
    unsafe { method("Acquire", this, Reader::acquire) }
}

unsafe extern "C" fn Unacquire(this: This) -> HRESULT {
    unsafe { method("Unacquire", this, |reader| Ok(reader.unacquire())) }
}

/// `DI_NOEFFECT` says that the device needs no polling.
unsafe extern "C" fn Poll(this: This) -> HRESULT {
    unsafe { method("Poll", this, |reader| reader.poll().map(|()| S_FALSE)) }
}

unsafe extern "C" fn GetDeviceState(this: This, size: u32, state: *mut c_void) -> HRESULT {
    unsafe {
        method("GetDeviceState", this, |reader| {
            let output = args::required("lpvData", state)?;
            args::copy_out(&reader.state(size as usize)?, output);
            Ok(S_OK)
        })
    }
}

/// With no array it only counts the changes, or throws them away.
unsafe extern "C" fn GetDeviceData(
    this: This,
    item_size: u32,
    items: *mut DIDEVICEOBJECTDATA,
    count: *mut u32,
    flags: u32,
) -> HRESULT {
    unsafe {
        method("GetDeviceData", this, |reader| {
            if item_size as usize != size_of::<DIDEVICEOBJECTDATA>() {
                return Err(bad_argument("cbObjectData is not the size of a DIDEVICEOBJECTDATA"));
            }
            let changes = reader.changes(args::read("pdwInOut", count)? as usize, flags & DIGDD_PEEK == 0)?;
            if let Some(output) = std::ptr::NonNull::new(items) {
                args::copy_out(&changes.items, output);
            }
            count.write_unaligned(changes.items.len() as u32);
            Ok(if changes.has_overflowed { S_FALSE } else { S_OK })
        })
    }
}
