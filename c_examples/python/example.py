#!/usr/bin/env python3
"""Usage: example.py INCLUDE_FOLDER LIBRARY PICTURE.png

Streams vertices, updates a dirty rectangle, lives through a lost device and saves the picture, on the flat API.
"""

import struct
import sys
from pathlib import Path
from typing import Any

import d3d9_wgpu
from PIL import Image

SIDE = 256
TILES = 4
TEXELS = 16
VERTEX = struct.Struct("4f2f")
QUAD_BYTES = 4 * VERTEX.size

ffi, d3d = d3d9_wgpu.load(Path(sys.argv[1]), Path(sys.argv[2]))
NULL = ffi.NULL


def check(result: int) -> None:
    if result < 0:
        raise RuntimeError(ffi.string(d3d.LastErrorReason()).decode())


def quad(tile: int) -> bytes:
    """One of the tiles on the picture's diagonal."""
    size = SIDE / TILES
    corners = [(0, 0), (1, 0), (0, 1), (1, 1)]
    return b"".join(VERTEX.pack((tile + u) * size - 0.5, (tile + v) * size - 0.5, 0, 1, u, v) for u, v in corners)


def stream(buffer: Any, _user: Any = None) -> None:
    for tile in range(TILES):
        option = d3d.D3D9WGPU_SETDATA_NOOVERWRITE if tile else d3d.D3D9WGPU_SETDATA_DISCARD
        check(d3d.SetData(buffer, tile * QUAD_BYTES, quad(tile), QUAD_BYTES, option))


def paint(texture: Any, low: int, high: int, color: int) -> None:
    locked = ffi.new("D3DLOCKED_RECT *")
    check(d3d.LockRect(texture, 0, locked, NULL, d3d.D3DLOCK_NO_DIRTY_UPDATE))
    for y in range(low, high):
        ffi.cast("DWORD *", ffi.cast("char *", locked.pBits) + y * locked.Pitch)[low:high] = [color] * (high - low)
    check(d3d.UnlockRect(texture, 0))
    check(d3d.AddDirtyRect(texture, ffi.new("RECT *", (low, low, high, high))))


def draw(device: Any, buffer: Any, texture: Any) -> None:
    check(d3d.Clear(device, 0, NULL, d3d.D3DCLEAR_TARGET, 0x102040, 1, 0))
    check(d3d.BeginScene(device))
    check(d3d.SetFVF(device, d3d.D3DFVF_XYZRHW | d3d.D3DFVF_TEX1))
    check(d3d.SetStreamSource(device, 0, buffer, 0, VERTEX.size))
    check(d3d.SetTexture(device, 0, ffi.cast("IDirect3DBaseTexture9 *", texture)))
    for tile in range(TILES):
        check(d3d.DrawPrimitive(device, d3d.D3DPT_TRIANGLESTRIP, tile * 4, 2))
    check(d3d.EndScene(device))


def read_picture(device: Any) -> Image.Image:
    target = ffi.new("IDirect3DSurface9 **")
    copy = ffi.new("IDirect3DSurface9 **")
    locked = ffi.new("D3DLOCKED_RECT *")
    check(d3d.GetRenderTarget(device, 0, target))
    check(d3d.CreateOffscreenPlainSurface(device, SIDE, SIDE, d3d.D3DFMT_X8R8G8B8, d3d.D3DPOOL_SYSTEMMEM, copy, NULL))
    check(d3d.GetRenderTargetData(device, target[0], copy[0]))
    check(d3d.SurfaceLockRect(copy[0], locked, NULL, d3d.D3DLOCK_READONLY))
    rows = ffi.buffer(locked.pBits, SIDE * locked.Pitch)[:]
    picture = Image.frombytes("RGB", (SIDE, SIDE), rows, "raw", "BGRX", locked.Pitch)
    check(d3d.SurfaceUnlockRect(copy[0]))
    d3d.Release(copy[0])
    d3d.Release(target[0])
    return picture


def main() -> None:
    direct3d = d3d.Direct3DCreate9(d3d.D3D_SDK_VERSION)
    check(0 if direct3d else -1)
    parameters = ffi.new("D3DPRESENT_PARAMETERS *", {"BackBufferWidth": SIDE, "BackBufferHeight": SIDE, "Windowed": 1})
    parameters.BackBufferFormat = d3d.D3DFMT_X8R8G8B8
    parameters.SwapEffect = d3d.D3DSWAPEFFECT_DISCARD
    device = ffi.new("IDirect3DDevice9 **")
    buffer = ffi.new("IDirect3DVertexBuffer9 **")
    texture = ffi.new("IDirect3DTexture9 **")
    behavior = d3d.D3DCREATE_HARDWARE_VERTEXPROCESSING
    check(d3d.CreateDevice(direct3d, 0, d3d.D3DDEVTYPE_HAL, NULL, behavior, parameters, device))
    check(d3d.CreateDynamicVertexBuffer(device[0], TILES * QUAD_BYTES, d3d.D3DUSAGE_WRITEONLY, 0, buffer))
    check(d3d.CreateTexture(device[0], TEXELS, TEXELS, 1, 0, d3d.D3DFMT_X8R8G8B8, d3d.D3DPOOL_MANAGED, texture, NULL))

    # The library keeps only the callback's address, so this reference must outlive the subscription.
    on_content_lost = ffi.callback("void(IDirect3DVertexBuffer9 *, void *)", stream)
    check(d3d.AddContentLostHandler(buffer[0], on_content_lost, NULL))
    stream(buffer[0])
    paint(texture[0], 0, TEXELS, 0xFF8000)
    draw(device[0], buffer[0], texture[0])

    check(d3d.SetDeviceLost(device[0], True))
    check(d3d.SetDeviceLost(device[0], False))
    check(d3d.Reset(device[0], parameters))
    draw(device[0], buffer[0], texture[0])
    paint(texture[0], 4, 12, 0xFFFFFF)
    draw(device[0], buffer[0], texture[0])

    picture = read_picture(device[0])
    picture.save(sys.argv[3])
    seen = [picture.getpixel(at) for at in [(196, 196), (224, 224), (224, 32)]]
    assert seen == [(255, 128, 0), (255, 255, 255), (16, 32, 64)], seen
    for owned in (texture[0], buffer[0], device[0], direct3d):
        d3d.Release(owned)
    print(f"Wrote {sys.argv[3]}")


if __name__ == "__main__":
    main()
