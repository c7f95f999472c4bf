//! `tex2D` and its kin, and the methods of Direct3D 10's texture objects.

use super::calls::no_match;
use super::conversions::{converted, implicit};
use super::expressions::number;
use super::{Checker, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::intrinsics::TextureFunction;
use crate::hlsl::syntax::Name;
use crate::hlsl::typed::{Expression, Kind, Sample};
use crate::hlsl::types::{Dimension, Object, Scalar, Shape, Type};
use crate::program::Sampling;

const TEXEL: Type = Type::new(Scalar::Float, Shape::Vector(4));

fn coordinates(dimension: Dimension) -> usize {
    match dimension {
        Dimension::One => 1,
        Dimension::Two => 2,
        Dimension::Three | Dimension::Cube => 3,
    }
}

fn floats(size: usize) -> Type {
    Type::new(Scalar::Float, Shape::of_size(size))
}

/// A texel that only a later shader model can read.
pub(super) fn unsupported(what: String, position: Position) -> Expression {
    Expression { kind: Kind::Unsupported(what.into()), ty: TEXEL, position }
}

impl Checker {
    /// The sampler, and then the operands, which become floats of these sizes.
    fn sample(
        &mut self,
        name: &Name,
        function: TextureFunction,
        sizes: &[usize],
        mut arguments: Vec<Expression>,
    ) -> Result<Box<Sample>> {
        let sampler = Type::Object(Object::Sampler(Some(function.dimension)));
        let types = || std::iter::once(sampler.clone()).chain(sizes.iter().map(|&size| floats(size)));
        let suits = arguments.iter().zip(types()).all(|(argument, ty)| implicit(&argument.ty, &ty).is_some());
        if !suits || arguments.len() != sizes.len() + 1 {
            return no_match(name, &arguments);
        }
        let sampler = arguments.remove(0);
        let mut operands = Vec::new();
        for (argument, &size) in arguments.into_iter().zip(sizes) {
            operands.push(self.convert(argument, &floats(size))?);
        }
        let TextureFunction { dimension, sampling } = function;
        Ok(Box::new(Sample { sampler, texture: None, dimension, sampling, operands }))
    }

    pub(super) fn texture_function(
        &mut self,
        mut function: TextureFunction,
        name: &Name,
        arguments: Vec<Expression>,
    ) -> Result<Expression> {
        if function.sampling == Sampling::Plain && arguments.len() == 4 {
            function.sampling = Sampling::Gradients;
        }
        let size = coordinates(function.dimension);
        let sizes: &[usize] = match function.sampling {
            Sampling::Plain => &[size],
            Sampling::Gradients => &[size; 3],
            Sampling::Projected | Sampling::Biased | Sampling::Level => &[4],
        };
        let sample = self.sample(name, function, sizes, arguments)?;
        Ok(Expression { kind: Kind::Sample(sample), ty: TEXEL, position: name.position })
    }

    pub(super) fn texture_method(
        &mut self,
        texture: Expression,
        name: &Name,
        arguments: Vec<Expression>,
    ) -> Result<Expression> {
        let position = name.position;
        let dimension = match texture.ty {
            Type::Object(Object::Texture(dimension)) => dimension.unwrap_or(Dimension::Two),
            Type::Object(Object::NarrowTexture { dimension, .. }) => dimension,
            Type::Object(Object::Later(_)) => return Ok(unsupported(format!("'{}'", texture.ty), position)),
            _ => return fail(position, 3088, format!("'{}' has no methods", texture.ty)),
        };
        let size = coordinates(dimension);
        let (sampling, sizes): (_, &[usize]) = match &*name.text {
            "Sample" => (Sampling::Plain, &[size]),
            "SampleBias" => (Sampling::Biased, &[size, 1]),
            "SampleLevel" => (Sampling::Level, &[size, 1]),
            "SampleGrad" => (Sampling::Gradients, &[size; 3]),
            other => return Ok(unsupported(format!("the method '{other}'"), position)),
        };
        if arguments.len() > sizes.len() + 1 {
            return Ok(unsupported(format!("'{}' with an offset", name.text), position));
        }
        let mut sample = self.sample(name, TextureFunction { dimension, sampling }, sizes, arguments)?;
        if matches!(sampling, Sampling::Biased | Sampling::Level) {
            sample.operands.splice(1..1, (size..3).map(|_| number(0.0, Scalar::Float, position)));
        }
        let ty = match texture.ty {
            Type::Object(Object::NarrowTexture { components, .. }) => floats(components),
            _ => TEXEL,
        };
        sample.texture = Some(texture);
        Ok(converted(Expression { kind: Kind::Sample(sample), ty: TEXEL, position }, &ty))
    }
}
