use d3d9_wgpu_shader::bytecode::opcodes::{self, OPCODES};
use d3d9_wgpu_sys::*;

use super::names::Dialect;
use super::{assemble, assemble_without_validation};
use crate::diagnostic::{Diagnostics, Result};
use crate::disassembler::disassemble;
use crate::preprocess::{Input, Language, preprocess};
use crate::token::{Symbols, Token};

fn run(assembler: fn(&[Token], &Symbols) -> Result<Vec<u32>>, text: &str) -> std::result::Result<Vec<u32>, String> {
    let input = Input { language: Language::Assembly, ..Input::new(text.as_bytes()) };
    let source = preprocess(input, &mut Diagnostics::default());
    assembler(&source.tokens, &source.symbols).map_err(|error| error.render(&source.symbols))
}

/// The instructions as the disassembler lists them, with `|` between.
fn listed(text: &str) -> String {
    let tokens = run(assemble, text).unwrap();
    let listing = disassemble(&tokens).unwrap();
    assert_eq!(run(assemble, &listing), Ok(tokens), "{listing}");
    let lines = listing.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.collect::<Vec<_>>().join("|")
}

#[test]
fn tokens_are_as_direct3d_defines_them() {
    let tokens = run(assemble, "vs_2_0 \n dcl_normal1 v2 \n mad oT3.xz, -v2.wzyx, c7[a0.y + 2], r1.y").unwrap();
    let declaration = [0x0200_001f, 0x8001_0003, 0x900f_0002];
    let mad = [0x0500_0004, 0xe005_0003, 0x911b_0002, 0xa0e4_2009, 0xb055_0000, 0x8055_0001];
    assert_eq!(tokens, [&[0xfffe_0200][..], &declaration, &mad, &[0xffff]].concat());
    let tokens = run(assemble, "ps_1_1 \n mul_x2_sat r0.rgb, 1-t0, v0_bx2 \n +mov_d2 r0.a, c1").unwrap();
    let pair = [5, 0x8117_0000, 0xb6e4_0000, 0x94e4_0000, 0x4000_0001, 0x8f08_0000, 0xa0e4_0001];
    assert_eq!(tokens, [&[0xffff_0101][..], &pair, &[0xffff]].concat());
}

#[test]
fn old_spellings_are_read() {
    assert_eq!(
        listed("VS.1.0 ; it's \"old\nM4X4 oPOS,V0,C[4] mov oT0.xy , c[ 3 + A0.x ] . XY\r\n"),
        "vs_1_1|m4x4 oPos, v0, c4|mov oT0.xy, c3[a0.x].xyyy"
    );
    assert_eq!(
        listed("ps.1.4\ndef c0,+1.,-.5f,2e3,0\ntexcrd r1.rg, t1_da.rga\nphase\ntexld r0, r1.xyz_db"),
        "ps_1_4|def c0, 1, -0.5, 2000, 0|texcrd r1.xy, t1_dw.xyww|phase|texld r0, r1_dz.xyzz"
    );
    assert_eq!(listed("vs.1.1 sub r0, r1, -c0 rsq r0, r0"), "vs_1_1|add r0, r1, c0|rsq r0, r0.w");
    assert_eq!(listed("ps.3.sw sub oC0, r1, c0_abs"), "ps_3_sw|add oC0, r1, -c0_abs");
    assert_eq!(listed("vs.2.sw mov r0, c5000"), "vs_2_sw|mov r0, c5000");
}

