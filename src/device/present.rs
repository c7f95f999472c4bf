//! `Present`: the back buffer becomes the front buffer without a copy, and is shown in a window.

use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use super::hud::Hud;
use super::{Device, SwapChain};
use crate::error::{Result, invalid};
use crate::format::Swizzle;
use crate::geometry::{Extent, Region};
use crate::gpu::{Attachment, BlitSource, Gpu, Image, ImageDesc, ImageFormat, Output, Subresource};
use crate::resource::{Pool, Surface};
use crate::state::Dirty;
use crate::sys::*;
use crate::window::Window;

/// Surfaces are kept for this many windows that belong to no swap chain.
const KEPT_OVERRIDES: usize = 16;

/// A window takes one surface at a time, so swap chains share it.
struct Screen {
    output: Rc<Output>,
    hwnd: HWND,
    window: Weak<Window>,
}

pub struct Presenter {
    screens: Vec<Screen>,
    overrides: Vec<Rc<Window>>,
    hud: Option<Hud>,
    last_present: Instant,
    /// Asked for once after each `Reset`.
    pub refresh_rate: Option<u32>,
    /// The batch of each frame that the GPU may not have finished.
    frames_in_flight: Vec<u64>,
}

impl Presenter {
    pub fn new() -> Self {
        let (screens, overrides, frames_in_flight) = Default::default();
        Self {
            screens,
            overrides,
            frames_in_flight,
            hud: Hud::from_environment(),
            last_present: Instant::now(),
            refresh_rate: None,
        }
    }

    pub fn forget_outputs(&mut self) {
        self.screens.clear();
        self.frames_in_flight.clear();
    }

    fn window(&mut self, chain: &SwapChain, hwnd: HWND) -> Result<Option<Rc<Window>>> {
        let own = chain.window.borrow().clone();
        if hwnd.is_null() || own.as_ref().is_some_and(|own| own.hwnd() == hwnd) {
            return Ok(own);
        }
        let known =
            self.overrides.iter().position(|known| known.hwnd() == hwnd).map(|known| self.overrides.remove(known));
        let window =
            known.map_or_else(|| Window::find(hwnd).map(|found| found.map(Rc::new)), |known| Ok(Some(known)))?;
        self.overrides.truncate(KEPT_OVERRIDES - 1);
        self.overrides.splice(..0, window.clone());
        Ok(window)
    }

    /// A surface must be gone before its window is destroyed, or another window takes its address.
    fn close_unused(&mut self, gpu: &mut Gpu) {
        if self.screens.iter().any(|screen| screen.window.strong_count() == 0) {
            self.screens.retain(|screen| screen.window.strong_count() > 0);
            gpu.finish();
        }
    }

    fn output(&mut self, gpu: &mut Gpu, window: &Rc<Window>) -> Result<Rc<Output>> {
        self.close_unused(gpu);
        if let Some(screen) = self.screens.iter().find(|screen| screen.hwnd == window.hwnd()) {
            return Ok(Rc::clone(&screen.output));
        }
        let output = Rc::new(gpu.create_output(window)?);
        self.screens.push(Screen { output: Rc::clone(&output), hwnd: window.hwnd(), window: Rc::downgrade(window) });
        Ok(output)
    }
}

/// An image of rows of RGBA bytes.
fn picture(gpu: &mut Gpu, extent: Extent, texels: &[[u8; 4]]) -> Result<BlitSource> {
    let image = gpu.spare_image(ImageDesc::new_2d(extent, ImageFormat::Rgba8Unorm))?;
    let uploaded = gpu.statistics.texture_bytes_uploaded;
    gpu.upload(&image, Subresource::default(), Region::whole(extent), |_, out, pitch| {
        let rows = texels.chunks(extent.width as usize).map(<[_]>::as_flattened);
        out.chunks_mut(pitch).zip(rows).for_each(|(out, row)| out[..row.len()].copy_from_slice(row));
    })?;
    gpu.statistics.texture_bytes_uploaded = uploaded;
    Ok(BlitSource::whole(&image, Subresource::default(), Swizzle::OPAQUE))
}

