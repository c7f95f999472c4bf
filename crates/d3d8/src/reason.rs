//! The sentence that Direct3D 9 gave for a refusal.
//!
//! Where both versions are one library, the refusal has it. `d3d8.dll` has a last reason of its own, and has to ask
//! `d3d9.dll` for the other.

use d3d9_wgpu_sys::error::Error;

/// `refusal` is that of this thread's last call of Direct3D 9.
pub fn reason_of_nine(refusal: &Error) -> String {
    #[cfg(windows)]
    if let Some(reason) = reason_in_dll() {
        return reason;
    }
    refusal.reason().to_owned()
}

#[cfg(windows)]
fn reason_in_dll() -> Option<String> {
    use std::ffi::{CStr, c_char};

    let library = libloading::os::windows::Library::open_already_loaded("d3d9.dll").ok()?;
    // SAFETY: the export has this signature, and its string lasts until this thread's next refusal.
    unsafe {
        let last_error_reason = library.get::<unsafe extern "C" fn() -> *const c_char>(b"LastErrorReason\0").ok()?;
        Some(CStr::from_ptr(last_error_reason()).to_string_lossy().into_owned())
    }
}
