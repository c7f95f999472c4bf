"""Calls every function of the header with NULL in each pointer, wrong objects, and extreme values in each number.

A crash, a caught panic or a complaint from wgpu ends the process, since D3D9_WGPU_STRICT is set.
"""

import faulthandler
import math
import mmap
import re
import struct
import sys

from support import DEBUG_LIBRARY, ROOT, run

INTEGERS = [0, 1, 3, 0xFF, 0xFFFF, 0x10000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFE, 0xFFFFFFFF]
FLOATS = [math.nan, math.inf, -math.inf, -1, 3e38]
# These take a system's own pointers, of which only NULL can be told from a good one.
FOREIGN = ("Wrap", "SetLogHandler")


class Objects:
    """A device with one object of each interface, ready to draw."""

    def __init__(self, ffi, d3d):
        def make(kind, function, *arguments, shared=False):
            result = ffi.new(f"IDirect3D{kind} **")
            assert function(*arguments, result, *[ffi.NULL] * shared) == 0, ffi.string(d3d.LastErrorReason())
            self.all[f"IDirect3D{kind} *"] = result[0]
            return result[0]

        self.all = {}
        direct3d = self.all["IDirect3D9 *"] = d3d.Direct3DCreate9(32)
        self.parameters = ffi.new(
            "D3DPRESENT_PARAMETERS *", [8, 8, d3d.D3DFMT_A8R8G8B8, 1, 0, 0, 1, ffi.NULL, 1, 1, 75]
        )
        device = make("Device9", d3d.CreateDevice, direct3d, 0, 1, ffi.NULL, 0x80, self.parameters)
        color = d3d.D3DFMT_A8R8G8B8
        managed = d3d.D3DPOOL_MANAGED
        texture = make("Texture9", d3d.CreateTexture, device, 8, 8, 0, 0, color, managed, shared=True)
        make("CubeTexture9", d3d.CreateCubeTexture, device, 8, 0, 0, color, managed, shared=True)
        volume = make("VolumeTexture9", d3d.CreateVolumeTexture, device, 8, 8, 8, 0, 0, color, managed, shared=True)
        make("Volume9", d3d.VolumeTextureGetVolumeLevel, volume, 0)
        make("Surface9", d3d.CreateRenderTarget, device, 8, 8, color, 0, 0, 1, shared=True)
        vertices = make("VertexBuffer9", d3d.CreateVertexBuffer, device, 256, 0, 4, managed, shared=True)
        indices = make("IndexBuffer9", d3d.CreateIndexBuffer, device, 64, 0, d3d.D3DFMT_INDEX16, managed, shared=True)
        elements = ffi.new("D3DVERTEXELEMENT9[]", [(0, 0, 2, 0, 0, 0), (0xFF, 0, 17, 0, 0, 0)])
        layout = make("VertexDeclaration9", d3d.CreateVertexDeclaration, device, elements)
        moves = {"Vertex": [0xFFFE0101, 1, 0xC00F0000], "Pixel": [0xFFFF0101, 1, 0x800F0000]}
        for stage, start in moves.items():
            code = ffi.new("DWORD[]", [*start, 0xA0E40000, 0xFFFF])
            make(f"{stage}Shader9", getattr(d3d, f"Create{stage}Shader"), device, code)
        make("StateBlock9", d3d.CreateStateBlock, device, d3d.D3DSBT_ALL)
        make("Query9", d3d.CreateQuery, device, d3d.D3DQUERYTYPE_OCCLUSION)
        make("SwapChain9", d3d.GetSwapChain, device, 0)
        self.device = device
        self.texture = texture
        d3d.SetVertexDeclaration(device, layout)
        d3d.SetStreamSource(device, 0, vertices, 0, 12)
        d3d.SetIndices(device, indices)

    def find(self, name):
        return self.all.get(name.replace("Ex *", " *").replace("BaseTexture", "Texture"))


