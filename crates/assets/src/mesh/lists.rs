//! A short list for each of many keys, such as the faces round each vertex, all in one allocation.

pub(super) struct Lists<T> {
    /// Where each key's list starts, and then where the last one ends.
    starts: Vec<usize>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Each entry is a key below `key_count` and an item. A list keeps the order of its entries.
    pub fn new(key_count: usize, entries: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        // Until the items are in, a list's start lies one place later, and moves on to the list's end as it fills.
        let mut starts = vec![0; key_count + 2];
        entries.clone().for_each(|(key, _)| starts[key as usize + 2] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut items = vec![T::default(); total];
        entries.for_each(|(key, item)| {
            let next_free = &mut starts[key as usize + 1];
            items[*next_free] = item;
            *next_free += 1;
        });
        starts.pop();
        Self { starts, items }
    }

    #[inline]
    pub fn get(&self, key: u32) -> &[T] {
        &self.items[self.starts[key as usize]..self.starts[key as usize + 1]]
    }
}
