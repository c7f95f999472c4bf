//! Creates images, and keeps spare ones.
//!
//! Renaming, snapshots and stand-ins each need an image briefly and often, so those that nobody holds are kept as *spares*.

use std::rc::Rc;

use wgpu::TextureUsages;

use super::Gpu;
use super::handle::Handle;
use crate::error::Result;
use crate::geometry::Extent;
use crate::gpu::image::{Backing, ImageData, ImageDesc, unique_id};
use crate::shader::binding::{Dimension, SampleKind};

/// Past this, spare images are not kept for later.
const SPARE_BYTES: u64 = 256 << 20;

pub type Image = Handle<ImageData>;

impl Gpu {
    pub fn create_image(&self, desc: ImageDesc) -> Result<Rc<Image>> {
        let mut usage = TextureUsages::COPY_SRC | TextureUsages::COPY_DST | TextureUsages::TEXTURE_BINDING;
        usage.set(TextureUsages::RENDER_ATTACHMENT, desc.renderable);
        // OpenGL ES samples no multisampled texture, and wgpu keeps one that is only drawn to in a renderbuffer.
        if desc.samples > 1 && self.adapter.is_gl() {
            usage = TextureUsages::RENDER_ATTACHMENT;
        }
        let Extent { width, height, depth } = desc.extent;
        let is_volume = desc.dimension == Dimension::Volume;
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: depth * desc.faces() },
            mip_level_count: desc.levels,
            sample_count: desc.samples,
            dimension: if is_volume { wgpu::TextureDimension::D3 } else { wgpu::TextureDimension::D2 },
            format: desc.format,
            usage,
            view_formats: &[desc.format.add_srgb_suffix()][..usize::from(desc.srgb_view)],
            // OpenGL fixes a texture's kind when it is made.
            texture_binding_view_dimension: (desc.faces() > 1 && self.adapter.is_gl())
                .then_some(wgpu::TextureViewDimension::Cube),
        };
        let texture = self.context.allocate(desc.bytes(), |device| device.create_texture(&descriptor))?;
        Ok(self.wrap_image(desc, Backing::Texture(texture)))
    }

    pub(in crate::gpu) fn wrap_image(&self, desc: ImageDesc, backing: Backing) -> Rc<Image> {
        let sample_kind =
            if desc.samples > 1 { SampleKind::Multisampled } else { self.support().sample_kind(desc.format) };
        let bytes = if matches!(backing, Backing::Texture(_)) { desc.bytes() } else { 0 };
        Rc::new(self.handle(ImageData { desc, sample_kind, id: unique_id(), backing }, bytes))
    }

    /// An image with any content that nobody holds and the open pass does not use. Dropping it gives it back.
    pub fn spare_image(&mut self, desc: ImageDesc) -> Result<Rc<Image>> {
        let serial = self.batch.serial;
        let pass = self.pass.serial;
        let is_free =
            |image: &Rc<Image>| Rc::strong_count(image) == 1 && image.desc == desc && image.pass.get() != pass;
        if let Some((image, asked)) = self.spare_images.iter_mut().find(|(image, _)| is_free(image)) {
            *asked = serial;
            return Ok(Rc::clone(image));
        }
        let image = self.create_image(desc)?;
        self.keep_spare(&image);
        Ok(image)
    }

    /// Lets `image` serve as a spare once its holders are done.
    pub fn keep_spare(&mut self, image: &Rc<Image>) {
        let kept = || self.spare_images.iter().map(|(image, _)| image);
        if kept().all(|kept| kept != image) && kept().map(|kept| kept.bytes()).sum::<u64>() < SPARE_BYTES {
            self.spare_images.push((Rc::clone(image), self.batch.serial));
        }
    }
}
