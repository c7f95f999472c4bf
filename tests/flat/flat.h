// Cases for what only this library has. They link to it, and run with tests/acceptance/run --dir.
#pragma once
#include <d3d9_wgpu.h>

#include "harness.h"

using namespace d3d9;

inline D3D9WGPU_STATISTICS statistics() {
    D3D9WGPU_STATISTICS counters = {};
    counters.Size = sizeof counters;
    OK(GetStatistics(dev, &counters));
    return counters;
}

// How far a counter moves during `work`.
template <class Work> uint64_t growth(uint64_t D3D9WGPU_STATISTICS::*counter, Work work) {
    const uint64_t before = statistics().*counter;
    work();
    return statistics().*counter - before;
}

inline bool reason_has(const char *text) { return std::strstr(LastErrorReason(), text); }

inline HRESULT present() { return dev->Present(nullptr, nullptr, nullptr, nullptr); }

inline void reset() {
    OK(dev->Reset(&parameters));
    plain_state();
}

inline IDirect3DTexture9 *texture(UINT side, UINT levels, D3DPOOL pool, DWORD usage = 0, D3DFORMAT format = D3DFMT_A8R8G8B8) {
    IDirect3DTexture9 *created;
    OK(dev->CreateTexture(side, side, levels, usage, format, pool, &created, nullptr));
    return created;
}

inline void paint(IDirect3DTexture9 *target, RECT area, DWORD color, DWORD flags = 0, UINT level = 0) {
    D3DLOCKED_RECT locked;
    OK(target->LockRect(level, &locked, &area, flags));
    for (int y = 0; y < area.bottom - area.top; y++)
        std::fill_n((DWORD *)((char *)locked.pBits + y * locked.Pitch), area.right - area.left, color);
    OK(target->UnlockRect(level));
}

// Stretches a texture over a square of the target, so that a texture of that size lands texel on pixel.
inline void draw_texture(IDirect3DTexture9 *shown, float left, float top, float side) {
    float vertices[4][6];
    for (int corner = 0; corner < 4; corner++) {
        const float u = corner % 2, v = corner / 2, vertex[] = {left + u * side - 0.5f, top + v * side - 0.5f, 0, 1, u, v};
        std::copy_n(vertex, 6, vertices[corner]);
    }
    OK(dev->SetFVF(D3DFVF_XYZRHW | D3DFVF_TEX1));
    OK(dev->SetTexture(0, shown));
    OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLESTRIP, 2, vertices, sizeof vertices[0]));
    OK(dev->SetTexture(0, nullptr));
}
