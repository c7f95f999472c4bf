# shellcheck shell=bash
# Sourced by the scripts that build for other platforms, from the repository's root. Puts their Rust first on PATH.
. scripts/conda.sh

# Usage: choose_profile [--debug]
# shellcheck disable=SC2034 # The caller reads them.
choose_profile() {
  case ${1:-} in
    --debug) profile=dev profile_folder=debug ;;
    *) profile=release profile_folder=release ;;
  esac
}

# The newest Rust for which conda-forge has every target. Its dependencies are only a C compiler, so they are skipped.
rust_version=1.93.1
conda_environment "rust-$rust_version" --no-deps {rust,rust-src}="$rust_version" \
  rust-std-{"$(uname -m)"-unknown-linux-gnu,aarch64-apple-darwin,aarch64-linux-android,wasm32-unknown-emscripten}="$rust_version"
rust_root=$toolchains/rust-$rust_version

export PATH=$rust_root/bin:$PATH
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/cross
export CARGO_PROFILE_DEV_DEBUG=false
export "CARGO_TARGET_$(uname -m | tr '[:lower:]' '[:upper:]')_UNKNOWN_LINUX_GNU_LINKER=cc"
# conda-forge has no standard library for MinGW, so cargo builds it. Set for every target, as a change rebuilds them all.
export RUSTC_BOOTSTRAP=1
