//! The functions that `d3d9.h` declares.

use std::sync::atomic::{AtomicI32, Ordering};

use once_cell::sync::Lazy;
use widestring::WideCStr;

use super::args::create;
use super::call::{Plain, guard};
use super::{com, logging};
use crate::adapter::Direct3D;
use crate::error::{Result, is_switched_on};
use crate::sys::*;

/// How many events are open.
static DEPTH: AtomicI32 = AtomicI32::new(0);

/// A marker ends the render pass, so there are none unless wgpu is asked for debug information.
static MARKS: Lazy<bool> = Lazy::new(|| is_switched_on("WGPU_DEBUG"));

fn start(extended: bool) -> Result<*mut std::ffi::c_void> {
    logging::start();
    Direct3D::new(extended).map(com::publish_direct3d).inspect_err(|refusal| logging::cannot_start(refusal.reason()))
}

unsafe fn mark(kind: &str, name: LPCWSTR) {
    if *MARKS {
        let name = (!name.is_null()).then(|| WideCStr::from_ptr_str(name.cast()).to_string_lossy());
        com::for_each_device(|device| device.gpu.mark(format!("{kind} {}", name.as_deref().unwrap_or_default())));
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "system" fn Direct3DCreate9(_sdk_version: UINT) -> *mut IDirect3D9 {
    guard("Direct3DCreate9", || Ok(Plain(start(false)?.cast())))
}

#[unsafe(no_mangle)]
pub unsafe extern "system" fn Direct3DCreate9Ex(_sdk_version: UINT, direct3d: *mut *mut IDirect3D9Ex) -> HRESULT {
    guard("Direct3DCreate9Ex", || create("ppD3D", direct3d, || start(true)))
}

#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_BeginEvent(_color: D3DCOLOR, name: LPCWSTR) -> i32 {
    guard("D3DPERF_BeginEvent", || {
        mark("begin", name);
        Ok(Plain(DEPTH.fetch_add(1, Ordering::Relaxed)))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_EndEvent() -> i32 {
    guard("D3DPERF_EndEvent", || {
        mark("end", std::ptr::null());
        let before = DEPTH.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |depth| (depth > 0).then(|| depth - 1));
        Ok(Plain(before.unwrap_or(0) - 1))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_SetMarker(_color: D3DCOLOR, name: LPCWSTR) {
    guard("D3DPERF_SetMarker", || Ok(mark("marker", name)))
}

#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_SetRegion(_color: D3DCOLOR, name: LPCWSTR) {
    guard("D3DPERF_SetRegion", || Ok(mark("region", name)))
}

/// No profiler asks for a frame again.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_QueryRepeatFrame() -> BOOL {
    FALSE
}

/// Its one option forbids profiling by PIX, which cannot attach.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_SetOptions(_options: DWORD) {}

#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_GetStatus() -> DWORD {
    (*MARKS).into()
}

/// Windows' retail runtime exports this for D3DX and old games, and has no debug output to change.
#[cfg(windows)]
#[unsafe(no_mangle)]
extern "system" fn DebugSetMute() {}

/// As `DebugSetMute`.
#[cfg(windows)]
#[unsafe(no_mangle)]
extern "system" fn DebugSetLevel() {}
