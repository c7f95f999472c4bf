//! XNA's way with buffers: copies in place of locks, and a handler that refills a dynamic buffer after a reset.

use std::ffi::c_void;
use std::rc::Rc;

use bytemuck::Pod;
use d3d9_wgpu_com::owned::check;
use d3d9_wgpu_safe::lock::while_unlocked;
use d3d9_wgpu_safe::{IndexBuffer, Object, VertexBuffer};

use super::own_pointer;
use crate::api;
use crate::error::{Result, invalid};
use crate::object::Kind;
use crate::sys::*;

/// What [`BufferExt::set_data`] promises. A static buffer takes only `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u32)]
pub enum SetDataOption {
    #[default]
    None = api::D3D9WGPU_SETDATA_NONE,
    /// The rest of the buffer is not needed.
    Discard = api::D3D9WGPU_SETDATA_DISCARD,
    /// Nothing that an earlier draw uses is written.
    NoOverwrite = api::D3D9WGPU_SETDATA_NOOVERWRITE,
}

type RawHandler<I> = Option<unsafe extern "C" fn(*mut I, *mut c_void)>;

mod flat {
    use super::*;

    /// The flat functions for one kind of buffer.
    pub struct Functions<I> {
        pub(super) kind: Kind,
        pub(super) set_data: unsafe extern "C" fn(*mut I, UINT, *const c_void, UINT, DWORD) -> HRESULT,
        pub(super) get_data: unsafe extern "C" fn(*mut I, UINT, *mut c_void, UINT) -> HRESULT,
        pub(super) is_content_lost: unsafe extern "C" fn(*mut I) -> BOOL,
        pub(super) add_handler: unsafe extern "C" fn(*mut I, RawHandler<I>, *mut c_void) -> HRESULT,
        pub(super) remove_handler: unsafe extern "C" fn(*mut I, RawHandler<I>, *mut c_void) -> HRESULT,
    }

    /// Nobody outside can name it, so the two kinds of buffer are its only implementors.
    pub trait Buffer: Object + 'static {
        const FUNCTIONS: Functions<Self::Interface>;
    }

    impl Buffer for VertexBuffer {
        const FUNCTIONS: Functions<IDirect3DVertexBuffer9> = Functions {
            kind: Kind::VertexBuffer,
            set_data: api::SetData,
            get_data: api::GetData,
            is_content_lost: api::IsContentLost,
            add_handler: api::AddContentLostHandler,
            remove_handler: api::RemoveContentLostHandler,
        };
    }

    impl Buffer for IndexBuffer {
        const FUNCTIONS: Functions<IDirect3DIndexBuffer9> = Functions {
            kind: Kind::IndexBuffer,
            set_data: api::IndexBufferSetData,
            get_data: api::IndexBufferGetData,
            is_content_lost: api::IndexBufferIsContentLost,
            add_handler: api::IndexBufferAddContentLostHandler,
            remove_handler: api::IndexBufferRemoveContentLostHandler,
        };
    }
}

/// The size of `count` elements, in bytes.
fn bytes_of<T>(count: usize) -> Result<u32> {
    let bytes = count.checked_mul(size_of::<T>()).and_then(|bytes| u32::try_from(bytes).ok());
    bytes.ok_or_else(|| invalid!("{count} elements of {} bytes are more than a buffer holds", size_of::<T>()))
}

/// What this library adds to a [`VertexBuffer`] and an [`IndexBuffer`]. Each method refuses another implementation's.
pub trait BufferExt: flat::Buffer {
    /// Copies `elements` to the `T` numbered `first`.
    fn set_data<T: Pod>(&self, first: usize, elements: &[T], option: SetDataOption) -> Result {
        let buffer = own_pointer(self, Self::FUNCTIONS.kind)?;
        let offset = bytes_of::<T>(first)?;
        let size = bytes_of::<T>(elements.len())?;
        // SAFETY: the buffer is ours, and the slice has this size.
        let call =
            || unsafe { (Self::FUNCTIONS.set_data)(buffer, offset, elements.as_ptr().cast(), size, option as u32) };
        while_unlocked("SetData", || check("SetData", call())).map(drop)
    }

