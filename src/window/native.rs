//! Handles of the operating system's own windows, and the `HWND`s that stand for them.
//!
//! A program without SDL or GLFW wraps its [`NativeHandle`], and gets an `HWND` that is only a key into a registry. The
//! toolkits' windows end up as the same handles. Some kinds can be asked about their window; the rest are bare, and
//! the program tells their size.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::{Mutex, MutexGuard};

use raw_window_handle::{AndroidDisplayHandle, AndroidNdkWindowHandle, WaylandDisplayHandle, WaylandWindowHandle};

use super::{Handles, Size, lock, tenant};
use crate::error::{Error, Result, invalid};
use crate::sys::*;

/// Wayland and Metal leave a window's size to the program, so it comes with their handles.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "a foreign kind of window is only named"))]
pub enum NativeHandle {
    Xlib { display: *mut c_void, window: u32 },
    Xcb { connection: *mut c_void, window: u32 },
    Wayland { display: *mut c_void, surface: *mut c_void, size: Size },
    Win32(*mut c_void),
    MetalLayer { layer: *mut c_void, size: Size },
    Android(*mut c_void),
}

/// A native handle, checked and made ready for use.
#[derive(Clone)]
#[cfg_attr(target_os = "emscripten", allow(dead_code, reason = "a page has only its canvas"))]
pub(super) enum Native {
    #[cfg(target_os = "linux")]
    X11(super::x11::Drawable),
    #[cfg(windows)]
    Win32(*mut c_void),
    /// Nothing but somewhere to draw. Android alone can be asked its size.
    Bare(Handles, Size),
}

// SAFETY: the pointers name objects that their window systems let any thread use.
unsafe impl Send for Native {}

impl Native {
    /// # Safety
    /// Each pointer is null or what its name says, and outlives the result.
    pub(super) unsafe fn open(handle: NativeHandle) -> Result<Self> {
        let non_null = |pointer, name| NonNull::new(pointer).ok_or_else(|| invalid!("the native {name} is NULL"));
        match handle {
            #[cfg(target_os = "linux")]
            NativeHandle::Xlib { display, window } => {
                // SAFETY: the caller's promise.
                unsafe { super::x11::Drawable::from_xlib(non_null(display, "display")?, window) }.map(Self::X11)
            }
            #[cfg(target_os = "linux")]
            NativeHandle::Xcb { connection, window } => {
                // SAFETY: the caller's promise.
                unsafe { super::x11::Drawable::from_xcb(non_null(connection, "connection")?, window) }.map(Self::X11)
            }
            #[cfg(windows)]
            NativeHandle::Win32(window) if super::win32::exists(window) => Ok(Self::Win32(window)),
            NativeHandle::Win32(window) if cfg!(windows) => Err(invalid!("{window:p} is no living Win32 window")),
            NativeHandle::Wayland { display, surface, size } if cfg!(target_os = "linux") => {
                let display = WaylandDisplayHandle::new(non_null(display, "display")?);
                let surface = WaylandWindowHandle::new(non_null(surface, "surface")?);
                Ok(Self::Bare(Handles::Raw(display.into(), surface.into()), size))
            }
            NativeHandle::MetalLayer { layer, size } if cfg!(target_vendor = "apple") => {
                Ok(Self::Bare(Handles::MetalLayer(non_null(layer, "layer")?), size))
            }
            NativeHandle::Android(window) if cfg!(target_os = "android") => {
                let window = AndroidNdkWindowHandle::new(non_null(window, "window")?);
                Ok(Self::Bare(Handles::Raw(AndroidDisplayHandle::new().into(), window.into()), (0, 0)))
            }
            foreign => Err(Error::new(
                D3DERR_NOTAVAILABLE,
                format_args!("{} has no such window as {foreign:?}", std::env::consts::OS),
            )),
        }
    }

    #[cfg(not(target_os = "emscripten"))]
    pub(super) fn into_system(self) -> Box<dyn super::WindowSystem> {
        match self {
            #[cfg(target_os = "linux")]
            Self::X11(drawable) => Box::new(super::x11::X11Window::new(drawable)),
            #[cfg(windows)]
            Self::Win32(window) => Box::new(super::win32::Win32Window::new(window)),
            Self::Bare(handles, _) => Box::new(handles),
        }
    }
}

struct Registry {
    windows: BTreeMap<usize, Native>,
    /// Never used twice, so that a released `HWND` stays dead, and odd, so that it equals no toolkit's pointer.
    next_key: usize,
}

fn registry() -> MutexGuard<'static, Registry> {
    static REGISTRY: Mutex<Registry> = Mutex::new(Registry { windows: BTreeMap::new(), next_key: 0xD3D9_0001 });
    lock(&REGISTRY)
}

