/* What the examples share: a check that prints the reason for a refusal, a device, and reading the picture back. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <d3d9_wgpu.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
using namespace d3d9;
#endif

#define CHECK(call) check((call), __FILE__, __LINE__)
#define EXPECT(condition) expect((condition), #condition, __FILE__, __LINE__)

static inline void check(HRESULT result, const char *file, int line) {
    if (SUCCEEDED(result)) return;
    fprintf(stderr, "%s:%d: %s\n", file, line, LastErrorReason());
    exit(1);
}

static inline void expect(int holds, const char *condition, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
    exit(1);
}

/* A NULL window needs no display. A size of 0 is the window's. */
static inline D3DPRESENT_PARAMETERS present_parameters(HWND window, UINT width, UINT height) {
    D3DPRESENT_PARAMETERS parameters;
    memset(&parameters, 0, sizeof parameters);
    parameters.BackBufferWidth = width;
    parameters.BackBufferHeight = height;
    parameters.BackBufferFormat = D3DFMT_X8R8G8B8;
    parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
    parameters.hDeviceWindow = window;
    parameters.Windowed = TRUE;
    parameters.EnableAutoDepthStencil = TRUE;
    parameters.AutoDepthStencilFormat = D3DFMT_D24S8;
    return parameters;
}

static inline IDirect3DDevice9 *open_device(D3DPRESENT_PARAMETERS parameters) {
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    IDirect3DDevice9 *device;
    CHECK(direct3d ? D3D_OK : E_FAIL);
    CHECK(CreateDevice(direct3d, D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, parameters.hDeviceWindow,
                       D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters, &device));
    Release(direct3d);
    return device;
}

/* Copies the render target, which is `width` by `height`, to `pixels` as 0xRRGGBB. */
static inline void read_pixels(IDirect3DDevice9 *device, UINT width, UINT height, DWORD *pixels) {
    IDirect3DSurface9 *target;
    IDirect3DSurface9 *copy;
    D3DLOCKED_RECT locked;
    CHECK(GetRenderTarget(device, 0, &target));
    CHECK(CreateOffscreenPlainSurface(device, width, height, D3DFMT_X8R8G8B8, D3DPOOL_SYSTEMMEM, &copy, NULL));
    CHECK(GetRenderTargetData(device, target, copy));
    CHECK(SurfaceLockRect(copy, &locked, NULL, D3DLOCK_READONLY));
    for (UINT y = 0; y < height; y++) {
        const DWORD *row = (const DWORD *)((const char *)locked.pBits + y * locked.Pitch);
        for (UINT x = 0; x < width; x++) pixels[y * width + x] = row[x] & 0xffffff;
    }
    CHECK(SurfaceUnlockRect(copy));
    Release(copy);
    Release(target);
}

#endif
