//! SDL2, from 2.0.6 on: its functions, and the parts of its structs that are read here.

#[cfg(target_vendor = "apple")]
use std::ffi::c_char;
use std::ffi::c_int;
use std::ptr::null_mut;

use super::{Common, Living, PIXELFORMAT_ARGB8888, Pointer, Version, before_window_goes};
use crate::window::loaded::functions;
use crate::window::mode::DisplayMode;
use crate::window::{CursorImage, FullScreenMode, NativeHandle, Size, unsigned};

/// SDL2 cannot list its windows, but numbers them from 1, so they are sought up to this number.
const LAST_WINDOW_ID: u32 = 1 << 16;

const WINDOW_FULLSCREEN: u32 = 0x1;
const WINDOW_FULLSCREEN_DESKTOP: u32 = 0x1001;

const SYSWM_WINDOWS: c_int = 1;
const SYSWM_X11: c_int = 2;
const SYSWM_WAYLAND: c_int = 6;
const SYSWM_ANDROID: c_int = 9;

const WINDOW_EVENT: u32 = 0x200;
const WINDOW_EVENT_HIDDEN: u8 = 2;

/// The start of an `SDL_Event`. Only `kind` means anything unless that is `WINDOW_EVENT`.
#[repr(C)]
struct Event {
    kind: u32,
    timestamp: u32,
    window_id: u32,
    window_event: u8,
}

type EventWatch = unsafe extern "C" fn(Pointer, *const Event) -> c_int;

/// # Safety
/// The arguments are `SDL_GetWindowFromID` and an `SDL_Event`.
unsafe extern "C" fn watch_event(window_from_id: Pointer, event: *const Event) -> c_int {
    // SAFETY: the caller's promise. Fields are read one at a time, since other kinds of event leave some unset.
    unsafe {
        if (*event).kind == WINDOW_EVENT && (*event).window_event == WINDOW_EVENT_HIDDEN {
            before_window_goes(window_from_id, (*event).window_id);
        }
    }
    1
}

#[repr(C)]
struct SysWmInfo {
    version: [u8; 3],
    subsystem: c_int,
    /// A union of 64 bytes, whose every variant starts with the handles that matter.
    handles: [Pointer; 64 / size_of::<Pointer>()],
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct SdlMode {
    format: u32,
    width: c_int,
    height: c_int,
    refresh_rate: c_int,
    driver_data: usize,
}

impl SdlMode {
    fn size(&self) -> Size {
        unsigned((self.width, self.height))
    }
}

impl From<SdlMode> for DisplayMode {
    fn from(mode: SdlMode) -> Self {
        Self::new(mode.size(), mode.refresh_rate.unsigned_abs())
    }
}

functions! {
    pub struct Sdl2 {
        window_info = "SDL_GetWindowWMInfo": extern "C" fn(Living, &mut SysWmInfo) -> c_int,
        window_flags = "SDL_GetWindowFlags": extern "C" fn(Living) -> u32,
        drawable_size = "SDL_Vulkan_GetDrawableSize": extern "C" fn(Living, &mut c_int, &mut c_int),
        window_display = "SDL_GetWindowDisplayIndex": extern "C" fn(Living) -> c_int,
        set_window_mode = "SDL_SetWindowDisplayMode": extern "C" fn(Living, &SdlMode) -> c_int,
        set_window_full_screen = "SDL_SetWindowFullscreen": extern "C" fn(Living, u32) -> c_int,
        desktop_mode = "SDL_GetDesktopDisplayMode": extern "C" fn(c_int, &mut SdlMode) -> c_int,
        mode_count = "SDL_GetNumDisplayModes": extern "C" fn(c_int) -> c_int,
        mode = "SDL_GetDisplayMode": extern "C" fn(c_int, c_int, &mut SdlMode) -> c_int,
        surface_over = "SDL_CreateRGBSurfaceWithFormatFrom":
            unsafe extern "C" fn(*const u8, u32, u32, c_int, u32, u32) -> Pointer,
        free_surface = "SDL_FreeSurface": unsafe extern "C" fn(Pointer),
        create_cursor = "SDL_CreateColorCursor": unsafe extern "C" fn(Pointer, u32, u32) -> Pointer,
        free_cursor = "SDL_FreeCursor": unsafe extern "C" fn(Pointer),
        show_cursor = "SDL_ShowCursor": extern "C" fn(c_int) -> c_int,
        warp_mouse = "SDL_WarpMouseGlobal": extern "C" fn(c_int, c_int) -> c_int,
        add_watch = "SDL_AddEventWatch": unsafe extern "C" fn(EventWatch, Pointer),
        remove_watch = "SDL_DelEventWatch": extern "C" fn(EventWatch, Pointer),
        #[cfg(target_vendor = "apple")]
        window_data = "SDL_GetWindowData": unsafe extern "C" fn(Living, *const c_char) -> Pointer,
        #[cfg(target_vendor = "apple")]
        set_window_data = "SDL_SetWindowData": unsafe extern "C" fn(Living, *const c_char, Pointer) -> Pointer,
    }
}

impl Sdl2 {
    fn desktop(&self, display: c_int) -> Option<SdlMode> {
        let mut mode = SdlMode::default();
        ((self.desktop_mode)(display, &mut mode) == 0).then_some(mode)
    }

