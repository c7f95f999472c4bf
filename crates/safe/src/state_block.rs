//! State blocks: a set of the device's states, with a saved value for each.

use d3d9_wgpu_sys::IDirect3DStateBlock9;

use crate::lock::while_unlocked;
use crate::object::{receive, wrapper};
use crate::{Device, Result, Unknown};

wrapper! {
    /// `IDirect3DStateBlock9`.
    StateBlock(IDirect3DStateBlock9): Unknown
}

impl StateBlock {
    pub fn device(&self) -> Result<Device> {
        unsafe { receive(|device| self.0.GetDevice(device)) }
    }

    /// Takes the device's current values for the states that the block holds.
    pub fn capture(&self) -> Result {
        unsafe { self.0.Capture() }
    }

    /// Sets the states that the block holds.
    pub fn apply(&self) -> Result {
        while_unlocked("Apply", || unsafe { self.0.Apply() })
    }
}
