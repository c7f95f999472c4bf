//! The list of all devices, for the few calls that name none.
//!
//! No device is locked while the list is, so a thread that holds a device's lock may use the list too.

use std::collections::BTreeSet;
use std::ptr::NonNull;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::interfaces::value;
use super::session::DeviceCell;
use crate::object::Header;

/// The addresses of the devices' headers. A device leaves before its header is freed.
static DEVICES: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

fn list() -> MutexGuard<'static, BTreeSet<usize>> {
    DEVICES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn headers(list: &BTreeSet<usize>) -> impl Iterator<Item = NonNull<Header>> {
    list.iter().filter_map(|address| NonNull::new(std::ptr::with_exposed_provenance_mut(*address)))
}

/// # Safety
/// `device` is the header of a device, and is live until [`remove`].
pub(super) unsafe fn add(device: NonNull<Header>) {
    list().insert(device.as_ptr().expose_provenance());
}

pub(super) fn remove(device: NonNull<Header>) {
    list().remove(&device.addr().get());
}

/// A new public reference to each device that the application holds.
pub fn hold_all() -> Vec<NonNull<Header>> {
    // SAFETY: a header in the list is live.
    headers(&list()).filter(|device| unsafe { device.as_ref() }.raise_count_if_held().is_some()).collect()
}

/// Whether this thread is inside a call to any device.
pub fn is_any_locked_by_this_thread() -> bool {
    // SAFETY: a header in the list is live, and is a device's.
    headers(&list()).any(|device| unsafe { value::<DeviceCell>(device) }.lock.is_held_by_this_thread())
}
