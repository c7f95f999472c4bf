//! Writes the groups of each block as instructions, with a temporary for each home.
//!
//! Copies are made freely here: into outputs, into merges, and of a vector that is not in one register. Most are gone
//! after `retarget` and `allocate`.

use std::mem;

use arrayvec::ArrayVec;
use d3d9_wgpu_sys::*;
use rustc_hash::FxHashMap;

use super::code::{Code, Operand, Register, Slot, Step, Target};
use super::graph::{Bank, ByNode, Condition, Graph, Id, Kind, Source, opposite_comparison};
use super::place::Block;
use super::rules::agrees;
use super::vectorize::Vectors;
use crate::instruction::{ALL_COMPONENTS, IDENTITY, Mask};
use crate::profile::{Model, Profile};
use crate::program::{Input, Sample, Sampling, Semantic};

/// The two constants that `sincos` needs before model 3: terms of the series for the sine and cosine of half the angle.
const SINCOS_CONSTANTS: [[f32; 4]; 2] =
    [[-1.0 / 645_120.0, -1.0 / 46_080.0, 1.0 / 384.0, 1.0 / 3840.0], [-1.0 / 48.0, -1.0 / 8.0, 1.0, 0.5]];

/// A graph with all that has been decided about it.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub graph: &'a Graph,
    pub blocks: &'a ByNode<Option<Block>>,
    pub vectors: &'a Vectors,
    pub components: &'a ByNode<u8>,
    pub profile: Profile,
}

/// A value, and the component of an instruction that it is for.
#[derive(Clone, Copy)]
struct Placed {
    component: u8,
    source: Source,
}

fn in_order(sources: &[Source]) -> ArrayVec<Placed, 4> {
    (0..).zip(sources).map(|(component, &source)| Placed { component, source }).collect()
}

struct Writer<'a> {
    layout: Layout<'a>,
    contents: FxHashMap<Block, Vec<Id>>,
    temporaries: ByNode<Option<Register>>,
    /// For each node that gives a whole register, the components that are read.
    wanted: ByNode<Mask>,
    /// The vectors that the present block has copied into a register.
    gathered: FxHashMap<&'a [Source], Operand>,
    code: Code,
}

pub fn linearize(layout: Layout<'_>, order: &[Id]) -> Code {
    let graph = layout.graph;
    let mut contents: FxHashMap<Block, Vec<Id>> = FxHashMap::default();
    let mut wanted = graph.table(|_| 0);
    for &group in order {
        let node = &graph.nodes[group];
        match node.kind {
            Kind::Component(component) => wanted[node.operands[0].id] |= 1 << component,
            Kind::Uniform { .. } | Kind::Merge { .. } | Kind::Carried { .. } | Kind::Exit { .. } => {}
            _ => contents.entry(layout.blocks[group].unwrap_or(Block::Main)).or_default().push(group),
        }
    }
    let temporaries = graph.table(|_| None);
    let mut writer =
        Writer { layout, contents, temporaries, wanted, gathered: FxHashMap::default(), code: Code::default() };
    writer.block(Block::Main);
    writer.code
}

impl<'a> Writer<'a> {
    fn bank(&self, id: Id) -> Bank {
        self.layout.vectors.bank(self.layout.graph, id)
    }

    fn slot(&mut self, id: Id) -> Slot {
        let register = match self.bank(id) {
            Bank::Literals => Register::Values([0; 4]),
            Bank::Input(input) => Register::Input(input),
            Bank::Uniform { uniform, row, .. } => Register::Uniform { uniform, row },
            Bank::Computed(home) => *self.temporaries[home].get_or_insert_with(|| self.code.new_temporary()),
        };
        Slot { register, component: self.layout.components[id] }
    }

    fn target(&mut self, members: &[Id]) -> Target {
        let mask = members.iter().fold(0, |mask, &member| mask | 1 << self.layout.components[member]);
        Target { register: self.slot(members[0]).register, mask }
    }

    fn are_together(&self, first: Source, second: Source) -> bool {
        first.modifiers == second.modifiers && self.bank(first.id) == self.bank(second.id)
    }

    /// The values must be in one register, with the same modifiers.
    fn operand(&mut self, values: &[Placed]) -> Operand {
        let first = values[0].source;
        let mut operand = Operand { modifiers: first.modifiers, ..Operand::plain(self.slot(first.id).register, 0) };
        if let Bank::Uniform { index: Some(index), .. } = self.bank(first.id) {
            operand.index = Some(self.slot(index));
        }
        for &Placed { component, source } in values {
            let position = usize::from(component);
            operand.selection[position] = Some(self.layout.components[source.id]);
            if let (Register::Values(values), Kind::Literal(bits)) =
                (&mut operand.register, self.layout.graph.nodes[source.id].kind)
            {
                values[position] = bits;
                operand.selection[position] = Some(component);
            }
        }
        operand
    }

    fn scalar(&mut self, source: Source) -> Operand {
        self.operand(&in_order(&[source; 4]))
    }

