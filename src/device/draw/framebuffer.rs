//! The attachments of a draw.
//!
//! Usually they are simply the bound targets. Three habits of games make them depend on the draw too:
//!
//! - The depth buffer is larger than the targets. Drawing to both has a price, so a draw goes without the one that it
//!   does not use.
//! - The depth buffer is sampled while it is tested. It is then attached read-only.
//! - Several targets are bound on an adapter with one write mask for all, and the shader writes only some.
//!
//! Each change of attachments ends the pass, so a draw keeps those of the open pass wherever they will do.

use d3d9_wgpu_data::change::update;

use super::pipeline::{WRITE_MASKS, uses_depth};
use crate::bits::bits;
use crate::device::Device;
use crate::error::Result;
use crate::format::Uses;
use crate::geometry::{Extent, Region};
use crate::gpu::Framebuffer;
use crate::resource::Surface;
use crate::shader::binding::{COLOR_TARGETS, TargetKey};
use crate::state::State;
use crate::sys::*;

fn writes_z(state: &State) -> bool {
    state.render_flag(D3DRS_ZENABLE) && state.render_flag(D3DRS_ZWRITEENABLE)
}

fn viewport_fits(state: &State, extent: Extent) -> bool {
    let D3DVIEWPORT9 { X, Y, Width, Height, .. } = state.viewport;
    Region::whole(extent).contains(&Region::at([X, Y, 0], Extent::new_2d(Width, Height)))
}

impl Device {
    fn samples(&self, surface: &Surface) -> bool {
        surface.desc().format.uses.contains(Uses::TEXTURE)
            && bits(self.draw.samplers).any(|slot| self.state.textures[slot].as_ref() == Some(&surface.texture))
    }

    /// Whether the attachments depend on more than what is bound as a target.
    #[inline]
    pub(super) fn attachments_are_conditional(&self) -> bool {
        self.shares_write_mask()
            || self.targets.depth.as_ref().is_some_and(|depth| self.draw.depth_is_special || self.samples(depth))
    }

    fn shares_write_mask(&self) -> bool {
        !self.gpu.support().shading.has_independent_blend && self.targets.colors[1..].iter().any(Option::is_some)
    }

    /// Says whether the program's key changed.
    pub(super) fn work_out_framebuffer(&mut self) -> Result<bool> {
        let mut framebuffer = Framebuffer::default();
        let mut keys = self.attach_colors(&mut framebuffer)?;
        self.attach_depth(&mut framebuffer)?;
        for (key, color) in keys.iter_mut().zip(&framebuffer.colors) {
            if color.is_none() {
                *key = TargetKey::Absent;
            }
        }
        let shares_write_mask = self.shares_write_mask();
        let surroundings = &mut self.draw.key.surroundings;
        let changed = update(&mut surroundings.targets, keys)
            | update(&mut surroundings.writes_every_target, shares_write_mask)
            | update(&mut surroundings.has_depth, framebuffer.depth.is_some());
        if update(&mut self.draw.framebuffer, framebuffer) {
            self.draw.snapshots.clear();
        }
        Ok(changed)
    }

    fn attach_colors(&mut self, framebuffer: &mut Framebuffer) -> Result<[TargetKey; COLOR_TARGETS]> {
        let mut wanted = u8::MAX;
        if self.shares_write_mask() {
            // The first stays in any case, since a pass needs one.
            let first = self.targets.drawn_colors().next().map_or(0, |(index, _)| 1 << index);
            wanted = first | self.state.pixel_shader.as_ref().map_or(0, |shader| shader.code.needs.targets);
        }
        let mut keys = [TargetKey::Absent; COLOR_TARGETS];
        for (index, surface) in self.targets.drawn_colors().filter(|(index, _)| wanted >> index & 1 != 0) {
            let mut attachment = surface.texture.attachment(&mut self.gpu, surface.subresource, None)?;
            let encodes =
                self.state.render_flag(D3DRS_SRGBWRITEENABLE) && surface.desc().format.uses.contains(Uses::SRGB_WRITE);
            keys[index] = if encodes && !attachment.image.desc.srgb_view {
                TargetKey::EncodeSrgb
            } else if surface.texture.stored()?.storage.has_alpha_in_red() {
                TargetKey::AlphaInRed
            } else {
                TargetKey::Color
            };
            if encodes && attachment.image.desc.srgb_view {
                attachment.format = attachment.format.add_srgb_suffix();
            }
            framebuffer.colors[index] = Some(attachment);
        }
        Ok(keys)
    }

    /// May take the colour targets away again.
    fn attach_depth(&mut self, framebuffer: &mut Framebuffer) -> Result {
        self.draw.depth_is_special = false;
        let Some(depth) = self.targets.usable_depth() else { return Ok(()) };
        let attachment = depth.texture.attachment(&mut self.gpu, depth.subresource, None)?;
        let open = self.gpu.open_framebuffer();
        let open = open.filter(|open| open.colors == framebuffer.colors && open.depth.as_ref() == Some(&attachment));

        let is_sampled = self.samples(depth);
        let smaller_extent = framebuffer.extent().filter(|extent| *extent != depth.extent());
        let wants_read_only = is_sampled || open.is_some_and(|open| open.depth_is_read_only);
        let is_read_only = wants_read_only && self.gpu.support().transfer.has_read_only_depth && !writes_z(&self.state);
        self.draw.depth_is_special = is_sampled || is_read_only || smaller_extent.is_some();

        let has_price = smaller_extent.is_some() && open.is_none() || is_sampled && !is_read_only;
        if has_price && !uses_depth(&self.state) && framebuffer.extent().is_some() {
            return Ok(());
        }
        // Dead Space draws its shadow maps beside a target of one pixel, which Windows ignores while it is not written.
        if let Some(extent) = smaller_extent
            && (open.is_none() || !viewport_fits(&self.state, extent))
            && self.targets.drawn_colors().all(|(index, _)| self.state.render(WRITE_MASKS[index]) & 0xf == 0)
        {
            framebuffer.colors = Default::default();
        }
        framebuffer.depth = Some(attachment);
        framebuffer.depth_is_read_only = is_read_only;
        Ok(())
    }
}
