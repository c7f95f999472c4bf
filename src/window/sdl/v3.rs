//! SDL3: its functions, and the parts of its structs that are read here.

use std::ffi::{CStr, c_char, c_int};
use std::ptr::null_mut;

use super::{Common, Living, PIXELFORMAT_ARGB8888, Pointer, Version, before_window_goes};
use crate::window::loaded::functions;
use crate::window::mode::DisplayMode;
use crate::window::{CursorImage, FullScreenMode, NativeHandle, Size, unsigned};

const EVENT_WINDOW_HIDDEN: u32 = 0x203;
const EVENT_WINDOW_DESTROYED: u32 = 0x219;

/// The start of an `SDL_Event`. Only `kind` means anything unless that is a window's event.
#[repr(C)]
struct Event {
    kind: u32,
    reserved: u32,
    timestamp: u64,
    window_id: u32,
}

type EventWatch = unsafe extern "C" fn(Pointer, *const Event) -> bool;

/// # Safety
/// The arguments are `SDL_GetWindowFromID` and an `SDL_Event`.
unsafe extern "C" fn watch_event(window_from_id: Pointer, event: *const Event) -> bool {
    // SAFETY: the caller's promise. Fields are read one at a time, since other kinds of event leave some unset.
    unsafe {
        if matches!((*event).kind, EVENT_WINDOW_HIDDEN | EVENT_WINDOW_DESTROYED) {
            before_window_goes(window_from_id, (*event).window_id);
        }
    }
    true
}

#[derive(Clone, Copy)]
#[repr(C)]
struct SdlMode {
    display: u32,
    format: u32,
    points: [c_int; 2],
    pixel_density: f32,
    refresh_rate: f32,
    exact_refresh_rate: [c_int; 2],
    internal: Pointer,
}

impl SdlMode {
    fn size(&self) -> Size {
        unsigned(self.points.map(|points| (points as f32 * self.pixel_density).round() as c_int).into())
    }
}

impl From<SdlMode> for DisplayMode {
    fn from(mode: SdlMode) -> Self {
        Self::new(mode.size(), mode.refresh_rate.round() as u32)
    }
}

functions! {
    pub struct Sdl3 {
        free = "SDL_free": unsafe extern "C" fn(Pointer),
        windows = "SDL_GetWindows": extern "C" fn(&mut c_int) -> *mut Living,
        id = "SDL_GetWindowID": extern "C" fn(Living) -> u32,
        properties = "SDL_GetWindowProperties": extern "C" fn(Living) -> u32,
        pointer_property = "SDL_GetPointerProperty": unsafe extern "C" fn(u32, *const c_char, Pointer) -> Pointer,
        number_property = "SDL_GetNumberProperty": unsafe extern "C" fn(u32, *const c_char, i64) -> i64,
        window_flags = "SDL_GetWindowFlags": extern "C" fn(Living) -> u64,
        size_in_pixels = "SDL_GetWindowSizeInPixels": extern "C" fn(Living, &mut c_int, &mut c_int) -> bool,
        window_display = "SDL_GetDisplayForWindow": extern "C" fn(Living) -> u32,
        set_window_mode = "SDL_SetWindowFullscreenMode": extern "C" fn(Living, Option<&SdlMode>) -> bool,
        set_window_full_screen = "SDL_SetWindowFullscreen": extern "C" fn(Living, bool) -> bool,
        sync_window = "SDL_SyncWindow": extern "C" fn(Living) -> bool,
        primary_display = "SDL_GetPrimaryDisplay": extern "C" fn() -> u32,
        desktop_mode = "SDL_GetDesktopDisplayMode": extern "C" fn(u32) -> *const SdlMode,
        modes = "SDL_GetFullscreenDisplayModes": extern "C" fn(u32, &mut c_int) -> *mut *const SdlMode,
        surface_over = "SDL_CreateSurfaceFrom": unsafe extern "C" fn(u32, u32, u32, *const u8, u32) -> Pointer,
        destroy_surface = "SDL_DestroySurface": unsafe extern "C" fn(Pointer),
        create_cursor = "SDL_CreateColorCursor": unsafe extern "C" fn(Pointer, u32, u32) -> Pointer,
        destroy_cursor = "SDL_DestroyCursor": unsafe extern "C" fn(Pointer),
        show_cursor = "SDL_ShowCursor": extern "C" fn() -> bool,
        hide_cursor = "SDL_HideCursor": extern "C" fn() -> bool,
        warp_mouse = "SDL_WarpMouseGlobal": extern "C" fn(f32, f32) -> bool,
        add_watch = "SDL_AddEventWatch": unsafe extern "C" fn(EventWatch, Pointer) -> bool,
        remove_watch = "SDL_RemoveEventWatch": extern "C" fn(EventWatch, Pointer),
        #[cfg(target_vendor = "apple")]
        set_pointer_property = "SDL_SetPointerProperty": unsafe extern "C" fn(u32, *const c_char, Pointer) -> bool,
    }
}

