//! Where uniforms go. The expected registers are those that Microsoft's compiler gives.

use d3d9_wgpu_compiler::constant_table::{Constant, ConstantTable};

use crate::compile;

fn constants(source: &str, profile: &str) -> Vec<Constant> {
    ConstantTable::of_shader(&compile(source, profile).unwrap()).unwrap().unwrap().constants
}

/// Each uniform's name, first register and count.
#[track_caller]
fn lays_out(profile: &str, source: &str, expected: &str) {
    let describe = |constant: &Constant| {
        let Constant { name, register_set, register_index, register_count, .. } = constant;
        format!("{name} {}{register_index}+{register_count}", register_set.letter())
    };
    assert_eq!(constants(source, profile).iter().map(describe).collect::<Vec<_>>().join(", "), expected);
}

#[test]
fn the_most_used_registers_come_first() {
    let source = "float4 p, l[10]; float4x4 m; float4 unused, q; => return p + q + l[1] + mul(a, m);";
    lays_out("vs_2_0", source, "l c4+2, m c0+4, p c6+1, q c7+1");
}

#[test]
fn a_register_that_is_asked_for_is_kept_even_if_unused() {
    let source = "float4 u : register(c0); float4x4 v : register(c2); float4 x, y; => return x + y + v[0].x;";
    lays_out("vs_2_0", source, "v c2+1, x c1+1, y c6+1");
    let source = "sampler u : register(s0), x, y[2]; => return tex2D(y[1], a.xy) + tex2D(x, b.xy);";
    lays_out("ps_2_0", source, "x s3+1, y s1+2");
}

#[test]
fn a_register_may_name_its_profile() {
    let source = "float4 k : register(vs, c9) : register(ps_2_0, c4) : register(ps_3_0, c6); => return k;";
    lays_out("vs_1_1", source, "k c9+1");
    lays_out("ps_2_0", source, "k c4+1");
    lays_out("ps_3_0", source, "k c6+1");
}

#[test]
fn uniform_parameters_follow_the_globals() {
    let source = "float4 g; float4 main(float4 a : POSITION, uniform float4 p) : POSITION { return a * p + g; }";
    lays_out("vs_2_0", source, "$p c1+1, g c0+1");
}

#[test]
fn loop_counts_are_in_the_order_of_their_loops() {
    let source = "int z, n; => for (int i = 0; i < n; i++) a *= b; for (i = 0; i < z; i++) a += b; return a;";
    lays_out("vs_2_0", source, "n i0+1, z i1+1");
}

#[test]
fn flow_control_stays_in_the_registers_that_are_asked_for() {
    let body = "=> if (on) a *= b; for (int i = 0; i < n; i++) a += b; return a;";
    lays_out("ps_3_0", &format!("bool on : register(b5); int n : register(i3); {body}"), "n i3+1, on b5+1");
    lays_out("ps_3_0", &format!("bool on : register(c5); int n : register(c3); {body}"), "n c3+1, on c5+1");
}

#[test]
fn a_texture_and_its_sampler_are_one_uniform() {
    let source = "sampler first; Texture2D t; SamplerState s; => return tex2D(first, a.xy) + t.Sample(s, b.xy);";
    lays_out("ps_2_0", source, "first s1+1, s+t s0+1");
}

#[test]
fn a_default_is_laid_out_as_its_registers() {
    let source = "float2x2 c = { 1, 2, 3, 4 }; row_major float2x2 r = { 1, 2, 3, 4 }; => return float4(c) + float4(r);";
    let floats = |constant: &Constant| constant.default.iter().flatten().map(|&bits| f32::from_bits(bits)).collect();
    let defaults: Vec<Vec<f32>> = constants(source, "vs_2_0").iter().map(floats).collect();
    assert_eq!(defaults, [[1.0, 3.0, 0.0, 0.0, 2.0, 4.0, 0.0, 0.0], [1.0, 2.0, 0.0, 0.0, 3.0, 4.0, 0.0, 0.0]]);
}

#[test]
fn a_bool_has_its_own_register_only_for_a_branch_of_more_than_24_instructions() {
    let source = |arm: String| format!("bool k; float4 u; sampler s; => if (k) {{ {arm} }} return a * u;");
    for statement in ["a = a * a + u;", "a.x = a.x * a.x + u.x;"] {
        lays_out("vs_2_0", &source(statement.repeat(24)), "k c0+1, u c1+1");
        lays_out("vs_2_0", &source(statement.repeat(25)), "k b0+1, u c0+1");
    }
    lays_out("ps_3_0", &source("a = tex2D(s, b.xy);".into()), "k b0+1, s s0+1, u c0+1");
}

#[test]
fn every_way_to_count_up_to_an_int_takes_its_own_register() {
    lays_out("vs_2_0", "int n; => int i = 0; while (i < n) { a *= b; i++; } return a;", "n i0+1");
    lays_out("vs_2_0", "int n; => for (int i = 0; i < n; i = i + 1) a *= b; return a;", "n i0+1");
    lays_out("vs_2_0", "int4 n : register(i2); => for (int i = 0; i < n.x; i++) a *= b; return a;", "n i2+1");
}

#[test]
fn a_pixel_shader_unrolls_a_loop_over_an_array() {
    let body = "float4 l[4]; => for (int i = 0; i < n; i++) a += l[i]; return a;";
    lays_out("ps_3_0", &format!("int n; {body}"), "l c0+4, n c4+1");
    lays_out("ps_3_0", &format!("int n : register(i1); {body}"), "l c0+4, n i1+1");
}

#[test]
fn before_ps_1_4_a_sampler_is_in_the_stage_of_its_coordinates() {
    let source = "sampler x, y; => return tex2D(x, b.xy) * tex2D(y, a.xy);";
    lays_out("ps_1_1", source, "x s1+1, y s0+1");
    lays_out("ps_1_4", source, "x s0+1, y s1+1");
}
