//! Text that goes back to the program, and the conversions between its two forms: UTF-8 and `wchar_t`.

use std::ffi::c_char;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::text::{self, Character};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, FALSE, WCHAR};

use crate::edge::refusal;

/// A character type that text can also be written in.
pub trait Encoded: Character {
    const IS_WIDE: bool;

    fn encode(text: &str) -> Vec<Self>;
}

impl Encoded for c_char {
    const IS_WIDE: bool = false;

    fn encode(text: &str) -> Vec<Self> {
        bytemuck::cast_slice(text.as_bytes()).to_vec()
    }
}

impl Encoded for WCHAR {
    const IS_WIDE: bool = true;

    fn encode(text: &str) -> Vec<Self> {
        text.chars().map(|letter| letter as Self).collect()
    }
}

/// A string that may be NULL, which is then empty.
///
/// # Safety
/// As for [`text::units`].
pub unsafe fn or_empty<C: Character>(string: *const C) -> String {
    // SAFETY: the caller's promise.
    C::decode(unsafe { text::units("the string", string) }.unwrap_or_default())
}

/// Writes as much as fits and a NUL, and gives the length without it.
///
/// # Safety
/// `output` is NULL or has room for `capacity` characters.
pub unsafe fn copy_out<C: Encoded>(text: &str, output: *mut C, capacity: usize) -> Result<u32> {
    let Some(room) = capacity.checked_sub(1) else { return Ok(0) };
    let mut units = C::encode(text);
    units.truncate(room);
    units.push(C::default());
    // SAFETY: there is room.
    unsafe { args::copy_out(&units, args::required("lpString", output)?) };
    Ok(units.len() as u32 - 1)
}

/// The input of a conversion. A negative length stands for all up to the NUL, and the NUL too.
///
/// # Safety
/// `input` is NULL or has that many characters.
unsafe fn input_of<C: Character>(code_page: u32, input: *const C, length: i32) -> Result<Vec<C>> {
    if ![CP_ACP, CP_OEMCP, CP_THREAD_ACP, CP_UTF8].contains(&code_page) {
        return Err(refusal(ERROR_INVALID_PARAMETER, format!("code page {code_page} is not UTF-8, the only one here")));
    }
    // SAFETY: the caller's promise.
    match length {
        0 => Err(refusal(ERROR_INVALID_PARAMETER, "the input's length is 0")),
        ..0 => Ok([unsafe { text::units("the input", input) }?, &[C::default()]].concat()),
        1.. => Ok(unsafe { args::slice("the input", input, length as usize) }?.into_owned()),
    }
}

/// Ends a conversion. A capacity of 0 only asks for the length.
///
/// # Safety
/// `output` is NULL or has room for `capacity` characters.
unsafe fn output_of<C: Encoded>(text: &str, output: *mut C, capacity: i32) -> Result<i32> {
    let units = C::encode(text);
    let length = units.len() as i32;
    if capacity == 0 {
        return Ok(length);
    }
    let fitting = &units[..length.min(capacity.max(0)) as usize];
    // SAFETY: there is room.
    unsafe { args::copy_out(fitting, args::required("the output", output)?) };
    if length > capacity {
        return Err(refusal(ERROR_INSUFFICIENT_BUFFER, format!("{length} characters do not fit in {capacity}")));
    }
    Ok(length)
}

exports!(
    fn MultiByteToWideChar(
        code_page: u32,
        flags: u32,
        input: *const c_char,
        length: i32,
        output: *mut WCHAR,
        capacity: i32,
    ) -> i32 {
        let units = unsafe { input_of(code_page, input, length) }?;
        if flags & MB_ERR_INVALID_CHARS != 0 {
            str::from_utf8(bytemuck::cast_slice(&units))
                .map_err(|error| refusal(ERROR_NO_UNICODE_TRANSLATION, error))?;
        }
        unsafe { output_of(&c_char::decode(&units), output, capacity) }
    }

    fn WideCharToMultiByte(
        code_page: u32,
        _flags: u32,
        input: *const WCHAR,
        length: i32,
        output: *mut c_char,
        capacity: i32,
        _substitute: *const c_char,
        used_substitute: *mut BOOL,
    ) -> i32 {
        let units = unsafe { input_of(code_page, input, length) }?;
        // UTF-8 has every character.
        unsafe { args::write_if_given(used_substitute, FALSE) };
        unsafe { output_of(&WCHAR::decode(&units), output, capacity) }
    }
);
