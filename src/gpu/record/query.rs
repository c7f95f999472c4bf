//! Occlusion counts, timestamps and markers.
//!
//! wgpu's own occlusion query may say only whether anything passed, and games divide the count by an area. So where that
//! query is not known to be exact, the samples are counted in the way that [`SampleCounting`] names.

use std::sync::Arc;

use super::{Attachment, Gpu};
use crate::error::Result;
use crate::geometry::Extent;
use crate::gpu::batch::{Clear, Command, Step};
use crate::gpu::pipeline::COVERAGE_FORMAT;
use crate::gpu::{ImageDesc, QueryResult, Subresource};
use crate::shader::binding::SampleCounting;

/// What the partial sums of one coverage image take, until they are read.
const COVERAGE_SLOT_BYTES: u64 = 16 << 10;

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
        let result = Arc::<QueryResult>::default();
        self.counting.results.push(Arc::clone(&result));
        result
    }

    pub fn end_count(&mut self, result: &Arc<QueryResult>) {
        self.stop_counting();
        self.counting.results.retain(|counting| !Arc::ptr_eq(counting, result));
    }

    /// How the next draw's shader must count its samples.
    #[inline]
    pub fn sample_counting(&self) -> SampleCounting {
        if self.counting.results.is_empty() { SampleCounting::None } else { self.support().transfer.sample_counting }
    }

    /// Call before each of the application's draws.
    #[inline]
    pub fn resume_counting(&mut self) {
        if self.counting.results.is_empty() || self.counting.is_running {
            return;
        }
        let command = match self.support().transfer.sample_counting {
            SampleCounting::None => {
                self.pass.pass.counts_samples = true;
                Command::BeginOcclusion
            }
            SampleCounting::Atomic => Command::Counter,
            SampleCounting::Additive => return,
        };
        self.counting.is_running = true;
        self.batch.commands.push(command(self.batch.occlusion.add(&self.counting.results)));
    }

    pub(super) fn stop_counting(&mut self) {
        if std::mem::take(&mut self.counting.is_running)
            && self.support().transfer.sample_counting == SampleCounting::None
        {
            self.batch.commands.push(Command::EndOcclusion);
        }
        // A query that is released before its end counts no more.
        self.counting.results.retain(|result| Arc::strong_count(result) > 1);
    }

    /// For [`SampleCounting::Additive`]: a blank image for one draw to add to.
    pub fn coverage_target(&mut self, extent: Extent, samples: u32) -> Result<Attachment> {
        let image = self.spare_image(ImageDesc { samples, ..ImageDesc::new_2d(extent, COVERAGE_FORMAT) })?;
        let target = Attachment::new(&image, Subresource::default());
        self.clear(&target, Clear { color: Some([0.0; 4]), ..Clear::default() });
        Ok(target)
    }

    /// Adds what was drawn to that image to each query that is counting.
    pub fn count_coverage(&mut self, target: &Attachment) -> Result {
        let resolved = self.resolved(&target.image)?;
        self.finish_drawing_to(&resolved);
        let image = self.image_index(&resolved);
        let slot = self.batch.coverage.add(&self.counting.results);
        self.push_step(Step::SumCoverage { image, slot });
        self.batch.held_bytes += COVERAGE_SLOT_BYTES;
        Ok(())
    }

    pub fn timestamp(&mut self) -> Arc<QueryResult> {
        self.close_pass();
        let result = Arc::default();
        let slot = self.batch.timestamps.add([&result]);
        self.push_step(Step::Timestamp(slot));
        self.flush_if_large();
        result
    }

    pub fn timestamps_per_second(&self) -> u64 {
        (1e9 / f64::from(self.context.queue.get_timestamp_period())) as u64
    }

    /// Leaves a name in a graphics debugger's capture, between two passes.
    pub fn mark(&mut self, name: String) {
        self.close_pass();
        self.push_step(Step::Marker(name));
        self.flush_if_large();
    }
}
