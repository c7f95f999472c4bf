//! Making an [`Effect`] from source.
//!
//! The HLSL compiler checks the whole source and compiles each shader. What is left is to turn its globals into
//! parameters (`variables`), to give each state its value (`states`), and to split off the preshaders (`hoist`).

mod hoist;
mod states;
#[cfg(test)]
mod tests;
mod variables;

use std::ffi::CString;
use std::fmt::Write;
use std::sync::Arc;

use d3d9_wgpu_sys::d3dx9::D3DXSHADER_NO_PRESHADER;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Effect, Pass, Technique, text};
use crate::diagnostic::{Diagnostic, Diagnostics, Position, Result};
use crate::hlsl::syntax::{self, Compile, ExpressionKind, Item, Name, Unit};
use crate::hlsl::types::{Kind, Object};
use crate::hlsl::{self, Module};
use crate::token::Source;

/// The most numbers and objects in all of an effect's parameters and annotations.
pub const MAX_COMPONENTS: usize = 1 << 22;
/// The most states in all of its passes and samplers.
pub const MAX_STATES: usize = 1 << 18;

/// The number of a message for which Microsoft's effect compiler has none.
const EFFECT_ERROR: u16 = 4700;

fn fail<T>(position: Position, message: impl Into<String>) -> Result<T> {
    Err(Diagnostic::error(position, EFFECT_ERROR, message))
}

/// `flags` are the `D3DXSHADER_` flags.
pub fn compile(source: &Source, flags: u32, warnings: &mut Diagnostics) -> Result<Effect> {
    Compiler::new(source, &hlsl::parse(source)?, flags, warnings)?.effect()
}

pub struct Compiler<'a> {
    source: &'a Source,
    unit: &'a Unit,
    module: Module,
    flags: u32,
    warnings: &'a mut Diagnostics,
    /// Which global each parameter is. State blocks and the objects of later shader models are no parameters.
    parameters: Vec<usize>,
    globals_by_name: FxHashMap<Arc<str>, usize>,
    literals: FxHashSet<usize>,
    /// Whether states and shaders are left out.
    is_outline: bool,
    shaders: FxHashMap<String, Arc<[u32]>>,
    component_count: usize,
    state_count: usize,
}

/// Every item but the namespaces, whose items are included.
fn items(unit: &Unit) -> Vec<&Item> {
    let mut found = Vec::new();
    let mut pending: Vec<&Item> = unit.items.iter().rev().collect();
    while let Some(item) = pending.pop() {
        match item {
            Item::Namespace { items, .. } => pending.extend(items.iter().rev()),
            _ => found.push(item),
        }
    }
    found
}

fn optional_name(name: Option<&Name>) -> Option<CString> {
    name.map(|name| text(name.text.as_bytes()))
}

/// What tells a `compile` expression from others, if its arguments are simple enough to say.
fn identity(compile: &Compile) -> Option<String> {
    let mut identity = format!("{} {}", compile.profile.text, compile.function.text);
    for argument in &compile.arguments {
        match &argument.kind {
            kind @ (ExpressionKind::Bool(_)
            | ExpressionKind::Integer { .. }
            | ExpressionKind::Float { .. }
            | ExpressionKind::Name(_)) => write!(identity, " {kind:?}").ok()?,
            _ => return None,
        }
    }
    Some(identity)
}

impl<'a> Compiler<'a> {
    pub fn new(source: &'a Source, unit: &'a Unit, flags: u32, warnings: &'a mut Diagnostics) -> Result<Self> {
        let module = Module::analyse(unit, flags, warnings)?;
        let globals = module.globals();
        let is_left_out = |kind: &Kind| matches!(kind, Kind::Object(Object::StateBlock | Object::Later(_)));
        let is_parameter = |&index: &usize| {
            let element = globals[index].ty.innermost().0;
            !element.has_objects() || !element.kinds().iter().any(is_left_out)
        };
        Ok(Self {
            source,
            unit,
            flags,
            warnings,
            parameters: (0..globals.len()).filter(is_parameter).collect(),
            globals_by_name: globals.iter().enumerate().map(|(index, global)| (global.name.clone(), index)).collect(),
            module,
            literals: FxHashSet::default(),
            is_outline: false,
            shaders: FxHashMap::default(),
            component_count: 0,
            state_count: 0,
        })
    }

