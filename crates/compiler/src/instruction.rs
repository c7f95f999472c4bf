//! One instruction of bytecode, as the code generator and the assembler write it and the disassembler reads it.
//!
//! An instruction is an opcode token and a token for each parameter. From model 2 on, the opcode token states how many
//! follow, and a parameter that is indexed has a second token for its index.

use arrayvec::ArrayVec;
use d3d9_wgpu_shader::bytecode::opcodes::Row;
use d3d9_wgpu_shader::bytecode::{PARAMETER_BIT, RegisterName};
use d3d9_wgpu_sys::*;

/// For each component of a source, the component of its register.
pub type Swizzle = [u8; 4];
pub const IDENTITY: Swizzle = [0, 1, 2, 3];

/// A bit for each of x, y, z and w.
pub type Mask = u8;
pub const ALL_COMPONENTS: Mask = 0b1111;

/// A source or a destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub register: RegisterName,
    /// Bits 16 to 27 of its token: a source's swizzle and modifier, or a destination's mask and modifiers.
    pub options: u32,
    pub index: Option<Index>,
}

/// The register that relative addressing adds to another's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Index {
    pub register: RegisterName,
    pub swizzle: Swizzle,
}

impl Index {
    /// `a0.x`, the only index of model 1, which has no token.
    pub const ADDRESS_X: Self = Self { register: RegisterName { file: D3DSPR_ADDR, number: 0 }, swizzle: [0; 4] };
}

impl Parameter {
    pub fn source(register: RegisterName, swizzle: Swizzle) -> Self {
        let packed = swizzle.iter().rev().fold(0, |packed, &component| packed << 2 | u32::from(component));
        Self { register, options: packed << D3DSP_SWIZZLE_SHIFT, index: None }
    }

    pub fn destination(register: RegisterName, mask: Mask) -> Self {
        Self { register, options: u32::from(mask) * D3DSP_WRITEMASK_0, index: None }
    }

    /// Adds `D3DSPSM_` or `D3DSPDM_` bits, or a shift.
    pub fn with(self, modifiers: u32) -> Self {
        Self { options: self.options | modifiers, ..self }
    }

    pub fn swizzle(&self) -> Swizzle {
        [0, 2, 4, 6].map(|shift| (self.options >> (D3DSP_SWIZZLE_SHIFT + shift) & 3) as u8)
    }

    pub fn mask(&self) -> Mask {
        ((self.options & D3DSP_WRITEMASK_ALL) / D3DSP_WRITEMASK_0) as Mask
    }

    fn write(&self, is_model_1: bool, tokens: &mut Vec<u32>) {
        let addressing = if self.index.is_some() { D3DSHADER_ADDRMODE_RELATIVE } else { 0 };
        tokens.push(self.register.token() | self.options | addressing);
        if let Some(index) = self.index.filter(|_| !is_model_1) {
            Self::source(index.register, index.swizzle).write(is_model_1, tokens);
        }
    }

    fn read(is_model_1: bool, tokens: &mut impl Iterator<Item = u32>) -> Option<Self> {
        let mut next = || tokens.next().filter(|token| token & PARAMETER_BIT != 0);
        let plain = |token: u32| Self {
            register: RegisterName::from_token(token),
            options: token & (D3DSP_SWIZZLE_MASK | D3DSP_SRCMOD_MASK),
            index: None,
        };
        let token = next()?;
        let index = match token & D3DSHADER_ADDRMODE_RELATIVE {
            0 => None,
            _ if is_model_1 => Some(Index::ADDRESS_X),
            _ => Some(next().map(plain).map(|index| Index { register: index.register, swizzle: index.swizzle() })?),
        };
        Some(Self { index, ..plain(token) })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Instruction {
    pub opcode: u32,
    /// The other bits of the opcode token: a comparison, a kind of `texld`, or `D3DSI_COISSUE`.
    pub controls: u32,
    /// What a `dcl` declares.
    pub usage: Option<u32>,
    pub destination: Option<Parameter>,
    pub predicate: Option<Parameter>,
    pub sources: ArrayVec<Parameter, 4>,
    /// What a `def`, `defi` or `defb` defines.
    pub values: ArrayVec<u32, 4>,
}

/// How many values follow the register of a definition.
pub fn value_count(opcode: u32) -> usize {
    match opcode {
        D3DSIO_DEF | D3DSIO_DEFI => 4,
        D3DSIO_DEFB => 1,
        _ => 0,
    }
}

impl Instruction {
    pub fn new(opcode: u32, destination: Option<Parameter>, sources: &[Parameter]) -> Self {
        Self { opcode, destination, sources: sources.iter().copied().collect(), ..Self::default() }
    }

    pub fn write(&self, is_model_1: bool, tokens: &mut Vec<u32>) {
        let start = tokens.len();
        let predication = if self.predicate.is_some() { D3DSHADER_INSTRUCTION_PREDICATED } else { 0 };
        tokens.push(self.opcode | self.controls | predication);
        tokens.extend(self.usage.map(|usage| usage | PARAMETER_BIT));
        for parameter in self.destination.iter().chain(&self.predicate).chain(&self.sources) {
            parameter.write(is_model_1, tokens);
        }
        tokens.extend(&self.values);
        if !is_model_1 {
            tokens[start] |= ((tokens.len() - start - 1) as u32) << D3DSI_INSTLENGTH_SHIFT;
        }
    }

    /// Reads what follows `token`, whose opcode is that of `row`. `None` if a parameter is missing.
    pub fn read(token: u32, row: &Row, is_model_1: bool, tokens: &mut impl Iterator<Item = u32>) -> Option<Self> {
        let controls = token & (D3DSP_OPCODESPECIFICCONTROL_MASK | D3DSI_COISSUE);
        let mut instruction = Self { opcode: row.opcode, controls, ..Self::default() };
        if row.opcode == D3DSIO_DCL {
            instruction.usage = Some(tokens.next()? & !PARAMETER_BIT);
        }
        if row.operands.has_destination {
            instruction.destination = Some(Parameter::read(is_model_1, tokens)?);
        }
        if !is_model_1 && token & D3DSHADER_INSTRUCTION_PREDICATED != 0 {
            instruction.predicate = Some(Parameter::read(is_model_1, tokens)?);
        }
        for _ in 0..row.operands.sources {
            instruction.sources.push(Parameter::read(is_model_1, tokens)?);
        }
        for _ in 0..value_count(row.opcode) {
            instruction.values.push(tokens.next()?);
        }
        Some(instruction)
    }
}
