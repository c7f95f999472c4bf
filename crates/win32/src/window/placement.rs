//! Showing, moving and sizing a window.
//!
//! The program, the user and Direct3D's full screen can each change a window, and the window manager has the last word.
//! So `WM_MOVE` and `WM_SIZE` never come from a request. [`tell`] compares what SDL has with what the procedure last heard.

use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HWND, POINT, RECT, SIZE, TRUE};

use super::registry::{Placement, Window};
use super::{focus, paint};
use crate::edge::{pack, refusal};
use crate::{rectangle, sdl};

/// Where Windows puts a minimised window.
const OUT_OF_SIGHT: POINT = POINT { x: -32000, y: -32000 };

pub fn current(window: Window) -> Placement {
    let mut placement = Placement::default();
    // SAFETY: the window is alive.
    let flags = window.with_sdl(|sdl, hwnd| unsafe {
        (sdl.window_position)(hwnd, &mut placement.position.x, &mut placement.position.y);
        (sdl.window_size)(hwnd, &mut placement.size.cx, &mut placement.size.cy);
        (sdl.window_flags)(hwnd)
    });
    let flags = flags.unwrap_or(0);
    if flags & sdl::WINDOW_MINIMIZED != 0 {
        return Placement { position: OUT_OF_SIGHT, size: SIZE::default(), kind: SIZE_MINIMIZED };
    }
    Placement { kind: if flags & sdl::WINDOW_MAXIMIZED != 0 { SIZE_MAXIMIZED } else { SIZE_RESTORED }, ..placement }
}

fn tell_position(window: Window, placement: Placement) {
    window.send(WM_MOVE, 0, pack(placement.position.x, placement.position.y) as isize);
}

fn tell_size(window: Window, placement: Placement) {
    paint::set_needs_paint(window, true);
    window.send(WM_SIZE, placement.kind as usize, pack(placement.size.cx, placement.size.cy) as isize);
}

fn remember(window: Window, placement: Placement) -> Option<Placement> {
    let state = match placement.kind {
        SIZE_MINIMIZED => WS_MINIMIZE,
        SIZE_MAXIMIZED => WS_MAXIMIZE,
        _ => 0,
    };
    window.with(|record| {
        record.style = record.style & !(WS_MINIMIZE | WS_MAXIMIZE) | state;
        record.told.replace(placement)
    })?
}

/// Tells the procedure of whatever has changed.
pub fn tell(window: Window) {
    let placement = current(window);
    let is_coming_back = window.has_style(WS_MINIMIZE) && placement.kind != SIZE_MINIMIZED;
    // The focus changes first, though SDL may learn of it only later.
    if placement.kind == SIZE_MINIMIZED {
        focus::deactivate(window);
    } else if is_coming_back {
        focus::activate(Some(window));
    }
    let Some(told) = remember(window, placement) else {
        tell_size(window, placement);
        tell_position(window, placement);
        return;
    };
    if told.position != placement.position {
        tell_position(window, placement);
    }
    if told.size != placement.size || told.kind != placement.kind {
        tell_size(window, placement);
    }
    // The first one said that the window was still minimised.
    if is_coming_back {
        window.send(WM_ACTIVATE, WA_ACTIVE as usize, 0);
    }
}

/// Like [`tell`], for a change from outside. Many games reset their device only when the user has let go of the frame,
/// which SDL does not report, so each change of size is a whole drag.
pub fn tell_of_user(window: Window) {
    let Some(told) = window.with(|record| record.told).flatten() else { return };
    let placement = current(window);
    let is_drag = told.kind == SIZE_RESTORED && placement.kind == SIZE_RESTORED && told.size != placement.size;
    if is_drag {
        window.send(WM_ENTERSIZEMOVE, 0, 0);
    }
    tell(window);
    if is_drag {
        window.send(WM_EXITSIZEMOVE, 0, 0);
    }
}

pub fn hide(window: Window) {
    // SAFETY: the window is alive.
    window.with_sdl(|sdl, hwnd| unsafe { (sdl.hide)(hwnd) });
    window.with(|record| record.style &= !WS_VISIBLE);
    focus::deactivate(window);
}

/// `ShowWindow`.
pub fn show(window: Window, command: u32) {
    let was_visible = window.has_style(WS_VISIBLE);
    let is_visible = command != SW_HIDE;
    if was_visible != is_visible {
        window.send(WM_SHOWWINDOW, is_visible.into(), 0);
    }
    if !is_visible {
        return hide(window);
    }

    let is_restored = current(window).kind == SIZE_RESTORED;
    let minimises = [SW_MINIMIZE, SW_SHOWMINIMIZED, SW_SHOWMINNOACTIVE].contains(&command);
    // SAFETY: the window is alive.
    window.with_sdl(|sdl, hwnd| unsafe {
        (sdl.show)(hwnd);
        match command {
            _ if minimises => (sdl.minimize)(hwnd),
            SW_MAXIMIZE => (sdl.maximize)(hwnd),
            SW_SHOWNORMAL | SW_RESTORE | SW_SHOWNOACTIVATE if !is_restored => (sdl.restore)(hwnd),
            _ => {}
        }
    });
    window.with(|record| {
        record.style |= WS_VISIBLE;
        record.needs_paint |= !was_visible;
    });
    if !minimises && ![SW_SHOWNA, SW_SHOWNOACTIVATE].contains(&command) && window.exists() {
        focus::activate(Some(window));
    }
    tell(window);
}

