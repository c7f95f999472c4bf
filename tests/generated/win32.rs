//! The headers of the Win32 layer as Rust.

use crate::d3dx9::PlainData;
use crate::{assert_current, bindgen_for, notice, path, read, vtables};

#[test]
fn the_rust_types_match_the_headers_of_win32() {
    let bindings = bindgen_for("win32/dinput.h")
        .clang_args(["-include", &path("include/win32/windows.h").to_string_lossy()])
        .clang_args(["-include", &path("include/win32/dxerr.h").to_string_lossy()])
        .allowlist_file(".*/win32/[a-z]*\\.h")
        .allowlist_recursively(false)
        .parse_callbacks(Box::new(PlainData))
        .merge_extern_blocks(true)
        .generate()
        .unwrap();
    let bindings = format!("// {}\nuse crate::*;\n{bindings}", notice("win32"));
    assert_current("crates/sys/src/win32.rs", &bindings);

    let interfaces =
        vtables::interfaces(&read("include/win32/dinput.h"), &(bindings + &read("crates/sys/src/d3d9.rs")));
    let methods = vtables::com_methods(&notice("win32"), "d3d9_wgpu_sys::{win32::*, *}", &interfaces);
    assert_current("crates/com/src/owned/win32.rs", &methods);
}
