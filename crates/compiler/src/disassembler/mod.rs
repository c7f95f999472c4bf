//! Bytecode to shader assembly, which assembles to the same instructions.
//!
//! The listing is laid out as Microsoft's is. The constant table becomes a comment at its head, and other comments are
//! left out.

mod header;

use std::fmt::Write;

use d3d9_wgpu_shader::bytecode::opcodes::{self, Row};
use d3d9_wgpu_sys::*;

use crate::assembler::names::{
    COMPARISONS, Dialect, RESULT_MODIFIERS, SAMPLING_VARIANTS, SHIFTS, SOURCE_MODIFIERS, TEXTURE_TYPES, USAGES,
    word_for,
};
use crate::instruction::{ALL_COMPONENTS, IDENTITY, Instruction, Parameter, Swizzle};

const COMPONENT_LETTERS: [char; 4] = ['x', 'y', 'z', 'w'];
/// Blocks deeper than Direct3D allows are indented no further.
const MAX_INDENT: usize = 32;

/// Reads up to the end token and no further. An error is a sentence that names the token at fault.
pub fn disassemble(tokens: &[u32]) -> Result<String, String> {
    let mut rest = tokens.iter().copied();
    let first = rest.next().unwrap_or_default();
    let dialect = Dialect::from_token(first).ok_or_else(|| format!("{first:#010x} is no shader's version"))?;
    let mut listing = header::constant_table(tokens);
    let _ = writeln!(listing, "    {}", dialect.name());
    let mut depth: usize = 0;
    let mut count = 0;
    loop {
        let offset = tokens.len() - rest.len();
        let token = rest.next().ok_or("the shader has no end token")?;
        let opcode = token & D3DSI_OPCODE_MASK;
        if token == D3DSIO_END {
            let _ = writeln!(listing, "\n// {count} instruction{}", if count == 1 { "" } else { "s" });
            return Ok(listing);
        }
        if opcode == D3DSIO_COMMENT {
            let length = (token & D3DSI_COMMENTSIZE_MASK) >> D3DSI_COMMENTSIZE_SHIFT;
            rest.by_ref().take(length as usize).for_each(drop);
            continue;
        }
        let line = opcodes::find(opcode, dialect.stage, dialect.version).and_then(|row| {
            let instruction = Instruction::read(token, row, dialect.is_model_1(), &mut rest)?;
            line(dialect, row, &instruction)
        });
        let line =
            line.ok_or_else(|| format!("token {offset}, {token:#010x}, starts no instruction of {}", dialect.name()))?;
        if matches!(opcode, D3DSIO_ELSE | D3DSIO_ENDIF | D3DSIO_ENDLOOP | D3DSIO_ENDREP) {
            depth = depth.saturating_sub(1);
        }
        let margin = if token & D3DSI_COISSUE != 0 { "  + " } else { "    " };
        let _ = writeln!(listing, "{margin}{:indent$}{line}", "", indent = 2 * depth.min(MAX_INDENT));
        depth += usize::from(matches!(opcode, D3DSIO_IF | D3DSIO_IFC | D3DSIO_ELSE | D3DSIO_LOOP | D3DSIO_REP));
        count += usize::from(!opcodes::is_declaration(opcode));
    }
}

/// `None`, here and below, for bits that have no spelling.
fn line(dialect: Dialect, row: &Row, instruction: &Instruction) -> Option<String> {
    let mut text = String::new();
    if let Some(predicate) = &instruction.predicate {
        text = format!("({}) ", source(dialect, predicate)?);
    }
    text += &mnemonic(dialect, row, instruction)?;
    let destination = instruction.destination.iter().map(|parameter| destination(dialect, parameter));
    let sources = instruction.sources.iter().map(|parameter| source(dialect, parameter));
    let values = instruction.values.iter().map(|&bits| Some(value(row.opcode, bits)));
    for (position, operand) in destination.chain(sources).chain(values).enumerate() {
        text += if position == 0 { " " } else { ", " };
        text += &operand?;
    }
    Some(text)
}

