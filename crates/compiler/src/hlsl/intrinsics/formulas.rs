//! The intrinsics that are no single operation, in terms of those that are.
//!
//! Where the hardware has no instruction, as for `acos`, a polynomial stands in. Constants get the exact function.

use std::f64::consts::{FRAC_PI_2, LN_2, LOG2_E, LOG10_2, PI};

use crate::program::{Binary, Builder, Lane, Unary};

fn scale(builder: &mut Builder, value: Lane, factor: f64) -> Lane {
    let factor = builder.literal(factor);
    builder.multiply(value, factor)
}

fn offset(builder: &mut Builder, value: Lane, term: f64) -> Lane {
    let term = builder.literal(term);
    builder.add(value, term)
}

/// `whole - value`.
fn complement(builder: &mut Builder, whole: f64, value: Lane) -> Lane {
    let negated = builder.negate(value);
    offset(builder, negated, whole)
}

/// `value`, negated if `sign` is below zero.
fn with_sign_of(builder: &mut Builder, sign: Lane, value: Lane) -> Lane {
    let is_negative = builder.less(sign, Lane::ZERO);
    let negated = builder.negate(value);
    builder.select(is_negative, negated, value)
}

/// The coefficient of the highest power comes first.
fn polynomial(builder: &mut Builder, x: Lane, coefficients: &[f64]) -> Lane {
    coefficients.iter().fold(Lane::ZERO, |sum, &coefficient| {
        let product = builder.multiply(sum, x);
        offset(builder, product, coefficient)
    })
}

pub fn multiply_add(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let product = builder.multiply(operands[0], operands[1]);
    builder.add(product, operands[2])
}

pub fn ceiling(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let negated = builder.negate(operands[0]);
    let floor = builder.unary(Unary::Floor, negated);
    builder.negate(floor)
}

/// A half goes upward.
pub fn round(builder: &mut Builder, operands: &[Lane]) -> Lane {
    if builder.facts(operands[0]).is_whole {
        return operands[0];
    }
    let raised = offset(builder, operands[0], 0.5);
    builder.unary(Unary::Floor, raised)
}

pub fn clamp(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let raised = builder.maximum(operands[0], operands[1]);
    builder.minimum(raised, operands[2])
}

pub fn sign(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let is_positive = builder.greater(operands[0], Lane::ZERO);
    let is_negative = builder.less(operands[0], Lane::ZERO);
    builder.subtract(is_positive, is_negative)
}

pub fn step(builder: &mut Builder, operands: &[Lane]) -> Lane {
    builder.greater_or_equal(operands[1], operands[0])
}

pub fn smooth_step(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let distance = builder.subtract(operands[2], operands[0]);
    let width = builder.subtract(operands[1], operands[0]);
    let ratio = builder.divide(distance, width);
    let ratio = builder.unary(Unary::Saturate, ratio);
    let square = builder.multiply(ratio, ratio);
    let slope = polynomial(builder, ratio, &[-2.0, 3.0]);
    builder.multiply(square, slope)
}

pub fn interpolate(builder: &mut Builder, operands: &[Lane]) -> Lane {
    builder.interpolate(operands[0], operands[1], operands[2])
}

/// It has the sign of the dividend.
pub fn remainder(builder: &mut Builder, operands: &[Lane]) -> Lane {
    if let (Some(dividend), Some(divisor)) = (builder.constant(operands[0]), builder.constant(operands[1])) {
        return builder.literal(dividend % divisor);
    }
    let quotient = builder.divide(operands[0], operands[1]);
    let size = builder.unary(Unary::Absolute, quotient);
    let fraction = builder.unary(Unary::Fraction, size);
    let fraction = with_sign_of(builder, quotient, fraction);
    builder.multiply(fraction, operands[1])
}

pub fn degrees(builder: &mut Builder, operands: &[Lane]) -> Lane {
    scale(builder, operands[0], 180.0 / PI)
}

pub fn radians(builder: &mut Builder, operands: &[Lane]) -> Lane {
    scale(builder, operands[0], PI / 180.0)
}

pub fn exponential(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let exponent = scale(builder, operands[0], LOG2_E);
    builder.unary(Unary::Exp2, exponent)
}

pub fn load_exponent(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let power = builder.unary(Unary::Exp2, operands[1]);
    builder.multiply(operands[0], power)
}

