//! Expressions. `&&`, `||` and `?:` compute both of their sides, as HLSL has it.

use std::mem::replace;

use super::Lowering;
use super::variables::Handle;
use crate::diagnostic::Result;
use crate::hlsl::syntax::{Operator, UnaryOperator};
use crate::hlsl::typed::{Expression, Kind, Link};
use crate::hlsl::types::{Scalar, Type};
use crate::program::Lane;

impl Lowering<'_> {
    /// One lane for each component of the expression's type.
    pub(super) fn value(&mut self, expression: &Expression) -> Result<Vec<Lane>> {
        self.enter(expression.position)?;
        self.spend(1 + expression.ty.size(), expression.position)?;
        let lanes = match &expression.kind {
            Kind::Number(_) | Kind::Object(_) | Kind::Unsupported(_) => Ok(self.leaf(expression)),
            Kind::Variable(_) | Kind::Part { .. } | Kind::Pick { .. } | Kind::Index { .. } => {
                self.place(expression).and_then(|place| self.read(&place))
            }
            Kind::Convert(operand) => self.value(operand).map(|lanes| self.convert(lanes, &operand.ty, &expression.ty)),
            Kind::Join(parts) => self.join(parts, &expression.ty),
            Kind::Unary(operator, operand) => self.prefixed(*operator, operand),
            Kind::Chain(first, links) => self.chain(first, links),
            Kind::Assign { target, value } => self.assign(target, value),
            Kind::Update { target, link, gives_old_value } => self.update(target, link, *gives_old_value),
            Kind::Conditional { condition, yes, no } => self.conditional(condition, yes, no),
            Kind::Comma(parts) => parts.iter().try_fold(Vec::new(), |_, part| self.value(part)),
            Kind::Call { function, arguments } => self.call(*function, arguments, expression.position),
            Kind::Intrinsic { intrinsic, arguments } => self.intrinsic(intrinsic, arguments, expression),
            Kind::Product { left, right, inner } => self.product(left, right, *inner),
            Kind::Sample(sample) => self.sample(sample, expression.position),
        };
        self.leave();
        lanes
    }

    #[inline(never)]
    fn leaf(&mut self, expression: &Expression) -> Vec<Lane> {
        let lane = match &expression.kind {
            Kind::Number(number) => self.builder.literal(*number),
            Kind::Object(component) => self.object(Handle::Spelled(component.clone())),
            Kind::Unsupported(what) => {
                self.fault(expression.position, 4532, format!("{what} needs shader model 4 or later"))
            }
            _ => Lane::ZERO,
        };
        vec![lane; expression.ty.size()]
    }

    /// The value of an operand that is computed even if it cannot matter. Then its indices say nothing about a loop.
    fn operand(&mut self, expression: &Expression, matters: bool) -> Result<Vec<Lane>> {
        let is_seeking_bound = self.context.is_seeking_bound && matters;
        let outer = replace(&mut self.context.is_seeking_bound, is_seeking_bound);
        let lanes = self.value(expression);
        self.context.is_seeking_bound = outer;
        lanes
    }

    #[inline(never)]
    fn join(&mut self, parts: &[Expression], ty: &Type) -> Result<Vec<Lane>> {
        let mut lanes = Vec::with_capacity(ty.size());
        let mut kinds = Vec::with_capacity(ty.size());
        for part in parts {
            lanes.extend(self.value(part)?);
            kinds.extend(part.ty.kinds());
        }
        Ok(self.convert_kinds(&lanes, &kinds, &ty.kinds()))
    }

    #[inline(never)]
    fn prefixed(&mut self, operator: UnaryOperator, operand: &Expression) -> Result<Vec<Lane>> {
        let scalar = operand.ty.numeric().map_or(Scalar::Float, |numeric| numeric.scalar);
        Ok(self.value(operand)?.into_iter().map(|lane| self.unary(operator, lane, scalar)).collect())
    }

    #[inline(never)]
    fn chain(&mut self, first: &Expression, links: &[Link]) -> Result<Vec<Lane>> {
        let mut lanes = self.value(first)?;
        let mut ty = first.ty.clone();
        for link in links {
            let is_decided =
                matches!((link.operator, &lanes[..]), (Operator::And, [Lane::ZERO]) | (Operator::Or, [Lane::ONE]));
            let right = self.operand(&link.operand, !is_decided)?;
            lanes = self.apply(link, lanes, &ty, &right);
            ty = Type::Numeric(link.result());
        }
        Ok(lanes)
    }

    #[inline(never)]
    fn assign(&mut self, target: &Expression, value: &Expression) -> Result<Vec<Lane>> {
        if let (Kind::Join(parts), Some(whole)) = (&target.kind, target.ty.numeric()) {
            return self.assign_parts(parts, whole.scalar, value);
        }
        let place = self.place(target)?;
        let lanes = self.value(value)?;
        self.write(&place, &lanes)?;
        Ok(lanes)
    }

    /// An assignment to a constructor, each of whose arguments takes its share of the value.
    #[inline(never)]
    fn assign_parts(&mut self, parts: &[Expression], scalar: Scalar, value: &Expression) -> Result<Vec<Lane>> {
        let lanes = self.value(value)?;
        let mut rest = lanes.iter().copied();
        for part in parts {
            let place = self.place(part)?;
            let share = rest.by_ref().take(part.ty.size()).collect();
            let share = self.convert(share, &Type::array(Type::scalar(scalar), part.ty.size()), &part.ty);
            self.write(&place, &share)?;
        }
        Ok(lanes)
    }

    #[inline(never)]
    fn update(&mut self, target: &Expression, link: &Link, gives_old_value: bool) -> Result<Vec<Lane>> {
        let place = self.place(target)?;
        let right = self.value(&link.operand)?;
        let old = self.read(&place)?;
        let new = self.apply(link, old.clone(), &target.ty, &right);
        let new = self.convert(new, &Type::Numeric(link.result()), &target.ty);
        self.write(&place, &new)?;
        Ok(if gives_old_value { old } else { new })
    }

    #[inline(never)]
    fn conditional(&mut self, condition: &Expression, yes: &Expression, no: &Expression) -> Result<Vec<Lane>> {
        let condition = self.value(condition)?;
        let yes = self.operand(yes, condition != [Lane::ZERO])?;
        let no = self.operand(no, condition != [Lane::ONE])?;
        let sides = yes.into_iter().zip(no).zip(condition.iter().cycle());
        Ok(sides.map(|((yes, no), &condition)| self.builder.select(condition, yes, no)).collect())
    }

    #[inline(never)]
    fn product(&mut self, left: &Expression, right: &Expression, inner: usize) -> Result<Vec<Lane>> {
        let left = self.value(left)?;
        let right = self.value(right)?;
        let width = right.len() / inner;
        let columns: Vec<Vec<Lane>> =
            (0..width).map(|column| right[column..].iter().step_by(width).copied().collect()).collect();
        let pairs = left.chunks(inner).flat_map(|row| columns.iter().map(move |column| (row, column)));
        Ok(pairs.map(|(row, column)| self.builder.dot(row, column)).collect())
    }
}
