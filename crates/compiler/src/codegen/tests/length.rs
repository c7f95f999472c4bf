//! The shapes of shader that games are made of must not grow longer.

use super::windows;
use crate::job::{Job, to_tokens};
use crate::preprocess::Input;
use d3d9_wgpu_shader::bytecode::opcodes::is_declaration;
use d3d9_wgpu_sys::*;

fn compile(source: &str, profile: &str) -> Vec<crate::instruction::Instruction> {
    let outcome = Job::Compile { entry: "main", profile, flags: 0 }.run(Input::new(source.as_bytes()));
    let tokens = to_tokens(&outcome.output.expect(&outcome.messages));
    assert_eq!(windows::broken_rule(&tokens, super::profile(profile)), None);
    let mut instructions = windows::instructions(&tokens);
    instructions.retain(|instruction| !is_declaration(instruction.opcode));
    instructions
}

#[track_caller]
fn assert_at_most(most: usize, profile: &str, source: &str) {
    let length = compile(source, profile).len();
    assert!(length <= most, "{length} instructions");
}

#[test]
fn a_product_of_matrices_needs_no_transposing() {
    for order in ["column_major", "row_major"] {
        let source = format!(
            "{order} float4x4 world, view, projection;
             float4 main(float4 p : POSITION) : POSITION {{ return mul(p, mul(mul(world, view), projection)); }}"
        );
        assert_at_most(40, "vs_1_1", &source);
    }
}

#[test]
fn skinning_blends_whole_registers_and_loads_its_indices_once() {
    let source = "float4x3 bones[26];
        float4 main(float4 p : POSITION, float4 weights : BLENDWEIGHT, float4 indices : BLENDINDICES) : POSITION {
            float4x3 blend = 0;
            for (int i = 0; i < 4; i++) blend += bones[floor(indices[i])] * weights[i];
            return float4(mul(p, blend), 1);
        }";
    assert_at_most(20, "vs_2_0", source);
}

#[test]
fn a_loop_updates_its_variables_in_place() {
    let source = "float4 main(float4 a : TEXCOORD0) : COLOR {
            float4 sum = 0;
            [loop] while (sum.x < a.x && sum.y < a.y) sum = sum * a.w + a;
            return sum;
        }";
    let opcodes: Vec<u32> = compile(source, "ps_3_0").iter().map(|instruction| instruction.opcode).collect();
    assert_eq!(opcodes[1..6], [D3DSIO_REP, D3DSIO_BREAKC, D3DSIO_BREAKC, D3DSIO_MAD, D3DSIO_ENDREP]);
}

#[test]
fn a_sample_that_needs_its_neighbours_is_taken_before_a_branch() {
    let source = "sampler image;
        float4 main(float4 a : TEXCOORD0) : COLOR {
            [branch] if (a.z > 0) a = tex2Dlod(image, tex2D(image, a.xy * 2));
            return a;
        }";
    let instructions = compile(source, "ps_3_0");
    let position = |opcode| instructions.iter().position(|instruction| instruction.opcode == opcode).unwrap();
    assert!([D3DSIO_TEX, D3DSIO_IFC, D3DSIO_TEXLDL, D3DSIO_ENDIF].map(position).is_sorted());
}

#[test]
fn the_taps_of_a_blur_take_turns_in_the_registers_of_ps_2_0() {
    let source = "sampler image; float4 taps[16];
        float4 main(float2 uv : TEXCOORD0) : COLOR {
            float4 sum = 0;
            for (int i = 0; i < 16; i++) sum += tex2D(image, uv + taps[i].xy) * taps[i].z;
            return sum;
        }";
    let mut samples = [0; 12];
    for instruction in compile(source, "ps_2_0").iter().filter(|instruction| instruction.opcode == D3DSIO_TEX) {
        samples[usize::from(instruction.destination.unwrap().register.number)] += 1;
    }
    assert!(samples.iter().all(|&count| count <= 2), "{samples:?}");
}
