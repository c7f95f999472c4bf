//! The functions that `d3d9.h` declares: the two that start the library, and the markers for profilers.

use std::ffi::c_void;
use std::sync::Once;
use std::sync::atomic::{AtomicI32, Ordering};

use d3d9_wgpu_com::args::create;
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_com::logging;
use once_cell::sync::Lazy;
use widestring::WideCStr;

use super::com::{Session, counts, devices, publish};
use super::vtable;
use crate::adapter::Direct3D;
use crate::error::{Result, is_switched_on};
use crate::sys::*;

/// How many events are open.
static DEPTH: AtomicI32 = AtomicI32::new(0);

/// A marker ends the render pass, so there are none unless wgpu is asked for debug information.
static MARKS: Lazy<bool> = Lazy::new(|| is_switched_on("WGPU_DEBUG"));

fn start(extended: bool) -> Result<*mut c_void> {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        logging::start();
        logging::set_lock_test(devices::is_any_locked_by_this_thread);
        counts::report_leaks_at_exit();
    });
    let direct3d = Direct3D::new(extended).inspect_err(|refusal| logging::cannot_start(refusal.reason()))?;
    Ok(publish::publish_direct3d(direct3d, vtable::build_all))
}

/// The marker calls name no device, so every device gets the marker.
///
/// # Safety
/// `name` is null or a string.
unsafe fn mark(kind: &str, name: LPCWSTR) {
    if !*MARKS {
        return;
    }
    let name = if name.is_null() { String::new() } else { WideCStr::from_ptr_str(name.cast()).to_string_lossy() };
    for header in devices::hold_all() {
        if let Ok((mut device, _)) = Session::enter(header.cast::<IDirect3DDevice9>().as_ptr()) {
            device.insert_marker(format!("{kind} {name}"));
        }
        counts::release(header);
    }
}

/// Gives the first object, or NULL if no adapter can be opened.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Direct3DCreate9(_sdk_version: UINT) -> *mut IDirect3D9 {
    guard("Direct3DCreate9", || Ok(Plain(start(false)?.cast())))
}

/// `Direct3DCreate9` for Direct3D 9Ex.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Direct3DCreate9Ex(_sdk_version: UINT, direct3d: *mut *mut IDirect3D9Ex) -> HRESULT {
    guard("Direct3DCreate9Ex", || create("ppD3D", direct3d, || start(true)))
}

/// Opens a named event, and returns how many were open.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_BeginEvent(_color: D3DCOLOR, name: LPCWSTR) -> i32 {
    guard("D3DPERF_BeginEvent", || {
        mark("begin", name);
        Ok(Plain(DEPTH.fetch_add(1, Ordering::Relaxed)))
    })
}

/// Closes an event, and returns how many are left open, or -1 if none was.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_EndEvent() -> i32 {
    guard("D3DPERF_EndEvent", || {
        mark("end", std::ptr::null());
        let lower = |depth: i32| (depth > 0).then(|| depth - 1);
        let before = DEPTH.fetch_update(Ordering::Relaxed, Ordering::Relaxed, lower);
        Ok(Plain(before.unwrap_or(0) - 1))
    })
}

/// Names a point among the calls.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_SetMarker(_color: D3DCOLOR, name: LPCWSTR) {
    guard("D3DPERF_SetMarker", || Ok(mark("marker", name)))
}

/// As `D3DPERF_SetMarker`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_SetRegion(_color: D3DCOLOR, name: LPCWSTR) {
    guard("D3DPERF_SetRegion", || Ok(mark("region", name)))
}

/// No profiler asks for a frame again.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_QueryRepeatFrame() -> BOOL {
    FALSE
}

/// Its one option forbids profiling by PIX, which cannot attach.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3DPERF_SetOptions(_options: DWORD) {}

/// Whether markers are recorded.
#[doc = safety!()]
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
