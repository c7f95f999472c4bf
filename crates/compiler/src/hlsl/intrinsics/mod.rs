//! The built-in functions, as a table of their operands, their results and their formulas.
//!
//! `mul`, `transpose` and the texture functions have rules of their own for types, which are in the checker.

mod formulas;

use formulas as f;

use super::types::{Dimension, Scalar};
use crate::program::{Binary, Builder, Lane, Sampling, Unary};
pub use formulas::remainder;

#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    /// It meets the other operands in one type, as those of `+` do.
    Any,
    /// The same, but not a matrix.
    Vector,
    /// A square matrix.
    Square,
    /// This many floats.
    Fixed(usize),
    /// It is written to, with a value of the common type.
    Output,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    /// Integers become floats.
    Floats,
    Kept,
}

#[derive(Clone, Copy)]
pub enum Returns {
    /// The operands' common type.
    Same,
    /// Its shape, of this kind.
    Each(Scalar),
    /// One of its kind.
    Scalar,
    Fixed(Scalar, usize),
    Nothing,
}

#[derive(Clone, Copy)]
pub enum Formula {
    Unary(Unary),
    Binary(Binary),
    /// One component of the result, from that component of each operand.
    Each(fn(&mut Builder, &[Lane]) -> Lane),
    /// From all the operands that are read, the components of the result and then those of each output.
    Whole(fn(&mut Builder, &[Vec<Lane>]) -> Vec<Lane>),
}

/// Where an intrinsic may be used.
#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Nothing,
    Pixels,
    Derivatives,
    Cpu,
}

pub struct Intrinsic {
    pub name: &'static str,
    pub operands: &'static [Operand],
    pub numbers: Numbers,
    pub returns: Returns,
    pub formula: Formula,
    pub needs: Needs,
}

const fn row(name: &'static str, operands: &'static [Operand], returns: Returns, formula: Formula) -> Intrinsic {
    Intrinsic { name, operands, numbers: Numbers::Floats, returns, formula, needs: Needs::Nothing }
}

impl Intrinsic {
    const fn keeping_integers(self) -> Self {
        Intrinsic { numbers: Numbers::Kept, ..self }
    }

    const fn needing(self, needs: Needs) -> Self {
        Intrinsic { needs, ..self }
    }
}

const ONE: &[Operand] = &[Operand::Any];
const TWO: &[Operand] = &[Operand::Any; 2];
const THREE: &[Operand] = &[Operand::Any; 3];
const VECTOR: &[Operand] = &[Operand::Vector];
const TWO_VECTORS: &[Operand] = &[Operand::Vector; 2];
const SPLIT: &[Operand] = &[Operand::Any, Operand::Output];
const SAME: Returns = Returns::Same;
const SCALAR: Returns = Returns::Scalar;

