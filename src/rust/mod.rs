//! The part of the safe Rust API that only this library can give: the first object, and what it adds to Direct3D.
//!
//! The wrappers of Direct3D itself are in `d3d9-wgpu-safe`, and work over any implementation. Like them, this module is
//! a client of the C boundary, and reaches nothing behind it.
#![allow(unsafe_code)]

mod device;
mod markers;
mod window;
mod xna;

pub use device::{DeviceExt, Statistics};
pub use markers::{begin_event, end_event, set_marker};
pub use raw_window_handle;
pub use window::{release_window, resize_window, wrap_raw_window, wrap_window};
pub use xna::{BufferExt, ContentLostSubscription, SetDataOption};

use d3d9_wgpu_com::owned::check;
use d3d9_wgpu_safe::{Com, Direct3D, Direct3DEx, Object};

use crate::api;
use crate::error::{Error, Result, invalid};
use crate::object::Kind;
use crate::sys::*;

/// `Direct3DCreate9`. It is refused if there is no adapter.
pub fn create() -> Result<Direct3D> {
    // SAFETY: the call takes no pointer and hands out a reference, and this library keeps the wrappers' contract.
    let direct3d = unsafe { Direct3D::from_raw(api::Direct3DCreate9(D3D_SDK_VERSION)) };
    direct3d.ok_or_else(|| Error::new(D3DERR_NOTAVAILABLE, d3d9_wgpu_com::reason::last_reason()))
}

/// `Direct3DCreate9Ex`.
pub fn create_ex() -> Result<Direct3DEx> {
    // SAFETY: the output is a local.
    let call =
        |output| check("Direct3DCreate9Ex", unsafe { api::Direct3DCreate9Ex(D3D_SDK_VERSION, output) }).map(drop);
    // SAFETY: as in `create`.
    unsafe { Ok(Direct3DEx::from_com(Com::receive(call)?)) }
}

/// The pointer to give a flat function. A wrapper may hold another implementation's object, which those cannot take.
fn own_pointer<T: Object>(object: &T, kind: Kind) -> Result<*mut T::Interface> {
    if object.as_com().vtable().cast() != api::vtable_of(kind) {
        return Err(invalid!("the {kind:?} is not d3d9-wgpu's own, or its vtable has been replaced"));
    }
    Ok(object.as_raw())
}
