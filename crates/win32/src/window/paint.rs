//! `WM_PAINT`. It is not queued: a window that is marked gets it whenever there is no other message, until the mark is
//! taken off. A game that draws in it and never does so is thereby drawn again and again.

use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HDC, HWND, RECT, TRUE};

use super::registry::Window;
use super::screen::SCREEN_CONTEXT;

pub fn set_needs_paint(window: Window, needs_paint: bool) {
    window.with(|record| record.needs_paint = needs_paint);
}

pub fn is_due(window: Window) -> bool {
    let is_seen = window.has_style(WS_VISIBLE) && !window.has_style(WS_MINIMIZE);
    is_seen && window.with(|record| record.needs_paint) == Some(true)
}

/// NULL stands for every window.
fn mark(hwnd: HWND, needs_paint: bool) -> Result<BOOL> {
    for window in Window::optional(hwnd)?.map_or_else(Window::all, |window| vec![window]) {
        set_needs_paint(window, needs_paint);
    }
    Ok(TRUE)
}

exports!(
    fn InvalidateRect(window: HWND, _area: *const RECT, _erase: BOOL) -> BOOL {
        mark(window, true)
    }

    fn ValidateRect(window: HWND, _area: *const RECT) -> BOOL {
        mark(window, false)
    }

    fn UpdateWindow(window: HWND) -> BOOL {
        let window = Window::owned(window)?;
        if is_due(window) {
            window.send(WM_PAINT, 0, 0);
        }
        Ok(TRUE)
    }

    fn BeginPaint(window: HWND, paint: *mut PAINTSTRUCT) -> HDC {
        let window = Window::required(window)?;
        let size = window.with(|record| record.told).flatten().unwrap_or_default().size;
        let whole = RECT { left: 0, top: 0, right: size.cx, bottom: size.cy };
        let details = PAINTSTRUCT { hdc: SCREEN_CONTEXT, rcPaint: whole, ..Default::default() };
        unsafe { args::write("lpPaint", paint, || Ok(details)) }?;
        set_needs_paint(window, false);
        Ok(SCREEN_CONTEXT)
    }

    fn EndPaint(window: HWND, _paint: *const PAINTSTRUCT) -> BOOL {
        Window::required(window).map(|_| TRUE)
    }
);
