//! Statements.

use super::Parser;
use crate::diagnostic::Result;
use crate::hlsl::syntax::{Arm, Case, Expression, ExpressionKind, Hint, Loop, Statement, StatementKind};
use crate::token::Punctuator::{
    self, Colon, LeftBrace, LeftBracket, LeftParenthesis, RightBrace, RightBracket, RightParenthesis, Semicolon,
};

/// Takes the `i++` from the end of a `while`'s body. As a step, it lets an `int` uniform count the loop's turns.
fn take_step(body: &mut Statement) -> Option<Expression> {
    let StatementKind::Block(statements) = &mut body.kind else { return None };
    let StatementKind::Expression(step) = &statements.last()?.kind else { return None };
    let ExpressionKind::Step { target, .. } = &step.kind else { return None };
    let ExpressionKind::Name(counter) = &target.kind else { return None };
    let declares_counter = |statement: &Statement| {
        let declaration = match &statement.kind {
            StatementKind::Loop(inner) => inner.start.as_ref().map(|start| &start.kind),
            other => Some(other),
        };
        matches!(declaration, Some(StatementKind::Declaration(declaration))
            if declaration.declarators.iter().any(|declarator| declarator.name.text == *counter))
    };
    if statements.iter().any(declares_counter) {
        return None;
    }
    let step = step.clone();
    statements.pop();
    Some(step)
}

impl Parser<'_> {
    pub(super) fn block(&mut self) -> Result<Vec<Statement>> {
        let mut statements = Vec::new();
        let scope = self.hidden.len();
        self.expect(LeftBrace)?;
        while !self.take(RightBrace) {
            statements.push(self.statement()?);
        }
        self.close_scope(scope);
        Ok(statements)
    }

    fn statement(&mut self) -> Result<Statement> {
        self.enter()?;
        let hint = self.hint()?;
        let position = self.position();
        let kind = match self.word(0) {
            "if" => self.if_statement(hint),
            "for" => self.for_statement(hint),
            "while" => self.while_statement(hint),
            "do" => self.do_statement(hint),
            "switch" => self.switch_statement(),
            "return" | "break" | "continue" | "discard" => self.jump(),
            _ if self.is(0, LeftBrace) => self.block().map(StatementKind::Block),
            _ => self.simple_statement(),
        }?;
        self.leave();
        Ok(Statement { kind, position })
    }

    fn hint(&mut self) -> Result<Hint> {
        let mut hint = Hint::None;
        while self.take(LeftBracket) {
            let name = self.identifier()?;
            let mut arguments = if self.is(0, LeftParenthesis) { self.arguments()? } else { Vec::new() };
            self.expect(RightBracket)?;
            match name.text.to_ascii_lowercase().as_str() {
                "branch" | "loop" | "fastopt" => hint = Hint::Keep,
                "flatten" | "unroll" => hint = Hint::Remove(arguments.pop().map(Box::new)),
                _ => {}
            }
        }
        Ok(hint)
    }

    /// A declaration, an expression or nothing, and a semicolon.
    fn simple_statement(&mut self) -> Result<StatementKind> {
        let after_name = self.path_length(0);
        let two_names = self.is_identifier(0) && self.is_identifier(after_name);
        if two_names || (self.starts_specifier(0) && !self.is(after_name, LeftParenthesis)) {
            return Ok(StatementKind::Declaration(Box::new(self.declaration()?)));
        }
        Ok(self.expression_until(Semicolon)?.map_or(StatementKind::Block(Vec::new()), StatementKind::Expression))
    }

    fn expression_until(&mut self, end: Punctuator) -> Result<Option<Expression>> {
        let expression = if self.is(0, end) { None } else { Some(self.expression()?) };
        self.expect(end)?;
        Ok(expression)
    }

    fn jump(&mut self) -> Result<StatementKind> {
        let word = self.word(0);
        self.next += 1;
        let kind = match word {
            "return" => return Ok(StatementKind::Return(self.expression_until(Semicolon)?)),
            "break" => StatementKind::Break,
            "continue" => {
                self.continues += 1;
                StatementKind::Continue
            }
            _ => StatementKind::Discard,
        };
        self.expect(Semicolon)?;
        Ok(kind)
    }

    /// The keyword, and the expression in parentheses after it.
    fn condition(&mut self) -> Result<Expression> {
        self.next += 1;
        self.expect(LeftParenthesis)?;
        let condition = self.expression()?;
        self.expect(RightParenthesis)?;
        Ok(condition)
    }

    fn if_statement(&mut self, hint: Hint) -> Result<StatementKind> {
        let mut arms = Vec::new();
        loop {
            let condition = self.condition()?;
            arms.push(Arm { condition, body: self.statement()? });
            if !self.take_word("else") {
                return Ok(StatementKind::If { hint, arms, otherwise: None });
            }
            if self.word(0) != "if" {
                return Ok(StatementKind::If { hint, arms, otherwise: Some(Box::new(self.statement()?)) });
            }
        }
    }

    fn for_statement(&mut self, hint: Hint) -> Result<StatementKind> {
        self.next += 1;
        self.expect(LeftParenthesis)?;
        let position = self.position();
        let start = Some(Statement { kind: self.simple_statement()?, position });
        let condition = self.expression_until(Semicolon)?;
        let step = self.expression_until(RightParenthesis)?;
        let body = self.statement()?;
        Ok(StatementKind::Loop(Box::new(Loop { hint, start, condition, step, body, tests_first: true })))
    }

    fn while_statement(&mut self, hint: Hint) -> Result<StatementKind> {
        let condition = Some(self.condition()?);
        let continues = self.continues;
        let mut body = self.statement()?;
        let step = if self.continues == continues { take_step(&mut body) } else { None };
        Ok(StatementKind::Loop(Box::new(Loop { hint, start: None, condition, step, body, tests_first: true })))
    }

    fn do_statement(&mut self, hint: Hint) -> Result<StatementKind> {
        self.next += 1;
        let body = self.statement()?;
        if self.word(0) != "while" {
            return Err(self.expected("'while'"));
        }
        let condition = Some(self.condition()?);
        self.expect(Semicolon)?;
        Ok(StatementKind::Loop(Box::new(Loop { hint, start: None, condition, step: None, body, tests_first: false })))
    }

    fn switch_statement(&mut self) -> Result<StatementKind> {
        let selector = self.condition()?;
        let mut cases = Vec::new();
        self.expect(LeftBrace)?;
        while !self.take(RightBrace) {
            let label = if self.take_word("case") {
                Some(self.expression()?)
            } else if self.take_word("default") {
                None
            } else {
                return Err(self.expected("'case' or 'default'"));
            };
            self.expect(Colon)?;
            let mut body = Vec::new();
            while !matches!(self.word(0), "case" | "default") && !self.is(0, RightBrace) {
                body.push(self.statement()?);
            }
            cases.push(Case { label, body });
        }
        Ok(StatementKind::Switch { selector, cases })
    }
}
