//! Numbers the constant registers and writes the tokens.

use std::collections::BTreeMap;

use d3d9_wgpu_shader::bytecode::{Bytecode, RegisterName};
use d3d9_wgpu_sys::*;

use super::code::{Operand, Register, Step};
use super::graph::{Modifiers, Turns};
use super::interface::{declaration, is_scalar_output};
use super::rules::simple_swizzle;
use super::{Plan, RegisterSets, TOO_COMPLEX, refusal, too_many_constants};
use crate::diagnostic::Result;
use crate::instruction::{ALL_COMPONENTS, IDENTITY, Index, Instruction, Parameter};
use crate::profile::Model;
use crate::program::{Dimension, Input, Uniform};

/// How many `i#` registers there are.
const INTEGER_CONSTANTS: u16 = 16;
const TWO_DIMENSIONS: u16 = 4539;

struct Encoder<'a> {
    plan: &'a Plan,
    first_registers: &'a BTreeMap<Uniform, RegisterSets>,
    /// The `c#` of each literal register.
    literals: Vec<u16>,
    /// The `i#` of each literal count of turns.
    counts: BTreeMap<u8, u16>,
}

pub fn encode(plan: &Plan, first_registers: &BTreeMap<Uniform, RegisterSets>, comment: &[u32]) -> Result<Vec<u32>> {
    let profile = plan.profile;
    let mut encoder = Encoder { plan, first_registers, literals: Vec::new(), counts: BTreeMap::new() };
    let mut instructions = encoder.definitions()?;
    instructions.extend(plan.interface.declarations.iter().cloned());
    instructions.extend(encoder.sampler_declarations()?);
    instructions.extend(plan.code.steps.iter().map(|step| encoder.instruction(step)));

    let mut tokens = vec![profile.version_token()];
    tokens.extend(comment);
    if plan.follows_projection_flags {
        tokens.extend(d3d9_wgpu_shader::bytecode::PROJECTION_COMMENT);
    }
    for instruction in instructions {
        instruction.write(profile.model == Model::V1_1, &mut tokens);
    }
    tokens.push(D3DSIO_END);
    // What is left for this to find is a shader that is too long, and registers that the caller chose badly.
    match Bytecode::read(profile.stage, tokens.iter().copied(), profile.float_constants().into()) {
        Ok(_) => Ok(tokens),
        Err(malformed) => Err(refusal(TOO_COMPLEX, format!("the shader does not fit {profile}: {}", malformed.rule))),
    }
}

