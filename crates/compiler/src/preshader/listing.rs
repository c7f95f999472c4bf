//! A preshader as text, an instruction to a line.

use std::fmt;

use super::{Address, Bank, Operand, Preshader};

impl Bank {
    fn prefix(self) -> &'static str {
        ["l", "c", "v", "o", "ob", "oi", "r"][self.index()]
    }
}

impl Preshader {
    fn list_operand(&self, out: &mut fmt::Formatter, operand: Operand, width: u32) -> fmt::Result {
        let Address { bank, offset } = operand.start;
        let literals = self.literals.get(offset as usize..(offset + width) as usize);
        if let (Bank::Literal, None, Some(literals)) = (bank, operand.index, literals) {
            let literals: Vec<String> = literals.iter().map(|&literal| (literal as f32).to_string()).collect();
            return write!(out, "({})", literals.join(", "));
        }
        write!(out, "{}{}", bank.prefix(), offset / 4)?;
        if let Some(index) = operand.index {
            out.write_str("[")?;
            self.list_operand(out, index.into(), 1)?;
            out.write_str("]")?;
        }
        let swizzle: String = "xyzw".chars().cycle().skip(offset as usize % 4).take(width as usize).collect();
        if swizzle == "xyzw" { Ok(()) } else { write!(out, ".{swizzle}") }
    }
}

impl fmt::Display for Preshader {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for constant in &self.table.constants {
            writeln!(out, "// c{}: {}", constant.register_index, constant.name)?;
        }
        for instruction in &self.instructions {
            write!(out, "{} ", instruction.operation.name())?;
            self.list_operand(out, instruction.result.into(), instruction.result_width())?;
            for (position, operand) in instruction.operands.iter().enumerate() {
                let width = if position == 0 && instruction.scalar_first { 1 } else { instruction.width };
                out.write_str(", ")?;
                self.list_operand(out, *operand, width)?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
