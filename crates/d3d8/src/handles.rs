//! The numbers by which a program names its shaders and state blocks.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Handles are odd, as on Windows. That tells a vertex shader's from an FVF, which `SetVertexShader` also takes.
pub fn is_handle(number: u32) -> bool {
    number & 1 == 1
}

struct Slots<T> {
    items: Vec<Option<Arc<T>>>,
    free: Vec<usize>,
}

/// An item is handed out shared, so that the table is not locked while it is used.
pub struct Handles<T> {
    /// What the items are called in a refusal.
    name: &'static str,
    slots: Mutex<Slots<T>>,
}

impl<T> Handles<T> {
    pub fn new(name: &'static str) -> Self {
        Self { name, slots: Mutex::new(Slots { items: Vec::new(), free: Vec::new() }) }
    }

    pub fn add(&self, item: T) -> u32 {
        let mut slots = lock(&self.slots);
        let index = slots.free.pop().unwrap_or_else(|| {
            slots.items.push(None);
            slots.items.len() - 1
        });
        slots.items[index] = Some(Arc::new(item));
        index as u32 * 2 + 1
    }

    pub fn get(&self, handle: u32) -> Result<Arc<T>> {
        let found = lock(&self.slots).items.get(handle as usize / 2).filter(|_| is_handle(handle)).cloned();
        found.flatten().ok_or_else(|| invalid!("{handle:#x} is the handle of no {}", self.name))
    }

    /// Their handles are not used again, since the program may yet delete them.
    pub fn remove_all(&self) {
        let items: Vec<_> = lock(&self.slots).items.iter_mut().filter_map(Option::take).collect();
        drop(items);
    }

    pub fn remove(&self, handle: u32) -> Result {
        // This reference outlives the lock, so that the item is dropped outside it.
        let _item = self.get(handle)?;
        let index = handle as usize / 2;
        let mut slots = lock(&self.slots);
        if slots.items[index].take().is_some() {
            slots.free.push(index);
        }
        Ok(())
    }
}
