//! `Clear` and `ColorFill`.

use super::Device;
use crate::error::{Result, invalid};
use crate::format::{self, Uses, to_floats, to_srgb};
use crate::geometry::{Extent, Region};
use crate::gpu::{Clear, Gpu};
use crate::resource::{Pool, Shape, Surface, Usage};
use crate::state::{Dirty, State};
use crate::sys::*;

/// The viewport, cut by the scissor rectangle and by `extent`.
pub fn drawable_region(state: &State, extent: Extent) -> Option<Region> {
    let D3DVIEWPORT9 { X, Y, Width, Height, .. } = state.viewport;
    let viewport = Region::at([X, Y, 0], Extent::new_2d(Width, Height)).intersect(&Region::whole(extent))?;
    if state.render_flag(D3DRS_SCISSORTESTENABLE) {
        viewport.intersect(&Region::clipped(&state.scissor, extent)?)
    } else {
        Some(viewport)
    }
}

fn fill_target(gpu: &mut Gpu, surface: &Surface, region: Region, mut color: [f32; 4]) -> Result {
    if surface.texture.storage()?.0.has_alpha_in_red() {
        color[0] = color[3];
    }
    let attachment = surface.texture.attachment(gpu, surface.subresource, Some(region))?;
    gpu.fill(&attachment, region, Clear { color: Some(color), ..Clear::default() })
}

impl Device {
    /// `rects` is `None` for the whole viewport.
    pub fn clear(&mut self, rects: Option<&[D3DRECT]>, flags: u32, color: D3DCOLOR, z: f32, stencil: u32) -> Result {
        let [clears_color, clears_depth, clears_stencil] =
            [D3DCLEAR_TARGET, D3DCLEAR_ZBUFFER, D3DCLEAR_STENCIL].map(|bit| flags & bit != 0);
        if (clears_depth || clears_stencil) && self.targets.depth.is_none() {
            return Err(invalid!("Flags {flags:#x} clears depth or stencil, and no depth buffer is set"));
        }
        if clears_depth && z.is_nan() {
            return Err(invalid!("Z is not a number"));
        }
        if !self.is_working() {
            return Ok(());
        }
        self.state.dirty |= Dirty::TARGETS;
        let regions = |state: &State, extent| -> Vec<Region> {
            let Some(limit) = drawable_region(state, extent) else { return Vec::new() };
            let clip = |it: &D3DRECT| {
                Region::clipped(&RECT { left: it.x1, top: it.y1, right: it.x2, bottom: it.y2 }, extent)?
                    .intersect(&limit)
            };
            rects.map_or_else(|| vec![limit], |rects| rects.iter().filter_map(clip).collect())
        };
        // Part of a target is cleared by a quad, which then shares a pass with the draws around it.
        if self
            .targets
            .extent()
            .is_some_and(|extent| regions(&self.state, extent).iter().any(|it| it.extent() != extent))
        {
            self.open_pass()?;
        }
        for (_, surface) in self.targets.real_colors().filter(|_| clears_color) {
            let encodes =
                self.state.render_flag(D3DRS_SRGBWRITEENABLE) && surface.desc().format.uses.contains(Uses::SRGB_WRITE);
            let color = if encodes { to_srgb(to_floats(color)) } else { to_floats(color) };
            regions(&self.state, surface.extent())
                .into_iter()
                .try_for_each(|region| fill_target(&mut self.gpu, surface, region, color))?;
        }
        let Some(depth) = &self.targets.depth else { return Ok(()) };
        let stencil = (clears_stencil && depth.desc().format.has_stencil()).then_some(stencil & 0xff);
        let clear = Clear { color: None, depth: clears_depth.then(|| z.clamp(0.0, 1.0)), stencil };
        if clear != Clear::default() {
            let attachment = self.targets.depth_attachment(&mut self.gpu, depth)?;
            regions(&self.state, attachment.extent())
                .into_iter()
                .try_for_each(|region| self.gpu.fill(&attachment, region, clear))?;
        }
        Ok(())
    }

    pub fn color_fill(&mut self, surface: &Surface, rect: Option<RECT>, color: D3DCOLOR) -> Result {
        let (desc, extent) = (surface.desc(), surface.extent());
        let is_target = desc.usage.contains(Usage::RENDER_TARGET);
        if desc.pool != Pool::Default || desc.format.is_depth() || !is_target && desc.shape != Shape::Surface {
            return Err(invalid!("pSurface must be a render target or a plain surface, in D3DPOOL_DEFAULT"));
        }
        let region = super::transfer::region_of("pRect", rect, surface)?;
        if !region.is_on_blocks(desc.format.block, extent) {
            return Err(invalid!("pRect is off the blocks of {}", desc.format));
        }
        if !self.is_working() {
            return Ok(());
        }
        self.state.dirty |= Dirty::TARGETS;
        if is_target {
            return fill_target(&mut self.gpu, surface, region, to_floats(color));
        }
        surface.texture.catch_up(&mut self.gpu, surface.subresource)?;
        surface.texture.write(surface.subresource, |texels| format::fill(texels, &region, color));
        surface.texture.upload_from_memory(&mut self.gpu, surface.subresource, region)
    }
}
