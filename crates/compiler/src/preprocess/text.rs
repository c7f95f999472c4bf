//! Prints preprocessed tokens as a source that gives the same tokens, on the same lines of the same files.

use super::lexer::is_word;
use super::{MAX_BYTES, past_limit};
use crate::diagnostic::{Position, Result};
use crate::token::{Punctuator, Source, Symbols, Token, TokenKind};

/// Up to this many lines are skipped with line breaks, and more with `#line`.
const LONGEST_GAP: u32 = 8;

/// Fails if the text would be longer than a source may be.
pub fn to_text(source: &Source) -> Result<Vec<u8>> {
    let mut printer = Printer { symbols: &source.symbols, text: Vec::new(), at: None, previous: None };
    let mut pragmas = source.pragmas.iter().peekable();
    for (index, token) in source.tokens.iter().enumerate() {
        while let Some(pragma) = pragmas.next_if(|pragma| pragma.before <= index) {
            printer.start_line(pragma.position);
            printer.text.extend_from_slice(b"#pragma");
            pragma.tokens.iter().try_for_each(|token| printer.token(token))?;
            printer.end_line();
        }
        if token.kind != TokenKind::End {
            // A macro's arguments may come from later lines than the tokens around them.
            if token.starts_line || printer.previous.is_none() {
                printer.start_line(token.position);
            }
            printer.token(token)?;
        }
    }
    printer.end_line();
    Ok(printer.text)
}

/// A text as it is written between double quotes.
pub fn escape(text: &[u8]) -> Vec<u8> {
    let mut escaped = Vec::with_capacity(text.len());
    for &byte in text {
        match byte {
            b'"' | b'\\' => escaped.extend([b'\\', byte]),
            b'\n' | b'\r' => escaped.push(b' '),
            _ => escaped.push(byte),
        }
    }
    escaped
}

struct Printer<'a> {
    symbols: &'a Symbols,
    text: Vec<u8>,
    /// The line that is being printed.
    at: Option<Position>,
    /// The last token of that line.
    previous: Option<TokenKind>,
}

impl Printer<'_> {
    fn end_line(&mut self) {
        if self.text.last().is_some_and(|&byte| byte != b'\n') {
            // A stray backslash must not join two lines.
            self.text.extend_from_slice(if self.text.ends_with(b"\\") { b" \n" } else { b"\n" });
            self.at = self.at.map(|at| Position { line: at.line.saturating_add(1), ..at });
        }
        self.previous = None;
    }

    fn start_line(&mut self, position: Position) {
        self.end_line();
        let same_file = self.at.filter(|at| at.file == position.file);
        match same_file.and_then(|at| position.line.checked_sub(at.line)) {
            Some(gap @ ..=LONGEST_GAP) => self.text.extend((0..gap).map(|_| b'\n')),
            _ => {
                self.text.extend(format!("#line {} \"", position.line).bytes());
                self.text.extend(escape(self.symbols.bytes(position.file)));
                self.text.extend_from_slice(b"\"\n");
            }
        }
        self.at = Some(position);
    }

    fn token(&mut self, token: &Token) -> Result<()> {
        let starts_line = self.text.ends_with(b"\n");
        if !starts_line && (token.spaced || self.previous.is_none_or(|previous| self.would_join(previous, token.kind)))
        {
            self.text.push(b' ');
        }
        token.kind.spell(self.symbols, &mut self.text);
        self.previous = Some(token.kind);
        if self.text.len() > MAX_BYTES {
            return Err(past_limit(token.position, format!("the text is longer than {} MiB", MAX_BYTES >> 20)));
        }
        Ok(())
    }

    /// Whether two tokens that a macro has put side by side would be read as others.
    fn would_join(&self, left: TokenKind, right: TokenKind) -> bool {
        use TokenKind::{Identifier, Number};
        match (left, right) {
            (Identifier(_), Identifier(right) | Number(right)) => is_word(self.symbols.bytes(right)[0]),
            (Number(left), Number(right)) => {
                is_word(self.symbols.bytes(right)[0]) || !self.symbols.bytes(left).contains(&b'.')
            }
            (Number(_), Identifier(_)) | (TokenKind::Punctuator(Punctuator::Dot), Number(_)) => true,
            (TokenKind::Punctuator(left), TokenKind::Punctuator(right)) => {
                let joined = format!("{}{}", left.text(), &right.text()[..1]);
                matches!(&joined[..], "//" | "/*" | "..") || Punctuator::from_text(&joined).is_some()
            }
            _ => false,
        }
    }
}
