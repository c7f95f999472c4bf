//! The generated files are committed, so that building needs no libclang. These tests fail when one is stale, and
//! rewrite it if `D3D9_WGPU_REGENERATE` is set.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use bindgen::callbacks::{IntKind, ParseCallbacks};

const NOTICE: &str =
    "@generated from include/d3d9.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated";

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn assert_current(relative: &str, expected: &str) {
    if std::fs::read_to_string(path(relative)).is_ok_and(|found| found == expected) {
        return;
    }
    assert!(std::env::var_os("D3D9_WGPU_REGENERATE").is_some(), "{relative} is stale; run with D3D9_WGPU_REGENERATE=1");
    std::fs::write(path(relative), expected).unwrap();
}

#[derive(Debug)]
struct ResultCodesAreSigned;

impl ParseCallbacks for ResultCodesAreSigned {
    fn int_macro(&self, name: &str, _: i64) -> Option<IntKind> {
        let is_result = ["S_", "E_", "D3DERR_", "D3DOK_", "D3D_OK"].iter().any(|prefix| name.starts_with(prefix));
        Some(if is_result || name == "TRUE" || name == "FALSE" { IntKind::I32 } else { IntKind::U32 })
    }
}

fn rust_bindings(scratch: &str) -> String {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join(scratch);
    std::fs::create_dir_all(&scratch).unwrap();
    let bindings = bindgen::builder()
        .header(path("include/d3d9.h").to_string_lossy())
        .clang_args(["-DD3D9_WGPU_BINDGEN", &format!("-I{}", path("include").display())])
        .allowlist_file(".*/(d3d9|d3d9types|d3d9caps|windows|unknwn)\\.h")
        .blocklist_var("IID_.*")
        .blocklist_function(".*")
        .override_abi(bindgen::Abi::System, ".*")
        .parse_callbacks(Box::new(ResultCodesAreSigned))
        .clang_macro_fallback()
        .clang_macro_fallback_build_dir(scratch)
        .prepend_enum_name(false)
        .derive_default(true)
        .derive_partialeq(true)
        .no_partialeq(".*Vtbl")
        .no_debug(".*Vtbl")
        .no_default(".*Vtbl")
        .layout_tests(false)
        .generate_comments(false)
        .disable_header_comment()
        .use_core()
        .rustfmt_configuration_file(Some(path("rustfmt.toml")))
        .generate()
        .unwrap()
        .to_string();
    // 32-bit Windows packs Direct3D's structs to 4 bytes, which only a 64-bit member shows.
    let wide = "pub union _LARGE_INTEGER";
    let bindings = bindings.replace(wide, &format!("#[cfg_attr(target_arch = \"x86\", repr(packed(4)))]\n{wide}"));
    // `wchar_t` is 16 bits on Windows.
    let bindings = bindings.replace("pub type WCHAR = wchar_t;", "pub type WCHAR = libc::wchar_t;");
    format!("// {NOTICE}\n{bindings}")
}

/// Each interface's name, and the name and argument count of each of its methods.
fn interfaces(bindings: &str) -> Vec<(&str, Vec<(&str, usize)>)> {
    let structs = bindings.split("pub struct ").filter_map(|item| item.split_once("\n}")?.0.split_once("Vtbl {"));
    let direct3d = structs.filter(|(name, _)| name.starts_with("IDirect3D"));
    direct3d
        .map(|(name, body)| {
            let methods = body.split("pub ").filter_map(|field| field.split_once(':'));
            (name, methods.map(|(method, kind)| (method, kind.replace("::", "").matches(':').count() - 1)).collect())
        })
        .collect()
}

#[test]
fn the_rust_types_and_the_c_macros_match_the_standard_headers() {
    let bindings = rust_bindings("types");
    assert_current("crates/sys/src/d3d9.rs", &bindings);

    let mut macros = format!("/* {NOTICE} */\n");
    for (interface, methods) in interfaces(&bindings) {
        for (method, count) in methods {
            let names: String = ('a'..).take(count).map(|name| format!(", {name}")).collect();
            let passed = names.strip_prefix(',').map_or("D3D9_SELF(p)".into(), |rest| format!("D3D9_SELF_(p){rest}"));
            writeln!(macros, "#define {interface}_{method}(p{names}) D3D9_CALL(p)->{method}({passed})").unwrap();
        }
    }
    assert_current("include/d3d9macros.h", &macros);
}

#[test]
fn the_flat_header_matches_the_rust_functions() {
    let config = cbindgen::Config::from_file(path("cbindgen.toml")).unwrap();
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(path("src/api/mod.rs"))
        .generate()
        .unwrap()
        .write(&mut header);
    assert_current("include/d3d9_wgpu.h", &String::from_utf8(header).unwrap());
}

#[test]
fn every_vtable_slot_has_a_flat_function() {
    let header = std::fs::read_to_string(path("include/d3d9_wgpu.h")).unwrap();
    let header: String = header.split_whitespace().collect::<Vec<_>>().join(" ").replace(" *", " ");
    let bindings = rust_bindings("slots");
    let interfaces = interfaces(&bindings);
    assert_eq!(interfaces.len(), 20);
    for (interface, methods) in interfaces {
        let base = interface.trim_end_matches("Ex");
        let short = match base.trim_start_matches("IDirect3D").trim_end_matches('9') {
            "" => "Direct3D",
            short => short,
        };
        let inherited = if short.ends_with("Texture") { "IDirect3DBaseTexture9" } else { base };
        for (method, _) in methods {
            let takes = |name: &str, object: &str| header.contains(&format!(" {name}({object} "));
            let names = [method.to_owned(), format!("{short}{method}")];
            let found = names.iter().any(|name| [interface, base, inherited, "void"].iter().any(|it| takes(name, it)));
            assert!(found, "{interface}::{method} has no flat function");
        }
    }
}
