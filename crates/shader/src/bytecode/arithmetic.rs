//! What each instruction that writes a register computes. Its sources are `a` to `d`, in order.

use super::parse::Instruction;
use super::registers::Registers;
use super::{Stage, opcodes};
use crate::binding::FIRST_VERTEX_SAMPLER;
use crate::ir::{Arithmetic, Comparison, MipSelection, Value};
use d3d9_wgpu_sys::*;

pub fn result<'a>(registers: &Registers<'a>, instruction: &Instruction) -> Value<'a> {
    let builder = registers.builder;
    let opcode = instruction.opcode();
    let is_model_1 = registers.code.version.major == 1;
    let read =
        |index: usize| instruction.sources.get(index).map_or(builder.constant(0.0), |source| registers.read(source));
    let [a, b, c, d] = [0, 1, 2, 3].map(read);
    if let Some(shape) = opcodes::matrix_shape(opcode) {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| {
            let source = instruction.sources[1].plus(row.min(shape.rows - 1));
            a.dot(registers.read(&source), shape.columns)
        });
        return builder.vector(x, y, z, w);
    }
    let sample = |coordinates, level| {
        let sampler = &instruction.sources[1];
        let first = if registers.code.stage == Stage::Vertex { FIRST_VERTEX_SAMPLER as u8 } else { 0 };
        builder.sample(first + sampler.name.number as u8, coordinates, level).pick(sampler.swizzle())
    };
    // An instruction on one float takes w, where a replicating swizzle also puts its component.
    let scalar = a.w();
    match opcode {
        D3DSIO_MOV if registers.code.stage == Stage::Vertex && writes_address(instruction) => a.floor(),
        D3DSIO_MOVA => a.below(0.0).select(-(-a).round(), a.round()),
        D3DSIO_ADD => a + b,
        D3DSIO_SUB => a - b,
        D3DSIO_MUL => a * b,
        D3DSIO_MAD => a * b + c,
        D3DSIO_RCP => scalar.rcp(),
        D3DSIO_RSQ => scalar.abs().rsq(),
        D3DSIO_DP2ADD => a.dot(b, 2) + c.w(),
        D3DSIO_DP3 => a.dot3(b),
        D3DSIO_DP4 => a.dot4(b),
        D3DSIO_MIN => a.min(b),
        D3DSIO_MAX => a.max(b),
        D3DSIO_SLT => a.below(b).select(1.0, 0.0),
        D3DSIO_SGE => a.at_least(b).select(1.0, 0.0),
        D3DSIO_SETP => a.compare(instruction.comparison().unwrap_or(Comparison::Equal), b).select(1.0, 0.0),
        D3DSIO_EXPP if is_model_1 => builder.vector(scalar.floor().exp2(), scalar - scalar.floor(), scalar.exp2(), 1.0),
        D3DSIO_EXP | D3DSIO_EXPP => scalar.finite_exp2(),
        D3DSIO_LOG | D3DSIO_LOGP => scalar.abs().log2(),
        D3DSIO_POW => (scalar.abs().log2() * b.w()).finite_exp2(),
        D3DSIO_LIT => {
            let highlight = a.y().max(0.0).pow(a.w().clamp(-127.9961, 127.9961));
            builder.vector(1.0, a.x().max(0.0), a.x().min(a.y()).above(0.0).select(highlight, 0.0), 1.0)
        }
        D3DSIO_DST => builder.vector(1.0, a.y() * b.y(), a.z(), b.w()),
        D3DSIO_LRP => c.mix(b, a),
        D3DSIO_FRC => a.fract(),
        D3DSIO_CRS => a.swizzle("yzx") * b.swizzle("zxy") - a.swizzle("zxy") * b.swizzle("yzx"),
        D3DSIO_SGN => a.below(0.0).select(-1.0, a.above(0.0).select(1.0, 0.0)),
        D3DSIO_ABS => a.abs(),
        D3DSIO_NRM => a.normalize(),
        D3DSIO_SINCOS => builder.vector(scalar.unary(Arithmetic::Cos), scalar.unary(Arithmetic::Sin), 0.0, 0.0),
        D3DSIO_CMP => a.at_least(0.0).select(b, c),
        D3DSIO_DSX => a.ddx(),
        D3DSIO_DSY => a.ddy(),
        D3DSIO_TEX if instruction.token & D3DSI_TEXLD_PROJECT != 0 => sample(a / a.w(), MipSelection::Automatic),
        D3DSIO_TEX if instruction.token & D3DSI_TEXLD_BIAS != 0 => sample(a, MipSelection::Bias(a.w())),
        D3DSIO_TEX if has_projected_stage(registers, instruction) => sample(a / a.w(), MipSelection::Automatic),
        D3DSIO_TEX => sample(a, MipSelection::Automatic),
        D3DSIO_TEXLDL => sample(a, MipSelection::Explicit(a.w())),
        D3DSIO_TEXLDD => sample(a, MipSelection::Gradients(c, d)),
        // What is left is `mov`.
        _ => a,
    }
}

/// Whether a `texld` reads the coordinates of a stage with `D3DTTFF_PROJECTED`: see [`super::PROJECTION_COMMENT`].
fn has_projected_stage(registers: &Registers, instruction: &Instruction) -> bool {
    let coordinates = instruction.sources[0].name;
    let stages = registers.variant.projected.checked_shr(coordinates.number.into());
    coordinates.file == D3DSPR_TEXTURE && stages.is_some_and(|stages| stages & 1 != 0)
}

fn writes_address(instruction: &Instruction) -> bool {
    instruction.destination.is_some_and(|destination| destination.name.file == D3DSPR_ADDR)
}
