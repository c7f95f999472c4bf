//! The outputs that the three `Get…DisplayModeEx` calls share.

use d3d9_wgpu_com::args::{optional, write_if_given};

use crate::adapter::answers::extended_mode;
use crate::error::{Result, invalid};
use crate::sys::*;

/// Writes `current` to `mode`, whose `Size` the application has set. Either output may be NULL.
///
/// # Safety
/// `mode` and `rotation` are null or point at what their types say.
pub unsafe fn report(
    current: D3DDISPLAYMODE,
    mode: *mut D3DDISPLAYMODEEX,
    rotation: *mut D3DDISPLAYROTATION,
) -> Result {
    let extended = extended_mode(current);
    if let Some(size) = optional(mode.cast::<u32>())
        && size != extended.Size
    {
        return Err(invalid!("pMode->Size is {size}, not {}", extended.Size));
    }
    write_if_given(mode, extended);
    write_if_given(rotation, D3DDISPLAYROTATION_IDENTITY);
    Ok(())
}
