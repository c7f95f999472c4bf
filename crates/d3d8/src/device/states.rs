//! The device's states.
//!
//! Most are Direct3D 9's under the same number. Those that it has no place for are the *extras*: they are kept here, to be
//! read back and to go into state blocks, and some of them also set a state of Direct3D 9.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_data::format::Format;
use d3d9_wgpu_sys::d3d8::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{D3DPRESENT_PARAMETERS, *};

use super::Device;
use crate::convert::fetch;
use crate::handles::lock;
use crate::object::nine;
use crate::reason::reason_of_nine;

#[derive(Clone, Copy, PartialEq)]
pub enum Extra {
    BaseVertex,
    /// A handle or an FVF.
    VertexShader,
    PixelShader,
    ZBias,
    LinePattern,
    ZVisible,
    EdgeAntialias,
    PatchSegments,
    SoftwareVertexProcessing,
}

/// Each extra, the render state that it is if any, and which state blocks have it beside `D3DSBT_ALL`.
pub const EXTRAS: [(Extra, Option<D3DRENDERSTATETYPE>, D3DSTATEBLOCKTYPE); 9] = [
    (Extra::BaseVertex, None, D3DSBT_ALL),
    (Extra::VertexShader, None, D3DSBT_VERTEXSTATE),
    (Extra::PixelShader, None, D3DSBT_PIXELSTATE),
    (Extra::ZBias, Some(D3DRS_ZBIAS), D3DSBT_PIXELSTATE),
    (Extra::LinePattern, Some(D3DRS_LINEPATTERN), D3DSBT_PIXELSTATE),
    (Extra::ZVisible, Some(D3DRS_ZVISIBLE), D3DSBT_ALL),
    (Extra::EdgeAntialias, Some(D3DRS_EDGEANTIALIAS), D3DSBT_PIXELSTATE),
    (Extra::PatchSegments, Some(D3DRS_PATCHSEGMENTS), D3DSBT_VERTEXSTATE),
    (Extra::SoftwareVertexProcessing, Some(D3DRS_SOFTWAREVERTEXPROCESSING), D3DSBT_VERTEXSTATE),
];

/// The stage states that became sampler states.
const SAMPLER_STATES: [(D3DTEXTURESTAGESTATETYPE, D3DSAMPLERSTATETYPE); 10] = [
    (D3DTSS_ADDRESSU, D3DSAMP_ADDRESSU),
    (D3DTSS_ADDRESSV, D3DSAMP_ADDRESSV),
    (D3DTSS_ADDRESSW, D3DSAMP_ADDRESSW),
    (D3DTSS_BORDERCOLOR, D3DSAMP_BORDERCOLOR),
    (D3DTSS_MAGFILTER, D3DSAMP_MAGFILTER),
    (D3DTSS_MINFILTER, D3DSAMP_MINFILTER),
    (D3DTSS_MIPFILTER, D3DSAMP_MIPFILTER),
    (D3DTSS_MIPMAPLODBIAS, D3DSAMP_MIPMAPLODBIAS),
    (D3DTSS_MAXMIPLEVEL, D3DSAMP_MAXMIPLEVEL),
    (D3DTSS_MAXANISOTROPY, D3DSAMP_MAXANISOTROPY),
];

/// A step of `D3DRS_ZBIAS` had whatever size the driver liked. Here it is the depth buffer's own step, but no finer than
/// one of this many bits, which is enough to part two surfaces that were transformed differently.
const FINEST_BIAS_BITS: u32 = 20;

/// By [`Extra`], the values that a state block has.
pub type SomeExtras = [Option<u32>; EXTRAS.len()];

#[derive(Default)]
pub struct Extras {
    values: [AtomicU32; EXTRAS.len()],
    /// Spares each change the lock of `recorded`.
    is_recording: AtomicBool,
    recorded: Mutex<SomeExtras>,
}

impl Extras {
    #[inline]
    pub fn get(&self, extra: Extra) -> u32 {
        self.values[extra as usize].load(Ordering::Relaxed)
    }