impl Device {
    pub fn close_unused_outputs(&mut self) {
        self.presenter.close_unused(&mut self.gpu);
    }

    pub fn present(&mut self, chain: &SwapChain, rects: [Option<RECT>; 2], hwnd: HWND, flags: u32) -> Result<HRESULT> {
        let status = self.presentation_state()?;
        let window = self.presenter.window(chain, hwnd)?;
        let size = window.as_ref().map(|window| window.pixel_size()).transpose()?;
        let shown = window.zip(size).filter(|(_, (width, height))| *width > 0 && *height > 0);
        let shown = shown
            .map(|(window, size)| self.presenter.output(&mut self.gpu, &window).map(|output| (output, size)))
            .transpose()?;

        let (parameters, buffers) = (chain.parameters.get(), chain.back_buffers.borrow());
        let front = match buffers[0].desc.multisample {
            D3DMULTISAMPLE_NONE => buffers[0].share(&mut self.gpu)?,
            _ => buffers[0].image(&mut self.gpu).and_then(|image| self.gpu.resolved(&image))?,
        };
        let old_front = chain.front.replace(Some(Rc::clone(&front)));
        if buffers.len() > 1 && parameters.SwapEffect != D3DSWAPEFFECT_DISCARD {
            for pair in buffers.windows(2) {
                pair[0].adopt(pair[1].image(&mut self.gpu)?);
            }
            buffers[buffers.len() - 1].adopt(old_front.unwrap_or_else(|| Rc::clone(&front)));
        }
        self.state.dirty |= Dirty::TARGETS;

        let interval = if flags & D3DPRESENT_FORCEIMMEDIATE != 0 {
            D3DPRESENT_INTERVAL_IMMEDIATE
        } else {
            parameters.PresentationInterval
        };
        let needs_clock = size.is_some() && shown.as_ref().is_none_or(|(output, _)| !output.can_wait_for_blank);
        if let Some((output, (width, height))) = shown {
            let side = self.direct3d.largest_side();
            let extent = Extent::new_2d(width.min(side), height.min(side));
            let target = self.gpu.next_picture(&output, extent, interval != D3DPRESENT_INTERVAL_IMMEDIATE);
            self.show(chain, &front, rects, &target, output.takes_copies())?;
        }
        chain.present_count.update(|count| count.wrapping_add(1));
        self.gpu.statistics.frames += 1;
        self.presenter.frames_in_flight.push(self.gpu.serial());
        self.gpu.flush();
        self.pace(chain, interval, needs_clock);
        Ok(status)
    }

