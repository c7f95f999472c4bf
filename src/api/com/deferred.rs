//! Calls that wait until a device's lock is free, because they run the application's code.
//!
//! The thread that holds the lock queues them, and the same thread runs them before its call returns. The device has a
//! list of its own for this. The queue here serves those who cannot reach the device: private data that is dropped
//! with its resource, and a `Release` that arrives in the middle of another call.

use std::cell::{Cell, RefCell};

use d3d9_wgpu_com::guard::guard;

pub type DeferredCall = Box<dyn FnOnce()>;

/// Used only under its device's lock.
#[derive(Default)]
pub struct DeferredQueue {
    calls: RefCell<Vec<DeferredCall>>,
    /// Every call asks, and this is cheaper than a borrow.
    has_calls: Cell<bool>,
}

impl DeferredQueue {
    pub fn push(&self, call: impl FnOnce() + 'static) {
        self.calls.borrow_mut().push(Box::new(call));
        self.has_calls.set(true);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.has_calls.get()
    }

    pub fn take(&self) -> Vec<DeferredCall> {
        self.has_calls.set(false);
        self.calls.take()
    }
}

/// Runs the calls in order. A panic in one is reported, and the others still run.
pub fn run_all(calls: Vec<impl FnOnce()>) {
    for call in calls {
        guard::<(), ()>("a deferred call", || Ok(call()));
    }
}