    /// Changes the device's value, even while a state block is being recorded.
    #[inline]
    pub fn store(&self, extra: Extra, value: u32) {
        self.values[extra as usize].store(value, Ordering::Relaxed);
    }

    #[inline]
    pub fn set(&self, extra: Extra, value: u32) {
        if self.is_recording() {
            lock(&self.recorded)[extra as usize] = Some(value);
        } else {
            self.store(extra, value);
        }
    }

    pub fn is_recording(&self) -> bool {
        self.is_recording.load(Ordering::Relaxed)
    }

    pub fn start_recording(&self) {
        self.is_recording.store(true, Ordering::Relaxed);
    }

    pub fn end_recording(&self) -> SomeExtras {
        self.is_recording.store(false, Ordering::Relaxed);
        std::mem::take(&mut lock(&self.recorded))
    }
}

fn extra_of(state: D3DRENDERSTATETYPE) -> Option<Extra> {
    EXTRAS.iter().find(|(_, number, _)| *number == Some(state)).map(|(extra, ..)| *extra)
}

fn sampler_state_of(state: D3DTEXTURESTAGESTATETYPE) -> Option<D3DSAMPLERSTATETYPE> {
    SAMPLER_STATES.iter().find(|(number, _)| *number == state).map(|(_, sampler_state)| *sampler_state)
}

impl Device {
    /// Gives a new or reset device the defaults in which the two versions differ.
    pub(super) fn set_defaults(&self, parameters: &D3DPRESENT_PARAMETERS) -> Result {
        let depth =
            Format::find(parameters.AutoDepthStencilFormat).filter(|_| parameters.EnableAutoDepthStencil != FALSE);
        self.depth_bits.store(depth.map_or(16, Format::depth_bits), Ordering::Relaxed);
        self.extras.end_recording();
        for (extra, ..) in EXTRAS {
            self.extras.store(extra, 0);
        }
        self.extras.store(Extra::PatchSegments, 1f32.to_bits());
        self.extras
            .store(Extra::SoftwareVertexProcessing, (self.flags & D3DCREATE_SOFTWARE_VERTEXPROCESSING != 0).into());
        self.apply_vertex_processing()?;
        unsafe { self.nine.SetRenderState(D3DRS_POINTSIZE_MIN, 0f32.to_bits()) }
    }

    pub(super) fn reset(&self, parameters: &mut D3DPRESENT_PARAMETERS) -> Result {
        // Direct3D 9 would refuse while there is one.
        self.state_blocks.remove_all();
        // Direct3D 9 has one code for bad parameters and for resources that are still alive. Direct3D 8 has two.
        let with_own_code = |refusal: Error| {
            let reason = reason_of_nine(&refusal);
            let has_resources = refusal.code() == D3DERR_INVALIDCALL && reason.contains("D3DPOOL_DEFAULT");
            Error::new(if has_resources { D3DERR_DEVICELOST } else { refusal.code() }, reason)
        };
        unsafe { self.nine.Reset(parameters) }.map_err(with_own_code)?;
        self.set_defaults(parameters)
    }

    /// Direct3D 9 takes any viewport.
    fn check_inside_target(&self, viewport: &D3DVIEWPORT8) -> Result {
        let target = unsafe { Com::receive(|found| self.nine.GetRenderTarget(0, found)) }?;
        let size = fetch(|desc| unsafe { target.GetDesc(desc) })?;
        if viewport.X.saturating_add(viewport.Width) > size.Width
            || viewport.Y.saturating_add(viewport.Height) > size.Height
        {
            return Err(invalid!("the viewport reaches outside the {}x{} target", size.Width, size.Height));
        }
        Ok(())
    }

    /// In Direct3D 9 it is no state, so a state block does not set it. Only a mixed device has the choice.
    pub(super) fn apply_vertex_processing(&self) -> Result {
        if self.flags & D3DCREATE_MIXED_VERTEXPROCESSING == 0 {
            return Ok(());
        }
        unsafe { self.nine.SetSoftwareVertexProcessing((self.extras.get(Extra::SoftwareVertexProcessing) != 0).into()) }
    }

