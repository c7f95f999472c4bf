//! Swap chains: a ring of back buffers, the front buffer that was last presented, and the window that they belong to.
//!
//! The surfaces that the application holds keep their identity, and a flip moves only the images behind them. Changes
//! to the window call the application's handlers, so they are deferred until the device is unlocked.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::Device;
use super::present::RefreshRates;
use crate::adapter::{TextureRequest, desktop_mode};
use crate::error::{Result, invalid};
use crate::geometry::Extent;
use crate::gpu::{Gpu, Image, Timing};
use crate::object::Ref;
use crate::resource::{Surface, Texture};
use crate::sys::*;
use crate::window::{FullScreenMode, Window};

#[derive(Default)]
pub struct SwapChain {
    pub parameters: Cell<D3DPRESENT_PARAMETERS>,
    pub present_count: Cell<u32>,
    pub(super) window: RefCell<Option<Arc<Window>>>,
    pub(super) back_buffers: RefCell<Vec<Ref<Texture>>>,
    pub(super) front: RefCell<Option<Rc<Image>>>,
    /// `None` is the identity.
    gamma: RefCell<Option<Box<D3DGAMMARAMP>>>,
    /// For the calls that come many times a frame. The window system is asked once after each `Reset`.
    known_desktop: Cell<Option<D3DDISPLAYMODE>>,
    /// Whether the application has asked where the beam is.
    follows_beam: Cell<bool>,
}

/// The part of a refresh that is not the vertical blank.
const VISIBLE_SHARE: f64 = 0.95;

/// How far the refresh has come, from 0 to 1. wgpu does not know, so the clock stands in.
fn beam_phase(mode: &D3DDISPLAYMODE) -> f64 {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64();
    (seconds * f64::from(mode.RefreshRate)).fract()
}

fn identity_ramp() -> D3DGAMMARAMP {
    let ramp = std::array::from_fn(|level| level as u16 * 257);
    D3DGAMMARAMP { red: ramp, green: ramp, blue: ramp }
}

/// The `HWND` that a swap chain with these parameters presents to, unless it is NULL.
fn window_handle(creation: &D3DDEVICE_CREATION_PARAMETERS, parameters: &D3DPRESENT_PARAMETERS) -> Option<HWND> {
    [parameters.hDeviceWindow, creation.hFocusWindow].into_iter().find(|hwnd| !hwnd.is_null())
}

/// The window of a new device.
pub(super) fn find_window(
    creation: &D3DDEVICE_CREATION_PARAMETERS,
    parameters: &D3DPRESENT_PARAMETERS,
) -> Result<Option<Arc<Window>>> {
    window_handle(creation, parameters).map(Window::find).transpose()
}

impl SwapChain {
    pub fn back_buffer(&self, index: u32) -> Result<Surface> {
        let buffers = self.back_buffers.borrow();
        match buffers.get(index as usize) {
            Some(texture) => Ok(Surface::alone(texture.clone())),
            None => Err(invalid!("iBackBuffer {index} is past the {} back buffers", buffers.len())),
        }
    }

    pub(super) fn is_full_screen(&self) -> bool {
        self.parameters.get().Windowed == FALSE
    }

    pub(super) fn extent(&self) -> Extent {
        let parameters = self.parameters.get();
        Extent::new_2d(parameters.BackBufferWidth, parameters.BackBufferHeight)
    }

    /// 0 and 1 both stand for the display's default.
    fn requested_rate(&self) -> Option<u32> {
        let rate = self.parameters.get().FullScreen_RefreshRateInHz;
        (self.is_full_screen() && rate > 1).then_some(rate)
    }

    fn full_screen_mode(&self) -> Option<FullScreenMode> {
        let Extent { width, height, .. } = self.extent();
        self.is_full_screen().then_some(FullScreenMode { size: (width, height), refresh_rate: self.requested_rate() })
    }

    fn known_desktop(&self) -> D3DDISPLAYMODE {
        let desktop = self.known_desktop.get().unwrap_or_else(desktop_mode);
        self.known_desktop.set(Some(desktop));
        desktop
    }

    pub(super) fn refresh_rates(&self) -> RefreshRates {
        RefreshRates { desktop: self.known_desktop().RefreshRate, requested: self.requested_rate() }
    }

