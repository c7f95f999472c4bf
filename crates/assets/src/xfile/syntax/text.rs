//! The text encoding.
//!
//! A comment runs from `//` or `#` to the end of its line. A word is any run of bytes that have no other meaning, so
//! names may hold dots, dashes and the letters of any code page.

use std::borrow::Cow;
use std::io::Write;

use d3d9_wgpu_sys::error::Result;

use super::numbers::{self, Decimal, Number};
use super::tokens::{Lexer, Mark, Printer, Token, Value};
use crate::xfile::document::Place;
use crate::xfile::template::{Id, Storage, Type};

/// With which DOS editors end a file.
const CONTROL_Z: u8 = 0x1a;
/// What a letter stands for after a backslash in a string. Any other byte stands for itself there.
const ESCAPES: [(u8, u8); 7] =
    [(b'b', 8), (b't', b'\t'), (b'n', b'\n'), (b'v', 11), (b'f', 12), (b'r', b'\r'), (b'e', 27)];
/// Deeper objects are not indented further, so that a file's size does not grow with the square of its depth.
const MAX_INDENT: usize = 32;

#[inline]
fn is_space(byte: u8) -> bool {
    byte <= b' ' && !matches!(byte, 0 | CONTROL_Z)
}

#[inline]
fn ends_word(byte: u8) -> bool {
    byte <= b' ' || matches!(byte, b';' | b',' | b'{' | b'}' | b'[' | b']' | b'<' | b'>' | b'"')
}

fn starts_comment(text: &[u8]) -> bool {
    text.starts_with(b"#") || text.starts_with(b"//")
}

fn word_length(text: &[u8]) -> usize {
    // The # in 1.#INF00 starts no comment.
    let is_in_number = |offset: usize| text[..offset].ends_with(b"1.") && text[offset] == b'#';
    let is_end = |&offset: &usize| ends_word(text[offset]) || starts_comment(&text[offset..]) && !is_in_number(offset);
    (0..text.len()).find(is_end).unwrap_or(text.len())
}

pub struct TextLexer<'a> {
    text: &'a [u8],
    offset: usize,
    token_start: usize,
    /// Lines are counted only when a place is asked for. This is the line of the byte `counted`.
    line: u32,
    counted: usize,
}

impl<'a> TextLexer<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, offset: 0, token_start: 0, line: 1, counted: 0 }
    }

    #[inline]
    fn rest(&self) -> &'a [u8] {
        &self.text[self.offset..]
    }

    /// Passes comments, and the bytes for which `is_blank` holds.
    #[inline]
    fn pass(&mut self, is_blank: impl Fn(u8) -> bool) {
        while let Some(&byte) = self.text.get(self.offset) {
            if is_blank(byte) {
                self.offset += 1;
            } else if matches!(byte, b'#' | b'/') && starts_comment(self.rest()) {
                self.offset += self.rest().iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
            } else {
                break;
            }
        }
    }

    #[inline]
    fn pass_separators(&mut self) {
        self.pass(|byte| is_space(byte) || matches!(byte, b';' | b','));
    }

    /// Takes a number if one comes next.
    #[inline]
    fn number(&mut self) -> Option<Number> {
        self.pass_separators();
        let rest = self.rest();
        let decimal = Decimal::scan(rest);
        let is_whole_word = rest.get(decimal.length).is_some_and(|&byte| ends_word(byte));
        if is_whole_word && let Some(number) = decimal.exact() {
            self.offset += decimal.length;
            return Some(number);
        }
        let word = &rest[..word_length(rest)];
        let number = numbers::parse(word)?;
        self.offset += word.len();
        Some(number)
    }

    /// What follows an opening quote.
    fn rest_of_string(&mut self) -> Result<Token<'a>> {
        let mut string = Vec::new();
        let mut rest = self.rest();
        loop {
            rest = match rest {
                [] | [0, ..] => return Err(self.refusal("a string has no closing quote")),
                [b'"', after @ ..] => {
                    self.offset = self.text.len() - after.len();
                    return Ok(Token::String(Cow::Owned(string)));
                }
                [b'\\', letter @ 1..=u8::MAX, after @ ..] => {
                    string.push(ESCAPES.iter().find(|(known, _)| known == letter).map_or(*letter, |&(_, byte)| byte));
                    after
                }
                [byte, after @ ..] => {
                    string.push(*byte);
                    after
                }
            };
        }
    }

    /// What follows an opening angle bracket.
    fn rest_of_id(&mut self) -> Result<Id> {
        let inside = self.rest().split(|&byte| byte == b'>').next().unwrap_or_default();
        let digits: Vec<u8> = inside.trim_ascii().iter().copied().filter(|&byte| byte != b'-').take(33).collect();
        let is_complete = digits.len() == 32 && inside.len() < self.rest().len();
        match u128::from_str_radix(&String::from_utf8_lossy(&digits), 16) {
            Ok(id) if is_complete => {
                self.offset += inside.len() + 1;
                Ok(Id(id))
            }
            _ => Err(self.refusal("a GUID needs 32 hexadecimal digits between < and >")),
        }
    }
}

