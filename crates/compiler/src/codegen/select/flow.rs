//! Branches and loops.

use d3d9_wgpu_sys::*;

use super::Selector;
use super::uses::{BooleanRegister, boolean_register, without_not};
use crate::codegen::graph::{
    Branch, Condition, Id, Kind, Loop, LoopVariable, Merge, Source, Turns, opposite_comparison,
};
use crate::diagnostic::Result;
use crate::program::{Binary, Lane, MAX_TURNS, Operation, Unary, UniformKind, UniformScalar};

/// Into how many `break`s one test of a loop is split.
const MAX_BREAKS: usize = 4;

impl Selector<'_> {
    /// Whether `tested` is true, or with `is_negated`, false.
    fn condition(&mut self, tested: Lane, is_negated: bool) -> Condition {
        let node = self.program.node(tested);
        let comparison = match node.operation {
            Operation::Literal(_) => return Condition::Always,
            Operation::Binary(Binary::Less) => D3DSPC_LT,
            Operation::Binary(Binary::GreaterOrEqual) => D3DSPC_GE,
            Operation::Binary(Binary::Equal) => D3DSPC_EQ,
            Operation::Binary(Binary::NotEqual) => D3DSPC_NE,
            // Only 0 equals its own negation.
            _ => {
                let value = self.value(tested);
                let comparison = if is_negated { D3DSPC_EQ } else { D3DSPC_NE };
                return Condition::Compare { comparison, operands: [value, self.graph.negate(value)] };
            }
        };
        let comparison = if is_negated { opposite_comparison(comparison) } else { comparison };
        Condition::Compare { comparison, operands: [self.value(node.operands[0]), self.value(node.operands[1])] }
    }

    /// Conditions of which one holds if `truth` does. A `break` for each is less than computing it.
    fn alternatives(&mut self, truth: Lane) -> Vec<Condition> {
        let mut conditions = Vec::new();
        let mut pending = vec![(truth, false); usize::from(truth != Lane::ZERO)];
        while let Some((lane, is_negated)) = pending.pop() {
            let node = self.program.node(lane);
            match (node.operation, is_negated) {
                (Operation::Unary(Unary::Not), _) => pending.push((node.operands[0], !is_negated)),
                (Operation::Binary(Binary::Or), false) | (Operation::Binary(Binary::And), true)
                    if conditions.len() + pending.len() < MAX_BREAKS =>
                {
                    pending.extend(node.operands.iter().rev().map(|&operand| (operand, is_negated)));
                }
                _ => conditions.push(self.condition(lane, is_negated)),
            }
        }
        conditions
    }

    /// `lanes` are the merges of one branch.
    pub(super) fn branch(&mut self, lanes: &[Lane]) {
        let program = self.program;
        let truth = program.node(lanes[0]).operands[0];
        let (tested, is_negated) = without_not(program, truth);
        let (condition, arms) = match boolean_register(program, tested) {
            Some(BooleanRegister { uniform, register }) => {
                (Condition::Boolean { uniform, register }, if is_negated { [2, 1] } else { [1, 2] })
            }
            None => (self.condition(tested, is_negated), [1, 2]),
        };
        let values: Vec<[Source; 2]> =
            lanes.iter().map(|&lane| arms.map(|arm| self.value(program.node(lane).operands[arm]))).collect();
        for (lane, merge) in lanes.iter().zip(self.push_branch(condition, &values)) {
            self.values[lane.index()] = merge.into();
        }
    }

    /// Gives the merge of each pair of values.
    fn push_branch(&mut self, condition: Condition, values: &[[Source; 2]]) -> Vec<Id> {
        let branch = self.graph.branches.len();
        let whole = self.graph.push(Kind::Branch(branch), &[condition.operands(), values.as_flattened()].concat());
        let results: Vec<Id> =
            (0..values.len()).map(|index| self.graph.push(Kind::Merge { branch, index }, &[whole.into()])).collect();
        let merges = results.iter().zip(values).map(|(&result, &arms)| Merge { result, arms }).collect();
        self.graph.branches.push(Branch { condition, merges });
        results
    }

    /// The value of a `bool` that is in no float register, which only a branch can read.
    pub(super) fn bound_boolean(&mut self, lane: Lane) -> Option<Source> {
        let BooleanRegister { uniform, register } = boolean_register(self.program, lane)?;
        if !self.program.bound_booleans.contains(&uniform) || !self.profile.has_static_flow() {
            return None;
        }
        let values = [1.0, 0.0].map(|value| self.graph.literal(value));
        Some(self.push_branch(Condition::Boolean { uniform, register }, &[values])[0].into())
    }

    /// Adds a variable to one of the program's loops. Until the loop ends, it stands for its own values.
    pub(super) fn carried(&mut self, repetition: u32) -> Id {
        let loops = &mut self.graph.loops;
        let repetition = *self.loops.entry(repetition).or_insert_with(|| {
            loops.push(Loop {
                turns: Turns::Literal(0),
                variables: Vec::new(),
                leaves_at_top: Vec::new(),
                leaves_at_bottom: Vec::new(),
            });
            loops.len() - 1
        });
        let index = self.graph.loops[repetition].variables.len();
        let carried = self.graph.push(Kind::Carried { repetition, index }, &[]);
        self.graph.loops[repetition].variables.push(LoopVariable {
            carried,
            initial: carried.into(),
            next: carried.into(),
        });
        carried
    }

    /// `exits` are those of the program's loop `number`, in the order in which its carried lanes were met.
    pub(super) fn repetition(&mut self, number: u32, exits: &[Lane]) -> Result<()> {
        if !self.profile.has_static_flow() {
            return self.lacks("loops");
        }
        let written = &self.program.loops[number as usize];
        let needed = written.variables.iter().filter(|variable| exits.binary_search(&variable.exit).is_ok());
        let mut variables: Vec<LoopVariable> = needed
            .map(|variable| LoopVariable {
                carried: self.value(variable.carried).id,
                initial: self.value(variable.initial),
                next: self.value(variable.next),
            })
            .collect();
        let mut leaves = [written.leaves_at_top, written.leaves_at_bottom];
        if !self.profile.has_dynamic_flow() && leaves != [Lane::ZERO; 2] {
            self.idle_after_leaving(number, &mut variables);
            leaves = [Lane::ZERO; 2];
        }
        let [leaves_at_top, mut leaves_at_bottom] = leaves.map(|truth| self.alternatives(truth));
        for condition in &mut leaves_at_bottom {
            if let Condition::Compare { operands, .. } = condition {
                *operands = operands.map(|operand| self.kept_past_updates(operand));
            }
        }
        for variable in variables.iter_mut().filter(|variable| variable.next != variable.carried.into()) {
            variable.next = self.kept_past_updates(variable.next);
        }

        let turns = match self.program.node(written.turns).operation {
            Operation::Uniform(UniformScalar {
                uniform,
                kind: UniformKind::Integer { register: Some(register) },
                ..
            }) => Turns::Uniform { uniform, register },
            _ => Turns::Literal(self.program.constant(written.turns).unwrap_or(MAX_TURNS.into()) as u8),
        };
        let tested = leaves_at_top.iter().chain(&leaves_at_bottom).flat_map(Condition::operands).copied();
        let held = variables.iter().flat_map(|variable| [variable.carried.into(), variable.initial, variable.next]);
        let repetition = self.loops[&number];
        let whole = self.graph.push(Kind::Loop(repetition), &tested.chain(held).collect::<Vec<_>>());
        for (exit, variable) in exits.iter().zip(&variables) {
            self.values[exit.index()] =
                self.graph.push(Kind::Exit { carried: variable.carried }, &[whole.into()]).into();
        }
        self.graph.loops[repetition] = Loop { turns, variables, leaves_at_top, leaves_at_bottom };
        Ok(())
    }

    /// A copy of `source`, if updating a loop's variables could change it.
    fn kept_past_updates(&mut self, source: Source) -> Source {
        let node = &self.graph.nodes[source.id];
        let is_indexed = node.is_given() && !node.operands.is_empty();
        if is_indexed || matches!(node.kind, Kind::Carried { .. }) { self.shared_copy(source) } else { source }
    }

    /// `vs_2_0` cannot leave a loop, so one more variable says that it would have, and the others then keep their values.
    fn idle_after_leaving(&mut self, number: u32, variables: &mut Vec<LoopVariable>) {
        let written = &self.program.loops[number as usize];
        let has_left = self.carried(number);
        let is_idle = self.componentwise(D3DSIO_MAX, &[has_left.into(), self.value(written.leaves_at_top)]);
        for variable in variables.iter_mut() {
            variable.next = self.blend(is_idle, variable.carried.into(), variable.next);
        }
        let next = self.componentwise(D3DSIO_MAX, &[is_idle, self.value(written.leaves_at_bottom)]);
        variables.push(LoopVariable { carried: has_left, initial: self.graph.literal(0.0), next });
    }
}
