//! All that an effect or an effect compiler has by name: parameters, annotations, techniques, passes and functions.

use std::cell::Cell;
use std::ffi::{CStr, CString};
use std::rc::Rc;

use d3d9_wgpu_compiler::effect::{self as model, Variable};
use d3d9_wgpu_sys::d3dx9::{D3DX_PARAMETER_ANNOTATION, D3DX_PARAMETER_LITERAL, D3DX_PARAMETER_SHARED};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::invalid;
use rustc_hash::FxHashMap;

use super::blocks::Recorder;
use super::code::Codes;
use super::handle::{Entry, Handle, Role};
use super::parameter::{Parameter, by_path, split_name};
use super::pool::Pool;
use super::storage::{Clock, Storage};

pub struct Catalog {
    pub parameters: Box<[Parameter]>,
    by_name: FxHashMap<Box<[u8]>, usize>,
    pub techniques: Box<[Entry]>,
    /// For each technique.
    pub passes: Box<[Box<[Entry]>]>,
    pub functions: Box<[Entry]>,
    /// The technique that `Begin` starts, and that a NULL handle stands for.
    pub current: Cell<usize>,
    pub clock: Clock,
    pub recorder: Recorder,
}

struct Maker<'a> {
    clock: Clock,
    pool: Option<&'a Pool>,
    codes: &'a mut Codes,
}

impl Maker<'_> {
    fn annotations(&mut self, annotations: &[Variable]) -> Box<[Parameter]> {
        let make = |annotation: &Variable| {
            let storage = Storage::new(annotation, &self.clock, self.codes);
            Parameter::new(&annotation.declaration, storage, D3DX_PARAMETER_ANNOTATION)
        };
        annotations.iter().map(make).collect()
    }

    fn parameter(&mut self, index: usize, parameter: &model::Parameter) -> Parameter {
        let declaration = &parameter.variable.declaration;
        let mut make = || Storage::new(&parameter.variable, &self.clock, self.codes);
        let storage = match self.pool {
            Some(pool) if parameter.is_shared => pool.share(declaration, make),
            _ => make(),
        };
        let shared = if parameter.is_shared { D3DX_PARAMETER_SHARED } else { 0 };
        let literal = if parameter.is_literal { D3DX_PARAMETER_LITERAL } else { 0 };
        let mut made = Parameter::new(declaration, storage, shared | literal);
        made.index = Some(index);
        made.annotations = self.annotations(&parameter.annotations);
        made
    }

    fn passes(&mut self, technique: usize, passes: &[model::Pass]) -> Box<[Entry]> {
        let make = |(index, pass): (usize, &model::Pass)| {
            Entry::new(Role::Pass { technique }, index, pass.name.clone(), self.annotations(&pass.annotations))
        };
        passes.iter().enumerate().map(make).collect()
    }
}

#[cold]
fn unknown(what: &str, handle: Handle) -> Error {
    match handle {
        Handle::Null => invalid!("the {what}'s handle is NULL"),
        Handle::Name(name) => invalid!("the effect has no {what} named {name:?}"),
        _ => invalid!("the handle is not that of a {what} of this effect"),
    }
}

pub fn entry_by_name<'a>(entries: &'a [Entry], name: &CStr) -> Option<&'a Entry> {
    entries.iter().find(|entry| entry.name.as_deref() == Some(name))
}

/// The handle may be that of the same entry of a clone.
fn find_entry<'a>(entries: &'a [Entry], handle: Handle) -> Option<&'a Entry> {
    match handle {
        Handle::Name(name) => entry_by_name(entries, name),
        Handle::Entry(entry) => entries.get(entry.index).filter(|own| own.role == entry.role && own.name == entry.name),
        _ => None,
    }
}

