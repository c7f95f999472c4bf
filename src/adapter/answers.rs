//! Answers of `IDirect3D9` that reshape what the other modules know: a mode by its number, modes as Direct3D 9Ex gives
//! them, and quality levels.

use super::{Direct3D, display_modes};
use crate::error::{Error, Result, invalid};
use crate::sys::*;

const EXTENDED_MODE_SIZE: u32 = size_of::<D3DDISPLAYMODEEX>() as u32;

pub fn nth_mode(modes: &[D3DDISPLAYMODE], index: u32) -> Result<D3DDISPLAYMODE> {
    let mode = modes.get(index as usize).copied();
    mode.ok_or_else(|| invalid!("Mode {index} is past the format's {} modes", modes.len()))
}

/// No mode is interlaced.
pub fn filtered_modes(filter: &D3DDISPLAYMODEFILTER) -> Vec<D3DDISPLAYMODE> {
    if filter.ScanLineOrdering == D3DSCANLINEORDERING_INTERLACED { Vec::new() } else { display_modes(filter.Format) }
}

pub fn extended_mode(mode: D3DDISPLAYMODE) -> D3DDISPLAYMODEEX {
    D3DDISPLAYMODEEX {
        Size: EXTENDED_MODE_SIZE,
        Width: mode.Width,
        Height: mode.Height,
        RefreshRate: mode.RefreshRate,
        Format: mode.Format,
        ScanLineOrdering: D3DSCANLINEORDERING_PROGRESSIVE,
    }
}

/// What `CheckDeviceMultiSampleType` says.
pub struct MultisampleAnswer {
    pub result: Result,
    /// `None` leaves the output as it is.
    pub quality_levels: Option<u32>,
}

impl Direct3D {
    pub fn answer_multisampling(&self, format: D3DFORMAT, samples: D3DMULTISAMPLE_TYPE) -> MultisampleAnswer {
        let checked = self.check_multisampling(format, samples);
        let quality_levels = match &checked {
            Ok(levels) => Some(*levels),
            Err(refusal) if refusal.code() == D3DERR_INVALIDCALL => None,
            // Windows reports one level even where it has none (Wine's `test_check_device_format`).
            Err(_) => Some(1),
        };
        MultisampleAnswer { result: checked.map(drop), quality_levels }
    }

    pub fn register_software_device(&self) -> Result {
        Err(Error::new(D3DERR_NOTAVAILABLE, "pluggable software devices are not supported"))
    }
}
