//! Variables, branches, jumps and loops, which the builder turns into merges of pure values.
//!
//! A [`Variable`] holds whichever lane it was last given. Each open construct is a frame that notes what its variables
//! held before. When it ends, their values on each way through it are merged. `return`, `break` and `continue` are all
//! [`Builder::escape`] to the end of a [`Scope`], so a front end keeps no flags.
//!
//! ```text
//! let scope = builder.begin_scope();            // a call, an unrolled loop, or one turn of any loop
//! builder.begin_branch(condition, hint);
//! builder.set(result, value);
//! builder.escape(scope);                        // `return value;`
//! builder.begin_otherwise();                    // may be left out
//! builder.end_branch();
//! builder.end_scope();
//!
//! let scope = builder.begin_loop(turns);
//! loop {
//!     ...                                       // `builder.escape(scope)` is `break`
//!     if builder.end_loop() { break; }
//! }
//! ```

mod loops;

use std::collections::BTreeMap;
use std::mem;

use super::{BranchHint, Builder, Lane, Operation};
use loops::OpenLoop;

/// One float that can be assigned to. One made inside a construct must not be read after its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variable(u32);

/// The least value that has been clipped inside a loop.
const LEAST_CLIP: Variable = Variable(0);

/// An open scope or loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope(usize);

/// What is needed to take back everything since [`Builder::begin_attempt`].
pub struct Attempt {
    depth: usize,
    clips: usize,
    /// How many escapes each open frame had.
    escapes: Vec<usize>,
}

type Values = BTreeMap<Variable, Lane>;

struct Escape {
    /// Whether it is taken, given that no earlier one to this scope or an outer one was.
    condition: Lane,
    /// Whether it or an earlier one to this scope is taken.
    any_so_far: Lane,
    hint: BranchHint,
    values: Values,
}

enum Construct {
    Then {
        condition: Lane,
        hint: BranchHint,
    },
    /// `then` has the values after the first arm, or `None` if its end is not reached.
    Otherwise {
        condition: Lane,
        hint: BranchHint,
        then: Option<Values>,
    },
    /// `flag` is set by an escape from inside a loop, which has to leave the loop first.
    Scope {
        flag: Variable,
    },
    Loop(OpenLoop),
    Attempt,
}

struct Frame {
    construct: Construct,
    /// Those from here on were made inside it.
    first_variable: Variable,
    /// What each earlier variable that it has changed held at its start.
    originals: Values,
    escapes: Vec<Escape>,
    was_reachable: bool,
}

pub(super) struct Flow {
    values: Vec<Lane>,
    frames: Vec<Frame>,
    is_reachable: bool,
    branches: u32,
    /// How many values have been saved, restored and merged.
    effort: usize,
}

impl Default for Flow {
    fn default() -> Self {
        Self { values: vec![Lane::ZERO], frames: Vec::new(), is_reachable: true, branches: 0, effort: 0 }
    }
}

impl Builder {
    pub fn variable(&mut self, initial: Lane) -> Variable {
        self.flow.values.push(initial);
        Variable(self.flow.values.len() as u32 - 1)
    }

    pub fn get(&self, variable: Variable) -> Lane {
        self.flow.values[variable.0 as usize]
    }

    pub fn set(&mut self, variable: Variable, value: Lane) {
        let original = mem::replace(&mut self.flow.values[variable.0 as usize], value);
        if let Some(frame) = self.flow.frames.last_mut()
            && variable < frame.first_variable
            && value != original
        {
            frame.originals.entry(variable).or_insert(original);
        }
    }

    /// False from an [`escape`](Self::escape) to the end of its arm or scope. Code there has no effect.
    pub fn is_reachable(&self) -> bool {
        self.flow.is_reachable
    }

    /// How much work branches and jumps have taken, for a front end to hold against its limit.
    pub fn effort(&self) -> usize {
        self.flow.effort
    }

    fn open(&mut self, construct: Construct) {
        let first_variable = Variable(self.flow.values.len() as u32);
        let was_reachable = self.flow.is_reachable;
        let frame = Frame { construct, first_variable, originals: Values::new(), escapes: Vec::new(), was_reachable };
        self.flow.frames.push(frame);
    }