impl Catalog {
    pub fn new(model: &model::Effect, functions: Vec<CString>, pool: Option<&Pool>, codes: &mut Codes) -> Self {
        let mut maker = Maker { clock: pool.map(|pool| pool.clock.clone()).unwrap_or_default(), pool, codes };
        let parameters: Box<[Parameter]> =
            model.parameters.iter().enumerate().map(|(index, parameter)| maker.parameter(index, parameter)).collect();
        let techniques = model.techniques.iter().enumerate();
        let technique = |(index, technique): (usize, &model::Technique)| {
            Entry::new(Role::Technique, index, technique.name.clone(), maker.annotations(&technique.annotations))
        };
        let function = |(index, name)| Entry::new(Role::Function, index, Some(name), Box::default());
        let name_and_index = |(index, parameter): (usize, &Parameter)| (parameter.name().to_bytes().into(), index);
        Self {
            by_name: parameters.iter().enumerate().rev().map(name_and_index).collect(),
            parameters,
            techniques: techniques.clone().map(technique).collect(),
            passes: techniques.map(|(index, technique)| maker.passes(index, &technique.passes)).collect(),
            functions: functions.into_iter().enumerate().map(function).collect(),
            current: Cell::new(0),
            clock: maker.clock,
            recorder: Recorder::default(),
        }
    }

    /// The storage of every parameter and annotation, in an order that depends only on the model.
    pub fn storages(&self) -> impl Iterator<Item = &Rc<Storage>> {
        let entries = self.techniques.iter().chain(self.passes.iter().flatten());
        let annotations = self.parameters.iter().flat_map(|parameter| &parameter.annotations);
        let annotations = annotations.chain(entries.flat_map(|entry| &entry.annotations));
        self.parameters.iter().chain(annotations).map(|parameter| &parameter.storage)
    }

    /// A path is such as `lights[2].color`.
    pub fn by_path(&self, path: &[u8]) -> Option<&Parameter> {
        let (name, rest) = split_name(path);
        self.parameters[*self.by_name.get(name)?].follow(rest)
    }

    #[inline]
    pub fn find_parameter<'a>(&'a self, handle: Handle<'a>) -> Option<&'a Parameter> {
        match handle {
            Handle::Parameter(parameter) => Some(parameter),
            Handle::Name(path) => self.by_path(path.to_bytes()),
            _ => None,
        }
    }

    #[inline]
    pub fn parameter<'a>(&'a self, handle: Handle<'a>) -> Result<&'a Parameter> {
        self.find_parameter(handle).ok_or_else(|| unknown("parameter", handle))
    }

    /// The members of a structure, or for NULL the effect's parameters.
    pub fn members<'a>(&'a self, parent: Handle<'a>) -> &'a [Parameter] {
        match parent {
            Handle::Null => &self.parameters,
            _ => self.find_parameter(parent).map_or(&[], Parameter::members),
        }
    }

    pub fn member_by_path<'a>(&'a self, parent: Handle<'a>, path: Option<&CStr>) -> Option<&'a Parameter> {
        match (parent, path) {
            (_, None) => self.find_parameter(parent),
            (Handle::Null, Some(path)) => self.by_path(path.to_bytes()),
            (_, Some(path)) => by_path(self.members(parent), path.to_bytes()),
        }
    }

    pub fn annotations<'a>(&'a self, owner: Handle<'a>) -> &'a [Parameter] {
        if let Some(parameter) = self.find_parameter(owner) {
            return &parameter.annotations;
        }
        let entry = match owner {
            Handle::Entry(entry) => Some(entry),
            _ => find_entry(&self.techniques, owner),
        };
        entry.map_or(&[], |entry| &entry.annotations)
    }

    pub fn technique(&self, handle: Handle) -> Result<&Entry> {
        find_entry(&self.techniques, handle).ok_or_else(|| unknown("technique", handle))
    }

    pub fn technique_or_current(&self, handle: Handle) -> Result<&Entry> {
        match handle {
            Handle::Null => self.techniques.get(self.current.get()).ok_or_else(|| invalid!("there is no technique")),
            _ => self.technique(handle),
        }
    }

    /// A pass and the index of its technique. A name is looked for in the current technique.
    pub fn pass(&self, handle: Handle) -> Result<(&Entry, usize)> {
        let technique = match handle {
            Handle::Entry(&Entry { role: Role::Pass { technique }, .. }) => technique,
            _ => self.current.get(),
        };
        let pass = self.passes.get(technique).and_then(|passes| find_entry(passes, handle));
        Ok((pass.ok_or_else(|| unknown("pass", handle))?, technique))
    }

    pub fn function(&self, handle: Handle) -> Result<&Entry> {
        find_entry(&self.functions, handle).ok_or_else(|| unknown("function", handle))
    }
}
