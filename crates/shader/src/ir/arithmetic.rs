//! The operations on single floats, and what each computes.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Comparison {
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    GreaterOrEqual,
    Greater,
}

impl Comparison {
    #[inline(always)]
    pub fn holds(self, left: f32, right: f32) -> bool {
        match self {
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::GreaterOrEqual => left >= right,
            Self::Greater => left > right,
        }
    }
}

/// Plain IEEE arithmetic. [`Value`](super::Value) builds Direct3D's special cases from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Negate,
    Abs,
    Floor,
    Saturate,
    Sqrt,
    InverseSqrt,
    Exp2,
    Log2,
    Sin,
    Cos,
    /// The change towards the pixel on the right.
    Ddx,
    /// The change towards the pixel below.
    Ddy,
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    /// The third operand if the first two compare so, else the fourth.
    Select(Comparison),
}

impl Arithmetic {
    /// The result for one component. Operands that the operation does not have are ignored.
    #[inline(always)]
    pub fn apply(self, [a, b, then, otherwise]: [f32; 4]) -> f32 {
        match self {
            Self::Negate => -a,
            Self::Abs => a.abs(),
            Self::Floor => a.floor(),
            Self::Saturate if a > 0.0 => a.min(1.0),
            Self::Saturate | Self::Ddx | Self::Ddy => 0.0,
            Self::Sqrt => a.sqrt(),
            Self::InverseSqrt => a.sqrt().recip(),
            Self::Exp2 => a.exp2(),
            Self::Log2 => a.log2(),
            Self::Sin => a.sin(),
            Self::Cos => a.cos(),
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Select(comparison) if comparison.holds(a, b) => then,
            Self::Select(_) => otherwise,
        }
    }
}
