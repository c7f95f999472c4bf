//! Programs whose results are worked out from the language's rules.
//!
//! `a` is (0.25, 0.5, 0.75, 0.125) and `b` is (0.625, 0.375, 0.875, 0.5).

use std::f64::consts::PI;

use crate::{are_close, compile, lower, run};

#[track_caller]
fn gives_in(profiles: &[&str], source: &str, expected: [f64; 4]) {
    for profile in profiles {
        let values = run(&lower(source, profile).unwrap());
        assert!(are_close(&values, &expected), "{profile} gives {values:?}");
        compile(source, profile).unwrap();
    }
}

#[track_caller]
fn gives(source: &str, expected: [f64; 4]) {
    gives_in(&["ps_2_0", "ps_3_0", "vs_1_1", "vs_2_0", "vs_3_0", "tx_1_0"], source, expected);
}

#[test]
fn integers_truncate_toward_zero() {
    gives("=> int i = a.x * -28; return float4(i / 2, i % 4, i / (int)(b.w * -6), (int)-b.x);", [-3.0, -3.0, 2.0, 0.0]);
    gives("=> int i = 7; i /= 2.0; i *= 1.5; return float4(i, 5 % -3, (int)(0.1 * 30), 1 / 2);", [4.0, 2.0, 3.0, 0.0]);
}

#[test]
fn a_whole_quotient_is_exact() {
    gives("=> int n = a.x * 164; return float4(n / 41, n % 41, n * 3 / n, (n - 1) / n);", [1.0, 0.0, 3.0, 0.0]);
}

#[test]
fn constants_have_32_bits() {
    gives("=> return float4(1 << 3 | 1, 0xff102030 >> 24, ~5 & 15 ^ 3, (int)0xffffffff);", [9.0, 255.0, 9.0, -1.0]);
    gives("=> float4 r; for (int i = 0; i < 4; i++) r[i] = 1 << i; return r;", [1.0, 2.0, 4.0, 8.0]);
}

#[test]
fn inverse_trigonometry_covers_every_quadrant() {
    gives(
        "=> return atan2(a.x * float4(1, 1, -1, -1), a.x * float4(1, -1, -1, 1));",
        [0.25, 0.75, -0.75, -0.25].map(|x| x * PI),
    );
    gives(
        "=> return float4(acos(-a.y), acos(a.y), asin(-a.y), atan(a.x * 12));",
        [2.0 * PI / 3.0, PI / 3.0, -PI / 6.0, 3f64.atan()],
    );
}

#[test]
fn a_hyperbolic_tangent_stays_finite() {
    gives("=> return tanh(a.y * float4(4000, -4000, 0, 2));", [1.0, -1.0, 0.0, 1f64.tanh()]);
}

#[test]
fn a_matrix_truncates_to_its_corner() {
    gives("=> float3x3 m = { 1, 2, 3, 4, 5, 6, 7, 8, 9 }; return float4((float2x2)m);", [1.0, 2.0, 4.0, 5.0]);
    gives("=> float3x3 m = 0; (float2x2)m = float2x2(a); return m._11_12_21_22;", [0.25, 0.5, 0.75, 0.125]);
}

#[test]
fn a_computed_index_reads_and_writes() {
    gives("=> float4 r = 0; r[a.z * 4] = 7; r[b.w * 2] += 2; return r;", [0.0, 2.0, 0.0, 7.0]);
    let table = "float2 t[2][3] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 };";
    gives(
        &format!("{table} => int i = a.y * 2; return float4(t[i][i + 1], t[0][i].y, t[i][0][i]);"),
        [11.0, 12.0, 4.0, 8.0],
    );
    gives("=> return b.wzyx[a.y * 2];", [0.875; 4]);
}

#[test]
fn an_index_is_computed_once() {
    gives("=> int i = 0; a[i++] += 1; return a + i;", [2.25, 1.5, 1.75, 1.125]);
}

#[test]
fn a_switch_falls_through() {
    let function = "float g(int i) { float r = 0; switch (i) { case 1: r += 1; case 2: r += 2; break; default: r += 4; case 3: return r + 8; } return r; }";
    gives(&format!("{function} => return float4(g(a.x * 4), g(a.y * 4), g(a.z * 4), g(a.w));"), [3.0, 2.0, 8.0, 12.0]);
}

#[test]
fn an_array_bounds_a_loop_without_a_count() {
    let globals = "int n = 3; int m = 2; float t[4] = { 1, 2, 4, 8 };";
    gives(
        &format!("{globals} => float r = 0; for (int i = 0; i < n; i++) r += i > 0 ? t[i - 1] + t[i] : 0; return r;"),
        [9.0; 4],
    );
    let nested = "=> float r = 0; for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) r += t[i] * t[j]; return r;";
    gives(&format!("{globals} {nested}"), [21.0; 4]);
}

