//! How a method is written: its name in a refusal, and the many that only pass their arguments on.

use d3d9_wgpu_com::guard::{Answer, guard};
use d3d9_wgpu_sys::error::{Error, Result};

/// Runs the body of a method. A refusal names it, and not the call of Direct3D 9 that was refused.
#[inline(always)]
pub fn call<Success, R: Answer<Success>>(name: &'static str, body: impl FnOnce() -> Result<Success>) -> R {
    guard(name, || body().map_err(without_function))
}

#[cold]
fn without_function(refusal: Error) -> Error {
    match refusal.reason().split_once(": ") {
        Some((function, reason)) if function.chars().all(char::is_alphanumeric) => Error::new(refusal.code(), reason),
        _ => refusal,
    }
}

/// Defines methods of an interface. Each takes its object by reference, and has a body that gives a `Result`.
macro_rules! methods {
    ($interface:literal, $(
        $(#[$attribute:meta])*
        fn $name:ident($this:ident: &$object:ty $(, $argument:ident: $kind:ty)* $(,)?) $(-> $result:ty)? $body:block $(,)?
    )*) => {$(
        $(#[$attribute])*
        pub unsafe extern "C" fn $name($this: *mut $object $(, $argument: $kind)*) $(-> $result)? {
            // SAFETY: a method is called on a living object of its interface.
            let $this = unsafe { &*$this };
            $crate::method::call(concat!($interface, "::", stringify!($name)), || $body)
        }
    )*};
}

/// Defines the methods that Direct3D 9 has with the same name and arguments. `$nine` gives the object's counterpart.
macro_rules! same_in_nine {
    ($interface:literal, |$this:ident: &$object:ty| $nine:expr, $($name:ident($($argument:ident: $kind:ty),*);)*) => {
        methods!($interface, $(
            fn $name($this: &$object $(, $argument: $kind)*) -> d3d9_wgpu_sys::HRESULT {
                unsafe { $nine.$name($($argument),*) }
            }
        )*);
    };
}
