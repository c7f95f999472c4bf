//! The binary encoding.
//!
//! Each token starts with a 16-bit code. Numbers come in lists, which may start and end anywhere among an object's
//! members, so the lexer hands out a list one number at a time.

use std::borrow::Cow;

use d3d9_wgpu_sys::GUID;
use d3d9_wgpu_sys::error::Result;

use super::header::HEADER_SIZE;
use super::tokens::{Lexer, Mark, Printer, Token, Value};
use crate::xfile::document::Place;
use crate::xfile::template::{Id, PRIMITIVES, Type};

/// Not a token. The format's documentation gives the separator after a string 32 bits, and some exporters believed it.
const PADDING: u16 = 0;
const NAME: u16 = 1;
const STRING: u16 = 2;
const INTEGER: u16 = 3;
const ID: u16 = 5;
const INTEGER_LIST: u16 = 6;
const FLOAT_LIST: u16 = 7;
const OPEN_BRACE: u16 = 10;
const CLOSE_BRACE: u16 = 11;
const OPEN_BRACKET: u16 = 14;
const CLOSE_BRACKET: u16 = 15;
const DOT: u16 = 18;
const COMMA: u16 = 19;
const SEMICOLON: u16 = 20;
const TEMPLATE: u16 = 31;
const ARRAY: u16 = 52;

pub struct BinaryLexer<'a> {
    size: usize,
    rest: &'a [u8],
    token_start: usize,
    has_doubles: bool,
    /// What is left of the list that is being read. One of the two is empty.
    integers: &'a [u8],
    floats: &'a [u8],
    /// A token that was met while looking for a number.
    waiting: Option<Result<Token<'a>>>,
}

impl<'a> BinaryLexer<'a> {
    pub fn new(body: &'a [u8], has_doubles: bool) -> Self {
        Self { size: body.len(), rest: body, token_start: 0, has_doubles, integers: &[], floats: &[], waiting: None }
    }

    fn take<const SIZE: usize>(&mut self) -> Result<[u8; SIZE]> {
        let (bytes, rest) =
            self.rest.split_first_chunk().ok_or_else(|| self.refusal("the file ends inside a token"))?;
        self.rest = rest;
        Ok(*bytes)
    }

    /// A count, and that many items.
    fn take_counted(&mut self, item_size: usize) -> Result<&'a [u8]> {
        let count = u32::from_le_bytes(self.take()?) as usize;
        let items = count.checked_mul(item_size).and_then(|size| self.rest.split_off(..size));
        items.ok_or_else(|| self.refusal(format_args!("a token of {count} items runs past the end of the file")))
    }

    /// A name or a string. Some exporters count the NUL at its end.
    fn take_text(&mut self) -> Result<&'a [u8]> {
        Ok(self.take_counted(1)?.split(|&byte| byte == 0).next().unwrap_or_default())
    }

    fn take_id(&mut self) -> Result<Id> {
        Ok(Id::from(GUID {
            Data1: u32::from_le_bytes(self.take()?),
            Data2: u16::from_le_bytes(self.take()?),
            Data3: u16::from_le_bytes(self.take()?),
            Data4: self.take()?,
        }))
    }

    #[inline]
    fn listed_integer(&mut self) -> Option<u32> {
        let (bytes, rest) = self.integers.split_first_chunk()?;
        self.integers = rest;
        Some(u32::from_le_bytes(*bytes))
    }

    #[inline]
    fn listed_float(&mut self) -> Option<f64> {
        if self.has_doubles {
            let (bytes, rest) = self.floats.split_first_chunk()?;
            self.floats = rest;
            return Some(f64::from_le_bytes(*bytes));
        }
        let (bytes, rest) = self.floats.split_first_chunk()?;
        self.floats = rest;
        Some(f32::from_le_bytes(*bytes).into())
    }

    /// The next token of the file. Padding and the start of a list give `None`.
    fn take_token(&mut self) -> Result<Option<Token<'a>>> {
        self.token_start = self.size - self.rest.len();
        // One byte is no token, but the NUL or the line's end that some tool has added.
        if self.rest.len() < size_of::<u16>() {
            return Ok(Some(Token::End));
        }
        Ok(Some(match u16::from_le_bytes(self.take()?) {
            PADDING => return Ok(None),
            INTEGER_LIST => {
                self.integers = self.take_counted(size_of::<u32>())?;
                return Ok(None);
            }
            FLOAT_LIST => {
                self.floats = self.take_counted(if self.has_doubles { size_of::<f64>() } else { size_of::<f32>() })?;
                return Ok(None);
            }
            NAME => Token::Word(self.take_text()?),
            STRING => Token::String(Cow::Borrowed(self.take_text()?)),
            INTEGER => Token::Integer(u32::from_le_bytes(self.take()?)),
            ID => Token::Id(self.take_id()?),
            OPEN_BRACE => Token::OpenBrace,
            CLOSE_BRACE => Token::CloseBrace,
            OPEN_BRACKET => Token::OpenBracket,
            CLOSE_BRACKET => Token::CloseBracket,
            COMMA | SEMICOLON => Token::Separator,
            DOT => Token::Word(b"."),
            TEMPLATE => Token::Word(b"template"),
            ARRAY => Token::Word(b"array"),
            code => match PRIMITIVES.iter().find(|primitive| primitive.token == code) {
                Some(primitive) => Token::Word(primitive.keyword.as_bytes()),
                None => return Err(self.refusal(format_args!("no token has the code {code}"))),
            },
        }))
    }

    /// Takes the next token if `convert` accepts it.
    fn number<T>(&mut self, convert: impl Fn(&Token) -> Option<T>) -> Option<T> {
        let token = self.significant_token();
        let number = token.as_ref().ok().and_then(convert);
        if number.is_none() {
            self.waiting = Some(token);
        }
        number
    }
}

