//! Occlusion counts and timestamps. wgpu counts inside one pass, one query at a time, so a count is a sum of pieces.

use std::sync::Arc;

use super::Gpu;
use crate::gpu::QueryResult;
use crate::gpu::batch::{Command, Step};

#[derive(Default)]
pub(super) struct Counting {
    /// Of the queries that have begun and not ended.
    results: Vec<Arc<QueryResult>>,
    /// Whether the open pass is filling a slot for them.
    is_running: bool,
}

impl Gpu {
    /// Counts the samples of the application's draws until [`Self::end_count`], or until the result is dropped.
    pub fn begin_count(&mut self) -> Arc<QueryResult> {
        self.stop_counting();
        self.counting.results.retain(|result| Arc::strong_count(result) > 1);
        let result = Arc::<QueryResult>::default();
        self.counting.results.push(Arc::clone(&result));
        result
    }

    pub fn end_count(&mut self, result: &Arc<QueryResult>) {
        self.stop_counting();
        self.counting.results.retain(|counting| !Arc::ptr_eq(counting, result));
    }

    /// Call before each of the application's draws.
    #[inline]
    pub fn resume_counting(&mut self) {
        if !self.counting.results.is_empty() && !self.counting.is_running {
            self.counting.is_running = true;
            self.pass.pass.counts_samples = true;
            self.batch.commands.push(Command::BeginCounting(self.batch.occlusion.add(&self.counting.results)));
        }
    }

    pub(super) fn stop_counting(&mut self) {
        if std::mem::take(&mut self.counting.is_running) {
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
