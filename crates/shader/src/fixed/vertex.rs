//! Transforms, vertex blending, texture coordinates, fog and point size.

use super::lighting::light;
use super::{FixedSource, FogMode, Lighting, fog_factor};
use crate::ir::{Builder, Function, Port, Value};
use crate::uniform::{self, Run};
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Blending {
    #[default]
    None,
    Tween,
    /// One more matrix than weights. With `indexed`, the vertex picks each from that many.
    Matrices {
        weights: u8,
        indexed: Option<u16>,
        normalized_indices: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// Whether the coordinates are computed from the position or the normal.
    #[inline]
    pub fn is_generated(self) -> bool {
        !matches!(self, Self::Missing | Self::Set { .. })
    }
}

/// How one stage gets its texture coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coordinates {
    pub source: Generation,
    /// From `D3DTTFF_COUNT1` to `D3DTTFF_COUNT4`, or 0 without a transform.
    pub count: u8,
    /// Whether the last component is repeated in w, which the pixel stage divides by.
    pub projected: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct VertexKey {
    pub pretransformed: bool,
    pub has_diffuse: bool,
    pub has_specular: bool,
    pub has_point_size: bool,
    pub scales_points: bool,
    pub blending: Blending,
    pub normalizes: bool,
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

/// Multiplies by a matrix of three or four rows. With three, w is 1.
fn transform<'a>(value: Value<'a>, rows: u16, row: impl Fn(u16) -> Value<'a>) -> Value<'a> {
    let b = value.builder;
    let [x, y, z, w] = [0, 1, 2, 3].map(|nth| if nth < rows { row(nth).dot4(value) } else { b.constant(1.0) });
    b.vector(x, y, z, w)
}

pub fn vertex(key: &VertexKey) -> Function {
    let b = Builder::default();
    let (position, normal) = if key.pretransformed { pass_through(&b) } else { to_view_space(&b, key) };
    let normal = if key.normalizes { normal.normalize() } else { normal };

    let mut diffuse = if key.has_diffuse { b.input(Semantic::DIFFUSE) } else { b.constant(1.0) };
    let mut specular = if key.has_specular { b.input(Semantic::SPECULAR) } else { b.constant(0.0) };
    if let Some(lighting) = &key.lighting {
        let lit = light(&b, lighting, position, normal);
        diffuse = lit.0;
        specular = if lighting.specular { lit.1.with_w(specular) } else { specular };
    }
    b.output(Semantic::DIFFUSE, diffuse.saturate());
    b.output(Semantic::SPECULAR, specular.saturate());

    let distance = position.dot3(position).sqrt();
    if let Some(mode) = key.fog {
        let depth = if key.range_fog { distance } else { position.z().abs() };
        b.output(Port::Fog, fog_factor(mode, depth, b.uniform(FixedSource::VertexFog, 0)));
    }

    let mut size =
        if key.has_point_size { b.input(Semantic::POINT_SIZE) } else { b.uniform(uniform::Source::PointSize, 0) };
    if key.scales_points {
        let scale = b.uniform(FixedSource::PointScale, 0);
        size *= scale.w() * scale.dot3(b.vector(1.0, distance, position.dot3(position), 0.0)).rsq();
    }
    b.output(Semantic::POINT_SIZE, size.x());

    for stage in 0..key.coordinates.len() as u8 {
        b.output(Semantic::texcoord(stage), coordinates(&b, key, stage, position, normal));
    }
    b.finish()
}

fn pass_through(b: &Builder) -> (Value<'_>, Value<'_>) {
    let screen = b.input(Semantic::POSITION_T);
    let w = screen.w().equals(0.0).select(1.0, 1.0 / screen.w());
    let normalized = screen * b.uniform(FixedSource::ScreenToClip, 0) + b.uniform(FixedSource::ScreenToClip, 1);
    b.output(Semantic::POSITION, (normalized * w).with_w(w));
    for semantic in PASSED_THROUGH.map(|usage| Semantic::new(usage, 0)) {
        b.output(semantic, b.input(semantic));
    }
    (b.constant(0.0), b.constant(0.0))
}

/// Outputs the clip-space position, and returns the position and normal in view space.
fn to_view_space<'a>(b: &'a Builder, key: &VertexKey) -> (Value<'a>, Value<'a>) {
    let tweened = |usage| {
        let [first, second] = [0, 1].map(|index| b.input(Semantic::new(usage, index)));
        if key.blending == Blending::Tween {
            first.mix(second, b.uniform(FixedSource::TweenFactor, 0).x())
        } else {
            first
        }
    };
    let (position, normal) = (tweened(D3DDECLUSAGE_POSITION).with_w(1.0), tweened(D3DDECLUSAGE_NORMAL).with_w(0.0));
    let by = |value, source: FixedSource, matrix: u16| transform(value, 3, |row| b.uniform(source, 3 * matrix + row));

    let Blending::Matrices { weights, indexed, normalized_indices } = key.blending else {
        // One product for every unblended draw, so that passes with other states get the very same depth.
        b.output(Semantic::POSITION, transform(position, 4, |row| b.uniform(FixedSource::WorldViewProjection, row)));
        return (by(position, FixedSource::WorldView, 0), by(normal, FixedSource::NormalMatrix, 0));
    };
    let mut indices = b.input(Semantic::BLEND_INDICES);
    if normalized_indices {
        indices = (indices.swizzle("zyxw") * 255.0).round();
    }
    let (mut blended_position, mut blended_normal, mut rest) = (b.constant(0.0), b.constant(0.0), b.constant(1.0));
    for nth in 0..=weights {
        let weight = if nth < weights { b.input(Semantic::BLEND_WEIGHT).component(nth.into()) } else { rest };
        rest = rest - weight;
        let moved = |value, source: FixedSource| match indexed {
            None => by(value, source, nth.into()),
            Some(matrices) => {
                let table = [Run::Rows { source: source.into(), first: 0, count: 3 * matrices }];
                transform(value, 3, |row| b.lookup(&table, indices.component(nth.into()) * 3.0 + f32::from(row)))
            }
        };
        blended_position += moved(position, FixedSource::WorldView) * weight;
        blended_normal += moved(normal, FixedSource::NormalMatrix) * weight;
    }
    b.output(
        Semantic::POSITION,
        transform(blended_position.with_w(1.0), 4, |row| b.uniform(FixedSource::Projection, row)),
    );
    (blended_position, blended_normal)
}

fn coordinates<'a>(b: &'a Builder, key: &VertexKey, stage: u8, position: Value<'a>, normal: Value<'a>) -> Value<'a> {
    let Coordinates { source, count, projected } = key.coordinates[usize::from(stage)];
    let from_eye = if key.local_viewer { position.normalize() } else { b.constant([0.0, 0.0, 1.0, 0.0]) };
    let reflection = from_eye - normal * (2.0 * from_eye.dot3(normal));
    let (mut value, mut components) = match source {
        Generation::Missing => (b.constant(0.0), 4),
        Generation::Set { index, components } => (b.input(Semantic::texcoord(index)), components),
        Generation::Normal => (normal.with_w(1.0), 3),
        Generation::Position => (position.with_w(1.0), 3),
        Generation::Reflection => (reflection.with_w(1.0), 3),
        Generation::SphereMap => {
            let towards = reflection - [0.0, 0.0, 1.0, 0.0];
            (b.constant([0.0, 0.0, 0.0, 1.0]).with(0b11, towards.normalize() * 0.5 + 0.5), 2)
        }
    };
    if count > 0 && !key.pretransformed {
        // The first component that the vertex lacks is the 1 that picks up the matrix's translation.
        let padded = b.constant(0.0).with(1 << components, 1.0).with((1 << components) - 1, value);
        let moved = transform(padded, 4, |row| b.uniform(FixedSource::TextureMatrix, u16::from(stage) * 4 + row));
        value = b.constant([0.0, 0.0, 0.0, 1.0]).with((1 << count) - 1, moved);
    }
    if count > 0 {
        components = count;
    }
    if projected { value.with_w(value.component(usize::from(components) - 1)) } else { value }
}
