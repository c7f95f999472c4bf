//! A `.x` file in memory: a tree of data objects, in which a reference may stand for an object that has closed
//! before it. So following references never leads in a circle.

use std::collections::HashMap;
use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use d3d9_wgpu_sys::d3dx9::D3DXERR_INVALIDDATA;
use d3d9_wgpu_sys::error::{Error, Result};

use super::limits;
use super::template::{Id, Template, Templates};

/// Where something starts in its file. In a compressed file that is counted after decompression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line(u32),
    Byte(u32),
    /// The object comes from the application.
    Nowhere,
}

/// It is the start of a sentence.
impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(line) => write!(out, "line {line}: "),
            Self::Byte(offset) => write!(out, "byte {offset}: "),
            Self::Nowhere => Ok(()),
        }
    }
}

/// The position of an object in its document, which counts them in the order that they open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ObjectIndex(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Child {
    pub object: ObjectIndex,
    pub is_reference: bool,
}

#[derive(Debug)]
pub struct Object {
    pub template: Arc<Template>,
    /// Empty where it has none. It holds no NUL.
    pub name: Vec<u8>,
    pub id: Id,
    /// The members, little-endian and without padding.
    pub data: Vec<u8>,
    pub children: Vec<Child>,
    pub place: Place,
}

impl Object {
    /// An object that the application makes, with no GUID and no children yet.
    pub fn new(template: Arc<Template>, name: &[u8], data: Vec<u8>) -> Self {
        Self { template, name: name.to_vec(), id: Id::NONE, data, children: Vec::new(), place: Place::Nowhere }
    }

    /// A refusal of the object's content. `problem` goes on from the object's name, as in "has no faces".
    #[cold]
    pub fn refusal(&self, problem: impl fmt::Display) -> Error {
        Error::new(D3DXERR_INVALIDDATA, format_args!("{}{self} {problem}", self.place))
    }
}

impl fmt::Display for Object {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.template.name.escape_ascii())?;
        if self.name.is_empty() { Ok(()) } else { write!(out, " {}", self.name.escape_ascii()) }
    }
}

#[derive(Default)]
pub struct Document {
    /// Those that the file declares.
    pub templates: Templates,
    pub top_level: Vec<Child>,
    objects: Vec<Object>,
    by_name: HashMap<Vec<u8>, ObjectIndex>,
    by_id: HashMap<Id, ObjectIndex>,
}

impl Document {
    /// Makes room for one more object, or refuses where the process has run out of memory.
    pub(super) fn reserve(&mut self) -> Result {
        self.by_name.try_reserve(1).map_err(|_| limits::out_of_memory())?;
        limits::reserve(&mut self.objects, 1)
    }

    /// Adds an object as the last child of `parent`, or at the top level.
    pub fn add(&mut self, parent: Option<ObjectIndex>, object: Object) -> ObjectIndex {
        let index = ObjectIndex(self.objects.len() as u32);
        if !object.name.is_empty() {
            self.by_name.entry(object.name.clone()).or_insert(index);
        }
        if object.id != Id::NONE {
            self.by_id.entry(object.id).or_insert(index);
        }
        self.objects.push(object);
        let siblings = match parent {
            Some(parent) => &mut self[parent].children,
            None => &mut self.top_level,
        };
        siblings.push(Child { object: index, is_reference: false });
        index
    }

    /// Adds a reference that is to be written, whose object the document need not have.
    pub fn add_reference(&mut self, parent: ObjectIndex, name: &[u8], id: Id) {
        // An object outside the tree carries the name and the GUID, which are all that is written.
        let object = ObjectIndex(self.objects.len() as u32);
        self.objects.push(Object { id, ..Object::new(self[parent].template.clone(), name, Vec::new()) });
        self[parent].children.push(Child { object, is_reference: true });
    }

    /// The first object with this name.
    pub fn named(&self, name: &[u8]) -> Option<ObjectIndex> {
        self.by_name.get(name).copied()
    }

    pub fn with_id(&self, id: Id) -> Option<ObjectIndex> {
        self.by_id.get(&id).copied()
    }

    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// What is inside an object, with references followed.
    pub fn children<'a>(&'a self, parent: &'a Object) -> impl Iterator<Item = &'a Object> + Clone {
        parent.children.iter().map(|child| &self[child.object])
    }
}

impl Index<ObjectIndex> for Document {
    type Output = Object;

    fn index(&self, index: ObjectIndex) -> &Object {
        &self.objects[index.0 as usize]
    }
}

impl IndexMut<ObjectIndex> for Document {
    fn index_mut(&mut self, index: ObjectIndex) -> &mut Object {
        &mut self.objects[index.0 as usize]
    }
}
