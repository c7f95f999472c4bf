// One interface over 2D, cube and volume textures, for checking which texels a copy moved.
// A texel's colour encodes its position and a generation number, so a stale or misplaced texel shows.
#pragma once

#include "harness.h"

constexpr int old_texels = 1;
constexpr int new_texels = 2;
constexpr int any_texels = -1;  // As an expected generation: the texel is not checked.

struct TexelAddress {
    UINT face, level, x, y, z;
};

// The generation that each texel should have.
using Generations = std::function<int(TexelAddress)>;

inline Generations everywhere(int generation) {
    return [=](TexelAddress) { return generation; };
}

// A box on one face. Right, bottom and back are exclusive.
struct Region {
    UINT left, top, right, bottom;
    UINT front = 0;
    UINT back = 1;
    UINT face = 0;

    bool contains(TexelAddress at) const {
        const bool is_in_rect = at.x >= left && at.x < right && at.y >= top && at.y < bottom;
        return is_in_rect && at.z >= front && at.z < back && at.face == face;
    }
    RECT rect() const { return {LONG(left), LONG(top), LONG(right), LONG(bottom)}; }
    D3DBOX box() const { return {left, top, right, bottom, front, back}; }
    Region on_face(UINT other) const { return {left, top, right, bottom, front, back, other}; }
};

struct Shape {
    D3DRESOURCETYPE type;
    UINT width, height, depth;
    UINT levels;       // 0 is the full chain.
    D3DFORMAT format;  // X8R8G8B8, A8R8G8B8, DXT1 or DXT5.
};

inline Shape shape_2d(UINT width, UINT height, UINT levels = 1, D3DFORMAT format = D3DFMT_X8R8G8B8) {
    return {D3DRTYPE_TEXTURE, width, height, 1, levels, format};
}

inline Shape shape_cube(UINT side, UINT levels = 1) {
    return {D3DRTYPE_CUBETEXTURE, side, side, 1, levels, D3DFMT_X8R8G8B8};
}

inline Shape shape_volume(UINT width, UINT height, UINT depth, UINT levels = 1) {
    return {D3DRTYPE_VOLUMETEXTURE, width, height, depth, levels, D3DFMT_X8R8G8B8};
}

inline D3DCOLOR from_565(WORD packed) {
    const DWORD r = packed >> 11;
    const DWORD g = packed >> 5 & 63;
    const DWORD b = packed & 31;
    return D3DCOLOR_XRGB(r << 3 | r >> 2, g << 2 | g >> 4, b << 3 | b >> 2);
}

struct MarkedTexture : Shape {
    // One of the three is set.
    Texture as_2d;
    Com<IDirect3DCubeTexture9> as_cube;
    Com<IDirect3DVolumeTexture9> as_volume;
    IDirect3DBaseTexture9 *base;

    MarkedTexture(Shape shape, D3DPOOL pool, DWORD usage = 0) : Shape(shape) {
        if (type == D3DRTYPE_TEXTURE) {
            OK(dev->CreateTexture(width, height, levels, usage, format, pool, as_2d.out(), nullptr));
            base = as_2d;
        } else if (type == D3DRTYPE_CUBETEXTURE) {
            OK(dev->CreateCubeTexture(width, levels, usage, format, pool, as_cube.out(), nullptr));
            base = as_cube;
        } else {
            OK(dev->CreateVolumeTexture(width, height, depth, levels, usage, format, pool, as_volume.out(), nullptr));
            base = as_volume;
        }
        levels = base->GetLevelCount();
    }

    // ---- Geometry ----

    UINT faces() const { return as_cube ? 6 : 1; }
    UINT block_size() const { return format == D3DFMT_DXT1 || format == D3DFMT_DXT5 ? 4 : 1; }

    Region whole(UINT level = 0, UINT face = 0) const {
        auto halved = [level](UINT size) { return std::max(size >> level, 1u); };
        return {0, 0, halved(width), halved(height), 0, halved(depth), face};
    }

