//! The generated files are committed, so that building needs no libclang. These tests fail when one is stale, and
//! rewrite it if `D3D9_WGPU_REGENERATE` is set.

#[path = "generated/d3d8.rs"]
mod d3d8;
#[path = "generated/d3dx9.rs"]
mod d3dx9;
#[path = "generated/vtables.rs"]
mod vtables;
#[path = "generated/win32.rs"]
mod win32;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use bindgen::callbacks::{IntKind, ParseCallbacks};
use vtables::{Interface, Method};

fn notice(header: &str) -> String {
    format!("@generated from include/{header}. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated")
}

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
        let is_result = ["S_", "E_", "D3DERR_", "D3DOK_", "D3D_OK", "D3DXERR_", "DIERR_", "GWL", "CW_", "D3DXFERR_"]
            .iter()
            .any(|prefix| name.starts_with(prefix));
        Some(if is_result || name == "TRUE" || name == "FALSE" { IntKind::I32 } else { IntKind::U32 })
    }
}

/// bindgen as every header is read with it.
fn bindgen_for(header: &str) -> bindgen::Builder {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bindgen").join(header);
    std::fs::create_dir_all(&scratch).unwrap();
    bindgen::builder()
        .header(path("include").join(header).to_string_lossy())
        .clang_args(["-DD3D9_WGPU_BINDGEN", &format!("-I{}", path("include").display())])
        .blocklist_var("IID_.*")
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
}

fn rust_bindings() -> String {
    let bindings = bindgen_for("d3d9.h")
        .allowlist_file(".*/(d3d9|d3d9types|d3d9caps|d3d9constants|windows|windowstypes|unknwn)\\.h")
        .blocklist_function(".*")
        .generate()
        .unwrap()
        .to_string();
    // 32-bit Windows packs Direct3D's structs to 4 bytes, which only a 64-bit member shows.
    let wide = "pub union _LARGE_INTEGER";
    let bindings = bindings.replace(wide, &format!("#[cfg_attr(target_arch = \"x86\", repr(packed(4)))]\n{wide}"));
    // `wchar_t` is 16 bits on Windows.
    let bindings = bindings.replace("pub type WCHAR = wchar_t;", "pub type WCHAR = libc::wchar_t;");
    format!("// {}\n{bindings}", notice("d3d9.h"))
}

fn read(relative: &str) -> String {
    std::fs::read_to_string(path(relative)).unwrap()
}

fn committed_interfaces() -> Vec<Interface> {
    let interfaces = vtables::interfaces(&read("include/d3d9.h"), &read("crates/sys/src/d3d9.rs"));
    assert_eq!(interfaces.len(), 20);
    interfaces
}

/// The macros by which C calls a method, such as `IDirect3DDevice9_Clear`.
fn c_macros(header: &str, interfaces: &[Interface]) -> String {
    let mut macros = format!("/* {} */\n", notice(header));
    for Interface { name: interface, methods, .. } in interfaces {
        for Method { name: method, arguments, .. } in methods {
            let names: String = ('a'..).take(arguments.len()).map(|name| format!(", {name}")).collect();
            let passed = match names.strip_prefix(',') {
                Some(rest) => format!("D3D9_SELF_(p){rest}"),
                None => "D3D9_SELF(p)".to_owned(),
            };
            writeln!(macros, "#define {interface}_{method}(p{names}) D3D9_CALL(p)->{method}({passed})").unwrap();
        }
    }
    macros
}

#[test]
fn the_rust_types_and_the_c_macros_match_the_standard_headers() {
    assert_current("crates/sys/src/d3d9.rs", &rust_bindings());
    let interfaces = committed_interfaces();
    assert_current("include/d3d9macros.h", &c_macros("d3d9.h", &interfaces));
    let methods = vtables::com_methods(&notice("d3d9.h"), "d3d9_wgpu_sys::*", &interfaces);
    assert_current("crates/com/src/owned/methods.rs", &methods);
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
    let header = String::from_utf8(header).unwrap();
    assert_current("include/d3d9_wgpu.h", &header);
    assert_current("include/d3d9_wgpu_prefix.h", &prefix_header(&header));
}

const PREFIX_HEADER: &str = r#"/* Sends each flat function to its prefixed symbol, for d3d9_wgpu::d3d9. d3d9_wgpu.h includes it. */
#ifndef D3D9_WGPU_PREFIX_H
#define D3D9_WGPU_PREFIX_H

#define D3D9_PREFIX_LABEL(start, name) #start "d3d9wgpu_" #name
#define D3D9_PREFIXED_AFTER(start, name) extern __typeof__(name) name __asm__(D3D9_PREFIX_LABEL(start, name));
#define D3D9_PREFIXED(name) D3D9_PREFIXED_AFTER(__USER_LABEL_PREFIX__, name)

#ifdef __cplusplus
namespace d3d9 {
extern "C" {
#endif

NAMES
#ifdef __cplusplus
}
}
#endif

#endif
"#;

fn prefix_header(flat_header: &str) -> String {
    let (_, functions) = flat_header.split_once("extern \"C\" {").unwrap();
    let declarations = functions.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let names = declarations.map(|line| line.split_once('(').unwrap().0.rsplit([' ', '*']).next().unwrap());
    let lines: String = names.flat_map(|name| ["D3D9_PREFIXED(", name, ")\n"]).collect();
    format!("/* {} */\n{}", notice("d3d9_wgpu.h"), PREFIX_HEADER.replace("NAMES", &lines))
}

/// `Texture` for `IDirect3DTexture9`, and `Direct3D` for `IDirect3D9`.
fn short_name(interface: &str) -> &str {
    match interface.trim_start_matches("IDirect3D").trim_end_matches("Ex").trim_end_matches('9') {
        "" => "Direct3D",
        short => short,
    }
}

#[test]
fn every_vtable_slot_has_a_flat_function() {
    let header = read("include/d3d9_wgpu.h").split_whitespace().collect::<Vec<_>>().join(" ").replace(" *", " ");
    for interface in committed_interfaces() {
        let short = short_name(&interface.name);
        let objects = [&interface.name, &interface.base, "void"];
        let is_declared = |name: &String| objects.iter().any(|object| header.contains(&format!(" {name}({object} ")));
        for method in &interface.methods {
            let names = [method.name.clone(), format!("{short}{}", method.name)];
            assert!(names.iter().any(is_declared), "{}::{} has no flat function", interface.name, method.name);
        }
    }
}

/// The text of every Rust file under a folder.
fn sources(folder: &Path) -> String {
    let mut text = String::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        text += &if path.is_dir() { sources(&path) } else { std::fs::read_to_string(&path).unwrap() };
    }
    text
}

/// An inherited slot is reached through `Deref`, and those of `IUnknown` are `Clone`, `Drop` and `cast`.
#[test]
fn every_vtable_slot_is_called_by_its_safe_wrapper() {
    let sources = sources(&path("crates/safe/src"));
    for interface in committed_interfaces() {
        let suffix = if interface.name.ends_with("Ex") { "Ex" } else { "" };
        let opening = format!("\nimpl {}{suffix} {{", short_name(&interface.name));
        let blocks: String = sources.split(&opening).skip(1).map(|rest| rest.split_once("\n}").unwrap().0).collect();
        for Method { name, .. } in interface.own_methods() {
            assert!(blocks.contains(&format!("self.0.{name}(")), "{}::{name} has no safe wrapper", interface.name);
        }
    }
}
