//! Fixed-function, render and sampler state, and state blocks.
//!
//! A `Set…` call only stores its value, in the device or in the state block that is being recorded, and the next draw works
//! out what it means. Games make these calls by the thousand, so their whole path is inlined.

use d3d9_wgpu_com::args::{create, read, write};
use d3d9_wgpu_com::guard::Plain;

use crate::api::com::call;
use crate::sys::*;

/// Sets a `D3DRS_*` state. A float goes in as its bits. Setting the value that a state has costs nothing.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetRenderState(
    device: *mut IDirect3DDevice9,
    state: D3DRENDERSTATETYPE,
    value: DWORD,
) -> HRESULT {
    call("SetRenderState", device, |device, ()| device.set_render_state(state, value))
}

/// Gives a `D3DRS_*` state.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetRenderState(
    device: *mut IDirect3DDevice9,
    state: D3DRENDERSTATETYPE,
    value: *mut DWORD,
) -> HRESULT {
    call("GetRenderState", device, |device, ()| write("pValue", value, || device.render_state(state)))
}

/// Sets a `D3DTSS_*` state of one of the 8 stages.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetTextureStageState(
    device: *mut IDirect3DDevice9,
    stage: DWORD,
    state: D3DTEXTURESTAGESTATETYPE,
    value: DWORD,
) -> HRESULT {
    call("SetTextureStageState", device, |device, ()| device.set_stage_state(stage, state, value))
}

/// Gives a `D3DTSS_*` state.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetTextureStageState(
    device: *mut IDirect3DDevice9,
    stage: DWORD,
    state: D3DTEXTURESTAGESTATETYPE,
    value: *mut DWORD,
) -> HRESULT {
    call("GetTextureStageState", device, |device, ()| write("pValue", value, || device.stage_state(stage, state)))
}

/// Sets a `D3DSAMP_*` state of a sampler below 16, or from `D3DVERTEXTEXTURESAMPLER0` to `3`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetSamplerState(
    device: *mut IDirect3DDevice9,
    sampler: DWORD,
    state: D3DSAMPLERSTATETYPE,
    value: DWORD,
) -> HRESULT {
    call("SetSamplerState", device, |device, ()| device.set_sampler_state(sampler, state, value))
}

/// Gives a `D3DSAMP_*` state.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetSamplerState(
    device: *mut IDirect3DDevice9,
    sampler: DWORD,
    state: D3DSAMPLERSTATETYPE,
    value: *mut DWORD,
) -> HRESULT {
    call("GetSamplerState", device, |device, ()| write("pValue", value, || device.sampler_state(sampler, state)))
}

/// Binds a texture of any shape, or NULL, to a sampler.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetTexture(
    device: *mut IDirect3DDevice9,
    sampler: DWORD,
    texture: *mut IDirect3DBaseTexture9,
) -> HRESULT {
    call("SetTexture", device, |device, ()| {
        let texture = device.optional("pTexture", texture)?;
        device.set_texture(sampler, texture.as_deref())
    })
}

/// Gives a new reference to a sampler's texture, or NULL.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetTexture(
    device: *mut IDirect3DDevice9,
    sampler: DWORD,
    texture: *mut *mut IDirect3DBaseTexture9,
) -> HRESULT {
    call("GetTexture", device, |device, ()| {
        create("ppTexture", texture, || Ok(device.publish_if_any(device.texture(sampler)?)))
    })
}

/// Sets the view, the projection, a texture's matrix or one of 256 world matrices.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetTransform(
    device: *mut IDirect3DDevice9,
    state: D3DTRANSFORMSTATETYPE,
    matrix: *const D3DMATRIX,
) -> HRESULT {
    call("SetTransform", device, |device, ()| device.set_transform(state, &read("pMatrix", matrix)?))
}

/// `IDirect3DDevice9::GetTransform`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DeviceGetTransform(
    device: *mut IDirect3DDevice9,
    state: D3DTRANSFORMSTATETYPE,
    matrix: *mut D3DMATRIX,
) -> HRESULT {
    call("DeviceGetTransform", device, |device, ()| write("pMatrix", matrix, || device.transform(state)))
}

