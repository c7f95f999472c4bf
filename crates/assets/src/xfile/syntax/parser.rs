//! Makes a document of a file's tokens.
//!
//! ```text
//! Material red {              // a template, and a name that may be left out
//!     1.0; 0.0; 0.0; 1.0;;    // the values, which the template counts
//!     ...
//!     TextureFilename { "brick.dds"; }    // a child
//!     { shiny }                           // a reference
//! }
//! ```
//!
//! As Microsoft's does, the parser passes over an object whose template is unknown or is not allowed in its parent, and
//! over a reference to an object that has not closed before it. Exporters' files have all three.

use std::sync::Arc;

use d3d9_wgpu_sys::error::{Error, Result};

use super::declaration::{self, Scope, checked_name};
use super::tokens::{Lexer, Token};
use crate::xfile::document::{Child, Document, Object, ObjectIndex};
use crate::xfile::limits::{self, MAX_DEPTH, MAX_OBJECTS, MAX_TEMPLATES};
use crate::xfile::template::{Id, Storage, Template, Templates, Visitor};

pub fn parse<'a>(lexer: impl Lexer<'a>, registered: &Templates) -> Result<Document> {
    Parser { lexer, registered, document: Document::default(), open: Vec::new(), object_count: 0 }.file()
}

struct Identity {
    name: Vec<u8>,
    id: Id,
}

/// An object whose closing brace is still to come.
struct Open {
    object: ObjectIndex,
    /// Children may come before the values too.
    awaits_values: bool,
}

struct Parser<'a, L> {
    lexer: L,
    registered: &'a Templates,
    document: Document,
    /// A list, so that deep files need no deep stack.
    open: Vec<Open>,
    object_count: usize,
}

impl<'a, L: Lexer<'a>> Parser<'_, L> {
    fn file(mut self) -> Result<Document> {
        loop {
            if let Some(open) = self.open.last_mut()
                && open.awaits_values
                && !self.lexer.is_at_child()
            {
                open.awaits_values = false;
                let object = &mut self.document[open.object];
                object.data = read_values(&mut self.lexer, &object.template)?;
            }
            match self.lexer.significant_token()? {
                Token::Word(word) if word.eq_ignore_ascii_case(b"template") => self.template()?,
                Token::Word(word @ [b'A'..=b'Z' | b'a'..=b'z' | b'_', ..]) => self.object(word)?,
                Token::OpenBrace => self.reference()?,
                Token::CloseBrace if !self.open.is_empty() => _ = self.open.pop(),
                Token::End if self.open.is_empty() => return Ok(self.document),
                found => return Err(self.stray(&found)),
            }
        }
    }

    fn parent(&self) -> Option<ObjectIndex> {
        self.open.last().map(|open| open.object)
    }

    /// The refusal of a token where an object could start.
    fn stray(&mut self, found: &Token) -> Error {
        match self.parent() {
            Some(parent) => {
                let parent = &self.document[parent];
                self.lexer.unexpected(format_args!("a child or the \"}}\" of {parent}"), found)
            }
            None => self.lexer.unexpected("the name of a template", found),
        }
    }

    fn template(&mut self) -> Result {
        if self.document.templates.count() == MAX_TEMPLATES {
            return Err(self.lexer.refusal(format_args!("there are more templates than the limit of {MAX_TEMPLATES}")));
        }
        let scope = Scope { declared: &self.document.templates, registered: self.registered };
        let template = declaration::read(&mut self.lexer, scope)?;
        self.document.templates.add(Arc::new(template));
        Ok(())
    }

    fn count_object(&mut self) -> Result {
        self.object_count += 1;
        if self.object_count > MAX_OBJECTS {
            return Err(self.lexer.refusal(format_args!("there are more objects than the limit of {MAX_OBJECTS}")));
        }
        Ok(())
    }

    fn is_allowed(&self, template: &Template) -> bool {
        self.parent().is_none_or(|parent| self.document[parent].template.allows(template))
    }

    fn object(&mut self, template_name: &[u8]) -> Result {
        self.count_object()?;
        if self.open.len() == MAX_DEPTH {
            return Err(self.lexer.refusal(format_args!("objects nest deeper than the limit of {MAX_DEPTH}")));
        }
        let place = self.lexer.place();
        let Identity { name, id } = self.identity(Token::OpenBrace)?;
        let scope = Scope { declared: &self.document.templates, registered: self.registered };
        let Some(template) = scope.template(template_name).filter(|template| self.is_allowed(template)) else {
            return self.skip_object();
        };
        let id = self.lexer.id()?.unwrap_or(id);
        let object = Object { template, name, id, data: Vec::new(), children: Vec::new(), place };
        self.document.reserve()?;
        let object = self.document.add(self.parent(), object);
        self.open.push(Open { object, awaits_values: true });
        Ok(())
    }

    /// Passes what follows an opening brace, up to the brace that closes it.
    fn skip_object(&mut self) -> Result {
        let mut depth = 1_usize;
        while depth > 0 {
            match self.lexer.token()? {
                Token::OpenBrace => depth += 1,
                Token::CloseBrace => depth -= 1,
                Token::End => return Err(self.lexer.unexpected(Token::CloseBrace, &Token::End)),
                _ => {}
            }
        }
        Ok(())
    }

    /// A name and a GUID, each of which may be left out, and the token `end`.
    fn identity(&mut self, end: Token) -> Result<Identity> {
        let mut identity = Identity { name: Vec::new(), id: Id::NONE };
        loop {
            match self.lexer.token()? {
                Token::Word(name) if identity.name.is_empty() => identity.name = checked_name(&mut self.lexer, name)?,
                Token::Id(id) if identity.id == Id::NONE => identity.id = id,
                found if found == end => return Ok(identity),
                found => return Err(self.lexer.unexpected(end, &found)),
            }
        }
    }

    fn reference(&mut self) -> Result {
        let parent = self.parent().ok_or_else(|| self.stray(&Token::OpenBrace))?;
        self.count_object()?;
        let Identity { name, id } = self.identity(Token::CloseBrace)?;
        if let Some(object) = self.document.with_id(id).or_else(|| self.document.named(&name))
            && self.open.binary_search_by_key(&object, |open| open.object).is_err()
            && self.is_allowed(&self.document[object].template)
        {
            self.document[parent].children.push(Child { object, is_reference: true });
        }
        Ok(())
    }
}

