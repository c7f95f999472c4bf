//! Every state that a pass or a sampler can set: its name, the call that sets it, and the kind of value that it takes.

use std::mem::offset_of;

use d3d9_wgpu_sys::*;

pub use super::words::Words;
use super::words::*;
use crate::constant_table::RegisterSet;

#[derive(Debug, PartialEq)]
pub struct StateKind {
    pub name: &'static str,
    pub target: Target,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Vertex,
    Pixel,
}

/// What a state sets on the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Render(u32),
    TextureStage(u32),
    SamplerState(u32),
    PatchSegments,
    Fvf,
    Transform {
        first: u32,
        count: u32,
    },
    /// The field at this many bytes from the start.
    Material(usize),
    /// The field at this many bytes from the start.
    Light(usize),
    LightEnable,
    Shader(Stage),
    Constants(Stage, RegisterSet),
    Texture,
    /// A texture and its sampler states together.
    Sampler,
}

/// The value as the device takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Bool,
    Integer(&'static Words),
    Float,
    /// A `D3DCOLOR`.
    Color,
    /// A `D3DCOLORVALUE`.
    FloatColor,
    /// A `D3DVECTOR`.
    Point,
    Matrix,
    /// As many shader constants as the value has, whatever number ends the state's name.
    Registers,
    Object,
}

impl StateKind {
    /// Its number in a binary.
    pub fn code(&self) -> u32 {
        ((std::ptr::from_ref(self).addr() - TABLE.as_ptr().addr()) / size_of::<Self>()) as u32
    }

    pub fn fits_a_sampler(&self) -> bool {
        matches!(self.target, Target::Texture | Target::SamplerState(_))
    }

    /// Whether `index` may stand in brackets after its name.
    pub fn takes_index(&self, index: u32) -> bool {
        match self.target {
            Target::TextureStage(_) => index < 8,
            Target::SamplerState(_) | Target::Texture | Target::Sampler => {
                index < 16 || (D3DDMAPSAMPLER..=D3DVERTEXTEXTURESAMPLER3).contains(&index)
            }
            Target::Transform { count, .. } => index < count,
            Target::Light(_) | Target::LightEnable => true,
            Target::Constants(..) => index < 8192,
            _ => index == 0,
        }
    }
}

pub fn by_code(code: u32) -> Option<&'static StateKind> {
    TABLE.get(code as usize)
}

/// Case does not matter.
pub fn by_name(name: &str) -> Option<&'static StateKind> {
    // Microsoft's compiler also takes the name that Direct3D 10 has for it.
    let name = if name.eq_ignore_ascii_case("MipLODBias") { "MipMapLodBias" } else { name };
    TABLE.iter().find(|kind| kind.name.eq_ignore_ascii_case(name))
}

const fn row(name: &'static str, target: Target, form: Form) -> StateKind {
    StateKind { name, target, form }
}