#[test]
fn a_clamped_count_bounds_a_loop() {
    gives("=> float r = 0; for (int i = 0; i < min(a.x * 8, 5); i++) r += 1; return r;", [2.0; 4]);
    gives("=> float r = 0; for (int i = 1; i <= saturate(b.w) * 6; i++) r += i; return r;", [6.0; 4]);
}

#[test]
fn a_loop_may_take_more_turns_than_a_register_counts() {
    gives_in(
        &["vs_3_0", "ps_3_0"],
        "=> float r = 0; [loop] for (int i = 0; i < 600; i++) r += a.y; return r;",
        [300.0; 4],
    );
}

#[test]
fn a_loop_over_samplers_is_unrolled() {
    let source =
        "int n = 2; sampler s[3]; => float4 r = 0; [loop] for (int i = 0; i < n; i++) r += tex2D(s[i], 0); return r;";
    gives_in(&["ps_2_0", "ps_3_0"], source, [0.125, 0.375, 0.625, 0.875]);
}

#[test]
fn what_a_profile_lacks_may_stand_in_dead_code() {
    let globals = "sampler s; Texture2DArray layers; StructuredBuffer<float4> list; static const bool on = false;
        [maxvertexcount(3)] void later(triangle float4 corners[3], inout TriangleStream<float4> stream) { stream.Append(corners[0]); }";
    let body = "=> float4 unused = tex2Dlod(s, a) + ddx(a) + layers.Load(0) + list[1] + ((int)a.x & 1); if (on) clip(a); return on ? unused : b;";
    gives(&format!("{globals} {body}"), crate::B);
}

#[test]
fn variables_may_have_the_names_of_types() {
    let globals = "texture Texture; sampler Sampler = sampler_state { Texture = (Texture); }; TEXTURE other; struct Light { float k; };";
    gives(&format!("{globals} => float Matrix = 2; Light Light = {{ 3 }}; return (Matrix) - (Light).k;"), [-1.0; 4]);
}

#[test]
fn methods_and_namespaces_find_their_own_names() {
    let counter = "struct Counter { float n; void add(float k); float twice() { add(n); return n; } }; void Counter::add(float k) { n += k; }";
    let spaces =
        "static float k = 1; namespace A { static float k = 2; namespace B { float g() { return k * 10 + ::k; } } }";
    gives(
        &format!("{counter} {spaces} => Counter c = {{ 3 }}; return float4(c.twice(), c.n, A::B::g(), A::k);"),
        [6.0, 6.0, 21.0, 2.0],
    );
}

#[test]
fn an_overload_prefers_shape_to_kind() {
    let functions = "float g(float3 x) { return 1; } float g(int4 x) { return 2; } float h(half x) { return 3; } float h(float x) { return 4; }";
    gives(&format!("{functions} => return float4(g(a), g(a.xyz), h((half)a.x * 2.0), h(1));"), [2.0, 1.0, 3.0, 4.0]);
}

#[test]
fn a_structure_may_have_static_members() {
    gives(
        "struct S { static const int n = 2; float t[n]; }; => S s = { 1, 5 }; return s.t[1] + S::n + s.t.Length;",
        [9.0; 4],
    );
}

#[test]
fn a_texture_object_gives_as_many_components_as_it_declares() {
    let source = "Texture2D<float> one; Texture2D<float2> two; SamplerState s;
        => return one.Sample(s, a.xy) + float4(0, 0, two.Sample(s, 0));";
    gives_in(&["ps_2_0"], source, [0.15625, 0.15625, 0.15625, 0.28125]);
}

#[test]
fn what_an_output_parameter_never_gets_stays_unwritten() {
    let source =
        "void main(out float4 p : POSITION, out float fog : FOG, out float4 t : TEXCOORD0) { p = 1; t.y = 2; }";
    assert_eq!(run(&lower(source, "vs_2_0").unwrap()), [1.0, 1.0, 1.0, 1.0, 0.0, 2.0]);
}

#[test]
fn a_function_may_be_for_some_profiles() {
    let source = "float g() { return 1; } static float two = 2; ps float g() { return two; }
        inline ps_3_0 float g() { return 3; } shared float h() { return g(); } => return h();";
    gives_in(&["vs_2_0", "tx_1_0"], source, [1.0; 4]);
    gives_in(&["ps_2_0", "ps_2_a"], source, [2.0; 4]);
    gives_in(&["ps_3_0"], source, [3.0; 4]);
}

#[test]
fn the_last_statement_of_a_while_is_still_in_its_body() {
    let source = "=> int i = 0, n = 0, k = 0; while (i < 3) { if (++n == 2) continue; i++; }
        while (k++ < 2) { int i = 7; i++; } return float4(i, n, k, 0);";
    gives(source, [3.0, 4.0, 3.0, 0.0]);
}
