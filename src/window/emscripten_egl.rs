//! What wgpu asks of EGL and Emscripten lacks. The link flag `--wrap=eglGetProcAddress` puts the lookup in its way.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null;

unsafe extern "C" {
    fn __real_eglGetProcAddress(name: *const c_char) -> *const c_void;
    fn glGetBufferSubData(target: u32, offset: isize, size: isize, data: *mut c_void);
}

/// # Safety
/// `name` is a C string.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_eglGetProcAddress(name: *const c_char) -> *const c_void {
    // SAFETY: the caller's promise.
    unsafe {
        if CStr::from_ptr(name) == c"glGetBufferSubData" {
            glGetBufferSubData as _
        } else {
            __real_eglGetProcAddress(name)
        }
    }
}

/// This and the next are of EGL 1.5, which Emscripten does not report. They only have to link.
#[unsafe(no_mangle)]
extern "C" fn eglGetPlatformDisplay(_platform: u32, _display: *mut c_void, _attributes: *const isize) -> *const c_void {
    null()
}

#[unsafe(no_mangle)]
extern "C" fn eglCreatePlatformWindowSurface(
    _display: *mut c_void,
    _config: *mut c_void,
    _window: *mut c_void,
    _attributes: *const isize,
) -> *const c_void {
    null()
}
