//! Blend, depth, stencil and raster states as a pipeline's key.

use super::Prepared;
use crate::device::targets::Targets;
use crate::gpu::Support;
use crate::gpu::render_state::*;
use crate::shader::binding::{Primitive, TargetKey};
use crate::state::State;
use crate::sys::*;

const WRITE_MASKS: [D3DRENDERSTATETYPE; 4] =
    [D3DRS_COLORWRITEENABLE, D3DRS_COLORWRITEENABLE1, D3DRS_COLORWRITEENABLE2, D3DRS_COLORWRITEENABLE3];

/// Direct3D numbers these from 1. An unknown value gets the last.
fn pick<T: Copy, const COUNT: usize>(choices: [T; COUNT], value: u32) -> T {
    choices[(value.wrapping_sub(1) as usize).min(COUNT - 1)]
}

fn comparison(value: D3DCMPFUNC) -> CompareFunction {
    use CompareFunction::*;
    pick([Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, Always], value)
}

pub fn uses_depth(state: &State) -> bool {
    state.render_flag(D3DRS_ZENABLE) || state.render_flag(D3DRS_STENCILENABLE)
}

pub fn writes_depth(state: &State) -> bool {
    state.render_flag(D3DRS_ZENABLE) && state.render_flag(D3DRS_ZWRITEENABLE) || stencil(state).write_mask != 0
}

fn stencil(state: &State) -> StencilState {
    use StencilOperation::*;
    if !state.render_flag(D3DRS_STENCILENABLE) {
        return StencilState::default();
    }
    let operation = |kind| {
        pick(
            [Keep, Zero, Replace, IncrementClamp, DecrementClamp, Invert, IncrementWrap, DecrementWrap, Keep],
            state.render(kind),
        )
    };
    let face = |[fail, depth_fail, pass, compare]: [u32; 4]| StencilFaceState {
        compare: comparison(state.render(compare)),
        fail_op: operation(fail),
        depth_fail_op: operation(depth_fail),
        pass_op: operation(pass),
    };
    let front = face([D3DRS_STENCILFAIL, D3DRS_STENCILZFAIL, D3DRS_STENCILPASS, D3DRS_STENCILFUNC]);
    let two_sided =
        || face([D3DRS_CCW_STENCILFAIL, D3DRS_CCW_STENCILZFAIL, D3DRS_CCW_STENCILPASS, D3DRS_CCW_STENCILFUNC]);
    let back = if state.render_flag(D3DRS_TWOSIDEDSTENCILMODE) { two_sided() } else { front };
    let writes = [front, back].iter().any(|face| [face.fail_op, face.depth_fail_op, face.pass_op] != [Keep; 3]);
    let write_mask = if writes { state.render(D3DRS_STENCILWRITEMASK) & 0xff } else { 0 };
    StencilState { front, back, read_mask: state.render(D3DRS_STENCILMASK) & 0xff, write_mask }
}

fn blend_component(
    state: &State,
    [source, destination, operation]: [u32; 3],
    adapt: impl Fn(BlendFactor) -> BlendFactor,
) -> BlendComponent {
    use BlendFactor::*;
    use BlendOperation::*;
    let factors = [
        Zero,
        One,
        Src,
        OneMinusSrc,
        SrcAlpha,
        OneMinusSrcAlpha,
        DstAlpha,
        OneMinusDstAlpha,
        Dst,
        OneMinusDst,
        SrcAlphaSaturated,
        SrcAlpha,
        OneMinusSrcAlpha,
        Constant,
        OneMinusConstant,
        Zero,
    ];
    let operation = pick([Add, Subtract, ReverseSubtract, Min, Max, Add], state.render(operation));
    let (src_factor, dst_factor) = match state.render(source) {
        _ if matches!(operation, Min | Max) => (One, One),
        D3DBLEND_BOTHSRCALPHA => (SrcAlpha, OneMinusSrcAlpha),
        D3DBLEND_BOTHINVSRCALPHA => (OneMinusSrcAlpha, SrcAlpha),
        source => (pick(factors, source), pick(factors, state.render(destination))),
    };
    BlendComponent { src_factor: adapt(src_factor), dst_factor: adapt(dst_factor), operation }
}

