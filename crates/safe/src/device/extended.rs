//! What Direct3D 9Ex adds to a device: control over latency, resets that keep resources, and one-bit text.

use std::ptr::{self, null_mut};

use d3d9_wgpu_sys::*;

use super::Device;
use crate::lock::while_unlocked;
use crate::marshal::{count, optional_input, output};
use crate::object::{receive, wrapper};
use crate::types::DirtyRegion;
use crate::{
    ComposeOp, DepthStencilDesc, DisplayModeEx, DisplayRotation, Object, PlainSurfaceDesc, Point, PresentArea,
    PresentFlags, PresentParameters, PresentStatus, RenderTargetDesc, Resource, Result, Surface, Usage, VertexBuffer,
    Window,
};

/// What [`DeviceEx::compose_rects`] copies.
#[derive(Clone, Copy, Debug)]
pub struct ComposeRects<'a> {
    pub source: &'a Surface,
    pub target: &'a Surface,
    /// It holds `D3DCOMPOSERECTDESC`s.
    pub source_rects: &'a VertexBuffer,
    /// It holds `rect_count` of `D3DCOMPOSERECTDESTINATION`.
    pub target_rects: &'a VertexBuffer,
    pub rect_count: u32,
    pub operation: ComposeOp,
    /// It is added to each destination.
    pub offset: Point,
}

const KERNEL_SIZE: usize = D3DCONVOLUTIONMONO_MAXWIDTH as usize;

/// The weights in an array of the largest size, which is long enough whichever count Direct3D reads it by.
fn kernel_weights(weights: &[f32]) -> Result<[f32; KERNEL_SIZE]> {
    let mut padded = [0.0; KERNEL_SIZE];
    let Some(start) = padded.get_mut(..weights.len()) else {
        return Err(invalid!("{} weights are more than the {KERNEL_SIZE} of a kernel", weights.len()));
    };
    start.copy_from_slice(weights);
    Ok(padded)
}

wrapper! {
    /// `IDirect3DDevice9Ex`.
    DeviceEx(IDirect3DDevice9Ex): Device
}

impl DeviceEx {
    /// Shows the back buffer, and says whether anybody can see it.
    pub fn present_ex(&self, area: &PresentArea, flags: PresentFlags) -> Result<PresentStatus> {
        let source = optional_input(&area.source);
        let target = optional_input(&area.target);
        let window = Window::raw_or_null(area.window);
        let dirty = DirtyRegion::new(area.dirty)?;
        while_unlocked("PresentEx", || unsafe {
            self.0.PresentEx(source, target, window, dirty.as_raw(), flags.bits())
        })
        .map(PresentStatus::from_code)
    }

    /// What a present to the window would give.
    pub fn check_device_state(&self, window: Option<Window>) -> Result<PresentStatus> {
        unsafe { self.0.CheckDeviceState(Window::raw_or_null(window)) }.map(PresentStatus::from_code)
    }

    /// Makes new back buffers, and keeps resources and state. `full_screen_mode` is `None` for a window.
    pub fn reset_ex(&self, parameters: &PresentParameters, full_screen_mode: Option<DisplayModeEx>) -> Result {
        self.creation_parameters()?.checked_flags()?;
        let mut parameters = parameters.to_raw();
        let mut mode = full_screen_mode.map(DisplayModeEx::to_raw);
        let mode = mode.as_mut().map_or(null_mut(), ptr::from_mut);
        while_unlocked("ResetEx", || unsafe { self.0.ResetEx(&raw mut parameters, mode) })
    }

    pub fn display_mode_ex(&self, swap_chain: u32) -> Result<(DisplayModeEx, DisplayRotation)> {
        DisplayModeEx::output_with_rotation(|mode, rotation| unsafe {
            self.0.GetDisplayModeEx(swap_chain, mode, rotation)
        })
    }

    /// Sleeps until the next vertical blank.
    pub fn wait_for_vblank(&self, swap_chain: u32) -> Result {
        unsafe { self.0.WaitForVBlank(swap_chain) }
    }

