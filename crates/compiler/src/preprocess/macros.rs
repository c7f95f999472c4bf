//! The table of macros, and their definitions.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lexer::Lexer;
use super::*;
use crate::token::{Punctuator, Symbol, Symbols};

/// As in Microsoft's compiler of version 47.
pub const PREDEFINED: &[Define] = &[
    Define { name: b"D3DX", value: b"" },
    Define { name: b"D3DX_VERSION", value: b"0xa2f" },
    Define { name: b"DIRECT3D", value: b"" },
    Define { name: b"HLSL_VERSION", value: b"0x2" },
];

pub const LEFT: TokenKind = TokenKind::Punctuator(Punctuator::LeftParenthesis);
pub const RIGHT: TokenKind = TokenKind::Punctuator(Punctuator::RightParenthesis);
pub const COMMA: TokenKind = TokenKind::Punctuator(Punctuator::Comma);

/// A token on its way through expansion.
#[derive(Clone, Copy)]
pub struct Item {
    pub token: Token,
    /// It names a macro, but must not be expanded.
    pub inert: bool,
}

impl From<Token> for Item {
    fn from(token: Token) -> Self {
        Self { token, inert: false }
    }
}

#[derive(PartialEq)]
pub struct Macro {
    /// `None` for one that is used without parentheses.
    pub parameters: Option<usize>,
    /// Its last parameter takes all the arguments that are left.
    pub variadic: bool,
    pub body: Vec<Part>,
}

#[derive(PartialEq)]
pub struct Part {
    pub content: Content,
    pub spaced: bool,
    /// `##` joins it to the part before.
    pub pasted: bool,
}

#[derive(PartialEq)]
pub enum Content {
    Token(TokenKind),
    Argument(usize),
    /// `#parameter`
    Quoted(usize),
}

#[derive(Clone, Default)]
pub struct Slot {
    pub definition: Option<Rc<Macro>>,
    pub off: bool,
}

pub enum Pending {
    Item(Item),
    /// The expansion of this macro ends here.
    EndOf(Symbol),
}

pub struct Macros {
    /// By the index of the name.
    pub slots: Vec<Slot>,
    /// What comes before the rest of the files, the first last.
    pub pending: Vec<Pending>,
    pub nesting: u32,
    spent: usize,
    /// `defined` is an operator.
    pub in_directive: bool,
    pub defined: Symbol,
    pub line: Symbol,
    pub file: Symbol,
}

impl Macros {
    pub fn new(symbols: &mut Symbols) -> Self {
        Self {
            slots: Vec::new(),
            pending: Vec::new(),
            nesting: 0,
            spent: 0,
            in_directive: false,
            defined: symbols.intern("defined"),
            line: symbols.intern("__LINE__"),
            file: symbols.intern("__FILE__"),
        }
    }

    pub fn is_defined(&self, name: Symbol) -> bool {
        name == self.line
            || name == self.file
            || self.slots.get(name.index()).is_some_and(|slot| slot.definition.is_some())
    }

    pub fn undefine(&mut self, name: Symbol) {
        if let Some(slot) = self.slots.get_mut(name.index()) {
            slot.definition = None;
        }
    }

    /// Counts tokens, or bytes of new tokens, against the limit.
    pub fn spend(&mut self, amount: usize, position: Position) -> Result<()> {
        self.spent += amount;
        if self.spent > MAX_TOKENS {
            return Err(past_limit(position, format!("macros make more than {MAX_TOKENS} tokens")));
        }
        Ok(())
    }
}

impl Preprocessor<'_, '_> {
    /// The tokens of a text that is no file, placed at `position`.
    pub(super) fn tokens_of(&mut self, text: &[u8], position: Position) -> Result<Vec<Token>> {
        let mut lexer = Lexer::new(text, position.file, Language::Hlsl);
        let mut tokens = Vec::new();
        loop {
            let token = lexer.next(&mut self.source.symbols).map_err(|error| Diagnostic { position, ..error })?;
            if token.kind == TokenKind::End {
                return Ok(tokens);
            }
            self.macros.spend(1, position)?;
            tokens.push(Token { position, starts_line: false, ..token });
        }
    }

