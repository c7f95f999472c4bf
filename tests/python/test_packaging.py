"""A small game, outside the checkout, reaches the library of a fresh clone by each route."""

import shutil
import sys

import pytest
from support import LIBRARY, NO_DISPLAY, ROOT, run

pytestmark = pytest.mark.slow
GAME = """cmake_minimum_required(VERSION 3.21)
project(game C)
{finding}
add_executable(game dirty_rects.c)
target_link_libraries(game PRIVATE d3d9_wgpu::{target})
"""


def leave_our_crates_unoptimised(folder):
    """Each route compiles them again, for minutes if optimised. Cargo finds this file from anywhere below `folder`."""
    members = ["d3d9-wgpu", *(f"d3d9-wgpu-{path.name}" for path in ROOT.glob("crates/*"))]
    (folder / ".cargo").mkdir()
    (folder / ".cargo/config.toml").write_text(
        "".join(f"[profile.release.package.{member}]\nopt-level = 0\n" for member in members)
    )


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    """Holds a clone, and a copy of cargo's folder so that wgpu is not compiled again."""
    folder = tmp_path_factory.mktemp("outside")
    run("git", "clone", "--quiet", ROOT, folder / "clone")
    shutil.copytree(LIBRARY.parent, folder / "cargo/release")
    leave_our_crates_unoptimised(tmp_path_factory.getbasetemp())
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def package(outside):
    run("cmake", "-S", "clone", "-B", "build", f"-DD3D9_WGPU_CARGO_DIR={outside}/cargo", cwd=outside)
    run("cmake", "--build", "build", cwd=outside)
    run("cpack", "-G", "TGZ", cwd=outside / "build")
    shutil.unpack_archive(next(outside.glob("build/*.tar.gz")), outside / "unpacked")
    shutil.rmtree(outside / "build")
    return next(outside.glob("unpacked/*"))


@pytest.fixture
def game(tmp_path):
    for name in ["dirty_rects.c", "example.h"]:
        shutil.copy(ROOT / "c_examples" / name, tmp_path)
    return tmp_path


def build_and_play(game, finding, target, option):
    (game / "CMakeLists.txt").write_text(GAME.format(finding=finding, target=target))
    run("cmake", "-S", ".", "-B", "build", option, cwd=game)
    run("cmake", "--build", "build", cwd=game)
    assert run(game / "build/game", env=NO_DISPLAY).stdout.startswith("512 ")
    return run("readelf", "--dynamic", game / "build/game").stdout


def test_fetch_content(outside, game):
    commit = run("git", "rev-parse", "HEAD").stdout.strip()
    finding = f"""include(FetchContent)
FetchContent_Declare(d3d9_wgpu GIT_REPOSITORY file://{outside}/clone GIT_TAG {commit})
FetchContent_MakeAvailable(d3d9_wgpu)"""
    assert "libd3d9_wgpu.so.0" in build_and_play(game, finding, "d3d9_wgpu", f"-DD3D9_WGPU_CARGO_DIR={outside}/cargo")


@pytest.mark.parametrize("target", ["d3d9_wgpu", "static", "d3d9"])
def test_find_package(package, game, target):
    needs = build_and_play(game, "find_package(d3d9_wgpu 0.1 REQUIRED)", target, f"-DCMAKE_PREFIX_PATH={package}")
    assert ("libd3d9_wgpu.so.0" in needs) == (target == "d3d9_wgpu")


def test_pkg_config(package, game):
    changes = {**NO_DISPLAY, "PKG_CONFIG_PATH": package / "lib/pkgconfig", "LD_LIBRARY_PATH": package / "lib"}
    flags = run("pkg-config", "--cflags", "--libs", "d3d9-wgpu", env=changes).stdout.split()
    run("cc", "dirty_rects.c", *flags, "-o", "game", cwd=game)
    assert run(game / "game", env=changes).stdout.startswith("512 ")


def test_a_plug_in_keeps_its_own_names_beside_the_prefixed_library(package, tmp_path):
    (tmp_path / "plugin.c").write_text("""int LightEnable;
int Clear(void) { return 40; }
int play(void) { LightEnable = 2; return Clear() + LightEnable; }""")
    (tmp_path / "game.c").write_text("""#include <d3d9_wgpu.h>
#include <dlfcn.h>
#include <stdio.h>
int main(void) {
    int (*play)(void) = dlsym(dlopen("./plugin.so", RTLD_NOW), "play");
    Direct3DCreate9Ex(D3D_SDK_VERSION, NULL);
    printf("%d %s", play(), LastErrorReason());
}""")
    changes = {**NO_DISPLAY, "PKG_CONFIG_PATH": package / "lib/pkgconfig", "LD_LIBRARY_PATH": package / "lib"}
    flags = run("pkg-config", "--cflags", "--libs", "d3d9-wgpu-d3d9", env=changes).stdout.split()
    run("cc", "-shared", "-fPIC", "plugin.c", "-o", "plugin.so", cwd=tmp_path)
    run("cc", "game.c", *flags, "-o", "game", cwd=tmp_path)
    assert run("./game", env=changes, cwd=tmp_path).stdout.startswith("42 Direct3DCreate9Ex: ")

    library = package / "lib/libd3d9_wgpu_prefixed.so"
    exported = run("nm", "--dynamic", "--defined-only", "--just-symbols", library).stdout.split()
    assert all(name.startswith(("D3D", "Direct3D", "d3d9")) for name in exported)
    assert (
        sorted(name.removeprefix("d3d9wgpu_") for name in exported) == (ROOT / "tests/exports.txt").read_text().split()
    )


