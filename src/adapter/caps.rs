//! `D3DCAPS9`: a Shader Model 3 card, less whatever the real adapter lacks and no shader can stand in for.
//!
//! Games choose their code by these bits, so one is set only if its feature works.

use super::Direct3D;
use crate::shader::HARDWARE_FLOAT_CONSTANTS;
use crate::shader::binding::COLOR_TARGETS;
use crate::state::{CLIP_PLANES, MAX_ACTIVE_LIGHTS, MAX_POINT_SIZE, STREAMS, TEXTURE_STAGES};
use crate::sys::*;

pub const MAX_PRIMITIVES: u32 = 0x55_5555;
pub const MAX_ANISOTROPY: u32 = 16;

/// Every bit from the lowest to `last`.
const fn up_to(last: u32) -> u32 {
    last * 2 - 1
}

const POINT_AND_LINEAR: u32 =
    D3DPTFILTERCAPS_MINFPOINT | D3DPTFILTERCAPS_MINFLINEAR | D3DPTFILTERCAPS_MAGFPOINT | D3DPTFILTERCAPS_MAGFLINEAR;
const MIPMAPPED: u32 = POINT_AND_LINEAR | D3DPTFILTERCAPS_MIPFPOINT | D3DPTFILTERCAPS_MIPFLINEAR;

impl Direct3D {
    pub fn largest_side(&self) -> u32 {
        self.support().limits.max_texture_dimension_2d.min(16_384)
    }

    pub fn largest_volume_side(&self) -> u32 {
        self.support().limits.max_texture_dimension_3d.min(2048)
    }

