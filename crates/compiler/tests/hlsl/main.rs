//! The HLSL compiler, from a source to its values, its bytecode or its error.
//!
//! Values come from running the middle form on the CPU. The code generator's own tests hold its output to that form.

mod errors;
mod flow;
mod language;
mod limits;
mod tables;
mod values;

use d3d9_wgpu_compiler::diagnostic::Diagnostics;
use d3d9_wgpu_compiler::hlsl::{self, Lowered, Module};
use d3d9_wgpu_compiler::job::{Job, to_tokens};
use d3d9_wgpu_compiler::preprocess::{self, Define, IncludeKind, Included, Includer, preprocess};
use d3d9_wgpu_compiler::profile::Profile;
use d3d9_wgpu_compiler::program::{Environment, Input, Machine, Sample, Semantic, UniformKind, UniformScalar};
use d3d9_wgpu_shader::bytecode::Bytecode;

/// The files that `language.hlsl` includes.
struct Headers;

impl Includer for Headers {
    fn open(&mut self, name: &[u8], _: IncludeKind) -> Result<Included, String> {
        let text = match name {
            b"include/outer.h" => {
                "#pragma once\n#include \"inner.h\"\nfloat4 outer(float4 v) { return inner(v).yzwx; }"
            }
            b"inner.h" => "float4 inner(float4 v) { return v * float4(1, 2, 3, 4); }",
            _ => return Err("there is no such file".to_owned()),
        };
        Ok(Included { name: name.to_vec(), text: text.into() })
    }

    fn close(&mut self) {}
}

/// The macros that `language.hlsl` expects from its caller.
const DEFINES: [Define; 4] = [
    Define { name: b"EXPRESSION", value: b"1+2" },
    Define { name: b"EMPTY", value: b"" },
    Define { name: b"GAIN", value: b"2.5" },
    Define { name: b"SCALE", value: b"3" },
];

/// Writes out `=>`, which stands for the head of a function that `main` calls with two inputs.
fn expand(source: &str, profile: &str) -> String {
    let Some((head, body)) = source.split_once("=>") else { return source.to_owned() };
    let main = match &profile[..2] {
        "vs" => "float4 main(float4 a : TEXCOORD0, float4 b : TEXCOORD1) : POSITION",
        "ps" => "float4 main(float4 a : TEXCOORD0, float4 b : TEXCOORD1) : COLOR",
        _ => "float4 main(float4 a : POSITION, float4 b : PSIZE) : COLOR",
    };
    format!("{head}float4 f(float4 a, float4 b) {{{body}}}\n{main} {{ return f(a, b); }}\n")
}

/// Bytecode that the device accepts, or the messages.
fn compile(source: &str, profile: &str) -> Result<Vec<u32>, String> {
    let text = expand(source, profile);
    let input = preprocess::Input {
        defines: &DEFINES,
        includer: Some(&mut Headers),
        ..preprocess::Input::new(text.as_bytes())
    };
    let outcome = Job::Compile { entry: "main", profile, flags: 0 }.run(input);
    let tokens = to_tokens(&outcome.output.ok_or(outcome.messages)?);
    if let Some(profile) = Profile::from_name(profile) {
        let checked = Bytecode::new(profile.stage, tokens.iter().copied(), profile.float_constants().into());
        assert!(checked.is_ok(), "the device refuses the {profile} of:\n{source}");
    }
    Ok(tokens)
}

fn lower(source: &str, profile: &str) -> Result<Lowered, String> {
    let text = expand(source, profile);
    let input = preprocess::Input {
        defines: &DEFINES,
        includer: Some(&mut Headers),
        ..preprocess::Input::new(text.as_bytes())
    };
    let mut diagnostics = Diagnostics::default();
    let tokens = preprocess(input, &mut diagnostics);
    let module = hlsl::parse(&tokens).and_then(|unit| Module::analyse(&unit, 0, &mut diagnostics));
    module.and_then(|module| module.lower_entry("main", profile)).map_err(|error| error.render(&tokens.symbols))
}

/// The first input of a shader, and the second.
const A: [f64; 4] = [0.25, 0.5, 0.75, 0.125];
const B: [f64; 4] = [0.625, 0.375, 0.875, 0.5];

/// Fixed inputs and textures. A uniform has its default, or else numbers that follow from its name.
struct Samples<'a>(&'a Lowered);

impl Environment for Samples<'_> {
    fn uniform(&self, scalar: UniformScalar) -> f64 {
        let described = &self.0.uniforms[scalar.uniform.0 as usize];
        let locations = described.ty.locations();
        let is_it = |location: &hlsl::types::Location| {
            location.register == scalar.row.into() && location.component == scalar.component.into()
        };
        let index = locations.iter().position(is_it).expect("the uniform has that component");
        let seed = described.name.bytes().map(usize::from).sum::<usize>() + index * index + 3 * index;
        match (&described.default, scalar.kind) {
            (Some(default), _) => default[index],
            (None, UniformKind::Boolean { .. }) => (seed % 2) as f64,
            (None, UniformKind::Integer { .. }) => (1 + seed % 3) as f64,
            (None, UniformKind::Float) => (1 + seed % 13) as f64 / 16.0,
        }
    }

    fn input(&self, input: Input, component: u8) -> f64 {
        let is_first = [Semantic::texcoord(0), Semantic::POSITION].map(Input::Semantic).contains(&input);
        (if is_first { A } else { B })[usize::from(component)]
    }

    fn sample(&self, sample: Sample, operands: &[f64], component: u8) -> f64 {
        (operands[0] + 2.0 * operands[1] + f64::from(component) + f64::from(sample.sampler.element)) / 8.0
    }
}

/// The components of all outputs, or none if the pixel is discarded.
fn run(lowered: &Lowered) -> Vec<f64> {
    let mut machine = Machine::new(lowered.program.clone());
    machine.run(&Samples(lowered));
    machine.outputs().filter(|_| !machine.is_discarded()).collect()
}

fn are_close(left: &[f64], right: &[f64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(a, b)| (a - b).abs() <= 1e-4 * a.abs().max(1.0))
}
