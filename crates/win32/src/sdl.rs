//! SDL2, loaded by name, and its events as plain data.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::thread::{self, ThreadId};

use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::win32::ERROR_NOT_SUPPORTED;
use d3d9_wgpu_sys::{HWND, POINT};
use libloading::Library;
use once_cell::sync::OnceCell;

use crate::edge::refusal;

const LIBRARY_NAMES: &[&str] = if cfg!(target_vendor = "apple") {
    &["libSDL2-2.0.0.dylib", "/opt/homebrew/lib/libSDL2-2.0.0.dylib", "/usr/local/lib/libSDL2-2.0.0.dylib"]
} else {
    &["libSDL2-2.0.so.0", "libSDL2.so"]
};

/// What makes SDL behave as Windows does.
const HINTS: [(&CStr, &CStr); 4] = [
    (c"SDL_NO_SIGNAL_HANDLERS", c"1"),
    (c"SDL_QUIT_ON_LAST_WINDOW_CLOSE", c"0"),
    (c"SDL_MOUSE_FOCUS_CLICKTHROUGH", c"1"),
    (c"SDL_MOUSE_AUTO_CAPTURE", c"0"),
];

const INIT_VIDEO: u32 = 0x20;
const USER_EVENT: u32 = 0x8000;

pub const POSITION_UNDEFINED: c_int = 0x1fff_0000;
pub const WINDOW_HIDDEN: u32 = 0x8;
pub const WINDOW_BORDERLESS: u32 = 0x10;
pub const WINDOW_RESIZABLE: u32 = 0x20;
pub const WINDOW_MINIMIZED: u32 = 0x40;
pub const WINDOW_MAXIMIZED: u32 = 0x80;

#[repr(C)]
#[derive(Default)]
pub struct DisplayMode {
    format: u32,
    pub width: c_int,
    pub height: c_int,
    pub refresh_rate: c_int,
    driver_data: usize,
}

#[repr(C)]
#[derive(Default)]
pub struct Bounds {
    pub x: c_int,
    pub y: c_int,
    pub width: c_int,
    pub height: c_int,
}

#[repr(C)]
pub struct MessageBoxButton {
    pub flags: u32,
    pub id: c_int,
    pub text: *const c_char,
}

#[repr(C)]
pub struct MessageBox {
    pub flags: u32,
    pub window: HWND,
    pub title: *const c_char,
    pub text: *const c_char,
    pub button_count: c_int,
    pub buttons: *const MessageBoxButton,
    pub colors: *const c_void,
}

/// An `SDL_Event`, which is a union that starts with its type, its time and its window's number.
#[repr(C, align(8))]
#[derive(Default)]
pub struct RawEvent([i32; 14]);

macro_rules! functions {
    ($($field:ident = $symbol:literal: $signature:ty,)*) => {
        /// SDL's functions. One is declared safe where any arguments are.
        pub struct Sdl {
            $(pub $field: $signature,)*
            /// The thread that started SDL, which alone may read its events.
            thread: ThreadId,
            _keeps_loaded: Library,
        }

        impl Sdl {
            fn load(library: Library) -> std::result::Result<Self, libloading::Error> {
                Ok(Self {
                    // SAFETY: the signature is the documented one, and the table keeps the library loaded.
                    $($field: *unsafe { library.get::<$signature>($symbol.as_bytes()) }?,)*
                    thread: thread::current().id(),
                    _keeps_loaded: library,
                })
            }
        }
    };
}

