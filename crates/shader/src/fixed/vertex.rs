//! Transforms, vertex blending, texture coordinates, fog and point size.
//!
//! A vertex goes to view space first, where it is lit and fogged, and where coordinates are generated from it.

use serde::{Deserialize, Serialize};

use super::lighting::light;
use super::{FixedUniform, FogMode, Lighting, fog_factor};
use crate::ir::{Builder, Function, Port, Value, XY, first_components};
use crate::uniform::{Run, UniformSource};
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Blending {
    #[default]
    None,
    Tween,
    /// One more matrix than weights.
    Matrices {
        weights: u8,
        /// How many matrices the vertex picks each from, if it picks.
        indexed: Option<u16>,
        /// Whether the indices are a `D3DCOLOR`.
        normalized_indices: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Generation {
    /// The declaration lacks the set.
    #[default]
    Missing,
    Set {
        index: u8,
        components: u8,
    },
    Normal,
    Position,
    Reflection,
    SphereMap,
}

impl Generation {
    fn components(self) -> usize {
        match self {
            Self::Missing => 4,
            Self::Set { components, .. } => components.into(),
            Self::Normal | Self::Position | Self::Reflection => 3,
            Self::SphereMap => 2,
        }
    }

    /// Whether the coordinates are computed from the position or the normal.
    #[inline]
    pub fn is_generated(self) -> bool {
        !matches!(self, Self::Missing | Self::Set { .. })
    }
}

/// How one stage gets its texture coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Coordinates {
    pub source: Generation,
    /// From `D3DTTFF_COUNT1` to `D3DTTFF_COUNT4`, or 0 without a transform.
    pub count: u8,
    /// Whether the last component is repeated in w, which the pixel stage divides by.
    pub projected: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VertexKey {
    pub pretransformed: bool,
    pub has_diffuse: bool,
    pub has_specular: bool,
    pub has_point_size: bool,
    pub scales_points: bool,
    pub blending: Blending,
    pub normalizes: bool,
    /// For generated coordinates. Lighting has its own.
    pub local_viewer: bool,
    pub lighting: Option<Lighting>,
    pub fog: Option<FogMode>,
    pub range_fog: bool,
    pub coordinates: [Coordinates; 8],
}

/// What pre-transformed vertices can hand to `ps_3_0`, besides colours and texture coordinates.
const PASSED_THROUGH: [D3DDECLUSAGE; 7] = [
    D3DDECLUSAGE_BLENDWEIGHT,
    D3DDECLUSAGE_BLENDINDICES,
    D3DDECLUSAGE_NORMAL,
    D3DDECLUSAGE_TANGENT,
    D3DDECLUSAGE_BINORMAL,
    D3DDECLUSAGE_FOG,
    D3DDECLUSAGE_DEPTH,
];

/// A vertex in view space.
#[derive(Clone, Copy)]
struct ViewVertex<'a> {
    position: Value<'a>,
    normal: Value<'a>,
}

/// Multiplies by a matrix of three or four rows. With three, w is 1.
fn transform<'a>(value: Value<'a>, rows: u16, row: impl Fn(u16) -> Value<'a>) -> Value<'a> {
    let builder = value.builder;
    let [x, y, z, w] =
        [0, 1, 2, 3].map(|index| if index < rows { row(index).dot4(value) } else { builder.constant(1.0) });
    builder.vector(x, y, z, w)
}

/// Multiplies by one of the matrices of `source`, which have `rows` rows each.
fn transform_by(value: Value<'_>, source: FixedUniform, matrix: u16, rows: u16) -> Value<'_> {
    transform(value, rows, |row| value.builder.uniform(source, matrix * rows + row))
}

pub fn vertex(key: &VertexKey) -> Function {
    let builder = Builder::default();
    let mut vertex = if key.pretransformed { pass_through(&builder) } else { to_view_space(&builder, key) };
    if key.normalizes {
        vertex.normal = vertex.normal.normalize();
    }
    output_colors(key, vertex);
    if let Some(mode) = key.fog {
        let depth =
            if key.range_fog { vertex.position.dot3(vertex.position).sqrt() } else { vertex.position.z().abs() };
        builder.output(Port::Fog, fog_factor(mode, depth, builder.uniform(FixedUniform::VertexFog, 0)));
    }
    builder.output(Semantic::POINT_SIZE, point_size(key, vertex.position));
    for stage in 0..key.coordinates.len() as u8 {
        builder.output(Semantic::texcoord(stage), coordinates(key, stage, vertex));
    }
    builder.finish()
}

/// Outputs the clip-space position that lands on the vertex's own place on the screen. It has no view space.
fn pass_through(builder: &Builder) -> ViewVertex<'_> {
    let screen = builder.input(Semantic::POSITION_T);
    let w = screen.w().equals(0.0).select(1.0, 1.0 / screen.w());
    let scale = builder.uniform(FixedUniform::ScreenToClip, 0);
    let offset = builder.uniform(FixedUniform::ScreenToClip, 1);
    builder.output(Semantic::POSITION, ((screen * scale + offset) * w).with_w(w));
    for usage in PASSED_THROUGH {
        let semantic = Semantic::new(usage, 0);
        builder.output(semantic, builder.input(semantic));
    }
    ViewVertex { position: builder.constant(0.0), normal: builder.constant(0.0) }
}

/// Also outputs the clip-space position.
fn to_view_space<'a>(builder: &'a Builder, key: &VertexKey) -> ViewVertex<'a> {
    let tweened = |usage| {
        let first = builder.input(Semantic::new(usage, 0));
        if key.blending != Blending::Tween {
            return first;
        }
        first.mix(builder.input(Semantic::new(usage, 1)), builder.uniform(FixedUniform::TweenFactor, 0).x())
    };
    let position = tweened(D3DDECLUSAGE_POSITION).with_w(1.0);
    let normal = tweened(D3DDECLUSAGE_NORMAL).with_w(0.0);

    let Blending::Matrices { weights, indexed, normalized_indices } = key.blending else {
        // One product for every unblended draw, so that passes with other states get the very same depth.
        builder.output(Semantic::POSITION, transform_by(position, FixedUniform::WorldViewProjection, 0, 4));
        return ViewVertex {
            position: transform_by(position, FixedUniform::WorldView, 0, 3),
            normal: transform_by(normal, FixedUniform::NormalMatrix, 0, 3),
        };
    };
    let mut indices = builder.input(Semantic::BLEND_INDICES);
    if normalized_indices {
        indices = (indices.swizzle("zyxw") * 255.0).round();
    }
    let mut blended = ViewVertex { position: builder.constant(0.0), normal: builder.constant(0.0) };
    // The last matrix gets what the weights leave of 1.
    let mut weight_left = builder.constant(1.0);
    for bone in 0..=weights {
        let weight =
            if bone < weights { builder.input(Semantic::BLEND_WEIGHT).component(bone.into()) } else { weight_left };
        weight_left = weight_left - weight;
        let by_bone = |value, source: FixedUniform| match indexed {
            None => transform_by(value, source, bone.into(), 3),
            Some(matrices) => {
                let table = [Run::Rows { source: source.into(), first: 0, count: 3 * matrices }];
                transform(value, 3, |row| builder.lookup(&table, indices.component(bone.into()) * 3.0 + f32::from(row)))
            }
        };
        blended.position += by_bone(position, FixedUniform::WorldView) * weight;
        blended.normal += by_bone(normal, FixedUniform::NormalMatrix) * weight;
    }
    builder.output(Semantic::POSITION, transform_by(blended.position.with_w(1.0), FixedUniform::Projection, 0, 4));
    blended
}