    /// Goes back to the state at the innermost frame's start. Gives the values at its end too, if that is reached.
    fn close(&mut self) -> (Frame, Option<Values>) {
        let mut frame = self.flow.frames.pop().expect("a construct is open");
        let mut values = mem::take(&mut frame.originals);
        self.flow.effort += values.len();
        for (variable, value) in &mut values {
            mem::swap(value, &mut self.flow.values[variable.0 as usize]);
        }
        let is_reached = mem::replace(&mut self.flow.is_reachable, frame.was_reachable);
        (frame, is_reached.then_some(values))
    }

    /// Goes on with these values, or as unreachable.
    fn resume(&mut self, values: Option<Values>) {
        self.flow.is_reachable = values.is_some();
        for (variable, value) in values.unwrap_or_default() {
            self.set(variable, value);
        }
    }

    /// The values after one of two ways. A variable that a way does not list has its present value there.
    fn merge(
        &mut self,
        condition: Lane,
        hint: BranchHint,
        then: Option<Values>,
        otherwise: Option<Values>,
    ) -> Option<Values> {
        let (then, otherwise) = match (condition, then, otherwise) {
            (Lane::ONE, only, _) | (Lane::ZERO, _, only) | (_, only, None) | (_, None, only) => return only,
            (_, Some(then), Some(otherwise)) => (then, otherwise),
        };
        let branch = self.flow.branches;
        self.flow.branches += 1;
        let mut merged = otherwise.clone();
        merged.extend(&then);
        for (variable, value) in &mut merged {
            let sides = [&then, &otherwise].map(|side| side.get(variable).copied().unwrap_or(self.get(*variable)));
            *value = match sides {
                [then, otherwise] if then == otherwise || hint == BranchHint::Flatten => {
                    self.select(condition, then, otherwise)
                }
                [then, otherwise] => self.intern(Operation::Merge { branch, hint }, &[condition, then, otherwise]),
            };
        }
        Some(merged)
    }

    /// Starts the arm that runs unless `condition` is 0. Any profile takes a branch: one without them computes both arms.
    pub fn begin_branch(&mut self, condition: Lane, hint: BranchHint) {
        let condition = self.truth(condition);
        self.open(Construct::Then { condition, hint });
        self.flow.is_reachable &= condition != Lane::ZERO;
    }

    pub fn begin_otherwise(&mut self) {
        let (frame, then) = self.close();
        let Construct::Then { condition, hint } = frame.construct else { unreachable!("a first arm is open") };
        self.open(Construct::Otherwise { condition, hint, then });
        self.flow.is_reachable &= condition != Lane::ONE;
    }

    pub fn end_branch(&mut self) {
        if let Some(Frame { construct: Construct::Then { .. }, .. }) = self.flow.frames.last() {
            self.begin_otherwise();
        }
        let (frame, otherwise) = self.close();
        let Construct::Otherwise { condition, hint, then } = frame.construct else { unreachable!("a branch is open") };
        let merged = self.merge(condition, hint, then, otherwise);
        self.resume(merged);
    }

    pub fn begin_scope(&mut self) -> Scope {
        let flag = self.variable(Lane::ZERO);
        self.open(Construct::Scope { flag });
        Scope(self.flow.frames.len() - 1)
    }

    pub fn end_scope(&mut self) {
        let (frame, last) = self.close();
        let merged = self.merge_escapes(frame.escapes, last);
        self.resume(merged);
    }

    fn merge_escapes(&mut self, escapes: Vec<Escape>, last: Option<Values>) -> Option<Values> {
        let backward = escapes.into_iter().rev();
        backward.fold(last, |later, escape| self.merge(escape.condition, escape.hint, Some(escape.values), later))
    }

    /// Whether the present point is reached from the start of the frame at `depth`.
    fn path_condition(&mut self, depth: usize) -> Lane {
        let mut path = Lane::ONE;
        for index in depth..self.flow.frames.len() {
            let frame = &self.flow.frames[index];
            let term = match (&frame.construct, frame.escapes.last()) {
                (&Construct::Then { condition, .. }, _) => condition,
                (&Construct::Otherwise { condition, .. }, _) | (_, Some(&Escape { any_so_far: condition, .. })) => {
                    self.not(condition)
                }
                _ => Lane::ONE,
            };
            path = self.and(path, term);
        }
        path
    }

