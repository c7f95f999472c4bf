"""Loads the library with cffi. Every type, function and constant comes from its own header."""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import cffi

SYSTEM_HEADERS = ["float.h", "stddef.h", "stdint.h", "stdlib.h", "string.h"]
INTEGER_MACRO = re.compile(r"#define [A-Z]\w+ (0x[0-9a-fA-F]+|\d+)[uUlL]*\s*$")


def declarations(include: Path) -> str:
    """The header without its preprocessor, and without the C library, whose integer types cffi knows."""
    with tempfile.TemporaryDirectory() as empty:
        for name in SYSTEM_HEADERS:
            Path(empty, name).touch()
        options = [
            "-E",
            "-P",
            "-dD",
            "-nostdinc",
            f"-I{include}",
            f"-I{empty}",
            "-D__attribute__(x)=",
            "-D__extension__=",
        ]
        text = subprocess.check_output(["cc", *options, include / "d3d9_wgpu.h"], text=True)
    return "\n".join(line for line in text.splitlines() if not line.startswith("#") or INTEGER_MACRO.match(line))


def load(include: Path, library: Path) -> tuple[Any, Any]:
    """cffi's FFI object, and the library."""
    ffi = cffi.FFI()
    ffi.cdef(declarations(include))
    return ffi, ffi.dlopen(str(library))
