//! The highest profile that a device runs. Model 2's variants share a version, and are told apart by their caps.

use std::ffi::{CStr, c_char};
use std::ptr;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_sys::*;

prototypes!(D3DXGetVertexShaderProfile D3DXGetPixelShaderProfile);

fn vertex_profile(caps: &D3DCAPS9) -> Option<&'static CStr> {
    let extras = &caps.VS20Caps;
    let has_2_a =
        extras.NumTemps >= 13 && extras.DynamicFlowControlDepth >= 24 && extras.Caps & D3DVS20CAPS_PREDICATION != 0;
    match caps.VertexShaderVersion & 0xFFFF {
        0x300.. => Some(c"vs_3_0"),
        0x200.. if has_2_a => Some(c"vs_2_a"),
        0x200.. => Some(c"vs_2_0"),
        0x101.. => Some(c"vs_1_1"),
        _ => None,
    }
}

fn pixel_profile(caps: &D3DCAPS9) -> Option<&'static CStr> {
    const CAPS_OF_2_A: u32 = D3DPS20CAPS_ARBITRARYSWIZZLE
        | D3DPS20CAPS_GRADIENTINSTRUCTIONS
        | D3DPS20CAPS_PREDICATION
        | D3DPS20CAPS_NODEPENDENTREADLIMIT
        | D3DPS20CAPS_NOTEXINSTRUCTIONLIMIT;
    let extras = &caps.PS20Caps;
    match caps.PixelShaderVersion & 0xFFFF {
        0x300.. => Some(c"ps_3_0"),
        0x200.. if extras.NumTemps >= 22 && extras.Caps & CAPS_OF_2_A == CAPS_OF_2_A => Some(c"ps_2_a"),
        0x200.. if extras.NumTemps >= 32 && extras.Caps & D3DPS20CAPS_NOTEXINSTRUCTIONLIMIT != 0 => Some(c"ps_2_b"),
        0x200.. => Some(c"ps_2_0"),
        0x104.. => Some(c"ps_1_4"),
        0x103 => Some(c"ps_1_3"),
        0x102 => Some(c"ps_1_2"),
        0x101 => Some(c"ps_1_1"),
        _ => None,
    }
}

/// # Safety
/// `device` is NULL or a living device.
unsafe fn profile(
    device: *mut IDirect3DDevice9,
    choose: fn(&D3DCAPS9) -> Option<&'static CStr>,
) -> error::Result<Plain<*const c_char>> {
    let mut caps = D3DCAPS9::default();
    // SAFETY: the caller's promise.
    unsafe { Com::from_borrowed(device).ok_or_else(|| args::null("pDevice"))?.GetDeviceCaps(&raw mut caps) }?;
    Ok(Plain(choose(&caps).map_or(ptr::null(), CStr::as_ptr)))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetVertexShaderProfile(device: *mut IDirect3DDevice9) -> *const c_char {
    // SAFETY: it is NULL or a living device.
    guard("D3DXGetVertexShaderProfile", || unsafe { profile(device, vertex_profile) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetPixelShaderProfile(device: *mut IDirect3DDevice9) -> *const c_char {
    // SAFETY: it is NULL or a living device.
    guard("D3DXGetPixelShaderProfile", || unsafe { profile(device, pixel_profile) })
}