fn place(hwnd: HWND, position: POINT, size: SIZE, flags: u32) -> Result<BOOL> {
    let window = Window::owned(hwnd)?;
    // SAFETY: the window is alive.
    window.with_sdl(|sdl, hwnd| unsafe {
        if flags & SWP_NOSIZE == 0 {
            (sdl.set_size)(hwnd, size.cx.max(1), size.cy.max(1));
        }
        if flags & SWP_NOMOVE == 0 {
            (sdl.set_position)(hwnd, position.x, position.y);
        }
    });
    if flags & SWP_HIDEWINDOW != 0 {
        hide(window);
    } else if flags & SWP_SHOWWINDOW != 0 {
        show(window, if flags & SWP_NOACTIVATE != 0 { SW_SHOWNA } else { SW_SHOW });
    }
    tell(window);
    Ok(TRUE)
}

/// NULL stands for the desktop.
fn placement_of(hwnd: HWND) -> Result<Placement> {
    if let Some(window) = Window::optional(hwnd)? {
        return Ok(current(window));
    }
    let desktop = sdl::start()?.desktop();
    Ok(Placement { size: SIZE { cx: desktop.width, cy: desktop.height }, ..Default::default() })
}

/// Adds the window's position to a point, times `sign`.
///
/// # Safety
/// `point` is NULL or a `POINT`.
unsafe fn shift(hwnd: HWND, point: *mut POINT, sign: i32) -> Result<BOOL> {
    let origin = placement_of(hwnd)?.position;
    // SAFETY: the caller's promise.
    unsafe {
        let POINT { x, y } = args::read("lpPoint", point)?;
        point.write_unaligned(POINT { x: x.wrapping_add(sign * origin.x), y: y.wrapping_add(sign * origin.y) });
    }
    Ok(TRUE)
}

exports!(
    fn ShowWindow(window: HWND, command: i32) -> BOOL {
        let window = Window::owned(window)?;
        if command.cast_unsigned() > SW_SHOWDEFAULT {
            return Err(refusal(ERROR_INVALID_PARAMETER, format!("nCmdShow is {command}, which is no SW_ value")));
        }
        let was_visible = window.has_style(WS_VISIBLE);
        show(window, command.cast_unsigned());
        Ok(was_visible.into())
    }

    fn IsWindowVisible(window: HWND) -> BOOL {
        Ok(Window::required(window)?.has_style(WS_VISIBLE).into())
    }

    fn IsIconic(window: HWND) -> BOOL {
        Ok(Window::required(window)?.has_style(WS_MINIMIZE).into())
    }

    fn IsZoomed(window: HWND) -> BOOL {
        Ok(Window::required(window)?.has_style(WS_MAXIMIZE).into())
    }

    fn SetWindowPos(window: HWND, _after: HWND, x: i32, y: i32, width: i32, height: i32, flags: u32) -> BOOL {
        place(window, POINT { x, y }, SIZE { cx: width, cy: height }, flags)
    }

    fn MoveWindow(window: HWND, x: i32, y: i32, width: i32, height: i32, _repaint: BOOL) -> BOOL {
        place(window, POINT { x, y }, SIZE { cx: width, cy: height }, 0)
    }

    fn GetClientRect(window: HWND, area: *mut RECT) -> BOOL {
        let size = placement_of(window)?.size;
        unsafe { rectangle::store(area, RECT { left: 0, top: 0, right: size.cx, bottom: size.cy }) }
    }

    fn GetWindowRect(window: HWND, area: *mut RECT) -> BOOL {
        let Placement { position: POINT { x, y }, size, .. } = placement_of(window)?;
        unsafe { rectangle::store(area, RECT { left: x, top: y, right: x + size.cx, bottom: y + size.cy }) }
    }

    fn AdjustWindowRect(area: *mut RECT, _style: u32, _has_menu: BOOL) -> BOOL {
        args::required("lpRect", area).map(|_| TRUE)
    }

    fn AdjustWindowRectEx(area: *mut RECT, _style: u32, _has_menu: BOOL, _extended_style: u32) -> BOOL {
        args::required("lpRect", area).map(|_| TRUE)
    }

    fn ClientToScreen(window: HWND, point: *mut POINT) -> BOOL {
        unsafe { shift(window, point, 1) }
    }

    fn ScreenToClient(window: HWND, point: *mut POINT) -> BOOL {
        unsafe { shift(window, point, -1) }
    }
);