#[test]
fn a_listing_is_what_was_assembled() {
    for text in [
        "ps_3_0|def c0, 1e-30, 1.#INF, -1.#QNAN, 0.1|defi i1, 4, -1, 1, 0|defb b2, true|dcl_texcoord3_centroid v0.xy\
         |dcl vPos.xy|dcl vFace|dcl_cube s3|loop aL, i1|setp_le p0, -v0_abs[aL], c0|breakp !p0.y\
         |(!p0.x) texldb_pp r1, r0, s3.wzyx|endloop|if_ne vFace, c0.x|texkill r1|else|mov_sat oDepth, r1.x|endif",
        "vs_3_0|dcl_psize o2|dcl_2d s0|callnz l4, !b0|ret|label l4|rep i0|break_gt r0.x, c3[a0.w].y|endrep|ret",
        "ps_2_x|dcl t0.xyz|dcl_pp v1|dcl_volume s15|texldp r0, t0, s15|dsx r1, r0|mov oC3, r1",
        "ps_1_3|tex t0|texm3x2pad t1, t0_bx2|texm3x2depth t2, t0_bx2|cnd_x4 r0.xyz, r0.w, -t0_bias, 1-c7|+ mov r0.w, t0.z",
    ] {
        assert_eq!(listed(&text.replace('|', "\n")), text);
    }
}

#[test]
fn every_row_of_the_table_reads_back_in_each_of_its_models() {
    let names = ["vs_1_1", "vs_2_0", "vs_2_x", "vs_3_0", "ps_1_1", "ps_1_4", "ps_2_0", "ps_2_x", "ps_3_0"];
    for dialect in names.map(|name| Dialect::from_name(name).unwrap()) {
        let rows = OPCODES
            .iter()
            .filter(|row| row.is_in(dialect.stage, dialect.version) && !opcodes::is_declaration(row.opcode));
        for row in rows {
            let comparison = if opcodes::compares(row.opcode) { "_lt" } else { "" };
            let operands = vec!["r1"; usize::from(row.operands.has_destination) + row.operands.sources].join(", ");
            let text = format!("{}\n{}{comparison} {operands}", dialect.name(), row.mnemonic);
            let tokens = run(assemble_without_validation, &text).unwrap();
            let opcode = if row.opcode == D3DSIO_SUB && !dialect.is_legacy_pixel() { D3DSIO_ADD } else { row.opcode };
            assert_eq!(tokens[1] & D3DSI_OPCODE_MASK, opcode, "{text}");
            assert_eq!(run(assemble_without_validation, &disassemble(&tokens).unwrap()), Ok(tokens));
        }
    }
}

#[test]
fn an_error_names_its_place_and_its_cause() {
    for (text, expected) in [
        ("", "expected a version such as vs_1_1 or ps_2_0, and found the end of the source"),
        ("vs_1_4", "(1,1): error X2000: expected a version such as vs_1_1 or ps_2_0, and found 'vs_1_4'"),
        ("vs_1_1\n  move r0, r1", "(2,3): error X2000: 'move' is no instruction"),
        ("vs_1_1\ntexld r0, r1", "vs_1_1 has no instruction 'texld'"),
        ("vs_2_0\nmov_sat r0, r1", "vs_2_0 has no modifier '_sat'"),
        ("ps_1_3\nmov r2, c0", "ps_1_3 has no register 'r2'"),
        ("vs_3_0\nmov oPos, c0", "vs_3_0 has no register 'oPos'"),
        ("vs_1_1\nadd r0, r1\nmov r0, r1", "(3,1): error X2000: expected ',', and found 'mov'"),
        ("vs_1_1\nmov r0, r1, r2", "'mov' has too many operands"),
        ("vs_1_1\nmov r0.yx, r1", "a write mask names each component once"),
        ("vs_1_1\nmov r0, 2", "a number cannot be an operand"),
        ("vs_1_1\nmov r0, c[a0.y]", "which in vs_1_1 is a0.x"),
        ("ps_2_0\ndcl_texcoord t0", "is declared with a plain dcl"),
        ("vs_2_0\nmov r0, c0\nrep i0\nmov r0, c0", "(3,1): error X5000: this block never ends"),
    ] {
        let message = run(assemble, text).unwrap_err();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn damaged_bytecode_is_refused_at_its_token() {
    assert_eq!(
        disassemble(&[0xfffe_0101, 1, 0x800f_0000]).unwrap_err(),
        "token 1, 0x00000001, starts no instruction of vs_1_1"
    );
    assert_eq!(disassemble(&[0xffff_0200, 0x7fff_fffe]).unwrap_err(), "the shader has no end token");
    assert_eq!(disassemble(&[]).unwrap_err(), "0x00000000 is no shader's version");
}
