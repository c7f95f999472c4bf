//! `Present`: the back buffer becomes the front buffer without a copy, and is shown in a window.
//!
//! A frame takes three steps. The swap chain flips its buffers; the window's [`Screen`](screen::Screen) draws the new
//! front buffer to the window's next picture; and the [`Pacer`] decides how long the caller then waits. A window that
//! is minimised or destroyed skips only the second step.

mod pacing;
mod screen;
mod screenshot;

use std::rc::Rc;
use std::sync::Arc;

use super::hud::Hud;
use super::{Device, SwapChain};
use crate::error::Result;
use crate::format::Swizzle;
use crate::geometry::{Extent, Region};
use crate::gpu::{Attachment, BlitSource, Gpu, Image, ImageDesc, ImageFormat, Subresource, Timing};
use crate::state::Dirty;
use crate::sys::*;
use crate::window::{Size, Window};
pub(super) use pacing::RefreshRates;
use pacing::{Frame, Pacer};
use screen::Screens;

/// What the device keeps from one `Present` to the next.
pub struct Presenter {
    pub(super) screens: Screens,
    pacer: Pacer,
    hud: Option<Hud>,
}

impl Presenter {
    pub fn new() -> Self {
        Self { screens: Screens::default(), pacer: Pacer::new(), hud: Hud::from_environment() }
    }
}

/// The part of the back buffer to show, and where in the window. `None` is the whole.
#[derive(Clone, Copy)]
pub struct PresentRects {
    pub source: Option<RECT>,
    pub destination: Option<RECT>,
}

/// All of an image, without its alpha.
fn opaque(image: &Rc<Image>) -> BlitSource {
    BlitSource::whole(image, Subresource::default(), Swizzle::OPAQUE)
}

/// An image of rows of RGBA bytes. The statistics count only the application's uploads, so they leave it out.
fn upload_texels(gpu: &mut Gpu, extent: Extent, texels: &[[u8; 4]]) -> Result<BlitSource> {
    let image = gpu.spare_image(ImageDesc::new_2d(extent, ImageFormat::Rgba8Unorm))?;
    let uploaded = gpu.statistics.texture_bytes_uploaded;
    gpu.upload(&image, Subresource::default(), Region::whole(extent), |_, out, pitch| {
        for (out, row) in out.chunks_mut(pitch).zip(texels.chunks(extent.width as usize)) {
            let row = row.as_flattened();
            out[..row.len()].copy_from_slice(row);
        }
    })?;
    gpu.statistics.texture_bytes_uploaded = uploaded;
    Ok(opaque(&image))
}

fn upload_ramp(gpu: &mut Gpu, ramp: &D3DGAMMARAMP) -> Result<BlitSource> {
    let texels: [[u8; 4]; 256] = std::array::from_fn(|level| {
        [ramp.red[level], ramp.green[level], ramp.blue[level], 0].map(|value| (value >> 8) as u8)
    });
    upload_texels(gpu, Extent::new_2d(256, 1), &texels)
}

impl Device {
    /// Lets go of the windows that no swap chain has any more.
    pub fn close_unused_outputs(&mut self) {
        self.presenter.screens.close_unused(&mut self.gpu);
    }

    pub fn present(&mut self, chain: &SwapChain, rects: PresentRects, hwnd: HWND, flags: u32) -> Result<HRESULT> {
        let status = self.presentation_state()?;
        let window = self.window_to_present_to(chain, hwnd)?;
        let mut extent = None;
        if let Some((window, size)) = &window {
            extent = self.open_output(window, *size)?;
        }

        let front = chain.flip(&mut self.gpu)?;
        self.state.dirty |= Dirty::TARGETS;
        let blanks = chain.blanks_per_frame(flags);
        let mut display_waits = false;
        if let Some((window, _)) = &window {
            self.presenter.screens.bring_to_front(window).set_front(&front);
            if let Some(extent) = extent {
                display_waits = self.show(chain, window, rects, extent, chain.timing(blanks))?;
            }
        }
        chain.present_count.update(|count| count.wrapping_add(1));
        self.gpu.statistics.frames += 1;
        self.gpu.flush();

        let frame = Frame {
            batch: self.gpu.last_batch(),
            // Drawing without a window runs as fast as it can, unless a longer interval than the default is asked for.
            blanks: if window.is_none() && blanks == 1 { 0 } else { blanks },
            display_waits,
            max_latency: self.frame_latency,
        };
        if let Some(wait) = self.presenter.pacer.after_present(chain, frame) {
            self.deferred.push(Box::new(move || wait.run()));
        }
        Ok(status)
    }

    /// The window and its size in pixels. A loop may present once more before it learns that its window has been
    /// destroyed, which Windows accepts, so such a window has no size.
    fn window_to_present_to(&mut self, chain: &SwapChain, hwnd: HWND) -> Result<Option<(Arc<Window>, Option<Size>)>> {
        let own = chain.window.borrow().clone();
        let is_own = hwnd.is_null() || own.as_ref().is_some_and(|own| own.hwnd() == hwnd);
        if !is_own {
            return self.presenter.screens.override_window(hwnd).map(Some);
        }
        Ok(own.map(|window| {
            let size = window.pixel_size().ok();
            (window, size)
        }))
    }

    /// Gives the size of the window's pictures, or `None` if it takes none now.
    fn open_output(&mut self, window: &Arc<Window>, size: Option<Size>) -> Result<Option<Extent>> {
        self.close_unused_outputs();
        let screen = self.presenter.screens.get(window);
        let Some((width, height)) = size else {
            screen.close_output();
            return Ok(None);
        };
        if width == 0 || height == 0 || !screen.open_output(&self.gpu, window)? {
            return Ok(None);
        }
        let side = self.direct3d.largest_side();
        Ok(Some(Extent::new_2d(width.min(side), height.min(side))))
    }

    /// Draws the window's next picture. Says whether the display holds it back until a vertical blank.
    fn show(
        &mut self,
        chain: &SwapChain,
        window: &Arc<Window>,
        rects: PresentRects,
        extent: Extent,
        timing: Timing,
    ) -> Result<bool> {
        let gpu = &mut self.gpu;
        let screen = self.presenter.screens.get(window);
        let Some(mut source) = screen.compose(gpu, rects, extent)? else { return Ok(false) };
        let Some(output) = screen.output() else { return Ok(false) };
        let ramp = chain.active_gamma().map(|ramp| upload_ramp(gpu, &ramp)).transpose()?;
        let mut overlay = None;
        if let Some(hud) = &mut self.presenter.hud {
            let (extent, texels) = hud.picture(&gpu.statistics);
            overlay = Some(upload_texels(gpu, extent, texels)?);
        }

        // A flush would show the picture half drawn, so none may fall due from here on.
        gpu.hold_flushes();
        let picture = gpu.next_picture(output, extent, timing, self.frame_latency);
        let target = Attachment::new(&picture, Subresource::default());
        let whole = Region::whole(extent);
        source.linear = source.region.extent() != extent;
        if output.takes_copies() && ramp.is_none() && !source.linear && source.image.desc.format == target.format {
            gpu.copy(&source, &target, [0; 3]);
        } else {
            gpu.stretch(&source, ramp.as_ref(), &target, whole)?;
        }
        if let Some(overlay) = overlay
            && let Some(region) = overlay.region.intersect(&whole)
        {
            gpu.stretch(&BlitSource { region, linear: false, ..overlay }, None, &target, region)?;
        }
        Ok(output.waits_for_blank(timing))
    }
}