functions! {
    set_hint = "SDL_SetHint": unsafe extern "C" fn(*const c_char, *const c_char) -> c_int,
    init = "SDL_InitSubSystem": extern "C" fn(u32) -> c_int,
    error = "SDL_GetError": extern "C" fn() -> *const c_char,
    desktop_mode = "SDL_GetDesktopDisplayMode": extern "C" fn(c_int, &mut DisplayMode) -> c_int,
    usable_bounds = "SDL_GetDisplayUsableBounds": extern "C" fn(c_int, &mut Bounds) -> c_int,
    display_count = "SDL_GetNumVideoDisplays": extern "C" fn() -> c_int,
    show_message_box = "SDL_ShowMessageBox": unsafe extern "C" fn(&MessageBox, &mut c_int) -> c_int,

    create_window = "SDL_CreateWindow": unsafe extern "C" fn(*const c_char, c_int, c_int, c_int, c_int, u32) -> HWND,
    destroy_window = "SDL_DestroyWindow": unsafe extern "C" fn(HWND),
    window_from_id = "SDL_GetWindowFromID": extern "C" fn(u32) -> HWND,
    window_flags = "SDL_GetWindowFlags": unsafe extern "C" fn(HWND) -> u32,
    window_size = "SDL_GetWindowSize": unsafe extern "C" fn(HWND, &mut c_int, &mut c_int),
    window_position = "SDL_GetWindowPosition": unsafe extern "C" fn(HWND, &mut c_int, &mut c_int),
    set_size = "SDL_SetWindowSize": unsafe extern "C" fn(HWND, c_int, c_int),
    set_position = "SDL_SetWindowPosition": unsafe extern "C" fn(HWND, c_int, c_int),
    set_minimum_size = "SDL_SetWindowMinimumSize": unsafe extern "C" fn(HWND, c_int, c_int),
    set_maximum_size = "SDL_SetWindowMaximumSize": unsafe extern "C" fn(HWND, c_int, c_int),
    set_title = "SDL_SetWindowTitle": unsafe extern "C" fn(HWND, *const c_char),
    set_bordered = "SDL_SetWindowBordered": unsafe extern "C" fn(HWND, c_int),
    set_resizable = "SDL_SetWindowResizable": unsafe extern "C" fn(HWND, c_int),
    set_grab = "SDL_SetWindowGrab": unsafe extern "C" fn(HWND, c_int),
    show = "SDL_ShowWindow": unsafe extern "C" fn(HWND),
    hide = "SDL_HideWindow": unsafe extern "C" fn(HWND),
    raise = "SDL_RaiseWindow": unsafe extern "C" fn(HWND),
    minimize = "SDL_MinimizeWindow": unsafe extern "C" fn(HWND),
    maximize = "SDL_MaximizeWindow": unsafe extern "C" fn(HWND),
    restore = "SDL_RestoreWindow": unsafe extern "C" fn(HWND),

    poll_event = "SDL_PollEvent": extern "C" fn(&mut RawEvent) -> c_int,
    wait_for_event = "SDL_WaitEventTimeout": extern "C" fn(Option<&mut RawEvent>, c_int) -> c_int,
    push_event = "SDL_PushEvent": unsafe extern "C" fn(&mut RawEvent) -> c_int,
    keyboard_focus = "SDL_GetKeyboardFocus": extern "C" fn() -> HWND,
    mouse_focus = "SDL_GetMouseFocus": extern "C" fn() -> HWND,
    mouse_in_window = "SDL_GetMouseState": extern "C" fn(&mut c_int, &mut c_int) -> u32,
    mouse_on_desktop = "SDL_GetGlobalMouseState": extern "C" fn(&mut c_int, &mut c_int) -> u32,
    warp_in_window = "SDL_WarpMouseInWindow": unsafe extern "C" fn(HWND, c_int, c_int),
    warp_on_desktop = "SDL_WarpMouseGlobal": extern "C" fn(c_int, c_int) -> c_int,
    capture_mouse = "SDL_CaptureMouse": extern "C" fn(c_int) -> c_int,
    set_relative_mouse = "SDL_SetRelativeMouseMode": extern "C" fn(c_int) -> c_int,
    show_cursor = "SDL_ShowCursor": extern "C" fn(c_int) -> c_int,
    system_cursor = "SDL_CreateSystemCursor": extern "C" fn(c_int) -> *mut c_void,
    set_cursor = "SDL_SetCursor": unsafe extern "C" fn(*mut c_void),
}

static SDL: OnceCell<Sdl> = OnceCell::new();

