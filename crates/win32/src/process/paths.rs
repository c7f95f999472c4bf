//! The functions that take or give a path. Each takes backslashes and any letter case, as D3DX does.

use std::ffi::{CString, c_char, c_void};
use std::os::unix::ffi::OsStringExt;

use d3d9_wgpu_com::text::Character;
use d3d9_wgpu_com::{args, files, text};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::*;
use d3d9_wgpu_sys::{BOOL, HMODULE, TRUE, WCHAR};

use super::PROGRAM;
use super::strings::{self, Encoded};
use crate::edge::{self, LAST_ERROR, refusal};

fn change_folder<C: Encoded>(units: &[C]) -> Result<BOOL> {
    let path = C::to_path(units);
    std::env::set_current_dir(files::resolve(&path))
        .map_err(|error| refusal(ERROR_PATH_NOT_FOUND, format!("{}: {error}", path.display())))?;
    Ok(TRUE)
}

/// Gives the length, or the capacity that is needed.
///
/// # Safety
/// `output` has room for `capacity` characters.
unsafe fn current_folder<C: Encoded>(capacity: u32, output: *mut C) -> Result<u32> {
    let folder = std::env::current_dir().map_err(|error| refusal(ERROR_PATH_NOT_FOUND, error))?;
    let folder = folder.to_string_lossy();
    let needed = C::encode(&folder).len() as u32 + 1;
    // SAFETY: the caller's promise.
    if needed > capacity { Ok(needed) } else { unsafe { strings::copy_out(&folder, output, capacity as usize) } }
}

fn resolved<C: Character>(path: &[C]) -> CString {
    CString::new(files::resolve(&C::to_path(path)).into_os_string().into_vec()).unwrap_or_default()
}

fn open_file<C: Encoded>(path: &[C], mode: &[C]) -> Result<*mut c_void> {
    let path = resolved(path);
    let mode = CString::new(C::decode(mode)).unwrap_or_default();
    // SAFETY: both are strings.
    Ok(unsafe { libc::fopen(path.as_ptr(), mode.as_ptr()) }.cast())
}

/// Programs cut this path at its last backslash to find their folder, so it is spelled with backslashes.
///
/// # Safety
/// `output` is NULL or has room for `capacity` characters.
unsafe fn program_path<C: Encoded>(module: HMODULE, output: *mut C, capacity: u32) -> Result<u32> {
    if !module.is_null() && module != PROGRAM {
        return Err(refusal(ERROR_MOD_NOT_FOUND, "the only module is the program"));
    }
    let path = std::env::current_exe().map_err(|error| refusal(ERROR_PATH_NOT_FOUND, error))?;
    let path = path.to_string_lossy().replace('/', "\\");
    // SAFETY: the caller's promise.
    let length = unsafe { strings::copy_out(&path, output, capacity as usize) }?;
    if (length as usize) < C::encode(&path).len() {
        LAST_ERROR.set(ERROR_INSUFFICIENT_BUFFER);
        return Ok(capacity);
    }
    Ok(length)
}

/// It fails with `INVALID_FILE_ATTRIBUTES`, and not with 0 as the other exports do.
///
/// # Safety
/// `path` is NULL or a string.
unsafe fn attributes<C: Encoded>(function: &'static str, path: *const C) -> u32 {
    let found = edge::run(function, || {
        // SAFETY: the caller's promise.
        let path = C::to_path(unsafe { text::units("lpFileName", path) }?);
        let metadata = std::fs::metadata(files::resolve(&path))
            .map_err(|error| refusal(ERROR_FILE_NOT_FOUND, format!("{}: {error}", path.display())))?;
        let kind = if metadata.is_dir() { FILE_ATTRIBUTE_DIRECTORY } else { FILE_ATTRIBUTE_ARCHIVE };
        Ok(Some(if metadata.permissions().readonly() { kind | FILE_ATTRIBUTE_READONLY } else { kind }))
    });
    found.unwrap_or(INVALID_FILE_ATTRIBUTES)
}

#[unsafe(export_name = "d3d9win32_GetFileAttributesA")]
unsafe extern "system" fn GetFileAttributesA(path: *const c_char) -> u32 {
    // SAFETY: the path is as Microsoft documents it.
    unsafe { attributes("GetFileAttributesA", path) }
}

#[unsafe(export_name = "d3d9win32_GetFileAttributesW")]
unsafe extern "system" fn GetFileAttributesW(path: *const WCHAR) -> u32 {
    // SAFETY: the path is as Microsoft documents it.
    unsafe { attributes("GetFileAttributesW", path) }
}

exports!(
    fn GetModuleFileNameA(module: HMODULE, path: *mut c_char, capacity: u32) -> u32 {
        unsafe { program_path(module, path, capacity) }
    }

    fn GetModuleFileNameW(module: HMODULE, path: *mut WCHAR, capacity: u32) -> u32 {
        unsafe { program_path(module, path, capacity) }
    }

    fn SetCurrentDirectoryA(path: *const c_char) -> BOOL {
        change_folder(unsafe { text::units("lpPathName", path) }?)
    }

    fn SetCurrentDirectoryW(path: *const WCHAR) -> BOOL {
        change_folder(unsafe { text::units("lpPathName", path) }?)
    }

    fn GetCurrentDirectoryA(capacity: u32, path: *mut c_char) -> u32 {
        unsafe { current_folder(capacity, path) }
    }

    fn GetCurrentDirectoryW(capacity: u32, path: *mut WCHAR) -> u32 {
        unsafe { current_folder(capacity, path) }
    }

    fn D3D9ResolvePath(path: *const c_char, found: *mut c_char, capacity: u32) -> BOOL {
        let path = resolved(unsafe { text::units("path", path) }?).into_bytes_with_nul();
        let fits = path.len() <= capacity as usize;
        if fits {
            unsafe { args::copy_out(&path, args::required("found", found)?) };
        }
        Ok(fits.into())
    }

    fn D3D9OpenFileA(path: *const c_char, mode: *const c_char) -> *mut c_void {
        unsafe { open_file(text::units("filename", path)?, text::units("mode", mode)?) }
    }

    fn D3D9OpenFileW(path: *const WCHAR, mode: *const WCHAR) -> *mut c_void {
        unsafe { open_file(text::units("filename", path)?, text::units("mode", mode)?) }
    }
);
