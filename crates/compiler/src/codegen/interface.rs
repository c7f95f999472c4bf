//! The registers of a shader's inputs, outputs and samplers, and their declarations.

use std::collections::BTreeMap;

use d3d9_wgpu_shader::bytecode::RegisterName;
use d3d9_wgpu_sys::*;

use super::code::{Code, Register};
use super::refusal;
use crate::assembler::names::{USAGES, word_for};
use crate::diagnostic::{Diagnostic, Result};
use crate::instruction::{ALL_COMPONENTS, Instruction, Mask, Parameter};
use crate::profile::{Model, Profile, Stage};
use crate::program::{Input, Operation, Program, Semantic};

const INVALID_SEMANTIC: u16 = 4502;
const TOO_MANY_REGISTERS: u16 = 4506;

#[derive(Debug, Default)]
pub struct Interface {
    pub inputs: BTreeMap<Input, RegisterName>,
    pub outputs: BTreeMap<Semantic, RegisterName>,
    pub declarations: Vec<Instruction>,
}

fn name(file: u32, number: impl Into<u16>) -> RegisterName {
    RegisterName { file, number: number.into() }
}

fn invalid(profile: Profile, direction: &str, what: &str) -> Diagnostic {
    refusal(INVALID_SEMANTIC, format!("{profile} has no {direction} {what}"))
}

fn describe(semantic: Semantic) -> String {
    format!("{}{}", word_for(USAGES, semantic.usage.into()).unwrap_or_default().to_uppercase(), semantic.index)
}

pub fn declaration(usage: u32, register: Parameter) -> Instruction {
    Instruction { usage: Some(usage), ..Instruction::new(D3DSIO_DCL, Some(register), &[]) }
}

fn usage_token(semantic: Semantic) -> u32 {
    u32::from(semantic.usage) | u32::from(semantic.index) << D3DSP_DCL_USAGEINDEX_SHIFT
}

/// The register of an output, in the profiles that do not declare theirs.
fn fixed_output(stage: Stage, semantic: Semantic) -> Option<RegisterName> {
    Some(match (stage, semantic.usage.into(), semantic.index) {
        (Stage::Pixel, D3DDECLUSAGE_COLOR, index @ 0..4) => name(D3DSPR_COLOROUT, index),
        (Stage::Pixel, D3DDECLUSAGE_DEPTH, 0) => name(D3DSPR_DEPTHOUT, 0u16),
        (Stage::Vertex, D3DDECLUSAGE_POSITION, 0) => name(D3DSPR_RASTOUT, D3DSRO_POSITION as u16),
        (Stage::Vertex, D3DDECLUSAGE_FOG, 0) => name(D3DSPR_RASTOUT, D3DSRO_FOG as u16),
        (Stage::Vertex, D3DDECLUSAGE_PSIZE, 0) => name(D3DSPR_RASTOUT, D3DSRO_POINT_SIZE as u16),
        (Stage::Vertex, D3DDECLUSAGE_COLOR, index @ 0..2) => name(D3DSPR_ATTROUT, index),
        (Stage::Vertex, D3DDECLUSAGE_TEXCOORD, index @ 0..8) => name(D3DSPR_TEXCRDOUT, index),
        _ => return None,
    })
}

/// Whether an output is a single float, which is written with a full mask.
pub fn is_scalar_output(profile: Profile, semantic: Semantic) -> bool {
    match semantic.usage.into() {
        D3DDECLUSAGE_DEPTH => profile.is_pixel(),
        D3DDECLUSAGE_FOG => profile.model != Model::V3_0,
        usage => usage == D3DDECLUSAGE_PSIZE,
    }
}