    fn modes(&self, display: c_int) -> impl Iterator<Item = SdlMode> {
        (0..(self.mode_count)(display)).filter_map(move |index| {
            let mut mode = SdlMode::default();
            ((self.mode)(display, index, &mut mode) == 0).then_some(mode)
        })
    }
}

impl Version for Sdl2 {
    fn window_id(&self, common: &Common, pointer: Pointer) -> Option<u32> {
        (1..=LAST_WINDOW_ID).find(|&id| (common.window_from_id)(id) == pointer)
    }

    fn native_handle(&self, window: Living) -> Option<NativeHandle> {
        let mut info = SysWmInfo { version: [2, 0, 6], subsystem: 0, handles: [null_mut(); _] };
        let is_known = (self.window_info)(window, &mut info) != 0;
        let [first, second, ..] = info.handles;
        match is_known.then_some(info.subsystem)? {
            SYSWM_WINDOWS => Some(NativeHandle::Win32(first)),
            SYSWM_X11 => Some(NativeHandle::Xlib { display: first, window: second.addr() as u32 }),
            SYSWM_WAYLAND => Some(NativeHandle::Wayland { display: first, surface: second, size: (0, 0) }),
            SYSWM_ANDROID => Some(NativeHandle::Android(first)),
            _ => None,
        }
    }

    fn flags(&self, window: Living) -> u64 {
        (self.window_flags)(window).into()
    }

    fn pixel_size(&self, window: Living) -> Size {
        let mut width = 0;
        let mut height = 0;
        (self.drawable_size)(window, &mut width, &mut height);
        unsigned((width, height))
    }

    fn set_full_screen(&self, window: Living, mode: Option<FullScreenMode>) {
        let flags = mode.map_or(0, |wanted| {
            let display = (self.window_display)(window);
            match self.desktop(display).and_then(|desktop| wanted.choose(desktop.into(), self.modes(display))) {
                Some(mode) if (self.set_window_mode)(window, &mode) == 0 => WINDOW_FULLSCREEN,
                _ => WINDOW_FULLSCREEN_DESKTOP,
            }
        });
        (self.set_window_full_screen)(window, flags);
    }

    fn create_cursor(&self, image: &CursorImage) -> Pointer {
        let (width, height) = image.size;
        let (hot_x, hot_y) = image.hot_spot;
        let pitch = width * 4;
        // SAFETY: the image has as many pixels as its size says. The cursor copies them, and null surfaces are taken.
        unsafe {
            let surface = (self.surface_over)(image.bytes.as_ptr(), width, height, 32, pitch, PIXELFORMAT_ARGB8888);
            let cursor = (self.create_cursor)(surface, hot_x, hot_y);
            (self.free_surface)(surface);
            cursor
        }
    }

    unsafe fn free_cursor(&self, cursor: Pointer) {
        // SAFETY: the caller's promise.
        unsafe { (self.free_cursor)(cursor) };
    }

    fn show_cursor(&self, shown: bool) {
        (self.show_cursor)(shown.into());
    }

    fn move_cursor(&self, x: c_int, y: c_int) {
        (self.warp_mouse)(x, y);
    }

    fn desktop_mode(&self) -> Option<DisplayMode> {
        self.desktop(0).map(Into::into)
    }

    fn display_modes(&self) -> Vec<DisplayMode> {
        self.modes(0).map(Into::into).collect()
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
        unsafe { (self.window_data)(window, super::LAYER_NAME.as_ptr()) }
    }

    #[cfg(target_vendor = "apple")]
    fn store_layer(&self, window: Living, layer: Pointer) {
        // SAFETY: the name is a C string.
        unsafe { (self.set_window_data)(window, super::LAYER_NAME.as_ptr(), layer) };
    }
}
