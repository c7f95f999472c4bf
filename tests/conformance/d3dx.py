"""What is particular to Wine's tests of D3DX: their files, how each becomes a table of tests, and their headers."""

import re
import shutil
from pathlib import Path

OUR_HEADERS = Path(__file__).resolve().parents[2] / "include"

# Wine 10.0's files under dlls/, and the start of each one's SHA-1.
SOURCES = {
    "d3dx/asm": ("d3dx9_36/tests/asm.c", "d1b7d979c8fb"),
    "d3dx/core": ("d3dx9_36/tests/core.c", "18017ed915f6"),
    "d3dx/effect": ("d3dx9_36/tests/effect.c", "4d56f8733647"),
    "d3dx/line": ("d3dx9_36/tests/line.c", "e7b64994aea1"),
    "d3dx/math": ("d3dx9_36/tests/math.c", "fe6139aee37a"),
    "d3dx/mesh": ("d3dx9_36/tests/mesh.c", "0f354e6c5c11"),
    "d3dx/shader": ("d3dx9_36/tests/shader.c", "44cb3abe3b00"),
    "d3dx/surface": ("d3dx9_36/tests/surface.c", "0d5ab16f467e"),
    "d3dx/texture": ("d3dx9_36/tests/texture.c", "0e18b97375cd"),
    "d3dx/volume": ("d3dx9_36/tests/volume.c", "5ec07b86b5b6"),
    "d3dx/xfile": ("d3dx9_36/tests/xfile.c", "c2152eda570c"),
    "d3dx/assembler": ("d3dcompiler_43/tests/asm.c", "188dad7ebd76"),
    "d3dx/hlsl": ("d3dcompiler_43/tests/hlsl_d3d9.c", "2db9e8bbe1ff"),
}
FLAGS = ["-fsigned-char", "-Wno-format", "-Wno-incompatible-pointer-types", "-include", "d3dx.h"]
CALL = re.compile(r"\b(\w+)\((device)?\);")


def adapt(source: str) -> str:
    """A test that takes a device runs inside START_TEST, which creates one and later checks its release."""
    source, main = re.split(r"START_TEST\(\w+\)", re.sub(r"#include .(dxerr9|initguid|resources)\.h.", "", source))
    defined = set(re.findall(r"^static void (\w+)\(", source, re.M))
    tests = {name: "with_device" if device else name for name, device in CALL.findall(main) if name in defined}

    def if_selected(call: re.Match[str]) -> str:
        return f'if (harness_is_selected("{call[1]}")) {call[0]}' if call[1] in tests else call[0]

    if "with_device" in tests.values():
        source += "static void with_device(void)" + CALL.sub(if_selected, main)
    table = "".join(f'{{"{name}", {function}}}, ' for name, function in tests.items())
    return f"""{source}
        void platform_start(DEVMODEW *);
        const char *suite_start(const char *test) {{ return platform_start(&(DEVMODEW){{0}}), NULL; }}
        const struct test tests[] = {{ {table} {{0}} }};
    """


def write_headers(build: Path, reference: Path) -> None:
    """The reference headers have no templates of .x files, so those are ours."""
    shutil.copy(OUR_HEADERS / "rmxfguid.h", build)
    templates = re.findall(
        r"#define D3D9_WGPU_STANDARD_TEMPLATES (?:.*\\\n)*.*\n", (OUR_HEADERS / "d3dx9xof.h").read_text()
    )
    (build / "rmxftmpl.h").write_text("".join(templates) + (OUR_HEADERS / "rmxftmpl.h").read_text())
    declared = "".join(path.read_text() for path in reference.glob("d3dx9*"))
    names = sorted(set(re.findall(r"\b(?:WINAPI|STDAPI) (D3DX\w+) ?\(", declared)))
    macros = (f'#define {name}(...) ((__typeof__(&{name}))harness_export("{name}"))(__VA_ARGS__)\n' for name in names)
    (build / "exports.h").write_text("".join(macros))
