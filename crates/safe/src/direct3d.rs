//! The first object. It lists the adapters, says what each can do, and creates devices.

use std::ffi::c_void;
use std::ptr;

use d3d9_wgpu_sys::*;

use crate::marshal::{if_available, mirrored_output, output};
use crate::object::{receive, wrapper};
use crate::{
    AdapterIdentifier, Caps, Device, DeviceDesc, DeviceEx, DeviceType, DisplayMode, DisplayModeEx, DisplayRotation,
    Format, FormatSupport, Multisample, PresentParameters, ResourceType, Result, ScanLineOrdering, Unknown, Usage,
    Window,
};

wrapper! {
    /// `IDirect3D9`. Adapters are numbered from 0, which is the default one.
    Direct3D(IDirect3D9): Unknown
}

impl Direct3D {
    pub fn adapter_count(&self) -> u32 {
        unsafe { self.0.GetAdapterCount() }
    }

    pub fn adapter_identifier(&self, adapter: u32) -> Result<AdapterIdentifier> {
        let raw = output(|identifier| unsafe { self.0.GetAdapterIdentifier(adapter, 0, identifier) })?;
        Ok(AdapterIdentifier::from_raw(&raw))
    }

    /// `GetAdapterModeCount` and `EnumAdapterModes`: the full-screen modes of one format.
    pub fn adapter_modes(&self, adapter: u32, format: Format) -> Result<Vec<DisplayMode>> {
        let count = unsafe { self.0.GetAdapterModeCount(adapter, format.0) };
        let mode = |index| mirrored_output(|mode| unsafe { self.0.EnumAdapterModes(adapter, format.0, index, mode) });
        (0..count).map(mode).collect()
    }

    pub fn adapter_display_mode(&self, adapter: u32) -> Result<DisplayMode> {
        mirrored_output(|mode| unsafe { self.0.GetAdapterDisplayMode(adapter, mode) })
    }

    /// NULL for an adapter that does not exist.
    pub fn adapter_monitor(&self, adapter: u32) -> HMONITOR {
        unsafe { self.0.GetAdapterMonitor(adapter) }
    }

    pub fn device_caps(&self, adapter: u32, device_type: DeviceType) -> Result<Caps> {
        output(|caps| unsafe { self.0.GetDeviceCaps(adapter, device_type.0, caps) })
    }

    /// Whether a device can have such a back buffer on such a display.
    pub fn check_device_type(
        &self,
        adapter: u32,
        device_type: DeviceType,
        display: Format,
        back_buffer: Format,
        windowed: bool,
    ) -> Result<bool> {
        is_available(unsafe {
            self.0.CheckDeviceType(adapter, device_type.0, display.0, back_buffer.0, windowed.into())
        })
    }

    /// Whether a kind of resource can have this format and usage.
    pub fn check_device_format(
        &self,
        adapter: u32,
        device_type: DeviceType,
        display: Format,
        usage: Usage,
        resource: ResourceType,
        format: Format,
    ) -> Result<FormatSupport> {
        let answer =
            unsafe { self.0.CheckDeviceFormat(adapter, device_type.0, display.0, usage.bits(), resource.0, format.0) };
        Ok(match if_available(answer)? {
            None => FormatSupport::Unsupported,
            Some(D3DOK_NOAUTOGEN) => FormatSupport::WithoutAutoMipmap,
            Some(_) => FormatSupport::Supported,
        })
    }

    /// The number of quality levels, or `None` if the format cannot have these samples.
    pub fn check_device_multisample_type(
        &self,
        adapter: u32,
        device_type: DeviceType,
        format: Format,
        windowed: bool,
        samples: Multisample,
    ) -> Result<Option<u32>> {
        if_available(output(|levels| unsafe {
            self.0.CheckDeviceMultiSampleType(adapter, device_type.0, format.0, windowed.into(), samples.0, levels)
        }))
    }

