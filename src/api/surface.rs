//! Surfaces and volumes.
//!
//! Each is one subresource of a texture, even a stand-alone surface, whose texture the application never sees. So a
//! texture's methods for its levels share the helpers here.

use std::ffi::c_void;
use std::ptr::{NonNull, null_mut};

use d3d9_wgpu_com::args::{create, optional, write};
use d3d9_wgpu_com::guard::guard;

use super::com::{Session, call, counts, interfaces};
use super::resource::check_interface;
use crate::device::Container;
use crate::error::Result;
use crate::gpu::Subresource;
use crate::resource::{LockArea, LockFlags, Texture};
use crate::sys::*;

pub(super) fn describe_surface(texture: &Texture, subresource: Subresource) -> D3DSURFACE_DESC {
    let desc = &texture.desc;
    let extent = texture.extent(subresource);
    D3DSURFACE_DESC {
        Format: desc.format.id,
        Type: D3DRTYPE_SURFACE,
        Usage: desc.usage.bits(),
        Pool: desc.pool as u32,
        MultiSampleType: desc.multisample,
        MultiSampleQuality: desc.multisample_quality,
        Width: extent.width,
        Height: extent.height,
    }
}

pub(super) fn describe_volume(texture: &Texture, subresource: Subresource) -> D3DVOLUME_DESC {
    let desc = &texture.desc;
    let extent = texture.extent(subresource);
    D3DVOLUME_DESC {
        Format: desc.format.id,
        Type: D3DRTYPE_VOLUME,
        Usage: desc.usage.bits(),
        Pool: desc.pool as u32,
        Width: extent.width,
        Height: extent.height,
        Depth: extent.depth,
    }
}

/// A refusal leaves `output` as it was (Wine's `test_lockrect_invalid`).
///
/// # Safety
/// `output` and `rect` are null or point at what their types say.
pub(super) unsafe fn lock_rect(
    device: &mut Session,
    texture: &Texture,
    subresource: Subresource,
    output: *mut D3DLOCKED_RECT,
    rect: *const RECT,
    flags: u32,
) -> Result {
    write("pLockedRect", output, || {
        let area = optional(rect).map_or(LockArea::Whole, LockArea::Rect);
        let locked = device.lock_subresource(texture, subresource, area, LockFlags::from_bits_retain(flags))?;
        Ok(D3DLOCKED_RECT { Pitch: locked.pitch as i32, pBits: locked.pointer.cast() })
    })
}

/// A refusal leaves a NULL pointer in `output` (Wine's `test_volume_locking`).
///
/// # Safety
/// `output` and `area` are null or point at what their types say.
pub(super) unsafe fn lock_box(
    device: &mut Session,
    texture: &Texture,
    subresource: Subresource,
    output: *mut D3DLOCKED_BOX,
    area: *const D3DBOX,
    flags: u32,
) -> Result {
    write("pLockedVolume", output, || {
        let area = optional(area).map_or(LockArea::Whole, LockArea::Box);
        (&raw mut (*output).pBits).write_unaligned(null_mut());
        let locked = device.lock_subresource(texture, subresource, area, LockFlags::from_bits_retain(flags))?;
        Ok(D3DLOCKED_BOX {
            RowPitch: locked.pitch as i32,
            SlicePitch: locked.slice_pitch as i32,
            pBits: locked.pointer.cast(),
        })
    })
}

/// A new reference to what a surface or a volume belongs to.
///
/// # Safety
/// `part` is null or a living object.
unsafe fn publish_container(part: *mut c_void) -> Result<*mut c_void> {
    let (device, header) = Session::enter(part)?;
    let surface = interfaces::surface_or_volume(*header)?;
    Ok(match device.container_of(&surface) {
        Container::Texture(texture) => device.publish(&texture),
        Container::SwapChain(chain) => device.publish(&chain),
        Container::Device => device.publish_device(),
    })
}

/// Gives a new reference to what a surface or volume belongs to: its texture, its swap chain, or else the device.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetContainer(part: *mut c_void, id: REFIID, container: *mut *mut c_void) -> HRESULT {
    guard("GetContainer", || {
        create("ppContainer", container, || {
            let found = publish_container(part)?;
            let header = NonNull::new_unchecked(found).cast();
            if let Err(refusal) = check_interface(header, id) {
                counts::release(header);
                return Err(refusal);
            }
            Ok(found)
        })
    })
}

/// Gives the surface's size, format, usage and pool.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SurfaceGetDesc(surface: *mut IDirect3DSurface9, desc: *mut D3DSURFACE_DESC) -> HRESULT {
    call("SurfaceGetDesc", surface, |_, surface| {
        write("pDesc", desc, || Ok(describe_surface(&surface.texture, surface.subresource)))
    })
}

/// `LockRect` for a surface, with the same flags. It waits for the GPU only if that has drawn to the surface.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SurfaceLockRect(
    surface: *mut IDirect3DSurface9,
    locked: *mut D3DLOCKED_RECT,
    rect: *const RECT,
    flags: DWORD,
) -> HRESULT {
    call("SurfaceLockRect", surface, |device, surface| {
        lock_rect(device, &surface.texture, surface.subresource, locked, rect, flags)
    })
}

/// Ends `SurfaceLockRect`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SurfaceUnlockRect(surface: *mut IDirect3DSurface9) -> HRESULT {
    call("SurfaceUnlockRect", surface, |device, surface| {
        device.unlock_subresource(&surface.texture, surface.subresource)
    })
}

/// Locks the whole surface and marks it dirty. The result is a GDI context on Windows, and an opaque handle elsewhere.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SurfaceGetDC(surface: *mut IDirect3DSurface9, context: *mut HDC) -> HRESULT {
    call("SurfaceGetDC", surface, |device, surface| {
        write("phdc", context, || device.get_device_context(&surface.texture, surface.subresource))
    })
}

/// Ends `SurfaceGetDC`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SurfaceReleaseDC(surface: *mut IDirect3DSurface9, context: HDC) -> HRESULT {
    call("SurfaceReleaseDC", surface, |device, surface| {
        device.release_device_context(&surface.texture, surface.subresource, context)
    })
}

/// Gives the volume's size, format, usage and pool.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VolumeGetDesc(volume: *mut IDirect3DVolume9, desc: *mut D3DVOLUME_DESC) -> HRESULT {
    call("VolumeGetDesc", volume, |_, volume| {
        write("pDesc", desc, || Ok(describe_volume(&volume.texture, volume.subresource)))
    })
}

/// `VolumeTextureLockBox` for one level.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VolumeLockBox(
    volume: *mut IDirect3DVolume9,
    locked: *mut D3DLOCKED_BOX,
    area: *const D3DBOX,
    flags: DWORD,
) -> HRESULT {
    call("VolumeLockBox", volume, |device, volume| {
        lock_box(device, &volume.texture, volume.subresource, locked, area, flags)
    })
}

/// Ends `VolumeLockBox`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VolumeUnlockBox(volume: *mut IDirect3DVolume9) -> HRESULT {
    call("VolumeUnlockBox", volume, |device, volume| device.unlock_subresource(&volume.texture, volume.subresource))
}