    fn innermost_loop(&self) -> Option<usize> {
        self.flow.frames.iter().rposition(|frame| matches!(frame.construct, Construct::Loop(_)))
    }

    /// The variable that an escape to `scope` sets before it leaves a loop.
    fn flag(&self, scope: Scope) -> Variable {
        match self.flow.frames[scope.0].construct {
            Construct::Scope { flag } | Construct::Loop(OpenLoop { flag, .. }) => flag,
            _ => unreachable!("the scope is open"),
        }
    }

    /// Jumps to the end of a scope or out of a loop, from any depth inside it.
    pub fn escape(&mut self, mut scope: Scope) {
        if !self.flow.is_reachable {
            return;
        }
        if let Some(depth) = self.innermost_loop().filter(|&depth| depth > scope.0) {
            self.set(self.flag(scope), Lane::ONE);
            if let Construct::Loop(open) = &mut self.flow.frames[depth].construct
                && !open.passing.contains(&scope)
            {
                open.passing.push(scope);
            }
            scope = Scope(depth);
        }
        let condition = self.path_condition(scope.0 + 1);
        let earlier = self.flow.frames[scope.0].escapes.last().map_or(Lane::ZERO, |escape| escape.any_so_far);
        let any_so_far = self.or(earlier, condition);
        let inside = &self.flow.frames[scope.0..];
        let hint = inside.iter().rev().find_map(|frame| match frame.construct {
            Construct::Then { hint, .. } | Construct::Otherwise { hint, .. } => Some(hint),
            _ => None,
        });
        let changed = inside.iter().flat_map(|frame| frame.originals.range(..inside[0].first_variable));
        let values = changed.map(|(&variable, _)| (variable, self.get(variable))).collect();
        let escape = Escape { condition, any_so_far, hint: hint.unwrap_or_default(), values };
        self.flow.effort += escape.values.len() + inside.len();
        self.flow.frames[scope.0].escapes.push(escape);
        self.flow.is_reachable = false;
    }

    /// Discards the pixel if the present point is reached and `value` is below zero.
    pub fn clip(&mut self, value: Lane) {
        if !self.flow.is_reachable || self.facts(value).is_not_negative {
            return;
        }
        if self.innermost_loop().is_some() {
            let least = self.minimum(self.get(LEAST_CLIP), value);
            return self.set(LEAST_CLIP, least);
        }
        let is_reached = self.path_condition(0);
        let value = self.select(is_reached, value, Lane::ZERO);
        self.program.clips.push(value);
    }

    /// Discards the pixel if the present point is reached.
    pub fn discard(&mut self) {
        let below_zero = self.literal(-1.0);
        self.clip(below_zero);
    }

    pub(super) fn clip_after_loops(&mut self) {
        if self.get(LEAST_CLIP) != Lane::ZERO {
            self.program.clips.push(self.get(LEAST_CLIP));
        }
    }

    /// Starts code that may be taken back, such as a loop that is unrolled until its condition fails to fold.
    pub fn begin_attempt(&mut self) -> Attempt {
        let escapes = self.flow.frames.iter().map(|frame| frame.escapes.len()).collect();
        let attempt = Attempt { depth: self.flow.frames.len(), clips: self.program.clips.len(), escapes };
        self.open(Construct::Attempt);
        attempt
    }

    /// Keeps what was built. Every construct inside it must have ended.
    pub fn commit(&mut self, attempt: Attempt) {
        debug_assert_eq!(self.flow.frames.len(), attempt.depth + 1);
        let (_, values) = self.close();
        self.resume(values);
    }

    /// Takes back every assignment, escape and clip, and closes whatever is still open inside it.
    pub fn abandon(&mut self, attempt: Attempt) {
        while self.flow.frames.len() > attempt.depth {
            self.close();
        }
        self.program.clips.truncate(attempt.clips);
        for (frame, escapes) in self.flow.frames.iter_mut().zip(attempt.escapes) {
            frame.escapes.truncate(escapes);
        }
    }
}
