//! The vertex stage's key: the bound shader, or the transforms, lights and coordinates of fixed function.

use std::array;

use super::key::{COORDINATE_INDEX_MASK, fog_mode, variant};
use crate::resource::Shader;
use crate::shader::VertexStage;
use crate::shader::fixed::{Blending, ColorSource, Coordinates, Generation, Lighting, VertexKey};
use crate::state::State;
use crate::sys::*;
use crate::vertex::{Declaration, ElementType, Semantic};

/// In the order of [`Lighting::sources`].
const MATERIAL_SOURCES: [D3DRENDERSTATETYPE; 4] = [
    D3DRS_DIFFUSEMATERIALSOURCE,
    D3DRS_AMBIENTMATERIALSOURCE,
    D3DRS_SPECULARMATERIALSOURCE,
    D3DRS_EMISSIVEMATERIALSOURCE,
];

/// Pre-transformed vertices pass any shader by.
pub fn vertex_stage(
    state: &State,
    layout: &Declaration,
    shader: Option<&Shader>,
    indexable_floats: usize,
) -> VertexStage {
    match shader {
        Some(shader) if !layout.is_pretransformed() => {
            VertexStage::Shader(shader.code.clone(), variant(state, &shader.code, indexable_floats))
        }
        _ => VertexStage::Fixed(fixed_function(state, layout)),
    }
}

fn fixed_function(state: &State, layout: &Declaration) -> VertexKey {
    let mut key = VertexKey {
        pretransformed: layout.is_pretransformed(),
        has_diffuse: layout.find(Semantic::DIFFUSE).is_some(),
        has_specular: layout.find(Semantic::SPECULAR).is_some(),
        has_point_size: layout.find(Semantic::POINT_SIZE).is_some(),
        coordinates: array::from_fn(|stage| coordinates(state, layout, stage)),
        ..VertexKey::default()
    };
    if key.pretransformed {
        return key;
    }
    key.scales_points = state.render_flag(D3DRS_POINTSCALEENABLE);
    key.blending = blending(state, layout);
    if state.render_flag(D3DRS_LIGHTING) {
        key.lighting = Some(lighting(state, &key));
    }
    let generates_coordinates = key.coordinates.iter().any(|stage| stage.source.is_generated());
    key.normalizes = state.render_flag(D3DRS_NORMALIZENORMALS) && (generates_coordinates || key.lighting.is_some());
    key.local_viewer = state.render_flag(D3DRS_LOCALVIEWER) && generates_coordinates;
    // Table fog wins over vertex fog.
    if state.render_flag(D3DRS_FOGENABLE) && fog_mode(state.render(D3DRS_FOGTABLEMODE)).is_none() {
        key.fog = fog_mode(state.render(D3DRS_FOGVERTEXMODE));
        key.range_fog = key.fog.is_some() && state.render_flag(D3DRS_RANGEFOGENABLE);
    }
    key
}

fn blending(state: &State, layout: &Declaration) -> Blending {
    let is_indexed = state.render_flag(D3DRS_INDEXEDVERTEXBLENDENABLE);
    let indices = if is_indexed { layout.find(Semantic::BLEND_INDICES) } else { None };
    let weights = match state.render(D3DRS_VERTEXBLEND) {
        D3DVBF_TWEENING => return Blending::Tween,
        D3DVBF_0WEIGHTS if indices.is_some() => 0,
        weights @ D3DVBF_1WEIGHTS..=D3DVBF_3WEIGHTS if layout.find(Semantic::BLEND_WEIGHT).is_some() => weights as u8,
        _ => return Blending::None,
    };
    Blending::Matrices {
        weights,
        indexed: indices.is_some().then_some(state.worlds_in_use),
        normalized_indices: indices.is_some_and(|element| element.kind == ElementType::Color),
    }
}

fn lighting(state: &State, key: &VertexKey) -> Lighting {
    let uses_vertex_colors = state.render_flag(D3DRS_COLORVERTEX);
    let source = |kind| match state.render(kind) {
        D3DMCS_COLOR1 if uses_vertex_colors && key.has_diffuse => ColorSource::Diffuse,
        D3DMCS_COLOR2 if uses_vertex_colors && key.has_specular => ColorSource::Specular,
        _ => ColorSource::Material,
    };
    let specular = state.render_flag(D3DRS_SPECULARENABLE);
    Lighting {
        light_counts: state.lights.active_counts(),
        sources: MATERIAL_SOURCES.map(source),
        specular,
        local_viewer: specular && state.render_flag(D3DRS_LOCALVIEWER),
    }
}

fn coordinates(state: &State, layout: &Declaration, stage: usize) -> Coordinates {
    let index = state.stage(stage, D3DTSS_TEXCOORDINDEX);
    let generation = if layout.is_pretransformed() { D3DTSS_TCI_PASSTHRU } else { index & !COORDINATE_INDEX_MASK };
    let source = match generation {
        D3DTSS_TCI_CAMERASPACENORMAL => Generation::Normal,
        D3DTSS_TCI_CAMERASPACEPOSITION => Generation::Position,
        D3DTSS_TCI_CAMERASPACEREFLECTIONVECTOR => Generation::Reflection,
        D3DTSS_TCI_SPHEREMAP => Generation::SphereMap,
        _ => {
            let set = u8::try_from(index & COORDINATE_INDEX_MASK).unwrap_or(u8::MAX);
            match layout.find(Semantic::texcoord(set)) {
                Some(element) => Generation::Set { index: set, components: element.kind.components() as u8 },
                None => Generation::Missing,
            }
        }
    };
    let flags = state.stage(stage, D3DTSS_TEXTURETRANSFORMFLAGS);
    let count = match flags & !D3DTTFF_PROJECTED {
        count @ D3DTTFF_COUNT2..=D3DTTFF_COUNT4 => count as u8,
        _ => 0,
    };
    Coordinates { source, count, projected: flags & D3DTTFF_PROJECTED != 0 }
}
