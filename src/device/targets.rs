//! The bound render targets and depth buffer.
//!
//! Direct3D lets a program bind targets that do not go together, and draws to those that it can. This module says which
//! those are. `draw/framebuffer.rs` then turns them into a pass's attachments.

use super::Device;
use crate::error::{Error, Result, invalid};
use crate::geometry::{Extent, Region};
use crate::resource::{Surface, Usage};
use crate::shader::binding::COLOR_TARGETS;
use crate::state::{Dirty, State};
use crate::sys::*;

#[derive(Default)]
pub struct Targets {
    pub colors: [Option<Surface>; COLOR_TARGETS],
    pub depth: Option<Surface>,
    /// The automatic depth buffer lives on while another is bound.
    _implicit_depth: Option<Surface>,
}

fn samples(surface: &Surface) -> u32 {
    surface.texture.stored.map_or(1, |stored| stored.image.samples)
}

/// What draws and clears can reach of a target of `extent`: the viewport, cut by the scissor rectangle.
pub fn drawable_region(state: &State, extent: Extent) -> Option<Region> {
    let D3DVIEWPORT9 { X, Y, Width, Height, .. } = state.viewport;
    let viewport = Region::at([X, Y, 0], Extent::new_2d(Width, Height)).intersect(&Region::whole(extent))?;
    if state.render_flag(D3DRS_SCISSORTESTENABLE) {
        viewport.intersect(&Region::clipped(&state.scissor, extent)?)
    } else {
        Some(viewport)
    }
}

impl Targets {
    /// Binds what a device starts with, after its creation or a `Reset`.
    pub fn restart(&mut self, back_buffer: Surface, depth: Option<Surface>) {
        *self = Self { colors: [Some(back_buffer), None, None, None], _implicit_depth: depth.clone(), depth };
    }

    /// The bound targets with their indices, but for those of the `NULL` format, which hold no pixels.
    pub fn real_colors(&self) -> impl Iterator<Item = (usize, &Surface)> {
        let bound = self.colors.iter().enumerate().filter_map(|(index, surface)| Some((index, surface.as_ref()?)));
        bound.filter(|(_, surface)| !surface.desc().format.is_null())
    }

    fn first_color(&self) -> Option<&Surface> {
        self.real_colors().next().map(|(_, surface)| surface)
    }

    /// The targets that a draw writes. One that repeats another, or differs from the first in size or samples, is left out.
    pub fn drawn_colors(&self) -> impl Iterator<Item = (usize, &Surface)> {
        let size_and_samples = |surface| (Surface::extent(surface), samples(surface));
        let first = self.first_color().map(size_and_samples);
        let is_new = |index: usize, surface| !self.colors[..index].iter().flatten().any(|earlier| earlier == surface);
        self.real_colors()
            .filter(move |&(index, surface)| Some(size_and_samples(surface)) == first && is_new(index, surface))
    }

    /// The depth buffer, unless it is too small for the targets or has other samples.
    pub fn usable_depth(&self) -> Option<&Surface> {
        let fits = |depth: &Surface, color: &Surface| {
            samples(depth) == samples(color) && Region::whole(depth.extent()).contains(&Region::whole(color.extent()))
        };
        let depth = self.depth.as_ref()?;
        self.first_color().is_none_or(|color| fits(depth, color)).then_some(depth)
    }

    /// The area that draws can reach.
    pub fn extent(&self) -> Option<Extent> {
        self.first_color().or(self.depth.as_ref()).map(Surface::extent)
    }
}

fn target_index(index: u32) -> Result<usize> {
    if index as usize >= COLOR_TARGETS {
        return Err(invalid!("RenderTargetIndex {index} is past 3"));
    }
    Ok(index as usize)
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
}
