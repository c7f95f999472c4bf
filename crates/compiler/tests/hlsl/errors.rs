//! What is refused, with which code and in which words.

use std::fmt::Write;

use crate::compile;

const PIXEL: &[&str] = &[
    "=> return a +;",
    "=> return 12abc;",
    "=> Colour c; return a;",
    "=> float a = 1; return a;",
    "=> return shade(a);",
    "=> return lerp(a, b);",
    "=> if (a > b) return a; return b;",
    "=> if (a.x > 0) return a;",
    "=> return;",
    "=> break; return a;",
    "=> a + b = 1; return a;",
    "=> return a & 1;",
    "=> return 1 / 0;",
    "=> return (float2x3)1 + a;",
    "=> float list[a.x]; return a;",
    "=> float list[0]; return a;",
    "=> const float k; return a;",
    "struct S { float4 v; }; => S s = 0; return s.v;",
    "struct S { float4 v; }; => S s = (S)0; return s.w;",
    "float g(float2 v) { return 1; } float g(float3 v) { return 2; } => return g(a.x);",
    "float g(); => return g();",
    "void g(out float x) { x = 1; } => g(1); return a;",
    "float unused() { return missing; } => return a;",
    "typedef row_major float4x4 M; column_major M m; => return a;",
    "int n; => for (int i = 0; i < n; i++) a *= b; return a;",
    "sampler s[2]; => return tex2D(s[a.x], b.xy);",
    "sampler s; => return tex2D(s, a.xy) + texCUBE(s, b.xyz);",
    "sampler s; => return tex2Dlod(s, a);",
    "=> return ddx(a);",
    "=> return noise(a);",
    "float4 list[40]; => return list[39];",
    "float4 k : register(c32); => return k;",
    "float4 j : register(c1), k : register(c1); => return j + k;",
    "bool on : register(b0); => return on ? a : b;",
    "float4 main(float4 n : NORMAL) : COLOR { return n; }",
    "float3 main() : COLOR { return 1; }",
    "float4 main(out float4 also : SV_Target0) : COLOR { also = 1; return 1; }",
    "float main() : DEPTH { return 1; }",
];

const VERTEX: &[&str] = &[
    "=> clip(a); return a;",
    "sampler s; => return tex2D(s, a.xy);",
    "float4 main(float4 p : POSITION) : TEXCOORD0 { return p; }",
    "float4 main(float4 p : POSITION, out float3 n : NORMAL) : POSITION { n = 0; return p; }",
];

#[test]
fn a_refusal_names_its_place_and_cause() {
    let mut report = String::new();
    for (profile, sources) in [("ps_2_0", PIXEL), ("vs_2_0", VERTEX)] {
        for source in sources {
            writeln!(report, "{source}\n{}", compile(source, profile).expect_err(source)).unwrap();
        }
    }
    insta::assert_snapshot!("messages", report);
}
