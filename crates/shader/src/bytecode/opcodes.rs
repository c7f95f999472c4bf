//! One row for each instruction: its name in assembly, its operands, and the shader models that have it.

use std::ops::RangeInclusive;

use super::{Stage, Version};
use d3d9_wgpu_sys::*;

/// The first and last version, written as 11 for 1.1. Version 2.x is 21.
type Models = RangeInclusive<u8>;

const ALL: Models = 10..=30;
const NONE: Models = 0..=0;
const FROM_2: Models = 20..=30;
const FROM_2X: Models = 21..=30;
const ONLY_3: Models = 30..=30;
const UP_TO_13: Models = 10..=13;

#[derive(Clone, Copy)]
pub struct Operands {
    pub has_destination: bool,
    pub sources: usize,
}

/// An opcode has several rows if its operands differ by model.
pub struct Row {
    pub opcode: u32,
    /// Without the suffix that a comparison adds.
    pub mnemonic: &'static str,
    pub operands: Operands,
    vertex_models: Models,
    pixel_models: Models,
}

/// An instruction with a destination.
const fn writing(
    opcode: u32,
    mnemonic: &'static str,
    sources: usize,
    vertex_models: Models,
    pixel_models: Models,
) -> Row {
    Row { opcode, mnemonic, operands: Operands { has_destination: true, sources }, vertex_models, pixel_models }
}

/// One with none.
const fn control(
    opcode: u32,
    mnemonic: &'static str,
    sources: usize,
    vertex_models: Models,
    pixel_models: Models,
) -> Row {
    Row { opcode, mnemonic, operands: Operands { has_destination: false, sources }, vertex_models, pixel_models }
}

#[rustfmt::skip]
pub const OPCODES: &[Row] = &[
    control(D3DSIO_NOP, "nop", 0, ALL, ALL),
    writing(D3DSIO_MOV, "mov", 1, ALL, ALL),
    writing(D3DSIO_ADD, "add", 2, ALL, ALL),
    writing(D3DSIO_SUB, "sub", 2, ALL, ALL),
    writing(D3DSIO_MAD, "mad", 3, ALL, ALL),
    writing(D3DSIO_MUL, "mul", 2, ALL, ALL),
    writing(D3DSIO_RCP, "rcp", 1, ALL, FROM_2),
    writing(D3DSIO_RSQ, "rsq", 1, ALL, FROM_2),
    writing(D3DSIO_DP3, "dp3", 2, ALL, ALL),
    writing(D3DSIO_DP4, "dp4", 2, ALL, ALL),
    writing(D3DSIO_MIN, "min", 2, ALL, FROM_2),
    writing(D3DSIO_MAX, "max", 2, ALL, FROM_2),
    writing(D3DSIO_SLT, "slt", 2, ALL, FROM_2),
    writing(D3DSIO_SGE, "sge", 2, ALL, FROM_2),
    writing(D3DSIO_EXP, "exp", 1, ALL, FROM_2),
    writing(D3DSIO_LOG, "log", 1, ALL, FROM_2),
    writing(D3DSIO_LIT, "lit", 1, ALL, FROM_2),
    writing(D3DSIO_DST, "dst", 2, ALL, FROM_2),
    writing(D3DSIO_LRP, "lrp", 3, ALL, ALL),
    writing(D3DSIO_FRC, "frc", 1, ALL, FROM_2),
    writing(D3DSIO_M4x4, "m4x4", 2, ALL, FROM_2),
    writing(D3DSIO_M4x3, "m4x3", 2, ALL, FROM_2),
    writing(D3DSIO_M3x4, "m3x4", 2, ALL, FROM_2),
    writing(D3DSIO_M3x3, "m3x3", 2, ALL, FROM_2),
    writing(D3DSIO_M3x2, "m3x2", 2, ALL, FROM_2),
    control(D3DSIO_CALL, "call", 1, FROM_2, FROM_2X),
    control(D3DSIO_CALLNZ, "callnz", 2, FROM_2, FROM_2X),
    control(D3DSIO_LOOP, "loop", 2, FROM_2, ONLY_3),
    control(D3DSIO_RET, "ret", 0, FROM_2, FROM_2X),
    control(D3DSIO_ENDLOOP, "endloop", 0, FROM_2, ONLY_3),
    control(D3DSIO_LABEL, "label", 1, FROM_2, FROM_2X),
    writing(D3DSIO_DCL, "dcl", 0, ALL, FROM_2),
    writing(D3DSIO_POW, "pow", 2, FROM_2, FROM_2),
    writing(D3DSIO_CRS, "crs", 2, FROM_2, FROM_2),
    writing(D3DSIO_SGN, "sgn", 3, FROM_2, NONE),
    writing(D3DSIO_ABS, "abs", 1, FROM_2, FROM_2),
    writing(D3DSIO_NRM, "nrm", 1, FROM_2, FROM_2),
    writing(D3DSIO_SINCOS, "sincos", 3, 20..=21, 20..=21),
    writing(D3DSIO_SINCOS, "sincos", 1, ONLY_3, ONLY_3),
    control(D3DSIO_REP, "rep", 1, FROM_2, FROM_2X),
    control(D3DSIO_ENDREP, "endrep", 0, FROM_2, FROM_2X),
    control(D3DSIO_IF, "if", 1, FROM_2, FROM_2X),
    control(D3DSIO_IFC, "if", 2, FROM_2X, FROM_2X),
    control(D3DSIO_ELSE, "else", 0, FROM_2, FROM_2X),
    control(D3DSIO_ENDIF, "endif", 0, FROM_2, FROM_2X),
    control(D3DSIO_BREAK, "break", 0, FROM_2X, FROM_2X),
    control(D3DSIO_BREAKC, "break", 2, FROM_2X, FROM_2X),
    writing(D3DSIO_MOVA, "mova", 1, FROM_2, NONE),
    writing(D3DSIO_DEFB, "defb", 0, FROM_2, FROM_2),
    writing(D3DSIO_DEFI, "defi", 0, FROM_2, FROM_2),
    writing(D3DSIO_TEXCOORD, "texcoord", 0, NONE, UP_TO_13),
    writing(D3DSIO_TEXCOORD, "texcrd", 1, NONE, 14..=14),
    writing(D3DSIO_TEXKILL, "texkill", 0, NONE, ALL),
    writing(D3DSIO_TEX, "tex", 0, NONE, UP_TO_13),
    writing(D3DSIO_TEX, "texld", 1, NONE, 14..=14),
    writing(D3DSIO_TEX, "texld", 2, NONE, FROM_2),
    writing(D3DSIO_TEXBEM, "texbem", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXBEML, "texbeml", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXREG2AR, "texreg2ar", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXREG2GB, "texreg2gb", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x2PAD, "texm3x2pad", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x2TEX, "texm3x2tex", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x3PAD, "texm3x3pad", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x3TEX, "texm3x3tex", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x3SPEC, "texm3x3spec", 2, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x3VSPEC, "texm3x3vspec", 1, NONE, UP_TO_13),
    writing(D3DSIO_EXPP, "expp", 1, ALL, NONE),
    writing(D3DSIO_LOGP, "logp", 1, ALL, NONE),
    writing(D3DSIO_CND, "cnd", 3, NONE, 10..=14),
    writing(D3DSIO_DEF, "def", 0, ALL, ALL),
    writing(D3DSIO_TEXREG2RGB, "texreg2rgb", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXDP3TEX, "texdp3tex", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x2DEPTH, "texm3x2depth", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXDP3, "texdp3", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x3, "texm3x3", 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXDEPTH, "texdepth", 0, NONE, 14..=14),
    writing(D3DSIO_CMP, "cmp", 3, NONE, ALL),
    writing(D3DSIO_BEM, "bem", 2, NONE, 14..=14),
    writing(D3DSIO_DP2ADD, "dp2add", 3, NONE, FROM_2),
    writing(D3DSIO_DSX, "dsx", 1, NONE, FROM_2),
    writing(D3DSIO_DSY, "dsy", 1, NONE, FROM_2),
    writing(D3DSIO_TEXLDD, "texldd", 4, NONE, FROM_2),
    writing(D3DSIO_SETP, "setp", 2, FROM_2X, FROM_2X),
    writing(D3DSIO_TEXLDL, "texldl", 2, ONLY_3, ONLY_3),
    control(D3DSIO_BREAKP, "breakp", 1, FROM_2X, FROM_2X),
    control(D3DSIO_PHASE, "phase", 0, NONE, 14..=14),
];

