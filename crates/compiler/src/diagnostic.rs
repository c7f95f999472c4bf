//! Errors and warnings, in the one-line form that programs parse and show: `file(line,column): error X3004: text`.
//!
//! A stage returns its first error as a [`Diagnostic`], and adds warnings to [`Diagnostics`]. A position names its
//! file by a [`Symbol`], so the text is made at the end, by whoever holds the [`Symbols`].

use std::fmt::Write;

use rustc_hash::FxHashSet;

use crate::token::{Symbol, Symbols};

/// A place in a source. The default is no place, for what concerns the whole source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub file: Symbol,
    /// From 1.
    pub line: u32,
    /// In bytes, from 1.
    pub column: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    pub severity: Severity,
    pub position: Position,
    /// The number after `X`: Microsoft's, where its compiler has one for the same fault.
    pub code: u16,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Diagnostic>;

impl Diagnostic {
    pub fn error(position: Position, code: u16, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, position, code, message: message.into() }
    }

    pub fn warning(position: Position, code: u16, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, position, code, message: message.into() }
    }

    /// One line, with its line break.
    pub fn render(&self, symbols: &Symbols) -> String {
        let Position { file, line, column } = self.position;
        let mut text = String::new();
        if line != 0 {
            let file = String::from_utf8_lossy(symbols.bytes(file));
            let _ = write!(text, "{file}({line},{column}): ");
        }
        let severity = match self.severity {
            Severity::Warning => "warning",
            Severity::Error => "error",
        };
        let _ = write!(text, "{severity} X{:04}: {}", self.code, self.message);
        text.replace(char::is_control, " ") + "\n"
    }
}

/// What one compilation has to say.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    list: Vec<Diagnostic>,
    silenced: FxHashSet<u16>,
}

impl Diagnostics {
    /// Warnings past this many are dropped.
    pub const MAX_WARNINGS: usize = 100;

    /// Adds it, unless it repeats an earlier one, as those in an unrolled loop or an inlined function do.
    pub fn push(&mut self, diagnostic: Diagnostic) {
        let unwanted = self.list.len() >= Self::MAX_WARNINGS || self.silenced.contains(&diagnostic.code);
        if (diagnostic.severity == Severity::Error || !unwanted) && !self.list.contains(&diagnostic) {
            self.list.push(diagnostic);
        }
    }

    pub fn warn(&mut self, position: Position, code: u16, message: impl Into<String>) {
        self.push(Diagnostic::warning(position, code, message));
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn has_errors(&self) -> bool {
        self.list.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    pub fn as_slice(&self) -> &[Diagnostic] {
        &self.list
    }

    /// Drops the warnings with this code that are still to come.
    pub fn silence(&mut self, code: u16) {
        self.silenced.insert(code);
    }

    /// A line for each, in the order of their coming.
    pub fn render(&self, symbols: &Symbols) -> String {
        self.list.iter().map(|diagnostic| diagnostic.render(symbols)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_message_is_one_line_and_comes_once() {
        let mut symbols = Symbols::default();
        let position = Position { file: symbols.intern("water.fx"), line: 3, column: 14 };
        let mut diagnostics = Diagnostics::default();
        diagnostics.warn(position, 3206, "two\nlines");
        diagnostics.warn(position, 3206, "two\nlines");
        diagnostics.push(Diagnostic::error(Position::default(), 3501, "no entry point"));
        let expected = "water.fx(3,14): warning X3206: two lines\nerror X3501: no entry point\n";
        assert_eq!(diagnostics.render(&symbols), expected);
    }
}
