//! Reading a preshader's tokens. What is read can be run without further checks.

use super::*;
use crate::constant_table::{Constant, find_comment};

type Result<T> = std::result::Result<T, String>;

pub(super) const SCALAR_FIRST: u32 = 1 << 31;
pub(super) const OPERATION_SHIFT: u32 = 20;

impl Preshader {
    /// Reads a state's expression or a texture shader. A refusal is a sentence.
    pub fn read(tokens: &[u32]) -> Result<Self> {
        let table = ConstantTable::of_shader(tokens).map_err(|damaged| damaged.to_string())?;
        let table = ConstantTable { version: tokens.first().copied().unwrap_or(0), ..table.unwrap_or_default() };
        let end = |constant: &Constant| u32::from(constant.register_index) + u32::from(constant.register_count);
        if let Some(constant) = table.constants.iter().find(|constant| end(constant) > MAX_BANK_SIZE / 4) {
            return Err(format!("the preshader's uniform {} is past the last register", constant.name));
        }

        let literals = match find_comment(tokens, LITERALS) {
            Some([count, words @ ..]) => {
                let pairs = words.as_chunks().0.get(..*count as usize).ok_or("the preshader's literals end early")?;
                pairs.iter().map(|&[low, high]| f64::from_bits(u64::from(high) << 32 | u64::from(low))).collect()
            }
            _ => Vec::new(),
        };

        let mut code = Code(find_comment(tokens, CODE).ok_or("the preshader has no code")?.iter());
        let instructions = (0..code.word()?)
            .map(|index| code.instruction().map_err(|why| format!("instruction {index} of the preshader: {why}")));
        Ok(Self { table, literals, instructions: instructions.collect::<Result<_>>()? })
    }

    /// The preshader of a vertex or pixel shader, if it has one.
    pub fn of_shader(shader: &[u32]) -> Result<Option<Self>> {
        find_comment(shader, NESTED).map(Self::read).transpose()
    }
}

struct Code<'a>(std::slice::Iter<'a, u32>);

impl Code<'_> {
    fn word(&mut self) -> Result<u32> {
        Ok(*self.0.next().ok_or("the code ends early")?)
    }

    fn address(&mut self) -> Result<Address> {
        let code = self.word()?;
        let bank = Bank::ALL.into_iter().find(|&bank| bank as u32 == code);
        let bank = bank.ok_or_else(|| format!("there is no bank {code}"))?;
        match self.word()? {
            offset @ ..MAX_BANK_SIZE => Ok(Address { bank, offset }),
            offset => Err(format!("register {} is past the last", offset / 4)),
        }
    }

    fn operand(&mut self) -> Result<Operand> {
        let index = match self.word()? {
            0 => None,
            1 => Some(self.address()?),
            count => return Err(format!("an operand has {count} indices")),
        };
        Ok(Operand { index, start: self.address()? })
    }

    fn instruction(&mut self) -> Result<Instruction> {
        let token = self.word()?;
        let code = (token & !SCALAR_FIRST) >> OPERATION_SHIFT;
        let operation = Operation::from_code(code).ok_or_else(|| format!("there is no operation {code:#x}"))?;
        let width = token & 0xffff;
        let count = self.word()?;
        if !(1..=4).contains(&width) || !operation.takes(count as usize) {
            return Err(format!("{} cannot have {count} operands of {width} numbers", operation.name()));
        }
        let operands = (0..count).map(|_| self.operand()).collect::<Result<_>>()?;
        let result = self.operand()?;
        if result.index.is_some() || matches!(result.start.bank, Bank::Literal | Bank::Constant | Bank::Input) {
            return Err("its result cannot be written".into());
        }
        Ok(Instruction { operation, width, scalar_first: token & SCALAR_FIRST != 0, operands, result: result.start })
    }
}
