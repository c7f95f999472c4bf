//! Templates: the types of a `.x` file.
//!
//! A template is like a C struct with a name and a GUID. A member is a number, a string, another template, or an array
//! of those, whose length may be the value of an earlier member. [`Template::visit`] goes through one object's values
//! in order, which is all that reading and writing them have in common.

use std::collections::HashMap;
use std::sync::Arc;

use d3d9_wgpu_sys::GUID;
use d3d9_wgpu_sys::error::Result;

/// A GUID's digits in the order that they are printed. 0 stands for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Id(pub u128);

impl Id {
    pub const NONE: Self = Self(0);

    pub fn guid(self) -> GUID {
        d3d9_wgpu_sys::guid(self.0)
    }
}

impl From<GUID> for Id {
    fn from(guid: GUID) -> Self {
        let start = u128::from(guid.Data1) << 96 | u128::from(guid.Data2) << 80 | u128::from(guid.Data3) << 64;
        Self(start | u128::from(u64::from_be_bytes(guid.Data4)))
    }
}

impl std::fmt::Display for Id {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let digits = format!("{:032x}", self.0);
        write!(out, "<{}-{}-{}-{}-{}>", &digits[..8], &digits[8..12], &digits[12..16], &digits[16..20], &digits[20..])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Integer {
        size: u8,
        is_signed: bool,
    },
    Float,
    Double,
    /// In place, with a NUL at the end.
    String,
}

/// A type that is built into the format.
#[derive(Debug)]
pub struct Primitive {
    pub keyword: &'static str,
    /// The keyword in a binary file.
    pub token: u16,
    pub storage: Storage,
}

#[rustfmt::skip]
pub const PRIMITIVES: &[Primitive] = &[
    Primitive { keyword: "WORD",    token: 40, storage: Storage::Integer { size: 2, is_signed: false } },
    Primitive { keyword: "DWORD",   token: 41, storage: Storage::Integer { size: 4, is_signed: false } },
    Primitive { keyword: "FLOAT",   token: 42, storage: Storage::Float },
    Primitive { keyword: "DOUBLE",  token: 43, storage: Storage::Double },
    Primitive { keyword: "CHAR",    token: 44, storage: Storage::Integer { size: 1, is_signed: true } },
    Primitive { keyword: "UCHAR",   token: 45, storage: Storage::Integer { size: 1, is_signed: false } },
    Primitive { keyword: "BYTE",    token: 45, storage: Storage::Integer { size: 1, is_signed: false } },
    Primitive { keyword: "SWORD",   token: 46, storage: Storage::Integer { size: 2, is_signed: true } },
    Primitive { keyword: "SDWORD",  token: 47, storage: Storage::Integer { size: 4, is_signed: true } },
    Primitive { keyword: "STRING",  token: 49, storage: Storage::String },
];

