//! The preprocessor: C's, from a source's bytes to its tokens.
//!
//! `lexer` cuts one file into tokens. `directives` reads the files in turn, obeys their `#` lines and passes the rest
//! on to `expansion`, which replaces the `macros` in it. `condition` computes an `#if`, and `text` prints the result as
//! a source again. Nothing here opens a file: an [`Includer`] does.

mod condition;
mod directives;
mod expansion;
mod folders;
mod lexer;
mod macros;
#[cfg(test)]
mod tests;
mod text;

pub use folders::{Folders, ReadFile};
pub use text::to_text;

use crate::diagnostic::{Diagnostic, Diagnostics, Position, Result};
use crate::token::{Source, Token, TokenKind};
use directives::Files;
use macros::Macros;

/// How deeply `#include`s may nest.
pub const MAX_INCLUDE_DEPTH: usize = 64;
/// How many `#include`s a source may run in all.
pub const MAX_INCLUDES: usize = 1 << 16;
/// How long a source may be, with each file as often as it is included.
pub const MAX_BYTES: usize = 64 << 20;
/// How deeply macro calls may nest in each other's arguments, and parentheses in an `#if`.
pub const MAX_NESTING: u32 = 64;
/// How many tokens a source may have, and how many more its macros may make on the way.
pub const MAX_TOKENS: usize = 1 << 22;

/// The numbers of the messages.
mod code {
    pub const OPEN_COMMENT: u16 = 1001;
    pub const SYNTAX: u16 = 1500;
    pub const CONDITION: u16 = 1501;
    pub const OPEN_CONDITION: u16 = 1502;
    pub const DIVISION_BY_ZERO: u16 = 1503;
    pub const UNKNOWN_DIRECTIVE: u16 = 1504;
    pub const NO_INCLUDER: u16 = 1505;
    pub const LIMIT: u16 = 1506;
    pub const CANNOT_OPEN: u16 = 1507;
    pub const STRAY_ELIF: u16 = 1508;
    pub const STRAY_ELSE: u16 = 1509;
    pub const STRAY_ENDIF: u16 = 1510;
    pub const SAME_PARAMETER: u16 = 1511;
    pub const USER: u16 = 1512;
    pub const ELIF_AFTER_ELSE: u16 = 1513;
    pub const ELSE_AFTER_ELSE: u16 = 1514;
    pub const OPEN_CALL: u16 = 1515;
    pub const ARGUMENT_COUNT: u16 = 1516;
    pub const REDEFINITION: u16 = 1519;
}

/// A source, and what it is read with.
pub struct Input<'a> {
    /// What messages and `__FILE__` call it.
    pub name: &'a [u8],
    pub text: &'a [u8],
    pub defines: &'a [Define<'a>],
    pub includer: Option<&'a mut dyn Includer>,
    pub language: Language,
}

impl<'a> Input<'a> {
    /// HLSL that stands alone.
    pub fn new(text: &'a [u8]) -> Self {
        Self { name: b"memory", text, defines: &[], includer: None, language: Language::Hlsl }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Shaders and effects.
    Hlsl,
    /// `;` starts a comment too.
    Assembly,
}

/// A macro from outside the source. The name may have parameters.
#[derive(Clone, Copy, Debug)]
pub struct Define<'a> {
    pub name: &'a [u8],
    pub value: &'a [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncludeKind {
    /// `#include "name"`
    Local,
    /// `#include <name>`
    System,
}

pub struct Included {
    /// What messages call the file, and what `#pragma once` knows it by.
    pub name: Vec<u8>,
    pub text: Vec<u8>,
}

/// Finds the files that a source includes. They are closed in the reverse order of their opening, each once.
pub trait Includer {
    /// Opens a file that the innermost open one names, or says why it cannot.
    fn open(&mut self, name: &[u8], kind: IncludeKind) -> std::result::Result<Included, String>;

    /// Closes the innermost open file.
    fn close(&mut self);
}

/// Preprocesses a source. If that adds an error to `diagnostics`, the result has no token but the last, and serves to
/// render the message.
pub fn preprocess(input: Input, diagnostics: &mut Diagnostics) -> Source {
    let mut source = Source::default();
    let macros = Macros::new(&mut source.symbols);
    let files = Files::new(input.includer, input.language);
    let mut preprocessor = Preprocessor { source, diagnostics, files, macros };
    let result = preprocessor.run(input.name, input.text, input.defines);
    let mut source = preprocessor.source;
    let position = result.unwrap_or_else(|error| {
        diagnostics.push(error);
        source.tokens.clear();
        source.pragmas.clear();
        Position::default()
    });
    source.tokens.push(Token { kind: TokenKind::End, position, spaced: true, starts_line: true });
    source
}

struct Preprocessor<'input, 'output> {
    source: Source,
    diagnostics: &'output mut Diagnostics,
    files: Files<'input>,
    macros: Macros,
}

impl Preprocessor<'_, '_> {
    /// Returns where the source ends.
    fn run(&mut self, name: &[u8], text: &[u8], defines: &[Define]) -> Result<Position> {
        for define in macros::PREDEFINED.iter().chain(defines) {
            self.define_from_outside(define)?;
        }
        self.enter_file(name, text, Position::default())?;
        loop {
            let token = self.expanded()?.token;
            if token.kind == TokenKind::End {
                return Ok(token.position);
            }
            if self.source.tokens.len() == MAX_TOKENS {
                return Err(past_limit(token.position, format!("the source has more than {MAX_TOKENS} tokens")));
            }
            self.source.tokens.push(token);
        }
    }

    fn unexpected(&self, found: Option<&Token>, line: Position, wanted: &str) -> Diagnostic {
        let position = found.map_or(line, |token| token.position);
        let found = found.map_or("the end of the line".to_owned(), |token| token.kind.describe(&self.source.symbols));
        Diagnostic::error(position, code::SYNTAX, format!("expected {wanted}, but found {found}"))
    }
}

fn past_limit(position: Position, message: String) -> Diagnostic {
    Diagnostic::error(position, code::LIMIT, message)
}