    pub(super) fn define_from_outside(&mut self, define: &Define) -> Result<()> {
        let nowhere = Position::default();
        let result = self.tokens_of(&[define.name, b" ", define.value].concat(), nowhere);
        result.and_then(|tokens| self.define(&tokens, nowhere)).map_err(|error| {
            let message = format!("in the macro '{}': {}", String::from_utf8_lossy(define.name), error.message);
            Diagnostic { message, ..error }
        })
    }

    /// Takes what follows `#define`.
    pub(super) fn define(&mut self, tokens: &[Token], line: Position) -> Result<()> {
        let [Token { kind: TokenKind::Identifier(name), .. }, rest @ ..] = tokens else {
            return Err(self.unexpected(tokens.first(), line, "a macro's name"));
        };
        let mut rest = rest.iter();
        let mut definition = Macro { parameters: None, variadic: false, body: Vec::new() };
        let mut parameters = FxHashMap::default();
        if matches!(rest.as_slice(), [Token { kind: LEFT, spaced: false, .. }, ..]) {
            rest.next();
            definition.variadic = self.parameters(&mut rest, &mut parameters, line)?;
            definition.parameters = Some(parameters.len());
        }
        definition.body = body(rest.as_slice(), &parameters);

        if self.macros.slots.len() <= name.index() {
            self.macros.slots.resize(name.index() + 1, Slot::default());
        }
        let slot = &mut self.macros.slots[name.index()];
        if slot.definition.as_deref().is_some_and(|old| *old != definition) {
            let message = format!("the macro '{}' is defined again", self.source.symbols.text(*name));
            self.diagnostics.warn(line, code::REDEFINITION, message);
        }
        slot.definition = Some(Rc::new(definition));
        Ok(())
    }

    /// Numbers the parameters up to the `)`, and says whether they end in `...`.
    fn parameters(
        &mut self,
        tokens: &mut std::slice::Iter<Token>,
        parameters: &mut FxHashMap<Symbol, usize>,
        line: Position,
    ) -> Result<bool> {
        loop {
            let token = tokens.next();
            let kind = token.map(|token| token.kind);
            let variadic = kind == Some(TokenKind::Punctuator(Punctuator::Ellipsis));
            let name = match kind {
                Some(RIGHT) if parameters.is_empty() => return Ok(false),
                Some(TokenKind::Identifier(name)) => name,
                _ if variadic => self.source.symbols.intern("__VA_ARGS__"),
                _ => return Err(self.unexpected(token, line, "a parameter's name")),
            };
            if parameters.insert(name, parameters.len()).is_some() {
                let message = format!("the macro has two parameters named '{}'", self.source.symbols.text(name));
                return Err(Diagnostic::error(line, code::SAME_PARAMETER, message));
            }
            match tokens.next() {
                Some(Token { kind: RIGHT, .. }) => return Ok(variadic),
                Some(Token { kind: COMMA, .. }) if !variadic => {}
                other => return Err(self.unexpected(other, line, "')'")),
            }
        }
    }
}

fn body(tokens: &[Token], parameters: &FxHashMap<Symbol, usize>) -> Vec<Part> {
    let parameter = |token: &Token| match token.kind {
        TokenKind::Identifier(name) => parameters.get(&name).copied(),
        _ => None,
    };
    let mut parts: Vec<Part> = Vec::with_capacity(tokens.len());
    let mut pasted = false;
    let mut tokens = tokens.iter().peekable();
    while let Some(token) = tokens.next() {
        let content = match (token.kind, tokens.peek().and_then(|next| parameter(next))) {
            (TokenKind::Punctuator(Punctuator::HashHash), _) => {
                pasted = !parts.is_empty();
                continue;
            }
            (TokenKind::Punctuator(Punctuator::Hash), Some(index)) => {
                tokens.next();
                Content::Quoted(index)
            }
            (kind, _) => parameter(token).map_or(Content::Token(kind), Content::Argument),
        };
        parts.push(Part { content, spaced: token.spaced, pasted: std::mem::take(&mut pasted) });
    }
    parts
}
