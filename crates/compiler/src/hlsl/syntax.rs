//! The syntax tree: a source as it is written, before any name is looked up.
//!
//! Shaders and effects are one language, so one tree holds both. A shader's compiler passes over the techniques and
//! state blocks. Runs of operators and of `else if` are lists, so that the tree is only as deep as the source nests.

use std::ops::Range;
use std::sync::Arc;

use super::types::{Packing, Type};
use crate::diagnostic::Position;

/// An identifier. One from a namespace or a structure has its path in it: `Light::shade`.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: Arc<str>,
    pub position: Position,
}

/// A whole source.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub items: Vec<Item>,
}

/// What may stand outside a function. The variables of a `cbuffer` are plain declarations.
#[derive(Clone, Debug)]
pub enum Item {
    Declaration(Declaration),
    Function(Function),
    Technique(Technique),
    Namespace { name: Name, items: Vec<Item> },
}

/// The words before a type.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Modifiers {
    pub is_typedef: bool,
    pub is_const: bool,
    pub is_static: bool,
    pub is_extern: bool,
    pub is_uniform: bool,
    pub is_shared: bool,
    pub is_in: bool,
    pub is_out: bool,
    pub is_centroid: bool,
    /// `row_major` or `column_major`.
    pub packing: Option<Packing>,
}

