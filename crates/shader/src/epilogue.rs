//! What Direct3D does around either kind of stage: points, clip planes, fog, the alpha test and sRGB.

use std::collections::BTreeMap;

use super::binding::{Primitive, TargetKey};
use super::ir::{Builder, Comparison, Function, Lane, Operand, Port, Value};
use super::uniform::Source;
use super::{AlphaTest, Fog, FogDepth, ProgramKey, VertexStage, fixed, sampling};
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::*;

pub const DEPTH: Semantic = Semantic::new(D3DDECLUSAGE_DEPTH, 0);

fn inline<'a>(
    b: &'a Builder,
    key: &ProgramKey,
    stage: &Function,
    input: impl Fn(Port) -> Value<'a>,
) -> BTreeMap<Port, Value<'a>> {
    let samplers = &key.surroundings.samplers;
    b.inline(stage, input, |slot, at, level| sampling::sample(b, &samplers[usize::from(slot)], slot, at, level))
}

/// The whole vertex stage, with every output that a pixel stage might read.
pub fn vertex(key: &ProgramKey) -> Function {
    let (b, around) = (Builder::default(), &key.surroundings);
    let input = |port: Port| {
        let element = key.elements.iter().find(|element| port == element.semantic.into());
        element.map_or(b.constant(0.0), |element| {
            b.constant(d3d9_wgpu_data::vertex::ElementType::DEFAULTS)
                .with((1 << element.kind.components()) - 1, b.input(port))
        })
    };
    let outputs = inline(&b, key, &key.vertex.lower(), input);
    let output = |port: Port, missing: f32| outputs.get(&port).copied().unwrap_or(b.constant(missing));
    outputs.iter().for_each(|(port, value)| b.output(*port, *value));
    b.output(Semantic::DIFFUSE, output(Semantic::DIFFUSE.into(), 1.0));

    let mut position = output(Semantic::POSITION.into(), 0.0);
    let pretransformed = matches!(key.vertex, VertexStage::Fixed(fixed) if fixed.pretransformed);
    match key.fog {
        Fog::Table(_, FogDepth::W) => b.output(Port::Fog, position.w()),
        Fog::Table(_, FogDepth::Z) if pretransformed => b.output(Port::Fog, input(Semantic::POSITION_T.into()).z()),
        Fog::Table(_, FogDepth::Z) => b.output(Port::Fog, position.z()),
        _ if outputs.contains_key(&Port::Fog) => {}
        _ => b.output(Port::Fog, output(Semantic::SPECULAR.into(), 0.0).w()),
    }
    for (nth, plane) in (0..).zip((0..6).filter(|plane| key.clip_planes >> plane & 1 != 0)) {
        b.output(Port::ClipDistance(nth), position.dot4(b.uniform(Source::ClipPlanes, plane)));
    }
    if around.primitive == Primitive::PointQuads {
        let limits = b.uniform(Source::PointSize, 0);
        let size = outputs.get(&Semantic::POINT_SIZE.into()).unwrap_or(&limits).x().clamp(limits.y(), limits.z());
        let corner = b.input(Port::Corner);
        let outward = (corner * [2.0, -2.0, 0.0, 0.0] + [-1.0, 1.0, 0.0, 0.0]) * b.uniform(Source::InverseViewport, 0);
        position += outward * (size * position.w());
        for set in (0..16).filter(|_| key.point_sprites) {
            b.output(Semantic::texcoord(set), b.vector(corner.x(), corner.y(), 0.0, 1.0));
        }
    }
    if around.offsets_position {
        position += b.uniform(Source::PositionOffset, 0).with_w(0.0) * position.w();
    }
    if around.clamps_depth {
        position = position.with(0b0100, (position.z() / position.w()).saturate() * position.w());
    }
    b.output(Semantic::POSITION, position);
    b.finish()
}

/// The whole pixel stage. Whatever the vertex stage leaves constant is folded in.
pub fn pixel(key: &ProgramKey, varyings: &BTreeMap<Port, Operand>) -> Function {
    let (b, around) = (Builder::default(), &key.surroundings);
    let input = |port| match (port, varyings.get(&port)) {
        (Port::WindowPosition | Port::Facing, _) => b.input(port),
        (_, None) => b.constant(0.0),
        (_, Some(lanes)) => b.value([0, 1, 2, 3].map(|component| match lanes[usize::from(component)] {
            literal @ Lane::Literal(_) => literal,
            _ => Lane::Input(port, component),
        })),
    };
    for nth in (0..key.clip_planes.count_ones() as u8).filter(|_| !around.clip_distances) {
        b.when(input(Port::ClipDistance(nth)).below(0.0), || b.discard());
    }
    let mut outputs = inline(&b, key, &key.pixel.lower(), input);

    if let Some(color) = outputs.get_mut(&Semantic::DIFFUSE.into()) {
        match key.alpha_test {
            AlphaTest::Always => {}
            AlphaTest::Never => b.discard(),
            AlphaTest::Compare(comparison) => test_alpha(&b, color.w(), comparison),
        }
        let clear = match key.fog {
            Fog::None => None,
            Fog::Vertex => Some(input(Port::Fog).x()),
            Fog::Table(mode, _) => Some(fixed::fog_factor(mode, input(Port::Fog).x(), b.uniform(Source::TableFog, 0))),
        };
        if let Some(clear) = clear {
            *color = b.uniform(Source::FogColor, 0).mix(color.saturate(), clear.saturate()).with_w(*color);
        }
    }
    for (index, target) in (0..).zip(around.targets) {
        let port = Port::from(Semantic::new(D3DDECLUSAGE_COLOR, index));
        match (outputs.get(&port), target) {
            (_, TargetKey::Absent) => {}
            (None, _) if around.writes_every_target => b.output(port, 0.0),
            (None, _) => {}
            (Some(color), TargetKey::Color) => b.output(port, *color),
            (Some(color), TargetKey::EncodeSrgb) => b.output(port, sampling::encode_srgb(*color)),
            (Some(color), TargetKey::AlphaInRed) => b.output(port, color.w()),
        }
    }
    if let Some(depth) = outputs.get(&DEPTH.into()).filter(|_| around.has_depth) {
        b.output(DEPTH, *depth);
    }
    b.finish()
}

/// Alpha is compared in sixteenths of a step, so that interpolation's rounding cannot break an equality.
fn test_alpha<'a>(b: &'a Builder, alpha: Value<'a>, comparison: Comparison) {
    let steps = (alpha.saturate() * (255.0 * 16.0)).round() * (1.0 / 16.0);
    b.branch(steps.compare(comparison, b.uniform(Source::AlphaReference, 0).x()), || {}, || b.discard());
}
