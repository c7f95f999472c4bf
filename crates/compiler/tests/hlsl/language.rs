//! `language.hlsl`, which has a small program for each rule.

use std::fmt::Write;

use d3d9_wgpu_compiler::disassembler::disassemble;

use crate::{are_close, compile, lower, run};

const PROFILES: [&str; 8] = ["ps_2_0", "ps_2_a", "ps_2_b", "ps_3_0", "vs_1_1", "vs_2_0", "vs_2_a", "vs_3_0"];

/// Each section's name and source.
fn sections() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("language.hlsl").split("\n//// ").skip(1).filter_map(|section| section.split_once('\n'))
}

fn section(name: &str) -> &'static str {
    sections().find(|section| section.0 == name).expect("the section exists").1
}

fn shaders() -> impl Iterator<Item = (&'static str, &'static str)> {
    sections().filter(|(name, _)| !name.starts_with("effect-"))
}

/// The snapshot has each section's outputs, and the profiles that refuse it.
#[test]
fn every_profile_that_takes_a_section_gives_the_same_values() {
    let mut report = String::new();
    for (name, source) in shaders() {
        let is_for = |profile: &&str| match name.split('-').next() {
            Some("vertex") => profile.starts_with("vs"),
            Some("pixel") => profile.starts_with("ps"),
            _ => profile.starts_with("ps") || source.contains("=>"),
        };
        let (takers, refusers): (Vec<_>, Vec<_>) =
            PROFILES.into_iter().filter(is_for).partition(|profile| compile(source, profile).is_ok());
        let values: Vec<_> = takers.iter().map(|profile| run(&lower(source, profile).unwrap())).collect();
        assert!(!values.is_empty(), "{name}: {:?}", compile(source, refusers[0]));
        assert!(values.iter().all(|other| are_close(&values[0], other)), "{name}: {takers:?} give {values:?}");
        let numbers: Vec<_> = values[0].iter().map(|value| format!("{}", (value * 1e3).round() / 1e3 + 0.0)).collect();
        let outputs = if numbers.is_empty() { "discarded".to_owned() } else { numbers.join(" ") };
        let refusals = if refusers.is_empty() { String::new() } else { format!(", but not {}", refusers.join(" ")) };
        writeln!(report, "{name}: {outputs}{refusals}").unwrap();
    }
    insta::assert_snapshot!("values", report);
}

#[test]
fn a_bad_section_is_refused_with_its_reason() {
    let mut report = String::new();
    for (name, source) in shaders().filter(|(name, _)| name.starts_with("refuse-")) {
        let messages = compile(&format!("#define BAD 1\n{source}"), "ps_2_0").expect_err(name);
        write!(report, "{name}: {messages}").unwrap();
    }
    insta::assert_snapshot!("refusals", report);
}

#[test]
fn listings() {
    for (name, profile) in [("vertex-skinning", "vs_1_1"), ("legacy-ps1-bump", "ps_1_1"), ("flow-data-count", "ps_3_0")]
    {
        let listing = disassemble(&compile(section(name), profile).unwrap()).unwrap();
        insta::assert_snapshot!(name, listing);
    }
}

#[test]
fn an_effect_is_a_source_for_shaders_too() {
    for (name, source) in sections().filter(|(name, _)| name.starts_with("effect-")) {
        let source = format!("{source}\nfloat4 main() : COLOR {{ return 2; }}");
        assert_eq!(lower(&source, "ps_2_0").map(|lowered| run(&lowered)), Ok(vec![2.0; 4]), "{name}");
    }
}

#[test]
fn line_ends_marks_and_stray_bytes_change_nothing() {
    let source = section("preprocessor-macros");
    let clean = compile(source, "ps_2_0");
    for saved in [source.replace('\n', "\r\n"), source.replace('\n', "\r"), format!("\u{feff}// é\n{source}\x1a")] {
        assert_eq!(compile(&saved, "ps_2_0"), clean);
    }
}
