//! Tokens, which the preprocessor hands to the assembler, the HLSL parser and the effect parser alike.
//!
//! A token is a few words that are cheap to copy. Its text is kept once, in [`Symbols`], so two names are equal when
//! their [`Symbol`]s are. Keywords are identifiers here, since each language has its own.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::diagnostic::Position;

/// A text in [`Symbols`]. The default is the empty text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(u32);

impl Symbol {
    /// Symbols are numbered from zero without gaps, so a vector can stand in for a map.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Every name, number, string and file name of one source, each once.
#[derive(Clone, Debug)]
pub struct Symbols {
    texts: Vec<Arc<[u8]>>,
    numbers: FxHashMap<Arc<[u8]>, Symbol>,
}

impl Default for Symbols {
    fn default() -> Self {
        let mut symbols = Self { texts: Vec::new(), numbers: FxHashMap::default() };
        symbols.intern("");
        symbols
    }
}

impl Symbols {
    pub fn intern(&mut self, text: impl AsRef<[u8]>) -> Symbol {
        let text = text.as_ref();
        if let Some(symbol) = self.find(text) {
            return symbol;
        }
        let symbol = Symbol(self.texts.len() as u32);
        let text = Arc::<[u8]>::from(text);
        self.texts.push(Arc::clone(&text));
        self.numbers.insert(text, symbol);
        symbol
    }

    /// The symbol of a text, if the source has it.
    pub fn find(&self, text: impl AsRef<[u8]>) -> Option<Symbol> {
        self.numbers.get(text.as_ref()).copied()
    }

    pub fn bytes(&self, symbol: Symbol) -> &[u8] {
        &self.texts[symbol.index()]
    }

    /// The text of an identifier or a number, which is ASCII. Strings and file names need [`Self::bytes`].
    pub fn text(&self, symbol: Symbol) -> &str {
        str::from_utf8(self.bytes(symbol)).unwrap_or_default()
    }

    /// One more than the largest [`Symbol::index`].
    pub fn count(&self) -> usize {
        self.texts.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    /// A token that comes from a macro's body is where the macro was used.
    pub position: Position,
    /// White space or a comment is before it.
    pub spaced: bool,
    /// It is the first of its line. In assembly, a comment runs from `;` to the next such token.
    pub starts_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Identifier(Symbol),
    /// The spelling, without a sign, for [`Number::parse`]. A number has one point at most, and leaves it to a swizzle:
    /// `vs.1.1` is `vs`, `.1`, `.1`, and `1.xxx` is `1`, `.`, `xxx`.
    Number(Symbol),
    /// What is between double quotes, for [`unescape`].
    String(Symbol),
    /// What is between single quotes, for [`unescape`].
    Character(Symbol),
    Punctuator(Punctuator),
    /// A byte that starts no token, or a quote that its line does not close. It is an error only where a parser meets it.
    Stray(u8),
    /// Follows the last token.
    End,
}

impl TokenKind {
    /// Appends the token as it was written.
    pub fn spell(self, symbols: &Symbols, text: &mut Vec<u8>) {
        match self {
            Self::Identifier(symbol) | Self::Number(symbol) => text.extend_from_slice(symbols.bytes(symbol)),
            Self::String(symbol) => text.extend([b"\"", symbols.bytes(symbol), b"\""].concat()),
            Self::Character(symbol) => text.extend([b"'", symbols.bytes(symbol), b"'"].concat()),
            Self::Punctuator(punctuator) => text.extend_from_slice(punctuator.text().as_bytes()),
            Self::Stray(byte) => text.push(byte),
            Self::End => {}
        }
    }

