//! Flow control. Calls are expanded in place, and branches on boolean constants are decided here.
//!
//! What is left for the GPU are branches on values, and loops.

use super::parse::Instruction;
use super::registers::{LOOP_COUNTER, Registers};
use super::{Bytecode, Variant, Version, arithmetic, legacy};
use crate::ir::{Builder, Comparison, Function, Test, Value, XYZ};
use d3d9_wgpu_sys::*;

/// The most turns that Direct3D lets a loop take.
const MAX_TURNS: f32 = 255.0;

pub fn lower(code: &Bytecode, variant: Variant) -> Function {
    let defines_non_finite = code.definitions.floats.values().flatten().any(|bits| !f32::from_bits(*bits).is_finite());
    let is_strict = variant.has_non_finite_constant || defines_non_finite;
    let builder = if is_strict { Builder::with_strict_multiply() } else { Builder::default() };
    let registers = Registers::new(&builder, code, variant);
    block(&registers, 0);
    registers.export();
    builder.finish()
}

fn condition<'a>(registers: &Registers<'a>, instruction: &Instruction) -> Test<'a> {
    let source = |index: usize| registers.read(&instruction.sources[index]);
    match (instruction.opcode(), instruction.comparison()) {
        (D3DSIO_IFC | D3DSIO_BREAKC, Some(comparison)) => source(0).compare(comparison, source(1)),
        _ => source(instruction.sources.len() - 1).compare(Comparison::NotEqual, 0.0),
    }
}

/// Lowers from instruction `index` to the end of the block or subroutine that it is in.
fn block(registers: &Registers<'_>, mut index: usize) {
    let builder = registers.builder;
    while let Some(instruction) = registers.code.instructions.get(index) {
        let call = || block(registers, registers.code.labels[&instruction.sources[0].name.number]);
        match instruction.opcode() {
            D3DSIO_ELSE | D3DSIO_ENDIF | D3DSIO_ENDLOOP | D3DSIO_ENDREP | D3DSIO_RET | D3DSIO_LABEL => return,
            D3DSIO_CALL => call(),
            D3DSIO_CALLNZ => builder.when(condition(registers, instruction), call),
            D3DSIO_BREAK => builder.leave_loop(),
            D3DSIO_BREAKC | D3DSIO_BREAKP => builder.when(condition(registers, instruction), || builder.leave_loop()),
            D3DSIO_TEXKILL => kill(registers, instruction),
            D3DSIO_IF | D3DSIO_IFC => index = lower_if(registers, index),
            D3DSIO_REP => index = lower_rep(registers, index),
            D3DSIO_LOOP => index = lower_loop(registers, index),
            _ => index = lower_arithmetic(registers, index),
        }
        index += 1;
    }
}

// Each of the next four lowers what starts at instruction `start`, and returns the index of its last instruction.

fn lower_if(registers: &Registers<'_>, start: usize) -> usize {
    let instructions = &registers.code.instructions;
    let test = condition(registers, &instructions[start]);
    let then = || block(registers, start + 1);
    let then_end = instructions[start].block_end;
    if instructions[then_end].opcode() != D3DSIO_ELSE {
        registers.builder.when(test, then);
        return then_end;
    }
    registers.builder.branch(test, then, || block(registers, then_end + 1));
    instructions[then_end].block_end
}

fn lower_rep(registers: &Registers<'_>, start: usize) -> usize {
    let instruction = &registers.code.instructions[start];
    let count = registers.register(instruction.sources[0].name);
    registers.builder.repeat(count.clamp(0.0, MAX_TURNS), || block(registers, start + 1));
    instruction.block_end
}

fn lower_loop(registers: &Registers<'_>, start: usize) -> usize {
    let instruction = &registers.code.instructions[start];
    let constant = registers.register(instruction.sources[1].name);
    let count = constant.x();
    let first = constant.y();
    let step = constant.z();
    let counter = registers.variable(LOOP_COUNTER);
    let outer_counter = counter.get();
    counter.set(first);
    registers.builder.repeat(count.clamp(0.0, MAX_TURNS), || {
        block(registers, start + 1);
        counter.set(counter.get().x() + step);
    });
    counter.set(outer_counter);
    instruction.block_end
}

/// One instruction, or a co-issued pair of `ps_1_x`. Both halves of a pair read before either writes.
fn lower_arithmetic(registers: &Registers<'_>, start: usize) -> usize {
    let code = registers.code;
    let is_second_half = |next: &Instruction| next.is_coissued() && next.opcode() != D3DSIO_TEXKILL;
    let is_pair = code.is_legacy_pixel() && code.instructions.get(start + 1).is_some_and(is_second_half);
    let last = start + usize::from(is_pair);
    let instructions = &code.instructions[start..=last];
    let results: Vec<Value> = instructions.iter().map(|instruction| result(registers, instruction)).collect();
    for (instruction, value) in instructions.iter().zip(results) {
        if let Some(destination) = &instruction.destination {
            registers.write(destination, instruction.predicate.as_ref(), value);
        }
    }
    last
}

fn result<'a>(registers: &Registers<'a>, instruction: &Instruction) -> Value<'a> {
    if registers.code.is_legacy_pixel()
        && let Some(value) = legacy::result(registers, instruction)
    {
        return value;
    }
    arithmetic::result(registers, instruction)
}

/// `texkill` has its operand in the place of a destination.
fn kill(registers: &Registers<'_>, instruction: &Instruction) {
    let Some(operand) = instruction.destination else { return };
    let reads_coordinates = registers.code.version < Version::V1_4;
    let whole =
        if reads_coordinates { registers.texcoord(operand.name.number) } else { registers.register(operand.name) };
    let tested = if registers.code.is_legacy_pixel() { XYZ } else { operand.mask() };
    let mut value = registers.builder.constant(0.0).with(tested, whole);
    if let Some(predicate) = &instruction.predicate {
        value = registers.read(predicate).equals(0.0).select(0.0, value);
    }
    let least = value.x().min(value.y()).min(value.z()).min(value.w());
    registers.killed.set(least.below(0.0).select(1.0, registers.killed.get().x()));
}
