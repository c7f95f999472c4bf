//! The rules for `D3DPRESENT_PARAMETERS`.
//!
//! `CreateDevice`, `Reset` and `CreateAdditionalSwapChain` all take the struct, in which a 0 often stands for a
//! default. They check it and fill it in here, and write the result back for the application to read.

use super::{Direct3D, desktop_mode, display_modes};
use crate::error::{Result, invalid};
use crate::format::{Format, Uses};
use crate::sys::*;
use crate::window::{Size, Window};

const INTERVALS: [u32; 6] = [
    D3DPRESENT_INTERVAL_DEFAULT,
    D3DPRESENT_INTERVAL_ONE,
    D3DPRESENT_INTERVAL_TWO,
    D3DPRESENT_INTERVAL_THREE,
    D3DPRESENT_INTERVAL_FOUR,
    D3DPRESENT_INTERVAL_IMMEDIATE,
];

impl Direct3D {
    /// The parameters with every 0 that stands for a default filled in.
    pub fn complete_parameters(
        &self,
        given: &D3DPRESENT_PARAMETERS,
        window: Option<&Window>,
    ) -> Result<D3DPRESENT_PARAMETERS> {
        let most_buffers = self.most_back_buffers(given.SwapEffect)?;
        if given.BackBufferCount > most_buffers {
            return Err(invalid!(
                "BackBufferCount {} is past this swap effect's {most_buffers}",
                given.BackBufferCount
            ));
        }
        if !INTERVALS.contains(&given.PresentationInterval) {
            return Err(invalid!(
                "PresentationInterval {:#x} is not a D3DPRESENT_INTERVAL",
                given.PresentationInterval
            ));
        }
        if given.MultiSampleType != D3DMULTISAMPLE_NONE && given.SwapEffect != D3DSWAPEFFECT_DISCARD {
            return Err(invalid!("multisampling needs D3DSWAPEFFECT_DISCARD"));
        }
        let (width, height) = back_buffer_size(given, window)?;
        Ok(D3DPRESENT_PARAMETERS {
            BackBufferWidth: width,
            BackBufferHeight: height,
            BackBufferFormat: back_buffer_format(given.BackBufferFormat)?,
            BackBufferCount: given.BackBufferCount.max(1),
            ..*given
        })
    }

    fn most_back_buffers(&self, effect: D3DSWAPEFFECT) -> Result<u32> {
        match effect {
            D3DSWAPEFFECT_COPY => Ok(1),
            D3DSWAPEFFECT_DISCARD..=D3DSWAPEFFECT_FLIPEX if self.extended => Ok(D3DPRESENT_BACK_BUFFERS_MAX_EX),
            D3DSWAPEFFECT_DISCARD | D3DSWAPEFFECT_FLIP => Ok(D3DPRESENT_BACK_BUFFERS_MAX),
            _ => Err(invalid!("SwapEffect {effect} is not one that this device has")),
        }
    }
}

fn back_buffer_size(given: &D3DPRESENT_PARAMETERS, window: Option<&Window>) -> Result<Size> {
    let width = given.BackBufferWidth;
    let height = given.BackBufferHeight;
    if given.Windowed == FALSE
        && !display_modes(D3DFMT_X8R8G8B8).iter().any(|mode| mode.Width == width && mode.Height == height)
    {
        return Err(invalid!("{width}x{height} is not among the modes that EnumAdapterModes gives"));
    }
    if width > 0 && height > 0 {
        return Ok((width, height));
    }
    let window =
        window.ok_or_else(|| invalid!("a back buffer of size 0 takes its window's, and there is no window"))?;
    let (window_width, window_height) = window.pixel_size()?;
    // A minimised window has no size.
    let side = |given: u32, of_window: u32| if given == 0 { of_window.max(1) } else { given };
    Ok((side(width, window_width), side(height, window_height)))
}

fn back_buffer_format(given: D3DFORMAT) -> Result<D3DFORMAT> {
    let id = if given == D3DFMT_UNKNOWN { desktop_mode().Format } else { given };
    if Format::find(id).is_some_and(|format| format.uses.contains(Uses::BACK_BUFFER)) {
        Ok(id)
    } else {
        Err(invalid!("BackBufferFormat {given} cannot be presented"))
    }
}
