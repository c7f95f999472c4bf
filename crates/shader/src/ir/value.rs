//! Operators and functions on values, so that shader code reads as its formula.
//!
//! `(a * b + 0.5).saturate()` computes nothing here: it appends three instructions to the builder of `a`.

use std::array;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub};

use super::{Arithmetic, Builder, Comparison, Mask, Operand, Scalar, W};

/// Stands for infinity. In Direct3D 0 times infinity is 0, and on a GPU it is NaN. It is less than the greatest float,
/// because Direct3D 12's and Metal's compilers take a clamp to that one for no clamp at all.
pub const HUGE: f32 = 1e38;

/// Four floats of a function being built. A scalar is the same float in all four, and is computed once.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub builder: &'a Builder,
    pub scalars: Operand,
}

/// A value, a float or an array of four floats.
pub trait IntoValue<'a>: Copy {
    fn scalars(self) -> Operand;
}

impl<'a> IntoValue<'a> for Value<'a> {
    fn scalars(self) -> Operand {
        self.scalars
    }
}

impl IntoValue<'_> for f32 {
    fn scalars(self) -> Operand {
        [Scalar::of(self); 4]
    }
}

impl IntoValue<'_> for [f32; 4] {
    fn scalars(self) -> Operand {
        self.map(Scalar::of)
    }
}

/// A comparison of two values, component by component.
#[derive(Clone, Copy)]
pub struct Test<'a> {
    pub(super) comparison: Comparison,
    pub(super) left: Value<'a>,
    pub(super) right: Operand,
}

impl<'a> Test<'a> {
    pub fn select(self, then: impl IntoValue<'a>, otherwise: impl IntoValue<'a>) -> Value<'a> {
        let operands = [self.left.scalars, self.right, then.scalars(), otherwise.scalars()];
        self.left.builder.componentwise(Arithmetic::Select(self.comparison), &operands)
    }
}

impl<'a> Value<'a> {
    /// Picks components by letter, as in `"zyxw"`. The last letter fills the rest.
    pub fn swizzle(self, letters: &'static str) -> Self {
        let letters = letters.as_bytes();
        self.pick(array::from_fn(|index| match letters[index.min(letters.len() - 1)] {
            b'x' => 0,
            b'y' => 1,
            b'z' => 2,
            _ => 3,
        }))
    }

    pub fn pick(self, components: [usize; 4]) -> Self {
        self.builder.value(components.map(|component| self.scalars[component]))
    }

    /// One component, as a scalar.
    pub fn component(self, component: usize) -> Self {
        self.pick([component; 4])
    }

    pub fn x(self) -> Self {
        self.component(0)
    }

    pub fn y(self) -> Self {
        self.component(1)
    }

    pub fn z(self) -> Self {
        self.component(2)
    }

    pub fn w(self) -> Self {
        self.component(3)
    }

    /// This value, with the components in `mask` taken from `other`.
    pub fn with(self, mask: Mask, other: impl IntoValue<'a>) -> Self {
        let other = other.scalars();
        self.builder
            .value(array::from_fn(|index| if mask >> index & 1 != 0 { other[index] } else { self.scalars[index] }))
    }

    pub fn with_w(self, other: impl IntoValue<'a>) -> Self {
        self.with(W, other)
    }

    /// The four floats, if all are known now.
    pub fn literal(self) -> Option<[f32; 4]> {
        let [x, y, z, w] = self.scalars.map(Scalar::literal);
        Some([x?, y?, z?, w?])
    }

    pub fn unary(self, arithmetic: Arithmetic) -> Self {
        self.builder.componentwise(arithmetic, &[self.scalars])
    }

    fn binary(self, arithmetic: Arithmetic, other: impl IntoValue<'a>) -> Self {
        let operands = match arithmetic {
            Arithmetic::Multiply => self.builder.factors(self.scalars, other.scalars()),
            _ => [self.scalars, other.scalars()],
        };
        self.builder.componentwise(arithmetic, &operands)
    }

    pub fn abs(self) -> Self {
        self.unary(Arithmetic::Abs)
    }

    pub fn floor(self) -> Self {
        self.unary(Arithmetic::Floor)
    }

    /// The nearest whole number; halves go up.
    pub fn round(self) -> Self {
        (self + 0.5).floor()
    }

    pub fn saturate(self) -> Self {
        self.unary(Arithmetic::Saturate)
    }

    pub fn sqrt(self) -> Self {
        self.unary(Arithmetic::Sqrt)
    }

    pub fn exp2(self) -> Self {
        self.unary(Arithmetic::Exp2)
    }

    pub fn min(self, other: impl IntoValue<'a>) -> Self {
        self.binary(Arithmetic::Min, other)
    }

