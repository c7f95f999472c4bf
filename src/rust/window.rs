//! Windows of Rust toolkits, which describe themselves through `raw-window-handle`.
//!
//! Any texture or buffer keeps its device alive, and a device keeps a surface on its window. No borrow could cover all
//! of those, so the safe way in takes a window that lives for good.

use std::ffi::c_void;
use std::ptr::{self, NonNull};

use d3d9_wgpu_com::owned::check;
use d3d9_wgpu_safe::Window;
use raw_window_handle::{HandleError, HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};

use crate::api;
use crate::error::{Error, Result, invalid};
use crate::sys::*;

/// Makes a [`Window`] for a toolkit's window, which `Box::leak` can make `'static`. Only Wayland uses the size, in
/// pixels; other systems are asked for it.
///
/// It takes Xlib, XCB, Wayland, Win32 and Android windows. On Apple's systems, give a `CAMetalLayer` to
/// [`api::WrapMetalLayer`], and its result to [`Window::from_raw`].
pub fn wrap_window<W>(window: &'static W, width: u32, height: u32) -> Result<Window>
where
    W: HasDisplayHandle + HasWindowHandle + Sync + ?Sized,
{
    let refusal = |error: HandleError| invalid!("the window has no handle: {error}");
    let display = window.display_handle().map_err(refusal)?;
    let window = window.window_handle().map_err(refusal)?;
    // SAFETY: both handles are valid for as long as the window is borrowed, which is for good.
    unsafe { wrap_raw_window(display.as_raw(), window.as_raw(), width, height) }
}

/// [`wrap_window`] for a window that will be destroyed.
///
/// # Safety
/// Both handles are valid on any thread until [`release_window`].
pub unsafe fn wrap_raw_window(
    display: RawDisplayHandle,
    window: RawWindowHandle,
    width: u32,
    height: u32,
) -> Result<Window> {
    let or_null = |pointer: Option<NonNull<c_void>>| pointer.map_or(ptr::null_mut(), NonNull::as_ptr);
    let mut handle = ptr::null_mut();
    let output = &raw mut handle;
    // SAFETY: the caller's promise.
    let code = unsafe {
        match (display, window) {
            (RawDisplayHandle::Xlib(display), RawWindowHandle::Xlib(window)) => {
                api::WrapXlibWindow(or_null(display.display), window.window, output)
            }
            (RawDisplayHandle::Xcb(display), RawWindowHandle::Xcb(window)) => {
                api::WrapXcbWindow(or_null(display.connection), window.window.get(), output)
            }
            (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(window)) => {
                api::WrapWaylandWindow(display.display.as_ptr(), window.surface.as_ptr(), width, height, output)
            }
            (_, RawWindowHandle::Win32(window)) => {
                api::WrapWin32Window(ptr::without_provenance_mut(window.hwnd.get().cast_unsigned()), output)
            }
            (_, RawWindowHandle::AndroidNdk(window)) => api::WrapAndroidWindow(window.a_native_window.as_ptr(), output),
            _ => {
                return Err(Error::new(
                    D3DERR_NOTAVAILABLE,
                    format_args!("{window:?} on {display:?} cannot be wrapped"),
                ));
            }
        }
    };
    // The name of each of those functions ends in this word.
    check("Window", code)?;
    // SAFETY: the handle is the library's own, and the caller keeps its window alive.
    unsafe { Window::from_raw(handle) }.ok_or_else(|| Error::new(E_POINTER, "the window was wrapped as NULL"))
}

/// Tells a Wayland surface's or a Metal layer's new size in pixels, or 0 while it is hidden.
pub fn resize_window(window: Window, width: u32, height: u32) -> Result {
    // SAFETY: the handle is only looked up.
    check("ResizeWrappedWindow", unsafe { api::ResizeWrappedWindow(window.as_raw(), width, height) }).map(drop)
}

/// Ends a wrapped window, after which the toolkit may destroy it.
///
/// # Safety
/// Each device and swap chain that was given the window has been dropped with all its objects, and no copy of `window`
/// is used again.
pub unsafe fn release_window(window: Window) -> Result {
    // SAFETY: the caller's promise.
    check("ReleaseWrappedWindow", unsafe { api::ReleaseWrappedWindow(window.as_raw()) }).map(drop)
}