fn read_values<'a>(lexer: &mut impl Lexer<'a>, template: &Template) -> Result<Vec<u8>> {
    let mut values = Values { lexer, template, data: Vec::new() };
    template.visit(&mut values)?;
    Ok(values.data)
}

/// Moves an object's values from the file to its data.
struct Values<'a, L> {
    lexer: &'a mut L,
    template: &'a Template,
    data: Vec<u8>,
}

impl<'a, L: Lexer<'a>> Values<'_, L> {
    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) -> Result {
        limits::reserve(&mut self.data, bytes.len())?;
        self.data.extend_from_slice(bytes);
        Ok(())
    }

    #[cold]
    fn unexpected(&mut self, wanted: &str, found: &Token) -> Error {
        self.lexer.unexpected(format_args!("{wanted} of {}", self.template.name.escape_ascii()), found)
    }

    #[cold]
    fn missing(&mut self, wanted: &str) -> Error {
        self.lexer.significant_token().map_or_else(|refusal| refusal, |found| self.unexpected(wanted, &found))
    }

    fn string(&mut self) -> Result {
        match self.lexer.significant_token()? {
            Token::String(string) => self.put(&string).and_then(|()| self.put(&[0])),
            found => Err(self.unexpected("a string", &found)),
        }
    }
}

impl<'a, L: Lexer<'a>> Visitor for Values<'_, L> {
    #[inline]
    fn value(&mut self, storage: Storage) -> Result<u32> {
        match storage {
            Storage::Integer { size, .. } => {
                let number = self.lexer.integer().ok_or_else(|| self.missing("a whole number"))?;
                match size {
                    4 => self.put(&number.to_le_bytes())?,
                    _ => self.put(&number.to_le_bytes()[..size.into()])?,
                }
                return Ok(number & u32::MAX >> (32 - 8 * size));
            }
            Storage::Float => {
                let number = self.lexer.float().ok_or_else(|| self.missing("a number"))?;
                self.put(&(number as f32).to_le_bytes())?;
            }
            Storage::Double => {
                let number = self.lexer.float().ok_or_else(|| self.missing("a number"))?;
                self.put(&number.to_le_bytes())?;
            }
            Storage::String => self.string()?,
        }
        Ok(0)
    }
}
