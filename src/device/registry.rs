//! The list of a device's objects that are alive.
//!
//! `Reset`, eviction and the count of video memory have to visit every resource. The list holds weak references, so
//! being on it keeps nothing alive and dropping an object needs no word to the device.

use super::SwapChain;
use crate::object::{Ref, WeakRef};
use crate::resource::{Buffer, Texture};
use crate::state::StateBlock;

#[derive(Default)]
pub struct Registry {
    pub buffers: Living<Buffer>,
    pub textures: Living<Texture>,
    pub state_blocks: Living<StateBlock>,
    pub extra_swap_chains: Living<SwapChain>,
}

/// The objects of one type, oldest first.
pub struct Living<T>(Vec<WeakRef<T>>);

impl<T> Default for Living<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Living<T> {
    pub fn add(&mut self, value: T) -> Ref<T> {
        // The dead are swept only when the list is full, and it then gets room for as many again.
        if self.0.len() == self.0.capacity() {
            self.0.retain(WeakRef::is_alive);
            self.0.reserve(self.0.len());
        }
        let object = Ref::new(value);
        self.0.push(Ref::downgrade(&object));
        object
    }

    pub fn iter(&self) -> impl Iterator<Item = Ref<T>> {
        self.0.iter().filter_map(WeakRef::upgrade)
    }

    /// Those that the application holds, and not only a binding.
    pub fn held(&self) -> impl Iterator<Item = Ref<T>> {
        self.iter().filter(Ref::is_held)
    }
}
