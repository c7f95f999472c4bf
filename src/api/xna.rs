//! XNA's dynamic buffers.

use std::ffi::c_void;
use std::ptr::NonNull;

use super::args::{copy_out, create, required};
use super::call::{Plain, call};
use super::com::{self, Session, attachments};
use crate::device::{SetDataOption, index_size};
use crate::error::{Error, Result, invalid};
use crate::object::{Header, Ref};
use crate::resource::Buffer;
use crate::sys::*;

/// `SetData` keeps the rest of the buffer.
pub const D3D9WGPU_SETDATA_NONE: u32 = 0;
/// `SetData` gives up the rest of the buffer.
pub const D3D9WGPU_SETDATA_DISCARD: u32 = 1;
/// `SetData` keeps the rest of the buffer, and the caller spares what earlier draws use.
pub const D3D9WGPU_SETDATA_NOOVERWRITE: u32 = 2;

type Handler<T> = Option<unsafe extern "C" fn(*mut T, *mut c_void)>;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Subscription {
    handler: *const (),
    user: *mut c_void,
}

fn subscription<T>(handler: Handler<T>, user: *mut c_void) -> Result<Subscription> {
    Ok(Subscription { handler: handler.ok_or_else(|| super::args::null("handler"))? as *const (), user })
}

fn subscribe(buffer: &Ref<Buffer>, subscription: Subscription) {
    attachments(&buffer.0.header).handlers.borrow_mut().push(subscription);
}

fn unsubscribe(buffer: &Ref<Buffer>, subscription: Subscription) -> Result {
    let mut handlers = attachments(&buffer.0.header).handlers.borrow_mut();
    let position = handlers.iter().rposition(|known| *known == subscription);
    handlers.remove(
        position.ok_or_else(|| Error::new(D3DERR_NOTFOUND, "the buffer has no such handler with this user pointer"))?,
    );
    Ok(())
}

/// Calls a buffer's handlers with no lock held, and gives back the public reference that kept it alive meanwhile.
pub(super) unsafe fn announce_loss(buffer: NonNull<Header>) {
    let current = || {
        let _locked = com::lock(buffer);
        // An earlier handler may have released the application's last reference.
        if buffer.as_ref().public_count.load(std::sync::atomic::Ordering::Relaxed) > 1 {
            attachments(buffer.as_ref()).handlers.borrow().clone()
        } else {
            Vec::new()
        }
    };
    for Subscription { handler, user } in current().into_iter().filter(|subscription| current().contains(subscription))
    {
        std::mem::transmute::<*const (), unsafe extern "C" fn(NonNull<Header>, *mut c_void)>(handler)(buffer, user);
    }
    com::release(buffer);
}

#[inline]
unsafe fn set_data(
    device: &mut Session,
    buffer: &Buffer,
    [offset, size, options]: [u32; 3],
    data: *const c_void,
) -> Result {
    let option = match options {
        D3D9WGPU_SETDATA_NONE => SetDataOption::None,
        D3D9WGPU_SETDATA_DISCARD => SetDataOption::Discard,
        D3D9WGPU_SETDATA_NOOVERWRITE => SetDataOption::NoOverwrite,
        _ => return Err(invalid!("options {options} is not a D3D9WGPU_SETDATA constant")),
    };
    let data = required("data", data)?.cast::<u8>();
    device.set_data(buffer, offset, size, option, |bytes| data.as_ptr().copy_to(bytes.as_mut_ptr(), bytes.len()))
}

unsafe fn get_data(device: &Session, buffer: &Buffer, offset: u32, size: u32, data: *mut c_void) -> Result {
    required("data", data).and_then(|data| device.get_data(buffer, offset, size, |bytes| copy_out(bytes, data)))
}

/// Creates a dynamic buffer in `D3DPOOL_DEFAULT` that does not block `Reset`: it comes out zeroed, and its ContentLost
/// handlers are called. `usage` is 0 or `D3DUSAGE_WRITEONLY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateDynamicVertexBuffer(
    device: *mut IDirect3DDevice9,
    length: UINT,
    usage: DWORD,
    fvf: DWORD,
    buffer: *mut *mut IDirect3DVertexBuffer9,
) -> HRESULT {
    call("CreateDynamicVertexBuffer", device, |device, ()| {
        create("buffer", buffer, || {
            device.create_dynamic_buffer(length, usage, D3DFMT_VERTEXDATA, fvf).map(|new| device.publish(&new))
        })
    })
}

