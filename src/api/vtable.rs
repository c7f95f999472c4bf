//! The vtables: the structs of `d3d9.h`, filled with the flat functions.
//!
//! A method and its flat function are the same code, so the two cannot drift apart. Each kind of object has one table,
//! which for a kind with a 9Ex interface is the longer one.

use d3d9_wgpu_com::vtable;

use super::buffer::*;
use super::com::publish::Vtables;
use super::device::*;
use super::direct3d::*;
use super::private_data::*;
use super::resource::*;
use super::small_objects::*;
use super::surface::*;
use super::swap_chain::*;
use super::texture::*;
use crate::object::Kind;
use crate::sys::*;

/// The vtable of an interface that extends `IDirect3DResource9`.
macro_rules! resource {
    ($table:ty: $($own:tt)*) => {
        vtable!($table: { GetDevice SetPrivateData GetPrivateData FreePrivateData SetPriority GetPriority PreLoad GetType } $($own)*)
    };
}

/// The vtable of an interface that extends `IDirect3DBaseTexture9`.
macro_rules! texture {
    ($table:ty: $own:tt) => {
        resource!($table: { SetLOD GetLOD GetLevelCount SetAutoGenFilterType GetAutoGenFilterType GenerateMipSubLevels } $own)
    };
}

pub fn build_all() -> Vtables {
    // SAFETY: the types are C vtables, and every flat function checks the kind of its object.
    Kind::ALL.map(|kind| unsafe { build(kind) })
}

/// # Safety
/// As for [`vtable!`].
unsafe fn build(kind: Kind) -> usize {
    match kind {
        Kind::Unpublished | Kind::LoneSurface => 0,
        Kind::Direct3D => vtable!(IDirect3D9ExVtbl: {
            RegisterSoftwareDevice GetAdapterCount GetAdapterIdentifier GetAdapterModeCount EnumAdapterModes
            GetAdapterDisplayMode CheckDeviceType CheckDeviceFormat CheckDeviceMultiSampleType CheckDepthStencilMatch
            CheckDeviceFormatConversion GetDeviceCaps = Direct3DGetDeviceCaps GetAdapterMonitor CreateDevice
            GetAdapterModeCountEx EnumAdapterModesEx GetAdapterDisplayModeEx CreateDeviceEx GetAdapterLUID
        }),
        Kind::Device => device(),
        Kind::SwapChain => vtable!(IDirect3DSwapChain9ExVtbl: {
            Present = SwapChainPresent GetFrontBufferData = SwapChainGetFrontBufferData
            GetBackBuffer = SwapChainGetBackBuffer GetRasterStatus = SwapChainGetRasterStatus
            GetDisplayMode = SwapChainGetDisplayMode GetDevice GetPresentParameters = SwapChainGetPresentParameters
            GetLastPresentCount = SwapChainGetLastPresentCount GetPresentStats = SwapChainGetPresentStats
            GetDisplayModeEx = SwapChainGetDisplayModeEx
        }),
        Kind::StateBlock => vtable!(IDirect3DStateBlock9Vtbl: {
            GetDevice Capture = StateBlockCapture Apply = StateBlockApply
        }),
        Kind::Query => vtable!(IDirect3DQuery9Vtbl: {
            GetDevice GetType = QueryGetType GetDataSize = QueryGetDataSize Issue = QueryIssue GetData = QueryGetData
        }),
        Kind::VertexDeclaration => vtable!(IDirect3DVertexDeclaration9Vtbl: {
            GetDevice GetDeclaration = VertexDeclarationGetDeclaration
        }),
        Kind::VertexShader => vtable!(IDirect3DVertexShader9Vtbl: { GetDevice GetFunction = VertexShaderGetFunction }),
        Kind::PixelShader => vtable!(IDirect3DPixelShader9Vtbl: { GetDevice GetFunction = PixelShaderGetFunction }),
        Kind::VertexBuffer => resource!(IDirect3DVertexBuffer9Vtbl: { Lock Unlock GetDesc }),
        Kind::IndexBuffer => resource!(IDirect3DIndexBuffer9Vtbl: {
            Lock = IndexBufferLock Unlock = IndexBufferUnlock GetDesc = IndexBufferGetDesc
        }),
        Kind::Texture => texture!(IDirect3DTexture9Vtbl: {
            GetLevelDesc GetSurfaceLevel LockRect UnlockRect AddDirtyRect
        }),
        Kind::CubeTexture => texture!(IDirect3DCubeTexture9Vtbl: {
            GetLevelDesc = CubeTextureGetLevelDesc GetCubeMapSurface = CubeTextureGetCubeMapSurface
            LockRect = CubeTextureLockRect UnlockRect = CubeTextureUnlockRect AddDirtyRect = CubeTextureAddDirtyRect
        }),
        Kind::VolumeTexture => texture!(IDirect3DVolumeTexture9Vtbl: {
            GetLevelDesc = VolumeTextureGetLevelDesc GetVolumeLevel = VolumeTextureGetVolumeLevel
            LockBox = VolumeTextureLockBox UnlockBox = VolumeTextureUnlockBox AddDirtyBox = VolumeTextureAddDirtyBox
        }),
        Kind::Surface => resource!(IDirect3DSurface9Vtbl: {
            GetContainer GetDesc = SurfaceGetDesc LockRect = SurfaceLockRect UnlockRect = SurfaceUnlockRect
            GetDC = SurfaceGetDC ReleaseDC = SurfaceReleaseDC
        }),
        Kind::Volume => vtable!(IDirect3DVolume9Vtbl: {
            GetDevice SetPrivateData GetPrivateData FreePrivateData GetContainer GetDesc = VolumeGetDesc
            LockBox = VolumeLockBox UnlockBox = VolumeUnlockBox
        }),
    }
}

