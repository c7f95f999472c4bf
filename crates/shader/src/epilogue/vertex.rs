//! Around the vertex stage: missing inputs, fog's depth, clip planes, sized points and depth bias.

use d3d9_wgpu_data::bits::bits;
use d3d9_wgpu_data::vertex::{ElementType, Semantic};

use super::{Outputs, inline_stage};
use crate::binding::{DepthBias, Primitive};
use crate::ir::{Builder, Function, Port, Value, Z, ZW, first_components};
use crate::uniform::UniformSource;
use crate::wrapping::Seams;
use crate::{Fog, FogDepth, ProgramKey, Wrapping};

/// The whole vertex stage, with every output that a pixel stage might read.
pub fn vertex(key: &ProgramKey, seams: Seams) -> Function {
    let builder = Builder::default();
    let surroundings = &key.surroundings;
    let outputs = inline_stage(&builder, key, &key.vertex.lower(), |port| input(&builder, key, port));
    // Without an output of its own, the diffuse colour is white.
    builder.output(Semantic::DIFFUSE, 1.0);
    for (port, value) in &outputs {
        builder.output(*port, *value);
        seams.output(*port, *value);
    }

    let mut position = outputs.get(&Semantic::POSITION.into()).copied().unwrap_or(builder.constant(0.0));
    builder.output(Port::Fog, fog(key, &outputs, position));
    output_clip_distances(key, position);
    if surroundings.primitive == Primitive::PointQuads {
        position = point_corner(key, &outputs, position);
    }
    builder.output(Port::LinePosition, position);
    if surroundings.offsets_position {
        position += builder.uniform(UniformSource::PositionOffset, 0).with(ZW, 0.0) * position.w();
    }
    let mut z = biased_z(surroundings.depth_bias, position);
    if surroundings.clamps_depth {
        z = (z / position.w()).saturate() * position.w();
    }
    builder.output(Semantic::POSITION, position.with(Z, z));
    builder.finish()
}

/// A missing element is 0, and the components that an element lacks have their defaults.
fn input<'a>(builder: &'a Builder, key: &ProgramKey, port: Port) -> Value<'a> {
    match key.element(port) {
        Some(element) => {
            let present = first_components(element.kind.components());
            builder.constant(ElementType::DEFAULTS).with(present, builder.input(port))
        }
        None => builder.constant(0.0),
    }
}

/// The depth for table fog, or the factor of vertex fog.
fn fog<'a>(key: &ProgramKey, outputs: &Outputs<'a>, position: Value<'a>) -> Value<'a> {
    let builder = position.builder;
    match key.fog {
        Fog::Table(_, FogDepth::W) => position.w(),
        Fog::Table(_, FogDepth::Z) if key.vertex.is_pretransformed() => {
            input(builder, key, Semantic::POSITION_T.into()).z()
        }
        Fog::Table(_, FogDepth::Z) => position.z(),
        Fog::None | Fog::Vertex => {
            let specular_alpha = outputs.get(&Semantic::SPECULAR.into()).map(|specular| specular.w());
            outputs.get(&Port::Fog).copied().or(specular_alpha).unwrap_or(builder.constant(0.0))
        }
    }
}

fn output_clip_distances(key: &ProgramKey, position: Value<'_>) {
    let builder = position.builder;
    let to_plane = |plane: usize| position.dot4(builder.uniform(UniformSource::ClipPlanes, plane as u16));
    let mut distances: Vec<_> = bits(key.clip_planes.into()).map(to_plane).collect();
    if key.surroundings.depth_bias == DepthBias::AfterClipping {
        distances.extend([position.z(), position.w() - position.z()]);
    }
    for (index, distance) in (0..).zip(distances) {
        builder.output(Port::ClipDistance(index), distance);
    }
}

/// Moves a point's centre to one corner of its quad.
fn point_corner<'a>(key: &ProgramKey, outputs: &Outputs<'a>, center: Value<'a>) -> Value<'a> {
    let builder = center.builder;
    let corner = builder.input(Port::Corner);
    if key.point_sprites {
        for set in 0..Wrapping::SETS {
            builder.output(Semantic::texcoord(set), builder.vector(corner.x(), corner.y(), 0.0, 1.0));
        }
    }
    let states = builder.uniform(UniformSource::PointSize, 0);
    let size = outputs.get(&Semantic::POINT_SIZE.into()).unwrap_or(&states).x().clamp(states.y(), states.z());
    let outward = corner * [2.0, -2.0, 0.0, 0.0] + [-1.0, 1.0, 0.0, 0.0];
    center + outward * builder.uniform(UniformSource::InverseViewport, 0) * (size * center.w())
}

/// A pipeline's own bias counts in a unit that differs by driver and by depth, and each value would be a new pipeline.
fn biased_z(bias: DepthBias, position: Value<'_>) -> Value<'_> {
    let z = position.z();
    let w = position.w();
    let biased = z + position.builder.uniform(UniformSource::DepthBias, 0).x() * w;
    match bias {
        DepthBias::None | DepthBias::PerPixel => z,
        DepthBias::AfterClipping => biased,
        DepthBias::KeptInside => z.min(w - z).at_least(0.0).select(biased.clamp(0.0, w), biased),
    }
}
