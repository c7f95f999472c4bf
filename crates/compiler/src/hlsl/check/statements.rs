//! Statements.

use std::mem::replace;

use super::{Checker, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::syntax::{self, Hint, StatementKind};
use crate::hlsl::typed::{Arm, Case, Expression, Loop, LoopHint, Statement, Storage, VariableId};
use crate::hlsl::types::{Scalar, Type};
use crate::program::BranchHint;

impl Checker {
    pub(super) fn block(&mut self, statements: &[syntax::Statement]) -> Result<Vec<Statement>> {
        self.open_scope();
        let checked = self.statements(statements)?;
        self.close_scope();
        Ok(checked)
    }

    pub(super) fn statements(&mut self, statements: &[syntax::Statement]) -> Result<Vec<Statement>> {
        let mut checked = Vec::with_capacity(statements.len());
        for statement in statements {
            checked.push(self.statement(statement)?);
        }
        Ok(checked)
    }

    /// The body of a branch or a loop.
    fn inner(&mut self, statement: &syntax::Statement) -> Result<Vec<Statement>> {
        match &statement.kind {
            StatementKind::Block(statements) => self.block(statements),
            _ => self.block(std::slice::from_ref(statement)),
        }
    }

    fn statement(&mut self, statement: &syntax::Statement) -> Result<Statement> {
        let position = statement.position;
        match &statement.kind {
            StatementKind::Declaration(declaration) => self.local_declaration(declaration, false),
            StatementKind::Expression(expression) => self.expression(expression).map(Statement::Expression),
            StatementKind::Block(statements) => self.block(statements).map(Statement::Block),
            StatementKind::If { hint, arms, otherwise } => self.branch(hint, arms, otherwise.as_deref()),
            StatementKind::Loop(repetition) => self.repetition(repetition, position),
            StatementKind::Switch { selector, cases } => self.switch(selector, cases),
            StatementKind::Return(value) => self.return_statement(value.as_ref(), position),
            StatementKind::Break if self.body.can_break => {
                self.body.breaks += 1;
                Ok(Statement::Break)
            }
            StatementKind::Break => fail(position, 3518, "'break' must be inside a loop or a switch"),
            StatementKind::Continue if self.body.is_in_loop => Ok(Statement::Continue),
            StatementKind::Continue => fail(position, 3519, "'continue' must be inside a loop"),
            StatementKind::Discard => Ok(Statement::Discard(position)),
        }
    }

    fn scalar_condition(&mut self, condition: &syntax::Expression, scalar: Scalar) -> Result<Expression> {
        let condition = self.expression(condition)?;
        if condition.ty.numeric().is_none_or(|numeric| numeric.shape.size() != 1) {
            return fail(condition.position, 3019, format!("a condition must be a scalar, not '{}'", condition.ty));
        }
        self.convert(condition, &Type::scalar(scalar))
    }

    #[inline(never)]
    fn branch(
        &mut self,
        hint: &Hint,
        arms: &[syntax::Arm],
        otherwise: Option<&syntax::Statement>,
    ) -> Result<Statement> {
        let hint = match hint {
            Hint::None => BranchHint::Any,
            Hint::Keep => BranchHint::Branch,
            Hint::Remove(_) => BranchHint::Flatten,
        };
        let mut checked = Vec::with_capacity(arms.len());
        for arm in arms {
            let reads = self.body.reads.len();
            let condition = self.scalar_condition(&arm.condition, Scalar::Bool)?;
            let is_constant = self.body.reads.len() == reads;
            checked.push(Arm { condition, is_constant, body: self.inner(&arm.body)? });
        }
        let otherwise = otherwise.map(|otherwise| self.inner(otherwise)).transpose()?.unwrap_or_default();
        Ok(Statement::If { hint, arms: checked, otherwise })
    }

    #[inline(never)]
    fn repetition(&mut self, repetition: &syntax::Loop, position: Position) -> Result<Statement> {
        let mut statements = Vec::with_capacity(2);
        match &repetition.start {
            Some(syntax::Statement { kind: StatementKind::Declaration(declaration), .. }) => {
                statements.push(self.local_declaration(declaration, true)?);
            }
            Some(start) => statements.push(self.statement(start)?),
            None => {}
        }
        let first_read = self.body.reads.len();
        let mut checked = self.loop_head(repetition, position)?;
        let head_reads = first_read..self.body.reads.len();

        let Mark { writes, calls, returns, weight } = self.mark();
        let breaks = replace(&mut self.body.breaks, 0);
        let is_in_loop = replace(&mut self.body.is_in_loop, true);
        let can_break = replace(&mut self.body.can_break, true);
        checked.body = self.inner(&repetition.body)?;
        self.body.is_in_loop = is_in_loop;
        self.body.can_break = can_break;
        checked.has_exit = replace(&mut self.body.breaks, breaks) > 0 || self.body.returns != returns;
        checked.weight = self.body.weight - weight;

        let may_change = |id: &VariableId| {
            let variable = self.declarations.variable(*id);
            let is_shared_with_callees = !matches!(variable.storage, Storage::Local) && variable.is_written;
            self.body.last_writes.get(id).is_some_and(|&last| last > writes)
                || (is_shared_with_callees && self.body.calls != calls)
        };
        checked.is_counted &= !self.body.reads[head_reads].iter().any(may_change);
        statements.push(Statement::Loop(checked));
        Ok(Statement::Block(statements))
    }

    fn mark(&self) -> Mark {
        Mark { writes: self.body.writes, calls: self.body.calls, returns: self.body.returns, weight: self.body.weight }
    }

    /// A loop without its body.
    #[inline(never)]
    fn loop_head(&mut self, repetition: &syntax::Loop, position: Position) -> Result<Box<Loop>> {
        let hint = match &repetition.hint {
            Hint::None => LoopHint::Any,
            Hint::Keep => LoopHint::Loop,
            Hint::Remove(None) => LoopHint::Unroll(None),
            Hint::Remove(Some(turns)) => {
                let turns = self.constant_number(turns, 3084, "the count of 'unroll'")? as usize;
                LoopHint::Unroll((turns > 0).then_some(turns))
            }
        };
        let before = self.mark();
        let condition =
            repetition.condition.as_ref().map(|test| self.scalar_condition(test, Scalar::Bool)).transpose()?;
        let only_tests = self.body.writes == before.writes;
        let step = repetition.step.as_ref().map(|step| self.expression(step)).transpose()?;
        Ok(Box::new(Loop {
            hint,
            is_counted: condition.is_some() && step.is_some() && only_tests && self.body.calls == before.calls,
            condition,
            step,
            body: Vec::new(),
            tests_first: repetition.tests_first,
            has_exit: false,
            weight: 0,
            position,
        }))
    }

    #[inline(never)]
    fn switch(&mut self, selector: &syntax::Expression, cases: &[syntax::Case]) -> Result<Statement> {
        let selector = self.scalar_condition(selector, Scalar::Int)?;
        let breaks = self.body.breaks;
        let can_break = replace(&mut self.body.can_break, true);
        let mut checked = Vec::with_capacity(cases.len());
        for case in cases {
            let label =
                case.label.as_ref().map(|label| self.constant_number(label, 3020, "a case's label")).transpose()?;
            checked.push(Case { label, body: self.block(&case.body)? });
        }
        self.body.breaks = breaks;
        self.body.can_break = can_break;
        Ok(Statement::Switch { selector, cases: checked })
    }

    #[inline(never)]
    fn return_statement(&mut self, value: Option<&syntax::Expression>, position: Position) -> Result<Statement> {
        self.body.returns += 1;
        let result = self.body.result.clone().unwrap_or(Type::Void);
        match value.map(|value| self.expression(value)).transpose()? {
            None if result == Type::Void => Ok(Statement::Return(None)),
            None => fail(position, 3080, format!("this function must return a '{result}'")),
            Some(value) if result == Type::Void && value.ty != Type::Void => {
                fail(position, 3079, "a void function cannot return a value")
            }
            Some(value) => Ok(Statement::Return(Some(self.convert(value, &result)?))),
        }
    }
}

/// The counts of a function's body at some point in it.
struct Mark {
    writes: usize,
    calls: usize,
    returns: usize,
    weight: usize,
}
