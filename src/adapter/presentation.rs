//! The rules for `D3DPRESENT_PARAMETERS`.

use super::{Direct3D, desktop_mode, display_modes};
use crate::error::{Result, invalid};
use crate::format::{Format, Uses};
use crate::sys::*;
use crate::window::Window;

impl Direct3D {
    /// The parameters with every 0 that stands for a default filled in.
    pub fn complete_parameters(
        &self,
        given: &D3DPRESENT_PARAMETERS,
        window: Option<&Window>,
    ) -> Result<D3DPRESENT_PARAMETERS> {
        let mut complete = *given;
        let (last_effect, most_buffers) = match self.extended {
            true => (D3DSWAPEFFECT_FLIPEX, D3DPRESENT_BACK_BUFFERS_MAX_EX),
            false => (D3DSWAPEFFECT_COPY, D3DPRESENT_BACK_BUFFERS_MAX),
        };
        if !(D3DSWAPEFFECT_DISCARD..=last_effect).contains(&given.SwapEffect) {
            return Err(invalid!("SwapEffect {} is not one that this device has", given.SwapEffect));
        }
        let most_buffers = if given.SwapEffect == D3DSWAPEFFECT_COPY { 1 } else { most_buffers };
        if given.BackBufferCount > most_buffers {
            return Err(invalid!(
                "BackBufferCount {} is past this swap effect's {most_buffers}",
                given.BackBufferCount
            ));
        }
        complete.BackBufferCount = given.BackBufferCount.max(1);
        let interval = given.PresentationInterval;
        if interval != D3DPRESENT_INTERVAL_IMMEDIATE
            && (interval > D3DPRESENT_INTERVAL_FOUR || interval.count_ones() > 1)
        {
            return Err(invalid!("PresentationInterval {interval:#x} is not a D3DPRESENT_INTERVAL"));
        }
        if given.MultiSampleType != D3DMULTISAMPLE_NONE && given.SwapEffect != D3DSWAPEFFECT_DISCARD {
            return Err(invalid!("multisampling needs D3DSWAPEFFECT_DISCARD"));
        }
        let (width, height) = (given.BackBufferWidth, given.BackBufferHeight);
        if given.Windowed == FALSE {
            if !display_modes(D3DFMT_X8R8G8B8).iter().any(|mode| (mode.Width, mode.Height) == (width, height)) {
                return Err(invalid!("{width}x{height} is not among the modes that EnumAdapterModes gives"));
            }
        } else if width == 0 || height == 0 {
            let window =
                window.ok_or_else(|| invalid!("a back buffer of size 0 takes its window's, and there is no window"))?;
            let size = window.pixel_size()?;
            complete.BackBufferWidth = if width == 0 { size.0.max(1) } else { width };
            complete.BackBufferHeight = if height == 0 { size.1.max(1) } else { height };
        }
        if given.BackBufferFormat == D3DFMT_UNKNOWN {
            complete.BackBufferFormat = desktop_mode().Format;
        }
        if !Format::find(complete.BackBufferFormat).is_some_and(|format| format.uses.contains(Uses::BACK_BUFFER)) {
            return Err(invalid!("BackBufferFormat {} cannot be presented", given.BackBufferFormat));
        }
        Ok(complete)
    }
}