    fn set_extra_render_state(&self, extra: Extra, value: u32) -> Result {
        if extra == Extra::ZBias {
            let step = 1.0 / (1u32 << self.depth_bits.load(Ordering::Relaxed).min(FINEST_BIAS_BITS)) as f32;
            unsafe { self.nine.SetRenderState(D3DRS_DEPTHBIAS, (0.0 - value as f32 * step).to_bits()) }?;
        }
        self.extras.set(extra, value);
        if extra == Extra::SoftwareVertexProcessing { self.apply_vertex_processing() } else { Ok(()) }
    }
}

same_in_nine! {
    "IDirect3DDevice8", |this: &Device| this.nine,
    SetTransform(state: D3DTRANSFORMSTATETYPE, matrix: *const D3DMATRIX);
    GetTransform(state: D3DTRANSFORMSTATETYPE, matrix: *mut D3DMATRIX);
    MultiplyTransform(state: D3DTRANSFORMSTATETYPE, matrix: *const D3DMATRIX);
    GetViewport(viewport: *mut D3DVIEWPORT8);
    SetMaterial(material: *const D3DMATERIAL8);
    GetMaterial(material: *mut D3DMATERIAL8);
    SetLight(index: u32, light: *const D3DLIGHT8);
    GetLight(index: u32, light: *mut D3DLIGHT8);
    LightEnable(index: u32, enable: BOOL);
    GetLightEnable(index: u32, enabled: *mut BOOL);
    SetClipPlane(index: u32, plane: *const f32);
    GetClipPlane(index: u32, plane: *mut f32);
    SetClipStatus(status: *const D3DCLIPSTATUS8);
    GetClipStatus(status: *mut D3DCLIPSTATUS8);
    ValidateDevice(passes: *mut u32);
    SetPaletteEntries(palette: u32, entries: *const PALETTEENTRY);
    GetPaletteEntries(palette: u32, entries: *mut PALETTEENTRY);
    SetCurrentTexturePalette(palette: u32);
    GetCurrentTexturePalette(palette: *mut u32);
}

methods!(
    "IDirect3DDevice8",
    fn SetViewport(this: &Device, viewport: *const D3DVIEWPORT8) -> HRESULT {
        let viewport = unsafe { args::read("pViewport", viewport) }?;
        this.check_inside_target(&viewport)?;
        unsafe { this.nine.SetViewport(&raw const viewport) }
    },
    fn SetRenderState(this: &Device, state: D3DRENDERSTATETYPE, value: u32) -> HRESULT {
        match extra_of(state) {
            Some(extra) => this.set_extra_render_state(extra, value),
            None => unsafe { this.nine.SetRenderState(state, value) },
        }
    },
    fn GetRenderState(this: &Device, state: D3DRENDERSTATETYPE, value: *mut u32) -> HRESULT {
        match extra_of(state) {
            Some(extra) => unsafe { args::write("pValue", value, || Ok(this.extras.get(extra))) },
            None => unsafe { this.nine.GetRenderState(state, value) },
        }
    },
    fn SetTextureStageState(this: &Device, stage: u32, state: D3DTEXTURESTAGESTATETYPE, value: u32) -> HRESULT {
        match sampler_state_of(state) {
            Some(state) => unsafe { this.nine.SetSamplerState(stage, state, value) },
            None => unsafe { this.nine.SetTextureStageState(stage, state, value) },
        }
    },
    fn GetTextureStageState(this: &Device, stage: u32, state: D3DTEXTURESTAGESTATETYPE, value: *mut u32) -> HRESULT {
        match sampler_state_of(state) {
            Some(state) => unsafe { this.nine.GetSamplerState(stage, state, value) },
            None => unsafe { this.nine.GetTextureStageState(stage, state, value) },
        }
    },
    fn SetTexture(this: &Device, stage: u32, texture: *mut IDirect3DBaseTexture8) -> HRESULT {
        unsafe { this.nine.SetTexture(stage, nine(texture)) }
    },
    fn GetTexture(this: &Device, stage: u32, texture: *mut *mut IDirect3DBaseTexture8) -> HRESULT {
        unsafe { this.hand_out("ppTexture", texture, |found| this.nine.GetTexture(stage, found)) }
    }
);
