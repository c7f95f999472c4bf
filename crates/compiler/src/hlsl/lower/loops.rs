//! Loops, which are unrolled or become real ones.
//!
//! A profile without loops unrolls every one. Others unroll a short loop, and one whose counter picks among things that
//! registers cannot index. To learn which it is, one form is built as an attempt, and taken back if it turns out badly.

use std::mem::replace;

use super::places::OUT_OF_BOUNDS;
use super::statements::{AVOID_FLOW_CONTROL, PREFER_FLOW_CONTROL};
use super::{Lowering, Unrolling, fail};
use crate::diagnostic::Result;
use crate::hlsl::syntax::Operator;
use crate::hlsl::typed::{Expression, Kind, Loop, LoopHint};
use crate::program::{Binary, BranchHint, Lane, MAX_TURNS, Operation, Scope, Unary};

/// The most turns of an unrolled loop.
const MAX_UNROLLED: usize = 1024;
/// A loop whose turns weigh no more than this together is unrolled.
const SHORT: usize = 32;
/// How many turns a loop that may end at a `break` gets, to show that its count is constant.
const TRIAL_TURNS: usize = 8;
/// The most elements of an array for whose sake a loop without a constant count is unrolled by choice.
const SMALL_ARRAY: usize = 32;
/// How many such loops are tried inside each other. Each multiplies the work of a trial that fails.
const MAX_ARRAY_TRIALS: usize = 2;

/// How often a loop's condition holds.
enum Turns {
    Constant(usize),
    /// As often as an `int` uniform says.
    Uniform(Lane),
    TooMany,
    Unknown,
}

/// How far a loop is unrolled.
#[derive(Clone, Copy)]
enum Extent {
    /// Until it ends, or an index shows that it must have, which has to be within this many turns.
    Whole(usize),
    /// The source promises that this many turns are enough.
    AtMost(usize),
    /// Only while its condition is constant, and for this many turns.
    Trial(usize),
}

/// Whether a loop's step is `i += n`, `i++` or `i = i + n`.
fn is_addition(step: &Expression) -> bool {
    match &step.kind {
        Kind::Update { link, .. } => link.operator == Operator::Add,
        Kind::Assign { target, value } => match (&target.kind, &value.kind) {
            (Kind::Variable(counter), Kind::Chain(first, links)) => {
                matches!(first.kind, Kind::Variable(read) if read == *counter)
                    && matches!(&links[..], [link] if link.operator == Operator::Add)
            }
            _ => false,
        },
        _ => false,
    }
}

