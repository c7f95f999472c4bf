//! The program of `ProcessVertices`: a vertex stage, then clip codes and the viewport.

use arrayvec::ArrayVec;

use super::ir::{Builder, Function, Mask, Port, Value};
use super::uniform::Source;
use super::{VertexStage, fixed, sampling};
use d3d9_wgpu_data::vertex::{Element, Semantic};
use d3d9_wgpu_sys::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ProcessingKey {
    pub stage: VertexStage,
    pub sources: Vec<Semantic>,
    pub destination: ArrayVec<Element, { MAXD3DDECLLENGTH as usize }>,
    /// The enabled user planes, or `None` with clipping off.
    pub clip_planes: Option<u8>,
    /// Whether elements that nothing generates are copied from the source.
    pub copies: bool,
}

impl ProcessingKey {
    /// The function, and the components of each element of the destination that it writes.
    pub fn lower(&self) -> (Function, Vec<Mask>) {
        let b = Builder::default();
        let input = |port: Port, missing: f32| {
            if self.sources.iter().any(|source| port == (*source).into()) { b.input(port) } else { b.constant(missing) }
        };
        let outputs = b.inline(&self.stage.lower(), |port| input(port, 0.0), |_, _, _| b.constant(sampling::UNBOUND));
        let clip = outputs.get(&Semantic::POSITION.into()).copied().unwrap_or(b.constant(0.0));
        let codes = self.clip_planes.map_or(b.constant(0.0), |planes| clip_codes(clip, planes));
        b.output(Port::ClipCodes, codes);
        b.output(Port::ClipPosition, clip);

        let write = |&Element { semantic, .. }: &Element| {
            let (mut value, mut mask) = match (outputs.get(&semantic.into()), &self.stage) {
                _ if semantic == Semantic::POSITION_T => (to_screen(clip), 0b1111),
                (Some(value), VertexStage::Fixed(key)) => (*value, generated(key, semantic)),
                (Some(value), _) => (*value, 0b1111),
                (None, _) => (clip, 0),
            };
            if let Some(fog) = outputs.get(&Port::Fog).filter(|_| semantic == Semantic::SPECULAR) {
                (value, mask) = (value.with_w(fog.saturate()), mask | 0b1000);
            }
            let is_transformed = mask != 0 && u32::from(semantic.usage) == D3DDECLUSAGE_TEXCOORD;
            if self.copies && matches!(self.stage, VertexStage::Fixed(_)) && !is_transformed {
                (value, mask) =
                    (input(semantic.into(), f32::from(semantic == Semantic::DIFFUSE)).with(mask, value), 0b1111);
            }
            b.output(semantic, value);
            mask
        };
        let masks = self.destination.iter().map(write).collect();
        (b.finish(), masks)
    }
}

/// The components that fixed function computes, rather than passes on.
fn generated(key: &fixed::VertexKey, semantic: Semantic) -> Mask {
    let is_texcoord = u32::from(semantic.usage) == D3DDECLUSAGE_TEXCOORD;
    match (semantic, key.coordinates.get(usize::from(semantic.index)).filter(|_| is_texcoord)) {
        (Semantic::POSITION, _) => 0b1111,
        (Semantic::DIFFUSE, _) if key.lighting.is_some() => 0b1111,
        (Semantic::SPECULAR, _) if key.lighting.is_some_and(|lighting| lighting.specular) => 0b0111,
        (Semantic::POINT_SIZE, _) if key.scales_points => 0b0001,
        (_, Some(stage)) => match stage.source {
            _ if stage.count > 0 => (1 << stage.count) - 1,
            fixed::Generation::Missing | fixed::Generation::Set { .. } => 0,
            fixed::Generation::SphereMap => 0b0011,
            _ => 0b0111,
        },
        _ => 0,
    }
}

fn to_screen(clip: Value<'_>) -> Value<'_> {
    let (b, reciprocal) = (clip.builder, 1.0 / clip.w());
    (clip * reciprocal * b.uniform(Source::ClipToScreen, 0) + b.uniform(Source::ClipToScreen, 1)).with_w(reciprocal)
}

fn clip_codes(clip: Value<'_>, planes: u8) -> Value<'_> {
    let (b, w) = (clip.builder, clip.w());
    let frustum = [
        (clip.x().below(-w), D3DCS_LEFT),
        (clip.x().above(w), D3DCS_RIGHT),
        (clip.y().above(w), D3DCS_TOP),
        (clip.y().below(-w), D3DCS_BOTTOM),
        (clip.z().below(0.0), D3DCS_FRONT),
        (clip.z().above(w), D3DCS_BACK),
    ];
    let user = (0..6).filter(|plane| planes >> plane & 1 != 0);
    let user = user.map(|plane| (clip.dot4(b.uniform(Source::ClipPlanes, plane)).below(0.0), D3DCS_PLANE0 << plane));
    frustum
        .into_iter()
        .chain(user)
        .fold(b.constant(0.0), |sum, (is_outside, code)| sum + is_outside.select(code as f32, 0.0))
}
