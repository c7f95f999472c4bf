//! The rules about operands that Windows checks when a shader is created, and this library's device does not.

use std::collections::{BTreeMap, BTreeSet};

use d3d9_wgpu_shader::bytecode::{RegisterName, opcodes};
use d3d9_wgpu_sys::*;

use crate::assembler::names::Dialect;
use crate::instruction::{ALL_COMPONENTS, IDENTITY, Instruction, Mask};
use crate::profile::{Model, Profile};

pub fn instructions(tokens: &[u32]) -> Vec<Instruction> {
    let dialect = Dialect::from_token(tokens[0]).unwrap();
    let mut rest = tokens[1..].iter().copied();
    let mut instructions = Vec::new();
    while let Some(token) = rest.next().filter(|&token| token != D3DSIO_END) {
        if token & D3DSI_OPCODE_MASK == D3DSIO_COMMENT {
            rest.nth((token >> D3DSI_COMMENTSIZE_SHIFT) as usize - 1);
            continue;
        }
        let row = opcodes::find(token & D3DSI_OPCODE_MASK, dialect.stage, dialect.version).unwrap();
        instructions.push(Instruction::read(token, row, dialect.is_model_1(), &mut rest).unwrap());
    }
    instructions
}

/// The first rule that the shader breaks.
pub fn broken_rule(tokens: &[u32], profile: Profile) -> Option<String> {
    let mut written: BTreeMap<RegisterName, Mask> = BTreeMap::new();
    instructions(tokens).iter().find_map(|instruction| {
        let rule = check(instruction, &written, profile).err();
        if let Some(destination) = instruction.destination {
            *written.entry(destination.register).or_default() |= destination.mask();
        }
        Some(format!("{}: {instruction:?}", rule?))
    })
}

fn check(
    instruction: &Instruction,
    written: &BTreeMap<RegisterName, Mask>,
    profile: Profile,
) -> Result<(), &'static str> {
    let require = |holds: bool, rule| if holds { Ok(()) } else { Err(rule) };
    let Instruction { opcode, sources, .. } = instruction;
    let mask = instruction.destination.map_or(1, |destination| destination.mask());
    for files in [&[D3DSPR_CONST][..], &[D3DSPR_INPUT, D3DSPR_TEXTURE]] {
        let read = sources.iter().filter(|source| files.contains(&source.register.file));
        let registers: BTreeSet<_> =
            read.map(|source| (source.register, source.index.map(|index| index.swizzle))).collect();
        require(registers.len() <= 1 || *opcode == D3DSIO_SINCOS, "one register of a file is read at a time")?;
    }
    let constants = sources.iter().filter(|source| source.register.file == D3DSPR_CONST);
    let signs: BTreeSet<bool> = constants.map(|source| source.options & D3DSP_SRCMOD_MASK >= D3DSPSM_ABS).collect();
    require(signs.len() <= 1, "all constants or none have _abs")?;
    for source in sources {
        let swizzle = source.swizzle();
        let is_simple =
            swizzle == [swizzle[0]; 4] || [IDENTITY, [1, 2, 0, 3], [2, 0, 1, 3], [3, 2, 1, 0]].contains(&swizzle);
        require(is_simple || !profile.is_pixel() || profile.model >= Model::V2A, "ps_2_0 has few swizzles")?;
        let positions = match *opcode {
            D3DSIO_DP4 => ALL_COMPONENTS,
            D3DSIO_DP3 | D3DSIO_NRM => 0b0111,
            D3DSIO_DP2ADD | D3DSIO_TEX => 0b0011,
            _ => mask,
        };
        let read = (0..4)
            .filter(|position| positions >> position & 1 != 0)
            .fold(0, |read, position| read | 1 << swizzle[position]);
        let is_set = read & !written.get(&source.register).unwrap_or(&0) == 0;
        require(
            is_set || !matches!(source.register.file, D3DSPR_TEMP | D3DSPR_INPUT | D3DSPR_TEXTURE),
            "what is read is set",
        )?;
    }
    let Some(destination) = instruction.destination else { return Ok(()) };
    let is_apart =
        |index: usize| destination.register.file == D3DSPR_TEMP && sources[index].register != destination.register;
    match *opcode {
        D3DSIO_LRP => require(is_apart(0) && is_apart(2), "lrp writes another temporary")?,
        D3DSIO_POW => require(is_apart(1), "pow writes another temporary")?,
        D3DSIO_NRM | D3DSIO_SINCOS => require(is_apart(0), "nrm and sincos write another temporary")?,
        D3DSIO_FRC if profile.model == Model::V1_1 => require(mask & !1 == 0b0010, "frc writes y or xy")?,
        _ => {}
    }
    let is_plain_copy = *opcode == D3DSIO_MOV && mask == ALL_COMPONENTS && sources[0].options == D3DSP_NOSWIZZLE;
    require(
        is_plain_copy || destination.register.file != D3DSPR_COLOROUT || profile.model == Model::V3_0,
        "oC is copied to",
    )
}
