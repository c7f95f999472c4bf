//! Tying an effect's states and shaders to its parameters, which they name.
//!
//! This happens once, when the effect is made, so that drawing looks nothing up. A shader or a sampler that came from a
//! pool is linked anew by each effect, to that effect's parameters.

use std::cell::Cell;
use std::ffi::CStr;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use d3d9_wgpu_compiler::constant_table::{Constant, ConstantTable, RegisterSet};
use d3d9_wgpu_compiler::effect::states::Target;
use d3d9_wgpu_compiler::effect::{self as model, Grid, State, Value};
use d3d9_wgpu_compiler::preshader::{Bank, MAX_BANK_SIZE, Machine, Preshader};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, invalid};
use rustc_hash::FxHashMap;

use super::catalog::Catalog;
use super::choice::Choice;
use super::code::{Code, Codes};
use super::formula::Formula;
use super::numbers::{Numbers, Source};
use super::parameter::Parameter;
use super::pass::{LIGHT_WORDS, MATERIAL_WORDS, Pass, Record, Step};
use super::placement::{Allowance, Placement};
use super::sampler::{Sampler, TextureSource};
use super::shader::{Origin, Registers, Shader, Span};
use super::storage::{Held, NEVER, Storage};

pub struct Linker<'a> {
    catalog: &'a Catalog,
    codes: &'a mut Codes,
    /// The parameters whose registers the application sets itself.
    skipped: Vec<&'a Parameter>,
    allowance: Allowance,
    shaders: FxHashMap<*const Code, Rc<Shader>>,
    samplers: FxHashMap<*const State, Rc<Sampler>>,
    lights: FxHashMap<u32, Rc<Cell<[u32; LIGHT_WORDS]>>>,
    material: Rc<Cell<[u32; MATERIAL_WORDS]>>,
}

/// An object of a parameter, or one that a state has to itself.
struct Found<'a> {
    object: Held,
    place: Option<(&'a Rc<Storage>, usize)>,
}

fn damaged(reason: impl fmt::Display) -> Error {
    Error::new(E_FAIL, reason)
}

fn misfit(state: &State) -> Error {
    damaged(format_args!("the state {} has a value of another type", state.kind.name))
}

impl<'a> Linker<'a> {
    /// `skipped` is names, with anything else between them.
    pub fn new(catalog: &'a Catalog, codes: &'a mut Codes, skipped: &[u8]) -> Self {
        let names = skipped.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
        Self {
            catalog,
            codes,
            skipped: names.filter_map(|name| catalog.by_path(name)).collect(),
            allowance: Allowance::default(),
            shaders: FxHashMap::default(),
            samplers: FxHashMap::default(),
            lights: FxHashMap::default(),
            material: Rc::new(Cell::new([0; MATERIAL_WORDS])),
        }
    }

    pub fn pass(&mut self, pass: &model::Pass) -> Result<Pass> {
        let mut steps = Vec::new();
        // Where the step of each light is, and with `None` that of the material.
        let mut records = FxHashMap::default();
        for state in &pass.states {
            let index = state.index;
            let step = match state.kind.target {
                Target::Light(_) | Target::Material(_) => {
                    let light = matches!(state.kind.target, Target::Light(_)).then_some(index);
                    let position = *records.entry(light).or_insert_with(|| {
                        steps.push(self.record(light));
                        steps.len() - 1
                    });
                    if let Step::Light { light: Record { fields, .. }, .. } | Step::Material(Record { fields, .. }) =
                        &mut steps[position]
                    {
                        fields.push(self.numbers(state)?);
                    }
                    continue;
                }
                Target::Texture => Step::Texture { index, source: self.texture(state)? },
                Target::Sampler => Step::Sampler { index, choice: self.choice(state, Self::sampler)? },
                Target::Shader(stage) => Step::Shader { stage, choice: self.choice(state, Self::optional_shader)? },
                _ => Step::Numbers { index, value: self.numbers(state)? },
            };
            steps.push(step);
        }
        Ok(Pass::new(steps))
    }

    fn record(&mut self, light: Option<u32>) -> Step {
        let Some(index) = light else {
            return Step::Material(Record { words: self.material.clone(), fields: Vec::new() });
        };
        let words = self.lights.entry(index).or_insert_with(|| Rc::new(Cell::new([0; LIGHT_WORDS]))).clone();
        Step::Light { index, light: Record { words, fields: Vec::new() } }
    }

