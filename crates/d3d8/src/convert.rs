//! The structs that the two versions lay out differently.

use d3d9_wgpu_com::args;
use d3d9_wgpu_data::format::Format;
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::d3d8 as eight;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use crate::bytecode::{PS_1_4, VS_1_1};

const MAX_VERTEX_CONSTANTS: u32 = 256;

/// The flags of each field that Direct3D 8 has too.
const CAPS2: u32 =
    D3DCAPS2_FULLSCREENGAMMA | D3DCAPS2_CANCALIBRATEGAMMA | D3DCAPS2_CANMANAGERESOURCE | D3DCAPS2_DYNAMICTEXTURES;
const RASTER_CAPS: u32 = 0x7f_ffff;
const PRIMITIVE_MISC_CAPS: u32 = 0x1fff;

/// What a call of Direct3D 9 writes to its output.
pub fn fetch<T: Default>(call: impl FnOnce(*mut T) -> Result) -> Result<T> {
    let mut value = T::default();
    call(&raw mut value)?;
    Ok(value)
}

pub fn caps(nine: D3DCAPS9) -> eight::D3DCAPS8 {
    let depth_bias = if nine.RasterCaps & D3DPRASTERCAPS_DEPTHBIAS != 0 { eight::D3DPRASTERCAPS_ZBIAS } else { 0 };
    eight::D3DCAPS8 {
        DeviceType: nine.DeviceType,
        AdapterOrdinal: nine.AdapterOrdinal,
        Caps: nine.Caps,
        Caps2: nine.Caps2 & CAPS2 | eight::D3DCAPS2_CANRENDERWINDOWED,
        Caps3: nine.Caps3,
        PresentationIntervals: nine.PresentationIntervals,
        CursorCaps: nine.CursorCaps,
        DevCaps: nine.DevCaps,
        PrimitiveMiscCaps: nine.PrimitiveMiscCaps & PRIMITIVE_MISC_CAPS,
        RasterCaps: nine.RasterCaps & RASTER_CAPS | depth_bias,
        ZCmpCaps: nine.ZCmpCaps,
        SrcBlendCaps: nine.SrcBlendCaps & !D3DPBLENDCAPS_BLENDFACTOR,
        DestBlendCaps: nine.DestBlendCaps & !D3DPBLENDCAPS_BLENDFACTOR,
        AlphaCmpCaps: nine.AlphaCmpCaps,
        ShadeCaps: nine.ShadeCaps,
        TextureCaps: nine.TextureCaps,
        TextureFilterCaps: nine.TextureFilterCaps,
        CubeTextureFilterCaps: nine.CubeTextureFilterCaps,
        VolumeTextureFilterCaps: nine.VolumeTextureFilterCaps,
        TextureAddressCaps: nine.TextureAddressCaps,
        VolumeTextureAddressCaps: nine.VolumeTextureAddressCaps,
        LineCaps: nine.LineCaps,
        MaxTextureWidth: nine.MaxTextureWidth,
        MaxTextureHeight: nine.MaxTextureHeight,
        MaxVolumeExtent: nine.MaxVolumeExtent,
        MaxTextureRepeat: nine.MaxTextureRepeat,
        MaxTextureAspectRatio: nine.MaxTextureAspectRatio,
        MaxAnisotropy: nine.MaxAnisotropy,
        MaxVertexW: nine.MaxVertexW,
        GuardBandLeft: nine.GuardBandLeft,
        GuardBandTop: nine.GuardBandTop,
        GuardBandRight: nine.GuardBandRight,
        GuardBandBottom: nine.GuardBandBottom,
        ExtentsAdjust: nine.ExtentsAdjust,
        StencilCaps: nine.StencilCaps & !D3DSTENCILCAPS_TWOSIDED,
        FVFCaps: nine.FVFCaps,
        TextureOpCaps: nine.TextureOpCaps,
        MaxTextureBlendStages: nine.MaxTextureBlendStages,
        MaxSimultaneousTextures: nine.MaxSimultaneousTextures,
        VertexProcessingCaps: nine.VertexProcessingCaps,
        MaxActiveLights: nine.MaxActiveLights,
        MaxUserClipPlanes: nine.MaxUserClipPlanes,
        MaxVertexBlendMatrices: nine.MaxVertexBlendMatrices,
        MaxVertexBlendMatrixIndex: nine.MaxVertexBlendMatrixIndex,
        MaxPointSize: nine.MaxPointSize,
        MaxPrimitiveCount: nine.MaxPrimitiveCount,
        MaxVertexIndex: nine.MaxVertexIndex,
        MaxStreams: nine.MaxStreams,
        MaxStreamStride: nine.MaxStreamStride,
        VertexShaderVersion: nine.VertexShaderVersion.min(VS_1_1),
        MaxVertexShaderConst: nine.MaxVertexShaderConst.min(MAX_VERTEX_CONSTANTS),
        PixelShaderVersion: nine.PixelShaderVersion.min(PS_1_4),
        MaxPixelShaderValue: nine.PixelShader1xMaxValue,
    }
}

