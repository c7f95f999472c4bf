//! What is certain of a value before the shader runs, which lets a conversion or a clamp be left out.

use super::{Binary, Node, Operation, Unary, UniformKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub is_whole: bool,
    pub is_not_negative: bool,
    pub is_at_most_one: bool,
}

impl Facts {
    const UNKNOWN: Self = Self { is_whole: false, is_not_negative: false, is_at_most_one: false };
    const WHOLE: Self = Self { is_whole: true, ..Self::UNKNOWN };
    const NOT_NEGATIVE: Self = Self { is_not_negative: true, ..Self::UNKNOWN };
    const SATURATED: Self = Self { is_whole: false, ..Self::TRUTH_VALUE };
    const TRUTH_VALUE: Self = Self { is_whole: true, is_not_negative: true, is_at_most_one: true };

    pub fn is_saturated(self) -> bool {
        self.is_not_negative && self.is_at_most_one
    }

    pub fn is_truth_value(self) -> bool {
        self == Self::TRUTH_VALUE
    }

    /// What holds of either.
    pub(super) fn common(self, other: Self) -> Self {
        Self {
            is_whole: self.is_whole && other.is_whole,
            is_not_negative: self.is_not_negative && other.is_not_negative,
            is_at_most_one: self.is_at_most_one && other.is_at_most_one,
        }
    }

    /// `known` has the facts of the node's operands.
    pub(super) fn of(node: &Node, known: &[Self]) -> Self {
        let operand = |index: usize| known[node.operands[index].index()];
        match node.operation {
            Operation::Literal(bits) => {
                let value = f64::from_bits(bits);
                Self { is_whole: value.fract() == 0.0, is_not_negative: value >= 0.0, is_at_most_one: value <= 1.0 }
            }
            Operation::Uniform(scalar) | Operation::IndexedUniform { scalar, .. } => match scalar.kind {
                UniformKind::Float => Self::UNKNOWN,
                UniformKind::Boolean { .. } => Self::TRUTH_VALUE,
                UniformKind::Integer { .. } => Self::WHOLE,
            },
            Operation::Unary(unary) => operand(0).after(unary),
            Operation::Binary(Binary::Multiply) if node.operands[0] == node.operands[1] => {
                Self { is_not_negative: true, is_at_most_one: operand(0).is_saturated(), ..operand(0) }
            }
            Operation::Binary(binary) => operand(0).combined(binary, operand(1)),
            Operation::Select | Operation::Merge { .. } => operand(1).common(operand(2)),
            Operation::Dot => {
                let (left, right) = node.operands.split_at(node.operands.len() / 2);
                let is_whole = node.operands.iter().all(|lane| known[lane.index()].is_whole);
                Self { is_whole, is_not_negative: left == right, is_at_most_one: false }
            }
            _ => Self::UNKNOWN,
        }
    }

    fn after(self, unary: Unary) -> Self {
        match unary {
            Unary::Negate => {
                Self { is_whole: self.is_whole, is_not_negative: false, is_at_most_one: self.is_not_negative }
            }
            Unary::Absolute => Self { is_whole: self.is_whole, ..Self::NOT_NEGATIVE },
            Unary::Saturate => Self { is_whole: self.is_whole, ..Self::SATURATED },
            Unary::Floor | Unary::Truncate => Self { is_whole: true, ..self },
            Unary::Fraction => Self::SATURATED,
            Unary::Reciprocal => Self { is_not_negative: self.is_not_negative, ..Self::UNKNOWN },
            Unary::ReciprocalSquareRoot | Unary::SquareRoot | Unary::Exp2 => Self::NOT_NEGATIVE,
            Unary::Not => Self::TRUTH_VALUE,
            Unary::Log2 | Unary::Sine | Unary::Cosine | Unary::DerivativeAcross | Unary::DerivativeDown => {
                Self::UNKNOWN
            }
        }
    }

    fn combined(self, binary: Binary, right: Self) -> Self {
        let both = self.common(right);
        match binary {
            Binary::Add => Self { is_at_most_one: false, ..both },
            Binary::Multiply => Self { is_at_most_one: both.is_saturated(), ..both },
            Binary::Divide => Self { is_not_negative: both.is_not_negative, ..Self::UNKNOWN },
            Binary::Minimum => Self { is_at_most_one: self.is_at_most_one || right.is_at_most_one, ..both },
            Binary::Maximum => Self { is_not_negative: self.is_not_negative || right.is_not_negative, ..both },
            Binary::Power => Self::NOT_NEGATIVE,
            Binary::Less | Binary::GreaterOrEqual | Binary::Equal | Binary::NotEqual | Binary::And | Binary::Or => {
                Self::TRUTH_VALUE
            }
        }
    }
}
