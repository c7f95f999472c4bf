//! Makes each file of `crates/*/tests/fuzz` a module, and a row of `PARSERS`.

use std::fmt::Write;
use std::path::Path;

fn main() {
    let mut modules = String::new();
    let mut rows = String::new();
    for member in ["assets", "compiler"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../../crates/{member}/tests/fuzz"));
        println!("cargo::rerun-if-changed={}", folder.display());
        for entry in folder.read_dir().unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                let name = path.file_stem().unwrap().display();
                writeln!(modules, "#[path = {path:?}]\nmod {name};").unwrap();
                writeln!(rows, "Parser {{ name: \"{name}\", seeds: {name}::seeds, play: {name}::play }},").unwrap();
            }
        }
    }
    let output = Path::new(&std::env::var("OUT_DIR").unwrap()).join("parsers.rs");
    std::fs::write(output, format!("{modules}const PARSERS: &[Parser] = &[{rows}];")).unwrap();
}