/// SDL with its video running. The first call starts it.
pub fn start() -> Result<&'static Sdl> {
    SDL.get_or_try_init(|| {
        // SAFETY: SDL's initialisers do nothing but set up SDL.
        let library = LIBRARY_NAMES.iter().find_map(|name| unsafe { Library::new(name) }.ok());
        let library =
            library.ok_or_else(|| refusal(ERROR_NOT_SUPPORTED, "a window needs SDL2, which is not installed"))?;
        let sdl =
            Sdl::load(library).map_err(|error| refusal(ERROR_NOT_SUPPORTED, format!("SDL2 is too old: {error}")))?;
        for (name, value) in HINTS {
            // SAFETY: both are strings.
            unsafe { (sdl.set_hint)(name.as_ptr(), value.as_ptr()) };
        }
        if (sdl.init)(INIT_VIDEO) != 0 {
            return Err(sdl.failure("SDL cannot open the display"));
        }
        Ok(sdl)
    })
}

/// SDL, if something has started it.
pub fn running() -> Option<&'static Sdl> {
    SDL.get()
}

/// Whether the windows, and so the messages, are another thread's.
pub fn is_on_other_thread() -> bool {
    running().is_some_and(|sdl| sdl.thread != thread::current().id())
}

pub struct KeyEvent {
    pub is_down: bool,
    /// The key's place, as USB numbers it.
    pub usage: i32,
    /// What the layout has on it: a character in lower case, if it has one.
    pub symbol: u32,
    pub has_caps_lock: bool,
    pub has_num_lock: bool,
}

pub enum Event {
    /// The window has moved, changed size, or been minimised, maximised or restored.
    Placed,
    Exposed,
    PointerLeft,
    FocusChanged,
    Close,
    Quit,
    Key(KeyEvent),
    Text(String),
    Motion {
        position: POINT,
        distance: POINT,
    },
    /// SDL counts left, middle, right and the extra buttons from 1.
    Button {
        number: u8,
        is_down: bool,
        clicks: u8,
        position: POINT,
    },
    Wheel {
        notches: POINT,
    },
    Other,
}

impl RawEvent {
    fn point(&self, word: usize) -> POINT {
        POINT { x: self.0[word], y: self.0[word + 1] }
    }

    fn parse(&self) -> Event {
        let words = &self.0;
        let bytes: &[u8] = bytemuck::cast_slice(words);
        match words[0] {
            0x100 => Event::Quit,
            0x200 => match bytes[12] {
                3 => Event::Exposed,
                4..=9 => Event::Placed,
                11 => Event::PointerLeft,
                12 | 13 => Event::FocusChanged,
                14 => Event::Close,
                _ => Event::Other,
            },
            kind @ (0x300 | 0x301) => Event::Key(KeyEvent {
                is_down: kind == 0x300,
                usage: words[4],
                symbol: words[5].cast_unsigned(),
                has_num_lock: words[6] & 0x1000 != 0,
                has_caps_lock: words[6] & 0x2000 != 0,
            }),
            0x303 => {
                Event::Text(CStr::from_bytes_until_nul(&bytes[12..44]).unwrap_or_default().to_string_lossy().into())
            }
            0x400 => Event::Motion { position: self.point(5), distance: self.point(7) },
            kind @ (0x401 | 0x402) => {
                Event::Button { number: bytes[16], is_down: kind == 0x401, clicks: bytes[18], position: self.point(5) }
            }
            0x403 => Event::Wheel { notches: self.point(4) },
            _ => Event::Other,
        }
    }
}

impl Sdl {
    /// A refusal that ends in SDL's own reason.
    pub fn failure(&self, what: &str) -> Error {
        // SAFETY: SDL always has a string.
        let reason = unsafe { CStr::from_ptr((self.error)()) };
        refusal(ERROR_NOT_SUPPORTED, format!("{what}: {}", reason.to_string_lossy()))
    }

    pub fn desktop(&self) -> DisplayMode {
        let mut mode = DisplayMode::default();
        (self.desktop_mode)(0, &mut mode);
        mode
    }

    /// The next event, and its window or NULL.
    pub fn next_event(&self) -> Option<(HWND, Event)> {
        let mut event = RawEvent::default();
        if (self.poll_event)(&mut event) == 0 {
            return None;
        }
        Some(((self.window_from_id)(event.0[2].cast_unsigned()), event.parse()))
    }

    /// Ends the wait of the windows' thread. Any thread may call it.
    pub fn wake(&self) {
        let mut event = RawEvent::default();
        event.0[0] = USER_EVENT.cast_signed();
        // SAFETY: SDL follows no pointer in a user's event.
        unsafe { (self.push_event)(&mut event) };
    }
}
