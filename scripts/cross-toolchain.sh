# shellcheck shell=bash
# Sourced by the scripts that build for other platforms, from the repository's root.
# Installs toolchains into ${D3D9_WGPU_TOOLCHAINS:-~/.cache/d3d9-wgpu} and puts that Rust first on PATH.

toolchains=${D3D9_WGPU_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/d3d9-wgpu}

# Usage: conda_environment NAME ARGUMENT...
conda_environment() {
  local prefix=$toolchains/$1
  shift
  if [ ! -e "$prefix/.complete" ]; then
    command -v micromamba >/dev/null || { echo "Install micromamba, which fetches the cross toolchains." >&2; exit 2; }
    echo "Installing $prefix" >&2
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    touch "$prefix/.complete"
  fi
}

# Usage: choose_profile [--debug]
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
