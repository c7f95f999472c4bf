//! What a program keeps with a window: its title, style, procedure and own data.

use std::ffi::{CString, c_char};
use std::sync::Arc;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HWND, TRUE, WCHAR};

use super::class::ClassName;
use super::registry::{Record, Window, hwnd_or_null};
use crate::edge::refusal;
use crate::process::strings::{Encoded, copy_out, or_empty};

/// The styles that say what state a window is in, which only `ShowWindow` changes.
pub const STATE_STYLES: u32 = WS_VISIBLE | WS_MINIMIZE | WS_MAXIMIZE;

/// Windows gives a caption to every window that is not a pop-up.
pub fn has_frame(style: u32) -> bool {
    style & WS_POPUP == 0 || style & WS_CAPTION == WS_CAPTION
}

fn set_title(hwnd: HWND, title: String) -> Result<BOOL> {
    let window = Window::owned(hwnd)?;
    let terminated = CString::new(title.as_str()).unwrap_or_default();
    // SAFETY: the window is alive, and the title is a string.
    window.with_sdl(|sdl, hwnd| unsafe { (sdl.set_title)(hwnd, terminated.as_ptr()) });
    window.with(|record| record.title = title);
    Ok(TRUE)
}

fn title(hwnd: HWND) -> Result<String> {
    Ok(Window::required(hwnd)?.with(|record| record.title.clone()).unwrap_or_default())
}

/// One of the program's own windows. NULL stands for any class, or any title.
///
/// # Safety
/// `class_name` is NULL, a string or an atom, and `title` is NULL or a string.
unsafe fn find<C: Encoded>(class_name: *const C, title: *const C) -> Result<HWND> {
    // SAFETY: the caller's promise.
    let class = (!class_name.is_null()).then(|| unsafe { ClassName::new(class_name) }.find().ok());
    // SAFETY: the caller's promise.
    let title = (!title.is_null()).then(|| unsafe { or_empty(title) }.to_lowercase());
    let matches = |record: &mut Record| {
        let is_of = |class: &Option<_>| class.as_ref().is_some_and(|class| Arc::ptr_eq(class, &record.class));
        class.as_ref().is_none_or(is_of) && title.as_ref().is_none_or(|title| *title == record.title.to_lowercase())
    };
    Ok(hwnd_or_null(Window::all().into_iter().find(|window| window.with(matches) == Some(true))))
}

/// A program of 32 bits asks for four bytes to keep a pointer in, so each offset has room for one of its own.
fn extra_slot(record: &mut Record, offset: i32) -> Option<&mut isize> {
    record.extra.get_mut(usize::try_from(offset).ok()? / 4)
}

fn read(record: &mut Record, index: i32) -> Option<isize> {
    Some(match index {
        GWLP_WNDPROC => record.procedure.map_or(0, |procedure| procedure as usize as isize),
        GWLP_HINSTANCE => record.instance,
        GWLP_USERDATA => record.user_data,
        GWL_STYLE => record.style as isize,
        GWL_EXSTYLE => record.extended_style as isize,
        offset => *extra_slot(record, offset)?,
    })
}

/// Gives the value that was there.
///
/// # Safety
/// The value for `GWLP_WNDPROC` is a window procedure.
unsafe fn replace(record: &mut Record, index: i32, value: isize) -> Option<isize> {
    let previous = read(record, index)?;
    match index {
        // SAFETY: the caller's promise.
        GWLP_WNDPROC => record.procedure = unsafe { std::mem::transmute::<isize, WNDPROC>(value) },
        GWLP_HINSTANCE => record.instance = value,
        GWLP_USERDATA => record.user_data = value,
        GWL_STYLE => record.style = value as u32 & !STATE_STYLES | record.style & STATE_STYLES,
        GWL_EXSTYLE => record.extended_style = value as u32,
        offset => *extra_slot(record, offset)? = value,
    }
    Some(previous)
}

fn found(index: i32, value: Option<Option<isize>>) -> Result<isize> {
    value.flatten().ok_or_else(|| refusal(ERROR_INVALID_INDEX, format!("the window has nothing at index {index}")))
}

fn apply_style(window: Window, style: u32) {
    // SAFETY: the window is alive.
    window.with_sdl(|sdl, hwnd| unsafe {
        (sdl.set_bordered)(hwnd, has_frame(style).into());
        (sdl.set_resizable)(hwnd, (style & WS_THICKFRAME != 0).into());
    });
}

exports!(
    fn FindWindowA(class_name: *const c_char, title: *const c_char) -> HWND {
        unsafe { find(class_name, title) }
    }

    fn FindWindowW(class_name: *const WCHAR, title: *const WCHAR) -> HWND {
        unsafe { find(class_name, title) }
    }

    fn SetWindowTextA(window: HWND, text: *const c_char) -> BOOL {
        set_title(window, unsafe { or_empty(text) })
    }

    fn SetWindowTextW(window: HWND, text: *const WCHAR) -> BOOL {
        set_title(window, unsafe { or_empty(text) })
    }

    fn GetWindowTextA(window: HWND, text: *mut c_char, capacity: i32) -> i32 {
        unsafe { copy_out(&title(window)?, text, capacity.max(0) as usize) }.map(u32::cast_signed)
    }

    fn GetWindowTextW(window: HWND, text: *mut WCHAR, capacity: i32) -> i32 {
        unsafe { copy_out(&title(window)?, text, capacity.max(0) as usize) }.map(u32::cast_signed)
    }

    fn GetWindowLongPtrA(window: HWND, index: i32) -> isize {
        found(index, Window::required(window)?.with(|record| read(record, index)))
    }

    fn SetWindowLongPtrA(window: HWND, index: i32, value: isize) -> isize {
        let window = if index == GWL_STYLE { Window::owned(window) } else { Window::required(window) }?;
        let previous = found(index, window.with(|record| unsafe { replace(record, index, value) }))?;
        if index == GWL_STYLE {
            apply_style(window, value as u32);
        }
        Ok(previous)
    }
);
