//! What a pass draws to.
//!
//! wgpu fixes the attachments when a pass begins, and bakes their formats into every pipeline that draws there. A
//! [`Framebuffer`] is therefore both what tells one pass from the next, and where each pipeline key starts.

use std::rc::Rc;

use super::Image;
use crate::geometry::{Extent, Region};
use crate::gpu::{ImageFormat, PipelineKey, Subresource};
use crate::shader::binding::COLOR_TARGETS;

/// One level of one face of an image, as a target.
#[derive(Clone, PartialEq)]
pub struct Attachment {
    pub image: Rc<Image>,
    pub subresource: Subresource,
    /// The image's own, or its sRGB twin.
    pub format: ImageFormat,
}

impl Attachment {
    pub fn new(image: &Rc<Image>, subresource: Subresource) -> Self {
        Self { image: Rc::clone(image), subresource, format: image.desc.format }
    }

    pub fn extent(&self) -> Extent {
        self.image.desc.extent.at_level(self.subresource.level)
    }

    pub fn whole(&self) -> Region {
        Region::whole(self.extent())
    }

    /// Whether both are the same texels, in whatever format.
    pub(super) fn is_same_subresource(&self, other: &Self) -> bool {
        self.image == other.image && self.subresource == other.subresource
    }
}

/// The colour targets have one size. Depth has that size too, or a larger one.
#[derive(Clone, Default, PartialEq)]
pub struct Framebuffer {
    pub colors: [Option<Attachment>; COLOR_TARGETS],
    pub depth: Option<Attachment>,
    /// Whether shaders may sample the depth while it is tested. Stencil can still be written.
    pub depth_is_read_only: bool,
}

impl Framebuffer {
    pub(super) fn of(target: &Attachment) -> Self {
        let mut framebuffer = Self::default();
        if target.format.has_depth_aspect() {
            framebuffer.depth = Some(target.clone());
        } else {
            framebuffer.colors[0] = Some(target.clone());
        }
        framebuffer
    }

    pub fn attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.colors.iter().flatten().chain(&self.depth)
    }

    pub fn draws_to(&self, image: &Image) -> bool {
        self.attachments().any(|attachment| *attachment.image == *image)
    }

    /// The area that draws can reach.
    pub fn extent(&self) -> Option<Extent> {
        self.attachments().next().map(Attachment::extent)
    }

    pub fn samples(&self) -> u32 {
        self.attachments().next().map_or(1, |attachment| attachment.image.desc.samples)
    }

    /// The key of a pipeline that fits these attachments and writes to none of them.
    pub fn idle_pipeline(&self) -> PipelineKey {
        let used = self.colors.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let colors = self.colors[..used].iter().map(|color| color.as_ref().map(|color| color.format));
        PipelineKey::idle(colors, self.depth.as_ref().map(|depth| depth.format), self.samples())
    }
}
