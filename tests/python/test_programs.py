"""The examples, and programs that use the headers and the library as ports do."""

import re
import sys

import pytest
from PIL import Image
from support import (
    DEBUG_LIBRARY,
    LIBRARY,
    NO_DISPLAY,
    ROOT,
    assert_is_the_demo,
    assert_is_the_model,
    build,
    package_flags,
    run,
)

EXAMPLES = ["device_loss.c", "dirty_rects.c", "process_vertices.cpp"]


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_checks_its_own_pixels_with_no_display(scratch, example):
    assert run(build(scratch, f"c_examples/{example}"), env=NO_DISPLAY).stderr == ""


@pytest.mark.slow
@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_is_clean_under_valgrind(scratch, example):
    options = ["--error-exitcode=1", "--leak-check=full", "--errors-for-leak-kinds=definite", "--num-callers=40"]
    program = build(scratch, f"c_examples/{example}", library=DEBUG_LIBRARY)
    run("valgrind", *options, "--keep-debuginfo=yes", "--suppressions=tests/drivers.supp", program, env=NO_DISPLAY)


def test_the_demo_writes_its_picture_where_there_is_no_display(tmp_path):
    run(ROOT / "scripts/demo", env=NO_DISPLAY, cwd=tmp_path)
    assert_is_the_demo(Image.open(tmp_path / "demo.png"))


def test_the_model_is_made_loaded_skinned_and_drawn(tmp_path):
    sdl = package_flags("sdl2")
    run("cc", "-c", "-Iinclude", *sdl, "c_examples/demo/window.c", "-o", tmp_path / "window.o")
    main, *parts = sorted(ROOT.glob("c_examples/model/*.cpp"))
    run(build(tmp_path, main, *parts, tmp_path / "window.o", "-O0", *sdl), env=NO_DISPLAY, cwd=tmp_path)
    assert_is_the_model(Image.open(tmp_path / "model.png"))


def test_the_readme_example(scratch):
    source = scratch / "readme.c"
    source.write_text(re.search(r"```c\n(.*?)```", (ROOT / "README.md").read_text(), re.S)[1])
    assert run(build(scratch, source), env=NO_DISPLAY).stdout == "ff8000\n"


def test_the_python_example(tmp_path):
    run(sys.executable, "c_examples/python/example.py", "include", LIBRARY, tmp_path / "tiles.png")
    assert Image.open(tmp_path / "tiles.png").getpixel((32, 32)) == (255, 255, 255)


@pytest.mark.parametrize("flags", [[], ["-DCOBJMACROS", "-std=c99"], ["-DD3D_DEBUG_INFO"]])
def test_com_from_c_beside_the_games_own_functions(scratch, flags):
    run(build(scratch, "tests/programs/com_from_c.c", "-rdynamic", *flags))


@pytest.mark.parametrize("flags", [["-std=c++98"], ["-std=c++20", "-DUNICODE", "-DD3D_DEBUG_INFO"]])
def test_an_old_renderer_beside_xlib_and_sdl(scratch, flags):
    run(build(scratch, "tests/programs/old_renderer.cpp", *flags, *package_flags("sdl2")))


def test_the_library_survives_dlclose(scratch):
    run(build(scratch, "tests/programs/unloading.c", library=None), LIBRARY)


def test_the_exports_are_the_committed_list():
    exported = run("nm", "--dynamic", "--defined-only", "--just-symbols", LIBRARY).stdout.split()
    assert sorted(exported) == (ROOT / "tests/exports.txt").read_text().split()


def test_the_log_is_silent_unless_asked(scratch):
    program = build(scratch, "tests/programs/careless.c")
    assert run(program, env={"D3D9_WGPU_LOG": None}).stderr == ""
    printed = run(program, env={"D3D9_WGPU_LOG": "WaRn"}).stderr
    assert "GetAdapterDisplayMode: pMode is NULL" in printed and "leaked at exit: 1 Direct3D" in printed


def test_with_no_driver_the_reason_says_what_to_install(scratch):
    program = build(scratch, "tests/programs/careless.c")
    done = run(program, env={"VK_ICD_FILENAMES": "/dev/null", "__EGL_VENDOR_LIBRARY_FILENAMES": "/dev/null"})
    assert "install a Vulkan or OpenGL driver" in done.stdout and "install a Vulkan or OpenGL driver" in done.stderr


def test_without_vulkan_opengl_takes_over(scratch):
    changes = {**NO_DISPLAY, "VK_ICD_FILENAMES": "/dev/null", "WGPU_BACKEND": None, "D3D9_WGPU_LOG": "info"}
    assert "through Gl" in run(build(scratch, "c_examples/dirty_rects.c"), env=changes).stderr


def test_an_adapter_name_that_matches_nothing_is_named(scratch):
    done = run(build(scratch, "tests/programs/careless.c"), env={"WGPU_ADAPTER_NAME": "%s %n"})
    assert "WGPU_ADAPTER_NAME=%s %n" in done.stdout
