//! Expressions, with C's precedence.

use super::{Parser, words};
use crate::diagnostic::{Diagnostic, Result};
use crate::hlsl::syntax::{Call, Expression, ExpressionKind, Link, Operator, UnaryOperator};
use crate::token::Punctuator::{
    self, Colon, ColonColon, Comma, Dot, LeftBrace, LeftBracket, LeftParenthesis, Less, Question, RightBrace,
    RightBracket, RightParenthesis, Semicolon,
};
use crate::token::{Number, TokenKind, unescape};

const SUM: u8 = 9;

/// The operator, and how tightly it binds.
fn binary_operator(token: TokenKind) -> Option<(Operator, u8)> {
    let TokenKind::Punctuator(punctuator) = token else { return None };
    Some(match punctuator {
        Punctuator::OrOr => (Operator::Or, 1),
        Punctuator::AndAnd => (Operator::And, 2),
        Punctuator::Bar => (Operator::BitOr, 3),
        Punctuator::Caret => (Operator::BitXor, 4),
        Punctuator::Ampersand => (Operator::BitAnd, 5),
        Punctuator::EqualEqual => (Operator::Equal, 6),
        Punctuator::NotEqual => (Operator::NotEqual, 6),
        Punctuator::Less => (Operator::Less, 7),
        Punctuator::Greater => (Operator::Greater, 7),
        Punctuator::LessEqual => (Operator::LessOrEqual, 7),
        Punctuator::GreaterEqual => (Operator::GreaterOrEqual, 7),
        Punctuator::ShiftLeft => (Operator::ShiftLeft, 8),
        Punctuator::ShiftRight => (Operator::ShiftRight, 8),
        Punctuator::Plus => (Operator::Add, SUM),
        Punctuator::Minus => (Operator::Subtract, SUM),
        Punctuator::Star => (Operator::Multiply, 10),
        Punctuator::Slash => (Operator::Divide, 10),
        Punctuator::Percent => (Operator::Remainder, 10),
        _ => return None,
    })
}

/// The operator of `+=` and the like.
fn compound_operator(token: TokenKind) -> Option<Operator> {
    let TokenKind::Punctuator(punctuator) = token else { return None };
    Some(match punctuator {
        Punctuator::PlusAssign => Operator::Add,
        Punctuator::MinusAssign => Operator::Subtract,
        Punctuator::StarAssign => Operator::Multiply,
        Punctuator::SlashAssign => Operator::Divide,
        Punctuator::PercentAssign => Operator::Remainder,
        Punctuator::AmpersandAssign => Operator::BitAnd,
        Punctuator::BarAssign => Operator::BitOr,
        Punctuator::CaretAssign => Operator::BitXor,
        Punctuator::ShiftLeftAssign => Operator::ShiftLeft,
        Punctuator::ShiftRightAssign => Operator::ShiftRight,
        _ => return None,
    })
}

fn unary_operator(token: TokenKind) -> Option<UnaryOperator> {
    match token {
        TokenKind::Punctuator(Punctuator::Plus) => Some(UnaryOperator::Plus),
        TokenKind::Punctuator(Punctuator::Minus) => Some(UnaryOperator::Negate),
        TokenKind::Punctuator(Punctuator::Not) => Some(UnaryOperator::Not),
        TokenKind::Punctuator(Punctuator::Tilde) => Some(UnaryOperator::Complement),
        _ => None,
    }
}

