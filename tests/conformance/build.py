"""Builds Wine's tests in the cache: one program for each source file, natively or with MinGW."""

import collections
import fcntl
import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

import d3dx

HERE = Path(__file__).resolve().parent
KIT = HERE.parent / "kit"
CACHE = Path(os.environ.get("D3D9_KIT_CACHE") or Path.home() / ".cache/d3d9-kit") / "conformance"

# Wine 10.0's files. trims.txt and the reference counts hold for exactly these.
SOURCES = {
    "visual": ("d3d9/tests/visual.c", "aefb85aa1f73"),
    "device": ("d3d9/tests/device.c", "20e174910917"),
    "stateblock": ("d3d9/tests/stateblock.c", "7b7434fff2a1"),
    "d3d9ex": ("d3d9/tests/d3d9ex.c", "cf1394e10d55"),
    "d3d8/visual": ("d3d8/tests/visual.c", "7d5ee83528ca"),
    "d3d8/device": ("d3d8/tests/device.c", "4c6097a1aae3"),
    "d3d8/stateblock": ("d3d8/tests/stateblock.c", "b79b4e3d3692"),
    **d3dx.SOURCES,
}

# What each file's START_TEST prepares before it calls the tests. A missing export is returned by name.
START = {
    "device": """platform_start(&registry_mode);
        Direct3DShaderValidatorCreate9 = platform_export("Direct3DShaderValidatorCreate9");
        if (!Direct3DShaderValidatorCreate9 && !strcmp(test, "test_shader_validator"))
            return "Direct3DShaderValidatorCreate9";""",
    "d3d9ex": """platform_start(&registry_mode);
        if (!(pDirect3DCreate9Ex = platform_export("Direct3DCreate9Ex"))) return "Direct3DCreate9Ex";""",
    "d3d8/device": "platform_start(&registry_mode);",
}
REQUIRE_DIRECT3D_8 = 'if (!platform_export("Direct3DCreate8")) return "Direct3DCreate8";'
FUNCTION = re.compile(r"^static [^\n;=(]*?(\w+)\([^;{]*?\)\s*\{$.*?^\}", re.M | re.S)


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout.strip()


def rows(path: str | Path, fields: int = -1) -> list[list[str]]:
    """The lines of a table, split at white space, without comments and blank lines."""
    lines = (line.strip() for line in Path(path).read_text().splitlines())
    return [line.split(None, fields) for line in lines if line and not line.startswith("#")]


def adapt(suite: str, source: str) -> str:
    """Turns one of Wine's files into a table of tests. Line numbers stay as they are."""
    # Four samples is the one count that WebGPU guarantees and that Mesa's CPU drivers have.
    lines = source.replace("D3DMULTISAMPLE_2_SAMPLES", "D3DMULTISAMPLE_4_SAMPLES").split("\n")
    for file, span, *replacement in rows(HERE / "trims.txt", 2):
        if file == f"{suite}.c":
            first = int(span.split("-")[0])
            last = int(span.split("-")[-1])
            lines[first - 1 : last] = (replacement or [""]) + [""] * (last - first)
    if suite in d3dx.SOURCES:
        return d3dx.adapt("\n".join(lines))
    source, main = "\n".join(lines).split("START_TEST(")

    excluded = {row[0] for row in rows(HERE / "excluded.txt")}
    names = [name for name in re.findall(r"^    (\w+)\(\);$", main, re.M) if f"{suite}:{name}" not in excluded]
    source += f"""
        void platform_start(DEVMODEW *), *platform_export(const char *);
        const char *suite_start(const char *test) {{
            {START.get(suite, "platform_start(&(DEVMODEW){0});")}
            {REQUIRE_DIRECT3D_8 if suite.startswith("d3d8/") else ""}
            return NULL;
        }}
        const struct test tests[] = {{ {"".join(f'{{"{name}", {name}}}, ' for name in names)} {{0}} }};
    """

    return prune(source)


def prune(source: str) -> str:
    """Blanks the functions that nothing refers to any more, so that the shim needs none of their Win32."""
    code = re.sub(r'/\*.*?\*/|"(?:\\.|[^"\\\n])*"', "", source, flags=re.S)
    uses = collections.Counter(re.findall(r"\w+", code))
    pruned = FUNCTION.sub(lambda f: f[0] if uses[f[1]] > 1 else "\n" * f[0].count("\n"), source)
    return source if pruned == source else prune(pruned)


def program(suite: str, windows: bool) -> Path:
    """The path of the program for one source file, built first if need be."""
    file, digest = SOURCES[suite]
    path = Path(output(KIT / "debian-source", "wine")) / "dlls" / file
    source = path.read_bytes()
    if not hashlib.sha1(source).hexdigest().startswith(digest):
        sys.exit(f"{path} is not Wine 10.0's")
    if windows and suite in d3dx.SOURCES:
        sys.exit("D3DX's tests are built only for a native library")

    inputs = [
        *sorted(HERE.glob("*.py")),
        HERE / "excluded.txt",
        HERE / "trims.txt",
        *sorted(HERE.glob("shim/**/*.[ch]")),
    ]
    build = CACHE / hashlib.sha1(b"".join(path.read_bytes() for path in inputs)).hexdigest()[:12]
    target = build / (f"{suite}.exe" if windows else suite)
    target.parent.mkdir(parents=True, exist_ok=True)
    with open(build / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if target.exists():
            return target
        (build / f"{suite}.c").write_text(adapt(suite, source.decode()).replace("#include <initguid.h>", ""))
        compiler: list[str | Path]
        if windows:
            compiler = ["x86_64-w64-mingw32-gcc-posix", HERE / "shim/windows.c", "-DCONST_VTABLE"]
            libraries = ["-static", "-ld3d9", "-ldxguid", "-luuid"]
        else:
            # Always the reference headers: the point is the binary interface.
            headers = output(KIT / "reference-headers").split()
            compiler = [
                "gcc",
                HERE / "shim/linux.c",
                "-include",
                HERE / "shim/win32.h",
                *headers,
                *output("pkg-config", "--cflags", "sdl2").split(),
            ]
            libraries = [*output("pkg-config", "--libs", "sdl2").split(), "-ldl", "-lm"]
            if suite in d3dx.SOURCES:
                d3dx.write_headers(build, Path(headers[-1]))
                compiler += [*d3dx.FLAGS, f"-I{build}"]
        partial = build / f"new-{target.name}"
        subprocess.run(
            [
                *compiler,
                "-std=gnu11",
                "-g",
                "-Wno-unused-result",
                "-Werror=implicit-function-declaration",
                f"-I{HERE / 'shim'}",
                f"-I{path.parent}",
                HERE / "shim/harness.c",
                build / f"{suite}.c",
                "-o",
                partial,
                *libraries,
            ],
            check=True,
        )
        partial.rename(target)
    return target
