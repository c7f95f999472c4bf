//! What needs no window: the process's command line, errors and exit.

pub mod clock;
mod error_names;
mod format;
mod paths;
pub mod strings;

use std::ffi::c_char;
use std::io::Write;
use std::ptr::{null_mut, with_exposed_provenance_mut, without_provenance_mut};

use d3d9_wgpu_com::text;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::win32::ERROR_MOD_NOT_FOUND;
use d3d9_wgpu_sys::{HMODULE, WCHAR};
use once_cell::sync::Lazy;

use self::strings::Encoded;
use crate::edge::{LAST_ERROR, refusal};

/// The program's `HINSTANCE`. On Windows it is where the program is loaded, and here only a name for it.
const PROGRAM: HMODULE = without_provenance_mut(0x40_0000);

/// An argument as Windows' C library would read it back: backslashes count double before a quote.
fn quoted(argument: &str) -> String {
    if !argument.is_empty() && !argument.contains([' ', '\t', '"']) {
        return argument.to_owned();
    }
    let with_backslashes_doubled = |piece: &str| {
        let backslashes = piece.len() - piece.trim_end_matches('\\').len();
        format!("{piece}{}", "\\".repeat(backslashes))
    };
    let pieces: Vec<String> = argument.split('"').map(with_backslashes_doubled).collect();
    format!("\"{}\"", pieces.join("\\\""))
}

/// The arguments after the first `skipped`, in memory that lasts and that the program may write to.
fn command_line<C: Encoded>(skipped: usize) -> usize {
    let arguments = std::env::args_os().skip(skipped).map(|argument| quoted(&argument.to_string_lossy()));
    let line = arguments.collect::<Vec<_>>().join(" ") + "\0";
    C::encode(&line).leak().as_mut_ptr().expose_provenance()
}

fn module(is_named: bool) -> Result<HMODULE> {
    if is_named {
        Err(refusal(ERROR_MOD_NOT_FOUND, "the only module is the program, whose name is NULL"))
    } else {
        Ok(PROGRAM)
    }
}

fn print_for_debugger<C: Encoded>(units: &[C]) -> Result {
    _ = std::io::stderr().write_all(C::decode(units).as_bytes());
    Ok(())
}

exports!(
    fn GetLastError() -> u32 {
        Ok(LAST_ERROR.get())
    }

    fn SetLastError(error: u32) {
        LAST_ERROR.set(error);
        Ok(())
    }

    fn MulDiv(number: i32, numerator: i32, denominator: i32) -> i32 {
        let product = i64::from(number) * i64::from(numerator);
        let half = i64::from(denominator).abs() / 2 * product.signum();
        let rounded = (product + half).checked_div(denominator.into());
        Ok(rounded.and_then(|rounded| rounded.try_into().ok()).unwrap_or(-1))
    }

    fn GetModuleHandleA(name: *const c_char) -> HMODULE {
        module(!name.is_null())
    }

    fn GetModuleHandleW(name: *const WCHAR) -> HMODULE {
        module(!name.is_null())
    }

    fn D3D9Arguments() -> *mut c_char {
        static LINE: Lazy<usize> = Lazy::new(|| command_line::<c_char>(1));
        Ok(with_exposed_provenance_mut(*LINE))
    }

    fn GetCommandLineA() -> *mut c_char {
        static LINE: Lazy<usize> = Lazy::new(|| command_line::<c_char>(0));
        Ok(with_exposed_provenance_mut(*LINE))
    }

    fn GetCommandLineW() -> *mut WCHAR {
        static LINE: Lazy<usize> = Lazy::new(|| command_line::<WCHAR>(0));
        Ok(with_exposed_provenance_mut(*LINE))
    }

    fn OutputDebugStringA(line: *const c_char) {
        print_for_debugger(unsafe { text::units("lpOutputString", line) }?)
    }

    fn OutputDebugStringW(line: *const WCHAR) {
        print_for_debugger(unsafe { text::units("lpOutputString", line) }?)
    }
);

/// As on Windows, the program's own destructors do not run, and what it has written is not lost.
#[unsafe(export_name = "d3d9win32_ExitProcess")]
extern "system" fn ExitProcess(code: u32) -> ! {
    // SAFETY: NULL stands for all streams.
    unsafe {
        libc::fflush(null_mut());
        libc::_exit(code.cast_signed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_is_quoted_only_where_it_would_be_split() {
        assert_eq!(quoted(r"maps\one"), r"maps\one");
        assert_eq!(quoted(""), r#""""#);
        assert_eq!(quoted(r"my maps\"), r#""my maps\\""#);
        assert_eq!(quoted(r#"a\"b"#), r#""a\\\"b""#);
    }
}
