//! Win32 windows and displays. User32 checks every handle, so a stale one fails a call and does no harm.

use std::cell::Cell;
use std::ffi::c_void;
use std::num::NonZero;
use std::ptr::{null, null_mut};

use raw_window_handle::{Win32WindowHandle, WindowsDisplayHandle};
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::display::{Display, DisplayMode};
use super::{Cursor, Handles, Kind, Size, gone, unsigned};
use crate::error::Result;

pub fn exists(window: HWND) -> bool {
    // SAFETY: takes any value.
    unsafe { IsWindow(window) != 0 }
}

pub fn find(pointer: *mut c_void) -> Option<Box<dyn Kind>> {
    exists(pointer).then(|| Box::new(Win32Window::new(pointer)) as _)
}

/// How a window looked before it went full screen.
#[derive(Clone, Copy)]
struct Placement {
    style: i32,
    extended_style: i32,
    bounds: RECT,
}

pub struct Win32Window {
    window: HWND,
    windowed: Cell<Option<Placement>>,
    cursor: Cell<HCURSOR>,
}

impl Win32Window {
    pub fn new(window: HWND) -> Self {
        Self { window, windowed: Cell::new(None), cursor: Cell::new(null_mut()) }
    }

    fn placement(&self) -> Placement {
        let mut bounds = RECT::default();
        // SAFETY: the handle is checked, and the rectangle is ours.
        let [style, extended_style] = unsafe {
            GetWindowRect(self.window, &mut bounds);
            [GWL_STYLE, GWL_EXSTYLE].map(|index| GetWindowLongW(self.window, index))
        };
        Placement { style, extended_style, bounds }
    }

    fn place(&self, Placement { style, extended_style, bounds }: Placement) {
        let is_topmost = extended_style.cast_unsigned() & WS_EX_TOPMOST != 0;
        let layer = if is_topmost { HWND_TOPMOST } else { HWND_NOTOPMOST };
        let (width, height) = (bounds.right - bounds.left, bounds.bottom - bounds.top);
        let flags = SWP_FRAMECHANGED | SWP_NOACTIVATE | SWP_SHOWWINDOW;
        // SAFETY: the handle is checked.
        unsafe {
            SetWindowLongW(self.window, GWL_STYLE, style);
            SetWindowLongW(self.window, GWL_EXSTYLE, extended_style);
            SetWindowPos(self.window, layer, bounds.left, bounds.top, width, height, flags);
        }
    }

    fn enter_full_screen(&self, (width, height): Size) {
        let windowed = self.windowed.get().unwrap_or_else(|| self.placement());
        self.windowed.set(Some(windowed));
        if mode(ENUM_CURRENT_SETTINGS).is_some_and(|mode| (mode.width, mode.height) != (width, height)) {
            let wanted = DEVMODEW {
                dmFields: DM_PELSWIDTH | DM_PELSHEIGHT,
                dmPelsWidth: width,
                dmPelsHeight: height,
                ..empty_settings()
            };
            // SAFETY: the settings are ours. If the display lacks the mode, it keeps its own.
            unsafe { ChangeDisplaySettingsW(&wanted, CDS_FULLSCREEN) };
        }
        let (right, bottom) = mode(ENUM_CURRENT_SETTINGS).map_or((width, height), |mode| (mode.width, mode.height));
        let edges = WS_EX_WINDOWEDGE | WS_EX_CLIENTEDGE | WS_EX_DLGMODALFRAME;
        self.place(Placement {
            style: windowed.style & !(WS_CAPTION | WS_THICKFRAME).cast_signed() | WS_POPUP.cast_signed(),
            extended_style: windowed.extended_style & !edges.cast_signed() | WS_EX_TOPMOST.cast_signed(),
            bounds: RECT { left: 0, top: 0, right: right.cast_signed(), bottom: bottom.cast_signed() },
        });
    }

    fn replace_cursor(&self, cursor: HCURSOR) {
        let previous = self.cursor.replace(cursor);
        if !previous.is_null() {
            // SAFETY: the cursor is ours.
            unsafe { DestroyCursor(previous) };
        }
    }
}

impl Drop for Win32Window {
    fn drop(&mut self) {
        self.replace_cursor(null_mut());
    }
}

