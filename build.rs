//! Linker options for the shared library: how it binds its own symbols, and its name.

fn main() {
    let os = std::env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    if os == "linux" || os == "android" {
        // A game's own function `Clear` must not replace ours in a vtable.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-Bsymbolic-functions");
        // Drivers and thread-local destructors outlive `dlclose`.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    }
    // A package has a versioned name. Without one, a program can link cargo's output where it lies.
    if let Ok(soname) = std::env::var("D3D9_WGPU_SONAME") {
        let option = if os == "macos" || os == "ios" { "-install_name,@rpath/" } else { "-soname," };
        println!("cargo::rustc-cdylib-link-arg=-Wl,{option}{soname}");
    }
    println!("cargo::rerun-if-env-changed=D3D9_WGPU_SONAME");
}