    /// Whether a depth buffer can be used with a target.
    pub fn check_depth_stencil_match(
        &self,
        adapter: u32,
        device_type: DeviceType,
        display: Format,
        target: Format,
        depth: Format,
    ) -> Result<bool> {
        is_available(unsafe { self.0.CheckDepthStencilMatch(adapter, device_type.0, display.0, target.0, depth.0) })
    }

    /// Whether `stretch_rect` and a present can turn one format into the other.
    pub fn check_device_format_conversion(
        &self,
        adapter: u32,
        device_type: DeviceType,
        source: Format,
        target: Format,
    ) -> Result<bool> {
        is_available(unsafe { self.0.CheckDeviceFormatConversion(adapter, device_type.0, source.0, target.0) })
    }

    /// Creates a device with its own swap chain, whose `present_parameters` tell the sizes that were chosen.
    pub fn create_device(&self, desc: &DeviceDesc, parameters: &PresentParameters) -> Result<Device> {
        let flags = desc.checked_flags()?;
        let focus = Window::raw_or_null(desc.focus_window);
        let mut parameters = parameters.to_raw();
        unsafe {
            receive(|device| {
                self.0.CreateDevice(desc.adapter, desc.device_type.0, focus, flags, &raw mut parameters, device)
            })
        }
    }

    /// Adds a software rasteriser as `DeviceType::SOFTWARE`.
    ///
    /// # Safety
    /// `initialize` is the entry point of such a rasteriser, as Windows' driver kit defines it.
    pub unsafe fn register_software_device(&self, initialize: *mut c_void) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.0.RegisterSoftwareDevice(initialize) }
    }
}

fn is_available(answer: Result) -> Result<bool> {
    Ok(if_available(answer)?.is_some())
}

wrapper! {
    /// `IDirect3D9Ex`. Its devices have no managed pool, and keep their resources through a reset.
    Direct3DEx(IDirect3D9Ex): Direct3D
}

impl Direct3DEx {
    /// `GetAdapterModeCountEx` and `EnumAdapterModesEx`.
    pub fn adapter_modes_ex(
        &self,
        adapter: u32,
        format: Format,
        ordering: ScanLineOrdering,
    ) -> Result<Vec<DisplayModeEx>> {
        let filter = D3DDISPLAYMODEFILTER {
            Size: size_of::<D3DDISPLAYMODEFILTER>() as u32,
            Format: format.0,
            ScanLineOrdering: ordering.0,
        };
        let count = unsafe { self.0.GetAdapterModeCountEx(adapter, &filter) };
        let mode =
            |index| DisplayModeEx::output(|mode| unsafe { self.0.EnumAdapterModesEx(adapter, &filter, index, mode) });
        (0..count).map(mode).collect()
    }

    pub fn adapter_display_mode_ex(&self, adapter: u32) -> Result<(DisplayModeEx, DisplayRotation)> {
        DisplayModeEx::output_with_rotation(|mode, rotation| unsafe {
            self.0.GetAdapterDisplayModeEx(adapter, mode, rotation)
        })
    }

    /// The number by which other graphics APIs know the adapter.
    pub fn adapter_luid(&self, adapter: u32) -> Result<LUID> {
        output(|luid| unsafe { self.0.GetAdapterLUID(adapter, luid) })
    }

    /// Creates a device. `full_screen_mode` is `None` exactly when the parameters are windowed.
    pub fn create_device_ex(
        &self,
        desc: &DeviceDesc,
        parameters: &PresentParameters,
        full_screen_mode: Option<DisplayModeEx>,
    ) -> Result<DeviceEx> {
        let flags = desc.checked_flags()?;
        let focus = Window::raw_or_null(desc.focus_window);
        let mut parameters = parameters.to_raw();
        let mut mode = full_screen_mode.map(DisplayModeEx::to_raw);
        let mode = mode.as_mut().map_or(ptr::null_mut(), ptr::from_mut);
        unsafe {
            receive(|device| {
                self.0.CreateDeviceEx(desc.adapter, desc.device_type.0, focus, flags, &raw mut parameters, mode, device)
            })
        }
    }
}
