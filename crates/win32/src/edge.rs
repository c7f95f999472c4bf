//! What every export shares: its symbol, its guard, and how it fails.
//!
//! A Win32 function fails by returning 0 and leaving a number for `GetLastError`. Here it also leaves a sentence for
//! `LastErrorReason`, as Direct3D's do.

use std::cell::Cell;
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::win32::{ERROR_INVALID_PARAMETER, FACILITY_WIN32};

thread_local! {
    pub static LAST_ERROR: Cell<u32> = const { Cell::new(0) };
}

/// Defines exports, each with the symbol that `D3D9_IMPORT` gives it and the signature of its prototype. A body gives a
/// `Result`. It may follow the pointers among its arguments, which are as Microsoft documents them.
macro_rules! exports {
    ($($(#[$attribute:meta])* fn $name:ident($($argument:ident: $kind:ty),* $(,)?) $(-> $result:ty)? $body:block)*) => {$(
        $(#[$attribute])*
        #[unsafe(export_name = concat!("d3d9win32_", stringify!($name)))]
        unsafe extern "system" fn $name($($argument: $kind),*) $(-> $result)? {
            $crate::edge::run(stringify!($name), || $body)
        }

        // The items of an array must have one type.
        const _: () = _ = [d3d9_wgpu_sys::win32::$name, $name];
    )*};
}

/// Runs the body of an export.
pub fn run<T: Default>(name: &'static str, body: impl FnOnce() -> Result<T>) -> T {
    guard(name, || body().map(Plain).inspect_err(keep_error))
}

fn keep_error(refusal: &Error) {
    let code = refusal.code().cast_unsigned();
    let is_win32_error = (code >> 16) & 0x1fff == FACILITY_WIN32;
    LAST_ERROR.set(if is_win32_error { code & 0xffff } else { ERROR_INVALID_PARAMETER });
}

/// A refusal with one of `GetLastError`'s numbers.
pub fn refusal(error: u32, reason: impl Display) -> Error {
    Error::new((0x8000_0000 | FACILITY_WIN32 << 16 | error).cast_signed(), reason)
}

/// State of the whole process. Window procedures call back in, so it is borrowed only for closures that call none.
pub struct Global<T>(Mutex<T>);

impl<T> Global<T> {
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// `MAKELONG`: two numbers in the halves of 32 bits.
pub fn pack(low: i32, high: i32) -> u32 {
    u32::from(low as u16) | u32::from(high as u16) << 16
}
