//! The preshader's instruction set, as one table.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Move,
    Negate,
    Reciprocal,
    Fraction,
    Exp2,
    /// Of the absolute value, and 0 for 0.
    Log2,
    /// Of the absolute value.
    ReciprocalSqrt,
    Sine,
    Cosine,
    ArcSine,
    ArcCosine,
    ArcTangent,
    Minimum,
    Maximum,
    Less,
    GreaterOrEqual,
    Add,
    Multiply,
    ArcTangent2,
    /// No compiler writes it, and Microsoft's runtime gives 0.
    Divide,
    /// The second operand where the first is at least 0, and else the third.
    Compare,
    /// The second operand where the first is not 0, and else the third.
    Select,
    Dot,
    /// Perlin noise at the point that its operand gives.
    Noise,
    /// The dot product of the first half of the operands and the second, each being one number.
    ScatteredDot,
}

struct Row {
    operation: Operation,
    /// Its first hexadecimal digit is the number of operands, up to three.
    code: u32,
    name: &'static str,
    operands: &'static [usize],
}

const fn row(operation: Operation, code: u32, name: &'static str, operands: &'static [usize]) -> Row {
    Row { operation, code, name, operands }
}

/// In the order of the enumeration.
const TABLE: [Row; 25] = [
    row(Operation::Move, 0x100, "mov", &[1]),
    row(Operation::Negate, 0x101, "neg", &[1]),
    row(Operation::Reciprocal, 0x103, "rcp", &[1]),
    row(Operation::Fraction, 0x104, "frc", &[1]),
    row(Operation::Exp2, 0x105, "exp", &[1]),
    row(Operation::Log2, 0x106, "log", &[1]),
    row(Operation::ReciprocalSqrt, 0x107, "rsq", &[1]),
    row(Operation::Sine, 0x108, "sin", &[1]),
    row(Operation::Cosine, 0x109, "cos", &[1]),
    row(Operation::ArcSine, 0x10a, "asin", &[1]),
    row(Operation::ArcCosine, 0x10b, "acos", &[1]),
    row(Operation::ArcTangent, 0x10c, "atan", &[1]),
    row(Operation::Minimum, 0x200, "min", &[2]),
    row(Operation::Maximum, 0x201, "max", &[2]),
    row(Operation::Less, 0x202, "lt", &[2]),
    row(Operation::GreaterOrEqual, 0x203, "ge", &[2]),
    row(Operation::Add, 0x204, "add", &[2]),
    row(Operation::Multiply, 0x205, "mul", &[2]),
    row(Operation::ArcTangent2, 0x206, "atan2", &[2]),
    row(Operation::Divide, 0x208, "div", &[2]),
    row(Operation::Compare, 0x300, "cmp", &[3]),
    row(Operation::Select, 0x301, "movc", &[3]),
    row(Operation::Dot, 0x500, "dot", &[2]),
    row(Operation::Noise, 0x502, "noise", &[1]),
    row(Operation::ScatteredDot, 0x70e, "dotswiz", &[4, 6, 8]),
];

impl Operation {
    pub(super) fn from_code(code: u32) -> Option<Self> {
        TABLE.iter().find(|row| row.code == code).map(|row| row.operation)
    }

    pub(super) fn code(self) -> u32 {
        TABLE[self as usize].code
    }

    pub(super) fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    pub(super) fn takes(self, operands: usize) -> bool {
        TABLE[self as usize].operands.contains(&operands)
    }

    pub(super) fn gives_a_scalar(self) -> bool {
        matches!(self, Self::Dot | Self::Noise | Self::ScatteredDot)
    }
}
