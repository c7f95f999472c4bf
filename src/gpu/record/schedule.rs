//! Orders a batch's steps so that passes on the same attachments become one.
//!
//! A game leaves its main target again and again, to draw a shadow map or a reflection, and then comes back. Each return
//! would begin a pass, which is dear for the CPU, and makes a tiling GPU store and reload the target. So a pass that has
//! closed is *held back* for as long as no later step depends on it. Those steps go ahead of it, and a later pass on the
//! same attachments continues it.

use std::ops::Range;

use super::Gpu;
use crate::gpu::batch::{Clear, Pass, PassAttachment, Step};

/// Every step is compared with each of these.
const MOST_HELD: usize = 4;

/// A set of a batch's images, a bit for each.
#[derive(Default)]
struct ImageSet(Vec<u64>);

impl ImageSet {
    fn insert(&mut self, image: u32) {
        let word = image as usize / 64;
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (image % 64);
    }

    fn contains(&self, image: u32) -> bool {
        self.0.get(image as usize / 64).is_some_and(|word| word >> (image % 64) & 1 != 0)
    }
}

/// No held pass depends on another, so they can be let go in any order.
pub(super) struct HeldPass {
    pass: Pass,
    sampled: ImageSet,
}

impl HeldPass {
    fn draws_to(&self, image: u32) -> bool {
        self.pass.targets().any(|target| target.image == image)
    }

    fn uses(&self, image: u32) -> bool {
        self.sampled.contains(image) || self.draws_to(image)
    }

    fn is_continued_by(&self, next: &Pass, may_add_resolve: bool) -> bool {
        let loaded =
            |target: Option<PassAttachment>| target.map(|target| PassAttachment { clear: Clear::default(), ..target });
        self.pass.colors.map(loaded) == next.colors
            && loaded(self.pass.depth) == next.depth
            && self.pass.depth_is_read_only == next.depth_is_read_only
            && self.pass.resolve.is_none()
            && next.resolve.is_none_or(|target| may_add_resolve && !self.sampled.contains(target.image))
    }
}

impl Gpu {
    /// Lets go of the held passes that must run before whatever comes next.
    fn release_passes(&mut self, must_precede: impl Fn(&HeldPass) -> bool) {
        let released = self.held_passes.extract_if(.., |held| must_precede(held));
        self.batch.steps.extend(released.map(|held| Step::Pass(held.pass)));
    }

    pub(super) fn release_all_passes(&mut self) {
        self.release_passes(|_| true);
    }

    /// For any step but a pass.
    pub(super) fn push_step(&mut self, step: Step) {
        match &step {
            Step::UploadTexels { to, .. } => self.release_passes(|held| held.uses(to.image)),
            Step::Copy { from, to } => self.release_passes(|held| held.draws_to(from.image) || held.uses(to.image)),
            _ => self.release_all_passes(),
        }
        self.batch.steps.push(step);
    }

    /// `bindings` is the range of the batch's that the pass samples.
    pub(super) fn push_pass(&mut self, pass: Pass, bindings: Range<usize>) {
        let may_add_resolve = self.support().transfer.resolves_after_draws;
        let continued = self.held_passes.iter().position(|held| held.is_continued_by(&pass, may_add_resolve));
        let mut continued = continued.map(|position| self.held_passes.remove(position));
        let mut sampled = continued.as_mut().map(|held| std::mem::take(&mut held.sampled)).unwrap_or_default();
        for binding in &self.batch.bindings[bindings] {
            sampled.insert(binding.image);
        }
        self.release_passes(|held| {
            held.pass.targets().any(|target| sampled.contains(target.image))
                || pass.targets().any(|target| held.uses(target.image))
        });

        let pass = match continued {
            Some(HeldPass { pass: mut earlier, .. }) => {
                earlier.commands.extend(pass.commands);
                earlier.counts_samples |= pass.counts_samples;
                earlier.resolve = pass.resolve;
                earlier
            }
            None => {
                self.statistics.passes += 1;
                pass
            }
        };
        if self.held_passes.len() == MOST_HELD {
            self.batch.steps.push(Step::Pass(self.held_passes.remove(0).pass));
        }
        self.held_passes.push(HeldPass { pass, sampled });
    }
}
