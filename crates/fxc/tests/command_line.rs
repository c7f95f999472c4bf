//! The program, run as a build would run it.

use std::fs;
use std::process::{Command, Output};

use d3d9_wgpu_compiler::constant_table::{Class, ConstantTable};

use d3d9_wgpu_compiler::job::to_tokens;

const TINT: &str = "float4 tint;\nfloat4 main() : COLOR { return tint; }\n";

struct Project(tempfile::TempDir);

impl Project {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn run<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Output {
        Command::new(env!("CARGO_BIN_EXE_d3d9-fxc")).current_dir(&self.0).args(arguments).output().unwrap()
    }

    /// What it prints.
    fn succeeds(&self, line: &str) -> String {
        let output = self.run(line.split(' '));
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Its messages.
    fn fails(&self, line: &str) -> String {
        let output = self.run(line.split(' '));
        assert_eq!(output.status.code(), Some(1), "{line}");
        String::from_utf8(output.stderr).unwrap()
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn table(&self, name: &str) -> Option<ConstantTable> {
        ConstantTable::of_shader(&to_tokens(&self.bytes(name))).unwrap()
    }
}

#[test]
fn every_spelling_of_the_options_gives_the_same_code() {
    let project = Project::with(&[("a.hlsl", TINT)]);
    project.succeeds("/nologo /T ps_2_0 /E main /Fo 1.o a.hlsl");
    project.succeeds("a.hlsl -Tps_2_0 -Emain -Fo2.o");
    let absolute = project.0.path().join("a.hlsl");
    assert!(project.run(["/T:ps_2_0", "/Fo3.o", absolute.to_str().unwrap()]).status.success());
    assert_eq!(project.table("1.o").unwrap().constants[0].name, "tint");
    assert_eq!(project.bytes("1.o"), project.bytes("2.o"));
    assert_eq!(project.bytes("1.o"), project.bytes("3.o"));
}

#[test]
fn the_header_holds_the_bytecode() {
    let project = Project::with(&[("a.hlsl", TINT)]);
    project.succeeds("/T ps_3_0 /Fo a.o /Fh a.h a.hlsl");
    let header = project.text("a.h");
    let (_, array) = header.split_once("const BYTE g_ps30_main[] =\n{").unwrap();
    let bytes: Vec<u8> = array.split(',').filter_map(|number| number.trim().parse().ok()).collect();
    assert_eq!(bytes, project.bytes("a.o"));

    project.succeeds("/T ps_3_0 /Vn tint_shader /Fh a.h a.hlsl");
    assert!(project.text("a.h").contains("const BYTE tint_shader[]"));
}

#[test]
fn the_listing_assembles_to_the_same_instructions() {
    let project = Project::with(&[("a.hlsl", TINT)]);
    project.succeeds("/T ps_2_0 /Qstrip_reflect /Fo compiled.o /Fc a.asm a.hlsl");
    project.succeeds("/assemble /Fo assembled.o a.asm");
    assert_eq!(project.bytes("assembled.o"), project.bytes("compiled.o"));
    assert_eq!(project.succeeds("/T ps_2_0 a.hlsl"), project.text("a.asm"));
    assert!(project.succeeds("/dumpbin assembled.o").contains("mov oC0"));
}

#[test]
fn includes_are_found_beside_their_file_and_then_in_the_list() {
    let project = Project::with(&[
        ("fx/a.hlsl", "#include \"LIB\\One.h\"\n#include <two.h>\n#include \"../fx/lib/one.h\"\nSIZE ON\n"),
        ("fx/lib/one.h", "#pragma once\n#include \"two.h\"\n#include \"three.h\"\n"),
        ("fx/lib/two.h", "beside"),
        ("fx/two.h", "wrong"),
        ("more/two.h", "listed"),
        ("more/three.h", "only_listed"),
    ]);
    project.succeeds("/P a.i /I more /D SIZE=4 /DON fx/a.hlsl");
    let text = project.text("a.i");
    let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with("#line")).collect();
    assert_eq!(lines, ["beside", "only_listed", "listed", "4 1"]);
}

#[test]
fn flags_reach_the_compiler() {
    let source = "float4x4 m; float4 main(float4 p : POSITION) : POSITION { return mul(p, m); }";
    let project = Project::with(&[("a.hlsl", source)]);
    project.succeeds("/Zpr /O3 /Gec /Fo a.o a.hlsl");
    assert_eq!(project.table("a.o").unwrap().constants[0].ty.class, Class::MatrixRows);
}

#[test]
fn an_effect_needs_no_entry_point() {
    let source = format!("{TINT}technique only {{ pass {{ PixelShader = compile ps_2_0 main(); }} }}");
    let project = Project::with(&[("a.fx", &source)]);
    project.succeeds("/T fx_2_0 /Fo a.fxo a.fx");

    assert!(project.succeeds("/dumpbin a.fxo").contains("technique only"));
}

#[test]
fn an_error_names_its_place_and_writes_no_code() {
    let project = Project::with(&[("a.hlsl", "float4 main() : COLOR {\n  return tint;\n}")]);
    assert!(project.fails("/T ps_2_0 /Fo a.o /Fe a.log a.hlsl").starts_with("a.hlsl(2,10): error X3004: "));
    assert!(project.text("a.log").starts_with("a.hlsl(2,10): error X3004: "));
    assert!(!project.0.path().join("a.o").exists());
}

#[test]
fn warnings_fail_only_when_asked_to() {
    let project = Project::with(&[("a.hlsl", &format!("#define A 1\n#define A 2\n{TINT}"))]);
    project.succeeds("/T ps_2_0 a.hlsl");
    assert!(project.fails("/T ps_2_0 /WX a.hlsl").contains("warning X1519"));
}

#[test]
fn a_wrong_command_line_is_explained() {
    let project = Project::with(&[("a.hlsl", TINT)]);
    for (line, cause) in [
        ("/T ps_2_0", "no input file"),
        ("a.hlsl /T", "/T needs a value"),
        ("/Xy a.hlsl", "/Xy is neither an option nor a file"),
        ("a.hlsl b.hlsl", "two input files"),
        ("b.hlsl", "b.hlsl cannot be read"),
        ("/T ps_5_0 a.hlsl", "ps_5_0"),
        ("/T ps_2_0 /Fo absent/a.o a.hlsl", "a.o cannot be written"),
    ] {
        assert!(project.fails(line).contains(cause), "{line}");
    }
    assert!(project.succeeds("/?").starts_with("Usage: d3d9-fxc"));
}
