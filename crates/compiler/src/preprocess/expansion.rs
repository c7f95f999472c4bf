//! Expands macros.
//!
//! An expansion is put before the tokens that are still to come, and read again like them. Its macro is switched off
//! until the last of it has been read, and a name that is met while its macro is off stays as it is for good. That ends
//! every recursion, and takes time in proportion to the tokens made.

use super::macros::{COMMA, Content, Item, LEFT, Macro, Pending, RIGHT};
use super::*;
use crate::token::{Punctuator, Symbol};

impl Preprocessor<'_, '_> {
    fn unexpanded(&mut self) -> Result<Item> {
        loop {
            match self.macros.pending.pop() {
                Some(Pending::EndOf(name)) => self.macros.slots[name.index()].off = false,
                Some(Pending::Item(mut item)) => {
                    if let TokenKind::Identifier(name) = item.token.kind {
                        item.inert |= self.macros.slots.get(name.index()).is_some_and(|slot| slot.off);
                    }
                    return Ok(item);
                }
                None => return self.token_from_files().map(Item::from),
            }
        }
    }

    /// The next token that is no macro.
    pub(super) fn expanded(&mut self) -> Result<Item> {
        // What comes in a macro's place is set apart from the tokens before as the macro's name was.
        let mut spaced = false;
        let mut starts_line = false;
        loop {
            let mut item = self.unexpanded()?;
            item.token.spaced |= spaced;
            item.token.starts_line |= starts_line;
            let (TokenKind::Identifier(name), false) = (item.token.kind, item.inert) else { return Ok(item) };
            let Some(definition) = self.macros.slots.get(name.index()).and_then(|slot| slot.definition.clone()) else {
                item.token.kind = self.built_in(name, item.token.position)?.unwrap_or(item.token.kind);
                return Ok(item);
            };
            let mut arguments = Vec::new();
            if definition.parameters.is_some() {
                let next = self.unexpanded()?;
                if next.token.kind != LEFT {
                    self.macros.pending.push(Pending::Item(next));
                    return Ok(item);
                }
                arguments = self.arguments(&definition, item.token)?;
            }
            // Unlike C's, Microsoft's preprocessor expands them for `#` and `##` too.
            for argument in &mut arguments {
                *argument = self.expand_alone(argument, item.token.position)?;
            }
            let expansion = self.substitute(&definition, &arguments, item.token.position)?;
            self.macros.slots[name.index()].off = true;
            self.macros.pending.push(Pending::EndOf(name));
            self.macros.pending.extend(expansion.into_iter().rev().map(Pending::Item));
            spaced = item.token.spaced;
            starts_line = item.token.starts_line;
        }
    }

    fn built_in(&mut self, name: Symbol, position: Position) -> Result<Option<TokenKind>> {
        Ok(Some(if name == self.macros.line {
            TokenKind::Number(self.source.symbols.intern(position.line.to_string()))
        } else if name == self.macros.file {
            let name = text::escape(self.source.symbols.bytes(position.file));
            self.macros.spend(name.len(), position)?;
            TokenKind::String(self.source.symbols.intern(name))
        } else if name == self.macros.defined && self.macros.in_directive {
            let defined = self.operand_is_defined(position)?;
            TokenKind::Number(self.source.symbols.intern(if defined { "1" } else { "0" }))
        } else {
            return Ok(None);
        }))
    }

    fn operand_is_defined(&mut self, position: Position) -> Result<bool> {
        let wrong = || Diagnostic::error(position, code::CONDITION, "'defined' needs a macro's name");
        let mut operand = self.unexpanded()?.token.kind;
        let parenthesised = operand == LEFT;
        if parenthesised {
            operand = self.unexpanded()?.token.kind;
        }
        let TokenKind::Identifier(name) = operand else { return Err(wrong()) };
        if parenthesised && self.unexpanded()?.token.kind != RIGHT {
            return Err(wrong());
        }
        Ok(self.macros.is_defined(name))
    }

