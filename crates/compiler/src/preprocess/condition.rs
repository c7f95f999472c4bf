//! Computes the integer expression of an `#if`, whose macros have been expanded.
//!
//! Its numbers are unsigned and have 32 bits, as in Microsoft's preprocessor.

use super::{MAX_NESTING, code, past_limit};
use crate::diagnostic::{Diagnostic, Position, Result};
use crate::token::{Number, Punctuator, Symbols, Token, TokenKind, unescape};

pub fn holds(tokens: &[Token], line: Position, symbols: &Symbols) -> Result<bool> {
    let mut parser = Parser { tokens, line, symbols, depth: 0 };
    let value = parser.choice()?;
    if !parser.tokens.is_empty() {
        return Err(parser.unexpected("an operator"));
    }
    let value =
        value.ok_or_else(|| Diagnostic::error(line, code::DIVISION_BY_ZERO, "the condition divides by zero"))?;
    Ok(value != 0)
}

/// `None` is the result of a division by zero, which is an error unless `&&`, `||` or `?:` leaves it out.
type Value = Option<u32>;

struct Parser<'a> {
    tokens: &'a [Token],
    line: Position,
    symbols: &'a Symbols,
    depth: u32,
}

/// How tightly a binary operator binds.
fn precedence(operator: Punctuator) -> Option<u8> {
    use Punctuator::*;
    Some(match operator {
        OrOr => 1,
        AndAnd => 2,
        Bar => 3,
        Caret => 4,
        Ampersand => 5,
        EqualEqual | NotEqual => 6,
        Less | LessEqual | Greater | GreaterEqual => 7,
        ShiftLeft | ShiftRight => 8,
        Plus | Minus => 9,
        Star | Slash | Percent => 10,
        _ => return None,
    })
}

fn apply(operator: Punctuator, left: Value, right: Value) -> Value {
    use Punctuator::*;
    let left = left?;
    Some(match operator {
        OrOr => (left != 0 || right? != 0).into(),
        AndAnd => (left != 0 && right? != 0).into(),
        Bar => left | right?,
        Caret => left ^ right?,
        Ampersand => left & right?,
        EqualEqual => (left == right?).into(),
        NotEqual => (left != right?).into(),
        Less => (left < right?).into(),
        LessEqual => (left <= right?).into(),
        Greater => (left > right?).into(),
        GreaterEqual => (left >= right?).into(),
        ShiftLeft => left.wrapping_shl(right?),
        ShiftRight => left.wrapping_shr(right?),
        Plus => left.wrapping_add(right?),
        Minus => left.wrapping_sub(right?),
        Star => left.wrapping_mul(right?),
        Slash => left.checked_div(right?)?,
        _ => left.checked_rem(right?)?,
    })
}

impl Parser<'_> {
    fn unexpected(&self, wanted: &str) -> Diagnostic {
        let next = self.tokens.first();
        let found = next.map_or("the end of the line".to_owned(), |token| token.kind.describe(self.symbols));
        let message = format!("the condition needs {wanted} in place of {found}");
        Diagnostic::error(next.map_or(self.line, |token| token.position), code::CONDITION, message)
    }

    fn punctuator(&self) -> Option<Punctuator> {
        match self.tokens.first()?.kind {
            TokenKind::Punctuator(punctuator) => Some(punctuator),
            _ => None,
        }
    }

    fn accept(&mut self, punctuator: Punctuator) -> bool {
        let found = self.punctuator() == Some(punctuator);
        self.tokens = &self.tokens[usize::from(found)..];
        found
    }

    fn expect(&mut self, punctuator: Punctuator) -> Result<()> {
        if self.accept(punctuator) { Ok(()) } else { Err(self.unexpected(&format!("'{}'", punctuator.text()))) }
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Result<Value>) -> Result<Value> {
        if self.depth == MAX_NESTING {
            return Err(past_limit(self.line, format!("the condition nests more than {MAX_NESTING} deep")));
        }
        self.depth += 1;
        let value = parse(self);
        self.depth -= 1;
        value
    }

    fn choice(&mut self) -> Result<Value> {
        let condition = self.binary()?;
        if !self.accept(Punctuator::Question) {
            return Ok(condition);
        }
        let first = self.nested(Self::choice)?;
        self.expect(Punctuator::Colon)?;
        let second = self.nested(Self::choice)?;
        Ok(condition.and_then(|condition| if condition != 0 { first } else { second }))
    }

    fn binary(&mut self) -> Result<Value> {
        // Each operator that waits for its right side, with its left one. They bind ever more tightly.
        let mut waiting: Vec<(Value, Punctuator)> = Vec::new();
        loop {
            let mut value = self.operand()?;
            let next = self.punctuator().filter(|&operator| precedence(operator).is_some());
            while let Some((left, operator)) =
                waiting.pop_if(|(_, operator)| precedence(*operator) >= next.and_then(precedence))
            {
                value = apply(operator, left, value);
            }
            let Some(operator) = next else { return Ok(value) };
            self.accept(operator);
            waiting.push((value, operator));
        }
    }

    fn operand(&mut self) -> Result<Value> {
        use Punctuator::*;
        if self.accept(LeftParenthesis) {
            let value = self.nested(Self::choice)?;
            return self.expect(RightParenthesis).map(|()| value);
        }
        if let Some(operator @ (Plus | Minus | Not | Tilde)) = self.punctuator() {
            self.accept(operator);
            return Ok(self.nested(Self::operand)?.map(|value| match operator {
                Minus => value.wrapping_neg(),
                Not => (value == 0).into(),
                Tilde => !value,
                _ => value,
            }));
        }
        let value = match self.tokens.first().map(|token| token.kind) {
            Some(TokenKind::Identifier(_)) => Some(0),
            Some(TokenKind::Character(text)) => unescape(self.symbols.bytes(text)).first().map(|&byte| byte.into()),
            Some(TokenKind::Number(text)) => match Number::parse(self.symbols.text(text)) {
                Some(Number::Integer { value, .. }) => Some(value as u32),
                _ => None,
            },
            _ => None,
        };
        let value = value.ok_or_else(|| self.unexpected("an integer"))?;
        self.tokens = &self.tokens[1..];
        Ok(Some(value))
    }
}
