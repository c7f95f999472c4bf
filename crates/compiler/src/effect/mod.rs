//! Effects: shaders, the states that go with them, and the parameters that both are computed from.
//!
//! An effect has techniques, of which a program picks one. A technique has passes, and a pass is a list of states to
//! set before drawing. A state's value is a constant, a parameter, or an expression of parameters.
//!
//! This is the one model of that. [`Effect::read`] fills it from an `fx_2_0` binary, and the compiler fills it from
//! source. It holds only what the file says: values that change, and the device, belong to `ID3DXEffect`.

pub mod compile;
mod convert;
mod listing;
mod read;
pub mod states;
mod words;
mod write;

use std::ffi::{CStr, CString};
use std::sync::Arc;

pub use convert::Grid;
use states::StateKind;

use crate::constant_table::{BaseType, Class};
use crate::preshader::Preshader;

/// The first word of a binary.
pub const BINARY_VERSION: u32 = 0xfeff_0901;

/// How deeply structures may nest in a parameter.
pub const MAX_NESTING: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Effect {
    pub parameters: Vec<Parameter>,
    pub techniques: Vec<Technique>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub variable: Variable,
    /// Whether the effects of a pool have one value for it.
    pub is_shared: bool,
    /// Whether the shaders were compiled for its initial value.
    pub is_literal: bool,
    pub annotations: Vec<Variable>,
}

/// A parameter or an annotation, with its initial value.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub declaration: Arc<Declaration>,
    /// The bits of each `BOOL`, `INT` and `FLOAT` in it, without padding. A matrix goes row by row.
    pub numbers: Vec<u32>,
    /// Each of its other parts, in order.
    pub objects: Vec<Object>,
}

/// The name and type of a variable, or of a member of a structure.
#[derive(Clone, Debug, PartialEq)]
pub struct Declaration {
    pub name: CString,
    pub semantic: Option<CString>,
    pub class: Class,
    pub base: BaseType,
    /// 0 for a structure or an object, as is `columns`.
    pub rows: u32,
    pub columns: u32,
    /// 0 for what is no array. An array of arrays is flattened.
    pub elements: u32,
    pub members: Vec<Arc<Declaration>>,
}

/// A place in a variable's value, or the room that a part of it takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub numbers: usize,
    pub objects: usize,
}

impl Extent {
    pub fn plus(self, other: Self) -> Self {
        Self { numbers: self.numbers + other.numbers, objects: self.objects + other.objects }
    }

    pub fn times(self, count: usize) -> Self {
        Self { numbers: self.numbers * count, objects: self.objects * count }
    }
}

impl Declaration {
    /// The type of a state's value, which has no name.
    pub fn unnamed(class: Class, base: BaseType) -> Self {
        let size = u32::from(base.is_numeric());
        let name = CString::default();
        Self { name, semantic: None, class, base, rows: size, columns: size, elements: 0, members: Vec::new() }
    }

    /// How many elements it has, if what is no array counts as one.
    pub fn count(&self) -> usize {
        self.elements.max(1) as usize
    }

    pub fn element_extent(&self) -> Extent {
        match self.class {
            Class::Struct => self.members.iter().map(|member| member.extent()).fold(Extent::default(), Extent::plus),
            Class::Object => Extent { numbers: 0, objects: 1 },
            _ => Extent { numbers: (self.rows * self.columns) as usize, objects: 0 },
        }
    }

    pub fn extent(&self) -> Extent {
        self.element_extent().times(self.count())
    }

    /// Calls `visit` for each scalar, vector, matrix and object in one element, in the order of the value.
    pub fn for_each_leaf(&self, visit: &mut impl FnMut(&Self)) {
        if self.class != Class::Struct {
            return visit(self);
        }
        for member in &self.members {
            for _ in 0..member.count() {
                member.for_each_leaf(visit);
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Object {
    String(CString),
    /// A file holds no texture, only the place for one.
    Texture,
    Sampler(Arc<[State]>),
    /// Bytecode, with the constant table and the preshader that tie it to parameters by name.
    Shader(Option<Arc<[u32]>>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Technique {
    pub name: Option<CString>,
    pub annotations: Vec<Variable>,
    pub passes: Vec<Pass>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pass {
    pub name: Option<CString>,
    pub annotations: Vec<Variable>,
    pub states: Vec<State>,
}

/// `ColorOp[1] = Modulate`, in a pass or a sampler.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub kind: &'static StateKind,
    /// The stage, light or register. A sampler's states have none.
    pub index: u32,
    /// The type of the value as it was written, which need not be the state's own.
    pub declaration: Declaration,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// As in a [`Variable`].
    Numbers(Vec<u32>),
    Object(Object),
    /// Numbers that are computed from parameters. A matrix comes out column by column.
    Expression(Preshader),
    /// The path of a parameter, such as `shaders[1]`.
    Parameter(CString),
    /// The element of an array of objects that an expression chooses.
    Element {
        array: CString,
        index: Preshader,
    },
}

/// The text of `bytes` up to any NUL.
fn text(bytes: &[u8]) -> CString {
    CStr::from_bytes_until_nul(bytes).map_or_else(|_| CString::new(bytes).unwrap_or_default(), CStr::to_owned)
}

/// Whether `bytes` are a binary, of this version or another, and so no source.
pub fn is_binary(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, 0xff, 0xfe, ..])
}
