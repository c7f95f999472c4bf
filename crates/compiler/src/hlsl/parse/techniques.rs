//! What only effects use: techniques, passes, states, and the expressions that make shaders and state blocks.

use super::Parser;
use crate::diagnostic::Result;
use crate::hlsl::syntax::{Compile, Expression, ExpressionKind, Name, Pass, State, Technique};
use crate::token::Punctuator::{
    Assign, Comma, Greater, LeftBrace, LeftBracket, LeftParenthesis, Less, RightBrace, RightBracket, RightParenthesis,
    Semicolon,
};
use crate::token::TokenKind;

impl Parser<'_> {
    fn optional_name(&mut self) -> Result<Option<Name>> {
        self.is_identifier(0).then(|| self.identifier()).transpose()
    }

    pub(super) fn technique(&mut self) -> Result<Technique> {
        let position = self.position();
        self.next += 1;
        let name = self.optional_name()?;
        let annotations = self.annotations()?;
        let mut passes = Vec::new();
        self.expect(LeftBrace)?;
        while !self.take(RightBrace) {
            if !self.take(Semicolon) {
                passes.push(self.pass()?);
            }
        }
        Ok(Technique { name, annotations, passes, position })
    }

    /// A `technique10` or `technique11`, which Direct3D 9 does not see.
    pub(super) fn skip_later_technique(&mut self) -> Result<()> {
        self.next += 1;
        self.optional_name()?;
        self.annotations()?;
        self.skip_enclosed(LeftBrace, RightBrace)
    }

    fn pass(&mut self) -> Result<Pass> {
        if !self.word(0).eq_ignore_ascii_case("pass") {
            return Err(self.expected("'pass' or '}'"));
        }
        let position = self.position();
        self.next += 1;
        let name = self.optional_name()?;
        let annotations = self.annotations()?;
        Ok(Pass { name, annotations, states: self.states()?, position })
    }

    /// State assignments in braces.
    pub(super) fn states(&mut self) -> Result<Vec<State>> {
        let mut states = Vec::new();
        self.enter()?;
        self.expect(LeftBrace)?;
        while !self.take(RightBrace) {
            if !self.take(Semicolon) {
                states.push(self.state()?);
            }
        }
        self.leave();
        Ok(states)
    }

    fn state(&mut self) -> Result<State> {
        let name = self.identifier()?;
        if self.is(0, LeftParenthesis) {
            return self.setter(name);
        }
        let mut index = None;
        if self.take(LeftBracket) {
            index = Some(self.expression()?);
            self.expect(RightBracket)?;
        }
        self.expect(Assign)?;
        let angled = self.take(Less);
        let bracketed = angled || self.is_wholly_parenthesized();
        let value = match self.numbered_word() {
            Some(word) => word,
            None if angled => self.sum()?,
            None => self.initializer()?,
        };
        if angled {
            self.expect(Greater)?;
        }
        self.expect(Semicolon)?;
        Ok(State { name, index, value, bracketed })
    }

    /// A state's word that starts with a digit, such as `2Weights`, if one comes next.
    fn numbered_word(&mut self) -> Option<Expression> {
        let TokenKind::Number(symbol) = self.peek(0) else { return None };
        let word = self.source.symbols.text(symbol);
        let position = self.position();
        word.get(1..)?.eq_ignore_ascii_case("Weights").then(|| {
            self.next += 1;
            Expression { kind: ExpressionKind::Name(word.into()), position }
        })
    }

    /// Direct3D 10's `SetPixelShader(CompileShader(ps_2_0, main()));`, which Microsoft's compiler also takes here.
    fn setter(&mut self, name: Name) -> Result<State> {
        let Some(state @ ("VertexShader" | "PixelShader")) = name.text.strip_prefix("Set") else {
            return Err(self.expected("'='"));
        };
        self.expect(LeftParenthesis)?;
        let position = self.position();
        let value = if self.take_word("CompileShader") {
            self.expect(LeftParenthesis)?;
            let profile = self.identifier()?;
            self.expect(Comma)?;
            let compile = Compile { profile, function: self.path()?, arguments: self.arguments()? };
            self.expect(RightParenthesis)?;
            Expression { kind: ExpressionKind::Compile(Box::new(compile)), position }
        } else {
            self.initializer()?
        };
        self.expect(RightParenthesis)?;
        self.expect(Semicolon)?;
        Ok(State { name: Name { text: state.into(), ..name }, index: None, value, bracketed: true })
    }

    /// Whether a parenthesis comes next, and a semicolon follows its partner.
    fn is_wholly_parenthesized(&mut self) -> bool {
        let start = self.next;
        let found = self.is(0, LeftParenthesis)
            && self.skip_enclosed(LeftParenthesis, RightParenthesis).is_ok()
            && self.is(0, Semicolon);
        self.next = start;
        found
    }

    /// Passes over assembly in braces. In it `;` starts a comment, which only a `};` can end before its line does.
    fn skip_assembly(&mut self) -> Result<()> {
        self.expect(LeftBrace)?;
        let mut is_comment = false;
        while self.peek(0) != TokenKind::End {
            is_comment = self.is(0, Semicolon) || is_comment && !self.source.tokens[self.next].starts_line;
            if self.is(0, RightBrace) && (!is_comment || self.is(1, Semicolon)) {
                break;
            }
            self.next += 1;
        }
        self.expect(RightBrace)
    }

    /// A `vertexfragment` or a `pixelfragment`, which only the fragment linker of the early SDKs saw.
    pub(super) fn skip_fragment(&mut self) -> Result<()> {
        while !self.is(0, Semicolon) && self.peek(0) != TokenKind::End {
            if self.is(0, LeftBrace) {
                self.skip_assembly()?;
            } else {
                self.next += 1;
            }
        }
        self.expect(Semicolon)
    }

    /// `compile`, `asm`, `sampler_state` or `stateblock_state`, if one comes next.
    pub(super) fn object_expression(&mut self) -> Result<Option<ExpressionKind>> {
        let word = self.word(0);
        if word.eq_ignore_ascii_case("compile") && self.is_identifier(1) {
            self.next += 1;
            let profile = self.identifier()?;
            let function = self.path()?;
            let arguments = self.arguments()?;
            return Ok(Some(ExpressionKind::Compile(Box::new(Compile { profile, function, arguments }))));
        }
        if !self.is(1, LeftBrace) {
            return Ok(None);
        }
        // Direct3D 8's vertex declaration, which stands before `asm` and means nothing now.
        let has_declaration = word.eq_ignore_ascii_case("decl");
        if has_declaration {
            self.next += 1;
            self.skip_enclosed(LeftBrace, RightBrace)?;
            if !self.word(0).eq_ignore_ascii_case("asm") {
                return Err(self.expected("'asm'"));
            }
        }
        if has_declaration || word.eq_ignore_ascii_case("asm") {
            self.next += 1;
            let start = self.next + 1;
            self.skip_assembly()?;
            Ok(Some(ExpressionKind::Assembly(start..self.next - 1)))
        } else if word.eq_ignore_ascii_case("sampler_state") {
            self.next += 1;
            Ok(Some(ExpressionKind::SamplerState(self.states()?)))
        } else if word.eq_ignore_ascii_case("stateblock_state") {
            self.next += 1;
            Ok(Some(ExpressionKind::StateBlock(self.states()?)))
        } else {
            Ok(None)
        }
    }
}
