//! Reads the declaration of a template.
//!
//! ```text
//! template MeshMaterialList {
//!     <f6f23f42-7686-11cf-8f52-0040333594a3>
//!     DWORD nMaterials;
//!     DWORD nFaceIndexes;
//!     array DWORD faceIndexes[nFaceIndexes];
//!     [Material]
//! }
//! ```

use std::sync::Arc;

use d3d9_wgpu_sys::error::Result;

use super::tokens::{Lexer, Token};
use crate::xfile::limits::{MAX_MEMBERS, MAX_NAME_LENGTH, MAX_TEMPLATE_DEPTH};
use crate::xfile::standard;
use crate::xfile::template::{Children, Dimension, Member, PRIMITIVES, Storage, Template, Templates, Type};

/// The templates that a file can name: its own, and then the registered ones.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub declared: &'a Templates,
    pub registered: &'a Templates,
}

impl Scope<'_> {
    pub fn template(&self, name: &[u8]) -> Option<Arc<Template>> {
        self.declared.named(name).or_else(|| self.registered.named(name)).cloned()
    }
}

/// A copy of a name that is within the limit.
pub fn checked_name<'a>(lexer: &mut impl Lexer<'a>, name: &[u8]) -> Result<Vec<u8>> {
    if name.len() > MAX_NAME_LENGTH {
        return Err(lexer.refusal(format_args!("a name is longer than the limit of {MAX_NAME_LENGTH} bytes")));
    }
    Ok(name.to_vec())
}

/// Reads what follows the keyword `template`.
pub fn read<'a>(lexer: &mut impl Lexer<'a>, scope: Scope) -> Result<Template> {
    Declaration { lexer, scope, members: Vec::new(), size: 0 }.read()
}

struct Declaration<'a, L> {
    lexer: &'a mut L,
    scope: Scope<'a>,
    members: Vec<Member>,
    /// What counts against `MAX_MEMBERS`.
    size: usize,
}

impl<'a, L: Lexer<'a>> Declaration<'_, L> {
    fn read(mut self) -> Result<Template> {
        let name = self.word("the name of a template")?;
        let name = checked_name(self.lexer, name)?;
        self.expect(Token::OpenBrace)?;
        let id = match self.lexer.token()? {
            Token::Id(id) => id,
            found => return Err(self.lexer.unexpected("the GUID of a template", &found)),
        };

        let mut children = Children::None;
        loop {
            match self.lexer.significant_token()? {
                Token::CloseBrace => break,
                Token::OpenBracket => children = self.children()?,
                Token::Word(word) => self.member(word)?,
                found => return Err(self.lexer.unexpected("a member of a template", &found)),
            }
        }
        let template = Template::new(name, id, self.members, children);
        if template.depth > MAX_TEMPLATE_DEPTH {
            return Err(self
                .lexer
                .refusal(format_args!("templates nest deeper than the limit of {MAX_TEMPLATE_DEPTH}")));
        }
        Ok(template)
    }

    fn word(&mut self, wanted: &str) -> Result<&'a [u8]> {
        match self.lexer.token()? {
            Token::Word(word) => Ok(word),
            found => Err(self.lexer.unexpected(wanted, &found)),
        }
    }

    fn expect(&mut self, wanted: Token) -> Result {
        let found = self.lexer.token()?;
        if found == wanted { Ok(()) } else { Err(self.lexer.unexpected(wanted, &found)) }
    }

    fn grow(&mut self) -> Result {
        self.size += 1;
        if self.size > MAX_MEMBERS {
            return Err(self
                .lexer
                .refusal(format_args!("a template has more than the limit of {MAX_MEMBERS} members")));
        }
        Ok(())
    }

    fn member(&mut self, first_word: &'a [u8]) -> Result {
        self.grow()?;
        let is_array = first_word.eq_ignore_ascii_case(b"array");
        let type_name = if is_array { self.word("the type of an array")? } else { first_word };
        let mut member = Member { kind: self.kind(type_name)?, name: Vec::new(), dimensions: Vec::new() };
        loop {
            match self.lexer.token()? {
                Token::Separator => break,
                Token::Word(name) if member.name.is_empty() => member.name = checked_name(self.lexer, name)?,
                Token::OpenBracket => member.dimensions.push(self.dimension()?),
                found => return Err(self.lexer.unexpected("\";\" after a member of a template", &found)),
            }
        }
        self.members.push(member);
        Ok(())
    }

    fn kind(&mut self, name: &[u8]) -> Result<Type> {
        if let Some(primitive) = PRIMITIVES.iter().find(|known| known.keyword.as_bytes().eq_ignore_ascii_case(name)) {
            return Ok(Type::Primitive(primitive));
        }
        // Old exporters declare MeshVertexColors with the name of IndexedColor's member for a type.
        let template = match name {
            b"indexColor" => Arc::clone(standard::TEMPLATES.named(b"IndexedColor").expect("it is a standard template")),
            _ => self.template(name)?,
        };
        Ok(Type::Template(template))
    }

    fn template(&mut self, name: &[u8]) -> Result<Arc<Template>> {
        self.scope.template(name).ok_or_else(|| self.lexer.unexpected("a known type", &Token::Word(name)))
    }

    fn dimension(&mut self) -> Result<Dimension> {
        self.grow()?;
        let dimension = match self.lexer.integer() {
            Some(length) => Dimension::Fixed(length),
            None => {
                let name = self.word("the length of an array")?;
                let is_length = |member: &Member| {
                    let Type::Primitive(primitive) = member.kind else { return false };
                    let is_integer = matches!(primitive.storage, Storage::Integer { .. });
                    is_integer && member.dimensions.is_empty() && member.name.eq_ignore_ascii_case(name)
                };
                let Some(index) = self.members.iter().rposition(is_length) else {
                    return Err(self.lexer.unexpected("a number or an earlier integer member", &Token::Word(name)));
                };
                Dimension::Member(index)
            }
        };
        self.expect(Token::CloseBracket)?;
        Ok(dimension)
    }

    /// What follows the bracket that opens the list of allowed children.
    fn children(&mut self) -> Result<Children> {
        let mut allowed = Vec::new();
        loop {
            match self.lexer.significant_token()? {
                Token::CloseBracket if allowed.is_empty() => return Ok(Children::Any),
                Token::CloseBracket => return Ok(Children::Only(allowed)),
                Token::Word(word) if word.iter().all(|&byte| byte == b'.') || word == b"BINARY" => {}
                Token::Word(name) => {
                    self.grow()?;
                    allowed.push(self.template(name)?);
                }
                Token::Id(_) => {}
                found => return Err(self.lexer.unexpected("the name of a template or \"...\"", &found)),
            }
        }
    }
}
