//! The state that decides a program's code. Whatever has no effect is left at its default, so that keys repeat.

use crate::resource::Shader;
use crate::shader::binding::FIRST_VERTEX_SAMPLER;
use crate::shader::fixed::*;
use crate::shader::ir::Comparison;
use crate::shader::{AlphaTest, Bytecode, Fog, FogDepth, PixelStage, Stage, Variant, VertexStage};
use crate::state::{CLIP_PLANES, State};
use crate::sys::*;
use crate::vertex::{Declaration, ElementType, Semantic};

fn variant(state: &State, code: &Bytecode, indexable_floats: usize) -> Variant {
    let (constants, mut variant) = (state.constants(code.stage), Variant::default());
    if code.needs.bools != 0 {
        variant.bools =
            (0..16).map(|index| u16::from(constants.bools[index] != 0) << index).sum::<u16>() & code.needs.bools;
    }
    if code.needs.indexes_floats {
        variant.indexed_floats = constants.floats_in_use.min(indexable_floats) as u16;
    }
    if code.follows_projection_flags() {
        variant.projected =
            (0..4).map(|stage| u8::from(is_projected(state, stage)) << stage).sum::<u8>() & code.needs.samplers as u8;
    }
    variant
}

fn is_projected(state: &State, stage: usize) -> bool {
    state.stages[stage][D3DTSS_TEXTURETRANSFORMFLAGS as usize] & D3DTTFF_PROJECTED != 0
}

pub fn vertex_stage(
    state: &State,
    layout: &Declaration,
    shader: Option<&Shader>,
    indexable_floats: usize,
) -> VertexStage {
    match shader.filter(|_| !layout.is_pretransformed()) {
        Some(shader) => VertexStage::Shader(shader.code.clone(), variant(state, &shader.code, indexable_floats)),
        None => VertexStage::Fixed(fixed_vertex(state, layout)),
    }
}

fn fixed_vertex(state: &State, layout: &Declaration) -> VertexKey {
    let (flag, has) = (|kind| state.render_flag(kind), |semantic| layout.find(semantic).is_some());
    let pretransformed = layout.is_pretransformed();
    let mut key = VertexKey {
        pretransformed,
        has_diffuse: has(Semantic::DIFFUSE),
        has_specular: has(Semantic::SPECULAR),
        has_point_size: has(Semantic::POINT_SIZE),
        coordinates: std::array::from_fn(|stage| coordinates(state, layout, stage)),
        ..VertexKey::default()
    };
    if pretransformed {
        return key;
    }
    key.scales_points = flag(D3DRS_POINTSCALEENABLE);
    key.blending = blending(state, layout);
    key.lighting = flag(D3DRS_LIGHTING).then(|| lighting(state, &key));
    let generates = key.coordinates.iter().any(|it| !matches!(it.source, Generation::Missing | Generation::Set { .. }));
    key.normalizes = flag(D3DRS_NORMALIZENORMALS) && (generates || key.lighting.is_some());
    key.local_viewer = flag(D3DRS_LOCALVIEWER) && generates;
    if flag(D3DRS_FOGENABLE) && fog_mode(state.render(D3DRS_FOGTABLEMODE)).is_none() {
        key.fog = fog_mode(state.render(D3DRS_FOGVERTEXMODE));
        key.range_fog = key.fog.is_some() && flag(D3DRS_RANGEFOGENABLE);
    }
    key
}

fn blending(state: &State, layout: &Declaration) -> Blending {
    let indices = layout.find(Semantic::BLEND_INDICES).filter(|_| state.render_flag(D3DRS_INDEXEDVERTEXBLENDENABLE));
    let weights = match state.render(D3DRS_VERTEXBLEND) {
        D3DVBF_TWEENING => return Blending::Tween,
        D3DVBF_0WEIGHTS if indices.is_some() => 0,
        weights @ D3DVBF_1WEIGHTS..=D3DVBF_3WEIGHTS if layout.find(Semantic::BLEND_WEIGHT).is_some() => weights as u8,
        _ => return Blending::None,
    };
    let normalized_indices = indices.is_some_and(|element| element.kind == ElementType::Color);
    Blending::Matrices { weights, indexed: indices.map(|_| state.worlds_in_use), normalized_indices }
}

fn lighting(state: &State, key: &VertexKey) -> Lighting {
    let mut lights = [None; 8];
    for (kind, light) in lights.iter_mut().zip(state.lights.active()) {
        *kind = Some(match light.Type {
            D3DLIGHT_POINT => LightKind::Point,
            D3DLIGHT_SPOT => LightKind::Spot,
            _ => LightKind::Directional,
        });
    }
    let source = |kind| match state.render(kind) {
        D3DMCS_COLOR1 if key.has_diffuse && state.render_flag(D3DRS_COLORVERTEX) => ColorSource::Diffuse,
        D3DMCS_COLOR2 if key.has_specular && state.render_flag(D3DRS_COLORVERTEX) => ColorSource::Specular,
        _ => ColorSource::Material,
    };
    let sources = [
        D3DRS_DIFFUSEMATERIALSOURCE,
        D3DRS_AMBIENTMATERIALSOURCE,
        D3DRS_SPECULARMATERIALSOURCE,
        D3DRS_EMISSIVEMATERIALSOURCE,
    ];
    let specular = state.render_flag(D3DRS_SPECULARENABLE);
    Lighting {
        lights,
        sources: sources.map(source),
        specular,
        local_viewer: specular && state.render_flag(D3DRS_LOCALVIEWER),
    }
}