pub fn natural_logarithm(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let logarithm = builder.unary(Unary::Log2, operands[0]);
    scale(builder, logarithm, LN_2)
}

pub fn decimal_logarithm(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let logarithm = builder.unary(Unary::Log2, operands[0]);
    scale(builder, logarithm, LOG10_2)
}

pub fn tangent(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let sine = builder.unary(Unary::Sine, operands[0]);
    let cosine = builder.unary(Unary::Cosine, operands[0]);
    builder.divide(sine, cosine)
}

/// Abramowitz and Stegun's formula 4.4.45, which is off by 0.00007 at most.
pub fn arc_cosine(builder: &mut Builder, operands: &[Lane]) -> Lane {
    if let Some(value) = builder.constant(operands[0]) {
        return builder.literal(value.acos());
    }
    let size = builder.unary(Unary::Absolute, operands[0]);
    let series = polynomial(builder, size, &[-0.018_729_3, 0.074_261, -0.212_114_4, 1.570_728_8]);
    let rest = complement(builder, 1.0, size);
    let root = builder.unary(Unary::SquareRoot, rest);
    let angle = builder.multiply(series, root);
    let opposite = complement(builder, PI, angle);
    let is_negative = builder.less(operands[0], Lane::ZERO);
    builder.select(is_negative, opposite, angle)
}

pub fn arc_sine(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let angle = arc_cosine(builder, operands);
    complement(builder, FRAC_PI_2, angle)
}

pub fn arc_tangent(builder: &mut Builder, operands: &[Lane]) -> Lane {
    angle(builder, &[operands[0], Lane::ONE])
}

/// `atan2`, from Abramowitz and Stegun's formula 4.4.47 for the first eighth of the circle. It is off by 0.00001 at most.
pub fn angle(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let y = operands[0];
    let x = operands[1];
    if let (Some(y), Some(x)) = (builder.constant(y), builder.constant(x)) {
        return builder.literal(y.atan2(x));
    }
    let height = builder.unary(Unary::Absolute, y);
    let width = builder.unary(Unary::Absolute, x);
    let smaller = builder.minimum(height, width);
    let larger = builder.maximum(height, width);
    let slope = builder.divide(smaller, larger);
    let square = builder.multiply(slope, slope);
    let series = polynomial(builder, square, &[0.020_835_1, -0.085_133, 0.180_141, -0.330_299_5, 0.999_866]);
    let eighth = builder.multiply(series, slope);

    let is_steep = builder.less(width, height);
    let mirrored = complement(builder, FRAC_PI_2, eighth);
    let quarter = builder.select(is_steep, mirrored, eighth);
    let is_left = builder.less(x, Lane::ZERO);
    let mirrored = complement(builder, PI, quarter);
    let half = builder.select(is_left, mirrored, quarter);
    with_sign_of(builder, y, half)
}

/// Half of the sum of `exp(x)` and `sign * exp(-x)`.
fn hyperbolic(builder: &mut Builder, operands: &[Lane], sign: f64) -> Lane {
    let rising = exponential(builder, operands);
    let falling = builder.unary(Unary::Reciprocal, rising);
    let falling = scale(builder, falling, sign);
    let sum = builder.add(rising, falling);
    scale(builder, sum, 0.5)
}

pub fn hyperbolic_sine(builder: &mut Builder, operands: &[Lane]) -> Lane {
    hyperbolic(builder, operands, -1.0)
}

pub fn hyperbolic_cosine(builder: &mut Builder, operands: &[Lane]) -> Lane {
    hyperbolic(builder, operands, 1.0)
}

/// `1 - 2 / (exp(2x) + 1)`, which stays finite.
pub fn hyperbolic_tangent(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let doubled = scale(builder, operands[0], 2.0);
    let power = exponential(builder, &[doubled]);
    let sum = builder.add(power, Lane::ONE);
    let reciprocal = builder.unary(Unary::Reciprocal, sum);
    polynomial(builder, reciprocal, &[-2.0, 1.0])
}

pub fn filter_width(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let [across, down] = [Unary::DerivativeAcross, Unary::DerivativeDown].map(|derivative| {
        let change = builder.unary(derivative, operands[0]);
        builder.unary(Unary::Absolute, change)
    });
    builder.add(across, down)
}