impl<'a> Lexer<'a> for TextLexer<'a> {
    fn token(&mut self) -> Result<Token<'a>> {
        self.pass(is_space);
        self.token_start = self.offset;
        let rest = self.rest();
        let Some(&first) = rest.first() else { return Ok(Token::End) };
        self.offset += 1;
        Ok(match first {
            b'{' => Token::OpenBrace,
            b'}' => Token::CloseBrace,
            b'[' => Token::OpenBracket,
            b']' => Token::CloseBracket,
            b';' | b',' => Token::Separator,
            b'"' => self.rest_of_string()?,
            b'<' => Token::Id(self.rest_of_id()?),
            0 | CONTROL_Z => {
                self.offset = self.text.len();
                Token::End
            }
            _ => {
                let word = &rest[..word_length(rest).max(1)];
                self.offset = self.token_start + word.len();
                Token::Word(word)
            }
        })
    }

    #[inline]
    fn integer(&mut self) -> Option<u32> {
        let Number { value, is_integer } = self.number()?;
        Some(if is_integer { value as i64 as u32 } else { (value as f32).to_bits() })
    }

    #[inline]
    fn float(&mut self) -> Option<f64> {
        self.number().map(|number| number.value)
    }

    fn is_at_child(&mut self) -> bool {
        self.pass_separators();
        let rest = self.rest();
        match rest.first() {
            Some(b'A'..=b'Z' | b'a'..=b'z' | b'_') => numbers::parse(&rest[..word_length(rest)]).is_none(),
            first => first == Some(&b'{'),
        }
    }

    fn id(&mut self) -> Result<Option<Id>> {
        self.pass(is_space);
        if !self.rest().starts_with(b"<") {
            return Ok(None);
        }
        self.token_start = self.offset;
        self.offset += 1;
        self.rest_of_id().map(Some)
    }

    fn place(&mut self) -> Place {
        // A line ends in LF, CR LF or CR. The bytes before a token never end inside a CR LF.
        let passed = &self.text[self.counted..self.token_start];
        let feeds = passed.iter().filter(|&&byte| byte == b'\n').count();
        let followers = passed.get(1..).unwrap_or_default();
        let returns = passed.iter().zip(followers).filter(|&(&byte, &next)| (byte == b'\r') & (next != b'\n')).count();
        self.line += (feeds + returns + usize::from(passed.ends_with(b"\r"))) as u32;
        self.counted = self.token_start;
        Place::Line(self.line)
    }
}

/// The name, with `_` for each byte that could not be read back as a part of it.
fn printable_name(name: &[u8]) -> impl Iterator<Item = u8> {
    name.iter().map(|&byte| if ends_word(byte) || matches!(byte, b'#' | b'/') { b'_' } else { byte })
}

#[derive(Default)]
pub struct TextPrinter {
    text: Vec<u8>,
    depth: usize,
    /// Whether the next thing goes on a new line.
    has_ended_line: bool,
}

impl TextPrinter {
    fn print(&mut self, bytes: impl IntoIterator<Item = u8>) {
        if std::mem::take(&mut self.has_ended_line) {
            self.text.push(b'\n');
            self.text.extend(std::iter::repeat_n(b' ', self.depth.min(MAX_INDENT)));
        }
        self.text.extend(bytes);
    }

    /// Prints with a space before, unless a line or a bracket has just opened.
    fn print_word(&mut self, bytes: impl IntoIterator<Item = u8>) {
        if !self.has_ended_line && self.text.last() != Some(&b'[') {
            self.text.push(b' ');
        }
        self.print(bytes);
    }

    /// The fewest digits that read back as the same number, with a point, which some readers need.
    fn print_float(&mut self, number: f64, storage: Storage) {
        let start = self.text.len();
        _ = match number {
            f64::INFINITY => write!(self.text, "1.#INF00"),
            f64::NEG_INFINITY => write!(self.text, "-1.#INF00"),
            _ if number.is_nan() => write!(self.text, "1.#QNAN0"),
            _ if storage == Storage::Float => write!(self.text, "{}", number as f32),
            _ => write!(self.text, "{number}"),
        };
        if !self.text[start..].contains(&b'.') {
            self.text.extend(b".0");
        }
    }
}

impl Printer for TextPrinter {
    fn mark(&mut self, mark: Mark) {
        match mark {
            Mark::Template => self.print_word(*b"template"),
            Mark::Array => self.print_word(*b"array"),
            Mark::Primitive(primitive) => self.print_word(primitive.keyword.bytes()),
            Mark::Name(name) => self.print_word(printable_name(name)),
            Mark::Length(length) => self.print_word(length.to_string().bytes()),
            Mark::Id(id) => self.print_word(id.to_string().bytes()),
            Mark::OpenBlock => {
                self.print_word(*b"{");
                self.depth += 1;
                self.has_ended_line = true;
            }
            Mark::CloseBlock => {
                self.depth -= 1;
                self.has_ended_line = true;
                self.print(*b"}");
            }
            Mark::OpenReference => self.print_word(*b"{"),
            Mark::CloseReference => self.print_word(*b"}"),
            Mark::OpenBracket => self.print(*b"["),
            Mark::CloseBracket => self.print(*b"]"),
            Mark::Dots => self.print(*b"..."),
            Mark::Comma => self.print(*b","),
            Mark::Semicolon => self.print(*b";"),
            Mark::NewLine => self.has_ended_line = true,
        }
    }

    fn value(&mut self, value: Value) {
        self.print([]);
        match value {
            Value::Integer(number) => _ = write!(self.text, "{number}"),
            Value::Float(number, storage) => self.print_float(number, storage),
            Value::String(string) => {
                self.text.push(b'"');
                for &byte in string {
                    if matches!(byte, b'\\' | b'"') {
                        self.text.push(b'\\');
                    }
                    self.text.push(byte);
                }
                self.text.push(b'"');
            }
        }
    }

    fn next_item(&mut self, kind: &Type) {
        self.print(*b",");
        self.has_ended_line = matches!(kind, Type::Template(_));
    }

    fn end_member(&mut self, depth: usize) {
        self.print(*b";");
        self.has_ended_line = depth == 0;
    }

    fn finish(mut self) -> Vec<u8> {
        self.text.push(b'\n');
        self.text
    }
}