    /// Fills `elements` from the `T` numbered `first` on. A `WRITE_ONLY` buffer refuses.
    fn get_data<T: Pod>(&self, first: usize, elements: &mut [T]) -> Result {
        let buffer = own_pointer(self, Self::FUNCTIONS.kind)?;
        let offset = bytes_of::<T>(first)?;
        let size = bytes_of::<T>(elements.len())?;
        let output = elements.as_mut_ptr().cast();
        // SAFETY: the buffer is ours, the slice has this size, and any bytes are a `T`.
        let call = || unsafe { (Self::FUNCTIONS.get_data)(buffer, offset, output, size) };
        while_unlocked("GetData", || check("GetData", call())).map(drop)
    }

    /// For a buffer from [`DeviceExt`](crate::DeviceExt): true from the device's loss or reset until the next
    /// `set_data` on a working device.
    fn is_content_lost(&self) -> Result<bool> {
        let buffer = own_pointer(self, Self::FUNCTIONS.kind)?;
        // SAFETY: the buffer is ours.
        Ok(unsafe { (Self::FUNCTIONS.is_content_lost)(buffer) } != FALSE)
    }

    /// Has `handler` called at the end of each reset that empties the buffer, until the subscription is dropped. It can
    /// refill the buffer with `set_data`, and cannot lock. A panic in it aborts the process.
    fn on_content_lost(&self, handler: impl Fn(&Self) + 'static) -> Result<ContentLostSubscription<Self>> {
        let buffer = own_pointer(self, Self::FUNCTIONS.kind)?;
        let subscription = ContentLostSubscription {
            buffer: self.clone(),
            callback: Some(run_handler::<Self>),
            handler: Rc::new(Box::new(handler)),
        };
        // SAFETY: the buffer is ours, and the subscription removes its pointer before it frees what that points at.
        let code = unsafe { (Self::FUNCTIONS.add_handler)(buffer, subscription.callback, subscription.user_pointer()) };
        check("AddContentLostHandler", code)?;
        Ok(subscription)
    }
}

impl BufferExt for VertexBuffer {}
impl BufferExt for IndexBuffer {}

type Handler<B> = Box<dyn Fn(&B)>;

/// It keeps a handler subscribed, and its buffer alive.
#[must_use = "the handler is removed when the subscription is dropped"]
pub struct ContentLostSubscription<B: BufferExt> {
    buffer: B,
    /// Kept, because a generic function may have several addresses and the library compares them.
    callback: RawHandler<B::Interface>,
    handler: Rc<Handler<B>>,
}

impl<B: BufferExt> ContentLostSubscription<B> {
    fn user_pointer(&self) -> *mut c_void {
        Rc::as_ptr(&self.handler).cast_mut().cast()
    }
}

impl<B: BufferExt> Drop for ContentLostSubscription<B> {
    fn drop(&mut self) {
        // SAFETY: the buffer was ours when it was subscribed to.
        let code = unsafe { (B::FUNCTIONS.remove_handler)(self.buffer.as_raw(), self.callback, self.user_pointer()) };
        if code < 0 && code != D3DERR_NOTFOUND {
            // The library may still call it.
            std::mem::forget(Rc::clone(&self.handler));
        }
    }
}

/// # Safety
/// `buffer` is alive, and `user` is the pointer of a living subscription on this thread.
unsafe extern "C" fn run_handler<B: BufferExt>(buffer: *mut B::Interface, user: *mut c_void) {
    let handler = user.cast_const().cast::<Handler<B>>();
    // SAFETY: it comes from an `Rc` that is alive. Our own count lets the handler drop its subscription.
    let handler = unsafe {
        Rc::increment_strong_count(handler);
        Rc::from_raw(handler)
    };
    // SAFETY: it is the buffer that was subscribed to.
    if let Some(buffer) = unsafe { B::from_borrowed(buffer) } {
        handler(&buffer);
    }
}
