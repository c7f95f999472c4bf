//! The part of Direct3D's sampling that wgpu's samplers lack.
//!
//! A stage asks for a sample as Direct3D would take it, and the linker puts [`sample`] in its place. With the usual
//! sampler states that is one instruction. A LOD bias, a border colour, a swizzle or sRGB adds code around it, and
//! each [`ShaderFilter`] has a module here.

mod anisotropy;
mod cube;
mod fetch4;

use d3d9_wgpu_data::format::Channel;

use crate::binding::{Dimension, SampleKind, SamplerKey, ShaderAddress, ShaderFilter};
use crate::ir::{Builder, MipSelection, Value, Z};
use crate::uniform::UniformSource;

/// What a slot without a texture reads as.
pub const UNBOUND: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

pub fn sample<'a>(key: SamplerKey, slot: u8, coordinates: Value<'a>, mip: MipSelection<Value<'a>>) -> Value<'a> {
    let builder = coordinates.builder;
    if key.kind == SampleKind::Unbound {
        return builder.constant(UNBOUND);
    }
    let sampler = Sampler { builder, key, slot };
    let mip = sampler.add_bias(mip);
    let color = match key.filter {
        ShaderFilter::None => sampler.read(coordinates, mip),
        ShaderFilter::NearestLevel => sampler.read(coordinates, anisotropy::nearest_level(&sampler, coordinates, mip)),
        ShaderFilter::CubeTopLevel => cube::top_level(&sampler, coordinates, mip),
        ShaderFilter::CubeNearestLevel => cube::nearest_level(&sampler, coordinates, mip),
        ShaderFilter::CubeTwoLevels => cube::two_levels(&sampler, coordinates, mip),
        ShaderFilter::Fetch4Gather => fetch4::by_gather(&sampler, coordinates),
        ShaderFilter::Fetch4Samples => fetch4::by_samples(&sampler, coordinates),
    };
    if key.has_float_texels { color.finite() } else { color }
}

/// One slot of the program that is being built.
struct Sampler<'a> {
    builder: &'a Builder,
    key: SamplerKey,
    slot: u8,
}

impl<'a> Sampler<'a> {
    fn uniform(&self, source: UniformSource) -> Value<'a> {
        self.builder.uniform(source, self.slot.into())
    }

    /// Of the top level, in texels.
    fn size(&self) -> Value<'a> {
        self.builder.texture_size(self.slot)
    }

    fn add_bias(&self, mip: MipSelection<Value<'a>>) -> MipSelection<Value<'a>> {
        if self.key.biased { biased(mip, self.uniform(UniformSource::LodBias).x()) } else { mip }
    }

    /// One sample by wgpu's sampler, with Direct3D's address modes and channels.
    fn read(&self, coordinates: Value<'a>, mip: MipSelection<Value<'a>>) -> Value<'a> {
        let mut coordinates = coordinates.with_w(0.0);
        for (axis, address) in self.key.address.into_iter().enumerate() {
            if address == ShaderAddress::MirrorOnce {
                coordinates = coordinates.with(1 << axis, coordinates.abs());
            }
        }
        // A shadow map compares with z.
        if self.key.dimension == Dimension::D2 && self.key.kind != SampleKind::Compared {
            coordinates = coordinates.with(Z, 0.0);
        }
        let color = self.decode(self.builder.sample(self.slot, coordinates, mip));
        if self.key.address.contains(&ShaderAddress::Border) { self.add_border(color, coordinates) } else { color }
    }

    fn decode(&self, stored: Value<'a>) -> Value<'a> {
        let [red, green, blue, alpha] = self.key.swizzle.0.map(|channel| match channel {
            Channel::Zero => self.builder.constant(0.0),
            Channel::One => self.builder.constant(1.0),
            channel => stored.component(channel as usize),
        });
        let color = self.builder.vector(red, green, blue, alpha);
        if self.key.decode_srgb { decode_srgb(color) } else { color }
    }

    /// Blends the border colour in, by as much of the filter as lies outside the texture.
    fn add_border(&self, color: Value<'a>, coordinates: Value<'a>) -> Value<'a> {
        let mut inside = self.builder.constant(1.0);
        for axis in (0..3).filter(|axis| self.key.address[*axis] == ShaderAddress::Border) {
            let position = coordinates.component(axis);
            if self.key.linear_border {
                let texels_from_edge = position.min(1.0 - position) * self.size().component(axis);
                inside *= (texels_from_edge + 0.5).saturate();
            } else {
                inside = position.floor().equals(0.0).select(inside, 0.0);
            }
        }
        let mut border = self.uniform(UniformSource::BorderColor);
        if self.key.kind == SampleKind::Compared {
            border = coordinates.z().saturate().at_most(border.x()).select(1.0, 0.0);
        }
        border.mix(color, inside)
    }
}

/// `mip`, `levels` further towards the smallest level.
fn biased<'a>(mip: MipSelection<Value<'a>>, levels: Value<'a>) -> MipSelection<Value<'a>> {
    match mip {
        MipSelection::Automatic => MipSelection::Bias(levels),
        MipSelection::Gradients(..) => mip.map(|gradient| gradient * levels.exp2()),
        MipSelection::Bias(_) | MipSelection::Explicit(_) => mip.map(|given| given + levels),
    }
}

/// The level of detail that `mip` stands for. `of_gradients` gives it from the gradients across and down.
fn level_of_detail<'a>(
    coordinates: Value<'a>,
    mip: MipSelection<Value<'a>>,
    of_gradients: impl Fn(Value<'a>, Value<'a>) -> Value<'a>,
) -> Value<'a> {
    match mip {
        MipSelection::Automatic => of_gradients(coordinates.ddx(), coordinates.ddy()),
        MipSelection::Bias(bias) => of_gradients(coordinates.ddx(), coordinates.ddy()) + bias.x(),
        MipSelection::Explicit(level) => level.x(),
        MipSelection::Gradients(across, down) => of_gradients(across, down),
    }
}

fn decode_srgb(color: Value<'_>) -> Value<'_> {
    color.at_most(0.04045).select(color / 12.92, ((color + 0.055) / 1.055).pow(2.4)).with_w(color)
}

pub fn encode_srgb(color: Value<'_>) -> Value<'_> {
    let color = color.saturate();
    color.at_most(0.003_130_8).select(color * 12.92, color.pow(1.0 / 2.4) * 1.055 - 0.055).with_w(color)
}
