//! The vtables: the structs of `d3d9.h`, filled with the flat functions, so that a wrong signature does not compile.

use std::ffi::c_void;
use std::mem::{transmute, zeroed};

use once_cell::sync::Lazy;

use super::*;
use crate::object::Kind;
use crate::sys::*;

/// Names a flat function as a type.
trait Target {
    const FUNCTION: *const ();
}

/// A vtable's slot. Its flat function may take the object as another type.
trait Slot<This> {
    type Flat;
    fn fill<T: Target>(&mut self, flat: Self::Flat);
}

macro_rules! slots {
    () => {};
    ($next:ident $($argument:ident)*) => {
        slots!($($argument)*);

        impl<Own, This, R, $($argument),*> Slot<This> for Option<unsafe extern "system" fn(*mut Own, $($argument),*) -> R> {
            type Flat = unsafe extern "C" fn(*mut This, $($argument),*) -> R;

            fn fill<T: Target>(&mut self, flat: Self::Flat) {
                unsafe extern "system" fn thunk<T: Target, Own, R, $($argument),*>(this: *mut Own, $($argument: $argument),*) -> R {
                    transmute::<*const (), unsafe extern "C" fn(*mut Own, $($argument),*) -> R>(T::FUNCTION)(this, $($argument),*)
                }
                // Methods are `stdcall` on 32-bit Windows alone.
                *self = if cfg!(all(windows, target_arch = "x86")) {
                    Some(thunk::<T, Own, R, $($argument),*>)
                } else {
                    // SAFETY: the conventions are the same, and the signatures differ only in what a pointer points at.
                    unsafe { transmute::<Self::Flat, Self>(flat) }
                };
            }
        }
    };
}

slots!(K J I H G F E D C B A);

/// Takes groups of slots in braces. `Slot = Function` is for a function with another name than its method's.
macro_rules! vtable {
    ($table:ty: $({$($slot:ident $(= $flat:ident)?)*})*) => {{
        // SAFETY: every field is an optional function.
        let mut table: $table = unsafe { zeroed() };
        vtable!(@fill table, QueryInterface);
        vtable!(@fill table, AddRef);
        vtable!(@fill table, Release);
        $($(vtable!(@fill table, $slot $($flat)?);)*)*
        // It stays writable, because overlays patch it.
        let words = Box::into_raw(Box::new(table)).cast::<usize>();
        // SAFETY: as above.
        debug_assert!(!unsafe { std::slice::from_raw_parts(words, size_of::<$table>() / size_of::<usize>()) }.contains(&0));
        words.expose_provenance()
    }};
    (@fill $table:ident, $slot:ident) => { vtable!(@fill $table, $slot $slot) };
    (@fill $table:ident, $slot:ident $flat:ident) => {{
        struct Named;
        impl Target for Named {
            const FUNCTION: *const () = $flat as *const ();
        }
        Slot::fill::<Named>(&mut $table.$slot, $flat)
    }};
}

macro_rules! resource {
    ($table:ty: $($own:tt)*) => {
        vtable!($table: { GetDevice SetPrivateData GetPrivateData FreePrivateData SetPriority GetPriority PreLoad GetType } $($own)*)
    };
}

macro_rules! texture {
    ($table:ty: $own:tt) => {
        resource!($table: { SetLOD GetLOD GetLevelCount SetAutoGenFilterType GetAutoGenFilterType GenerateMipSubLevels } $own)
    };
}

pub fn of(kind: Kind) -> *const c_void {
    static TABLES: Lazy<[usize; Kind::ALL.len()]> = Lazy::new(|| Kind::ALL.map(build));
    std::ptr::with_exposed_provenance(TABLES[kind as usize])
}

fn build(kind: Kind) -> usize {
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

fn device() -> usize {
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