impl<'a> Lexer<'a> for BinaryLexer<'a> {
    fn token(&mut self) -> Result<Token<'a>> {
        if let Some(token) = self.waiting.take() {
            return token;
        }
        loop {
            if let Some(number) = self.listed_integer() {
                return Ok(Token::Integer(number));
            }
            if let Some(number) = self.listed_float() {
                return Ok(Token::Float(number));
            }
            if let Some(token) = self.take_token()? {
                return Ok(token);
            }
        }
    }

    #[inline]
    fn integer(&mut self) -> Option<u32> {
        self.listed_integer().or_else(|| {
            self.number(|token| match *token {
                Token::Integer(number) => Some(number),
                Token::Float(number) => Some((number as f32).to_bits()),
                _ => None,
            })
        })
    }

    #[inline]
    fn float(&mut self) -> Option<f64> {
        self.listed_float().or_else(|| {
            self.number(|token| match *token {
                Token::Float(number) => Some(number),
                Token::Integer(number) => Some(number.into()),
                _ => None,
            })
        })
    }

    fn is_at_child(&mut self) -> bool {
        [NAME, OPEN_BRACE].iter().any(|code| self.rest.starts_with(&code.to_le_bytes()))
    }

    fn id(&mut self) -> Result<Option<Id>> {
        let Some(rest) = self.rest.strip_prefix(&ID.to_le_bytes()) else { return Ok(None) };
        self.rest = rest;
        self.take_id().map(Some)
    }

    fn place(&mut self) -> Place {
        Place::Byte((HEADER_SIZE + self.token_start) as u32)
    }
}

#[derive(Default)]
pub struct BinaryPrinter {
    bytes: Vec<u8>,
    /// The list that the last number went into, if nothing has come since.
    list: Option<List>,
}

struct List {
    code: u16,
    count: u32,
    count_offset: usize,
}

impl BinaryPrinter {
    fn end_list(&mut self) {
        if let Some(list) = self.list.take() {
            self.bytes[list.count_offset..][..4].copy_from_slice(&list.count.to_le_bytes());
        }
    }

    fn code(&mut self, code: u16) {
        self.end_list();
        self.bytes.extend(code.to_le_bytes());
    }

    fn text(&mut self, code: u16, text: &[u8]) {
        self.code(code);
        self.bytes.extend((text.len() as u32).to_le_bytes());
        self.bytes.extend(text);
    }

    fn listed(&mut self, code: u16, number: [u8; 4]) {
        match &mut self.list {
            Some(list) if list.code == code => list.count += 1,
            _ => {
                self.code(code);
                self.list = Some(List { code, count: 1, count_offset: self.bytes.len() });
                self.bytes.extend([0; 4]);
            }
        }
        self.bytes.extend(number);
    }
}

impl Printer for BinaryPrinter {
    fn mark(&mut self, mark: Mark) {
        match mark {
            Mark::Template => self.code(TEMPLATE),
            Mark::Array => self.code(ARRAY),
            Mark::Primitive(primitive) => self.code(primitive.token),
            Mark::Name(name) => self.text(NAME, name),
            Mark::Length(length) => {
                self.code(INTEGER);
                self.bytes.extend(length.to_le_bytes());
            }
            Mark::Id(id) => {
                let guid = id.guid();
                self.code(ID);
                self.bytes.extend(guid.Data1.to_le_bytes());
                self.bytes.extend(guid.Data2.to_le_bytes());
                self.bytes.extend(guid.Data3.to_le_bytes());
                self.bytes.extend(guid.Data4);
            }
            Mark::OpenBlock | Mark::OpenReference => self.code(OPEN_BRACE),
            Mark::CloseBlock | Mark::CloseReference => self.code(CLOSE_BRACE),
            Mark::OpenBracket => self.code(OPEN_BRACKET),
            Mark::CloseBracket => self.code(CLOSE_BRACKET),
            Mark::Dots => {
                for _ in 0..3 {
                    self.code(DOT);
                }
            }
            Mark::Comma => self.code(COMMA),
            Mark::Semicolon => self.code(SEMICOLON),
            Mark::NewLine => {}
        }
    }

    fn value(&mut self, value: Value) {
        match value {
            Value::Integer(number) => self.listed(INTEGER_LIST, (number as u32).to_le_bytes()),
            Value::Float(number, _) => self.listed(FLOAT_LIST, (number as f32).to_le_bytes()),
            Value::String(string) => {
                self.text(STRING, string);
                self.code(SEMICOLON);
            }
        }
    }

    fn next_item(&mut self, _kind: &Type) {}

    fn end_member(&mut self, _depth: usize) {}

    fn finish(mut self) -> Vec<u8> {
        self.end_list();
        self.bytes
    }
}