pub fn identifier(nine: D3DADAPTER_IDENTIFIER9) -> eight::D3DADAPTER_IDENTIFIER8 {
    eight::D3DADAPTER_IDENTIFIER8 {
        Driver: nine.Driver,
        Description: nine.Description,
        DriverVersion: nine.DriverVersion,
        VendorId: nine.VendorId,
        DeviceId: nine.DeviceId,
        SubSysId: nine.SubSysId,
        Revision: nine.Revision,
        DeviceIdentifier: nine.DeviceIdentifier,
        WHQLLevel: nine.WHQLLevel,
    }
}

fn size_in_bytes(format: D3DFORMAT, extent: Extent) -> u32 {
    Format::find(format).map_or(0, |format| format.level_bytes(extent) as u32)
}

pub fn surface_desc(nine: D3DSURFACE_DESC) -> eight::D3DSURFACE_DESC {
    eight::D3DSURFACE_DESC {
        Format: nine.Format,
        Type: nine.Type,
        Usage: nine.Usage,
        Pool: nine.Pool,
        Size: size_in_bytes(nine.Format, Extent { width: nine.Width, height: nine.Height, depth: 1 }),
        MultiSampleType: nine.MultiSampleType,
        Width: nine.Width,
        Height: nine.Height,
    }
}

pub fn volume_desc(nine: D3DVOLUME_DESC) -> eight::D3DVOLUME_DESC {
    eight::D3DVOLUME_DESC {
        Format: nine.Format,
        Type: nine.Type,
        Usage: nine.Usage,
        Pool: nine.Pool,
        Size: size_in_bytes(nine.Format, Extent { width: nine.Width, height: nine.Height, depth: nine.Depth }),
        Width: nine.Width,
        Height: nine.Height,
        Depth: nine.Depth,
    }
}

/// In a window, only `D3DSWAPEFFECT_COPY_VSYNC` waits for the vertical blank.
fn presentation(given: &eight::D3DPRESENT_PARAMETERS) -> Result<D3DPRESENT_PARAMETERS> {
    let waits = given.SwapEffect == eight::D3DSWAPEFFECT_COPY_VSYNC;
    if given.SwapEffect > eight::D3DSWAPEFFECT_COPY_VSYNC {
        return Err(invalid!("SwapEffect is {}, which is none of Direct3D 8's", given.SwapEffect));
    }
    let interval = match given.FullScreen_PresentationInterval {
        interval if given.Windowed == FALSE => interval,
        D3DPRESENT_INTERVAL_DEFAULT if waits => D3DPRESENT_INTERVAL_ONE,
        D3DPRESENT_INTERVAL_DEFAULT => D3DPRESENT_INTERVAL_IMMEDIATE,
        _ => return Err(invalid!("in a window, FullScreen_PresentationInterval must be D3DPRESENT_INTERVAL_DEFAULT")),
    };
    Ok(D3DPRESENT_PARAMETERS {
        BackBufferWidth: given.BackBufferWidth,
        BackBufferHeight: given.BackBufferHeight,
        BackBufferFormat: given.BackBufferFormat,
        BackBufferCount: given.BackBufferCount,
        MultiSampleType: given.MultiSampleType,
        MultiSampleQuality: 0,
        SwapEffect: if waits { D3DSWAPEFFECT_COPY } else { given.SwapEffect },
        hDeviceWindow: given.hDeviceWindow,
        Windowed: given.Windowed,
        EnableAutoDepthStencil: given.EnableAutoDepthStencil,
        AutoDepthStencilFormat: given.AutoDepthStencilFormat,
        Flags: given.Flags,
        FullScreen_RefreshRateInHz: given.FullScreen_RefreshRateInHz,
        PresentationInterval: interval,
    })
}

/// Makes a call with the parameters as Direct3D 9 takes them. Direct3D 8 writes back only the count of back buffers, so
/// a size of 0 follows the window at every `Reset`.
///
/// # Safety
/// `parameters` is NULL or points at its struct.
pub unsafe fn with_presentation<T>(
    parameters: *mut eight::D3DPRESENT_PARAMETERS,
    call: impl FnOnce(&mut D3DPRESENT_PARAMETERS) -> Result<T>,
) -> Result<T> {
    // SAFETY: the caller's promise.
    let given = unsafe { args::read("pPresentationParameters", parameters) }?;
    let mut nine = presentation(&given)?;
    let result = call(&mut nine);
    if nine.BackBufferCount != given.BackBufferCount {
        // SAFETY: it has just been read.
        unsafe { (&raw mut (*parameters).BackBufferCount).write_unaligned(nine.BackBufferCount) };
    }
    result
}
