//! Creating and destroying a window.

use std::ffi::{CString, c_char, c_void};

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HINSTANCE, HWND, POINT, TRUE, WCHAR};

use super::attributes::{STATE_STYLES, has_frame};
use super::class::ClassName;
use super::placement;
use super::registry::{Record, Window};
use crate::edge::refusal;
use crate::process::strings::{Encoded, or_empty};
use crate::sdl::{self, Sdl};

/// SDL's largest window.
const MAX_SIZE: i32 = 16384;

fn open(sdl: &Sdl, title: &str, details: &mut CREATESTRUCTA) -> Result<HWND> {
    let style = details.style.cast_unsigned();
    if details.cx == CW_USEDEFAULT {
        let desktop = sdl.desktop();
        details.cx = desktop.width * 3 / 4;
        details.cy = desktop.height * 3 / 4;
    }
    let position = match details.x {
        CW_USEDEFAULT => POINT { x: sdl::POSITION_UNDEFINED, y: sdl::POSITION_UNDEFINED },
        x => POINT { x, y: details.y },
    };
    let mut flags = sdl::WINDOW_HIDDEN;
    if !has_frame(style) {
        flags |= sdl::WINDOW_BORDERLESS;
    }
    if style & WS_THICKFRAME != 0 {
        flags |= sdl::WINDOW_RESIZABLE;
    }
    let title = CString::new(title).unwrap_or_default();
    let width = details.cx.clamp(1, MAX_SIZE);
    let height = details.cy.clamp(1, MAX_SIZE);
    // SAFETY: the title is a string.
    let hwnd = unsafe { (sdl.create_window)(title.as_ptr(), position.x, position.y, width, height, flags) };
    if hwnd.is_null() { Err(sdl.failure("SDL cannot make the window")) } else { Ok(hwnd) }
}

/// Lets the procedure limit how far the user may size the window.
fn ask_for_limits(window: Window) {
    let smallest = POINT { x: 1, y: 1 };
    let largest = POINT { x: MAX_SIZE, y: MAX_SIZE };
    let mut limits = MINMAXINFO { ptMinTrackSize: smallest, ptMaxTrackSize: largest, ..Default::default() };
    window.send_struct(WM_GETMINMAXINFO, &mut limits);
    // SAFETY: the window is alive.
    window.with_sdl(|sdl, hwnd| unsafe {
        if limits.ptMinTrackSize != smallest {
            (sdl.set_minimum_size)(hwnd, limits.ptMinTrackSize.x, limits.ptMinTrackSize.y);
        }
        if limits.ptMaxTrackSize != largest {
            (sdl.set_maximum_size)(hwnd, limits.ptMaxTrackSize.x, limits.ptMaxTrackSize.y);
        }
    });
}

/// Sends a new window its first messages, and tells whether it has survived them.
fn introduce(window: Window, details: &mut CREATESTRUCTA) -> bool {
    let style = details.style.cast_unsigned();
    let is_popup = style & WS_POPUP != 0;
    if window.send_struct(WM_NCCREATE, details) == 0 {
        release(window);
        return false;
    }
    if window.send_struct(WM_CREATE, details) == -1 {
        destroy(window);
        return false;
    }
    // Windows asks this first of all as well, and again at each drag. By now the procedure can answer in earnest.
    if style & WS_THICKFRAME != 0 {
        ask_for_limits(window);
    }
    // Any other window hears its size when it is first shown.
    if is_popup {
        placement::tell(window);
    }
    if style & WS_VISIBLE != 0 {
        placement::show(window, if style & WS_MAXIMIZE != 0 { SW_MAXIMIZE } else { SW_SHOW });
    }
    window.exists()
}

/// The two forms of `CREATESTRUCT` differ only in what their strings are made of, which is `C`.
///
/// # Safety
/// `lpszName` is NULL or a string, and `lpszClass` is a string or an atom.
unsafe fn create<C: Encoded>(mut details: CREATESTRUCTA) -> Result<HWND> {
    let style = details.style.cast_unsigned();
    if style & WS_CHILD != 0 {
        return Err(refusal(
            ERROR_NOT_SUPPORTED,
            "WS_CHILD asks for a child window or a control, and there are none here",
        ));
    }
    if sdl::is_on_other_thread() {
        return Err(refusal(ERROR_WINDOW_OF_OTHER_THREAD, "all windows must be made on one thread"));
    }
    // SAFETY: the caller's promise.
    let class = unsafe { ClassName::new(details.lpszClass.cast::<C>()) }.find()?;
    // SAFETY: the caller's promise.
    let title = unsafe { or_empty(details.lpszName.cast::<C>()) };

    let hwnd = open(sdl::start()?, &title, &mut details)?;
    let record = Record {
        procedure: class.procedure,
        title,
        style: style & !STATE_STYLES,
        extended_style: details.dwExStyle,
        instance: details.hInstance as isize,
        user_data: 0,
        extra: vec![0; (class.extra_size as usize).div_ceil(4)],
        told: None,
        needs_paint: false,
        is_being_destroyed: false,
        class,
    };
    let window = Window::add(hwnd, record);
    let position = placement::current(window).position;
    details.x = position.x;
    details.y = position.y;
    if introduce(window, &mut details) {
        Ok(hwnd)
    } else {
        Err(refusal(ERROR_CANCELLED, "the procedure refused the window"))
    }
}

fn release(window: Window) {
    window.send(WM_NCDESTROY, 0, 0);
    let Some(sdl) = sdl::running().filter(|_| window.exists()) else { return };
    window.remove();
    // SAFETY: the window was alive, and nothing names it any more.
    unsafe { (sdl.destroy_window)(window.hwnd()) };
}

pub fn destroy(window: Window) {
    // A procedure may ask again while it hears of the end.
    if window.with(|record| std::mem::replace(&mut record.is_being_destroyed, true)) != Some(false) {
        return;
    }
    placement::hide(window);
    window.send(WM_DESTROY, 0, 0);
    release(window);
}

/// `CreateWindowEx`, for a character type.
macro_rules! create_window {
    ($name:ident, $character:ty) => {
        exports!(
            fn $name(
                extended_style: u32,
                class_name: *const $character,
                title: *const $character,
                style: u32,
                x: i32,
                y: i32,
                width: i32,
                height: i32,
                parent: HWND,
                menu: HMENU,
                instance: HINSTANCE,
                parameter: *mut c_void,
            ) -> HWND {
                let details = CREATESTRUCTA {
                    lpCreateParams: parameter,
                    hInstance: instance,
                    hMenu: menu,
                    hwndParent: parent,
                    cy: height,
                    cx: width,
                    y,
                    x,
                    style: style.cast_signed(),
                    lpszName: title.cast(),
                    lpszClass: class_name.cast(),
                    dwExStyle: extended_style,
                };
                unsafe { create::<$character>(details) }
            }
        );
    };
}

create_window!(CreateWindowExA, c_char);
create_window!(CreateWindowExW, WCHAR);

exports!(
    fn DestroyWindow(window: HWND) -> BOOL {
        destroy(Window::owned(window)?);
        Ok(TRUE)
    }

    fn IsWindow(window: HWND) -> BOOL {
        Ok(Window::find(window).is_some().into())
    }
);
