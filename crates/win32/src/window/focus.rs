//! The active window, which is the one that gets the keys. There are no child windows, so it also has the focus.

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HWND, TRUE};

use super::registry::{Window, hwnd_or_null};
use crate::edge::{Global, pack};

static ACTIVE: Global<Option<Window>> = Global::new(None);

pub fn active() -> Option<Window> {
    ACTIVE.with(|active| *active)
}

fn tell_activation(window: Window, state: u32, other: Option<Window>) {
    let is_minimised = window.has_style(WS_MINIMIZE);
    window.send(WM_NCACTIVATE, state as usize, 0);
    window.send(WM_ACTIVATE, pack(state as i32, is_minimised.into()) as usize, hwnd_or_null(other) as isize);
}

fn tell_all_of_the_program(is_active: bool) {
    for window in Window::all() {
        window.send(WM_ACTIVATEAPP, is_active.into(), 0);
    }
}

/// Makes a window the active one, or with `None` leaves the program with none.
pub fn activate(window: Option<Window>) {
    let previous = ACTIVE.with(|active| std::mem::replace(active, window));
    if previous == window {
        return;
    }
    match previous {
        Some(previous) => tell_activation(previous, WA_INACTIVE, window),
        None => tell_all_of_the_program(true),
    }
    match window {
        Some(window) => tell_activation(window, WA_ACTIVE, previous),
        None => tell_all_of_the_program(false),
    }
    if let Some(previous) = previous {
        previous.send(WM_KILLFOCUS, hwnd_or_null(window).addr(), 0);
    }
    if let Some(window) = window.filter(|_| active() == window) {
        window.send(WM_SETFOCUS, hwnd_or_null(previous).addr(), 0);
    }
}

/// For a window that is being hidden or destroyed.
pub fn deactivate(window: Window) {
    if active() == Some(window) {
        activate(None);
    }
}

/// Gives the window that was active.
fn bring_to_front(hwnd: HWND) -> Result<HWND> {
    let window = Window::owned(hwnd)?;
    let previous = active();
    if window.has_style(WS_VISIBLE) {
        // SAFETY: the window is alive.
        window.with_sdl(|sdl, hwnd| unsafe { (sdl.raise)(hwnd) });
    }
    activate(Some(window));
    Ok(hwnd_or_null(previous))
}

exports!(
    fn GetActiveWindow() -> HWND {
        Ok(hwnd_or_null(active()))
    }

    fn GetForegroundWindow() -> HWND {
        Ok(hwnd_or_null(active()))
    }

    fn GetFocus() -> HWND {
        Ok(hwnd_or_null(active()))
    }

    fn SetActiveWindow(window: HWND) -> HWND {
        bring_to_front(window)
    }

    fn SetFocus(window: HWND) -> HWND {
        bring_to_front(window)
    }

    fn SetForegroundWindow(window: HWND) -> BOOL {
        bring_to_front(window).map(|_| TRUE)
    }
);