impl Row {
    pub fn is_in(&self, stage: Stage, version: Version) -> bool {
        let models = if stage == Stage::Vertex { &self.vertex_models } else { &self.pixel_models };
        models.contains(&(version.major * 10 + version.minor))
    }
}

/// `None` if this shader model lacks the instruction.
pub fn find(opcode: u32, stage: Stage, version: Version) -> Option<&'static Row> {
    OPCODES.iter().find(|row| row.opcode == opcode && row.is_in(stage, version))
}

/// Whether the instruction's token holds a `D3DSHADER_COMPARISON`.
pub fn compares(opcode: u32) -> bool {
    matches!(opcode, D3DSIO_IFC | D3DSIO_BREAKC | D3DSIO_SETP)
}

#[derive(Clone, Copy)]
pub struct MatrixShape {
    pub columns: usize,
    /// Each is a register.
    pub rows: u16,
}

pub fn matrix_shape(opcode: u32) -> Option<MatrixShape> {
    match opcode {
        D3DSIO_M4x4 => Some(MatrixShape { columns: 4, rows: 4 }),
        D3DSIO_M4x3 => Some(MatrixShape { columns: 4, rows: 3 }),
        D3DSIO_M3x4 => Some(MatrixShape { columns: 3, rows: 4 }),
        D3DSIO_M3x3 => Some(MatrixShape { columns: 3, rows: 3 }),
        D3DSIO_M3x2 => Some(MatrixShape { columns: 3, rows: 2 }),
        _ => None,
    }
}

/// Whether the instruction only declares or defines a register.
pub fn is_declaration(opcode: u32) -> bool {
    matches!(opcode, D3DSIO_DCL | D3DSIO_DEF | D3DSIO_DEFI | D3DSIO_DEFB)
}

/// Whether an instruction of `ps_1_x` samples the stage that its destination names.
pub fn samples_its_stage(opcode: u32) -> bool {
    const SAMPLING: [u32; 11] = [
        D3DSIO_TEX,
        D3DSIO_TEXBEM,
        D3DSIO_TEXBEML,
        D3DSIO_TEXREG2AR,
        D3DSIO_TEXREG2GB,
        D3DSIO_TEXREG2RGB,
        D3DSIO_TEXM3x2TEX,
        D3DSIO_TEXM3x3TEX,
        D3DSIO_TEXM3x3SPEC,
        D3DSIO_TEXM3x3VSPEC,
        D3DSIO_TEXDP3TEX,
    ];
    SAMPLING.contains(&opcode)
}
