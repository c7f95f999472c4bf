//! Swap chains: the back buffers of one window. A device has one of its own, and can make more.

use d3d9_wgpu_sys::*;

use crate::lock::while_unlocked;
use crate::marshal::{mirrored_output, optional_input, output};
use crate::object::{receive, wrapper};
use crate::types::DirtyRegion;
use crate::{
    Device, DisplayMode, DisplayModeEx, DisplayRotation, Object, PresentArea, PresentFlags, PresentParameters,
    PresentStats, PresentStatus, RasterStatus, Result, Surface, Unknown, Window,
};

wrapper! {
    /// `IDirect3DSwapChain9`.
    SwapChain(IDirect3DSwapChain9): Unknown
}

impl SwapChain {
    pub fn device(&self) -> Result<Device> {
        unsafe { receive(|device| self.0.GetDevice(device)) }
    }

    /// Shows the back buffer.
    pub fn present(&self, area: &PresentArea, flags: PresentFlags) -> Result<PresentStatus> {
        let source = optional_input(&area.source);
        let target = optional_input(&area.target);
        let window = Window::raw_or_null(area.window);
        let dirty = DirtyRegion::new(area.dirty)?;
        while_unlocked("Present", || unsafe { self.0.Present(source, target, window, dirty.as_raw(), flags.bits()) })
            .map(PresentStatus::from_code)
    }

    /// Copies the last frame that was shown to a surface of `A8R8G8B8` in system memory.
    pub fn get_front_buffer_data(&self, target: &Surface) -> Result {
        while_unlocked("GetFrontBufferData", || unsafe { self.0.GetFrontBufferData(target.as_raw()) })
    }

    pub fn back_buffer(&self, index: u32) -> Result<Surface> {
        unsafe { receive(|surface| self.0.GetBackBuffer(index, D3DBACKBUFFER_TYPE_MONO, surface)) }
    }

    pub fn raster_status(&self) -> Result<RasterStatus> {
        output(|status| unsafe { self.0.GetRasterStatus(status) }).map(RasterStatus::from_raw)
    }

    pub fn display_mode(&self) -> Result<DisplayMode> {
        mirrored_output(|mode| unsafe { self.0.GetDisplayMode(mode) })
    }

    /// The parameters, with the size and format that were chosen for any that were left open.
    pub fn present_parameters(&self) -> Result<PresentParameters> {
        let raw = output(|parameters| unsafe { self.0.GetPresentParameters(parameters) })?;
        // SAFETY: the window is one that was vouched for when it was given to the device.
        Ok(unsafe { PresentParameters::from_raw(&raw) })
    }
}

wrapper! {
    /// `IDirect3DSwapChain9Ex`. [`cast`](Object::cast) a swap chain of a [`DeviceEx`](crate::DeviceEx) to get one.
    SwapChainEx(IDirect3DSwapChain9Ex): SwapChain
}

impl SwapChainEx {
    /// How often it has presented.
    pub fn last_present_count(&self) -> Result<u32> {
        output(|count| unsafe { self.0.GetLastPresentCount(count) })
    }

    pub fn present_stats(&self) -> Result<PresentStats> {
        let raw = output(|statistics| unsafe { self.0.GetPresentStats(statistics) })?;
        Ok(PresentStats {
            present_count: raw.PresentCount,
            present_refresh_count: raw.PresentRefreshCount,
            sync_refresh_count: raw.SyncRefreshCount,
            // SAFETY: the union has no other member.
            sync_time: unsafe { raw.SyncQPCTime.QuadPart },
            // SAFETY: the same.
            sync_gpu_time: unsafe { raw.SyncGPUTime.QuadPart },
        })
    }

    pub fn display_mode_ex(&self) -> Result<(DisplayModeEx, DisplayRotation)> {
        DisplayModeEx::output_with_rotation(|mode, rotation| unsafe { self.0.GetDisplayModeEx(mode, rotation) })
    }
}