    /// One `mov` for each register that the values are in.
    fn copy(&mut self, register: Register, values: &[Placed]) {
        for (position, first) in values.iter().enumerate() {
            let is_together = |other: &&Placed| self.are_together(first.source, other.source);
            if values[..position].iter().any(|earlier| is_together(&earlier)) {
                continue;
            }
            let together: ArrayVec<Placed, 4> = values.iter().filter(is_together).copied().collect();
            let mask = together.iter().fold(0, |mask, value| mask | 1 << value.component);
            let source = self.operand(&together);
            self.code.steps.push(Step::new(D3DSIO_MOV, Target { register, mask }, &[source]));
        }
    }

    /// The values from x on: where they are, if they are together and the instruction `accepts` that, or else copied.
    fn vector(&mut self, sources: &'a [Source], accepts: impl Fn(&Operand) -> bool) -> Operand {
        if sources.iter().all(|&source| self.are_together(sources[0], source)) {
            let operand = self.operand(&in_order(sources));
            if accepts(&operand) {
                return operand;
            }
        }
        if let Some(&operand) = self.gathered.get(sources).filter(|operand| accepts(operand)) {
            return operand;
        }
        let register = self.code.new_temporary();
        // A copy that leaves a value in its component is the likeliest to vanish.
        let mut values = in_order(sources);
        let mut operand = Operand::plain(register, 0);
        for (value, selected) in values.iter_mut().zip(&mut operand.selection) {
            value.component = self.layout.components[value.source.id];
            *selected = Some(value.component);
        }
        let is_computed = |source: &Source| matches!(self.bank(source.id), Bank::Computed(_));
        if operand.mask().count_ones() as usize != sources.len()
            || !accepts(&operand)
            || !sources.iter().all(is_computed)
        {
            values = in_order(sources);
            operand = Operand::plain(register, (1 << sources.len()) - 1);
        }
        self.copy(register, &values);
        self.gathered.insert(sources, operand);
        operand
    }

    fn block(&mut self, block: Block) {
        let outer = mem::take(&mut self.gathered);
        for group in self.contents.remove(&block).unwrap_or_default() {
            match self.layout.graph.nodes[group].kind {
                Kind::Branch(branch) => self.branch(branch),
                Kind::Loop(repetition) => self.repetition(repetition),
                Kind::Output(semantic) => self.output(semantic, group),
                Kind::Kill => {
                    let profile = self.layout.profile;
                    let source = self
                        .vector(&self.layout.graph.nodes[group].operands, |operand| is_coordinates(profile, operand));
                    self.code.steps.push(Step::control(D3DSIO_TEXKILL, &[source]));
                }
                _ => {
                    let step = self.instruction(group);
                    self.code.steps.push(step);
                }
            }
        }
        self.gathered = outer;
    }

    fn instruction(&mut self, group: Id) -> Step {
        let Layout { graph, vectors, components, profile, .. } = self.layout;
        let node = &graph.nodes[group];
        let members = vectors.groups.members(group);
        let mut step =
            Step { saturates: node.saturates, target: Some(self.target(members)), ..Step::control(D3DSIO_NOP, &[]) };
        if let Some(form) = &vectors.forms[group] {
            step.opcode = form.opcode;
            for column in &form.columns {
                let values = column
                    .iter()
                    .zip(members)
                    .map(|(&source, &member)| Placed { component: components[member], source });
                step.sources.push(self.operand(&values.collect::<ArrayVec<Placed, 4>>()));
            }
            return step;
        }

        let accepts = |operand: &Operand| match node.kind {
            Kind::Sample(_) => !profile.is_pixel_2() || is_coordinates(profile, operand),
            _ => profile.can_select(operand.selection),
        };
        let mut scalars = &node.operands[..];
        for vector in node.vectors() {
            step.sources.push(self.vector(vector, accepts));
            scalars = &scalars[vector.len()..];
        }
        step.sources.extend(scalars.iter().map(|&source| self.scalar(source)));
        let register = self.slot(group).register;
        match node.kind {
            Kind::Scalar(opcode) | Kind::Dot(opcode) => step.opcode = opcode,
            Kind::Normalize => {
                step.opcode = D3DSIO_NRM;
                step.target = Some(Target { register, mask: 0b0111 });
            }
            Kind::Sample(Sample { sampler, dimension, sampling }) => {
                (step.opcode, step.controls) = match sampling {
                    Sampling::Plain => (D3DSIO_TEX, 0),
                    Sampling::Projected => (D3DSIO_TEX, D3DSI_TEXLD_PROJECT),
                    Sampling::Biased => (D3DSIO_TEX, D3DSI_TEXLD_BIAS),
                    Sampling::Level => (D3DSIO_TEXLDL, 0),
                    Sampling::Gradients => (D3DSIO_TEXLDD, 0),
                };
                step.target = Some(Target { register, mask: ALL_COMPONENTS });
                step.sources.insert(1, Operand::plain(Register::Sampler(sampler, dimension), ALL_COMPONENTS));
            }
            _ => {
                step.opcode = D3DSIO_SINCOS;
                step.target = Some(Target { register, mask: self.wanted[group] });
                let constants = SINCOS_CONSTANTS.iter().filter(|_| profile.model != Model::V3_0);
                step.sources.extend(
                    constants.map(|values| Operand::plain(Register::Values(values.map(f32::to_bits)), ALL_COMPONENTS)),
                );
            }
        }
        step
    }

