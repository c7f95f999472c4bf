//! An instruction's first word: its name, and after underscores a comparison, what it declares, or result modifiers.

use d3d9_wgpu_shader::Stage;
use d3d9_wgpu_shader::bytecode::opcodes::{self, OPCODES, Row};
use d3d9_wgpu_sys::*;

use super::Assembler;
use super::names::{self, COMPARISONS, RESULT_MODIFIERS, SAMPLING_VARIANTS, SHIFTS, TEXTURE_TYPES, USAGES, bits_of};
use crate::diagnostic::Result;
use crate::instruction::Parameter;

pub struct Mnemonic {
    pub row: &'static Row,
    pub controls: u32,
    /// The bits that go into the destination's token.
    pub result_modifiers: u32,
    pub declared: Declared,
}

/// What follows `dcl_`, as the bits of the usage token.
#[derive(Clone, Copy)]
pub enum Declared {
    Nothing,
    Semantic(u32),
    Texture(u32),
}

fn declared(word: &str) -> Option<Declared> {
    if let Some(bits) = bits_of(TEXTURE_TYPES, word) {
        return Some(Declared::Texture(bits));
    }
    let (usage, digits) = names::split_number(word);
    let index: u32 = if digits.is_empty() { 0 } else { digits.parse().ok().filter(|&index| index < 16)? };
    Some(Declared::Semantic(bits_of(USAGES, usage)? | index << D3DSP_DCL_USAGEINDEX_SHIFT))
}

impl Assembler<'_> {
    pub(super) fn mnemonic(&mut self) -> Result<Mnemonic> {
        let word = self.cursor.identifier("an instruction")?;
        let mut parts = word.split('_').peekable();
        let written = parts.next().unwrap_or_default();
        let variant = bits_of(SAMPLING_VARIANTS, written);
        let name = if variant.is_some() { "texld" } else { written };
        let comparison = parts.peek().and_then(|part| bits_of(COMPARISONS, part));
        if comparison.is_some() {
            parts.next();
        }

        let is_named = |row: &&Row| row.mnemonic.eq_ignore_ascii_case(name);
        let mut rows =
            OPCODES.iter().filter(is_named).filter(|row| opcodes::compares(row.opcode) == comparison.is_some());
        if rows.clone().next().is_none() {
            return self.cursor.error(format!("'{word}' is no instruction"));
        }
        let row = rows.find(|row| row.is_in(self.dialect.stage, self.dialect.version));
        let Some(row) = row.filter(|_| variant.is_none() || !self.dialect.is_model_1()) else {
            return self.lacks(format_args!("instruction '{word}'"));
        };

        let controls = variant.unwrap_or(0) | comparison.unwrap_or(0) << D3DSHADER_COMPARISON_SHIFT;
        let mut mnemonic = Mnemonic { row, controls, result_modifiers: 0, declared: Declared::Nothing };
        if row.opcode == D3DSIO_DCL
            && let Some(declared) = parts.peek().and_then(|part| declared(part))
        {
            mnemonic.declared = declared;
            parts.next();
        }
        for part in parts {
            mnemonic.result_modifiers |= self.result_modifier(part, &mnemonic)?;
        }
        Ok(mnemonic)
    }

    fn result_modifier(&self, word: &str, mnemonic: &Mnemonic) -> Result<u32> {
        let row = mnemonic.row;
        let is_pixel = self.dialect.stage == Stage::Pixel;
        let shift = bits_of(SHIFTS, word).map(|shift| shift << D3DSP_DSTSHIFT_SHIFT);
        let bits = shift.or(bits_of(RESULT_MODIFIERS, word)).filter(|&bits| match row.opcode {
            D3DSIO_DCL => matches!(bits, D3DSPDM_PARTIALPRECISION | D3DSPDM_MSAMPCENTROID),
            opcode => row.operands.has_destination && !opcodes::is_declaration(opcode),
        });
        let Some(bits) = bits else {
            return self.cursor.error(format!("'{}' does not take '_{word}'", row.mnemonic));
        };
        let is_in_model = match bits {
            D3DSPDM_SATURATE => is_pixel || self.dialect.version.major == 3,
            D3DSPDM_PARTIALPRECISION | D3DSPDM_MSAMPCENTROID => is_pixel && !self.dialect.is_model_1(),
            _ => self.dialect.is_legacy_pixel(),
        };
        if !is_in_model {
            return self.lacks(format_args!("modifier '_{word}'"));
        }
        if shift.is_some() && mnemonic.result_modifiers & D3DSP_DSTSHIFT_MASK != 0 {
            return self.cursor.error("a result can be scaled only once");
        }
        Ok(bits)
    }

    /// The usage token of a `dcl`.
    pub(super) fn usage(&self, declared: Declared, destination: Parameter) -> Result<u32> {
        let file = destination.register.file;
        let has_semantic = self.dialect.declares_semantics() && matches!(file, D3DSPR_INPUT | D3DSPR_OUTPUT);
        match declared {
            Declared::Texture(bits) if file == D3DSPR_SAMPLER => Ok(bits),
            Declared::Semantic(bits) if has_semantic => Ok(bits),
            _ if file == D3DSPR_SAMPLER => {
                self.cursor.error("a sampler is declared with dcl_2d, dcl_cube or dcl_volume")
            }
            _ if has_semantic => self.cursor.error("this register is declared with a semantic, as in dcl_texcoord0"),
            Declared::Nothing if matches!(file, D3DSPR_INPUT | D3DSPR_TEXTURE | D3DSPR_MISCTYPE) => Ok(0),
            Declared::Nothing => self.cursor.error("only inputs, outputs and samplers are declared"),
            _ => self.cursor.error("this register has a fixed meaning, and is declared with a plain dcl"),
        }
    }
}
