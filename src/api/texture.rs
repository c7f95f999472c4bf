//! 2D, cube and volume textures.
//!
//! The three are one type inside. Each method here turns its level, and a cube's face, into a subresource, and goes on
//! as the same method of a surface or a volume does.

use std::ffi::c_void;

use d3d9_wgpu_com::args::{create, optional, write};
use d3d9_wgpu_com::guard::Plain;

use super::com::{Session, call};
use super::surface::{describe_surface, describe_volume, lock_box, lock_rect};
use crate::error::Result;
use crate::object::Ref;
use crate::resource::{Surface, Texture};
use crate::sys::*;

fn publish_level(device: &Session, texture: &Ref<Texture>, face: u32, level: u32) -> Result<*mut c_void> {
    let subresource = texture.subresource(face, level)?;
    Ok(device.publish_surface(&Surface { texture: texture.clone(), subresource }))
}

/// Makes `level` the most detailed one that a managed texture is sampled at, and returns the old value.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetLOD(texture: *mut IDirect3DBaseTexture9, level: DWORD) -> DWORD {
    call("SetLOD", texture, |device, texture| Ok(Plain(device.set_lod(texture, level))))
}

/// What `SetLOD` stored.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetLOD(texture: *mut IDirect3DBaseTexture9) -> DWORD {
    call("GetLOD", texture, |_, texture| Ok(Plain(texture.lod.get())))
}

/// The number of levels, which is 1 with `D3DUSAGE_AUTOGENMIPMAP`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetLevelCount(texture: *mut IDirect3DBaseTexture9) -> DWORD {
    call("GetLevelCount", texture, |_, texture| Ok(Plain(texture.desc.levels)))
}

/// Chooses the filter for generated levels, and marks the whole texture dirty.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetAutoGenFilterType(
    texture: *mut IDirect3DBaseTexture9,
    filter: D3DTEXTUREFILTERTYPE,
) -> HRESULT {
    call("SetAutoGenFilterType", texture, |device, texture| device.set_mip_filter(texture, filter))
}

/// The filter for generated levels, at first `D3DTEXF_LINEAR`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetAutoGenFilterType(texture: *mut IDirect3DBaseTexture9) -> D3DTEXTUREFILTERTYPE {
    call("GetAutoGenFilterType", texture, |_, texture| Ok(Plain(texture.mip_filter.get())))
}

/// Marks the whole texture dirty. With `D3DUSAGE_AUTOGENMIPMAP` its levels are rebuilt before the next draw samples it.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GenerateMipSubLevels(texture: *mut IDirect3DBaseTexture9) {
    call("GenerateMipSubLevels", texture, |device, texture| Ok(device.generate_levels(texture)))
}

/// Gives a level's size, format, usage and pool.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetLevelDesc(
    texture: *mut IDirect3DTexture9,
    level: UINT,
    desc: *mut D3DSURFACE_DESC,
) -> HRESULT {
    call("GetLevelDesc", texture, |_, texture| {
        write("pDesc", desc, || Ok(describe_surface(texture, texture.subresource(0, level)?)))
    })
}

/// Gives a new reference to a level.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetSurfaceLevel(
    texture: *mut IDirect3DTexture9,
    level: UINT,
    surface: *mut *mut IDirect3DSurface9,
) -> HRESULT {
    call("GetSurfaceLevel", texture, |device, texture| {
        create("ppSurfaceLevel", surface, || publish_level(device, texture, 0, level))
    })
}

/// Gives the memory of `rect` in a level, or of all of it for NULL. `Pitch` is a row rounded up to 4 bytes. In
/// `D3DPOOL_DEFAULT` the texture must be dynamic, and takes the texels at `UnlockRect`.
///
/// - No flag: locking level 0 marks `rect` dirty. Locking another level marks nothing.
/// - `D3DLOCK_NO_DIRTY_UPDATE`: nothing is marked. Report what you changed with `AddDirtyRect`.
/// - `D3DLOCK_READONLY`: nothing is marked or uploaded.
/// - `D3DLOCK_DISCARD`: you will rewrite all of `rect`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LockRect(
    texture: *mut IDirect3DTexture9,
    level: UINT,
    locked: *mut D3DLOCKED_RECT,
    rect: *const RECT,
    flags: DWORD,
) -> HRESULT {
    call("LockRect", texture, |device, texture| {
        lock_rect(device, texture, texture.subresource(0, level)?, locked, rect, flags)
    })
}

/// Ends `LockRect`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn UnlockRect(texture: *mut IDirect3DTexture9, level: UINT) -> HRESULT {
    call("UnlockRect", texture, |device, texture| device.unlock_subresource(texture, texture.subresource(0, level)?))
}

