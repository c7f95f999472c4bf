//! Powers and logarithms with no branch or call, so that a loop of them vectorises. Direct3D asks for 21 good bits.

use std::f32::consts::{FRAC_1_SQRT_2, LN_2};

/// Adding it rounds to a whole number, and leaves that in the low bits.
const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

#[inline(always)]
pub fn exp2(x: f32) -> f32 {
    let x = x.clamp(-127.0, 128.0);
    let rounded = x + ROUNDER;
    // 2^x is 2^whole times e^y, and y is small enough for six terms of the series.
    let y = (x - (rounded - ROUNDER)) * LN_2;
    let tail = 1.0 / 24.0 + y * (1.0 / 120.0 + y * (1.0 / 720.0));
    let of_fraction = 1.0 + y * (1.0 + y * (0.5 + y * (1.0 / 6.0 + y * tail)));
    let of_whole = f32::from_bits(rounded.to_bits().wrapping_add(127) << 23);
    of_fraction * of_whole
}

#[inline(always)]
pub fn log2(x: f32) -> f32 {
    // x is 2^exponent times a number near 1, whose logarithm is the series of 2 atanh(t).
    let exponent = x.to_bits().wrapping_sub(FRAC_1_SQRT_2.to_bits()).cast_signed() >> 23;
    let near_one = f32::from_bits(x.to_bits().wrapping_sub(exponent.cast_unsigned() << 23));
    let t = (near_one - 1.0) / (near_one + 1.0);
    let square = t * t;
    let sum = exponent as f32 + t * (2.0 / LN_2) * (1.0 + square * (1.0 / 3.0 + square * (0.2 + square * (1.0 / 7.0))));
    // The root is infinite for infinity, and not a number for a negative x, as the logarithm is.
    let extreme = if x == 0.0 { f32::NEG_INFINITY } else { x.sqrt() };
    if x > 0.0 && x < f32::INFINITY { sum } else { extreme }
}

#[cfg(test)]
mod tests {
    use super::{exp2, log2};

    #[test]
    fn both_have_21_good_bits() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100_000 {
            let x = (random.f32() - 0.5) * 2f32.powi(random.i32(-4..8));
            let power = x.exp2();
            assert!((exp2(x) / power - 1.0).abs() < 2f32.powi(-21), "exp2 {x}");
            assert!((log2(power) - power.log2()).abs() < 2f32.powi(-21) * x.abs().max(1.0), "log2 {power}");
        }
    }

    #[test]
    fn the_extremes_are_exact() {
        assert_eq!([f32::NEG_INFINITY, 0.0, 3.0, 500.0].map(exp2), [0.0, 1.0, 8.0, f32::INFINITY]);
        assert_eq!([0.0, 1.0, 8.0, f32::INFINITY].map(log2), [f32::NEG_INFINITY, 0.0, 3.0, f32::INFINITY]);
        assert!(log2(-1.0).is_nan() && log2(f32::NAN).is_nan() && exp2(f32::NAN).is_nan());
    }
}
