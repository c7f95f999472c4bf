//! Tokens to instructions.
//!
//! A shader is a version token, instructions, and an end token. An instruction is an opcode token and then a token for
//! each operand. The caller gives no length, so nothing may be read past the end token.

use arrayvec::ArrayVec;

use super::{Bytecode, Checked, PROJECTION_COMMENT, SemanticBinding, Stage, Version, malformed, opcodes};
use crate::binding::Dimension;
use crate::ir::{Comparison, Mask};
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::*;

/// Set in the token of every operand, and of no instruction.
pub const PARAMETER_BIT: u32 = 1 << 31;
/// One for each component of sixteen registers.
const MAX_DECLARATIONS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RegisterName {
    /// A `D3DSHADER_PARAM_REGISTER_TYPE`. All float constants are `D3DSPR_CONST`.
    pub file: u32,
    pub number: u16,
}

impl RegisterName {
    /// How many registers one file can number. The float constants past them are in three more files.
    const FILE_SIZE: u32 = D3DSP_REGNUM_MASK + 1;

    pub fn from_token(token: u32) -> Self {
        let file =
            (token & D3DSP_REGTYPE_MASK) >> D3DSP_REGTYPE_SHIFT | (token & D3DSP_REGTYPE_MASK2) >> D3DSP_REGTYPE_SHIFT2;
        let number = token & D3DSP_REGNUM_MASK;
        match file {
            D3DSPR_CONST2..=D3DSPR_CONST4 => {
                let earlier_files = file - D3DSPR_CONST2 + 1;
                Self { file: D3DSPR_CONST, number: (earlier_files * Self::FILE_SIZE + number) as u16 }
            }
            _ => Self { file, number: number as u16 },
        }
    }

    /// A parameter's token, without a mask, a swizzle or modifiers.
    pub fn token(self) -> u32 {
        let number = u32::from(self.number);
        let file = match number / Self::FILE_SIZE {
            0 => self.file,
            earlier_files => D3DSPR_CONST2 + earlier_files - 1,
        };
        let low_bits = file << D3DSP_REGTYPE_SHIFT & D3DSP_REGTYPE_MASK;
        let high_bits = file << D3DSP_REGTYPE_SHIFT2 & D3DSP_REGTYPE_MASK2;
        PARAMETER_BIT | low_bits | high_bits | number & D3DSP_REGNUM_MASK
    }
}

/// The component of a register that relative addressing adds to another's number.
#[derive(Clone, Copy, Debug)]
pub struct RelativeIndex {
    pub register: RegisterName,
    pub component: usize,
}

/// A source or a destination.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub name: RegisterName,
    pub index: Option<RelativeIndex>,
    token: u32,
}

impl Parameter {
    /// The same, `registers` further on.
    pub fn plus(mut self, registers: u16) -> Self {
        self.name.number += registers;
        self
    }

    pub fn swizzle(&self) -> [usize; 4] {
        swizzle(self.token)
    }

    pub fn modifier(&self) -> D3DSHADER_PARAM_SRCMOD_TYPE {
        self.token & D3DSP_SRCMOD_MASK
    }

    pub fn mask(&self) -> Mask {
        ((self.token & D3DSP_WRITEMASK_ALL) >> D3DSP_WRITEMASK_0.ilog2()) as Mask
    }

    pub fn saturates(&self) -> bool {
        self.token & D3DSPDM_SATURATE != 0
    }

    fn is_centroid(&self) -> bool {
        self.token & D3DSPDM_MSAMPCENTROID != 0
    }

    /// What `_x2`, `_d4` and their kin multiply a result by.
    pub fn scale(&self) -> f32 {
        // Bits 24 to 27 hold a signed power of two.
        2f32.powi((self.token << 4).cast_signed() >> 28)
    }
}

#[derive(Clone, Debug)]
pub struct Instruction {
    /// Where its first token is.
    pub offset: usize,
    pub token: u32,
    pub destination: Option<Parameter>,
    pub predicate: Option<Parameter>,
    pub sources: ArrayVec<Parameter, 4>,
    /// For an instruction that opens a block, the index of the one that ends it.
    pub block_end: usize,
}

impl Instruction {
    pub fn opcode(&self) -> u32 {
        self.token & D3DSI_OPCODE_MASK
    }

    pub fn is_coissued(&self) -> bool {
        self.token & D3DSI_COISSUE != 0
    }

