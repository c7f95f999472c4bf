//! The application thread's hold on an object that batches share with the encoder.
//!
//! A handle remembers where the open batch lists its object, and which pass used it last. When the handle goes, the
//! object is *retired*: it travels with the next batch, and the encoder drops it.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;

use super::Gpu;

/// Objects whose handles have gone. The encoder drops them, since freeing one can wait for a lock that it holds.
#[derive(Default)]
pub(super) struct Retired {
    pub objects: Vec<Arc<dyn Send + Sync>>,
    bytes: u64,
}

pub struct Handle<T: Send + Sync + 'static> {
    shared: Arc<T>,
    bytes: u64,
    /// The last batch that lists the object, and where.
    listed: Cell<(u64, u32)>,
    /// The last pass that uses it.
    pub(super) pass: Cell<u64>,
    retired: Rc<RefCell<Retired>>,
}

impl<T: Send + Sync> Handle<T> {
    pub(super) fn new(shared: Arc<T>, bytes: u64, retired: &Rc<RefCell<Retired>>) -> Self {
        Self { shared, bytes, listed: Cell::default(), pass: Cell::default(), retired: Rc::clone(retired) }
    }

    /// Its index in a batch's `list`. Only the first use in a batch touches the shared count.
    #[inline]
    pub(super) fn index_in(&self, serial: u64, list: &mut Vec<Arc<T>>) -> u32 {
        if self.listed.get().0 != serial {
            self.listed.set((serial, list.len() as u32));
            list.push(Arc::clone(&self.shared));
        }
        self.listed.get().1
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}

impl<T: Send + Sync> Deref for Handle<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.shared
    }
}

impl<T: Send + Sync> PartialEq for Handle<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl<T: Send + Sync> Drop for Handle<T> {
    fn drop(&mut self) {
        let mut retired = self.retired.borrow_mut();
        retired.objects.push(self.shared.clone());
        retired.bytes += self.bytes;
    }
}

impl Gpu {
    pub(super) fn handle<T: Send + Sync>(&self, object: T, bytes: u64) -> Handle<T> {
        Handle::new(Arc::new(object), bytes, &self.retired)
    }

    /// Call before creating a resource, so that churn without draws frees its memory.
    pub fn collect_garbage(&mut self) {
        let is_due = |retired: &Retired| retired.bytes > 16 << 20 || retired.objects.len() > 1024;
        if is_due(&self.retired.borrow()) {
            self.flush();
        }
    }
}
