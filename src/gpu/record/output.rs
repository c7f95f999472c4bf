//! Drawing to a window, from the application's thread.
//!
//! Acquiring a window's picture may wait, so that is left to the encoder. This thread draws to an image that stands for it.

use std::rc::Rc;
use std::sync::Arc;

use super::{Gpu, Image};
use crate::error::Result;
use crate::geometry::Extent;
use crate::gpu::image::Backing;
use crate::gpu::{ImageDesc, Output, QueuedBatch, Timing};
use crate::window::Window;

impl Gpu {
    /// Takes `window` over from whichever device drew to it last.
    pub fn create_output(&self, window: &Arc<Window>) -> Result<Output> {
        Output::new(&self.adapter, window)
    }

    /// The window's next picture. The flush after it has been drawn to shows it.
    ///
    /// By the time that its batch is submitted, at most two frames wait for the display and the GPU, this one included.
    /// With a `max_latency` of 1 the GPU has finished the last frame, and the swap chain is as short as it can be.
    pub fn next_picture(&self, output: &Output, extent: Extent, timing: Timing, max_latency: u32) -> Rc<Image> {
        let picture = output.next_picture(extent, timing, max_latency);
        self.wrap_image(ImageDesc::new_2d(extent, output.format()), Backing::Window(picture))
    }

    /// The batch that was last flushed, or `None` where flushing submits it.
    pub fn last_batch(&self) -> Option<QueuedBatch> {
        self.worker.last_batch()
    }
}
