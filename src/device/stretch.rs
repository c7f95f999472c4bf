//! `StretchRect`, and the copy of the depth buffer to a texture.
//!
//! One call stands for four jobs, from the cheapest up: a copy of texels as they are, a resolve of a multisampled target,
//! a quad that stretches or converts, and a copy in memory between plain surfaces that the GPU cannot draw to.

use super::Device;
use super::transfer::{region_of, send};
use crate::error::{Result, invalid};
use crate::format::Swizzle;
use crate::geometry::Region;
use crate::gpu::{BlitSource, Gpu};
use crate::resource::{Pool, Shape, Surface, TextureDesc, Usage};
use crate::state::Dirty;
use crate::sys::*;

fn is_plain(desc: &TextureDesc) -> bool {
    desc.shape == Shape::Surface && !desc.usage.intersects(Usage::RENDER_TARGET | Usage::DEPTH_STENCIL)
}

fn copy_depth(gpu: &mut Gpu, source: &Surface, target: &Surface) -> Result {
    let image = source.texture.image(gpu)?;
    if image.desc.samples > 1 && !gpu.support().shading.reads_multisampled_depth {
        return Err(invalid!("OpenGL cannot read a multisampled depth buffer"));
    }
    let attachment = target.texture.attachment(gpu, target.subresource, None)?;
    let whole = BlitSource::whole(&image, source.subresource, Swizzle::IDENTITY);
    let is_alike = image.desc.format == attachment.format && image.desc.samples == attachment.image.desc.samples;
    if is_alike && gpu.support().can_copy(attachment.format) {
        gpu.copy(&whole, &attachment, [0; 3]);
        return Ok(());
    }
    gpu.stretch(&whole, None, &attachment, whole.region)
}

impl Device {
    pub fn stretch_rect(
        &mut self,
        source: &Surface,
        from: Option<RECT>,
        target: &Surface,
        to: Option<RECT>,
        filter: u32,
    ) -> Result {
        let from = region_of("pSourceRect", from, source)?;
        let to = region_of("pDestRect", to, target)?;
        let source_desc = source.desc();
        let target_desc = target.desc();
        let formats = [source_desc.format, target_desc.format];
        let stretches = from.extent() != to.extent();
        let is_depth = formats.iter().any(|format| format.is_depth());
        let is_whole = from.extent() == source.extent() && to.extent() == target.extent();
        let on_cpu = is_plain(source_desc) && is_plain(target_desc) && !stretches && source != target;
        let is_drawable =
            target.texture.stored.is_some_and(|(_, image)| image.renderable) && target_desc.format.block == [1, 1];
        let is_on_blocks =
            from.is_on_blocks(formats[0].block, source.extent()) && to.is_on_blocks(formats[1].block, target.extent());
        // Direct3D 9Ex also copies between textures that are no targets.
        let can_copy = target.texture.stored.is_some_and(|(_, image)| self.gpu.support().can_copy(image.format));
        let is_texture_copy =
            self.direct3d.extended && formats[0] == formats[1] && !stretches && is_on_blocks && can_copy;
        let takes_source = target.texture.is_target()
            || is_plain(target_desc) && is_plain(source_desc) && !stretches
            || is_texture_copy;
        let converts = formats[0] == formats[1] && is_on_blocks || formats[0].converts_to(formats[1]);
        let rules = [
            (
                source_desc.pool != Pool::Default || target_desc.pool != Pool::Default,
                "both surfaces must be in D3DPOOL_DEFAULT",
            ),
            (filter > D3DTEXF_LINEAR, "Filter must be none, point or linear"),
            (
                !takes_source,
                "the destination must be a render target, or else a plain surface like the source, not stretched",
            ),
            (source == target && (is_depth || from.intersect(&to).is_some()), "the rectangles overlap in one surface"),
            (
                is_depth && formats[0].depth_bits() != formats[1].depth_bits(),
                "depth is copied only to depth of the same precision",
            ),
            (is_depth && (stretches || !is_whole), "depth is copied only whole, to a surface of the same size"),
            (is_depth && self.in_scene, "depth cannot be copied inside a scene"),
            (
                !(is_drawable || is_texture_copy || on_cpu && converts),
                "the destination's format takes only whole blocks of its own kind",
            ),
        ];
        if let Some((_, rule)) = rules.iter().find(|(is_broken, _)| *is_broken) {
            return Err(invalid!("{rule} ({} to {})", formats[0], formats[1]));
        }
        if !self.is_working() {
            return Ok(());
        }
        self.state.dirty |= Dirty::TARGETS;
        if is_depth {
            return copy_depth(&mut self.gpu, source, target);
        }
        if on_cpu && converts {
            source.texture.catch_up(&mut self.gpu, source.subresource)?;
            return source.texture.read(source.subresource, |texels| {
                send(&mut self.gpu, texels, from, &target.texture, target.subresource, to.low)
            });
        }
        self.stretch_on_gpu(source, from, target, to, filter == D3DTEXF_LINEAR && stretches)
    }

    fn stretch_on_gpu(&mut self, source: &Surface, from: Region, target: &Surface, to: Region, linear: bool) -> Result {
        let gpu = &mut self.gpu;
        let (source_storage, _) = source.texture.storage()?;
        let (target_storage, _) = target.texture.storage()?;
        let attachment = target.texture.attachment(gpu, target.subresource, Some(to))?;
        let image = source.texture.current_image(gpu, self.state.palettes.current())?;
        let keeps_channels = source_storage.swizzle == target_storage.swizzle
            || target_storage.swizzle == Swizzle::OPAQUE && source_storage.swizzle == Swizzle::IDENTITY;
        let is_copy = source_storage.format == target_storage.format
            && keeps_channels
            && from.extent() == to.extent()
            && source != target
            && attachment.image.desc.samples == 1;
        if is_copy && image.desc.samples > 1 && from.extent() == source.extent() && to.extent() == target.extent() {
            gpu.resolve_into(&image, &attachment);
            return Ok(());
        }
        let swizzle = if target_storage.has_alpha_in_red() {
            Swizzle([source_storage.swizzle.0[3]; 4])
        } else {
            source_storage.swizzle
        };
        let image = gpu.resolved(&image)?;
        let texels = BlitSource { image, subresource: source.subresource, region: from, swizzle, linear };
        if is_copy {
            gpu.copy(&texels, &attachment, to.low);
            return Ok(());
        }
        gpu.stretch(&texels, None, &attachment, to)
    }

    /// Does nothing unless sampler 0 has a depth texture of the depth buffer's size.
    #[cold]
    pub(super) fn resolve_depth(&mut self) -> Result {
        let (Some(source), Some(texture)) = (&self.targets.depth, &self.state.textures[0]) else { return Ok(()) };
        if self.is_working()
            && texture.desc.format.is_depth()
            && texture.desc.extent == source.extent()
            && *texture != source.texture
        {
            self.state.dirty |= Dirty::TARGETS;
            copy_depth(&mut self.gpu, source, &Surface::alone(texture.clone()))?;
        }
        Ok(())
    }
}