    /// The names of the functions that have bodies, in order.
    pub fn functions(&self) -> Vec<CString> {
        let name = |item: &Item| match item {
            Item::Function(function) if function.body.is_some() => optional_name(Some(&function.name)),
            _ => None,
        };
        items(self.unit).into_iter().filter_map(name).collect()
    }

    /// Compiles for one value of a numeric parameter, which is laid out as in a [`Variable`](super::Variable).
    pub fn set_literal(&mut self, parameter: usize, numbers: &[u32]) {
        let global = self.parameters[parameter];
        let kinds = self.module.globals()[global].ty.kinds();
        let values = kinds.into_iter().zip(numbers).map(|(kind, &bits)| variables::from_bits(kind, bits));
        self.module.set_literal(global, Some(values.collect()));
        self.literals.insert(global);
    }

    /// One function as a shader on its own, without a preshader.
    pub fn shader(&mut self, function: &str, profile: &str) -> Result<Vec<u32>> {
        self.module.compile(function, profile, self.warnings)
    }

    /// The parameters, techniques and passes, without any state or shader.
    pub fn outline(mut self) -> Result<Effect> {
        self.is_outline = true;
        self.build()
    }

    pub fn effect(mut self) -> Result<Effect> {
        let effect = self.build()?;
        if effect.techniques.is_empty() {
            return fail(Position::default(), "the effect has no technique");
        }
        Ok(effect)
    }

    fn build(&mut self) -> Result<Effect> {
        let parameters = self.parameters.clone().into_iter().map(|global| self.parameter(global));
        let mut effect = Effect { parameters: parameters.collect::<Result<_>>()?, techniques: Vec::new() };
        let mut names = FxHashSet::default();
        for item in items(self.unit) {
            let Item::Technique(technique) = item else { continue };
            if let Some(name) = technique.name.as_ref().filter(|name| !names.insert(&name.text)) {
                return Err(Diagnostic::error(
                    name.position,
                    3003,
                    format!("there is already a technique '{}'", name.text),
                ));
            }
            effect.techniques.push(Technique {
                name: optional_name(technique.name.as_ref()),
                annotations: self.declared_annotations(&technique.annotations, technique.position)?,
                passes: technique.passes.iter().map(|pass| self.pass(pass)).collect::<Result<_>>()?,
            });
        }
        Ok(effect)
    }

    fn pass(&mut self, pass: &syntax::Pass) -> Result<Pass> {
        Ok(Pass {
            name: optional_name(pass.name.as_ref()),
            annotations: self.declared_annotations(&pass.annotations, pass.position)?,
            states: self.pass_states(&pass.states)?,
        })
    }

    fn compiled(&mut self, compile: &Compile) -> Result<Arc<[u32]>> {
        let identity = identity(compile);
        if let Some(tokens) = identity.as_ref().and_then(|identity| self.shaders.get(identity)) {
            return Ok(tokens.clone());
        }
        let lowered = self.module.lower(compile, self.warnings)?;
        let hoists = self.flags & D3DXSHADER_NO_PRESHADER == 0;
        let tokens: Arc<[u32]> = match hoists.then(|| hoist::with_preshader(&lowered)).flatten() {
            Some(tokens) => tokens.into(),
            None => lowered.bytecode()?.into(),
        };
        self.require_parameters(&tokens, compile.function.position)?;
        self.shaders.extend(identity.map(|identity| (identity, tokens.clone())));
        Ok(tokens)
    }

    /// A uniform that is no parameter would never be set.
    fn require_parameters(&self, tokens: &[u32], position: Position) -> Result<()> {
        let table = crate::constant_table::ConstantTable::of_shader(tokens).ok().flatten().unwrap_or_default();
        let is_known = |name: &str| self.globals_by_name.contains_key(name.split(['.', '[']).next().unwrap_or(name));
        match table.constants.iter().find(|constant| !is_known(&constant.name)) {
            Some(constant) if constant.name.contains('+') => {
                fail(position, format!("an effect cannot sample '{}' by a texture's method: use tex2D", constant.name))
            }
            Some(constant) => fail(position, format!("the shader reads '{}', which is no parameter", constant.name)),
            None => Ok(()),
        }
    }
}
