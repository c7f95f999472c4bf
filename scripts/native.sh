# shellcheck shell=bash
# Sourced from the repository's root: installs what the library and its examples need, and builds the library.

command -v cargo >/dev/null || { echo "Install Rust 1.93 or later first, with rustup or from your system." >&2; exit 2; }
scripts/install-packages g++ pkg-config libsdl2-dev libstb-dev libvulkan1 mesa-vulkan-drivers
cargo build --release --locked

library_folder=$(cd "${CARGO_TARGET_DIR:-target}/release" && pwd)
programs=$library_folder/programs
mkdir -p "$programs"
export XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-/tmp}

# Usage: build_program NAME SOURCE [SOURCE OR FLAG...]
build_program() {
  local name=$1 compiler=(cc -std=c11)
  shift
  [[ $1 != *.cpp ]] || compiler=(c++ -std=c++17)
  "${compiler[@]}" -O2 -g -Wall -Wextra -Werror -Iinclude "$@" -o "$programs/$name" \
    -L"$library_folder" -Wl,-rpath,"$library_folder" -ld3d9_wgpu -lm
}

build_demo() {
  local sdl
  read -ra sdl <<<"$(pkg-config --cflags --libs sdl2)"
  build_program demo c_examples/demo/*.c -isystem /usr/include/stb "${sdl[@]}"
}
