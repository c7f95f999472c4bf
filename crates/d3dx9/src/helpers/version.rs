//! The functions that ask about D3DX itself and about the driver.

use std::sync::atomic::{AtomicBool, Ordering};

use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_safe::Device;
use d3d9_wgpu_sys::d3dx9::D3DX_SDK_VERSION;
use d3d9_wgpu_sys::{BOOL, D3D_SDK_VERSION, IDirect3DDevice9};

use super::object;

prototypes!(D3DXCheckVersion D3DXDebugMute D3DXGetDriverLevel);

/// What `D3D_DEBUG_INFO` adds to `D3D_SDK_VERSION`.
const DEBUG_INFO: u32 = 1 << 31;

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCheckVersion(d3d_version: u32, d3dx_version: u32) -> BOOL {
    (d3d_version & !DEBUG_INFO == D3D_SDK_VERSION && d3dx_version == D3DX_SDK_VERSION).into()
}

/// Gives the setting before. As in Microsoft's retail D3DX, there is no debugger's output for it to silence.
#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXDebugMute(mute: BOOL) -> BOOL {
    static IS_MUTED: AtomicBool = AtomicBool::new(false);
    IS_MUTED.swap(mute != 0, Ordering::Relaxed).into()
}

/// A hundred times the version of Direct3D that the driver was written for, told by caps that came with each.
#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXGetDriverLevel(device: *mut IDirect3DDevice9) -> u32 {
    guard("D3DXGetDriverLevel", || {
        let caps = unsafe { object::<Device>("pDevice", device) }?.device_caps()?;
        Ok(Plain(match (caps.StretchRectFilterCaps | caps.DevCaps2, caps.MaxStreams) {
            (0, 0) => 700,
            (0, _) => 800,
            _ => 900,
        }))
    })
}
