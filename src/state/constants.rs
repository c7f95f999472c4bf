//! The constant registers of the two shader stages.

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::{Dirty, Stage, State};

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
}

impl Constants {
    pub(super) fn new(floats: usize) -> Self {
        Self {
            floats: vec![[0.0; 4]; floats].into(),
            ints: Default::default(),
            bools: Default::default(),
            floats_in_use: 0,
        }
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
        let (constants, bit) = match stage {
            Stage::Vertex => (&mut self.vertex_constants, Dirty::VERTEX_CONSTANTS),
            Stage::Pixel => (&mut self.pixel_constants, Dirty::PIXEL_CONSTANTS),
        };
        let place = &mut constants.words_mut(bank)[first_word..][..words.len()];
        // Shaders are specialised on their booleans.
        let bit = if bank == Bank::Boolean { Dirty::PROGRAM } else { bit };
        // Once the bit is up, comparing would buy nothing.
        if self.dirty.contains(bit) || place != words {
            place.copy_from_slice(words);
            self.dirty |= bit;
        }
        if bank == Bank::Float && first_word + words.len() > constants.floats_in_use * 4 {
            // A state block restores every constant, most of them as 0.
            let set = words.iter().rposition(|word| *word != 0).map_or(0, |last| first_word + last + 1);
            let in_use = set.div_ceil(4).next_multiple_of(32);
            if in_use > constants.floats_in_use {
                constants.floats_in_use = in_use;
                self.dirty |= Dirty::PROGRAM;
            }
        }
    }
}