/// Marks `rect` of level 0 dirty, or all of it for NULL, along with what it covers on the other levels. `UpdateTexture` and
/// managed uploads copy exactly the dirty texels, however many rectangles there are.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn AddDirtyRect(texture: *mut IDirect3DTexture9, rect: *const RECT) -> HRESULT {
    call("AddDirtyRect", texture, |device, texture| device.add_dirty_rect(texture, 0, optional(rect)))
}

/// Gives a level's size, format, usage and pool.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CubeTextureGetLevelDesc(
    texture: *mut IDirect3DCubeTexture9,
    level: UINT,
    desc: *mut D3DSURFACE_DESC,
) -> HRESULT {
    call("CubeTextureGetLevelDesc", texture, |_, texture| {
        write("pDesc", desc, || Ok(describe_surface(texture, texture.subresource(0, level)?)))
    })
}

/// Gives a new reference to a level of one face.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CubeTextureGetCubeMapSurface(
    texture: *mut IDirect3DCubeTexture9,
    face: D3DCUBEMAP_FACES,
    level: UINT,
    surface: *mut *mut IDirect3DSurface9,
) -> HRESULT {
    call("CubeTextureGetCubeMapSurface", texture, |device, texture| {
        create("ppCubeMapSurface", surface, || publish_level(device, texture, face, level))
    })
}

/// `LockRect` for one face, with the same flags.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CubeTextureLockRect(
    texture: *mut IDirect3DCubeTexture9,
    face: D3DCUBEMAP_FACES,
    level: UINT,
    locked: *mut D3DLOCKED_RECT,
    rect: *const RECT,
    flags: DWORD,
) -> HRESULT {
    call("CubeTextureLockRect", texture, |device, texture| {
        lock_rect(device, texture, texture.subresource(face, level)?, locked, rect, flags)
    })
}

/// Ends `CubeTextureLockRect`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CubeTextureUnlockRect(
    texture: *mut IDirect3DCubeTexture9,
    face: D3DCUBEMAP_FACES,
    level: UINT,
) -> HRESULT {
    call("CubeTextureUnlockRect", texture, |device, texture| {
        device.unlock_cube_face(texture, texture.subresource(face, level)?)
    })
}

/// `AddDirtyRect` for one face.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CubeTextureAddDirtyRect(
    texture: *mut IDirect3DCubeTexture9,
    face: D3DCUBEMAP_FACES,
    rect: *const RECT,
) -> HRESULT {
    call("CubeTextureAddDirtyRect", texture, |device, texture| device.add_dirty_rect(texture, face, optional(rect)))
}

/// Gives a level's size, format, usage and pool.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VolumeTextureGetLevelDesc(
    texture: *mut IDirect3DVolumeTexture9,
    level: UINT,
    desc: *mut D3DVOLUME_DESC,
) -> HRESULT {
    call("VolumeTextureGetLevelDesc", texture, |_, texture| {
        write("pDesc", desc, || Ok(describe_volume(texture, texture.subresource(0, level)?)))
    })
}

/// Gives a new reference to a level.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VolumeTextureGetVolumeLevel(
    texture: *mut IDirect3DVolumeTexture9,
    level: UINT,
    volume: *mut *mut IDirect3DVolume9,
) -> HRESULT {
    call("VolumeTextureGetVolumeLevel", texture, |device, texture| {
        create("ppVolumeLevel", volume, || publish_level(device, texture, 0, level))
    })
}

/// `LockRect` for a box, with the same flags. A box that is empty or partly outside is refused.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VolumeTextureLockBox(
    texture: *mut IDirect3DVolumeTexture9,
    level: UINT,
    locked: *mut D3DLOCKED_BOX,
    area: *const D3DBOX,
    flags: DWORD,
) -> HRESULT {
    call("VolumeTextureLockBox", texture, |device, texture| {
        lock_box(device, texture, texture.subresource(0, level)?, locked, area, flags)
    })
}

/// Ends `VolumeTextureLockBox`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VolumeTextureUnlockBox(texture: *mut IDirect3DVolumeTexture9, level: UINT) -> HRESULT {
    call("VolumeTextureUnlockBox", texture, |device, texture| {
        device.unlock_subresource(texture, texture.subresource(0, level)?)
    })
}

/// `AddDirtyRect` for a box.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn VolumeTextureAddDirtyBox(
    texture: *mut IDirect3DVolumeTexture9,
    area: *const D3DBOX,
) -> HRESULT {
    call("VolumeTextureAddDirtyBox", texture, |device, texture| device.add_dirty_box(texture, optional(area)))
}
