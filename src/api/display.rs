//! Display modes in the form that Direct3D 9Ex gives them.

use super::args::{optional, write_if_given};
use crate::error::{Result, invalid};
use crate::sys::*;

const SIZE: u32 = size_of::<D3DDISPLAYMODEEX>() as u32;

pub fn extend(D3DDISPLAYMODE { Width, Height, RefreshRate, Format }: D3DDISPLAYMODE) -> D3DDISPLAYMODEEX {
    D3DDISPLAYMODEEX {
        Size: SIZE,
        Width,
        Height,
        RefreshRate,
        Format,
        ScanLineOrdering: D3DSCANLINEORDERING_PROGRESSIVE,
    }
}

pub unsafe fn report(
    current: D3DDISPLAYMODE,
    mode: *mut D3DDISPLAYMODEEX,
    rotation: *mut D3DDISPLAYROTATION,
) -> Result {
    if let Some(size) = optional(mode.cast::<u32>()).filter(|size| *size != SIZE) {
        return Err(invalid!("pMode->Size is {size}, not {SIZE}"));
    }
    write_if_given(mode, extend(current));
    write_if_given(rotation, D3DDISPLAYROTATION_IDENTITY);
    Ok(())
}