    /// The token as a message names it, with its quotes.
    pub fn describe(self, symbols: &Symbols) -> String {
        match self {
            Self::End => "the end of the source".to_owned(),
            Self::Stray(quote @ (b'"' | b'\'')) => format!("a {} that its line does not close", char::from(quote)),
            Self::Stray(byte) if !byte.is_ascii_graphic() => format!("the byte 0x{byte:02X}"),
            _ => {
                let mut text = Vec::new();
                self.spell(symbols, &mut text);
                format!("'{}'", String::from_utf8_lossy(&text))
            }
        }
    }
}

macro_rules! punctuators {
    ($($name:ident $text:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Punctuator {
            $(#[doc = concat!("`", $text, "`")] $name,)*
        }

        impl Punctuator {
            pub fn text(self) -> &'static str {
                match self {
                    $(Self::$name => $text,)*
                }
            }

            pub fn from_text(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

punctuators! {
    LeftParenthesis "("  RightParenthesis ")"  LeftBracket "["  RightBracket "]"  LeftBrace "{"  RightBrace "}"
    Comma ","  Semicolon ";"  Colon ":"  ColonColon "::"  Dot "."  Ellipsis "..."  Question "?"
    Plus "+"  Minus "-"  Star "*"  Slash "/"  Percent "%"  PlusPlus "++"  MinusMinus "--"
    Ampersand "&"  Bar "|"  Caret "^"  Tilde "~"  ShiftLeft "<<"  ShiftRight ">>"
    Not "!"  AndAnd "&&"  OrOr "||"
    Less "<"  LessEqual "<="  Greater ">"  GreaterEqual ">="  EqualEqual "=="  NotEqual "!="
    Assign "="  PlusAssign "+="  MinusAssign "-="  StarAssign "*="  SlashAssign "/="  PercentAssign "%="
    AmpersandAssign "&="  BarAssign "|="  CaretAssign "^="  ShiftLeftAssign "<<="  ShiftRightAssign ">>="
    Hash "#"  HashHash "##"
}

/// A `#pragma` line that the preprocessor leaves to the language, such as `pack_matrix`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pragma {
    /// The index of the first token of the source that follows it.
    pub before: usize,
    pub position: Position,
    /// What follows the word `pragma`.
    pub tokens: Vec<Token>,
}

/// A preprocessed source.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The last one is [`TokenKind::End`].
    pub tokens: Vec<Token>,
    /// In the order of the source.
    pub pragmas: Vec<Pragma>,
    pub symbols: Symbols,
}

/// The value of a [`TokenKind::Number`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// Decimal, octal or hexadecimal. `unsigned` is the suffix `u`.
    Integer { value: u64, unsigned: bool },
    /// It has a point, an exponent, or the suffix `f` or `h`. `half` is the last.
    Float { value: f64, half: bool },
}

impl Number {
    /// `None` if the spelling is no number, such as `2D` or `09`.
    pub fn parse(spelling: &str) -> Option<Self> {
        Self::integer(spelling).or_else(|| Self::float(spelling))
    }

    pub fn to_f64(self) -> f64 {
        match self {
            Self::Integer { value, .. } => value as f64,
            Self::Float { value, .. } => value,
        }
    }

    fn integer(spelling: &str) -> Option<Self> {
        let digits = spelling.trim_end_matches(['u', 'U', 'l', 'L']);
        let unsigned = spelling[digits.len()..].contains(['u', 'U']);
        let value = match digits.as_bytes() {
            [b'0', b'x' | b'X', ..] => u64::from_str_radix(&digits[2..], 16),
            [b'0', ..] => u64::from_str_radix(digits, 8),
            _ => digits.parse(),
        };
        Some(Self::Integer { value: value.ok()?, unsigned })
    }

    fn float(spelling: &str) -> Option<Self> {
        let digits = spelling.strip_suffix(['f', 'F', 'h', 'H', 'l', 'L']).unwrap_or(spelling);
        let half = spelling.ends_with(['h', 'H']);
        if spelling == "1.#INF" {
            return Some(Self::Float { value: f64::INFINITY, half: false });
        }
        if !spelling.contains(['.', 'e', 'E', 'f', 'F', 'h', 'H']) {
            return None;
        }
        Some(Self::Float { value: digits.parse().ok()?, half })
    }
}

/// The bytes that a string or character token stands for, with C's escapes replaced.
pub fn unescape(spelling: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(spelling.len());
    let mut rest = spelling;
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        match (byte, after) {
            (b'\\', [b'0'..=b'7', ..]) => text.push(take_digits(&mut rest, 8, 3)),
            (b'\\', [b'x', digit, ..]) if digit.is_ascii_hexdigit() => {
                rest = &after[1..];
                text.push(take_digits(&mut rest, 16, 2));
            }
            (b'\\', [letter, after @ ..]) => {
                rest = after;
                text.push(match letter {
                    b'a' => 0x07,
                    b'b' => 0x08,
                    b'f' => 0x0C,
                    b'n' => b'\n',
                    b'r' => b'\r',
                    b't' => b'\t',
                    b'v' => 0x0B,
                    _ => *letter,
                });
            }
            _ => text.push(byte),
        }
    }
    text
}

fn take_digits(text: &mut &[u8], radix: u32, most: usize) -> u8 {
    let mut value = 0;
    for _ in 0..most {
        let Some(digit) = text.first().and_then(|&byte| char::from(byte).to_digit(radix)) else { break };
        value = value * radix + digit;
        *text = &text[1..];
    }
    value as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_in_every_base_and_with_every_suffix() {
        let integer = |value, unsigned| Some(Number::Integer { value, unsigned });
        let float = |value, half| Some(Number::Float { value, half });
        assert_eq!(Number::parse("0"), integer(0, false));
        assert_eq!(Number::parse("017"), integer(15, false));
        assert_eq!(Number::parse("0x1Ful"), integer(31, true));
        assert_eq!(Number::parse("1.f"), float(1.0, false));
        assert_eq!(Number::parse(".5h"), float(0.5, true));
        assert_eq!(Number::parse("25e-2"), float(0.25, false));
        assert_eq!(Number::parse("1.#INF"), float(f64::INFINITY, false));
        for wrong in ["2D", "09", "0x", "1e", "1.0ff"] {
            assert_eq!(Number::parse(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn escapes_become_bytes() {
        assert_eq!(unescape(br#"a\n\\\"\101\x42\q"#), b"a\n\\\"ABq");
    }
}