fn step_operator(token: TokenKind) -> Option<Operator> {
    match token {
        TokenKind::Punctuator(Punctuator::PlusPlus) => Some(Operator::Add),
        TokenKind::Punctuator(Punctuator::MinusMinus) => Some(Operator::Subtract),
        _ => None,
    }
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Expression> {
        let first = self.assignment()?;
        if self.is(0, Comma) { self.comma(first) } else { Ok(first) }
    }

    #[inline(never)]
    fn comma(&mut self, first: Expression) -> Result<Expression> {
        let position = first.position;
        let mut parts = vec![first];
        while self.take(Comma) {
            parts.push(self.assignment()?);
        }
        Ok(Expression { kind: ExpressionKind::Comma(parts), position })
    }

    /// An expression without a comma, or a list in braces.
    pub(super) fn initializer(&mut self) -> Result<Expression> {
        let position = self.position();
        if !self.take(LeftBrace) {
            return self.assignment();
        }
        self.enter()?;
        let mut parts = Vec::new();
        while !self.take(RightBrace) {
            parts.push(self.initializer()?);
            if !self.take(Comma) && !self.is(0, RightBrace) {
                return Err(self.expected("',' or '}'"));
            }
        }
        self.leave();
        Ok(Expression { kind: ExpressionKind::List(parts), position })
    }

    /// An expression that a `>` ends.
    pub(super) fn sum(&mut self) -> Result<Expression> {
        self.chain(SUM)
    }

    fn assignment(&mut self) -> Result<Expression> {
        let first = self.chain(0)?;
        if self.is(0, Question) {
            self.conditional(first)
        } else if self.is(0, Punctuator::Assign) || compound_operator(self.peek(0)).is_some() {
            self.assign(first)
        } else {
            Ok(first)
        }
    }

    #[inline(never)]
    fn conditional(&mut self, condition: Expression) -> Result<Expression> {
        let position = condition.position;
        self.next += 1;
        self.enter()?;
        let yes = Box::new(self.expression()?);
        self.expect(Colon)?;
        let no = Box::new(self.assignment()?);
        self.leave();
        Ok(Expression { kind: ExpressionKind::Conditional { condition: Box::new(condition), yes, no }, position })
    }

    #[inline(never)]
    fn assign(&mut self, target: Expression) -> Result<Expression> {
        let position = target.position;
        let operator = compound_operator(self.peek(0));
        self.next += 1;
        self.enter()?;
        let value = Box::new(self.assignment()?);
        self.leave();
        Ok(Expression { kind: ExpressionKind::Assign { target: Box::new(target), operator, value }, position })
    }

    /// Operands, and the operators between them that bind at least as tightly as `least`.
    fn chain(&mut self, least: u8) -> Result<Expression> {
        let first = self.unary()?;
        let mut links = Vec::new();
        while let Some((operator, binding)) = binary_operator(self.peek(0)).filter(|found| found.1 >= least) {
            self.next += 1;
            self.enter()?;
            links.push(Link { operator, operand: self.chain(binding + 1)? });
            self.leave();
        }
        if links.is_empty() {
            return Ok(first);
        }
        Ok(Expression { position: first.position, kind: ExpressionKind::Chain(Box::new(first), links) })
    }

    fn unary(&mut self) -> Result<Expression> {
        self.enter()?;
        let token = self.peek(0);
        let expression = if unary_operator(token).is_some() || step_operator(token).is_some() {
            self.prefixed()
        } else if self.starts_cast() {
            self.cast()
        } else {
            self.suffixed()
        };
        self.leave();
        expression
    }

    #[inline(never)]
    fn prefixed(&mut self) -> Result<Expression> {
        let position = self.position();
        let token = self.peek(0);
        self.next += 1;
        let target = Box::new(self.unary()?);
        let kind = match step_operator(token) {
            Some(operator) => ExpressionKind::Step { target, operator, gives_old_value: false },
            None => ExpressionKind::Unary(unary_operator(token).unwrap_or(UnaryOperator::Plus), target),
        };
        Ok(Expression { kind, position })
    }

    fn starts_cast(&self) -> bool {
        if !self.is(0, LeftParenthesis) || !self.starts_specifier(1) {
            return false;
        }
        let mut after = 1 + self.path_length(1);
        if self.is(after, Less) {
            // No type's arguments are longer than this, and a bound keeps the search from being quadratic.
            after = (after..after + 32).find(|ahead| self.is(*ahead, Punctuator::Greater)).map_or(after, |end| end + 1);
        }
        if self.is(after, RightParenthesis) {
            // `(Texture);` is a state's value.
            return !self.is(after + 1, Semicolon);
        }
        self.is(after, LeftBracket) || self.is_identifier(after)
    }

    #[inline(never)]
    fn cast(&mut self) -> Result<Expression> {
        let position = self.position();
        self.next += 1;
        let specifier = Box::new(self.specifier()?);
        let dimensions = self.dimensions()?;
        self.expect(RightParenthesis)?;
        let value = Box::new(self.unary()?);
        Ok(Expression { kind: ExpressionKind::Cast { specifier, dimensions, value }, position })
    }

    fn suffixed(&mut self) -> Result<Expression> {
        let outer_peak = std::mem::replace(&mut self.peak, self.depth);
        let mut expression = self.primary()?;
        while self.is(0, Dot) || self.is(0, LeftBracket) || step_operator(self.peek(0)).is_some() {
            self.reach(self.peak + 1)?;
            expression = self.suffix(expression)?;
        }
        self.peak = self.peak.max(outer_peak);
        Ok(expression)
    }

    #[inline(never)]
    fn suffix(&mut self, base: Expression) -> Result<Expression> {
        let position = base.position;
        let token = self.peek(0);
        self.next += 1;
        let kind = if let Some(operator) = step_operator(token) {
            ExpressionKind::Step { target: Box::new(base), operator, gives_old_value: true }
        } else if token == TokenKind::Punctuator(LeftBracket) {
            let index = self.expression()?;
            self.expect(RightBracket)?;
            ExpressionKind::Index(Box::new(base), Box::new(index))
        } else if self.is(1, LeftParenthesis) {
            let function = self.identifier()?;
            ExpressionKind::Call(Box::new(Call { object: Some(base), function, arguments: self.arguments()? }))
        } else {
            ExpressionKind::Member(Box::new(base), self.identifier()?)
        };
        Ok(Expression { kind, position })
    }

    fn primary(&mut self) -> Result<Expression> {
        if self.take(LeftParenthesis) {
            let inner = self.expression()?;
            self.expect(RightParenthesis)?;
            return Ok(inner);
        }
        let position = self.position();
        let kind = if self.is_identifier(0) || self.is(0, ColonColon) { self.named() } else { self.literal() }?;
        Ok(Expression { kind, position })
    }

    #[inline(never)]
    fn named(&mut self) -> Result<ExpressionKind> {
        if let Some(object) = self.object_expression()? {
            return Ok(object);
        }
        let word = self.word(0);
        let is_template = matches!(word, "vector" | "matrix") && self.is(1, Less) && self.is_type(2);
        if is_template || word == "unsigned" || (self.is(self.path_length(0), LeftParenthesis) && self.is_type(0)) {
            return self.construct();
        }
        if word == "true" || word == "false" {
            self.next += 1;
            return Ok(ExpressionKind::Bool(word == "true"));
        }
        if words::is_reserved(word) && !self.is(1, Semicolon) {
            return Err(self.expected("an expression"));
        }
        let is_global = self.take(ColonColon);
        let mut name = self.path()?;
        if is_global {
            name.text = format!("::{}", name.text).into();
        }
        if !self.is(0, LeftParenthesis) {
            return Ok(ExpressionKind::Name(name.text));
        }
        Ok(ExpressionKind::Call(Box::new(Call { object: None, function: name, arguments: self.arguments()? })))
    }

    #[inline(never)]
    fn construct(&mut self) -> Result<ExpressionKind> {
        let specifier = Box::new(self.specifier()?);
        Ok(ExpressionKind::Construct(specifier, self.arguments()?))
    }

    #[inline(never)]
    fn literal(&mut self) -> Result<ExpressionKind> {
        let symbols = &self.source.symbols;
        let kind = match self.peek(0) {
            TokenKind::Number(symbol) => match Number::parse(symbols.text(symbol)) {
                Some(Number::Integer { value, unsigned }) => ExpressionKind::Integer { value: value as u32, unsigned },
                Some(Number::Float { value, half }) => ExpressionKind::Float { value, half },
                None => {
                    let message = format!("syntax error: '{}' is not a number", symbols.text(symbol));
                    return Err(Diagnostic::error(self.position(), 3000, message));
                }
            },
            TokenKind::Character(symbol) => {
                let value = unescape(symbols.bytes(symbol)).iter().fold(0, |value, byte| value << 8 | u32::from(*byte));
                ExpressionKind::Integer { value, unsigned: false }
            }
            TokenKind::String(_) => {
                let mut text = Vec::new();
                while let TokenKind::String(symbol) = self.peek(0) {
                    text.extend(unescape(symbols.bytes(symbol)));
                    self.next += 1;
                }
                return Ok(ExpressionKind::String(text.into()));
            }
            _ => return Err(self.expected("an expression")),
        };
        self.next += 1;
        Ok(kind)
    }

    /// Expressions in parentheses, with commas between.
    pub(super) fn arguments(&mut self) -> Result<Vec<Expression>> {
        let mut arguments = Vec::new();
        self.expect(LeftParenthesis)?;
        while !self.take(RightParenthesis) {
            if !arguments.is_empty() && !self.take(Comma) {
                return Err(self.expected("',' or ')'"));
            }
            arguments.push(self.assignment()?);
        }
        Ok(arguments)
    }
}