    pub fn max(self, other: impl IntoValue<'a>) -> Self {
        self.binary(Arithmetic::Max, other)
    }

    pub fn clamp(self, low: impl IntoValue<'a>, high: impl IntoValue<'a>) -> Self {
        self.max(low).min(high)
    }

    /// Infinity becomes [`HUGE`].
    pub fn finite(self) -> Self {
        self.clamp(-HUGE, HUGE)
    }

    /// `1 / x`, kept finite. This and the next two test their operand: a compiler that assumes finite numbers may drop
    /// a test of the result.
    pub fn rcp(self) -> Self {
        1.0 / self.abs().below(f32::MIN_POSITIVE).select(f32::MIN_POSITIVE, self)
    }

    /// `1 / sqrt(x)`, kept finite.
    pub fn rsq(self) -> Self {
        self.at_least(f32::MIN_POSITIVE).select(self.unary(Arithmetic::InverseSqrt), HUGE)
    }

    /// Kept finite at 0.
    pub fn log2(self) -> Self {
        self.at_least(f32::MIN_POSITIVE).select(self.unary(Arithmetic::Log2), -HUGE)
    }

    /// 2 to this power, kept finite.
    pub fn finite_exp2(self) -> Self {
        self.min(127.0).exp2()
    }

    /// The change towards the pixel on the right.
    pub fn ddx(self) -> Self {
        self.unary(Arithmetic::Ddx)
    }

    /// The change towards the pixel below.
    pub fn ddy(self) -> Self {
        self.unary(Arithmetic::Ddy)
    }

    /// What is left above the next lower whole number.
    pub fn fract(self) -> Self {
        self - self.floor()
    }

    /// For a base of 0 or more. 0 to the power of 0 is 1.
    pub fn pow(self, exponent: impl IntoValue<'a>) -> Self {
        (self.log2() * exponent).exp2()
    }

    /// This value where `amount` is 0, and `other` where it is 1.
    pub fn mix(self, other: impl IntoValue<'a>, amount: impl IntoValue<'a>) -> Self {
        self + (self.builder.constant(other) - self) * amount
    }

    /// The dot product of the first `count` components.
    pub fn dot(self, other: impl IntoValue<'a>, count: usize) -> Self {
        let [left, right] = self.builder.factors(self.scalars, other.scalars());
        self.builder.dot(left.into_iter().zip(right).take(count).map(Into::into))
    }

    pub fn dot3(self, other: impl IntoValue<'a>) -> Self {
        self.dot(other, 3)
    }

    pub fn dot4(self, other: impl IntoValue<'a>) -> Self {
        self.dot(other, 4)
    }

    /// Scaled so that xyz has length 1, or stays 0.
    pub fn normalize(self) -> Self {
        self * self.dot3(self).rsq()
    }

    pub fn compare(self, comparison: Comparison, other: impl IntoValue<'a>) -> Test<'a> {
        Test { comparison, left: self, right: other.scalars() }
    }

    pub fn below(self, other: impl IntoValue<'a>) -> Test<'a> {
        self.compare(Comparison::Less, other)
    }

    pub fn at_most(self, other: impl IntoValue<'a>) -> Test<'a> {
        self.compare(Comparison::LessOrEqual, other)
    }

    pub fn equals(self, other: impl IntoValue<'a>) -> Test<'a> {
        self.compare(Comparison::Equal, other)
    }

    pub fn at_least(self, other: impl IntoValue<'a>) -> Test<'a> {
        self.compare(Comparison::GreaterOrEqual, other)
    }

    pub fn above(self, other: impl IntoValue<'a>) -> Test<'a> {
        self.compare(Comparison::Greater, other)
    }
}

impl Neg for Value<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.unary(Arithmetic::Negate)
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $arithmetic:ident) => {
        impl<'a, T: IntoValue<'a>> $trait<T> for Value<'a> {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                self.binary(Arithmetic::$arithmetic, other)
            }
        }

        impl<'a> $trait<Value<'a>> for f32 {
            type Output = Value<'a>;

            fn $method(self, other: Value<'a>) -> Value<'a> {
                other.builder.constant(self).$method(other)
            }
        }
    };
}

operator!(Add, add, Add);
operator!(Sub, sub, Subtract);
operator!(Mul, mul, Multiply);
operator!(Div, div, Divide);

impl<'a, T: IntoValue<'a>> AddAssign<T> for Value<'a> {
    fn add_assign(&mut self, other: T) {
        *self = *self + other;
    }
}

impl<'a, T: IntoValue<'a>> MulAssign<T> for Value<'a> {
    fn mul_assign(&mut self, other: T) {
        *self = *self * other;
    }
}