fn coordinates(state: &State, layout: &Declaration, stage: usize) -> Coordinates {
    let [index, flags] =
        [D3DTSS_TEXCOORDINDEX, D3DTSS_TEXTURETRANSFORMFLAGS].map(|kind| state.stages[stage][kind as usize]);
    let source = match if layout.is_pretransformed() { D3DTSS_TCI_PASSTHRU } else { index & !0xffff } {
        D3DTSS_TCI_CAMERASPACENORMAL => Generation::Normal,
        D3DTSS_TCI_CAMERASPACEPOSITION => Generation::Position,
        D3DTSS_TCI_CAMERASPACEREFLECTIONVECTOR => Generation::Reflection,
        D3DTSS_TCI_SPHEREMAP => Generation::SphereMap,
        _ => match layout.find(Semantic::texcoord((index & 0xffff).min(0xff) as u8)) {
            Some(element) => {
                Generation::Set { index: element.semantic.index, components: element.kind.components() as u8 }
            }
            None => Generation::Missing,
        },
    };
    let count = Some(flags & !D3DTTFF_PROJECTED).filter(|count| (D3DTTFF_COUNT2..=D3DTTFF_COUNT4).contains(count));
    Coordinates { source, count: count.unwrap_or(0) as u8, projected: flags & D3DTTFF_PROJECTED != 0 }
}

pub fn pixel_stage(state: &State) -> PixelStage {
    if let Some(shader) = state.shader(Stage::Pixel) {
        return PixelStage::Shader(
            shader.code.clone(),
            variant(state, &shader.code, state.pixel_constants.floats.len()),
        );
    }
    let stage = |(index, states): (usize, &[u32; crate::state::STAGE_STATES])| {
        let combiner = |operation: u32, arguments: [u32; 3]| {
            let combiner = Combiner::new(states[operation as usize], arguments.map(|kind| states[kind as usize]));
            // Without its texture an operation passes the last stage's result on.
            let is_void = combiner.has_texture_argument() && state.textures[index].is_none();
            if is_void { Combiner::new(D3DTOP_SELECTARG1, [D3DTA_CURRENT; 3]) } else { combiner }
        };
        let color = combiner(D3DTSS_COLOROP, [D3DTSS_COLORARG0, D3DTSS_COLORARG1, D3DTSS_COLORARG2]);
        (color.operation() != D3DTOP_DISABLE).then(|| TextureStage {
            color,
            alpha: combiner(D3DTSS_ALPHAOP, [D3DTSS_ALPHAARG0, D3DTSS_ALPHAARG1, D3DTSS_ALPHAARG2]),
            writes_temporary: states[D3DTSS_RESULTARG as usize] == D3DTA_TEMP,
            projected: is_projected(state, index),
        })
    };
    let stages = state.stages.iter().enumerate().map_while(stage).collect();
    PixelStage::Fixed(PixelKey { stages, adds_specular: state.render_flag(D3DRS_SPECULARENABLE) })
}

/// A bit for each sampler slot that the stages may read.
pub fn sampler_mask(vertex: &VertexStage, pixel: &PixelStage) -> u32 {
    let vertex = if let VertexStage::Shader(code, _) = vertex { code.needs.samplers } else { 0 };
    let pixel = match pixel {
        PixelStage::Fixed(key) => key.samplers(),
        PixelStage::Shader(code, _) => code.needs.samplers,
        PixelStage::Builtin(_) => 0,
    };
    u32::from(vertex) << FIRST_VERTEX_SAMPLER | u32::from(pixel)
}

fn fog_mode(mode: D3DFOGMODE) -> Option<FogMode> {
    [None, Some(FogMode::Exp), Some(FogMode::Exp2), Some(FogMode::Linear)].get(mode as usize).copied().flatten()
}

pub fn fog(state: &State) -> Fog {
    if !state.render_flag(D3DRS_FOGENABLE) || state.shader(Stage::Pixel).is_some_and(|shader| shader.code.is_model_3())
    {
        return Fog::None;
    }
    let depth = if state.projection.row(3) == glam::Vec4::W { FogDepth::Z } else { FogDepth::W };
    fog_mode(state.render(D3DRS_FOGTABLEMODE)).map_or(Fog::Vertex, |mode| Fog::Table(mode, depth))
}

pub fn alpha_test(state: &State) -> AlphaTest {
    AlphaTest::Compare(match state.render(D3DRS_ALPHAFUNC) {
        _ if !state.render_flag(D3DRS_ALPHATESTENABLE) => return AlphaTest::Always,
        D3DCMP_NEVER => return AlphaTest::Never,
        D3DCMP_LESS => Comparison::Less,
        D3DCMP_EQUAL => Comparison::Equal,
        D3DCMP_LESSEQUAL => Comparison::LessOrEqual,
        D3DCMP_GREATER => Comparison::Greater,
        D3DCMP_NOTEQUAL => Comparison::NotEqual,
        D3DCMP_GREATEREQUAL => Comparison::GreaterOrEqual,
        _ => return AlphaTest::Always,
    })
}

pub fn clip_planes(state: &State, layout: &Declaration) -> u8 {
    let applies = state.render_flag(D3DRS_CLIPPING) && !layout.is_pretransformed();
    if applies { (state.render(D3DRS_CLIPPLANEENABLE) % (1 << CLIP_PLANES)) as u8 } else { 0 }
}
