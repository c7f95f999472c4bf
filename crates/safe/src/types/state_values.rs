//! The values that render, sampler and texture stage states take. Direct3D passes each as 32 bits.

use std::ops::BitOr;

use bitflags::bitflags;
use d3d9_wgpu_sys::*;

use super::{Color, enumeration};

/// A value of a state, and its 32 bits.
pub trait StateValue: Copy {
    fn to_raw(self) -> u32;
    fn from_raw(raw: u32) -> Self;
}

impl StateValue for bool {
    fn to_raw(self) -> u32 {
        self.into()
    }

    fn from_raw(raw: u32) -> Self {
        raw != 0
    }
}

/// For the types that are their own 32 bits.
macro_rules! plain_state_values {
    ($($name:ident)*) => {$(
        impl StateValue for $name {
            #[inline]
            fn to_raw(self) -> u32 {
                bytemuck::cast(self)
            }

            #[inline]
            fn from_raw(raw: u32) -> Self {
                bytemuck::cast(raw)
            }
        }
    )*};
}

plain_state_values! {
    u32 f32 Color Address Blend BlendOp Compare Cull Degree DepthBuffer FillMode Filter FogMode MaterialSource
    PatchEdge ShadeMode StencilOp TexcoordSource TextureArg TextureOp TextureTransform VertexBlend
}

enumeration! {
    /// `D3DZBUFFERTYPE`.
    DepthBuffer(u32) {
        OFF = D3DZB_FALSE,
        ON = D3DZB_TRUE,
        USE_W = D3DZB_USEW,
    }
}

enumeration! {
    /// `D3DFILLMODE`.
    FillMode(u32) {
        POINT = D3DFILL_POINT,
        WIREFRAME = D3DFILL_WIREFRAME,
        SOLID = D3DFILL_SOLID,
    }
}

enumeration! {
    /// `D3DSHADEMODE`.
    ShadeMode(u32) {
        FLAT = D3DSHADE_FLAT,
        GOURAUD = D3DSHADE_GOURAUD,
        PHONG = D3DSHADE_PHONG,
    }
}

enumeration! {
    /// `D3DCULL`: the winding of the triangles that are dropped.
    Cull(u32) {
        NONE = D3DCULL_NONE,
        CLOCKWISE = D3DCULL_CW,
        COUNTERCLOCKWISE = D3DCULL_CCW,
    }
}

enumeration! {
    /// `D3DCMPFUNC`.
    Compare(u32) {
        NEVER = D3DCMP_NEVER,
        LESS = D3DCMP_LESS,
        EQUAL = D3DCMP_EQUAL,
        LESS_EQUAL = D3DCMP_LESSEQUAL,
        GREATER = D3DCMP_GREATER,
        NOT_EQUAL = D3DCMP_NOTEQUAL,
        GREATER_EQUAL = D3DCMP_GREATEREQUAL,
        ALWAYS = D3DCMP_ALWAYS,
    }
}

enumeration! {
    /// `D3DBLEND`: a factor of the source or of the destination.
    Blend(u32) {
        ZERO = D3DBLEND_ZERO,
        ONE = D3DBLEND_ONE,
        SRC_COLOR = D3DBLEND_SRCCOLOR,
        INV_SRC_COLOR = D3DBLEND_INVSRCCOLOR,
        SRC_ALPHA = D3DBLEND_SRCALPHA,
        INV_SRC_ALPHA = D3DBLEND_INVSRCALPHA,
        DEST_ALPHA = D3DBLEND_DESTALPHA,
        INV_DEST_ALPHA = D3DBLEND_INVDESTALPHA,
        DEST_COLOR = D3DBLEND_DESTCOLOR,
        INV_DEST_COLOR = D3DBLEND_INVDESTCOLOR,
        SRC_ALPHA_SAT = D3DBLEND_SRCALPHASAT,
        BOTH_SRC_ALPHA = D3DBLEND_BOTHSRCALPHA,
        BOTH_INV_SRC_ALPHA = D3DBLEND_BOTHINVSRCALPHA,
        BLEND_FACTOR = D3DBLEND_BLENDFACTOR,
        INV_BLEND_FACTOR = D3DBLEND_INVBLENDFACTOR,
        SRC_COLOR2 = D3DBLEND_SRCCOLOR2,
        INV_SRC_COLOR2 = D3DBLEND_INVSRCCOLOR2,
    }
}

enumeration! {
    /// `D3DBLENDOP`.
    BlendOp(u32) {
        ADD = D3DBLENDOP_ADD,
        SUBTRACT = D3DBLENDOP_SUBTRACT,
        REV_SUBTRACT = D3DBLENDOP_REVSUBTRACT,
        MIN = D3DBLENDOP_MIN,
        MAX = D3DBLENDOP_MAX,
    }
}

