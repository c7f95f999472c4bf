# shellcheck shell=bash
# Sourced: installs from conda-forge into ${D3D9_WGPU_TOOLCHAINS:-~/.cache/d3d9-wgpu}.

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
