//! Operators and assignments, and the type in which their operands meet.

use super::conversions::common_shape;
use super::expressions::number;
use super::{Checker, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::syntax::{self, Operator, UnaryOperator};
use crate::hlsl::typed::{Expression, Kind, Link};
use crate::hlsl::types::{Numeric, Scalar, Shape, Type};

pub(super) fn numeric(ty: &Type, position: Position) -> Result<Numeric> {
    match ty.numeric() {
        Some(numeric) => Ok(numeric),
        None => fail(position, 3022, format!("a scalar, a vector or a matrix is expected, not '{ty}'")),
    }
}

/// The kind that an operand brings to an operation. A literal does not widen a `half`.
pub(super) fn scalar_of(operand: &Expression, other: Scalar) -> Result<Scalar> {
    Ok(match numeric(&operand.ty, operand.position)?.scalar {
        Scalar::Float if other == Scalar::Half && matches!(operand.kind, Kind::Number(_)) => Scalar::Half,
        scalar => scalar,
    })
}

pub(super) fn meet(left: Shape, right: Shape, position: Position) -> Result<Shape> {
    let name = |shape| Type::new(Scalar::Float, shape);
    match common_shape(left, right) {
        Some(shape) => Ok(shape),
        None => fail(position, 3020, format!("type mismatch between '{}' and '{}'", name(left), name(right))),
    }
}

impl Link {
    pub fn result(&self) -> Numeric {
        use Operator::*;
        let compares = matches!(self.operator, Less | Greater | LessOrEqual | GreaterOrEqual | Equal | NotEqual);
        Numeric::new(if compares { Scalar::Bool } else { self.operands.scalar }, self.operands.shape)
    }
}

impl Checker {
    pub(super) fn add_weight(&mut self, weight: usize) {
        self.body.weight = self.body.weight.saturating_add(weight);
    }

    #[inline(never)]
    pub(super) fn unary(
        &mut self,
        operator: UnaryOperator,
        operand: &syntax::Expression,
        position: Position,
    ) -> Result<Expression> {
        let operand = self.expression(operand)?;
        let Numeric { scalar, shape, .. } = numeric(&operand.ty, position)?;
        let scalar = match operator {
            UnaryOperator::Not => Scalar::Bool,
            UnaryOperator::Complement if scalar.is_float() => return fail(position, 3082, "'~' needs an integer"),
            UnaryOperator::Negate if scalar == Scalar::Uint => Scalar::Int,
            _ => scalar.max(Scalar::Int),
        };
        if let (UnaryOperator::Negate, Kind::Number(value)) = (operator, &operand.kind) {
            return Ok(number(-value, scalar, position));
        }
        let ty = Type::new(scalar, shape);
        let operand = Box::new(self.convert(operand, &ty)?);
        Ok(Expression { kind: Kind::Unary(operator, operand), ty, position })
    }

    #[inline(never)]
    pub(super) fn chain(&mut self, first: &syntax::Expression, links: &[syntax::Link]) -> Result<Expression> {
        let first = Box::new(self.expression(first)?);
        let position = first.position;
        let mut left = numeric(&first.ty, position)?;
        let mut checked = Vec::with_capacity(links.len());
        for link in links {
            let operand = self.expression(&link.operand)?;
            if checked.is_empty() {
                left.scalar = scalar_of(&first, numeric(&operand.ty, operand.position)?.scalar)?;
            }
            let link = self.link(left, link.operator, operand)?;
            left = link.result();
            checked.push(link);
        }
        Ok(Expression { kind: Kind::Chain(first, checked), ty: Type::Numeric(left), position })
    }

    #[inline(never)]
    fn link(&mut self, left: Numeric, operator: Operator, operand: Expression) -> Result<Link> {
        use Operator::*;
        let position = operand.position;
        let shape = meet(left.shape, numeric(&operand.ty, position)?.shape, position)?;
        let common = left.scalar.max(scalar_of(&operand, left.scalar)?);
        let scalar = match operator {
            And | Or => Scalar::Bool,
            BitAnd | BitOr | BitXor | ShiftLeft | ShiftRight if common.is_float() => {
                return fail(position, 3082, "an operator on bits needs integers");
            }
            BitAnd | BitOr | BitXor | Equal | NotEqual => common,
            _ => common.max(Scalar::Int),
        };
        let operands = Numeric::new(scalar, shape);
        self.allow(&Type::Numeric(left), &Type::Numeric(operands), position)?;
        self.add_weight(1);
        Ok(Link { operator, operand: self.convert(operand, &Type::Numeric(operands))?, operands })
    }

    #[inline(never)]
    pub(super) fn assign(
        &mut self,
        target: &syntax::Expression,
        operator: Option<Operator>,
        value: &syntax::Expression,
    ) -> Result<Expression> {
        let target = self.expression(target)?;
        let value = self.expression(value)?;
        if let Some(operator) = operator {
            return self.update(target, operator, value, false);
        }
        match &target.kind {
            // `float4(a, b) = value`, as in the SDK's ParallaxOcclusionMapping.
            Kind::Join(parts) if target.ty.numeric().is_some() => {
                parts.iter().try_for_each(|part| self.write_to(part))?
            }
            _ => self.write_to(&target)?,
        }
        let ty = target.ty.clone();
        let position = target.position;
        let value = Box::new(self.convert(value, &ty)?);
        Ok(Expression { kind: Kind::Assign { target: Box::new(target), value }, ty, position })
    }

    #[inline(never)]
    pub(super) fn step(
        &mut self,
        target: &syntax::Expression,
        operator: Operator,
        gives_old_value: bool,
    ) -> Result<Expression> {
        let one = number(1.0, Scalar::Int, target.position);
        let target = self.expression(target)?;
        self.update(target, operator, one, gives_old_value)
    }

    #[inline(never)]
    fn update(
        &mut self,
        target: Expression,
        operator: Operator,
        value: Expression,
        gives_old_value: bool,
    ) -> Result<Expression> {
        self.write_to(&target)?;
        let ty = target.ty.clone();
        let position = target.position;
        let link = Box::new(self.link(numeric(&ty, position)?, operator, value)?);
        self.allow(&Type::Numeric(link.result()), &ty, position)?;
        Ok(Expression { kind: Kind::Update { target: Box::new(target), link, gives_old_value }, ty, position })
    }

    #[inline(never)]
    pub(super) fn conditional(
        &mut self,
        condition: &syntax::Expression,
        yes: &syntax::Expression,
        no: &syntax::Expression,
    ) -> Result<Expression> {
        let condition = self.expression(condition)?;
        let yes = self.expression(yes)?;
        let no = self.expression(no)?;
        self.choice(condition, yes, no)
    }

    #[inline(never)]
    fn choice(&mut self, condition: Expression, yes: Expression, no: Expression) -> Result<Expression> {
        let position = condition.position;
        let mut condition_shape = numeric(&condition.ty, position)?.shape;
        let ty = match (yes.ty.numeric(), no.ty.numeric()) {
            (Some(first), Some(second)) => {
                let shape = meet(meet(first.shape, second.shape, position)?, condition_shape, position)?;
                condition_shape = if condition_shape.size() == 1 { Shape::Scalar } else { shape };
                Type::new(scalar_of(&yes, second.scalar)?.max(scalar_of(&no, first.scalar)?), shape)
            }
            _ if condition_shape.size() != 1 => return fail(position, 3019, "this condition must be a scalar"),
            (Some(_), None) => no.ty.clone(),
            (None, _) => yes.ty.clone(),
        };
        self.add_weight(1);
        let condition = Box::new(self.convert(condition, &Type::new(Scalar::Bool, condition_shape))?);
        let yes = Box::new(self.convert(yes, &ty)?);
        let no = Box::new(self.convert(no, &ty)?);
        Ok(Expression { kind: Kind::Conditional { condition, yes, no }, ty, position })
    }
}