/// Replaces a transform by `matrix` times it.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MultiplyTransform(
    device: *mut IDirect3DDevice9,
    state: D3DTRANSFORMSTATETYPE,
    matrix: *const D3DMATRIX,
) -> HRESULT {
    call("MultiplyTransform", device, |device, ()| device.multiply_transform(state, &read("pMatrix", matrix)?))
}

/// Sets the part of the target that draws and clears reach.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetViewport(device: *mut IDirect3DDevice9, viewport: *const D3DVIEWPORT9) -> HRESULT {
    call("SetViewport", device, |device, ()| device.set_viewport(&read("pViewport", viewport)?))
}

/// Gives the viewport.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetViewport(device: *mut IDirect3DDevice9, viewport: *mut D3DVIEWPORT9) -> HRESULT {
    call("GetViewport", device, |device, ()| write("pViewport", viewport, || Ok(device.viewport())))
}

/// Sets the rectangle of `D3DRS_SCISSORTESTENABLE`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetScissorRect(device: *mut IDirect3DDevice9, rect: *const RECT) -> HRESULT {
    call("SetScissorRect", device, |device, ()| Ok(device.set_scissor_rect(read("pRect", rect)?)))
}

/// Gives the scissor rectangle.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetScissorRect(device: *mut IDirect3DDevice9, rect: *mut RECT) -> HRESULT {
    call("GetScissorRect", device, |device, ()| write("pRect", rect, || Ok(device.scissor_rect())))
}

/// Sets the material that lights shine on.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetMaterial(device: *mut IDirect3DDevice9, material: *const D3DMATERIAL9) -> HRESULT {
    call("SetMaterial", device, |device, ()| Ok(device.set_material(read("pMaterial", material)?)))
}

/// Gives the material.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetMaterial(device: *mut IDirect3DDevice9, material: *mut D3DMATERIAL9) -> HRESULT {
    call("GetMaterial", device, |device, ()| write("pMaterial", material, || Ok(device.material())))
}

/// Defines a light, under any index.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetLight(device: *mut IDirect3DDevice9, index: DWORD, light: *const D3DLIGHT9) -> HRESULT {
    call("SetLight", device, |device, ()| device.set_light(index, &read("pLight", light)?))
}

/// Gives a light that was set or enabled.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetLight(device: *mut IDirect3DDevice9, index: DWORD, light: *mut D3DLIGHT9) -> HRESULT {
    call("GetLight", device, |device, ()| write("pLight", light, || device.light(index)))
}

/// Switches a light on or off. The 8 with the lowest indices shine. One that was never set is white and directional.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LightEnable(device: *mut IDirect3DDevice9, index: DWORD, enable: BOOL) -> HRESULT {
    call("LightEnable", device, |device, ()| device.enable_light(index, enable != FALSE))
}

/// Gives 128 for a light that is on, as Windows does, and otherwise 0.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetLightEnable(device: *mut IDirect3DDevice9, index: DWORD, enabled: *mut BOOL) -> HRESULT {
    call("GetLightEnable", device, |device, ()| write("pEnable", enabled, || device.light_enable(index)))
}

/// Sets the four floats of one of 6 planes: in world space for fixed function, and in clip space for a vertex shader.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetClipPlane(device: *mut IDirect3DDevice9, index: DWORD, plane: *const f32) -> HRESULT {
    call("SetClipPlane", device, |device, ()| Ok(device.set_clip_plane(index, read("pPlane", plane.cast())?)))
}

/// Gives the four floats of a plane.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetClipPlane(device: *mut IDirect3DDevice9, index: DWORD, plane: *mut f32) -> HRESULT {
    call("GetClipPlane", device, |device, ()| write("pPlane", plane.cast(), || Ok(device.clip_plane(index))))
}

/// Sets the status that `ProcessVertices` adds its clip codes to.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetClipStatus(device: *mut IDirect3DDevice9, status: *const D3DCLIPSTATUS9) -> HRESULT {
    call("SetClipStatus", device, |device, ()| Ok(device.set_clip_status(read("pClipStatus", status)?)))
}

