//! The constant registers of the two shader stages.
//!
//! Floats and integers reach a shader as uniforms. Booleans are part of its key, so their branches cost the GPU
//! nothing.

use std::collections::BTreeSet;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use d3d9_wgpu_data::change::update;

use super::{Dirty, Stage, State};

const WORDS_PER_FLOAT_CONSTANT: usize = 4;
const FLOATS_IN_USE_STEP: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bank {
    Float,
    Integer,
    Boolean,
}

/// The value of one register, whose type picks the bank.
pub trait Register: Pod {
    const BANK: Bank;
}

impl Register for [f32; 4] {
    const BANK: Bank = Bank::Float;
}

impl Register for [i32; 4] {
    const BANK: Bank = Bank::Integer;
}

impl Register for i32 {
    const BANK: Bank = Bank::Boolean;
}

pub struct Constants {
    pub floats: Box<[[f32; 4]]>,
    pub ints: [[i32; 4]; 16],
    pub bools: [i32; 16],
    /// No float constant from this one on has ever been set. It grows in steps, since shaders are specialised on it.
    pub floats_in_use: usize,
    /// The float constants that hold an infinity or a NaN. A shader that reads one multiplies with more care.
    non_finite: BTreeSet<u16>,
}

impl Constants {
    pub(super) fn new(floats: usize) -> Self {
        Self {
            floats: vec![[0.0; 4]; floats].into(),
            ints: Default::default(),
            bools: Default::default(),
            floats_in_use: 0,
            non_finite: BTreeSet::new(),
        }
    }

    #[inline]
    pub fn non_finite_floats(&self) -> impl Iterator<Item = u16> {
        self.non_finite.iter().copied()
    }

    /// A bank as 32-bit words, so that all three compare and copy alike, NaN included.
    #[inline]
    pub fn words(&self, bank: Bank) -> &[u32] {
        match bank {
            Bank::Float => cast_slice(&self.floats),
            Bank::Integer => cast_slice(&self.ints),
            Bank::Boolean => cast_slice(&self.bools),
        }
    }

    #[inline]
    fn words_mut(&mut self, bank: Bank) -> &mut [u32] {
        match bank {
            Bank::Float => cast_slice_mut(&mut self.floats),
            Bank::Integer => cast_slice_mut(&mut self.ints),
            Bank::Boolean => cast_slice_mut(&mut self.bools),
        }
    }

    /// Takes note of float constants that have just been set. Says whether a shader may now be specialised otherwise.
    #[inline]
    fn note_floats(&mut self, first_word: usize, words: &[u32]) -> bool {
        let mut changed = false;
        if first_word + words.len() > self.floats_in_use * WORDS_PER_FLOAT_CONSTANT {
            changed |= self.grow_floats_in_use(first_word, words);
        }
        if has_non_finite(words) || !self.non_finite.is_empty() {
            changed |= self.list_non_finite(first_word, words);
        }
        changed
    }

    fn grow_floats_in_use(&mut self, first_word: usize, words: &[u32]) -> bool {
        // A state block restores every constant, most of them as 0.
        let Some(last_set) = words.iter().rposition(|word| *word != 0) else { return false };
        let registers = (first_word + last_set) / WORDS_PER_FLOAT_CONSTANT + 1;
        let in_use = registers.next_multiple_of(FLOATS_IN_USE_STEP).max(self.floats_in_use);
        update(&mut self.floats_in_use, in_use)
    }

    #[cold]
    fn list_non_finite(&mut self, first_word: usize, words: &[u32]) -> bool {
        let first = (first_word / WORDS_PER_FLOAT_CONSTANT) as u16;
        let registers = first..first + (words.len() / WORDS_PER_FLOAT_CONSTANT) as u16;
        let is_now_finite = |register: &u16| !has_non_finite(cast_slice(&self.floats[usize::from(*register)]));
        let mut changed = self.non_finite.extract_if(registers.clone(), is_now_finite).count() > 0;
        if has_non_finite(words) {
            for register in registers.filter(|register| !is_now_finite(register)) {
                changed |= self.non_finite.insert(register);
            }
        }
        changed
    }
}

/// It has no branch, so it compiles to a few vector instructions.
#[inline]
fn has_non_finite(words: &[u32]) -> bool {
    const EXPONENT: u32 = 0x7f80_0000;
    const EXPONENT_STEP: u32 = 0x0080_0000;
    // Only an exponent of all ones carries into the sign bit.
    let carry = |word: u32| (word & EXPONENT).wrapping_add(EXPONENT_STEP);
    let (registers, rest) = words.as_chunks::<WORDS_PER_FLOAT_CONSTANT>();
    let mut carries = [rest.iter().fold(0, |carries, word| carries | carry(*word)), 0, 0, 0];
    for register in registers {
        carries = std::array::from_fn(|lane| carries[lane] | carry(register[lane]));
    }
    carries.iter().fold(0, |all, lane| all | lane) >> 31 != 0
}

impl State {
    #[inline]
    pub fn constants(&self, stage: Stage) -> &Constants {
        match stage {
            Stage::Vertex => &self.vertex_constants,
            Stage::Pixel => &self.pixel_constants,
        }
    }

    #[inline]
    pub fn set_constants(&mut self, stage: Stage, bank: Bank, first_word: usize, words: &[u32]) {
        let constants = match stage {
            Stage::Vertex => &mut self.vertex_constants,
            Stage::Pixel => &mut self.pixel_constants,
        };
        // Shaders are specialised on their booleans.
        let bit = if bank == Bank::Boolean { Dirty::PROGRAM } else { Dirty::constants(stage) };
        let stored = &mut constants.words_mut(bank)[first_word..][..words.len()];
        // Once the bit is up, comparing would buy nothing.
        if !self.dirty.contains(bit) && stored == words {
            return;
        }
        stored.copy_from_slice(words);
        self.dirty |= bit;
        if bank == Bank::Float && constants.note_floats(first_word, words) {
            self.dirty |= Dirty::PROGRAM;
        }
    }
}
