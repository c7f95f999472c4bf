//! Writing an `fx_2_0` binary, in the layout that [`super::read`] describes.

use std::ffi::CStr;

use super::read::{ARRAY_AND_INDEX, CODE, LITERAL, PATH, Place, SHARED};
use super::*;

#[derive(Default)]
struct Writer {
    heap: Vec<u32>,
    /// Object 0 is never used.
    last_object: u32,
    /// The passes, samplers and shaders, for which Microsoft's runtime makes room beforehand.
    block_count: u32,
    objects: Vec<Vec<u32>>,
    sources: Vec<Vec<u32>>,
}

/// The size in bytes, and then the text with its NUL.
fn counted_text(text: &CStr) -> Vec<u32> {
    let bytes = text.to_bytes_with_nul();
    let word = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
    [bytes.len() as u32].into_iter().chain(bytes.chunks(4).map(word)).collect()
}

fn counted_words(words: &[u32]) -> Vec<u32> {
    [&[4 * words.len() as u32], words].concat()
}

impl Effect {
    pub fn write(&self) -> Vec<u8> {
        // The heap starts with the text of no bytes.
        let mut writer = Writer { heap: vec![0], ..Writer::default() };
        let mut records = Vec::new();
        for (owner, parameter) in (0..).zip(&self.parameters) {
            records.extend(writer.variable(&parameter.variable, Place { owner, ..Place::NOWHERE }));
            records.push(if parameter.is_shared { SHARED } else { 0 } | if parameter.is_literal { LITERAL } else { 0 });
            records.push(parameter.annotations.len() as u32);
            writer.annotations(&parameter.annotations, &mut records);
        }
        for (index, technique) in (0..).zip(&self.techniques) {
            writer.technique(technique, index, &mut records);
        }

        let mut words = vec![BINARY_VERSION];
        words.extend(counted_words(&writer.heap));
        words.extend([self.parameters.len() as u32, self.techniques.len() as u32]);
        words.extend([writer.block_count, writer.last_object + 1]);
        words.extend(records);
        words.extend([writer.objects.len() as u32, writer.sources.len() as u32]);
        words.extend(writer.objects.iter().flatten());
        words.extend(writer.sources.iter().rev().flatten());
        words.into_iter().flat_map(u32::to_le_bytes).collect()
    }
}

impl Writer {
    /// Adds to the heap, and gives the offset.
    fn store(&mut self, words: &[u32]) -> u32 {
        let offset = 4 * self.heap.len() as u32;
        self.heap.extend(words);
        offset
    }

    fn name(&mut self, name: Option<&CStr>) -> u32 {
        name.map_or(0, |name| self.store(&counted_text(name)))
    }

    fn declaration(&mut self, declaration: &Declaration) -> Vec<u32> {
        let name = self.name(Some(&*declaration.name).filter(|name| !name.is_empty()));
        let semantic = self.name(declaration.semantic.as_deref());
        let mut words = vec![declaration.base as u32, declaration.class as u32, name, semantic, declaration.elements];
        match declaration.class {
            Class::Scalar | Class::Vector => words.extend([declaration.columns, declaration.rows]),
            Class::MatrixRows | Class::MatrixColumns => words.extend([declaration.rows, declaration.columns]),
            Class::Object => {}
            Class::Struct => {
                words.push(declaration.members.len() as u32);
                for member in &declaration.members {
                    words.extend(self.declaration(member));
                }
            }
        }
        words
    }

    /// The offsets of its type and of its value.
    fn variable(&mut self, variable: &Variable, place: Place) -> [u32; 2] {
        let mut value = Vec::new();
        let mut numbers = variable.numbers.iter();
        let mut objects = (0..).zip(&variable.objects);
        for _ in 0..variable.declaration.count() {
            variable.declaration.for_each_leaf(&mut |leaf| {
                let extent = leaf.element_extent();
                value.extend(numbers.by_ref().take(extent.numbers));
                for (element, object) in objects.by_ref().take(extent.objects) {
                    value.extend(self.object(object, Place { element, ..place }));
                }
            });
        }
        let declaration = self.declaration(&variable.declaration);
        [self.store(&declaration), self.store(&value)]
    }

    fn new_object(&mut self) -> u32 {
        self.last_object += 1;
        self.last_object
    }

    fn object(&mut self, object: &Object, place: Place) -> Vec<u32> {
        self.block_count += u32::from(matches!(object, Object::Sampler(_) | Object::Shader(_)));
        let content = match object {
            Object::Sampler(states) => {
                let mut words = vec![states.len() as u32];
                self.states(states, place, &mut words);
                return words;
            }
            Object::String(text) => counted_text(text),
            Object::Shader(Some(code)) => counted_words(code),
            Object::Shader(None) | Object::Texture => vec![0],
        };
        let number = self.new_object();
        self.objects.push([vec![number], content].concat());
        vec![number]
    }

    fn annotations(&mut self, annotations: &[Variable], records: &mut Vec<u32>) {
        for annotation in annotations {
            records.extend(self.variable(annotation, Place::NOWHERE));
        }
    }

    fn technique(&mut self, technique: &Technique, index: u32, records: &mut Vec<u32>) {
        records.push(self.name(technique.name.as_deref()));
        records.extend([technique.annotations.len() as u32, technique.passes.len() as u32]);
        self.annotations(&technique.annotations, records);
        for (owner, pass) in (0..).zip(&technique.passes) {
            self.block_count += 1;
            records.push(self.name(pass.name.as_deref()));
            records.extend([pass.annotations.len() as u32, pass.states.len() as u32]);
            self.annotations(&pass.annotations, records);
            self.states(&pass.states, Place { technique: index, owner, ..Place::NOWHERE }, records);
        }
    }

    fn states(&mut self, states: &[State], place: Place, records: &mut Vec<u32>) {
        for (index, state) in (0..).zip(states) {
            let place = Place { state: index, ..place };
            let constant = self.constant(state, place);
            let declaration = self.declaration(&state.declaration);
            records.extend([state.kind.code(), state.index, self.store(&declaration), self.store(&constant)]);
            self.source(&state.value, place);
        }
    }

    /// A state that has a source still has a value of its type in the heap.
    fn constant(&mut self, state: &State, place: Place) -> Vec<u32> {
        let base = state.declaration.base;
        match &state.value {
            Value::Numbers(numbers) => numbers.clone(),
            Value::Object(sampler @ Object::Sampler(_)) => {
                self.object(sampler, Place { element: place.state, ..place })
            }
            _ if base.is_numeric() => vec![0; state.declaration.extent().numbers],
            _ if base.is_sampler() => vec![0],
            _ => {
                self.block_count += u32::from(!base.is_texture());
                vec![self.new_object()]
            }
        }
    }

    fn source(&mut self, value: &Value, place: Place) {
        let (usage, content) = match value {
            Value::Object(Object::Shader(Some(code))) => (CODE, counted_words(code)),
            Value::Expression(preshader) => (CODE, counted_words(&preshader.write().unwrap_or_default())),
            Value::Parameter(path) => (PATH, counted_text(path)),
            Value::Element { array, index } => {
                let name = counted_words(&counted_text(array)[1..]);
                (ARRAY_AND_INDEX, counted_words(&[name, index.write().unwrap_or_default()].concat()))
            }
            Value::Numbers(_) | Value::Object(_) => return,
        };
        self.sources.push([vec![place.technique, place.owner, place.element, place.state, usage], content].concat());
    }
}