def sweep():
    sys.path.insert(0, str(ROOT / "c_examples/python"))
    import d3d9_wgpu

    faulthandler.enable()
    ffi, d3d = d3d9_wgpu.load(ROOT / "include", DEBUG_LIBRARY)
    handler = {}
    calls = 0
    # Untouched pages cost nothing, so whatever size a call is told, the memory is there.
    plenty = mmap.mmap(-1, 1 << 33, flags=mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | 0x4000)

    def usual(name, position, kind, objects):
        if kind.kind == "function":
            return handler.setdefault(kind, ffi.callback(kind, lambda *_: None))
        if kind.kind != "pointer":
            return 1
        if kind.cname == "D3DPRESENT_PARAMETERS *":
            return objects.parameters
        known = objects.texture if (position, kind.cname) == (0, "void *") else objects.find(kind.cname)
        if name.startswith(FOREIGN) or kind.cname == "void *" and name.startswith(("CreateDevice", "Present")):
            return ffi.NULL
        return ffi.cast(kind, ffi.from_buffer(plenty) if known is None else known)

    def unusual(name, kind, objects):
        if kind.kind in ("pointer", "function"):
            takes_object = objects.find(kind.cname) is not None
            return [ffi.NULL, *(ffi.cast(kind, other) for other in objects.all.values() if takes_object)]
        return FLOATS if kind.cname == "float" else [ffi.cast(kind, value) for value in INTEGERS]

    # HRESULT and BOOL are one type to cffi, so the header's text tells them apart.
    header = (ROOT / "include/d3d9_wgpu.h").read_text()
    gives_hresult = set(re.findall(r"^HRESULT (?:WINAPI )?(\w+)\(", header, re.MULTILINE))
    assert len(gives_hresult) > 150

    def check_refusal(name, result):
        """A NULL object gives a failure, or 0 from a function that has no HRESULT, and a reason."""
        if name in gives_hresult:
            assert result < 0, f"{name} accepts a NULL object"
        elif isinstance(result, int):
            assert result == 0, f"{name} gives {result} for a NULL object"
        assert ffi.string(d3d.LastErrorReason()).decode().startswith(f"{name}: ")

    exports = (ROOT / "tests/exports.txt").read_text().split()
    declared = header + (ROOT / "include/d3d9.h").read_text()
    for name in (name for name in exports if re.search(rf"\b{name}\(", declared)):
        print(name, flush=True)
        function = getattr(d3d, name)
        objects = Objects(ffi, d3d)
        kinds = ffi.typeof(function).args
        shares = "Create" in name and kinds[-1:] == (ffi.typeof("void **"),)
        for fill in (b"\0", b"\xff", struct.pack("i", 0x7FFFFFFF), struct.pack("f", math.nan), struct.pack("i", 1)):
            for position, kind in enumerate(kinds):
                for value in unusual(name, kind, objects):
                    arguments = [usual(name, *numbered, objects) for numbered in enumerate(kinds)]
                    if shares:
                        arguments[-1] = ffi.NULL
                    arguments[position] = value
                    # Memory that holds objects, as in these two calls, cannot hold garbage.
                    if name == "SetPrivateData" and int(arguments[4]) & 1:
                        arguments[4] = 0
                    plenty[:256] = bytes(256) if name == "CheckResourceResidency" else (fill * 256)[:256]
                    result = function(*arguments)
                    calls += 1
                    if position == 0 and value == ffi.NULL and objects.find(kind.cname):
                        check_refusal(name, result)
            d3d.DrawPrimitive(objects.device, d3d.D3DPT_TRIANGLELIST, 0, 1)
            d3d.Present(objects.device, ffi.NULL, ffi.NULL, ffi.NULL, ffi.NULL)
        for owned in objects.all.values():
            d3d.Release(owned)
    print(calls)


def test_no_argument_crashes_any_function():
    assert int(run(sys.executable, __file__).stdout.split()[-1]) > 20000


if __name__ == "__main__":
    sweep()
