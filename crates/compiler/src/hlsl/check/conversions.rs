//! Which types convert to which, with a cast or without, and which conversion a call prefers.

use super::declarations::total_size;
use super::{Checker, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::typed::{Component, Expression, Kind, Picks};
use crate::hlsl::types::{self, Object, Scalar, Shape, Type};

/// What a conversion does to the components, from the best match to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reshaping {
    None,
    /// As many components in another shape.
    Regroup,
    Broadcast,
    Truncate,
}

fn reshape(from: Shape, to: Shape) -> Option<Reshaping> {
    let is_line = |shape: Shape| shape.rows() == 1 || shape.columns() == 1;
    let fits = match (from, to) {
        _ if from == to => return Some(Reshaping::None),
        _ if from.size() == 1 && to.size() > 1 => return Some(Reshaping::Broadcast),
        (Shape::Matrix { .. }, Shape::Matrix { rows, columns }) => from.rows() >= rows && from.columns() >= columns,
        _ => from.size() == to.size() || to.size() == 1 || (is_line(from) && is_line(to) && from.size() > to.size()),
    };
    fits.then_some(if from.size() == to.size() { Reshaping::Regroup } else { Reshaping::Truncate })
}

fn objects_match(from: Object, to: Object) -> bool {
    match (from, to) {
        (Object::Sampler(from), Object::Sampler(to)) => from.is_none() || to.is_none() || from == to,
        (Object::Texture(_), Object::Texture(_)) => true,
        _ => from == to,
    }
}

fn kinds_match(from: types::Kind, to: types::Kind) -> bool {
    match (from, to) {
        (types::Kind::Number(_), types::Kind::Number(_)) => true,
        (types::Kind::Object(from), types::Kind::Object(to)) => objects_match(from, to),
        _ => false,
    }
}

/// How `from` becomes `to` without a cast, if it does.
pub(super) fn implicit(from: &Type, to: &Type) -> Option<Reshaping> {
    match (from, to) {
        _ if from == to => Some(Reshaping::None),
        (Type::Numeric(from), Type::Numeric(to)) => reshape(from.shape, to.shape),
        (Type::Object(from), Type::Object(to)) => objects_match(*from, *to).then_some(Reshaping::Regroup),
        (Type::Array(from), Type::Array(to)) if from.element.has_objects() => {
            implicit(&from.element, &to.element).filter(|_| from.count == to.count)
        }
        _ if from.has_objects() || to.has_objects() || to.size() == 0 => None,
        (Type::Numeric(_), _) | (_, Type::Numeric(_)) => None,
        _ => (from.size() == to.size()).then_some(Reshaping::Regroup),
    }
}

/// How badly an argument suits a parameter. The sum over a call's arguments ranks overloads.
pub(super) fn cost(from: &Type, to: &Type) -> Option<u64> {
    let reshaping = implicit(from, to)?;
    let scalar = |ty: &Type| ty.innermost().0.numeric().map(|numeric| numeric.scalar);
    let family = |scalar: Scalar| u8::from(scalar != Scalar::Bool) + u8::from(scalar.is_float());
    let change = match (scalar(from), scalar(to)) {
        (Some(from), Some(to)) if from != to => {
            let is_usual = matches!(to, Scalar::Float | Scalar::Int);
            let kind = u64::from(family(from) != family(to)) + 2 * u64::from(to < from);
            (16 << (4 * kind)) + u64::from(!is_usual) + 2 * u64::from(family(from).abs_diff(family(to)))
        }
        _ => 0,
    };
    let shape = match reshaping {
        Reshaping::None => 0,
        Reshaping::Regroup => 1,
        Reshaping::Broadcast => 1 << 28,
        Reshaping::Truncate => (1 << 40) + ((from.size() - to.size()) << 20) as u64,
    };
    Some(change + shape)
}

/// The components of a `from` that are left in a `to`, which is no larger.
pub(super) fn kept(from: Shape, to: Shape) -> Picks {
    (0..to.size()).map(|component| to.source(from, component) as u8).collect()
}

