//! Assembly. What assembles must have a listing that assembles to the same tokens.

use d3d9_wgpu_compiler::assembler::{assemble, assemble_without_validation};
use d3d9_wgpu_compiler::diagnostic::Diagnostics;
use d3d9_wgpu_compiler::disassembler::disassemble;
use d3d9_wgpu_compiler::preprocess::{Input, Language, preprocess};

pub fn tokens_of(text: &[u8]) -> Option<Vec<u32>> {
    let source = preprocess(Input { language: Language::Assembly, ..Input::new(text) }, &mut Diagnostics::default());
    let unchecked = assemble_without_validation(&source.tokens, &source.symbols).ok();
    if let Ok(checked) = assemble(&source.tokens, &source.symbols) {
        assert_eq!(Some(checked), unchecked);
    }
    unchecked
}

pub fn play(bytes: &[u8]) {
    if let Some(tokens) = tokens_of(bytes) {
        let listing = disassemble(&tokens).unwrap();
        assert_eq!(tokens_of(listing.as_bytes()), Some(tokens), "{listing}");
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let seeds = [
        "vs.1.1 ; skinning\ndcl_position v0\ndef c9, 1, -.5, 2e3, 0\nmov a0.x, v1.x\nm4x3 r0.xyz, v0, c[a0.x + 12]\nmov oFog, -r0.z",
        "ps.1.1\ntex t0\ntexbem t1, t0\nmul_x2_sat r0.rgb, 1-t1, v0_bx2\n+mov r0.a, -t0_bias.b",
        "ps.1.4\ntexcrd r1.rg, t1_dw.xyw\nphase\ntexld r0, r1_dz\ncnd_d2 r0, r0, c0, r1_x2",
        "ps_2_x\ndcl_pp t0.xy\ndcl_2d s0\ntexldp r0, t0, s0\nsetp_gt p0, r0, c0\n(!p0.x) mov oC0, r0",
        "vs_3_0\ndcl_texcoord2 o3.xy\ndefi i0, 3, -1, 1, 0\ndefb b0, true\nloop aL, i0\nif_lt r0.x, c1_abs[aL].y\nbreak\nendif\n\
         mov o[aL + 1], v2[a0.z]\nendloop\ncallnz l1, !b0\nret\nlabel l1\nret",
    ];
    seeds.map(|seed| seed.as_bytes().to_vec()).to_vec()
}
