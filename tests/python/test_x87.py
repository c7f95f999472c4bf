"""The x87 control word in the 32-bit Windows build, under Wine. `scripts/test-platforms` builds that and runs this."""

import shutil
import subprocess

import pytest
from support import ROOT, environment, run
from test_platforms import wine  # noqa: F401

pytestmark = pytest.mark.platforms


@pytest.mark.parametrize("architecture", ["i686"])
def test_create_device_sets_the_control_word(tmp_path, wine, architecture):  # noqa: F811
    for library in (ROOT / "target/windows" / architecture).glob("*.dll"):
        shutil.copy(library, tmp_path)
    program = tmp_path / "x87.exe"
    flags = ["-O2", "-Wall", "-Wextra", "-Werror", "-static"]
    run(f"{architecture}-w64-mingw32-gcc-posix", *flags, "tests/programs/x87.c", "-o", program, "-ld3d9")
    # Not through a pipe, which Wine's services would hold open.
    done = subprocess.run([wine["WINELOADER"], program], env=environment(wine), cwd=tmp_path, timeout=300, check=False)
    assert done.returncode == 0, f"the check in line {done.returncode} of x87.c failed"
