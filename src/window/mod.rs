//! What an `HWND` stands for: a window of SDL2, SDL3, GLFW or Win32, a wrapped native handle, or the browser's canvas.
//!
//! Off Windows an `HWND` is whatever pointer the program passes. [`Window::find`] asks each toolkit that is loaded in
//! the process whether the pointer is one of its windows, and the answer is a [`WindowSystem`]: the few things that
//! Direct3D needs of a window. The program owns the window and may destroy it at any time, so every call checks first.
//!
//! Asking a window runs none of the program's code. Changing one may call its event handlers, which may call the
//! device, so a change is made only while the device is unlocked. That is why a [`Window`] is shared between threads.
#![allow(unsafe_code)]

#[cfg(target_os = "emscripten")]
mod canvas;
mod device_context;
mod display;
#[cfg(target_os = "emscripten")]
mod emscripten_egl;
#[cfg(not(target_os = "emscripten"))]
mod glfw;
mod handles;
#[cfg(not(target_os = "emscripten"))]
mod loaded;
#[cfg(target_vendor = "apple")]
mod metal;
mod mode;
mod native;
#[cfg(not(target_os = "emscripten"))]
mod sdl;
mod signal;
mod tenant;
#[cfg(windows)]
mod win32;
#[cfg(target_os = "linux")]
mod x11;

use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use device_context::DeviceContext;
pub use display::{desktop_mode, display_modes, monitor};
pub use handles::Handles;
use handles::Opaque;
pub use mode::{DisplayMode, FullScreenMode};
pub use native::{NativeHandle, release_native, resize_native, wrap_native};
pub use signal::Signal;
pub use tenant::{Tenant, occupy, vacate};
#[cfg(target_os = "linux")]
pub use x11::ChildWindow;

use crate::error::{Error, Result, invalid};
use crate::sys::*;

/// Width and height in pixels.
pub type Size = (u32, u32);

/// One window, as its toolkit or the operating system knows it. What a system cannot do is left out, and then does
/// nothing.
trait WindowSystem: Send + Sync {
    fn handles(&self) -> Result<Handles>;

    /// (0, 0) while minimised, and an error once destroyed.
    fn pixel_size(&self) -> Result<Size>;

    /// Whether the handles that a surface was made from point at freed memory now.
    fn has_freed_handles(&self) -> bool {
        false
    }

    fn position(&self) -> Option<(i32, i32)> {
        None
    }

    fn has_focus(&self) -> bool {
        true
    }

    /// `None` goes back to a window.
    fn set_full_screen(&self, _mode: Option<FullScreenMode>) {}

    /// Prepares the picture that `show_cursor` shows.
    fn set_cursor(&self, _cursor: &CursorImage) {}

    fn show_cursor(&self, _shown: bool) {}

    fn move_cursor(&self, _x: i32, _y: i32) {}
}

#[cfg_attr(target_os = "emscripten", expect(dead_code, reason = "the page owns the canvas's cursor"))]
pub struct CursorImage {
    /// Exactly `size` pixels.
    bytes: Vec<u8>,
    size: Size,
    /// Inside the image.
    hot_spot: (u32, u32),
}

impl CursorImage {
    /// `None` unless `bytes` holds tight BGRA rows of a picture of this size.
    pub fn new(bytes: &[u8], (width, height): Size, (hot_x, hot_y): (u32, u32)) -> Option<Self> {
        let length = (width as usize).saturating_mul(height as usize).saturating_mul(4);
        let bytes = bytes.get(..length).filter(|bytes| !bytes.is_empty())?.to_vec();
        Some(Self { bytes, size: (width, height), hot_spot: (hot_x.min(width - 1), hot_y.min(height - 1)) })
    }

    /// Each as blue, green, red and straight alpha.
    #[cfg(not(target_os = "emscripten"))]
    fn pixels(&self) -> impl Iterator<Item = [u8; 4]> {
        self.bytes.as_chunks().0.iter().copied()
    }
}

#[derive(Default)]
struct FullScreen {
    wanted: Option<FullScreenMode>,
    applied: Option<FullScreenMode>,
    /// A change is under way, and may be calling the program's handlers.
    is_changing: bool,
}

pub struct Window {
    hwnd: Opaque,
    system: Box<dyn WindowSystem>,
    has_had_focus: AtomicBool,
    shows_cursor: AtomicBool,
    full_screen: Mutex<FullScreen>,
}

impl Window {
    /// The window that `hwnd` names. It is not NULL.
    pub fn find(hwnd: HWND) -> Result<Arc<Self>> {
        let system = identify(hwnd.cast())?;
        // Only the main thread may give a window its Metal layer, and the thread that presents is often another.
        if cfg!(target_vendor = "apple") {
            _ = system.handles();
        }
        Ok(Arc::new(Self {
            hwnd: Opaque(hwnd.cast()),
            system,
            has_had_focus: AtomicBool::new(false),
            shows_cursor: AtomicBool::new(false),
            full_screen: Mutex::default(),
        }))
    }

    pub fn hwnd(&self) -> HWND {
        self.hwnd.0.cast()
    }

    /// Asked anew for each surface, since Android gives a window new handles after each trip to the background.
    pub fn handles(&self) -> Result<Handles> {
        self.system.handles()
    }

    /// The size of the client area in pixels: (0, 0) while the window is minimised, and an error once it is destroyed.
    pub fn pixel_size(&self) -> Result<Size> {
        self.system.pixel_size().inspect_err(|_| self.abandon_freed_handles())
    }

