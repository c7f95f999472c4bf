//! What `IDirect3D9` answers: caps, display modes and format checks, from the format table and the real adapter.
//!
//! A program asks these questions before it has a device, and then trusts the answers. The device's own checks live here
//! too, so that what is promised and what is accepted cannot drift apart. There is one adapter, on the primary display.

pub mod answers;
mod caps;
mod creation;
mod formats;
mod identity;
mod presentation;

use std::sync::Arc;

pub use caps::{MAX_ANISOTROPY, MAX_PRIMITIVES};
pub use creation::TextureRequest;

use crate::error::{Error, Result, invalid};
use crate::gpu::{Adapter, Support};
use crate::sys::*;
use crate::window;

#[derive(Clone)]
pub struct Direct3D {
    pub gpu: Arc<Adapter>,
    /// Whether it came from `Direct3DCreate9Ex`.
    pub extended: bool,
}

fn unavailable(reason: impl std::fmt::Display) -> Error {
    Error::new(D3DERR_NOTAVAILABLE, reason)
}

pub fn check_ordinal(adapter: u32) -> Result {
    if adapter == D3DADAPTER_DEFAULT { Ok(()) } else { Err(invalid!("Adapter {adapter} is not 0, the only one")) }
}

/// Every kind of device is the same one here.
pub fn check_device(adapter: u32, kind: D3DDEVTYPE) -> Result {
    check_ordinal(adapter)?;
    match kind {
        D3DDEVTYPE_HAL | D3DDEVTYPE_REF | D3DDEVTYPE_NULLREF => Ok(()),
        D3DDEVTYPE_SW => Err(unavailable("no software device is registered")),
        _ => Err(invalid!("DeviceType {kind} is not a D3DDEVTYPE")),
    }
}

fn with_format(mode: window::DisplayMode, format: D3DFORMAT) -> D3DDISPLAYMODE {
    D3DDISPLAYMODE { Width: mode.width, Height: mode.height, RefreshRate: mode.refresh_rate, Format: format }
}

pub fn desktop_mode() -> D3DDISPLAYMODE {
    with_format(window::desktop_mode(), D3DFMT_X8R8G8B8)
}

pub fn display_modes(format: D3DFORMAT) -> Vec<D3DDISPLAYMODE> {
    if !formats::DISPLAY_FORMATS.contains(&format) {
        return Vec::new();
    }
    window::display_modes().iter().map(|mode| with_format(*mode, format)).collect()
}

impl Direct3D {
    pub fn new(extended: bool) -> Result<Self> {
        Ok(Self { gpu: Adapter::shared()?, extended })
    }

    pub fn support(&self) -> &Support {
        &self.gpu.support
    }
}