    // What a dirty region of level 0 covers on `level`: it is rounded outward, to whole blocks.
    Region scaled(Region region, UINT level) const {
        auto scale = [level](UINT &low, UINT &high, UINT size, UINT unit) {
            low = std::min(low >> level, size - 1) / unit * unit;
            high = (high + (1u << level) - 1) >> level;
            high = std::min((high + unit - 1) / unit * unit, size);
        };
        const Region size = whole(level);
        scale(region.left, region.right, size.right, block_size());
        scale(region.top, region.bottom, size.bottom, block_size());
        scale(region.front, region.back, size.back, 1);
        return region;
    }

    // New texels wherever a dirty region reaches, on every level, and `outside` elsewhere.
    Generations new_inside(std::vector<Region> regions, int outside = old_texels) const {
        return [this, regions, outside](TexelAddress at) {
            for (const Region &region : regions)
                if (scaled(region, at.level).contains(at)) return new_texels;
            return outside;
        };
    }

    // In R5G6B5. Red is the generation. Green and blue mix the block's position and the level's width.
    WORD mark(int generation, TexelAddress at) const {
        const UINT in_slice = at.x / block_size() * 131 + at.y / block_size() * 523;
        const UINT place = in_slice + at.z * 331 + at.face * 769 + whole(at.level).right * 97;
        return WORD(generation << 11 | place % 2039);
    }

    // ---- Writing ----

    D3DLOCKED_BOX lock(UINT face, UINT level, const Region *part, DWORD flags) const {
        if (as_volume) {
            const D3DBOX box = part ? part->box() : D3DBOX{};
            D3DLOCKED_BOX locked;
            OK(as_volume->LockBox(level, &locked, part ? &box : nullptr, flags));
            return locked;
        }
        const RECT rect = part ? part->rect() : RECT{};
        D3DLOCKED_RECT locked;
        if (as_cube) OK(as_cube->LockRect(D3DCUBEMAP_FACES(face), level, &locked, part ? &rect : nullptr, flags));
        else OK(as_2d->LockRect(level, &locked, part ? &rect : nullptr, flags));
        return {locked.Pitch, 0, locked.pBits};
    }

    void unlock(UINT face, UINT level) const {
        if (as_volume) OK(as_volume->UnlockBox(level));
        else if (as_cube) OK(as_cube->UnlockRect(D3DCUBEMAP_FACES(face), level));
        else OK(as_2d->UnlockRect(level));
    }

    // Writes one texel, or one opaque block of one colour, and returns the address of the next.
    char *put(char *out, WORD colour) const {
        const WORD opaque_alpha[] = {0xffff, 0, 0, 0};
        const WORD block[] = {colour, colour, 0, 0};
        auto append = [&](const auto &value) { out = (char *)std::memcpy(out, &value, sizeof value) + sizeof value; };
        if (format == D3DFMT_DXT5) append(opaque_alpha);
        if (block_size() == 4) append(block);
        else append(from_565(colour));
        return out;
    }

    // Writes a region through a lock whose pointer is at the region's first texel.
    void write(const D3DLOCKED_BOX &locked, int generation, UINT level, Region region) const {
        for (UINT z = region.front; z < region.back; z++) {
            char *row = (char *)locked.pBits + (z - region.front) * locked.SlicePitch;
            for (UINT y = region.top; y < region.bottom; y += block_size()) {
                char *out = row;
                for (UINT x = region.left; x < region.right; x += block_size())
                    out = put(out, mark(generation, {region.face, level, x, y, z}));
                row += locked.RowPitch;
            }
        }
    }

    void paint(int generation, UINT level, Region region, DWORD flags = 0) const {
        write(lock(region.face, level, &region, flags), generation, level, region);
        unlock(region.face, level);
    }

    void paint_level(int generation, UINT level, DWORD flags = 0, UINT face = 0) const {
        write(lock(face, level, nullptr, flags), generation, level, whole(level, face));
        unlock(face, level);
    }

    void paint_all(int generation, DWORD flags = 0) const {
        for (UINT face = 0; face < faces(); face++)
            for (UINT level = 0; level < levels; level++) paint_level(generation, level, flags, face);
    }

    void add_dirty(Region region) const {
        const RECT rect = region.rect();
        const D3DBOX box = region.box();
        if (as_volume) OK(as_volume->AddDirtyBox(&box));
        else if (as_cube) OK(as_cube->AddDirtyRect(D3DCUBEMAP_FACES(region.face), &rect));
        else OK(as_2d->AddDirtyRect(&rect));
    }

