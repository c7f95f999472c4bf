//! Flow control. Calls are expanded in place, and branches on boolean constants are decided here.

use super::parse::Instruction;
use super::registers::{LOOP_COUNTER, Registers};
use super::{Bytecode, Variant, Version, arithmetic, legacy};
use crate::ir::{Builder, Comparison, Function, Test, Value};
use d3d9_wgpu_sys::*;

pub fn lower(code: &Bytecode, variant: Variant) -> Function {
    let defines_non_finite = code.definitions.floats.values().flatten().any(|bits| !f32::from_bits(*bits).is_finite());
    let is_strict = variant.has_non_finite_constant || defines_non_finite;
    let b = if is_strict { Builder::with_strict_multiply() } else { Builder::default() };
    let registers = Registers::new(&b, code, variant);
    block(&registers, 0);
    registers.export();
    b.finish()
}

fn condition<'a>(registers: &Registers<'a>, instruction: &Instruction) -> Test<'a> {
    let source = |nth: usize| registers.read(&instruction.sources[nth]);
    match (instruction.opcode(), instruction.comparison()) {
        (D3DSIO_IFC | D3DSIO_BREAKC, Some(comparison)) => source(0).compare(comparison, source(1)),
        _ => source(instruction.sources.len() - 1).compare(Comparison::NotEqual, 0.0),
    }
}

/// Lowers from `next` to the end of the block or subroutine that it is in.
fn block(registers: &Registers<'_>, mut next: usize) {
    let (b, instructions) = (registers.b, &registers.code.instructions);
    while let Some(instruction) = instructions.get(next) {
        next += 1;
        let call = || block(registers, registers.code.labels[&instruction.sources[0].name.number]);
        match instruction.opcode() {
            D3DSIO_ELSE | D3DSIO_ENDIF | D3DSIO_ENDLOOP | D3DSIO_ENDREP | D3DSIO_RET | D3DSIO_LABEL => return,
            D3DSIO_CALL => call(),
            D3DSIO_CALLNZ => b.when(condition(registers, instruction), call),
            D3DSIO_BREAK => b.leave_loop(),
            D3DSIO_BREAKC | D3DSIO_BREAKP => b.when(condition(registers, instruction), || b.leave_loop()),
            D3DSIO_IF | D3DSIO_IFC => {
                let middle = instruction.block_end;
                let otherwise = Some(&instructions[middle]).filter(|middle| middle.opcode() == D3DSIO_ELSE);
                let lower_otherwise = || otherwise.into_iter().for_each(|_| block(registers, middle + 1));
                b.branch(condition(registers, instruction), || block(registers, next), lower_otherwise);
                next = otherwise.map_or(middle, |otherwise| otherwise.block_end) + 1;
            }
            D3DSIO_REP => {
                b.repeat(registers.register(instruction.sources[0].name).clamp(0.0, 255.0), || block(registers, next));
                next = instruction.block_end + 1;
            }
            D3DSIO_LOOP => {
                let (counter, limits) =
                    (registers.variable(LOOP_COUNTER), registers.register(instruction.sources[1].name));
                let outer = counter.get();
                counter.set(limits.y());
                b.repeat(limits.clamp(0.0, 255.0), || {
                    block(registers, next);
                    counter.set(counter.get().x() + limits.z());
                });
                counter.set(outer);
                next = instruction.block_end + 1;
            }
            D3DSIO_TEXKILL => kill(registers, instruction),
            _ => {
                // Both halves of a pair read before either writes.
                let second = instructions.get(next).filter(|it| registers.is_legacy_pixel() && it.is_coissued());
                let pair = [Some(instruction), second.filter(|it| it.opcode() != D3DSIO_TEXKILL)];
                next += usize::from(pair[1].is_some());
                for (instruction, value) in
                    pair.map(|it| it.map(|it| (it, result(registers, it)))).into_iter().flatten()
                {
                    if let Some(destination) = &instruction.destination {
                        registers.write(destination, instruction.predicate.as_ref(), value);
                    }
                }
            }
        }
    }
}

fn result<'a>(registers: &Registers<'a>, instruction: &Instruction) -> Value<'a> {
    let legacy = registers.is_legacy_pixel().then(|| legacy::result(registers, instruction));
    legacy.flatten().unwrap_or_else(|| arithmetic::result(registers, instruction))
}

fn kill(registers: &Registers<'_>, instruction: &Instruction) {
    let (b, Some(operand)) = (registers.b, instruction.destination) else { return };
    let reads_coordinates = registers.code.version < Version(1, 4);
    let value =
        if reads_coordinates { registers.texcoord(operand.name.number) } else { registers.register(operand.name) };
    let mut value = b.constant(0.0).with(if registers.is_legacy_pixel() { 0b111 } else { operand.mask() }, value);
    if let Some(predicate) = &instruction.predicate {
        value = registers.read(predicate).equals(0.0).select(0.0, value);
    }
    let least = value.x().min(value.y()).min(value.z()).min(value.w());
    registers.killed.set(least.below(0.0).select(1.0, registers.killed.get().x()));
}
