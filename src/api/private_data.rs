//! The application's own data on a resource.

use std::ffi::c_void;
use std::ptr::NonNull;

use super::args::{copy_out, read, required, slice};
use super::call::{call, defer};
use super::com::attachments;
use super::ids::number;
use crate::error::{Error, invalid};
use crate::resource::Memory;
use crate::sys::*;

const MAX_BYTES: u32 = 1 << 30;

pub(super) enum Entry {
    Bytes(Memory),
    /// Holds a reference.
    Interface(NonNull<IUnknown>),
}

impl Drop for Entry {
    fn drop(&mut self) {
        if let Self::Interface(interface) = *self {
            // SAFETY: this entry's reference has kept the object alive.
            defer(move || {
                _ = unsafe { (*interface.as_ref().lpVtbl).Release.map(|release| release(interface.as_ptr())) }
            });
        }
    }
}

/// It runs the application's code, so no lock may be held.
unsafe fn add_ref(interface: NonNull<IUnknown>) {
    (*interface.as_ref().lpVtbl).AddRef.map(|add_ref| add_ref(interface.as_ptr()));
}

fn not_found() -> Error {
    Error::new(D3DERR_NOTFOUND, "the resource has no private data under refguid")
}

/// Stores a copy of `size` bytes under `key`. With `D3DSPD_IUNKNOWN`, `data` is an interface, which is held until the entry
/// or the resource goes, and `size` is that of a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetPrivateData(
    resource: *mut c_void,
    key: REFGUID,
    data: *const c_void,
    size: DWORD,
    flags: DWORD,
) -> HRESULT {
    let (mut held, mut replaced) = (None, None);
    let result = call("SetPrivateData", resource, |_, header| {
        let (key, is_interface) = (number(&read("refguid", key)?), flags & D3DSPD_IUNKNOWN != 0);
        let entry = match size {
            _ if is_interface && size as usize == size_of::<usize>() => {
                Entry::Interface(*held.insert(required("pData", data)?.cast()))
            }
            _ if is_interface => {
                return Err(invalid!("SizeOfData {size} is not that of a pointer, as D3DSPD_IUNKNOWN needs"));
            }
            ..=MAX_BYTES => {
                let (bytes, mut copy) =
                    (slice("pData", data.cast::<u8>(), size as usize)?, Memory::zeroed(size.into())?);
                copy.copy_from_slice(&bytes);
                Entry::Bytes(copy)
            }
            _ => return Err(Error::new(E_OUTOFMEMORY, format_args!("SizeOfData {size} is past the limit of 1 GiB"))),
        };
        replaced = attachments(header.as_ref()).private_data.borrow_mut().insert(key, entry);
        Ok(())
    });
    // The old entry may hold the last reference to the same interface.
    if let Some(interface) = held {
        add_ref(interface);
    }
    super::call::guard::<_, ()>("SetPrivateData", || Ok(drop(replaced)));
    result
}

/// Copies the data under `key`, and sets `size` to its size. With `data` NULL it only sets `size`; if that is too small, it
/// gives `D3DERR_MOREDATA`. An interface comes with a new reference.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetPrivateData(
    resource: *mut c_void,
    key: REFGUID,
    data: *mut c_void,
    size: *mut DWORD,
) -> HRESULT {
    let mut given = None;
    let result = call("GetPrivateData", resource, |_, header| {
        let entries = attachments(header.as_ref()).private_data.borrow();
        let entry = entries.get(&number(&read("refguid", key)?)).ok_or_else(not_found)?;
        let (bytes, interface) = match entry {
            Entry::Bytes(bytes) => (&bytes[..], None),
            Entry::Interface(interface) => {
                (&interface.as_ptr().expose_provenance().to_ne_bytes()[..], Some(*interface))
            }
        };
        let room = read("pSizeOfData", size)?;
        size.write_unaligned(bytes.len() as u32);
        let Some(data) = NonNull::new(data) else { return Ok(()) };
        if (room as usize) < bytes.len() {
            return Err(Error::new(
                D3DERR_MOREDATA,
                format_args!("pSizeOfData is {room}, and the data has {} bytes", bytes.len()),
            ));
        }
        copy_out(bytes, data);
        given = interface;
        Ok(())
    });
    if let Some(interface) = given {
        add_ref(interface);
    }
    result
}

/// Removes the data under `key`, or gives `D3DERR_NOTFOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn FreePrivateData(resource: *mut c_void, key: REFGUID) -> HRESULT {
    call("FreePrivateData", resource, |_, header| {
        attachments(header.as_ref())
            .private_data
            .borrow_mut()
            .remove(&number(&read("refguid", key)?))
            .map(drop)
            .ok_or_else(not_found)
    })
}
