//! Expressions: literals, names, casts and constructors, and the way to the other kinds.

use super::{Checker, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::syntax::{self, ExpressionKind, Specifier};
use crate::hlsl::typed::{Expression, Kind, Storage, Use, VariableId};
use crate::hlsl::types::{Scalar, Type};

pub(super) fn number(value: f64, scalar: Scalar, position: Position) -> Expression {
    Expression { kind: Kind::Number(value), ty: Type::scalar(scalar), position }
}

impl Checker {
    pub fn expression(&mut self, expression: &syntax::Expression) -> Result<Expression> {
        let position = expression.position;
        match &expression.kind {
            ExpressionKind::Bool(value) => Ok(number(f64::from(*value), Scalar::Bool, position)),
            ExpressionKind::Integer { value, unsigned } => {
                let scalar = if *unsigned || i32::try_from(*value).is_err() { Scalar::Uint } else { Scalar::Int };
                Ok(number(f64::from(*value), scalar, position))
            }
            ExpressionKind::Float { value, half } => {
                Ok(number(*value, if *half { Scalar::Half } else { Scalar::Float }, position))
            }
            ExpressionKind::Name(name) => self.name(name, position),
            ExpressionKind::Unary(operator, operand) => self.unary(*operator, operand, position),
            ExpressionKind::Step { target, operator, gives_old_value } => {
                self.step(target, *operator, *gives_old_value)
            }
            ExpressionKind::Chain(first, links) => self.chain(first, links),
            ExpressionKind::Assign { target, operator, value } => self.assign(target, *operator, value),
            ExpressionKind::Conditional { condition, yes, no } => self.conditional(condition, yes, no),
            ExpressionKind::Comma(parts) => self.comma(parts, position),
            ExpressionKind::Member(base, name) => self.member(base, name),
            ExpressionKind::Index(base, index) => self.index(base, index),
            ExpressionKind::Call(call) => self.call(call),
            ExpressionKind::Construct(specifier, arguments) => self.construct(specifier, arguments),
            ExpressionKind::Cast { specifier, dimensions, value } => self.cast_expression(specifier, dimensions, value),
            ExpressionKind::String(_)
            | ExpressionKind::List(_)
            | ExpressionKind::SamplerState(_)
            | ExpressionKind::StateBlock(_)
            | ExpressionKind::Compile(_)
            | ExpressionKind::Assembly(_) => self.object(expression),
        }
    }

    pub(super) fn expressions(&mut self, expressions: &[syntax::Expression]) -> Result<Vec<Expression>> {
        let mut checked = Vec::with_capacity(expressions.len());
        for expression in expressions {
            checked.push(self.expression(expression)?);
        }
        Ok(checked)
    }

    #[inline(never)]
    fn name(&mut self, name: &str, position: Position) -> Result<Expression> {
        if let Some(this) = self.body.this
            && self.variables.find_local(name).is_none()
            && let Some(field) = self.find_field(&self.declarations.variable(this).ty, name)
        {
            let base = Box::new(self.variable(this, position));
            return Ok(Expression { kind: Kind::Part { base, start: field.offset }, ty: field.ty, position });
        }
        if let Some(&id) = self.variables.find(&self.path, name) {
            return Ok(self.variable(id, position));
        }
        match name.to_ascii_lowercase().as_str() {
            "true" => Ok(number(1.0, Scalar::Bool, position)),
            "false" => Ok(number(0.0, Scalar::Bool, position)),
            "null" => Ok(number(0.0, Scalar::Int, position)),
            _ => fail(position, 3004, format!("undeclared identifier '{name}'")),
        }
    }

    pub(super) fn variable(&mut self, id: VariableId, position: Position) -> Expression {
        let variable = self.declarations.variable(id);
        if variable.constant.is_none() {
            self.body.reads.push(id);
            if !matches!(variable.storage, Storage::Local) {
                self.body.uses.push(Use::Variable(id));
            }
        }
        Expression { kind: Kind::Variable(id), ty: variable.ty.clone(), position }
    }

    #[inline(never)]
    fn comma(&mut self, parts: &[syntax::Expression], position: Position) -> Result<Expression> {
        let parts = self.expressions(parts)?;
        let ty = parts.last().map_or(Type::Void, |last| last.ty.clone());
        Ok(Expression { kind: Kind::Comma(parts), ty, position })
    }

    #[inline(never)]
    fn construct(&mut self, specifier: &Specifier, arguments: &[syntax::Expression]) -> Result<Expression> {
        let position = specifier.position;
        let ty = self.specified(specifier)?;
        if ty.numeric().is_none() {
            return fail(position, 3037, format!("only scalars, vectors and matrices have constructors, not '{ty}'"));
        }
        let parts = self.expressions(arguments)?;
        self.join(parts, &ty, position)
    }

    #[inline(never)]
    fn cast_expression(
        &mut self,
        specifier: &Specifier,
        dimensions: &[Option<syntax::Expression>],
        value: &syntax::Expression,
    ) -> Result<Expression> {
        let base = self.specified(specifier)?;
        let ty = self.with_dimensions(base, dimensions, specifier.position)?;
        let value = self.expression(value)?;
        self.cast(value, &ty, specifier.position)
    }
}
