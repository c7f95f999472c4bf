//! The compiler's middle form: a graph of pure operations on single floats.
//!
//! A [`Lane`] names one float. Vectors, matrices and structs are lists of lanes to whoever builds a program, so a swizzle
//! or a cast costs nothing, and the code generator gathers lanes into registers afresh. A truth value is 0 or 1, and an
//! integer is a whole float.
//!
//! There are no statements. After a branch, each variable that it changed is a [`Operation::Merge`] of its two values,
//! and after a [`Loop`] an [`Operation::Exit`]. An operation belongs to no block until the code generator puts it in the
//! innermost one that needs it. So equal operations are one lane wherever they were written, and what no output needs
//! is never reached. The `ir` of the shader crate is not used, as it holds four floats to a value and fixes each one's
//! block.
//!
//! A [`Builder`] makes the graph from variables, branches, loops and jumps, and folds constants as it goes.

mod arithmetic;
mod builder;
mod facts;
mod flow;
mod fold;
mod model_1;
mod run;

use arrayvec::ArrayVec;

pub use arithmetic::{Binary, Unary};
pub use builder::Builder;
pub use d3d9_wgpu_data::vertex::Semantic;
pub use d3d9_wgpu_shader::binding::Dimension;
pub use facts::Facts;
pub use flow::{Attempt, Scope, Variable};
pub use run::{Environment, Machine};

/// The most turns that Direct3D lets a loop take.
pub const MAX_TURNS: u32 = 255;

/// One float of a program. An operation's operands are always earlier lanes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lane(u32);

impl Lane {
    /// Also false.
    pub const ZERO: Self = Self(0);
    /// Also true.
    pub const ONE: Self = Self(1);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where an input comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Input {
    Semantic(Semantic),
    /// `VPOS`.
    WindowPosition,
    /// `VFACE`.
    Facing,
}

/// A uniform, by a number of the front end's choosing. It gets its registers once it is known to be needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Uniform(pub u32);

/// One scalar of a uniform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UniformScalar {
    pub uniform: Uniform,
    /// Its `c#` register, counted from the uniform's first.
    pub row: u16,
    pub component: u8,
    pub kind: UniformKind,
}

/// A `bool` or an `int` is in a float register for arithmetic, and in one of its own type for flow control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UniformKind {
    Float,
    /// `register` is its `b#`, counted from the uniform's first. With `None` it is only ever in a float register.
    Boolean {
        register: Option<u16>,
    },
    /// `register` is its `i#`, counted from the uniform's first. With `None` it is only ever in a float register.
    Integer {
        register: Option<u16>,
    },
}

/// One sampler of a uniform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sampler {
    pub uniform: Uniform,
    /// Its `s#` register, counted from the uniform's first.
    pub element: u16,
}

/// How a texture is sampled, which also says what the operands are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sampling {
    /// One to three coordinates.
    Plain,
    /// Four coordinates, of which the last divides the others.
    Projected,
    /// Four coordinates, of which the last is added to the mip level.
    Biased,
    /// Four coordinates, of which the last is the mip level.
    Level,
    /// One to three coordinates, then as many of their gradient across, then as many of their gradient down.
    Gradients,
}

impl Sampling {
    /// Whether the mip level comes from the coordinates of neighbouring pixels.
    pub fn takes_derivatives(self) -> bool {
        !matches!(self, Self::Level | Self::Gradients)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sample {
    pub sampler: Sampler,
    pub dimension: Dimension,
    pub sampling: Sampling,
}

/// What the source asks of a branch: nothing, `[branch]` or `[flatten]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BranchHint {
    #[default]
    Any,
    Branch,
    Flatten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// The bits of an `f64`. Constants are folded at that precision, in which a 32-bit integer is exact.
    Literal(u64),
    Input {
        input: Input,
        component: u8,
    },
    Uniform(UniformScalar),
    /// The operand, a whole number, is added to the row. It may reach any of the uniform's first `rows` registers.
    IndexedUniform {
        scalar: UniformScalar,
        rows: u16,
    },
    Unary(Unary),
    Binary(Binary),
    /// A truth value, the result if it is true, and the result if not.
    Select,
    /// Two to four lanes, then as many again.
    Dot,
    /// Perlin noise of three operands, which only a texture shader computes.
    Noise,
    /// All four components of a texture's sample. Only [`Self::Component`] reads it.
    Sample(Sample),
    Component(u8),
    /// As [`Self::Select`], but a real branch may compute only the side that it takes. A branch's merges are consecutive.
    Merge {
        branch: u32,
        hint: BranchHint,
    },
    /// What a variable holds at the top of a turn of one of [`Program::loops`].
    Carried {
        repetition: u32,
        variable: u32,
    },
    /// What it holds after the loop. A loop's exits are consecutive.
    Exit {
        repetition: u32,
        variable: u32,
    },
}

/// A sample by gradients has the most operands.
pub type Operands = ArrayVec<Lane, 9>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub operation: Operation,
    pub operands: Operands,
}

