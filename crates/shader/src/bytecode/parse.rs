//! Tokens to instructions.

use arrayvec::ArrayVec;

use super::{Binding, Bytecode, Stage, Version, malformed, opcodes};
use crate::ir::{Comparison, Mask};
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    /// A `D3DSHADER_PARAM_REGISTER_TYPE`. All float constants are `D3DSPR_CONST`.
    pub file: u32,
    pub number: u16,
}

/// A source or a destination.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub name: Name,
    /// The register and component that is added to the number.
    pub index: Option<(Name, usize)>,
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
        use Comparison::*;
        let code = (self.token & D3DSHADER_COMPARISON_MASK) >> D3DSHADER_COMPARISON_SHIFT;
        [Greater, Equal, GreaterOrEqual, Less, NotEqual, LessOrEqual]
            .get(code.checked_sub(D3DSPC_GT)? as usize)
            .copied()
    }
}

fn swizzle(token: u32) -> [usize; 4] {
    [0, 2, 4, 6].map(|shift| (token >> (D3DSP_SWIZZLE_SHIFT + shift) & 3) as usize)
}

fn name(token: u32) -> Name {
    let file =
        (token & D3DSP_REGTYPE_MASK) >> D3DSP_REGTYPE_SHIFT | (token & D3DSP_REGTYPE_MASK2) >> D3DSP_REGTYPE_SHIFT2;
    let number = token & D3DSP_REGNUM_MASK;
    match file {
        D3DSPR_CONST2..=D3DSPR_CONST4 => {
            Name { file: D3DSPR_CONST, number: (number + (file - D3DSPR_CONST2 + 1) * (D3DSP_REGNUM_MASK + 1)) as u16 }
        }
        _ => Name { file, number: number as u16 },
    }
}

struct Parser<Tokens> {
    rest: Tokens,
    code: Bytecode,
}

pub fn parse(stage: Stage, mut tokens: impl Iterator<Item = u32>) -> Result<Bytecode> {
    let first = tokens.next().unwrap_or_default();
    let [minor, major, ..] = first.to_le_bytes();
    let (kind, last_minor_of_1) = if stage == Stage::Vertex { (0xfffe, 1) } else { (0xffff, 4) };
    let version = match (major, minor) {
        _ if first >> 16 != kind => None,
        (1, _) if minor <= last_minor_of_1 => Some(Version(1, minor)),
        (2, 0 | 1) | (3, 0) => Some(Version(major, minor)),
        // The software models, `vs_2_sw` and `vs_3_sw`.
        (2 | 3, 0xff) if stage == Stage::Vertex => Some(Version(major, 3 - major)),
        _ => None,
    };
    let version =
        version.ok_or_else(|| malformed(0, format_args!("{first:#010x} is no {stage:?} shader's version")))?;
    let code = Bytecode {
        stage,
        version,
        tokens: vec![first],
        needs: Default::default(),
        digest: 0,
        instructions: Vec::new(),
        inputs: Vec::new(),
        outputs: Vec::new(),
        centroid_inputs: Default::default(),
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
            }
            token => parser.instruction(token)?,
        }
    }
}

impl<Tokens: Iterator<Item = u32>> Parser<Tokens> {
    fn next(&mut self) -> Result<u32> {
        let token = self.rest.next().ok_or_else(|| malformed(self.offset(), "there is no end token within 4 MiB"))?;
        self.code.tokens.push(token);
        Ok(token)
    }

    /// Of the token that was read last.
    fn offset(&self) -> usize {
        self.code.tokens.len() - 1
    }

    fn four(&mut self) -> Result<[u32; 4]> {
        Ok([self.next()?, self.next()?, self.next()?, self.next()?])
    }

    fn parameter_token(&mut self) -> Result<u32> {
        let token = self.next()?;
        if token >> 31 == 0 {
            return Err(malformed(self.offset(), format_args!("{token:#010x} stands where a parameter is needed")));
        }
        Ok(token)
    }

