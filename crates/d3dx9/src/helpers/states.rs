//! The device's states while a helper draws, and putting the program's back afterwards.
//!
//! The depth test, the scissor rectangle and the viewport are left as the program has them.

use d3d9_wgpu_safe::{Device, Matrix, RenderState, Result, SamplerState, StageState, StateBlock, Transform};
use d3d9_wgpu_sys::*;
use glam::Mat4;

/// Some states, with a helper's values for them and room for the program's.
pub struct Overrides {
    own: StateBlock,
    saved: StateBlock,
}

impl Overrides {
    /// The states that `set` sets, which is not done yet.
    pub fn record(device: &Device, set: impl Fn() -> Result) -> Result<Self> {
        let record = || {
            device.begin_state_block()?;
            let outcome = set();
            let block = device.end_state_block();
            outcome.and(block)
        };
        Ok(Self { own: record()?, saved: record()? })
    }

    pub fn save(&self) -> Result {
        self.saved.capture()
    }

    pub fn apply(&self) -> Result {
        self.own.apply()
    }

    pub fn restore(&self) -> Result {
        self.saved.apply()
    }
}

const OFF: u32 = 0;
const ON: u32 = 1;

const UNLIT: &[(D3DRENDERSTATETYPE, u32)] = &[
    (D3DRS_FILLMODE, D3DFILL_SOLID),
    (D3DRS_SHADEMODE, D3DSHADE_GOURAUD),
    (D3DRS_CULLMODE, D3DCULL_NONE),
    (D3DRS_WRAP0, OFF),
    (D3DRS_CLIPPING, ON),
    (D3DRS_CLIPPLANEENABLE, OFF),
    (D3DRS_VERTEXBLEND, D3DVBF_DISABLE),
    (D3DRS_INDEXEDVERTEXBLENDENABLE, OFF),
    (D3DRS_ENABLEADAPTIVETESSELLATION, OFF),
    (D3DRS_FOGENABLE, OFF),
    (D3DRS_RANGEFOGENABLE, OFF),
    (D3DRS_LIGHTING, OFF),
    (D3DRS_SPECULARENABLE, OFF),
    (D3DRS_DIFFUSEMATERIALSOURCE, D3DMCS_COLOR1),
];

/// Every channel of every pixel is written as it is.
pub const UNMASKED: &[(D3DRENDERSTATETYPE, u32)] =
    &[(D3DRS_COLORWRITEENABLE, 0xf), (D3DRS_STENCILENABLE, OFF), (D3DRS_SRGBWRITEENABLE, OFF)];

pub const BLENDED: &[(D3DRENDERSTATETYPE, u32)] = &[
    (D3DRS_ALPHABLENDENABLE, ON),
    (D3DRS_SEPARATEALPHABLENDENABLE, OFF),
    (D3DRS_SRCBLEND, D3DBLEND_SRCALPHA),
    (D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA),
    (D3DRS_BLENDOP, D3DBLENDOP_ADD),
    (D3DRS_ALPHATESTENABLE, ON),
    (D3DRS_ALPHAFUNC, D3DCMP_GREATER),
    (D3DRS_ALPHAREF, 0),
];

/// The stage, the state and its value.
const TINTED_TEXTURE: &[(u32, D3DTEXTURESTAGESTATETYPE, u32)] = &[
    (0, D3DTSS_COLOROP, D3DTOP_MODULATE),
    (0, D3DTSS_COLORARG1, D3DTA_TEXTURE),
    (0, D3DTSS_COLORARG2, D3DTA_DIFFUSE),
    (0, D3DTSS_ALPHAOP, D3DTOP_MODULATE),
    (0, D3DTSS_ALPHAARG1, D3DTA_TEXTURE),
    (0, D3DTSS_ALPHAARG2, D3DTA_DIFFUSE),
    (0, D3DTSS_TEXCOORDINDEX, 0),
    (0, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_DISABLE),
    (1, D3DTSS_COLOROP, D3DTOP_DISABLE),
    (1, D3DTSS_ALPHAOP, D3DTOP_DISABLE),
];

const SMOOTH_SAMPLER: &[(D3DSAMPLERSTATETYPE, u32)] = &[
    (D3DSAMP_ADDRESSU, D3DTADDRESS_CLAMP),
    (D3DSAMP_ADDRESSV, D3DTADDRESS_CLAMP),
    (D3DSAMP_MAGFILTER, D3DTEXF_LINEAR),
    (D3DSAMP_MINFILTER, D3DTEXF_LINEAR),
    (D3DSAMP_MIPFILTER, D3DTEXF_LINEAR),
    (D3DSAMP_MIPMAPLODBIAS, 0),
    (D3DSAMP_MAXMIPLEVEL, 0),
    (D3DSAMP_SRGBTEXTURE, OFF),
];

pub fn set_render_states(device: &Device, states: &[(D3DRENDERSTATETYPE, u32)]) -> Result {
    states.iter().try_for_each(|&(state, value)| device.set_render_state(RenderState::from_raw(state), value))
}

/// Makes the fixed-function pipeline draw texture 0 times the vertex's colour, and unbinds what a helper will bind.
pub fn set_tinted_texture(device: &Device) -> Result {
    device.set_vertex_shader(None)?;
    device.set_pixel_shader(None)?;
    device.set_texture(0, None)?;
    device.set_stream_source(0, None, 0, 0)?;
    device.set_indices(None)?;
    device.set_n_patch_mode(0.0)?;
    set_render_states(device, UNLIT)?;
    for &(stage, state, value) in TINTED_TEXTURE {
        device.set_texture_stage_state(stage, StageState::from_raw(state), value)?;
    }
    for &(state, value) in SMOOTH_SAMPLER {
        device.set_sampler_state(0, SamplerState::from_raw(state), value)?;
    }
    Ok(())
}

pub fn set_identity_transforms(device: &Device) -> Result {
    const IDENTITY: Matrix = Mat4::IDENTITY.to_cols_array_2d();
    [Transform::WORLD, Transform::VIEW, Transform::PROJECTION]
        .into_iter()
        .try_for_each(|transform| device.set_transform(transform, &IDENTITY))
}
