//! An instruction's registers, with their indices, masks, swizzles and modifiers: `-c4_abs[a0.x + 2].wzy`.

use arrayvec::ArrayVec;
use d3d9_wgpu_shader::Stage;
use d3d9_wgpu_shader::bytecode::{RegisterName, Version};
use d3d9_wgpu_sys::*;

use super::Assembler;
use super::names::{self, SOURCE_MODIFIERS};
use crate::diagnostic::Result;
use crate::instruction::{ALL_COMPONENTS, IDENTITY, Index, Parameter, Swizzle};
use crate::token::Punctuator;

/// A parameter as it is written, before it is known as a source or a destination.
struct Written<'a> {
    register: RegisterName,
    index: Option<Index>,
    /// A source modifier, with its underscore.
    suffix: &'a str,
    components: ArrayVec<u8, 4>,
}

impl Written<'_> {
    /// The last component that is named stands for those that are not.
    fn swizzle(&self) -> Swizzle {
        match self.components.last() {
            Some(&last) => IDENTITY.map(|position| self.components.get(usize::from(position)).copied().unwrap_or(last)),
            None => IDENTITY,
        }
    }
}

fn split_suffix(word: &str) -> (&str, &str) {
    word.split_at(word.find('_').unwrap_or(word.len()))
}

fn component(letter: char) -> Option<u8> {
    "xyzwrgba".find(letter.to_ascii_lowercase()).map(|position| position as u8 % 4)
}

impl<'a> Assembler<'a> {
    pub(super) fn destination(&mut self) -> Result<Parameter> {
        let written = self.written(Nesting::Outer)?;
        if !written.suffix.is_empty() {
            return self.cursor.error(format!("a destination does not take '{}'", written.suffix));
        }
        if !written.components.is_sorted_by(|earlier, later| earlier < later) {
            return self.cursor.error("a write mask names each component once, in the order xyzw");
        }
        let mask = written.components.iter().map(|component| 1 << component).reduce(|mask, bit| mask | bit);
        Ok(Parameter {
            index: written.index,
            ..Parameter::destination(written.register, mask.unwrap_or(ALL_COMPONENTS))
        })
    }

    pub(super) fn source(&mut self) -> Result<Parameter> {
        let prefix = match self.cursor.integer() {
            Some(1) if self.cursor.take(Punctuator::Minus) => "1-",
            Some(_) => return self.cursor.error("a number cannot be an operand; define it with def"),
            None if self.cursor.take(Punctuator::Minus) => "-",
            None if self.cursor.take(Punctuator::Not) => "!",
            None => "",
        };
        let written = self.written(Nesting::Outer)?;
        let suffix = written.suffix;
        let modifier =
            SOURCE_MODIFIERS.iter().find(|known| known.prefix == prefix && known.suffix.eq_ignore_ascii_case(suffix));
        let Some(modifier) = modifier else {
            return self.cursor.error(format!("'{prefix}r{suffix}' is no source modifier"));
        };
        let dialect = self.dialect;
        let is_in_model = match modifier.bits {
            D3DSPSM_NONE | D3DSPSM_NEG => true,
            D3DSPSM_NOT => !dialect.is_model_1(),
            D3DSPSM_ABS | D3DSPSM_ABSNEG => dialect.version.major == 3,
            _ => dialect.is_legacy_pixel(),
        };
        if !is_in_model {
            return self.lacks(format_args!("modifier '{prefix}r{suffix}'"));
        }
        Ok(Parameter {
            index: written.index,
            ..Parameter::source(written.register, written.swizzle()).with(modifier.bits)
        })
    }

    pub(super) fn predicate(&mut self) -> Result<Parameter> {
        let predicate = self.source()?;
        if predicate.register.file != D3DSPR_PREDICATE {
            return self.cursor.error("only p0 can predicate an instruction");
        }
        Ok(predicate)
    }

    fn written(&mut self, nesting: Nesting) -> Result<Written<'a>> {
        let word = self.cursor.identifier("a register")?;
        let (name, mut suffix) = split_suffix(word);
        let (letters, digits) = names::split_number(name);
        let register =
            self.dialect.register(letters).filter(|first| digits.is_empty() || names::is_numbered(first.file));
        let Some(first) = register else {
            return self.lacks(format_args!("register '{name}'"));
        };
        let mut number = if digits.is_empty() { first.number.into() } else { digits.parse().unwrap_or(u32::MAX) };
        let mut index = None;
        if nesting == Nesting::Outer && names::is_numbered(first.file) && self.cursor.take(Punctuator::LeftBracket) {
            index = self.subscript(first.file, &mut number)?;
        } else if digits.is_empty() && names::is_numbered(first.file) {
            return self.cursor.error(format!("the register '{name}' needs a number"));
        }
        // An index may be negative, so the number that it is added to can be past the last register.
        let count = self.dialect.register_count(first.file);
        let limit = if index.is_some() { count.max(D3DSP_REGNUM_MASK as usize + 1) } else { count };
        if count == 0 || number as usize >= limit {
            let digits = if names::is_numbered(first.file) { number.to_string() } else { String::new() };
            return self.lacks(format_args!("register '{letters}{digits}'"));
        }

        if suffix.is_empty() {
            suffix = self.cursor.suffix().unwrap_or_default();
        }
        let mut components = ArrayVec::new();
        if self.cursor.take(Punctuator::Dot) {
            let word = self.cursor.identifier("components after '.'")?;
            let (letters, late_suffix) = if suffix.is_empty() { split_suffix(word) } else { (word, suffix) };
            suffix = late_suffix;
            let named = letters.chars().map(component).take(components.capacity()).collect();
            let Some(named) = Option::filter(named, |_| (1..=4).contains(&letters.len())) else {
                return self.cursor.error(format!("'{word}' is not one to four of x, y, z and w, or of r, g, b and a"));
            };
            components = named;
        }
        Ok(Written { register: RegisterName { file: first.file, number: number as u16 }, index, suffix, components })
    }

    /// Reads from after `[` through `]`: whole numbers, which are added to `number`, and one index at most.
    fn subscript(&mut self, file: u32, number: &mut u32) -> Result<Option<Index>> {
        let mut index = None;
        loop {
            match self.cursor.integer() {
                Some(term) => *number = number.saturating_add(term),
                None if index.is_none() => index = Some(self.index(file)?),
                None => return self.cursor.unexpected("a whole number"),
            }
            if !self.cursor.take(Punctuator::Plus) {
                self.cursor.expect(Punctuator::RightBracket)?;
                return Ok(index);
            }
        }
    }

    fn index(&mut self, indexed_file: u32) -> Result<Index> {
        let written = self.written(Nesting::Index)?;
        let index = Index { register: written.register, swizzle: written.swizzle() };
        let dialect = self.dialect;
        let is_vertex = dialect.stage == Stage::Vertex;
        let can_index = match index.register.file {
            D3DSPR_ADDR => is_vertex && (dialect.version >= Version::V2_0 || index == Index::ADDRESS_X),
            D3DSPR_LOOP => written.components.is_empty(),
            _ => false,
        };
        if !can_index || !written.suffix.is_empty() {
            return self
                .cursor
                .error("an index is aL, or in a vertex shader a component of a0, which in vs_1_1 is a0.x");
        }
        let is_indexable = match indexed_file {
            D3DSPR_CONST => is_vertex,
            D3DSPR_INPUT | D3DSPR_OUTPUT => dialect.version.major == 3,
            _ => false,
        };
        if is_indexable { Ok(index) } else { self.lacks("relative addressing of these registers") }
    }
}

/// An index has no index of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Nesting {
    Outer,
    Index,
}