/// A type and the words before it: `static const float3`.
#[derive(Clone, Debug)]
pub struct Specifier {
    pub modifiers: Modifiers,
    pub base: BaseType,
    /// What the last `#pragma pack_matrix` before it asks for.
    pub pragma_packing: Option<Packing>,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub enum BaseType {
    /// `void`, `float3x3`, `sampler2D` and the like.
    BuiltIn(Type),
    /// `vector<float, 3>`, or with `rows`, `matrix<float, 2, 3>`.
    Template {
        element: Box<Specifier>,
        rows: Option<Box<Expression>>,
        columns: Box<Expression>,
    },
    /// A structure's or a typedef's name.
    Named(Name),
    Structure(Box<Structure>),
}

#[derive(Clone, Debug)]
pub struct Structure {
    pub name: Option<Name>,
    /// The structure after a colon, whose fields come first.
    pub base: Option<Name>,
    pub fields: Vec<Declaration>,
    pub methods: Vec<Function>,
}

/// Variables or typedefs of one type. With none, it only defines a structure.
#[derive(Clone, Debug)]
pub struct Declaration {
    pub specifier: Specifier,
    pub declarators: Vec<Declarator>,
}

/// One name of a declaration: `lights[4] : LIGHTS : register(c8) < string label = "x"; > = { ... }`.
#[derive(Clone, Debug)]
pub struct Declarator {
    pub name: Name,
    /// Outermost first. `[]` is `None`.
    pub dimensions: Vec<Option<Expression>>,
    pub semantic: Option<Name>,
    pub registers: Vec<Register>,
    pub annotations: Vec<Declaration>,
    pub initializer: Option<Expression>,
}

/// `register(c8)`, or with a profile `register(vs, c8)`.
#[derive(Clone, Debug)]
pub struct Register {
    pub profile: Option<Name>,
    /// In lower case.
    pub letter: char,
    pub index: u32,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub struct Function {
    /// The profiles that it is for, such as `ps` or `ps_2_0`.
    pub profile: Option<Name>,
    pub result: Specifier,
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub semantic: Option<Name>,
    /// A prototype has none.
    pub body: Option<Vec<Statement>>,
}

/// The declarator's initializer is the default argument.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub specifier: Specifier,
    pub declarator: Declarator,
}

#[derive(Clone, Debug)]
pub struct Technique {
    pub name: Option<Name>,
    pub annotations: Vec<Declaration>,
    pub passes: Vec<Pass>,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub struct Pass {
    pub name: Option<Name>,
    pub annotations: Vec<Declaration>,
    pub states: Vec<State>,
    pub position: Position,
}

/// `ColorOp[1] = Modulate;`, in a pass or a state block.
#[derive(Clone, Debug)]
pub struct State {
    pub name: Name,
    pub index: Option<Expression>,
    /// Keywords such as `texture`, `TRUE` and `NULL` are names here, and `RED | GREEN` is a chain of names.
    pub value: Expression,
    /// Whether the value stood in `< >` or wholly in `( )`, where a name is a variable's and no state's constant.
    pub bracketed: bool,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Declaration(Box<Declaration>),
    Expression(Expression),
    /// Also the empty statement.
    Block(Vec<Statement>),
    /// The first arm is the `if`, and the others are each an `else if`.
    If {
        hint: Hint,
        arms: Vec<Arm>,
        otherwise: Option<Box<Statement>>,
    },
    Loop(Box<Loop>),
    Switch {
        selector: Expression,
        cases: Vec<Case>,
    },
    Return(Option<Expression>),
    Break,
    Continue,
    Discard,
}

/// The attribute before an `if` or a loop.
#[derive(Clone, Debug, Default)]
pub enum Hint {
    #[default]
    None,
    /// `[branch]` or `[loop]`.
    Keep,
    /// `[flatten]`, `[unroll]`, or `[unroll(N)]`, which runs at most N turns.
    Remove(Option<Box<Expression>>),
}

#[derive(Clone, Debug)]
pub struct Arm {
    pub condition: Expression,
    pub body: Statement,
}

/// `for`, `while` or `do`.
#[derive(Clone, Debug)]
pub struct Loop {
    pub hint: Hint,
    pub start: Option<Statement>,
    pub condition: Option<Expression>,
    pub step: Option<Expression>,
    pub body: Statement,
    /// False for `do`.
    pub tests_first: bool,
}

#[derive(Clone, Debug)]
pub struct Case {
    /// `None` is `default`.
    pub label: Option<Expression>,
    pub body: Vec<Statement>,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub position: Position,
}

/// Parentheses leave no trace.
#[derive(Clone, Debug)]
pub enum ExpressionKind {
    Bool(bool),
    Integer {
        value: u32,
        unsigned: bool,
    },
    Float {
        value: f64,
        half: bool,
    },
    /// Adjacent strings joined, with their escapes resolved.
    String(Arc<[u8]>),
    Name(Arc<str>),
    Unary(UnaryOperator, Box<Expression>),
    /// `++` or `--`.
    Step {
        target: Box<Expression>,
        operator: Operator,
        gives_old_value: bool,
    },
    /// Operators that apply from left to right: `a * b + c` is `a` and the links `* b` and `+ c`.
    Chain(Box<Expression>, Vec<Link>),
    /// `=`, or with an operator `+=` and the like.
    Assign {
        target: Box<Expression>,
        operator: Option<Operator>,
        value: Box<Expression>,
    },
    Conditional {
        condition: Box<Expression>,
        yes: Box<Expression>,
        no: Box<Expression>,
    },
    Comma(Vec<Expression>),
    /// A field or a swizzle.
    Member(Box<Expression>, Name),
    Index(Box<Expression>, Box<Expression>),
    Call(Box<Call>),
    /// `float3(a, b)`.
    Construct(Box<Specifier>, Vec<Expression>),
    /// `(float[4])value`.
    Cast {
        specifier: Box<Specifier>,
        dimensions: Vec<Option<Expression>>,
        value: Box<Expression>,
    },
    /// `{ a, b }`, in an initializer or as a state's value.
    List(Vec<Expression>),
    /// `sampler_state { ... }`, or bare braces after a sampler's name.
    SamplerState(Vec<State>),
    /// `stateblock_state { ... }`.
    StateBlock(Vec<State>),
    Compile(Box<Compile>),
    /// `asm { ... }`: the tokens between the braces, as indices into those that were parsed.
    Assembly(Range<usize>),
}

#[derive(Clone, Debug)]
pub struct Link {
    pub operator: Operator,
    pub operand: Expression,
}

#[derive(Clone, Debug)]
pub struct Call {
    /// What stands before the dot of a method's call.
    pub object: Option<Expression>,
    pub function: Name,
    pub arguments: Vec<Expression>,
}

/// `compile vs_2_0 main(1, true)`.
#[derive(Clone, Debug)]
pub struct Compile {
    pub profile: Name,
    pub function: Name,
    /// One for each `uniform` parameter.
    pub arguments: Vec<Expression>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOperator {
    Plus,
    Negate,
    Not,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Less,
    Greater,
    LessOrEqual,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
}
