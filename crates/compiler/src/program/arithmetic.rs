//! The operations on one or two floats, and what each computes.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Negate,
    Absolute,
    /// Clamps to 0..=1.
    Saturate,
    Floor,
    /// Rounds toward zero.
    Truncate,
    /// What is left above the floor.
    Fraction,
    Reciprocal,
    /// Of the absolute value, as are the next two: Direct3D's instructions drop the sign.
    ReciprocalSquareRoot,
    SquareRoot,
    Log2,
    Exp2,
    Sine,
    Cosine,
    /// The change from one pixel to the next across: `ddx`.
    DerivativeAcross,
    DerivativeDown,
    /// Of a truth value.
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Multiply,
    Divide,
    Minimum,
    Maximum,
    /// The absolute value of the first, to the power of the second. Small constant whole powers keep the sign.
    Power,
    Less,
    GreaterOrEqual,
    Equal,
    NotEqual,
    /// Of two truth values.
    And,
    Or,
}

impl Unary {
    pub fn apply(self, value: f64) -> f64 {
        match self {
            Self::Negate => -value,
            Self::Absolute => value.abs(),
            Self::Saturate => value.clamp(0.0, 1.0),
            Self::Floor => value.floor(),
            Self::Truncate => value.trunc(),
            Self::Fraction => value - value.floor(),
            Self::Reciprocal => value.recip(),
            Self::ReciprocalSquareRoot => value.abs().sqrt().recip(),
            Self::SquareRoot => value.abs().sqrt(),
            Self::Log2 => value.abs().log2(),
            Self::Exp2 => value.exp2(),
            Self::Sine => value.sin(),
            Self::Cosine => value.cos(),
            Self::DerivativeAcross | Self::DerivativeDown => 0.0,
            Self::Not => f64::from(value == 0.0),
        }
    }
}

impl Binary {
    pub fn apply(self, left: f64, right: f64) -> f64 {
        // Two constants that are one float to a shader are equal.
        let is_equal = || left == right || left.fract() != 0.0 && left as f32 == right as f32;
        match self {
            Self::Add => left + right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Minimum => left.min(right),
            Self::Maximum => left.max(right),
            Self::Power if right.fract() == 0.0 => left.powf(right),
            Self::Power => left.abs().powf(right),
            Self::Less => f64::from(left < right && !is_equal()),
            Self::GreaterOrEqual => f64::from(left >= right || is_equal()),
            Self::Equal => f64::from(is_equal()),
            Self::NotEqual => f64::from(!is_equal()),
            Self::And => f64::from(left != 0.0 && right != 0.0),
            Self::Or => f64::from(left != 0.0 || right != 0.0),
        }
    }

    pub fn is_commutative(self) -> bool {
        !matches!(self, Self::Divide | Self::Power | Self::Less | Self::GreaterOrEqual)
    }

    /// The comparison that holds when this one does not. `None` if this is no comparison.
    pub fn opposite(self) -> Option<Self> {
        match self {
            Self::Less => Some(Self::GreaterOrEqual),
            Self::GreaterOrEqual => Some(Self::Less),
            Self::Equal => Some(Self::NotEqual),
            Self::NotEqual => Some(Self::Equal),
            _ => None,
        }
    }
}
