"""Windows programs on the Win32 layer, in a real window with a window manager, and the same sources under Wine."""

import subprocess
import time
from contextlib import contextmanager

import pytest
from PIL import ImageGrab
from support import NO_DISPLAY, ROOT, build, environment, eventually, run, shared_wine_prefix

NIGHT = (16, 32, 64)
# Seconds, for a machine that is busy with other work.
PATIENCE = 60

# What the user does, and the messages that follow. Paints and the first move depend on the window manager's timing.
SESSION = [
    (
        None,
        [
            "WM_NCCREATE",
            "WM_CREATE",
            "WM_SHOWWINDOW 1",
            "WM_ACTIVATEAPP 1",
            "WM_ACTIVATE 1",
            "WM_SETFOCUS",
            "WM_SIZE 0 640 480",
        ],
    ),
    ("key a", ["WM_KEYDOWN 0x41 0x1e0001", "WM_CHAR 0x61 0x1e0001", "WM_KEYUP 0x41 0xc01e0001"]),
    (
        "keydown Shift_L key 1 keyup Shift_L",
        [
            "WM_KEYDOWN 0x10 0x2a0001",
            "WM_KEYDOWN 0x31 0x20001",
            "WM_CHAR 0x21 0x20001",
            "WM_KEYUP 0x31 0xc0020001",
            "WM_KEYUP 0x10 0xc02a0001",
        ],
    ),
    ("key Return", ["WM_KEYDOWN 0xd 0x1c0001", "WM_CHAR 0xd 0x1c0001", "WM_KEYUP 0xd 0xc01c0001"]),
    ("key Left", ["WM_KEYDOWN 0x25 0x14b0001", "WM_KEYUP 0x25 0xc14b0001"]),
    ("mousemove --window {window} 50 60", ["WM_MOUSEMOVE 0 50 60"]),
    ("mousedown 1", ["WM_LBUTTONDOWN 1 50 60"]),
    ("mousemove --window {window} 70 65", ["WM_MOUSEMOVE 1 70 65"]),
    ("mouseup 1", ["WM_LBUTTONUP 0 70 65", "WM_CAPTURECHANGED"]),
    ("click 3", ["WM_RBUTTONDOWN 2 70 65", "WM_RBUTTONUP 0 70 65"]),
    ("click 5", ["WM_MOUSEWHEEL -120"]),
    ("mousemove 1270 710 windowsize {window} 500 300", ["WM_SIZE 0 500 300"]),
    ("windowminimize {window}", ["WM_ACTIVATE 0", "WM_ACTIVATEAPP 0", "WM_KILLFOCUS", "WM_SIZE 1 0 0"]),
    (
        "windowactivate {window}",
        ["WM_ACTIVATEAPP 1", "WM_ACTIVATE 1", "WM_SETFOCUS", "WM_SIZE 0 500 300", "WM_ACTIVATE 1"],
    ),
    ("close", ["WM_CLOSE", "WM_ACTIVATE 0", "WM_ACTIVATEAPP 0", "WM_KILLFOCUS", "WM_DESTROY", "WM_NCDESTROY"]),
]


def answer(question, changes):
    """What a tool says of the desktop, which is nothing until the window manager has caught up."""
    return subprocess.run(question.split(), env=environment(changes), capture_output=True, text=True).stdout


@pytest.fixture
def desktop(display):
    """The environment for an X server with a window manager, and the pointer in a corner."""
    changes = {**display, "WAYLAND_DISPLAY": None}
    with subprocess.Popen(["openbox", "--sm-disable"], env=environment(changes), stderr=subprocess.DEVNULL) as manager:
        try:
            assert eventually(lambda: answer("wmctrl -m", changes), PATIENCE)
            run("xdotool", "mousemove", "1270", "710", env=changes)
            yield changes
        finally:
            manager.kill()


@pytest.fixture(scope="module")
def winmain(scratch):
    """The archive that CMake makes of the layer's `main`."""
    sources = [ROOT / "crates/win32/c/main.c", ROOT / "crates/win32/c/wide_main.c"]
    run("cc", "-c", "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include/win32", *sources, cwd=scratch)
    run("ar", "rcs", "libwinmain.a", "main.o", "wide_main.o", cwd=scratch)
    return scratch / "libwinmain.a"


