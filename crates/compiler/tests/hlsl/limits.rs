//! Sources that are deep or that explode are refused by a stated limit, and those that are only long compile.

use crate::{compile, lower, run};

#[track_caller]
fn is_refused(source: &str, reason: &str) {
    let messages = compile(source, "ps_3_0").expect_err(reason);
    assert!(messages.contains(reason), "{messages}");
}

/// Functions `g0` to `gN`, each with `body`, in which `G` calls the one before.
fn chain_of_functions(count: usize, body: &str) -> String {
    let function = |index| format!("float g{index}(float x) {{ {} }}\n", body.replace('G', &format!("g{}", index - 1)));
    let functions: String = (1..=count).map(function).collect();
    format!("float g0(float x) {{ return sin(x); }}\n{functions} => return g{count}(a.x);")
}

#[test]
fn nesting_has_a_limit() {
    for (open, close) in
        [("(", ")"), ("-", ""), ("abs(", ")"), ("(float4)", ""), ("a = ", ""), ("b ? a : ", ""), ("", ".xyzw")]
    {
        let nested = |depth| format!("=> return {} a {};", format!("{open} ").repeat(depth), close.repeat(depth));
        compile(&nested(60), "ps_3_0").unwrap();
        is_refused(&nested(5000), "nests more than 100 levels");
    }
    for open in ["{", "if (a.x > 0) ", "for (;;) ", "struct { ", "float k < "] {
        is_refused(&format!("=> {}", open.repeat(5000)), "nests more than 100 levels");
    }
}

#[test]
fn inlining_has_limits() {
    compile(&chain_of_functions(50, "return G(x) + 1;"), "ps_3_0").unwrap();
    is_refused(&chain_of_functions(1000, "return G(x) + 1;"), "levels of nesting");
    is_refused(&chain_of_functions(40, "float copy[60000] = (float[60000])x; return G(x) + G(x + 1);"), "steps");
}

#[test]
fn unrolling_has_a_limit() {
    is_refused("=> for (int i = 0; i < 100000; i++) a += 1; return a;", "does not end within 1024 turns");
}

#[test]
fn types_have_limits() {
    is_refused("float list[256][257]; => return a;", "from 1 to 65536 elements");
    let doubling: String = (1..40).map(|level| format!("struct S{level} {{ S{} x, y; }};", level - 1)).collect();
    is_refused(&format!("struct S0 {{ float x; }}; {doubling} => return a;"), "more than 262144 components");
}

#[test]
fn long_runs_are_not_deep() {
    let sum = format!("=> return a.x{};", " + b.w".repeat(5000));
    assert_eq!(run(&lower(&sum, "ps_3_0").unwrap()), [2500.25; 4]);
    let arms: String = (0..300).map(|arm| format!("if (a.x * 800 < {arm}) return {arm}; else ")).collect();
    assert_eq!(run(&lower(&format!("=> {arms} return 0;"), "ps_3_0").unwrap()), [201.0; 4]);
}
