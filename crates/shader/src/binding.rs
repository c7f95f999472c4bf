//! What a draw tells the linker about its surroundings, and how a linked program's resources are bound.
//!
//! Group 0 holds the textures: entry `i` of a program's samplers has its texture at binding `2i` and its sampler at
//! `2i + 1`. Group 1 holds the pixel stage's uniforms and group 2 the vertex stage's, each an array of `vec4<f32>` at
//! binding 0. The most often changed group is last, because wgpu rebinds every group above a changed one.

use d3d9_wgpu_data::format::Swizzle;

/// Pixel samplers come first, then the four vertex samplers.
pub const SAMPLER_SLOTS: usize = 20;
pub const FIRST_VERTEX_SAMPLER: usize = 16;
pub const COLOR_TARGETS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dimension {
    #[default]
    D2,
    Cube,
    Volume,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ShaderAddress {
    #[default]
    None,
    Border,
    MirrorOnce,
}

/// The bound texture's own type, and the part of sampling that wgpu leaves to the shader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SamplerKey {
    pub kind: SampleKind,
    pub dimension: Dimension,
    pub swizzle: Swizzle,
    pub address: [ShaderAddress; 3],
    /// Whether `D3DSAMP_MAGFILTER` is linear, for blending a border in. False where no axis has one.
    pub linear_border: bool,
    pub decode_srgb: bool,
    /// Whether `D3DSAMP_MIPMAPLODBIAS` is other than 0.
    pub biased: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TargetKey {
    #[default]
    Absent,
    Color,
    /// The target has no sRGB view, so the shader encodes.
    EncodeSrgb,
    /// The target keeps its alpha in the red channel.
    AlphaInRed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Primitive {
    #[default]
    Triangles,
    Lines,
    /// wgpu's own one-pixel points.
    Points,
    /// Each point is one instance of a four-vertex strip, whose corners the shader places.
    PointQuads,
}

/// What only the draw path knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Surroundings {
    pub samplers: [SamplerKey; SAMPLER_SLOTS],
    pub targets: [TargetKey; COLOR_TARGETS],
    /// Whether the adapter has one write mask for all targets, so that each needs a value.
    pub writes_every_target: bool,
    pub has_depth: bool,
    pub primitive: Primitive,
    /// Whether to add a uniform offset, times w, to the clip-space position.
    pub offsets_position: bool,
    /// Whether the shader keeps z inside 0..w, because depth clipping is off and the adapter cannot turn it off.
    pub clamps_depth: bool,
    /// Whether the adapter has clip distances. Without them the pixel stage discards.
    pub clip_distances: bool,
    /// Whether flat colours come from the last vertex, as in OpenGL. The draw path then turns each primitive.
    pub last_vertex_provokes: bool,
}