@pytest.mark.parametrize("route", ["cmake", "pkg-config"])
def test_a_windows_program_builds_with_its_own_spellings(package, tmp_path, route):
    (tmp_path / "game.cpp").write_text("""#include <Windows.h>
#include <MMSystem.h>
#include <D3DX9.h>
#include <d3dx9Math.h>
int WINAPI wWinMain(HINSTANCE, HINSTANCE, LPWSTR arguments, int) {
    D3DXMATRIX scaling;
    return D3DXMatrixScaling(&scaling, 3, 3, 3)->_11 != lstrlenW(arguments) || !timeGetTime();
}""")
    changes = {"PKG_CONFIG_PATH": package / "lib/pkgconfig", "LD_LIBRARY_PATH": package / "lib"}
    if route == "cmake":
        project = GAME.format(finding="find_package(d3d9_wgpu REQUIRED)", target="win32")
        (tmp_path / "CMakeLists.txt").write_text(
            project.replace("game C", "game CXX").replace("dirty_rects.c", "game.cpp")
        )
        run("cmake", ".", f"-DCMAKE_PREFIX_PATH={package}", cwd=tmp_path)
        run("cmake", "--build", ".", cwd=tmp_path)
    else:
        flags = run("pkg-config", "--cflags", "--libs", "d3d9-wgpu-win32", env=changes).stdout.split()
        run("c++", "game.cpp", *flags, "-o", "game", cwd=tmp_path)
    run("./game", "abc", env=changes, cwd=tmp_path)


def test_d3dx_alone_has_no_direct3d_in_it(package):
    library = package / "lib/libd3d9_wgpu_d3dx9.so.0"
    exported = run("nm", "--dynamic", "--defined-only", "--just-symbols", library).stdout.split()
    listed = (ROOT / "tests/exports.txt").read_text().split()
    assert {name for name in listed if name.startswith("D3DX") and not name.startswith("D3DX8")} <= set(exported)
    assert all(name.startswith("D3D") for name in exported)
    assert b"wgpu_core" not in library.read_bytes()


def test_the_shader_compiler_is_installed(package, tmp_path):
    (tmp_path / "red.hlsl").write_text("float4 main() : COLOR { return float4(1, 0, 0, 1); }")
    run(package / "bin/d3d9-fxc", "/T", "ps_2_0", "/Fo", "red.bin", "red.hlsl", cwd=tmp_path)
    assert (tmp_path / "red.bin").read_bytes().startswith(bytes([0, 2, 0xFF, 0xFF]))


def test_the_package_has_the_licence_of_every_dependency(package):
    documents = package / "share/doc/d3d9_wgpu"
    assert {path.name for path in documents.iterdir()} == {"LICENSE-APACHE", "LICENSE-MIT", "THIRD-PARTY-LICENSES.txt"}
    entries = (documents / "THIRD-PARTY-LICENSES.txt").read_text().split("=" * 100 + "\n")[1:]
    by_crate = {entry.partition("\n")[0]: entry for entry in entries}
    tree = run("cargo", "tree", "--locked", "--edges=normal", "--prefix=none", "--format={p} {l}").stdout
    for line in tree.splitlines():
        name, version, licence = line.replace("(proc-macro) ", "").removesuffix(" (*)").split(maxsplit=2)
        if not name.startswith("d3d9-wgpu"):
            assert f"Licence: {licence}\n" in by_crate[f"{name} {version.removeprefix('v')}"]
    wgpu = next(entry for crate, entry in by_crate.items() if crate.startswith("wgpu "))
    assert "Permission is hereby granted" in wgpu


def test_python_reads_the_installed_header(package, tmp_path):
    assert [path.name for path in (package / "include").iterdir()] == ["d3d9-wgpu"]
    library = package / "lib/libd3d9_wgpu.so.0"
    run(sys.executable, "c_examples/python/example.py", package / "include/d3d9-wgpu", library, tmp_path / "tiles.png")
