//! The rules that lowering relies on: registers that exist, blocks that close, and calls that end.
//!
//! This is less than Direct3D's own validation. The same pass notes what the shader [needs](super::Needs) of a draw.

use std::collections::BTreeMap;

use super::parse::{Instruction, Parameter, RegisterName, RelativeIndex};
use super::{Bytecode, Checked, Malformed, Stage, Version, malformed, opcodes};
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::*;

/// Blocks and calls inside one another. Direct3D allows 24 branches, 4 loops and 4 calls.
const MAX_NESTING: usize = 56;
const MAX_LOOP_NESTING: usize = 4;
/// With every call replaced by its subroutine. Direct3D allows 32,768 before that.
pub const MAX_INSTRUCTIONS: usize = 65_536;

pub fn check(code: &mut Bytecode, vertex_floats: usize) -> Checked {
    let mut instructions = std::mem::take(&mut code.instructions);
    for instruction in &instructions {
        check_instruction(code, instruction, vertex_floats).map_err(|rule| malformed(instruction.offset, rule))?;
        note_needs(code, instruction);
    }
    code.needs.writes_point_size |= code.outputs.iter().any(|output| output.semantic == Semantic::POINT_SIZE);
    instructions.retain(|instruction| !opcodes::is_declaration(instruction.opcode()));
    code.labels = pair_blocks(&mut instructions)?;
    code.instructions = instructions;
    walk(code, 0, Nesting::default(), &mut 0)
}

/// How many registers of a `D3DSHADER_PARAM_REGISTER_TYPE` a shader may name.
pub fn register_count(stage: Stage, version: Version, file: u32, vertex_floats: usize) -> usize {
    let Version { major, minor } = version;
    let by_model = |counts: [usize; 3]| counts[usize::from(major) - 1];
    match (stage, file) {
        (Stage::Vertex, D3DSPR_TEMP) => 32,
        (Stage::Vertex, D3DSPR_INPUT) => 16,
        (Stage::Vertex, D3DSPR_CONST) => vertex_floats,
        (Stage::Vertex, D3DSPR_ADDR) => 1,
        (Stage::Vertex, D3DSPR_RASTOUT) => by_model([3, 3, 0]),
        (Stage::Vertex, D3DSPR_ATTROUT) => by_model([2, 2, 0]),
        (Stage::Vertex, D3DSPR_OUTPUT) => by_model([8, 8, 12]),
        (Stage::Vertex, D3DSPR_SAMPLER) => by_model([0, 0, 4]),
        (Stage::Pixel, D3DSPR_TEMP) => by_model([6, 32, 32]),
        (Stage::Pixel, D3DSPR_INPUT) => by_model([2, 2, 10]),
        (Stage::Pixel, D3DSPR_CONST) => by_model([8, 32, 224]),
        (Stage::Pixel, D3DSPR_TEXTURE) => by_model([if minor < 4 { 4 } else { 6 }, 8, 0]),
        (Stage::Pixel, D3DSPR_COLOROUT) => by_model([0, 4, 4]),
        (Stage::Pixel, D3DSPR_DEPTHOUT) => by_model([0, 1, 1]),
        (Stage::Pixel, D3DSPR_SAMPLER) => by_model([0, 16, 16]),
        (Stage::Pixel, D3DSPR_MISCTYPE) => by_model([0, 0, 2]),
        (Stage::Pixel, D3DSPR_CONSTINT | D3DSPR_CONSTBOOL) if version == Version::V2_0 => 0,
        (_, D3DSPR_CONSTINT | D3DSPR_CONSTBOOL) => by_model([0, 16, 16]),
        (_, D3DSPR_LOOP | D3DSPR_PREDICATE) => by_model([0, 1, 1]),
        (_, D3DSPR_LABEL) => by_model([0, 2048, 2048]),
        _ => 0,
    }
}

/// Every register that an instruction reads or writes. A matrix instruction names only its first row.
fn parameters(instruction: &Instruction) -> impl Iterator<Item = Parameter> {
    let rows = opcodes::matrix_shape(instruction.opcode()).map_or(1, |shape| shape.rows);
    let later_rows = (1..rows).map(|row| instruction.sources[1].plus(row));
    let sources = instruction.sources.iter().copied();
    instruction.destination.into_iter().chain(instruction.predicate).chain(later_rows).chain(sources)
}

