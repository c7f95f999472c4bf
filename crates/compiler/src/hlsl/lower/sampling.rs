//! Texture samples, and which uniform each one reads.

use super::variables::Handle;
use super::{Lowering, Unrolling};
use crate::diagnostic::{Position, Result};
use crate::hlsl::typed;
use crate::hlsl::types::{Dimension, Object, Type};
use crate::hlsl::uniforms::Described;
use crate::profile::Model;
use crate::program::{self, Input, Lane, Operation, Sample, Sampler, Sampling, Uniform};

/// A texture of one dimension is one of two, with a single row.
fn hardware_dimension(dimension: Dimension) -> program::Dimension {
    match dimension {
        Dimension::One | Dimension::Two => program::Dimension::D2,
        Dimension::Three => program::Dimension::Volume,
        Dimension::Cube => program::Dimension::Cube,
    }
}

/// The type, with `object` in place of what it is an array of.
fn with_element(ty: &Type, object: Object) -> Type {
    match ty {
        Type::Array(_) => Type::array(Type::Object(object), ty.size()),
        _ => Type::Object(object),
    }
}

impl Lowering<'_> {
    #[inline(never)]
    pub(super) fn sample(&mut self, sample: &typed::Sample, position: Position) -> Result<Vec<Lane>> {
        let texture = sample.texture.as_ref().map(|texture| self.value(texture)).transpose()?;
        let sampler = self.value(&sample.sampler)?[0];
        let mut operands = Vec::new();
        for operand in &sample.operands {
            operands.extend(self.value(operand)?);
        }
        Ok(self.texel(sample, sampler, texture.map(|lanes| lanes[0]), operands, position).to_vec())
    }

    #[inline(never)]
    fn texel(
        &mut self,
        sample: &typed::Sample,
        sampler: Lane,
        texture: Option<Lane>,
        mut operands: Vec<Lane>,
        position: Position,
    ) -> [Lane; 4] {
        let typed::Sample { dimension, sampling, .. } = *sample;
        if let Some(lack) = self.lack(sampling) {
            return [self.fault(position, 4532, format!("this way of sampling needs {lack}")); 4];
        }
        let Some(sampler) = self.resolve(sampler, texture, dimension) else {
            self.wish(Unrolling::Needed);
            return [self.fault(position, 3512, "which sampler this is must be known before the shader runs"); 4];
        };
        let described = &mut self.uniforms[sampler.uniform.0 as usize];
        let declared = match *described.ty.innermost().0 {
            Type::Object(Object::Sampler(declared)) if described.ty.size() == 1 => declared,
            _ => None,
        };
        let first_use = *self.sampler_dimensions.entry(sampler).or_insert(declared.unwrap_or(dimension));
        if hardware_dimension(first_use) != hardware_dimension(dimension) {
            let message = format!("'{}' is sampled as two different kinds of texture", described.name);
            return [self.fault(position, 4539, message); 4];
        }
        if *described.ty.innermost().0 == Type::Object(Object::Sampler(None)) {
            described.ty = with_element(&described.ty, Object::Sampler(Some(dimension)));
        }
        if dimension == Dimension::One && matches!(sampling, Sampling::Plain | Sampling::Gradients) {
            operands = operands.into_iter().flat_map(|lane| [lane, self.second_coordinate(lane)]).collect();
        }
        if !matches!(sampling, Sampling::Level | Sampling::Gradients) {
            self.wish(Unrolling::IfUneven);
        }
        self.builder.sample(Sample { sampler, dimension: hardware_dimension(dimension), sampling }, &operands)
    }

    /// A texture of one row ignores it, so it is whichever needs no copy: an input's register is read as it is.
    fn second_coordinate(&mut self, first: Lane) -> Lane {
        match self.builder.program().node(first).operation {
            Operation::Input { input: input @ Input::Semantic(_), component: 0 } => self.builder.input(input, 1),
            _ => first,
        }
    }

    /// What the profile would have to be, if it cannot sample in this way.
    fn lack(&self, sampling: Sampling) -> Option<&'static str> {
        let Some(profile) = self.target.profile else { return Some("a vertex or pixel shader") };
        match sampling {
            Sampling::Level if profile.model < Model::V3_0 => Some("vs_3_0 or ps_3_0"),
            Sampling::Level => None,
            Sampling::Gradients if !profile.has_derivatives() => Some("ps_2_a or ps_3_0"),
            _ if !profile.is_pixel() => Some("a pixel shader: vs_3_0 has only tex2Dlod and its kin"),
            _ => None,
        }
    }

    fn uniform_object(&self, lane: Lane) -> Option<Sampler> {
        match *self.handle(lane)? {
            Handle::Uniform { uniform, register, .. } => Some(Sampler { uniform, element: register }),
            Handle::Spelled(_) => None,
        }
    }

    /// A texture object and a sampler together are a uniform of their own, named `sampler+texture`.
    fn resolve(&mut self, sampler: Lane, texture: Option<Lane>, dimension: Dimension) -> Option<Sampler> {
        let sampler = self.uniform_object(sampler)?;
        let Some(texture) = texture else { return Some(sampler) };
        let texture = self.uniform_object(texture)?;
        let uniforms = &mut self.uniforms;
        let uniform = *self.joined_samplers.entry((sampler, texture.uniform)).or_insert_with(|| {
            let first = &uniforms[sampler.uniform.0 as usize];
            let second = &uniforms[texture.uniform.0 as usize];
            let joined = Described {
                name: format!("{}+{}", first.name, second.name),
                ty: with_element(&second.ty, Object::Texture(Some(dimension))),
                global: None,
                requests: Default::default(),
                ..first.clone()
            };
            uniforms.push(joined);
            Uniform(uniforms.len() as u32 - 1)
        });
        Some(Sampler { uniform, element: texture.element })
    }
}
