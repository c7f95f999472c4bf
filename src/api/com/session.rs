//! A locked device.
//!
//! Every method of a device, or of anything that a device has made, goes through [`call`]. That takes the device's one
//! lock, and everything under the lock is single-threaded. A [`Session`] stands for the lock. When it ends it unlocks,
//! and then runs whatever the call has deferred, on the same thread.

use std::cell::UnsafeCell;
use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::Arc;

use d3d9_wgpu_com::guard::{Answer, guard};

use super::attachments::{ForeignReference, StoredInterface};
use super::deferred::{DeferredQueue, run_all};
use super::interfaces::{Interface, check, value};
use super::lock::{OwnedLock, Reentry};
use crate::adapter::Direct3D;
use crate::device::Device;
use crate::error::{Error, Result, invalid};
use crate::object::{Header, Kind};

/// What follows the header of a device.
///
/// A [`Device`] is full of `Rc` and `Cell`, and yet any thread may use it. That is sound because they are all its own:
/// whatever shares a count or a cell with it is an object of this device, and is touched only under this lock. So the
/// whole web changes threads at once, and the lock orders each thread's work before the next one's.
#[repr(C)]
pub(super) struct DeviceCell {
    // These two come first, to lie next to the header that every call reads.
    pub lock: OwnedLock,
    pub queue: Rc<DeferredQueue>,
    /// Holds a public reference.
    pub direct3d: NonNull<Header>,
    /// Dropped by [`Session::destroy_device`].
    device: UnsafeCell<ManuallyDrop<Device>>,
}

impl DeviceCell {
    pub fn new(device: Device, direct3d: NonNull<Header>) -> Self {
        let device = UnsafeCell::new(ManuallyDrop::new(device));
        Self { lock: OwnedLock::default(), queue: Rc::default(), direct3d, device }
    }
}

/// The header of the device that an object belongs to. A device belongs to itself.
///
/// # Safety
/// `object` is a live header, and not that of an `IDirect3D9`.
#[inline]
pub(super) unsafe fn device_of(object: NonNull<Header>) -> NonNull<Header> {
    object.as_ref().device.get().unwrap_or(object)
}

/// Whether an object descends from `Direct3DCreate9Ex`. It takes no lock.
///
/// # Safety
/// `object` is a live header.
pub unsafe fn is_extended(object: NonNull<Header>) -> bool {
    let direct3d = match object.as_ref().kind.get() {
        Kind::Direct3D => object,
        _ => value::<DeviceCell>(device_of(object)).direct3d,
    };
    value::<Direct3D>(direct3d).extended
}

/// A device that this thread has locked.
pub struct Session {
    pub(super) header: NonNull<Header>,
}

impl Session {
    /// Locks the device that `object` belongs to.
    ///
    /// # Safety
    /// `object` is a live header, and not that of an `IDirect3D9`. Its device lives until the session unlocks it.
    #[inline]
    pub(super) unsafe fn lock(object: NonNull<Header>) -> std::result::Result<Self, Reentry> {
        let header = device_of(object);
        value::<DeviceCell>(header).lock.lock()?;
        Ok(Self { header })
    }

    /// Checks the object of a method, and locks its device.
    ///
    /// # Safety
    /// `this` is null, or a header that is live until the session ends.
    #[inline]
    pub unsafe fn enter<I: Interface>(this: *mut I) -> Result<(Self, ManuallyDrop<I::Object>)> {
        let header = check("the object", this)?;
        let session = Self::lock(header).map_err(|Reentry| refuse_reentry())?;
        Ok((session, I::object(header)))
    }

    #[inline]
    pub(super) fn cell(&self) -> &DeviceCell {
        // SAFETY: the device outlives its session.
        unsafe { value(self.header) }
    }

    /// An argument that is another object of this device.
    ///
    /// # Safety
    /// `pointer` is null or a live header, and the result does not outlive the session.
    #[inline]
    pub unsafe fn object<I: Interface>(&self, name: &str, pointer: *mut I) -> Result<ManuallyDrop<I::Object>> {
        let header = check(name, pointer)?;
        if header.as_ref().device.get() != Some(self.header) {
            return Err(refuse_stranger(name));
        }
        Ok(I::object(header))
    }

    /// Like [`Self::object`], for an argument that may be NULL.
    ///
    /// # Safety
    /// As for [`Self::object`].
    #[inline]
    pub unsafe fn optional<I: Interface>(
        &self,
        name: &str,
        pointer: *mut I,
    ) -> Result<Option<ManuallyDrop<I::Object>>> {
        if pointer.is_null() {
            return Ok(None);
        }
        self.object(name, pointer).map(Some)
    }

    /// Runs `call` when the session has unlocked, after what the device itself has deferred.
    pub fn defer(&self, call: impl FnOnce() + 'static) {
        self.cell().queue.push(call);
    }

    /// Makes a reference fit to be private data of one of this device's objects.
    pub fn store_interface(&self, reference: Arc<ForeignReference>) -> StoredInterface {
        StoredInterface { reference, queue: Rc::clone(&self.cell().queue) }
    }

    /// Drops the device, and leaves it locked for good. Giving up a window runs the application's handlers, and their
    /// calls are then refused like any others that come from inside a call.
    ///
    /// # Safety
    /// The device's public count has reached zero.
    pub(super) unsafe fn destroy_device(self) {
        let session = ManuallyDrop::new(self);
        let cell = session.cell();
        ManuallyDrop::drop(&mut *cell.device.get());
        run_all(cell.queue.take());
    }

    #[cold]
    #[inline(never)]
    fn unlock_and_run_deferred(&mut self) {
        let device_calls = std::mem::take(&mut self.deferred);
        let own_calls = self.cell().queue.take();
        self.cell().lock.unlock();
        // Any of them may release the device.
        run_all(device_calls);
        run_all(own_calls);
    }
}

impl Drop for Session {
    #[inline]
    fn drop(&mut self) {
        if self.deferred.is_empty() && self.cell().queue.is_empty() {
            self.cell().lock.unlock();
        } else {
            self.unlock_and_run_deferred();
        }
    }
}

impl Deref for Session {
    type Target = Device;

    #[inline]
    fn deref(&self) -> &Device {
        // SAFETY: this thread holds the lock, which gives a device one session at a time.
        unsafe { &*self.cell().device.get() }
    }
}

impl DerefMut for Session {
    #[inline]
    fn deref_mut(&mut self) -> &mut Device {
        // SAFETY: as for `deref`.
        unsafe { &mut *self.cell().device.get() }
    }
}

#[cold]
#[inline(never)]
fn refuse_reentry() -> Error {
    invalid!("this thread is inside another call to the same device; call again when that has returned")
}

#[cold]
#[inline(never)]
fn refuse_stranger(name: &str) -> Error {
    invalid!("{name} belongs to another device")
}

/// Runs the body of the method `name`, with the object's device locked. `body` gets the device and the object.
///
/// # Safety
/// `this` is null, or a header that is live during the call.
#[inline(always)]
pub unsafe fn call<I: Interface, Success, R: Answer<Success>>(
    name: &'static str,
    this: *mut I,
    body: impl FnOnce(&mut Session, &I::Object) -> Result<Success>,
) -> R {
    guard(
        name,
        #[inline(always)]
        || {
            let (mut session, object) = Session::enter(this)?;
            body(&mut session, &object)
        },
    )
}