fn mnemonic(dialect: Dialect, row: &Row, instruction: &Instruction) -> Option<String> {
    let variant = word_for(SAMPLING_VARIANTS, instruction.controls).filter(|_| row.opcode == D3DSIO_TEX);
    let mut parts = vec![variant.unwrap_or(row.mnemonic).to_owned()];
    if opcodes::compares(row.opcode) {
        let comparison = (instruction.controls & D3DSHADER_COMPARISON_MASK) >> D3DSHADER_COMPARISON_SHIFT;
        parts.push(word_for(COMPARISONS, comparison)?.to_owned());
    }
    let Some(destination) = instruction.destination else { return Some(parts.join("_")) };
    match (instruction.usage, destination.register.file) {
        (Some(usage), D3DSPR_SAMPLER) => {
            parts.extend(word_for(TEXTURE_TYPES, usage & D3DSP_TEXTURETYPE_MASK).map(str::to_owned));
        }
        (Some(usage), D3DSPR_INPUT | D3DSPR_OUTPUT) if dialect.declares_semantics() => {
            let name = word_for(USAGES, usage & D3DSP_DCL_USAGE_MASK)?;
            parts.push(match (usage & D3DSP_DCL_USAGEINDEX_MASK) >> D3DSP_DCL_USAGEINDEX_SHIFT {
                0 => name.to_owned(),
                index => format!("{name}{index}"),
            });
        }
        _ => {}
    }
    match (destination.options & D3DSP_DSTSHIFT_MASK) >> D3DSP_DSTSHIFT_SHIFT {
        0 => {}
        shift => parts.push(word_for(SHIFTS, shift)?.to_owned()),
    }
    let modifiers = RESULT_MODIFIERS.iter().filter(|(_, bit)| destination.options & bit != 0);
    parts.extend(modifiers.map(|&(word, _)| word.to_owned()));
    Some(parts.join("_"))
}

/// A register, with a source modifier's suffix and its index.
fn register(dialect: Dialect, parameter: &Parameter, suffix: &str) -> Option<String> {
    let mut text = dialect.register_text(parameter.register)? + suffix;
    if let Some(index) = parameter.index {
        let component = if index.register.file == D3DSPR_LOOP { String::new() } else { swizzle(index.swizzle) };
        let _ = write!(text, "[{}{component}]", dialect.register_text(index.register)?);
    }
    Some(text)
}

fn destination(dialect: Dialect, parameter: &Parameter) -> Option<String> {
    let mut text = register(dialect, parameter, "")?;
    if parameter.mask() != ALL_COMPONENTS {
        text.push('.');
        text.extend(
            (0..4)
                .filter(|component| parameter.mask() >> component & 1 != 0)
                .map(|component| COMPONENT_LETTERS[component]),
        );
    }
    (parameter.mask() != 0).then_some(text)
}

fn source(dialect: Dialect, parameter: &Parameter) -> Option<String> {
    let modifier = SOURCE_MODIFIERS.iter().find(|modifier| modifier.bits == parameter.options & D3DSP_SRCMOD_MASK)?;
    Some(format!(
        "{}{}{}",
        modifier.prefix,
        register(dialect, parameter, modifier.suffix)?,
        swizzle(parameter.swizzle())
    ))
}

fn swizzle(swizzle: Swizzle) -> String {
    let shown = match swizzle {
        IDENTITY => return String::new(),
        [first, ..] if swizzle == [first; 4] => 1,
        _ => 4,
    };
    let letters = swizzle[..shown].iter().map(|&component| COMPONENT_LETTERS[usize::from(component)]);
    ['.'].into_iter().chain(letters).collect()
}

fn value(opcode: u32, bits: u32) -> String {
    let float = f32::from_bits(bits);
    let sign = if float.is_sign_negative() { "-" } else { "" };
    match opcode {
        D3DSIO_DEFB => (bits != 0).to_string(),
        D3DSIO_DEFI => bits.cast_signed().to_string(),
        _ if float.is_nan() => format!("{sign}1.#QNAN"),
        _ if float.is_infinite() => format!("{sign}1.#INF"),
        // The shortest digits that read back as the same float.
        _ => format!("{float:?}").trim_end_matches(".0").to_owned(),
    }
}
