//! A map that forgets what has not been used for a while, so that endless new keys take bounded memory.

use std::hash::Hash;

use rustc_hash::FxHashMap;

pub struct Cache<Key, Value> {
    young: FxHashMap<Key, Value>,
    old: FxHashMap<Key, Value>,
    generation_size: usize,
}

impl<Key: Hash + Eq + Clone, Value: Clone> Cache<Key, Value> {
    /// It keeps at least the last `generation_size` keys, and at most twice as many.
    pub fn new(generation_size: usize) -> Self {
        Self { young: FxHashMap::default(), old: FxHashMap::default(), generation_size }
    }

    #[inline]
    pub fn get_or_make(&mut self, key: &Key, make: impl FnOnce() -> Value) -> Value {
        if let Some(value) = self.young.get(key) {
            return value.clone();
        }
        let value = self.old.remove(key).unwrap_or_else(make);
        if self.young.len() >= self.generation_size {
            self.old = std::mem::take(&mut self.young);
        }
        self.young.insert(key.clone(), value.clone());
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_in_use_survives_any_number_of_others() {
        let mut cache = Cache::new(4);
        for key in 1..100 {
            cache.get_or_make(&key, || key);
            assert_eq!(cache.get_or_make(&0, || key), 1);
        }
        assert!(cache.young.len() + cache.old.len() <= 8);
    }
}
