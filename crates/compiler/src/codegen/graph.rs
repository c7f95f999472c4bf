//! A program in the terms of one profile: each node is one component of an instruction, or of a register that is given.

use d3d9_wgpu_sys::*;

use crate::program::{Input, Sample, Sampling, Semantic, Uniform};

/// A node. Its operands are earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u32);

/// A `T` for each node.
#[derive(Clone, Debug)]
pub struct ByNode<T>(Vec<T>);

impl<T> std::ops::Index<Id> for ByNode<T> {
    type Output = T;

    fn index(&self, id: Id) -> &T {
        &self.0[id.0 as usize]
    }
}

impl<T> std::ops::IndexMut<Id> for ByNode<T> {
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.0[id.0 as usize]
    }
}

impl Id {
    pub fn number(self) -> u32 {
        self.0
    }
}

/// What an instruction can do to a source for free. The absolute value is taken first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    pub negate: bool,
    pub absolute: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Source {
    pub id: Id,
    pub modifiers: Modifiers,
}

impl From<Id> for Source {
    fn from(id: Id) -> Self {
        Self { id, modifiers: Modifiers::default() }
    }
}

impl Source {
    pub fn is_plain(self) -> bool {
        self.modifiers == Modifiers::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The bits of an `f32`. It is never read with a modifier.
    Literal(u32),
    Input {
        input: Input,
        component: u8,
    },
    /// An operand, if there is one, is added to the row.
    Uniform {
        uniform: Uniform,
        row: u16,
        component: u8,
    },
    /// An opcode such as `add`, of which up to four can be one instruction.
    Componentwise(u32),
    /// An opcode such as `rcp`, which takes and gives single floats.
    Scalar(u32),
    /// `dp3` or `dp4` of two vectors, or `dp2add` of two vectors and a float.
    Dot(u32),
    /// This and the next two give a register, which [`Self::Component`] reads.
    Normalize,
    SineCosine,
    Sample(Sample),
    Component(u8),
    /// One of [`Graph::branches`]. Its operands are all that it reads, in no order.
    Branch(usize),
    /// Its operand is the branch.
    Merge {
        branch: usize,
        index: usize,
    },
    /// One of [`Graph::loops`]. Its operands are all that it reads, in no order.
    Loop(usize),
    Carried {
        repetition: usize,
        index: usize,
    },
    /// Its operand is the loop. It is in the carried value's place.
    Exit {
        carried: Id,
    },
    Output(Semantic),
    /// `texkill` of four operands.
    Kill,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub kind: Kind,
    pub saturates: bool,
    pub operands: Vec<Source>,
}

impl Node {
    /// Whether it is in a register before the shader starts.
    pub fn is_given(&self) -> bool {
        matches!(self.kind, Kind::Literal(_) | Kind::Input { .. } | Kind::Uniform { .. })
    }

