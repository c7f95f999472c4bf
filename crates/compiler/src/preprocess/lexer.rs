//! Cuts one file into tokens.
//!
//! It works on bytes, since old sources have comments in any code page. Line breaks of every kind are made one kind
//! first, and lines that end in a backslash are joined.

use super::{Language, code};
use crate::diagnostic::{Diagnostic, Position, Result};
use crate::token::{Punctuator, Symbol, Symbols, Token, TokenKind};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
const CONTROL_Z: u8 = 0x1A;

pub struct Lexer {
    text: Vec<u8>,
    at: usize,
    /// The offsets ahead at which two lines were joined, the nearest last.
    joints: Vec<usize>,
    file: Symbol,
    line: u32,
    line_start: usize,
    starts_line: bool,
    spaced: bool,
    language: Language,
}

pub fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

impl Lexer {
    pub fn new(bytes: &[u8], file: Symbol, language: Language) -> Self {
        let mut text = Vec::with_capacity(bytes.len());
        let mut joints = Vec::new();
        let mut rest = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        while let Some(special) = rest.iter().position(|&byte| byte == b'\r' || byte == b'\\') {
            text.extend_from_slice(&rest[..special]);
            rest = match &rest[special..] {
                [b'\\', b'\r', b'\n', after @ ..] | [b'\\', b'\r' | b'\n', after @ ..] => {
                    joints.push(text.len());
                    after
                }
                [b'\r', b'\n', after @ ..] | [b'\r', after @ ..] => {
                    text.push(b'\n');
                    after
                }
                backslash => {
                    text.push(b'\\');
                    &backslash[1..]
                }
            };
        }
        text.extend_from_slice(rest);
        joints.reverse();
        Self { text, at: 0, joints, file, line: 1, line_start: 0, starts_line: true, spaced: true, language }
    }

    /// The byte so far ahead, or NUL past the end.
    fn peek(&self, ahead: usize) -> u8 {
        self.text.get(self.at + ahead).copied().unwrap_or(0)
    }

    fn skip_while(&mut self, accept: impl Fn(u8) -> bool) {
        self.at += self.text[self.at..].iter().take_while(|&&byte| accept(byte)).count();
    }

    pub fn position(&mut self) -> Position {
        while let Some(joint) = self.joints.pop_if(|joint| *joint <= self.at) {
            self.line = self.line.saturating_add(1);
            self.line_start = self.line_start.max(joint);
        }
        Position { file: self.file, line: self.line, column: (self.at - self.line_start + 1) as u32 }
    }

    /// Gives the next line a number, as `#line` does at the end of its own.
    pub fn renumber(&mut self, line: u32, file: Option<Symbol>) {
        self.position();
        self.line = line.saturating_sub(1);
        self.file = file.unwrap_or(self.file);
    }

    /// Whether a NUL, rather than the lack of bytes, has ended the file.
    pub fn is_at_nul(&self) -> bool {
        self.text.get(self.at) == Some(&0)
    }

    fn pass_line_break(&mut self) {
        self.at += 1;
        self.line = self.line.saturating_add(1);
        self.line_start = self.at;
    }

    /// Moves to the line's next token, and says whether there is one.
    fn reach_token(&mut self) -> Result<bool> {
        loop {
            match self.peek(0) {
                b' ' | b'\t' | 0x0B | 0x0C => self.at += 1,
                b'\n' | 0 | CONTROL_Z => return Ok(false),
                b'/' if self.peek(1) == b'/' => self.skip_while(|byte| byte != b'\n'),
                b';' if self.language == Language::Assembly => self.skip_while(|byte| byte != b'\n'),
                b'/' if self.peek(1) == b'*' => self.skip_block_comment()?,
                // Programs join files into one source, marks and all.
                0xEF if self.text[self.at..].starts_with(BYTE_ORDER_MARK) => self.at += BYTE_ORDER_MARK.len(),
                _ => return Ok(true),
            }
            self.spaced = true;
        }
    }

    fn skip_block_comment(&mut self) -> Result<()> {
        let start = self.position();
        self.at += 2;
        loop {
            self.skip_while(|byte| byte != b'*' && byte != b'\n');
            match self.text[self.at..] {
                [] => return Err(Diagnostic::error(start, code::OPEN_COMMENT, "this comment has no end")),
                [b'\n', ..] => self.pass_line_break(),
                [b'*', b'/', ..] => break,
                _ => self.at += 1,
            }
        }
        self.at += 2;
        Ok(())
    }

    /// Moves to the next token of any line, and says whether there is one.
    fn reach_any_token(&mut self) -> Result<bool> {
        while !self.reach_token()? {
            if self.peek(0) != b'\n' {
                return Ok(false);
            }
            self.pass_line_break();
            self.starts_line = true;
            self.spaced = true;
        }
        Ok(true)
    }

