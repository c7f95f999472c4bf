//! The assembler's place in its tokens. It steps over comments, which run from `;` to the end of the line.

use crate::diagnostic::{Diagnostic, Position, Result};
use crate::token::{Number, Punctuator, Symbols, Token, TokenKind};

/// Microsoft's number for a syntax error in assembly.
const SYNTAX_ERROR: u16 = 2000;

pub struct Cursor<'a> {
    rest: &'a [Token],
    symbols: &'a Symbols,
    /// Of the token that was taken last.
    pub last_position: Position,
}

impl<'a> Cursor<'a> {
    pub fn new(tokens: &'a [Token], symbols: &'a Symbols) -> Self {
        let last_position = tokens.first().map(|token| token.position).unwrap_or_default();
        let mut cursor = Self { rest: tokens, symbols, last_position };
        cursor.skip_comments();
        cursor
    }

    fn skip_comments(&mut self) {
        while self.peek() == TokenKind::Punctuator(Punctuator::Semicolon) {
            let length = 1 + self.rest[1..].iter().take_while(|token| !token.starts_line).count();
            self.rest = &self.rest[length..];
        }
    }

    pub fn peek(&self) -> TokenKind {
        self.rest.first().map_or(TokenKind::End, |token| token.kind)
    }

    /// Of the next token.
    pub fn position(&self) -> Position {
        self.rest.first().map_or(self.last_position, |token| token.position)
    }

    fn advance(&mut self) {
        self.last_position = self.position();
        self.rest = self.rest.get(1..).unwrap_or_default();
        self.skip_comments();
    }

    /// An error at the token that was taken last.
    pub fn error<T>(&self, message: impl Into<String>) -> Result<T> {
        Err(Diagnostic::error(self.last_position, SYNTAX_ERROR, message))
    }

    pub fn unexpected<T>(&self, wanted: &str) -> Result<T> {
        let message = format!("expected {wanted}, and found {}", self.peek().describe(self.symbols));
        Err(Diagnostic::error(self.position(), SYNTAX_ERROR, message))
    }

    /// Takes the next token if it is this one.
    pub fn take(&mut self, punctuator: Punctuator) -> bool {
        let is_next = self.peek() == TokenKind::Punctuator(punctuator);
        if is_next {
            self.advance();
        }
        is_next
    }

    pub fn expect(&mut self, punctuator: Punctuator) -> Result<()> {
        if self.take(punctuator) { Ok(()) } else { self.unexpected(&format!("'{}'", punctuator.text())) }
    }

    pub fn identifier(&mut self, wanted: &str) -> Result<&'a str> {
        let TokenKind::Identifier(symbol) = self.peek() else { return self.unexpected(wanted) };
        self.advance();
        Ok(self.symbols.text(symbol))
    }

    /// The next token, if it is a word such as `_bx2`.
    pub fn suffix(&mut self) -> Option<&'a str> {
        let TokenKind::Identifier(symbol) = self.peek() else { return None };
        let text = Some(self.symbols.text(symbol)).filter(|text| text.starts_with('_'))?;
        self.advance();
        Some(text)
    }

    /// The next token, if it is a whole number.
    pub fn integer(&mut self) -> Option<u32> {
        let TokenKind::Number(symbol) = self.peek() else { return None };
        let Number::Integer { value, .. } = Number::parse(self.symbols.text(symbol))? else { return None };
        let value = value.try_into().ok()?;
        self.advance();
        Some(value)
    }

    /// The names, numbers and dots that come next with no space between, such as `vs.1.1` or `1.#INF`.
    pub fn joined_word(&mut self) -> String {
        let mut word = Vec::new();
        while let Some(token) = self.rest.first().filter(|token| word.is_empty() || !token.spaced && !token.starts_line)
            && let TokenKind::Identifier(_)
            | TokenKind::Number(_)
            | TokenKind::Punctuator(Punctuator::Dot | Punctuator::Hash) = token.kind
        {
            token.kind.spell(self.symbols, &mut word);
            self.advance();
        }
        String::from_utf8_lossy(&word).into_owned()
    }
}
