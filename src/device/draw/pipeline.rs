//! Blend, depth, stencil and raster states as a pipeline's key.
//!
//! Each distinct key costs a compilation, so a state that has no effect is left at its default.

use super::Prepared;
use super::plan::Assembly;
use crate::device::targets::Targets;
use crate::gpu::render_state::*;
use crate::gpu::{PipelineKey, Support};
use crate::shader::binding::{COLOR_TARGETS, DepthBias, Multisampling, Primitive, TargetKey};
use crate::state::State;
use crate::sys::*;

pub const WRITE_MASKS: [D3DRENDERSTATETYPE; COLOR_TARGETS] =
    [D3DRS_COLORWRITEENABLE, D3DRS_COLORWRITEENABLE1, D3DRS_COLORWRITEENABLE2, D3DRS_COLORWRITEENABLE3];

/// The render states that describe one side's stencil test.
struct StencilFaceStates {
    compare: D3DRENDERSTATETYPE,
    fail: D3DRENDERSTATETYPE,
    depth_fail: D3DRENDERSTATETYPE,
    pass: D3DRENDERSTATETYPE,
}

const CLOCKWISE_STENCIL: StencilFaceStates = StencilFaceStates {
    compare: D3DRS_STENCILFUNC,
    fail: D3DRS_STENCILFAIL,
    depth_fail: D3DRS_STENCILZFAIL,
    pass: D3DRS_STENCILPASS,
};
const COUNTER_CLOCKWISE_STENCIL: StencilFaceStates = StencilFaceStates {
    compare: D3DRS_CCW_STENCILFUNC,
    fail: D3DRS_CCW_STENCILFAIL,
    depth_fail: D3DRS_CCW_STENCILZFAIL,
    pass: D3DRS_CCW_STENCILPASS,
};

/// The render states that describe one blend equation.
struct BlendStates {
    source: D3DRENDERSTATETYPE,
    destination: D3DRENDERSTATETYPE,
    operation: D3DRENDERSTATETYPE,
}

const COLOR_BLEND: BlendStates =
    BlendStates { source: D3DRS_SRCBLEND, destination: D3DRS_DESTBLEND, operation: D3DRS_BLENDOP };
const ALPHA_BLEND: BlendStates =
    BlendStates { source: D3DRS_SRCBLENDALPHA, destination: D3DRS_DESTBLENDALPHA, operation: D3DRS_BLENDOPALPHA };

/// Where a target keeps its alpha. Its storage may have an alpha channel that its format lacks.
#[derive(Clone, Copy, PartialEq)]
enum TargetAlpha {
    Absent,
    InAlpha,
    InRed,
}

fn comparison(value: D3DCMPFUNC) -> CompareFunction {
    match value {
        D3DCMP_NEVER => CompareFunction::Never,
        D3DCMP_LESS => CompareFunction::Less,
        D3DCMP_EQUAL => CompareFunction::Equal,
        D3DCMP_LESSEQUAL => CompareFunction::LessEqual,
        D3DCMP_GREATER => CompareFunction::Greater,
        D3DCMP_NOTEQUAL => CompareFunction::NotEqual,
        D3DCMP_GREATEREQUAL => CompareFunction::GreaterEqual,
        _ => CompareFunction::Always,
    }
}

fn stencil_operation(value: D3DSTENCILOP) -> StencilOperation {
    match value {
        D3DSTENCILOP_ZERO => StencilOperation::Zero,
        D3DSTENCILOP_REPLACE => StencilOperation::Replace,
        D3DSTENCILOP_INCRSAT => StencilOperation::IncrementClamp,
        D3DSTENCILOP_DECRSAT => StencilOperation::DecrementClamp,
        D3DSTENCILOP_INVERT => StencilOperation::Invert,
        D3DSTENCILOP_INCR => StencilOperation::IncrementWrap,
        D3DSTENCILOP_DECR => StencilOperation::DecrementWrap,
        _ => StencilOperation::Keep,
    }
}

fn blend_operation(value: D3DBLENDOP) -> BlendOperation {
    match value {
        D3DBLENDOP_SUBTRACT => BlendOperation::Subtract,
        D3DBLENDOP_REVSUBTRACT => BlendOperation::ReverseSubtract,
        D3DBLENDOP_MIN => BlendOperation::Min,
        D3DBLENDOP_MAX => BlendOperation::Max,
        _ => BlendOperation::Add,
    }
}

