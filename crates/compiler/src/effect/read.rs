//! Reading an `fx_2_0` binary.
//!
//! After the version comes a heap of names, types and values. Then come the parameters and techniques, as records of
//! offsets into the heap. Two lists end the file: the contents of objects, by the numbers that values give them, and
//! the *sources* of those states that are not constants, by the place of each state.

use std::ffi::CString;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::states::{self, StateKind, Target};
use super::*;

type Result<T> = std::result::Result<T, String>;

pub(super) const SHARED: u32 = 1;
pub(super) const LITERAL: u32 = 2;
/// In the place of a state, it stands for no technique or no element.
pub(super) const NONE: u32 = u32::MAX;

/// What a source holds.
pub(super) const CODE: u32 = 0;
pub(super) const PATH: u32 = 1;
pub(super) const ARRAY_AND_INDEX: u32 = 2;

/// Which state a source belongs to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub technique: u32,
    /// A pass of the technique, or without one a parameter.
    pub owner: u32,
    /// Which sampler of the parameter.
    pub element: u32,
    pub state: u32,
}

impl Place {
    pub const NOWHERE: Self = Self { technique: NONE, owner: NONE, element: NONE, state: NONE };
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    file: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    /// The bytes, and then their padding to a whole word.
    fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        let bytes = self.file.get(self.at..).and_then(|rest| rest.get(..count));
        let bytes = bytes.ok_or_else(|| format!("the file ends within the {count} bytes at byte {}", self.at))?;
        self.at += count.next_multiple_of(4);
        Ok(bytes)
    }

    fn word(&mut self) -> Result<u32> {
        Ok(u32::from_le(bytemuck::pod_read_unaligned(self.bytes(4)?)))
    }

    fn counted_bytes(&mut self) -> Result<&'a [u8]> {
        let count = self.word()?;
        self.bytes(count as usize)
    }

    fn skip_records(&mut self, count: u32, words: usize) -> Result<()> {
        self.bytes((count as usize).saturating_mul(4 * words)).map(drop)
    }
}

fn tokens(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

struct Source<'a> {
    usage: u32,
    bytes: &'a [u8],
}

struct Reader<'a> {
    file: &'a [u8],
    objects: FxHashMap<u32, &'a [u8]>,
    sources: FxHashMap<Place, Source<'a>>,
    /// How many more bytes of the heap may be read. Records that all name one large value use it up.
    allowance: usize,
}

impl Effect {
    /// A refusal is a sentence about the file.
    pub fn read(file: &[u8]) -> Result<Self> {
        let mut records = Cursor { file, at: 0 };
        let version = records.word()?;
        if version != BINARY_VERSION {
            return Err(format!("it starts with {version:#010x}, and not with the {BINARY_VERSION:#010x} of fx_2_0"));
        }
        records.counted_bytes()?;
        let parameter_count = records.word()?;
        let technique_count = records.word()?;
        records.skip_records(1, 2)?;

        let allowance = file.len().saturating_mul(4);
        let mut reader = Reader { file, objects: FxHashMap::default(), sources: FxHashMap::default(), allowance };
        reader.final_lists(skip_records(records, parameter_count, technique_count)?)?;
        let parameters = (0..parameter_count).map(|index| reader.parameter(&mut records, index));
        let parameters = parameters.collect::<Result<_>>()?;
        let techniques = (0..technique_count).map(|index| reader.technique(&mut records, index));
        Ok(Self { parameters, techniques: techniques.collect::<Result<_>>()? })
    }
}

fn skip_records(mut records: Cursor, parameter_count: u32, technique_count: u32) -> Result<Cursor> {
    for _ in 0..parameter_count {
        records.skip_records(1, 3)?;
        let annotation_count = records.word()?;
        records.skip_records(annotation_count, 2)?;
    }
    // A technique's record and a pass's start alike.
    let skip_head = |records: &mut Cursor| -> Result<u32> {
        records.word()?;
        let annotation_count = records.word()?;
        let count = records.word()?;
        records.skip_records(annotation_count, 2)?;
        Ok(count)
    };
    for _ in 0..technique_count {
        for _ in 0..skip_head(&mut records)? {
            let state_count = skip_head(&mut records)?;
            records.skip_records(state_count, 4)?;
        }
    }
    Ok(records)
}

