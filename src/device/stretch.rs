//! `StretchRect`, and the copy of the depth buffer to a texture.
//!
//! One call stands for several jobs. [`Device::choose_method`] checks Direct3D's rules, and says whether depth is copied,
//! texels in memory, or texels on the GPU. The GPU has three ways in turn, from the cheapest up: a copy of texels as they
//! are, a resolve of a multisampled target, and a quad that stretches or converts.

use super::Device;
use super::transfer::{region_of, send};
use crate::error::{Result, invalid};
use crate::format::{Format, Swizzle};
use crate::geometry::Region;
use crate::gpu::{BlitSource, Gpu};
use crate::resource::{Pool, Shape, Surface};
use crate::state::Dirty;
use crate::sys::*;

/// The source or the destination: a rectangle of a surface.
#[derive(Clone, Copy)]
struct Side<'a> {
    surface: &'a Surface,
    region: Region,
}

impl Side<'_> {
    fn format(self) -> &'static Format {
        self.surface.desc().format
    }

    /// Whether it is an off-screen plain surface.
    fn is_plain(self) -> bool {
        self.surface.desc().shape == Shape::Surface && !self.surface.texture.is_target()
    }

    fn is_whole(self) -> bool {
        self.region.extent() == self.surface.extent()
    }

    fn is_on_blocks(self) -> bool {
        self.region.is_on_blocks(self.format().block, self.surface.extent())
    }
}

enum Method {
    Depth,
    /// Between plain surfaces, whose formats the GPU may be unable to draw to.
    InMemory,
    OnGpu,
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
        source_rect: Option<RECT>,
        target: &Surface,
        target_rect: Option<RECT>,
        filter: u32,
    ) -> Result {
        let from = Side { surface: source, region: region_of("pSourceRect", source_rect, source)? };
        let to = Side { surface: target, region: region_of("pDestRect", target_rect, target)? };
        let method = self.choose_method(from, to, filter)?;
        if !self.is_working() {
            return Ok(());
        }
        self.state.dirty |= Dirty::TARGETS;
        match method {
            Method::Depth => copy_depth(&mut self.gpu, source, target),
            Method::InMemory => {
                source.texture.read_back_if_newer(&mut self.gpu, source.subresource)?;
                source.texture.read(source.subresource, |texels| {
                    send(&mut self.gpu, texels, from.region, &target.texture, target.subresource, to.region.low)
                })
            }
            Method::OnGpu => self.stretch_on_gpu(from, to, filter),
        }
    }

    /// Refuses what Direct3D does not allow.
    fn choose_method(&self, from: Side, to: Side, filter: u32) -> Result<Method> {
        let stretches = from.region.extent() != to.region.extent();
        let is_one_surface = from.surface == to.surface;
        let is_depth = from.format().is_depth() || to.format().is_depth();
        let copies_blocks = from.format() == to.format() && from.is_on_blocks() && to.is_on_blocks();
        let is_plain_copy = from.is_plain() && to.is_plain() && !stretches;
        let works_in_memory =
            is_plain_copy && !is_one_surface && (copies_blocks || from.format().converts_to(to.format()));

        let image = to.surface.texture.stored.map(|stored| stored.image);
        let can_draw = image.is_some_and(|image| image.renderable) && to.format().block == [1, 1];
        let can_copy = image.is_some_and(|image| self.gpu.support().can_copy(image.format));
        // Direct3D 9Ex also copies between textures that are no targets.
        let is_texture_copy = self.direct3d.extended && copies_blocks && !stretches && can_copy;

        let rules = [
            (
                from.surface.desc().pool != Pool::Default || to.surface.desc().pool != Pool::Default,
                "both surfaces must be in D3DPOOL_DEFAULT",
            ),
            (filter > D3DTEXF_LINEAR, "Filter must be none, point or linear"),
            (
                !(to.surface.texture.is_target() || is_plain_copy || is_texture_copy),
                "the destination must be a render target, or else a plain surface like the source, not stretched",
            ),
            (
                is_one_surface && (is_depth || from.region.intersect(&to.region).is_some()),
                "the rectangles overlap in one surface",
            ),
            (
                is_depth && from.format().depth_bits() != to.format().depth_bits(),
                "depth is copied only to depth of the same precision",
            ),
            (
                is_depth && (stretches || !from.is_whole() || !to.is_whole()),
                "depth is copied only whole, to a surface of the same size",
            ),
            (is_depth && self.in_scene, "depth cannot be copied inside a scene"),
            (
                !(can_draw || is_texture_copy || works_in_memory),
                "the destination's format takes only whole blocks of its own kind",
            ),
        ];
        if let Some((_, rule)) = rules.iter().find(|(is_broken, _)| *is_broken) {
            return Err(invalid!("{rule} ({} to {})", from.format(), to.format()));
        }
        Ok(if is_depth {
            Method::Depth
        } else if works_in_memory {
            Method::InMemory
        } else {
            Method::OnGpu
        })
    }

    fn stretch_on_gpu(&mut self, from: Side, to: Side, filter: u32) -> Result {
        let gpu = &mut self.gpu;
        let source = from.surface;
        let target = to.surface;
        let source_storage = source.texture.stored()?.storage;
        let target_storage = target.texture.stored()?.storage;
        let attachment = target.texture.attachment(gpu, target.subresource, Some(to.region))?;
        let image = source.texture.current_image(gpu, self.state.palettes.current())?;

        let stretches = from.region.extent() != to.region.extent();
        let keeps_channels = source_storage.swizzle == target_storage.swizzle
            || target_storage.swizzle == Swizzle::OPAQUE && source_storage.swizzle == Swizzle::IDENTITY;
        let is_copy = source_storage.format == target_storage.format
            && keeps_channels
            && !stretches
            && source != target
            && attachment.image.desc.samples == 1;
        // lavapipe 22.3 resolves into a cube's first face, whichever is asked for.
        let takes_resolve = target.subresource.face == 0;
        if is_copy && image.desc.samples > 1 && from.is_whole() && to.is_whole() && takes_resolve {
            gpu.resolve_into(&image, &attachment);
            return Ok(());
        }

        let [.., source_alpha] = source_storage.swizzle.0;
        let blit_source = BlitSource {
            image: gpu.resolved(&image)?,
            subresource: source.subresource,
            region: from.region,
            swizzle: if target_storage.has_alpha_in_red() {
                Swizzle([source_alpha; 4])
            } else {
                source_storage.swizzle
            },
            linear: filter == D3DTEXF_LINEAR && stretches,
        };
        if is_copy {
            gpu.copy(&blit_source, &attachment, to.region.low);
            return Ok(());
        }
        gpu.stretch(&blit_source, None, &attachment, to.region)
    }

    /// AMD's `RESZ`: copies the depth buffer to the texture of sampler 0. Does nothing unless that is a depth texture of
    /// the same size.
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
