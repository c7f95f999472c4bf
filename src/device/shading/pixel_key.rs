//! The pixel stage's key: the bound shader, or the texture stages of fixed function.

use super::key::{is_projected, variant};
use crate::shader::PixelStage;
use crate::shader::fixed::{Combiner, PixelKey, TextureStage};
use crate::state::{PIXEL_FLOAT_CONSTANTS, State, TEXTURE_STAGES};
use crate::sys::*;

const COLOR_ARGUMENTS: [D3DTEXTURESTAGESTATETYPE; 3] = [D3DTSS_COLORARG0, D3DTSS_COLORARG1, D3DTSS_COLORARG2];
const ALPHA_ARGUMENTS: [D3DTEXTURESTAGESTATETYPE; 3] = [D3DTSS_ALPHAARG0, D3DTSS_ALPHAARG1, D3DTSS_ALPHAARG2];

pub fn pixel_stage(state: &State) -> PixelStage {
    match &state.pixel_shader {
        Some(shader) => PixelStage::Shader(shader.code.clone(), variant(state, &shader.code, PIXEL_FLOAT_CONSTANTS)),
        None => PixelStage::Fixed(PixelKey {
            stages: (0..TEXTURE_STAGES).map_while(|stage| texture_stage(state, stage)).collect(),
            adds_specular: state.render_flag(D3DRS_SPECULARENABLE),
        }),
    }
}

/// `None` for a stage that ends the cascade: a disabled one, or one whose colour needs a texture that it lacks.
fn texture_stage(state: &State, stage: usize) -> Option<TextureStage> {
    let stage_state = |kind| state.stage(stage, kind);
    let lacks_texture = |combiner: Combiner| combiner.has_texture_argument() && state.textures[stage].is_none();
    let color = Combiner::new(stage_state(D3DTSS_COLOROP), COLOR_ARGUMENTS.map(stage_state));
    if color.operation() == D3DTOP_DISABLE || lacks_texture(color) {
        return None;
    }
    let mut alpha = Combiner::new(stage_state(D3DTSS_ALPHAOP), ALPHA_ARGUMENTS.map(stage_state));
    if lacks_texture(alpha) {
        alpha = Combiner::new(D3DTOP_SELECTARG1, [D3DTA_CURRENT; 3]);
    }
    Some(TextureStage {
        color,
        alpha,
        writes_temporary: stage_state(D3DTSS_RESULTARG) == D3DTA_TEMP,
        projected: is_projected(state, stage),
    })
}
