// Drawing, and checking what was drawn. Everything here expects to be inside a scene, and leaves one open.
#pragma once

#include "resources.h"

// ---- Drawing ----

inline HRESULT try_draw(const Quad &corners) {
    return dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 2, &corners, sizeof(Vertex));
}

inline void draw(const Quad &corners) { OK(try_draw(corners)); }

inline void draw(const WorldQuad &corners) {
    OK(dev->SetFVF(world_fvf));
    OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 2, &corners, sizeof(WorldVertex)));
    OK(dev->SetFVF(fvf));
}

inline void bind_stream(IDirect3DVertexBuffer9 *buffer) { OK(dev->SetStreamSource(0, buffer, 0, sizeof(Vertex))); }

// Draws from the streams that are bound.
inline void draw_quads(int first_quad, int quads = 1) {
    OK(dev->DrawPrimitive(D3DPT_TRIANGLELIST, first_quad * 6, quads * 2));
}

inline void draw(IDirect3DVertexBuffer9 *buffer, int first_quad, int quads) {
    bind_stream(buffer);
    draw_quads(first_quad, quads);
}

inline void draw_textured(const Quad &corners, IDirect3DBaseTexture9 *texture) {
    OK(dev->SetTexture(0, texture));
    draw(corners);
    OK(dev->SetTexture(0, nullptr));
}

// Fills a cell with the texel at (u, v).
inline void draw_texel(int cell, IDirect3DBaseTexture9 *texture, float u = 0.5f, float v = 0.5f) {
    draw_textured(quad(cell, white, u, v), texture);
}

inline void clear_target(D3DCOLOR colour) { OK(dev->Clear(0, nullptr, D3DCLEAR_TARGET, colour, 1, 0)); }

// Keeps draws whose output is undefined inside cells 0-11.
inline void confine() {
    const RECT top = {0, 0, 64, 48};
    OK(dev->SetScissorRect(&top));
    set_state(D3DRS_SCISSORTESTENABLE, TRUE);
}

// Sends draws to another target and depth buffer until the end of a scope.
class Detour {
    Surface earlier_target = current_target();
    Surface earlier_depth;

public:
    Detour(IDirect3DSurface9 *target, IDirect3DSurface9 *depth) {
        dev->GetDepthStencilSurface(earlier_depth.out());  // Gives null if there is none.
        OK(dev->SetRenderTarget(0, target));
        OK(dev->SetDepthStencilSurface(depth));
    }

    ~Detour() {
        OK(dev->SetRenderTarget(0, earlier_target));
        OK(dev->SetDepthStencilSurface(earlier_depth));
    }
};

// ---- Reading back ----

// 64 x 64 pixels, row by row.
using Pixels = std::vector<D3DCOLOR>;

// The top left of the render target.
inline Pixels read_back() {
    Surface target = current_target();
    Surface copy;
    D3DSURFACE_DESC desc;
    D3DLOCKED_RECT locked;
    Pixels pixels(64 * 64);
    OK(dev->EndScene());
    OK(target->GetDesc(&desc));
    OK(dev->CreateOffscreenPlainSurface(desc.Width, desc.Height, argb, D3DPOOL_SYSTEMMEM, copy.out(), nullptr));
    OK(dev->GetRenderTargetData(target, copy));
    OK(copy->LockRect(&locked, nullptr, D3DLOCK_READONLY));
    const UINT row_size = std::min(desc.Width, 64u) * sizeof(D3DCOLOR);
    for (UINT y = 0; y < std::min(desc.Height, 64u); y++)
        std::memcpy(&pixels[y * 64], (char *)locked.pBits + y * locked.Pitch, row_size);
    OK(copy->UnlockRect());
    OK(dev->BeginScene());
    return pixels;
}

// Runs `draws` on a black target of its own, for a picture that needs all 64 x 64 pixels.
template <class Draws> Pixels drawn_aside(Draws draws) {
    Surface target = render_target(64);
    Surface depth = has_depth_buffer ? depth_buffer(64, 64) : Surface();
    Detour detour(target, depth);
    clear_target(black);
    draws();
    return read_back();
}

// Runs `draws` on a black target of four samples with no depth buffer, and returns the resolved pixels.
template <class Draws> Pixels multisampled(Draws draws) {
    Surface samples = multisampled_target(64);
    Surface resolved = render_target(64);
    Detour detour(samples, nullptr);
    clear_target(black);
    draws();
    OK(dev->SetRenderTarget(0, resolved));
    OK(dev->StretchRect(samples, nullptr, resolved, nullptr, D3DTEXF_NONE));
    return read_back();
}

// ---- Checking ----

// Compares red, green and blue.
inline bool alike(D3DCOLOR a, D3DCOLOR b, int tolerance = 1) {
    for (int shift : {0, 8, 16})
        if (std::abs(int(a >> shift & 255) - int(b >> shift & 255)) > tolerance) return false;
    return true;
}

// Returns whether the colour was right.
inline bool expect_colour(const std::string &what, D3DCOLOR got, D3DCOLOR wanted, CALLER_LINE) {
    if (alike(got, wanted)) return true;
    report(line, what, text("is %08x, expected %08x", (unsigned)got, (unsigned)wanted));
    return false;
}

inline bool expect_pixel(const Pixels &pixels, int x, int y, D3DCOLOR wanted, CALLER_LINE) {
    const D3DCOLOR got = pixels[y * 64 + x];
    return alike(got, wanted) || expect_colour(text("pixel %d,%d", x, y), got, wanted, line);
}

// Reports the first wrong pixel of an area.
inline void expect_area(const Pixels &pixels, RECT area, D3DCOLOR wanted, CALLER_LINE) {
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            if (!expect_pixel(pixels, x, y, wanted, line)) return;
}

inline RECT cell_rect(int cell) {
    const LONG left = cell % 4 * 16;
    const LONG top = cell / 4 * 16;
    return {left, top, left + 16, top + 16};
}

// Checks every pixel of the cells from `first` on.
inline void expect(int first, const std::vector<D3DCOLOR> &colours, CALLER_LINE) {
    const Pixels pixels = read_back();
    int cell = first;
    for (D3DCOLOR wanted : colours) expect_area(pixels, cell_rect(cell++), wanted, line);
}