impl<'a> Reader<'a> {
    fn final_lists(&mut self, mut lists: Cursor<'a>) -> Result<()> {
        let object_count = lists.word()?;
        let source_count = lists.word()?;
        for _ in 0..object_count {
            self.objects.insert(lists.word()?, lists.counted_bytes()?);
        }
        for _ in 0..source_count {
            let mut place =
                Place { technique: lists.word()?, owner: lists.word()?, element: lists.word()?, state: lists.word()? };
            if place.technique == NONE && place.element == NONE {
                place.element = 0;
            }
            self.sources.insert(place, Source { usage: lists.word()?, bytes: lists.counted_bytes()? });
        }
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.allowance = self.allowance.checked_sub(bytes).ok_or("its values are far larger than the file itself")?;
        Ok(())
    }

    /// Reads an offset, and gives the place in the heap that it names.
    fn follow(&self, cursor: &mut Cursor) -> Result<Cursor<'a>> {
        Ok(Cursor { file: self.file, at: (cursor.word()? as usize).saturating_add(8) })
    }

    fn name(&mut self, cursor: &mut Cursor) -> Result<Option<CString>> {
        let bytes = self.follow(cursor)?.counted_bytes()?;
        self.spend(bytes.len())?;
        Ok((!bytes.is_empty()).then(|| text(bytes)))
    }

    fn declaration(&mut self, cursor: &mut Cursor, depth: usize) -> Result<Declaration> {
        let at = cursor.at;
        let refusal = |why: &str| format!("the type at byte {at} {why}");
        self.spend(20)?;
        let base = BaseType::from_code(cursor.word()?).ok_or_else(|| refusal("is unknown"))?;
        let class = Class::from_code(cursor.word()?).ok_or_else(|| refusal("has an unknown class"))?;
        let mut declaration = Declaration {
            name: self.name(cursor)?.unwrap_or_default(),
            semantic: self.name(cursor)?.filter(|semantic| !semantic.is_empty()),
            elements: cursor.word()?,
            ..Declaration::unnamed(class, base)
        };
        match class {
            Class::Struct if depth == MAX_NESTING => {
                return Err(refusal(&format!("nests more than the limit of {MAX_NESTING} structures")));
            }
            Class::Struct if base == BaseType::Void => {
                for _ in 0..cursor.word()? {
                    declaration.members.push(Arc::new(self.declaration(cursor, depth + 1)?));
                }
            }
            Class::Object if !base.is_numeric() && base != BaseType::Void => {}
            Class::Scalar | Class::Vector if base.is_numeric() => {
                declaration.columns = cursor.word()?;
                declaration.rows = cursor.word()?;
            }
            Class::MatrixRows | Class::MatrixColumns if base.is_numeric() => {
                declaration.rows = cursor.word()?;
                declaration.columns = cursor.word()?;
            }
            _ => return Err(refusal("has a class that does not fit it")),
        }
        Ok(declaration)
    }

    /// Appends the value at `cursor` to `variable`. The states of its first sampler are at `place`.
    fn value(&mut self, cursor: &mut Cursor, part: &Declaration, variable: &mut Variable, place: Place) -> Result<()> {
        for _ in 0..part.count() {
            self.spend(1)?;
            match part.class {
                Class::Struct => {
                    part.members.iter().try_for_each(|member| self.value(cursor, member, variable, place))?
                }
                Class::Object => {
                    let place = Place { element: variable.objects.len() as u32, ..place };
                    variable.objects.push(self.object(cursor, part.base, place)?);
                }
                _ if !(1..=4).contains(&part.rows) || !(1..=4).contains(&part.columns) => {
                    return Err(format!("{:?} has {} rows and {} columns", part.name, part.rows, part.columns));
                }
                _ => variable.numbers.extend(self.numbers(cursor, part)?),
            }
        }
        Ok(())
    }

    fn numbers(&mut self, cursor: &mut Cursor, declaration: &Declaration) -> Result<Vec<u32>> {
        let size = (declaration.rows as usize).saturating_mul(declaration.columns as usize).saturating_mul(4);
        let bytes = cursor.bytes(size)?;
        self.spend(size)?;
        Ok(tokens(bytes))
    }

    fn object(&mut self, cursor: &mut Cursor, base: BaseType, place: Place) -> Result<Object> {
        self.spend(4)?;
        let word = cursor.word()?;
        if base.is_sampler() {
            let states = (0..word).map(|state| self.state(cursor, Place { state, ..place }, StateKind::fits_a_sampler));
            return Ok(Object::Sampler(states.collect::<Result<_>>()?));
        }
        let content = self.objects.remove(&word).unwrap_or_default();
        match base {
            BaseType::String => Ok(Object::String(text(content))),
            BaseType::VertexShader | BaseType::PixelShader => Ok(shader(content)),
            _ if base.is_texture() => Ok(Object::Texture),
            _ => Err(format!("the value at byte {} is a {base:?}, which no effect can hold", cursor.at - 4)),
        }
    }

    fn variable(&mut self, records: &mut Cursor, place: Place) -> Result<Variable> {
        let declaration = Arc::new(self.declaration(&mut self.follow(records)?, 0)?);
        let mut variable = Variable { declaration: declaration.clone(), numbers: Vec::new(), objects: Vec::new() };
        self.value(&mut self.follow(records)?, &declaration, &mut variable, place)?;
        Ok(variable)
    }

    fn annotations(&mut self, records: &mut Cursor, count: u32) -> Result<Vec<Variable>> {
        (0..count).map(|_| self.variable(records, Place::NOWHERE)).collect()
    }

    fn parameter(&mut self, records: &mut Cursor, index: u32) -> Result<Parameter> {
        let variable = self.variable(records, Place { owner: index, ..Place::NOWHERE })?;
        let flags = records.word()?;
        let annotation_count = records.word()?;
        let annotations = self.annotations(records, annotation_count)?;
        Ok(Parameter { variable, is_shared: flags & SHARED != 0, is_literal: flags & LITERAL != 0, annotations })
    }

    fn technique(&mut self, records: &mut Cursor, technique: u32) -> Result<Technique> {
        let name = self.name(records)?;
        let annotation_count = records.word()?;
        let pass_count = records.word()?;
        let annotations = self.annotations(records, annotation_count)?;
        let passes = (0..pass_count).map(|owner| self.pass(records, Place { technique, owner, ..Place::NOWHERE }));
        Ok(Technique { name, annotations, passes: passes.collect::<Result<_>>()? })
    }

    fn pass(&mut self, records: &mut Cursor, place: Place) -> Result<Pass> {
        let name = self.name(records)?;
        let annotation_count = records.word()?;
        let state_count = records.word()?;
        let annotations = self.annotations(records, annotation_count)?;
        let states = (0..state_count).map(|state| self.state(records, Place { state, ..place }, |_| true));
        Ok(Pass { name, annotations, states: states.collect::<Result<_>>()? })
    }

    fn state(&mut self, cursor: &mut Cursor, place: Place, is_allowed: fn(&StateKind) -> bool) -> Result<State> {
        let at = cursor.at;
        let kind = states::by_code(cursor.word()?).filter(|kind| is_allowed(kind));
        let kind = kind.ok_or_else(|| format!("the state at byte {at} is unknown, or out of place"))?;
        let index = cursor.word()?;
        let declaration = self.declaration(&mut self.follow(cursor)?, 0)?;
        let mut constant = self.follow(cursor)?;

        let value = match declaration.class {
            Class::Struct => return Err(format!("the value of {} at byte {at} is a structure", kind.name)),
            Class::Object if declaration.base.is_sampler() && kind.target != Target::Sampler => {
                return Err(format!("the value of {} at byte {at} is a sampler", kind.name));
            }
            Class::Object => {
                let inner = Place { element: place.state, ..place };
                Value::Object(self.object(&mut constant, declaration.base, inner)?)
            }
            _ => {
                let elements = (0..declaration.count()).map(|_| {
                    self.spend(1)?;
                    self.numbers(&mut constant, &declaration)
                });
                Value::Numbers(elements.collect::<Result<Vec<_>>>()?.concat())
            }
        };
        let value = match self.sources.remove(&place) {
            Some(source) => source.value(&declaration).map_err(|why| format!("{} at byte {at}: {why}", kind.name))?,
            None => value,
        };
        Ok(State { kind, index, declaration, value })
    }
}

fn shader(bytes: &[u8]) -> Object {
    Object::Shader((bytes.len() >= 4).then(|| tokens(bytes).into()))
}

impl Source<'_> {
    fn value(&self, declaration: &Declaration) -> Result<Value> {
        match self.usage {
            CODE if declaration.base.is_numeric() => Ok(Value::Expression(Preshader::read(&tokens(self.bytes))?)),
            CODE if declaration.base.is_texture() => Ok(Value::Object(Object::Texture)),
            CODE => Ok(Value::Object(shader(self.bytes))),
            PATH => Ok(Value::Parameter(text(self.bytes))),
            ARRAY_AND_INDEX => {
                let mut cursor = Cursor { file: self.bytes, at: 0 };
                let array = text(cursor.counted_bytes()?);
                let index = Preshader::read(&tokens(self.bytes.get(cursor.at..).unwrap_or_default()))?;
                Ok(Value::Element { array, index })
            }
            usage => Err(format!("its source is of the unknown kind {usage}")),
        }
    }
}