    pub fn display_mode(&self) -> D3DDISPLAYMODE {
        self.mode_on(desktop_mode())
    }

    fn mode_on(&self, desktop: D3DDISPLAYMODE) -> D3DDISPLAYMODE {
        if !self.is_full_screen() {
            return desktop;
        }
        let parameters = self.parameters.get();
        D3DDISPLAYMODE {
            Width: parameters.BackBufferWidth,
            Height: parameters.BackBufferHeight,
            RefreshRate: self.requested_rate().unwrap_or(desktop.RefreshRate),
            Format: match parameters.BackBufferFormat {
                D3DFMT_A8R8G8B8 => D3DFMT_X8R8G8B8,
                format => format,
            },
        }
    }

    pub fn time_to_blank(&self) -> Duration {
        self.follows_beam.set(true);
        let mode = self.mode_on(self.known_desktop());
        Duration::from_secs_f64((VISIBLE_SHARE - beam_phase(&mode)).rem_euclid(1.0)) / mode.RefreshRate
    }

    pub fn raster_status(&self) -> D3DRASTER_STATUS {
        self.follows_beam.set(true);
        let mode = self.mode_on(self.known_desktop());
        let line = (beam_phase(&mode) / VISIBLE_SHARE * f64::from(mode.Height)) as u32;
        let is_blank = line >= mode.Height;
        D3DRASTER_STATUS { InVBlank: is_blank.into(), ScanLine: if is_blank { 0 } else { line } }
    }

    /// How many vertical blanks a frame that is presented with these `flags` lasts.
    pub(super) fn blanks_per_frame(&self, flags: u32) -> u32 {
        match self.parameters.get().PresentationInterval {
            _ if flags & D3DPRESENT_FORCEIMMEDIATE != 0 => 0,
            D3DPRESENT_INTERVAL_IMMEDIATE => 0,
            D3DPRESENT_INTERVAL_TWO => 2,
            D3DPRESENT_INTERVAL_THREE => 3,
            D3DPRESENT_INTERVAL_FOUR => 4,
            _ => 1,
        }
    }

    pub(super) fn timing(&self, blanks: u32) -> Timing {
        if blanks > 0 {
            Timing::EachBlank
        } else if self.follows_beam.get() {
            // Such a program presents in what it takes for the vertical blank, and expects no tear. The clock's blank
            // is not the display's.
            Timing::NewestAtBlank
        } else {
            Timing::Immediate
        }
    }

    pub fn gamma(&self) -> D3DGAMMARAMP {
        self.gamma.borrow().as_deref().copied().unwrap_or_else(identity_ramp)
    }

    pub fn set_gamma(&self, ramp: &D3DGAMMARAMP) {
        // Windows ignores a ramp that would leave nothing to see, and G.O.D.S. sets one of zeros.
        let is_flat = |channel: &[u16; 256]| channel.iter().all(|value| *value == channel[0]);
        if is_flat(&ramp.red) && is_flat(&ramp.green) && is_flat(&ramp.blue) {
            return;
        }
        self.gamma.replace((*ramp != identity_ramp()).then(|| Box::new(*ramp)));
    }

    /// The ramp that the picture goes through. A window has none.
    pub(super) fn active_gamma(&self) -> Option<Box<D3DGAMMARAMP>> {
        if self.is_full_screen() { self.gamma.borrow().clone() } else { None }
    }

    /// Makes the first back buffer the front buffer, and returns that. With several back buffers each takes the
    /// content of the next, under `D3DSWAPEFFECT_DISCARD` too (Wine's `test_flip`).
    pub(super) fn flip(&self, gpu: &mut Gpu) -> Result<Rc<Image>> {
        let buffers = self.back_buffers.borrow();
        let images = buffers.iter().map(|buffer| buffer.image(gpu)).collect::<Result<Vec<_>>>()?;
        let is_multisampled = images[0].desc.samples > 1;
        let front = if is_multisampled { gpu.resolved(&images[0])? } else { buffers[0].share(gpu)? };
        let old_front = self.front.replace(Some(Rc::clone(&front)));
        if let [earlier @ .., last] = &buffers[..]
            && !earlier.is_empty()
        {
            for (buffer, next) in earlier.iter().zip(&images[1..]) {
                buffer.adopt(Rc::clone(next));
            }
            // A multisampled chain's front buffer is a resolved copy, which stays outside the ring.
            last.adopt(old_front.filter(|_| !is_multisampled).unwrap_or_else(|| Rc::clone(&images[0])));
        }
        Ok(front)
    }
}