    /// Limits how many frames the GPU may be behind. 0 is the default of 3.
    pub fn set_maximum_frame_latency(&self, frames: u32) -> Result {
        unsafe { self.0.SetMaximumFrameLatency(frames) }
    }

    pub fn maximum_frame_latency(&self) -> Result<u32> {
        output(|frames| unsafe { self.0.GetMaximumFrameLatency(frames) })
    }

    /// From -7 to 7.
    pub fn set_gpu_thread_priority(&self, priority: i32) -> Result {
        unsafe { self.0.SetGPUThreadPriority(priority) }
    }

    pub fn gpu_thread_priority(&self) -> Result<i32> {
        output(|priority| unsafe { self.0.GetGPUThreadPriority(priority) })
    }

    /// Whether all are in the GPU's own memory.
    pub fn check_resource_residency(&self, resources: &[&Resource]) -> Result<bool> {
        let mut pointers: Vec<_> = resources.iter().map(|resource| resource.as_raw()).collect();
        let length = count("the number of resources", pointers.len())?;
        Ok(unsafe { self.0.CheckResourceResidency(pointers.as_mut_ptr(), length) }? == S_OK)
    }

    /// [`Device::create_render_target`] with flags that restrict the content.
    pub fn create_render_target_ex(&self, desc: &RenderTargetDesc, usage: Usage) -> Result<Surface> {
        let RenderTargetDesc { width, height, format, multisample, multisample_quality, lockable } = *desc;
        let create = |surface| unsafe {
            self.0.CreateRenderTargetEx(
                width,
                height,
                format.0,
                multisample.0,
                multisample_quality,
                lockable.into(),
                surface,
                null_mut(),
                usage.bits(),
            )
        };
        unsafe { receive(create) }
    }

    /// [`Device::create_depth_stencil_surface`] with flags that restrict the content.
    pub fn create_depth_stencil_surface_ex(&self, desc: &DepthStencilDesc, usage: Usage) -> Result<Surface> {
        let DepthStencilDesc { width, height, format, multisample, multisample_quality, discard } = *desc;
        let create = |surface| unsafe {
            self.0.CreateDepthStencilSurfaceEx(
                width,
                height,
                format.0,
                multisample.0,
                multisample_quality,
                discard.into(),
                surface,
                null_mut(),
                usage.bits(),
            )
        };
        unsafe { receive(create) }
    }

    /// [`Device::create_offscreen_plain_surface`] with flags that restrict the content.
    pub fn create_offscreen_plain_surface_ex(&self, desc: &PlainSurfaceDesc, usage: Usage) -> Result<Surface> {
        let PlainSurfaceDesc { width, height, format, pool } = *desc;
        let create = |surface| unsafe {
            self.0.CreateOffscreenPlainSurfaceEx(width, height, format.0, pool.0, surface, null_mut(), usage.bits())
        };
        unsafe { receive(create) }
    }

    /// Sets the weights of `Filter::CONVOLUTION_MONO`: up to 7 across, and up to 7 down.
    pub fn set_convolution_mono_kernel(&self, row_weights: &[f32], column_weights: &[f32]) -> Result {
        let mut rows = kernel_weights(row_weights)?;
        let mut columns = kernel_weights(column_weights)?;
        let width = row_weights.len() as u32;
        let height = column_weights.len() as u32;
        unsafe { self.0.SetConvolutionMonoKernel(width, height, rows.as_mut_ptr(), columns.as_mut_ptr()) }
    }

    /// Copies glyphs between surfaces of `A1`.
    pub fn compose_rects(&self, rects: &ComposeRects) -> Result {
        while_unlocked("ComposeRects", || unsafe {
            self.0.ComposeRects(
                rects.source.as_raw(),
                rects.target.as_raw(),
                rects.source_rects.as_raw(),
                rects.rect_count,
                rects.target_rects.as_raw(),
                rects.operation.0,
                rects.offset.x,
                rects.offset.y,
            )
        })
    }
}
