// What each format reads as. An adapter may store it as it is, swizzle it or convert it, and the result is the same.
#include "harness.h"

// Draws the colour of a texel in cell 0, and its alpha as a grey in cell 1.
static void expect_texel(IDirect3DBaseTexture9 *texture, D3DCOLOR wanted, CALLER_LINE) {
    draw_texel(0, texture);
    set_colour_stage(0, D3DTOP_SELECTARG1, D3DTA_TEXTURE | D3DTA_ALPHAREPLICATE);
    draw_texel(1, texture);
    set_colour_stage(0, D3DTOP_MODULATE, D3DTA_TEXTURE);
    expect(0, {wanted, 0x010101 * (wanted >> 24)}, line);
}

// Repeats the low `size` bytes of `value`.
static void repeat(void *bits, int pitch, int columns, int rows, const void *value, int size) {
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++) std::memcpy((char *)bits + y * pitch + x * size, value, size);
}

// The width is odd, so that no row is as long as a GPU likes its rows.
PICTURE_CASE(each_packed_format_gives_its_channels) {
    const struct { D3DFORMAT format; int size; uint64_t texel; D3DCOLOR wanted; } rows[] = {
        {D3DFMT_A8R8G8B8, 4, 0x80204060, 0x80204060},
        {D3DFMT_X8R8G8B8, 4, 0x00204060, 0xff204060},
        {D3DFMT_A8B8G8R8, 4, 0x80604020, 0x80204060},
        {D3DFMT_X8B8G8R8, 4, 0x00604020, 0xff204060},
        {D3DFMT_R5G6B5, 2, 0xfc00, 0xffff8200},
        {D3DFMT_X1R5G5B5, 2, 0x7e00, 0xffff8400},
        {D3DFMT_A1R5G5B5, 2, 0x021f, 0x000084ff},
        {D3DFMT_A4R4G4B4, 2, 0x8246, 0x88224466},
        {D3DFMT_A2R10G10B10, 4, 0x7ff80000, 0x55ff8000},
        {D3DFMT_A2B10G10R10, 4, 0x7ff80000, 0x550080ff},
        {D3DFMT_G16R16, 4, 0x40402020, 0xff2040ff},
        {D3DFMT_A16B16G16R16, 8, 0x8080606040402020, 0x80204060},
        {D3DFMT_A8, 1, 0x80, 0x80000000},
        {D3DFMT_L8, 1, 0x60, 0xff606060},
        {D3DFMT_A8L8, 2, 0x8060, 0x80606060},
        {D3DFMT_A4L4, 1, 0x86, 0x88666666},
        {D3DFMT_L16, 2, 0x6060, 0xff606060},
        {D3DFMT_V8U8, 2, 0x7f20, 0xff40ffff},
        {D3DFMT_Q8W8V8U8, 4, 0x40007f20, 0x8040ff00},
        {D3DFMT_V16U16, 4, 0x7fff2000, 0xff40ffff},
        {D3DFMT_R16F, 2, 0x3400, 0xff40ffff},                      // 0.25
        {D3DFMT_G16R16F, 4, 0x38003400, 0xff4080ff},               // 0.25, 0.5
        {D3DFMT_A16B16G16R16F, 8, 0x38003a0000003400, 0x804000bf},  // 0.25, 0, 0.75, 0.5
        {D3DFMT_R32F, 4, 0x3e800000, 0xff40ffff},                  // 0.25
        {D3DFMT_G32R32F, 8, 0x3f0000003e800000, 0xff4080ff},       // 0.25, 0.5
    };
    for (auto [format, size, texel, wanted] : rows) {
        context = text("(format %d)", format);
        auto texture = blank_texture(5, D3DPOOL_MANAGED, 0, 1, format);
        D3DLOCKED_RECT locked;
        OK(texture->LockRect(0, &locked, nullptr, 0));
        repeat(locked.pBits, locked.Pitch, 5, 5, &texel, size);
        OK(texture->UnlockRect(0));
        expect_texel(texture, wanted);
    }
}

