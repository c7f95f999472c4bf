//! Comparisons, and choosing by them.
//!
//! A vertex shader has `slt` and `sge`, which give 0 or 1, and chooses by multiplying. A pixel shader has only `cmp`,
//! which chooses by a value's sign, so it computes a truth value only if that is wanted as a number.

use d3d9_wgpu_sys::*;

use super::Selector;
use crate::codegen::graph::Source;
use crate::program::{Binary, Lane, Operation};

/// A truth value as the sign of a number.
#[derive(Clone, Copy)]
pub struct Test {
    value: Source,
    /// It is true when `value` is below zero. Otherwise it is false then.
    holds_if_negative: bool,
}

impl Test {
    pub fn negative(value: Source) -> Self {
        Self { value, holds_if_negative: true }
    }

    fn opposite(self) -> Self {
        Self { holds_if_negative: !self.holds_if_negative, ..self }
    }
}

impl Selector<'_> {
    fn test(&mut self, truth: Lane) -> Test {
        self.tests[truth.index()].unwrap_or_else(|| Test::negative(self.graph.negate(self.value(truth))))
    }

    pub(super) fn compare_select(&mut self, test: Test, then: Source, otherwise: Source) -> Source {
        let [at_least_zero, below_zero] = if test.holds_if_negative { [otherwise, then] } else { [then, otherwise] };
        self.componentwise(D3DSIO_CMP, &[test.value, at_least_zero, below_zero])
    }

    /// Notes how a pixel shader tests `lane`, and gives its value.
    fn tested(&mut self, lane: Lane, test: Test) -> Source {
        self.tests[lane.index()] = Some(test);
        let one = self.graph.literal(1.0);
        let zero = self.graph.literal(0.0);
        self.compare_select(test, one, zero)
    }

    pub(super) fn comparison(&mut self, lane: Lane, comparison: Binary, left: Lane, right: Lane) -> Source {
        let is_equality = matches!(comparison, Binary::Equal | Binary::NotEqual);
        let holds_if_less = matches!(comparison, Binary::Less | Binary::NotEqual);
        let opcode = if holds_if_less { D3DSIO_SLT } else { D3DSIO_SGE };
        if !is_equality && !self.profile.is_pixel() {
            return self.componentwise(opcode, &[self.value(left), self.value(right)]);
        }
        let mut value = self.subtract(self.value(left), self.value(right));
        if is_equality {
            let is_magnitude = right == Lane::ZERO && self.program.facts[left.index()].is_not_negative;
            let magnitude = if is_magnitude { value } else { self.absolute(value) };
            value = self.graph.negate(magnitude);
            if !self.profile.is_pixel() {
                return self.componentwise(opcode, &[value, magnitude]);
            }
        }
        self.tested(lane, Test { value, holds_if_negative: holds_if_less })
    }

    pub(super) fn not(&mut self, lane: Lane, operand: Lane) -> Source {
        if self.profile.is_pixel() {
            let test = self.test(operand).opposite();
            return self.tested(lane, test);
        }
        let one = self.graph.literal(1.0);
        self.subtract(one, self.value(operand))
    }

    /// `&&` or `||`.
    pub(super) fn connective(&mut self, connective: Binary, left: Lane, right: Lane) -> Source {
        let [tested, other] = if self.tests[right.index()].is_some() { [right, left] } else { [left, right] };
        match (self.tests[tested.index()], connective) {
            (Some(test), Binary::And) => {
                let zero = self.graph.literal(0.0);
                self.compare_select(test, self.value(other), zero)
            }
            (Some(test), _) => {
                let one = self.graph.literal(1.0);
                self.compare_select(test, one, self.value(other))
            }
            (None, Binary::And) => self.multiply(self.value(left), self.value(right)),
            (None, _) => self.componentwise(D3DSIO_MAX, &[self.value(left), self.value(right)]),
        }
    }

    /// The product of a comparison and a value, as a `cmp`.
    pub(super) fn masked(&mut self, truth: Lane, value: Lane) -> Option<Source> {
        let test = self.tests[truth.index()].filter(|_| self.is_read_once(truth))?;
        let zero = self.graph.literal(0.0);
        Some(self.compare_select(test, self.value(value), zero))
    }

    pub(super) fn choose(&mut self, condition: Lane, then: Lane, otherwise: Lane) -> Source {
        if [then, otherwise] == [Lane::ONE, Lane::ZERO] {
            return self.value(condition);
        }
        let are_whole = [then, otherwise].iter().all(|lane| self.program.facts[lane.index()].is_whole);
        let then = self.value(then);
        let otherwise = self.value(otherwise);
        if !self.profile.is_pixel() {
            let truth = self.value(condition);
            if let (true, Some(then), Some(base)) =
                (are_whole, self.graph.constant(then), self.graph.constant(otherwise))
                && then.abs().max(base.abs()) < MAX_EXACT_DIFFERENCE
            {
                let difference = self.graph.literal(then - base);
                return self.multiply_add(truth, difference, otherwise);
            }
            return self.blend(truth, then, otherwise);
        }
        let node = self.program.node(condition);
        match node.operation {
            Operation::Binary(connective @ (Binary::And | Binary::Or)) if self.is_read_once(condition) => {
                let outer = self.test(node.operands[0]);
                let inner = self.test(node.operands[1]);
                let undecided = self.compare_select(inner, then, otherwise);
                match connective {
                    Binary::And => self.compare_select(outer, undecided, otherwise),
                    _ => self.compare_select(outer, then, undecided),
                }
            }
            _ => {
                let test = self.test(condition);
                self.compare_select(test, then, otherwise)
            }
        }
    }

    /// Chooses by a 0 or 1. Unlike `lrp`, this is exact however much the two differ in size.
    pub(super) fn blend(&mut self, truth: Source, then: Source, otherwise: Source) -> Source {
        let negated = self.graph.negate(truth);
        let unless = self.multiply_add(negated, otherwise, otherwise);
        self.multiply_add(truth, then, unless)
    }
}

/// Whole numbers below this differ by a number that a float holds exactly.
const MAX_EXACT_DIFFERENCE: f32 = (1 << 23) as f32;
