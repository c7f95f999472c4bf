//! GLFW windows, from 3.3 on (3.4 on macOS).
//!
//! GLFW can neither list its windows nor tell that one has gone. On X11 and Win32 the window system can, so there the
//! native window is used alone; that also frees the caller from GLFW's rule of the main thread.

use std::ffi::{c_int, c_ulong, c_void};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Arc, Mutex};

use libloading::Library;

use super::loaded::{self, functions, is_readable};
#[cfg(not(target_vendor = "apple"))]
use super::native::Native;
use super::native::NativeHandle;
use super::{CursorImage, FullScreenMode, Handles, Opaque, Size, WindowSystem, lock, unsigned};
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
struct GlfwImage {
    width: u32,
    height: u32,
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

#[cfg(target_vendor = "apple")]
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
        create_cursor = "glfwCreateCursor": unsafe extern "C" fn(&GlfwImage, u32, u32) -> Pointer,
        destroy_cursor = "glfwDestroyCursor": unsafe extern "C" fn(Pointer),
        set_cursor = "glfwSetCursor": unsafe extern "C" fn(Pointer, Pointer),
        set_input_mode = "glfwSetInputMode": unsafe extern "C" fn(Pointer, c_int, c_int),
    }
}

pub fn find(pointer: Pointer) -> Option<Box<dyn WindowSystem>> {
    if !pointer.cast::<Pointer>().is_aligned() {
        return None;
    }
    loaded::libraries("glfw").find_map(|library| find_in(&library, pointer))
}

fn find_in(library: &Arc<Library>, pointer: Pointer) -> Option<Box<dyn WindowSystem>> {
    let glfw = Glfw::load(library).filter(|_| is_readable(pointer, WINDOW_BYTES))?;
    #[cfg(target_vendor = "apple")]
    // SAFETY: the pointer is readable, and GLFW's window has a view.
    let layer = unsafe { super::metal::ViewLayer::of(std::ptr::NonNull::new((Cocoa::load(library)?.view)(pointer))?)? };
    #[cfg(target_vendor = "apple")]
    let handles = layer.handles();
    #[cfg(not(target_vendor = "apple"))]
    // SAFETY: the pointer is readable, the display is GLFW's, and opening checks the window.
    let handles = match unsafe { Native::open(native_handle(library, pointer)?) }.ok()? {
        Native::Bare(handles, _) => handles,
        #[cfg(any(windows, target_os = "linux"))]
        checked => return Some(checked.into_system()),
    };
    Some(Box::new(GlfwWindow {
        glfw,
        pointer: Opaque(pointer),
        handles,
        #[cfg(target_vendor = "apple")]
        _layer: layer,
        windowed_size: Mutex::default(),
        cursor: AtomicPtr::default(),
    }))
}

/// # Safety
/// `pointer` is readable for `WINDOW_BYTES`. The getters only copy a field out of it.
#[cfg_attr(target_vendor = "apple", expect(dead_code, reason = "Cocoa has a view instead"))]
unsafe fn native_handle(library: &Arc<Library>, pointer: Pointer) -> Option<NativeHandle> {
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
    pointer: Opaque,
    handles: Handles,
    /// What `handles` points at.
    #[cfg(target_vendor = "apple")]
    _layer: Arc<super::metal::ViewLayer>,
    /// To go back to from full screen.
    windowed_size: Mutex<Option<Size>>,
    /// GLFW frees it on termination, and earlier ones are freed as they are replaced.
    cursor: AtomicPtr<c_void>,
}

impl GlfwWindow {
    fn has_attribute(&self, attribute: c_int) -> bool {
        // SAFETY: the window exists.
        unsafe { (self.glfw.attribute)(self.pointer.0, attribute) != 0 }
    }

    fn size(&self, getter: unsafe extern "C" fn(Pointer, &mut c_int, &mut c_int)) -> Size {
        let mut width = 0;
        let mut height = 0;
        // SAFETY: the window exists.
        unsafe { getter(self.pointer.0, &mut width, &mut height) };
        unsigned((width, height))
    }
}

impl WindowSystem for GlfwWindow {
    fn handles(&self) -> Result<Handles> {
        Ok(self.handles)
    }

    fn pixel_size(&self) -> Result<Size> {
        Ok(if self.has_attribute(ICONIFIED) { (0, 0) } else { self.size(self.glfw.framebuffer_size) })
    }

    fn has_focus(&self) -> bool {
        self.has_attribute(FOCUSED)
    }

    fn set_full_screen(&self, mode: Option<FullScreenMode>) {
        let windowed = lock(&self.windowed_size).take().unwrap_or_else(|| self.size(self.glfw.window_size));
        let mut monitor = null_mut();
        if mode.is_some() {
            *lock(&self.windowed_size) = Some(windowed);
            monitor = (self.glfw.primary_monitor)();
        }
        let (width, height) = mode.map_or(windowed, |mode| mode.size);
        let rate = mode.and_then(|mode| mode.refresh_rate).map_or(DONT_CARE, u32::cast_signed);
        // SAFETY: the window exists, and the monitor is GLFW's or null.
        unsafe { (self.glfw.set_monitor)(self.pointer.0, monitor, 0, 0, width, height, rate) };
    }

    fn set_cursor(&self, cursor: &CursorImage) {
        let rgba: Vec<u8> = cursor.pixels().flat_map(|[b, g, r, a]| [r, g, b, a]).collect();
        let (width, height) = cursor.size;
        let image = GlfwImage { width, height, rgba: rgba.as_ptr() };
        // SAFETY: the image is as large as it says and is copied; the earlier cursor is ours or null.
        unsafe {
            let created = (self.glfw.create_cursor)(&image, cursor.hot_spot.0, cursor.hot_spot.1);
            (self.glfw.destroy_cursor)(self.cursor.swap(created, Ordering::Relaxed));
        }
    }

    fn show_cursor(&self, shown: bool) {
        // SAFETY: the window exists, and the cursor is ours or null.
        unsafe {
            (self.glfw.set_cursor)(self.pointer.0, self.cursor.load(Ordering::Relaxed));
            (self.glfw.set_input_mode)(self.pointer.0, CURSOR, if shown { CURSOR_NORMAL } else { CURSOR_HIDDEN });
        }
    }
}