// Every texel is two thirds red and one third blue. A block of DXT1 is the second half.
using Block = std::array<WORD, 8>;
const struct { D3DFORMAT format; int size; Block block; D3DCOLOR wanted; } compressed[] = {
    {D3DFMT_DXT1, 8, {0xf800, 0x001f, 0xaaaa, 0xaaaa}, 0xffaa0055},
    {D3DFMT_DXT3, 16, {0x8888, 0x8888, 0x8888, 0x8888, 0xf800, 0x001f, 0xaaaa, 0xaaaa}, 0x88aa0055},
    {D3DFMT_DXT5, 16, {0x0060, 0, 0, 0, 0xf800, 0x001f, 0xaaaa, 0xaaaa}, 0x60aa0055},
};

// A texture that is smaller than a block is decoded by the library on every adapter.
PICTURE_CASE(compressed_textures_decode) {
    for (const auto &row : compressed)
        for (int side : {8, 2}) {
            context = text("(%.4s, side %d)", (const char *)&row.format, side);
            const int blocks = (side + 3) / 4;
            Texture texture;
            if (FAILED(dev->CreateTexture(side, side, 1, 0, row.format, D3DPOOL_MANAGED, texture.out(), nullptr))) {
                CHECK(side < 4);  // Windows refuses these.
                continue;
            }
            D3DLOCKED_RECT locked;
            OK(texture->LockRect(0, &locked, nullptr, 0));
            repeat(locked.pBits, locked.Pitch, blocks, blocks, &row.block, row.size);
            OK(texture->UnlockRect(0));
            expect_texel(texture, row.wanted);
        }
}

// The vertices have no third coordinate, so the first slice is drawn, and the second is left black.
PICTURE_CASE(compressed_volumes_decode) {
    for (const auto &row : compressed) {
        context = text("(%.4s)", (const char *)&row.format);
        Com<IDirect3DVolumeTexture9> volume;
        D3DLOCKED_BOX locked;
        OK(dev->CreateVolumeTexture(8, 8, 2, 1, 0, row.format, D3DPOOL_MANAGED, volume.out(), nullptr));
        OK(volume->LockBox(0, &locked, nullptr, 0));
        std::memset(locked.pBits, 0, 2 * locked.SlicePitch);
        repeat(locked.pBits, locked.RowPitch, 2, 2, &row.block, row.size);
        OK(volume->UnlockBox(0));
        expect_texel(volume, row.wanted);
    }
}

// An adapter that cannot filter a format says so, and takes the nearest texel.
PICTURE_CASE(float_textures_filter_where_that_is_claimed) {
    auto texture = texture_of<float>(2, D3DFMT_R32F, {0, 1, 0, 1});
    const bool filters = offers_format(D3DFMT_R32F, D3DUSAGE_QUERY_FILTER);
    set_sampler(D3DSAMP_MAGFILTER, D3DTEXF_LINEAR);
    set_sampler(D3DSAMP_MINFILTER, D3DTEXF_LINEAR);
    draw_texel(0, texture, 0.375f);
    expect(0, {filters ? 0xff40ffff : cyan});
}

// Adds two draws in each target format that is offered. Where blending is not claimed, the second replaces the first.
CASE(targets_blend_where_that_is_claimed) {
    for (D3DFORMAT format : {D3DFMT_A8R8G8B8, D3DFMT_X8R8G8B8, D3DFMT_A8B8G8R8, D3DFMT_A2R10G10B10, D3DFMT_A16B16G16R16,
                             D3DFMT_A16B16G16R16F, D3DFMT_A32B32G32R32F}) {
        context = text("(format %d)", format);
        if (!offers_format(format, D3DUSAGE_RENDERTARGET)) continue;
        const bool blends = offers_format(format, D3DUSAGE_RENDERTARGET | D3DUSAGE_QUERY_POSTPIXELSHADER_BLENDING);
        auto texture = blank_texture(16, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET, 1, format);
        {
            Detour detour(surface_of(texture), nullptr);
            draw(quad(0, 0xff204000));
            set_state(D3DRS_ALPHABLENDENABLE, TRUE);
            set_state(D3DRS_DESTBLEND, D3DBLEND_ONE);
            draw(quad(0, 0xff100060));
            set_state(D3DRS_ALPHABLENDENABLE, FALSE);
        }
        draw_texel(0, texture);
        expect(0, {blends ? 0xff304060 : 0xff100060});
    }
}
