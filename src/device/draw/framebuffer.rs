//! The attachments of a draw.

use d3d9_wgpu_data::change::update;

use super::pipeline::{uses_depth, writes_depth};
use crate::bits::bits;
use crate::device::Device;
use crate::error::Result;
use crate::format::Uses;
use crate::gpu::Framebuffer;
use crate::resource::Surface;
use crate::shader::binding::{COLOR_TARGETS, TargetKey};
use crate::sys::*;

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

    /// Whether several targets are bound on an adapter that has one write mask for all.
    fn shares_write_mask(&self) -> bool {
        !self.gpu.support().downlevel.contains(wgpu::DownlevelFlags::INDEPENDENT_BLEND)
            && self.targets.colors[1..].iter().any(Option::is_some)
    }

    /// Says whether the program's key changed.
    pub(super) fn work_out_framebuffer(&mut self) -> Result<bool> {
        let (mut framebuffer, mut keys) = (Framebuffer::default(), [TargetKey::Absent; COLOR_TARGETS]);
        let shares_mask = self.shares_write_mask();
        // The first stays in any case, since a pass needs one.
        let first = self.targets.drawn_colors().next().map_or(0, |(index, _)| 1 << index);
        let written = first | self.state.pixel_shader.as_ref().map_or(0, |shader| shader.code.needs.targets);
        for (index, surface) in
            self.targets.drawn_colors().filter(|(index, _)| !shares_mask || written >> index & 1 != 0)
        {
            let mut attachment = surface.texture.attachment(&mut self.gpu, surface.subresource, None)?;
            let encodes =
                self.state.render_flag(D3DRS_SRGBWRITEENABLE) && surface.desc().format.uses.contains(Uses::SRGB_WRITE);
            keys[index] = match (encodes, attachment.image.desc.srgb_view) {
                (true, false) => TargetKey::EncodeSrgb,
                _ if surface.texture.storage()?.0.has_alpha_in_red() => TargetKey::AlphaInRed,
                _ => TargetKey::Color,
            };
            if encodes && attachment.image.desc.srgb_view {
                attachment.format = attachment.format.add_srgb_suffix();
            }
            framebuffer.colors[index] = Some(attachment);
        }
        self.draw.depth_is_special = false;
        if let Some(depth) = self.targets.usable_depth() {
            // A depth buffer that is larger than the targets, or is being sampled, has a price: draws that ignore it go without.
            let is_sampled = self.samples(depth);
            self.draw.depth_is_special = is_sampled || self.targets.extent() != Some(depth.extent());
            if !self.draw.depth_is_special || uses_depth(&self.state) || framebuffer.attachments().next().is_none() {
                framebuffer.depth = Some(self.targets.depth_attachment(&mut self.gpu, depth)?);
                let can_share = self.gpu.support().downlevel.contains(wgpu::DownlevelFlags::READ_ONLY_DEPTH_STENCIL);
                framebuffer.depth_is_read_only = is_sampled && can_share && !writes_depth(&self.state);
            }
        }
        let around = &mut self.draw.key.surroundings;
        let changed = update(&mut around.targets, keys)
            | update(&mut around.writes_every_target, shares_mask)
            | update(&mut around.has_depth, framebuffer.depth.is_some() && !framebuffer.depth_is_read_only);
        self.draw.framebuffer = framebuffer;
        Ok(changed)
    }
}
