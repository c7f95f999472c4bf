//! What only a few objects have: private data, ContentLost handlers, and the headers of a texture's surfaces.
//!
//! They hang from the object's header, are made on first use, and go when the object does. All are used under the
//! device's lock.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::Arc;

use super::deferred::DeferredQueue;
use super::interfaces::SubresourceLink;
use crate::object::{Header, Object};
use crate::resource::Memory;
use crate::sys::IUnknown;

#[derive(Default)]
pub struct Attachments {
    /// By the GUID that it was stored under.
    pub private_data: RefCell<BTreeMap<u128, PrivateData>>,
    /// In the order of subscription.
    pub handlers: RefCell<Vec<Subscription>>,
    /// What the application's pointers to a texture's surfaces or volumes point at.
    pub(super) subresources: OnceCell<Box<[Object<SubresourceLink>]>>,
}

impl Attachments {
    pub fn of(header: &Header) -> &Self {
        let stored = header.attachments.get_or_init(|| Box::new(Self::default()));
        stored.downcast_ref().expect("nothing else is ever attached")
    }
}

/// A ContentLost handler, with the application's own pointer.
#[derive(Clone, Copy, PartialEq)]
pub struct Subscription {
    /// A function that takes the buffer and `user`.
    pub handler: *const (),
    pub user: *mut c_void,
}

pub enum PrivateData {
    Bytes(Memory),
    Interface(StoredInterface),
}

/// One reference to an object of the application's. Making and dropping it run the application's code, so neither
/// happens under a lock.
pub struct ForeignReference(NonNull<IUnknown>);

impl ForeignReference {
    /// # Safety
    /// `object` is a living COM object.
    pub unsafe fn new(object: NonNull<IUnknown>) -> Self {
        let reference = Self(object);
        reference.add_ref();
        reference
    }

    pub fn pointer(&self) -> *mut IUnknown {
        self.0.as_ptr()
    }

    /// Makes another reference, for the application to release.
    pub fn add_ref(&self) {
        // SAFETY: the object is alive, and starts with its vtable.
        unsafe {
            if let Some(add_ref) = (*self.0.as_ref().lpVtbl).AddRef {
                add_ref(self.pointer());
            }
        }
    }
}

impl Drop for ForeignReference {
    fn drop(&mut self) {
        // SAFETY: this reference has kept the object alive.
        unsafe {
            if let Some(release) = (*self.0.as_ref().lpVtbl).Release {
                release(self.pointer());
            }
        }
    }
}

/// Private data of `D3DSPD_IUNKNOWN`. It is dropped under the lock, so it leaves the `Release` to the deferred queue.
pub struct StoredInterface {
    /// Shared with a `GetPrivateData` that has unlocked and not yet made its own reference.
    pub reference: Arc<ForeignReference>,
    pub(super) queue: Rc<DeferredQueue>,
}

impl Drop for StoredInterface {
    fn drop(&mut self) {
        let reference = Arc::clone(&self.reference);
        self.queue.push(move || drop(reference));
    }
}
