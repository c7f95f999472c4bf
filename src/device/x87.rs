//! The x87 control word, which `CreateDevice` sets in a 32-bit x86 program.
//!
//! Unless it is given `D3DCREATE_FPU_PRESERVE`, Direct3D leaves the creating thread's x87 unit rounding to nearest, in
//! single precision, with every exception masked, and never sets it back. Games depend on that: their physics and
//! replays were tuned in single precision, and Delphi's runtime starts with exceptions unmasked.
#![allow(unsafe_code)]

use std::arch::asm;

const EXCEPTION_MASKS: u16 = 0x003f;
/// 0 is single precision.
const PRECISION: u16 = 0x0300;
/// 0 is to nearest.
const ROUNDING: u16 = 0x0c00;

fn control_word() -> u16 {
    let mut word = 0u16;
    // SAFETY: it writes the two bytes of `word`.
    unsafe { asm!("fnstcw word ptr [{}]", in(reg) &raw mut word, options(nostack, preserves_flags)) };
    word
}

fn set_control_word(word: u16) {
    // SAFETY: it reads the two bytes of `word`. Rust does its own arithmetic in SSE, which this word does not govern.
    unsafe { asm!("fldcw word ptr [{}]", in(reg) &raw const word, options(nostack, readonly)) };
}

pub fn enter_single_precision() {
    set_control_word(control_word() & !(PRECISION | ROUNDING) | EXCEPTION_MASKS);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn precision_rounding_and_masks_change_and_nothing_else() {
        let original = control_word();
        for (before, after) in [(0x037f, 0x007f), (0x0f60, 0x007f), (0x1372, 0x107f)] {
            set_control_word(before);
            enter_single_precision();
            let found = control_word();
            set_control_word(original);
            assert_eq!(found, after);
        }
    }
}
