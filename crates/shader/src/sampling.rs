//! The part of Direct3D's sampling that wgpu's samplers lack.

use super::binding::{Dimension, SampleKind, SamplerKey, ShaderAddress};
use super::ir::{Builder, MipSelection, Value};
use super::uniform::Source;
use d3d9_wgpu_data::format::Channel;

pub const UNBOUND: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

pub fn sample<'a>(
    b: &'a Builder,
    key: &SamplerKey,
    slot: u8,
    mut at: Value<'a>,
    mut level: MipSelection<Value<'a>>,
) -> Value<'a> {
    if key.kind == SampleKind::Unbound {
        return b.constant(UNBOUND);
    }
    if key.biased {
        let bias = b.uniform(Source::LodBias, slot.into()).x();
        level = match level {
            MipSelection::Automatic => MipSelection::Bias(bias),
            MipSelection::Gradients(..) => level.map(|gradient| gradient * bias.exp2()),
            _ => level.map(|given| given + bias),
        };
    }
    let mut inside = b.constant(1.0);
    for (axis, address) in key.address.into_iter().enumerate() {
        let position = at.component(axis);
        match address {
            ShaderAddress::None => {}
            ShaderAddress::MirrorOnce => at = at.with(1 << axis, position.abs()),
            ShaderAddress::Border if key.linear_border => {
                inside *= (position.min(1.0 - position) * b.texture_size(slot).component(axis) + 0.5).saturate();
            }
            ShaderAddress::Border => inside = position.floor().equals(0.0).select(inside, 0.0),
        }
    }
    let border = b.uniform(Source::BorderColor, slot.into());
    let (at, border) = match (key.kind, key.dimension) {
        (SampleKind::Compared, _) => (at.with_w(0.0), at.z().saturate().at_most(border.x()).select(1.0, 0.0)),
        (_, Dimension::D2) => (at.with(0b1100, 0.0), border),
        _ => (at.with_w(0.0), border),
    };
    let stored = b.sample(slot, at, level);
    let [red, green, blue, alpha] = key.swizzle.0.map(|channel| match channel {
        Channel::Zero => b.constant(0.0),
        Channel::One => b.constant(1.0),
        channel => stored.component(channel as usize),
    });
    let mut color = b.vector(red, green, blue, alpha);
    if key.decode_srgb {
        color = color.at_most(0.04045).select(color / 12.92, ((color + 0.055) / 1.055).pow(2.4)).with_w(color);
    }
    if inside.literal().is_some() { color } else { border.mix(color, inside) }
}

pub fn encode_srgb(color: Value<'_>) -> Value<'_> {
    let color = color.saturate();
    color.at_most(0.003_130_8).select(color * 12.92, color.pow(1.0 / 2.4) * 1.055 - 0.055).with_w(color)
}
