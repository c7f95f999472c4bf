//! XNA's dynamic buffers.
//!
//! XNA hides locks and device loss from a game. It copies with `SetData`, and its dynamic buffers survive a `Reset`
//! empty and raise a ContentLost event. These functions give a program, or a binding for another language, the same.

use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::atomic::Ordering;

use d3d9_wgpu_com::args::{copy_out, create, null, required};
use d3d9_wgpu_com::guard::Plain;

use super::com::attachments::{Attachments, Subscription};
use super::com::{Session, call, counts};
use crate::device::SetDataOption;
use crate::error::{Error, Result, invalid};
use crate::object::Ref;
use crate::resource::Buffer;
use crate::sys::*;

/// `SetData` keeps the rest of the buffer.
pub const D3D9WGPU_SETDATA_NONE: u32 = 0;
/// `SetData` gives up the rest of the buffer.
pub const D3D9WGPU_SETDATA_DISCARD: u32 = 1;
/// `SetData` keeps the rest of the buffer, and the caller spares what earlier draws use.
pub const D3D9WGPU_SETDATA_NOOVERWRITE: u32 = 2;

type Handler<T> = Option<unsafe extern "C" fn(*mut T, *mut c_void)>;

fn subscription<T>(handler: Handler<T>, user: *mut c_void) -> Result<Subscription> {
    let handler = handler.ok_or_else(|| null("handler"))?;
    Ok(Subscription { handler: handler as *const (), user })
}

fn subscribe(buffer: &Ref<Buffer>, subscription: Subscription) -> Result {
    Attachments::of(Ref::header(buffer)).handlers.borrow_mut().push(subscription);
    Ok(())
}

fn unsubscribe(buffer: &Ref<Buffer>, subscription: Subscription) -> Result {
    let mut handlers = Attachments::of(Ref::header(buffer)).handlers.borrow_mut();
    let Some(position) = handlers.iter().rposition(|known| *known == subscription) else {
        return Err(Error::new(D3DERR_NOTFOUND, "the buffer has no such handler with this user pointer"));
    };
    handlers.remove(position);
    Ok(())
}

/// Has the buffer's ContentLost handlers called when the session has unlocked.
pub(super) fn announce_loss(device: &Session, buffer: &Ref<Buffer>) {
    // This reference keeps the buffer alive whatever the handlers release.
    let held = device.publish(buffer);
    // SAFETY: that is a new reference to a buffer.
    device.defer(move || unsafe { call_handlers(held) });
}

/// # Safety
/// `buffer` is a reference to a buffer, which this gives back. No lock is held.
unsafe fn call_handlers(buffer: *mut c_void) {
    for subscription in current_subscriptions(buffer) {
        // An earlier handler may have removed this one.
        if current_subscriptions(buffer).contains(&subscription) {
            let handler: unsafe extern "C" fn(*mut c_void, *mut c_void) = std::mem::transmute(subscription.handler);
            handler(buffer, subscription.user);
        }
    }
    counts::release(NonNull::new_unchecked(buffer).cast());
}

/// None, if the caller's is the buffer's only reference: the application has released its last one.
///
/// # Safety
/// The caller has a reference to `buffer`.
unsafe fn current_subscriptions(buffer: *mut c_void) -> Vec<Subscription> {
    let Ok((session, header)) = Session::enter(buffer) else { return Vec::new() };
    let header = header.as_ref();
    let is_released = header.public_count.load(Ordering::Relaxed) == 1;
    let subscriptions = if is_released { Vec::new() } else { Attachments::of(header).handlers.borrow().clone() };
    drop(session);
    subscriptions
}

/// # Safety
/// `data` is null or points at `size` bytes.
#[inline]
unsafe fn set_data(
    device: &mut Session,
    buffer: &Buffer,
    offset: u32,
    data: *const c_void,
    size: u32,
    options: u32,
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

/// # Safety
/// `data` is null or has room for `size` bytes.
unsafe fn get_data(device: &Session, buffer: &Buffer, offset: u32, data: *mut c_void, size: u32) -> Result {
    let data = required("data", data)?;
    device.get_data(buffer, offset, size, |bytes| copy_out(bytes, data))
}

/// Creates a dynamic buffer in `D3DPOOL_DEFAULT` that does not block `Reset`: it comes out zeroed, and its ContentLost
/// handlers are called. `usage` is 0 or `D3DUSAGE_WRITEONLY`.
#[doc = safety!()]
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
            let created = device.create_dynamic_vertex_buffer(length, usage, fvf)?;
            Ok(device.publish(&created))
        })
    })
}

