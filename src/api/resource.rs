//! The methods that many interfaces share. Each takes any object that has it.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::NonNull;

use super::args::{create, read, required};
use super::call::{Plain, call, guard};
use super::com::{self, Resource};
use super::ids;
use crate::error::{Error, Result};
use crate::object::{Header, Kind};
use crate::resource::Pool;
use crate::sys::*;

/// Checks that `object` has an interface. It must not be called under the device's lock.
pub(super) unsafe fn check_interface(object: NonNull<Header>, id: REFIID) -> Result {
    let (id, kind) = (read("riid", id)?, object.as_ref().kind.get());
    if ids::has_interface(kind, &id, || com::is_extended(object)) {
        return Ok(());
    }
    Err(Error::new(E_NOINTERFACE, format_args!("a {kind:?} has no interface {:032x}", ids::number(&id))))
}

/// Only managed buffers and textures have one.
fn priority(resource: &Resource) -> Option<&Cell<u32>> {
    match resource {
        Resource::Buffer(buffer) if buffer.desc.pool == Pool::Managed => Some(&buffer.priority),
        Resource::Texture(texture) if texture.desc.pool == Pool::Managed => Some(&texture.priority),
        _ => None,
    }
}

/// Adds a reference to any object, and returns the new count. A surface or volume shares its texture's count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn AddRef(object: *mut c_void) -> ULONG {
    guard("AddRef", || Ok(Plain(com::add_ref(required("the object", object)?.cast()))))
}

/// Gives a reference back, from any thread, and returns the new count. An object that is bound lives on until it is not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Release(object: *mut c_void) -> ULONG {
    guard("Release", || Ok(Plain(com::release(required("the object", object)?.cast()))))
}

/// Gives a new reference to any object as the interface `id`, or `E_NOINTERFACE`. The pointer is the same for every one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn QueryInterface(object: *mut c_void, id: REFIID, result: *mut *mut c_void) -> HRESULT {
    guard("QueryInterface", || {
        create("ppvObj", result, || {
            let header = required("the object", object)?.cast();
            check_interface(header, id)?;
            com::add_ref(header);
            Ok(object)
        })
    })
}

/// Gives a new reference to the device that created `object`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetDevice(object: *mut c_void, device: *mut *mut IDirect3DDevice9) -> HRESULT {
    call("GetDevice", object, |session, _| create("ppDevice", device, || Ok(session.publish_device())))
}

/// Stores a managed resource's priority and returns the old one. Nothing is ever evicted by priority.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetPriority(resource: *mut c_void, value: DWORD) -> DWORD {
    call("SetPriority", resource, |_, header| {
        Ok(Plain(priority(&com::resource(*header)?).map_or(0, |priority| priority.replace(value))))
    })
}

/// What `SetPriority` stored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetPriority(resource: *mut c_void) -> DWORD {
    call("GetPriority", resource, |_, header| Ok(Plain(priority(&com::resource(*header)?).map_or(0, Cell::get))))
}

/// Uploads a managed resource's changes now rather than at its next draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn PreLoad(resource: *mut c_void) {
    call("PreLoad", resource, |device, header| match com::resource(*header)? {
        Resource::Buffer(buffer) => Ok(buffer.preload(&mut device.gpu)),
        Resource::Texture(texture) => device.preload(&texture),
        Resource::Surface(surface) => device.preload(&surface.texture),
    })
}

/// Which kind of resource this is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetType(resource: *mut c_void) -> D3DRESOURCETYPE {
    call("GetType", resource, |_, header| {
        com::resource(*header)?;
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