fn blend_factor(value: D3DBLEND, alpha: TargetAlpha) -> BlendFactor {
    match (value, alpha) {
        (D3DBLEND_ONE, _) => BlendFactor::One,
        (D3DBLEND_SRCCOLOR, _) => BlendFactor::Src,
        (D3DBLEND_INVSRCCOLOR, _) => BlendFactor::OneMinusSrc,
        (D3DBLEND_SRCALPHA | D3DBLEND_BOTHSRCALPHA, _) => BlendFactor::SrcAlpha,
        (D3DBLEND_INVSRCALPHA | D3DBLEND_BOTHINVSRCALPHA, _) => BlendFactor::OneMinusSrcAlpha,
        (D3DBLEND_DESTALPHA, TargetAlpha::Absent) => BlendFactor::One,
        (D3DBLEND_DESTALPHA, TargetAlpha::InAlpha) => BlendFactor::DstAlpha,
        (D3DBLEND_INVDESTALPHA, TargetAlpha::InAlpha) => BlendFactor::OneMinusDstAlpha,
        (D3DBLEND_DESTCOLOR, _) | (D3DBLEND_DESTALPHA, TargetAlpha::InRed) => BlendFactor::Dst,
        (D3DBLEND_INVDESTCOLOR, _) | (D3DBLEND_INVDESTALPHA, TargetAlpha::InRed) => BlendFactor::OneMinusDst,
        (D3DBLEND_SRCALPHASAT, TargetAlpha::InAlpha | TargetAlpha::InRed) => BlendFactor::SrcAlphaSaturated,
        (D3DBLEND_BLENDFACTOR, _) => BlendFactor::Constant,
        (D3DBLEND_INVBLENDFACTOR, _) => BlendFactor::OneMinusConstant,
        _ => BlendFactor::Zero,
    }
}

pub fn uses_depth(state: &State) -> bool {
    state.render_flag(D3DRS_ZENABLE) || state.render_flag(D3DRS_STENCILENABLE)
}

fn stencil_face(state: &State, states: &StencilFaceStates) -> StencilFaceState {
    StencilFaceState {
        compare: comparison(state.render(states.compare)),
        fail_op: stencil_operation(state.render(states.fail)),
        depth_fail_op: stencil_operation(state.render(states.depth_fail)),
        pass_op: stencil_operation(state.render(states.pass)),
    }
}

fn stencil(state: &State) -> StencilState {
    if !state.render_flag(D3DRS_STENCILENABLE) {
        return StencilState::default();
    }
    let front = stencil_face(state, &CLOCKWISE_STENCIL);
    let is_two_sided = state.render_flag(D3DRS_TWOSIDEDSTENCILMODE);
    let back = if is_two_sided { stencil_face(state, &COUNTER_CLOCKWISE_STENCIL) } else { front };
    let writes =
        |face: StencilFaceState| [face.fail_op, face.depth_fail_op, face.pass_op] != [StencilOperation::Keep; 3];
    let write_mask = if writes(front) || writes(back) { state.render(D3DRS_STENCILWRITEMASK) & 0xff } else { 0 };
    StencilState { front, back, read_mask: state.render(D3DRS_STENCILMASK) & 0xff, write_mask }
}

fn blend_component(state: &State, states: &BlendStates, alpha: TargetAlpha) -> BlendComponent {
    let operation = blend_operation(state.render(states.operation));
    let (source, destination) = match (operation, state.render(states.source)) {
        // These ignore the factors, and wgpu wants them to be 1.
        (BlendOperation::Min | BlendOperation::Max, _) => (D3DBLEND_ONE, D3DBLEND_ONE),
        (_, D3DBLEND_BOTHSRCALPHA) => (D3DBLEND_SRCALPHA, D3DBLEND_INVSRCALPHA),
        (_, D3DBLEND_BOTHINVSRCALPHA) => (D3DBLEND_INVSRCALPHA, D3DBLEND_SRCALPHA),
        (_, source) => (source, state.render(states.destination)),
    };
    BlendComponent { src_factor: blend_factor(source, alpha), dst_factor: blend_factor(destination, alpha), operation }
}

/// `None` if the equations only replace the target's colour.
fn blend(state: &State, target_alpha: TargetAlpha) -> Option<BlendState> {
    let alpha_states = if state.render_flag(D3DRS_SEPARATEALPHABLENDENABLE) { &ALPHA_BLEND } else { &COLOR_BLEND };
    let color_states = if target_alpha == TargetAlpha::InRed { alpha_states } else { &COLOR_BLEND };
    let blend = BlendState {
        color: blend_component(state, color_states, target_alpha),
        alpha: blend_component(state, alpha_states, target_alpha),
    };
    (blend != BlendState::REPLACE).then_some(blend)
}