impl Sdl3 {
    /// Copies out and frees one of the arrays that SDL allocates for its caller.
    fn list<T: Copy, U>(&self, get: impl FnOnce(&mut c_int) -> *mut T, copy: impl Fn(T) -> U) -> Vec<U> {
        let mut count = 0;
        let items = get(&mut count);
        if items.is_null() {
            return Vec::new();
        }
        // SAFETY: SDL returned `count` items, to be freed with SDL_free.
        unsafe {
            let copies =
                std::slice::from_raw_parts(items, count.max(0) as usize).iter().map(|item| copy(*item)).collect();
            (self.free)(items.cast());
            copies
        }
    }

    fn desktop(&self, display: u32) -> Option<SdlMode> {
        // SAFETY: null, or a mode that SDL keeps.
        unsafe { (self.desktop_mode)(display).as_ref() }.copied()
    }

    fn modes(&self, display: u32) -> Vec<SdlMode> {
        // SAFETY: each item points at a mode until the list is freed.
        self.list(|count| (self.modes)(display, count), |mode| unsafe { *mode })
    }
}

impl Version for Sdl3 {
    fn window_id(&self, _: &Common, pointer: Pointer) -> Option<u32> {
        let windows = self.list(|count| (self.windows)(count), |window| window);
        windows.into_iter().find(|window| window.0 == pointer).map(|window| (self.id)(window))
    }

    fn native_handle(&self, window: Living) -> Option<NativeHandle> {
        let properties = (self.properties)(window);
        let pointer = |name: &CStr| {
            // SAFETY: the name is a C string.
            let value = unsafe { (self.pointer_property)(properties, name.as_ptr(), null_mut()) };
            (!value.is_null()).then_some(value)
        };
        if let Some(display) = pointer(c"SDL.window.x11.display") {
            // SAFETY: the name is a C string.
            let window = unsafe { (self.number_property)(properties, c"SDL.window.x11.window".as_ptr(), 0) };
            Some(NativeHandle::Xlib { display, window: window as u32 })
        } else if let Some(display) = pointer(c"SDL.window.wayland.display") {
            Some(NativeHandle::Wayland { display, surface: pointer(c"SDL.window.wayland.surface")?, size: (0, 0) })
        } else {
            let win32 = pointer(c"SDL.window.win32.hwnd").map(NativeHandle::Win32);
            win32.or_else(|| pointer(c"SDL.window.android.window").map(NativeHandle::Android))
        }
    }

    fn flags(&self, window: Living) -> u64 {
        (self.window_flags)(window)
    }

    fn pixel_size(&self, window: Living) -> Size {
        let mut width = 0;
        let mut height = 0;
        (self.size_in_pixels)(window, &mut width, &mut height);
        unsigned((width, height))
    }

    fn set_full_screen(&self, window: Living, mode: Option<FullScreenMode>) {
        if let Some(wanted) = mode {
            let display = (self.window_display)(window);
            let chosen = self.desktop(display).and_then(|desktop| wanted.choose(desktop.into(), self.modes(display)));
            (self.set_window_mode)(window, chosen.as_ref());
        }
        (self.set_window_full_screen)(window, mode.is_some());
        (self.sync_window)(window);
    }

    fn create_cursor(&self, image: &CursorImage) -> Pointer {
        let (width, height) = image.size;
        let (hot_x, hot_y) = image.hot_spot;
        let pitch = width * 4;
        // SAFETY: the image has as many pixels as its size says. The cursor copies them, and null surfaces are taken.
        unsafe {
            let surface = (self.surface_over)(width, height, PIXELFORMAT_ARGB8888, image.bytes.as_ptr(), pitch);
            let cursor = (self.create_cursor)(surface, hot_x, hot_y);
            (self.destroy_surface)(surface);
            cursor
        }
    }

    unsafe fn free_cursor(&self, cursor: Pointer) {
        // SAFETY: the caller's promise.
        unsafe { (self.destroy_cursor)(cursor) };
    }

    fn show_cursor(&self, shown: bool) {
        let change = if shown { self.show_cursor } else { self.hide_cursor };
        change();
    }

    fn move_cursor(&self, x: c_int, y: c_int) {
        (self.warp_mouse)(x as f32, y as f32);
    }

    fn desktop_mode(&self) -> Option<DisplayMode> {
        self.desktop((self.primary_display)()).map(Into::into)
    }

    fn display_modes(&self) -> Vec<DisplayMode> {
        self.modes((self.primary_display)()).into_iter().map(Into::into).collect()
    }

    fn watch_windows(&self, common: &Common) {
        let window_from_id = common.window_from_id as Pointer;
        (self.remove_watch)(watch_event, window_from_id);
        // SAFETY: the watch is given the function that it expects, and this library is never unloaded.
        unsafe { (self.add_watch)(watch_event, window_from_id) };
    }

    #[cfg(target_vendor = "apple")]
    fn stored_layer(&self, window: Living) -> Pointer {
        // SAFETY: the name is a C string.
        unsafe { (self.pointer_property)((self.properties)(window), super::LAYER_NAME.as_ptr(), null_mut()) }
    }

    #[cfg(target_vendor = "apple")]
    fn store_layer(&self, window: Living, layer: Pointer) {
        // SAFETY: the name is a C string.
        unsafe { (self.set_pointer_property)((self.properties)(window), super::LAYER_NAME.as_ptr(), layer) };
    }
}
