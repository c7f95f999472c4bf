//! Bound textures and sampler states, split between wgpu's samplers and the shader.

use std::rc::Rc;

use d3d9_wgpu_data::change::update;

use super::Prepared;
use crate::adapter::MAX_ANISOTROPY;
use crate::bits::bits;
use crate::error::Result;
use crate::format::{Channel, Swizzle, Uses};
use crate::gpu::{Gpu, Image, Sampling, TextureBinding, View};
use crate::resource::Texture;
use crate::shader::binding::{Dimension, FIRST_VERTEX_SAMPLER, SampleKind, SamplerKey, ShaderAddress};
use crate::state::{SAMPLER_STATES, State};
use crate::sys::*;

/// Says whether the program's key changed.
pub fn work_out(draw: &mut Prepared, state: &State, gpu: &mut Gpu) -> Result<bool> {
    let mut changed = false;
    draw.has_feedback = false;
    for slot in bits(draw.samplers | std::mem::replace(&mut draw.bound_samplers, draw.samplers)) {
        // Letting go first lets a renamed image be used again.
        draw.textures[slot] = None;
        let texture = state.textures[slot]
            .as_deref()
            .filter(|texture| draw.samplers >> slot & 1 != 0 && texture.stored.is_some());
        let mut key = SamplerKey::default();
        if let Some(texture) = texture {
            let palette = if texture.desc.format.is_palettized() { state.palettes.current() } else { None };
            let mut image = texture.current_image(gpu, palette)?;
            let is_shared = draw.framebuffer.depth_is_read_only && texture.desc.format.is_depth();
            if texture.is_target()
                && !is_shared
                && draw.framebuffer.attachments().any(|attachment| attachment.image == image)
            {
                (image, draw.has_feedback) = (gpu.duplicate(&image)?, true);
            }
            draw.textures[slot] = Some(describe(gpu, texture, image, slot, &state.samplers[slot], &mut key));
        }
        changed |= update(&mut draw.key.surroundings.samplers[slot], key);
    }
    Ok(changed)
}

fn describe(
    gpu: &Gpu,
    texture: &Texture,
    image: Rc<Image>,
    slot: usize,
    states: &[u32; SAMPLER_STATES],
    key: &mut SamplerKey,
) -> TextureBinding {
    let (get, desc, format) = (|kind: D3DSAMPLERSTATETYPE| states[kind as usize], &image.desc, texture.desc.format);
    let kind = if format.is_shadow_map() { SampleKind::Compared } else { image.sample_kind };
    let is_linear = |filter| kind != SampleKind::Unfiltered && get(filter) > D3DTEXF_POINT;
    let has_levels = get(D3DSAMP_MIPFILTER) != D3DTEXF_NONE && desc.levels > 1;
    let mut sampling = Sampling {
        linear_magnification: is_linear(D3DSAMP_MAGFILTER),
        linear_minification: is_linear(D3DSAMP_MINFILTER),
        linear_between_levels: has_levels.then(|| is_linear(D3DSAMP_MIPFILTER)),
        compares: kind == SampleKind::Compared,
        ..Sampling::default()
    };
    let mut view = View {
        kind,
        in_vertex_stage: slot >= FIRST_VERTEX_SAMPLER,
        first_level: texture.lod.get() as u8,
        ..View::default()
    };
    if has_levels {
        sampling.first_level = (get(D3DSAMP_MAXMIPLEVEL).min(desc.levels - 1) as u8).saturating_sub(view.first_level);
        let is_trilinear =
            sampling.linear_magnification && sampling.linear_minification && is_linear(D3DSAMP_MIPFILTER);
        if is_trilinear && [get(D3DSAMP_MINFILTER), get(D3DSAMP_MAGFILTER)].contains(&D3DTEXF_ANISOTROPIC) {
            sampling.anisotropy = get(D3DSAMP_MAXANISOTROPY).min(MAX_ANISOTROPY) as u8;
        }
        let bias = f32::from_bits(get(D3DSAMP_MIPMAPLODBIAS));
        key.biased = bias != 0.0 && bias.is_finite();
    }

    let axes = match desc.dimension {
        Dimension::Cube => 0,
        Dimension::D2 => 2,
        Dimension::Volume => 3,
    };
    for axis in 0..axes {
        (sampling.address[axis], key.address[axis]) = match get(D3DSAMP_ADDRESSU + axis as u32) {
            D3DTADDRESS_MIRROR => (Sampling::MIRROR, ShaderAddress::None),
            D3DTADDRESS_CLAMP => (Sampling::CLAMP, ShaderAddress::None),
            D3DTADDRESS_BORDER => (Sampling::CLAMP, ShaderAddress::Border),
            D3DTADDRESS_MIRRORONCE => (Sampling::CLAMP, ShaderAddress::MirrorOnce),
            _ => (Sampling::REPEAT, ShaderAddress::None),
        };
    }
    key.linear_border = sampling.linear_magnification && key.address.contains(&ShaderAddress::Border);
    (key.kind, key.dimension) = (kind, desc.dimension);

    // Only the lowest bit counts (Wine's `srgbtexture_test`).
    if get(D3DSAMP_SRGBTEXTURE) & 1 != 0 && format.uses.contains(Uses::SRGB_READ) {
        (view.srgb, key.decode_srgb) = (desc.srgb_view, !desc.srgb_view);
    }
    let swizzle = texture.stored.map_or(Swizzle::IDENTITY, |(storage, _)| storage.swizzle);
    match kind {
        SampleKind::Compared => key.swizzle = Swizzle([Channel::R; 4]),
        // In the view, a swizzle makes no new program.
        _ if !format.is_depth() && gpu.support().shading.has_view_swizzle => view.swizzle = swizzle,
        _ => key.swizzle = swizzle,
    }
    TextureBinding { image, view, sampling }
}