pub fn is_infinite(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let size = builder.unary(Unary::Absolute, operands[0]);
    let largest = builder.literal(f32::MAX.into());
    builder.greater(size, largest)
}

/// A NaN is the one value that is neither at least 0 nor at most 0.
pub fn is_not_a_number(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let at_least = builder.greater_or_equal(operands[0], Lane::ZERO);
    let at_most = builder.less_or_equal(operands[0], Lane::ZERO);
    let is_number = builder.maximum(at_least, at_most);
    complement(builder, 1.0, is_number)
}

pub fn is_finite(builder: &mut Builder, operands: &[Lane]) -> Lane {
    let size = builder.unary(Unary::Absolute, operands[0]);
    let largest = builder.literal(f32::MAX.into());
    builder.less_or_equal(size, largest)
}

pub fn all(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    vec![operands[0].iter().fold(Lane::ONE, |all, &lane| builder.and(all, lane))]
}

pub fn any(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let truths: Vec<Lane> = operands[0].iter().map(|&lane| builder.truth(lane)).collect();
    if truths.len() <= 2 || truths.contains(&Lane::ONE) {
        return vec![truths.iter().fold(Lane::ZERO, |any, &lane| builder.or(any, lane))];
    }
    let sum = builder.dot(&operands[0], &operands[0]);
    vec![builder.greater(sum, Lane::ZERO)]
}

pub fn clip(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    operands[0].iter().for_each(|&lane| builder.clip(lane));
    Vec::new()
}

/// The factor is a little over 255, so that a byte that came as a fraction indexes its own element. As in Microsoft's
/// compiler, the result is not truncated.
pub fn color_to_bytes(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    [2, 1, 0, 3].map(|component| scale(builder, operands[0][component], 255.0 + 1.0 / 512.0)).to_vec()
}

pub fn sine_and_cosine(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let pairs = [Unary::Sine, Unary::Cosine].into_iter().flat_map(|unary| operands[0].iter().map(move |&x| (unary, x)));
    pairs.map(|(unary, x)| builder.unary(unary, x)).collect()
}

/// `modf`: the fractions, then the whole parts.
pub fn split_whole(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let wholes: Vec<Lane> = operands[0].iter().map(|&lane| builder.unary(Unary::Truncate, lane)).collect();
    [difference(builder, &operands[0], &wholes), wholes].concat()
}

/// `frexp`: the mantissas, from a half to one, then the exponents.
pub fn split_exponent(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let mut mantissas = Vec::new();
    let mut exponents = Vec::new();
    for &value in &operands[0] {
        let logarithm = builder.unary(Unary::Log2, value);
        let floor = builder.unary(Unary::Floor, logarithm);
        let exponent = builder.add(floor, Lane::ONE);
        let exponent = builder.select(value, exponent, Lane::ZERO);
        let negated = builder.negate(exponent);
        mantissas.push(load_exponent(builder, &[value, negated]));
        exponents.push(exponent);
    }
    [mantissas, exponents].concat()
}

fn difference(builder: &mut Builder, left: &[Lane], right: &[Lane]) -> Vec<Lane> {
    left.iter().zip(right).map(|(&left, &right)| builder.subtract(left, right)).collect()
}

fn scaled(builder: &mut Builder, vector: &[Lane], factor: Lane) -> Vec<Lane> {
    vector.iter().map(|&lane| builder.multiply(lane, factor)).collect()
}

pub fn dot(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    vec![builder.dot(&operands[0], &operands[1])]
}

pub fn length(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    if let [only] = operands[0][..] {
        return vec![builder.unary(Unary::Absolute, only)];
    }
    let square = builder.dot(&operands[0], &operands[0]);
    vec![builder.unary(Unary::SquareRoot, square)]
}

pub fn distance(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let way = difference(builder, &operands[0], &operands[1]);
    length(builder, &[way])
}

pub fn normalize(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let square = builder.dot(&operands[0], &operands[0]);
    let factor = builder.unary(Unary::ReciprocalSquareRoot, square);
    scaled(builder, &operands[0], factor)
}

pub fn cross(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let component = |(next, last): (usize, usize)| {
        let forward = builder.multiply(operands[0][next], operands[1][last]);
        let backward = builder.multiply(operands[0][last], operands[1][next]);
        builder.subtract(forward, backward)
    };
    [(1, 2), (2, 0), (0, 1)].map(component).to_vec()
}

