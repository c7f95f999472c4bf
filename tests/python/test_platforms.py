"""The examples on Windows under Wine, and in Chromium. `scripts/test-platforms` builds them and runs these."""

import functools
import http.server
import os
import shutil
import subprocess
import threading
import time

import pytest
from PIL import Image, ImageGrab
from support import ROOT, assert_is_the_demo, assert_is_the_model, environment, run, shared_wine_prefix

pytestmark = pytest.mark.platforms


@pytest.fixture
def wine(tmp_path, display, architecture):
    """The environment for that architecture. A prefix is slow to make, so 64 bits share the one of the cases."""
    changes = {**display, "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=;d3d9,d3d8=n"}
    # With backtraces on, a 32-bit debug build spends minutes in Wine's dbghelp.
    changes["RUST_BACKTRACE"] = "0"
    if architecture == "i686":
        loader = ROOT / "target/wine32/usr/lib/wine/wine"
        changes |= {"WINEPREFIX": tmp_path / "prefix", "WINEARCH": "win32", "WINELOADER": loader}
    else:
        changes |= {"WINEPREFIX": shared_wine_prefix(), "WINELOADER": None}
    yield changes
    subprocess.call(["wineserver", "--kill"], env=environment(changes))
    shutil.rmtree(tmp_path / "prefix", ignore_errors=True)


@pytest.mark.parametrize("architecture", ["x86_64", "i686"])
def test_the_demo_and_direct3d_8_under_wine(tmp_path, wine, architecture):
    loader = wine["WINELOADER"] or "wine"
    demo = ROOT / f"target/windows/{architecture}/demo.exe"
    # Not through a pipe, which Wine's services would hold open.
    subprocess.run([loader, demo, "demo.png"], env=environment(wine), cwd=tmp_path, check=True, timeout=300)
    assert_is_the_demo(Image.open(tmp_path / "demo.png"))

    subprocess.run([loader, demo.with_name("d3d8_calls.exe")], env=environment(wine), check=True, timeout=300)

    def night_pixels():
        picture = ImageGrab.grab(xdisplay=wine["DISPLAY"])
        return {color: count for count, color in picture.getcolors(1 << 20)}.get((0x0B, 0x10, 0x26), 0)

    with subprocess.Popen([loader, demo], env=environment(wine)) as program:
        is_shown = any(night_pixels() > 50_000 or time.sleep(0.2) for _ in range(300))
        program.kill()
    assert is_shown


@pytest.mark.parametrize(("name", "assert_is_right"), [("index", assert_is_the_demo), ("model", assert_is_the_model)])
def test_an_example_in_chromium(tmp_path, name, assert_is_right):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=ROOT / "target/web")
    options = ["--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--hide-scrollbars"]
    options += ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
    options += ["--disable-quic", "--enable-logging=stderr", *["--no-sandbox"] * (os.geteuid() == 0)]
    options += [f"--user-data-dir={tmp_path}/profile", "--window-size=1000,800", "--virtual-time-budget=300"]
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = f"http://127.0.0.1:{server.server_port}/{name}.html?still"
        log = run("chromium", *options, f"--screenshot={tmp_path}/page.png", page, timeout=300).stderr
        server.shutdown()
    complaints = [line for line in log.splitlines() if ":CONSOLE" in line and "GPU stall" not in line]
    assert not complaints
    assert_is_right(Image.open(tmp_path / "page.png"))
