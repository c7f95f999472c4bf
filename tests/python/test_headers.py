"""Our headers beside a port's own declarations."""

import subprocess

import pytest
from support import ROOT

LANGUAGES = {
    "c99": ["-xc", "-std=c99"],
    "c17": ["-xc", "-std=c17"],
    "c++98": ["-xc++", "-std=c++98"],
    "c++20": ["-xc++", "-std=c++20"],
}
DIRECT3D = "#include <d3d9.h>\n#include <d3dx9.h>\n"
HAS_FOUR_BYTE_BOOL = "typedef char same_layout[sizeof(((D3DPRESENT_PARAMETERS *)0)->Windowed) == 4 ? 1 : -1];\n"

OWN_WINDOWS_H = """#pragma once
#include <stdint.h>
#include <wchar.h>
#define _WINDOWS_
#define WINAPI
#define TRUE (!0)
#define FAILED(hr) ((hr) < 0)
#define S_OK 0
typedef int BOOL, INT, LONG, HRESULT;
typedef unsigned UINT, DWORD, ULONG;
typedef unsigned char BYTE;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef long long LONGLONG;
typedef unsigned long long UINT64, ULONGLONG;
typedef char CHAR;
typedef wchar_t WCHAR;
typedef size_t SIZE_T;
typedef void *HANDLE, *HDC, *HMONITOR, *HMODULE;
typedef struct GameWindow *HWND;
typedef struct { DWORD Data1; WORD Data2, Data3; BYTE Data4[8]; } GUID;
typedef struct { DWORD LowPart; LONG HighPart; } LUID;
typedef union { LONGLONG QuadPart; } LARGE_INTEGER;
typedef struct { LONG left, top, right, bottom; } RECT;
typedef struct { LONG x, y; } POINT;
typedef struct { LONG cx, cy; } SIZE;
typedef struct { BYTE peRed, peGreen, peBlue, peFlags; } PALETTEENTRY;
typedef struct RGNDATA RGNDATA;
"""

PROGRAMS = {
    "xmd_first": "#include <X11/Xmd.h>\n" + DIRECT3D + "BOOL full_screen;",
    "xmd_last": DIRECT3D + "#include <X11/Xmd.h>\ntypedef char still_ours[sizeof(BOOL) == 4 ? 1 : -1];",
    "handle_declared_forward": "struct HWND__;\ntypedef struct HWND__ *HWND;\n"
    + DIRECT3D
    + "struct HWND__ *window_of(D3DPRESENT_PARAMETERS *given) { return given->hDeviceWindow; }",
    "any_pointer_as_a_window": DIRECT3D
    + "struct SDL_Window;\nHWND handle(struct SDL_Window *window) { return window; }",
    "own_interface": DIRECT3D
    + """#ifndef _WINDOWS_
#error
#endif
#define INTERFACE IPlugin
DECLARE_INTERFACE_(IPlugin, IUnknown) { STDMETHOD(Scale)(THIS_ DOUBLE factor) PURE; };
interface IOther;
STDAPI CreatePlugin(IPlugin **plugin);""",
    "wayland_after_the_flat_header": "#include <d3d9_wgpu.h>\n#include <wayland-client.h>\nconst char *interface;",
    "wayland_first": "#include <wayland-client.h>\n" + DIRECT3D + "const char *interface;",
    "own_win32_functions": DIRECT3D
    + "static int Sleep, GetMessage, min, MSG;\nint sum(void) { return Sleep + GetMessage + min + MSG; }",
}


def compile_text(text, *flags):
    command = ["gcc", "-fsyntax-only", "-Wall", "-Wextra", "-Werror", *flags, f"-I{ROOT}/include", "-"]
    done = subprocess.run(command, input=text + "\n" + HAS_FOUR_BYTE_BOOL, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("program", PROGRAMS)
def test_a_program_compiles(program, language):
    compile_text(PROGRAMS[program], *LANGUAGES[language])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("way", ["included_first", "on_the_path"])
def test_after_a_ports_own_windows_h(tmp_path, way, language):
    if way == "on_the_path":
        (tmp_path / "windows.h").write_text(OWN_WINDOWS_H.replace("#define _WINDOWS_\n", ""))
        compile_text(DIRECT3D + "#include <d3d9_wgpu.h>", f"-I{tmp_path}", *LANGUAGES[language])
    else:
        compile_text(OWN_WINDOWS_H.removeprefix("#pragma once") + DIRECT3D, *LANGUAGES[language])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("flags", [[], [f"-I{ROOT}/include/win32"]], ids=["alone", "with_win32"])
def test_direct3d_8(language, flags):
    program = "#include <d3dx8.h>\nHRESULT end(IDirect3DDevice8 *device) { return IDirect3DDevice8_EndScene(device); }"
    compile_text(program, *flags, *LANGUAGES[language])


@pytest.mark.parametrize("language", ["c++98", "c++20"])
def test_the_win32_layer_takes_the_habits_of_visual_cpp(language):
    program = """#include <d3dx9.h>
#include <cmath>
namespace game { const float INFINITY = FLT_MAX; }
float farthest = INFINITY;
class __declspec(dllexport) __declspec(align(32)) Camera {};
typedef char is_aligned[sizeof(Camera) == 32 ? 1 : -1];"""
    compile_text(program, f"-I{ROOT}/include/win32", *LANGUAGES[language])


def test_objective_c_keeps_its_own_bool():
    program = DIRECT3D + "#include <d3d9_wgpu.h>\n@interface View\n- (BOOL)isOpaque;\n@end\n"
    compile_text(program + "typedef char its_own[sizeof(BOOL) == 1 ? 1 : -1];", "-xobjective-c")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("flags", [[], ["-DUNICODE", "-DWIN32_LEAN_AND_MEAN"]], ids=["narrow", "wide"])
def test_each_header_of_the_win32_layer_stands_alone(language, flags):
    headers = "windows windowsx mmsystem tchar strsafe dinput objbase winuser dxerr9 crtdbg timeapi d3dx9"
    for header in headers.split():
        later = "#include <d3d9.h>\nstruct HWND__;\ntypedef struct HWND__ *HWND;\n"
        # `min` and `max` come from windows.h, and this is slow to compile.
        if header == "windows":
            later += "#ifdef __cplusplus\n#include <algorithm>\n#endif"
        compile_text(f"#include <{header}.h>\n{later}", f"-I{ROOT}/include/win32", *flags, *LANGUAGES[language])
