//! The results of queries, which the GPU delivers in pieces.
//!
//! Direct3D's occlusion queries overlap, and span passes and batches. Here each stretch of draws fills one *slot* of its
//! batch, and a result is the sum of the slots that were filled while it was counting.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

/// Of one kind, in one batch.
pub(super) const QUERY_SLOTS: u32 = 1024;

#[derive(Default)]
pub struct QueryResult {
    sum: AtomicU64,
    missing: AtomicU32,
}

impl QueryResult {
    /// The sum, once every piece has arrived.
    pub fn get(&self) -> Option<u64> {
        (self.missing.load(Ordering::Acquire) == 0).then(|| self.sum.load(Ordering::Relaxed))
    }
}

/// The slots of one kind that a batch fills, and who wants each. Dropping it answers them with what they have so far.
#[derive(Default)]
pub(super) struct Slots {
    pub count: u32,
    results: Vec<(u32, Arc<QueryResult>)>,
}

impl Slots {
    /// Returns the number of a new slot.
    pub fn add<'a>(&mut self, results: impl IntoIterator<Item = &'a Arc<QueryResult>>) -> u32 {
        for result in results {
            result.missing.fetch_add(1, Ordering::Relaxed);
            self.results.push((self.count, Arc::clone(result)));
        }
        self.count += 1;
        self.count - 1
    }

    pub fn answer(self, value_of: impl Fn(usize) -> u64) {
        for (slot, result) in &self.results {
            result.sum.fetch_add(value_of(*slot as usize), Ordering::Relaxed);
        }
    }
}

impl Drop for Slots {
    fn drop(&mut self) {
        for (_, result) in &self.results {
            result.missing.fetch_sub(1, Ordering::Release);
        }
    }
}
