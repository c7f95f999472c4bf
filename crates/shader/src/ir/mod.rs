//! The program that bytecode and fixed function both lower to, printed as WGSL for the GPU and interpreted for
//! `ProcessVertices`.
//!
//! Every value is four floats. A [`Register`] is written by exactly one statement and read only later in the same
//! block or in a block inside it. A [`Variable`] starts at 0 and carries values out of branches and around loops. An
//! [`Operand`] names each of its four [`Scalar`]s on its own, so swizzles and write masks cost no instruction.
//!
//! Nothing writes statements by hand. A [`Builder`] hands out [`Value`]s, whose operators append them.

mod arithmetic;
mod builder;
mod inline;
mod prune;
mod value;

use std::collections::BTreeMap;

pub use arithmetic::{Arithmetic, Comparison};
pub use builder::{Builder, Mutable};
pub use value::{HUGE, IntoValue, Test, Value};

use super::uniform::{Run, Uniform};
use d3d9_wgpu_data::bits::bits;
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::D3DDECLUSAGE_DEPTH;

/// A bit for each of x, y, z and w.
pub type Mask = u8;
pub const X: Mask = 0b0001;
pub const Z: Mask = 0b0100;
pub const W: Mask = 0b1000;
pub const XY: Mask = 0b0011;
pub const ZW: Mask = 0b1100;
pub const XYZ: Mask = 0b0111;
pub const XYZW: Mask = 0b1111;

pub fn first_components(count: usize) -> Mask {
    (1 << count) - 1
}

/// The components in `mask`, in order.
pub fn components(mask: Mask) -> impl Iterator<Item = usize> {
    bits((mask & XYZW).into())
}

/// The components for which `holds` is true.
pub fn mask_of(holds: impl Fn(usize) -> bool) -> Mask {
    (0..4).filter(|&component| holds(component)).fold(0, |mask, component| mask | 1 << component)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Register(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variable(pub u32);

/// An input or output of a stage. Before linking, a vertex stage has only `Semantic` ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Port {
    /// A vertex element, a varying, a render target (`COLOR`) or the pixel's depth (`DEPTH`).
    Semantic(Semantic),
    /// The pixel's centre (at .5), its depth and 1/w.
    WindowPosition,
    /// 1 for a front face and -1 for a back face.
    Facing,
    /// Which of its four vertices a point's quad is at.
    Corner,
    /// The vertex fog factor, or the depth that table fog uses.
    Fog,
    /// The distance from the index enabled clip plane.
    ClipDistance(u8),
    /// The clip-space position, for finding how far a pixel is from its line.
    LinePosition,
    /// A wrapping set of texture coordinates, as the provoking vertex has it.
    WrapAnchor(u8),
    /// One component of a wrapping set, as measured from each of four seams.
    WrapSeams { set: u8, component: u8, first_seam: u8 },
    /// 1 if a `texkill` has rejected the pixel.
    Killed,
    /// Up to four floats that pass between the stages of a linked program.
    Varying(u8),
    /// The `D3DCS_*` bits of a vertex, as a number.
    ClipCodes,
    /// The position that those codes are of.
    ClipPosition,
}

/// The pixel stage's output that replaces the pixel's depth.
pub const DEPTH: Semantic = Semantic::new(D3DDECLUSAGE_DEPTH, 0);

impl From<Semantic> for Port {
    fn from(semantic: Semantic) -> Self {
        Self::Semantic(semantic)
    }
}

/// One float. The number after a name is the component.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// The bits of a float.
    Literal(u32),
    Input(Port, u8),
    Uniform(Uniform, u8),
    Register(Register, u8),
}

impl Scalar {
    pub const ZERO: Self = Self::Literal(0);

    pub fn of(value: f32) -> Self {
        Self::Literal(value.to_bits())
    }

    pub fn literal(self) -> Option<f32> {
        match self {
            Self::Literal(bits) => Some(f32::from_bits(bits)),
            _ => None,
        }
    }
}

pub type Operand = [Scalar; 4];

/// How a sample picks its mip level. Each `T` is a whole value; `Bias` and `Explicit` use its x.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MipSelection<T> {
    Automatic,
    Bias(T),
    Explicit(T),
    Gradients(T, T),
}