fn output_colors(key: &VertexKey, vertex: ViewVertex<'_>) {
    let builder = vertex.position.builder;
    let mut diffuse = if key.has_diffuse { builder.input(Semantic::DIFFUSE) } else { builder.constant(1.0) };
    let mut specular = if key.has_specular { builder.input(Semantic::SPECULAR) } else { builder.constant(0.0) };
    if let Some(lighting) = &key.lighting {
        let lit = light(lighting, vertex.position, vertex.normal);
        diffuse = lit.diffuse;
        if lighting.specular {
            specular = lit.specular.with_w(specular);
        }
    }
    builder.output(Semantic::DIFFUSE, diffuse.saturate());
    builder.output(Semantic::SPECULAR, specular.saturate());
}

fn point_size<'a>(key: &VertexKey, position: Value<'a>) -> Value<'a> {
    let builder = position.builder;
    let size = if key.has_point_size {
        builder.input(Semantic::POINT_SIZE)
    } else {
        builder.uniform(UniformSource::PointSize, 0)
    };
    if !key.scales_points {
        return size.x();
    }
    let scale = builder.uniform(FixedUniform::PointScale, 0);
    let viewport_height = scale.w();
    let squared_distance = position.dot3(position);
    let powers = builder.vector(1.0, squared_distance.sqrt(), squared_distance, 0.0);
    size.x() * (viewport_height * scale.dot3(powers).rsq())
}

/// One stage's coordinates, after its texture transform.
fn coordinates<'a>(key: &VertexKey, stage: u8, vertex: ViewVertex<'a>) -> Value<'a> {
    let builder = vertex.position.builder;
    let Coordinates { source, count, projected } = key.coordinates[usize::from(stage)];
    let mut value = generate(source, key.local_viewer, vertex);
    if count > 0 && !key.pretransformed {
        // The first component that the vertex lacks is the 1 that picks up the matrix's translation.
        let present = source.components();
        let padded = builder.constant(0.0).with(1 << present, 1.0).with(first_components(present), value);
        let transformed = transform_by(padded, FixedUniform::TextureMatrix, stage.into(), 4);
        value = builder.constant([0.0, 0.0, 0.0, 1.0]).with(first_components(count.into()), transformed);
    }
    let components = if count > 0 { count.into() } else { source.components() };
    if projected { value.with_w(value.component(components - 1)) } else { value }
}

fn generate(source: Generation, local_viewer: bool, vertex: ViewVertex<'_>) -> Value<'_> {
    let ViewVertex { position, normal } = vertex;
    let builder = position.builder;
    let from_eye = if local_viewer { position.normalize() } else { builder.constant([0.0, 0.0, 1.0, 0.0]) };
    let reflection = from_eye - normal * (2.0 * from_eye.dot3(normal));
    match source {
        Generation::Missing => builder.constant(0.0),
        Generation::Set { index, .. } => builder.input(Semantic::texcoord(index)),
        Generation::Normal => normal.with_w(1.0),
        Generation::Position => position.with_w(1.0),
        Generation::Reflection => reflection.with_w(1.0),
        Generation::SphereMap => {
            let sphere_normal = (reflection - [0.0, 0.0, 1.0, 0.0]).normalize();
            builder.constant([0.0, 0.0, 0.0, 1.0]).with(XY, sphere_normal * 0.5 + 0.5)
        }
    }
}
