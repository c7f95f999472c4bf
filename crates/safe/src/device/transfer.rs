//! Writing surfaces without a draw: clears, fills, and the copies to, on and from the GPU.

use std::ptr;

use d3d9_wgpu_sys::*;

use super::Device;
use crate::lock::while_unlocked;
use crate::marshal::{count, input, optional_input};
use crate::{BaseTexture, Color, Filter, Object, Point, Rect, Result, Surface};

/// What [`Device::clear`] writes. A part that is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clear<'a> {
    pub color: Option<Color>,
    pub depth: Option<f32>,
    pub stencil: Option<u32>,
    /// Empty means the whole viewport.
    pub rects: &'a [Rect],
}

impl Clear<'_> {
    /// Only the colour, over the whole viewport.
    pub fn color(color: Color) -> Self {
        Self { color: Some(color), ..Self::default() }
    }

    fn flags(&self) -> u32 {
        let flag_if = |is_given: bool, flag| if is_given { flag } else { 0 };
        flag_if(self.color.is_some(), D3DCLEAR_TARGET)
            | flag_if(self.depth.is_some(), D3DCLEAR_ZBUFFER)
            | flag_if(self.stencil.is_some(), D3DCLEAR_STENCIL)
    }
}

impl Device {
    /// Clears the bound targets, within the viewport and the scissor rectangle.
    pub fn clear(&self, clear: &Clear) -> Result {
        let rect_count = count("the number of rectangles", clear.rects.len())?;
        // A `D3DRECT` is a `RECT` with other names.
        let rects = if clear.rects.is_empty() { ptr::null() } else { clear.rects.as_ptr().cast::<D3DRECT>() };
        let color = clear.color.unwrap_or_default();
        let depth = clear.depth.unwrap_or_default();
        let stencil = clear.stencil.unwrap_or_default();
        while_unlocked("Clear", || unsafe { self.0.Clear(rect_count, rects, clear.flags(), color.0, depth, stencil) })
    }

    /// Fills a rectangle, or with `None` all, of a surface in the default pool.
    pub fn color_fill(&self, surface: &Surface, rect: Option<Rect>, color: Color) -> Result {
        while_unlocked("ColorFill", || unsafe { self.0.ColorFill(surface.as_raw(), optional_input(&rect), color.0) })
    }

    /// Copies the dirty regions of a texture in system memory to one in the default pool, and clears them.
    pub fn update_texture(&self, source: &BaseTexture, target: &BaseTexture) -> Result {
        while_unlocked("UpdateTexture", || unsafe { self.0.UpdateTexture(source.as_raw(), target.as_raw()) })
    }

    /// Copies a rectangle, dirty or not, from a surface in system memory to `corner` of one in the default pool.
    pub fn update_surface(&self, source: &Surface, rect: Option<Rect>, target: &Surface, corner: Point) -> Result {
        while_unlocked("UpdateSurface", || unsafe {
            self.0.UpdateSurface(source.as_raw(), optional_input(&rect), target.as_raw(), input(&corner))
        })
    }

    /// Copies, scales or resolves between surfaces in the default pool.
    pub fn stretch_rect(
        &self,
        source: &Surface,
        source_rect: Option<Rect>,
        target: &Surface,
        target_rect: Option<Rect>,
        filter: Filter,
    ) -> Result {
        let source_rect = optional_input(&source_rect);
        let target_rect = optional_input(&target_rect);
        while_unlocked("StretchRect", || unsafe {
            self.0.StretchRect(source.as_raw(), source_rect, target.as_raw(), target_rect, filter.0)
        })
    }

    /// Copies a render target to a surface of the same size and format in system memory. It waits for the GPU.
    pub fn get_render_target_data(&self, source: &Surface, target: &Surface) -> Result {
        while_unlocked("GetRenderTargetData", || unsafe {
            self.0.GetRenderTargetData(source.as_raw(), target.as_raw())
        })
    }

    /// Copies the last frame that was shown to a surface of `A8R8G8B8` in system memory.
    pub fn get_front_buffer_data(&self, swap_chain: u32, target: &Surface) -> Result {
        while_unlocked("GetFrontBufferData", || unsafe { self.0.GetFrontBufferData(swap_chain, target.as_raw()) })
    }
}
