"""Building and running programs against include/ and the library."""

import os
import subprocess
import time
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = Path(os.environ.get("D3D9_LIB", ROOT / "target/release/libd3d9_wgpu.so")).resolve()
# What `cargo test` builds. It checks for overflow, and has none of the speculative loads that mislead Valgrind.
DEBUG_LIBRARY = LIBRARY.parents[1] / "debug/deps" / LIBRARY.name
NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None}


def environment(changes):
    """A value of None removes its variable."""
    return {name: str(value) for name, value in {**os.environ, **changes}.items() if value is not None}


def run(*command, env=None, cwd=ROOT, timeout=900):
    done = subprocess.run(command, env=environment(env or {}), cwd=cwd, capture_output=True, text=True, timeout=timeout)
    assert done.returncode == 0, f"{command} gave {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done


def eventually(holds, seconds=10):
    """A picture reaches the screen some time after Present, and an event a program some time after it is made."""
    return any(holds() or time.sleep(0.1) for _ in range(10 * seconds))


def shared_wine_prefix():
    """The 64-bit prefix that the runners of the cases and of Wine's tests use too."""
    cache = Path(os.environ.get("D3D9_KIT_CACHE", Path.home() / ".cache/d3d9-kit"))
    cache.mkdir(parents=True, exist_ok=True)
    return cache / "wine-prefix"


def package_flags(*packages):
    flags = run("pkg-config", "--cflags", "--libs", *packages).stdout.split()
    return flags + [f"-Wl,-rpath,{flag[2:]}" for flag in flags if flag.startswith("-L")]


def build(folder, source, *flags, library=LIBRARY, win32=False):
    linking = [f"-L{library.parent}", f"-Wl,-rpath,{library.parent}", "-ld3d9_wgpu", "-lm"] if library else []
    compiler = ["c++", "-std=c++17"] if str(source).endswith(".cpp") else ["cc", "-std=c11"]
    program = folder / Path(source).stem
    headers = ["-Iinclude/win32", "-Iinclude"] if win32 else ["-Iinclude"]
    run(*compiler, "-g", "-O1", "-Wall", "-Wextra", "-Werror", *headers, source, *flags, *linking, "-o", program)
    return program


def assert_is_like(picture, name, top=0):
    """The pictures in docs/ are the native library's. Drivers differ a little in filtering and at edges."""
    expected = Image.open(ROOT / "docs" / name).convert("RGB")
    area = (0, top, *expected.size)
    difference = ImageChops.difference(picture.convert("RGB").crop(area), expected.crop(area))
    assert max(ImageStat.Stat(difference).mean) < 1.5
    assert sum(difference.convert("L").histogram()[24:]) < 0.005 * expected.width * expected.height


def assert_is_the_demo(picture):
    assert_is_like(picture, "demo.png")


def assert_is_the_model(picture):
    """The line of text is in whatever typeface the system has, so only its amount of ink is checked."""
    text_height = 70
    assert_is_like(picture, "model.png", top=text_height)
    text = picture.convert("L").crop((0, 0, 960, text_height))
    assert 1000 < sum(text.histogram()[200:]) < 10_000
