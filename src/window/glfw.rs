//! GLFW windows, from 3.3 on (3.4 on macOS).
//!
//! GLFW can neither list its windows nor tell that one has gone. On X11 and Win32 the window system can, so there the
//! native window is used alone; that also frees the caller from GLFW's rule of the main thread.

use std::cell::Cell;
use std::ffi::{c_int, c_ulong, c_void};
use std::ptr::{NonNull, null_mut};
use std::rc::Rc;

use libloading::Library;
use raw_window_handle::{AppKitDisplayHandle, AppKitWindowHandle};

use super::loaded::{self, functions, is_readable};
use super::native::{Native, NativeHandle};
use super::{Cursor, Handles, Kind, Size, unsigned};
use crate::error::Result;

type Pointer = *mut c_void;

/// GLFW's getters read no further than this into a window.
const WINDOW_BYTES: usize = 1024;

const FOCUSED: c_int = 0x2_0001;
const ICONIFIED: c_int = 0x2_0002;
const CURSOR: c_int = 0x3_3001;
const CURSOR_NORMAL: c_int = 0x3_4001;
const CURSOR_HIDDEN: c_int = 0x3_4002;
const PLATFORM_WAYLAND: c_int = 0x6_0003;
const DONT_CARE: c_int = -1;

#[repr(C)]
struct Image {
    size: [u32; 2],
    rgba: *const u8,
}

functions! {
    struct Platform {
        current = "glfwGetPlatform": extern "C" fn() -> c_int,
    }
}

functions! {
    struct X11 {
        display = "glfwGetX11Display": extern "C" fn() -> Pointer,
        window = "glfwGetX11Window": unsafe extern "C" fn(Pointer) -> c_ulong,
    }
}

functions! {
    struct Wayland {
        display = "glfwGetWaylandDisplay": extern "C" fn() -> Pointer,
        surface = "glfwGetWaylandWindow": unsafe extern "C" fn(Pointer) -> Pointer,
    }
}

functions! {
    struct Win32 {
        window = "glfwGetWin32Window": unsafe extern "C" fn(Pointer) -> Pointer,
    }
}

functions! {
    struct Cocoa {
        view = "glfwGetCocoaView": unsafe extern "C" fn(Pointer) -> Pointer,
    }
}

functions! {
    struct Glfw {
        framebuffer_size = "glfwGetFramebufferSize": unsafe extern "C" fn(Pointer, &mut c_int, &mut c_int),
        window_size = "glfwGetWindowSize": unsafe extern "C" fn(Pointer, &mut c_int, &mut c_int),
        attribute = "glfwGetWindowAttrib": unsafe extern "C" fn(Pointer, c_int) -> c_int,
        primary_monitor = "glfwGetPrimaryMonitor": extern "C" fn() -> Pointer,
        set_monitor = "glfwSetWindowMonitor": unsafe extern "C" fn(Pointer, Pointer, c_int, c_int, u32, u32, c_int),
        create_cursor = "glfwCreateCursor": unsafe extern "C" fn(&Image, u32, u32) -> Pointer,
        destroy_cursor = "glfwDestroyCursor": unsafe extern "C" fn(Pointer),
        set_cursor = "glfwSetCursor": unsafe extern "C" fn(Pointer, Pointer),
        set_input_mode = "glfwSetInputMode": unsafe extern "C" fn(Pointer, c_int, c_int),
    }
}

pub fn find(pointer: Pointer) -> Option<Box<dyn Kind>> {
    if !pointer.cast::<Pointer>().is_aligned() {
        return None;
    }
    loaded::libraries("glfw").find_map(|library| {
        let glfw = Glfw::load(&library).filter(|_| is_readable(pointer, WINDOW_BYTES))?;
        // SAFETY: the pointer is readable.
        let handles = match unsafe { native_handle(&library, pointer) } {
            Some(handle) => {
                // SAFETY: the display is GLFW's, and opening checks the window.
                match unsafe { Native::open(handle) }.ok()? {
                    Native::Surface(handles, _) => handles,
                    #[cfg(any(windows, target_os = "linux"))]
                    checked => return Some(checked.into_kind()),
                }
            }
            None => {
                // SAFETY: the pointer is readable.
                let view = NonNull::new(unsafe { (Cocoa::load(&library)?.view)(pointer) })?;
                Handles::Window(AppKitDisplayHandle::new().into(), AppKitWindowHandle::new(view).into())
            }
        };
        Some(Box::new(GlfwWindow {
            glfw,
            pointer,
            handles,
            windowed_size: Cell::new(None),
            cursor: Cell::new(null_mut()),
        }) as _)
    })
}