/// In the order of their numbers in a binary.
pub static TABLE: [StateKind; 179] = {
    use Form::*;
    use Target::*;
    [
        row("ZEnable", Render(D3DRS_ZENABLE), Integer(DEPTH_BUFFER)),
        row("FillMode", Render(D3DRS_FILLMODE), Integer(FILL)),
        row("ShadeMode", Render(D3DRS_SHADEMODE), Integer(SHADE)),
        row("ZWriteEnable", Render(D3DRS_ZWRITEENABLE), Bool),
        row("AlphaTestEnable", Render(D3DRS_ALPHATESTENABLE), Bool),
        row("LastPixel", Render(D3DRS_LASTPIXEL), Bool),
        row("SrcBlend", Render(D3DRS_SRCBLEND), Integer(BLEND)),
        row("DestBlend", Render(D3DRS_DESTBLEND), Integer(BLEND)),
        row("CullMode", Render(D3DRS_CULLMODE), Integer(CULL)),
        row("ZFunc", Render(D3DRS_ZFUNC), Integer(COMPARISON)),
        row("AlphaRef", Render(D3DRS_ALPHAREF), Integer(NUMBER)),
        row("AlphaFunc", Render(D3DRS_ALPHAFUNC), Integer(COMPARISON)),
        row("DitherEnable", Render(D3DRS_DITHERENABLE), Bool),
        row("AlphaBlendEnable", Render(D3DRS_ALPHABLENDENABLE), Bool),
        row("FogEnable", Render(D3DRS_FOGENABLE), Bool),
        row("SpecularEnable", Render(D3DRS_SPECULARENABLE), Bool),
        row("FogColor", Render(D3DRS_FOGCOLOR), Color),
        row("FogTableMode", Render(D3DRS_FOGTABLEMODE), Integer(FOG)),
        row("FogStart", Render(D3DRS_FOGSTART), Float),
        row("FogEnd", Render(D3DRS_FOGEND), Float),
        row("FogDensity", Render(D3DRS_FOGDENSITY), Float),
        row("RangeFogEnable", Render(D3DRS_RANGEFOGENABLE), Bool),
        row("StencilEnable", Render(D3DRS_STENCILENABLE), Bool),
        row("StencilFail", Render(D3DRS_STENCILFAIL), Integer(STENCIL)),
        row("StencilZFail", Render(D3DRS_STENCILZFAIL), Integer(STENCIL)),
        row("StencilPass", Render(D3DRS_STENCILPASS), Integer(STENCIL)),
        row("StencilFunc", Render(D3DRS_STENCILFUNC), Integer(COMPARISON)),
        row("StencilRef", Render(D3DRS_STENCILREF), Integer(NUMBER)),
        row("StencilMask", Render(D3DRS_STENCILMASK), Integer(NUMBER)),
        row("StencilWriteMask", Render(D3DRS_STENCILWRITEMASK), Integer(NUMBER)),
        row("TextureFactor", Render(D3DRS_TEXTUREFACTOR), Color),
        row("Wrap0", Render(D3DRS_WRAP0), Integer(WRAP)),
        row("Wrap1", Render(D3DRS_WRAP1), Integer(WRAP)),
        row("Wrap2", Render(D3DRS_WRAP2), Integer(WRAP)),
        row("Wrap3", Render(D3DRS_WRAP3), Integer(WRAP)),
        row("Wrap4", Render(D3DRS_WRAP4), Integer(WRAP)),
        row("Wrap5", Render(D3DRS_WRAP5), Integer(WRAP)),
        row("Wrap6", Render(D3DRS_WRAP6), Integer(WRAP)),
        row("Wrap7", Render(D3DRS_WRAP7), Integer(WRAP)),
        row("Wrap8", Render(D3DRS_WRAP8), Integer(WRAP)),
        row("Wrap9", Render(D3DRS_WRAP9), Integer(WRAP)),
        row("Wrap10", Render(D3DRS_WRAP10), Integer(WRAP)),
        row("Wrap11", Render(D3DRS_WRAP11), Integer(WRAP)),
        row("Wrap12", Render(D3DRS_WRAP12), Integer(WRAP)),
        row("Wrap13", Render(D3DRS_WRAP13), Integer(WRAP)),
        row("Wrap14", Render(D3DRS_WRAP14), Integer(WRAP)),
        row("Wrap15", Render(D3DRS_WRAP15), Integer(WRAP)),
        row("Clipping", Render(D3DRS_CLIPPING), Bool),
        row("Lighting", Render(D3DRS_LIGHTING), Bool),
        row("Ambient", Render(D3DRS_AMBIENT), Color),
        row("FogVertexMode", Render(D3DRS_FOGVERTEXMODE), Integer(FOG)),
        row("ColorVertex", Render(D3DRS_COLORVERTEX), Bool),
        row("LocalViewer", Render(D3DRS_LOCALVIEWER), Bool),
        row("NormalizeNormals", Render(D3DRS_NORMALIZENORMALS), Bool),
        row("DiffuseMaterialSource", Render(D3DRS_DIFFUSEMATERIALSOURCE), Integer(COLOR_SOURCE)),
        row("SpecularMaterialSource", Render(D3DRS_SPECULARMATERIALSOURCE), Integer(COLOR_SOURCE)),
        row("AmbientMaterialSource", Render(D3DRS_AMBIENTMATERIALSOURCE), Integer(COLOR_SOURCE)),
        row("EmissiveMaterialSource", Render(D3DRS_EMISSIVEMATERIALSOURCE), Integer(COLOR_SOURCE)),
        row("VertexBlend", Render(D3DRS_VERTEXBLEND), Integer(VERTEX_BLEND)),
        row("ClipPlaneEnable", Render(D3DRS_CLIPPLANEENABLE), Integer(CLIP_PLANES)),
        row("PointSize", Render(D3DRS_POINTSIZE), Float),
        row("PointSize_Min", Render(D3DRS_POINTSIZE_MIN), Float),
        row("PointSize_Max", Render(D3DRS_POINTSIZE_MAX), Float),
        row("PointSpriteEnable", Render(D3DRS_POINTSPRITEENABLE), Bool),
        row("PointScaleEnable", Render(D3DRS_POINTSCALEENABLE), Bool),
        row("PointScale_A", Render(D3DRS_POINTSCALE_A), Float),
        row("PointScale_B", Render(D3DRS_POINTSCALE_B), Float),
        row("PointScale_C", Render(D3DRS_POINTSCALE_C), Float),
        row("MultiSampleAntialias", Render(D3DRS_MULTISAMPLEANTIALIAS), Bool),
        row("MultiSampleMask", Render(D3DRS_MULTISAMPLEMASK), Integer(NUMBER)),
        row("PatchEdgeStyle", Render(D3DRS_PATCHEDGESTYLE), Integer(PATCH_EDGE)),
        row("DebugMonitorToken", Render(D3DRS_DEBUGMONITORTOKEN), Integer(MONITOR)),
        row("IndexedVertexBlendEnable", Render(D3DRS_INDEXEDVERTEXBLENDENABLE), Bool),
        row("ColorWriteEnable", Render(D3DRS_COLORWRITEENABLE), Integer(CHANNELS)),
        row("TweenFactor", Render(D3DRS_TWEENFACTOR), Float),
        row("BlendOp", Render(D3DRS_BLENDOP), Integer(BLEND_OPERATION)),
        row("PositionDegree", Render(D3DRS_POSITIONDEGREE), Integer(DEGREE)),
        row("NormalDegree", Render(D3DRS_NORMALDEGREE), Integer(DEGREE)),
        row("ScissorTestEnable", Render(D3DRS_SCISSORTESTENABLE), Bool),
        row("SlopeScaleDepthBias", Render(D3DRS_SLOPESCALEDEPTHBIAS), Float),
        row("AntialiasedLineEnable", Render(D3DRS_ANTIALIASEDLINEENABLE), Bool),
        row("MinTessellationLevel", Render(D3DRS_MINTESSELLATIONLEVEL), Float),
        row("MaxTessellationLevel", Render(D3DRS_MAXTESSELLATIONLEVEL), Float),
        row("AdaptiveTess_X", Render(D3DRS_ADAPTIVETESS_X), Float),
        row("AdaptiveTess_Y", Render(D3DRS_ADAPTIVETESS_Y), Float),
        row("AdaptiveTess_Z", Render(D3DRS_ADAPTIVETESS_Z), Float),
        row("AdaptiveTess_W", Render(D3DRS_ADAPTIVETESS_W), Float),
        row("EnableAdaptiveTessellation", Render(D3DRS_ENABLEADAPTIVETESSELLATION), Bool),
        row("TwoSidedStencilMode", Render(D3DRS_TWOSIDEDSTENCILMODE), Bool),
        row("CCW_StencilFail", Render(D3DRS_CCW_STENCILFAIL), Integer(STENCIL)),
        row("CCW_StencilZFail", Render(D3DRS_CCW_STENCILZFAIL), Integer(STENCIL)),
        row("CCW_StencilPass", Render(D3DRS_CCW_STENCILPASS), Integer(STENCIL)),
        row("CCW_StencilFunc", Render(D3DRS_CCW_STENCILFUNC), Integer(COMPARISON)),
        row("ColorWriteEnable1", Render(D3DRS_COLORWRITEENABLE1), Integer(CHANNELS)),
        row("ColorWriteEnable2", Render(D3DRS_COLORWRITEENABLE2), Integer(CHANNELS)),
        row("ColorWriteEnable3", Render(D3DRS_COLORWRITEENABLE3), Integer(CHANNELS)),
        row("BlendFactor", Render(D3DRS_BLENDFACTOR), Color),
        row("SRGBWriteEnable", Render(D3DRS_SRGBWRITEENABLE), Bool),
        row("DepthBias", Render(D3DRS_DEPTHBIAS), Float),
        row("SeparateAlphaBlendEnable", Render(D3DRS_SEPARATEALPHABLENDENABLE), Bool),
        row("SrcBlendAlpha", Render(D3DRS_SRCBLENDALPHA), Integer(BLEND)),
        row("DestBlendAlpha", Render(D3DRS_DESTBLENDALPHA), Integer(BLEND)),
        row("BlendOpAlpha", Render(D3DRS_BLENDOPALPHA), Integer(BLEND_OPERATION)),
        row("ColorOp", TextureStage(D3DTSS_COLOROP), Integer(OPERATION)),
        row("ColorArg0", TextureStage(D3DTSS_COLORARG0), Integer(ARGUMENT)),
        row("ColorArg1", TextureStage(D3DTSS_COLORARG1), Integer(ARGUMENT)),
        row("ColorArg2", TextureStage(D3DTSS_COLORARG2), Integer(ARGUMENT)),
        row("AlphaOp", TextureStage(D3DTSS_ALPHAOP), Integer(OPERATION)),
        row("AlphaArg0", TextureStage(D3DTSS_ALPHAARG0), Integer(ARGUMENT)),
        row("AlphaArg1", TextureStage(D3DTSS_ALPHAARG1), Integer(ARGUMENT)),
        row("AlphaArg2", TextureStage(D3DTSS_ALPHAARG2), Integer(ARGUMENT)),
        row("ResultArg", TextureStage(D3DTSS_RESULTARG), Integer(ARGUMENT)),
        row("BumpEnvMat00", TextureStage(D3DTSS_BUMPENVMAT00), Float),
        row("BumpEnvMat01", TextureStage(D3DTSS_BUMPENVMAT01), Float),
        row("BumpEnvMat10", TextureStage(D3DTSS_BUMPENVMAT10), Float),
        row("BumpEnvMat11", TextureStage(D3DTSS_BUMPENVMAT11), Float),
        row("TexCoordIndex", TextureStage(D3DTSS_TEXCOORDINDEX), Integer(COORDINATES)),
        row("BumpEnvLScale", TextureStage(D3DTSS_BUMPENVLSCALE), Float),
        row("BumpEnvLOffset", TextureStage(D3DTSS_BUMPENVLOFFSET), Float),
        row("TextureTransformFlags", TextureStage(D3DTSS_TEXTURETRANSFORMFLAGS), Integer(TRANSFORM)),
        row("Constant", TextureStage(D3DTSS_CONSTANT), Color),
        row("PatchSegments", PatchSegments, Float),
        row("FVF", Fvf, Integer(VERTEX_FORMAT)),
        row("ProjectionTransform", Transform { first: D3DTS_PROJECTION, count: 1 }, Matrix),
        row("ViewTransform", Transform { first: D3DTS_VIEW, count: 1 }, Matrix),
        row("WorldTransform", Transform { first: 256, count: 256 }, Matrix),
        row("TextureTransform", Transform { first: D3DTS_TEXTURE0, count: 8 }, Matrix),
        row("MaterialDiffuse", Material(offset_of!(D3DMATERIAL9, Diffuse)), FloatColor),
        row("MaterialAmbient", Material(offset_of!(D3DMATERIAL9, Ambient)), FloatColor),
        row("MaterialSpecular", Material(offset_of!(D3DMATERIAL9, Specular)), FloatColor),
        row("MaterialEmissive", Material(offset_of!(D3DMATERIAL9, Emissive)), FloatColor),
        row("MaterialPower", Material(offset_of!(D3DMATERIAL9, Power)), Float),
        row("LightType", Light(offset_of!(D3DLIGHT9, Type)), Integer(LIGHT)),
        row("LightDiffuse", Light(offset_of!(D3DLIGHT9, Diffuse)), FloatColor),
        row("LightSpecular", Light(offset_of!(D3DLIGHT9, Specular)), FloatColor),
        row("LightAmbient", Light(offset_of!(D3DLIGHT9, Ambient)), FloatColor),
        row("LightPosition", Light(offset_of!(D3DLIGHT9, Position)), Point),
        row("LightDirection", Light(offset_of!(D3DLIGHT9, Direction)), Point),
        row("LightRange", Light(offset_of!(D3DLIGHT9, Range)), Float),
        row("LightFalloff", Light(offset_of!(D3DLIGHT9, Falloff)), Float),
        row("LightAttenuation0", Light(offset_of!(D3DLIGHT9, Attenuation0)), Float),
        row("LightAttenuation1", Light(offset_of!(D3DLIGHT9, Attenuation1)), Float),
        row("LightAttenuation2", Light(offset_of!(D3DLIGHT9, Attenuation2)), Float),
        row("LightTheta", Light(offset_of!(D3DLIGHT9, Theta)), Float),
        row("LightPhi", Light(offset_of!(D3DLIGHT9, Phi)), Float),
        row("LightEnable", LightEnable, Bool),
        row("VertexShader", Shader(Stage::Vertex), Object),
        row("PixelShader", Shader(Stage::Pixel), Object),
        row("VertexShaderConstantF", Constants(Stage::Vertex, RegisterSet::Float4), Registers),
        row("VertexShaderConstantB", Constants(Stage::Vertex, RegisterSet::Bool), Registers),
        row("VertexShaderConstantI", Constants(Stage::Vertex, RegisterSet::Int4), Registers),
        row("VertexShaderConstant", Constants(Stage::Vertex, RegisterSet::Float4), Registers),
        row("VertexShaderConstant1", Constants(Stage::Vertex, RegisterSet::Float4), Registers),
        row("VertexShaderConstant2", Constants(Stage::Vertex, RegisterSet::Float4), Registers),
        row("VertexShaderConstant3", Constants(Stage::Vertex, RegisterSet::Float4), Registers),
        row("VertexShaderConstant4", Constants(Stage::Vertex, RegisterSet::Float4), Registers),
        row("PixelShaderConstantF", Constants(Stage::Pixel, RegisterSet::Float4), Registers),
        row("PixelShaderConstantB", Constants(Stage::Pixel, RegisterSet::Bool), Registers),
        row("PixelShaderConstantI", Constants(Stage::Pixel, RegisterSet::Int4), Registers),
        row("PixelShaderConstant", Constants(Stage::Pixel, RegisterSet::Float4), Registers),
        row("PixelShaderConstant1", Constants(Stage::Pixel, RegisterSet::Float4), Registers),
        row("PixelShaderConstant2", Constants(Stage::Pixel, RegisterSet::Float4), Registers),
        row("PixelShaderConstant3", Constants(Stage::Pixel, RegisterSet::Float4), Registers),
        row("PixelShaderConstant4", Constants(Stage::Pixel, RegisterSet::Float4), Registers),
        row("Texture", Texture, Object),
        row("AddressU", SamplerState(D3DSAMP_ADDRESSU), Integer(ADDRESS)),
        row("AddressV", SamplerState(D3DSAMP_ADDRESSV), Integer(ADDRESS)),
        row("AddressW", SamplerState(D3DSAMP_ADDRESSW), Integer(ADDRESS)),
        row("BorderColor", SamplerState(D3DSAMP_BORDERCOLOR), Color),
        row("MagFilter", SamplerState(D3DSAMP_MAGFILTER), Integer(FILTER)),
        row("MinFilter", SamplerState(D3DSAMP_MINFILTER), Integer(FILTER)),
        row("MipFilter", SamplerState(D3DSAMP_MIPFILTER), Integer(FILTER)),
        row("MipMapLodBias", SamplerState(D3DSAMP_MIPMAPLODBIAS), Float),
        row("MaxMipLevel", SamplerState(D3DSAMP_MAXMIPLEVEL), Integer(NUMBER)),
        row("MaxAnisotropy", SamplerState(D3DSAMP_MAXANISOTROPY), Integer(NUMBER)),
        row("SRGBTexture", SamplerState(D3DSAMP_SRGBTEXTURE), Bool),
        row("ElementIndex", SamplerState(D3DSAMP_ELEMENTINDEX), Integer(NUMBER)),
        row("DMapOffset", SamplerState(D3DSAMP_DMAPOFFSET), Integer(NUMBER)),
        row("Sampler", Sampler, Object),
    ]
};
