//! The pointer: its place, its shape, and the window that has captured it.

use std::ffi::c_char;
use std::ptr::{with_exposed_provenance_mut, without_provenance_mut};

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HANDLE, HINSTANCE, HWND, POINT, RECT, TRUE, WCHAR};

use crate::edge::{Global, refusal};
use crate::sdl;
use crate::window::{Window, focus, hwnd_or_null, placement, screen};

/// The numbers of `IDC_ARROW` and its kin, in the order of SDL's system cursors. A cursor's handle is its number.
const SHAPES: [usize; 12] = [32512, 32513, 32514, 32515, 32650, 32642, 32643, 32644, 32645, 32646, 32648, 32649];

struct Cursor {
    /// 0 hides it.
    shape: usize,
    /// `ShowCursor`'s count. Below 0 hides it.
    count: i32,
    /// The address of SDL's cursor for each shape that has been used.
    made: [usize; SHAPES.len()],
}

static CURSOR: Global<Cursor> = Global::new(Cursor { shape: SHAPES[0], count: 0, made: [0; SHAPES.len()] });
static CAPTURE: Global<Option<Window>> = Global::new(None);

impl Cursor {
    fn apply(&mut self) {
        let Ok(sdl) = sdl::start() else { return };
        (sdl.show_cursor)((self.shape != 0 && self.count >= 0).into());
        let Some(index) = SHAPES.iter().position(|shape| *shape == self.shape) else { return };
        if self.made[index] == 0 {
            self.made[index] = (sdl.system_cursor)(index as i32).expose_provenance();
        }
        // SAFETY: it is one of SDL's cursors or NULL, and is never freed.
        unsafe { (sdl.set_cursor)(with_exposed_provenance_mut(self.made[index])) };
    }
}

/// Gives the shape that it had. SDL hears only of a change, so a cursor that Direct3D has set stays.
pub fn set_shape(shape: usize) -> usize {
    CURSOR.with(|cursor| {
        let previous = std::mem::replace(&mut cursor.shape, shape);
        if previous != shape {
            cursor.apply();
        }
        previous
    })
}

pub fn capture() -> Option<Window> {
    CAPTURE.with(|capture| *capture).filter(|window| window.exists())
}

fn set_capture(window: Option<Window>) -> Option<Window> {
    let previous = capture();
    CAPTURE.with(|capture| *capture = window);
    if let Some(sdl) = sdl::running() {
        (sdl.capture_mouse)(window.is_some().into());
    }
    if let Some(previous) = previous.filter(|_| previous != window) {
        previous.send(WM_CAPTURECHANGED, 0, hwnd_or_null(window) as isize);
    }
    previous
}

/// The place on the screen. Wayland tells only that in a window, so that is used where there is one.
pub fn position() -> Result<POINT> {
    let sdl = sdl::start()?;
    let mut position = POINT::default();
    let Some(window) = Window::find((sdl.mouse_focus)()) else {
        (sdl.mouse_on_desktop)(&mut position.x, &mut position.y);
        return Ok(position);
    };
    (sdl.mouse_in_window)(&mut position.x, &mut position.y);
    let origin = placement::current(window).position;
    Ok(POINT { x: origin.x + position.x, y: origin.y + position.y })
}

fn move_to(position: POINT) -> Result<BOOL> {
    let sdl = sdl::start()?;
    let Some(window) = focus::active() else {
        let has_moved = (sdl.warp_on_desktop)(position.x, position.y) == 0;
        return if has_moved { Ok(TRUE) } else { Err(sdl.failure("SDL cannot move the pointer")) };
    };
    let origin = placement::current(window).position;
    let inside = POINT { x: position.x.wrapping_sub(origin.x), y: position.y.wrapping_sub(origin.y) };
    // SAFETY: the window is alive.
    window.with_sdl(|sdl, hwnd| unsafe { (sdl.warp_in_window)(hwnd, inside.x, inside.y) });
    Ok(TRUE)
}

fn load(instance: HINSTANCE, name: usize) -> Result<HCURSOR> {
    if instance.is_null() && SHAPES.contains(&name) {
        return Ok(without_provenance_mut(name));
    }
    Err(refusal(ERROR_RESOURCE_NAME_NOT_FOUND, "the program has no resources, and the system has no such cursor"))
}

fn load_image(instance: HINSTANCE, name: usize, kind: u32) -> Result<HANDLE> {
    match kind {
        IMAGE_ICON => screen::icon(instance, name),
        IMAGE_CURSOR => load(instance, name),
        _ => Err(refusal(ERROR_NOT_SUPPORTED, "type is neither IMAGE_ICON nor IMAGE_CURSOR, and there are no bitmaps")),
    }
}

exports!(
    fn LoadImageA(
        instance: HINSTANCE,
        name: *const c_char,
        kind: u32,
        _width: i32,
        _height: i32,
        _flags: u32,
    ) -> HANDLE {
        load_image(instance, name.addr(), kind)
    }

    fn LoadImageW(
        instance: HINSTANCE,
        name: *const WCHAR,
        kind: u32,
        _width: i32,
        _height: i32,
        _flags: u32,
    ) -> HANDLE {
        load_image(instance, name.addr(), kind)
    }

    fn LoadCursorA(instance: HINSTANCE, name: *const c_char) -> HCURSOR {
        load(instance, name.addr())
    }

    fn LoadCursorW(instance: HINSTANCE, name: *const WCHAR) -> HCURSOR {
        load(instance, name.addr())
    }

    fn SetCursor(shape: HCURSOR) -> HCURSOR {
        Ok(without_provenance_mut(set_shape(shape.addr())))
    }

    fn GetCursor() -> HCURSOR {
        Ok(without_provenance_mut(CURSOR.with(|cursor| cursor.shape)))
    }

    fn ShowCursor(show: BOOL) -> i32 {
        Ok(CURSOR.with(|cursor| {
            let was_shown = cursor.count >= 0;
            cursor.count = cursor.count.saturating_add(if show != 0 { 1 } else { -1 });
            if was_shown != (cursor.count >= 0) {
                cursor.apply();
            }
            cursor.count
        }))
    }

    fn SetCursorPos(x: i32, y: i32) -> BOOL {
        move_to(POINT { x, y })
    }

    /// Any rectangle stands for the active window.
    fn ClipCursor(area: *const RECT) -> BOOL {
        for window in Window::all() {
            let holds_pointer = !area.is_null() && focus::active() == Some(window);
            window.with_sdl(|sdl, hwnd| unsafe { (sdl.set_grab)(hwnd, holds_pointer.into()) });
        }
        Ok(TRUE)
    }

    fn SetCapture(window: HWND) -> HWND {
        Ok(hwnd_or_null(set_capture(Some(Window::owned(window)?))))
    }

    fn GetCapture() -> HWND {
        Ok(hwnd_or_null(capture()))
    }

    fn ReleaseCapture() -> BOOL {
        set_capture(None);
        Ok(TRUE)
    }
);
