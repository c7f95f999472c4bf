//! Instructions in their final order, over registers that have no numbers yet.

use arrayvec::ArrayVec;
use d3d9_wgpu_sys::*;

use super::graph::{Modifiers, Turns};
use super::rules::Selection;
use crate::instruction::Mask;
use crate::program::{Dimension, Input, Sampler, Semantic, Uniform};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Register {
    /// There are as many as wanted, until they are allocated.
    Temporary(usize),
    Input(Input),
    Uniform {
        uniform: Uniform,
        row: u16,
    },
    /// The bits of four floats, until they are packed with others into a [`Self::Literal`].
    Values([u32; 4]),
    Literal(usize),
    Output(Semantic),
    Address,
    Sampler(Sampler, Dimension),
    Boolean {
        uniform: Uniform,
        register: u16,
    },
    Turns(Turns),
}

/// One component of a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub register: Register,
    pub component: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    pub register: Register,
    pub selection: Selection,
    pub modifiers: Modifiers,
    /// What is added to a uniform's row: any value at first, and in the end a component of [`Register::Address`].
    pub index: Option<Slot>,
}

/// The components in `mask`, in order.
pub fn components(mask: Mask) -> impl Iterator<Item = u8> + Clone {
    (0..4).filter(move |component| mask >> component & 1 != 0)
}

impl Operand {
    /// Reads the components of `mask` where they are.
    pub fn plain(register: Register, mask: Mask) -> Self {
        let selection = [0, 1, 2, 3].map(|component| Some(component).filter(|_| mask >> component & 1 != 0));
        Self { register, selection, modifiers: Modifiers::default(), index: None }
    }

    /// The components of its register that it reads.
    pub fn mask(&self) -> Mask {
        self.selection.iter().flatten().fold(0, |mask, component| mask | 1 << component)
    }

    /// The same, for an instruction that writes only `mask`.
    pub fn within(mut self, mask: Mask) -> Self {
        for component in components(!mask) {
            self.selection[usize::from(component)] = None;
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub register: Register,
    pub mask: Mask,
}

/// An instruction. The register of a `texkill` is a source here.
#[derive(Clone, Debug)]
pub struct Step {
    pub opcode: u32,
    /// A comparison or a kind of `texld`, as its bits in the opcode token.
    pub controls: u32,
    pub saturates: bool,
    pub target: Option<Target>,
    pub sources: ArrayVec<Operand, 4>,
}

impl Step {
    pub fn control(opcode: u32, sources: &[Operand]) -> Self {
        Self { opcode, controls: 0, saturates: false, target: None, sources: sources.iter().copied().collect() }
    }

    pub fn new(opcode: u32, target: Target, sources: &[Operand]) -> Self {
        Self { target: Some(target), ..Self::control(opcode, sources) }
    }

    pub fn is_flow_control(&self) -> bool {
        self.target.is_none() && self.opcode != D3DSIO_TEXKILL
    }

    /// The temporary that it writes, and which components.
    pub fn written(&self) -> Option<(usize, Mask)> {
        match self.target? {
            Target { register: Register::Temporary(temporary), mask } => Some((temporary, mask)),
            _ => None,
        }
    }

    /// Each temporary that it reads, and which components.
    pub fn reads(&self) -> impl Iterator<Item = (usize, Mask)> {
        let indices =
            self.sources.iter().filter_map(|source| source.index).map(|slot| (slot.register, 1 << slot.component));
        let all = self.sources.iter().map(|source| (source.register, source.mask())).chain(indices);
        all.filter_map(|(register, mask)| match register {
            Register::Temporary(temporary) => Some((temporary, mask)),
            _ => None,
        })
    }

    /// The temporary that it copies from, if it changes no value.
    pub fn copied(&self) -> Option<usize> {
        let source = self.sources.first().filter(|source| source.modifiers == Modifiers::default())?;
        match source.register {
            Register::Temporary(temporary) if self.opcode == D3DSIO_MOV && !self.saturates => Some(temporary),
            _ => None,
        }
    }

    /// The temporary that it copies from, if it leaves each value in its component too.
    pub fn copied_in_place(&self) -> Option<usize> {
        let mask = self.target?.mask;
        self.copied().filter(|_| self.sources[0] == Operand::plain(self.sources[0].register, mask))
    }
}

#[derive(Debug, Default)]
pub struct Code {
    pub steps: Vec<Step>,
    /// One more than the highest [`Register::Temporary`].
    pub temporaries: usize,
    /// What each [`Register::Literal`] holds.
    pub literals: Vec<[u32; 4]>,
}

impl Code {
    pub fn source_registers(&self) -> impl Iterator<Item = Register> {
        self.steps.iter().flat_map(|step| &step.sources).map(|source| source.register)
    }

    pub fn new_temporary(&mut self) -> Register {
        self.temporaries += 1;
        Register::Temporary(self.temporaries - 1)
    }
}
