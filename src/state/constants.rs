//! The constant registers of the two shader stages.

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::{Dirty, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Vertex,
    Pixel,
}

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
}

impl Constants {
    pub(super) fn new(floats: usize) -> Self {
        Self { floats: vec![[0.0; 4]; floats].into(), ints: Default::default(), bools: Default::default() }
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
        // Once the bit is up, comparing would buy nothing.
        if self.dirty.contains(bit) || place != words {
            place.copy_from_slice(words);
            self.dirty |= bit;
        }
    }
}
