//! The device: it creates resources, holds the state that draws use, and owns a swap chain. Its methods are in one
//! file for each job.

mod create;
mod draw;
mod extended;
mod fixed_function;
mod present;
mod shaders;
mod state;
mod streams;
mod transfer;

pub use draw::{Index, IndexedDraw, ProcessVertices};
pub use extended::{ComposeRects, DeviceEx};
pub use streams::StreamSource;
pub use transfer::Clear;

use d3d9_wgpu_sys::*;

use crate::lock::while_unlocked;
use crate::marshal::output;
use crate::object::{receive, wrapper};
use crate::{Caps, CreateFlags, DeviceDesc, DeviceType, Direct3D, PresentParameters, Result, Unknown, Window};

wrapper! {
    /// `IDirect3DDevice9`.
    Device(IDirect3DDevice9): Unknown
}

impl Device {
    pub fn direct3d(&self) -> Result<Direct3D> {
        unsafe { receive(|direct3d| self.0.GetDirect3D(direct3d)) }
    }

    pub fn device_caps(&self) -> Result<Caps> {
        output(|caps| unsafe { self.0.GetDeviceCaps(caps) })
    }

    pub fn creation_parameters(&self) -> Result<DeviceDesc> {
        let raw = output(|parameters| unsafe { self.0.GetCreationParameters(parameters) })?;
        Ok(DeviceDesc {
            adapter: raw.AdapterOrdinal,
            device_type: DeviceType(raw.DeviceType),
            // SAFETY: the window is one that was vouched for when it was given to the device.
            focus_window: unsafe { Window::from_raw(raw.hFocusWindow) },
            flags: CreateFlags::from_bits_retain(raw.BehaviorFlags),
        })
    }

    /// Gives `D3DERR_DEVICELOST` while the program has to wait, and `D3DERR_DEVICENOTRESET` when it should reset.
    pub fn test_cooperative_level(&self) -> Result {
        unsafe { self.0.TestCooperativeLevel() }
    }

    /// Makes new back buffers and returns all state to its defaults. First drop every resource of the default pool,
    /// back buffer, extra swap chain and state block.
    pub fn reset(&self, parameters: &PresentParameters) -> Result {
        self.creation_parameters()?.checked_flags()?;
        let mut parameters = parameters.to_raw();
        while_unlocked("Reset", || unsafe { self.0.Reset(&raw mut parameters) })
    }

    /// An estimate, in bytes.
    pub fn available_texture_mem(&self) -> u32 {
        unsafe { self.0.GetAvailableTextureMem() }
    }

    /// Frees the GPU's copies of managed resources.
    pub fn evict_managed_resources(&self) -> Result {
        while_unlocked("EvictManagedResources", || unsafe { self.0.EvictManagedResources() })
    }
}
