//! Surfaces and volumes, and what textures do to their levels in the same way.

use std::ffi::c_void;
use std::ptr::NonNull;

use super::args::{create, optional, write};
use super::call::{call, guard};
use super::com::{self, Resource, Session};
use super::resource::check_interface;
use crate::error::{Result, invalid};
use crate::geometry::Extent;
use crate::gpu::Subresource;
use crate::resource::{LockArea, LockFlags, Shape, Texture};
use crate::sys::*;

pub(super) unsafe fn describe_surface(
    texture: &Texture,
    subresource: Subresource,
    out: *mut D3DSURFACE_DESC,
) -> Result {
    let (desc, Extent { width, height, .. }) = (&texture.desc, texture.extent(subresource));
    let described = D3DSURFACE_DESC {
        Format: desc.format.id,
        Type: D3DRTYPE_SURFACE,
        Usage: desc.usage.bits(),
        Pool: desc.pool as u32,
        MultiSampleType: desc.multisample,
        MultiSampleQuality: desc.multisample_quality,
        Width: width,
        Height: height,
    };
    write("pDesc", out, || Ok(described))
}

pub(super) unsafe fn describe_volume(texture: &Texture, subresource: Subresource, out: *mut D3DVOLUME_DESC) -> Result {
    let (desc, [Width, Height, Depth]) = (&texture.desc, texture.extent(subresource).axes());
    write("pDesc", out, || {
        Ok(D3DVOLUME_DESC {
            Format: desc.format.id,
            Type: D3DRTYPE_VOLUME,
            Usage: desc.usage.bits(),
            Pool: desc.pool as u32,
            Width,
            Height,
            Depth,
        })
    })
}

pub(super) unsafe fn lock_rect(
    device: &mut Session,
    texture: &Texture,
    subresource: Subresource,
    out: *mut D3DLOCKED_RECT,
    rect: *const RECT,
    flags: u32,
) -> Result {
    write("pLockedRect", out, || {
        let area = optional(rect).map_or(LockArea::Whole, LockArea::Rect);
        let locked = texture.lock(device.gpu_for_textures(), subresource, area, LockFlags::from_bits_retain(flags))?;
        Ok(D3DLOCKED_RECT { Pitch: locked.pitch as i32, pBits: locked.pointer.cast() })
    })
}

pub(super) unsafe fn lock_box(
    device: &mut Session,
    texture: &Texture,
    subresource: Subresource,
    out: *mut D3DLOCKED_BOX,
    area: *const D3DBOX,
    flags: u32,
) -> Result {
    write("pLockedVolume", out, || {
        let area = optional(area).map_or(LockArea::Whole, LockArea::Box);
        let locked = texture.lock(device.gpu_for_textures(), subresource, area, LockFlags::from_bits_retain(flags))?;
        Ok(D3DLOCKED_BOX {
            RowPitch: locked.pitch as i32,
            SlicePitch: locked.slice_pitch as i32,
            pBits: locked.pointer.cast(),
        })
    })
}

/// Gives a new reference to what a surface or volume belongs to: its texture, its swap chain, or else the device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetContainer(part: *mut c_void, id: REFIID, container: *mut *mut c_void) -> HRESULT {
    let find = || {
        let (device, header) = com::enter(part)?;
        let Resource::Surface(surface) = com::resource(*header)? else {
            return Err(invalid!("the object is no surface or volume"));
        };
        Ok(match surface.desc().shape {
            Shape::Surface => device
                .swap_chain_of(&surface.texture)
                .map_or_else(|| device.publish_device(), |chain| device.publish(&chain)),
            _ => device.publish(&surface.texture),
        })
    };
    guard("GetContainer", || {
        create("ppContainer", container, || {
            let found = NonNull::new_unchecked(find()?);
            check_interface(found.cast(), id).inspect_err(|_| _ = com::release(found.cast())).map(|()| found.as_ptr())
        })
    })
}

/// Gives the surface's size, format, usage and pool.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SurfaceGetDesc(surface: *mut IDirect3DSurface9, desc: *mut D3DSURFACE_DESC) -> HRESULT {
    call("SurfaceGetDesc", surface, |_, surface| describe_surface(&surface.texture, surface.subresource, desc))
}

/// `LockRect` for a surface, with the same flags. It waits for the GPU only if that has drawn to the surface.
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
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SurfaceUnlockRect(surface: *mut IDirect3DSurface9) -> HRESULT {
    call("SurfaceUnlockRect", surface, |device, surface| {
        surface.texture.unlock(device.gpu_for_textures(), surface.subresource)
    })
}

/// Locks the whole surface and marks it dirty. The result is a GDI context on Windows, and an opaque handle elsewhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SurfaceGetDC(surface: *mut IDirect3DSurface9, context: *mut HDC) -> HRESULT {
    call("SurfaceGetDC", surface, |device, surface| {
        write("phdc", context, || surface.texture.get_context(device.gpu_for_textures(), surface.subresource))
    })
}

/// Ends `SurfaceGetDC`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SurfaceReleaseDC(surface: *mut IDirect3DSurface9, context: HDC) -> HRESULT {
    call("SurfaceReleaseDC", surface, |device, surface| {
        surface.texture.release_context(device.gpu_for_textures(), surface.subresource, context)
    })
}

/// Gives the volume's size, format, usage and pool.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VolumeGetDesc(volume: *mut IDirect3DVolume9, desc: *mut D3DVOLUME_DESC) -> HRESULT {
    call("VolumeGetDesc", volume, |_, volume| describe_volume(&volume.texture, volume.subresource, desc))
}

/// `VolumeTextureLockBox` for one level.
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
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VolumeUnlockBox(volume: *mut IDirect3DVolume9) -> HRESULT {
    call("VolumeUnlockBox", volume, |device, volume| {
        volume.texture.unlock(device.gpu_for_textures(), volume.subresource)
    })
}
