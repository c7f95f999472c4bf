//! The names of the render, sampler and texture stage states. Each carries the type of its value, so that
//! `set_render_state(RenderState::FOG_START, 1)` does not compile where Direct3D would read a tiny float.

use std::marker::PhantomData;

use d3d9_wgpu_sys::*;

use super::{
    Address, Blend, BlendOp, Color, ColorWrite, Compare, Cull, Degree, DepthBuffer, FillMode, Filter, FogMode,
    MaterialSource, PatchEdge, ShadeMode, StencilOp, TexcoordSource, TextureArg, TextureOp, TextureTransform,
    VertexBlend, Wrap,
};

/// Declares a kind of state, with a constant for each row.
macro_rules! states {
    ($(#[$attribute:meta])* $name:ident { $($constant:ident: $value:ty = $number:ident,)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name<Value = u32>(u32, PhantomData<Value>);

        impl<Value> $name<Value> {
            /// Any state by its number, with any type of value: for vendors' extensions, and for tables of states.
            pub const fn from_raw(number: u32) -> Self {
                Self(number, PhantomData)
            }

            pub const fn to_raw(&self) -> u32 {
                self.0
            }
        }

        $(impl $name<$value> {
            pub const $constant: Self = Self::from_raw($number);
        })*
    };
}

/// The number of the first of a vertex shader's four samplers. A pixel shader's are 0 to 15.
pub const VERTEX_SAMPLER_0: u32 = D3DVERTEXTEXTURESAMPLER0;

states! {
    /// `D3DRENDERSTATETYPE`.
    RenderState {
        FILL_MODE: FillMode = D3DRS_FILLMODE,
        SHADE_MODE: ShadeMode = D3DRS_SHADEMODE,
        CULL_MODE: Cull = D3DRS_CULLMODE,
        LAST_PIXEL: bool = D3DRS_LASTPIXEL,
        CLIPPING: bool = D3DRS_CLIPPING,
        CLIP_PLANE_ENABLE: u32 = D3DRS_CLIPPLANEENABLE,
        SCISSOR_TEST_ENABLE: bool = D3DRS_SCISSORTESTENABLE,
        ANTIALIASED_LINE_ENABLE: bool = D3DRS_ANTIALIASEDLINEENABLE,
        MULTISAMPLE_ANTIALIAS: bool = D3DRS_MULTISAMPLEANTIALIAS,
        MULTISAMPLE_MASK: u32 = D3DRS_MULTISAMPLEMASK,

        Z_ENABLE: DepthBuffer = D3DRS_ZENABLE,
        Z_WRITE_ENABLE: bool = D3DRS_ZWRITEENABLE,
        Z_FUNC: Compare = D3DRS_ZFUNC,
        DEPTH_BIAS: f32 = D3DRS_DEPTHBIAS,
        SLOPE_SCALE_DEPTH_BIAS: f32 = D3DRS_SLOPESCALEDEPTHBIAS,

        STENCIL_ENABLE: bool = D3DRS_STENCILENABLE,
        STENCIL_FAIL: StencilOp = D3DRS_STENCILFAIL,
        STENCIL_Z_FAIL: StencilOp = D3DRS_STENCILZFAIL,
        STENCIL_PASS: StencilOp = D3DRS_STENCILPASS,
        STENCIL_FUNC: Compare = D3DRS_STENCILFUNC,
        STENCIL_REF: u32 = D3DRS_STENCILREF,
        STENCIL_MASK: u32 = D3DRS_STENCILMASK,
        STENCIL_WRITE_MASK: u32 = D3DRS_STENCILWRITEMASK,
        TWO_SIDED_STENCIL_MODE: bool = D3DRS_TWOSIDEDSTENCILMODE,
        CCW_STENCIL_FAIL: StencilOp = D3DRS_CCW_STENCILFAIL,
        CCW_STENCIL_Z_FAIL: StencilOp = D3DRS_CCW_STENCILZFAIL,
        CCW_STENCIL_PASS: StencilOp = D3DRS_CCW_STENCILPASS,
        CCW_STENCIL_FUNC: Compare = D3DRS_CCW_STENCILFUNC,

        ALPHA_TEST_ENABLE: bool = D3DRS_ALPHATESTENABLE,
        ALPHA_REF: u32 = D3DRS_ALPHAREF,
        ALPHA_FUNC: Compare = D3DRS_ALPHAFUNC,

        ALPHA_BLEND_ENABLE: bool = D3DRS_ALPHABLENDENABLE,
        SRC_BLEND: Blend = D3DRS_SRCBLEND,
        DEST_BLEND: Blend = D3DRS_DESTBLEND,
        BLEND_OP: BlendOp = D3DRS_BLENDOP,
        BLEND_FACTOR: Color = D3DRS_BLENDFACTOR,
        SEPARATE_ALPHA_BLEND_ENABLE: bool = D3DRS_SEPARATEALPHABLENDENABLE,
        SRC_BLEND_ALPHA: Blend = D3DRS_SRCBLENDALPHA,
        DEST_BLEND_ALPHA: Blend = D3DRS_DESTBLENDALPHA,
        BLEND_OP_ALPHA: BlendOp = D3DRS_BLENDOPALPHA,
        COLOR_WRITE_ENABLE: ColorWrite = D3DRS_COLORWRITEENABLE,
        COLOR_WRITE_ENABLE1: ColorWrite = D3DRS_COLORWRITEENABLE1,
        COLOR_WRITE_ENABLE2: ColorWrite = D3DRS_COLORWRITEENABLE2,
        COLOR_WRITE_ENABLE3: ColorWrite = D3DRS_COLORWRITEENABLE3,
        SRGB_WRITE_ENABLE: bool = D3DRS_SRGBWRITEENABLE,
        DITHER_ENABLE: bool = D3DRS_DITHERENABLE,
        TEXTURE_FACTOR: Color = D3DRS_TEXTUREFACTOR,

        FOG_ENABLE: bool = D3DRS_FOGENABLE,
        FOG_COLOR: Color = D3DRS_FOGCOLOR,
        FOG_TABLE_MODE: FogMode = D3DRS_FOGTABLEMODE,
        FOG_VERTEX_MODE: FogMode = D3DRS_FOGVERTEXMODE,
        FOG_START: f32 = D3DRS_FOGSTART,
        FOG_END: f32 = D3DRS_FOGEND,
        FOG_DENSITY: f32 = D3DRS_FOGDENSITY,
        RANGE_FOG_ENABLE: bool = D3DRS_RANGEFOGENABLE,

        LIGHTING: bool = D3DRS_LIGHTING,
        AMBIENT: Color = D3DRS_AMBIENT,
        SPECULAR_ENABLE: bool = D3DRS_SPECULARENABLE,
        COLOR_VERTEX: bool = D3DRS_COLORVERTEX,
        LOCAL_VIEWER: bool = D3DRS_LOCALVIEWER,
        NORMALIZE_NORMALS: bool = D3DRS_NORMALIZENORMALS,
        DIFFUSE_MATERIAL_SOURCE: MaterialSource = D3DRS_DIFFUSEMATERIALSOURCE,
        SPECULAR_MATERIAL_SOURCE: MaterialSource = D3DRS_SPECULARMATERIALSOURCE,
        AMBIENT_MATERIAL_SOURCE: MaterialSource = D3DRS_AMBIENTMATERIALSOURCE,
        EMISSIVE_MATERIAL_SOURCE: MaterialSource = D3DRS_EMISSIVEMATERIALSOURCE,

        VERTEX_BLEND: VertexBlend = D3DRS_VERTEXBLEND,
        INDEXED_VERTEX_BLEND_ENABLE: bool = D3DRS_INDEXEDVERTEXBLENDENABLE,
        TWEEN_FACTOR: f32 = D3DRS_TWEENFACTOR,

        POINT_SIZE: f32 = D3DRS_POINTSIZE,
        POINT_SIZE_MIN: f32 = D3DRS_POINTSIZE_MIN,
        POINT_SIZE_MAX: f32 = D3DRS_POINTSIZE_MAX,
        POINT_SPRITE_ENABLE: bool = D3DRS_POINTSPRITEENABLE,
        POINT_SCALE_ENABLE: bool = D3DRS_POINTSCALEENABLE,
        POINT_SCALE_A: f32 = D3DRS_POINTSCALE_A,
        POINT_SCALE_B: f32 = D3DRS_POINTSCALE_B,
        POINT_SCALE_C: f32 = D3DRS_POINTSCALE_C,

        PATCH_EDGE_STYLE: PatchEdge = D3DRS_PATCHEDGESTYLE,
        POSITION_DEGREE: Degree = D3DRS_POSITIONDEGREE,
        NORMAL_DEGREE: Degree = D3DRS_NORMALDEGREE,
        MIN_TESSELLATION_LEVEL: f32 = D3DRS_MINTESSELLATIONLEVEL,
        MAX_TESSELLATION_LEVEL: f32 = D3DRS_MAXTESSELLATIONLEVEL,
        ENABLE_ADAPTIVE_TESSELLATION: bool = D3DRS_ENABLEADAPTIVETESSELLATION,
        ADAPTIVE_TESS_X: f32 = D3DRS_ADAPTIVETESS_X,
        ADAPTIVE_TESS_Y: f32 = D3DRS_ADAPTIVETESS_Y,
        ADAPTIVE_TESS_Z: f32 = D3DRS_ADAPTIVETESS_Z,
        ADAPTIVE_TESS_W: f32 = D3DRS_ADAPTIVETESS_W,

        WRAP0: Wrap = D3DRS_WRAP0,
        WRAP1: Wrap = D3DRS_WRAP1,
        WRAP2: Wrap = D3DRS_WRAP2,
        WRAP3: Wrap = D3DRS_WRAP3,
        WRAP4: Wrap = D3DRS_WRAP4,
        WRAP5: Wrap = D3DRS_WRAP5,
        WRAP6: Wrap = D3DRS_WRAP6,
        WRAP7: Wrap = D3DRS_WRAP7,
        WRAP8: Wrap = D3DRS_WRAP8,
        WRAP9: Wrap = D3DRS_WRAP9,
        WRAP10: Wrap = D3DRS_WRAP10,
        WRAP11: Wrap = D3DRS_WRAP11,
        WRAP12: Wrap = D3DRS_WRAP12,
        WRAP13: Wrap = D3DRS_WRAP13,
        WRAP14: Wrap = D3DRS_WRAP14,
        WRAP15: Wrap = D3DRS_WRAP15,

        DEBUG_MONITOR_TOKEN: u32 = D3DRS_DEBUGMONITORTOKEN,
    }
}

states! {
    /// `D3DSAMPLERSTATETYPE`.
    SamplerState {
        ADDRESS_U: Address = D3DSAMP_ADDRESSU,
        ADDRESS_V: Address = D3DSAMP_ADDRESSV,
        ADDRESS_W: Address = D3DSAMP_ADDRESSW,
        BORDER_COLOR: Color = D3DSAMP_BORDERCOLOR,
        MAG_FILTER: Filter = D3DSAMP_MAGFILTER,
        MIN_FILTER: Filter = D3DSAMP_MINFILTER,
        MIP_FILTER: Filter = D3DSAMP_MIPFILTER,
        MIPMAP_LOD_BIAS: f32 = D3DSAMP_MIPMAPLODBIAS,
        MAX_MIP_LEVEL: u32 = D3DSAMP_MAXMIPLEVEL,
        MAX_ANISOTROPY: u32 = D3DSAMP_MAXANISOTROPY,
        SRGB_TEXTURE: bool = D3DSAMP_SRGBTEXTURE,
        ELEMENT_INDEX: u32 = D3DSAMP_ELEMENTINDEX,
        DMAP_OFFSET: u32 = D3DSAMP_DMAPOFFSET,
    }
}

states! {
    /// `D3DTEXTURESTAGESTATETYPE`.
    StageState {
        COLOR_OP: TextureOp = D3DTSS_COLOROP,
        COLOR_ARG0: TextureArg = D3DTSS_COLORARG0,
        COLOR_ARG1: TextureArg = D3DTSS_COLORARG1,
        COLOR_ARG2: TextureArg = D3DTSS_COLORARG2,
        ALPHA_OP: TextureOp = D3DTSS_ALPHAOP,
        ALPHA_ARG0: TextureArg = D3DTSS_ALPHAARG0,
        ALPHA_ARG1: TextureArg = D3DTSS_ALPHAARG1,
        ALPHA_ARG2: TextureArg = D3DTSS_ALPHAARG2,
        RESULT_ARG: TextureArg = D3DTSS_RESULTARG,
        CONSTANT: Color = D3DTSS_CONSTANT,
        TEXCOORD_INDEX: TexcoordSource = D3DTSS_TEXCOORDINDEX,
        TEXTURE_TRANSFORM_FLAGS: TextureTransform = D3DTSS_TEXTURETRANSFORMFLAGS,
        BUMP_ENV_MAT00: f32 = D3DTSS_BUMPENVMAT00,
        BUMP_ENV_MAT01: f32 = D3DTSS_BUMPENVMAT01,
        BUMP_ENV_MAT10: f32 = D3DTSS_BUMPENVMAT10,
        BUMP_ENV_MAT11: f32 = D3DTSS_BUMPENVMAT11,
        BUMP_ENV_L_SCALE: f32 = D3DTSS_BUMPENVLSCALE,
        BUMP_ENV_L_OFFSET: f32 = D3DTSS_BUMPENVLOFFSET,
    }
}
