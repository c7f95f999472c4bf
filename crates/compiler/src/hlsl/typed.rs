//! The typed tree: what a source means, with every name looked up and every conversion spelled out.
//!
//! Variables and functions are numbers that index [`Declarations`]. Nothing in it depends on a profile.

use std::ops::Range;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::intrinsics::Intrinsic;
use super::syntax::{Compile, Operator, Register, State, UnaryOperator};
use super::types::{Dimension, Numeric, Type};
use crate::diagnostic::Position;
use crate::program::{BranchHint, Sampling};

/// One component of a value that is known without running anything.
#[derive(Clone, Debug)]
pub enum Component {
    /// Exact for every `int`. A `bool` is 0 or 1. `NULL` is 0, also for an object.
    Number(f64),
    String(Arc<[u8]>),
    SamplerState(Vec<State>),
    StateBlock(Vec<State>),
    Compile(Box<Compile>),
    Assembly(Range<usize>),
    /// An object that is a component of one of [`Module::globals`](super::Module::globals).
    Global {
        index: usize,
        component: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VariableId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub usize);

/// Every variable and function of a source, in the order of their declarations.
#[derive(Default)]
pub struct Declarations {
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    /// The uniforms that ask for registers.
    pub bound: Vec<VariableId>,
    /// The `static` variables whose initializers may change others.
    pub always_initialized: Vec<VariableId>,
}

impl Declarations {
    pub fn variable(&self, id: VariableId) -> &Variable {
        &self.variables[id.0]
    }

    pub fn function(&self, id: FunctionId) -> &Function {
        &self.functions[id.0]
    }

    /// Whether an entry point's parameter is a uniform. An object is one without the word.
    pub fn is_uniform(&self, parameter: &Parameter) -> bool {
        parameter.is_uniform || matches!(self.variable(parameter.variable).ty.innermost().0, Type::Object(_))
    }
}

pub enum Storage {
    /// A parameter, or a variable in a function.
    Local,
    /// It gets its initial value when the shader starts.
    Static { initializer: Option<Expression>, uses: Vec<Use> },
    /// `global` is its index among the module's globals.
    Uniform { global: usize },
}

pub struct Variable {
    pub name: Arc<str>,
    pub ty: Type,
    pub storage: Storage,
    pub is_const: bool,
    /// Whether anything assigns to it.
    pub is_written: bool,
    /// Its value, if that is always the same.
    pub constant: Option<Arc<[f64]>>,
    /// A uniform's initial value.
    pub default: Option<Arc<[f64]>>,
    pub registers: Vec<Register>,
    pub position: Position,
}

/// Something outside a function or an initializer that it refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Use {
    Variable(VariableId),
    Function(FunctionId),
}

pub struct Function {
    pub name: Arc<str>,
    pub result: Type,
    pub semantic: Option<Arc<str>>,
    /// A method's first is `this`.
    pub parameters: Vec<Parameter>,
    pub is_method: bool,
    /// The profiles that it is for, such as `ps` or `ps_2_0`.
    pub profile: Option<Arc<str>>,
    /// Later functions with its name and types, for other profiles. Calls name only the first.
    pub variants: Vec<FunctionId>,
    pub body: Option<Vec<Statement>>,
    pub uses: Vec<Use>,
    /// How many operations a call costs, roughly.
    pub weight: usize,
    pub position: Position,
}

pub struct Parameter {
    pub variable: VariableId,
    pub is_in: bool,
    pub is_out: bool,
    pub is_uniform: bool,
    pub is_centroid: bool,
    pub semantic: Option<Arc<str>>,
    pub default: Option<Arc<Expression>>,
}

pub enum Statement {
    Declare { variable: VariableId, initializer: Option<Expression> },
    Expression(Expression),
    Block(Vec<Statement>),
    If { hint: BranchHint, arms: Vec<Arm>, otherwise: Vec<Statement> },
    Loop(Box<Loop>),
    Switch { selector: Expression, cases: Vec<Case> },
    Return(Option<Expression>),
    Break,
    Continue,
    Discard(Position),
}

pub struct Arm {
    pub condition: Expression,
    /// Whether the condition reads no variable but constants.
    pub is_constant: bool,
    pub body: Vec<Statement>,
}

pub struct Case {
    /// `None` is `default`.
    pub label: Option<f64>,
    pub body: Vec<Statement>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LoopHint {
    Any,
    Loop,
    /// With the most turns, if the source gives them.
    Unroll(Option<usize>),
}

pub struct Loop {
    pub hint: LoopHint,
    pub condition: Option<Expression>,
    pub step: Option<Expression>,
    pub body: Vec<Statement>,
    pub tests_first: bool,
    /// Whether the condition and the step alone decide how many turns it takes, but for `break` and `return`.
    pub is_counted: bool,
    /// Whether the body has a `break` or a `return`.
    pub has_exit: bool,
    /// How many operations a turn costs, roughly.
    pub weight: usize,
    pub position: Position,
}

pub struct Expression {
    pub kind: Kind,
    pub ty: Type,
    pub position: Position,
}

/// The components that a swizzle or a truncation keeps.
pub type Picks = ArrayVec<u8, 16>;

pub enum Kind {
    Number(f64),
    Object(Arc<Component>),
    Variable(VariableId),
    /// A run of components: a field, or an element whose index is a literal.
    Part {
        base: Box<Expression>,
        start: usize,
    },
    Pick {
        base: Box<Expression>,
        components: Picks,
    },
    Index {
        base: Box<Expression>,
        index: Box<Expression>,
    },
    /// A cast or an implicit conversion.
    Convert(Box<Expression>),
    /// The components of all the parts, each converted to the kind of its place.
    Join(Vec<Expression>),
    Unary(UnaryOperator, Box<Expression>),
    Chain(Box<Expression>, Vec<Link>),
    /// The value has the target's type.
    Assign {
        target: Box<Expression>,
        value: Box<Expression>,
    },
    /// `+=`, `++` and the like.
    Update {
        target: Box<Expression>,
        link: Box<Link>,
        gives_old_value: bool,
    },
    /// The condition has the shape of the two sides, or is a scalar.
    Conditional {
        condition: Box<Expression>,
        yes: Box<Expression>,
        no: Box<Expression>,
    },
    Comma(Vec<Expression>),
    /// Arguments are not converted yet. Those that are missing have defaults.
    Call {
        function: FunctionId,
        arguments: Vec<Expression>,
    },
    /// An argument that is written to is not converted, and the others are.
    Intrinsic {
        intrinsic: &'static Intrinsic,
        arguments: Vec<Expression>,
    },
    /// `mul`, of a matrix with `inner` columns and one with as many rows.
    Product {
        left: Box<Expression>,
        right: Box<Expression>,
        inner: usize,
    },
    Sample(Box<Sample>),
    /// What only later shader models have. It is an error if a shader needs its value.
    Unsupported(Arc<str>),
}

/// An operator and its right operand, which has the type that the left one is converted to.
pub struct Link {
    pub operator: Operator,
    pub operand: Expression,
    pub operands: Numeric,
}

pub struct Sample {
    pub sampler: Expression,
    /// The object whose method is called, in Direct3D 10's syntax.
    pub texture: Option<Expression>,
    pub dimension: Dimension,
    pub sampling: Sampling,
    /// Their components together are the operands that [`Sampling`] describes.
    pub operands: Vec<Expression>,
}
