//! What a draw tells the linker about its surroundings, and how a linked program's resources are bound.
//!
//! One group holds the textures: entry `i` of a program's samplers has its texture at binding `2i` and its sampler at
//! `2i + 1`. Each stage's uniforms are an array of `vec4<f32>`, which it reaches as [`UniformAccess`] says. The most often
//! changed group is last, because wgpu rebinds every group above a changed one.

use std::hash::{Hash, Hasher};

use d3d9_wgpu_data::format::Swizzle;
use serde::{Deserialize, Serialize};

use crate::Stage;

/// Pixel samplers come first, then the four vertex samplers.
pub const SAMPLER_SLOTS: usize = 20;
pub const FIRST_VERTEX_SAMPLER: usize = 16;
pub const COLOR_TARGETS: usize = 4;
/// Holds the counter of [`SampleCounting::Atomic`].
pub const COUNTER_GROUP: u32 = 3;

/// How the stages find the uniforms of one draw among those of all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UniformAccess {
    /// Each stage has a group of its own, which is bound again for each draw at that draw's offset.
    Bound,
    /// One group shows each stage a window with many draws' uniforms. Two immediates say where in them this draw's
    /// start, which costs the CPU far less than binding.
    Indexed,
}

impl UniformAccess {
    pub const WINDOW_ROWS: usize = 4096;

    pub fn texture_group(self) -> u32 {
        match self {
            Self::Bound => 0,
            Self::Indexed => 1,
        }
    }

    pub fn uniform_group(self, stage: Stage) -> u32 {
        match (self, stage) {
            (Self::Bound, Stage::Pixel) => 1,
            (Self::Bound, Stage::Vertex) => 2,
            (Self::Indexed, _) => 0,
        }
    }
}

/// How the pixel stage counts the samples of an occlusion query. A program that counts has the attributes, uniforms and
/// textures of its twin that does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SampleCounting {
    #[default]
    None,
    /// It runs after the depth and stencil tests, and adds to a counter. It cannot output a depth.
    Atomic,
    /// Its only colour is a step of red for each sample, which blending adds up in a target of the library's.
    Additive,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Dimension {
    #[default]
    D2,
    Cube,
    Volume,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SampleKind {
    /// No texture: the shader uses Direct3D's constant and binds nothing.
    #[default]
    Unbound,
    Filtered,
    /// A float texture that the adapter cannot filter, or depth read as a value.
    Unfiltered,
    /// A shadow map: `texture_depth_2d` with a less-or-equal comparison sampler.
    Compared,
    /// The first sample of multisampled depth.
    Multisampled,
}

/// An address mode that the shader applies over a clamping sampler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ShaderAddress {
    #[default]
    None,
    Border,
    MirrorOnce,
}

/// The part of filtering that the shader does, because no sampler of wgpu's does it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ShaderFilter {
    #[default]
    None,
    /// An anisotropic sampler always blends two mip levels, so the shader steers it to the nearest.
    NearestLevel,
    /// The filter stays inside one face of a cube, of which only the top level is read.
    CubeTopLevel,
    /// The same, in the nearest level.
    CubeNearestLevel,
    /// The same, in each of the two levels that the shader then blends.
    CubeTwoLevels,
    /// AMD's Fetch4, as one gather.
    Fetch4Gather,
    /// Fetch4 as four samples, where there is no gather or the shader does the addressing.
    Fetch4Samples,
}

/// The bound texture's own type, and the part of sampling that wgpu leaves to the shader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SamplerKey {
    pub kind: SampleKind,
    pub dimension: Dimension,
    pub swizzle: Swizzle,
    pub address: [ShaderAddress; 3],
    pub filter: ShaderFilter,
    /// Whether `D3DSAMP_MAGFILTER` is linear, for blending a border in. False where no axis has one.
    pub linear_border: bool,
    pub decode_srgb: bool,
    /// Whether `D3DSAMP_MIPMAPLODBIAS` is other than 0.
    pub biased: bool,
    /// Whether a texel may be infinite.
    pub has_float_texels: bool,
}

/// Every change of program hashes all twenty slots, of which most are unbound.
impl Hash for SamplerKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.kind.hash(hasher);
        if self.kind != SampleKind::Unbound {
            (self.dimension, self.swizzle, self.address, self.filter).hash(hasher);
            (self.linear_border, self.decode_srgb, self.biased, self.has_float_texels).hash(hasher);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TargetKey {
    #[default]
    Absent,
    Color,
    /// The target has no sRGB view, so the shader encodes.
    EncodeSrgb,
    /// The target keeps its alpha in the red channel.
    AlphaInRed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Primitive {
    #[default]
    Triangles,
    Lines,
    /// wgpu's own one-pixel points.
    Points,
    /// Each point is one instance of a four-vertex strip, whose corners the shader places.
    PointQuads,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Multisampling {
    /// The targets have one sample.
    #[default]
    None,
    /// The pixel stage runs once for all the covered samples of a pixel.
    PerPixel,
    /// It runs at one sample, which the draw path has lined up with the pixel's centre.
    PerSample,
}

/// How the shaders add `D3DRS_DEPTHBIAS`. Direct3D adds it after clipping, so it must clip nothing away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DepthBias {
    #[default]
    None,
    /// The pipeline clamps depth, and two clip distances stand in for the near and far planes.
    AfterClipping,
    /// For an adapter that cannot do that: a vertex between those planes stays between them. That tilts a triangle
    /// which touches them, by as much as the bias.
    KeptInside,
    /// For a large bias on such an adapter: the pixel stage writes the depth, which costs the early depth test.
    PerPixel,
}

/// What only the draw path knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Surroundings {
    pub samplers: [SamplerKey; SAMPLER_SLOTS],
    pub targets: [TargetKey; COLOR_TARGETS],
    /// Whether the adapter has one write mask for all targets, so that each needs a value.
    pub writes_every_target: bool,
    pub has_depth: bool,
    pub primitive: Primitive,
    pub multisampling: Multisampling,
    /// Whether the vertex stage moves by half a pixel, because the viewport cannot.
    pub offsets_position: bool,
    pub depth_bias: DepthBias,
    /// Whether the pixel stage trims lines to one pixel in each column or row.
    pub thins_lines: bool,
    /// Whether the shader keeps z inside 0..w, because depth clipping is off and the adapter cannot turn it off.
    pub clamps_depth: bool,
    /// Whether the adapter has clip distances. Without them the pixel stage discards.
    pub clip_distances: bool,
    /// Whether flat colours come from the last vertex, as in OpenGL. The draw path then turns each primitive.
    pub last_vertex_provokes: bool,
}
