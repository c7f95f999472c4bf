//! What a profile allows of an instruction's operands. Windows refuses a shader that breaks one of these rules.

use d3d9_wgpu_sys::*;

use crate::instruction::{IDENTITY, Swizzle};
use crate::profile::{Model, Profile};

/// The most temporary registers that any profile has, and that this library's device gives to all.
pub const MAX_TEMPORARIES: usize = 32;
/// How many samples of `ps_2_0` and `ps_2_b` may each depend on the one before.
pub const MAX_SAMPLE_CHAIN: usize = 3;

/// For each component of a source, the component of its register, or `None` if it is not read.
pub type Selection = [Option<u8>; 4];

/// The swizzles of `ps_2_0` that do not repeat one component.
pub const PERMUTATIONS: [Swizzle; 4] = [IDENTITY, [1, 2, 0, 3], [2, 0, 1, 3], [3, 2, 1, 0]];

pub fn agrees(selection: Selection, swizzle: Swizzle) -> bool {
    selection.iter().zip(swizzle).all(|(&wanted, given)| wanted.is_none_or(|wanted| wanted == given))
}

/// A swizzle that every profile has, and that makes this selection.
pub fn simple_swizzle(selection: Selection) -> Option<Swizzle> {
    let first = selection.iter().flatten().next().copied().unwrap_or(0);
    [[first; 4]].into_iter().chain(PERMUTATIONS).find(|&swizzle| agrees(selection, swizzle))
}

/// Whether each component of the result comes from the same component of each source.
pub fn is_componentwise(opcode: u32) -> bool {
    #[rustfmt::skip]
    const OPCODES: [u32; 15] = [
        D3DSIO_MOV, D3DSIO_ADD, D3DSIO_MUL, D3DSIO_MAD, D3DSIO_LRP, D3DSIO_MIN, D3DSIO_MAX, D3DSIO_SLT, D3DSIO_SGE,
        D3DSIO_CMP, D3DSIO_FRC, D3DSIO_ABS, D3DSIO_DSX, D3DSIO_DSY, D3DSIO_MOVA,
    ];
    OPCODES.contains(&opcode)
}

pub fn is_sampling(opcode: u32) -> bool {
    matches!(opcode, D3DSIO_TEX | D3DSIO_TEXLDL | D3DSIO_TEXLDD)
}

/// The sources whose register may not be the destination's, since the instruction is a macro of several.
pub fn sources_apart(opcode: u32) -> &'static [usize] {
    match opcode {
        D3DSIO_LRP => &[0, 2],
        D3DSIO_POW => &[1],
        D3DSIO_NRM | D3DSIO_SINCOS => &[0],
        _ => &[],
    }
}

impl Profile {
    /// `ps_2_0`, `ps_2_a` or `ps_2_b`, which take coordinates and give colours only from a register as it is.
    pub(super) fn is_pixel_2(self) -> bool {
        self.is_pixel() && self.model < Model::V3_0
    }

    pub(super) fn has_any_swizzle(self) -> bool {
        !self.is_pixel() || self.model >= Model::V2A
    }

    pub(super) fn can_select(self, selection: Selection) -> bool {
        self.has_any_swizzle() || simple_swizzle(selection).is_some()
    }

    pub(super) fn has_short_sample_chains(self) -> bool {
        !self.has_any_swizzle()
    }

    pub(super) fn has_saturation(self) -> bool {
        self.is_pixel() || self.model == Model::V3_0
    }

    /// Whether it has `abs`, `lrp`, `nrm`, `pow` and `sincos`.
    pub(super) fn has_macros(self) -> bool {
        self.model >= Model::V2_0
    }

    /// Whether each component of the result has a meaning of its own, or else can be written only in some.
    pub(super) fn fixes_components(self, opcode: u32) -> bool {
        is_sampling(opcode)
            || matches!(opcode, D3DSIO_NRM | D3DSIO_SINCOS | D3DSIO_EXPP)
            || opcode == D3DSIO_FRC && !self.has_macros()
    }

    pub(super) fn can_write_output(self, opcode: u32) -> bool {
        if is_sampling(opcode) {
            return self.is_pixel() && !self.is_pixel_2();
        }
        !self.is_pixel_2() && sources_apart(opcode).is_empty() && !self.fixes_components(opcode)
    }

    /// How many temporary registers every card of this profile has.
    pub(super) fn portable_temporaries(self) -> usize {
        match self.model {
            Model::V1_1 | Model::V2_0 => 12,
            Model::V2A if self.is_pixel() => 22,
            Model::V2A => 13,
            Model::V2B | Model::V3_0 => MAX_TEMPORARIES,
        }
    }
}
