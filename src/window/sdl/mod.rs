//! SDL windows: what SDL2 and SDL3 have in common.
//!
//! An `SDL_Window *` dangles once its window is destroyed, but SDL numbers its windows and can look a number up. So a
//! window is remembered by both, and becomes a [`Living`] only while the number still leads to the pointer. The two
//! versions name and lay out most things differently, which [`Version`] hides.

mod v2;
mod v3;

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::{AtomicPtr, Ordering};

use libloading::Library;

use super::loaded::{self, functions};
use super::mode::{DisplayMode, DisplayQueries};
use super::native::{Native, NativeHandle};
use super::{CursorImage, FullScreenMode, Handles, Opaque, Size, WindowSystem, gone, tenant};
use crate::error::{Result, invalid, report_fault};

type Pointer = *mut c_void;

/// The name under which a window keeps its Metal layer.
#[cfg(target_vendor = "apple")]
const LAYER_NAME: &CStr = c"d3d9-wgpu.metal.layer";

const INIT_VIDEO: u32 = 0x20;
const WINDOW_HIDDEN: u64 = 0x8;
const WINDOW_MINIMIZED: u64 = 0x40;
const WINDOW_INPUT_FOCUS: u64 = 0x200;
const PIXELFORMAT_ARGB8888: u32 = 0x1636_2004;

type WindowFromId = extern "C" fn(u32) -> Pointer;

functions! {
    struct Common {
        was_init = "SDL_WasInit": extern "C" fn(u32) -> u32,
        video_driver = "SDL_GetCurrentVideoDriver": extern "C" fn() -> *const c_char,
        window_from_id = "SDL_GetWindowFromID": WindowFromId,
        set_cursor = "SDL_SetCursor": unsafe extern "C" fn(Pointer),
    }
}

#[cfg(target_vendor = "apple")]
functions! {
    struct Metal {
        create_view = "SDL_Metal_CreateView": unsafe extern "C" fn(Pointer) -> Pointer,
        layer = "SDL_Metal_GetLayer": unsafe extern "C" fn(Pointer) -> Pointer,
    }
}

/// A window that SDL has just confirmed to exist, which is all that its functions ask.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Living(Pointer);

/// Where the two versions differ.
trait Version: Send + Sync {
    /// The identifier of the window at `pointer`, found without looking behind the pointer.
    fn window_id(&self, common: &Common, pointer: Pointer) -> Option<u32>;
    fn native_handle(&self, window: Living) -> Option<NativeHandle>;
    fn flags(&self, window: Living) -> u64;
    fn pixel_size(&self, window: Living) -> Size;
    fn set_full_screen(&self, window: Living, mode: Option<FullScreenMode>);
    /// An `SDL_Cursor` with a copy of the image, or null.
    fn create_cursor(&self, image: &CursorImage) -> Pointer;
    /// # Safety
    /// `cursor` came from `create_cursor`, and SDL has not quit since.
    unsafe fn free_cursor(&self, cursor: Pointer);
    fn show_cursor(&self, shown: bool);
    fn move_cursor(&self, x: c_int, y: c_int);
    fn desktop_mode(&self) -> Option<DisplayMode>;
    fn display_modes(&self) -> Vec<DisplayMode>;
    /// Has SDL call [`before_window_goes`] for each window that it hides or destroys from now on.
    fn watch_windows(&self, common: &Common);
    /// The Metal layer that is stored with the window, or null.
    #[cfg(target_vendor = "apple")]
    fn stored_layer(&self, window: Living) -> Pointer;
    #[cfg(target_vendor = "apple")]
    fn store_layer(&self, window: Living, layer: Pointer);
}

struct Sdl {
    common: Common,
    #[cfg(target_vendor = "apple")]
    metal: Option<Metal>,
    version: Box<dyn Version>,
}

impl Sdl {
    fn new(library: &Arc<Library>, version: impl Version + 'static) -> Option<Self> {
        Some(Self {
            common: Common::load(library)?,
            #[cfg(target_vendor = "apple")]
            metal: Metal::load(library),
            version: Box::new(version),
        })
    }
}

/// Every copy of SDL whose video is running. SDL3 comes first, because an SDL2 may be a layer over it.
fn running() -> impl Iterator<Item = Sdl> {
    let sdl3 = loaded::libraries("SDL3").filter_map(|library| Sdl::new(&library, v3::Sdl3::load(&library)?));
    let sdl2 = loaded::libraries("SDL2").filter_map(|library| Sdl::new(&library, v2::Sdl2::load(&library)?));
    sdl3.chain(sdl2).filter(|sdl| (sdl.common.was_init)(INIT_VIDEO) != 0)
}

pub const DISPLAY: DisplayQueries = DisplayQueries {
    desktop: || running().find_map(|sdl| sdl.version.desktop_mode()),
    modes: || running().next().map(|sdl| sdl.version.display_modes()).unwrap_or_default(),
};

pub fn find(pointer: Pointer) -> Option<Box<dyn WindowSystem>> {
    running().find_map(|sdl| {
        let id = sdl.version.window_id(&sdl.common, pointer)?;
        let is_wayland = sdl.common.video_driver() == c"wayland";
        if is_wayland {
            sdl.version.watch_windows(&sdl.common);
        }
        Some(Box::new(SdlWindow { sdl, pointer: Opaque(pointer), id, is_wayland, cursor: AtomicPtr::default() }) as _)
    })
}

