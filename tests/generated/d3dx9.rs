//! D3DX's headers as Rust: a module in `sys` for each, and one in `com` for each that declares an interface.

use std::fmt::Write;

use bindgen::callbacks::{DeriveTrait, ImplementsTrait, MacroParsingBehavior, ParseCallbacks};

use crate::vtables::{self, Interface};
use crate::{assert_current, bindgen_for, notice, path, read};

/// The headers of the shader compiler, which `d3dx9.h` does not include.
const COMPILER_HEADERS: [&str; 2] = ["d3dcommon.h", "d3dcompiler.h"];

struct Part {
    header: String,
    module: String,
}

fn parts() -> Vec<Part> {
    let entries = std::fs::read_dir(path("include")).unwrap();
    let mut headers: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    headers.retain(|name| name.starts_with("d3dx9") && name.ends_with(".h") || COMPILER_HEADERS.contains(&&**name));
    // It only includes the others.
    headers.retain(|name| name != "d3dx9.h");
    headers.sort();
    let part = |header: String| {
        let module = match header.trim_start_matches("d3dx9").trim_end_matches(".h") {
            "constants" => "common",
            "core" => "helpers",
            name => name,
        };
        Part { module: module.to_owned(), header }
    };
    headers.into_iter().map(part).collect()
}

fn rust_bindings(part: &Part) -> String {
    let including = if COMPILER_HEADERS.contains(&&*part.header) { "d3dcompiler.h" } else { "d3dx9.h" };
    let bindings = bindgen_for(including)
        .allowlist_file(format!(".*/{}", part.header))
        .allowlist_recursively(false)
        .parse_callbacks(Box::new(PlainData))
        .parse_callbacks(Box::new(OwnMacros { header: read(&format!("include/{}", part.header)) }))
        .merge_extern_blocks(true)
        .generate()
        .unwrap();
    format!("// {}\nuse super::*;\nuse crate::*;\n{bindings}", notice(&part.header))
}

/// Passes over the macros of the other headers. bindgen would start clang for many of them, and then drop the result.
#[derive(Debug)]
struct OwnMacros {
    header: String,
}

impl ParseCallbacks for OwnMacros {
    fn will_parse_macro(&self, name: &str) -> MacroParsingBehavior {
        let is_own = self.header.contains(&format!("#define {name} "));
        if is_own { MacroParsingBehavior::Default } else { MacroParsingBehavior::Ignore }
    }
}

/// Tells bindgen that the types of the other headers can be copied and have defaults, which it would not assume.
#[derive(Debug)]
pub struct PlainData;

impl ParseCallbacks for PlainData {
    fn blocklisted_type_implements_trait(&self, _: &str, wanted: DeriveTrait) -> Option<ImplementsTrait> {
        Some(match wanted {
            DeriveTrait::Copy | DeriveTrait::Default => ImplementsTrait::Yes,
            _ => ImplementsTrait::No,
        })
    }
}

#[test]
fn the_rust_types_match_the_headers_of_d3dx() {
    let parts = parts();
    let mut all_bindings = read("crates/sys/src/d3d9.rs");
    for part in &parts {
        let bindings = rust_bindings(part);
        assert_current(&format!("crates/sys/src/d3dx9/{}.rs", part.module), &bindings);
        all_bindings += &bindings;
    }

    let mut sys_modules = format!("// {}\n", notice("d3dx9.h"));
    let mut com_modules = sys_modules.clone();
    for Part { header, module } in &parts {
        writeln!(sys_modules, "mod {module};\npub use {module}::*;").unwrap();
        let interfaces: Vec<Interface> = vtables::interfaces(&read(&format!("include/{header}")), &all_bindings);
        if !interfaces.is_empty() {
            let methods = vtables::com_methods(&notice(header), "d3d9_wgpu_sys::{d3dx9::*, *}", &interfaces);
            assert_current(&format!("crates/com/src/owned/d3dx9/{module}.rs"), &methods);
            writeln!(com_modules, "mod {module};").unwrap();
        }
    }
    assert_current("crates/sys/src/d3dx9/mod.rs", &sys_modules);
    assert_current("crates/com/src/owned/d3dx9/mod.rs", &com_modules);
}