pub fn set_topology(state: &mut PrimitiveState, primitive: Primitive, assembly: Assembly) {
    state.strip_index_format = match assembly {
        Assembly::List => None,
        Assembly::Strip16 => Some(IndexFormat::Uint16),
        Assembly::Strip32 => Some(IndexFormat::Uint32),
    };
    state.topology = match (primitive, assembly) {
        (Primitive::Points, _) => PrimitiveTopology::PointList,
        (Primitive::Lines, Assembly::List) => PrimitiveTopology::LineList,
        (Primitive::Lines, _) => PrimitiveTopology::LineStrip,
        (Primitive::Triangles, Assembly::List) => PrimitiveTopology::TriangleList,
        (Primitive::Triangles | Primitive::PointQuads, _) => PrimitiveTopology::TriangleStrip,
    };
}

/// Makes the pipeline's key, but for its topology.
pub fn work_out(draw: &mut Prepared, state: &State, targets: &Targets, support: &Support) {
    let Some(linked) = &draw.program else { return };
    let written_targets = linked.program.written_targets;
    let mut key = draw.framebuffer.idle_pipeline();
    key.program = linked.id;
    key.streams = draw.streams.iter().map(|plan| plan.layout).collect();

    let mut first_target = None;
    for (index, (target, surface)) in key.targets.iter_mut().zip(&targets.colors).enumerate() {
        let (Some(target), Some(surface)) = (target, surface) else { continue };
        let alpha = match draw.key.surroundings.targets[index] {
            TargetKey::AlphaInRed => TargetAlpha::InRed,
            _ if surface.desc().format.has_alpha() => TargetAlpha::InAlpha,
            _ => TargetAlpha::Absent,
        };
        if written_targets >> index & 1 != 0 {
            target.write_mask = write_mask(state.render(WRITE_MASKS[index]), alpha);
        }
        if state.render_flag(D3DRS_ALPHABLENDENABLE)
            && !target.write_mask.is_empty()
            && support.can_blend(target.format)
        {
            target.blend = blend(state, alpha);
        }
        if !support.shading.has_independent_blend {
            (target.write_mask, target.blend) = *first_target.get_or_insert((target.write_mask, target.blend));
        }
    }
    set_depth_stencil(&mut key, draw, state, targets);
    set_rasterizer(&mut key.primitive, draw, state);
    if draw.key.surroundings.multisampling != Multisampling::None {
        // Coverage needs an alpha to come from.
        key.multisample.alpha_to_coverage_enabled = draw.raster.alpha_to_coverage && written_targets & 1 != 0;
        key.multisample.mask = u64::from(draw.raster.sample_mask) | u64::MAX << key.multisample.count;
    }
    draw.pipeline_key = key;
    draw.pipelines = Default::default();
}

fn write_mask(channels: u32, alpha: TargetAlpha) -> ColorWrites {
    match alpha {
        TargetAlpha::InRed if channels & D3DCOLORWRITEENABLE_ALPHA != 0 => ColorWrites::RED,
        TargetAlpha::InRed => ColorWrites::empty(),
        _ => ColorWrites::from_bits_truncate(channels),
    }
}

fn set_depth_stencil(key: &mut PipelineKey, draw: &mut Prepared, state: &State, targets: &Targets) {
    let (Some(depth), Some(surface)) = (&mut key.depth_stencil, &targets.depth) else { return };
    if state.render_flag(D3DRS_ZENABLE) {
        depth.depth_write_enabled = Some(state.render_flag(D3DRS_ZWRITEENABLE));
        depth.depth_compare = Some(comparison(state.render(D3DRS_ZFUNC)));
        // The vertex stage adds the constant bias. Only a triangle has a slope.
        if draw.key.surroundings.primitive == Primitive::Triangles {
            depth.bias.slope_scale = draw.raster.slope_scales.admit(state.render_float(D3DRS_SLOPESCALEDEPTHBIAS));
        }
    }
    if surface.desc().format.has_stencil() {
        depth.stencil = stencil(state);
    }
}

fn set_rasterizer(rasterizer: &mut PrimitiveState, draw: &Prepared, state: &State) {
    let surroundings = &draw.key.surroundings;
    rasterizer.front_face = FrontFace::Cw;
    rasterizer.unclipped_depth = draw.raster.skips_depth_clipping && !surroundings.clamps_depth
        || surroundings.depth_bias == DepthBias::AfterClipping;
    if surroundings.primitive == Primitive::Triangles {
        rasterizer.cull_mode = match state.render(D3DRS_CULLMODE) {
            D3DCULL_CW => Some(Face::Front),
            D3DCULL_CCW => Some(Face::Back),
            _ => None,
        };
        rasterizer.polygon_mode = match state.render(D3DRS_FILLMODE) {
            D3DFILL_POINT => PolygonMode::Point,
            D3DFILL_WIREFRAME => PolygonMode::Line,
            _ => PolygonMode::Fill,
        };
    }
}
