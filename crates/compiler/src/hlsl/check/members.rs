//! Parts of values: fields, swizzles and elements, and which of them can be assigned to.

use super::expressions::number;
use super::textures::unsupported;
use super::{Checker, fail};
use crate::diagnostic::Result;
use crate::hlsl::syntax::{self, Name};
use crate::hlsl::typed::{Expression, Kind, Picks, VariableId};
use crate::hlsl::types::{Field, Object, Scalar, Shape, Type};

/// The components of `.xyzw` or `.rgba`.
fn vector_swizzle(text: &str, size: usize) -> Option<Picks> {
    let with = |letters: &str| text.chars().map(|letter| Some(letters[..size].find(letter)? as u8)).collect();
    if text.len() > 4 { None } else { Option::or(with("xyzw"), with("rgba")) }
}

/// The components of `._m00_m12`, which counts from 0, or of `._11_23`, which counts from 1.
fn matrix_swizzle(text: &str, shape: Shape) -> Option<Picks> {
    let component = |part: &str| {
        let (row, column) = match *part.as_bytes() {
            [b'm', row, column] => (row.wrapping_sub(b'0'), column.wrapping_sub(b'0')),
            [row, column] => (row.wrapping_sub(b'1'), column.wrapping_sub(b'1')),
            _ => return None,
        };
        let is_inside = usize::from(row) < shape.rows() && usize::from(column) < shape.columns();
        is_inside.then(|| row * shape.columns() as u8 + column)
    };
    let parts = text.strip_prefix('_')?.split('_');
    if parts.clone().count() > 4 { None } else { parts.map(component).collect() }
}

/// The variable that an expression is a part of, if each of its components is a different one of the variable's.
pub(super) fn root_variable(mut expression: &Expression) -> Option<VariableId> {
    loop {
        expression = match &expression.kind {
            Kind::Variable(id) => return Some(*id),
            Kind::Pick { components, .. }
                if (1..components.len()).any(|at| components[..at].contains(&components[at])) =>
            {
                return None;
            }
            Kind::Part { base, .. } | Kind::Pick { base, .. } | Kind::Index { base, .. } => base,
            _ => return None,
        };
    }
}

impl Checker {
    pub(super) fn find_field(&self, ty: &Type, name: &str) -> Option<Field> {
        let Type::Structure(structure) = ty else { return None };
        Some(structure.fields[*self.structures[structure.id].fields.get(name)?].clone())
    }

    #[inline(never)]
    pub(super) fn member(&mut self, base: &syntax::Expression, name: &Name) -> Result<Expression> {
        let base = Box::new(self.expression(base)?);
        let position = base.position;
        if let Some(field) = self.find_field(&base.ty, &name.text) {
            return Ok(Expression { kind: Kind::Part { base, start: field.offset }, ty: field.ty, position });
        }
        if let Type::Array(array) = &base.ty
            && &*name.text == "Length"
        {
            return Ok(number(array.count as f64, Scalar::Int, position));
        }
        let swizzle = base.ty.numeric().and_then(|numeric| {
            let components = match numeric.shape {
                Shape::Matrix { .. } => matrix_swizzle(&name.text, numeric.shape),
                _ => vector_swizzle(&name.text, numeric.shape.size()),
            }?;
            Some((Type::new(numeric.scalar, Shape::of_size(components.len())), components))
        });
        match swizzle {
            Some((ty, components)) => Ok(Expression { kind: Kind::Pick { base, components }, ty, position }),
            None => fail(name.position, 3018, format!("invalid subscript: '{}' has no '{}'", base.ty, name.text)),
        }
    }

    #[inline(never)]
    pub(super) fn index(&mut self, base: &syntax::Expression, index: &syntax::Expression) -> Result<Expression> {
        let base = Box::new(self.expression(base)?);
        let index = Box::new(self.expression(index)?);
        let position = base.position;
        let ty = match &base.ty {
            Type::Array(array) => array.element.clone(),
            Type::Numeric(numeric) => match numeric.shape {
                Shape::Matrix { columns, .. } => Type::new(numeric.scalar, Shape::Vector(columns)),
                _ => Type::scalar(numeric.scalar),
            },
            Type::Object(Object::Texture(_) | Object::NarrowTexture { .. } | Object::Later(_)) => {
                return Ok(unsupported(format!("an index into '{}'", base.ty), position));
            }
            other => return fail(position, 3121, format!("'{other}' cannot be indexed")),
        };
        if index.ty.numeric().is_none_or(|numeric| numeric.shape.size() != 1) {
            return fail(index.position, 3120, format!("an index must be a scalar, not '{}'", index.ty));
        }
        Ok(Expression { kind: Kind::Index { base, index }, ty, position })
    }

    /// Checks that an expression can be assigned to, and notes that it is.
    pub(super) fn write_to(&mut self, target: &Expression) -> Result<()> {
        let Some(id) = root_variable(target) else {
            return fail(
                target.position,
                3025,
                "this cannot be assigned to: it is no variable, or repeats a component",
            );
        };
        let variable = &mut self.declarations.variables[id.0];
        if variable.is_const {
            return fail(target.position, 3025, format!("'{}' is const, and cannot be assigned to", variable.name));
        }
        variable.is_written = true;
        self.body.writes += 1;
        self.body.last_writes.insert(id, self.body.writes);
        Ok(())
    }
}