impl<T> MipSelection<T> {
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> MipSelection<U> {
        match self {
            Self::Automatic => MipSelection::Automatic,
            Self::Bias(bias) => MipSelection::Bias(convert(bias)),
            Self::Explicit(level) => MipSelection::Explicit(convert(level)),
            Self::Gradients(across, down) => MipSelection::Gradients(convert(across), convert(down)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    /// Each component of the result comes from the same component of each operand.
    Componentwise(Arithmetic, Vec<Operand>),
    /// The sum of two to four products, in x.
    Dot(Vec<[Scalar; 2]>),
    Load(Variable),
    /// A row of one of [`Function::tables`], or zeros if `row`, a whole number, is outside it.
    Lookup {
        table: usize,
        row: Scalar,
    },
    /// Coordinates are already projected. A shadow map compares with their z.
    Sample {
        slot: u8,
        coordinates: Operand,
        level: MipSelection<Operand>,
    },
    /// The red of the four texels of the top level that a linear filter would blend, in WGSL's order.
    Gather {
        slot: u8,
        coordinates: Operand,
    },
    /// Width, height and depth of the top level.
    TextureSize {
        slot: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition {
    pub comparison: Comparison,
    pub left: Scalar,
    pub right: Scalar,
}

/// Components outside a statement's `mask` are never read, and its operands hold 0 there.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Define {
        register: Register,
        mask: Mask,
        operation: Operation,
    },
    Store {
        variable: Variable,
        mask: Mask,
        value: Operand,
    },
    If {
        condition: Condition,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// Runs `body` `count` times: a whole number from 0 to 255, the same for every vertex or pixel.
    Repeat {
        count: Scalar,
        body: Vec<Statement>,
    },
    /// Leaves the innermost `Repeat`.
    Break,
    Discard,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Function {
    pub body: Vec<Statement>,
    /// Read once the body has run.
    pub outputs: BTreeMap<Port, Operand>,
    /// Uniform arrays that are indexed at run time.
    pub tables: Vec<Vec<Run>>,
    /// One more than the highest [`Register`].
    pub registers: u32,
    /// One more than the highest [`Variable`].
    pub variables: u32,
}

impl Operation {
    pub fn visit_scalars(&self, visit: &mut impl FnMut(Scalar)) {
        match self {
            Self::Componentwise(_, operands) => operands.iter().flatten().copied().for_each(visit),
            Self::Dot(products) => products.iter().flatten().copied().for_each(visit),
            Self::Lookup { row, .. } => visit(*row),
            Self::Sample { coordinates, level, .. } => {
                coordinates.iter().copied().for_each(&mut *visit);
                match level {
                    MipSelection::Automatic => {}
                    MipSelection::Bias(operand) | MipSelection::Explicit(operand) => {
                        operand.iter().copied().for_each(visit)
                    }
                    MipSelection::Gradients(across, down) => across.iter().chain(down).copied().for_each(visit),
                }
            }
            Self::Gather { coordinates, .. } => coordinates.iter().copied().for_each(visit),
            Self::Load(_) | Self::TextureSize { .. } => {}
        }
    }
}

impl Statement {
    /// Visits what this statement reads itself, leaving out the blocks inside it.
    pub fn visit_scalars(&self, visit: &mut impl FnMut(Scalar)) {
        match self {
            Self::Define { operation, .. } => operation.visit_scalars(visit),
            Self::Store { value, .. } => value.iter().copied().for_each(visit),
            Self::If { condition, .. } => [condition.left, condition.right].into_iter().for_each(visit),
            Self::Repeat { count, .. } => visit(*count),
            Self::Break | Self::Discard => {}
        }
    }
}

/// Visits every statement of `block` in order, nested ones too.
pub fn visit_statements(block: &[Statement], visit: &mut impl FnMut(&Statement)) {
    for statement in block {
        visit(statement);
        match statement {
            Statement::If { then, otherwise, .. } => {
                visit_statements(then, visit);
                visit_statements(otherwise, visit);
            }
            Statement::Repeat { body, .. } => visit_statements(body, visit),
            _ => {}
        }
    }
}

impl Function {
    pub fn visit_scalars(&self, visit: &mut impl FnMut(Scalar)) {
        visit_statements(&self.body, &mut |statement| statement.visit_scalars(visit));
        self.outputs.values().flatten().copied().for_each(visit);
    }

    pub fn visit_operations(&self, visit: &mut impl FnMut(&Operation)) {
        visit_statements(&self.body, &mut |statement| {
            if let Statement::Define { operation, .. } = statement {
                visit(operation);
            }
        });
    }

    /// The inputs that the function reads, and which components of each.
    pub fn inputs(&self) -> BTreeMap<Port, Mask> {
        let mut inputs = BTreeMap::new();
        self.visit_scalars(&mut |scalar| {
            if let Scalar::Input(port, component) = scalar {
                *inputs.entry(port).or_default() |= 1 << component;
            }
        });
        inputs
    }
}
