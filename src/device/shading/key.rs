//! The parts of a program's key that both stages share, or that lie between and around them.

use crate::bits::bits;
use crate::shader::binding::FIRST_VERTEX_SAMPLER;
use crate::shader::fixed::FogMode;
use crate::shader::{AlphaTest, Bytecode, Fog, FogDepth, PixelStage, Variant, VertexStage, Wrapping};
use crate::state::{CLIP_PLANES, State, TEXTURE_STAGES};
use crate::sys::*;
use crate::vertex::Declaration;

/// The bits of `D3DTSS_TEXCOORDINDEX` that name a set of coordinates. The others say how to generate them.
pub(super) const COORDINATE_INDEX_MASK: u32 = 0xffff;

/// The state that a shader is specialised on.
pub(super) fn variant(state: &State, code: &Bytecode, indexable_floats: usize) -> Variant {
    let constants = state.constants(code.stage);
    let mut variant = Variant {
        has_non_finite_constant: constants.non_finite_floats().any(|register| code.may_read_float(register)),
        ..Variant::default()
    };
    for register in bits(code.needs.bools.into()) {
        variant.bools |= u16::from(constants.bools[register] != 0) << register;
    }
    if code.needs.indexes_floats {
        variant.indexed_floats = constants.floats_in_use.min(indexable_floats) as u16;
    }
    if code.follows_projection_flags() {
        for stage in bits(code.projectable_stages()) {
            variant.projected |= u8::from(is_projected(state, stage)) << stage;
        }
    }
    variant
}

pub(super) fn is_projected(state: &State, stage: usize) -> bool {
    state.stage(stage, D3DTSS_TEXTURETRANSFORMFLAGS) & D3DTTFF_PROJECTED != 0
}

/// A bit for each sampler slot that the stages may read.
pub fn sampler_mask(vertex: &VertexStage, pixel: &PixelStage) -> u32 {
    let vertex_samplers = match vertex {
        VertexStage::Shader(code, _) => code.needs.samplers,
        VertexStage::Fixed(_) | VertexStage::Quad => 0,
    };
    let pixel_samplers = match pixel {
        PixelStage::Fixed(key) => key.samplers(),
        PixelStage::Shader(code, _) => code.needs.samplers,
        PixelStage::Builtin(_) => 0,
    };
    u32::from(vertex_samplers) << FIRST_VERTEX_SAMPLER | u32::from(pixel_samplers)
}

/// A shader's output `n` follows `D3DRS_WRAPn`. In fixed function, a stage follows the state of the set that it names,
/// even if it generates its coordinates.
#[inline]
pub fn wrapping(state: &State, vertex: &VertexStage) -> Wrapping {
    let mut wrapping = Wrapping::default();
    if !state.wraps_coordinates() {
        return wrapping;
    }
    if matches!(vertex, VertexStage::Fixed(_)) {
        for stage in 0..TEXTURE_STAGES {
            let set = state.stage(stage, D3DTSS_TEXCOORDINDEX) & COORDINATE_INDEX_MASK;
            wrapping.insert(stage as u8, state.wrap_flags(set));
        }
    } else {
        for set in 0..Wrapping::SETS {
            wrapping.insert(set, state.wrap_flags(set.into()));
        }
    }
    wrapping
}

pub(super) fn fog_mode(mode: D3DFOGMODE) -> Option<FogMode> {
    match mode {
        D3DFOG_EXP => Some(FogMode::Exp),
        D3DFOG_EXP2 => Some(FogMode::Exp2),
        D3DFOG_LINEAR => Some(FogMode::Linear),
        _ => None,
    }
}

pub fn fog(state: &State) -> Fog {
    let shader_does_fog = state.pixel_shader.as_ref().is_some_and(|shader| shader.code.is_model_3());
    if !state.render_flag(D3DRS_FOGENABLE) || shader_does_fog {
        return Fog::None;
    }
    let w_is_always_one = state.projection.row(3) == glam::Vec4::W;
    match fog_mode(state.render(D3DRS_FOGTABLEMODE)) {
        Some(mode) => Fog::Table(mode, if w_is_always_one { FogDepth::Z } else { FogDepth::W }),
        None => Fog::Vertex,
    }
}

pub fn alpha_test(state: &State) -> AlphaTest {
    if !state.render_flag(D3DRS_ALPHATESTENABLE) {
        return AlphaTest::Always;
    }
    match state.render(D3DRS_ALPHAFUNC) {
        D3DCMP_NEVER => AlphaTest::Never,
        D3DCMP_LESS..=D3DCMP_GREATEREQUAL => AlphaTest::Compare,
        _ => AlphaTest::Always,
    }
}

/// A bit for each user clip plane that applies.
pub fn clip_planes(state: &State, layout: &Declaration) -> u8 {
    const ALL_PLANES: u32 = (1 << CLIP_PLANES) - 1;
    let applies = state.render_flag(D3DRS_CLIPPING) && !layout.is_pretransformed();
    if applies { (state.render(D3DRS_CLIPPLANEENABLE) & ALL_PLANES) as u8 } else { 0 }
}