/// Copies `size` bytes to `offset`. `options` is a `D3D9WGPU_SETDATA` constant, which acts as the `Lock` flag of its name.
/// A static buffer takes only `D3D9WGPU_SETDATA_NONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetData(
    buffer: *mut IDirect3DVertexBuffer9,
    offset: UINT,
    data: *const c_void,
    size: UINT,
    options: DWORD,
) -> HRESULT {
    call("SetData", buffer, |device, buffer| set_data(device, buffer, [offset, size, options], data))
}

/// Copies `size` bytes from `offset`. A `D3DUSAGE_WRITEONLY` buffer refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetData(
    buffer: *mut IDirect3DVertexBuffer9,
    offset: UINT,
    data: *mut c_void,
    size: UINT,
) -> HRESULT {
    call("GetData", buffer, |device, buffer| get_data(device, buffer, offset, size, data))
}

/// For a buffer from `CreateDynamicVertexBuffer`: true from the device's loss or `Reset` until the next `SetData` on a
/// working device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IsContentLost(buffer: *mut IDirect3DVertexBuffer9) -> BOOL {
    call("IsContentLost", buffer, |device, buffer| Ok(Plain(device.is_content_lost(buffer).into())))
}

/// Has `handler` called at the end of each successful `Reset`, on its thread, in the order of subscription. It may call
/// any function: refill the buffer, unsubscribe or release it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn AddContentLostHandler(
    buffer: *mut IDirect3DVertexBuffer9,
    handler: Option<unsafe extern "C" fn(buffer: *mut IDirect3DVertexBuffer9, user: *mut c_void)>,
    user: *mut c_void,
) -> HRESULT {
    call("AddContentLostHandler", buffer, |_, buffer| subscription(handler, user).map(|new| subscribe(buffer, new)))
}

/// Undoes one `AddContentLostHandler` with the same arguments, or gives `D3DERR_NOTFOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn RemoveContentLostHandler(
    buffer: *mut IDirect3DVertexBuffer9,
    handler: Option<unsafe extern "C" fn(buffer: *mut IDirect3DVertexBuffer9, user: *mut c_void)>,
    user: *mut c_void,
) -> HRESULT {
    call("RemoveContentLostHandler", buffer, |_, buffer| unsubscribe(buffer, subscription(handler, user)?))
}

/// `CreateDynamicVertexBuffer` for indices of `D3DFMT_INDEX16` or `D3DFMT_INDEX32`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateDynamicIndexBuffer(
    device: *mut IDirect3DDevice9,
    length: UINT,
    usage: DWORD,
    format: D3DFORMAT,
    buffer: *mut *mut IDirect3DIndexBuffer9,
) -> HRESULT {
    call("CreateDynamicIndexBuffer", device, |device, ()| {
        create("buffer", buffer, || {
            index_size(format)
                .and_then(|_| device.create_dynamic_buffer(length, usage, format, 0))
                .map(|new| device.publish(&new))
        })
    })
}

/// `SetData` for an index buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferSetData(
    buffer: *mut IDirect3DIndexBuffer9,
    offset: UINT,
    data: *const c_void,
    size: UINT,
    options: DWORD,
) -> HRESULT {
    call("IndexBufferSetData", buffer, |device, buffer| set_data(device, buffer, [offset, size, options], data))
}

/// `GetData` for an index buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferGetData(
    buffer: *mut IDirect3DIndexBuffer9,
    offset: UINT,
    data: *mut c_void,
    size: UINT,
) -> HRESULT {
    call("IndexBufferGetData", buffer, |device, buffer| get_data(device, buffer, offset, size, data))
}

/// `IsContentLost` for an index buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferIsContentLost(buffer: *mut IDirect3DIndexBuffer9) -> BOOL {
    call("IndexBufferIsContentLost", buffer, |device, buffer| Ok(Plain(device.is_content_lost(buffer).into())))
}

/// `AddContentLostHandler` for an index buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferAddContentLostHandler(
    buffer: *mut IDirect3DIndexBuffer9,
    handler: Option<unsafe extern "C" fn(buffer: *mut IDirect3DIndexBuffer9, user: *mut c_void)>,
    user: *mut c_void,
) -> HRESULT {
    call("IndexBufferAddContentLostHandler", buffer, |_, buffer| {
        subscription(handler, user).map(|new| subscribe(buffer, new))
    })
}

/// `RemoveContentLostHandler` for an index buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferRemoveContentLostHandler(
    buffer: *mut IDirect3DIndexBuffer9,
    handler: Option<unsafe extern "C" fn(buffer: *mut IDirect3DIndexBuffer9, user: *mut c_void)>,
    user: *mut c_void,
) -> HRESULT {
    call("IndexBufferRemoveContentLostHandler", buffer, |_, buffer| unsubscribe(buffer, subscription(handler, user)?))
}
