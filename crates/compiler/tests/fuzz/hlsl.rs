//! Any bytes as HLSL. Whatever compiles must be bytecode that the device accepts.

use d3d9_wgpu_compiler::diagnostic::Diagnostics;
use d3d9_wgpu_compiler::hlsl::{Module, parse};
use d3d9_wgpu_compiler::preprocess::{Input, preprocess};
use d3d9_wgpu_compiler::profile::Profile;
use d3d9_wgpu_shader::bytecode::Bytecode;

const PROFILES: [&str; 9] = ["ps_2_0", "ps_2_a", "ps_2_b", "ps_3_0", "vs_1_1", "vs_2_0", "vs_2_a", "vs_3_0", "tx_1_0"];

pub fn play(bytes: &[u8]) {
    let mut diagnostics = Diagnostics::default();
    let source = preprocess(Input::new(bytes), &mut diagnostics);
    let Ok(mut module) = parse(&source).and_then(|unit| Module::analyse(&unit, 0, &mut diagnostics)) else { return };
    for name in PROFILES {
        // A seed's `main` is a pixel shader, and its `vertex` and `texel` call the same function.
        let entry = match &name[..2] {
            "ps" => "main",
            "vs" => "vertex",
            _ => "texel",
        };
        let compiled =
            module.compile(entry, name, &mut diagnostics).or_else(|_| module.compile("main", name, &mut diagnostics));
        if let (Ok(tokens), Some(profile)) = (compiled, Profile::from_name(name)) {
            let checked = Bytecode::new(profile.stage, tokens.into_iter(), profile.float_constants().into());
            assert!(checked.is_ok(), "the device refuses the {name}: {:?}", checked.err());
        }
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    const ENTRIES: &str = "
float4 main(float4 a:TEXCOORD0,float4 b:COLOR):COLOR{return f(a,b);}
float4 vertex(float4 a:POSITION,float4 b:NORMAL):POSITION{return f(a,b);}
float4 texel(float4 a:POSITION,float4 b:PSIZE):COLOR{return f(a,b);}";
    let sections = include_str!("../hlsl/language.hlsl").split("\n//// ").skip(1);
    let sources = sections.filter_map(|section| Some(section.split_once('\n')?.1));
    let expand = |source: &str| match source.split_once("=>") {
        Some((head, body)) => format!("{head}float4 f(float4 a, float4 b) {{{body}}}{ENTRIES}"),
        None => source.to_owned(),
    };
    sources.map(expand).map(Vec::from).collect()
}
