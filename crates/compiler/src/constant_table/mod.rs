//! The constant table, which tells a program in which registers a shader expects its uniforms.
//!
//! It travels in the bytecode, as a comment that starts with `CTAB`. The compiler writes it, and `ID3DXConstantTable`,
//! effects and the disassembler read it.

mod read;
#[cfg(test)]
mod tests;
pub mod tree;
pub mod values;
mod write;

pub use read::{Damaged, Offsets};

pub use crate::inspect::find_comment;

/// The first word of the comment.
pub const FOURCC: u32 = u32::from_le_bytes(*b"CTAB");

const HEADER_SIZE: usize = 28;
const CONSTANT_SIZE: usize = 20;
const MEMBER_SIZE: usize = 8;
/// In the word with a constant's count of registers. The register that was asked for is in the bits above.
const FIXED: u32 = 1 << 17;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ConstantTable {
    /// The compiler's name.
    pub creator: String,
    /// The shader's version token.
    pub version: u32,
    /// The `D3DXSHADER_` flags that it was compiled with.
    pub flags: u32,
    /// The profile, such as `ps_2_0`.
    pub target: String,
    /// Microsoft's compiler sorts them by name. A uniform that is in two register sets is here twice.
    pub constants: Vec<Constant>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Constant {
    pub name: String,
    pub register_set: RegisterSet,
    pub register_index: u16,
    /// Less than the type's when the shader does not use the last ones.
    pub register_count: u16,
    /// Whether the source chose the register, with `register`.
    pub is_fixed: bool,
    pub ty: Type,
    /// The initialiser, as the contents of all [`Type::registers`], of [`RegisterSet::words`] each.
    pub default: Option<Vec<u32>>,
}

/// `D3DXREGISTER_SET`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum RegisterSet {
    Bool,
    Int4,
    Float4,
    Sampler,
}

impl RegisterSet {
    pub fn from_code(code: u32) -> Option<Self> {
        [Self::Bool, Self::Int4, Self::Float4, Self::Sampler].get(code as usize).copied()
    }

    /// How many 32-bit values a register holds.
    pub fn words(self) -> usize {
        match self {
            Self::Bool | Self::Sampler => 1,
            Self::Int4 | Self::Float4 => 4,
        }
    }

    /// The registers' letter in assembly.
    pub fn letter(self) -> char {
        match self {
            Self::Bool => 'b',
            Self::Int4 => 'i',
            Self::Float4 => 'c',
            Self::Sampler => 's',
        }
    }
}

/// `D3DXPARAMETER_CLASS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Scalar,
    Vector,
    /// A register for each row.
    MatrixRows,
    /// A register for each column.
    MatrixColumns,
    Object,
    Struct,
}

impl Class {
    pub fn from_code(code: u32) -> Option<Self> {
        use Class::*;
        [Scalar, Vector, MatrixRows, MatrixColumns, Object, Struct].get(code as usize).copied()
    }
}

/// `D3DXPARAMETER_TYPE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BaseType {
    /// That of a struct.
    Void,
    Bool,
    Int,
    Float,
    String,
    Texture,
    Texture1D,
    Texture2D,
    Texture3D,
    TextureCube,
    Sampler,
    Sampler1D,
    Sampler2D,
    Sampler3D,
    SamplerCube,
    PixelShader,
    VertexShader,
    PixelFragment,
    VertexFragment,
    Unsupported,
}

impl BaseType {
    pub fn from_code(code: u32) -> Option<Self> {
        use BaseType::*;
        #[rustfmt::skip]
        let all = [
            Void, Bool, Int, Float, String, Texture, Texture1D, Texture2D, Texture3D, TextureCube, Sampler, Sampler1D,
            Sampler2D, Sampler3D, SamplerCube, PixelShader, VertexShader, PixelFragment, VertexFragment, Unsupported,
        ];
        all.get(code as usize).copied()
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Bool | Self::Int | Self::Float)
    }

    pub fn is_texture(self) -> bool {
        matches!(self, Self::Texture | Self::Texture1D | Self::Texture2D | Self::Texture3D | Self::TextureCube)
    }

    pub fn is_sampler(self) -> bool {
        matches!(self, Self::Sampler | Self::Sampler1D | Self::Sampler2D | Self::Sampler3D | Self::SamplerCube)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    pub class: Class,
    pub base: BaseType,
    /// 1 for all but a matrix.
    pub rows: u16,
    /// For a struct, how many numbers its members have in all.
    pub columns: u16,
    /// 1 for what is no array. An array of arrays is flattened.
    pub elements: u16,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: String,
    pub ty: Type,
}

impl Type {
    /// How many registers the whole takes. Each element and member starts a new one.
    pub fn registers(&self, set: RegisterSet) -> u32 {
        self.element_registers(set).saturating_mul(self.elements.max(1).into())
    }

    pub fn element_registers(&self, set: RegisterSet) -> u32 {
        let rows = u32::from(self.rows);
        let columns = u32::from(self.columns);
        match self.class {
            Class::Struct => self.members.iter().map(|member| member.ty.registers(set)).fold(0, u32::saturating_add),
            Class::Object => 1,
            _ if set == RegisterSet::Bool => rows * columns,
            Class::Scalar | Class::Vector => 1,
            Class::MatrixRows => rows,
            Class::MatrixColumns => columns,
        }
    }
}