fn check_register(code: &Bytecode, parameter: Parameter, vertex_floats: usize) -> Result<(), String> {
    let RegisterName { file, number } = parameter.name;
    let count = register_count(code.stage, code.version, file, vertex_floats);
    if usize::from(number) >= count {
        return Err(format!("register {number} of type {file} is named, and this shader has {count} of them"));
    }
    if let Some(RelativeIndex { register: index, .. }) = parameter.index {
        let is_indexable = file == D3DSPR_CONST || code.is_model_3() && matches!(file, D3DSPR_INPUT | D3DSPR_OUTPUT);
        let is_address = code.stage == Stage::Vertex && index.file == D3DSPR_ADDR;
        let can_index = index.number == 0 && (is_address || index.file == D3DSPR_LOOP);
        if !is_indexable || !can_index {
            return Err(format!("a register of type {file} cannot be indexed by one of type {}", index.file));
        }
    }
    Ok(())
}

fn may_write(code: &Bytecode, opcode: u32, file: u32) -> bool {
    match file {
        // These have a destination that they do not write.
        _ if opcodes::is_declaration(opcode) || opcode == D3DSIO_TEXKILL => true,
        // In a pixel shader, this file is the texture registers.
        D3DSPR_ADDR => code.stage == Stage::Vertex || code.version < Version::V1_4,
        D3DSPR_PREDICATE => opcode == D3DSIO_SETP,
        _ => matches!(file, D3DSPR_TEMP | D3DSPR_RASTOUT..=D3DSPR_OUTPUT | D3DSPR_COLOROUT | D3DSPR_DEPTHOUT),
    }
}

fn check_instruction(code: &Bytecode, instruction: &Instruction, vertex_floats: usize) -> Result<(), String> {
    let opcode = instruction.opcode();
    for parameter in parameters(instruction) {
        check_register(code, parameter, vertex_floats)?;
    }
    if let Some(destination) = instruction.destination
        && !may_write(code, opcode, destination.name.file)
    {
        return Err(format!("a register of type {} cannot be written", destination.name.file));
    }
    if instruction.sources.iter().any(|source| source.modifier() > D3DSPSM_NOT) {
        return Err("a source has an unknown modifier".into());
    }
    if opcodes::compares(opcode) && instruction.comparison().is_none() {
        return Err("the comparison is unknown".into());
    }
    let (source, file) = match opcode {
        D3DSIO_TEX | D3DSIO_TEXLDD | D3DSIO_TEXLDL if code.version.major > 1 => (1, D3DSPR_SAMPLER),
        D3DSIO_CALL | D3DSIO_CALLNZ | D3DSIO_LABEL => (0, D3DSPR_LABEL),
        D3DSIO_LOOP => (1, D3DSPR_CONSTINT),
        D3DSIO_REP => (0, D3DSPR_CONSTINT),
        _ => return Ok(()),
    };
    if instruction.sources[source].name.file != file {
        return Err(format!("source {source} must be a register of type {file}"));
    }
    Ok(())
}

/// For an instruction that has passed its checks.
fn note_needs(code: &mut Bytecode, instruction: &Instruction) {
    let opcode = instruction.opcode();
    if let Some(destination) = instruction.destination
        && code.is_legacy_pixel()
        && opcodes::samples_its_stage(opcode)
    {
        code.needs.samplers |= 1 << destination.name.number;
    }
    let needs = &mut code.needs;
    for parameter in parameters(instruction) {
        let RegisterName { file, number } = parameter.name;
        match file {
            D3DSPR_CONST => {
                needs.floats = needs.floats.max(usize::from(number) + 1);
                needs.indexes_floats |= parameter.index.is_some();
                if !code.definitions.floats.contains_key(&number) {
                    code.named_floats.insert(number);
                }
            }
            D3DSPR_CONSTBOOL if !code.definitions.bools.contains_key(&number) => needs.bools |= 1 << number,
            D3DSPR_SAMPLER if opcode != D3DSIO_DCL => needs.samplers |= 1 << number,
            D3DSPR_COLOROUT => needs.targets |= 1 << number,
            D3DSPR_RASTOUT => needs.writes_point_size |= u32::from(number) == D3DSRO_POINT_SIZE,
            _ => {}
        }
    }
}

