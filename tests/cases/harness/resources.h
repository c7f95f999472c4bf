// Colours, the usual vertex, and resources that are made in one line.
#pragma once

#include "device.h"

constexpr D3DCOLOR black = 0xff000000;
constexpr D3DCOLOR grey = 0xff404040;  // The background.
constexpr D3DCOLOR red = 0xffff0000;
constexpr D3DCOLOR green = 0xff00ff00;
constexpr D3DCOLOR blue = 0xff0000ff;
constexpr D3DCOLOR yellow = 0xffffff00;
constexpr D3DCOLOR cyan = 0xff00ffff;
constexpr D3DCOLOR white = 0xffffffff;
constexpr D3DFORMAT argb = D3DFMT_A8R8G8B8;
constexpr DWORD dynamic = D3DUSAGE_DYNAMIC | D3DUSAGE_WRITEONLY;

// The colour that stands for a number. Those of neighbours differ clearly.
inline D3DCOLOR colour_of(unsigned number) { return 0xff000020 | (number * 0x9e3779b1u >> 8); }

// ---- Geometry ----

struct Vertex {
    float x, y, z, rhw;
    D3DCOLOR colour;
    float u, v;
};
constexpr DWORD fvf = D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX1;

// Two triangles of a list.
using Quad = std::array<Vertex, 6>;

// Covers size x size pixels, with one texture coordinate throughout.
inline Quad square(int left, int top, int size, D3DCOLOR colour, float u = 0, float v = 0) {
    auto corner = [&](int x, int y) {
        return Vertex{left + x * size - 0.5f, top + y * size - 0.5f, 0.5f, 1, colour, u, v};
    };
    return {corner(0, 0), corner(1, 0), corner(0, 1), corner(0, 1), corner(1, 0), corner(1, 1)};
}

inline Quad quad(int cell, D3DCOLOR colour, float u = 0, float v = 0) {
    return square(cell % 4 * 16, cell / 4 * 16, 16, colour, u, v);
}

// Lets u and v each grow by this much from the left to the right, and from the top to the bottom.
inline Quad mapped(Quad corners, float u_span = 1, float v_span = 1) {
    for (int right : {1, 4, 5}) corners[right].u += u_span;
    for (int bottom : {2, 3, 5}) corners[bottom].v += v_span;
    return corners;
}

inline Quad at_depth(Quad corners, float z) {
    for (Vertex &corner : corners) corner.z = z;
    return corners;
}

struct WorldVertex {
    float x, y, z;
    float normal_x, normal_y, normal_z;
    D3DCOLOR colour;
    float u, v;
};
constexpr DWORD world_fvf = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX1;
using WorldQuad = std::array<WorldVertex, 6>;

// What identity matrices transform into `corners`. It faces the eye.
inline WorldQuad untransformed(const Quad &corners) {
    WorldQuad result;
    for (int i = 0; i < 6; i++) {
        const Vertex &corner = corners[i];
        result[i] = {corner.x / 32 - 1, 1 - corner.y / 32, corner.z, 0, 0, -1, corner.colour, corner.u, corner.v};
    }
    return result;
}

inline Declaration declare(std::vector<D3DVERTEXELEMENT9> elements) {
    Declaration declaration;
    elements.push_back(D3DDECL_END());
    OK(dev->CreateVertexDeclaration(elements.data(), declaration.out()));
    return declaration;
}

// ---- Buffers ----

inline Quad *lock(IDirect3DVertexBuffer9 *buffer, UINT offset, UINT size, DWORD flags) {
    void *data = nullptr;
    OK(buffer->Lock(offset, size, &data, flags));
    return (Quad *)data;
}

template <class Buffer, class T> void store(const Buffer &buffer, UINT offset, const T &value, DWORD flags = 0) {
    void *data;
    OK(buffer->Lock(offset, sizeof value, &data, flags));
    std::memcpy(data, &value, sizeof value);
    OK(buffer->Unlock());
}

template <class T, class Buffer> T load(const Buffer &buffer, UINT offset, DWORD flags = D3DLOCK_READONLY) {
    void *data;
    T value;
    OK(buffer->Lock(offset, sizeof value, &data, flags));
    std::memcpy(&value, data, sizeof value);
    OK(buffer->Unlock());
    return value;
}

inline VertexBuffer blank_buffer(UINT size, DWORD usage, D3DPOOL pool, DWORD buffer_fvf = 0) {
    VertexBuffer buffer;
    OK(dev->CreateVertexBuffer(size, usage, buffer_fvf, pool, buffer.out(), nullptr));
    return buffer;
}

// Its triangles have no area, so they cost the rasteriser nothing.
inline VertexBuffer zeroed_buffer(UINT size, DWORD usage, D3DPOOL pool) {
    VertexBuffer buffer = blank_buffer(size, usage, pool);
    std::memset((void *)lock(buffer, 0, 0, 0), 0, size);
    OK(buffer->Unlock());
    return buffer;
}

template <class T>
VertexBuffer buffer_of(const T &vertices, DWORD usage = 0, D3DPOOL pool = D3DPOOL_MANAGED, DWORD buffer_fvf = 0) {
    VertexBuffer buffer = blank_buffer(sizeof vertices, usage, pool, buffer_fvf);
    store(buffer, 0, vertices);
    return buffer;
}

