//! Calls to the interfaces that the application implements and that have no `IUnknown`, and so no `Com`.

/// `call_back!(object, Method(arguments))` gives a `Result`. A failure keeps the application's code.
///
/// It is used in an `unsafe` context: `object` points at a living object, and the arguments are what the method expects.
macro_rules! call_back {
    ($object:expr, $method:ident($($argument:expr),*)) => {{
        let method = (*(*$object).lpVtbl).$method.expect("a vtable has an empty slot");
        let code = method($object, $($argument),*);
        let reason = concat!("the application's ", stringify!($method), " failed");
        if code < 0 { Err(d3d9_wgpu_sys::error::Error::new(code, reason)) } else { Ok(()) }
    }};
}
