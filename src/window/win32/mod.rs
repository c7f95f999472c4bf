//! Win32 windows, where an `HWND` is what it says.
//!
//! User32 checks every handle, so a stale one fails a call and does no harm, and any thread may use one.

mod display;
mod full_screen;

use std::ffi::c_void;
use std::num::NonZero;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicPtr, Ordering};

pub use display::{DISPLAY, monitor};
use raw_window_handle::{Win32WindowHandle, WindowsDisplayHandle};
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{ClientToScreen, CreateBitmap, DeleteObject};
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleW, GetProcAddress};
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::{s, w};

use super::{CursorImage, FullScreenMode, Handles, Opaque, Size, WindowSystem, gone, unsigned};
use crate::error::Result;

pub fn is_wine() -> bool {
    // SAFETY: both names are C strings, and every process has ntdll.
    unsafe { GetProcAddress(GetModuleHandleW(w!("ntdll.dll")), s!("wine_get_version")) }.is_some()
}

pub fn exists(window: HWND) -> bool {
    // SAFETY: takes any value.
    unsafe { IsWindow(window) != 0 }
}

pub fn find(pointer: *mut c_void) -> Option<Box<dyn WindowSystem>> {
    exists(pointer).then(|| Box::new(Win32Window::new(pointer)) as _)
}

pub struct Win32Window {
    window: Opaque,
    cursor: AtomicPtr<c_void>,
}

impl Win32Window {
    pub fn new(window: HWND) -> Self {
        Self { window: Opaque(window), cursor: AtomicPtr::default() }
    }

    fn replace_cursor(&self, cursor: HCURSOR) {
        let previous = self.cursor.swap(cursor, Ordering::Relaxed);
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

impl WindowSystem for Win32Window {
    fn handles(&self) -> Result<Handles> {
        let window = NonZero::new(self.window.0 as isize).filter(|_| exists(self.window.0));
        let mut handle = Win32WindowHandle::new(window.ok_or_else(|| gone("Win32"))?);
        // SAFETY: null names the program.
        handle.hinstance = NonZero::new(unsafe { GetModuleHandleW(null()) } as isize);
        Ok(Handles::Raw(WindowsDisplayHandle::new().into(), handle.into()))
    }

    fn pixel_size(&self) -> Result<Size> {
        let mut client = RECT::default();
        // SAFETY: the handle is checked, and the rectangle is ours.
        if unsafe { GetClientRect(self.window.0, &mut client) } == 0 {
            return Err(gone("Win32"));
        }
        // SAFETY: the handle is checked.
        let is_minimised = unsafe { IsIconic(self.window.0) } != 0;
        Ok(if is_minimised { (0, 0) } else { unsigned((client.right, client.bottom)) })
    }

    fn has_focus(&self) -> bool {
        // SAFETY: the handles are checked.
        unsafe { GetAncestor(GetForegroundWindow(), GA_ROOTOWNER) == GetAncestor(self.window.0, GA_ROOTOWNER) }
    }

    fn position(&self) -> Option<(i32, i32)> {
        let mut corner = POINT::default();
        // SAFETY: the handle is checked, and the point is ours.
        let is_known = unsafe { ClientToScreen(self.window.0, &mut corner) } != 0;
        is_known.then_some((corner.x, corner.y))
    }

    fn set_full_screen(&self, mode: Option<FullScreenMode>) {
        match mode {
            Some(mode) => full_screen::enter(self.window.0, mode),
            None => full_screen::leave(self.window.0),
        }
    }

    fn set_cursor(&self, cursor: &CursorImage) {
        let width = cursor.size.0.cast_signed();
        let height = cursor.size.1.cast_signed();
        // All ones, so that the alpha channel alone decides what shows.
        let mask = vec![u8::MAX; cursor.bytes.len()];
        // SAFETY: both buffers hold their bitmap, and the cursor takes copies of the bitmaps.
        let created = unsafe {
            let description = ICONINFO {
                fIcon: 0,
                xHotspot: cursor.hot_spot.0,
                yHotspot: cursor.hot_spot.1,
                hbmMask: CreateBitmap(width, height, 1, 1, mask.as_ptr().cast()),
                hbmColor: CreateBitmap(width, height, 1, 32, cursor.bytes.as_ptr().cast()),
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
        unsafe { SetCursor(if shown { self.cursor.load(Ordering::Relaxed) } else { null_mut() }) };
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