impl Encoder<'_> {
    fn first(&self, uniform: Uniform) -> RegisterSets {
        self.first_registers.get(&uniform).copied().unwrap_or_default()
    }

    /// The registers of one set, of `count`, that no uniform has.
    fn free(&self, count: u16, set: fn(RegisterSets) -> u16) -> impl Iterator<Item = u16> + use<> {
        let mut is_free = vec![true; count.into()];
        for (&uniform, &usage) in &self.plan.usage {
            is_free
                .iter_mut()
                .skip(set(self.first(uniform)).into())
                .take(set(usage).into())
                .for_each(|is_free| *is_free = false);
        }
        (0..count).filter(move |&register| is_free[usize::from(register)])
    }

    fn definitions(&mut self) -> Result<Vec<Instruction>> {
        let profile = self.plan.profile;
        let define = |opcode, file, number, values: [u32; 4]| {
            let register = Parameter::destination(RegisterName { file, number }, ALL_COMPONENTS);
            Instruction { values: values.into(), ..Instruction::new(opcode, Some(register), &[]) }
        };
        let mut definitions = Vec::new();
        let mut floats = self.free(profile.float_constants(), |sets| sets.floats);
        for &values in &self.plan.code.literals {
            let number = floats.next().ok_or_else(|| too_many_constants(profile))?;
            self.literals.push(number);
            definitions.push(define(D3DSIO_DEF, D3DSPR_CONST, number, values));
        }
        let mut integers = self.free(INTEGER_CONSTANTS, |sets| sets.integers);
        for register in self.plan.code.source_registers() {
            if let Register::Turns(Turns::Literal(count)) = register
                && !self.counts.contains_key(&count)
            {
                let message =
                    || format!("the loops need more than the {INTEGER_CONSTANTS} integer constants of {profile}");
                let number = integers.next().ok_or_else(|| refusal(TOO_COMPLEX, message()))?;
                self.counts.insert(count, number);
                definitions.push(define(D3DSIO_DEFI, D3DSPR_CONSTINT, number, [count.into(), 0, 0, 0]));
            }
        }
        Ok(definitions)
    }

    fn sampler_declarations(&self) -> Result<Vec<Instruction>> {
        let mut dimensions = BTreeMap::new();
        for register in self.plan.code.source_registers() {
            if let Register::Sampler(_, dimension) = register
                && *dimensions.entry(self.name(register)).or_insert(dimension) != dimension
            {
                let number = self.name(register).number;
                return Err(refusal(
                    TWO_DIMENSIONS,
                    format!("the sampler in s{number} is read as two kinds of texture"),
                ));
            }
        }
        let declare = |(register, dimension)| {
            let usage = match dimension {
                Dimension::Cube => D3DSTT_CUBE,
                Dimension::Volume => D3DSTT_VOLUME,
                _ => D3DSTT_2D,
            };
            declaration(usage, Parameter::destination(register, ALL_COMPONENTS))
        };
        Ok(dimensions.into_iter().map(declare).collect())
    }

    fn name(&self, register: Register) -> RegisterName {
        // No file is this large, so the check of the finished shader refuses it.
        let counted = |file, first: u16, offset: u16| {
            let most = if file == D3DSPR_CONST { 8191 } else { D3DSP_REGNUM_MASK as u16 };
            RegisterName { file, number: first.saturating_add(offset).min(most) }
        };
        match register {
            Register::Temporary(number) => RegisterName { file: D3DSPR_TEMP, number: number as u16 },
            Register::Input(input) => self.plan.interface.inputs[&input],
            Register::Output(semantic) => self.plan.interface.outputs[&semantic],
            Register::Uniform { uniform, row } => counted(D3DSPR_CONST, self.first(uniform).floats, row),
            Register::Boolean { uniform, register } => {
                counted(D3DSPR_CONSTBOOL, self.first(uniform).booleans, register)
            }
            Register::Turns(Turns::Uniform { uniform, register }) => {
                counted(D3DSPR_CONSTINT, self.first(uniform).integers, register)
            }
            Register::Sampler(sampler, _) => {
                counted(D3DSPR_SAMPLER, self.first(sampler.uniform).samplers, sampler.element)
            }
            Register::Turns(Turns::Literal(count)) => {
                RegisterName { file: D3DSPR_CONSTINT, number: self.counts[&count] }
            }
            Register::Literal(index) => RegisterName { file: D3DSPR_CONST, number: self.literals[index] },
            Register::Address => RegisterName { file: D3DSPR_ADDR, number: 0 },
            Register::Values(_) => unreachable!("literals have been packed"),
        }
    }

    fn source(&self, operand: &Operand) -> Parameter {
        let last = operand.selection.iter().flatten().last().copied().unwrap_or(0);
        let swizzle = match operand.register {
            Register::Input(Input::Facing) => IDENTITY,
            _ => simple_swizzle(operand.selection)
                .unwrap_or(operand.selection.map(|component| component.unwrap_or(last))),
        };
        let modifier = match operand.modifiers {
            Modifiers { negate: false, absolute: false } => D3DSPSM_NONE,
            Modifiers { negate: true, absolute: false } => D3DSPSM_NEG,
            Modifiers { negate: false, absolute: true } => D3DSPSM_ABS,
            Modifiers { negate: true, absolute: true } => D3DSPSM_ABSNEG,
        };
        let index =
            operand.index.map(|slot| Index { register: self.name(slot.register), swizzle: [slot.component; 4] });
        Parameter { index, ..Parameter::source(self.name(operand.register), swizzle).with(modifier) }
    }

    fn instruction(&self, step: &Step) -> Instruction {
        if step.opcode == D3DSIO_TEXKILL {
            let register = Parameter::destination(self.name(step.sources[0].register), ALL_COMPONENTS);
            return Instruction::new(step.opcode, Some(register), &[]);
        }
        let destination = step.target.map(|target| {
            let is_scalar =
                matches!(target.register, Register::Output(semantic) if is_scalar_output(self.plan.profile, semantic));
            let mask = if is_scalar { ALL_COMPONENTS } else { target.mask };
            Parameter::destination(self.name(target.register), mask).with(if step.saturates {
                D3DSPDM_SATURATE
            } else {
                0
            })
        });
        let sources = step.sources.iter().map(|source| self.source(source)).collect();
        Instruction { controls: step.controls, sources, ..Instruction::new(step.opcode, destination, &[]) }
    }
}
