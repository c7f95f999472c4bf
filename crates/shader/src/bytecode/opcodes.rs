//! One row for each instruction: its operands, and the shader models that have it.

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
struct Row {
    opcode: u32,
    operands: Operands,
    vertex_models: Models,
    pixel_models: Models,
}

/// An instruction with a destination.
const fn writing(opcode: u32, sources: usize, vertex_models: Models, pixel_models: Models) -> Row {
    Row { opcode, operands: Operands { has_destination: true, sources }, vertex_models, pixel_models }
}

/// One with none.
const fn control(opcode: u32, sources: usize, vertex_models: Models, pixel_models: Models) -> Row {
    Row { opcode, operands: Operands { has_destination: false, sources }, vertex_models, pixel_models }
}

#[rustfmt::skip]
const OPCODES: &[Row] = &[
    control(D3DSIO_NOP, 0, ALL, ALL),
    writing(D3DSIO_MOV, 1, ALL, ALL),
    writing(D3DSIO_ADD, 2, ALL, ALL),
    writing(D3DSIO_SUB, 2, ALL, ALL),
    writing(D3DSIO_MAD, 3, ALL, ALL),
    writing(D3DSIO_MUL, 2, ALL, ALL),
    writing(D3DSIO_RCP, 1, ALL, FROM_2),
    writing(D3DSIO_RSQ, 1, ALL, FROM_2),
    writing(D3DSIO_DP3, 2, ALL, ALL),
    writing(D3DSIO_DP4, 2, ALL, ALL),
    writing(D3DSIO_MIN, 2, ALL, FROM_2),
    writing(D3DSIO_MAX, 2, ALL, FROM_2),
    writing(D3DSIO_SLT, 2, ALL, FROM_2),
    writing(D3DSIO_SGE, 2, ALL, FROM_2),
    writing(D3DSIO_EXP, 1, ALL, FROM_2),
    writing(D3DSIO_LOG, 1, ALL, FROM_2),
    writing(D3DSIO_LIT, 1, ALL, FROM_2),
    writing(D3DSIO_DST, 2, ALL, FROM_2),
    writing(D3DSIO_LRP, 3, ALL, ALL),
    writing(D3DSIO_FRC, 1, ALL, FROM_2),
    writing(D3DSIO_M4x4, 2, ALL, FROM_2),
    writing(D3DSIO_M4x3, 2, ALL, FROM_2),
    writing(D3DSIO_M3x4, 2, ALL, FROM_2),
    writing(D3DSIO_M3x3, 2, ALL, FROM_2),
    writing(D3DSIO_M3x2, 2, ALL, FROM_2),
    control(D3DSIO_CALL, 1, FROM_2, FROM_2X),
    control(D3DSIO_CALLNZ, 2, FROM_2, FROM_2X),
    control(D3DSIO_LOOP, 2, FROM_2, ONLY_3),
    control(D3DSIO_RET, 0, FROM_2, FROM_2X),
    control(D3DSIO_ENDLOOP, 0, FROM_2, ONLY_3),
    control(D3DSIO_LABEL, 1, FROM_2, FROM_2X),
    writing(D3DSIO_DCL, 0, ALL, FROM_2),
    writing(D3DSIO_POW, 2, FROM_2, FROM_2),
    writing(D3DSIO_CRS, 2, FROM_2, FROM_2),
    writing(D3DSIO_SGN, 3, FROM_2, NONE),
    writing(D3DSIO_ABS, 1, FROM_2, FROM_2),
    writing(D3DSIO_NRM, 1, FROM_2, FROM_2),
    writing(D3DSIO_SINCOS, 3, 20..=21, 20..=21),
    writing(D3DSIO_SINCOS, 1, ONLY_3, ONLY_3),
    control(D3DSIO_REP, 1, FROM_2, FROM_2X),
    control(D3DSIO_ENDREP, 0, FROM_2, FROM_2X),
    control(D3DSIO_IF, 1, FROM_2, FROM_2X),
    control(D3DSIO_IFC, 2, FROM_2X, FROM_2X),
    control(D3DSIO_ELSE, 0, FROM_2, FROM_2X),
    control(D3DSIO_ENDIF, 0, FROM_2, FROM_2X),
    control(D3DSIO_BREAK, 0, FROM_2X, FROM_2X),
    control(D3DSIO_BREAKC, 2, FROM_2X, FROM_2X),
    writing(D3DSIO_MOVA, 1, FROM_2, NONE),
    writing(D3DSIO_DEFB, 0, FROM_2, FROM_2),
    writing(D3DSIO_DEFI, 0, FROM_2, FROM_2),
    writing(D3DSIO_TEXCOORD, 0, NONE, UP_TO_13),
    writing(D3DSIO_TEXCOORD, 1, NONE, 14..=14),
    writing(D3DSIO_TEXKILL, 0, NONE, ALL),
    writing(D3DSIO_TEX, 0, NONE, UP_TO_13),
    writing(D3DSIO_TEX, 1, NONE, 14..=14),
    writing(D3DSIO_TEX, 2, NONE, FROM_2),
    writing(D3DSIO_TEXBEM, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXBEML, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXREG2AR, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXREG2GB, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x2PAD, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x2TEX, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x3PAD, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x3TEX, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x3SPEC, 2, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x3VSPEC, 1, NONE, UP_TO_13),
    writing(D3DSIO_EXPP, 1, ALL, NONE),
    writing(D3DSIO_LOGP, 1, ALL, NONE),
    writing(D3DSIO_CND, 3, NONE, 10..=14),
    writing(D3DSIO_DEF, 0, ALL, ALL),
    writing(D3DSIO_TEXREG2RGB, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXDP3TEX, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x2DEPTH, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXDP3, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXM3x3, 1, NONE, UP_TO_13),
    writing(D3DSIO_TEXDEPTH, 0, NONE, 14..=14),
    writing(D3DSIO_CMP, 3, NONE, ALL),
    writing(D3DSIO_BEM, 2, NONE, 14..=14),
    writing(D3DSIO_DP2ADD, 3, NONE, FROM_2),
    writing(D3DSIO_DSX, 1, NONE, FROM_2),
    writing(D3DSIO_DSY, 1, NONE, FROM_2),
    writing(D3DSIO_TEXLDD, 4, NONE, FROM_2),
    writing(D3DSIO_SETP, 2, FROM_2X, FROM_2X),
    writing(D3DSIO_TEXLDL, 2, ONLY_3, ONLY_3),
    control(D3DSIO_BREAKP, 1, FROM_2X, FROM_2X),
    control(D3DSIO_PHASE, 0, NONE, 14..=14),
];

/// `None` if this shader model lacks the instruction.
pub fn operands(opcode: u32, stage: Stage, version: Version) -> Option<Operands> {
    let model = version.major * 10 + version.minor;
    let is_in_model = |row: &Row| match stage {
        Stage::Vertex => row.vertex_models.contains(&model),
        Stage::Pixel => row.pixel_models.contains(&model),
    };
    OPCODES.iter().find(|row| row.opcode == opcode && is_in_model(row)).map(|row| row.operands)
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
