//! A map that forgets what has not been used for a while, so that endless new keys take bounded memory.
//!
//! Entries live in two generations. A hit moves an entry to the young one, and when that is full the old one is dropped.
//! Whatever is used at least once in each generation therefore stays, and a hit costs one lookup.

use std::hash::Hash;

use rustc_hash::FxHashMap;

pub struct Cache<Key, Value> {
    young: FxHashMap<Key, Value>,
    old: FxHashMap<Key, Value>,
    young_weight: usize,
    /// What one generation may weigh. Its owner raises it with what the application holds, since a working set
    /// that is any larger would miss on every lap.
    pub generation_size: usize,
}

impl<Key: Hash + Eq + Clone, Value: Clone> Cache<Key, Value> {
    /// It keeps at least the last `generation_size` keys, and at most twice as many.
    pub fn new(generation_size: usize) -> Self {
        Self { young: FxHashMap::default(), old: FxHashMap::default(), young_weight: 0, generation_size }
    }

    pub fn contains(&self, key: &Key) -> bool {
        self.young.contains_key(key) || self.old.contains_key(key)
    }

    #[inline]
    pub fn get_or_make(&mut self, key: &Key, make: impl FnOnce() -> Value) -> Value {
        self.get_or_make_weighing(key, 1, make)
    }

    /// The entry counts as `weight` keys.
    #[inline]
    pub fn get_or_make_weighing(&mut self, key: &Key, weight: usize, make: impl FnOnce() -> Value) -> Value {
        if let Some(value) = self.young.get(key) {
            return value.clone();
        }
        let value = self.old.remove(key).unwrap_or_else(make);
        if self.young_weight >= self.generation_size {
            self.old = std::mem::take(&mut self.young);
            self.young_weight = 0;
        }
        self.young.insert(key.clone(), value.clone());
        self.young_weight += weight;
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