impl Kind for Win32Window {
    fn handles(&self) -> Result<Handles> {
        let window = NonZero::new(self.window as isize).filter(|_| exists(self.window));
        let mut handle = Win32WindowHandle::new(window.ok_or_else(|| gone("Win32"))?);
        // SAFETY: null names the program.
        handle.hinstance = NonZero::new(unsafe { GetModuleHandleW(null()) } as isize);
        Ok(Handles::Window(WindowsDisplayHandle::new().into(), handle.into()))
    }

    fn pixel_size(&self) -> Result<Size> {
        let mut client = RECT::default();
        // SAFETY: the handle is checked, and the rectangle is ours.
        match unsafe { (GetClientRect(self.window, &mut client), IsIconic(self.window)) } {
            (0, _) => Err(gone("Win32")),
            (_, 0) => Ok(unsigned((client.right, client.bottom))),
            _ => Ok((0, 0)),
        }
    }

    fn has_focus(&self) -> bool {
        // SAFETY: the handles are checked.
        unsafe { GetAncestor(GetForegroundWindow(), GA_ROOTOWNER) == GetAncestor(self.window, GA_ROOTOWNER) }
    }

    fn set_full_screen(&self, mode: Option<Size>) {
        if let Some(size) = mode {
            self.enter_full_screen(size);
        } else if let Some(windowed) = self.windowed.take() {
            // SAFETY: null restores the desktop's mode.
            unsafe { ChangeDisplaySettingsW(null(), 0) };
            // A game restyles its window before the Reset that leaves full screen, and that must stand.
            let is_restyled = self.placement().style.cast_unsigned() & WS_CAPTION != 0;
            let kept = Placement { extended_style: windowed.extended_style, ..self.placement() };
            self.place(if is_restyled { kept } else { windowed });
        }
    }

    fn set_cursor(&self, cursor: &Cursor) {
        let (width, height) = (cursor.size.0.cast_signed(), cursor.size.1.cast_signed());
        // All ones, so that the alpha channel alone decides what shows.
        let mask = vec![u8::MAX; cursor.pixels.len()];
        // SAFETY: both buffers hold their bitmap, and the cursor takes copies of the bitmaps.
        let created = unsafe {
            let description = ICONINFO {
                fIcon: 0,
                xHotspot: cursor.hot_spot.0,
                yHotspot: cursor.hot_spot.1,
                hbmMask: CreateBitmap(width, height, 1, 1, mask.as_ptr().cast()),
                hbmColor: CreateBitmap(width, height, 1, 32, cursor.pixels.as_ptr().cast()),
            };
            let created = CreateIconIndirect(&description);
            DeleteObject(description.hbmMask);
            DeleteObject(description.hbmColor);
            created
        };
        self.replace_cursor(created);
    }

    fn show_cursor(&self, shown: bool) {
        // SAFETY: the cursor is ours, or null for none.
        unsafe { SetCursor(if shown { self.cursor.get() } else { null_mut() }) };
    }

    fn move_cursor(&self, x: i32, y: i32) {
        let mut now = POINT::default();
        // SAFETY: the point is ours. Games call this for every WM_MOUSEMOVE, and a move sends another.
        unsafe {
            if GetCursorPos(&mut now) == 0 || (now.x, now.y) != (x, y) {
                SetCursorPos(x, y);
            }
        }
    }
}

fn empty_settings() -> DEVMODEW {
    DEVMODEW { dmSize: size_of::<DEVMODEW>() as u16, ..Default::default() }
}

fn mode(index: ENUM_DISPLAY_SETTINGS_MODE) -> Option<DisplayMode> {
    let mut settings = empty_settings();
    // SAFETY: null names the primary display, and the settings are ours.
    let found = unsafe { EnumDisplaySettingsW(null(), index, &mut settings) } != 0;
    found.then(|| DisplayMode::new((settings.dmPelsWidth, settings.dmPelsHeight), settings.dmDisplayFrequency))
}

pub fn display() -> Option<Display> {
    Some(Display { desktop: mode(ENUM_CURRENT_SETTINGS)?, modes: (0..).map_while(mode).collect() })
}

pub fn monitor() -> HMONITOR {
    // SAFETY: takes any point.
    unsafe { MonitorFromPoint(POINT::default(), MONITOR_DEFAULTTOPRIMARY) }
}
