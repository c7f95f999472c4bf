//! Bound textures and sampler states, split between wgpu's views and samplers and the shader.
//!
//! Whatever a view or a sampler can do goes into a [`TextureBinding`], where a change costs little. The rest goes into
//! the slot's [`SamplerKey`], and so makes another program.

use std::mem;
use std::rc::Rc;

use d3d9_wgpu_data::change::update;

use super::Prepared;
use crate::adapter::MAX_ANISOTROPY;
use crate::bits::bits;
use crate::error::Result;
use crate::format::{Channel, Swizzle, Uses, four_cc};
use crate::gpu::{Gpu, Image, Sampling, ShadingSupport, TextureBinding, View};
use crate::resource::Texture;
use crate::shader::binding::{Dimension, FIRST_VERTEX_SAMPLER, SampleKind, SamplerKey, ShaderAddress, ShaderFilter};
use crate::state::{Dirty, State};
use crate::sys::*;

/// The uncompressed formats of one channel, on which AMD's drivers have Fetch4. Each is stored in red.
const FETCH4_FORMATS: [D3DFORMAT; 8] =
    [D3DFMT_A8, D3DFMT_L8, D3DFMT_L16, D3DFMT_R16F, D3DFMT_R32F, four_cc(b"DF16"), four_cc(b"DF24"), four_cc(b"INTZ")];

/// Says whether the program's key changed.
pub fn work_out(draw: &mut Prepared, state: &State, gpu: &mut Gpu) -> Result<bool> {
    let mut changed = false;
    draw.footprint_slots = 0;
    let last_samplers = mem::replace(&mut draw.bound_samplers, draw.samplers);
    let has_same_states = !state.dirty.contains(Dirty::SAMPLER_STATES);
    for slot in bits(draw.samplers | last_samplers) {
        // Letting go first lets a renamed image be used again.
        let last = draw.textures[slot].take().map(|binding| (binding.view, binding.sampling));
        let texture = state.textures[slot].as_deref().filter(|_| draw.samplers >> slot & 1 != 0);
        let mut key = SamplerKey::default();
        if let Some(texture) = texture.filter(|texture| texture.sampling_class != 0) {
            let image = sampled_image(draw, state, gpu, texture)?;
            draw.footprint_slots |= u32::from(texture.wants_footprints()) << slot;
            let is_new_class = update(&mut draw.texture_classes[slot], (texture.sampling_class, texture.lod.get()));
            // Most draws only swap one texture for another of its kind.
            if let Some((view, sampling)) = last.filter(|_| has_same_states && !is_new_class) {
                draw.textures[slot] = Some(TextureBinding { image, view, sampling });
                continue;
            }
            let sampler = SamplerSlot { state, slot, texture, support: &gpu.support().shading };
            draw.textures[slot] = Some(sampler.describe(image, &mut key));
        }
        changed |= update(&mut draw.key.surroundings.samplers[slot], key);
    }
    Ok(changed)
}

/// The texture's image, or a copy of it if the draw also writes to it.
#[inline]
fn sampled_image(draw: &mut Prepared, state: &State, gpu: &mut Gpu, texture: &Texture) -> Result<Rc<Image>> {
    let format = texture.desc.format;
    let palette = if format.is_palettized() { state.palettes.current() } else { None };
    let image = texture.current_image(gpu, palette)?;
    let may_be_written = texture.is_target() && !(format.is_depth() && draw.framebuffer.depth_is_read_only);
    if may_be_written && draw.framebuffer.draws_to(&image) {
        return draw.snapshots.of(gpu, image);
    }
    Ok(image)
}

/// A texture with the sampler states of its slot.
struct SamplerSlot<'a> {
    state: &'a State,
    slot: usize,
    texture: &'a Texture,
    support: &'a ShadingSupport,
}