    /// The runs of operands that it reads from one register each.
    pub fn vectors(&self) -> impl Iterator<Item = &[Source]> {
        let count = self.operands.len();
        let width = match self.kind {
            Kind::Dot(_) => count / 2,
            Kind::Sample(Sample { sampling: Sampling::Gradients, .. }) => count / 3,
            Kind::Normalize | Kind::Sample(_) | Kind::Output(_) | Kind::Kill => count,
            _ => 0,
        };
        self.operands.chunks_exact(if width == 0 { count + 1 } else { width })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Always,
    /// A `b#` register, counted from the uniform's first.
    Boolean {
        uniform: Uniform,
        register: u16,
    },
    /// By a `D3DSHADER_COMPARISON`.
    Compare {
        comparison: u32,
        operands: [Source; 2],
    },
}

impl Condition {
    pub fn operands(&self) -> &[Source] {
        match self {
            Self::Compare { operands, .. } => operands,
            _ => &[],
        }
    }
}

/// The comparison that holds when this one does not.
pub fn opposite_comparison(comparison: u32) -> u32 {
    // Its three bits stand for greater, equal and less.
    comparison ^ D3DSPC_RESERVED1
}

#[derive(Clone, Copy, Debug)]
pub struct Merge {
    pub result: Id,
    /// The value from each arm.
    pub arms: [Source; 2],
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub condition: Condition,
    pub merges: Vec<Merge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    Literal(u8),
    /// An `i#` register, counted from the uniform's first.
    Uniform {
        uniform: Uniform,
        register: u16,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct LoopVariable {
    pub carried: Id,
    pub initial: Source,
    /// It is the carried value itself, or else reads none directly, so the variables can be updated in any order.
    pub next: Source,
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub turns: Turns,
    pub variables: Vec<LoopVariable>,
    /// It leaves if any of them holds.
    pub leaves_at_top: Vec<Condition>,
    pub leaves_at_bottom: Vec<Condition>,
}

/// The register that a node is given in, or the node that decides which it is computed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bank {
    Literals,
    Input(Input),
    Uniform { uniform: Uniform, row: u16, index: Option<Id> },
    Computed(Id),
}

#[derive(Debug)]
pub struct Graph {
    pub nodes: ByNode<Node>,
    pub branches: Vec<Branch>,
    pub loops: Vec<Loop>,
    interned: rustc_hash::FxHashMap<Node, Id>,
}

impl Graph {
    pub fn new() -> Self {
        Self { nodes: ByNode(Vec::new()), branches: Vec::new(), loops: Vec::new(), interned: Default::default() }
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = Id> + use<> {
        (0..self.nodes.0.len() as u32).map(Id)
    }

    /// A table of the nodes so far.
    pub fn table<T>(&self, entry: impl FnMut(Id) -> T) -> ByNode<T> {
        ByNode(self.ids().map(entry).collect())
    }

    /// Adds a node, even if there is an equal one.
    pub fn push(&mut self, kind: Kind, operands: &[Source]) -> Id {
        self.nodes.0.push(Node { kind, saturates: false, operands: operands.to_vec() });
        Id(self.nodes.0.len() as u32 - 1)
    }

    pub fn find(&self, node: &Node) -> Option<Id> {
        self.interned.get(node).copied()
    }

    pub fn intern(&mut self, node: Node) -> Source {
        let nodes = &mut self.nodes.0;
        let id = self.interned.entry(node).or_insert_with_key(|node| {
            nodes.push(node.clone());
            Id(nodes.len() as u32 - 1)
        });
        Source::from(*id)
    }

    pub fn make(&mut self, kind: Kind, operands: &[Source]) -> Source {
        self.intern(Node { kind, saturates: false, operands: operands.to_vec() })
    }

    pub fn literal(&mut self, value: f32) -> Source {
        // Adding zero turns -0 into 0.
        self.make(Kind::Literal((value + 0.0).to_bits()), &[])
    }

    pub fn constant(&self, source: Source) -> Option<f32> {
        match self.nodes[source.id].kind {
            Kind::Literal(bits) => Some(f32::from_bits(bits)),
            _ => None,
        }
    }

    pub fn negate(&mut self, mut source: Source) -> Source {
        if let Some(value) = self.constant(source) {
            return self.literal(-value);
        }
        source.modifiers.negate ^= true;
        source
    }

    pub fn bank(&self, id: Id) -> Bank {
        let node = &self.nodes[id];
        match node.kind {
            Kind::Literal(_) => Bank::Literals,
            Kind::Input { input, .. } => Bank::Input(input),
            Kind::Uniform { uniform, row, .. } => {
                Bank::Uniform { uniform, row, index: node.operands.first().map(|index| index.id) }
            }
            Kind::Component(_) => Bank::Computed(node.operands[0].id),
            _ => Bank::Computed(self.storage(id)),
        }
    }

    /// The node whose place in a register this one has: itself, except after a loop.
    pub fn storage(&self, id: Id) -> Id {
        match self.nodes[id].kind {
            Kind::Exit { carried } => carried,
            _ => id,
        }
    }

    /// The component that a node is in, where there is no choice.
    pub fn fixed_component(&self, id: Id) -> Option<u8> {
        match self.nodes[id].kind {
            Kind::Input { component, .. } | Kind::Uniform { component, .. } | Kind::Component(component) => {
                Some(component)
            }
            _ => None,
        }
    }

    /// What is copied into a merge or a loop's variable.
    pub fn copied_into(&self, id: Id) -> Option<[Source; 2]> {
        match self.nodes[id].kind {
            Kind::Merge { branch, index } => Some(self.branches[branch].merges[index].arms),
            Kind::Carried { repetition, index } => {
                let variable = self.loops[repetition].variables[index];
                Some([variable.next, variable.initial])
            }
            _ => None,
        }
    }
}

pub fn is_commutative(opcode: u32) -> bool {
    matches!(opcode, D3DSIO_ADD | D3DSIO_MUL | D3DSIO_MAD | D3DSIO_MIN | D3DSIO_MAX)
}