impl Device {
    /// `GetSwapChain` knows only the implicit one.
    pub fn implicit_swap_chain(&self, index: u32) -> Result<Ref<SwapChain>> {
        if index == 0 {
            Ok(self.swap_chain.clone())
        } else {
            Err(invalid!("iSwapChain {index} is not 0, the only one"))
        }
    }

    pub(super) fn swap_chains(&self) -> impl Iterator<Item = Ref<SwapChain>> {
        [self.swap_chain.clone()].into_iter().chain(self.resources.extra_swap_chains.iter())
    }

    pub fn swap_chain_of(&self, texture: &Ref<Texture>) -> Option<Ref<SwapChain>> {
        self.swap_chains().find(|chain| chain.back_buffers.borrow().contains(texture))
    }

    pub fn create_swap_chain(&mut self, parameters: &mut D3DPRESENT_PARAMETERS) -> Result<Ref<SwapChain>> {
        if parameters.Windowed == FALSE || self.swap_chain.is_full_screen() {
            return Err(invalid!("an additional swap chain must be windowed, on a windowed device"));
        }
        let window = self.window_for(parameters)?;
        let complete = self.direct3d.complete_parameters(parameters, window.as_deref())?;
        let chain = SwapChain::default();
        self.fill_swap_chain(&chain, complete, window)?;
        *parameters = complete;
        Ok(self.resources.extra_swap_chains.add(chain))
    }

    /// The window of a swap chain with these parameters, which may be one that the device knows already.
    pub(super) fn window_for(&mut self, parameters: &D3DPRESENT_PARAMETERS) -> Result<Option<Arc<Window>>> {
        let Some(hwnd) = window_handle(&self.creation, parameters) else { return Ok(None) };
        let (window, _size) = self.presenter.screens.find_window(hwnd)?;
        Ok(Some(window))
    }

    /// Gives a swap chain new back buffers, and its window.
    pub(super) fn fill_swap_chain(
        &mut self,
        chain: &SwapChain,
        mut parameters: D3DPRESENT_PARAMETERS,
        window: Option<Arc<Window>>,
    ) -> Result {
        let extent = Extent::new_2d(parameters.BackBufferWidth, parameters.BackBufferHeight);
        let samples = (parameters.MultiSampleType, parameters.MultiSampleQuality);
        let lockable = parameters.Flags & D3DPRESENTFLAG_LOCKABLE_BACKBUFFER != 0
            && parameters.MultiSampleType == D3DMULTISAMPLE_NONE;
        let request =
            TextureRequest::target(extent, D3DUSAGE_RENDERTARGET, parameters.BackBufferFormat, samples, lockable);
        let buffers =
            (0..parameters.BackBufferCount).map(|_| self.create_texture(&request, None)).collect::<Result<_>>()?;

        if let Some(window) = &window {
            parameters.hDeviceWindow = window.hwnd();
            self.presenter.screens.add(window);
        }
        chain.back_buffers.replace(buffers);
        chain.front.take();
        chain.known_desktop.take();
        chain.follows_beam.set(false);
        chain.parameters.set(parameters);

        let old_window = chain.window.replace(window.clone());
        if let Some(old_window) = old_window
            && window.as_ref().is_none_or(|window| !Arc::ptr_eq(window, &old_window))
        {
            self.change_window(old_window, None);
        }
        if let Some(window) = window {
            self.change_window(window, chain.full_screen_mode());
        }
        Ok(())
    }

    fn change_window(&mut self, window: Arc<Window>, mode: Option<FullScreenMode>) {
        if !self.has_behavior(D3DCREATE_NOWINDOWCHANGES) {
            self.deferred.push(Box::new(move || window.set_full_screen(mode)));
        }
    }
}
