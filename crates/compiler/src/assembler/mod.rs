//! Shader assembly to bytecode, for every model from 1.1 to 3.0.
//!
//! Each instruction becomes its own tokens, in order, and nothing is optimised. Commas and the table of opcodes say where
//! an instruction ends, so a macro may put several on one line. `mnemonic` reads an instruction's first word, and
//! `parameters` its registers.

mod cursor;
mod mnemonic;
pub(crate) mod names;
mod parameters;
#[cfg(test)]
mod tests;

use d3d9_wgpu_shader::SOFTWARE_FLOAT_CONSTANTS;
use d3d9_wgpu_shader::bytecode::{Bytecode, Malformed, Version};
use d3d9_wgpu_sys::*;

use crate::diagnostic::{Diagnostic, Position, Result};
use crate::instruction::{IDENTITY, Instruction, value_count};
use crate::token::{Number, Punctuator, Symbols, Token, TokenKind};
use cursor::Cursor;
use names::Dialect;

/// Microsoft's numbers for what its validator refuses start here.
const INVALID_SHADER: u16 = 5000;
/// The source modifiers that differ only in sign, outside `ps_1_x`.
const NEGATIONS: [[u32; 2]; 2] = [[D3DSPSM_NONE, D3DSPSM_NEG], [D3DSPSM_ABS, D3DSPSM_ABSNEG]];

/// `tokens` are a whole preprocessed source, or what is between the braces of an `asm` block. An end token is optional.
///
/// The result passes the check that a device makes when it creates a shader.
pub fn assemble(tokens: &[Token], symbols: &Symbols) -> Result<Vec<u32>> {
    let Assembler { dialect, code, places, .. } = Assembler::run(tokens, symbols)?;
    // A device takes no software pixel shader, so each is checked as its hardware model.
    let version = code[0] & !0xff | u32::from(dialect.version.minor);
    let checked = [version].into_iter().chain(code[1..].iter().copied());
    if let Err(Malformed { token, rule }) = Bytecode::read(dialect.stage, checked, SOFTWARE_FLOAT_CONSTANTS) {
        let place = places.iter().rfind(|place| place.first_token <= token);
        return Err(Diagnostic::error(place.map(|place| place.position).unwrap_or_default(), INVALID_SHADER, rule));
    }
    Ok(code)
}

/// As [`assemble`], but blocks need not close and labels need not exist: `D3DXSHADER_SKIPVALIDATION`.
pub fn assemble_without_validation(tokens: &[Token], symbols: &Symbols) -> Result<Vec<u32>> {
    Ok(Assembler::run(tokens, symbols)?.code)
}

/// Where an instruction is in the code and in the source.
struct Place {
    first_token: usize,
    position: Position,
}

struct Assembler<'a> {
    cursor: Cursor<'a>,
    dialect: Dialect,
    code: Vec<u32>,
    places: Vec<Place>,
}

impl<'a> Assembler<'a> {
    fn run(tokens: &'a [Token], symbols: &'a Symbols) -> Result<Self> {
        const WANTED: &str = "a version such as vs_1_1 or ps_2_0";
        let mut cursor = Cursor::new(tokens, symbols);
        let position = cursor.position();
        let dialect = match cursor.joined_word() {
            name if name.is_empty() => return cursor.unexpected(WANTED),
            name => match Dialect::from_name(&name) {
                Some(dialect) => dialect,
                None => return cursor.error(format!("expected {WANTED}, and found '{name}'")),
            },
        };
        let places = vec![Place { first_token: 0, position }];
        let mut assembler = Self { cursor, dialect, code: vec![dialect.token], places };
        while assembler.cursor.peek() != TokenKind::End {
            assembler.places.push(Place { first_token: assembler.code.len(), position: assembler.cursor.position() });
            assembler.instruction()?.write(dialect.is_model_1(), &mut assembler.code);
        }
        assembler.code.push(D3DSIO_END);
        Ok(assembler)
    }

    /// The error for something that other shader models have.
    fn lacks<T>(&self, what: impl std::fmt::Display) -> Result<T> {
        self.cursor.error(format!("{} has no {what}", self.dialect.name()))
    }

