//! The strings of the `A` and `W` functions.
//!
//! An `A` string is in the system's code page on Windows, and UTF-8 elsewhere. A `W` string is of `wchar_t`, which has
//! 16 bits on Windows and 32 elsewhere. Each pair of exports shares one body that is generic over [`Character`].

use std::ffi::{CStr, c_char};
use std::path::PathBuf;

use d3d9_wgpu_sys::WCHAR;
use d3d9_wgpu_sys::error::Result;
use widestring::{WideStr, WideString};

use crate::args;

/// `char` or `WCHAR`.
pub trait Character: Copy + Default + PartialEq {
    /// What cannot be decoded becomes U+FFFD.
    fn decode(units: &[Self]) -> String;

    /// What a code page lacks becomes its default character.
    fn encode_character(character: char) -> Vec<Self>;

    fn to_path(units: &[Self]) -> PathBuf {
        Self::decode(units).into()
    }
}

impl Character for c_char {
    #[cfg(not(windows))]
    fn decode(units: &[Self]) -> String {
        String::from_utf8_lossy(bytemuck::cast_slice(units)).into_owned()
    }

    #[cfg(windows)]
    fn decode(units: &[Self]) -> String {
        use windows_sys::Win32::Globalization::{CP_ACP, MultiByteToWideChar};

        let mut wide = vec![0; units.len()];
        let room = units.len() as i32;
        // SAFETY: both arrays have `room` units.
        let length = unsafe { MultiByteToWideChar(CP_ACP, 0, units.as_ptr().cast(), room, wide.as_mut_ptr(), room) };
        String::from_utf16_lossy(&wide[..length as usize])
    }

    #[cfg(not(windows))]
    fn encode_character(character: char) -> Vec<Self> {
        bytemuck::cast_slice(character.to_string().as_bytes()).to_vec()
    }

    #[cfg(windows)]
    fn encode_character(character: char) -> Vec<Self> {
        use std::ptr::{null, null_mut};

        use windows_sys::Win32::Globalization::{CP_ACP, WideCharToMultiByte};

        let wide = WCHAR::encode_character(character);
        let mut bytes = [0; 4];
        // SAFETY: each array has the length that is given with it.
        let length = unsafe {
            WideCharToMultiByte(CP_ACP, 0, wide.as_ptr(), wide.len() as i32, bytes.as_mut_ptr(), 4, null(), null_mut())
        };
        bytemuck::cast_slice(&bytes[..length as usize]).to_vec()
    }

    /// A Unix path is bytes, whatever they spell.
    #[cfg(unix)]
    fn to_path(units: &[Self]) -> PathBuf {
        use std::os::unix::ffi::OsStrExt;

        std::ffi::OsStr::from_bytes(bytemuck::cast_slice(units)).into()
    }
}

impl Character for WCHAR {
    fn decode(units: &[Self]) -> String {
        WideStr::from_slice(bytemuck::cast_slice(units)).to_string_lossy()
    }

    fn encode_character(character: char) -> Vec<Self> {
        bytemuck::cast_slice(WideString::from_str(&character.to_string()).as_slice()).to_vec()
    }
}

/// A string up to its NUL. NULL is refused by `name`.
///
/// # Safety
/// `string` is NULL, or is aligned, ends in a NUL and stays unchanged during `'a`.
pub unsafe fn units<'a, C: Character>(name: &str, string: *const C) -> Result<&'a [C]> {
    // SAFETY: the count stops at the NUL, and the slice holds what was counted.
    unsafe {
        let length = args::unbounded(name, string)?.take_while(|unit| *unit != C::default()).count();
        Ok(std::slice::from_raw_parts(string, length))
    }
}

/// A name such as a frame's or a parameter's, which is compared and handed back as bytes. NULL gives `None`.
///
/// # Safety
/// As for [`units`].
pub unsafe fn optional_name<'a>(string: *const c_char) -> Option<&'a CStr> {
    // SAFETY: it is not NULL, so it is a string.
    (!string.is_null()).then(|| unsafe { CStr::from_ptr(string) })
}

/// A path as the application spelled it, for [`crate::files`].
///
/// # Safety
/// As for [`units`].
pub unsafe fn path<C: Character>(name: &str, string: *const C) -> Result<PathBuf> {
    // SAFETY: the caller's promise.
    unsafe { units(name, string) }.map(C::to_path)
}