/// The conversion, which must be allowed.
pub(super) fn converted(value: Expression, ty: &Type) -> Expression {
    let position = value.position;
    let kind = match (value.ty.numeric(), ty.numeric()) {
        _ if value.ty == *ty => return value,
        (Some(from), Some(to)) if from.scalar == to.scalar && from.shape.size() >= to.shape.size() => {
            Kind::Pick { base: Box::new(value), components: kept(from.shape, to.shape) }
        }
        _ => Kind::Convert(Box::new(value)),
    };
    Expression { kind, ty: ty.clone(), position }
}

/// Whether it is `NULL` or is spelled out in a way that does not say which kind of object it is.
fn can_stand_for(value: &Expression, object: Object) -> bool {
    match &value.kind {
        Kind::Number(number) => *number == 0.0,
        Kind::Object(component) => matches!(
            (&**component, object),
            (Component::Assembly(_), Object::PixelShader)
                | (Component::SamplerState(_), Object::StateBlock | Object::Later(_))
        ),
        _ => false,
    }
}

impl Checker {
    /// Converts without a cast.
    #[inline(never)]
    pub(super) fn convert(&mut self, value: Expression, ty: &Type) -> Result<Expression> {
        if !matches!(ty, Type::Object(object) if can_stand_for(&value, *object)) {
            self.allow(&value.ty, ty, value.position)?;
        }
        Ok(converted(value, ty))
    }

    /// Checks that a conversion needs no cast.
    pub(super) fn allow(&mut self, from: &Type, to: &Type, position: Position) -> Result<()> {
        match implicit(from, to) {
            None => return fail(position, 3017, format!("cannot implicitly convert from '{from}' to '{to}'")),
            Some(Reshaping::Truncate) => {
                self.warnings.warn(position, 3206, format!("implicit truncation from '{from}' to '{to}'"));
            }
            Some(_) => {}
        }
        Ok(())
    }

    pub(super) fn cast(&mut self, value: Expression, ty: &Type, position: Position) -> Result<Expression> {
        let from = &value.ty;
        let is_allowed = match (from, ty) {
            _ if implicit(from, ty).is_some() => true,
            (Type::Numeric(_), Type::Numeric(_)) => false,
            (_, Type::Void) => true,
            _ if matches!(value.kind, Kind::Number(0.0)) => true,
            _ if !from.has_objects() && !ty.has_objects() => from.size() == 1 || from.size() >= ty.size(),
            _ => {
                self.budget.spend(from.size() + ty.size(), position)?;
                from.size() >= ty.size() && from.kinds().into_iter().zip(ty.kinds()).all(|(a, b)| kinds_match(a, b))
            }
        };
        if !is_allowed {
            return fail(position, 3017, format!("cannot convert from '{from}' to '{ty}'"));
        }
        Ok(Expression { position, ..converted(value, ty) })
    }

    /// A constructor or an initializer list: the parts have as many components together as the type.
    pub(super) fn join(&mut self, parts: Vec<Expression>, ty: &Type, position: Position) -> Result<Expression> {
        let given = total_size(&parts);
        if given != ty.size() {
            return fail(position, 3014, format!("'{ty}' has {} components, but {given} are given", ty.size()));
        }
        if ty.has_objects() || parts.iter().any(|part| part.ty.has_objects()) {
            self.budget.spend(given, position)?;
            let mut places = ty.kinds().into_iter();
            for part in &parts {
                let suits = |(from, to)| {
                    kinds_match(from, to) || matches!(to, types::Kind::Object(object) if can_stand_for(part, object))
                };
                if !part.ty.kinds().into_iter().zip(&mut places).all(suits) {
                    return fail(part.position, 3017, format!("a '{}' does not suit its place in '{ty}'", part.ty));
                }
            }
        }
        Ok(Expression { kind: Kind::Join(parts), ty: ty.clone(), position })
    }
}

/// The shape in which two operands meet.
pub(super) fn common_shape(left: Shape, right: Shape) -> Option<Shape> {
    match (left, right) {
        (_, Shape::Scalar) => Some(left),
        _ if left.size() == 1 => Some(right),
        _ if right.size() == 1 => Some(left),
        (Shape::Matrix { .. }, Shape::Matrix { rows, columns })
            if reshape(left, right).or(reshape(right, left)).is_some() =>
        {
            Some(Shape::Matrix { rows: rows.min(left.rows()), columns: columns.min(left.columns()) })
        }
        _ if left.size() <= right.size() => reshape(right, left).map(|_| left),
        _ => reshape(left, right).map(|_| right),
    }
}
