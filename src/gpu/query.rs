//! The results of queries, which the GPU delivers in pieces.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

use super::batch::{QUERY_SLOTS, Queries};
use super::context::Context;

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

impl Queries {
    pub(super) fn add<'a>(&mut self, results: impl IntoIterator<Item = &'a Arc<QueryResult>>) -> u32 {
        for result in results {
            result.missing.fetch_add(1, Ordering::Relaxed);
            self.results.push((self.slots, Arc::clone(result)));
        }
        self.slots += 1;
        self.slots - 1
    }

    /// Answers with what has been counted so far, since the GPU will say no more.
    pub(super) fn abandon(self) {
        self.results.iter().for_each(|(_, result)| _ = result.missing.fetch_sub(1, Ordering::Release));
    }

    /// Copies the slots out of `set`, and adds each to its results when the GPU is done.
    pub(super) fn deliver(self, context: &Context, encoder: &mut wgpu::CommandEncoder, set: &wgpu::QuerySet) {
        use wgpu::BufferUsages as Usages;
        let size = u64::from(self.slots) * u64::from(wgpu::QUERY_SIZE);
        let resolved = context.buffer(size, Usages::QUERY_RESOLVE | Usages::COPY_SRC);
        let readable = context.buffer(size, Usages::MAP_READ | Usages::COPY_DST);
        encoder.resolve_query_set(set, 0..self.slots, &resolved, 0);
        encoder.copy_buffer_to_buffer(&resolved, 0, &readable, 0, size);
        encoder.map_buffer_on_submit(&readable.clone(), wgpu::MapMode::Read, .., move |mapped| {
            let bytes = mapped.ok().and_then(|()| readable.get_mapped_range(..).ok());
            for (slot, result) in self.results {
                let value = bytes.as_ref().map_or(0, |bytes| u64::from_le_bytes(bytes.as_chunks().0[slot as usize]));
                result.sum.fetch_add(value, Ordering::Relaxed);
                result.missing.fetch_sub(1, Ordering::Release);
            }
        });
    }
}

pub(super) fn create_set(device: &wgpu::Device, ty: wgpu::QueryType) -> wgpu::QuerySet {
    device.create_query_set(&wgpu::QuerySetDescriptor { label: None, ty, count: QUERY_SLOTS })
}
