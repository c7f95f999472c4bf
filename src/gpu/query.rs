//! Occlusion counts and timestamps. wgpu counts inside one pass, one query at a time, so a count is a sum of pieces.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

use super::Gpu;
use super::batch::{Command, QUERY_SLOTS, Queries, Step};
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
    fn add<'a>(&mut self, results: impl IntoIterator<Item = &'a Arc<QueryResult>>) -> u32 {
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

impl Gpu {
    /// Counts the samples of the application's draws until [`Self::end_count`], or until the result is dropped.
    pub fn begin_count(&mut self) -> Arc<QueryResult> {
        self.stop_counting();
        self.pass.counting.retain(|result| Arc::strong_count(result) > 1);
        let result = Arc::<QueryResult>::default();
        self.pass.counting.push(Arc::clone(&result));
        result
    }

    pub fn end_count(&mut self, result: &Arc<QueryResult>) {
        self.stop_counting();
        self.pass.counting.retain(|counting| !Arc::ptr_eq(counting, result));
    }

    /// Call before each of the application's draws.
    #[inline]
    pub fn resume_counting(&mut self) {
        if !self.pass.counting.is_empty() && !self.pass.is_counting {
            (self.pass.is_counting, self.pass.pass.counts_samples) = (true, true);
            self.batch.commands.push(Command::BeginCounting(self.batch.occlusion.add(&self.pass.counting)));
        }
    }

    pub(super) fn stop_counting(&mut self) {
        if std::mem::take(&mut self.pass.is_counting) {
            self.batch.commands.push(Command::EndCounting);
        }
    }

    pub fn timestamp(&mut self) -> Arc<QueryResult> {
        self.close_pass();
        let result = Arc::default();
        self.batch.steps.push(Step::Timestamp(self.batch.timestamps.add([&result])));
        self.flush_if_large();
        result
    }

    pub fn timestamps_per_second(&self) -> u64 {
        (1e9 / f64::from(self.context.queue.get_timestamp_period())) as u64
    }

    /// Leaves a name in a graphics debugger's capture, between two passes.
    pub fn mark(&mut self, name: String) {
        self.close_pass();
        self.batch.steps.push(Step::Marker(name));
        self.flush_if_large();
    }
}
