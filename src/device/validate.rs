//! `ValidateDevice`: whether a draw would do all that the state asks.
//!
//! A draw itself refuses none of this. It filters as well as it can, and leaves out a depth buffer that does not fit.

use super::Device;
use crate::error::{Error, Result};
use crate::resource::Stored;
use crate::state::SAMPLERS;
use crate::sys::*;

impl Device {
    pub fn validate(&self) -> Result {
        for slot in 0..SAMPLERS {
            self.validate_filters(slot)?;
        }
        let depth_states = [D3DRS_ZENABLE, D3DRS_ZWRITEENABLE, D3DRS_STENCILENABLE];
        let uses_depth_buffer = depth_states.into_iter().any(|kind| self.state.render_flag(kind));
        if uses_depth_buffer && self.targets.depth.is_some() && self.targets.usable_depth().is_none() {
            let reason = "the depth buffer is smaller than the target, or has other samples";
            return Err(Error::new(D3DERR_CONFLICTINGRENDERSTATE, reason));
        }
        Ok(())
    }

    fn validate_filters(&self, slot: usize) -> Result {
        let magnification = self.state.sampler(slot, D3DSAMP_MAGFILTER);
        let minification = self.state.sampler(slot, D3DSAMP_MINFILTER);
        let between_levels = self.state.sampler(slot, D3DSAMP_MIPFILTER);
        if magnification == D3DTEXF_NONE || minification == D3DTEXF_NONE {
            let reason = format_args!("sampler {slot} has the filter D3DTEXF_NONE");
            return Err(Error::new(D3DERR_UNSUPPORTEDTEXTUREFILTER, reason));
        }
        let is_filtered = magnification.max(minification).max(between_levels) > D3DTEXF_POINT;
        if is_filtered
            && let Some(texture) = &self.state.textures[slot]
            && let Some(Stored { storage, .. }) = texture.stored
            && !texture.desc.format.is_depth()
            && !self.gpu.support().can_filter(storage.format)
        {
            return Err(Error::new(E_FAIL, format_args!("the adapter cannot filter the texture of sampler {slot}")));
        }
        Ok(())
    }
}