    fn parameter(&self, path: &CStr) -> Result<&'a Parameter> {
        let parameter = self.catalog.by_path(path.to_bytes());
        parameter.ok_or_else(|| damaged(format_args!("a state names {path:?}, which is no parameter of the effect")))
    }

    fn is_skipped(&self, parameter: &Parameter) -> bool {
        self.skipped.iter().any(|skipped| Rc::ptr_eq(&skipped.storage, &parameter.storage))
    }

    fn formula(&mut self, preshader: &Preshader) -> Result<Formula> {
        self.allowance.spend(Machine::size_for(preshader) + preshader.instructions.len())?;
        let mut inputs = Vec::new();
        for constant in preshader.table.constants.iter().filter(|constant| constant.register_set == RegisterSet::Float4)
        {
            let Some(parameter) = self.catalog.by_path(constant.name.as_bytes()) else { continue };
            if self.is_skipped(parameter) {
                return Err(invalid!("{parameter} cannot be skipped, since the effect computes from it"));
            }
            inputs.push(Placement::new(constant, parameter, &mut self.allowance)?);
        }
        Ok(Formula::new(Machine::new(preshader), inputs))
    }

    fn numbers(&mut self, state: &State) -> Result<Numbers> {
        let mut grid = Grid::new(&state.declaration, state.declaration.count());
        let source = match &state.value {
            Value::Numbers(_) => Source::Constant,
            Value::Expression(preshader) => Source::Formula(Box::new(self.formula(preshader)?)),
            Value::Parameter(path) => {
                let parameter = self.parameter(path)?;
                grid = Grid::new(&parameter.declaration, parameter.elements.max(1));
                Source::Parameter { storage: parameter.storage.clone(), start: parameter.start.numbers }
            }
            Value::Object(_) | Value::Element { .. } => return Err(misfit(state)),
        };
        if !grid.base.is_numeric() || grid.count() == 0 {
            return Err(misfit(state));
        }
        self.allowance.spend(grid.words(state.kind))?;
        Ok(match &state.value {
            Value::Numbers(numbers) => Numbers::constant(state.kind, grid, numbers),
            _ => Numbers::new(state.kind, grid, source),
        })
    }

    /// `link` is given `None` for `NULL`, and gives `None` for an object of the wrong kind.
    fn choice<T>(
        &mut self,
        state: &State,
        link: fn(&mut Self, Option<Found>) -> Result<Option<T>>,
    ) -> Result<Choice<T>> {
        let (parameter, index) = match &state.value {
            Value::Parameter(path) => (self.parameter(path)?, None),
            Value::Element { array, index } => (self.parameter(array)?, Some(self.formula(index)?)),
            Value::Object(object) => {
                let found = Found { object: Held::new(object, self.codes), place: None };
                return Ok(Choice::only(link(self, Some(found))?.ok_or_else(|| misfit(state))?));
            }
            Value::Numbers(_) => return Ok(Choice::only(link(self, None)?.ok_or_else(|| misfit(state))?)),
            Value::Expression(_) => return Err(misfit(state)),
        };
        let count = if index.is_some() { parameter.extent.objects } else { 1 };
        if parameter.extent.objects == 0 {
            return Err(misfit(state));
        }
        self.allowance.spend(count)?;
        let options =
            (0..count).map(|element| link(self, Some(found(parameter, element)))?.ok_or_else(|| misfit(state)));
        Ok(Choice::new(options.collect::<Result<_>>()?, Some(parameter.storage.clone()), index))
    }

    fn texture(&mut self, state: &State) -> Result<TextureSource> {
        self.choice(state, |_, found| {
            Ok(match found {
                Some(Found { object: Held::Texture(_), place }) => {
                    Some(place.map(|(storage, index)| (storage.clone(), index)))
                }
                Some(_) => None,
                None => Some(None),
            })
        })
    }

    fn sampler(&mut self, found: Option<Found>) -> Result<Option<Rc<Sampler>>> {
        let Some(Found { object, place }) = found else { return Ok(Some(Rc::default())) };
        let Held::Sampler(states) = object else { return Ok(None) };
        let key = Arc::as_ptr(&states).cast();
        if let Some(sampler) = self.samplers.get(&key).filter(|_| !states.is_empty()) {
            return Ok(Some(sampler.clone()));
        }
        let mut sampler = Sampler { owner: place.map(|(storage, _)| storage.clone()), ..Sampler::default() };
        for state in states.iter() {
            match &state.value {
                // A sampler from a pool may name a texture that this effect does not declare.
                Value::Parameter(path) if self.catalog.by_path(path.to_bytes()).is_none() => {}
                _ if state.kind.target == Target::Texture => sampler.texture = Some(self.texture(state)?),
                Value::Numbers(_) => sampler.constant_states.push(self.numbers(state)?),
                _ => sampler.computed_states.push(self.numbers(state)?),
            }
        }
        let sampler = Rc::new(sampler);
        self.samplers.insert(key, sampler.clone());
        Ok(Some(sampler))
    }

    fn optional_shader(&mut self, found: Option<Found>) -> Result<Option<Option<Rc<Shader>>>> {
        let code = match found.map(|found| found.object) {
            Some(Held::Shader(Some(code))) => code,
            Some(Held::Shader(None)) | None => return Ok(Some(None)),
            Some(_) => return Ok(None),
        };
        let key = Rc::as_ptr(&code);
        if !self.shaders.contains_key(&key) {
            let shader = Rc::new(self.shader(code)?);
            self.shaders.insert(key, shader);
        }
        Ok(Some(self.shaders.get(&key).cloned()))
    }

    fn shader(&mut self, code: Rc<Code>) -> Result<Shader> {
        let table = ConstantTable::of_shader(&code.tokens).map_err(damaged)?.unwrap_or_default();
        let preshader = Preshader::of_shader(&code.tokens).map_err(damaged)?;
        let mut shader = Shader { code, sets: Vec::new(), preshader: None, samplers: Vec::new() };
        shader.preshader = preshader.as_ref().map(|preshader| self.formula(preshader)).transpose()?;

        let mut constants = Vec::new();
        for constant in &table.constants {
            match self.catalog.by_path(constant.name.as_bytes()) {
                Some(parameter) if self.is_skipped(parameter) && !constant.is_fixed => {
                    return Err(invalid!("{parameter} cannot be skipped, since it has no register(...)"));
                }
                Some(parameter) if self.is_skipped(parameter) => {}
                Some(parameter) if constant.register_set == RegisterSet::Sampler => {
                    self.shader_samplers(constant, parameter, &mut shader)?;
                }
                parameter => constants.push((constant, parameter)),
            }
        }
        let sets = [
            (RegisterSet::Float4, Bank::Output),
            (RegisterSet::Int4, Bank::IntOutput),
            (RegisterSet::Bool, Bank::BoolOutput),
        ];
        for (set, bank) in sets {
            let results = preshader.iter().flat_map(|preshader| preshader.written_registers(bank));
            let results =
                results.map(|registers| Span { registers, origin: Origin::Preshader(bank), copied: Cell::new(NEVER) });
            let constants = constants.iter().filter(|(constant, _)| constant.register_set == set);
            shader.sets.extend(self.registers(set, results.collect(), constants.copied())?);
        }
        Ok(shader)
    }

    fn shader_samplers(&mut self, constant: &Constant, parameter: &Parameter, shader: &mut Shader) -> Result {
        let is_sampler = |found: &Found| matches!(found.object, Held::Sampler(_));
        let samplers = (0..parameter.extent.objects).map(|element| found(parameter, element)).filter(is_sampler);
        self.allowance.spend(parameter.extent.objects)?;
        for (register, found) in
            (u32::from(constant.register_index)..).zip(samplers).take(constant.register_count.into())
        {
            shader.samplers.extend(self.sampler(Some(found))?.map(|sampler| (register, sampler)));
        }
        Ok(())
    }

    /// `None` if the shader has nothing in the set.
    fn registers<'b>(
        &mut self,
        set: RegisterSet,
        mut spans: Vec<Span>,
        constants: impl Iterator<Item = (&'b Constant, Option<&'b Parameter>)>,
    ) -> Result<Option<Registers>> {
        let mut defaults = Vec::new();
        for (constant, parameter) in constants {
            let first = u32::from(constant.register_index);
            let registers = first..first + u32::from(constant.register_count);
            if registers.end > MAX_BANK_SIZE / 4 {
                return Err(damaged(format_args!("a shader's constant {} is past the last register", constant.name)));
            }
            let origin = match parameter {
                Some(parameter) => Origin::Parameter(Placement::new(constant, parameter, &mut self.allowance)?),
                None => {
                    defaults.push(constant);
                    Origin::Default
                }
            };
            spans.push(Span { registers, origin, copied: Cell::new(NEVER) });
        }
        let Some(end) = spans.iter().map(|span| span.registers.end as usize).max() else { return Ok(None) };
        self.allowance.spend(end * set.words())?;
        spans.sort_by_key(|span| span.registers.start);

        // An `i` register is a loop's count, start and step.
        let blank = |word: usize| Cell::new(u32::from(set == RegisterSet::Int4 && word % 4 == 2));
        let words: Box<[Cell<u32>]> = (0..end * set.words()).map(blank).collect();
        for constant in defaults {
            let room = words[usize::from(constant.register_index) * set.words()..].iter();
            let room = room.take(usize::from(constant.register_count) * set.words());
            room.zip(constant.default.iter().flatten()).for_each(|(word, &value)| word.set(value));
        }
        Ok(Some(Registers { set, words, spans }))
    }
}

fn found(parameter: &Parameter, element: usize) -> Found<'_> {
    let index = parameter.start.objects + element;
    Found { object: parameter.storage.object(index), place: Some((&parameter.storage, index)) }
}
