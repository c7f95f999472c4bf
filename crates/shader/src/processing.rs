//! The program of `ProcessVertices`: a vertex stage, then clip codes and the viewport.
//!
//! Its outputs are the elements of the destination. A component that the stage does not compute is either copied from
//! the source, or left as the destination has it.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use d3d9_wgpu_data::bits::bits;
use d3d9_wgpu_data::vertex::{Element, Semantic};
use d3d9_wgpu_sys::*;

use crate::ir::{Builder, Function, Mask, Port, Value, W, X, XY, XYZ, XYZW, first_components};
use crate::uniform::UniformSource;
use crate::{VertexStage, fixed, sampling};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ProcessingKey {
    pub stage: VertexStage,
    /// The elements that some stream holds.
    pub sources: Vec<Semantic>,
    pub destination: ArrayVec<Element, { MAXD3DDECLLENGTH as usize }>,
    /// The enabled user planes, or `None` with clipping off.
    pub clip_planes: Option<u8>,
    /// Whether elements that nothing generates are copied from the source.
    pub copies: bool,
}

/// What goes into one element of the destination.
struct Written<'a> {
    value: Value<'a>,
    mask: Mask,
}

impl ProcessingKey {
    /// The function, and the components of each element of the destination that it writes.
    pub fn lower(&self) -> (Function, Vec<Mask>) {
        let builder = Builder::default();
        let input = |port| self.input(&builder, port).unwrap_or(builder.constant(0.0));
        let outputs = builder.inline(&self.stage.lower(), input, |_, _, _| builder.constant(sampling::UNBOUND));
        let position = outputs.get(&Semantic::POSITION.into()).copied().unwrap_or(builder.constant(0.0));
        builder.output(Port::ClipPosition, position);
        match self.clip_planes {
            Some(planes) => builder.output(Port::ClipCodes, clip_codes(position, planes)),
            None => builder.output(Port::ClipCodes, 0.0),
        }
        let mut masks = Vec::new();
        for element in &self.destination {
            let computed = self.computed(element.semantic, &outputs, position);
            let written = self.with_copies(element.semantic, computed);
            builder.output(element.semantic, written.value);
            masks.push(written.mask);
        }
        (builder.finish(), masks)
    }

    fn input<'a>(&self, builder: &'a Builder, port: Port) -> Option<Value<'a>> {
        self.sources.iter().any(|source| port == (*source).into()).then(|| builder.input(port))
    }

    fn computed<'a>(
        &self,
        semantic: Semantic,
        outputs: &BTreeMap<Port, Value<'a>>,
        position: Value<'a>,
    ) -> Written<'a> {
        let mut written = match (outputs.get(&semantic.into()), &self.stage) {
            _ if semantic == Semantic::POSITION_T => Written { value: to_screen(position), mask: XYZW },
            (Some(value), VertexStage::Fixed(key)) => Written { value: *value, mask: generated(key, semantic) },
            (Some(value), _) => Written { value: *value, mask: XYZW },
            (None, _) => Written { value: position.builder.constant(0.0), mask: 0 },
        };
        // A pre-transformed vertex carries its fog in the specular alpha.
        if semantic == Semantic::SPECULAR
            && let Some(fog) = outputs.get(&Port::Fog)
        {
            written.value = written.value.with_w(fog.saturate());
            written.mask |= W;
        }
        written
    }

    /// Fixed function fills the components that it does not compute from the source, but for transformed coordinates.
    fn with_copies<'a>(&self, semantic: Semantic, computed: Written<'a>) -> Written<'a> {
        let is_transformed = computed.mask != 0 && u32::from(semantic.usage) == D3DDECLUSAGE_TEXCOORD;
        if !self.copies || !matches!(self.stage, VertexStage::Fixed(_)) || is_transformed {
            return computed;
        }
        let builder = computed.value.builder;
        let missing = if semantic == Semantic::DIFFUSE { 1.0 } else { 0.0 };
        let source = self.input(builder, semantic.into()).unwrap_or(builder.constant(missing));
        Written { value: source.with(computed.mask, computed.value), mask: XYZW }
    }
}

/// The components that fixed function computes, rather than passes on.
fn generated(key: &fixed::VertexKey, semantic: Semantic) -> Mask {
    match semantic {
        Semantic::POSITION => XYZW,
        Semantic::DIFFUSE if key.lighting.is_some() => XYZW,
        Semantic::SPECULAR if key.lighting.is_some_and(|lighting| lighting.specular) => XYZ,
        Semantic::POINT_SIZE if key.scales_points => X,
        _ if u32::from(semantic.usage) == D3DDECLUSAGE_TEXCOORD => {
            key.coordinates.get(usize::from(semantic.index)).map_or(0, generated_coordinates)
        }
        _ => 0,
    }
}

fn generated_coordinates(stage: &fixed::Coordinates) -> Mask {
    match stage.source {
        _ if stage.count > 0 => first_components(stage.count.into()),
        fixed::Generation::Missing | fixed::Generation::Set { .. } => 0,
        fixed::Generation::SphereMap => XY,
        _ => XYZ,
    }
}

fn to_screen(position: Value<'_>) -> Value<'_> {
    let scale = position.builder.uniform(UniformSource::ClipToScreen, 0);
    let offset = position.builder.uniform(UniformSource::ClipToScreen, 1);
    let reciprocal_w = 1.0 / position.w();
    (position * reciprocal_w * scale + offset).with_w(reciprocal_w)
}

/// The sum of the `D3DCS_*` bits of the planes that `position` is outside.
fn clip_codes(position: Value<'_>, user_planes: u8) -> Value<'_> {
    let builder = position.builder;
    let w = position.w();
    let mut tests = vec![
        (position.x().below(-w), D3DCS_LEFT),
        (position.x().above(w), D3DCS_RIGHT),
        (position.y().above(w), D3DCS_TOP),
        (position.y().below(-w), D3DCS_BOTTOM),
        (position.z().below(0.0), D3DCS_FRONT),
        (position.z().above(w), D3DCS_BACK),
    ];
    for plane in bits(user_planes.into()) {
        let distance = position.dot4(builder.uniform(UniformSource::ClipPlanes, plane as u16));
        tests.push((distance.below(0.0), D3DCS_PLANE0 << plane));
    }
    let mut codes = builder.constant(0.0);
    for (is_outside, code) in tests {
        codes += is_outside.select(code as f32, 0.0);
    }
    codes
}
