//! A texture's image on the GPU, and the traffic between it and the texture's memory.
//!
//! Earlier draws must keep the old texels, so a write to an image that the open pass samples would end that pass. A small
//! image is *renamed* instead: the texture moves to a copy, the write goes there, and the pass goes on with both.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::{Pool, Stored, Texture, Usage};
use crate::error::{Result, invalid};
use crate::format::{Palette, Texels};
use crate::geometry::Region;
use crate::gpu::Storage;
use crate::gpu::{Attachment, BlitSource, Gpu, Image, Subresource};
use crate::shader::binding::Dimension;
use crate::sys::D3DTEXF_POINT;

/// Copying an image of up to this size is cheaper than ending the pass that samples it.
const LARGEST_RENAMED: u64 = 512 << 10;

#[derive(Default)]
pub(super) struct Residence {
    image: RefCell<Option<Rc<Image>>>,
    /// Whether the image is also a swap chain's front buffer, which no write may change.
    is_shared: Cell<bool>,
    /// Whether a part has ever been written between draws of one pass.
    is_patched_in_use: Cell<bool>,
    /// Whether generated levels are out of date.
    pub has_stale_levels: Cell<bool>,
    /// In `D3DPOOL_SYSTEMMEM`, the batch for which everything was last uploaded.
    uploaded_in: Cell<u64>,
    /// What the image's texels were looked up in.
    palette: RefCell<Option<Box<Palette>>>,
}

impl Texture {
    pub fn stored(&self) -> Result<&Stored> {
        self.stored.as_ref().ok_or_else(|| invalid!("the GPU cannot hold this resource of {}", self.desc.format))
    }

    /// Whether draws must tell the GPU what they read of it, so that the next patch may find them elsewhere.
    #[inline]
    pub fn wants_footprints(&self) -> bool {
        self.residence.is_patched_in_use.get()
    }

    pub(super) fn note_memory_change(&self) {
        self.residence.uploaded_in.set(0);
    }

    /// The image as it is. A new one is filled from memory, except in `D3DPOOL_DEFAULT`.
    pub fn image(&self, gpu: &mut Gpu) -> Result<Rc<Image>> {
        if let Some(image) = &*self.residence.image.borrow() {
            return Ok(Rc::clone(image));
        }
        let image = gpu.create_image(self.stored()?.image)?;
        self.residence.image.replace(Some(Rc::clone(&image)));
        self.note_memory_change();
        if self.desc.pool == Pool::Managed {
            self.mark_all_dirty();
        }
        Ok(image)
    }

    pub fn evict(&self) {
        self.residence.image.take();
        self.residence.is_shared.set(false);
    }

    /// Hands the image out to be kept as it is now. The next write goes to another.
    pub fn share(&self, gpu: &mut Gpu) -> Result<Rc<Image>> {
        self.residence.is_shared.set(true);
        self.image(gpu)
    }

    /// Takes over an image that may still be a front buffer. A multisampled one never is.
    pub fn adopt(&self, image: Rc<Image>) {
        self.residence.is_shared.set(image.desc.samples == 1);
        self.residence.image.replace(Some(image));
        self.subresources[0].gpu_is_newer.set(true);
    }

    /// The image that a write to `region` should go to. Earlier draws may keep the old one.
    fn image_to_write(&self, gpu: &mut Gpu, subresource: Subresource, region: Option<Region>) -> Result<Rc<Image>> {
        let image = self.image(gpu)?;
        self.residence.has_stale_levels.set(true);
        let replaces_all = self.subresources.len() == 1 && region == Some(image.whole(subresource));
        let is_sampled =
            !self.is_target() && gpu.open_pass_touches(&image, &region.unwrap_or(image.whole(subresource)));
        // Such a texture is likely to be patched again, and next time that may be beside what was read.
        if is_sampled && !replaces_all && image.desc.levels == 1 && image.desc.dimension == Dimension::D2 {
            self.residence.is_patched_in_use.set(true);
        }
        let is_cheap = replaces_all || image.bytes() <= LARGEST_RENAMED && gpu.support().can_copy(image.desc.format);
        let must_rename = self.residence.is_shared.take() || is_sampled && is_cheap;
        if !must_rename {
            return Ok(image);
        }
        let renamed = if replaces_all { gpu.spare_image(image.desc)? } else { gpu.duplicate(&image)? };
        gpu.keep_spare(&image);
        self.residence.image.replace(Some(Rc::clone(&renamed)));
        Ok(renamed)
    }

    /// For the GPU to draw or copy to. It will set every texel of `overwritten`.
    pub fn attachment(
        &self,
        gpu: &mut Gpu,
        subresource: Subresource,
        overwritten: Option<Region>,
    ) -> Result<Attachment> {
        self.state_of(subresource).gpu_is_newer.set(true);
        Ok(Attachment::new(&self.image_to_write(gpu, subresource, overwritten)?, subresource))
    }

