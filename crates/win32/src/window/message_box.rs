//! `MessageBox`. Where SDL cannot show one, the text goes to the standard error stream and the last button is taken,
//! which is the one that cancels or declines.

use std::ffi::{CStr, CString, c_char};
use std::io::Write;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{HWND, WCHAR};

use super::registry::{Window, hwnd_or_null};
use crate::edge::refusal;
use crate::process::strings::or_empty;
use crate::sdl;

type Button = (u32, &'static CStr);

/// By `MB_OK` and its kin.
const BUTTONS: [&[Button]; 6] = [
    &[(IDOK, c"OK")],
    &[(IDOK, c"OK"), (IDCANCEL, c"Cancel")],
    &[(IDABORT, c"Abort"), (IDRETRY, c"Retry"), (IDIGNORE, c"Ignore")],
    &[(IDYES, c"Yes"), (IDNO, c"No"), (IDCANCEL, c"Cancel")],
    &[(IDYES, c"Yes"), (IDNO, c"No")],
    &[(IDRETRY, c"Retry"), (IDCANCEL, c"Cancel")],
];

const TAKES_RETURN: u32 = 0x1;
const TAKES_ESCAPE: u32 = 0x2;
const ERROR: u32 = 0x10;
const WARNING: u32 = 0x20;
const INFORMATION: u32 = 0x40;
const LEFT_TO_RIGHT: u32 = 0x80;

struct Question {
    owner: HWND,
    title: String,
    text: String,
    flags: u32,
}

/// The button that was pressed, which is negative if the box was closed instead.
fn show(question: &Question, buttons: &[Button]) -> Option<i32> {
    let sdl = sdl::start().ok()?;
    let default = ((question.flags & MB_DEFMASK) >> 8) as usize;
    let to_sdl = |(index, (id, text)): (usize, &Button)| sdl::MessageBoxButton {
        flags: (u32::from(index == default) * TAKES_RETURN) | (u32::from(index + 1 == buttons.len()) * TAKES_ESCAPE),
        id: id.cast_signed(),
        text: text.as_ptr(),
    };
    let buttons: Vec<_> = buttons.iter().enumerate().map(to_sdl).collect();
    let icon = match question.flags & MB_ICONMASK {
        MB_ICONERROR => ERROR,
        MB_ICONWARNING => WARNING,
        _ => INFORMATION,
    };
    let title = CString::new(question.title.as_str()).ok()?;
    let text = CString::new(question.text.as_str()).ok()?;
    let details = sdl::MessageBox {
        flags: icon | LEFT_TO_RIGHT,
        window: hwnd_or_null(Window::find(question.owner).filter(|owner| owner.has_style(WS_VISIBLE))),
        title: title.as_ptr(),
        text: text.as_ptr(),
        button_count: buttons.len() as i32,
        buttons: buttons.as_ptr(),
        colors: std::ptr::null(),
    };
    let mut pressed = -1;
    // SAFETY: all that the details point at lives until the call ends.
    (unsafe { (sdl.show_message_box)(&details, &mut pressed) } == 0).then_some(pressed)
}

fn ask(question: &Question) -> Result<i32> {
    let buttons = BUTTONS.get((question.flags & MB_TYPEMASK) as usize);
    let buttons = buttons.ok_or_else(|| refusal(ERROR_INVALID_PARAMETER, "uType names no set of buttons"))?;
    let pressed = show(question, buttons);
    if pressed.is_none() {
        _ = writeln!(std::io::stderr(), "{}: {}", question.title, question.text);
    }
    Ok(pressed.filter(|id| *id >= 0).unwrap_or(buttons[buttons.len() - 1].0.cast_signed()))
}

exports!(
    fn MessageBoxA(owner: HWND, text: *const c_char, title: *const c_char, flags: u32) -> i32 {
        ask(&unsafe { Question { owner, title: or_empty(title), text: or_empty(text), flags } })
    }

    fn MessageBoxW(owner: HWND, text: *const WCHAR, title: *const WCHAR, flags: u32) -> i32 {
        ask(&unsafe { Question { owner, title: or_empty(title), text: or_empty(text), flags } })
    }
);
