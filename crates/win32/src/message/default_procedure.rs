//! `DefWindowProc`: what a window does with the messages that its procedure leaves to the system.

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{HWND, LPARAM, LRESULT, WPARAM};

use super::posted;
use crate::input::cursor;
use crate::input::inbox::Message;
use crate::window::{Window, life, paint, placement};

fn obey(window: Window, command: u32) {
    // The low four bits are the system's own.
    match command & 0xfff0 {
        SC_CLOSE => _ = window.send(WM_CLOSE, 0, 0),
        SC_MINIMIZE => placement::show(window, SW_MINIMIZE),
        SC_MAXIMIZE => placement::show(window, SW_MAXIMIZE),
        SC_RESTORE => placement::show(window, SW_RESTORE),
        _ => {}
    }
}

fn handle(window: Window, message: u32, wparam: WPARAM, lparam: LPARAM) -> Result<LRESULT> {
    let has_alt = (lparam >> 16) as u32 & KF_ALTDOWN != 0;
    match message {
        WM_NCCREATE | WM_NCACTIVATE | WM_QUERYENDSESSION => return Ok(1),
        WM_NCHITTEST => return Ok(HTCLIENT as LRESULT),
        WM_PAINT => paint::set_needs_paint(window, false),
        WM_CLOSE => life::destroy(window),
        WM_SYSCOMMAND => obey(window, wparam as u32),
        WM_SYSKEYDOWN if has_alt && wparam == VK_F4 as WPARAM => {
            posted::post(Message::new(Some(window), WM_SYSCOMMAND, SC_CLOSE as WPARAM, 0))?;
        }
        WM_SETCURSOR => {
            if let Some(shape) = window.with(|record| record.class.cursor).filter(|shape| *shape != 0) {
                cursor::set_shape(shape);
            }
        }
        _ => {}
    }
    Ok(0)
}

exports!(
    fn DefWindowProcA(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
        // A procedure that destroys its window often passes the message on all the same.
        Window::find(window).map_or(Ok(0), |window| handle(window, message, wparam, lparam))
    }
);