fn not_wrapped(key: usize) -> Error {
    invalid!("the HWND {key:#x} has been released, or does not come from WrapXlibWindow or one of its kin")
}

/// Makes an `HWND` for a native window.
///
/// # Safety
/// Each pointer is null or what its name says, and stays so until `release_native`.
pub unsafe fn wrap_native(handle: NativeHandle) -> Result<HWND> {
    // SAFETY: the caller's promise.
    let native = unsafe { Native::open(handle) }?;
    let mut registry = registry();
    let key = match native {
        // Other Win32 functions may be given the result, so it is the window itself.
        #[cfg(windows)]
        Native::Win32(window) => window.addr(),
        _ => registry.next_key,
    };
    registry.next_key += 2;
    registry.windows.insert(key, native);
    Ok(std::ptr::without_provenance_mut(key))
}

/// Tells the size of a window that cannot be asked. The others ignore it.
pub fn resize_native(hwnd: HWND, width: u32, height: u32) -> Result {
    match registry().windows.get_mut(&hwnd.addr()) {
        Some(Native::Bare(_, size)) => *size = (width, height),
        #[cfg(any(windows, target_os = "linux"))]
        Some(_) => {}
        None => return Err(not_wrapped(hwnd.addr())),
    }
    Ok(())
}

/// Afterwards no surface refers to the window, so the program may destroy it and close its connection.
pub fn release_native(hwnd: HWND) -> Result {
    let native = registry().windows.remove(&hwnd.addr()).ok_or_else(|| not_wrapped(hwnd.addr()))?;
    tenant::vacate_hwnd(hwnd);
    drop(native);
    Ok(())
}

#[cfg(not(target_os = "emscripten"))]
pub(super) use wrapped::find;

#[cfg(not(target_os = "emscripten"))]
mod wrapped {
    use super::*;
    use crate::window::{CursorImage, FullScreenMode, WindowSystem};

    pub fn find(pointer: *mut c_void) -> Option<Box<dyn WindowSystem>> {
        let key = pointer.addr();
        let inner = registry().windows.get(&key)?.clone().into_system();
        Some(Box::new(Wrapped { key, inner }))
    }

    /// A native window for as long as its `HWND` is not released; after that its pointers may dangle.
    struct Wrapped {
        key: usize,
        inner: Box<dyn WindowSystem>,
    }

    impl Wrapped {
        fn living(&self) -> Result<&dyn WindowSystem> {
            let is_alive = registry().windows.contains_key(&self.key);
            is_alive.then_some(&*self.inner).ok_or_else(|| not_wrapped(self.key))
        }

        fn while_alive(&self, action: impl FnOnce(&dyn WindowSystem)) {
            if let Ok(window) = self.living() {
                action(window);
            }
        }
    }

    impl WindowSystem for Wrapped {
        fn handles(&self) -> Result<Handles> {
            self.living()?.handles()
        }

        fn pixel_size(&self) -> Result<Size> {
            if let Some(Native::Bare(_, size)) = registry().windows.get(&self.key)
                && !cfg!(target_os = "android")
            {
                return Ok(*size);
            }
            self.living()?.pixel_size()
        }

        fn position(&self) -> Option<(i32, i32)> {
            self.living().ok()?.position()
        }

        fn has_focus(&self) -> bool {
            self.living().is_ok_and(WindowSystem::has_focus)
        }

        fn set_full_screen(&self, mode: Option<FullScreenMode>) {
            self.while_alive(|window| window.set_full_screen(mode));
        }

        fn set_cursor(&self, cursor: &CursorImage) {
            self.while_alive(|window| window.set_cursor(cursor));
        }

        fn show_cursor(&self, shown: bool) {
            self.while_alive(|window| window.show_cursor(shown));
        }

        fn move_cursor(&self, x: i32, y: i32) {
            self.while_alive(|window| window.move_cursor(x, y));
        }
    }

    impl WindowSystem for Handles {
        fn handles(&self) -> Result<Handles> {
            Ok(*self)
        }

        fn pixel_size(&self) -> Result<Size> {
            #[cfg(target_os = "android")]
            if let Self::Raw(_, raw_window_handle::RawWindowHandle::AndroidNdk(handle)) = self {
                #[link(name = "android")]
                unsafe extern "C" {
                    fn ANativeWindow_getWidth(window: NonNull<c_void>) -> i32;
                    fn ANativeWindow_getHeight(window: NonNull<c_void>) -> i32;
                }
                let window = handle.a_native_window;
                // SAFETY: the program keeps the window until it releases the HWND.
                let size = unsafe { (ANativeWindow_getWidth(window), ANativeWindow_getHeight(window)) };
                return Ok(crate::window::unsigned(size));
            }
            Err(invalid!("this kind of window cannot be asked its size"))
        }
    }
}
