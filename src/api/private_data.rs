//! The application's own data on a resource: bytes, or a reference to one of its objects, each under a GUID.

use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::Arc;

use d3d9_wgpu_com::args::{copy_out, read, required, slice};
use d3d9_wgpu_com::guard::guard;

use super::com::attachments::{Attachments, ForeignReference, PrivateData};
use super::com::{Session, call, interfaces};
use super::ids::guid_number;
use crate::error::{Error, Result, invalid};
use crate::resource::Memory;
use crate::sys::*;

const MAX_BYTES: u32 = 1 << 30;

fn not_found() -> Error {
    Error::new(D3DERR_NOTFOUND, "the resource has no private data under refguid")
}

/// # Safety
/// `data` is null or a COM object. No lock is held, since this runs the application's code.
#[expect(clippy::arc_with_non_send_sync, reason = "calls on several threads share it, out of the compiler's sight")]
unsafe fn hold_interface(data: *const c_void, size: u32) -> Result<Arc<ForeignReference>> {
    if size as usize != size_of::<*mut IUnknown>() {
        return Err(invalid!("SizeOfData {size} is not that of a pointer, as D3DSPD_IUNKNOWN needs"));
    }
    Ok(Arc::new(ForeignReference::new(required("pData", data)?.cast())))
}

/// # Safety
/// `data` is null or points at `size` bytes.
unsafe fn copy_bytes(data: *const c_void, size: u32) -> Result<Memory> {
    if size > MAX_BYTES {
        return Err(Error::new(E_OUTOFMEMORY, format_args!("SizeOfData {size} is past the limit of 1 GiB")));
    }
    let bytes = slice("pData", data.cast::<u8>(), size as usize)?;
    let mut copy = Memory::zeroed(size.into())?;
    copy.copy_from_slice(&bytes);
    Ok(copy)
}

/// Sets `size` to the length of `bytes`, and copies them if there is a place for them.
///
/// # Safety
/// `size` is null or points at a number, and `data` is null or has room for that many bytes.
unsafe fn give_bytes(bytes: &[u8], data: *mut c_void, size: *mut u32) -> Result {
    let room = read("pSizeOfData", size)?;
    let length = bytes.len() as u32;
    size.write_unaligned(length);
    if let Some(data) = NonNull::new(data) {
        if room < length {
            let reason = format_args!("pSizeOfData is {room}, and the data has {length} bytes");
            return Err(Error::new(D3DERR_MOREDATA, reason));
        }
        copy_out(bytes, data);
    }
    Ok(())
}

/// Stores a copy of `size` bytes under `key`. With `D3DSPD_IUNKNOWN`, `data` is an interface, which is held until the entry
/// or the resource goes, and `size` is that of a pointer.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetPrivateData(
    resource: *mut c_void,
    key: REFGUID,
    data: *const c_void,
    size: DWORD,
    flags: DWORD,
) -> HRESULT {
    guard("SetPrivateData", || {
        interfaces::check("the object", resource)?;
        let key = guid_number(&read("refguid", key)?);
        let interface = if flags & D3DSPD_IUNKNOWN != 0 { Some(hold_interface(data, size)?) } else { None };
        let (device, header) = Session::enter(resource)?;
        let entry = match interface {
            Some(reference) => PrivateData::Interface(device.store_interface(reference)),
            None => PrivateData::Bytes(copy_bytes(data, size)?),
        };
        Attachments::of(header.as_ref()).private_data.borrow_mut().insert(key, entry);
        Ok(())
    })
}

/// Copies the data under `key`, and sets `size` to its size. With `data` NULL it only sets `size`; if that is too small, it
/// gives `D3DERR_MOREDATA`. An interface comes with a new reference.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetPrivateData(
    resource: *mut c_void,
    key: REFGUID,
    data: *mut c_void,
    size: *mut DWORD,
) -> HRESULT {
    call("GetPrivateData", resource, |device, header| {
        let key = guid_number(&read("refguid", key)?);
        let entries = Attachments::of(header.as_ref()).private_data.borrow();
        match entries.get(&key).ok_or_else(not_found)? {
            PrivateData::Bytes(bytes) => give_bytes(bytes, data, size),
            PrivateData::Interface(stored) => {
                let reference = Arc::clone(&stored.reference);
                give_bytes(&reference.pointer().expose_provenance().to_ne_bytes(), data, size)?;
                if !data.is_null() {
                    device.defer(move || reference.add_ref());
                }
                Ok(())
            }
        }
    })
}

/// Removes the data under `key`, or gives `D3DERR_NOTFOUND`. An interface is released before it returns.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn FreePrivateData(resource: *mut c_void, key: REFGUID) -> HRESULT {
    call("FreePrivateData", resource, |_, header| {
        let key = guid_number(&read("refguid", key)?);
        let removed = Attachments::of(header.as_ref()).private_data.borrow_mut().remove(&key);
        if removed.is_some() { Ok(()) } else { Err(not_found()) }
    })
}