/// The instructions whose block `opcode` may end.
fn openers_closed_by(opcode: u32) -> &'static [u32] {
    match opcode {
        D3DSIO_ELSE => &[D3DSIO_IF, D3DSIO_IFC],
        D3DSIO_ENDIF => &[D3DSIO_IF, D3DSIO_IFC, D3DSIO_ELSE],
        D3DSIO_ENDLOOP => &[D3DSIO_LOOP],
        D3DSIO_ENDREP => &[D3DSIO_REP],
        _ => &[],
    }
}

/// Tells each block where it ends, and returns where each subroutine starts.
fn pair_blocks(instructions: &mut [Instruction]) -> Checked<BTreeMap<u16, usize>> {
    let mut labels = BTreeMap::new();
    // Where each open block starts, the innermost last.
    let mut open: Vec<usize> = Vec::new();
    for index in 0..instructions.len() {
        let opcode = instructions[index].opcode();
        let offset = instructions[index].offset;
        let openers = openers_closed_by(opcode);
        if !openers.is_empty() {
            match open.pop() {
                Some(start) if openers.contains(&instructions[start].opcode()) => instructions[start].block_end = index,
                _ => return Err(malformed(offset, "this ends a block that is not open")),
            }
        }
        let is_loop = |start: &usize| matches!(instructions[*start].opcode(), D3DSIO_LOOP | D3DSIO_REP);
        match opcode {
            D3DSIO_IF | D3DSIO_IFC | D3DSIO_ELSE | D3DSIO_LOOP | D3DSIO_REP => {
                if open.len() == MAX_NESTING {
                    return Err(too_deep(offset));
                }
                open.push(index);
            }
            D3DSIO_RET | D3DSIO_LABEL if !open.is_empty() => {
                return Err(malformed(offset, "a subroutine starts or ends inside a block"));
            }
            D3DSIO_LABEL => {
                let label = instructions[index].sources[0].name.number;
                if labels.insert(label, index + 1).is_some() {
                    return Err(malformed(offset, "the label is defined twice"));
                }
            }
            D3DSIO_BREAK | D3DSIO_BREAKC | D3DSIO_BREAKP if !open.iter().any(is_loop) => {
                return Err(malformed(offset, "a break stands outside any loop"));
            }
            _ => {}
        }
    }
    match open.last() {
        Some(start) => Err(malformed(instructions[*start].offset, "this block never ends")),
        None => Ok(labels),
    }
}

fn too_deep(offset: usize) -> Malformed {
    malformed(offset, format_args!("blocks and calls nest past {MAX_NESTING}, or loops past {MAX_LOOP_NESTING}"))
}

/// What an instruction is inside of.
#[derive(Clone, Copy, Default)]
struct Nesting {
    branches_and_calls: usize,
    loops: usize,
}

/// Follows a subroutine and its calls, as lowering will. Recursion shows as nesting without end.
fn walk(code: &Bytecode, start: usize, mut nesting: Nesting, walked: &mut usize) -> Checked {
    for instruction in &code.instructions[start..] {
        *walked += 1;
        if *walked > MAX_INSTRUCTIONS {
            let rule =
                format_args!("with its calls expanded, the shader has more than {MAX_INSTRUCTIONS} instructions");
            return Err(malformed(instruction.offset, rule));
        }
        if nesting.branches_and_calls + nesting.loops > MAX_NESTING || nesting.loops > MAX_LOOP_NESTING {
            return Err(too_deep(instruction.offset));
        }
        match instruction.opcode() {
            D3DSIO_RET | D3DSIO_LABEL => break,
            D3DSIO_IF | D3DSIO_IFC => nesting.branches_and_calls += 1,
            D3DSIO_ENDIF => nesting.branches_and_calls -= 1,
            D3DSIO_LOOP | D3DSIO_REP => nesting.loops += 1,
            D3DSIO_ENDLOOP | D3DSIO_ENDREP => nesting.loops -= 1,
            D3DSIO_CALL | D3DSIO_CALLNZ => {
                let Some(body) = code.labels.get(&instruction.sources[0].name.number) else {
                    return Err(malformed(instruction.offset, "the label that is called is not defined"));
                };
                walk(code, *body, Nesting { branches_and_calls: nesting.branches_and_calls + 1, ..nesting }, walked)?;
            }
            _ => {}
        }
    }
    Ok(())
}