    fn abandon_freed_handles(&self) {
        if self.system.has_freed_handles() {
            tenant::abandon(self);
        }
    }

    pub fn exists(&self) -> bool {
        self.pixel_size().is_ok()
    }

    /// Where the client area starts on the desktop, if the window system tells.
    pub fn position(&self) -> Option<(i32, i32)> {
        self.system.position()
    }

    /// False only for focus that was lost. A window may never be given any: the X server has no window manager,
    /// or the program does not read its events.
    pub fn has_focus(&self) -> bool {
        let is_focused = self.system.has_focus();
        let has_had_focus = self.has_had_focus.fetch_or(is_focused, Ordering::Relaxed);
        is_focused || !has_had_focus
    }

    /// Covers the display, in this mode where it has that and in the desktop's otherwise. `None` goes back to a window.
    ///
    /// A handler that this calls may `Reset` the device, and so come here again. Its request is applied afterwards, and
    /// only if it differs, which ends the recursion.
    pub fn set_full_screen(&self, mode: Option<FullScreenMode>) {
        let mut state = lock(&self.full_screen);
        state.wanted = mode;
        if state.is_changing {
            return;
        }
        // The same mode is entered again, because the window may have left it along with the focus.
        let mut is_due = mode.is_some() || state.applied.is_some();
        while is_due {
            let mode = state.wanted;
            state.applied = mode;
            state.is_changing = true;
            drop(state);
            self.system.set_full_screen(mode);
            state = lock(&self.full_screen);
            state.is_changing = false;
            is_due = state.wanted != state.applied;
        }
    }

    /// Sets the cursor's picture, which appears while `show_cursor` says so.
    pub fn set_cursor(&self, image: &CursorImage) {
        self.system.set_cursor(image);
        if self.shows_cursor.load(Ordering::Relaxed) {
            self.system.show_cursor(true);
        }
    }

    pub fn show_cursor(&self, shown: bool) {
        self.shows_cursor.store(shown, Ordering::Relaxed);
        self.system.show_cursor(shown);
    }

    /// Moves the pointer to a position on the desktop.
    pub fn move_cursor(&self, x: i32, y: i32) {
        self.system.move_cursor(x, y);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.abandon_freed_handles();
        self.set_full_screen(None);
    }
}

/// Only X11 has windows that need a child to draw to.
#[cfg(not(target_os = "linux"))]
pub enum ChildWindow {}

#[cfg(not(target_os = "linux"))]
impl ChildWindow {
    pub fn new(_parent: Handles) -> Option<Self> {
        None
    }

    pub fn handles(&self) -> Handles {
        match *self {}
    }

    pub fn resize(&self, _size: Size) {
        match *self {}
    }
}

/// Whether this is a Windows build that runs under Wine.
pub fn is_wine() -> bool {
    #[cfg(windows)]
    return win32::is_wine();
    #[cfg(not(windows))]
    false
}

#[cfg(target_os = "emscripten")]
fn identify(_: *mut c_void) -> Result<Box<dyn WindowSystem>> {
    Ok(Box::new(canvas::Canvas))
}

/// GLFW comes last, because it alone cannot list its windows and so has to look behind the pointer.
#[cfg(not(target_os = "emscripten"))]
fn identify(pointer: *mut c_void) -> Result<Box<dyn WindowSystem>> {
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

fn gone(system: &str) -> Error {
    invalid!("the {system} window has been destroyed")
}

/// Nothing here leaves its data half changed, so a panic elsewhere is no reason to give up a lock.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Toolkits count pixels in signed integers.
fn unsigned((width, height): (i32, i32)) -> Size {
    (width.max(0).cast_unsigned(), height.max(0).cast_unsigned())
}

#[cfg(test)]
mod tests {
    use std::sync::{OnceLock, Weak};

    use super::*;

    const SMALL: Option<FullScreenMode> = Some(FullScreenMode { size: (640, 480), refresh_rate: None });
    const LARGE: Option<FullScreenMode> = Some(FullScreenMode { size: (800, 600), refresh_rate: None });

    /// Records each change, and answers it as a program that resets to `LARGE` in its handler.
    #[derive(Default)]
    struct Handler {
        window: OnceLock<Weak<Window>>,
        changes: Mutex<Vec<Option<FullScreenMode>>>,
    }

    impl WindowSystem for Arc<Handler> {
        fn handles(&self) -> Result<Handles> {
            Err(gone("test"))
        }

        fn pixel_size(&self) -> Result<Size> {
            Ok((1, 1))
        }

        fn set_full_screen(&self, mode: Option<FullScreenMode>) {
            lock(&self.changes).push(mode);
            if let Some(window) = self.window.get().and_then(Weak::upgrade) {
                window.set_full_screen(LARGE);
            }
        }
    }

    #[test]
    fn a_change_from_inside_a_change_is_applied_once_afterwards() {
        let handler = Arc::new(Handler::default());
        let window = Arc::new(Window {
            hwnd: Opaque(std::ptr::null_mut()),
            system: Box::new(Arc::clone(&handler)),
            has_had_focus: AtomicBool::new(false),
            shows_cursor: AtomicBool::new(false),
            full_screen: Mutex::default(),
        });
        handler.window.set(Arc::downgrade(&window)).unwrap();
        window.set_full_screen(None);
        window.set_full_screen(SMALL);
        drop(window);
        assert_eq!(*lock(&handler.changes), [SMALL, LARGE, None]);
    }
}
