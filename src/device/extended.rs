//! The rules that Direct3D 9Ex adds.
//!
//! 9Ex was made for Windows' desktop compositor, and most of what it adds lets a program cooperate with that. With no
//! such partner, these calls check their arguments as Windows does and keep what they are given.

use std::ops::RangeInclusive;

use super::{DEFAULT_FRAME_LATENCY, Device};
use crate::adapter::TextureRequest;
use crate::error::{Result, invalid};
use crate::sys::*;

const THREAD_PRIORITIES: RangeInclusive<i32> = -7..=7;
const MAX_RESIDENCY_CHECKS: u32 = 65_535;

/// Adds the `Usage` argument of `CreateRenderTargetEx` and its kin to what the function itself implies.
pub fn with_extended_usage(request: TextureRequest, usage: u32) -> Result<TextureRequest> {
    if usage & (D3DUSAGE_RENDERTARGET | D3DUSAGE_DEPTHSTENCIL | D3DUSAGE_DYNAMIC) != 0 {
        return Err(invalid!("Usage {usage:#x} may only restrict the content or its sharing"));
    }
    Ok(TextureRequest { usage: request.usage | usage, ..request })
}

/// Checks the display mode of `ResetEx`.
pub fn check_full_screen_mode(parameters: &D3DPRESENT_PARAMETERS, mode: Option<D3DDISPLAYMODEEX>) -> Result {
    let is_full_screen = parameters.Windowed == FALSE;
    let matches = match mode {
        Some(mode) => {
            is_full_screen && mode.Width == parameters.BackBufferWidth && mode.Height == parameters.BackBufferHeight
        }
        None => !is_full_screen,
    };
    if !matches {
        return Err(invalid!(
            "pFullscreenDisplayMode must have the back buffer's size in full screen, and be NULL otherwise"
        ));
    }
    Ok(())
}

pub fn check_residency_count(count: u32) -> Result {
    if count > MAX_RESIDENCY_CHECKS {
        return Err(invalid!("NumResources {count} is past {MAX_RESIDENCY_CHECKS}"));
    }
    Ok(())
}

impl Device {
    pub fn thread_priority(&self) -> i32 {
        self.thread_priority
    }

    pub fn set_thread_priority(&mut self, priority: i32) -> Result {
        if !THREAD_PRIORITIES.contains(&priority) {
            return Err(invalid!("Priority {priority} is not from -7 to 7"));
        }
        self.thread_priority = priority;
        Ok(())
    }

    pub fn frame_latency(&self) -> u32 {
        self.frame_latency
    }

    pub fn set_frame_latency(&mut self, frames: u32) -> Result {
        if frames > D3DPRESENT_BACK_BUFFERS_MAX_EX {
            return Err(invalid!("MaxLatency {frames} is past {D3DPRESENT_BACK_BUFFERS_MAX_EX}"));
        }
        self.frame_latency = if frames == 0 { DEFAULT_FRAME_LATENCY } else { frames };
        Ok(())
    }

    /// The sleep comes once the device is unlocked, so that other threads go on.
    pub fn wait_for_vertical_blank(&mut self, swap_chain: u32) -> Result {
        let wait = self.implicit_swap_chain(swap_chain)?.time_to_blank();
        self.deferred.push(Box::new(move || std::thread::sleep(wait)));
        Ok(())
    }
}