/// A variable that a loop changes.
#[derive(Clone, Copy, Debug)]
pub struct LoopVariable {
    pub initial: Lane,
    /// Its [`Operation::Carried`].
    pub carried: Lane,
    /// What it holds at the bottom of a turn.
    pub next: Lane,
    /// Its [`Operation::Exit`].
    pub exit: Lane,
}

/// Each turn tests `leaves_at_top`, gives every variable its next value, and tests `leaves_at_bottom`. All three are
/// computed from the values at the top.
#[derive(Clone, Debug, Default)]
pub struct Loop {
    /// The most turns: see [`Builder::can_count_turns`].
    pub turns: Lane,
    pub variables: Vec<LoopVariable>,
    pub leaves_at_top: Lane,
    pub leaves_at_bottom: Lane,
}

#[derive(Clone, Debug)]
pub struct Output {
    pub semantic: Semantic,
    /// From x on. A shader's has four at most.
    pub lanes: Vec<Lane>,
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// By [`Lane::index`]. It includes those that nothing needs.
    pub nodes: Vec<Node>,
    /// What is known of each node's value.
    pub facts: Vec<Facts>,
    pub loops: Vec<Loop>,
    pub outputs: Vec<Output>,
    /// The pixel is discarded if any of these is below zero.
    pub clips: Vec<Lane>,
    /// The inputs that are interpolated at the centroid.
    pub centroid_inputs: Vec<Semantic>,
    /// The `bool` uniforms that are in `b#` registers only.
    pub bound_booleans: Vec<Uniform>,
    /// The uniforms that a shader clamps to -1..1 as it reads them, in order.
    pub clamped_uniforms: Vec<Uniform>,
    /// Whether a sample at an input's coordinates follows `D3DTTFF_PROJECTED`.
    pub follows_projection_flags: bool,
}

impl Program {
    pub fn node(&self, lane: Lane) -> &Node {
        &self.nodes[lane.index()]
    }

    /// The lane's value, if it is a constant.
    pub fn constant(&self, lane: Lane) -> Option<f64> {
        match self.node(lane).operation {
            Operation::Literal(bits) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    /// The lanes that the outputs and clips need, in order. A loop's variable is needed with its carried and exit lanes.
    pub fn needed(&self) -> Vec<Lane> {
        let mut is_needed = vec![false; self.nodes.len()];
        let mut pending: Vec<Lane> = self.outputs.iter().flat_map(|output| &output.lanes).copied().collect();
        pending.extend(&self.clips);
        while let Some(lane) = pending.pop() {
            if std::mem::replace(&mut is_needed[lane.index()], true) {
                continue;
            }
            let node = self.node(lane);
            pending.extend(&node.operands);
            if let Operation::Carried { repetition, variable } | Operation::Exit { repetition, variable } =
                node.operation
            {
                let repetition = &self.loops[repetition as usize];
                let LoopVariable { initial, carried, next, exit } = repetition.variables[variable as usize];
                pending.extend([initial, carried, next, exit]);
                pending.extend([repetition.turns, repetition.leaves_at_top, repetition.leaves_at_bottom]);
            }
        }
        (0..self.nodes.len() as u32).map(Lane).filter(|lane| is_needed[lane.index()]).collect()
    }
}
