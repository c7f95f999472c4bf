//! What the objects of a file that is read and of one that is written share: their arguments, names and GUIDs.

use std::ffi::c_char;

use d3d9_wgpu_assets::xfile::Id;
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::{Class, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::D3DXFERR_BADVALUE;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{D3DERR_INVALIDCALL, GUID, HRESULT};

/// [`guard`] for these interfaces, which have a code of their own for a bad argument.
pub fn file_guard(name: &'static str, body: impl FnOnce() -> Result) -> HRESULT {
    guard(name, || {
        body().map_err(|refusal| match refusal.code() {
            D3DERR_INVALIDCALL => Error::new(D3DXFERR_BADVALUE, refusal.reason()),
            _ => refusal,
        })
    })
}

/// Hands out the object that `make` gives.
///
/// # Safety
/// `output` is NULL or has room for a pointer.
pub unsafe fn give<T: Class>(output: *mut *mut T::Interface, make: impl FnOnce() -> Result<Shared<T>>) -> Result {
    // SAFETY: the caller's promise.
    unsafe { args::create("the output", output, || Ok(make()?.into_raw().cast())) }
}

/// `GetName`. With no buffer, or one of size 0, it gives only the size, which counts the NUL.
///
/// # Safety
/// `size` is NULL or a size, and `buffer` is NULL or has room for that many bytes.
pub unsafe fn give_name(name: &[u8], buffer: *mut c_char, size: *mut usize) -> Result {
    let needed = name.len() + 1;
    // SAFETY: the caller's promise, and the room is checked.
    unsafe {
        let room = args::read("puiSize", size)?;
        if let Some(buffer) = std::ptr::NonNull::new(buffer)
            && room > 0
        {
            if room < needed {
                return Err(Error::new(D3DXFERR_BADVALUE, format_args!("the name needs {needed} bytes, not {room}")));
            }
            args::copy_out(&[name, &[0]].concat(), buffer);
        }
        args::write_if_given(size, needed);
    }
    Ok(())
}

/// # Safety
/// `output` is NULL or has room for a `GUID`.
pub unsafe fn give_id(id: Id, output: *mut GUID) -> Result {
    // SAFETY: the caller's promise.
    unsafe { args::write("the output", output, || Ok(id.guid())) }
}
