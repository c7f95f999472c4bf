//! Direct3D 8's headers as Rust and as C macros, and D3DX 9's texture functions as D3DX 8's.

use std::fmt::Write;

use crate::d3dx9::PlainData;
use crate::{assert_current, bindgen_for, c_macros, notice, read, vtables};

#[test]
fn direct3d_8_matches_its_headers() {
    let bindings = bindgen_for("d3d8.h")
        .allowlist_file(".*/d3d8(types|caps)?\\.h")
        .allowlist_recursively(false)
        .parse_callbacks(Box::new(PlainData))
        .generate()
        .unwrap();
    let bindings = format!("// {}\nuse crate::*;\n{bindings}", notice("d3d8.h"));
    assert_current("crates/sys/src/d3d8.rs", &bindings);

    let interfaces = vtables::interfaces(&read("include/d3d8.h"), &(bindings + &read("crates/sys/src/d3d9.rs")));
    assert_current("include/d3d8macros.h", &c_macros("d3d8.h", &interfaces));
    assert_current("crates/com/src/owned/d3d8.rs", &vtables::com_interfaces(&notice("d3d8.h"), &interfaces));
}

/// An export that unwraps its objects, calls D3DX 9's function, and wraps the object that this has made, if any.
fn export(name: &str, arguments: &[(&str, &str)]) -> String {
    let mut declared = String::new();
    let mut passed = Vec::new();
    let mut output = None;
    for &(argument, kind) in arguments {
        let is_object = kind.contains("IDirect3D");
        let kind = if is_object { kind.replace('9', "8") } else { kind.replace("::core::ffi::", "") };
        write!(declared, "\n    {argument}: {kind},").unwrap();
        passed.push(match is_object {
            true if kind.starts_with("*mut *mut") => {
                output = Some(argument);
                "made".to_owned()
            }
            true if kind.ends_with("Device8") => format!("nine_device({argument})"),
            true => format!("nine({argument})"),
            false => argument.to_owned(),
        });
    }
    let mut call = format!("D3DX{name}({})", passed.join(", "));
    if let Some(output) = output {
        call = format!("create(\"D3DX{name}\", device, {output}, |made| {call})");
    }
    let signature = format!("unsafe extern \"system\" fn D3DX8{name}({declared}\n) -> HRESULT");
    format!("\n#[unsafe(no_mangle)]\n{signature} {{\n    unsafe {{ {call} }}\n}}\n")
}

#[test]
fn direct3d_8_has_the_texture_functions_of_d3dx_9() {
    let mut names = format!("/* {} */\n", notice("d3dx9tex.h"));
    let mut exports = format!("// {}\nuse super::*;\n", notice("d3dx9tex.h"));
    for prototype in read("crates/sys/src/d3dx9/tex.rs").split("pub fn D3DX").skip(1) {
        let (name, rest) = prototype.split_once('(').unwrap();
        let (arguments, _) = rest.split_once(')').unwrap();
        if !arguments.contains("IDirect3D") {
            continue;
        }
        writeln!(names, "#define D3DX{name} D3DX8{name}").unwrap();
        if !name.contains("Resource") && !name.ends_with("TX") {
            let arguments: Vec<_> = arguments.split(',').filter_map(|text| text.trim().split_once(": ")).collect();
            exports += &export(name, &arguments);
        }
    }
    assert_current("include/d3dx8names.h", &names);
    assert_current("crates/d3d8/src/d3dx/textures.rs", &exports);
}