    void add_dirty_null(UINT face = 0) const {
        if (as_volume) OK(as_volume->AddDirtyBox(nullptr));
        else if (as_cube) OK(as_cube->AddDirtyRect(D3DCUBEMAP_FACES(face), nullptr));
        else OK(as_2d->AddDirtyRect(nullptr));
    }

    // ---- Checking ----

    // Draws the slice that holds `slice`, a texel to a pixel, from `corner` on.
    void draw(TexelAddress slice = {}, POINT corner = {}) const {
        struct { float x, y, z, rhw; D3DVECTOR uvw; } vertices[4];
        const Region size = whole(slice.level);
        for (int i = 0; i < 4; i++) {
            const float u = i % 2;
            const float v = i / 2;
            const float s = 2 * u - 1;
            const float t = 2 * v - 1;
            const D3DVECTOR directions[] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}};
            const D3DVECTOR uvw = as_cube ? directions[slice.face] : D3DVECTOR{u, v, (slice.z + 0.5f) / size.back};
            vertices[i] = {corner.x + u * size.right - 0.5f, corner.y + v * size.bottom - 0.5f, 0, 1, uvw};
        }
        set_sampler(D3DSAMP_MIPFILTER, D3DTEXF_POINT);
        set_sampler(D3DSAMP_MAXMIPLEVEL, slice.level);
        set_sampler(D3DSAMP_MIPMAPLODBIAS, float_bits(-0.75f));  // Odd sizes must not pick the next level.
        OK(dev->SetTexture(0, base));
        OK(dev->SetFVF(D3DFVF_XYZRHW | D3DFVF_TEX1 | D3DFVF_TEXCOORDSIZE3(0)));
        OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLESTRIP, 2, vertices, sizeof *vertices));
    }

    // Checks what `draw` drew, and reports the first wrong texel.
    void expect_drawn(const Pixels &pixels, const Generations &wanted, TexelAddress slice = {}, POINT corner = {},
                      CALLER_LINE) const {
        const Region size = whole(slice.level);
        TexelAddress at = slice;
        for (at.y = 0; at.y < size.bottom; at.y++)
            for (at.x = 0; at.x < size.right; at.x++) {
                const int generation = wanted(at);
                const D3DCOLOR got = pixels[(corner.y + at.y) * 64 + corner.x + at.x];
                if (generation == any_texels || alike(got, from_565(mark(generation, at)), 2)) continue;
                report(line, text("face %u level %u texel %u,%u,%u", at.face, at.level, at.x, at.y, at.z),
                       text("is %08x, of generation %d and not %d", (unsigned)got, int(got >> 19 & 31), generation));
                return;
            }
    }

    // Samples every texel of every level and face.
    void expect(const Generations &wanted, CALLER_LINE) const {
        for (UINT face = 0; face < faces(); face++)
            for (UINT level = 0; level < levels; level++)
                for (UINT z = 0; z < whole(level).back; z++) {
                    const TexelAddress slice = {face, level, 0, 0, z};
                    expect_drawn(drawn_aside([&] { draw(slice); }), wanted, slice, {}, line);
                }
    }
};

// A system-memory source and its destination. The destination holds old texels. The source holds new ones everywhere,
// and is clean. After `update`, the new texels in the destination are therefore precisely those that were copied.
struct UpdatePair {
    MarkedTexture source;
    MarkedTexture target;

    explicit UpdatePair(Shape shape) : UpdatePair(shape, shape) {}

    UpdatePair(Shape from, Shape to) : source(from, D3DPOOL_SYSTEMMEM), target(to, D3DPOOL_DEFAULT) {
        source.paint_all(old_texels);
        update();
        source.paint_all(new_texels, D3DLOCK_NO_DIRTY_UPDATE);
    }

    void update() const { OK(dev->UpdateTexture(source.base, target.base)); }

    void expect_update_copies(std::vector<Region> regions, CALLER_LINE) const {
        update();
        target.expect(target.new_inside(regions), line);
    }

    void mark_and_expect(std::vector<Region> regions, CALLER_LINE) const {
        for (const Region &region : regions) source.add_dirty(region);
        expect_update_copies(regions, line);
    }
};