    /// Sends `region` of `texels`, which have this texture's format, to `origin` of its image.
    pub fn upload(
        &self,
        gpu: &mut Gpu,
        texels: &Texels,
        region: Region,
        subresource: Subresource,
        origin: [u32; 3],
    ) -> Result {
        let Some(Stored { storage, image: desc }) = self.stored.as_ref().filter(|_| !gpu.is_lost()) else {
            return Ok(());
        };
        if desc.format.has_depth_aspect() && !gpu.support().can_upload_depth(desc.format) {
            return Ok(());
        }
        let target = Region::at(origin, region.extent());
        let palette = self.residence.palette.borrow();
        let image = self.image_to_write(gpu, subresource, Some(target))?;
        gpu.upload(&image, subresource, target, |band, out, pitch| {
            let low = [0, 1, 2].map(|axis| band.low[axis] - origin[axis] + region.low[axis]);
            storage.upload(texels, &Region::at(low, band.extent()), palette.as_deref(), out, pitch);
        })
    }

    pub fn upload_from_memory(&self, gpu: &mut Gpu, subresource: Subresource, region: Region) -> Result {
        let extent = self.extent(subresource);
        let format = self.desc.format;
        // wgpu copies depth only as a whole.
        let region = if format.is_depth() { Region::whole(extent) } else { region.to_blocks(format.block, extent) };
        self.read(subresource, |texels| self.upload(gpu, texels, region, subresource, region.low))
    }

    fn upload_everything(&self, gpu: &mut Gpu) -> Result {
        self.desc.subresources().try_for_each(|subresource| {
            self.upload_from_memory(gpu, subresource, Region::whole(self.extent(subresource)))
        })
    }

    /// Reads what the GPU has written to a level into memory.
    pub fn read_back_if_newer(&self, gpu: &mut Gpu, subresource: Subresource) -> Result {
        if self.has_memory() && self.state_of(subresource).gpu_is_newer.take() && !gpu.is_lost() {
            let image = self.image(gpu)?;
            self.download(gpu, &image, subresource, self.stored()?.storage, subresource)?;
        }
        Ok(())
    }

    /// Reads a level of `image`, which holds this texture's format as `storage`, into memory at `to`.
    pub fn download(
        &self,
        gpu: &mut Gpu,
        image: &Rc<Image>,
        from: Subresource,
        storage: Storage,
        to: Subresource,
    ) -> Result {
        let image = gpu.resolved(image)?;
        gpu.download(&image, from, image.whole(from), |band, rows, pitch| {
            self.write(to, |texels| storage.download(rows, pitch, texels, &band));
        })
    }

    /// The image, with everything that a draw should see.
    #[inline(always)]
    pub fn current_image(&self, gpu: &mut Gpu, palette: Option<&Palette>) -> Result<Rc<Image>> {
        let needs_upload = match self.desc.pool {
            Pool::Managed => self.is_dirty.get(),
            Pool::SystemMem => self.residence.uploaded_in.get() != gpu.serial(),
            Pool::Default | Pool::Scratch => false,
        };
        let needs_levels = self.desc.usage.contains(Usage::AUTO_MIPMAP) && self.residence.has_stale_levels.get();
        if !(needs_upload || needs_levels || self.desc.format.is_palettized())
            && let Some(image) = &*self.residence.image.borrow()
        {
            return Ok(Rc::clone(image));
        }
        self.refresh(gpu, palette)
    }

    #[inline(never)]
    fn refresh(&self, gpu: &mut Gpu, palette: Option<&Palette>) -> Result<Rc<Image>> {
        // A new image makes a managed texture dirty, so it comes first.
        self.image(gpu)?;
        if self.desc.format.is_palettized() && self.residence.palette.borrow().as_deref() != palette {
            self.residence.palette.replace(palette.copied().map(Box::new));
            self.upload_everything(gpu)?;
        }
        if self.desc.pool == Pool::Managed {
            self.take_dirty(|subresource, region| self.upload_from_memory(gpu, subresource, region))?;
        } else if self.desc.pool == Pool::SystemMem && self.residence.uploaded_in.get() != gpu.serial() {
            self.upload_everything(gpu)?;
            self.residence.uploaded_in.set(gpu.serial());
        }
        let image = self.image(gpu)?;
        if self.residence.has_stale_levels.take() {
            self.generate_levels(gpu, &image)?;
        }
        Ok(image)
    }

    fn generate_levels(&self, gpu: &mut Gpu, image: &Rc<Image>) -> Result {
        for face in 0..image.desc.faces() {
            for level in self.desc.levels..image.desc.levels {
                let above = Subresource { face, level: level - 1 };
                let subresource = Subresource { face, level };
                let source = BlitSource {
                    linear: self.mip_filter.get() != D3DTEXF_POINT,
                    ..BlitSource::whole(image, above, Default::default())
                };
                gpu.stretch(&source, None, &Attachment::new(image, subresource), image.whole(subresource))?;
            }
        }
        Ok(())
    }
}
