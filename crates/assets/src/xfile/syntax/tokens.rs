//! What the text and the binary encoding have in common: both are a run of tokens, in the same grammar.

use std::borrow::Cow;
use std::fmt;

use d3d9_wgpu_sys::d3dx9::D3DXFERR_PARSEERROR;
use d3d9_wgpu_sys::error::{Error, Result};

use crate::xfile::document::Place;
use crate::xfile::template::{Id, Primitive, Storage, Type};

/// How much of a word or a string a message shows.
const QUOTED_LENGTH: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    /// A name, a keyword, the dots of `[...]` or, in text, a number.
    Word(&'a [u8]),
    String(Cow<'a, [u8]>),
    Integer(u32),
    Float(f64),
    Id(Id),
    OpenBrace,
    CloseBrace,
    OpenBracket,
    CloseBracket,
    /// A comma or a semicolon. Exporters disagree on which goes where, and the templates make them needless.
    Separator,
    End,
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(word) => write!(out, "\"{}\"", word[..word.len().min(QUOTED_LENGTH)].escape_ascii()),
            Self::String(_) => out.write_str("a string"),
            Self::Integer(number) => write!(out, "the number {number}"),
            Self::Float(number) => write!(out, "the number {number:?}"),
            Self::Id(id) => write!(out, "{id}"),
            Self::OpenBrace => out.write_str("\"{\""),
            Self::CloseBrace => out.write_str("\"}\""),
            Self::OpenBracket => out.write_str("\"[\""),
            Self::CloseBracket => out.write_str("\"]\""),
            Self::Separator => out.write_str("a separator"),
            Self::End => out.write_str("the end of the file"),
        }
    }
}

/// A file that is being read.
pub trait Lexer<'a> {
    fn token(&mut self) -> Result<Token<'a>>;

    /// Passes separators, and takes a number if that comes next. A negative one wraps, and a float gives its bits,
    /// which is how some exporters fill the words of `DeclData`.
    fn integer(&mut self) -> Option<u32>;

    /// Passes separators, and takes a number if that comes next.
    fn float(&mut self) -> Option<f64>;

    /// Whether an object or a reference comes next.
    fn is_at_child(&mut self) -> bool;

    /// Takes a GUID if that comes next.
    fn id(&mut self) -> Result<Option<Id>>;

    /// Where the last token started.
    fn place(&mut self) -> Place;

    /// The next token that is no separator.
    fn significant_token(&mut self) -> Result<Token<'a>> {
        loop {
            let token = self.token()?;
            if token != Token::Separator {
                return Ok(token);
            }
        }
    }

    #[cold]
    fn refusal(&mut self, problem: impl fmt::Display) -> Error {
        Error::new(D3DXFERR_PARSEERROR, format_args!("{}{problem}", self.place()))
    }

    #[cold]
    fn unexpected(&mut self, wanted: impl fmt::Display, found: &Token) -> Error {
        self.refusal(format_args!("expected {wanted}, and found {found}"))
    }
}

/// A token of a template's declaration, or of the frame around an object's values.
#[derive(Clone, Copy)]
pub enum Mark<'a> {
    Template,
    Array,
    Primitive(&'a Primitive),
    Name(&'a [u8]),
    Length(u32),
    Id(Id),
    OpenBlock,
    CloseBlock,
    OpenReference,
    CloseReference,
    OpenBracket,
    CloseBracket,
    Dots,
    Comma,
    Semicolon,
    /// Only text has lines.
    NewLine,
}

pub enum Value<'a> {
    Integer(i64),
    Float(f64, Storage),
    String(&'a [u8]),
}

/// A file that is being written.
pub trait Printer {
    fn mark(&mut self, mark: Mark);
    fn value(&mut self, value: Value);
    /// As in [`Visitor`](crate::xfile::template::Visitor).
    fn next_item(&mut self, kind: &Type);
    /// As in [`Visitor`](crate::xfile::template::Visitor).
    fn end_member(&mut self, depth: usize);
    fn finish(self) -> Vec<u8>;
}
