//! Parameters and annotations, from the compiler's globals and constants.

use std::sync::Arc;

use super::{Compiler, MAX_COMPONENTS, fail};
use crate::assembler::assemble;
use crate::constant_table::Class;
use crate::diagnostic::{Position, Result};
use crate::effect::{Declaration, MAX_NESTING, Object, Parameter, Variable, text};
use crate::hlsl::types::{self, Kind, Scalar, Type};
use crate::hlsl::{Annotation, Component, syntax, table_type};

pub fn to_bits(scalar: Scalar, value: f64) -> u32 {
    match scalar {
        Scalar::Bool => u32::from(value != 0.0),
        Scalar::Int | Scalar::Uint => value as i64 as u32,
        Scalar::Half | Scalar::Float | Scalar::Double => (value as f32).to_bits(),
    }
}

pub fn from_bits(kind: Kind, bits: u32) -> f64 {
    match kind {
        Kind::Number(Scalar::Bool) => f64::from(bits != 0),
        Kind::Number(Scalar::Int) => bits.cast_signed().into(),
        Kind::Number(Scalar::Uint) => bits.into(),
        _ => f32::from_bits(bits).into(),
    }
}

/// Every matrix is described by rows, as the effect keeps it, however a shader packs it.
pub fn declaration(name: &str, semantic: Option<&str>, ty: &Type) -> Declaration {
    let (element, count) = ty.innermost();
    let (class, base) = match element {
        Type::Structure(_) => (Class::Struct, crate::constant_table::BaseType::Void),
        _ => (table_type(element).class, table_type(element).base),
    };
    let mut declared = Declaration {
        name: text(name.as_bytes()),
        semantic: semantic.map(|semantic| text(semantic.as_bytes())),
        elements: if matches!(ty, Type::Array(_)) { count as u32 } else { 0 },
        ..Declaration::unnamed(if class == Class::MatrixColumns { Class::MatrixRows } else { class }, base)
    };
    match element {
        Type::Numeric(numeric) => {
            declared.rows = numeric.shape.rows() as u32;
            declared.columns = numeric.shape.columns() as u32;
        }
        Type::Structure(structure) => {
            let member =
                |field: &types::Field| Arc::new(declaration(&field.name, field.semantic.as_deref(), &field.ty));
            declared.members = structure.fields.iter().map(member).collect();
        }
        _ => {}
    }
    declared
}

/// Counts the type's parts off `allowance`, and says whether it is within the limits. A part may have no components.
fn fits(ty: &Type, copies: usize, depth: usize, allowance: &mut usize) -> bool {
    let (element, count) = ty.innermost();
    let copies = copies.saturating_mul(count.max(1));
    let own = if matches!(element, Type::Structure(_)) { 1 } else { element.size().max(1) };
    let Some(left) = allowance.checked_sub(copies.saturating_mul(own)) else { return false };
    *allowance = left;
    match element {
        Type::Structure(structure) => {
            depth < MAX_NESTING && structure.fields.iter().all(|field| fits(&field.ty, copies, depth + 1, allowance))
        }
        _ => true,
    }
}

impl Compiler<'_> {
    pub(super) fn parameter(&mut self, index: usize) -> Result<Parameter> {
        let global = self.module.globals()[index].clone();
        let initial = global.initial.as_deref().unwrap_or_default();
        Ok(Parameter {
            variable: self.variable(&global.name, global.semantic.as_deref(), &global.ty, initial, global.position)?,
            is_shared: global.is_shared,
            is_literal: self.literals.contains(&index),
            annotations: self.annotations(&global.annotations, global.position)?,
        })
    }

    pub(super) fn declared_annotations(
        &mut self,
        annotations: &[syntax::Declaration],
        position: Position,
    ) -> Result<Vec<Variable>> {
        let annotations = self.module.annotations(annotations)?;
        self.annotations(&annotations, position)
    }

    fn annotations(&mut self, annotations: &[Annotation], position: Position) -> Result<Vec<Variable>> {
        let variable =
            |Annotation { name, value }: &Annotation| self.variable(name, None, &value.ty, &value.components, position);
        annotations.iter().map(variable).collect()
    }

    /// Without initial values, it is all zeros and `NULL`.
    fn variable(
        &mut self,
        name: &str,
        semantic: Option<&str>,
        ty: &Type,
        initial: &[Component],
        position: Position,
    ) -> Result<Variable> {
        let mut allowance = MAX_COMPONENTS - self.component_count;
        if !fits(ty, 1, 0, &mut allowance) {
            let limits = format!("{MAX_COMPONENTS} components in all parameters, or {MAX_NESTING} nested structures");
            return fail(position, format!("'{name}' goes past the limit of {limits}"));
        }
        self.component_count = MAX_COMPONENTS - allowance;

        let declaration = Arc::new(declaration(name, semantic, ty));
        let mut variable = Variable { declaration, numbers: Vec::new(), objects: Vec::new() };
        for (index, kind) in ty.kinds().into_iter().enumerate() {
            match (kind, initial.get(index)) {
                (Kind::Number(scalar), Some(&Component::Number(value))) => {
                    variable.numbers.push(to_bits(scalar, value))
                }
                (Kind::Number(_), _) => variable.numbers.push(0),
                (Kind::Object(kind), component) => variable.objects.push(self.object(kind, component, position)?),
            }
        }
        Ok(variable)
    }

    /// An object that is another global's starts with that one's initial value.
    pub(super) fn object(
        &mut self,
        kind: types::Object,
        component: Option<&Component>,
        position: Position,
    ) -> Result<Object> {
        use types::Object::{NarrowTexture, PixelShader, Sampler, String, Texture, VertexShader};

        let mut component = component.cloned();
        while let Some(Component::Global { index, component: which }) = component {
            component = self.module.globals()[index].initial.as_ref().and_then(|initial| initial.get(which)).cloned();
        }
        let tokens = match (kind, component) {
            (Texture(_) | NarrowTexture { .. }, _) => return Ok(Object::Texture),
            (String, Some(Component::String(bytes))) => return Ok(Object::String(text(&bytes))),
            (String, _) => return Ok(Object::String(Default::default())),
            (Sampler(_), Some(Component::SamplerState(states))) => {
                return Ok(Object::Sampler(self.sampler_states(&states)?.into()));
            }
            (Sampler(_), _) => return Ok(Object::Sampler(Arc::new([]))),
            (VertexShader | PixelShader, Some(Component::Compile(compile))) if !self.is_outline => {
                self.compiled(&compile)?
            }
            (VertexShader | PixelShader, Some(Component::Assembly(range))) if !self.is_outline => {
                assemble(&self.source.tokens[range], &self.source.symbols)?.into()
            }
            (VertexShader | PixelShader, _) => return Ok(Object::Shader(None)),
            _ => return fail(position, format!("an effect cannot hold a {}", Type::Object(kind))),
        };
        let is_pixel_shader = tokens.first().is_some_and(|version| version >> 16 == 0xffff);
        if is_pixel_shader != (kind == PixelShader) {
            return fail(position, format!("a {} is wanted here, and this is the other kind", Type::Object(kind)));
        }
        Ok(Object::Shader(Some(tokens)))
    }
}
