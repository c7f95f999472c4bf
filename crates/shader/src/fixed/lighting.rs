//! Direct3D's lighting model, in view space.

use super::FixedSource;
use crate::ir::{Builder, Value};
use d3d9_wgpu_data::vertex::Semantic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LightKind {
    Directional,
    Point,
    Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ColorSource {
    Material,
    Diffuse,
    Specular,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lighting {
    /// How many lights shine, by [`LightKind`]. Their uniforms are in that order too.
    pub light_counts: [u8; 3],
    /// For the diffuse, ambient, specular and emissive colours.
    pub sources: [ColorSource; 4],
    pub specular: bool,
    pub local_viewer: bool,
}

/// The lit diffuse and specular colours.
pub fn light<'a>(b: &'a Builder, key: &Lighting, position: Value<'a>, normal: Value<'a>) -> (Value<'a>, Value<'a>) {
    let [material_diffuse, material_ambient, material_specular, emissive] =
        [0, 1, 2, 3].map(|row| match key.sources[usize::from(row)] {
            ColorSource::Material => b.uniform(FixedSource::Material, row),
            ColorSource::Diffuse => b.input(Semantic::DIFFUSE),
            ColorSource::Specular => b.input(Semantic::SPECULAR),
        });
    let power = b.uniform(FixedSource::Material, 4).x();
    let to_viewer = if key.local_viewer { -position.normalize() } else { b.constant([0.0, 0.0, -1.0, 0.0]) };

    let (mut ambient, mut diffuse, mut specular) =
        (b.uniform(FixedSource::Ambient, 0), b.constant(0.0), b.constant(0.0));
    let kinds = [LightKind::Directional, LightKind::Point, LightKind::Spot];
    let lights = kinds.into_iter().flat_map(|kind| std::iter::repeat_n(kind, key.light_counts[kind as usize].into()));
    for (index, kind) in (0..).zip(lights) {
        let (to_light, strength) = reach(b, kind, index, position);
        let facing = normal.dot3(to_light);
        ambient += b.uniform(FixedSource::LightAmbient, index) * strength;
        diffuse += b.uniform(FixedSource::LightDiffuse, index) * (facing.saturate() * strength);

        let halfway = to_light + to_viewer;
        let alignment = normal.dot3(halfway) * halfway.dot3(halfway).rsq();
        let highlight = facing.min(alignment).above(0.0).select(alignment.pow(power) * strength, 0.0);
        specular += b.uniform(FixedSource::LightSpecular, index) * highlight;
    }
    let color = emissive + material_ambient * ambient + material_diffuse * diffuse;
    (color.with_w(material_diffuse), material_specular * specular)
}

/// The direction to a light, and how much of it arrives.
fn reach<'a>(b: &'a Builder, kind: LightKind, index: u16, position: Value<'a>) -> (Value<'a>, Value<'a>) {
    let axis = b.uniform(FixedSource::LightDirection, index);
    if kind == LightKind::Directional {
        return (axis, b.constant(1.0));
    }
    let place = b.uniform(FixedSource::LightPosition, index);
    let offset = place - position;
    let squared = offset.dot3(offset);
    let (to_light, distance) = (offset * squared.rsq(), squared * squared.rsq());
    let fading = b.uniform(FixedSource::LightAttenuation, index).dot3(b.vector(1.0, distance, squared, 0.0));
    let mut strength = distance.above(place.w()).select(0.0, fading.rcp());
    if kind == LightKind::Spot {
        let cone = b.uniform(FixedSource::LightCone, index);
        let inside = ((to_light.dot3(axis) - cone.x()) * cone.y()).saturate();
        strength *= inside.above(0.0).select(inside.pow(axis.w()), 0.0);
    }
    (to_light, strength)
}