/// Copies `size` bytes to `offset`. `options` is a `D3D9WGPU_SETDATA` constant, which acts as the `Lock` flag of its name.
/// A static buffer takes only `D3D9WGPU_SETDATA_NONE`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetData(
    buffer: *mut IDirect3DVertexBuffer9,
    offset: UINT,
    data: *const c_void,
    size: UINT,
    options: DWORD,
) -> HRESULT {
    call("SetData", buffer, |device, buffer| set_data(device, buffer, offset, data, size, options))
}

/// Copies `size` bytes from `offset`. A `D3DUSAGE_WRITEONLY` buffer refuses.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetData(
    buffer: *mut IDirect3DVertexBuffer9,
    offset: UINT,
    data: *mut c_void,
    size: UINT,
) -> HRESULT {
    call("GetData", buffer, |device, buffer| get_data(device, buffer, offset, data, size))
}

/// For a buffer from `CreateDynamicVertexBuffer`: true from the device's loss or `Reset` until the next `SetData` on a
/// working device.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IsContentLost(buffer: *mut IDirect3DVertexBuffer9) -> BOOL {
    call("IsContentLost", buffer, |device, buffer| Ok(Plain(device.is_content_lost(buffer).into())))
}

/// Has `handler` called at the end of each successful `Reset`, on its thread, in the order of subscription. It may call
/// any function: refill the buffer, unsubscribe or release it.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn AddContentLostHandler(
    buffer: *mut IDirect3DVertexBuffer9,
    handler: Option<unsafe extern "C" fn(buffer: *mut IDirect3DVertexBuffer9, user: *mut c_void)>,
    user: *mut c_void,
) -> HRESULT {
    call("AddContentLostHandler", buffer, |_, buffer| subscribe(buffer, subscription(handler, user)?))
}

/// Undoes one `AddContentLostHandler` with the same arguments, or gives `D3DERR_NOTFOUND`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn RemoveContentLostHandler(
    buffer: *mut IDirect3DVertexBuffer9,
    handler: Option<unsafe extern "C" fn(buffer: *mut IDirect3DVertexBuffer9, user: *mut c_void)>,
    user: *mut c_void,
) -> HRESULT {
    call("RemoveContentLostHandler", buffer, |_, buffer| unsubscribe(buffer, subscription(handler, user)?))
}

/// `CreateDynamicVertexBuffer` for indices of `D3DFMT_INDEX16` or `D3DFMT_INDEX32`.
#[doc = safety!()]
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
            let created = device.create_dynamic_index_buffer(length, usage, format)?;
            Ok(device.publish(&created))
        })
    })
}

/// `SetData` for an index buffer.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferSetData(
    buffer: *mut IDirect3DIndexBuffer9,
    offset: UINT,
    data: *const c_void,
    size: UINT,
    options: DWORD,
) -> HRESULT {
    call("IndexBufferSetData", buffer, |device, buffer| set_data(device, buffer, offset, data, size, options))
}

/// `GetData` for an index buffer.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferGetData(
    buffer: *mut IDirect3DIndexBuffer9,
    offset: UINT,
    data: *mut c_void,
    size: UINT,
) -> HRESULT {
    call("IndexBufferGetData", buffer, |device, buffer| get_data(device, buffer, offset, data, size))
}

/// `IsContentLost` for an index buffer.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferIsContentLost(buffer: *mut IDirect3DIndexBuffer9) -> BOOL {
    call("IndexBufferIsContentLost", buffer, |device, buffer| Ok(Plain(device.is_content_lost(buffer).into())))
}

/// `AddContentLostHandler` for an index buffer.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferAddContentLostHandler(
    buffer: *mut IDirect3DIndexBuffer9,
    handler: Option<unsafe extern "C" fn(buffer: *mut IDirect3DIndexBuffer9, user: *mut c_void)>,
    user: *mut c_void,
) -> HRESULT {
    call("IndexBufferAddContentLostHandler", buffer, |_, buffer| subscribe(buffer, subscription(handler, user)?))
}

/// `RemoveContentLostHandler` for an index buffer.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn IndexBufferRemoveContentLostHandler(
    buffer: *mut IDirect3DIndexBuffer9,
    handler: Option<unsafe extern "C" fn(buffer: *mut IDirect3DIndexBuffer9, user: *mut c_void)>,
    user: *mut c_void,
) -> HRESULT {
    call("IndexBufferRemoveContentLostHandler", buffer, |_, buffer| unsubscribe(buffer, subscription(handler, user)?))
}