pub fn determinant(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let size = operands[0].len().isqrt();
    let rows: Vec<Vec<Lane>> = operands[0].chunks(size).map(<[Lane]>::to_vec).collect();
    let cofactors = match size {
        1 => return operands[0].clone(),
        3 => cross(builder, &rows[1..]),
        _ => (0..size)
            .map(|column| {
                let others = rows[1..].iter().flat_map(|row| [&row[..column], &row[column + 1..]].concat());
                let minor = determinant(builder, &[others.collect()])[0];
                if column % 2 == 0 { minor } else { builder.negate(minor) }
            })
            .collect(),
    };
    vec![builder.dot(&rows[0], &cofactors)]
}

pub fn distance_vector(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    vec![Lane::ONE, builder.multiply(operands[0][1], operands[1][1]), operands[0][2], operands[1][3]]
}

pub fn face_forward(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let facing = builder.dot(&operands[1], &operands[2]);
    let away = operands[0].iter().map(|&lane| {
        let negated = builder.negate(lane);
        with_sign_of(builder, facing, negated)
    });
    away.collect()
}

pub fn reflect(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let along = builder.dot(&operands[0], &operands[1]);
    let twice = builder.add(along, along);
    let bounce = scaled(builder, &operands[1], twice);
    difference(builder, &operands[0], &bounce)
}

/// Zero where the ray is wholly reflected.
pub fn refract(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let ratio = operands[2][0];
    let cosine = builder.dot(&operands[0], &operands[1]);
    let cosine_squared = builder.multiply(cosine, cosine);
    let sine_squared = complement(builder, 1.0, cosine_squared);
    let ratio_squared = builder.multiply(ratio, ratio);
    let bent_sine_squared = builder.multiply(ratio_squared, sine_squared);
    let bent_cosine_squared = complement(builder, 1.0, bent_sine_squared);
    let bent_cosine = builder.unary(Unary::SquareRoot, bent_cosine_squared);
    let along = multiply_add(builder, &[ratio, cosine, bent_cosine]);
    let forward = scaled(builder, &operands[0], ratio);
    let inward = scaled(builder, &operands[1], along);
    let passes = builder.greater_or_equal(bent_cosine_squared, Lane::ZERO);
    let ray = difference(builder, &forward, &inward);
    ray.into_iter().map(|lane| builder.select(passes, lane, Lane::ZERO)).collect()
}

/// `pow`. Microsoft's compiler multiplies a whole power out only where that is cheaper than the instruction, which drops
/// the base's sign. Assimp's viewer depends on `pow(x, 9)` not being negative.
pub fn power(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let most_products = 2 * operands[0].len() as u32 + 1;
    let is_costly = |exponent: u32| exponent % 2 == 1 && exponent.ilog2() + exponent.count_ones() - 1 > most_products;
    let raise = |(&base, &exponent): (&Lane, &Lane)| {
        let whole = builder.constant(exponent).filter(|exponent| exponent.fract() == 0.0);
        let drops_sign = builder.constant(base).is_none() && whole.is_some_and(|whole| is_costly(whole as u32));
        let base = if drops_sign { builder.unary(Unary::Absolute, base) } else { base };
        builder.binary(Binary::Power, base, exponent)
    };
    operands[0].iter().zip(&operands[1]).map(raise).collect()
}

/// `lit`: 1, the diffuse factor, the specular factor and 1.
pub fn lighting(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    let diffuse = builder.maximum(operands[0][0], Lane::ZERO);
    let faces_light = builder.greater(operands[0][0], Lane::ZERO);
    let faces_half_way = builder.greater(operands[1][0], Lane::ZERO);
    let shines = builder.and(faces_light, faces_half_way);
    let power = builder.binary(Binary::Power, operands[1][0], operands[2][0]);
    vec![Lane::ONE, diffuse, builder.select(shines, power, Lane::ZERO), Lane::ONE]
}

pub fn noise(builder: &mut Builder, operands: &[Vec<Lane>]) -> Vec<Lane> {
    vec![builder.noise([0, 1, 2].map(|axis| operands[0].get(axis).copied().unwrap_or(Lane::ZERO)))]
}