enumeration! {
    /// `D3DSTENCILOP`.
    StencilOp(u32) {
        KEEP = D3DSTENCILOP_KEEP,
        ZERO = D3DSTENCILOP_ZERO,
        REPLACE = D3DSTENCILOP_REPLACE,
        INCR_SAT = D3DSTENCILOP_INCRSAT,
        DECR_SAT = D3DSTENCILOP_DECRSAT,
        INVERT = D3DSTENCILOP_INVERT,
        INCR = D3DSTENCILOP_INCR,
        DECR = D3DSTENCILOP_DECR,
    }
}

enumeration! {
    /// `D3DFOGMODE`.
    FogMode(u32) {
        NONE = D3DFOG_NONE,
        EXP = D3DFOG_EXP,
        EXP2 = D3DFOG_EXP2,
        LINEAR = D3DFOG_LINEAR,
    }
}

enumeration! {
    /// `D3DMATERIALCOLORSOURCE`: the material, or the vertex's diffuse or specular colour.
    MaterialSource(u32) {
        MATERIAL = D3DMCS_MATERIAL,
        DIFFUSE = D3DMCS_COLOR1,
        SPECULAR = D3DMCS_COLOR2,
    }
}

enumeration! {
    /// `D3DVERTEXBLENDFLAGS`.
    VertexBlend(u32) {
        DISABLE = D3DVBF_DISABLE,
        WEIGHTS_0 = D3DVBF_0WEIGHTS,
        WEIGHTS_1 = D3DVBF_1WEIGHTS,
        WEIGHTS_2 = D3DVBF_2WEIGHTS,
        WEIGHTS_3 = D3DVBF_3WEIGHTS,
        TWEENING = D3DVBF_TWEENING,
    }
}

enumeration! {
    /// `D3DDEGREETYPE`.
    Degree(u32) {
        LINEAR = D3DDEGREE_LINEAR,
        QUADRATIC = D3DDEGREE_QUADRATIC,
        CUBIC = D3DDEGREE_CUBIC,
        QUINTIC = D3DDEGREE_QUINTIC,
    }
}

enumeration! {
    /// `D3DPATCHEDGESTYLE`.
    PatchEdge(u32) {
        DISCRETE = D3DPATCHEDGE_DISCRETE,
        CONTINUOUS = D3DPATCHEDGE_CONTINUOUS,
    }
}

enumeration! {
    /// `D3DTEXTUREADDRESS`: what lies outside a texture.
    Address(u32) {
        WRAP = D3DTADDRESS_WRAP,
        MIRROR = D3DTADDRESS_MIRROR,
        CLAMP = D3DTADDRESS_CLAMP,
        BORDER = D3DTADDRESS_BORDER,
        MIRROR_ONCE = D3DTADDRESS_MIRRORONCE,
    }
}

enumeration! {
    /// `D3DTEXTUREFILTERTYPE`.
    Filter(u32) {
        NONE = D3DTEXF_NONE,
        POINT = D3DTEXF_POINT,
        LINEAR = D3DTEXF_LINEAR,
        ANISOTROPIC = D3DTEXF_ANISOTROPIC,
        PYRAMIDAL_QUAD = D3DTEXF_PYRAMIDALQUAD,
        GAUSSIAN_QUAD = D3DTEXF_GAUSSIANQUAD,
        CONVOLUTION_MONO = D3DTEXF_CONVOLUTIONMONO,
    }
}