/// Wayland's handles are pointers, which SDL frees with its window, while the worker may still have a frame to present.
/// SDL hides a window before it destroys it, and that is the last moment to destroy the surface.
///
/// # Safety
/// `window_from_id` is SDL's [`WindowFromId`].
unsafe fn before_window_goes(window_from_id: Pointer, id: u32) {
    // SAFETY: the caller's promise.
    let window_from_id = unsafe { std::mem::transmute::<Pointer, WindowFromId>(window_from_id) };
    // SDL is C, so a panic must stop here.
    if std::panic::catch_unwind(|| tenant::vacate_hwnd(window_from_id(id).cast())).is_err() {
        report_fault("destroying the surface of an SDL window panicked");
    }
}

impl Common {
    fn video_driver(&self) -> &CStr {
        let name = (self.video_driver)();
        // SAFETY: SDL names its driver by a constant C string, or by null once it has quit.
        if name.is_null() { c"" } else { unsafe { CStr::from_ptr(name) } }
    }
}

struct SdlWindow {
    sdl: Sdl,
    pointer: Opaque,
    id: u32,
    is_wayland: bool,
    cursor: AtomicPtr<c_void>,
}

impl SdlWindow {
    fn living(&self) -> Option<Living> {
        ((self.sdl.common.window_from_id)(self.id) == self.pointer.0).then_some(Living(self.pointer.0))
    }

    /// The window as the operating system knows it.
    fn native(&self) -> Result<Box<dyn WindowSystem>> {
        let window = self.living().ok_or_else(|| gone("SDL"))?;
        let handle = self.sdl.version.native_handle(window);
        #[cfg(target_vendor = "apple")]
        let handle = handle.or_else(|| self.metal_layer(window));
        let handle = handle.ok_or_else(|| {
            let driver = self.sdl.common.video_driver();
            invalid!(
                "SDL's video driver {driver:?} has no window to present to; pass a NULL window to draw without one"
            )
        })?;
        // SAFETY: the handles are SDL's, and last as long as its window.
        Ok(unsafe { Native::open(handle) }?.into_system())
    }

    /// Each new view would cover the one that is drawn to, so a window gets one. Only the main thread may make it.
    #[cfg(target_vendor = "apple")]
    fn metal_layer(&self, window: Living) -> Option<NativeHandle> {
        let mut layer = self.sdl.version.stored_layer(window);
        if layer.is_null() && super::metal::is_main_thread() {
            let metal = self.sdl.metal.as_ref()?;
            // SAFETY: the window exists, and it owns the view.
            layer = unsafe { (metal.layer)((metal.create_view)(window.0)) };
            self.sdl.version.store_layer(window, layer);
        }
        (!layer.is_null()).then_some(NativeHandle::MetalLayer { layer, size: (0, 0) })
    }

    fn replace_cursor(&self, cursor: Pointer) {
        let previous = self.cursor.swap(cursor, Ordering::Relaxed);
        if !previous.is_null() && self.living().is_some() {
            // SAFETY: the cursor is ours, and SDL, which frees cursors when it quits, is still running.
            unsafe { self.sdl.version.free_cursor(previous) };
        }
    }
}

impl Drop for SdlWindow {
    fn drop(&mut self) {
        self.replace_cursor(null_mut());
    }
}

impl WindowSystem for SdlWindow {
    fn handles(&self) -> Result<Handles> {
        self.native()?.handles()
    }

    fn pixel_size(&self) -> Result<Size> {
        let window = self.living().ok_or_else(|| gone("SDL"))?;
        // A hidden window gives no notice before it is destroyed, so on Wayland it must not get a surface.
        let unseen = if self.is_wayland { WINDOW_MINIMIZED | WINDOW_HIDDEN } else { WINDOW_MINIMIZED };
        let is_seen = self.sdl.version.flags(window) & unseen == 0;
        Ok(if is_seen { self.sdl.version.pixel_size(window) } else { (0, 0) })
    }

    /// `SDL_Quit` stops its events before it destroys its windows, so no watch sees them go.
    fn has_freed_handles(&self) -> bool {
        self.is_wayland && self.living().is_none()
    }

    fn position(&self) -> Option<(i32, i32)> {
        self.native().ok()?.position()
    }

    fn has_focus(&self) -> bool {
        self.living().is_some_and(|window| self.sdl.version.flags(window) & WINDOW_INPUT_FOCUS != 0)
    }

    fn set_full_screen(&self, mode: Option<FullScreenMode>) {
        if let Some(window) = self.living() {
            self.sdl.version.set_full_screen(window, mode);
        }
    }

    fn set_cursor(&self, cursor: &CursorImage) {
        if self.living().is_some() {
            self.replace_cursor(self.sdl.version.create_cursor(cursor));
        }
    }

    fn show_cursor(&self, shown: bool) {
        if self.living().is_some() {
            // SAFETY: the cursor is ours, or null to keep the present one.
            unsafe { (self.sdl.common.set_cursor)(self.cursor.load(Ordering::Relaxed)) };
            self.sdl.version.show_cursor(shown);
        }
    }

    fn move_cursor(&self, x: i32, y: i32) {
        if self.living().is_some() {
            self.sdl.version.move_cursor(x, y);
        }
    }
}
