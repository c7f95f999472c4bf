//! The device as a whole: what it is, whether it works, and its cursor.
//!
//! A device can be lost, and `Reset` brings it back. That ends with the ContentLost handlers, which run once the device is
//! unlocked.

use d3d9_wgpu_com::args::{create, read, write};
use d3d9_wgpu_com::guard::Plain;

use crate::api::com::{Session, call};
use crate::api::xna;
use crate::error::Result;
use crate::sys::*;

/// `Reset`, after `check` has passed the parameters. They are written back with their defaults filled in.
///
/// # Safety
/// `parameters` is null or points at what its type says.
pub(super) unsafe fn reset(
    device: &mut Session,
    parameters: *mut D3DPRESENT_PARAMETERS,
    check: impl FnOnce(&D3DPRESENT_PARAMETERS) -> Result,
) -> Result {
    let mut given = read("pPresentationParameters", parameters)?;
    check(&given)?;
    for buffer in device.reset(&mut given)? {
        xna::announce_loss(device, &buffer);
    }
    parameters.write_unaligned(given);
    Ok(())
}

/// `D3D_OK` while the device works, `D3DERR_DEVICELOST` while it is lost, and `D3DERR_DEVICENOTRESET` once `Reset` can bring
/// it back.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn TestCooperativeLevel(device: *mut IDirect3DDevice9) -> HRESULT {
    call("TestCooperativeLevel", device, |device, ()| device.cooperative_level())
}

/// Makes new back buffers and returns all state to its defaults. First release every `D3DPOOL_DEFAULT` resource, back
/// buffer, extra swap chain and state block; `LastErrorReason` names those that are still held.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Reset(device: *mut IDirect3DDevice9, parameters: *mut D3DPRESENT_PARAMETERS) -> HRESULT {
    call("Reset", device, |device, ()| reset(device, parameters, |_| Ok(())))
}

/// 2,047 MiB, or what `D3D9_WGPU_VIDEO_MEMORY` says, less the resources in `D3DPOOL_DEFAULT`. Creating more of those than
/// fit gives `D3DERR_OUTOFVIDEOMEMORY`. With Direct3D 9Ex the amount never falls.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetAvailableTextureMem(device: *mut IDirect3DDevice9) -> UINT {
    call("GetAvailableTextureMem", device, |device, ()| Ok(Plain(device.available_memory())))
}

/// Frees the GPU's copy of every managed resource. Each is uploaded whole at its next use.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn EvictManagedResources(device: *mut IDirect3DDevice9) -> HRESULT {
    call("EvictManagedResources", device, |device, ()| Ok(device.evict_managed_resources()))
}

/// Gives a new reference to the object that created the device.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetDirect3D(device: *mut IDirect3DDevice9, direct3d: *mut *mut IDirect3D9) -> HRESULT {
    call("GetDirect3D", device, |device, ()| create("ppD3D9", direct3d, || Ok(device.publish_direct3d())))
}

/// `IDirect3DDevice9::GetDeviceCaps`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DeviceGetDeviceCaps(device: *mut IDirect3DDevice9, caps: *mut D3DCAPS9) -> HRESULT {
    call("DeviceGetDeviceCaps", device, |device, ()| write("pCaps", caps, || Ok(device.caps())))
}

/// Gives the arguments of `CreateDevice`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetCreationParameters(
    device: *mut IDirect3DDevice9,
    parameters: *mut D3DDEVICE_CREATION_PARAMETERS,
) -> HRESULT {
    call("GetCreationParameters", device, |device, ()| {
        write("pParameters", parameters, || Ok(device.creation_parameters()))
    })
}

/// Whether the current state can be drawn. `passes` becomes 1.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ValidateDevice(device: *mut IDirect3DDevice9, passes: *mut DWORD) -> HRESULT {
    call("ValidateDevice", device, |device, ()| {
        write("pNumPasses", passes, || {
            device.validate()?;
            Ok(1)
        })
    })
}

/// Sets the cursor's picture: a `D3DFMT_A8R8G8B8` surface whose sides are powers of two.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetCursorProperties(
    device: *mut IDirect3DDevice9,
    hot_x: UINT,
    hot_y: UINT,
    image: *mut IDirect3DSurface9,
) -> HRESULT {
    call("SetCursorProperties", device, |device, ()| {
        let image = device.object("pCursorBitmap", image)?;
        device.set_cursor(hot_x, hot_y, &image)
    })
}

/// Moves the pointer at once, whatever `flags` says.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetCursorPosition(device: *mut IDirect3DDevice9, x: i32, y: i32, _flags: DWORD) {
    call("SetCursorPosition", device, |device, ()| Ok(device.move_cursor(x, y)))
}

/// `IDirect3DDevice9::ShowCursor`. Returns whether the cursor was shown.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DeviceShowCursor(device: *mut IDirect3DDevice9, show: BOOL) -> BOOL {
    call("DeviceShowCursor", device, |device, ()| Ok(Plain(device.show_cursor(show != FALSE).into())))
}
