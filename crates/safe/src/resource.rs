//! What buffers, textures and surfaces share: a device, a priority, and the program's own data under a `GUID`.

use std::ffi::c_void;
use std::ptr;

use d3d9_wgpu_sys::*;

use crate::lock::while_unlocked;
use crate::marshal::{count, if_found};
use crate::object::{receive, wrapper};
use crate::{Device, Object, ResourceType, Result, Unknown};

wrapper! {
    /// `IDirect3DResource9`: a buffer, a texture or a surface.
    Resource(IDirect3DResource9): Unknown
}

impl Resource {
    pub fn device(&self) -> Result<Device> {
        unsafe { receive(|device| self.0.GetDevice(device)) }
    }

    /// `GetType`.
    pub fn resource_type(&self) -> ResourceType {
        ResourceType(unsafe { self.0.GetType() })
    }

    /// Managed resources of low priority leave the GPU first. It gives the old priority.
    pub fn set_priority(&self, priority: u32) -> u32 {
        unsafe { self.0.SetPriority(priority) }
    }

    pub fn priority(&self) -> u32 {
        unsafe { self.0.GetPriority() }
    }

    /// Sends a managed resource to the GPU before a draw needs it.
    pub fn preload(&self) -> Result {
        while_unlocked("PreLoad", || {
            unsafe { self.0.PreLoad() };
            Ok(())
        })
    }

    /// Stores a copy of `data` under `key`.
    pub fn set_private_data(&self, key: &GUID, data: &[u8]) -> Result {
        let size = count("the size of the data", data.len())?;
        unsafe { self.0.SetPrivateData(key, data.as_ptr().cast(), size, 0) }
    }

    /// Holds a reference to `object` under `key`, until the entry or the resource goes.
    pub fn set_private_object(&self, key: &GUID, object: &Unknown) -> Result {
        unsafe { self.0.SetPrivateData(key, object.as_raw().cast(), POINTER_SIZE, D3DSPD_IUNKNOWN) }
    }

    /// The bytes under `key`. For an object's entry that is its address, and a reference to it is leaked.
    pub fn private_data(&self, key: &GUID) -> Result<Option<Vec<u8>>> {
        // SAFETY: the call writes at most `size` bytes.
        read_private_data(|data, size| unsafe { self.0.GetPrivateData(key, data, size) })
    }

    /// The object under `key`.
    ///
    /// # Safety
    /// Any entry under `key` comes from [`Resource::set_private_object`]. Direct3D cannot tell it from plain bytes.
    pub unsafe fn private_object(&self, key: &GUID) -> Result<Option<Unknown>> {
        let mut size = POINTER_SIZE;
        // SAFETY: the caller's promise.
        if_found(unsafe {
            receive(|object: *mut *mut IUnknown| self.0.GetPrivateData(key, object.cast(), &raw mut size))
        })
    }

    /// Removes the entry under `key`, or gives `D3DERR_NOTFOUND`.
    pub fn free_private_data(&self, key: &GUID) -> Result {
        unsafe { self.0.FreePrivateData(key) }
    }
}

pub(crate) const POINTER_SIZE: u32 = size_of::<*mut c_void>() as u32;

/// Asks `GetPrivateData` for the size, and then for the bytes.
pub(crate) fn read_private_data(call: impl Fn(*mut c_void, *mut u32) -> Result) -> Result<Option<Vec<u8>>> {
    let mut size = 0;
    if if_found(call(ptr::null_mut(), &raw mut size))?.is_none() {
        return Ok(None);
    }
    let mut data = vec![0; size as usize];
    call(data.as_mut_ptr().cast(), &raw mut size)?;
    data.truncate(size as usize);
    Ok(Some(data))
}
