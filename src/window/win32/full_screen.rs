//! Full screen on Windows: a topmost window without a frame, on a display in the game's mode.
//!
//! When the user switches to another program, Direct3D gives the desktop back: it restores the display's mode and
//! minimises the window, and undoes both on the return. Many games make no call while they are inactive, so this cannot
//! wait for one. A hook on the window's thread sees `WM_ACTIVATEAPP`, and leaves the program's window procedure alone.

use std::ptr::null_mut;
use std::sync::Mutex;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::display::{change_mode, current_mode, restore_desktop_mode};
use crate::window::{FullScreenMode, Opaque, lock};

/// How a window looks.
#[derive(Clone, Copy)]
struct Placement {
    style: WINDOW_STYLE,
    extended_style: WINDOW_EX_STYLE,
    bounds: RECT,
}

#[derive(Clone, Copy)]
struct FullScreenWindow {
    window: Opaque,
    mode: FullScreenMode,
    /// To go back to.
    windowed: Placement,
    hook: Opaque,
}

/// Never locked while a window changes, since that calls the hook and the program's handlers.
static FULL_SCREEN_WINDOWS: Mutex<Vec<FullScreenWindow>> = Mutex::new(Vec::new());

fn take_record(window: HWND) -> Option<FullScreenWindow> {
    lock(&FULL_SCREEN_WINDOWS).extract_if(.., |record| record.window.0 == window).next()
}

pub fn enter(window: HWND, mode: FullScreenMode) {
    let record = match take_record(window) {
        Some(record) => FullScreenWindow { mode, ..record },
        None => FullScreenWindow { window: Opaque(window), mode, windowed: placement(window), hook: add_hook(window) },
    };
    lock(&FULL_SCREEN_WINDOWS).push(record);
    cover_display(&record);
}

pub fn leave(window: HWND) {
    let Some(record) = take_record(window) else { return };
    // SAFETY: the hook is ours, or null.
    unsafe { UnhookWindowsHookEx(record.hook.0) };
    restore_desktop_mode();
    // A game restyles its window before the Reset that leaves full screen, and that must stand.
    let current = placement(window);
    if current.style & WS_CAPTION != 0 {
        place(window, Placement { extended_style: record.windowed.extended_style, ..current });
    } else {
        place(window, record.windowed);
    }
}

fn cover_display(record: &FullScreenWindow) {
    change_mode(record.mode);
    let (width, height) = current_mode().map_or(record.mode.size, |mode| mode.size());
    let edges = WS_EX_WINDOWEDGE | WS_EX_CLIENTEDGE | WS_EX_DLGMODALFRAME;
    let covering = Placement {
        style: record.windowed.style & !(WS_CAPTION | WS_THICKFRAME) | WS_POPUP,
        extended_style: record.windowed.extended_style & !edges | WS_EX_TOPMOST,
        bounds: RECT { left: 0, top: 0, right: width.cast_signed(), bottom: height.cast_signed() },
    };
    place(record.window.0, covering);
}

fn placement(window: HWND) -> Placement {
    let mut bounds = RECT::default();
    // SAFETY: the handle is checked, and the rectangle is ours.
    unsafe {
        GetWindowRect(window, &mut bounds);
        Placement {
            style: GetWindowLongW(window, GWL_STYLE).cast_unsigned(),
            extended_style: GetWindowLongW(window, GWL_EXSTYLE).cast_unsigned(),
            bounds,
        }
    }
}

fn place(window: HWND, Placement { style, extended_style, bounds }: Placement) {
    let layer = if extended_style & WS_EX_TOPMOST != 0 { HWND_TOPMOST } else { HWND_NOTOPMOST };
    let width = bounds.right - bounds.left;
    let height = bounds.bottom - bounds.top;
    let flags = SWP_FRAMECHANGED | SWP_NOACTIVATE | SWP_SHOWWINDOW;
    // SAFETY: the handle is checked.
    unsafe {
        if IsIconic(window) != 0 {
            ShowWindow(window, SW_SHOWNOACTIVATE);
        }
        SetWindowLongW(window, GWL_STYLE, (style & !WS_MINIMIZE).cast_signed());
        SetWindowLongW(window, GWL_EXSTYLE, extended_style.cast_signed());
        SetWindowPos(window, layer, bounds.left, bounds.top, width, height, flags);
    }
}

fn add_hook(window: HWND) -> Opaque {
    // SAFETY: the handle is checked, and a hook on a thread of this process needs no module.
    unsafe {
        match GetWindowThreadProcessId(window, null_mut()) {
            // Thread 0 would be every thread on the desktop.
            0 => Opaque(null_mut()),
            thread => Opaque(SetWindowsHookExW(WH_CALLWNDPROCRET, Some(after_message), null_mut(), thread)),
        }
    }
}

/// Called after a window procedure of the hooked thread has handled a message.
///
/// # Safety
/// The arguments are those that Windows gives a `WH_CALLWNDPROCRET` hook.
unsafe extern "system" fn after_message(code: i32, sender: WPARAM, details: LPARAM) -> LRESULT {
    if code == HC_ACTION.cast_signed() {
        // SAFETY: the caller's promise.
        let message = unsafe { &*(details as *const CWPRETSTRUCT) };
        if message.message == WM_ACTIVATEAPP {
            follow_activation(message.hwnd, message.wParam != 0);
        }
    }
    // SAFETY: the arguments are passed on as they came.
    unsafe { CallNextHookEx(null_mut(), code, sender, details) }
}

fn follow_activation(window: HWND, is_active: bool) {
    let record = lock(&FULL_SCREEN_WINDOWS).iter().find(|record| record.window.0 == window).copied();
    let Some(record) = record else { return };
    if is_active {
        cover_display(&record);
    } else {
        restore_desktop_mode();
        // SAFETY: the handle is checked.
        unsafe { ShowWindow(window, SW_SHOWMINNOACTIVE) };
    }
}
