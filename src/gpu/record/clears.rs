//! Clears of whole attachments, which wait for the next use of their image.
//!
//! Usually that use is a pass, which then clears as it begins, for free. Any other use must first run the clear.

use std::rc::Rc;

use super::{Attachment, Gpu, Image};
use crate::gpu::batch::{Clear, ImageRegion, Pass, PassAttachment, Step};

/// The list is searched at each use of an image, so it is kept short.
const MOST_WAITING: usize = 8;
/// Up to this size an upload costs a tenth of a pass that only clears.
const LARGEST_UPLOADED: u64 = 32 << 10;

impl Gpu {
    pub fn clear(&mut self, attachment: &Attachment, clear: Clear) {
        if self.is_in_open_pass(&attachment.image) {
            self.close_pass();
        }
        let earlier = self.take_clear(attachment);
        let combined = Clear {
            color: clear.color,
            depth: clear.depth.or(earlier.depth),
            stencil: clear.stencil.or(earlier.stencil),
        };
        if self.waiting_clears.len() >= MOST_WAITING {
            let oldest = Rc::clone(&self.waiting_clears[0].0.image);
            self.run_waiting_clears(&oldest);
            self.flush_if_large();
        }
        self.waiting_clears.push((Attachment::new(&attachment.image, attachment.subresource), combined));
    }

    pub(super) fn waiting_clear(&self, attachment: &Attachment) -> Clear {
        let found = self.waiting_clears.iter().find(|(waiting, _)| waiting.is_same_subresource(attachment));
        found.map(|(_, clear)| *clear).unwrap_or_default()
    }

    pub(super) fn take_clear(&mut self, attachment: &Attachment) -> Clear {
        let position = self.waiting_clears.iter().position(|(waiting, _)| waiting.is_same_subresource(attachment));
        position.map(|position| self.waiting_clears.remove(position).1).unwrap_or_default()
    }

    /// `attachment` for a pass, with the clear that waits for it.
    pub(super) fn target(&mut self, attachment: &Attachment) -> PassAttachment {
        PassAttachment {
            image: self.image_index(&attachment.image),
            subresource: attachment.subresource,
            format: attachment.format,
            clear: self.take_clear(attachment),
        }
    }

    /// Records the clears that wait for `image`, each as an upload or an empty pass.
    #[inline]
    pub(super) fn run_waiting_clears(&mut self, image: &Image) {
        while let Some((waiting, _)) = self.waiting_clears.iter().find(|(waiting, _)| *waiting.image == *image) {
            let target = self.target(&waiting.clone());
            self.record_clear(image, target);
        }
    }

    fn record_clear(&mut self, image: &Image, target: PassAttachment) {
        if self.clear_by_upload(image, &target).is_some() {
            return;
        }
        let mut pass = Pass::default();
        if image.desc.format.is_depth_stencil_format() {
            pass.depth = Some(target);
        } else {
            pass.colors[0] = Some(target);
        }
        self.push_pass(pass, 0..0);
    }

    fn clear_by_upload(&mut self, image: &Image, target: &PassAttachment) -> Option<()> {
        let [red, green, blue, alpha] = target.clear.color?.map(|channel| (channel * 255.0).round() as u8);
        let texel = match image.desc.format {
            wgpu::TextureFormat::Bgra8Unorm => [blue, green, red, alpha],
            wgpu::TextureFormat::Rgba8Unorm => [red, green, blue, alpha],
            _ => return None,
        };
        let region = image.whole(target.subresource);
        let pitch = self.pitch(region.extent().width * 4);
        let size = u64::from(pitch) * u64::from(region.extent().height);
        if size > LARGEST_UPLOADED || image.desc.samples > 1 {
            return None;
        }
        let from = self.stage(size, |bytes| bytes.as_chunks_mut().0.fill(texel)).ok()?;
        let to = ImageRegion { image: target.image, subresource: target.subresource, region };
        self.push_step(Step::UploadTexels { from, pitch, to });
        Some(())
    }
}
