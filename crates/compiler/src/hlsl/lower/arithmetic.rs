//! Conversions and operators, on lanes.
//!
//! These shader models have only floats. An integer is a float that is kept whole, and only constants have bits.

use super::{Lowering, Unrolling};
use crate::diagnostic::Position;
use crate::hlsl::intrinsics;
use crate::hlsl::syntax::{Operator, UnaryOperator};
use crate::hlsl::typed::Link;
use crate::hlsl::types::{Kind, Scalar, Type};
use crate::program::{Lane, Unary};

/// A quotient is computed with a reciprocal, and may fall just short of the whole number that it should be. This factor
/// lifts it, and leaves the result exact for dividends up to a million.
const LIFT: f64 = 1.0 + 1.0 / (1 << 21) as f64;

/// A constant as 32 bits hold it.
fn wrap(value: f64, scalar: Scalar) -> f64 {
    if scalar == Scalar::Uint { f64::from(value as i64 as u32) } else { f64::from(value as i64 as i32) }
}

impl Lowering<'_> {
    fn convert_lane(&mut self, lane: Lane, from: Scalar, to: Scalar) -> Lane {
        match (to, self.builder.constant(lane)) {
            _ if from == to || to.is_float() => lane,
            (Scalar::Bool, _) => self.builder.truth(lane),
            // A constant is rounded to a float first, as it would be in a register: 0.1 * 30 is 3.
            (_, Some(value)) if from.is_float() => self.builder.literal(wrap(f64::from(value as f32), to)),
            (_, Some(value)) => self.builder.literal(wrap(value, to)),
            _ if !from.is_float() => lane,
            (Scalar::Uint, None) => self.builder.unary(Unary::Floor, lane),
            _ => self.builder.unary(Unary::Truncate, lane),
        }
    }

    /// Converts each lane to the kind in `to`. If there are fewer of those, the last lanes are dropped.
    pub(super) fn convert_kinds(&mut self, lanes: &[Lane], from: &[Kind], to: &[Kind]) -> Vec<Lane> {
        let convert = |(index, to): (usize, &Kind)| {
            let index = if lanes.len() == 1 { 0 } else { index };
            match (from[index], *to) {
                (Kind::Number(from), Kind::Number(to)) => self.convert_lane(lanes[index], from, to),
                _ => lanes[index],
            }
        };
        to.iter().enumerate().map(convert).collect()
    }

    /// Any conversion that the checker allows.
    #[inline(never)]
    pub(super) fn convert(&mut self, lanes: Vec<Lane>, from: &Type, to: &Type) -> Vec<Lane> {
        match (from.numeric(), to.numeric()) {
            _ if from == to => lanes,
            (Some(from), Some(to)) => {
                let sources = (0..to.shape.size()).map(|component| lanes[to.shape.source(from.shape, component)]);
                sources.map(|lane| self.convert_lane(lane, from.scalar, to.scalar)).collect()
            }
            _ => self.convert_kinds(&lanes, &from.kinds(), &to.kinds()),
        }
    }

    pub(super) fn unary(&mut self, operator: UnaryOperator, operand: Lane, scalar: Scalar) -> Lane {
        match operator {
            UnaryOperator::Plus => operand,
            UnaryOperator::Negate => self.builder.negate(operand),
            UnaryOperator::Not => self.builder.not(operand),
            UnaryOperator::Complement => {
                let raised = self.builder.add(operand, Lane::ONE);
                let negated = self.builder.negate(raised);
                self.convert_lane(negated, Scalar::Int, scalar)
            }
        }
    }

    /// `left` has the type `from`, and `right` that of the link's operands.
    #[inline(never)]
    pub(super) fn apply(&mut self, link: &Link, left: Vec<Lane>, from: &Type, right: &[Lane]) -> Vec<Lane> {
        let mut lanes = self.convert(left, from, &Type::Numeric(link.operands));
        let scalar = link.operands.scalar;
        for (lane, &right) in lanes.iter_mut().zip(right) {
            *lane = self.binary(link.operator, scalar, *lane, right, link.operand.position);
            if let Some(value) = self.builder.constant(*lane).filter(|_| scalar.is_integer()) {
                *lane = self.builder.literal(wrap(value, scalar));
            }
        }
        lanes
    }

    fn binary(&mut self, operator: Operator, scalar: Scalar, left: Lane, right: Lane, position: Position) -> Lane {
        let builder = &mut self.builder;
        match operator {
            Operator::Add => builder.add(left, right),
            Operator::Subtract => builder.subtract(left, right),
            Operator::Multiply => builder.multiply(left, right),
            Operator::Divide | Operator::Remainder if scalar.is_integer() && right == Lane::ZERO => {
                self.fault(position, 4010, "an integer is divided by zero")
            }
            Operator::Divide if scalar.is_integer() => self.quotient(left, right),
            Operator::Divide => builder.divide(left, right),
            Operator::Remainder if scalar.is_integer() => {
                let quotient = self.quotient(left, right);
                let taken = self.builder.multiply(quotient, right);
                self.builder.subtract(left, taken)
            }
            Operator::Remainder => intrinsics::remainder(builder, &[left, right]),
            Operator::Less => builder.less(left, right),
            Operator::Greater => builder.greater(left, right),
            Operator::LessOrEqual => builder.less_or_equal(left, right),
            Operator::GreaterOrEqual => builder.greater_or_equal(left, right),
            Operator::Equal => builder.equal(left, right),
            Operator::NotEqual => builder.not_equal(left, right),
            Operator::And => builder.and(left, right),
            Operator::Or => builder.or(left, right),
            Operator::BitAnd if scalar == Scalar::Bool => builder.and(left, right),
            Operator::BitOr if scalar == Scalar::Bool => builder.or(left, right),
            Operator::BitXor if scalar == Scalar::Bool => builder.not_equal(left, right),
            Operator::BitAnd => self.on_bits(left, right, position, |a, b| a & b),
            Operator::BitOr => self.on_bits(left, right, position, |a, b| a | b),
            Operator::BitXor => self.on_bits(left, right, position, |a, b| a ^ b),
            Operator::ShiftLeft => self.on_bits(left, right, position, |a, b| i64::from((a << (b & 31)) as i32)),
            Operator::ShiftRight => self.on_bits(left, right, position, |a, b| a >> (b & 31)),
        }
    }

    fn quotient(&mut self, left: Lane, right: Lane) -> Lane {
        let builder = &mut self.builder;
        let quotient = match (builder.constant(left), builder.constant(right)) {
            (Some(_), Some(_)) => builder.divide(left, right),
            (None, Some(divisor)) => {
                let is_exact = (divisor.abs() as u32).is_power_of_two();
                let factor = builder.literal(if is_exact { 1.0 } else { LIFT } / divisor);
                builder.multiply(left, factor)
            }
            (_, None) => {
                let lift = builder.literal(LIFT);
                let lifted = builder.multiply(left, lift);
                builder.divide(lifted, right)
            }
        };
        builder.unary(Unary::Truncate, quotient)
    }

    fn on_bits(&mut self, left: Lane, right: Lane, position: Position, apply: fn(i64, i64) -> i64) -> Lane {
        if let (Some(left), Some(right)) = (self.builder.constant(left), self.builder.constant(right)) {
            return self.builder.literal(apply(left as i64, right as i64) as f64);
        }
        self.wish(Unrolling::Needed);
        self.fault(position, 3535, "before shader model 4, operators on bits take only constants")
    }
}
