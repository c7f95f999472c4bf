//! `Clear` and `ColorFill`.
//!
//! `Clear` keeps to the viewport and the scissor rectangle, as a draw does. Where that leaves a whole target, the clear
//! costs nothing: the next pass begins with it. Any smaller part is drawn as a quad.

use super::Device;
use super::targets::drawable_region;
use super::transfer::region_of;
use crate::error::{Result, invalid};
use crate::format::{self, Uses, to_floats, to_srgb};
use crate::geometry::{Extent, Region};
use crate::gpu::{Clear, Gpu};
use crate::resource::{Pool, Shape, Surface, Usage};
use crate::state::{Dirty, State};
use crate::sys::*;

/// What a `Clear` covers of a target of `extent`. `rects` is `None` for the whole viewport.
fn cleared_regions(state: &State, rects: Option<&[D3DRECT]>, extent: Extent) -> impl Iterator<Item = Region> {
    let drawable = drawable_region(state, extent);
    let listed = rects.unwrap_or_default().iter().filter_map(move |rect| {
        let rect = RECT { left: rect.x1, top: rect.y1, right: rect.x2, bottom: rect.y2 };
        Region::clipped(&rect, extent)?.intersect(&drawable?)
    });
    let whole_viewport = if rects.is_none() { drawable } else { None };
    listed.chain(whole_viewport)
}

fn fill_target(gpu: &mut Gpu, surface: &Surface, region: Region, mut color: [f32; 4]) -> Result {
    let storage = surface.texture.stored()?.storage;
    if storage.has_alpha_in_red() {
        color[0] = color[3];
    }
    let attachment = surface.texture.attachment(gpu, surface.subresource, Some(region))?;
    gpu.fill(&attachment, region, Clear { color: Some(color), ..Clear::default() })
}

impl Device {
    /// `rects` is `None` for the whole viewport.
    pub fn clear(&mut self, rects: Option<&[D3DRECT]>, flags: u32, color: D3DCOLOR, z: f32, stencil: u32) -> Result {
        let depth = (flags & D3DCLEAR_ZBUFFER != 0).then_some(z);
        let stencil = (flags & D3DCLEAR_STENCIL != 0).then_some(stencil);
        if (depth.is_some() || stencil.is_some()) && self.targets.depth.is_none() {
            return Err(invalid!("Flags {flags:#x} clears depth or stencil, and no depth buffer is set"));
        }
        if depth.is_some_and(f32::is_nan) {
            return Err(invalid!("Z is not a number"));
        }
        if !self.is_working() {
            return Ok(());
        }
        self.state.dirty |= Dirty::TARGETS;
        // Part of a target is cleared by a quad, which then shares a pass with the draws around it.
        if let Some(extent) = self.targets.extent()
            && cleared_regions(&self.state, rects, extent).any(|region| region.extent() != extent)
        {
            self.open_pass()?;
        }
        if flags & D3DCLEAR_TARGET != 0 {
            self.clear_colors(rects, color)?;
        }
        self.clear_depth_buffer(rects, depth, stencil)
    }

    fn clear_colors(&mut self, rects: Option<&[D3DRECT]>, color: D3DCOLOR) -> Result {
        let writes_srgb = self.state.render_flag(D3DRS_SRGBWRITEENABLE);
        for (_, surface) in self.targets.real_colors() {
            let is_encoded = writes_srgb && surface.desc().format.uses.contains(Uses::SRGB_WRITE);
            let color = if is_encoded { to_srgb(to_floats(color)) } else { to_floats(color) };
            for region in cleared_regions(&self.state, rects, surface.extent()) {
                fill_target(&mut self.gpu, surface, region, color)?;
            }
        }
        Ok(())
    }

    fn clear_depth_buffer(&mut self, rects: Option<&[D3DRECT]>, depth: Option<f32>, stencil: Option<u32>) -> Result {
        let Some(surface) = &self.targets.depth else { return Ok(()) };
        let stencil = if surface.desc().format.has_stencil() { stencil } else { None };
        if depth.is_none() && stencil.is_none() {
            return Ok(());
        }
        let clear = Clear {
            color: None,
            depth: depth.map(|depth| depth.clamp(0.0, 1.0)),
            stencil: stencil.map(|stencil| stencil & 0xff),
        };
        let attachment = surface.texture.attachment(&mut self.gpu, surface.subresource, None)?;
        for region in cleared_regions(&self.state, rects, surface.extent()) {
            self.gpu.fill(&attachment, region, clear)?;
        }
        Ok(())
    }

    /// The GPU fills a render target. A plain surface is filled in memory, and uploaded.
    pub fn color_fill(&mut self, surface: &Surface, rect: Option<RECT>, color: D3DCOLOR) -> Result {
        let desc = surface.desc();
        let extent = surface.extent();
        let is_target = desc.usage.contains(Usage::RENDER_TARGET);
        if desc.pool != Pool::Default || desc.format.is_depth() || !is_target && desc.shape != Shape::Surface {
            return Err(invalid!("pSurface must be a render target or a plain surface, in D3DPOOL_DEFAULT"));
        }
        let region = region_of("pRect", rect, surface)?;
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
        surface.texture.read_back_if_newer(&mut self.gpu, surface.subresource)?;
        surface.texture.write(surface.subresource, |texels| format::fill(texels, &region, color));
        surface.texture.upload_from_memory(&mut self.gpu, surface.subresource, region)
    }
}
