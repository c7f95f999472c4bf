//! What an `HWND` stands for: a window of SDL2, SDL3, GLFW or Win32, a wrapped native handle, or the browser's canvas.
#![allow(unsafe_code)]

#[cfg(target_os = "emscripten")]
mod canvas;
mod device_context;
mod display;
#[cfg(target_os = "emscripten")]
mod emscripten_egl;
#[cfg(not(target_os = "emscripten"))]
mod glfw;
#[cfg(not(target_os = "emscripten"))]
mod loaded;
mod native;
#[cfg(not(target_os = "emscripten"))]
mod sdl;
#[cfg(windows)]
mod win32;
#[cfg(target_os = "linux")]
mod x11;

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::NonNull;

pub use device_context::DeviceContext;
pub use display::{DisplayMode, desktop_mode, display_modes, monitor};
pub use native::{NativeHandle, release_native, resize_native, wrap_native};
use raw_window_handle::{RawDisplayHandle, RawWindowHandle};

use crate::error::{Error, Result, invalid};
use crate::sys::*;

/// Width and height in pixels.
type Size = (u32, u32);

/// What a graphics API needs to make a surface.
#[derive(Clone, Copy, Debug)]
pub enum Handles {
    Window(RawDisplayHandle, RawWindowHandle),
    /// A `CAMetalLayer`, for which raw-window-handle has no variant.
    MetalLayer(NonNull<c_void>),
}

/// One kind of window. What a kind cannot do is left out, and then does nothing.
trait Kind {
    fn handles(&self) -> Result<Handles>;

    /// (0, 0) while minimised.
    fn pixel_size(&self) -> Result<Size>;

    fn has_focus(&self) -> bool {
        true
    }

    /// `None` goes back to a window.
    fn set_full_screen(&self, _mode: Option<Size>) {}

    /// Prepares the picture that `show_cursor` shows.
    fn set_cursor(&self, _cursor: &Cursor) {}

    fn show_cursor(&self, _shown: bool) {}

    fn move_cursor(&self, _x: i32, _y: i32) {}
}

#[cfg_attr(target_os = "emscripten", expect(dead_code, reason = "the page owns the canvas's cursor"))]
struct Cursor<'a> {
    /// Exactly `size` pixels, as blue, green, red and straight alpha.
    pixels: &'a [u8],
    size: Size,
    hot_spot: (u32, u32),
}

pub struct Window {
    hwnd: HWND,
    kind: Box<dyn Kind>,
    has_had_focus: Cell<bool>,
    is_full_screen: Cell<bool>,
    shows_cursor: Cell<bool>,
}

impl Window {
    /// The window that `hwnd` names, or `None` for NULL.
    pub fn find(hwnd: HWND) -> Result<Option<Self>> {
        if hwnd.is_null() {
            return Ok(None);
        }
        let kind = identify(hwnd.cast())?;
        let unset = Cell::default;
        Ok(Some(Self { hwnd, kind, has_had_focus: unset(), is_full_screen: unset(), shows_cursor: unset() }))
    }

    pub fn hwnd(&self) -> HWND {
        self.hwnd
    }

    pub fn raw_handles(&self) -> Result<Handles> {
        self.kind.handles()
    }

    /// The size of the client area in pixels, or (0, 0) while the window is minimised.
    pub fn pixel_size(&self) -> Result<(u32, u32)> {
        self.kind.pixel_size()
    }

    /// False only for focus that was lost. A window may never be given any: the X server has no window manager,
    /// or the program does not read its events.
    pub fn has_focus(&self) -> bool {
        let focused = self.kind.has_focus();
        self.has_had_focus.set(self.has_had_focus.get() || focused);
        focused || !self.has_had_focus.get()
    }

    /// Covers the display, in a mode of this size where there is one and in the desktop's otherwise.
    pub fn enter_full_screen(&self, width: u32, height: u32) {
        self.is_full_screen.set(true);
        self.kind.set_full_screen(Some((width, height)));
    }

    pub fn leave_full_screen(&self) {
        if self.is_full_screen.take() {
            self.kind.set_full_screen(None);
        }
    }

    /// Sets the cursor's picture from tight BGRA rows. It appears while `show_cursor` says so.
    pub fn set_cursor(&self, image: &[u8], width: u32, height: u32, hot_x: u32, hot_y: u32) {
        let length = (width as usize).saturating_mul(height as usize).saturating_mul(4);
        let Some(pixels) = image.get(..length).filter(|pixels| !pixels.is_empty()) else { return };
        let hot_spot = (hot_x.min(width - 1), hot_y.min(height - 1));
        self.kind.set_cursor(&Cursor { pixels, size: (width, height), hot_spot });
        if self.shows_cursor.get() {
            self.kind.show_cursor(true);
        }
    }

    pub fn show_cursor(&self, shown: bool) {
        self.shows_cursor.set(shown);
        self.kind.show_cursor(shown);
    }

    /// Moves the pointer to a position on the desktop.
    pub fn move_cursor(&self, x: i32, y: i32) {
        self.kind.move_cursor(x, y);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.leave_full_screen();
    }
}

#[cfg(target_os = "emscripten")]
fn identify(_: *mut c_void) -> Result<Box<dyn Kind>> {
    Ok(Box::new(canvas::Canvas))
}

/// GLFW comes last, because it alone cannot list its windows and so has to look behind the pointer.
#[cfg(not(target_os = "emscripten"))]
fn identify(pointer: *mut c_void) -> Result<Box<dyn Kind>> {
    #[cfg(windows)]
    if let Some(window) = win32::find(pointer) {
        return Ok(window);
    }
    native::find(pointer).or_else(|| sdl::find(pointer)).or_else(|| glfw::find(pointer)).ok_or_else(|| {
        invalid!(
            "the HWND {pointer:p} is no living window of SDL2, SDL3 or GLFW; for any other window, or a toolkit that \
             is linked statically, make the HWND with WrapXlibWindow or one of its kin"
        )
    })
}

fn gone(kind: &str) -> Error {
    invalid!("the {kind} window has been destroyed; release a device or swap chain before its window")
}

/// Toolkits count pixels in signed integers.
fn unsigned((width, height): (i32, i32)) -> Size {
    (width.max(0).cast_unsigned(), height.max(0).cast_unsigned())
}
