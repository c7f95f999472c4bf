//! Loops. A body is built again until it is known which variables it changes, and what holds of each in every turn.

use std::collections::BTreeMap;

use super::{Construct, Escape, Scope, Values, Variable};
use crate::program::{
    BranchHint, Builder, Facts, Lane, Loop, LoopVariable, MAX_TURNS, Operation, UniformKind, UniformScalar,
};

pub struct OpenLoop {
    pub flag: Variable,
    turns: Lane,
    repetition: u32,
    /// The variables that are known to change, and what is taken to hold of each in every turn.
    changing: BTreeMap<Variable, Facts>,
    /// Their lanes at the top of a turn.
    carried: Values,
    /// The outer scopes that the body escapes to.
    pub passing: Vec<Scope>,
}

impl Builder {
    /// Whether an `i#` register can hold it: a whole constant up to [`MAX_TURNS`], or an `int` uniform that has one.
    pub fn can_count_turns(&self, turns: Lane) -> bool {
        match self.program.node(turns).operation {
            Operation::Uniform(UniformScalar { kind: UniformKind::Integer { register }, .. }) => register.is_some(),
            _ => self
                .constant(turns)
                .is_some_and(|turns| turns.fract() == 0.0 && (0.0..=MAX_TURNS.into()).contains(&turns)),
        }
    }

    /// Starts a loop of at most `turns`, which [`Self::can_count_turns`] must accept.
    ///
    /// The profile must have static flow. Without dynamic flow, the turns after a `break` run and change nothing.
    pub fn begin_loop(&mut self, turns: Lane) -> Scope {
        let flag = self.variable(Lane::ZERO);
        self.open_loop(flag, turns, BTreeMap::new());
        Scope(self.flow.frames.len() - 1)
    }

    fn open_loop(&mut self, flag: Variable, turns: Lane, changing: BTreeMap<Variable, Facts>) {
        let repetition = self.program.loops.len() as u32;
        self.program.loops.push(Loop::default());
        let mut carried = Values::new();
        for (index, (&variable, &facts)) in changing.iter().enumerate() {
            let lane = self.intern(Operation::Carried { repetition, variable: index as u32 }, &[]);
            self.program.facts[lane.index()] = facts;
            carried.insert(variable, lane);
        }
        let at_top = self.flow.is_reachable.then(|| carried.clone());
        self.open(Construct::Loop(OpenLoop { flag, turns, repetition, changing, carried, passing: Vec::new() }));
        self.resume(at_top);
    }

    /// Ends the loop, or returns false and starts it anew, in which case the caller builds the body again.
    ///
    /// A variable is taken to keep its value until a body is seen to change it, so that constants fold inside loops.
    /// Most loops take two rounds.
    #[must_use]
    pub fn end_loop(&mut self) -> bool {
        let (frame, last) = self.close();
        let Construct::Loop(mut open) = frame.construct else { unreachable!("a loop is open") };
        if !frame.was_reachable {
            return true;
        }
        let mut escapes = frame.escapes;
        let changes_nothing = |escape: &Escape| escape.values == open.carried;
        let at_top = escapes.iter().take_while(|escape| changes_nothing(escape)).count();
        let leaves_at_top = escapes.drain(..at_top).next_back().map_or(Lane::ZERO, |escape| escape.any_so_far);
        let mut leaves_at_bottom = if last.is_some() { Lane::ZERO } else { Lane::ONE };
        for escape in &escapes {
            leaves_at_bottom = self.or(leaves_at_bottom, escape.condition);
        }
        let next = self.merge_escapes(escapes, last).unwrap_or_else(|| open.carried.clone());

        let mut is_settled = true;
        for (&variable, &value) in &next {
            let assumed = open.changing.get(&variable).copied();
            let found = assumed.unwrap_or(self.facts(self.get(variable))).common(self.facts(value));
            // A bound would hold for a first turn, and cost another round for most counters.
            let found = Facts { is_at_most_one: found.is_truth_value() && self.constant(value).is_none(), ..found };
            if assumed != Some(found) && (assumed.is_some() || value != self.get(variable)) {
                open.changing.insert(variable, found);
                is_settled = false;
            }
        }
        if !is_settled {
            self.open_loop(open.flag, open.turns, open.changing);
            return false;
        }

        let mut variables = Vec::new();
        for (index, (&variable, &carried)) in open.carried.iter().enumerate() {
            let exit = self.intern(Operation::Exit { repetition: open.repetition, variable: index as u32 }, &[]);
            self.program.facts[exit.index()] = self.facts(carried);
            variables.push(LoopVariable { initial: self.get(variable), carried, next: next[&variable], exit });
            self.set(variable, exit);
        }
        self.program.loops[open.repetition as usize] =
            Loop { turns: open.turns, variables, leaves_at_top, leaves_at_bottom };
        for scope in open.passing {
            self.begin_branch(self.get(self.flag(scope)), BranchHint::Any);
            self.escape(scope);
            self.end_branch();
        }
        true
    }
}