impl SamplerSlot<'_> {
    fn sampler_state(&self, kind: D3DSAMPLERSTATETYPE) -> u32 {
        self.state.sampler(self.slot, kind)
    }

    /// Also fills in `key`.
    #[inline(never)]
    fn describe(&self, image: Rc<Image>, key: &mut SamplerKey) -> TextureBinding {
        let format = self.texture.desc.format;
        key.kind = if format.is_shadow_map() { SampleKind::Compared } else { image.sample_kind };
        key.dimension = image.desc.dimension;
        key.has_float_texels = (D3DFMT_R16F..=D3DFMT_A32B32G32R32F).contains(&format.id);
        let mut view = View {
            kind: key.kind,
            in_vertex_stage: self.slot >= FIRST_VERTEX_SAMPLER,
            first_level: self.texture.lod.get() as u8,
            ..View::default()
        };
        let mut sampling = self.filters(&image, &view);
        key.biased = sampling.linear_between_levels.is_some() && self.state.lod_bias(self.slot) != 0.0;
        self.set_addressing(&mut sampling, key);
        if self.has_fetch4(key) {
            let gathers = self.support.has_gather && key.address == [ShaderAddress::None; 3];
            key.filter = if gathers { ShaderFilter::Fetch4Gather } else { ShaderFilter::Fetch4Samples };
        } else {
            self.set_shader_filter(&mut sampling, key);
            self.set_channels(&image, &mut view, key);
        }
        TextureBinding { image, view, sampling }
    }

    fn filters(&self, image: &Image, view: &View) -> Sampling {
        let is_linear = |filter| view.kind != SampleKind::Unfiltered && self.sampler_state(filter) > D3DTEXF_POINT;
        let mut sampling = Sampling {
            linear_magnification: is_linear(D3DSAMP_MAGFILTER),
            linear_minification: is_linear(D3DSAMP_MINFILTER),
            compares: view.kind == SampleKind::Compared,
            ..Sampling::default()
        };
        let levels = image.desc.levels;
        if levels > 1 && self.sampler_state(D3DSAMP_MIPFILTER) != D3DTEXF_NONE {
            let largest_level = self.sampler_state(D3DSAMP_MAXMIPLEVEL).min(levels - 1) as u8;
            sampling.first_level = largest_level.saturating_sub(view.first_level);
            sampling.linear_between_levels = Some(is_linear(D3DSAMP_MIPFILTER));
        }
        sampling
    }

    fn set_addressing(&self, sampling: &mut Sampling, key: &mut SamplerKey) {
        let axes = match key.dimension {
            Dimension::Cube => 0,
            Dimension::D2 => 2,
            Dimension::Volume => 3,
        };
        for axis in 0..axes {
            (sampling.address[axis], key.address[axis]) = match self.sampler_state(D3DSAMP_ADDRESSU + axis as u32) {
                D3DTADDRESS_MIRROR => (Sampling::MIRROR, ShaderAddress::None),
                D3DTADDRESS_CLAMP => (Sampling::CLAMP, ShaderAddress::None),
                D3DTADDRESS_BORDER => (Sampling::CLAMP, ShaderAddress::Border),
                D3DTADDRESS_MIRRORONCE => (Sampling::CLAMP, ShaderAddress::MirrorOnce),
                _ => (Sampling::REPEAT, ShaderAddress::None),
            };
        }
        key.linear_border = sampling.linear_magnification && key.address.contains(&ShaderAddress::Border);
    }

    fn has_fetch4(&self, key: &SamplerKey) -> bool {
        self.state.asks_for_fetch4(self.slot)
            && key.dimension == Dimension::D2
            && self.sampler_state(D3DSAMP_MAGFILTER) == D3DTEXF_POINT
            && FETCH4_FORMATS.contains(&self.texture.desc.format.id)
    }

    /// Anisotropy, and filtering inside the faces of a cube.
    fn set_shader_filter(&self, sampling: &mut Sampling, key: &mut SamplerKey) {
        let any_linear = sampling.linear_magnification || sampling.linear_minification;
        let both_linear = sampling.linear_magnification && sampling.linear_minification;
        match key.dimension {
            Dimension::Cube if any_linear => {
                key.filter = match sampling.linear_between_levels {
                    None => ShaderFilter::CubeTopLevel,
                    Some(false) => ShaderFilter::CubeNearestLevel,
                    Some(true) => ShaderFilter::CubeTwoLevels,
                };
                // The shader reads one level at a time.
                sampling.linear_between_levels = sampling.linear_between_levels.and(Some(false));
            }
            Dimension::D2 if both_linear && key.kind == SampleKind::Filtered && self.is_anisotropic() => {
                sampling.anisotropy = self.sampler_state(D3DSAMP_MAXANISOTROPY).min(MAX_ANISOTROPY) as u8;
                if sampling.linear_between_levels == Some(false) {
                    key.filter = ShaderFilter::NearestLevel;
                }
            }
            _ => {}
        }
    }

    fn is_anisotropic(&self) -> bool {
        let filters = [self.sampler_state(D3DSAMP_MINFILTER), self.sampler_state(D3DSAMP_MAGFILTER)];
        self.sampler_state(D3DSAMP_MAXANISOTROPY) > 1
            && filters.contains(&D3DTEXF_ANISOTROPIC)
            && self.support.has_anisotropy
    }

    /// sRGB and the swizzle. The view does them where it can, which makes no new program.
    fn set_channels(&self, image: &Image, view: &mut View, key: &mut SamplerKey) {
        let format = self.texture.desc.format;
        // Only the lowest bit counts (Wine's `srgbtexture_test`).
        if self.sampler_state(D3DSAMP_SRGBTEXTURE) & 1 != 0 && format.uses.contains(Uses::SRGB_READ) {
            view.srgb = image.desc.srgb_view;
            key.decode_srgb = !image.desc.srgb_view;
        }
        let swizzle = self.texture.stored.map_or(Swizzle::IDENTITY, |stored| stored.storage.swizzle);
        if key.kind == SampleKind::Compared {
            key.swizzle = Swizzle([Channel::R; 4]);
        } else if self.support.has_view_swizzle && !format.is_depth() {
            view.swizzle = swizzle;
        } else {
            key.swizzle = swizzle;
        }
    }
}