impl Interface {
    pub fn new(program: &Program, code: &Code, profile: Profile) -> Result<Self> {
        let mut read: BTreeMap<Input, Mask> = BTreeMap::new();
        let mut written: BTreeMap<Semantic, Mask> = BTreeMap::new();
        for step in &code.steps {
            for source in &step.sources {
                if let Register::Input(input) = source.register {
                    *read.entry(input).or_default() |= source.mask();
                }
            }
            if let Some(target) = step.target
                && let Register::Output(semantic) = target.register
            {
                *written.entry(semantic).or_default() |= target.mask;
            }
        }

        // Both are numbered in the order of the source.
        let mut interface = Self::default();
        for node in &program.nodes {
            if let Operation::Input { input, .. } = node.operation
                && let Some(mask) = read.remove(&input)
            {
                interface.add_input(input, mask, program, profile)?;
            }
        }
        for output in &program.outputs {
            if let Some(mask) = written.remove(&output.semantic) {
                interface.add_output(output.semantic, mask, profile)?;
            }
        }
        Ok(interface)
    }

    fn add_input(&mut self, input: Input, read: Mask, program: &Program, profile: Profile) -> Result<()> {
        let is_pixel_3 = profile.is_pixel() && !profile.is_pixel_2();
        let mut mask = if profile.is_pixel() { (2 << read.ilog2()) - 1 } else { ALL_COMPONENTS };
        let mut usage = 0;
        let mut modifiers = 0;
        let register = match input {
            Input::WindowPosition if is_pixel_3 => name(D3DSPR_MISCTYPE, D3DSMO_POSITION as u16),
            Input::WindowPosition => return Err(invalid(profile, "input", "VPOS")),
            Input::Facing if is_pixel_3 => {
                mask = ALL_COMPONENTS;
                name(D3DSPR_MISCTYPE, D3DSMO_FACE as u16)
            }
            Input::Facing => return Err(invalid(profile, "input", "VFACE")),
            Input::Semantic(semantic) => {
                if profile.is_pixel() && program.centroid_inputs.contains(&semantic) {
                    modifiers = D3DSPDM_MSAMPCENTROID;
                }
                match (semantic.usage.into(), semantic.index) {
                    (D3DDECLUSAGE_COLOR, index @ 0..2) if profile.is_pixel_2() => name(D3DSPR_INPUT, index),
                    (D3DDECLUSAGE_TEXCOORD, index @ 0..8) if profile.is_pixel_2() => name(D3DSPR_TEXTURE, index),
                    (_, 0..16) if !profile.is_pixel() || is_pixel_3 && semantic != Semantic::POSITION => {
                        usage = usage_token(semantic);
                        let most = if is_pixel_3 { 10 } else { 16 };
                        let number = self.inputs.values().filter(|register| register.file == D3DSPR_INPUT).count();
                        if number == most {
                            return Err(refusal(TOO_MANY_REGISTERS, format!("{profile} has only {most} inputs")));
                        }
                        name(D3DSPR_INPUT, number as u16)
                    }
                    _ => return Err(invalid(profile, "input", &describe(semantic))),
                }
            }
        };
        self.inputs.insert(input, register);
        self.declarations.push(declaration(usage, Parameter::destination(register, mask).with(modifiers)));
        Ok(())
    }

    fn add_output(&mut self, semantic: Semantic, written: Mask, profile: Profile) -> Result<()> {
        const MOST: usize = 12;
        let is_declared = profile.stage == Stage::Vertex && profile.model == Model::V3_0;
        let register = match is_declared {
            true => Some(name(D3DSPR_OUTPUT, self.outputs.len() as u16)).filter(|_| semantic.index < 16),
            false => fixed_output(profile.stage, semantic),
        };
        let register = register.ok_or_else(|| invalid(profile, "output", &describe(semantic)))?;
        if is_declared {
            if self.outputs.len() == MOST {
                return Err(refusal(TOO_MANY_REGISTERS, format!("{profile} has only {MOST} outputs")));
            }
            let mask = if is_scalar_output(profile, semantic) { ALL_COMPONENTS } else { written };
            self.declarations.push(declaration(usage_token(semantic), Parameter::destination(register, mask)));
        }
        self.outputs.insert(semantic, register);
        Ok(())
    }
}
