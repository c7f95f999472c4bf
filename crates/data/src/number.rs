//! How a field of a few bits holds a number. Texels and vertex elements are both made of such fields.
//!
//! A normalised field spreads its integers over 0 to 1 (unorm) or -1 to 1 (snorm). An snorm has one integer more below
//! zero than above, and that one also reads as -1.

use half::f16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// Of 16 or 32 bits.
    Float,
    Unsigned,
    Signed,
    Unorm,
    Snorm,
}

/// The lowest `bits` bits, from none to 32.
#[inline]
pub(crate) const fn field_mask(bits: u32) -> u32 {
    ((1u64 << bits) - 1) as u32
}

#[inline]
fn sign_extend(field: u32, bits: u32) -> i32 {
    let spare = u32::BITS - bits;
    (field << spare).cast_signed() >> spare
}

impl Number {
    /// Reads the lowest `bits` of `field`.
    #[inline]
    pub fn decode(self, field: u32, bits: u32) -> f32 {
        let mask = field_mask(bits);
        let field = field & mask;
        match self {
            Self::Float if bits == 16 => f16::from_bits(field as u16).to_f32(),
            Self::Float => f32::from_bits(field),
            Self::Unsigned => field as f32,
            Self::Signed => sign_extend(field, bits) as f32,
            Self::Unorm => field as f32 / mask as f32,
            Self::Snorm => (sign_extend(field, bits) as f32 / (mask >> 1) as f32).max(-1.0),
        }
    }

    /// The field that is nearest to `value`. An integer takes NaN as 0.
    #[inline]
    pub fn encode(self, value: f32, bits: u32) -> u32 {
        let mask = field_mask(bits);
        let largest_unsigned = mask as f32;
        let largest_signed = (mask >> 1) as f32;
        let nearest = |integer: f32| (integer.round() as i32).cast_unsigned();
        let field = match self {
            Self::Float if bits == 16 => f16::from_f32(value).to_bits().into(),
            Self::Float => value.to_bits(),
            Self::Unsigned => nearest(value.clamp(0.0, largest_unsigned)),
            Self::Signed => nearest(value.clamp(-largest_signed - 1.0, largest_signed)),
            Self::Unorm => nearest(value.clamp(0.0, 1.0) * largest_unsigned),
            Self::Snorm => nearest(value.clamp(-1.0, 1.0) * largest_signed),
        };
        field & mask
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_integer_field_comes_back_from_its_value() {
        for number in [Number::Unsigned, Number::Signed, Number::Unorm, Number::Snorm] {
            for bits in [2, 5, 8, 10, 16] {
                let most_negative = 1 << (bits - 1);
                for field in 0..=field_mask(bits) {
                    let is_second_minus_one = number == Number::Snorm && field == most_negative;
                    let expected = field + u32::from(is_second_minus_one);
                    assert_eq!(number.encode(number.decode(field, bits), bits), expected, "{number:?} of {bits} bits");
                }
            }
        }
    }

    #[test]
    fn a_value_outside_the_range_takes_its_nearer_end() {
        let ends = |number: Number| [f32::NEG_INFINITY, f32::INFINITY, f32::NAN].map(|value| number.encode(value, 8));
        assert_eq!(ends(Number::Unsigned), [0, 0xff, 0]);
        assert_eq!(ends(Number::Unorm), [0, 0xff, 0]);
        assert_eq!(ends(Number::Signed), [0x80, 0x7f, 0]);
        assert_eq!(ends(Number::Snorm), [0x81, 0x7f, 0]);
    }
}
