//! D3DX's 16-bit floats. They are IEEE's without infinity and NaN: the top exponent holds numbers too, up to 131,008.

use half::f16;

const SIGN: u16 = 0x8000;
const LARGEST: u16 = 0x7fff;
/// Adding this to the bits doubles a normal number.
const ONE_EXPONENT: u16 = 0x0400;
const TOP_EXPONENT: u16 = 0x7c00;

/// The nearest value, but a denormal is rounded toward zero. What is too large, or no number, becomes the largest.
#[inline]
pub fn narrow(number: f32) -> u16 {
    let sign = if number.is_sign_negative() { SIGN } else { 0 };
    let size = number.abs();
    let magnitude = if size < f16::MIN_POSITIVE.to_f32_const() {
        (size / f16::MIN_POSITIVE_SUBNORMAL.to_f32_const()) as u16
    } else if size <= f16::MAX.to_f32_const() {
        f16::from_f32(size).to_bits()
    } else {
        (f16::from_f32(size * 0.5).to_bits().min(TOP_EXPONENT) + ONE_EXPONENT).min(LARGEST)
    };
    sign | magnitude
}

#[inline]
pub fn widen(bits: u16) -> f32 {
    if bits & TOP_EXPONENT == TOP_EXPONENT {
        f16::from_bits(bits - ONE_EXPONENT).to_f32() * 2.0
    } else {
        f16::from_bits(bits).to_f32()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_survives_the_way_there_and_back() {
        assert!((0..=u16::MAX).all(|bits| narrow(widen(bits)) == bits));
    }

    #[test]
    fn the_top_exponent_holds_numbers_and_the_rest_saturates() {
        assert_eq!(widen(0x7c00), 65536.0);
        assert_eq!(widen(0xffff), -131_008.0);
        assert_eq!([131_070.0, f32::INFINITY, -1e30, f32::NAN].map(narrow), [0x7fff, 0x7fff, 0xffff, 0x7fff]);
    }

    #[test]
    fn a_tie_goes_to_the_even_neighbour() {
        assert_eq!([2049.0, 2051.0].map(narrow).map(widen), [2048.0, 2052.0]);
    }
}
