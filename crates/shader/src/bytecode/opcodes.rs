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

/// The opcode, whether it has a destination, its sources, and its vertex and pixel shader models.
#[rustfmt::skip]
const OPCODES: &[(u32, bool, usize, Models, Models)] = &[
    (D3DSIO_NOP, false, 0, ALL, ALL),
    (D3DSIO_MOV, true, 1, ALL, ALL),
    (D3DSIO_ADD, true, 2, ALL, ALL),
    (D3DSIO_SUB, true, 2, ALL, ALL),
    (D3DSIO_MAD, true, 3, ALL, ALL),
    (D3DSIO_MUL, true, 2, ALL, ALL),
    (D3DSIO_RCP, true, 1, ALL, FROM_2),
    (D3DSIO_RSQ, true, 1, ALL, FROM_2),
    (D3DSIO_DP3, true, 2, ALL, ALL),
    (D3DSIO_DP4, true, 2, ALL, ALL),
    (D3DSIO_MIN, true, 2, ALL, FROM_2),
    (D3DSIO_MAX, true, 2, ALL, FROM_2),
    (D3DSIO_SLT, true, 2, ALL, FROM_2),
    (D3DSIO_SGE, true, 2, ALL, FROM_2),
    (D3DSIO_EXP, true, 1, ALL, FROM_2),
    (D3DSIO_LOG, true, 1, ALL, FROM_2),
    (D3DSIO_LIT, true, 1, ALL, FROM_2),
    (D3DSIO_DST, true, 2, ALL, FROM_2),
    (D3DSIO_LRP, true, 3, ALL, ALL),
    (D3DSIO_FRC, true, 1, ALL, FROM_2),
    (D3DSIO_M4x4, true, 2, ALL, FROM_2),
    (D3DSIO_M4x3, true, 2, ALL, FROM_2),
    (D3DSIO_M3x4, true, 2, ALL, FROM_2),
    (D3DSIO_M3x3, true, 2, ALL, FROM_2),
    (D3DSIO_M3x2, true, 2, ALL, FROM_2),
    (D3DSIO_CALL, false, 1, FROM_2, FROM_2X),
    (D3DSIO_CALLNZ, false, 2, FROM_2, FROM_2X),
    (D3DSIO_LOOP, false, 2, FROM_2, ONLY_3),
    (D3DSIO_RET, false, 0, FROM_2, FROM_2X),
    (D3DSIO_ENDLOOP, false, 0, FROM_2, ONLY_3),
    (D3DSIO_LABEL, false, 1, FROM_2, FROM_2X),
    (D3DSIO_DCL, true, 0, ALL, FROM_2),
    (D3DSIO_POW, true, 2, FROM_2, FROM_2),
    (D3DSIO_CRS, true, 2, FROM_2, FROM_2),
    (D3DSIO_SGN, true, 3, FROM_2, NONE),
    (D3DSIO_ABS, true, 1, FROM_2, FROM_2),
    (D3DSIO_NRM, true, 1, FROM_2, FROM_2),
    (D3DSIO_SINCOS, true, 3, 20..=21, 20..=21),
    (D3DSIO_SINCOS, true, 1, ONLY_3, ONLY_3),
    (D3DSIO_REP, false, 1, FROM_2, FROM_2X),
    (D3DSIO_ENDREP, false, 0, FROM_2, FROM_2X),
    (D3DSIO_IF, false, 1, FROM_2, FROM_2X),
    (D3DSIO_IFC, false, 2, FROM_2X, FROM_2X),
    (D3DSIO_ELSE, false, 0, FROM_2, FROM_2X),
    (D3DSIO_ENDIF, false, 0, FROM_2, FROM_2X),
    (D3DSIO_BREAK, false, 0, FROM_2X, FROM_2X),
    (D3DSIO_BREAKC, false, 2, FROM_2X, FROM_2X),
    (D3DSIO_MOVA, true, 1, FROM_2, NONE),
    (D3DSIO_DEFB, true, 0, FROM_2, FROM_2),
    (D3DSIO_DEFI, true, 0, FROM_2, FROM_2),
    (D3DSIO_TEXCOORD, true, 0, NONE, UP_TO_13),
    (D3DSIO_TEXCOORD, true, 1, NONE, 14..=14),
    (D3DSIO_TEXKILL, true, 0, NONE, ALL),
    (D3DSIO_TEX, true, 0, NONE, UP_TO_13),
    (D3DSIO_TEX, true, 1, NONE, 14..=14),
    (D3DSIO_TEX, true, 2, NONE, FROM_2),
    (D3DSIO_TEXBEM, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXBEML, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXREG2AR, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXREG2GB, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXM3x2PAD, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXM3x2TEX, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXM3x3PAD, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXM3x3TEX, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXM3x3SPEC, true, 2, NONE, UP_TO_13),
    (D3DSIO_TEXM3x3VSPEC, true, 1, NONE, UP_TO_13),
    (D3DSIO_EXPP, true, 1, ALL, NONE),
    (D3DSIO_LOGP, true, 1, ALL, NONE),
    (D3DSIO_CND, true, 3, NONE, 10..=14),
    (D3DSIO_DEF, true, 0, ALL, ALL),
    (D3DSIO_TEXREG2RGB, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXDP3TEX, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXM3x2DEPTH, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXDP3, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXM3x3, true, 1, NONE, UP_TO_13),
    (D3DSIO_TEXDEPTH, true, 0, NONE, 14..=14),
    (D3DSIO_CMP, true, 3, NONE, ALL),
    (D3DSIO_BEM, true, 2, NONE, 14..=14),
    (D3DSIO_DP2ADD, true, 3, NONE, FROM_2),
    (D3DSIO_DSX, true, 1, NONE, FROM_2),
    (D3DSIO_DSY, true, 1, NONE, FROM_2),
    (D3DSIO_TEXLDD, true, 4, NONE, FROM_2),
    (D3DSIO_SETP, true, 2, FROM_2X, FROM_2X),
    (D3DSIO_TEXLDL, true, 2, ONLY_3, ONLY_3),
    (D3DSIO_BREAKP, false, 1, FROM_2X, FROM_2X),
    (D3DSIO_PHASE, false, 0, NONE, 14..=14),
];

/// Whether the instruction has a destination, and how many sources, if this shader model has it.
pub fn operands(opcode: u32, stage: Stage, Version(major, minor): Version) -> Option<(bool, usize)> {
    let exists = |vertex: &Models, pixel: &Models| match stage {
        Stage::Vertex => vertex.contains(&(major * 10 + minor)),
        Stage::Pixel => pixel.contains(&(major * 10 + minor)),
    };
    OPCODES.iter().find(|row| row.0 == opcode && exists(&row.3, &row.4)).map(|row| (row.1, row.2))
}

/// The length of each row, and the number of rows, of a matrix instruction.
pub fn matrix_shape(opcode: u32) -> Option<(usize, u16)> {
    const SHAPES: [(usize, u16); 5] = [(4, 4), (4, 3), (3, 4), (3, 3), (3, 2)];
    SHAPES.get(opcode.checked_sub(D3DSIO_M4x4)? as usize).copied()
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
