//! The bound render targets and depth buffer.
//!
//! Direct3D lets a program bind targets that do not go together, and draws to those that it can. This module says which
//! those are. `draw/framebuffer.rs` then turns them into a pass's attachments.

use super::Device;
use crate::error::{Error, Result, invalid};
use crate::geometry::{Extent, Region};
use crate::resource::{Surface, Usage};
use crate::shader::binding::COLOR_TARGETS;
use crate::state::Dirty;
use crate::sys::*;

#[derive(Default)]
pub struct Targets {
    pub colors: [Option<Surface>; COLOR_TARGETS],
    pub depth: Option<Surface>,
    /// The automatic depth buffer lives on while another is bound.
    _implicit_depth: Option<Surface>,
}

fn samples(surface: &Surface) -> u32 {
    surface.texture.stored.map_or(1, |(_, image)| image.samples)
}

impl Targets {
    pub fn restart(&mut self, back_buffer: Surface, depth: Option<Surface>) {
        *self = Self { colors: [Some(back_buffer), None, None, None], _implicit_depth: depth.clone(), depth };
    }

    /// The targets that hold pixels.
    pub fn real_colors(&self) -> impl Iterator<Item = (usize, &Surface)> {
        let bound = self.colors.iter().enumerate().filter_map(|(index, surface)| Some((index, surface.as_ref()?)));
        bound.filter(|(_, surface)| !surface.desc().format.is_null())
    }

    /// Those that a draw writes: any that repeats another, or differs from the first in size or samples, is left out.
    pub fn drawn_colors(&self) -> impl Iterator<Item = (usize, &Surface)> {
        let shape = |surface| (Surface::extent(surface), samples(surface));
        let first = self.real_colors().next().map(|(_, surface)| shape(surface));
        let is_new = |index: usize, surface| !self.colors[..index].iter().flatten().any(|earlier| earlier == surface);
        self.real_colors().filter(move |&(index, surface)| Some(shape(surface)) == first && is_new(index, surface))
    }

    /// The depth buffer, unless it is too small for the targets or has other samples.
    pub fn usable_depth(&self) -> Option<&Surface> {
        let fits = |depth: &Surface, color: &Surface| {
            samples(depth) == samples(color) && Region::whole(depth.extent()).contains(&Region::whole(color.extent()))
        };
        self.depth.as_ref().filter(|depth| self.real_colors().next().is_none_or(|(_, color)| fits(depth, color)))
    }

    /// The area that draws can reach.
    pub fn extent(&self) -> Option<Extent> {
        self.real_colors().map(|(_, surface)| surface).chain(&self.depth).next().map(Surface::extent)
    }
}

fn target_index(index: u32) -> Result<usize> {
    Some(index as usize)
        .filter(|index| *index < COLOR_TARGETS)
        .ok_or_else(|| invalid!("RenderTargetIndex {index} is past 3"))
}

impl Device {
    pub fn set_render_target(&mut self, index: u32, surface: Option<Surface>) -> Result {
        let index = target_index(index)?;
        match &surface {
            None if index == 0 => return Err(invalid!("render target 0 cannot be NULL")),
            Some(surface) if !surface.desc().usage.contains(Usage::RENDER_TARGET) => {
                return Err(invalid!("pRenderTarget lacks D3DUSAGE_RENDERTARGET"));
            }
            Some(surface) if index == 0 => self.state.cover_target(surface.extent()),
            _ => {}
        }
        if self.targets.colors[index] != surface {
            self.targets.colors[index] = surface;
            self.state.dirty |= Dirty::TARGETS;
        }
        Ok(())
    }

    pub fn render_target(&self, index: u32) -> Result<Surface> {
        let surface = self.targets.colors[target_index(index)?].clone();
        surface.ok_or_else(|| Error::new(D3DERR_NOTFOUND, format_args!("render target {index} is not set")))
    }

    pub fn set_depth_buffer(&mut self, surface: Option<Surface>) -> Result {
        if surface.as_ref().is_some_and(|surface| !surface.desc().usage.contains(Usage::DEPTH_STENCIL)) {
            return Err(invalid!("pNewZStencil lacks D3DUSAGE_DEPTHSTENCIL"));
        }
        if self.targets.depth != surface {
            self.targets.depth = surface;
            self.state.dirty |= Dirty::TARGETS;
        }
        Ok(())
    }

    pub fn depth_buffer(&self) -> Result<Surface> {
        self.targets.depth.clone().ok_or_else(|| Error::new(D3DERR_NOTFOUND, "no depth buffer is set"))
    }

    /// `ValidateDevice`.
    pub fn validate(&self) -> Result {
        for (slot, (states, texture)) in self.state.samplers.iter().zip(&self.state.textures).enumerate() {
            let filters = [D3DSAMP_MAGFILTER, D3DSAMP_MINFILTER, D3DSAMP_MIPFILTER].map(|kind| states[kind as usize]);
            if filters[..2].contains(&D3DTEXF_NONE) {
                return Err(Error::new(
                    D3DERR_UNSUPPORTEDTEXTUREFILTER,
                    format_args!("sampler {slot} has the filter D3DTEXF_NONE"),
                ));
            }
            let stored =
                texture.as_ref().filter(|texture| !texture.desc.format.is_depth()).and_then(|texture| texture.stored);
            if stored.is_some_and(|(storage, _)| !self.gpu.support().can_filter(storage.format))
                && filters.iter().any(|filter| *filter > D3DTEXF_POINT)
            {
                return Err(Error::new(
                    E_FAIL,
                    format_args!("the adapter cannot filter the texture of sampler {slot}"),
                ));
            }
        }
        let tests =
            [D3DRS_ZENABLE, D3DRS_ZWRITEENABLE, D3DRS_STENCILENABLE].iter().any(|kind| self.state.render_flag(*kind));
        if tests && self.targets.depth.is_some() && self.targets.usable_depth().is_none() {
            return Err(Error::new(
                D3DERR_CONFLICTINGRENDERSTATE,
                "the depth buffer is smaller than the target, or has other samples",
            ));
        }
        Ok(())
    }
}