/// # Safety
/// `pointer` is readable for `WINDOW_BYTES`. The getters only copy a field out of it.
unsafe fn native_handle(library: &Rc<Library>, pointer: Pointer) -> Option<NativeHandle> {
    // Before 3.4, a build has one platform's getters.
    let may_be_x11 = Platform::load(library).is_none_or(|platform| (platform.current)() != PLATFORM_WAYLAND);
    // SAFETY: the caller's promise.
    unsafe {
        if let Some(x11) = X11::load(library).filter(|_| may_be_x11) {
            Some(NativeHandle::Xlib { display: (x11.display)(), window: (x11.window)(pointer).try_into().ok()? })
        } else if let Some(wayland) = Wayland::load(library) {
            let surface = Some((wayland.surface)(pointer)).filter(|&surface| is_readable(surface, 1))?;
            Some(NativeHandle::Wayland { display: (wayland.display)(), surface, size: (0, 0) })
        } else {
            Win32::load(library).map(|win32| NativeHandle::Win32((win32.window)(pointer)))
        }
    }
}

/// A window on Wayland or macOS. The program keeps it for as long as a device presents to it.
struct GlfwWindow {
    glfw: Glfw,
    pointer: Pointer,
    handles: Handles,
    windowed_size: Cell<Option<Size>>,
    /// GLFW frees it on termination, and earlier ones are freed as they are replaced.
    cursor: Cell<Pointer>,
}

impl GlfwWindow {
    fn is(&self, attribute: c_int) -> bool {
        // SAFETY: the window exists.
        unsafe { (self.glfw.attribute)(self.pointer, attribute) != 0 }
    }

    fn size(&self, getter: unsafe extern "C" fn(Pointer, &mut c_int, &mut c_int)) -> Size {
        let mut size = (0, 0);
        // SAFETY: the window exists.
        unsafe { getter(self.pointer, &mut size.0, &mut size.1) };
        unsigned(size)
    }
}

impl Kind for GlfwWindow {
    fn handles(&self) -> Result<Handles> {
        Ok(self.handles)
    }

    fn pixel_size(&self) -> Result<Size> {
        Ok(if self.is(ICONIFIED) { (0, 0) } else { self.size(self.glfw.framebuffer_size) })
    }

    fn has_focus(&self) -> bool {
        self.is(FOCUSED)
    }

    fn set_full_screen(&self, mode: Option<Size>) {
        let windowed = self.windowed_size.get().unwrap_or_else(|| self.size(self.glfw.window_size));
        self.windowed_size.set(mode.map(|_| windowed));
        let (monitor, (width, height)) =
            mode.map_or((null_mut(), windowed), |size| ((self.glfw.primary_monitor)(), size));
        // SAFETY: the window exists, and the monitor is GLFW's or null.
        unsafe { (self.glfw.set_monitor)(self.pointer, monitor, 0, 0, width, height, DONT_CARE) };
    }

    fn set_cursor(&self, cursor: &Cursor) {
        let rgba: Vec<u8> = cursor.pixels.as_chunks::<4>().0.iter().flat_map(|&[b, g, r, a]| [r, g, b, a]).collect();
        let image = Image { size: cursor.size.into(), rgba: rgba.as_ptr() };
        // SAFETY: the image is as large as it says and is copied; the earlier cursor is ours or null.
        unsafe {
            let created = (self.glfw.create_cursor)(&image, cursor.hot_spot.0, cursor.hot_spot.1);
            (self.glfw.destroy_cursor)(self.cursor.replace(created));
        }
    }

    fn show_cursor(&self, shown: bool) {
        // SAFETY: the window exists, and the cursor is ours or null.
        unsafe {
            (self.glfw.set_cursor)(self.pointer, self.cursor.get());
            (self.glfw.set_input_mode)(self.pointer, CURSOR, if shown { CURSOR_NORMAL } else { CURSOR_HIDDEN });
        }
    }
}