enumeration! {
    /// `D3DTEXTUREOP`: how a texture stage combines its arguments.
    TextureOp(u32) {
        DISABLE = D3DTOP_DISABLE,
        SELECT_ARG1 = D3DTOP_SELECTARG1,
        SELECT_ARG2 = D3DTOP_SELECTARG2,
        MODULATE = D3DTOP_MODULATE,
        MODULATE_2X = D3DTOP_MODULATE2X,
        MODULATE_4X = D3DTOP_MODULATE4X,
        ADD = D3DTOP_ADD,
        ADD_SIGNED = D3DTOP_ADDSIGNED,
        ADD_SIGNED_2X = D3DTOP_ADDSIGNED2X,
        SUBTRACT = D3DTOP_SUBTRACT,
        ADD_SMOOTH = D3DTOP_ADDSMOOTH,
        BLEND_DIFFUSE_ALPHA = D3DTOP_BLENDDIFFUSEALPHA,
        BLEND_TEXTURE_ALPHA = D3DTOP_BLENDTEXTUREALPHA,
        BLEND_FACTOR_ALPHA = D3DTOP_BLENDFACTORALPHA,
        BLEND_TEXTURE_ALPHA_PM = D3DTOP_BLENDTEXTUREALPHAPM,
        BLEND_CURRENT_ALPHA = D3DTOP_BLENDCURRENTALPHA,
        PREMODULATE = D3DTOP_PREMODULATE,
        MODULATE_ALPHA_ADD_COLOR = D3DTOP_MODULATEALPHA_ADDCOLOR,
        MODULATE_COLOR_ADD_ALPHA = D3DTOP_MODULATECOLOR_ADDALPHA,
        MODULATE_INV_ALPHA_ADD_COLOR = D3DTOP_MODULATEINVALPHA_ADDCOLOR,
        MODULATE_INV_COLOR_ADD_ALPHA = D3DTOP_MODULATEINVCOLOR_ADDALPHA,
        BUMP_ENV_MAP = D3DTOP_BUMPENVMAP,
        BUMP_ENV_MAP_LUMINANCE = D3DTOP_BUMPENVMAPLUMINANCE,
        DOT_PRODUCT3 = D3DTOP_DOTPRODUCT3,
        MULTIPLY_ADD = D3DTOP_MULTIPLYADD,
        LERP = D3DTOP_LERP,
    }
}

enumeration! {
    /// `D3DTA`: an argument of a texture stage. Join `COMPLEMENT` or `ALPHA_REPLICATE` to it with `|`.
    TextureArg(u32) {
        DIFFUSE = D3DTA_DIFFUSE,
        CURRENT = D3DTA_CURRENT,
        TEXTURE = D3DTA_TEXTURE,
        TEXTURE_FACTOR = D3DTA_TFACTOR,
        SPECULAR = D3DTA_SPECULAR,
        TEMP = D3DTA_TEMP,
        CONSTANT = D3DTA_CONSTANT,
        COMPLEMENT = D3DTA_COMPLEMENT,
        ALPHA_REPLICATE = D3DTA_ALPHAREPLICATE,
    }
}

enumeration! {
    /// `D3DTEXTURETRANSFORMFLAGS`: the coordinates that a stage's matrix gives. Join `PROJECTED` with `|`.
    TextureTransform(u32) {
        DISABLE = D3DTTFF_DISABLE,
        COUNT1 = D3DTTFF_COUNT1,
        COUNT2 = D3DTTFF_COUNT2,
        COUNT3 = D3DTTFF_COUNT3,
        COUNT4 = D3DTTFF_COUNT4,
        PROJECTED = D3DTTFF_PROJECTED,
    }
}

enumeration! {
    /// `D3DTSS_TCI`: where a stage's coordinates come from. `TexcoordSource(n)` is the vertex's set `n`.
    TexcoordSource(u32) {
        CAMERA_SPACE_NORMAL = D3DTSS_TCI_CAMERASPACENORMAL,
        CAMERA_SPACE_POSITION = D3DTSS_TCI_CAMERASPACEPOSITION,
        CAMERA_SPACE_REFLECTION_VECTOR = D3DTSS_TCI_CAMERASPACEREFLECTIONVECTOR,
        SPHERE_MAP = D3DTSS_TCI_SPHEREMAP,
    }
}

/// For the values that are made of several parts.
macro_rules! joined_by_or {
    ($($name:ident)*) => {$(
        impl BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    )*};
}

joined_by_or!(TextureArg TextureTransform TexcoordSource);

bitflags! {
    /// `D3DCOLORWRITEENABLE`: the channels of a target that draws write.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct ColorWrite: u32 {
        const RED = D3DCOLORWRITEENABLE_RED;
        const GREEN = D3DCOLORWRITEENABLE_GREEN;
        const BLUE = D3DCOLORWRITEENABLE_BLUE;
        const ALPHA = D3DCOLORWRITEENABLE_ALPHA;
    }

    /// `D3DWRAPCOORD`: the texture coordinates that are interpolated the short way round.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Wrap: u32 {
        const U = D3DWRAPCOORD_0;
        const V = D3DWRAPCOORD_1;
        const W = D3DWRAPCOORD_2;
        const Q = D3DWRAPCOORD_3;
    }
}

impl StateValue for ColorWrite {
    fn to_raw(self) -> u32 {
        self.bits()
    }

    fn from_raw(raw: u32) -> Self {
        Self::from_bits_retain(raw)
    }
}

impl StateValue for Wrap {
    fn to_raw(self) -> u32 {
        self.bits()
    }

    fn from_raw(raw: u32) -> Self {
        Self::from_bits_retain(raw)
    }
}