    pub fn comparison(&self) -> Option<Comparison> {
        match (self.token & D3DSHADER_COMPARISON_MASK) >> D3DSHADER_COMPARISON_SHIFT {
            D3DSPC_GT => Some(Comparison::Greater),
            D3DSPC_EQ => Some(Comparison::Equal),
            D3DSPC_GE => Some(Comparison::GreaterOrEqual),
            D3DSPC_LT => Some(Comparison::Less),
            D3DSPC_NE => Some(Comparison::NotEqual),
            D3DSPC_LE => Some(Comparison::LessOrEqual),
            _ => None,
        }
    }
}

fn swizzle(token: u32) -> [usize; 4] {
    [0, 2, 4, 6].map(|shift| (token >> (D3DSP_SWIZZLE_SHIFT + shift) & 3) as usize)
}

/// `None` if the token names no shader model of this stage.
fn version(stage: Stage, token: u32) -> Option<Version> {
    const SOFTWARE: u8 = 0xff;
    let [minor, major, ..] = token.to_le_bytes();
    let prefix = if stage == Stage::Vertex { 0xfffe } else { 0xffff };
    match (stage, major, minor) {
        _ if token >> 16 != prefix => None,
        (Stage::Vertex, 1, 0..=1) | (Stage::Pixel, 1, 0..=4) | (_, 2, 0..=1) | (_, 3, 0) => {
            Some(Version { major, minor })
        }
        (Stage::Vertex, 2, SOFTWARE) => Some(Version { major, minor: 1 }),
        (Stage::Vertex, 3, SOFTWARE) => Some(Version { major, minor: 0 }),
        _ => None,
    }
}

struct Parser<Tokens> {
    rest: Tokens,
    code: Bytecode,
}

pub fn parse(stage: Stage, mut tokens: impl Iterator<Item = u32>) -> Checked<Bytecode> {
    let first = tokens.next().unwrap_or_default();
    let Some(version) = version(stage, first) else {
        return Err(malformed(0, format_args!("{first:#010x} is no {stage:?} shader's version")));
    };
    let code = Bytecode {
        stage,
        version,
        has_projection_comment: false,
        tokens: vec![first],
        needs: Default::default(),
        digest: 0,
        instructions: Vec::new(),
        inputs: Vec::new(),
        outputs: Vec::new(),
        centroid_inputs: Default::default(),
        sampler_dimensions: Default::default(),
        named_floats: Default::default(),
        definitions: Default::default(),
        labels: Default::default(),
    };
    let mut parser = Parser { rest: tokens, code };
    loop {
        match parser.next()? {
            D3DSIO_END => return Ok(parser.code),
            token if token & D3DSI_OPCODE_MASK == D3DSIO_COMMENT => {
                for _ in 0..(token & D3DSI_COMMENTSIZE_MASK) >> D3DSI_COMMENTSIZE_SHIFT {
                    parser.next()?;
                }
                parser.code.has_projection_comment |= parser.code.tokens.ends_with(&PROJECTION_COMMENT);
            }
            token => parser.instruction(token)?,
        }
    }
}

impl<Tokens: Iterator<Item = u32>> Parser<Tokens> {
    fn next(&mut self) -> Checked<u32> {
        let token = self.rest.next().ok_or_else(|| malformed(self.offset(), "there is no end token within 4 MiB"))?;
        self.code.tokens.push(token);
        Ok(token)
    }

    /// Of the token that was read last.
    fn offset(&self) -> usize {
        self.code.tokens.len() - 1
    }

    fn next_four(&mut self) -> Checked<[u32; 4]> {
        Ok([self.next()?, self.next()?, self.next()?, self.next()?])
    }

    fn parameter_token(&mut self) -> Checked<u32> {
        let token = self.next()?;
        if token & PARAMETER_BIT == 0 {
            return Err(malformed(self.offset(), format_args!("{token:#010x} stands where a parameter is needed")));
        }
        Ok(token)
    }

    fn parameter(&mut self) -> Checked<Parameter> {
        let token = self.parameter_token()?;
        let index = if token & D3DSHADER_ADDRMODE_RELATIVE == 0 {
            None
        } else if self.code.version.major == 1 {
            // Model 1 has only a0.x, and no token for it.
            Some(RelativeIndex { register: RegisterName { file: D3DSPR_ADDR, number: 0 }, component: 0 })
        } else {
            let index = self.parameter_token()?;
            Some(RelativeIndex { register: RegisterName::from_token(index), component: swizzle(index)[0] })
        };
        Ok(Parameter { name: RegisterName::from_token(token), index, token })
    }

