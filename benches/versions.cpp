// A sprite ring and a lit scene, for Direct3D 8 or 9 as VERSION says. It prints the process's CPU time for a frame of
// each, in milliseconds. benches/versions builds both and compares them.
#if VERSION == 8
#include <d3d8.h>
#define NAMED(name) name##8
#define ONLY_IN_9(...)
#else
#include <d3d9.h>
#define NAMED(name) name##9
#define ONLY_IN_9(...) __VA_ARGS__,
#endif

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#define OK(call) \
    if (FAILED(call)) std::exit(std::fprintf(stderr, "%s failed\n", #call) > 0)

static NAMED(IDirect3DDevice) *device;
static NAMED(IDirect3DTexture) *textures[16];

#if VERSION == 8
using Locked = BYTE *;
#define CREATE(method, ...) OK(device->method(__VA_ARGS__))
static void set_fvf(DWORD fvf) { OK(device->SetVertexShader(fvf)); }
static void set_indices(IDirect3DIndexBuffer8 *indices) { OK(device->SetIndices(indices, 0)); }
#else
using Locked = void *;
#define CREATE(method, ...) OK(device->method(__VA_ARGS__, nullptr))
static void set_fvf(DWORD fvf) { OK(device->SetFVF(fvf)); }
static void set_indices(IDirect3DIndexBuffer9 *indices) { OK(device->SetIndices(indices)); }
#endif

template <class Buffer> static void write(Buffer *buffer, UINT offset, const void *data, UINT size, DWORD flags) {
    Locked locked;
    OK(buffer->Lock(offset, size, &locked, flags));
    std::memcpy(locked, data, size);
    OK(buffer->Unlock());
}

template <class Frame> static void measure(Frame frame) {
    const int warm_up = 30;
    const int frames = 400;
    std::clock_t start = 0;
    for (int index = -warm_up; index < frames; index++) {
        if (index == 0) start = std::clock();
        OK(device->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0));
        OK(device->BeginScene());
        frame();
        OK(device->EndScene());
        OK(device->Present(nullptr, nullptr, nullptr, nullptr));
    }
    std::printf("%f ", 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC / frames);
}

// 2,000 sprites, with a lock and a draw each.
static void ring() {
    struct Corner {
        float x, y, z, w, u, v;
    };
    const UINT capacity = 1000;
    NAMED(IDirect3DVertexBuffer) *buffer;
    CREATE(CreateVertexBuffer, capacity * 4 * sizeof(Corner), D3DUSAGE_DYNAMIC | D3DUSAGE_WRITEONLY, 0, D3DPOOL_DEFAULT, &buffer);
    OK(device->SetStreamSource(0, buffer, ONLY_IN_9(0) sizeof(Corner)));
    set_fvf(D3DFVF_XYZRHW | D3DFVF_TEX1);
    measure([&] {
        for (UINT sprite = 0; sprite < 2000; sprite++) {
            const float x = sprite % 250;
            const Corner corners[] = {{x, 0, 0, 1, 0, 0}, {x + 2, 0, 0, 1, 1, 0}, {x, 2, 0, 1, 0, 1}, {x + 2, 2, 0, 1, 1, 1}};
            const UINT slot = sprite % capacity;
            write(buffer, slot * sizeof corners, corners, sizeof corners, slot ? D3DLOCK_NOOVERWRITE : D3DLOCK_DISCARD);
            if (sprite % 16 == 0) OK(device->SetTexture(0, textures[sprite / 16 % 16]));
            OK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, slot * 4, 2));
        }
    });
}

// 500 lit meshes, each with its own buffers, texture, matrix and material.
static void lit_scene() {
    const float vertices[3][8] = {{0, 0, 0, 0, 0, -1, 0, 0}, {0, 0.02f, 0, 0, 0, -1, 0, 1}, {0.02f, 0, 0, 0, 0, -1, 1, 0}};
    const WORD order[] = {0, 1, 2};
    struct {
        NAMED(IDirect3DVertexBuffer) *vertices;
        NAMED(IDirect3DIndexBuffer) *indices;
    } meshes[50];
    for (auto &mesh : meshes) {
        CREATE(CreateVertexBuffer, sizeof vertices, D3DUSAGE_WRITEONLY, 0, D3DPOOL_MANAGED, &mesh.vertices);
        CREATE(CreateIndexBuffer, sizeof order, D3DUSAGE_WRITEONLY, D3DFMT_INDEX16, D3DPOOL_MANAGED, &mesh.indices);
        write(mesh.vertices, 0, vertices, sizeof vertices, 0);
        write(mesh.indices, 0, order, sizeof order, 0);
    }
    NAMED(D3DLIGHT) light = {};
    light.Type = D3DLIGHT_DIRECTIONAL;
    light.Diffuse = {1, 1, 1, 1};
    light.Direction = {0, 0, 1};
    OK(device->SetLight(0, &light));
    OK(device->LightEnable(0, TRUE));
    measure([&] {
        for (int index = 0; index < 500; index++) {
            const D3DMATRIX world = {{{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, index / 250.0f - 1, 0, 0.5f, 1}}};
            NAMED(D3DMATERIAL) material = {};
            material.Diffuse = {index / 500.0f, 1, 1, 1};
            OK(device->SetTransform(D3DTS_WORLD, &world));
            OK(device->SetMaterial(&material));
            OK(device->SetTexture(0, textures[index % 16]));
            OK(device->SetStreamSource(0, meshes[index % 50].vertices, ONLY_IN_9(0) sizeof vertices[0]));
            set_indices(meshes[index % 50].indices);
            set_fvf(D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1);
            OK(device->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, ONLY_IN_9(0) 0, 3, 0, 1));
        }
    });
}

int main() {
    D3DPRESENT_PARAMETERS parameters = {};
    parameters.BackBufferWidth = parameters.BackBufferHeight = 256;
    parameters.BackBufferFormat = D3DFMT_X8R8G8B8;
    parameters.SwapEffect = D3DSWAPEFFECT_DISCARD;
    parameters.Windowed = parameters.EnableAutoDepthStencil = TRUE;
    parameters.AutoDepthStencilFormat = D3DFMT_D24S8;
#if VERSION == 9
    parameters.PresentationInterval = D3DPRESENT_INTERVAL_IMMEDIATE;
#endif
    auto *direct3d = NAMED(Direct3DCreate)(D3D_SDK_VERSION);
    OK(direct3d->CreateDevice(0, D3DDEVTYPE_HAL, nullptr, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters, &device));
    for (auto &texture : textures) CREATE(CreateTexture, 16, 16, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture);
    ring();
    lit_scene();
    std::puts("");
}