#[derive(Debug)]
pub enum Type {
    Primitive(&'static Primitive),
    Template(Arc<Template>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dimension {
    Fixed(u32),
    /// The value of the member with this index.
    Member(usize),
}

#[derive(Debug)]
pub struct Member {
    pub kind: Type,
    /// It may be empty.
    pub name: Vec<u8>,
    /// Empty unless the member is an array.
    pub dimensions: Vec<Dimension>,
}

impl Member {
    /// Whether it holds nothing in any object.
    fn is_empty(&self) -> bool {
        let has_empty_type = matches!(&self.kind, Type::Template(template) if template.is_empty);
        has_empty_type || self.dimensions.contains(&Dimension::Fixed(0))
    }
}

/// Which objects may be inside one of a template.
#[derive(Debug)]
pub enum Children {
    None,
    Any,
    Only(Vec<Arc<Template>>),
}

#[derive(Debug)]
pub struct Template {
    pub name: Vec<u8>,
    pub id: Id,
    pub members: Vec<Member>,
    pub children: Children,
    /// 1 where it names no other template.
    pub depth: usize,
    /// Whether its objects hold no values.
    is_empty: bool,
}

/// What is done with the values of an object.
pub trait Visitor {
    /// Takes the next value. An integer is given back, since it may be the length of an array.
    fn value(&mut self, storage: Storage) -> Result<u32>;

    /// Comes before each item of an array but the first.
    fn next_item(&mut self, _kind: &Type) {}

    /// Comes after each member. `depth` is 0 for those of the object itself.
    fn end_member(&mut self, _depth: usize) {}
}

impl Template {
    pub fn new(name: Vec<u8>, id: Id, members: Vec<Member>, children: Children) -> Self {
        let depth = 1 + Self::named_by(&members, &children).map(|template| template.depth).max().unwrap_or(0);
        let is_empty = members.iter().all(Member::is_empty);
        Self { name, id, members, children, depth, is_empty }
    }

    fn named_by<'a>(members: &'a [Member], children: &'a Children) -> impl Iterator<Item = &'a Arc<Self>> {
        let of_members = members.iter().filter_map(|member| match &member.kind {
            Type::Primitive(_) => None,
            Type::Template(template) => Some(template),
        });
        let of_children = match children {
            Children::Only(allowed) => &allowed[..],
            _ => &[],
        };
        of_members.chain(of_children)
    }

    /// The templates that its declaration names, which a file has to declare before it.
    pub fn dependencies(&self) -> impl Iterator<Item = &Arc<Self>> {
        Self::named_by(&self.members, &self.children)
    }

    /// Whether an object of the template `child` may be inside one of this.
    pub fn allows(&self, child: &Self) -> bool {
        match &self.children {
            Children::None => false,
            Children::Any => true,
            Children::Only(allowed) => allowed.iter().any(|template| template.id == child.id),
        }
    }

    /// Goes through the values of one object. Every step takes a value, so a false length ends where the values do.
    pub fn visit(&self, visitor: &mut impl Visitor) -> Result {
        self.visit_at(0, &mut Vec::new(), visitor)
    }

    /// `values` is a stack, with an entry for each member that has been passed in the enclosing templates.
    fn visit_at(&self, depth: usize, values: &mut Vec<u32>, visitor: &mut impl Visitor) -> Result {
        let first = values.len();
        for member in &self.members {
            let mut count = 1_u64;
            for dimension in &member.dimensions {
                count = count.saturating_mul(match *dimension {
                    Dimension::Fixed(length) => length.into(),
                    Dimension::Member(index) => values[first + index].into(),
                });
            }
            if matches!(&member.kind, Type::Template(template) if template.is_empty) {
                count = 0;
            }

            let mut value = 0;
            for item in 0..count {
                if item > 0 {
                    visitor.next_item(&member.kind);
                }
                match &member.kind {
                    Type::Primitive(primitive) => value = visitor.value(primitive.storage)?,
                    Type::Template(template) => template.visit_at(depth + 1, values, visitor)?,
                }
            }
            values.push(value);
            visitor.end_member(depth);
        }
        values.truncate(first);
        Ok(())
    }
}

/// A set of templates. Their names match in any letter case, and a later one hides an earlier one.
#[derive(Clone, Default)]
pub struct Templates {
    by_name: HashMap<Vec<u8>, Arc<Template>>,
    by_id: HashMap<Id, Arc<Template>>,
}

impl Templates {
    pub fn add(&mut self, template: Arc<Template>) {
        self.by_name.insert(template.name.to_ascii_lowercase(), template.clone());
        self.by_id.insert(template.id, template);
    }

    pub fn add_all(&mut self, others: &Self) {
        self.by_name.extend(others.by_name.clone());
        self.by_id.extend(others.by_id.clone());
    }

    pub fn named(&self, name: &[u8]) -> Option<&Arc<Template>> {
        self.by_name.get(&name.to_ascii_lowercase())
    }

    pub fn with_id(&self, id: Id) -> Option<&Arc<Template>> {
        self.by_id.get(&id)
    }

    pub fn count(&self) -> usize {
        self.by_name.len().max(self.by_id.len())
    }
}
