// Lights a mesh once with ProcessVertices, and draws the result with several textures. Plain Direct3D 9, on COM.
#include <d3d9.h>

#include <cmath>
#include <vector>

#include "example.h"

namespace {

constexpr UINT SIDE = 64;
constexpr UINT CELLS = 16;

struct Model {
    D3DVECTOR position, normal;
    float u, v;
};
constexpr DWORD MODEL_FVF = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1;

struct Lit {
    float x, y, z, rhw;
    D3DCOLOR diffuse;
    float u, v;
};
constexpr DWORD LIT_FVF = D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX1;

// The near half of an upright cylinder, as a strip.
std::vector<Model> half_cylinder() {
    std::vector<Model> mesh;
    for (UINT column = 0; column <= CELLS; column++) {
        const float u = float(column) / CELLS;
        const float x = -std::cos(u * 3.14159265f);
        const float z = -std::sin(u * 3.14159265f);
        for (float y : {-1.0f, 1.0f}) mesh.push_back({{x, y, 0.5f + z / 4}, {x, 0, z}, u, (1 - y) / 2});
    }
    return mesh;
}

IDirect3DTexture9 *plain_texture(IDirect3DDevice9 *device, D3DCOLOR color) {
    IDirect3DTexture9 *texture;
    D3DLOCKED_RECT locked;
    CHECK(device->CreateTexture(1, 1, 1, 0, D3DFMT_X8R8G8B8, D3DPOOL_MANAGED, &texture, nullptr));
    CHECK(texture->LockRect(0, &locked, nullptr, 0));
    *static_cast<D3DCOLOR *>(locked.pBits) = color;
    CHECK(texture->UnlockRect(0));
    return texture;
}

IDirect3DVertexBuffer9 *transform_and_light(IDirect3DDevice9 *device, const std::vector<Model> &mesh) {
    const UINT count = UINT(mesh.size());
    IDirect3DVertexBuffer9 *source;
    IDirect3DVertexBuffer9 *result;
    void *memory;
    CHECK(device->CreateVertexBuffer(count * sizeof(Model), 0, MODEL_FVF, D3DPOOL_SYSTEMMEM, &source, nullptr));
    CHECK(device->CreateVertexBuffer(count * sizeof(Lit), 0, LIT_FVF, D3DPOOL_MANAGED, &result, nullptr));
    CHECK(source->Lock(0, 0, &memory, 0));
    memcpy(memory, mesh.data(), count * sizeof(Model));
    CHECK(source->Unlock());

    D3DLIGHT9 light = {};
    light.Type = D3DLIGHT_DIRECTIONAL;
    light.Diffuse = {1, 1, 1, 1};
    light.Direction = {0, 0, 1};
    D3DMATERIAL9 material = {};
    material.Diffuse = {1, 1, 1, 1};
    CHECK(device->SetLight(0, &light));
    CHECK(device->LightEnable(0, TRUE));
    CHECK(device->SetMaterial(&material));
    CHECK(device->SetFVF(MODEL_FVF));
    CHECK(device->SetStreamSource(0, source, 0, sizeof(Model)));
    CHECK(device->ProcessVertices(0, 0, count, result, nullptr, 0));
    source->Release();
    return result;
}

}  // namespace

int main() {
    IDirect3DDevice9 *device = open_device(present_parameters(nullptr, SIDE, SIDE));
    IDirect3DVertexBuffer9 *lit = transform_and_light(device, half_cylinder());
    CHECK(device->SetFVF(LIT_FVF));
    CHECK(device->SetStreamSource(0, lit, 0, sizeof(Lit)));

    for (int shift : {0, 8, 16}) {
        IDirect3DTexture9 *texture = plain_texture(device, 255u << shift);
        CHECK(device->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0));
        CHECK(device->BeginScene());
        CHECK(device->SetTexture(0, texture));
        CHECK(device->DrawPrimitive(D3DPT_TRIANGLESTRIP, 0, 2 * CELLS));
        CHECK(device->EndScene());
        texture->Release();

        // The middle faces the light. Half way to the edge the cosine is 0.866.
        std::vector<DWORD> pixels(SIDE * SIDE);
        read_pixels(device, SIDE, SIDE, pixels.data());
        const DWORD *row = &pixels[SIDE / 2 * SIDE];
        EXPECT(row[SIDE / 2] == 255u << shift && std::abs(int(row[SIDE / 4] >> shift) - 221) <= 2);
    }
    puts("One lit mesh was drawn with three textures.");

    lit->Release();
    return int(device->Release());
}
