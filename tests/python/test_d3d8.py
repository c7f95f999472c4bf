"""Direct3D 8 beyond Wine's tests: what it makes of Direct3D 9, its leaks, and hostile arguments."""

import re

import pytest
from support import NO_DISPLAY, ROOT, build, run


@pytest.mark.parametrize("backend", ["vulkan", "gl"])
def test_what_direct3d_8_has_and_9_lacks(scratch, tmp_path, backend):
    run(build(scratch, "tests/programs/d3d8_calls.cpp"), env={**NO_DISPLAY, "WGPU_BACKEND": backend}, cwd=tmp_path)


def test_no_argument_crashes_any_method(tmp_path):
    macros = (ROOT / "include/d3d8macros.h").read_text()
    methods = re.findall(r"#define (\w+8)_(\w+)\(", macros)
    # One of these ends the object, and the other would only undo that.
    methods = [(interface, name) for interface, name in methods if name not in ("AddRef", "Release")]
    assert len({interface for interface, _ in methods}) == 12 and len(methods) > 220
    (tmp_path / "methods.h").write_text("".join(f"METHOD({interface}, {name})\n" for interface, name in methods))

    program = build(tmp_path, "tests/programs/d3d8_sweep.cpp", f"-I{tmp_path}", "-O0", "-Wno-cast-function-type")
    *swept, calls = run(program, env=NO_DISPLAY).stdout.split()
    assert len(swept) == len(methods) and int(calls) > 10000