impl Lowering<'_> {
    #[inline(never)]
    pub(super) fn repetition(&mut self, repetition: &Loop) -> Result<()> {
        self.enter(repetition.position)?;
        let has_loops = self.target.profile.is_some_and(|profile| profile.has_static_flow());
        let is_kept = match repetition.hint {
            LoopHint::Any | LoopHint::Loop if has_loops => self.try_other_forms(repetition)?,
            _ => false,
        };
        if !is_kept {
            let extent = if let LoopHint::Unroll(Some(turns)) = repetition.hint {
                Extent::AtMost(turns)
            } else {
                Extent::Whole(MAX_UNROLLED)
            };
            if !self.unroll(repetition, extent)? {
                let message = format!("this loop has to be unrolled, and does not end within {MAX_UNROLLED} turns");
                return fail(repetition.position, 3511, message);
            }
        }
        self.leave();
        Ok(())
    }

    /// False if the loop is to be unrolled after all.
    fn try_other_forms(&mut self, repetition: &Loop) -> Result<bool> {
        let flags = self.target.flags;
        let is_wanted = repetition.hint == LoopHint::Loop || flags & PREFER_FLOW_CONTROL != 0;
        let can_leave = self.target.profile.is_some_and(|profile| profile.has_dynamic_flow());
        let most = self.builder.literal(MAX_TURNS.into());
        match self.count_turns(repetition)? {
            Turns::Constant(turns) => {
                let is_short = turns.saturating_mul(repetition.weight) <= SHORT || flags & AVOID_FLOW_CONTROL != 0;
                if turns <= 1 || turns > MAX_TURNS as usize || (is_short && !is_wanted) {
                    return Ok(false);
                }
                let bearable = match repetition.has_exit {
                    _ if is_wanted => Unrolling::Better,
                    true => Unrolling::Needless,
                    false => Unrolling::IfUneven,
                };
                let turns = self.builder.literal(turns as f64);
                self.try_real_loop(repetition, turns, None, bearable)
            }
            Turns::Uniform(turns) if is_wanted || self.asks_for_registers(turns) => {
                self.try_real_loop(repetition, turns, None, Unrolling::Better)
            }
            // As in Microsoft's compiler, a loop over an array that registers cannot index is unrolled to its end.
            Turns::Uniform(turns) => Ok(self.try_real_loop(repetition, turns, None, Unrolling::IfUneven)?
                || self.try_unrolling_over_array(repetition)
                || self.try_real_loop(repetition, turns, None, Unrolling::Better)?),
            Turns::TooMany if !repetition.has_exit => Ok(false),
            Turns::Unknown if !repetition.is_counted && !is_wanted && self.try_unrolling(repetition) => Ok(true),
            // `vs_2_0` cannot leave a loop, and would take all 255 turns.
            Turns::Unknown if !can_leave && !is_wanted && self.try_unrolling_over_array(repetition) => Ok(true),
            Turns::TooMany | Turns::Unknown => {
                let is_kept = self.try_real_loop(repetition, most, repetition.condition.as_ref(), Unrolling::Better)?;
                if !can_leave {
                    self.wish(Unrolling::Better);
                }
                Ok(is_kept)
            }
        }
    }

    fn asks_for_registers(&self, lane: Lane) -> bool {
        let Operation::Uniform(scalar) = self.builder.program().node(lane).operation else { return false };
        !self.uniforms[scalar.uniform.0 as usize].requests.is_empty()
    }

    /// Keeps what `build` makes only if it gives true.
    fn attempt(&mut self, build: impl FnOnce(&mut Self) -> Result<bool>) -> Result<bool> {
        let context = self.context.clone();
        let calls = self.calls.len();
        let unrolling = self.unrolling;
        let attempt = self.builder.begin_attempt();
        let outcome = build(self);
        if outcome == Ok(true) {
            self.builder.commit(attempt);
            self.wish(unrolling);
        } else {
            self.builder.abandon(attempt);
            self.context = context;
            self.calls.truncate(calls);
            self.unrolling = unrolling;
        }
        outcome
    }

    /// Runs the condition and the step without the body.
    #[inline(never)]
    fn count_turns(&mut self, repetition: &Loop) -> Result<Turns> {
        let mut turns = Turns::Unknown;
        if let Loop { is_counted: true, condition: Some(condition), step: Some(step), .. } = repetition {
            self.attempt(|lowering| {
                turns = lowering.count(condition, step)?;
                Ok(false)
            })?;
        }
        Ok(turns)
    }

    fn count(&mut self, condition: &Expression, step: &Expression) -> Result<Turns> {
        // `i < count` and `i + 1 <= count` show themselves in a few turns, if the step adds a constant.
        let adds = is_addition(step);
        let mut limit = None;
        for turn in 0..=MAX_UNROLLED {
            let holds = self.value(condition)?[0];
            match (self.builder.constant(holds), limit) {
                (Some(0.0), None) => return Ok(Turns::Constant(turn)),
                (Some(_), None) => {}
                _ => match self.uniform_limit(holds, turn).filter(|&found| adds && (turn == 0 || limit == Some(found)))
                {
                    Some(found) if turn == 2 => return Ok(Turns::Uniform(found)),
                    Some(found) => limit = Some(found),
                    None => return Ok(Turns::Unknown),
                },
            }
            self.value(step)?;
        }
        Ok(Turns::TooMany)
    }

    /// The uniform `count`, if the lane says that `turn < count`.
    fn uniform_limit(&self, holds: Lane, turn: usize) -> Option<Lane> {
        let node = self.builder.program().node(holds);
        let (limit, bound, expected) = match node.operation {
            Operation::Binary(Binary::Less) => (node.operands[1], node.operands[0], turn),
            Operation::Binary(Binary::GreaterOrEqual) => (node.operands[0], node.operands[1], turn + 1),
            Operation::Binary(Binary::NotEqual) => (node.operands[0], node.operands[1], turn),
            _ => return None,
        };
        (self.builder.constant(bound) == Some(expected as f64) && self.builder.can_count_turns(limit)).then_some(limit)
    }

    #[inline(never)]
    fn try_unrolling(&mut self, repetition: &Loop) -> bool {
        let turns = if repetition.has_exit { TRIAL_TURNS } else { MAX_UNROLLED };
        self.attempt(|lowering| lowering.unroll(repetition, Extent::Trial(turns))) == Ok(true)
    }

    #[inline(never)]
    fn try_unrolling_over_array(&mut self, repetition: &Loop) -> bool {
        if self.context.array_trials == MAX_ARRAY_TRIALS {
            return false;
        }
        self.context.array_trials += 1;
        let outcome = self.attempt(|lowering| lowering.unroll(repetition, Extent::Whole(SMALL_ARRAY)));
        self.context.array_trials -= 1;
        outcome == Ok(true)
    }

    /// A loop of at most `turns`, which also ends when `test` fails. False if its body wants more than is `bearable`.
    #[inline(never)]
    fn try_real_loop(
        &mut self,
        repetition: &Loop,
        turns: Lane,
        test: Option<&Expression>,
        bearable: Unrolling,
    ) -> Result<bool> {
        self.attempt(|lowering| {
            lowering.unrolling = Unrolling::Needless;
            let scope = lowering.builder.begin_loop(turns);
            loop {
                lowering.test(test.filter(|_| repetition.tests_first), scope)?;
                lowering.turn(repetition, scope)?;
                lowering.test(test.filter(|_| !repetition.tests_first), scope)?;
                if lowering.unrolling > bearable {
                    return Ok(false);
                }
                if lowering.builder.end_loop() {
                    return Ok(true);
                }
            }
        })
    }

    /// Leaves the loop unless the condition holds. Gives whether that was known beforehand.
    fn test(&mut self, condition: Option<&Expression>, scope: Scope) -> Result<bool> {
        let Some(condition) = condition.filter(|_| self.builder.is_reachable()) else { return Ok(true) };
        let holds = self.value(condition)?[0];
        let fails = if self.upper_bound(holds, 4) < 1.0 { Lane::ONE } else { self.builder.not(holds) };
        if fails != Lane::ZERO {
            self.builder.begin_branch(fails, BranchHint::Any);
            self.builder.escape(scope);
            self.builder.end_branch();
        }
        Ok(self.builder.constant(fails).is_some())
    }

    /// The body and the step.
    fn turn(&mut self, repetition: &Loop, scope: Scope) -> Result<()> {
        let outer_break = self.context.break_scope.replace(scope);
        let outer_continue = self.context.continue_scope.replace(self.builder.begin_scope());
        self.block(&repetition.body, repetition.position)?;
        self.builder.end_scope();
        self.context.break_scope = outer_break;
        self.context.continue_scope = outer_continue;
        if let Some(step) = repetition.step.as_ref().filter(|_| self.builder.is_reachable()) {
            self.value(step)?;
        }
        Ok(())
    }

    /// False if the loop has not ended within its extent, and then its scope is still open.
    #[inline(never)]
    fn unroll(&mut self, repetition: &Loop, extent: Extent) -> Result<bool> {
        let (Extent::Whole(most) | Extent::AtMost(most) | Extent::Trial(most)) = extent;
        let most = most.min(MAX_UNROLLED);
        let scope = self.builder.begin_scope();
        let mut is_certain = repetition.condition.is_some();
        for turn in 0.. {
            let condition = repetition.condition.as_ref().filter(|_| turn > 0 || repetition.tests_first);
            let is_known = self.test(condition, scope)?;
            is_certain &= is_known;
            match extent {
                _ if !self.builder.is_reachable() => break,
                Extent::AtMost(turns) if turn == turns => break,
                Extent::Trial(_) if !is_known => return Ok(false),
                _ if turn == most => return Ok(false),
                Extent::Whole(_) | Extent::AtMost(_) if !is_certain && turn > 0 => {
                    if !self.turn_within_bounds(repetition, scope)? {
                        break;
                    }
                }
                _ => self.turn(repetition, scope)?,
            }
        }
        self.builder.end_scope();
        Ok(true)
    }

    /// Takes a turn, unless it would index past the end of an array. No valid run of the loop gets that far.
    #[inline(never)]
    fn turn_within_bounds(&mut self, repetition: &Loop, scope: Scope) -> Result<bool> {
        let outer = replace(&mut self.context.is_seeking_bound, true);
        let outcome = self.attempt(|lowering| lowering.turn(repetition, scope).map(|()| true));
        self.context.is_seeking_bound = outer;
        match outcome {
            Err(error) if error.code == OUT_OF_BOUNDS => Ok(false),
            outcome => outcome,
        }
    }

    /// A number that the lane never exceeds, by a look at `depth` operations. It ends `i < min(count, 4)`.
    fn upper_bound(&self, lane: Lane, depth: usize) -> f64 {
        let builder = &self.builder;
        let node = builder.program().node(lane);
        let known =
            builder.constant(lane).unwrap_or(if builder.facts(lane).is_at_most_one { 1.0 } else { f64::INFINITY });
        let Some(depth) = depth.checked_sub(1) else { return known };
        let bound = |operand: usize| self.upper_bound(node.operands[operand], depth);
        let constant = |operand: usize| builder.constant(node.operands[operand]);
        known.min(match node.operation {
            Operation::Binary(Binary::Less) => f64::from(constant(0).is_none_or(|left| left < bound(1))),
            Operation::Binary(Binary::GreaterOrEqual) => f64::from(constant(1).is_none_or(|right| bound(0) >= right)),
            Operation::Binary(Binary::Minimum | Binary::And) => bound(0).min(bound(1)),
            Operation::Binary(Binary::Maximum) => bound(0).max(bound(1)),
            Operation::Binary(Binary::Add) => bound(0) + bound(1),
            Operation::Binary(Binary::Multiply) => {
                constant(1).filter(|&factor| factor > 0.0).map_or(known, |factor| bound(0) * factor)
            }
            Operation::Unary(Unary::Floor) => bound(0).floor(),
            Operation::Unary(Unary::Truncate) => bound(0).trunc(),
            Operation::Select | Operation::Merge { .. } => bound(1).max(bound(2)),
            _ => known,
        })
    }
}