    fn output(&mut self, semantic: Semantic, id: Id) {
        let sources = &self.layout.graph.nodes[id].operands;
        let register = Register::Output(semantic);
        if !self.layout.profile.is_pixel_2() {
            return self.copy(register, &in_order(sources));
        }
        let source = self.vector(sources, |operand| {
            !operand.modifiers.negate && (agrees(operand.selection, IDENTITY) || sources.len() == 1)
        });
        self.code.steps.push(Step::new(D3DSIO_MOV, Target { register, mask: (1 << sources.len()) - 1 }, &[source]));
    }

    /// Copies each source into its node, with as few instructions as their homes allow.
    fn assign(&mut self, assignments: impl Iterator<Item = (Id, Source)>) {
        let mut by_home: Vec<(Register, ArrayVec<Placed, 4>)> = Vec::new();
        let mut places: FxHashMap<Bank, usize> = FxHashMap::default();
        for (id, source) in assignments.filter(|&(id, source)| source != id.into()) {
            let Slot { register, component } = self.slot(id);
            let place = *places.entry(self.bank(id)).or_insert_with(|| {
                by_home.push((register, ArrayVec::new()));
                by_home.len() - 1
            });
            by_home[place].1.push(Placed { component, source });
        }
        for (register, values) in by_home {
            self.copy(register, &values);
        }
    }

    /// `plain` is the opcode for a condition that compares nothing.
    fn test(&mut self, plain: u32, comparing: u32, condition: Condition) {
        let step = match condition {
            Condition::Always => Step::control(plain, &[]),
            Condition::Boolean { uniform, register } => {
                Step::control(plain, &[Operand::plain(Register::Boolean { uniform, register }, ALL_COMPONENTS)])
            }
            Condition::Compare { comparison, operands } => Step {
                controls: comparison << D3DSHADER_COMPARISON_SHIFT,
                ..Step::control(comparing, &operands.map(|source| self.scalar(source)))
            },
        };
        self.code.steps.push(step);
    }

    fn branch(&mut self, branch: usize) {
        let merges = &self.layout.graph.branches[branch].merges;
        let mut condition = self.layout.graph.branches[branch].condition;
        let results = |arm: usize| merges.iter().map(move |merge| (merge.result, merge.arms[arm]));
        let is_empty = [0, 1].map(|arm| !self.contents.contains_key(&Block::Arm { branch, arm }));
        // The values of an arm that computes nothing are copied beforehand, which saves the `else`.
        let only_arm = match (is_empty, &mut condition) {
            ([_, true], _) => Some(0),
            ([true, _], Condition::Compare { comparison, .. }) => {
                *comparison = opposite_comparison(*comparison);
                Some(1)
            }
            _ => None,
        };
        if let Some(arm) = only_arm {
            self.assign(results(1 - arm));
        }
        self.test(D3DSIO_IF, D3DSIO_IFC, condition);
        for arm in [0, 1].into_iter().filter(|&arm| only_arm.is_none_or(|only| only == arm)) {
            if only_arm.is_none() && arm == 1 {
                self.code.steps.push(Step::control(D3DSIO_ELSE, &[]));
            }
            self.block(Block::Arm { branch, arm });
            self.assign(results(arm));
        }
        self.code.steps.push(Step::control(D3DSIO_ENDIF, &[]));
    }

    fn repetition(&mut self, index: usize) {
        let repetition = &self.layout.graph.loops[index];
        self.assign(repetition.variables.iter().map(|variable| (variable.carried, variable.initial)));
        self.code
            .steps
            .push(Step::control(D3DSIO_REP, &[Operand::plain(Register::Turns(repetition.turns), ALL_COMPONENTS)]));
        self.block(Block::Head(index));
        for &condition in &repetition.leaves_at_top {
            self.test(D3DSIO_BREAK, D3DSIO_BREAKC, condition);
        }
        self.block(Block::Body(index));
        self.assign(repetition.variables.iter().map(|variable| (variable.carried, variable.next)));
        for &condition in &repetition.leaves_at_bottom {
            self.test(D3DSIO_BREAK, D3DSIO_BREAKC, condition);
        }
        self.code.steps.push(Step::control(D3DSIO_ENDREP, &[]));
    }
}

/// Whether it is a temporary or a texture coordinate as it stands, which is all that `texkill` takes, or model 2's `texld`.
fn is_coordinates(profile: Profile, operand: &Operand) -> bool {
    let is_in_file = match operand.register {
        Register::Input(Input::Semantic(semantic)) => {
            !profile.is_pixel_2() || u32::from(semantic.usage) == D3DDECLUSAGE_TEXCOORD
        }
        register => matches!(register, Register::Temporary(_)),
    };
    is_in_file && agrees(operand.selection, IDENTITY)
}