fn blend(state: &State, has_alpha: bool, alpha_is_red: bool) -> Option<BlendState> {
    use BlendFactor::*;
    let color_states = [D3DRS_SRCBLEND, D3DRS_DESTBLEND, D3DRS_BLENDOP];
    let is_separate = state.render_flag(D3DRS_SEPARATEALPHABLENDENABLE);
    let alpha_states =
        if is_separate { [D3DRS_SRCBLENDALPHA, D3DRS_DESTBLENDALPHA, D3DRS_BLENDOPALPHA] } else { color_states };
    // A target's storage may hold an alpha that its format lacks, or hold it elsewhere.
    let adapt = |factor| match factor {
        DstAlpha if !has_alpha => One,
        OneMinusDstAlpha | SrcAlphaSaturated if !has_alpha => Zero,
        DstAlpha if alpha_is_red => Dst,
        OneMinusDstAlpha if alpha_is_red => OneMinusDst,
        other => other,
    };
    let alpha = blend_component(state, alpha_states, adapt);
    let color = if alpha_is_red { alpha } else { blend_component(state, color_states, adapt) };
    Some(BlendState { color, alpha }).filter(|blend| *blend != BlendState::REPLACE)
}

pub fn set_topology(state: &mut PrimitiveState, primitive: Primitive, variant: usize) {
    use PrimitiveTopology::*;
    state.strip_index_format = [None, Some(IndexFormat::Uint16), Some(IndexFormat::Uint32)][variant];
    state.topology = match (primitive, variant) {
        (Primitive::Points, _) => PointList,
        (Primitive::Lines, 0) => LineList,
        (Primitive::Lines, _) => LineStrip,
        (Primitive::Triangles, 0) => TriangleList,
        _ => TriangleStrip,
    };
}

pub fn work_out(draw: &mut Prepared, state: &State, targets: &Targets, support: &Support, unclipped: bool) {
    let (mut key, around, Some(linked)) = (draw.framebuffer.idle_pipeline(), &draw.key.surroundings, &draw.program)
    else {
        return;
    };
    key.program = linked.id;
    key.streams = draw.streams.iter().map(|plan| plan.layout).collect();

    let is_independent = support.shading.has_independent_blend;
    let mut first = None;
    for (index, (target, surface)) in key.targets.iter_mut().zip(&targets.colors).enumerate() {
        let (Some(target), Some(surface)) = (target, surface) else { continue };
        let alpha_is_red = around.targets[index] == TargetKey::AlphaInRed;
        let mask = state.render(WRITE_MASKS[index]) * u32::from(linked.program.written_targets >> index & 1);
        target.write_mask = ColorWrites::from_bits_truncate(if alpha_is_red { mask >> 3 & 1 } else { mask });
        if state.render_flag(D3DRS_ALPHABLENDENABLE)
            && !target.write_mask.is_empty()
            && support.can_blend(target.format)
        {
            target.blend = blend(state, surface.desc().format.has_alpha(), alpha_is_red);
        }
        if !is_independent {
            (target.write_mask, target.blend) = *first.get_or_insert((target.write_mask, target.blend));
        }
    }

    let is_triangles = around.primitive == Primitive::Triangles;
    if let (Some(depth), Some(surface)) = (&mut key.depth_stencil, &targets.depth) {
        let format = surface.desc().format;
        if state.render_flag(D3DRS_ZENABLE) {
            depth.depth_write_enabled = Some(state.render_flag(D3DRS_ZWRITEENABLE));
            depth.depth_compare = Some(comparison(state.render(D3DRS_ZFUNC)));
            if is_triangles {
                let steps = (1 << format.depth_bits().min(24)) as f32;
                let slope_scale = Some(state.render_float(D3DRS_SLOPESCALEDEPTHBIAS))
                    .filter(|scale| scale.is_normal())
                    .unwrap_or(0.0);
                depth.bias.constant = (state.render_float(D3DRS_DEPTHBIAS) * steps).round() as i32;
                depth.bias.slope_scale = slope_scale;
            }
        }
        if format.has_stencil() {
            depth.stencil = stencil(state);
        }
    }

    key.primitive.front_face = FrontFace::Cw;
    key.primitive.unclipped_depth = unclipped && !around.clamps_depth;
    if is_triangles {
        key.primitive.cull_mode = pick([None, Some(Face::Front), Some(Face::Back), None], state.render(D3DRS_CULLMODE));
        key.primitive.polygon_mode =
            pick([PolygonMode::Point, PolygonMode::Line, PolygonMode::Fill], state.render(D3DRS_FILLMODE));
    }
    if key.multisample.count > 1 {
        let has_alpha_output = linked.program.written_targets & 1 != 0;
        key.multisample.alpha_to_coverage_enabled = state.alpha_to_coverage() && has_alpha_output;
        if targets.colors[0].as_ref().is_some_and(|surface| surface.desc().multisample != D3DMULTISAMPLE_NONMASKABLE) {
            key.multisample.mask = u64::from(state.render(D3DRS_MULTISAMPLEMASK)) | u64::MAX << key.multisample.count;
        }
    }
    (draw.pipeline_key, draw.pipelines) = (key, Default::default());
}
