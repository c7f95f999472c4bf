//! What an adapter says of itself and of its display.

use std::ffi::c_char;

use d3d9_wgpu_sys::*;

use super::{Format, enumeration, mirror};

/// What a device can do. The fields and their bits keep Microsoft's names, which is how they are looked up.
pub type Caps = D3DCAPS9;

/// `D3DADAPTER_IDENTIFIER9`.
#[derive(Clone, Debug, PartialEq)]
pub struct AdapterIdentifier {
    pub driver: String,
    pub description: String,
    pub device_name: String,
    pub driver_version: u64,
    pub vendor_id: u32,
    pub device_id: u32,
    pub subsystem_id: u32,
    pub revision: u32,
    pub device_identifier: GUID,
    pub whql_level: u32,
}

impl AdapterIdentifier {
    pub(crate) fn from_raw(raw: &D3DADAPTER_IDENTIFIER9) -> Self {
        Self {
            driver: text(&raw.Driver),
            description: text(&raw.Description),
            device_name: text(&raw.DeviceName),
            // SAFETY: the union has no other member.
            driver_version: unsafe { raw.DriverVersion.QuadPart }.cast_unsigned(),
            vendor_id: raw.VendorId,
            device_id: raw.DeviceId,
            subsystem_id: raw.SubSysId,
            revision: raw.Revision,
            device_identifier: raw.DeviceIdentifier,
            whql_level: raw.WHQLLevel,
        }
    }
}

fn text(letters: &[c_char]) -> String {
    let bytes: &[u8] = bytemuck::cast_slice(letters);
    let length = bytes.iter().position(|byte| *byte == 0).unwrap_or(bytes.len());
    String::from_utf8_lossy(&bytes[..length]).into_owned()
}

/// Whether an adapter has a format for a use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatSupport {
    Unsupported,
    /// `D3DOK_NOAUTOGEN`: it has the format, but would not generate its levels.
    WithoutAutoMipmap,
    Supported,
}

mirror! {
    /// `D3DDISPLAYMODE`.
    #[derive(Default, Eq, Hash)]
    DisplayMode = D3DDISPLAYMODE {
        width: u32 = Width,
        height: u32 = Height,
        refresh_rate: u32 = RefreshRate,
        format: Format = Format,
    }
}

enumeration! {
    /// `D3DSCANLINEORDERING`.
    #[derive(Default)]
    ScanLineOrdering(u32) {
        UNKNOWN = D3DSCANLINEORDERING_UNKNOWN,
        PROGRESSIVE = D3DSCANLINEORDERING_PROGRESSIVE,
        INTERLACED = D3DSCANLINEORDERING_INTERLACED,
    }
}

enumeration! {
    /// `D3DDISPLAYROTATION`.
    DisplayRotation(u32) {
        IDENTITY = D3DDISPLAYROTATION_IDENTITY,
        DEGREES_90 = D3DDISPLAYROTATION_90,
        DEGREES_180 = D3DDISPLAYROTATION_180,
        DEGREES_270 = D3DDISPLAYROTATION_270,
    }
}

/// `D3DDISPLAYMODEEX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DisplayModeEx {
    pub width: u32,
    pub height: u32,
    pub refresh_rate: u32,
    pub format: Format,
    pub scan_line_ordering: ScanLineOrdering,
}

impl DisplayModeEx {
    pub(crate) fn to_raw(self) -> D3DDISPLAYMODEEX {
        D3DDISPLAYMODEEX {
            Size: size_of::<D3DDISPLAYMODEEX>() as u32,
            Width: self.width,
            Height: self.height,
            RefreshRate: self.refresh_rate,
            Format: self.format.0,
            ScanLineOrdering: self.scan_line_ordering.0,
        }
    }

    /// Makes a call that fills a mode, whose `Size` has to be set first.
    pub(crate) fn output(call: impl FnOnce(*mut D3DDISPLAYMODEEX) -> crate::Result) -> crate::Result<Self> {
        let mut raw = Self::default().to_raw();
        call(&raw mut raw)?;
        Ok(Self {
            width: raw.Width,
            height: raw.Height,
            refresh_rate: raw.RefreshRate,
            format: Format(raw.Format),
            scan_line_ordering: ScanLineOrdering(raw.ScanLineOrdering),
        })
    }

    /// Makes a call that fills a mode and a rotation.
    pub(crate) fn output_with_rotation(
        call: impl FnOnce(*mut D3DDISPLAYMODEEX, *mut D3DDISPLAYROTATION) -> crate::Result,
    ) -> crate::Result<(Self, DisplayRotation)> {
        let mut rotation = DisplayRotation::IDENTITY;
        let mode = Self::output(|mode| call(mode, &raw mut rotation.0))?;
        Ok((mode, rotation))
    }
}
