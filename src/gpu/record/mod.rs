//! The application's thread: records what to draw and copy into a batch.
//!
//! A [`Gpu`] makes almost no call to wgpu. It appends plain data to the open [`Batch`], which costs a few nanoseconds, and
//! hands the batch to the encoder at a *flush*: when the application presents or reads back, or the batch is large.

mod buffers;
mod clears;
mod commands;
mod copies;
mod footprints;
mod framebuffer;
mod handle;
mod images;
mod output;
mod pass;
mod pipelines;
mod quad;
mod query;
mod schedule;
mod transfer;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering;

pub use buffers::{Buffer, BufferKind, Placement};
pub use commands::{BufferSource, Draw, TextureBinding};
pub use framebuffer::{Attachment, Framebuffer};
pub use images::Image;
pub use pipelines::{Pipeline, ShaderTicket};
pub use quad::BlitSource;

use super::batch::Batch;
use super::context::Context;
use super::{Adapter, Clear, Support, worker};
use crate::error::Result;

/// A spare image is freed after so many batches in which nobody has asked for it.
const SPARE_LIFETIME: u64 = 64;

#[derive(Clone, Copy, Debug, Default)]
pub struct Statistics {
    pub frames: u64,
    pub buffer_bytes_uploaded: u64,
    pub texture_bytes_uploaded: u64,
    pub draws_asked: u64,
    pub draws_issued: u64,
    pub passes: u64,
    pub pipelines_built: u64,
    pub gpu_waits: u64,
    /// The encoder counts these, so only [`Gpu::all_statistics`] has them.
    pub texture_groups_built: u64,
}

pub struct Gpu {
    pub statistics: Statistics,
    pub adapter: Arc<Adapter>,
    pub(super) context: Arc<Context>,
    pub(super) batch: Box<Batch>,
    pass: pass::OpenPass,
    held_passes: Vec<schedule::HeldPass>,
    waiting_clears: Vec<(Attachment, Clear)>,
    counting: query::Counting,
    pipelines: pipelines::Pipelines,
    /// Images that stand in for others, with the batch that last asked for each.
    spare_images: Vec<(Rc<Image>, u64)>,
    /// By [`BufferKind`].
    pages: [buffers::Pages; 2],
    retired: Rc<RefCell<handle::Retired>>,
    readback: Option<wgpu::Buffer>,
    holds_flushes: bool,
    pub(super) worker: worker::Worker,
}

impl Gpu {
    pub fn new(adapter: Arc<Adapter>) -> Result<Self> {
        let context = Arc::new(Context::new(Arc::clone(&adapter))?);
        Ok(Self {
            statistics: Statistics::default(),
            adapter,
            batch: Box::new(Batch { serial: 1, ..Batch::default() }),
            pass: pass::OpenPass::default(),
            held_passes: Vec::new(),
            waiting_clears: Vec::new(),
            counting: query::Counting::default(),
            pipelines: pipelines::Pipelines::new(&context),
            spare_images: Vec::new(),
            pages: Default::default(),
            retired: Rc::default(),
            readback: None,
            holds_flushes: false,
            worker: worker::Worker::new(&context),
            context,
        })
    }

    #[inline]
    pub fn support(&self) -> &Support {
        &self.adapter.support
    }

    #[inline]
    pub fn is_lost(&self) -> bool {
        self.context.lost.load(Ordering::Relaxed)
    }

    /// Replaces a lost device. Serials and statistics go on, and every older handle must be dropped.
    pub fn reopen(&mut self) -> Result {
        self.finish();
        let mut fresh = Self::new(Arc::clone(&self.adapter))?;
        fresh.statistics = self.statistics;
        fresh.context.texture_groups_built.store(self.all_statistics().texture_groups_built, Ordering::Relaxed);
        fresh.batch.serial = self.batch.serial;
        fresh.context.completed.store(self.batch.serial - 1, Ordering::Release);
        fresh.pipelines.inherit_shaders(&self.pipelines);
        *self = fresh;
        Ok(())
    }

    /// Loses wgpu's device, as a driver reset would.
    pub fn destroy(&mut self) {
        self.finish();
        self.context.device.destroy();
        self.context.wait(None);
    }

    /// The number of the batch that is being recorded.
    #[inline]
    pub fn serial(&self) -> u64 {
        self.batch.serial
    }

    pub fn is_done(&self, serial: u64) -> bool {
        self.context.poll();
        self.is_lost() || self.context.completed.load(Ordering::Acquire) >= serial
    }

    /// Keeps memory bounded, and the GPU busy, when the application does not present.
    #[inline]
    pub fn flush_if_large(&mut self) {
        if self.batch.is_large(self.support().tuning.batch_weight) && !self.holds_flushes {
            self.flush();
        }
    }

    /// Ends the frame's own work, and lets the batch grow until the next explicit flush.
    pub fn hold_flushes(&mut self) {
        self.close_pass();
        self.holds_flushes = true;
    }

    pub fn flush(&mut self) {
        self.holds_flushes = false;
        self.close_pass();
        self.release_all_passes();
        self.batch.live_objects = Rc::strong_count(&self.retired);
        let serial = self.batch.serial;
        self.spare_images.retain(|(_, asked)| serial - asked < SPARE_LIFETIME);
        self.batch.retired = self.retired.take().objects;
        self.worker.exchange(&mut self.batch);
        self.batch.serial = serial + 1;
    }

    /// Frees every image and buffer that is only kept for later, and waits until what has been dropped is really gone.
    pub fn free_memory(&mut self) {
        self.close_pass();
        self.spare_images.clear();
        self.readback = None;
        self.finish();
        self.context.staging.clear();
    }

    pub fn all_statistics(&self) -> Statistics {
        let texture_groups_built = self.context.texture_groups_built.load(Ordering::Relaxed);
        Statistics { texture_groups_built, ..self.statistics }
    }

    /// Flushes, and waits until the GPU has done everything.
    pub fn finish(&mut self) {
        self.flush();
        self.worker.drain();
        self.context.wait(None);
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.worker.drain();
        self.context.wait(None);
    }
}
