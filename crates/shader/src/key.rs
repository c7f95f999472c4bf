//! Everything that decides a program's code.
//!
//! Equal keys link to the same program, so the device keeps programs by key. A key is plain data and holds no value
//! that a uniform could.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::binding::{SampleCounting, Surroundings};
use super::ir::{Function, Mask, Port, XYZW};
use super::{Builtin, Bytecode, Variant, builtin, fixed};
use d3d9_wgpu_data::vertex::Element;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum VertexStage {
    #[default]
    Quad,
    Fixed(fixed::VertexKey),
    /// A key on disk names its shaders apart. A skipped variant must be the last.
    #[serde(skip)]
    Shader(Arc<Bytecode>, Variant),
}

impl VertexStage {
    /// Whether the positions are on the screen already.
    #[inline]
    pub fn is_pretransformed(&self) -> bool {
        matches!(self, Self::Fixed(key) if key.pretransformed)
    }

    /// Inputs and outputs are semantics, and `POSITION` leaves in clip space. `POINT_SIZE` and `Port::Fog` are scalars.
    pub fn lower(&self) -> Function {
        match self {
            Self::Quad => builtin::vertex(),
            Self::Fixed(key) => fixed::vertex(key),
            Self::Shader(code, variant) => code.lower(*variant),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PixelStage {
    Builtin(Builtin),
    Fixed(fixed::PixelKey),
    /// A key on disk names its shaders apart. A skipped variant must be the last.
    #[serde(skip)]
    Shader(Arc<Bytecode>, Variant),
}

impl Default for PixelStage {
    fn default() -> Self {
        Self::Builtin(Builtin::Fill)
    }
}

impl PixelStage {
    /// Inputs are semantics of the vertex stage, and render target `n` is `COLOR` `n`.
    pub fn lower(&self) -> Function {
        match self {
            Self::Builtin(builtin) => builtin::pixel(*builtin),
            Self::Fixed(key) => fixed::pixel(key),
            Self::Shader(code, variant) => code.lower(*variant),
        }
    }
}

/// What table fog takes as a pixel's depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum FogDepth {
    /// Clip-space z, or a pre-transformed vertex's own z.
    Z,
    /// Clip-space w, the distance from the eye.
    W,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fog {
    /// Also for `ps_3_0`, which does its own.
    #[default]
    None,
    /// The factor is the vertex stage's `Port::Fog`, or without one its specular alpha.
    Vertex,
    Table(fixed::FogMode, FogDepth),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum AlphaTest {
    #[default]
    Always,
    Never,
    /// Uniforms say which alphas stay, so that every comparison shares one program.
    Compare,
}

/// `D3DRS_WRAPn` for each of the sixteen texture coordinates that leave the vertex stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wrapping(u64);

impl Wrapping {
    pub const SETS: u8 = 16;

    /// The components of a set that wrap.
    pub fn components(self, set: u8) -> Mask {
        (self.0 >> (4 * set)) as Mask & XYZW
    }

    /// Makes the components in the `D3DWRAPCOORD_*` flags wrap.
    #[inline]
    pub fn insert(&mut self, set: u8, flags: u32) {
        self.0 |= u64::from(flags as Mask & XYZW) << (4 * set);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ProgramKey {
    pub vertex: VertexStage,
    pub pixel: PixelStage,
    /// The elements that the vertex stage may read. Any other input is missing.
    pub elements: ArrayVec<Element, { ProgramKey::ELEMENTS }>,
    pub fog: Fog,
    pub alpha_test: AlphaTest,
    /// The enabled user clip planes, a bit each.
    pub clip_planes: u8,
    /// Whether both colours come from a primitive's first vertex.
    pub flat_shading: bool,
    /// Whether texture coordinates span each point, from 0 to 1.
    pub point_sprites: bool,
    pub wrapping: Wrapping,
    pub counting: SampleCounting,
    /// For a program that counts, the samples in each pixel.
    pub counted_samples: u8,
    pub surroundings: Surroundings,
}

impl ProgramKey {
    /// As many as a vertex shader has input registers, and as every adapter has attributes.
    pub const ELEMENTS: usize = 16;

    /// The element that feeds an input of the vertex stage.
    pub(crate) fn element(&self, port: Port) -> Option<Element> {
        self.elements.iter().copied().find(|element| port == element.semantic.into())
    }
}