    #[rustfmt::skip]
    pub fn caps(&self, kind: D3DDEVTYPE) -> D3DCAPS9 {
        let support = self.support().shading;
        let has = |is_supported: bool, caps: u32| if is_supported { caps } else { 0 };
        let anisotropic = |caps| has(support.has_anisotropy, caps);
        let filters = MIPMAPPED | anisotropic(D3DPTFILTERCAPS_MINFANISOTROPIC | D3DPTFILTERCAPS_MAGFANISOTROPIC);
        let side = self.largest_side();
        D3DCAPS9 {
            DeviceType: kind,
            Caps2: D3DCAPS2_FULLSCREENGAMMA | D3DCAPS2_DYNAMICTEXTURES | D3DCAPS2_CANAUTOGENMIPMAP,
            Caps3: D3DCAPS3_ALPHA_FULLSCREEN_FLIP_OR_DISCARD | D3DCAPS3_COPY_TO_VIDMEM | D3DCAPS3_COPY_TO_SYSTEMMEM,
            PresentationIntervals: D3DPRESENT_INTERVAL_IMMEDIATE | up_to(D3DPRESENT_INTERVAL_FOUR),
            CursorCaps: D3DCURSORCAPS_COLOR | D3DCURSORCAPS_LOWRES,
            DevCaps: D3DDEVCAPS_EXECUTESYSTEMMEMORY | D3DDEVCAPS_EXECUTEVIDEOMEMORY | D3DDEVCAPS_TLVERTEXSYSTEMMEMORY
                | D3DDEVCAPS_TLVERTEXVIDEOMEMORY | D3DDEVCAPS_TEXTURESYSTEMMEMORY | D3DDEVCAPS_TEXTUREVIDEOMEMORY
                | D3DDEVCAPS_DRAWPRIMTLVERTEX | D3DDEVCAPS_CANRENDERAFTERFLIP | D3DDEVCAPS_TEXTURENONLOCALVIDMEM
                | D3DDEVCAPS_DRAWPRIMITIVES2 | D3DDEVCAPS_DRAWPRIMITIVES2EX | D3DDEVCAPS_HWTRANSFORMANDLIGHT
                | D3DDEVCAPS_CANBLTSYSTONONLOCAL | D3DDEVCAPS_HWRASTERIZATION | D3DDEVCAPS_PUREDEVICE,
            PrimitiveMiscCaps: D3DPMISCCAPS_MASKZ | D3DPMISCCAPS_CULLNONE | D3DPMISCCAPS_CULLCW | D3DPMISCCAPS_CULLCCW
                | D3DPMISCCAPS_COLORWRITEENABLE | D3DPMISCCAPS_CLIPTLVERTS | D3DPMISCCAPS_TSSARGTEMP
                | D3DPMISCCAPS_BLENDOP | D3DPMISCCAPS_PERSTAGECONSTANT | D3DPMISCCAPS_FOGANDSPECULARALPHA
                | D3DPMISCCAPS_SEPARATEALPHABLEND | D3DPMISCCAPS_MRTINDEPENDENTBITDEPTHS
                | D3DPMISCCAPS_MRTPOSTPIXELSHADERBLENDING | D3DPMISCCAPS_FOGVERTEXCLAMPED
                | has(support.has_independent_blend, D3DPMISCCAPS_INDEPENDENTWRITEMASKS)
                | has(support.has_srgb_views, D3DPMISCCAPS_POSTBLENDSRGBCONVERT),
            RasterCaps: D3DPRASTERCAPS_ZTEST | D3DPRASTERCAPS_FOGVERTEX | D3DPRASTERCAPS_FOGTABLE
                | D3DPRASTERCAPS_MIPMAPLODBIAS | D3DPRASTERCAPS_FOGRANGE | D3DPRASTERCAPS_WFOG | D3DPRASTERCAPS_ZFOG
                | D3DPRASTERCAPS_COLORPERSPECTIVE | D3DPRASTERCAPS_SCISSORTEST | D3DPRASTERCAPS_SLOPESCALEDEPTHBIAS
                | D3DPRASTERCAPS_DEPTHBIAS | anisotropic(D3DPRASTERCAPS_ANISOTROPY)
                | has(support.has_sample_shading, D3DPRASTERCAPS_MULTISAMPLE_TOGGLE)
                // Every target is stored with 8 bits a channel or more, so there is no banding to dither. Windows'
                // drivers claim it and do nothing too.
                | D3DPRASTERCAPS_DITHER,
            ZCmpCaps: up_to(D3DPCMPCAPS_ALWAYS),
            AlphaCmpCaps: up_to(D3DPCMPCAPS_ALWAYS),
            SrcBlendCaps: up_to(D3DPBLENDCAPS_BLENDFACTOR),
            DestBlendCaps: up_to(D3DPBLENDCAPS_INVDESTCOLOR) | D3DPBLENDCAPS_BLENDFACTOR,
            ShadeCaps: D3DPSHADECAPS_COLORGOURAUDRGB | D3DPSHADECAPS_SPECULARGOURAUDRGB
                | D3DPSHADECAPS_ALPHAGOURAUDBLEND | D3DPSHADECAPS_FOGGOURAUD,
            TextureCaps: D3DPTEXTURECAPS_PERSPECTIVE | D3DPTEXTURECAPS_ALPHA | D3DPTEXTURECAPS_TEXREPEATNOTSCALEDBYSIZE
                | D3DPTEXTURECAPS_ALPHAPALETTE | D3DPTEXTURECAPS_PROJECTED | D3DPTEXTURECAPS_CUBEMAP
                | D3DPTEXTURECAPS_VOLUMEMAP | D3DPTEXTURECAPS_MIPMAP | D3DPTEXTURECAPS_MIPVOLUMEMAP
                | D3DPTEXTURECAPS_MIPCUBEMAP,
            TextureFilterCaps: filters,
            CubeTextureFilterCaps: MIPMAPPED,
            VolumeTextureFilterCaps: MIPMAPPED,
            VertexTextureFilterCaps: POINT_AND_LINEAR,
            StretchRectFilterCaps: POINT_AND_LINEAR,
            TextureAddressCaps: up_to(D3DPTADDRESSCAPS_MIRRORONCE),
            VolumeTextureAddressCaps: up_to(D3DPTADDRESSCAPS_MIRRORONCE),
            LineCaps: up_to(D3DLINECAPS_FOG),
            MaxTextureWidth: side,
            MaxTextureHeight: side,
            MaxTextureAspectRatio: side,
            MaxVolumeExtent: self.largest_volume_side(),
            MaxTextureRepeat: 8192,
            MaxAnisotropy: anisotropic(MAX_ANISOTROPY).max(1),
            MaxVertexW: 1e10,
            GuardBandLeft: -32_768.0,
            GuardBandTop: -32_768.0,
            GuardBandRight: 32_768.0,
            GuardBandBottom: 32_768.0,
            StencilCaps: up_to(D3DSTENCILCAPS_TWOSIDED),
            FVFCaps: D3DDP_MAXTEXCOORD | D3DFVFCAPS_PSIZE,
            TextureOpCaps: up_to(D3DTEXOPCAPS_LERP),
            MaxTextureBlendStages: TEXTURE_STAGES as u32,
            MaxSimultaneousTextures: TEXTURE_STAGES as u32,
            VertexProcessingCaps: D3DVTXPCAPS_TEXGEN | D3DVTXPCAPS_MATERIALSOURCE7 | D3DVTXPCAPS_DIRECTIONALLIGHTS
                | D3DVTXPCAPS_POSITIONALLIGHTS | D3DVTXPCAPS_LOCALVIEWER | D3DVTXPCAPS_TWEENING
                | D3DVTXPCAPS_TEXGEN_SPHEREMAP,
            MaxActiveLights: MAX_ACTIVE_LIGHTS as u32,
            MaxUserClipPlanes: CLIP_PLANES as u32,
            MaxVertexBlendMatrices: 4,
            MaxVertexBlendMatrixIndex: u8::MAX.into(),
            MaxPointSize: MAX_POINT_SIZE,
            MaxPrimitiveCount: MAX_PRIMITIVES,
            MaxVertexIndex: 0xff_ffff,
            MaxStreams: STREAMS as u32,
            MaxStreamStride: 508,
            VertexShaderVersion: 0xfffe_0300,
            MaxVertexShaderConst: HARDWARE_FLOAT_CONSTANTS as u32,
            PixelShaderVersion: 0xffff_0300,
            PixelShader1xMaxValue: f32::MAX,
            DevCaps2: D3DDEVCAPS2_STREAMOFFSET | D3DDEVCAPS2_CAN_STRETCHRECT_FROM_TEXTURES
                | D3DDEVCAPS2_VERTEXELEMENTSCANSHARESTREAMOFFSET,
            NumberOfAdaptersInGroup: 1,
            DeclTypes: up_to(D3DDTCAPS_FLOAT16_4),
            NumSimultaneousRTs: COLOR_TARGETS as u32,
            VS20Caps: D3DVSHADERCAPS2_0 {
                Caps: D3DVS20CAPS_PREDICATION, DynamicFlowControlDepth: 24, NumTemps: 32, StaticFlowControlDepth: 4,
            },
            PS20Caps: D3DPSHADERCAPS2_0 {
                Caps: up_to(D3DPS20CAPS_NOTEXINSTRUCTIONLIMIT), DynamicFlowControlDepth: 24, NumTemps: 32,
                StaticFlowControlDepth: 4, NumInstructionSlots: 512,
            },
            MaxVShaderInstructionsExecuted: u32::MAX,
            MaxPShaderInstructionsExecuted: u32::MAX,
            MaxVertexShader30InstructionSlots: D3DMAX30SHADERINSTRUCTIONS,
            MaxPixelShader30InstructionSlots: D3DMAX30SHADERINSTRUCTIONS,
            ..D3DCAPS9::default()
        }
    }
}
