//! Writing a preshader's tokens.

use d3d9_wgpu_sys::{D3DSI_COMMENTSIZE_MASK, D3DSI_COMMENTSIZE_SHIFT, D3DSIO_COMMENT, D3DSIO_END};

use super::read::{OPERATION_SHIFT, SCALAR_FIRST};
use super::*;

const END_OF_CODE: [u32; 2] = [0xf0f0_f0f0, 0x0f0f_0f0f];

fn comment(fourcc: u32, words: &[u32]) -> Option<Vec<u32>> {
    let length = u32::try_from(words.len() + 1).ok()?;
    let fits = length <= D3DSI_COMMENTSIZE_MASK >> D3DSI_COMMENTSIZE_SHIFT;
    fits.then(|| [&[length << D3DSI_COMMENTSIZE_SHIFT | D3DSIO_COMMENT, fourcc], words].concat())
}

fn write_operand(words: &mut Vec<u32>, operand: Operand) {
    words.push(operand.index.is_some().into());
    for address in operand.index.into_iter().chain([operand.start]) {
        words.extend([address.bank as u32, address.offset]);
    }
}

impl Preshader {
    /// `None` if a part is longer than a comment can be, 128 KiB.
    pub fn write(&self) -> Option<Vec<u32>> {
        let mut tokens = vec![self.table.version];
        tokens.extend(self.table.to_comment()?);
        if self.table.version == SHADER_VERSION {
            tokens.extend(comment(OUTPUTS, &self.outputs())?);
        }

        let halves =
            self.literals.iter().flat_map(|literal| [literal.to_bits() as u32, (literal.to_bits() >> 32) as u32]);
        let literals: Vec<u32> = [self.literals.len() as u32].into_iter().chain(halves).collect();
        tokens.extend(comment(LITERALS, &literals)?);
        tokens.extend(comment(CODE, &self.code())?);
        tokens.push(D3DSIO_END);
        Some(tokens)
    }

    /// The comment that makes it a shader's preshader.
    pub fn to_comment(&self) -> Option<Vec<u32>> {
        comment(NESTED, &self.write()?)
    }

    fn code(&self) -> Vec<u32> {
        let mut words = vec![self.instructions.len() as u32];
        for instruction in &self.instructions {
            let scalar_first = if instruction.scalar_first { SCALAR_FIRST } else { 0 };
            words.push(scalar_first | instruction.operation.code() << OPERATION_SHIFT | instruction.width);
            words.push(instruction.operands.len() as u32);
            for &operand in &instruction.operands {
                write_operand(&mut words, operand);
            }
            write_operand(&mut words, instruction.result.into());
        }
        words.extend(END_OF_CODE);
        words
    }

    /// Tells Microsoft's runtime which registers to send: for each bank the first, then for each the size of the span
    /// from there, then for each its runs.
    fn outputs(&self) -> Vec<u32> {
        let banks = [Bank::Output, Bank::BoolOutput, Bank::IntOutput].map(|bank| self.written_registers(bank));
        let first = |runs: &Vec<Range<u32>>| runs.first().map_or(0, |run| run.start);
        let mut words: Vec<u32> = banks.iter().map(first).collect();
        words.extend(banks.iter().map(|runs| runs.last().map_or(0, |run| run.end) - first(runs)));
        for runs in &banks {
            words.push(runs.len() as u32);
            words.extend(runs.iter().flat_map(|run| [run.start, run.end - run.start]));
        }
        words
    }
}