/// In the order of their names.
#[rustfmt::skip]
static TABLE: &[Intrinsic] = {
    use Formula::{Each, Whole};
    use Operand::{Any, Fixed, Output, Square, Vector};
    &[
        row("D3DCOLORtoUBYTE4", &[Fixed(4)], Returns::Fixed(Scalar::Int, 4), Whole(f::color_to_bytes)),
        row("abs", ONE, SAME, Formula::Unary(Unary::Absolute)).keeping_integers(),
        row("acos", ONE, SAME, Each(f::arc_cosine)),
        row("all", ONE, Returns::Fixed(Scalar::Bool, 1), Whole(f::all)),
        row("any", ONE, Returns::Fixed(Scalar::Bool, 1), Whole(f::any)),
        row("asin", ONE, SAME, Each(f::arc_sine)),
        row("atan", ONE, SAME, Each(f::arc_tangent)),
        row("atan2", TWO, SAME, Each(f::angle)),
        row("ceil", ONE, SAME, Each(f::ceiling)),
        row("clamp", THREE, SAME, Each(f::clamp)).keeping_integers(),
        row("clip", ONE, Returns::Nothing, Whole(f::clip)).needing(Needs::Pixels),
        row("cos", ONE, SAME, Formula::Unary(Unary::Cosine)),
        row("cosh", ONE, SAME, Each(f::hyperbolic_cosine)),
        row("cross", &[Fixed(3); 2], Returns::Fixed(Scalar::Float, 3), Whole(f::cross)),
        row("ddx", ONE, SAME, Formula::Unary(Unary::DerivativeAcross)).needing(Needs::Derivatives),
        row("ddx_coarse", ONE, SAME, Formula::Unary(Unary::DerivativeAcross)).needing(Needs::Derivatives),
        row("ddx_fine", ONE, SAME, Formula::Unary(Unary::DerivativeAcross)).needing(Needs::Derivatives),
        row("ddy", ONE, SAME, Formula::Unary(Unary::DerivativeDown)).needing(Needs::Derivatives),
        row("ddy_coarse", ONE, SAME, Formula::Unary(Unary::DerivativeDown)).needing(Needs::Derivatives),
        row("ddy_fine", ONE, SAME, Formula::Unary(Unary::DerivativeDown)).needing(Needs::Derivatives),
        row("degrees", ONE, SAME, Each(f::degrees)),
        row("determinant", &[Square], SCALAR, Whole(f::determinant)),
        row("distance", TWO_VECTORS, SCALAR, Whole(f::distance)),
        row("dot", TWO_VECTORS, SCALAR, Whole(f::dot)).keeping_integers(),
        row("dst", &[Fixed(4); 2], Returns::Fixed(Scalar::Float, 4), Whole(f::distance_vector)),
        row("exp", ONE, SAME, Each(f::exponential)),
        row("exp2", ONE, SAME, Formula::Unary(Unary::Exp2)),
        row("faceforward", &[Vector; 3], SAME, Whole(f::face_forward)),
        row("floor", ONE, SAME, Formula::Unary(Unary::Floor)),
        row("fmod", TWO, SAME, Each(f::remainder)),
        row("frac", ONE, SAME, Formula::Unary(Unary::Fraction)),
        row("frexp", SPLIT, SAME, Whole(f::split_exponent)),
        row("fwidth", ONE, SAME, Each(f::filter_width)).needing(Needs::Derivatives),
        row("isfinite", ONE, Returns::Each(Scalar::Bool), Each(f::is_finite)),
        row("isinf", ONE, Returns::Each(Scalar::Bool), Each(f::is_infinite)),
        row("isnan", ONE, Returns::Each(Scalar::Bool), Each(f::is_not_a_number)),
        row("ldexp", TWO, SAME, Each(f::load_exponent)),
        row("length", VECTOR, SCALAR, Whole(f::length)),
        row("lerp", THREE, SAME, Each(f::interpolate)),
        row("lit", &[Fixed(1); 3], Returns::Fixed(Scalar::Float, 4), Whole(f::lighting)),
        row("log", ONE, SAME, Each(f::natural_logarithm)),
        row("log10", ONE, SAME, Each(f::decimal_logarithm)),
        row("log2", ONE, SAME, Formula::Unary(Unary::Log2)),
        row("mad", THREE, SAME, Each(f::multiply_add)).keeping_integers(),
        row("max", TWO, SAME, Formula::Binary(Binary::Maximum)).keeping_integers(),
        row("min", TWO, SAME, Formula::Binary(Binary::Minimum)).keeping_integers(),
        row("modf", SPLIT, SAME, Whole(f::split_whole)),
        row("noise", VECTOR, SCALAR, Whole(f::noise)).needing(Needs::Cpu),
        row("normalize", VECTOR, SAME, Whole(f::normalize)),
        row("pow", TWO, SAME, Formula::Whole(formulas::power)),
        row("radians", ONE, SAME, Each(f::radians)),
        row("rcp", ONE, SAME, Formula::Unary(Unary::Reciprocal)),
        row("reflect", TWO_VECTORS, SAME, Whole(f::reflect)),
        row("refract", &[Vector, Vector, Fixed(1)], SAME, Whole(f::refract)),
        row("round", ONE, SAME, Each(f::round)),
        row("rsqrt", ONE, SAME, Formula::Unary(Unary::ReciprocalSquareRoot)),
        row("saturate", ONE, SAME, Formula::Unary(Unary::Saturate)),
        row("sign", ONE, Returns::Each(Scalar::Int), Each(f::sign)),
        row("sin", ONE, SAME, Formula::Unary(Unary::Sine)),
        row("sincos", &[Any, Output, Output], Returns::Nothing, Whole(f::sine_and_cosine)),
        row("sinh", ONE, SAME, Each(f::hyperbolic_sine)),
        row("smoothstep", THREE, SAME, Each(f::smooth_step)),
        row("sqrt", ONE, SAME, Formula::Unary(Unary::SquareRoot)),
        row("step", TWO, SAME, Each(f::step)),
        row("tan", ONE, SAME, Each(f::tangent)),
        row("tanh", ONE, SAME, Each(f::hyperbolic_tangent)),
        row("trunc", ONE, SAME, Formula::Unary(Unary::Truncate)),
    ]
};

pub fn find(name: &str) -> Option<&'static Intrinsic> {
    TABLE.binary_search_by_key(&name, |intrinsic| intrinsic.name).ok().map(|index| &TABLE[index])
}

#[derive(Clone, Copy)]
pub struct TextureFunction {
    pub dimension: Dimension,
    pub sampling: Sampling,
}

/// What a name such as `tex2Dlod` means.
pub fn texture_function(name: &str) -> Option<TextureFunction> {
    let name = name.strip_prefix("tex")?;
    let dimensions =
        [("1D", Dimension::One), ("2D", Dimension::Two), ("3D", Dimension::Three), ("CUBE", Dimension::Cube)];
    let (suffix, dimension) =
        dimensions.iter().find_map(|(text, dimension)| Some((name.strip_prefix(text)?, *dimension)))?;
    let sampling = match suffix {
        "" => Sampling::Plain,
        "proj" => Sampling::Projected,
        "bias" => Sampling::Biased,
        "lod" => Sampling::Level,
        "grad" => Sampling::Gradients,
        _ => return None,
    };
    Some(TextureFunction { dimension, sampling })
}

/// Whether a built-in function has this name and takes so many arguments.
pub fn takes(name: &str, arguments: usize) -> bool {
    match (name, texture_function(name).map(|function| function.sampling)) {
        ("transpose", _) => arguments == 1,
        (_, Some(Sampling::Plain)) => arguments == 2 || arguments == 4,
        (_, Some(Sampling::Gradients)) => arguments == 4,
        ("mul", _) | (_, Some(_)) => arguments == 2,
        _ => find(name).is_some_and(|intrinsic| intrinsic.operands.len() == arguments),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_table_is_sorted() {
        assert!(super::TABLE.is_sorted_by_key(|intrinsic| intrinsic.name));
    }
}