/// # Safety
/// As for [`vtable!`].
unsafe fn device() -> usize {
    vtable!(IDirect3DDevice9ExVtbl: {
        TestCooperativeLevel GetAvailableTextureMem EvictManagedResources GetDirect3D
        GetDeviceCaps = DeviceGetDeviceCaps GetDisplayMode GetCreationParameters SetCursorProperties SetCursorPosition
        ShowCursor = DeviceShowCursor CreateAdditionalSwapChain GetSwapChain GetNumberOfSwapChains Reset Present
        GetBackBuffer GetRasterStatus SetDialogBoxMode SetGammaRamp GetGammaRamp CreateTexture CreateVolumeTexture
        CreateCubeTexture CreateVertexBuffer CreateIndexBuffer CreateRenderTarget CreateDepthStencilSurface
        UpdateSurface UpdateTexture GetRenderTargetData GetFrontBufferData StretchRect ColorFill
        CreateOffscreenPlainSurface SetRenderTarget GetRenderTarget SetDepthStencilSurface GetDepthStencilSurface
        BeginScene EndScene Clear SetTransform GetTransform = DeviceGetTransform MultiplyTransform SetViewport
        GetViewport SetMaterial GetMaterial SetLight GetLight LightEnable GetLightEnable SetClipPlane GetClipPlane
        SetRenderState GetRenderState CreateStateBlock BeginStateBlock EndStateBlock SetClipStatus GetClipStatus
        GetTexture SetTexture GetTextureStageState SetTextureStageState GetSamplerState SetSamplerState ValidateDevice
        SetPaletteEntries = DeviceSetPaletteEntries GetPaletteEntries = DeviceGetPaletteEntries
        SetCurrentTexturePalette GetCurrentTexturePalette SetScissorRect GetScissorRect SetSoftwareVertexProcessing
        GetSoftwareVertexProcessing SetNPatchMode GetNPatchMode DrawPrimitive DrawIndexedPrimitive DrawPrimitiveUP
        DrawIndexedPrimitiveUP ProcessVertices CreateVertexDeclaration SetVertexDeclaration GetVertexDeclaration SetFVF
        GetFVF CreateVertexShader SetVertexShader GetVertexShader SetVertexShaderConstantF GetVertexShaderConstantF
        SetVertexShaderConstantI GetVertexShaderConstantI SetVertexShaderConstantB GetVertexShaderConstantB
        SetStreamSource GetStreamSource SetStreamSourceFreq GetStreamSourceFreq SetIndices GetIndices CreatePixelShader
        SetPixelShader GetPixelShader SetPixelShaderConstantF GetPixelShaderConstantF SetPixelShaderConstantI
        GetPixelShaderConstantI SetPixelShaderConstantB GetPixelShaderConstantB DrawRectPatch DrawTriPatch DeletePatch
        CreateQuery
    } {
        SetConvolutionMonoKernel ComposeRects PresentEx GetGPUThreadPriority SetGPUThreadPriority WaitForVBlank
        CheckResourceResidency SetMaximumFrameLatency GetMaximumFrameLatency CheckDeviceState CreateRenderTargetEx
        CreateOffscreenPlainSurfaceEx CreateDepthStencilSurfaceEx ResetEx GetDisplayModeEx
    })
}