    /// Reads from after the `(` of a call to its `)`.
    fn arguments(&mut self, definition: &Macro, name: Token) -> Result<Vec<Vec<Item>>> {
        let wanted = definition.parameters.unwrap_or(0);
        let mut arguments = Vec::new();
        let mut argument = Vec::new();
        let mut parentheses = 0_u32;
        let mut brackets = 0_u32;
        loop {
            let mut item = self.unexpanded()?;
            self.macros.spend(1, name.position)?;
            match item.token.kind {
                TokenKind::End => {
                    let message = format!("this call of {} has no ')'", name.kind.describe(&self.source.symbols));
                    return Err(Diagnostic::error(name.position, code::OPEN_CALL, message));
                }
                LEFT => parentheses += 1,
                RIGHT if parentheses == 0 => break,
                RIGHT => parentheses -= 1,
                TokenKind::Punctuator(Punctuator::LeftBrace | Punctuator::LeftBracket) => brackets += 1,
                TokenKind::Punctuator(Punctuator::RightBrace | Punctuator::RightBracket) => {
                    brackets = brackets.saturating_sub(1)
                }
                COMMA if parentheses + brackets == 0 && !(definition.variadic && arguments.len() + 1 == wanted) => {
                    arguments.push(std::mem::take(&mut argument));
                    continue;
                }
                _ => {}
            }
            item.token.starts_line = false;
            argument.push(item);
        }
        if wanted > 0 || !argument.is_empty() {
            arguments.push(argument);
        }
        if definition.variadic && arguments.len() + 1 == wanted {
            arguments.push(Vec::new());
        }
        if arguments.len() != wanted {
            let macro_name = name.kind.describe(&self.source.symbols);
            let message = format!("the macro {macro_name} takes {wanted} arguments, not {}", arguments.len());
            return Err(Diagnostic::error(name.position, code::ARGUMENT_COUNT, message));
        }
        Ok(arguments)
    }

    /// The macro's body with the arguments in it.
    fn substitute(&mut self, definition: &Macro, arguments: &[Vec<Item>], position: Position) -> Result<Vec<Item>> {
        let made = |kind| Item::from(Token { kind, position, spaced: false, starts_line: false });
        let mut result: Vec<Item> = Vec::with_capacity(definition.body.len());
        // Where the run of parts starts that `##` joins. An empty argument leaves nothing to join.
        let mut run_start = 0;
        for (index, part) in definition.body.iter().enumerate() {
            let start = result.len();
            match part.content {
                Content::Token(kind) => result.push(made(kind)),
                Content::Argument(index) => result.extend(&arguments[index]),
                Content::Quoted(index) => {
                    let text = text::escape(&self.spell(arguments[index].iter().map(|item| item.token))?);
                    result.push(made(TokenKind::String(self.source.symbols.intern(text))));
                }
            }
            let weight: usize = result[start..].iter().map(|item| self.weight(item.token.kind)).sum();
            self.macros.spend(weight.max(1), position)?;
            if let Some(first) = result.get_mut(start) {
                first.token.spaced = part.spaced && index > 0 && !part.pasted;
            }
            if !part.pasted {
                run_start = start;
            } else if run_start < start && start < result.len() {
                let joined = self.paste(result[start - 1].token, result[start].token)?;
                result.splice(start - 1..=start, joined.into_iter().map(Item::from));
            }
        }
        Ok(result)
    }

    /// A long token counts as several, since whoever reads it takes longer.
    fn weight(&self, kind: TokenKind) -> usize {
        use TokenKind::{Identifier, Number, String};
        match kind {
            Identifier(text) | Number(text) | String(text) => 1 + self.source.symbols.bytes(text).len() / 64,
            _ => 1,
        }
    }

    /// Two tokens that make no single one stay two, since sources write `a.##b`.
    fn paste(&mut self, left: Token, right: Token) -> Result<Vec<Token>> {
        let text = self.spell([left, right].into_iter())?;
        let mut tokens = self.tokens_of(&text, left.position)?;
        if let Some(first) = tokens.first_mut() {
            first.spaced = left.spaced;
        }
        Ok(tokens)
    }

    pub(super) fn spell(&mut self, tokens: impl Iterator<Item = Token>) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        for token in tokens {
            let start = text.len();
            if token.spaced && start > 0 {
                text.push(b' ');
            }
            token.kind.spell(&self.source.symbols, &mut text);
            self.macros.spend(text.len() - start, token.position)?;
        }
        Ok(text)
    }

    /// Expands tokens as if nothing followed them.
    fn expand_alone(&mut self, items: &[Item], position: Position) -> Result<Vec<Item>> {
        if self.macros.nesting == MAX_NESTING {
            return Err(past_limit(position, format!("macro calls nest more than {MAX_NESTING} deep")));
        }
        self.macros.nesting += 1;
        let end = Token { kind: TokenKind::End, position, spaced: false, starts_line: false };
        self.macros.pending.push(Pending::Item(end.into()));
        self.macros.pending.extend(items.iter().rev().copied().map(Pending::Item));
        let mut result = Vec::with_capacity(items.len());
        loop {
            let item = self.expanded()?;
            if item.token.kind == TokenKind::End {
                self.macros.nesting -= 1;
                return Ok(result);
            }
            result.push(item);
        }
    }

    /// Expands the rest of a directive.
    pub(super) fn expand_line(&mut self, tokens: &[Token]) -> Result<Vec<Token>> {
        let position = tokens.first().map(|token| token.position).unwrap_or_default();
        let items: Vec<Item> = tokens.iter().copied().map(Item::from).collect();
        self.macros.in_directive = true;
        let items = self.expand_alone(&items, position)?;
        self.macros.in_directive = false;
        Ok(items.into_iter().map(|item| item.token).collect())
    }
}
