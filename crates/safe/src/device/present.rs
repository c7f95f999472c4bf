//! The device's own swap chains, which it numbers from 0, and the display's cursor and gamma.

use d3d9_wgpu_sys::*;

use super::Device;
use crate::lock::while_unlocked;
use crate::marshal::{input, mirrored_output, optional_input, output};
use crate::object::receive;
use crate::types::DirtyRegion;
use crate::{
    DisplayMode, GammaRamp, Object, Point, PresentArea, PresentParameters, RasterStatus, Result, Surface, SwapChain,
    Window,
};

impl Device {
    /// Shows the back buffer. `D3DERR_DEVICELOST` is the cue for [`Device::test_cooperative_level`].
    pub fn present(&self) -> Result {
        self.present_area(&PresentArea::default())
    }

    /// [`Device::present`] with all its arguments.
    pub fn present_area(&self, area: &PresentArea) -> Result {
        let source = optional_input(&area.source);
        let target = optional_input(&area.target);
        let window = Window::raw_or_null(area.window);
        let dirty = DirtyRegion::new(area.dirty)?;
        while_unlocked("Present", || unsafe { self.0.Present(source, target, window, dirty.as_raw()) })?;
        Ok(())
    }

    /// Creates a swap chain for another window.
    pub fn create_additional_swap_chain(&self, parameters: &PresentParameters) -> Result<SwapChain> {
        let mut parameters = parameters.to_raw();
        unsafe { receive(|chain| self.0.CreateAdditionalSwapChain(&raw mut parameters, chain)) }
    }

    /// Additional swap chains do not count.
    pub fn number_of_swap_chains(&self) -> u32 {
        unsafe { self.0.GetNumberOfSwapChains() }
    }

    pub fn swap_chain(&self, index: u32) -> Result<SwapChain> {
        unsafe { receive(|chain| self.0.GetSwapChain(index, chain)) }
    }

    pub fn back_buffer(&self, swap_chain: u32, index: u32) -> Result<Surface> {
        unsafe { receive(|surface| self.0.GetBackBuffer(swap_chain, index, D3DBACKBUFFER_TYPE_MONO, surface)) }
    }

    pub fn display_mode(&self, swap_chain: u32) -> Result<DisplayMode> {
        mirrored_output(|mode| unsafe { self.0.GetDisplayMode(swap_chain, mode) })
    }

    pub fn raster_status(&self, swap_chain: u32) -> Result<RasterStatus> {
        output(|status| unsafe { self.0.GetRasterStatus(swap_chain, status) }).map(RasterStatus::from_raw)
    }

    /// Lets GDI's dialogs appear over a full-screen device.
    pub fn set_dialog_box_mode(&self, enable: bool) -> Result {
        while_unlocked("SetDialogBoxMode", || unsafe { self.0.SetDialogBoxMode(enable.into()) })
    }

    /// With `calibrate`, the ramp goes through the system's colour calibration.
    pub fn set_gamma_ramp(&self, swap_chain: u32, ramp: &GammaRamp, calibrate: bool) {
        let flags = if calibrate { D3DSGR_CALIBRATE } else { D3DSGR_NO_CALIBRATION };
        unsafe { self.0.SetGammaRamp(swap_chain, flags, input(ramp)) }
    }

    /// All zero for a swap chain that does not exist.
    pub fn gamma_ramp(&self, swap_chain: u32) -> GammaRamp {
        let mut ramp: GammaRamp = bytemuck::Zeroable::zeroed();
        unsafe { self.0.GetGammaRamp(swap_chain, (&raw mut ramp).cast()) };
        ramp
    }

    /// Sets the cursor's picture, from a surface of `A8R8G8B8`, and the texel of it that points.
    pub fn set_cursor_properties(&self, hot_x: u32, hot_y: u32, image: &Surface) -> Result {
        while_unlocked("SetCursorProperties", || unsafe { self.0.SetCursorProperties(hot_x, hot_y, image.as_raw()) })
    }

    /// Moves the cursor on the desktop. Without `immediately`, that may wait for the next present.
    pub fn set_cursor_position(&self, position: Point, immediately: bool) {
        let flags = if immediately { D3DCURSOR_IMMEDIATE_UPDATE } else { 0 };
        unsafe { self.0.SetCursorPosition(position.x, position.y, flags) }
    }

    /// It gives whether the cursor was shown before.
    pub fn show_cursor(&self, show: bool) -> bool {
        unsafe { self.0.ShowCursor(show.into()) != FALSE }
    }
}
