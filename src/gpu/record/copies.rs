//! Copies from image to image, and resolves of multisampled images.

use std::rc::Rc;

use super::{Attachment, BlitSource, Gpu, Image};
use crate::error::Result;
use crate::format::Swizzle;
use crate::geometry::Region;
use crate::gpu::batch::{ImageRegion, Pass, Step};
use crate::gpu::{ImageDesc, Subresource};

impl Gpu {
    /// Makes sure that a step which is recorded next finds all that was drawn or cleared in `image`. A pass that only
    /// samples the image stays open.
    pub(super) fn finish_drawing_to(&mut self, image: &Image) {
        if self.open_framebuffer().is_some_and(|open| open.draws_to(image)) {
            self.close_pass();
        }
        self.run_waiting_clears(image);
    }

    /// Makes sure that a step which is recorded next runs after every use of `image`, and so may write to it.
    pub(super) fn finish_using(&mut self, image: &Image) {
        if self.is_in_open_pass(image) {
            self.close_pass();
        }
        self.run_waiting_clears(image);
    }

    pub(super) fn image_region(&mut self, image: &Image, subresource: Subresource, region: Region) -> ImageRegion {
        ImageRegion { image: self.image_index(image), subresource, region }
    }

    /// Copies texels as they are, to `origin` of `target`. The two are different subresources with one sample count and
    /// one format, which the adapter [can copy](crate::gpu::Support::can_copy).
    pub fn copy(&mut self, source: &BlitSource, target: &Attachment, origin: [u32; 3]) {
        self.finish_drawing_to(&source.image);
        self.finish_using(&target.image);
        let from = self.image_region(&source.image, source.subresource, source.region);
        let to = self.image_region(&target.image, target.subresource, Region::at(origin, source.region.extent()));
        self.push_step(Step::Copy { from, to });
    }

    /// A spare 2D image that holds one level of one face of `image`.
    pub(super) fn extract(&mut self, image: &Rc<Image>, subresource: Subresource) -> Result<Rc<Image>> {
        let source = BlitSource::whole(image, subresource, Swizzle::IDENTITY);
        let desc = ImageDesc::new_2d(source.region.extent(), image.desc.format);
        let extracted = self.spare_image(ImageDesc { renderable: image.desc.renderable, ..desc })?;
        self.copy(&source, &Attachment::new(&extracted, Subresource::default()), [0; 3]);
        Ok(extracted)
    }

    /// A spare image that holds what `image` does now. The open pass stays open unless it draws to `image`.
    pub fn duplicate(&mut self, image: &Rc<Image>) -> Result<Rc<Image>> {
        self.finish_drawing_to(image);
        let twin = self.spare_image(image.desc)?;
        for face in 0..image.desc.faces() {
            for level in 0..image.desc.levels {
                let subresource = Subresource { face, level };
                let source = BlitSource::whole(image, subresource, Swizzle::IDENTITY);
                let target = Attachment::new(&twin, subresource);
                if self.support().can_copy(image.desc.format) {
                    self.copy(&source, &target, [0; 3]);
                } else {
                    self.stretch(&source, None, &target, source.region)?;
                }
            }
        }
        self.batch.held_bytes += twin.bytes() / 2;
        Ok(twin)
    }

    /// Averages the samples of a colour image into an attachment of its size and format.
    pub fn resolve_into(&mut self, source: &Rc<Image>, target: &Attachment) {
        if self.is_in_open_pass(source) || self.is_in_open_pass(&target.image) {
            self.close_pass();
        }
        let mut pass = Pass { resolve: Some(self.target(target)), ..Pass::default() };
        pass.colors[0] = Some(self.target(&Attachment::new(source, Subresource::default())));
        self.push_pass(pass, 0..0);
    }

    /// `image` itself, unless it is multisampled.
    pub fn resolved(&mut self, image: &Rc<Image>) -> Result<Rc<Image>> {
        if image.desc.samples == 1 {
            return Ok(Rc::clone(image));
        }
        let resolved = self.spare_image(ImageDesc { samples: 1, ..image.desc })?;
        self.resolve_into(image, &Attachment::new(&resolved, Subresource::default()));
        Ok(resolved)
    }
}