@pytest.fixture(scope="module")
def wine():
    """The environment for a prefix that is ready, and in which nothing runs."""
    changes = {"WINEPREFIX": shared_wine_prefix(), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
    subprocess.run(["wineboot"], env=environment({**changes, **NO_DISPLAY}), check=True, timeout=300)
    subprocess.run(["wineserver", "--wait"], env=environment(changes), check=True, timeout=300)
    return changes


@pytest.fixture(params=["layer", pytest.param("wine", marks=pytest.mark.platforms)])
def system(request, tmp_path, desktop):
    """Gives a function from a source to the command that runs it, and that command's environment."""
    if request.param == "layer":
        archive = request.getfixturevalue("winmain")
        yield lambda source, *flags: ([build(tmp_path, source, archive, *flags, win32=True)], desktop)
        return

    changes = {**desktop, **request.getfixturevalue("wine")}

    def with_mingw(source, *flags):
        wide = ["-municode"] * ("-DUNICODE" in flags)
        options = ["-O1", "-Wall", "-Wextra", "-Werror", "-static", *wide, "-ld3d9", "-ld3dx9_43", "-lwinmm", "-lgdi32"]
        run("x86_64-w64-mingw32-g++-posix", source, *flags, *options, "-o", tmp_path / "program.exe")
        return ["wine", tmp_path / "program.exe"], changes

    yield with_mingw
    subprocess.call(["wineserver", "--kill"], env=environment(changes))
    subprocess.run(["wineserver", "--wait"], env=environment(changes), check=True, timeout=300)


@contextmanager
def started(command, changes, log):
    """Its output goes to a file, since Wine's services would hold a pipe open."""
    with (
        log.open("w") as output,
        subprocess.Popen(command, env=environment(changes), stdout=output, cwd=log.parent) as program,
    ):
        try:
            yield program
        finally:
            program.kill()


def act(action, title, changes):
    def windows():
        return [line.split()[0] for line in answer("wmctrl -l", changes).splitlines() if line.endswith(title)]

    assert eventually(windows, PATIENCE)
    window = str(int(windows()[0], 16))
    # A program may hear that it is active before the window manager has given it the keys.
    if action.startswith("key"):
        assert eventually(lambda: answer("xdotool getactivewindow", changes).strip() == window, PATIENCE)
    if action == "close":
        run("wmctrl", "-c", title, env=changes)
    else:
        run("xdotool", *action.format(window=window).split(), env=changes)


def follow(session, lines, title, changes, after_step=lambda action: None):
    expected = []
    for action, messages in session:
        if action:
            act(action, title, changes)
        expected.extend(messages)
        eventually(lambda: len(lines()) >= len(expected), PATIENCE)
        time.sleep(0.2)
        assert lines() == expected, action
        after_step(action)


def test_the_example_gets_the_messages_of_windows(system, tmp_path):
    command, changes = system("tests/programs/traced_winmain.cpp", "-DUNICODE", "-D_UNICODE")
    log = tmp_path / "messages.txt"

    def messages():
        lines = [line for line in log.read_text().splitlines() if line != "WM_PAINT"]
        # Wine repeats the pointer's last move after a capture or a change of the window.
        is_move = [line.startswith("WM_MOUSEMOVE") for line in lines]
        places = [line.split()[2:] if moves else None for line, moves in zip(lines, is_move, strict=True)]
        return [line for at, line in enumerate(lines) if not is_move[at] or places[at] not in places[:at]]

    def shows_scene(width, height):
        colors = ImageGrab.grab(xdisplay=changes["DISPLAY"]).getcolors(1 << 20)
        night = sum(count for count, color in colors if color == NIGHT)
        golden = sum(count for count, (red, green, blue) in colors if red > green + 20 > blue + 60)
        return 0.6 < night / (width * height) < 0.95 and golden > 0.05 * width * height

    def check_picture(action):
        if action is None:
            assert eventually(lambda: shows_scene(640, 480), PATIENCE)
        elif "windowsize" in action or "windowactivate" in action:
            assert eventually(lambda: shows_scene(500, 300), PATIENCE)

    with started(command, changes, log) as program:
        follow(SESSION, messages, "Ring", changes, check_picture)
        assert program.wait(PATIENCE) == 0
    assert log.read_text().splitlines()[len(SESSION[0][1])] == "WM_PAINT"


@pytest.mark.parametrize("flags", [[], ["-DUNICODE", "-D_UNICODE"]], ids=["narrow", "wide"])
def test_what_the_functions_give(system, tmp_path, flags):
    command, changes = system("tests/programs/win32_calls.cpp", *flags)
    with started([*command, "-level", "two words"], changes, tmp_path / "failures.txt") as program:
        assert (program.wait(120), (tmp_path / "failures.txt").read_text()) == (0, "")


def test_direct_input(desktop, winmain, tmp_path):
    log = tmp_path / "input.txt"
    session = [
        (None, ["ready"]),
        ("key w", ["key 0x11 128", "key 0x11 0"]),
        ("key Up", ["key 0xc8 128", "key 0xc8 0"]),
        ("mousemove --window {window} 50 50", []),
        ("mousemove_relative -- 7 -3", ["mouse 0 7", "mouse 0x4 -3"]),
        ("click 3", ["mouse 0xd 128", "mouse 0xd 0"]),
        ("click 4", ["mouse 0x8 120"]),
        ("windowminimize {window}", ["lost"]),
        ("windowactivate {window}", ["acquired"]),
        ("keydown Escape", ["key 0x1 128", "total 7 -3 120, escape 1"]),
    ]
    with started([build(tmp_path, "tests/programs/direct_input.c", winmain, win32=True)], desktop, log) as program:
        follow(session, lambda: log.read_text().splitlines(), "Input", desktop)
        assert program.wait(PATIENCE) == 0


def test_a_message_box_gives_the_button_that_was_chosen(desktop, winmain, tmp_path):
    source = tmp_path / "question.cpp"
    source.write_text("""#include <windows.h>
int WINAPI WinMain(HINSTANCE, HINSTANCE, LPSTR, int) { return MessageBoxA(NULL, "100%s?", "Question", MB_YESNO); }""")
    command = [build(tmp_path, source, winmain, win32=True)]
    with started(command, desktop, tmp_path / "log") as program:
        act("key Return", "Question", desktop)
        assert program.wait(PATIENCE) == 6

    unseen = subprocess.run(command, env=environment(NO_DISPLAY), capture_output=True)
    assert unseen.returncode == 7 and b"Question: 100%s?\n" in unseen.stderr
