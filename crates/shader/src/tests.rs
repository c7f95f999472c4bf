//! Snapshots of the WGSL, and rules that it keeps. After a change that is meant, run with `INSTA_UPDATE=always`.

use std::sync::Arc;

use super::binding::{SampleKind, TargetKey};
use super::fixed::{
    ColorSource, Combiner, Coordinates, FogMode, Generation, Lighting, PixelKey, TextureStage, VertexKey,
};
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

fn bytecode(stage: Stage, tokens: &[u32]) -> Arc<Bytecode> {
    Arc::new(Bytecode::new(stage, tokens.iter().copied(), HARDWARE_FLOAT_CONSTANTS).unwrap())
}

fn wgsl_of(key: &ProgramKey) -> String {
    let (program, stages) = link(key);
    stages.to_wgsl(key, &program, crate::binding::UniformAccess::Bound)
}

#[test]
fn lit_fogged_and_alpha_tested() {
    let lighting =
        Lighting { light_counts: [1, 0, 0], sources: [ColorSource::Material; 4], specular: false, local_viewer: false };
    let diffuse = Combiner::new(D3DTOP_SELECTARG1, [D3DTA_DIFFUSE; 3]);
    let stage = TextureStage { color: diffuse, alpha: diffuse, writes_temporary: false, projected: false };
    let vertex = VertexStage::Fixed(VertexKey { lighting: Some(lighting), ..VertexKey::default() });
    let pixel = PixelStage::Fixed(PixelKey { stages: [stage].into_iter().collect(), adds_specular: false });
    let mut key = key(D3DFVF_XYZ | D3DFVF_NORMAL, vertex, pixel);
    key.fog = Fog::Table(FogMode::Linear, FogDepth::W);
    key.alpha_test = AlphaTest::Compare;
    insta::assert_snapshot!(wgsl_of(&key));
}

#[test]
fn shader_model_1() {
    #[rustfmt::skip]
    let vertex = [
        0xfffe_0101,
        D3DSIO_DCL, 0x8000_0000, 0x900f_0000,               // dcl_position v0
        D3DSIO_DCL, 0x8000_0005, 0x900f_0001,               // dcl_texcoord v1
        D3DSIO_M4x4, 0xc00f_0000, 0x90e4_0000, 0xa0e4_0008, // m4x4 oPos, v0, c8
        D3DSIO_MOV, 0xe00f_0000, 0x90e4_0001,               // mov oT0, v1
        D3DSIO_END,
    ];
    #[rustfmt::skip]
    let pixel = [
        0xffff_0101,
        D3DSIO_TEX, 0xb00f_0000,                           // tex t0
        D3DSIO_MUL, 0x800f_0000, 0xb4e4_0000, 0xa0e4_0003, // mul r0, t0_bx2, c3
        D3DSIO_END,
    ];
    let vertex = VertexStage::Shader(bytecode(Stage::Vertex, &vertex), Variant::default());
    let pixel = PixelStage::Shader(bytecode(Stage::Pixel, &pixel), Variant::default());
    insta::assert_snapshot!(wgsl_of(&key(D3DFVF_XYZ | D3DFVF_TEX1, vertex, pixel)));
}

#[test]
fn the_only_discard_follows_every_sample() {
    #[rustfmt::skip]
    let tokens = [
        0xffff_0101,
        D3DSIO_TEXKILL, 0xb00f_0001,          // texkill t1
        D3DSIO_TEX, 0xb00f_0000,              // tex t0
        D3DSIO_MOV, 0x800f_0000, 0xb0e4_0000, // mov r0, t0
        D3DSIO_END,
    ];
    let set = |index| Coordinates { source: Generation::Set { index, components: 2 }, ..Coordinates::default() };
    let mut vertex = VertexKey::default();
    vertex.coordinates[..2].copy_from_slice(&[set(0), set(1)]);
    let pixel = PixelStage::Shader(bytecode(Stage::Pixel, &tokens), Variant::default());
    let mut key = key(D3DFVF_XYZ | D3DFVF_TEX2, VertexStage::Fixed(vertex), pixel);
    key.clip_planes = 0b11;
    key.alpha_test = AlphaTest::Compare;

    let wgsl = wgsl_of(&key);
    let (before, after) = wgsl.split_once("discard").unwrap();
    assert!(before.contains("textureSample"), "{wgsl}");
    assert!(!after.contains("texture") && !after.contains("discard"), "{wgsl}");
}

#[test]
fn products_are_guarded_only_beside_a_constant_that_is_not_finite() {
    #[rustfmt::skip]
    let tokens = [
        0xffff_0200,
        D3DSIO_MOV | 2 << 24, 0x800f_0000, 0xa0e4_0001,              // mov r0, c1
        D3DSIO_MUL | 3 << 24, 0x800f_0800, 0x80e4_0000, 0xa0e4_0000, // mul oC0, r0, c0
        D3DSIO_END,
    ];
    for has_non_finite_constant in [false, true] {
        let variant = Variant { has_non_finite_constant, ..Variant::default() };
        let pixel = PixelStage::Shader(bytecode(Stage::Pixel, &tokens), variant);
        let wgsl = wgsl_of(&key(D3DFVF_XYZ, VertexStage::Fixed(VertexKey::default()), pixel));
        assert_eq!(wgsl.contains("select"), has_non_finite_constant, "{wgsl}");
    }
}
