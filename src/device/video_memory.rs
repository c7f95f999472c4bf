//! The video memory that a device reports, and runs out of.
//!
//! wgpu does not tell how much there is, so the device has a budget. Resources in `D3DPOOL_DEFAULT` use it up, by the
//! size that their Direct3D format gives them, and creation is refused once it is spent. Games measure the card that
//! way, and would otherwise eat all of the system's memory. Direct3D 9Ex has virtual video memory, which never runs out.

use super::Device;
use crate::error::{Error, Result};
use crate::resource::{BufferDesc, Pool, TextureDesc};
use crate::sys::*;

const MIB: u64 = 1 << 20;
/// Games take a larger number of bytes for a negative one.
const DEFAULT_BUDGET: u64 = 2047 * MIB;
/// `GetAvailableTextureMem` has 32 bits.
const LARGEST_REPORT: u64 = 4095 * MIB;

pub struct VideoMemory {
    budget: u64,
    /// At least what is in use. Creation raises it, and it is counted anew only when it would pass the budget.
    estimate: u64,
}

impl VideoMemory {
    /// `D3D9_WGPU_VIDEO_MEMORY` gives the budget in MiB.
    pub fn from_environment() -> Self {
        let mebibytes = std::env::var("D3D9_WGPU_VIDEO_MEMORY").ok().and_then(|text| text.parse::<u32>().ok());
        let budget = mebibytes.map_or(DEFAULT_BUDGET, |mebibytes| u64::from(mebibytes) * MIB);
        Self { budget, estimate: 0 }
    }

    pub fn add(&mut self, bytes: u64) {
        self.estimate += bytes;
    }
}

/// What a buffer takes of the budget.
pub fn buffer_cost(desc: &BufferDesc) -> u64 {
    if desc.pool == Pool::Default { desc.size.into() } else { 0 }
}

/// What a texture or a surface takes of the budget.
pub fn texture_cost(desc: &TextureDesc) -> u64 {
    if desc.pool != Pool::Default {
        return 0;
    }
    let samples = match desc.multisample {
        D3DMULTISAMPLE_NONE => 1,
        D3DMULTISAMPLE_NONMASKABLE => 2 << desc.multisample_quality,
        count => u64::from(count),
    };
    let face: u64 = (0..desc.levels).map(|level| desc.format.level_bytes(desc.extent.at_level(level))).sum();
    face * u64::from(desc.faces()) * samples
}

impl Device {
    fn video_memory_in_use(&self) -> u64 {
        if self.direct3d.extended {
            return 0;
        }
        let textures: u64 = self.resources.textures.iter().map(|texture| texture_cost(&texture.desc)).sum();
        let buffers: u64 = self.resources.buffers.iter().map(|buffer| buffer_cost(&buffer.desc)).sum();
        textures + buffers
    }

    /// In whole MiB, as on Windows.
    pub fn available_memory(&self) -> u32 {
        let available = self.video_memory.budget.saturating_sub(self.video_memory_in_use());
        (available.min(LARGEST_REPORT) / MIB * MIB) as u32
    }

    /// Refuses a resource of the application's that does not fit.
    pub(super) fn check_video_memory(&mut self, cost: u64) -> Result {
        let budget = self.video_memory.budget;
        if cost == 0 || self.direct3d.extended || self.video_memory.estimate + cost <= budget {
            return Ok(());
        }
        let used = self.video_memory_in_use();
        self.video_memory.estimate = used;
        if used + cost <= budget {
            return Ok(());
        }
        let reason = format!(
            "the resource needs {cost} bytes, and D3DPOOL_DEFAULT has {} left of {} MiB; D3D9_WGPU_VIDEO_MEMORY sets that",
            budget.saturating_sub(used),
            budget / MIB
        );
        Err(Error::new(D3DERR_OUTOFVIDEOMEMORY, reason))
    }
}
