//! The methods that many interfaces share: those of `IUnknown` and of `IDirect3DResource9`.
//!
//! Each is one flat function that takes `void *`, and finds the object's kind in its header.

use std::ffi::c_void;
use std::ptr::NonNull;

use d3d9_wgpu_com::args::{create, read, required};
use d3d9_wgpu_com::guard::{Plain, guard};

use super::com::{call, counts, interfaces, is_extended};
use super::ids::{guid_number, has_interface};
use crate::error::{Error, Result};
use crate::object::{Header, Kind};
use crate::sys::*;

/// Checks that `object` has an interface.
///
/// # Safety
/// `object` is the header of a living object, and `id` is null or points at a GUID.
pub(super) unsafe fn check_interface(object: NonNull<Header>, id: REFIID) -> Result {
    let id = guid_number(&read("riid", id)?);
    let kind = object.as_ref().kind.get();
    if has_interface(kind, id, is_extended(object)) {
        return Ok(());
    }
    Err(Error::new(E_NOINTERFACE, format_args!("a {kind:?} has no interface {id:032x}")))
}

/// Adds a reference to any object, and returns the new count. A surface or volume shares its texture's count.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn AddRef(object: *mut c_void) -> ULONG {
    guard("AddRef", || Ok(Plain(counts::add_ref(required("the object", object)?.cast()))))
}

/// Gives a reference back, from any thread, and returns the new count. An object that is bound lives on until it is not.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Release(object: *mut c_void) -> ULONG {
    guard("Release", || Ok(Plain(counts::release(required("the object", object)?.cast()))))
}

/// Gives a new reference to any object as the interface `id`, or `E_NOINTERFACE`. The pointer is the same for every one.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn QueryInterface(object: *mut c_void, id: REFIID, result: *mut *mut c_void) -> HRESULT {
    guard("QueryInterface", || {
        create("ppvObj", result, || {
            let header = required("the object", object)?.cast();
            check_interface(header, id)?;
            counts::add_ref(header);
            Ok(object)
        })
    })
}

/// Gives a new reference to the device that created `object`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetDevice(object: *mut c_void, device: *mut *mut IDirect3DDevice9) -> HRESULT {
    call("GetDevice", object, |session, _| create("ppDevice", device, || Ok(session.publish_device())))
}

/// Stores a managed resource's priority and returns the old one. Nothing is ever evicted by priority.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetPriority(resource: *mut c_void, value: DWORD) -> DWORD {
    call("SetPriority", resource, |_, header| Ok(Plain(interfaces::resource(*header)?.set_priority(value))))
}

/// What `SetPriority` stored.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetPriority(resource: *mut c_void) -> DWORD {
    call("GetPriority", resource, |_, header| Ok(Plain(interfaces::resource(*header)?.priority())))
}

/// Uploads a managed resource's changes now rather than at its next draw.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn PreLoad(resource: *mut c_void) {
    call("PreLoad", resource, |device, header| device.preload(interfaces::resource(*header)?))
}

/// Which kind of resource this is.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetType(resource: *mut c_void) -> D3DRESOURCETYPE {
    call("GetType", resource, |_, header| {
        interfaces::resource(*header)?;
        Ok(Plain(match header.as_ref().kind.get() {
            Kind::VertexBuffer => D3DRTYPE_VERTEXBUFFER,
            Kind::IndexBuffer => D3DRTYPE_INDEXBUFFER,
            Kind::Texture => D3DRTYPE_TEXTURE,
            Kind::CubeTexture => D3DRTYPE_CUBETEXTURE,
            Kind::VolumeTexture => D3DRTYPE_VOLUMETEXTURE,
            Kind::Volume => D3DRTYPE_VOLUME,
            _ => D3DRTYPE_SURFACE,
        }))
    })
}
