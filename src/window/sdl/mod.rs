//! SDL windows: what SDL2 and SDL3 have in common.

mod v2;
mod v3;

use std::cell::Cell;
use std::ffi::{c_char, c_int, c_void};
use std::ptr::null_mut;

use super::display::Display;
use super::loaded::{self, functions};
use super::native::{Native, NativeHandle};
use super::{Cursor, Handles, Kind, Size, gone, unsigned};
use crate::error::{Result, invalid};

type Pointer = *mut c_void;

const INIT_VIDEO: u32 = 0x20;
const WINDOW_MINIMIZED: u64 = 0x40;
const WINDOW_INPUT_FOCUS: u64 = 0x200;
const PIXELFORMAT_ARGB8888: u32 = 0x1636_2004;

functions! {
    struct Common {
        was_init = "SDL_WasInit": extern "C" fn(u32) -> u32,
        video_driver = "SDL_GetCurrentVideoDriver": extern "C" fn() -> *const c_char,
        window_from_id = "SDL_GetWindowFromID": extern "C" fn(u32) -> Pointer,
        create_cursor = "SDL_CreateColorCursor": unsafe extern "C" fn(Pointer, c_int, c_int) -> Pointer,
        set_cursor = "SDL_SetCursor": unsafe extern "C" fn(Pointer),
    }
}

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
trait Version {
    /// The identifier of the window at `pointer`, found without looking behind the pointer.
    fn window_id(&self, common: &Common, pointer: Pointer) -> Option<u32>;
    fn native_handle(&self, window: Living) -> Option<NativeHandle>;
    fn flags(&self, window: Living) -> u64;
    fn pixel_size(&self, window: Living) -> (c_int, c_int);
    fn set_full_screen(&self, window: Living, mode: Option<Size>);
    /// A surface that borrows the cursor's pixels, or null; and the function that frees it.
    fn cursor_surface(&self, cursor: &Cursor) -> (Pointer, unsafe extern "C" fn(Pointer));
    fn free_cursor(&self) -> unsafe extern "C" fn(Pointer);
    fn show_cursor(&self, shown: bool);
    fn move_cursor(&self, x: c_int, y: c_int);
    fn display(&self) -> Option<Display>;
}

struct Sdl {
    common: Common,
    metal: Option<Metal>,
    version: Box<dyn Version>,
}

/// Every copy of SDL whose video is running. SDL3 comes first, because an SDL2 may be a layer over it.
fn running() -> impl Iterator<Item = Sdl> {
    let sdl3 =
        loaded::libraries("SDL3").filter_map(|it| Some((Box::new(v3::Sdl3::load(&it)?) as Box<dyn Version>, it)));
    let sdl2 =
        loaded::libraries("SDL2").filter_map(|it| Some((Box::new(v2::Sdl2::load(&it)?) as Box<dyn Version>, it)));
    sdl3.chain(sdl2)
        .filter_map(|(version, it)| Some(Sdl { common: Common::load(&it)?, metal: Metal::load(&it), version }))
        .filter(|sdl| (sdl.common.was_init)(INIT_VIDEO) != 0)
}

pub fn display() -> Option<Display> {
    running().find_map(|sdl| sdl.version.display())
}

pub fn find(pointer: Pointer) -> Option<Box<dyn Kind>> {
    running().find_map(|sdl| {
        let id = sdl.version.window_id(&sdl.common, pointer)?;
        Some(Box::new(SdlWindow { sdl, pointer, id, cursor: Cell::new(null_mut()) }) as _)
    })
}

struct SdlWindow {
    sdl: Sdl,
    pointer: Pointer,
    id: u32,
    cursor: Cell<Pointer>,
}

impl SdlWindow {
    fn living(&self) -> Option<Living> {
        ((self.sdl.common.window_from_id)(self.id) == self.pointer).then_some(Living(self.pointer))
    }

    fn metal_layer(&self, window: Living) -> Option<NativeHandle> {
        let metal = self.sdl.metal.as_ref().filter(|_| cfg!(target_vendor = "apple"))?;
        // SAFETY: the window exists, and it owns the view.
        let layer = unsafe { (metal.layer)((metal.create_view)(window.0)) };
        Some(NativeHandle::MetalLayer { layer, size: (0, 0) })
    }

    fn replace_cursor(&self, cursor: Pointer) {
        let previous = self.cursor.replace(cursor);
        if !previous.is_null() && self.living().is_some() {
            // SAFETY: the cursor is ours, and SDL, which frees cursors when it quits, is still running.
            unsafe { self.sdl.version.free_cursor()(previous) };
        }
    }
}

impl Drop for SdlWindow {
    fn drop(&mut self) {
        self.replace_cursor(null_mut());
    }
}

impl Kind for SdlWindow {
    fn handles(&self) -> Result<Handles> {
        let window = self.living().ok_or_else(|| gone("SDL"))?;
        let handle = self.sdl.version.native_handle(window).or_else(|| self.metal_layer(window)).ok_or_else(|| {
            // SAFETY: a running SDL names its driver.
            let driver = unsafe { std::ffi::CStr::from_ptr((self.sdl.common.video_driver)()) };
            invalid!(
                "SDL's video driver {driver:?} has no window to present to; pass a NULL window to draw without one"
            )
        })?;
        // SAFETY: the handles are SDL's, and last as long as its window.
        unsafe { Native::open(handle) }?.into_kind().handles()
    }

    fn pixel_size(&self) -> Result<Size> {
        let window = self.living().ok_or_else(|| gone("SDL"))?;
        let is_minimised = self.sdl.version.flags(window) & WINDOW_MINIMIZED != 0;
        Ok(if is_minimised { (0, 0) } else { unsigned(self.sdl.version.pixel_size(window)) })
    }

    fn has_focus(&self) -> bool {
        self.living().is_some_and(|window| self.sdl.version.flags(window) & WINDOW_INPUT_FOCUS != 0)
    }

    fn set_full_screen(&self, mode: Option<Size>) {
        if let Some(window) = self.living() {
            self.sdl.version.set_full_screen(window, mode);
        }
    }

    fn set_cursor(&self, cursor: &Cursor) {
        if self.living().is_some() {
            let (surface, free_surface) = self.sdl.version.cursor_surface(cursor);
            let (hot_x, hot_y) = (cursor.hot_spot.0.cast_signed(), cursor.hot_spot.1.cast_signed());
            // SAFETY: both take null, and the cursor copies the surface's pixels.
            self.replace_cursor(unsafe {
                let created = (self.sdl.common.create_cursor)(surface, hot_x, hot_y);
                free_surface(surface);
                created
            });
        }
    }

    fn show_cursor(&self, shown: bool) {
        if self.living().is_some() {
            // SAFETY: the cursor is ours, or null to keep the present one.
            unsafe { (self.sdl.common.set_cursor)(self.cursor.get()) };
            self.sdl.version.show_cursor(shown);
        }
    }

    fn move_cursor(&self, x: i32, y: i32) {
        if self.living().is_some() {
            self.sdl.version.move_cursor(x, y);
        }
    }
}