    fn instruction(&mut self) -> Result<Instruction> {
        let mut instruction = Instruction::default();
        if self.cursor.take(Punctuator::Plus) {
            if !self.dialect.is_legacy_pixel() {
                return self.lacks("co-issued instructions");
            }
            instruction.controls = D3DSI_COISSUE;
        }
        if self.cursor.take(Punctuator::LeftParenthesis) {
            if self.dialect.version <= Version::V2_0 {
                return self.lacks("predicates");
            }
            instruction.predicate = Some(self.predicate()?);
            self.cursor.expect(Punctuator::RightParenthesis)?;
        }
        let mnemonic = self.mnemonic()?;
        let row = mnemonic.row;
        instruction.opcode = row.opcode;
        instruction.controls |= mnemonic.controls;

        let mut is_first = true;
        let mut separator = |cursor: &mut Cursor<'_>| {
            if std::mem::take(&mut is_first) { Ok(()) } else { cursor.expect(Punctuator::Comma) }
        };
        if row.operands.has_destination {
            separator(&mut self.cursor)?;
            let destination = self.destination()?.with(mnemonic.result_modifiers);
            if row.opcode == D3DSIO_DCL {
                instruction.usage = Some(self.usage(mnemonic.declared, destination)?);
            }
            instruction.destination = Some(destination);
        }
        for _ in 0..row.operands.sources {
            separator(&mut self.cursor)?;
            instruction.sources.push(self.source()?);
        }
        for _ in 0..value_count(row.opcode) {
            separator(&mut self.cursor)?;
            instruction.values.push(self.value(row.opcode)?);
        }
        if self.cursor.take(Punctuator::Comma) {
            return self.cursor.error(format!("'{}' has too many operands", row.mnemonic));
        }
        self.canonicalize(&mut instruction);
        Ok(instruction)
    }

    /// Rewrites the spellings that Microsoft's assembler takes and Windows' bytecode does not have.
    fn canonicalize(&self, instruction: &mut Instruction) {
        match (instruction.opcode, &mut instruction.sources[..]) {
            (D3DSIO_SUB, [_, subtrahend]) if !self.dialect.is_legacy_pixel() => {
                let modifier = subtrahend.options & D3DSP_SRCMOD_MASK;
                if let Some(pair) = NEGATIONS.iter().find(|pair| pair.contains(&modifier)) {
                    instruction.opcode = D3DSIO_ADD;
                    subtrahend.options ^= pair[0] ^ pair[1];
                }
            }
            (D3DSIO_RCP | D3DSIO_RSQ | D3DSIO_EXP | D3DSIO_EXPP | D3DSIO_LOG | D3DSIO_LOGP, [source])
                if self.dialect.is_model_1() && source.swizzle() == IDENTITY =>
            {
                source.options |= D3DSP_REPLICATEALPHA;
            }
            _ => {}
        }
    }

    /// One value of a `def`, `defi` or `defb`.
    fn value(&mut self, opcode: u32) -> Result<u32> {
        let is_negative = opcode != D3DSIO_DEFB && self.cursor.take(Punctuator::Minus);
        if !is_negative {
            self.cursor.take(Punctuator::Plus);
        }
        let word = self.cursor.joined_word();
        let (wanted, bits) = match opcode {
            D3DSIO_DEFB => ("true or false", names::bits_of(&[("false", 0), ("true", 1), ("0", 0), ("1", 1)], &word)),
            D3DSIO_DEFI => ("a whole number", integer_bits(&word, is_negative)),
            _ => ("a number", float_bits(&word, is_negative)),
        };
        match bits {
            Some(bits) => Ok(bits),
            None if word.is_empty() => self.cursor.unexpected(wanted),
            None => self.cursor.error(format!("expected {wanted}, and found '{word}'")),
        }
    }
}

fn integer_bits(word: &str, is_negative: bool) -> Option<u32> {
    let Number::Integer { value, .. } = Number::parse(word)? else { return None };
    let value = u32::try_from(value).ok()?;
    Some(if is_negative { value.wrapping_neg() } else { value })
}

fn float_bits(word: &str, is_negative: bool) -> Option<u32> {
    let value = match word {
        "1.#QNAN" | "1.#IND" => f32::NAN,
        // Straight to `f32`, since going through `f64` would round twice.
        _ if word.contains('.') && word.ends_with(|last: char| last.is_ascii_digit()) => word.parse().ok()?,
        _ => Number::parse(word)?.to_f64() as f32,
    };
    Some(if is_negative { -value } else { value }.to_bits())
}