    fn show(
        &mut self,
        chain: &SwapChain,
        front: &Rc<Image>,
        [from, to]: [Option<RECT>; 2],
        picture_image: &Rc<Image>,
        copies: bool,
    ) -> Result {
        let (gpu, whole) = (&mut self.gpu, picture_image.whole(Subresource::default()));
        let clip = |rect: Option<RECT>, image: &Image| rect.and_then(|rect| Region::clipped(&rect, image.desc.extent));
        let mut source = BlitSource::whole(front, Subresource::default(), Swizzle::OPAQUE);
        source.region = clip(from, front).unwrap_or(source.region);
        match clip(to, picture_image).filter(|region| *region != whole) {
            None => drop(chain.composed.take()),
            Some(region) => {
                // A window's next picture does not hold its last one.
                let kept = chain.composed.take().filter(|image| image.desc == picture_image.desc);
                let composed = kept.map_or_else(|| gpu.create_image(picture_image.desc), Ok)?;
                gpu.stretch(&source, None, &Attachment::new(&composed, Subresource::default()), region)?;
                source = BlitSource::whole(
                    chain.composed.borrow_mut().insert(composed),
                    Subresource::default(),
                    Swizzle::OPAQUE,
                );
            }
        }
        let gamma = chain.gamma.borrow();
        let ramp = gamma.as_deref().filter(|_| chain.parameters.get().Windowed == FALSE).map(|ramp| {
            let texels: Vec<_> =
                (0..256).map(|at| [ramp.red[at], ramp.green[at], ramp.blue[at], 0].map(|it| (it >> 8) as u8)).collect();
            picture(gpu, Extent::new_2d(256, 1), &texels)
        });
        let overlay = self
            .presenter
            .hud
            .as_mut()
            .map(|hud| hud.picture(&gpu.statistics))
            .map(|(extent, texels)| picture(gpu, extent, texels));
        let (ramp, overlay) = (ramp.transpose()?, overlay.transpose()?);

        // A flush would show the picture half drawn, so none may fall due from here on.
        gpu.hold_flushes();
        let target = Attachment::new(picture_image, Subresource::default());
        if copies
            && ramp.is_none()
            && source.image.desc.format == target.format
            && source.region.extent() == whole.extent()
        {
            gpu.copy(
                &source.image,
                Subresource::default(),
                source.region,
                picture_image,
                Subresource::default(),
                [0; 3],
            );
        } else {
            source.linear = source.region.extent() != whole.extent();
            gpu.stretch(&source, ramp.as_ref(), &target, whole)?;
        }
        if let Some(overlay) = overlay
            && let Some(region) = overlay.region.intersect(&whole)
        {
            gpu.stretch(&BlitSource { region, linear: false, ..overlay }, None, &target, region)?;
        }
        Ok(())
    }

    /// `needs_clock` says that the window gives no vertical blank to wait for.
    fn pace(&mut self, chain: &SwapChain, interval: u32, needs_clock: bool) {
        let frames = &mut self.presenter.frames_in_flight;
        // The encoder allows no more than the default latency by itself.
        if frames.len() > self.frame_latency as usize {
            let oldest = frames.drain(..frames.len() - self.frame_latency as usize).next_back();
            if self.frame_latency < super::DEFAULT_FRAME_LATENCY
                && oldest.is_some_and(|serial| !self.gpu.is_done(serial))
            {
                self.gpu.finish();
            }
        }
        let blanks = if interval <= D3DPRESENT_INTERVAL_FOUR { interval.max(1).ilog2() + 1 } else { 0 };
        // wgpu waits for one vertical blank at most.
        if blanks > u32::from(!needs_clock) && !cfg!(target_os = "emscripten") {
            let rate = *self.presenter.refresh_rate.get_or_insert_with(|| chain.display_mode().RefreshRate);
            let due = self.presenter.last_present + Duration::from_secs(blanks.into()) / rate;
            self.presenter.last_present = due.max(Instant::now());
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
        }
    }

    pub fn front_buffer_data(&mut self, chain: &SwapChain, target: &Surface) -> Result {
        let desc = target.desc();
        if !matches!(desc.pool, Pool::SystemMem | Pool::Scratch)
            || !matches!(desc.format.id, D3DFMT_A8R8G8B8 | D3DFMT_X8R8G8B8)
        {
            return Err(invalid!("pDestSurface must be of D3DFMT_A8R8G8B8, in D3DPOOL_SYSTEMMEM or SCRATCH"));
        }
        self.check_working()?;
        let storage = self.gpu.support().storage(desc.format, target.extent(), false);
        let storage = storage.ok_or_else(|| invalid!("the GPU cannot hold {}", desc.format))?;
        let gpu = self.gpu_for_textures();
        let screen = Attachment::new(
            &gpu.create_image(ImageDesc::new_2d(target.extent(), storage.format))?,
            Subresource::default(),
        );
        if let Some(front) = &*chain.front.borrow()
            && let Some(region) = front.whole(Subresource::default()).intersect(&Region::whole(target.extent()))
        {
            gpu.stretch(
                &BlitSource {
                    region,
                    linear: false,
                    ..BlitSource::whole(front, Subresource::default(), Swizzle::OPAQUE)
                },
                None,
                &screen,
                region,
            )?;
        }
        target.texture.download(gpu, &screen.image, Subresource::default(), storage, target.subresource)
    }
}
