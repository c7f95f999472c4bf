// Paints the textures, a texel at a time.
#include <algorithm>
#include <cmath>

#include "assets.h"

namespace {

// 0 up to `from`, 1 from `to` on, and smooth between.
float step(float from, float to, float value) {
    const float share = std::min(std::max((value - from) / (to - from), 0.0f), 1.0f);
    return share * share * (3 - 2 * share);
}

D3DXCOLOR mix(const D3DXCOLOR &from, const D3DXCOLOR &to, float share) { return from + (to - from) * share; }

// From 0 to 1, and the same on every machine.
float scramble(unsigned seed) {
    for (int round = 0; round < 3; round++) seed = (seed ^ seed >> 15) * 0x9e3779b1u + 1;
    return static_cast<float>(seed >> 8) / (1 << 24);
}

struct Distances {
    float nearest;
    float second;
};

// Each cell of a grid that wraps has a dot somewhere. These are the distances to the nearest two, in cells.
Distances to_dots(const D3DXVECTOR2 &place, int columns, int rows) {
    const D3DXVECTOR2 scaled(place.x * columns, place.y * rows);
    Distances distances = {9, 9};
    for (int neighbour = 0; neighbour < 9; neighbour++) {
        const int column = static_cast<int>(std::floor(scaled.x)) + neighbour % 3 - 1;
        const int row = static_cast<int>(std::floor(scaled.y)) + neighbour / 3 - 1;
        const unsigned cell = (column + columns) % columns * rows + (row + rows) % rows;
        const D3DXVECTOR2 offset = D3DXVECTOR2(column + scramble(2 * cell), row + scramble(2 * cell + 1)) - scaled;
        const float distance = D3DXVec2Length(&offset);
        distances.second = std::min(distances.second, std::max(distance, distances.nearest));
        distances.nearest = std::min(distances.nearest, distance);
    }
    return distances;
}

// Orange, with blue rings.
D3DXCOLOR skin(const D3DXVECTOR2 &place, int columns, int rows) {
    const float speckle = to_dots(place, 5 * columns, 5 * rows).nearest;
    const float to_ring = std::fabs(to_dots(place, columns, rows).nearest - 0.2f);
    D3DXCOLOR color = mix(0xffffa347u, 0xffee6526u, step(0.1f, 0.6f, speckle));
    color = mix(0xff5a1c20u, color, step(0.07f, 0.16f, to_ring));
    return mix(0xff38c8ffu, color, step(0.03f, 0.06f, to_ring));
}

// u goes round the body, and v from its top to its underside.
D3DXCOLOR body(const D3DXVECTOR2 &place) {
    const D3DXVECTOR2 from_eye((std::fabs(place.x - 0.5f) - 0.095f) * 1.1f, place.y - 0.655f);
    const D3DXVECTOR2 from_pupil(from_eye.x * 0.62f, from_eye.y * 1.25f);
    const float to_eye = D3DXVec2Length(&from_eye);
    D3DXCOLOR color = mix(0xffee6526u, skin(place, 12, 10), step(0.06f, 0.09f, to_eye) * step(0.02f, 0.1f, place.y));
    color = mix(0xff5a1c20u, color, step(0.050f, 0.058f, to_eye));
    color = mix(0xfffff2c0u, color, step(0.044f, 0.048f, to_eye));
    return mix(0xff100c14u, color, step(0.019f, 0.022f, D3DXVec2Length(&from_pupil)));
}

// u goes round the arm, with the underside in the middle. v goes along it, and repeats.
D3DXCOLOR arm(const D3DXVECTOR2 &place) {
    const int suckers = 6;
    const float from_middle = std::fabs(place.x - 0.5f);
    const float along = place.y * suckers + (place.x < 0.5f ? 0.5f : 0);
    const D3DXVECTOR2 from_sucker((from_middle - 0.085f) * suckers, along - std::floor(along) - 0.5f);
    const float to_sucker = D3DXVec2Length(&from_sucker);
    D3DXCOLOR underside = mix(0xffb85a58u, 0xfffff4e0u, step(0.1f, 0.24f, to_sucker));
    underside = mix(underside, 0xffe89878u, step(0.34f, 0.42f, to_sucker));
    return mix(underside, skin(place, 3, 3), step(0.17f, 0.24f, from_middle));
}

// Ripples, under the net of light that the waves above cast.
D3DXCOLOR sand(const D3DXVECTOR2 &place) {
    const D3DXVECTOR2 waver(std::sin(6 * D3DX_PI * place.y), std::sin(8 * D3DX_PI * place.x));
    const Distances net = to_dots(place + waver * 0.02f, 6, 6);
    const float ripple = std::sin(2 * D3DX_PI * (11 * place.y + 2 * place.x) + 1.5f * waver.y);
    const float grain = to_dots(place, 90, 90).nearest;
    const D3DXCOLOR ground = mix(0xff4f8d90u, 0xff6ca59cu, 0.5f + 0.3f * ripple + 0.4f * grain);
    return mix(ground, 0xffc4ecd8u, 0.6f * (1 - step(0, 0.16f, net.second - net.nearest)));
}

using Painter = D3DXCOLOR (*)(const D3DXVECTOR2 &place);

void WINAPI paint_texel(D3DXVECTOR4 *texel, const D3DXVECTOR2 *place, const D3DXVECTOR2 *, void *painter) {
    const D3DXCOLOR color = (*static_cast<Painter *>(painter))(*place);
    *texel = D3DXVECTOR4(color.r, color.g, color.b, 1);
}

void save(IDirect3DDevice9 *device, const char *path, UINT size, Painter painter) {
    Owned<IDirect3DTexture9> texture;
    CHECK(D3DXCreateTexture(device, size, size, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_SYSTEMMEM, &texture));
    CHECK(D3DXFillTexture(texture, paint_texel, &painter));
    CHECK(D3DXSaveTextureToFileA(path, D3DXIFF_PNG, texture, nullptr));
}

}  // namespace

void save_textures(IDirect3DDevice9 *device) {
    save(device, BODY_FILE, 512, body);
    save(device, ARM_FILE, 256, arm);
    save(device, SAND_FILE, 512, sand);
}