/// Gives the union and the intersection of the `D3DCS_*` codes from `ProcessVertices`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetClipStatus(device: *mut IDirect3DDevice9, status: *mut D3DCLIPSTATUS9) -> HRESULT {
    call("GetClipStatus", device, |device, ()| write("pClipStatus", status, || Ok(device.clip_status())))
}

/// `IDirect3DDevice9::SetPaletteEntries`: 256 entries, with alpha in `peFlags`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DeviceSetPaletteEntries(
    device: *mut IDirect3DDevice9,
    palette: UINT,
    entries: *const PALETTEENTRY,
) -> HRESULT {
    call("DeviceSetPaletteEntries", device, |device, ()| {
        device.set_palette(palette, &read("pEntries", entries.cast())?)
    })
}

/// `IDirect3DDevice9::GetPaletteEntries`: 256 entries.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn DeviceGetPaletteEntries(
    device: *mut IDirect3DDevice9,
    palette: UINT,
    entries: *mut PALETTEENTRY,
) -> HRESULT {
    call("DeviceGetPaletteEntries", device, |device, ()| write("pEntries", entries.cast(), || device.palette(palette)))
}

/// Chooses the palette of `D3DFMT_P8` and `D3DFMT_A8P8` textures.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetCurrentTexturePalette(device: *mut IDirect3DDevice9, palette: UINT) -> HRESULT {
    call("SetCurrentTexturePalette", device, |device, ()| device.select_palette(palette))
}

/// Gives the chosen palette's number.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetCurrentTexturePalette(device: *mut IDirect3DDevice9, palette: *mut UINT) -> HRESULT {
    call("GetCurrentTexturePalette", device, |device, ()| {
        write("PaletteNumber", palette, || Ok(device.selected_palette()))
    })
}

/// Switches a mixed device's mode. Software mode has more shader constants, and draws on the GPU all the same.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetSoftwareVertexProcessing(device: *mut IDirect3DDevice9, software: BOOL) -> HRESULT {
    call("SetSoftwareVertexProcessing", device, |device, ()| device.set_software_vertices(software != FALSE))
}

/// Whether the device is in software mode.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetSoftwareVertexProcessing(device: *mut IDirect3DDevice9) -> BOOL {
    call("GetSoftwareVertexProcessing", device, |device, ()| Ok(Plain(device.software_vertices().into())))
}

/// Stores the value. The caps have no `D3DDEVCAPS_NPATCHES`, so draws ignore it.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetNPatchMode(device: *mut IDirect3DDevice9, segments: f32) -> HRESULT {
    call("SetNPatchMode", device, |device, ()| Ok(device.set_patch_segments(segments)))
}

/// What `SetNPatchMode` stored.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetNPatchMode(device: *mut IDirect3DDevice9) -> f32 {
    call("GetNPatchMode", device, |device, ()| Ok(Plain(device.patch_segments())))
}

/// Creates a block with the current values of `D3DSBT_ALL`, `D3DSBT_PIXELSTATE` or `D3DSBT_VERTEXSTATE`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateStateBlock(
    device: *mut IDirect3DDevice9,
    kind: D3DSTATEBLOCKTYPE,
    block: *mut *mut IDirect3DStateBlock9,
) -> HRESULT {
    call("CreateStateBlock", device, |device, ()| {
        create("ppSB", block, || {
            let created = device.create_state_block(kind)?;
            Ok(device.publish(&created))
        })
    })
}

/// Until `EndStateBlock`, the `Set` calls go into a block and leave the device as it is.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn BeginStateBlock(device: *mut IDirect3DDevice9) -> HRESULT {
    call("BeginStateBlock", device, |device, ()| device.begin_state_block())
}

/// Gives the block that was recorded.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn EndStateBlock(
    device: *mut IDirect3DDevice9,
    block: *mut *mut IDirect3DStateBlock9,
) -> HRESULT {
    call("EndStateBlock", device, |device, ()| {
        write("ppSB", block, || {
            let recorded = device.end_state_block()?;
            Ok(device.publish(&recorded).cast())
        })
    })
}
