//! The instructions for arithmetic, and what stands in for those that a profile lacks.

use std::f32::consts::{PI, TAU};

use d3d9_wgpu_sys::*;

use super::Selector;
use super::conditions::Test;
use crate::codegen::graph::{Kind, Modifiers, Node, Source, is_commutative};
use crate::profile::Model;
use crate::program::{Binary, Lane, Operation, Unary};

/// A polynomial in u², highest power first, that is within 3e-6 of cos(2πu) for u from -0.5 to 0.5.
const COSINE: [f32; 6] = [-21.065_43, 58.786_94, -85.270_84, 64.928_59, -19.738_977, 0.999_999_2];

impl Selector<'_> {
    pub(super) fn componentwise(&mut self, opcode: u32, operands: &[Source]) -> Source {
        let mut node = Node { kind: Kind::Componentwise(opcode), saturates: false, operands: operands.to_vec() };
        if is_commutative(opcode) {
            node.operands.swap(0, 1);
            if let Some(id) = self.graph.find(&node) {
                return id.into();
            }
            node.operands.swap(0, 1);
        }
        self.graph.intern(node)
    }

    fn scalar(&mut self, opcode: u32, operands: &[Source]) -> Source {
        self.graph.make(Kind::Scalar(opcode), operands)
    }

    /// The operands of the node under `source`, if that is of `kind` and `source` is its value or the negation.
    pub(super) fn operands_of<const N: usize>(&self, kind: Kind, source: Source) -> Option<[Source; N]> {
        let node = &self.graph.nodes[source.id];
        let is_match = node.kind == kind && !node.saturates && !source.modifiers.absolute;
        node.operands[..].try_into().ok().filter(|_| is_match)
    }

    /// A literal comes second, and takes the other factor's sign.
    fn factors(&mut self, left: Source, right: Source) -> [Source; 2] {
        let [left, right] = if self.graph.constant(left).is_some() { [right, left] } else { [left, right] };
        if left.modifiers.negate && (right.modifiers.negate || self.graph.constant(right).is_some()) {
            return [self.graph.negate(left), self.graph.negate(right)];
        }
        [left, right]
    }

    pub(super) fn multiply(&mut self, left: Source, right: Source) -> Source {
        let [left, right] = self.factors(left, right);
        match self.graph.constant(right) {
            Some(0.0) => right,
            Some(1.0) => left,
            Some(-1.0) => self.graph.negate(left),
            _ => self.componentwise(D3DSIO_MUL, &[left, right]),
        }
    }

    pub(super) fn multiply_add(&mut self, left: Source, right: Source, term: Source) -> Source {
        let [left, right] = self.factors(left, right);
        if self.graph.constant(term) == Some(0.0) {
            return self.multiply(left, right);
        }
        if let Some(0.0 | 1.0 | -1.0) = self.graph.constant(right) {
            let product = self.multiply(left, right);
            return self.add(term, product);
        }
        self.componentwise(D3DSIO_MAD, &[left, right, term])
    }

    pub(super) fn add(&mut self, left: Source, right: Source) -> Source {
        let [left, right] = if self.graph.constant(left).is_some() { [right, left] } else { [left, right] };
        if self.graph.constant(right) == Some(0.0) {
            return left;
        }
        let fused = self.fused_sum(right, left).or_else(|| self.fused_sum(left, right));
        fused.unwrap_or_else(|| self.componentwise(D3DSIO_ADD, &[left, right]))
    }

    pub(super) fn subtract(&mut self, left: Source, right: Source) -> Source {
        let right = self.graph.negate(right);
        self.add(left, right)
    }

    /// `product + term` as a `mad`, an `lrp` or a `dp2add`.
    fn fused_sum(&mut self, product: Source, term: Source) -> Option<Source> {
        if !self.fusible.contains(&product.id) {
            return None;
        }
        if let Some([a, b, c, d, zero]) = self.operands_of(Kind::Dot(D3DSIO_DP2ADD), product) {
            let is_free = product.is_plain() && self.graph.constant(zero) == Some(0.0);
            return is_free.then(|| self.graph.make(Kind::Dot(D3DSIO_DP2ADD), &[a, b, c, d, term]));
        }
        let [mut left, right] = self.operands_of(Kind::Componentwise(D3DSIO_MUL), product)?;
        if product.modifiers.negate {
            left = self.graph.negate(left);
        }
        let interpolation = self.interpolation(left, right, term).or_else(|| self.interpolation(right, left, term));
        Some(interpolation.unwrap_or_else(|| self.multiply_add(left, right, term)))
    }

    /// `amount * difference + from` as an `lrp`, if `difference` is something less `from`.
    fn interpolation(&mut self, amount: Source, difference: Source, from: Source) -> Option<Source> {
        let terms: [Source; 2] = self.operands_of(Kind::Componentwise(D3DSIO_ADD), difference)?;
        let negated = self.graph.negate(from);
        let to = terms[1 - terms.iter().position(|&term| term == negated)?];
        (self.profile.has_macros() && difference.is_plain())
            .then(|| self.componentwise(D3DSIO_LRP, &[amount, to, from]))
    }

    pub(super) fn absolute(&mut self, source: Source) -> Source {
        if let Some(value) = self.graph.constant(source) {
            return self.graph.literal(value.abs());
        }
        let plain = Source::from(source.id);
        match self.profile.model {
            Model::V3_0 => Source { modifiers: Modifiers { negate: false, absolute: true }, ..source },
            Model::V1_1 => {
                let negated = self.graph.negate(plain);
                self.componentwise(D3DSIO_MAX, &[plain, negated])
            }
            _ => self.componentwise(D3DSIO_ABS, &[plain]),
        }
    }

    fn saturate(&mut self, operand: Lane) -> Source {
        let mut value = self.value(operand);
        if !self.profile.has_saturation() {
            let facts = self.program.facts[operand.index()];
            for (is_within, opcode, bound) in
                [(facts.is_not_negative, D3DSIO_MAX, 0.0), (facts.is_at_most_one, D3DSIO_MIN, 1.0)]
            {
                if !is_within {
                    let bound = self.graph.literal(bound);
                    value = self.componentwise(opcode, &[value, bound]);
                }
            }
            return value;
        }
        if self.is_read_once(operand) {
            value = self.with_sign_inside(value);
        }
        let node = &self.graph.nodes[value.id];
        let takes_modifier = matches!(node.kind, Kind::Componentwise(_) | Kind::Scalar(_) | Kind::Dot(_))
            && node.kind != Kind::Componentwise(D3DSIO_FRC);
        if takes_modifier && value.is_plain() && self.is_read_once(operand) {
            return self.graph.intern(Node { saturates: true, ..node.clone() });
        }
        self.graph.intern(Node { kind: Kind::Componentwise(D3DSIO_MOV), saturates: true, operands: vec![value] })
    }

    /// The same value, with no negation left for its reader if the instruction's own operands can take it.
    pub(super) fn with_sign_inside(&mut self, source: Source) -> Source {
        let node = &self.graph.nodes[source.id];
        let Kind::Componentwise(opcode) = node.kind else { return source };
        let negated: &[usize] = match opcode {
            _ if node.saturates || source.modifiers != (Modifiers { negate: true, absolute: false }) => return source,
            D3DSIO_MUL => &[1],
            D3DSIO_ADD => &[0, 1],
            D3DSIO_MAD | D3DSIO_LRP | D3DSIO_CMP => &[1, 2],
            _ => return source,
        };
        let mut operands = node.operands.clone();
        for &index in negated {
            operands[index] = self.graph.negate(operands[index]);
        }
        self.componentwise(opcode, &operands)
    }

    pub(super) fn unary(&mut self, lane: Lane, unary: Unary, operand: Lane) -> Source {
        let value = self.value(operand);
        match unary {
            Unary::Negate => self.graph.negate(value),
            Unary::Absolute => self.absolute(value),
            Unary::Saturate => self.saturate(operand),
            Unary::Fraction => self.componentwise(D3DSIO_FRC, &[value]),
            Unary::Floor => {
                let fraction = self.componentwise(D3DSIO_FRC, &[value]);
                self.subtract(value, fraction)
            }
            Unary::Truncate => self.truncate(value),
            Unary::Reciprocal => self.scalar(D3DSIO_RCP, &[value]),
            Unary::ReciprocalSquareRoot => self.scalar(D3DSIO_RSQ, &[value]),
            Unary::SquareRoot => {
                let reciprocal = self.scalar(D3DSIO_RSQ, &[value]);
                self.scalar(D3DSIO_RCP, &[reciprocal])
            }
            Unary::Log2 => self.scalar(D3DSIO_LOG, &[value]),
            Unary::Exp2 => self.scalar(D3DSIO_EXP, &[value]),
            Unary::Sine | Unary::Cosine => self.wave(unary, value),
            Unary::DerivativeAcross => self.componentwise(D3DSIO_DSX, &[value]),
            Unary::DerivativeDown => self.componentwise(D3DSIO_DSY, &[value]),
            Unary::Not => self.not(lane, operand),
        }
    }

    /// Takes the fraction of the magnitude away from it.
    fn truncate(&mut self, value: Source) -> Source {
        let magnitude = self.absolute(value);
        let fraction = self.componentwise(D3DSIO_FRC, &[magnitude]);
        if self.profile.is_pixel() {
            let downward = self.graph.negate(fraction);
            let step = self.compare_select(Test::negative(value), fraction, downward);
            return self.add(value, step);
        }
        let is_negative = self.componentwise(D3DSIO_SLT, &[value, magnitude]);
        let direction = self.scale_and_shift(is_negative, 2.0, -1.0);
        self.multiply_add(fraction, direction, value)
    }

    fn scale_and_shift(&mut self, value: Source, factor: f32, term: f32) -> Source {
        let factor = self.graph.literal(factor);
        let term = self.graph.literal(term);
        self.multiply_add(value, factor, term)
    }

    /// `sincos` takes angles from -π to π only, and `vs_1_1` lacks it.
    fn wave(&mut self, unary: Unary, angle: Source) -> Source {
        let is_sine = unary == Unary::Sine;
        let phase = if is_sine && !self.profile.has_macros() { 0.25 } else { 0.5 };
        let turns = self.scale_and_shift(angle, TAU.recip(), phase);
        let turn = self.componentwise(D3DSIO_FRC, &[turns]);
        if self.profile.has_macros() {
            let angle = self.scale_and_shift(turn, TAU, -PI);
            let both = self.graph.make(Kind::SineCosine, &[angle]);
            return self.graph.make(Kind::Component(is_sine.into()), &[both]);
        }
        let centred = self.scale_and_shift(turn, 1.0, -0.5);
        let square = self.multiply(centred, centred);
        let [highest, lower @ ..] = COSINE.map(|coefficient| self.graph.literal(coefficient));
        lower.into_iter().fold(highest, |sum, coefficient| self.multiply_add(square, sum, coefficient))
    }

    pub(super) fn binary(&mut self, lane: Lane, binary: Binary, left: Lane, right: Lane) -> Source {
        let operands = [self.value(left), self.value(right)];
        match binary {
            Binary::Add => self.add(operands[0], operands[1]),
            Binary::Multiply => self
                .normalized(left, right)
                .or_else(|| self.normalized(right, left))
                .or_else(|| self.masked(left, right))
                .or_else(|| self.masked(right, left))
                .unwrap_or_else(|| self.multiply(operands[0], operands[1])),
            Binary::Divide => self.divide(left, right),
            Binary::Minimum => self.componentwise(D3DSIO_MIN, &operands),
            Binary::Maximum => self.componentwise(D3DSIO_MAX, &operands),
            Binary::Power => self.power(operands[0], operands[1]),
            Binary::And | Binary::Or => self.connective(binary, left, right),
            Binary::Less | Binary::GreaterOrEqual | Binary::Equal | Binary::NotEqual => {
                self.comparison(lane, binary, left, right)
            }
        }
    }

    fn divide(&mut self, dividend: Lane, divisor: Lane) -> Source {
        let node = self.program.node(divisor);
        let reciprocal = match self.program.constant(divisor) {
            Some(divisor) => {
                let nearest = divisor.recip() as f32;
                // A whole quotient must not come out just short, since it may be rounded toward zero next.
                let is_short = self.program.facts[dividend.index()].is_whole && f64::from(nearest) * divisor < 1.0;
                self.graph.literal(f32::from_bits(nearest.to_bits() + u32::from(is_short)))
            }
            None if node.operation == Operation::Unary(Unary::SquareRoot) => {
                self.scalar(D3DSIO_RSQ, &[self.value(node.operands[0])])
            }
            None => self.scalar(D3DSIO_RCP, &[self.value(divisor)]),
        };
        self.multiply(self.value(dividend), reciprocal)
    }

    fn power(&mut self, base: Source, exponent: Source) -> Source {
        if self.profile.has_macros() {
            return self.scalar(D3DSIO_POW, &[base, exponent]);
        }
        let logarithm = self.scalar(D3DSIO_LOG, &[base]);
        let product = self.multiply(logarithm, exponent);
        self.scalar(D3DSIO_EXP, &[product])
    }
}
