//! Types, variables, structures and functions.

use super::{Meaning, Parser, words};
use crate::diagnostic::{Diagnostic, Result};
use crate::hlsl::syntax::{
    BaseType, Declaration, Declarator, Expression, ExpressionKind, Function, Item, Modifiers, Name, Parameter,
    Register, Specifier, Structure,
};
use crate::hlsl::types::{Numeric, Object, Scalar, Type};
use crate::token::Punctuator::{
    Assign, Colon, Comma, Greater, GreaterEqual, LeftBrace, LeftBracket, LeftParenthesis, Less, RightBrace,
    RightBracket, RightParenthesis, Semicolon,
};
use crate::token::TokenKind;

impl Parser<'_> {
    /// Appends what the next item of a file or a namespace holds.
    pub(super) fn item(&mut self, items: &mut Vec<Item>) -> Result<()> {
        let word = self.word(0);
        let is_fragment = word.eq_ignore_ascii_case("vertexfragment") || word.eq_ignore_ascii_case("pixelfragment");
        if self.take(Semicolon) {
            Ok(())
        } else if self.is(0, LeftBracket) {
            self.skip_enclosed(LeftBracket, RightBracket)
        } else if word.eq_ignore_ascii_case("technique") {
            items.push(Item::Technique(self.technique()?));
            Ok(())
        } else if word == "technique10" || word == "technique11" {
            self.skip_later_technique()
        } else if is_fragment && !self.is_type(0) {
            self.skip_fragment()
        } else if self.take_word("namespace") {
            let name = self.identifier()?;
            let mut inner = Vec::new();
            self.items_in_braces(&mut inner)?;
            items.push(Item::Namespace { name, items: inner });
            Ok(())
        } else if word == "cbuffer" || word == "tbuffer" || (word == "shared" && self.word(1) == "cbuffer") {
            self.take_word("shared");
            self.next += 1;
            if self.is_identifier(0) {
                self.next += 1;
            }
            self.bindings(&mut None, &mut Vec::new())?;
            self.items_in_braces(items)
        } else {
            self.function_or_declaration(items)
        }
    }

    fn items_in_braces(&mut self, items: &mut Vec<Item>) -> Result<()> {
        self.enter()?;
        self.expect(LeftBrace)?;
        while !self.take(RightBrace) {
            self.item(items)?;
        }
        self.leave();
        Ok(())
    }

    fn function_or_declaration(&mut self, items: &mut Vec<Item>) -> Result<()> {
        let profile = self.function_profile()?;
        let specifier = self.specifier()?;
        if profile.is_some() || self.is_identifier(0) && self.is(self.path_length(0), LeftParenthesis) {
            items.push(Item::Function(self.function(profile, specifier)?));
        } else {
            items.push(Item::Declaration(self.declarators(specifier)?));
        }
        Ok(())
    }

    /// The `ps_2_0` or `vs` before a function that is only for those profiles, if one comes next.
    fn function_profile(&mut self) -> Result<Option<Name>> {
        let ahead = usize::from(self.word(0) == "inline");
        let word = self.word(ahead);
        let is_profile = matches!(word.split('_').next(), Some("vs" | "ps" | "tx"));
        if !is_profile || self.is_type(ahead) || !self.starts_specifier(ahead + 1) {
            return Ok(None);
        }
        self.next += ahead;
        self.identifier().map(Some)
    }

    fn is_modifier(&self, ahead: usize) -> bool {
        self.is_identifier(ahead + 1)
            && self.meaning(ahead) != Meaning::Type
            && words::modify(&mut Modifiers::default(), self.word(ahead))
    }

    /// Whether a type's name is `ahead`, which no variable hides.
    pub(super) fn is_type(&self, ahead: usize) -> bool {
        if !self.is_identifier(ahead) {
            return false;
        }
        match self.meaning(ahead + self.path_length(ahead) - 1) {
            Meaning::Type => true,
            Meaning::Value => false,
            Meaning::Undeclared => words::built_in_type(self.word(ahead)).is_some(),
        }
    }

    pub(super) fn starts_specifier(&self, ahead: usize) -> bool {
        matches!(self.word(ahead), "struct" | "unsigned") || self.is_modifier(ahead) || self.is_type(ahead)
    }

    pub(super) fn specifier(&mut self) -> Result<Specifier> {
        let position = self.position();
        let pragma_packing = self.pragma_packing();
        let mut modifiers = Modifiers::default();
        while self.is_modifier(0) {
            let packing = modifiers.packing;
            words::modify(&mut modifiers, self.word(0));
            if packing.is_some() && packing != modifiers.packing {
                return Err(Diagnostic::error(position, 3048, "a matrix cannot be both row_major and column_major"));
            }
            self.next += 1;
        }
        let base = self.base_type()?;
        while words::is_reserved(self.word(0)) && words::modify(&mut modifiers, self.word(0)) {
            self.next += 1;
        }
        Ok(Specifier { modifiers, base, pragma_packing, position })
    }

    fn base_type(&mut self) -> Result<BaseType> {
        let word = self.word(0);
        if word == "struct" || (word == "class" && self.is_identifier(1)) {
            return self.structure();
        }
        if self.take_word("unsigned") {
            let Some(Type::Numeric(Numeric { scalar: Scalar::Int, shape, .. })) = words::built_in_type(self.word(0))
            else {
                return Ok(BaseType::BuiltIn(Type::scalar(Scalar::Uint)));
            };
            self.next += 1;
            return Ok(BaseType::BuiltIn(Type::new(Scalar::Uint, shape)));
        }
        if matches!(word, "vector" | "matrix") && self.is(1, Less) {
            return self.template();
        }
        match words::built_in_type(word) {
            Some(ty) if self.meaning(0) != Meaning::Type && self.path_length(0) == 1 => {
                self.next += 1;
                if !matches!(ty, Type::Object(Object::Texture(_) | Object::Later(_))) || !self.is(0, Less) {
                    return Ok(BaseType::BuiltIn(ty));
                }
                self.skip_enclosed(Less, Greater)?;
                Ok(BaseType::BuiltIn(match (&ty, self.last_argument_size()) {
                    (&Type::Object(Object::Texture(Some(dimension))), Some(components @ 1..=3)) => {
                        Type::Object(Object::NarrowTexture { dimension, components })
                    }
                    _ => ty,
                }))
            }
            _ if self.is_identifier(0) && !words::is_reserved(word) => Ok(BaseType::Named(self.path()?)),
            _ => Err(self.expected("a type")),
        }
    }

    /// The size of the built-in type before the `>` that has just been read.
    fn last_argument_size(&self) -> Option<usize> {
        let TokenKind::Identifier(symbol) = self.source.tokens[self.next - 2].kind else { return None };
        words::built_in_type(self.source.symbols.text(symbol)).map(|ty| ty.size())
    }

    fn template(&mut self) -> Result<BaseType> {
        self.enter()?;
        let is_matrix = self.word(0) == "matrix";
        self.next += 2;
        let element = Box::new(self.specifier()?);
        let mut rows = None;
        if is_matrix {
            self.expect(Comma)?;
            rows = Some(Box::new(self.sum()?));
        }
        self.expect(Comma)?;
        let columns = Box::new(self.sum()?);
        self.expect(Greater)?;
        self.leave();
        Ok(BaseType::Template { element, rows, columns })
    }

    fn structure(&mut self) -> Result<BaseType> {
        self.next += 1;
        if !self.is(0, LeftBrace) && !self.is(1, LeftBrace) && !self.is(1, Colon) {
            return Ok(BaseType::Named(self.path()?));
        }
        let name = if self.is(0, LeftBrace) { None } else { Some(self.declare(Meaning::Type)?) };
        let base = if self.take(Colon) { Some(self.path()?) } else { None };
        let mut structure = Box::new(Structure { name, base, fields: Vec::new(), methods: Vec::new() });
        let mut members = Vec::new();
        let scope = self.hidden.len();
        self.enter()?;
        self.enter()?;
        self.expect(LeftBrace)?;
        while !self.take(RightBrace) {
            if !self.take(Semicolon) {
                self.function_or_declaration(&mut members)?;
            }
        }
        self.leave();
        self.leave();
        self.close_scope(scope);
        for member in members {
            match member {
                Item::Declaration(field) => structure.fields.push(field),
                Item::Function(method) => structure.methods.push(method),
                Item::Technique(_) | Item::Namespace { .. } => {}
            }
        }
        Ok(BaseType::Structure(structure))
    }

    /// A declaration, with its semicolon.
    pub(super) fn declaration(&mut self) -> Result<Declaration> {
        let specifier = self.specifier()?;
        self.declarators(specifier)
    }

    fn declarators(&mut self, specifier: Specifier) -> Result<Declaration> {
        let meaning = if specifier.modifiers.is_typedef { Meaning::Type } else { Meaning::Value };
        let mut declarators = Vec::new();
        let is_structure = matches!(specifier.base, BaseType::Structure(_));
        if !(is_structure && self.is(0, Semicolon)) {
            loop {
                declarators.push(self.declarator(meaning)?);
                if !self.take(Comma) {
                    break;
                }
            }
        }
        self.expect(Semicolon)?;
        Ok(Declaration { specifier, declarators })
    }

    fn declarator(&mut self, meaning: Meaning) -> Result<Declarator> {
        let mut declarator = Declarator {
            name: self.declare(meaning)?,
            dimensions: self.dimensions()?,
            semantic: None,
            registers: Vec::new(),
            annotations: Vec::new(),
            initializer: None,
        };
        self.bindings(&mut declarator.semantic, &mut declarator.registers)?;
        let has_annotations = self.is(0, Less);
        declarator.annotations = self.annotations()?;
        let closed_by_assignment =
            has_annotations && self.source.tokens[self.next - 1].kind == TokenKind::Punctuator(GreaterEqual);
        if !closed_by_assignment {
            self.bindings(&mut declarator.semantic, &mut declarator.registers)?;
        }
        if closed_by_assignment || self.take(Assign) {
            declarator.initializer = Some(self.initializer()?);
        } else if self.is(0, LeftBrace) {
            let position = self.position();
            declarator.initializer = Some(Expression { kind: ExpressionKind::SamplerState(self.states()?), position });
        }
        Ok(declarator)
    }

    pub(super) fn dimensions(&mut self) -> Result<Vec<Option<Expression>>> {
        let mut dimensions = Vec::new();
        while self.take(LeftBracket) {
            dimensions.push(if self.is(0, RightBracket) { None } else { Some(self.expression()?) });
            self.expect(RightBracket)?;
        }
        Ok(dimensions)
    }

    /// Whatever follows colons: a semantic, registers, and `packoffset`, which means nothing here.
    fn bindings(&mut self, semantic: &mut Option<Name>, registers: &mut Vec<Register>) -> Result<()> {
        while self.take(Colon) {
            if self.take_word("register") {
                registers.push(self.register()?);
            } else if self.take_word("packoffset") {
                self.skip_enclosed(LeftParenthesis, RightParenthesis)?;
            } else {
                *semantic = Some(self.identifier()?);
            }
        }
        Ok(())
    }

    fn register(&mut self) -> Result<Register> {
        self.expect(LeftParenthesis)?;
        let mut profile = None;
        let mut name = self.identifier()?;
        if self.take(Comma) {
            profile = Some(std::mem::replace(&mut name, self.identifier()?));
        }
        let position = name.position;
        let (letter, digits) = name.text.split_at(1);
        let mut index = if digits.is_empty() { Some(0) } else { digits.parse::<u32>().ok() };
        for dimension in self.dimensions()? {
            index = match dimension.map(|offset| offset.kind) {
                Some(ExpressionKind::Integer { value, .. }) => index.and_then(|index| index.checked_add(value)),
                _ => None,
            };
        }
        self.expect(RightParenthesis)?;
        let Some(index) = index else {
            return Err(Diagnostic::error(position, 3530, format!("'{}' is not a register", name.text)));
        };
        let letter = char::from(letter.as_bytes()[0].to_ascii_lowercase());
        Ok(Register { profile, letter, index, position })
    }

    /// What is between `<` and `>`, if that comes next. The `>` may be part of a `>=`.
    pub(super) fn annotations(&mut self) -> Result<Vec<Declaration>> {
        let mut annotations = Vec::new();
        if self.take(Less) {
            let scope = self.hidden.len();
            self.enter()?;
            self.enter()?;
            while !self.take(Greater) && !self.take(GreaterEqual) {
                if !self.take(Semicolon) {
                    annotations.push(self.declaration()?);
                }
            }
            self.leave();
            self.leave();
            self.close_scope(scope);
        }
        Ok(annotations)
    }

    fn function(&mut self, profile: Option<Name>, result: Specifier) -> Result<Function> {
        let name = self.declare(Meaning::Value)?;
        let scope = self.hidden.len();
        let parameters = self.parameters()?;
        let mut semantic = None;
        self.bindings(&mut semantic, &mut Vec::new())?;
        self.annotations()?;
        let body = if self.take(Semicolon) { None } else { Some(self.block()?) };
        self.close_scope(scope);
        Ok(Function { profile, result, name, parameters, semantic, body })
    }

    fn parameters(&mut self) -> Result<Vec<Parameter>> {
        let mut parameters = Vec::new();
        self.expect(LeftParenthesis)?;
        if self.is(1, RightParenthesis) {
            self.take_word("void");
        }
        while !self.take(RightParenthesis) {
            if !parameters.is_empty() && !self.take(Comma) {
                return Err(self.expected("',' or ')'"));
            }
            let specifier = self.specifier()?;
            parameters.push(Parameter { specifier, declarator: self.declarator(Meaning::Value)? });
        }
        Ok(parameters)
    }
}