    fn parameter(&mut self) -> Result<Parameter> {
        let token = self.parameter_token()?;
        let index = match (token & D3DSHADER_ADDRMODE_RELATIVE, self.code.version.0) {
            (0, _) => None,
            (_, 1) => Some((Name { file: D3DSPR_ADDR, number: 0 }, 0)),
            _ => self.parameter_token().map(|index| Some((name(index), swizzle(index)[0])))?,
        };
        Ok(Parameter { name: name(token), index, token })
    }

    fn instruction(&mut self, token: u32) -> Result {
        let (offset, opcode, Version(major, minor)) = (self.offset(), token & D3DSI_OPCODE_MASK, self.code.version);
        let operands = opcodes::operands(opcode, self.code.stage, self.code.version).filter(|_| token >> 31 == 0);
        let Some((has_destination, sources)) = operands else {
            return Err(malformed(offset, format_args!("{token:#010x} is no instruction of model {major}.{minor}")));
        };
        let usage = if opcode == D3DSIO_DCL { self.next()? } else { 0 };
        let destination = has_destination.then(|| self.parameter()).transpose()?;
        let predicated = major > 1 && token & D3DSHADER_INSTRUCTION_PREDICATED != 0;
        let predicate = predicated.then(|| self.parameter()).transpose()?;
        let sources = (0..sources).map(|_| self.parameter()).collect::<Result<_>>()?;
        if let Some(destination) = destination {
            self.declare(opcode, usage, destination)?;
        }
        let stated = (token & D3DSI_INSTLENGTH_MASK) >> D3DSI_INSTLENGTH_SHIFT;
        if major > 1 && stated as usize != self.offset() - offset {
            return Err(malformed(
                offset,
                format_args!("the instruction's length of {stated} is not that of its operands"),
            ));
        }
        if !matches!(opcode, D3DSIO_NOP | D3DSIO_PHASE) {
            self.code.instructions.push(Instruction { offset, token, destination, predicate, sources, block_end: 0 });
        }
        Ok(())
    }

    fn declare(&mut self, opcode: u32, usage: u32, destination: Parameter) -> Result {
        let Name { file, number } = destination.name;
        match (opcode, file) {
            (D3DSIO_DEF, D3DSPR_CONST) => self.four().map(|bits| _ = self.code.definitions.floats.insert(number, bits)),
            (D3DSIO_DEFI, D3DSPR_CONSTINT) => {
                self.four().map(|bits| _ = self.code.definitions.ints.insert(number, bits.map(u32::cast_signed)))
            }
            (D3DSIO_DEFB, D3DSPR_CONSTBOOL) => {
                self.next().map(|bits| _ = self.code.definitions.bools.insert(number, bits != 0))
            }
            (D3DSIO_DEF | D3DSIO_DEFI | D3DSIO_DEFB, _) => {
                Err(malformed(self.offset(), "a definition names a register of another type"))
            }
            (D3DSIO_DCL, D3DSPR_INPUT | D3DSPR_OUTPUT)
                if self.code.stage == Stage::Vertex || self.code.is_model_3() =>
            {
                let index = (usage & D3DSP_DCL_USAGEINDEX_MASK) >> D3DSP_DCL_USAGEINDEX_SHIFT;
                let semantic = Semantic::new(usage & D3DSP_DCL_USAGE_MASK, index as u8);
                if self.code.stage == Stage::Pixel && semantic == Semantic::POSITION {
                    return Err(malformed(
                        self.offset(),
                        "a pixel shader reads its position from vPos, not from an input",
                    ));
                }
                if destination.is_centroid() {
                    self.code.centroid_inputs.insert(semantic);
                }
                let bindings = if file == D3DSPR_INPUT { &mut self.code.inputs } else { &mut self.code.outputs };
                if bindings.len() == 64 {
                    return Err(malformed(self.offset(), "there are more declarations than components to declare"));
                }
                bindings.push(Binding { register: number, mask: destination.mask(), semantic });
                Ok(())
            }
            (D3DSIO_DCL, D3DSPR_TEXTURE) if destination.is_centroid() => {
                self.code.centroid_inputs.insert(Semantic::texcoord(number as u8));
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