    /// Reads the rest of the instruction that starts with `token`.
    fn instruction(&mut self, token: u32) -> Checked {
        let offset = self.offset();
        let opcode = token & D3DSI_OPCODE_MASK;
        let Version { major, minor } = self.code.version;
        let operands = opcodes::find(opcode, self.code.stage, self.code.version).map(|row| row.operands);
        let Some(operands) = operands.filter(|_| token & PARAMETER_BIT == 0) else {
            return Err(malformed(offset, format_args!("{token:#010x} is no instruction of model {major}.{minor}")));
        };
        let usage = if opcode == D3DSIO_DCL { self.next()? } else { 0 };
        let destination = if operands.has_destination { Some(self.parameter()?) } else { None };
        let is_predicated = major > 1 && token & D3DSHADER_INSTRUCTION_PREDICATED != 0;
        let predicate = if is_predicated { Some(self.parameter()?) } else { None };
        let sources = (0..operands.sources).map(|_| self.parameter()).collect::<Checked<_>>()?;
        match destination {
            Some(destination) if opcode == D3DSIO_DCL => self.declare(usage, destination)?,
            Some(destination) if opcodes::is_declaration(opcode) => self.define(opcode, destination.name)?,
            _ => {}
        }
        // Model 1 states no lengths.
        let stated = (token & D3DSI_INSTLENGTH_MASK) >> D3DSI_INSTLENGTH_SHIFT;
        if major > 1 && stated as usize != self.offset() - offset {
            let rule = format_args!("the instruction's length of {stated} is not that of its operands");
            return Err(malformed(offset, rule));
        }
        if !matches!(opcode, D3DSIO_NOP | D3DSIO_PHASE) {
            self.code.instructions.push(Instruction { offset, token, destination, predicate, sources, block_end: 0 });
        }
        Ok(())
    }

    /// Reads the value of a `def`, `defi` or `defb`.
    fn define(&mut self, opcode: u32, register: RegisterName) -> Checked {
        match (opcode, register.file) {
            (D3DSIO_DEF, D3DSPR_CONST) => {
                let bits = self.next_four()?;
                self.code.definitions.floats.insert(register.number, bits);
            }
            (D3DSIO_DEFI, D3DSPR_CONSTINT) => {
                let ints = self.next_four()?.map(u32::cast_signed);
                self.code.definitions.ints.insert(register.number, ints);
            }
            (D3DSIO_DEFB, D3DSPR_CONSTBOOL) => {
                let is_true = self.next()? != 0;
                self.code.definitions.bools.insert(register.number, is_true);
            }
            _ => return Err(malformed(self.offset(), "a definition names a register of another type")),
        }
        Ok(())
    }

    /// Takes note of a `dcl`.
    fn declare(&mut self, usage: u32, destination: Parameter) -> Checked {
        let offset = self.offset();
        let RegisterName { file, number } = destination.name;
        let code = &mut self.code;
        match (file, usage & D3DSP_TEXTURETYPE_MASK) {
            (D3DSPR_SAMPLER, D3DSTT_CUBE) => _ = code.sampler_dimensions.insert(number, Dimension::Cube),
            (D3DSPR_SAMPLER, D3DSTT_VOLUME) => _ = code.sampler_dimensions.insert(number, Dimension::Volume),
            _ => {}
        }
        if file == D3DSPR_TEXTURE && destination.is_centroid() {
            code.centroid_inputs.insert(Semantic::texcoord(number as u8));
        }
        // Before `ps_3_0`, a pixel shader's registers have fixed meanings.
        let names_semantics = code.stage == Stage::Vertex || code.is_model_3();
        if !names_semantics || !matches!(file, D3DSPR_INPUT | D3DSPR_OUTPUT) {
            return Ok(());
        }
        let index = (usage & D3DSP_DCL_USAGEINDEX_MASK) >> D3DSP_DCL_USAGEINDEX_SHIFT;
        let semantic = Semantic::new(usage & D3DSP_DCL_USAGE_MASK, index as u8);
        if code.stage == Stage::Pixel && semantic == Semantic::POSITION {
            return Err(malformed(offset, "a pixel shader reads its position from vPos, not from an input"));
        }
        if destination.is_centroid() {
            code.centroid_inputs.insert(semantic);
        }
        let bindings = if file == D3DSPR_INPUT { &mut code.inputs } else { &mut code.outputs };
        if bindings.len() == MAX_DECLARATIONS {
            return Err(malformed(offset, "there are more declarations than components to declare"));
        }
        bindings.push(SemanticBinding { register: number, mask: destination.mask(), semantic });
        Ok(())
    }
}
