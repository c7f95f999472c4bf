//! A parameter as a handle names it: a whole variable, or an element or member of one.

use std::cell::{Cell, OnceCell};
use std::ffi::CStr;
use std::fmt;
use std::ptr;
use std::rc::Rc;
use std::sync::Arc;

use d3d9_wgpu_compiler::constant_table::Class;
use d3d9_wgpu_compiler::effect::{Declaration, Extent};
use d3d9_wgpu_sys::d3dx9::D3DXPARAMETER_DESC;

use super::handle::Tag;
use super::storage::Storage;

#[repr(C)]
pub struct Parameter {
    tag: Tag,
    /// An element has that of its array.
    pub declaration: Arc<Declaration>,
    /// 0 for what is no array, and so for an element.
    pub elements: usize,
    pub storage: Rc<Storage>,
    /// Where in the storage it starts.
    pub start: Extent,
    pub extent: Extent,
    /// The `D3DX_PARAMETER_` flags.
    pub flags: Cell<u32>,
    /// Which of the effect's parameters it is, unless it is a part of one or an annotation.
    pub index: Option<usize>,
    pub annotations: Box<[Parameter]>,
    /// The elements, or else the members. They are made when one is first asked for.
    parts: OnceCell<Box<[Parameter]>>,
}

impl Parameter {
    pub fn new(declaration: &Arc<Declaration>, storage: Rc<Storage>, flags: u32) -> Self {
        Self {
            tag: Tag::PARAMETER,
            declaration: declaration.clone(),
            elements: declaration.elements as usize,
            storage,
            start: Extent::default(),
            extent: declaration.extent(),
            flags: Cell::new(flags),
            index: None,
            annotations: Box::default(),
            parts: OnceCell::new(),
        }
    }

    pub fn name(&self) -> &CStr {
        &self.declaration.name
    }

    fn make_parts(&self) -> Box<[Parameter]> {
        let mut start = self.start;
        let mut next = |declaration: &Arc<Declaration>, is_element: bool| {
            let mut part = Self { start, ..Self::new(declaration, self.storage.clone(), self.flags.get()) };
            if is_element {
                part.elements = 0;
                part.extent = declaration.element_extent();
            }
            start = start.plus(part.extent);
            part
        };
        match self.elements {
            0 => self.declaration.members.iter().map(|member| next(member, false)).collect(),
            count => (0..count).map(|_| next(&self.declaration, true)).collect(),
        }
    }

    fn parts(&self) -> &[Parameter] {
        self.parts.get_or_init(|| self.make_parts())
    }

    pub fn array_elements(&self) -> &[Parameter] {
        if self.elements == 0 { &[] } else { self.parts() }
    }

    pub fn members(&self) -> &[Parameter] {
        if self.elements == 0 { self.parts() } else { &[] }
    }

    /// Follows the rest of a path, such as `[2].color` or `@UIName`.
    pub fn follow(&self, mut path: &[u8]) -> Option<&Parameter> {
        let mut found = self;
        while let Some((separator, rest)) = path.split_first() {
            let (name, rest) = split_name(rest);
            found = match separator {
                b'.' => by_name(found.members(), name)?,
                b'@' => by_name(&found.annotations, name)?,
                _ => {
                    let index: usize = str::from_utf8(name.strip_suffix(b"]")?).ok()?.parse().ok()?;
                    found.array_elements().get(index)?
                }
            };
            path = rest;
        }
        Some(found)
    }

    /// Calls `visit` for each scalar, vector, matrix and object in it, with where that starts in the storage.
    pub fn for_each_leaf(&self, mut visit: impl FnMut(&Declaration, Extent)) {
        let mut start = self.start;
        for _ in 0..self.elements.max(1) {
            self.declaration.for_each_leaf(&mut |leaf| {
                visit(leaf, start);
                start = start.plus(leaf.element_extent());
            });
        }
    }

    /// The size of what `SetValue` takes, in which an object is a pointer.
    #[inline]
    pub fn size(&self) -> usize {
        let objects = if self.declaration.base.is_sampler() { 0 } else { self.extent.objects };
        4 * self.extent.numbers + size_of::<usize>() * objects
    }

    #[inline]
    pub fn numbers(&self) -> &[Cell<u32>] {
        &self.storage.numbers[self.start.numbers..][..self.extent.numbers]
    }

    pub fn describe(&self) -> D3DXPARAMETER_DESC {
        let declaration = &self.declaration;
        D3DXPARAMETER_DESC {
            Name: declaration.name.as_ptr(),
            Semantic: declaration.semantic.as_deref().map_or(ptr::null(), CStr::as_ptr),
            Class: declaration.class as _,
            Type: declaration.base as _,
            Rows: declaration.rows,
            Columns: declaration.columns,
            Elements: self.elements as u32,
            Annotations: self.annotations.len() as u32,
            StructMembers: declaration.members.len() as u32,
            Flags: self.flags.get(),
            Bytes: self.size() as u32,
        }
    }
}

/// Its name and type, for a refusal: `bones (float4x3[60])`.
impl fmt::Display for Parameter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Declaration { name, class, base, rows, columns, .. } = &*self.declaration;
        let base = format!("{base:?}").to_lowercase();
        write!(out, "{} (", name.to_string_lossy())?;
        match class {
            Class::Scalar | Class::Object => write!(out, "{base}"),
            Class::Vector => write!(out, "{base}{columns}"),
            Class::MatrixRows | Class::MatrixColumns => write!(out, "{base}{rows}x{columns}"),
            Class::Struct => write!(out, "struct"),
        }?;
        if self.elements == 0 { write!(out, ")") } else { write!(out, "[{}])", self.elements) }
    }
}

/// The first name of a path, and the rest.
pub fn split_name(path: &[u8]) -> (&[u8], &[u8]) {
    path.split_at(path.iter().position(|byte| matches!(byte, b'.' | b'[' | b'@')).unwrap_or(path.len()))
}

fn by_name<'a>(list: &'a [Parameter], name: &[u8]) -> Option<&'a Parameter> {
    list.iter().find(|parameter| parameter.name().to_bytes() == name)
}

/// Follows a path that starts with the name of one of `list`.
pub fn by_path<'a>(list: &'a [Parameter], path: &[u8]) -> Option<&'a Parameter> {
    let (name, rest) = split_name(path);
    by_name(list, name)?.follow(rest)
}
