//! Direct3D's lighting model, in view space.
//!
//! Each light adds an ambient, a diffuse and a specular term, weakened by its distance and its cone.

use serde::{Deserialize, Serialize};

use super::FixedUniform;
use crate::ir::Value;
use d3d9_wgpu_data::vertex::Semantic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LightKind {
    Directional,
    Point,
    Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ColorSource {
    Material,
    Diffuse,
    Specular,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lighting {
    /// How many lights shine, by [`LightKind`]. Their uniforms are in that order too.
    pub light_counts: [u8; 3],
    /// For the diffuse, ambient, specular and emissive colours.
    pub sources: [ColorSource; 4],
    pub specular: bool,
    pub local_viewer: bool,
}

/// What lighting gives a vertex.
pub struct LitColors<'a> {
    pub diffuse: Value<'a>,
    pub specular: Value<'a>,
}

/// How one light arrives at a vertex.
struct Incidence<'a> {
    to_light: Value<'a>,
    strength: Value<'a>,
}

pub fn light<'a>(key: &Lighting, position: Value<'a>, normal: Value<'a>) -> LitColors<'a> {
    let builder = position.builder;
    let material = |row: u16| match key.sources[usize::from(row)] {
        ColorSource::Material => builder.uniform(FixedUniform::Material, row),
        ColorSource::Diffuse => builder.input(Semantic::DIFFUSE),
        ColorSource::Specular => builder.input(Semantic::SPECULAR),
    };
    let material_diffuse = material(0);
    let material_ambient = material(1);
    let material_specular = material(2);
    let emissive = material(3);
    let power = builder.uniform(FixedUniform::Material, 4).x();
    let to_viewer = if key.local_viewer { -position.normalize() } else { builder.constant([0.0, 0.0, -1.0, 0.0]) };

    let mut ambient = builder.uniform(FixedUniform::Ambient, 0);
    let mut diffuse = builder.constant(0.0);
    let mut specular = builder.constant(0.0);
    let kinds = [LightKind::Directional, LightKind::Point, LightKind::Spot];
    let lights = kinds.into_iter().flat_map(|kind| std::iter::repeat_n(kind, key.light_counts[kind as usize].into()));
    for (index, kind) in (0..).zip(lights) {
        let Incidence { to_light, strength } = incidence(kind, index, position);
        let facing = normal.dot3(to_light);
        ambient += builder.uniform(FixedUniform::LightAmbient, index) * strength;
        diffuse += builder.uniform(FixedUniform::LightDiffuse, index) * (facing.saturate() * strength);

        let halfway = to_light + to_viewer;
        let alignment = normal.dot3(halfway) * halfway.dot3(halfway).rsq();
        let highlight = facing.min(alignment).above(0.0).select(alignment.pow(power) * strength, 0.0);
        specular += builder.uniform(FixedUniform::LightSpecular, index) * highlight;
    }
    let color = emissive + material_ambient * ambient + material_diffuse * diffuse;
    LitColors { diffuse: color.with_w(material_diffuse), specular: material_specular * specular }
}

fn incidence(kind: LightKind, index: u16, position: Value<'_>) -> Incidence<'_> {
    let builder = position.builder;
    let axis = builder.uniform(FixedUniform::LightDirection, index);
    if kind == LightKind::Directional {
        return Incidence { to_light: axis, strength: builder.constant(1.0) };
    }
    let light_position = builder.uniform(FixedUniform::LightPosition, index);
    let range = light_position.w();
    let offset = light_position - position;
    let squared_distance = offset.dot3(offset);
    let to_light = offset * squared_distance.rsq();
    let distance = squared_distance * squared_distance.rsq();
    let powers = builder.vector(1.0, distance, squared_distance, 0.0);
    let attenuation = builder.uniform(FixedUniform::LightAttenuation, index).dot3(powers);
    let mut strength = distance.above(range).select(0.0, attenuation.rcp());
    if kind == LightKind::Spot {
        let cone = builder.uniform(FixedUniform::LightCone, index);
        let falloff = axis.w();
        let inside = ((to_light.dot3(axis) - cone.x()) * cone.y()).saturate();
        strength *= inside.above(0.0).select(inside.pow(falloff), 0.0);
    }
    Incidence { to_light, strength }
}
