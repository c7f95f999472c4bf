"""Each kind of window, read back from the X server or from Weston."""

import subprocess

import pytest
from PIL import Image, ImageChops, ImageGrab
from support import build, environment, eventually, package_flags, run

COLORS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]
TOOLKITS = {
    "sdl2": (["-DUSE_SDL2", "-DFLAGS=0"], ["sdl2"]),
    "sdl2-vulkan": (["-DUSE_SDL2", "-DFLAGS=SDL_WINDOW_VULKAN"], ["sdl2"]),
    "sdl3": (["-DUSE_SDL3"], ["sdl3"]),
    "glfw": (["-DUSE_GLFW"], ["glfw3"]),
    "xlib": ([], ["x11-xcb"]),
    "xcb": (["-DUSE_XCB"], ["x11-xcb"]),
    "wayland": (["-DUSE_WAYLAND", "-DFLAGS=0"], ["sdl2"]),
}


def start(scratch, toolkit, changes):
    flags, packages = TOOLKITS[toolkit]
    if toolkit == "sdl3" and subprocess.call(["pkg-config", "sdl3"]):
        pytest.skip("SDL3 is not installed")
    program = build(scratch, "tests/programs/show.c", *flags, *package_flags(*packages))
    return subprocess.Popen(
        ["timeout", "60", program], env=environment(changes), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def area_of(picture, color):
    red, green, blue = ImageChops.difference(picture, Image.new("RGB", picture.size, color)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda value: 255 * (value == 0)).getbbox()


def check_window(program, screenshot, scale=1):
    def shows(width, height):
        picture = screenshot().convert("RGB")
        areas = [area_of(picture, color) for color in COLORS]
        left, top = areas[0][:2] if areas[0] else (0, 0)
        corners = [(left + at % 2 * width // 2, top + at // 2 * height // 2) for at in range(4)]
        return areas == [(x, y, x + width // 2, y + height // 2) for x, y in corners]

    with program:
        for command, size in [(None, (320, 200)), ("400 120", (400, 120)), ("0 0", (400, 120))]:
            if command:
                print(command, file=program.stdin, flush=True)
            width, height = map(int, program.stdout.readline().split())
            assert (width, height) == (size[0] * scale, size[1] * scale)
            assert eventually(lambda width=width, height=height: shows(width, height))
    assert program.returncode == 0


@pytest.mark.parametrize("backend", ["vulkan", "gl"])
@pytest.mark.parametrize("toolkit", ["sdl2", "sdl2-vulkan", "sdl3", "glfw", "xlib", "xcb"])
def test_a_window_on_x11(scratch, display, toolkit, backend):
    program = start(scratch, toolkit, {**display, "WAYLAND_DISPLAY": None, "WGPU_BACKEND": backend})
    check_window(program, lambda: ImageGrab.grab(xdisplay=display["DISPLAY"]))


@pytest.mark.parametrize(
    "toolkit, backend, scale",
    [("sdl3", "vulkan", 1), ("sdl3", "vulkan", 2), ("sdl2", "vulkan", 2), ("wayland", "vulkan", 1)],
)
def test_a_window_on_wayland(scratch, tmp_path, display, toolkit, backend, scale):
    changes = {"XDG_RUNTIME_DIR": tmp_path, "WAYLAND_DISPLAY": "test", "DISPLAY": None, "SDL_VIDEODRIVER": "wayland"}
    # SDL2 crashes without a keyboard, which headless Weston lacks, so for SDL2 it runs inside the X server.
    output = "headless" if toolkit == "sdl3" else "x11"
    options = [f"--backend={output}-backend.so", "--width=640", "--height=480", f"--scale={scale}", "--use-pixman"]
    options += ["--debug", "--no-config", "--socket=test", "--log=/dev/null"]

    def screenshot():
        run("weston-screenshooter", env=changes, cwd=tmp_path)
        return Image.open(max(tmp_path.glob("*.png")))

    with subprocess.Popen(["weston", *options], env=environment({**changes, **display})) as weston:
        try:
            assert eventually((tmp_path / "test").exists)
            check_window(start(scratch, toolkit, {**changes, "WGPU_BACKEND": backend}), screenshot, scale)
        finally:
            weston.terminate()


def test_the_hud_writes_over_the_top_left_corner(scratch, display):
    with start(scratch, "xlib", {**display, "D3D9_WGPU_HUD": "1"}) as program:
        program.stdout.readline()
        assert eventually(lambda: ImageGrab.grab(xdisplay=display["DISPLAY"]).getpixel((319, 199)) == COLORS[3])
        corner = ImageGrab.grab((0, 0, 150, 90), xdisplay=display["DISPLAY"])
        assert area_of(corner, COLORS[0]) is None and corner.convert("L").getextrema()[1] > 200
