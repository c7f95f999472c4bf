//! Preshaders: straight-line arithmetic that runs on the CPU.
//!
//! What a shader computes from uniforms alone is the same for every vertex or pixel of a draw. An effect moves that
//! work to a preshader, whose results become the shader's constants. The same code also gives the value of a state
//! such as `FogEnd = (range * 2)`, and is all that a texture shader consists of.
//!
//! It is stored like a shader without instructions: a version token, the comments `CTAB`, `CLIT` (the literals) and
//! `FXLC` (the code), and the end token. A shader's own preshader is nested in its `PRES` comment.

mod listing;
mod lower;
mod machine;
mod noise;
mod operation;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::ops::Range;

use arrayvec::ArrayVec;
pub use machine::Machine;
pub use operation::Operation;

use crate::constant_table::ConstantTable;

/// The version token of a state's expression.
pub const EXPRESSION_VERSION: u32 = 0x4658_0200;
/// The version token of a shader's preshader.
pub const SHADER_VERSION: u32 = 0x4658_0201;
/// The version token of `tx_1_0`.
pub const TEXTURE_VERSION: u32 = 0x5458_0100;

/// The most numbers in a bank, which is four for each constant register of software vertex processing.
pub const MAX_BANK_SIZE: u32 = 4 * 8192;

const NESTED: u32 = u32::from_le_bytes(*b"PRES");
const OUTPUTS: u32 = u32::from_le_bytes(*b"PRSI");
const LITERALS: u32 = u32::from_le_bytes(*b"CLIT");
const CODE: u32 = u32::from_le_bytes(*b"FXLC");

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preshader {
    /// Where in [`Bank::Constant`] it expects its uniforms. The table's version is the preshader's.
    pub table: ConstantTable,
    pub literals: Vec<f64>,
    pub instructions: Vec<Instruction>,
}

/// An array of numbers that instructions address. Four numbers make a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bank {
    Literal = 1,
    Constant,
    /// A texture shader's arguments: the position in register 0, and a texel's size in register 1.
    Input,
    /// The result, or a shader's `c` registers.
    Output,
    /// A shader's `b` registers, each in the first of its four numbers.
    BoolOutput,
    /// A shader's `i` registers.
    IntOutput,
    Temporary,
}

impl Bank {
    const ALL: [Self; 7] =
        [Self::Literal, Self::Constant, Self::Input, Self::Output, Self::BoolOutput, Self::IntOutput, Self::Temporary];

    fn index(self) -> usize {
        self as usize - 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub bank: Bank,
    /// In numbers, not in registers.
    pub offset: u32,
}

/// As many consecutive numbers as the instruction is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    pub start: Address,
    /// Holds a number of registers to add to `start`.
    pub index: Option<Address>,
}

impl From<Address> for Operand {
    fn from(start: Address) -> Self {
        Self { start, index: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    pub operation: Operation,
    /// From 1 to 4.
    pub width: u32,
    /// Whether the first operand is one number, which serves for the whole width.
    pub scalar_first: bool,
    pub operands: ArrayVec<Operand, 8>,
    pub result: Address,
}

impl Instruction {
    /// How many numbers it writes.
    pub fn result_width(&self) -> u32 {
        if self.operation.gives_a_scalar() { 1 } else { self.width }
    }
}

impl Preshader {
    /// The runs of registers in a bank that the instructions write, in order.
    pub fn written_registers(&self, bank: Bank) -> Vec<Range<u32>> {
        let writers = self.instructions.iter().filter(|instruction| instruction.result.bank == bank);
        let mut written: Vec<Range<u32>> = writers
            .map(|writer| writer.result.offset / 4..(writer.result.offset + writer.result_width()).div_ceil(4))
            .collect();
        written.sort_by_key(|run| run.start);
        written.dedup_by(|next, run| {
            let touches = next.start <= run.end;
            if touches {
                run.end = run.end.max(next.end);
            }
            touches
        });
        written
    }
}
