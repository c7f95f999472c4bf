//! Opens and closes render passes.
//!
//! Direct3D has no passes: draws, uploads and copies come in any order. wgpu allows only draws inside one, and each pass
//! is dear. So the open pass joins the batch's steps only when it closes. A transfer that is recorded meanwhile runs
//! before it, and need close it only if the pass has already used that transfer's image or buffer.

use super::commands::Bound;
use super::footprints::Footprint;
use super::{Attachment, BlitSource, Framebuffer, Gpu, Image};
use crate::error::Result;
use crate::format::Swizzle;
use crate::geometry::Extent;
use crate::gpu::batch::Pass;
use crate::gpu::{ImageDesc, Subresource};

pub(super) struct OpenPass {
    /// Of the open pass, or of the next.
    pub serial: u64,
    /// Changes whenever state that was set may have been lost.
    pub epoch: u64,
    /// `None` while no pass is open.
    pub framebuffer: Option<Framebuffer>,
    pub pass: Pass,
    pub bound: Bound,
    pub footprints: Vec<Footprint>,
    /// Where its commands and its bindings start in the batch.
    first_command: usize,
    first_binding: usize,
    stand_ins: Vec<StandIn>,
}

/// wgpu wants attachments of one size, and copies depth only whole. So a target that is smaller than the depth buffer is
/// drawn in the corner of a larger image, and copied back when the pass closes.
struct StandIn {
    real: Attachment,
    larger: Attachment,
    /// For a multisampled target, where the larger image is resolved on the way back.
    resolved: Option<Attachment>,
}

impl Default for OpenPass {
    fn default() -> Self {
        Self {
            serial: 1,
            epoch: 1,
            framebuffer: None,
            pass: Pass::default(),
            bound: Bound::default(),
            footprints: Vec::new(),
            first_command: 0,
            first_binding: 0,
            stand_ins: Vec::new(),
        }
    }
}

impl Gpu {
    #[inline]
    pub fn epoch(&self) -> u64 {
        self.pass.epoch
    }

    #[inline]
    pub fn open_framebuffer(&self) -> Option<&Framebuffer> {
        self.pass.framebuffer.as_ref()
    }

    /// Whether the open pass samples `image` or draws to it.
    #[inline]
    pub fn is_in_open_pass(&self, image: &Image) -> bool {
        image.pass.get() == self.pass.serial
    }

    #[inline]
    pub(super) fn image_index(&mut self, image: &Image) -> u32 {
        image.index_in(self.batch.serial, &mut self.batch.images)
    }

    /// Opens a pass on `framebuffer`, unless one is open.
    pub fn begin_pass(&mut self, framebuffer: &Framebuffer) -> Result {
        if self.open_framebuffer() == Some(framebuffer) {
            return Ok(());
        }
        self.close_pass();
        let mut drawn = framebuffer.colors.clone();
        let mut stand_ins = Vec::new();
        if let Some(depth) = &framebuffer.depth {
            for color in drawn.iter_mut().flatten().filter(|color| color.extent() != depth.extent()) {
                let stand_in = self.stand_in(color, depth.extent())?;
                *color = stand_in.larger.clone();
                stand_ins.push(stand_in);
            }
            if framebuffer.depth_is_read_only && self.waiting_clear(depth).depth.is_some() {
                self.run_waiting_clears(&depth.image);
            }
        }

        self.pass.first_command = self.batch.commands.len();
        self.pass.first_binding = self.batch.bindings.len();
        self.pass.pass = Pass {
            colors: drawn.each_ref().map(|color| color.as_ref().map(|color| self.target(color))),
            depth: framebuffer.depth.as_ref().map(|depth| self.target(depth)),
            depth_is_read_only: framebuffer.depth_is_read_only,
            ..Pass::default()
        };
        for attachment in framebuffer.attachments() {
            attachment.image.pass.set(self.pass.serial);
        }
        self.pass.stand_ins = stand_ins;
        self.pass.framebuffer = Some(framebuffer.clone());
        self.pass.epoch += 1;
        Ok(())
    }

    pub fn close_pass(&mut self) {
        self.pass.epoch += 1;
        if self.pass.framebuffer.take().is_none() {
            return;
        }
        self.stop_counting();
        let mut pass = std::mem::take(&mut self.pass.pass);
        pass.commands.push(self.pass.first_command..self.batch.commands.len());
        self.push_pass(pass, self.pass.first_binding..self.batch.bindings.len());
        self.pass.serial += 1;
        self.pass.bound = Bound::default();
        self.pass.footprints.clear();
        for stand_in in std::mem::take(&mut self.pass.stand_ins) {
            self.copy_back(&stand_in);
        }
    }

    fn stand_in(&mut self, real: &Attachment, extent: Extent) -> Result<StandIn> {
        let ImageDesc { format, samples, srgb_view, .. } = real.image.desc;
        let desc = ImageDesc { samples, srgb_view, ..ImageDesc::new_2d(extent, format) };
        let larger = Attachment::new(&self.spare_image(desc)?, Subresource::default());
        let mut resolved = None;
        if samples > 1 {
            resolved =
                Some(Attachment::new(&self.spare_image(ImageDesc { samples: 1, ..desc })?, Subresource::default()));
        }

        let clear = self.take_clear(real);
        if clear.color.is_some() {
            self.waiting_clears.push((larger.clone(), clear));
        } else if samples == 1 {
            self.copy(&BlitSource::of(real), &larger, [0; 3]);
        } else {
            let source = Attachment::new(&self.resolved(&real.image)?, Subresource::default());
            self.blit_samples(&source, &larger, real.extent());
        }
        Ok(StandIn { real: real.clone(), larger: Attachment { format: real.format, ..larger }, resolved })
    }

    fn copy_back(&mut self, stand_in: &StandIn) {
        let StandIn { real, larger, resolved } = stand_in;
        if let Some(resolved) = resolved {
            self.resolve_into(&larger.image, resolved);
            self.blit_samples(resolved, &Attachment::new(&real.image, real.subresource), real.extent());
        } else {
            self.copy(&BlitSource { region: real.whole(), ..BlitSource::of(larger) }, real, [0; 3]);
        }
    }

    /// wgpu copies no part of a multisampled image. This gives every sample of a pixel the colour that `source` has there.
    fn blit_samples(&mut self, source: &Attachment, target: &Attachment, extent: Extent) {
        let region = crate::geometry::Region::whole(extent);
        let source = BlitSource {
            region,
            linear: false,
            ..BlitSource::whole(&source.image, source.subresource, Swizzle::IDENTITY)
        };
        self.blit_alone(&source, target, region);
    }
}