// Holds one quad for each of `count` cells, from `first` on.
inline VertexBuffer quad_buffer(int first, int count, D3DCOLOR colour, DWORD usage = 0,
                                D3DPOOL pool = D3DPOOL_MANAGED) {
    VertexBuffer buffer = blank_buffer(count * sizeof(Quad), usage, pool, fvf);
    Quad *quads = lock(buffer, 0, 0, 0);
    for (int i = 0; i < count; i++) quads[i] = quad(first + i, colour);
    OK(buffer->Unlock());
    return buffer;
}

inline IndexBuffer blank_index_buffer(UINT size, DWORD usage, D3DPOOL pool, D3DFORMAT format = D3DFMT_INDEX16) {
    IndexBuffer buffer;
    OK(dev->CreateIndexBuffer(size, usage, format, pool, buffer.out(), nullptr));
    return buffer;
}

inline IndexBuffer index_buffer(const std::vector<WORD> &indices = {0, 1, 2, 3, 4, 5}) {
    const UINT size = indices.size() * sizeof(WORD);
    IndexBuffer buffer = blank_index_buffer(size, 0, D3DPOOL_MANAGED);
    void *data;
    OK(buffer->Lock(0, 0, &data, 0));
    std::memcpy(data, indices.data(), size);
    OK(buffer->Unlock());
    return buffer;
}

// The ways to create a buffer.
struct Placement {
    const char *name;
    D3DPOOL pool;
    DWORD usage;
};
constexpr Placement placements[] = {
    {"default", D3DPOOL_DEFAULT, 0},
    {"default write-only", D3DPOOL_DEFAULT, D3DUSAGE_WRITEONLY},
    {"dynamic", D3DPOOL_DEFAULT, dynamic},
    {"managed", D3DPOOL_MANAGED, 0},
    {"system", D3DPOOL_SYSTEMMEM, 0},
    {"dynamic system", D3DPOOL_SYSTEMMEM, D3DUSAGE_DYNAMIC},
};

// ---- Textures and surfaces ----

inline void paint(const D3DLOCKED_RECT &locked, int width, int height, D3DCOLOR colour) {
    for (int y = 0; y < height; y++)
        std::fill_n((D3DCOLOR *)((char *)locked.pBits + y * locked.Pitch), width, colour);
}

inline void fill(IDirect3DTexture9 *texture, int size, D3DCOLOR colour, DWORD flags = 0,
                 const RECT *area = nullptr) {
    D3DLOCKED_RECT locked;
    OK(texture->LockRect(0, &locked, area, flags));
    paint(locked, size, size, colour);
    OK(texture->UnlockRect(0));
}

inline void fill_rect(IDirect3DTexture9 *texture, RECT area, D3DCOLOR colour, DWORD flags = 0, UINT level = 0) {
    D3DLOCKED_RECT locked;
    OK(texture->LockRect(level, &locked, &area, flags));
    paint(locked, area.right - area.left, area.bottom - area.top, colour);
    OK(texture->UnlockRect(level));
}

inline Texture blank_texture(int size, D3DPOOL pool, DWORD usage = 0, int levels = 1, D3DFORMAT format = argb) {
    Texture texture;
    OK(dev->CreateTexture(size, size, levels, usage, format, pool, texture.out(), nullptr));
    return texture;
}

inline Texture solid_texture(int size, D3DCOLOR colour, D3DPOOL pool = D3DPOOL_MANAGED) {
    Texture texture = blank_texture(size, pool);
    fill(texture, size, colour);
    return texture;
}

// A managed square texture of one level, from its texels row by row.
template <class Texel> Texture texture_of(int size, D3DFORMAT format, const std::vector<Texel> &texels) {
    Texture texture = blank_texture(size, D3DPOOL_MANAGED, 0, 1, format);
    D3DLOCKED_RECT locked;
    OK(texture->LockRect(0, &locked, nullptr, 0));
    for (int y = 0; y < size; y++)
        std::memcpy((char *)locked.pBits + y * locked.Pitch, &texels.at(y * size), size * sizeof(Texel));
    OK(texture->UnlockRect(0));
    return texture;
}

inline Surface surface_of(IDirect3DTexture9 *texture, UINT level = 0) {
    Surface surface;
    OK(texture->GetSurfaceLevel(level, surface.out()));
    return surface;
}

inline Surface plain_surface(int size, D3DPOOL pool) {
    Surface surface;
    OK(dev->CreateOffscreenPlainSurface(size, size, argb, pool, surface.out(), nullptr));
    return surface;
}

inline Surface render_target(int size, D3DFORMAT format = argb, D3DMULTISAMPLE_TYPE samples = D3DMULTISAMPLE_NONE) {
    Surface surface;
    OK(dev->CreateRenderTarget(size, size, format, samples, 0, FALSE, surface.out(), nullptr));
    return surface;
}

inline Surface multisampled_target(int size) { return render_target(size, argb, D3DMULTISAMPLE_4_SAMPLES); }

inline Surface depth_buffer(int width, int height, D3DMULTISAMPLE_TYPE samples = D3DMULTISAMPLE_NONE) {
    Surface surface;
    OK(dev->CreateDepthStencilSurface(width, height, D3DFMT_D24S8, samples, 0, FALSE, surface.out(), nullptr));
    return surface;
}

inline Surface current_target() {
    Surface surface;
    OK(dev->GetRenderTarget(0, surface.out()));
    return surface;
}
