//! `dxerr.h`: the names of error codes, for programs that print them.

use std::cell::RefCell;
use std::ffi::c_char;
use std::io::Write;

use d3d9_wgpu_sys::error::{Result, code_name};
use d3d9_wgpu_sys::{BOOL, HRESULT, WCHAR};

use super::strings::{Encoded, or_empty};

thread_local! {
    static NARROW_NAME: RefCell<Vec<c_char>> = RefCell::default();
    static WIDE_NAME: RefCell<Vec<WCHAR>> = RefCell::default();
}

fn keep_name<C: Encoded>(code: HRESULT, kept: &mut Vec<C>) -> Result<*const C> {
    *kept = C::encode(&format!("{}\0", code_name(code)));
    Ok(kept.as_ptr())
}

fn trace(file: &str, line: u32, code: HRESULT, message: &str) -> Result<HRESULT> {
    _ = writeln!(std::io::stderr(), "{file}({line}): {message} hr={}", code_name(code));
    Ok(code)
}

exports!(
    fn DXGetErrorStringA(code: HRESULT) -> *const c_char {
        NARROW_NAME.with_borrow_mut(|kept| keep_name(code, kept))
    }

    fn DXGetErrorStringW(code: HRESULT) -> *const WCHAR {
        WIDE_NAME.with_borrow_mut(|kept| keep_name(code, kept))
    }

    fn DXTraceA(file: *const c_char, line: u32, code: HRESULT, message: *const c_char, _show_box: BOOL) -> HRESULT {
        unsafe { trace(&or_empty(file), line, code, &or_empty(message)) }
    }

    fn DXTraceW(file: *const c_char, line: u32, code: HRESULT, message: *const WCHAR, _show_box: BOOL) -> HRESULT {
        unsafe { trace(&or_empty(file), line, code, &or_empty(message)) }
    }
);
