//! The parser: tokens to a syntax tree, by recursive descent.
//!
//! `(a) - b` is a cast if `a` is a type, so the parser keeps track of which names are types in each scope. It stops at
//! the first error.

mod declarations;
mod expressions;
mod statements;
mod techniques;
mod words;

use std::sync::Arc;

use super::syntax::{Name, Unit};
use super::types::Packing;
use crate::diagnostic::{Diagnostic, Position, Result};
use crate::token::{Punctuator, Source, Symbol, Token, TokenKind};

/// How deeply statements, expressions, structures and namespaces may nest, all together.
pub const MAX_NESTING: usize = 100;

/// Parses a shader or an effect.
pub fn parse(source: &Source) -> Result<Unit> {
    let mut parser = Parser::new(source);
    let mut items = Vec::new();
    while parser.peek(0) != TokenKind::End {
        parser.item(&mut items)?;
    }
    Ok(Unit { items })
}

/// What the source has declared a name to be.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Undeclared,
    Type,
    Value,
}

struct Parser<'a> {
    source: &'a Source,
    /// The index of the next token.
    next: usize,
    /// By symbol, the text that the tree's names share.
    texts: Vec<Option<Arc<str>>>,
    /// By symbol.
    meanings: Vec<Meaning>,
    /// What each declaration of the open scopes hid.
    hidden: Vec<(Symbol, Meaning)>,
    pragmas_read: usize,
    pragma_packing: Option<Packing>,
    /// How many `continue` statements have been read.
    continues: usize,
    depth: usize,
    /// The greatest depth in the operand that is being read, to which each of its suffixes adds one.
    peak: usize,
}

impl<'a> Parser<'a> {
    fn new(source: &'a Source) -> Self {
        Parser {
            source,
            next: 0,
            texts: vec![None; source.symbols.count()],
            meanings: vec![Meaning::Undeclared; source.symbols.count()],
            hidden: Vec::new(),
            pragmas_read: 0,
            pragma_packing: None,
            continues: 0,
            depth: 0,
            peak: 0,
        }
    }

    fn peek(&self, ahead: usize) -> TokenKind {
        self.source.tokens.get(self.next + ahead).map_or(TokenKind::End, |token| token.kind)
    }

    fn position(&self) -> Position {
        let tokens = &self.source.tokens;
        tokens.get(self.next).or(tokens.last()).map(|token| token.position).unwrap_or_default()
    }

    /// The text of an identifier, and an empty one for any other token.
    fn word(&self, ahead: usize) -> &'a str {
        match self.peek(ahead) {
            TokenKind::Identifier(symbol) => self.source.symbols.text(symbol),
            _ => "",
        }
    }

    fn is_identifier(&self, ahead: usize) -> bool {
        matches!(self.peek(ahead), TokenKind::Identifier(_))
    }

    fn is(&self, ahead: usize, punctuator: Punctuator) -> bool {
        self.peek(ahead) == TokenKind::Punctuator(punctuator)
    }

    fn take(&mut self, punctuator: Punctuator) -> bool {
        let found = self.is(0, punctuator);
        self.next += usize::from(found);
        found
    }

    fn take_word(&mut self, word: &str) -> bool {
        let found = self.word(0) == word;
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, punctuator: Punctuator) -> Result<()> {
        if self.take(punctuator) { Ok(()) } else { Err(self.expected(&format!("'{}'", punctuator.text()))) }
    }

    #[cold]
    fn expected(&self, what: &str) -> Diagnostic {
        let found = self.peek(0).describe(&self.source.symbols);
        Diagnostic::error(self.position(), 3000, format!("syntax error: expected {what}, but found {found}"))
    }

    /// Any identifier, keywords included.
    fn identifier(&mut self) -> Result<Name> {
        let TokenKind::Identifier(symbol) = self.peek(0) else { return Err(self.expected("a name")) };
        let text = self.texts[symbol.index()].get_or_insert_with(|| self.source.symbols.text(symbol).into()).clone();
        let position = self.position();
        self.next += 1;
        Ok(Name { text, position })
    }

    /// How many tokens the name that is `ahead` takes, with its path.
    fn path_length(&self, ahead: usize) -> usize {
        let mut length = 1;
        while self.is(ahead + length, Punctuator::ColonColon) && self.is_identifier(ahead + length + 1) {
            length += 2;
        }
        length
    }

    /// An identifier, or several with `::` between them.
    fn path(&mut self) -> Result<Name> {
        let mut name = self.identifier()?;
        if self.is(0, Punctuator::ColonColon) {
            let mut text = name.text.to_string();
            while self.take(Punctuator::ColonColon) {
                text += "::";
                text += &self.identifier()?.text;
            }
            name.text = text.into();
        }
        Ok(name)
    }

    /// Reads the name that a declaration gives, and notes its meaning until the scope closes.
    fn declare(&mut self, meaning: Meaning) -> Result<Name> {
        if words::is_reserved(self.word(0)) {
            return Err(self.expected("a name"));
        }
        if let TokenKind::Identifier(symbol) = self.peek(0)
            && self.path_length(0) == 1
        {
            self.hidden.push((symbol, std::mem::replace(&mut self.meanings[symbol.index()], meaning)));
        }
        self.path()
    }

    fn meaning(&self, ahead: usize) -> Meaning {
        match self.peek(ahead) {
            TokenKind::Identifier(symbol) => self.meanings[symbol.index()],
            _ => Meaning::Undeclared,
        }
    }

    /// Forgets what was declared since `hidden` had this length.
    fn close_scope(&mut self, length: usize) {
        for (symbol, meaning) in self.hidden.drain(length..).rev() {
            self.meanings[symbol.index()] = meaning;
        }
    }

    /// Goes one level deeper. An error ends the parse, so only success comes back up, with `leave`.
    fn enter(&mut self) -> Result<()> {
        self.depth += 1;
        self.reach(self.depth)
    }

    fn leave(&mut self) {
        self.depth -= 1;
    }

    fn reach(&mut self, depth: usize) -> Result<()> {
        self.peak = self.peak.max(depth);
        if depth > MAX_NESTING {
            let message = format!("the source nests more than {MAX_NESTING} levels deep");
            return Err(Diagnostic::error(self.position(), 3079, message));
        }
        Ok(())
    }

    /// Passes over `open`, what it encloses, and `close`.
    fn skip_enclosed(&mut self, open: Punctuator, close: Punctuator) -> Result<()> {
        self.expect(open)?;
        let mut depth = 1usize;
        while depth > 0 {
            if self.peek(0) == TokenKind::End {
                return self.expect(close);
            }
            depth += usize::from(self.is(0, open));
            depth -= usize::from(self.is(0, close));
            self.next += 1;
        }
        Ok(())
    }

    /// What the last `#pragma pack_matrix` before the next token asks for.
    fn pragma_packing(&mut self) -> Option<Packing> {
        let source = self.source;
        let word = |token: Option<&Token>| match token.map(|token| token.kind) {
            Some(TokenKind::Identifier(symbol)) => source.symbols.text(symbol).to_ascii_lowercase(),
            _ => String::new(),
        };
        while let Some(pragma) = source.pragmas.get(self.pragmas_read).filter(|pragma| pragma.before <= self.next) {
            self.pragmas_read += 1;
            if word(pragma.tokens.first()) == "pack_matrix" {
                self.pragma_packing = words::packing(&word(pragma.tokens.get(2)));
            }
        }
        self.pragma_packing
    }
}
