//! The fixed-function pipeline: a key that names what is switched on, and the IR that it stands for.
//!
//! Each distinct key becomes a program of its own, with no branch on state. The numbers are [`FixedUniform`]s.

mod lighting;
mod pixel;
mod vertex;

pub use lighting::{ColorSource, LightKind, Lighting};
pub use pixel::{Combiner, PixelKey, TextureStage, bump_luminance, bump_offset, pixel};
pub use vertex::{Blending, Coordinates, Generation, VertexKey, vertex};

use serde::{Deserialize, Serialize};

use super::ir::Value;

/// The uniforms of fixed function. A matrix is rows that are dotted with a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FixedUniform {
    WorldViewProjection,
    Projection,
    /// Three rows for each world matrix.
    WorldView,
    /// Three rows for each world matrix: the inverse transpose of [`Self::WorldView`].
    NormalMatrix,
    /// Four rows for each stage.
    TextureMatrix,
    /// The scale, then the offset, that take a position on the screen to -1..1.
    ScreenToClip,
    /// Diffuse, ambient, specular and emissive, then the power in x.
    Material,
    Ambient,
    /// This and the other light sources have a row for each active light.
    LightDiffuse,
    LightSpecular,
    LightAmbient,
    /// In view space, with the range in w.
    LightPosition,
    /// In view space, of length 1 and pointing at the light, with the falloff in w.
    LightDirection,
    LightAttenuation,
    /// The cosine of half the outer angle, and one over the distance from it to that of the inner one.
    LightCone,
    /// What [`fog_factor`] takes.
    VertexFog,
    /// `D3DRS_POINTSCALE_A`, `B` and `C`, and the viewport's height.
    PointScale,
    TweenFactor,
    TextureFactor,
    /// A row for each stage.
    StageConstant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum FogMode {
    Exp,
    Exp2,
    Linear,
}

/// How much of a colour survives the fog. `parameters` holds the end, one over the fog's length, and the density.
pub fn fog_factor<'a>(mode: FogMode, depth: Value<'a>, parameters: Value<'a>) -> Value<'a> {
    let thickness = depth * parameters.z();
    match mode {
        FogMode::Linear => (parameters.x() - depth) * parameters.y(),
        FogMode::Exp => (thickness * -std::f32::consts::LOG2_E).exp2(),
        FogMode::Exp2 => (thickness * thickness * -std::f32::consts::LOG2_E).exp2(),
    }
}
