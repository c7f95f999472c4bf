//! Statements other than loops. A branch whose condition is constant leaves only the arm that is taken.

use super::Lowering;
use crate::diagnostic::{Position, Result};
use crate::hlsl::typed::{Arm, Case, Expression, Statement, VariableId};
use crate::program::{BranchHint, Lane, Scope};

/// `D3DXSHADER_AVOID_FLOW_CONTROL`.
pub(super) const AVOID_FLOW_CONTROL: u32 = 1 << 9;
/// `D3DXSHADER_PREFER_FLOW_CONTROL`.
pub(super) const PREFER_FLOW_CONTROL: u32 = 1 << 10;
/// The most arms of one `if` whose conditions are not constant. Each is inside the one before.
const MAX_OPEN_ARMS: usize = 1024;

impl Lowering<'_> {
    /// `position` is that of the innermost function or loop.
    pub(super) fn block(&mut self, statements: &[Statement], position: Position) -> Result<()> {
        self.enter(position)?;
        for statement in statements {
            if !self.builder.is_reachable() {
                break;
            }
            self.spend(1, position)?;
            match statement {
                Statement::Declare { variable, initializer } => self.declare(*variable, initializer.as_ref()),
                Statement::Expression(expression) => self.value(expression).map(drop),
                Statement::Block(inner) => self.block(inner, position),
                Statement::If { hint, arms, otherwise } => self.branch(*hint, arms, otherwise, position),
                Statement::Loop(repetition) => self.repetition(repetition),
                Statement::Switch { selector, cases } => self.switch(selector, cases),
                Statement::Return(value) => self.return_statement(value.as_ref()),
                Statement::Break => self.jump(self.context.break_scope),
                Statement::Continue => self.jump(self.context.continue_scope),
                Statement::Discard(position) => self.need_pixels("discard", *position).map(|()| self.builder.discard()),
            }?;
        }
        self.leave();
        Ok(())
    }

    #[inline(never)]
    fn declare(&mut self, variable: VariableId, initializer: Option<&Expression>) -> Result<()> {
        let lanes = match initializer {
            Some(initializer) => self.value(initializer)?,
            None => vec![Lane::ZERO; self.declarations.variable(variable).ty.size()],
        };
        self.bind(variable, lanes)
    }

    fn jump(&mut self, scope: Option<Scope>) -> Result<()> {
        if let Some(scope) = scope {
            self.builder.escape(scope);
        }
        Ok(())
    }

    #[inline(never)]
    fn return_statement(&mut self, value: Option<&Expression>) -> Result<()> {
        let lanes = value.map(|value| self.value(value)).transpose()?.unwrap_or_default();
        if let Some((scope, result)) = &self.context.function {
            for (&variable, lane) in result.iter().zip(lanes) {
                self.builder.set(variable, lane);
            }
            self.builder.escape(*scope);
        }
        Ok(())
    }

    #[inline(never)]
    fn branch(&mut self, hint: BranchHint, arms: &[Arm], otherwise: &[Statement], position: Position) -> Result<()> {
        let hint = match hint {
            BranchHint::Any if self.target.flags & AVOID_FLOW_CONTROL != 0 => BranchHint::Flatten,
            BranchHint::Any if self.target.flags & PREFER_FLOW_CONTROL != 0 => BranchHint::Branch,
            _ => hint,
        };
        let mut open = 0;
        let mut last = otherwise;
        for arm in arms {
            let condition = self.value(&arm.condition)?[0];
            match self.builder.constant(condition) {
                Some(0.0) => {}
                Some(_) => {
                    last = &arm.body;
                    break;
                }
                None if open == MAX_OPEN_ARMS => {
                    return Err(super::too_large(position, MAX_OPEN_ARMS, "arms in one 'if'"));
                }
                None => {
                    self.builder.begin_branch(condition, hint);
                    self.block(&arm.body, position)?;
                    self.builder.begin_otherwise();
                    open += 1;
                }
            }
        }
        self.block(last, position)?;
        for _ in 0..open {
            self.builder.end_branch();
            self.spend(1, position)?;
        }
        Ok(())
    }

    /// Each case is a branch that is taken if its label matches, or if the one before it falls through.
    #[inline(never)]
    fn switch(&mut self, selector: &Expression, cases: &[Case]) -> Result<()> {
        let position = selector.position;
        let selector = self.value(selector)?[0];
        self.spend(cases.len(), position)?;
        let is_selected = |label| {
            let label = self.builder.literal(label);
            self.builder.equal(selector, label)
        };
        let matches: Vec<Lane> = cases.iter().filter_map(|case| case.label).map(is_selected).collect();
        let any_matches = matches.iter().fold(Lane::ZERO, |any, &lane| self.builder.or(any, lane));
        let mut matches = matches.into_iter();

        let outer = self.context.break_scope.replace(self.builder.begin_scope());
        let mut falls_through = Lane::ZERO;
        for case in cases {
            let is_entered = case.label.and_then(|_| matches.next()).unwrap_or_else(|| self.builder.not(any_matches));
            let runs = self.builder.or(falls_through, is_entered);
            self.builder.begin_branch(runs, BranchHint::Any);
            self.block(&case.body, position)?;
            falls_through = if self.builder.is_reachable() { runs } else { Lane::ZERO };
            self.builder.end_branch();
        }
        self.builder.end_scope();
        self.context.break_scope = outer;
        Ok(())
    }
}
