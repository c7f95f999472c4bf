//! Swap chains: their back buffers, and the picture that was last presented.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::{Device, find_window};
use crate::adapter::{TextureRequest, desktop_mode};
use crate::error::{Result, invalid};
use crate::geometry::Extent;
use crate::gpu::Image;
use crate::object::Ref;
use crate::resource::{Surface, Texture};
use crate::sys::*;
use crate::window::Window;

#[derive(Default)]
pub struct SwapChain {
    pub parameters: Cell<D3DPRESENT_PARAMETERS>,
    pub present_count: Cell<u32>,
    pub(super) window: RefCell<Option<Rc<Window>>>,
    pub(super) back_buffers: RefCell<Vec<Ref<Texture>>>,
    pub(super) front: RefCell<Option<Rc<Image>>>,
    /// What the window shows, once a present has covered only part of it.
    pub(super) composed: RefCell<Option<Rc<Image>>>,
    /// `None` is the identity.
    pub(super) gamma: RefCell<Option<Box<D3DGAMMARAMP>>>,
}

/// The part of a refresh that is not the vertical blank.
const VISIBLE_SHARE: f64 = 0.95;

/// How far the refresh has come, from 0 to 1. wgpu does not know, so the clock stands in: games only spin until it moves.
fn beam_phase(mode: &D3DDISPLAYMODE) -> f64 {
    (SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64() * f64::from(mode.RefreshRate))
        .fract()
}

fn identity_ramp() -> D3DGAMMARAMP {
    let ramp = std::array::from_fn(|level| level as u16 * 257);
    D3DGAMMARAMP { red: ramp, green: ramp, blue: ramp }
}

impl SwapChain {
    pub fn back_buffer(&self, index: u32) -> Result<Surface> {
        let buffers = self.back_buffers.borrow();
        let texture = buffers.get(index as usize).cloned();
        texture
            .map(Surface::alone)
            .ok_or_else(|| invalid!("iBackBuffer {index} is past the {} back buffers", buffers.len()))
    }

    pub fn display_mode(&self) -> D3DDISPLAYMODE {
        let (parameters, desktop) = (self.parameters.get(), desktop_mode());
        if parameters.Windowed != FALSE {
            return desktop;
        }
        D3DDISPLAYMODE {
            Width: parameters.BackBufferWidth,
            Height: parameters.BackBufferHeight,
            RefreshRate: Some(parameters.FullScreen_RefreshRateInHz)
                .filter(|rate| *rate > 0)
                .unwrap_or(desktop.RefreshRate),
            Format: if parameters.BackBufferFormat == D3DFMT_A8R8G8B8 {
                D3DFMT_X8R8G8B8
            } else {
                parameters.BackBufferFormat
            },
        }
    }

    pub fn time_to_blank(&self) -> Duration {
        let mode = self.display_mode();
        Duration::from_secs_f64((VISIBLE_SHARE - beam_phase(&mode)).rem_euclid(1.0)) / mode.RefreshRate
    }

    pub fn raster_status(&self) -> D3DRASTER_STATUS {
        let mode = self.display_mode();
        let line = (beam_phase(&mode) / VISIBLE_SHARE * f64::from(mode.Height)) as u32;
        let is_blank = line >= mode.Height;
        D3DRASTER_STATUS { InVBlank: is_blank.into(), ScanLine: if is_blank { 0 } else { line } }
    }

    pub fn gamma(&self) -> D3DGAMMARAMP {
        self.gamma.borrow().as_deref().copied().unwrap_or_else(identity_ramp)
    }

    pub fn set_gamma(&self, ramp: &D3DGAMMARAMP) {
        self.gamma.replace((*ramp != identity_ramp()).then(|| Box::new(*ramp)));
    }

    pub(super) fn forget_images(&self) {
        self.front.take();
        self.composed.take();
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
        if parameters.Windowed == FALSE || self.swap_chain.parameters.get().Windowed == FALSE {
            return Err(invalid!("an additional swap chain must be windowed, on a windowed device"));
        }
        let window = find_window(&self.creation, parameters)?;
        let (chain, complete) =
            (SwapChain::default(), self.direct3d.complete_parameters(parameters, window.as_deref())?);
        self.fill_swap_chain(&chain, complete, window)?;
        *parameters = complete;
        Ok(self.resources.extra_swap_chains.add(chain))
    }

    pub(super) fn fill_swap_chain(
        &mut self,
        chain: &SwapChain,
        mut parameters: D3DPRESENT_PARAMETERS,
        window: Option<Rc<Window>>,
    ) -> Result {
        let extent = Extent::new_2d(parameters.BackBufferWidth, parameters.BackBufferHeight);
        let samples = (parameters.MultiSampleType, parameters.MultiSampleQuality);
        let lockable = parameters.Flags & D3DPRESENTFLAG_LOCKABLE_BACKBUFFER != 0 && samples.0 == D3DMULTISAMPLE_NONE;
        let request =
            TextureRequest::target(extent, D3DUSAGE_RENDERTARGET, parameters.BackBufferFormat, samples, lockable);
        let buffers =
            (0..parameters.BackBufferCount).map(|_| self.create_texture(&request, None)).collect::<Result<_>>()?;
        chain.back_buffers.replace(buffers);
        chain.forget_images();

        // The old object for the same window knows whether that is full screen, and has its cursor.
        let window = window.map(|new| chain.window.take().filter(|old| old.hwnd() == new.hwnd()).unwrap_or(new));
        if let Some(window) = &window {
            parameters.hDeviceWindow = window.hwnd();
            match parameters.Windowed {
                _ if self.has_behavior(D3DCREATE_NOWINDOWCHANGES) => {}
                FALSE => window.enter_full_screen(extent.width, extent.height),
                _ => window.leave_full_screen(),
            }
        }
        chain.window.replace(window);
        chain.parameters.set(parameters);
        Ok(())
    }
}
