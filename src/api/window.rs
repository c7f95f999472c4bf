//! An `HWND` for a window of the operating system.
//!
//! Direct3D names a window with one pointer, and X11 and Wayland need two. Wrapping gives a handle that stands for both, for
//! programs whose toolkit the library does not recognise by itself.

use std::ffi::{c_ulong, c_void};

use d3d9_wgpu_com::args::create;
use d3d9_wgpu_com::guard::guard;

use crate::sys::*;
use crate::window::{NativeHandle, release_native, resize_native, wrap_native};

/// # Safety
/// `handle` holds the system's own pointers or NULL, and `result` is null or has room for an `HWND`.
unsafe fn wrap(name: &'static str, handle: NativeHandle, result: *mut HWND) -> HRESULT {
    guard(name, || create("result", result, || wrap_native(handle)))
}

/// Makes an `HWND` for a `Window` of a `Display *`. Both must live until `ReleaseWrappedWindow`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn WrapXlibWindow(display: *mut c_void, window: c_ulong, result: *mut HWND) -> HRESULT {
    wrap("WrapXlibWindow", NativeHandle::Xlib { display, window: window as u32 }, result)
}

/// Makes an `HWND` for an `xcb_window_t` of an `xcb_connection_t *`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn WrapXcbWindow(connection: *mut c_void, window: u32, result: *mut HWND) -> HRESULT {
    wrap("WrapXcbWindow", NativeHandle::Xcb { connection, window }, result)
}

/// Makes an `HWND` for a `wl_surface *` of a `wl_display *`. Its size in pixels is yours to choose, here and with
/// `ResizeWrappedWindow`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn WrapWaylandWindow(
    display: *mut c_void,
    surface: *mut c_void,
    width: UINT,
    height: UINT,
    result: *mut HWND,
) -> HRESULT {
    wrap("WrapWaylandWindow", NativeHandle::Wayland { display, surface, size: (width, height) }, result)
}

/// Checks a Win32 window and gives it back, for code that wraps on every platform.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn WrapWin32Window(window: *mut c_void, result: *mut HWND) -> HRESULT {
    wrap("WrapWin32Window", NativeHandle::Win32(window), result)
}

/// Makes an `HWND` for a `CAMetalLayer *` of this size in pixels.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn WrapMetalLayer(layer: *mut c_void, width: UINT, height: UINT, result: *mut HWND) -> HRESULT {
    wrap("WrapMetalLayer", NativeHandle::MetalLayer { layer, size: (width, height) }, result)
}

/// Makes an `HWND` for an `ANativeWindow *`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn WrapAndroidWindow(window: *mut c_void, result: *mut HWND) -> HRESULT {
    wrap("WrapAndroidWindow", NativeHandle::Android(window), result)
}

/// Tells a Wayland surface's or a Metal layer's new size in pixels, or 0 while it is hidden. Other windows are asked.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ResizeWrappedWindow(window: HWND, width: UINT, height: UINT) -> HRESULT {
    guard("ResizeWrappedWindow", || resize_native(window, width, height))
}

/// Ends a wrapped `HWND`, after which the window may be destroyed. A device that still presents to it shows nothing.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ReleaseWrappedWindow(window: HWND) -> HRESULT {
    guard("ReleaseWrappedWindow", || release_native(window))
}
