//! Readable snapshots of the WGSL. After a change that is meant, run with `INSTA_UPDATE=always`.

use std::sync::Arc;

use super::binding::{SampleKind, TargetKey};
use super::fixed::{ColorSource, Combiner, FogMode, LightKind, Lighting, PixelKey, TextureStage, VertexKey};
use super::ir::Comparison;
use super::*;
use d3d9_wgpu_data::vertex::Declaration;
use d3d9_wgpu_sys::*;

fn key(fvf: u32, vertex: VertexStage, pixel: PixelStage) -> ProgramKey {
    let elements = Declaration::from_fvf(fvf).elements().iter().copied().collect();
    let mut key = ProgramKey { vertex, pixel, elements, ..ProgramKey::default() };
    key.surroundings.targets[0] = TargetKey::Color;
    key.surroundings.samplers[0].kind = SampleKind::Filtered;
    key
}

#[test]
fn lit_fogged_and_alpha_tested() {
    let mut lighting =
        Lighting { lights: [None; 8], sources: [ColorSource::Material; 4], specular: false, local_viewer: false };
    lighting.lights[0] = Some(LightKind::Directional);
    let diffuse = Combiner::new(D3DTOP_SELECTARG1, [D3DTA_DIFFUSE; 3]);
    let stage = TextureStage { color: diffuse, alpha: diffuse, writes_temporary: false, projected: false };
    let vertex = VertexStage::Fixed(VertexKey { lighting: Some(lighting), ..VertexKey::default() });
    let pixel = PixelStage::Fixed(PixelKey { stages: [stage].into_iter().collect(), adds_specular: false });
    let mut key = key(D3DFVF_XYZ | D3DFVF_NORMAL, vertex, pixel);
    (key.fog, key.alpha_test) = (Fog::Table(FogMode::Linear, FogDepth::W), AlphaTest::Compare(Comparison::Greater));
    insta::assert_snapshot!(link(&key).wgsl);
}

#[test]
fn shader_model_1() {
    #[rustfmt::skip]
    let (vertex, pixel) = (
        [
            0xfffe_0101,
            D3DSIO_DCL, 0x8000_0000, 0x900f_0000,               // dcl_position v0
            D3DSIO_DCL, 0x8000_0005, 0x900f_0001,               // dcl_texcoord v1
            D3DSIO_M4x4, 0xc00f_0000, 0x90e4_0000, 0xa0e4_0008, // m4x4 oPos, v0, c8
            D3DSIO_MOV, 0xe00f_0000, 0x90e4_0001,               // mov oT0, v1
            D3DSIO_END,
        ],
        [
            0xffff_0101,
            D3DSIO_TEX, 0xb00f_0000,                           // tex t0
            D3DSIO_MUL, 0x800f_0000, 0xb4e4_0000, 0xa0e4_0003, // mul r0, t0_bx2, c3
            D3DSIO_END,
        ],
    );
    let code = |stage, tokens: &[u32]| Arc::new(Bytecode::new(stage, tokens.iter().copied(), 256).unwrap());
    let vertex = VertexStage::Shader(code(Stage::Vertex, &vertex), Variant::default());
    let pixel = PixelStage::Shader(code(Stage::Pixel, &pixel), Variant::default());
    insta::assert_snapshot!(link(&key(D3DFVF_XYZ | D3DFVF_TEX1, vertex, pixel)).wgsl);
}