    /// The next token, or [`TokenKind::End`].
    pub fn next(&mut self, symbols: &mut Symbols) -> Result<Token> {
        if self.reach_any_token()? {
            return Ok(self.token(symbols));
        }
        Ok(Token { kind: TokenKind::End, position: self.position(), spaced: true, starts_line: true })
    }

    pub fn next_in_line(&mut self, symbols: &mut Symbols) -> Result<Option<Token>> {
        Ok(self.reach_token()?.then(|| self.token(symbols)))
    }

    /// Moves to the next `#` that starts a line, or to the end.
    pub fn skip_to_directive(&mut self) -> Result<()> {
        while self.reach_any_token()? && !(self.starts_line && self.peek(0) == b'#') {
            self.rest_of_line()?;
        }
        Ok(())
    }

    /// What is left of the line, as it was written.
    pub fn rest_of_line(&mut self) -> Result<&[u8]> {
        self.reach_token()?;
        let start = self.at;
        let mut end = start;
        while self.reach_token()? {
            self.at += self.quoted_length().unwrap_or(1);
            end = self.at;
        }
        Ok(&self.text[start..end])
    }

    /// The `"name"` or `<name>` of an `#include`, with its delimiters. A backslash in it is no escape.
    pub fn file_name(&mut self) -> Result<Option<&[u8]>> {
        self.reach_token()?;
        let close = match self.peek(0) {
            b'"' => b'"',
            b'<' => b'>',
            _ => return Ok(None),
        };
        let start = self.at;
        let length = self.text[start + 1..].iter().take_while(|&&byte| byte != close && byte != b'\n').count();
        if self.peek(length + 1) != close {
            return Ok(None);
        }
        self.at += length + 2;
        Ok(Some(&self.text[start..self.at]))
    }

    /// The length of the string or character constant that starts here, if the line closes it.
    fn quoted_length(&self) -> Option<usize> {
        let longest = match self.peek(0) {
            b'"' => usize::MAX,
            b'\'' => br"'\x00'".len(),
            _ => return None,
        };
        // An escaped quote opens nothing, or a line of them would be searched once for each.
        if self.text[..self.at].ends_with(b"\\") {
            return None;
        }
        let mut length = 1;
        while length < longest {
            match self.peek(length) {
                b'\n' | 0 => break,
                b'\\' if self.peek(length + 1) != b'\n' => length += 2,
                byte if byte == self.peek(0) => return Some(length + 1),
                _ => length += 1,
            }
        }
        None
    }

    fn token(&mut self, symbols: &mut Symbols) -> Token {
        let position = self.position();
        let start = self.at;
        let first = self.peek(0);
        let kind = if first.is_ascii_digit() || first == b'.' && self.peek(1).is_ascii_digit() {
            self.skip_number();
            TokenKind::Number(symbols.intern(&self.text[start..self.at]))
        } else if is_word(first) {
            self.skip_while(is_word);
            TokenKind::Identifier(symbols.intern(&self.text[start..self.at]))
        } else if let Some(length) = self.quoted_length() {
            self.at += length;
            let content = symbols.intern(&self.text[start + 1..self.at - 1]);
            if first == b'"' { TokenKind::String(content) } else { TokenKind::Character(content) }
        } else if let Some(punctuator) = self.punctuator() {
            self.at += punctuator.text().len();
            TokenKind::Punctuator(punctuator)
        } else {
            self.at += 1;
            TokenKind::Stray(first)
        };
        let spaced = std::mem::take(&mut self.spaced);
        Token { kind, position, spaced, starts_line: std::mem::take(&mut self.starts_line) }
    }

    fn punctuator(&self) -> Option<Punctuator> {
        let longest = if self.peek(1).is_ascii_punctuation() { 3 } else { 1 };
        let of_length = |length| Punctuator::from_text(str::from_utf8(self.text[self.at..].get(..length)?).ok()?);
        (1..=longest).rev().find_map(of_length)
    }

    /// The length of an exponent's letter and sign, if one starts so far ahead.
    fn exponent(&self, ahead: usize) -> Option<usize> {
        let length = if matches!(self.peek(ahead + 1), b'+' | b'-') { 2 } else { 1 };
        (matches!(self.peek(ahead), b'e' | b'E') && self.peek(ahead + length).is_ascii_digit()).then_some(length)
    }

    fn skip_number(&mut self) {
        const INFINITY: &[u8] = b"1.#INF";
        if self.text[self.at..].starts_with(INFINITY) {
            self.at += INFINITY.len();
            return;
        }
        self.skip_while(|byte| byte.is_ascii_digit());
        if self.peek(0) == b'.' {
            let suffix = b"fFhHlL".contains(&self.peek(1)) && !is_word(self.peek(2));
            if self.peek(1).is_ascii_alphabetic() && !suffix && self.exponent(1).is_none() {
                return;
            }
            self.at += 1;
            self.skip_while(|byte| byte.is_ascii_digit());
        }
        self.at += self.exponent(0).unwrap_or(0);
        self.skip_while(is_word);
    }
}
