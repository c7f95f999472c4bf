// The filtering that wgpu's samplers lack: inside a cube's face, anisotropy in one level, and Fetch4.
#include "harness.h"

namespace {

void set_filters(D3DTEXTUREFILTERTYPE minification, D3DTEXTUREFILTERTYPE mip) {
    set_sampler(D3DSAMP_MAGFILTER, D3DTEXF_LINEAR);
    set_sampler(D3DSAMP_MINFILTER, minification);
    set_sampler(D3DSAMP_MIPFILTER, mip);
}

// Eight texels wide. The levels of one face are green, blue, white and yellow, and all other faces are red.
Com<IDirect3DCubeTexture9> cube_with_one_marked_face(int marked) {
    const D3DCOLOR colours[] = {green, blue, white, yellow};
    Com<IDirect3DCubeTexture9> cube;
    OK(dev->CreateCubeTexture(8, 0, 0, argb, D3DPOOL_MANAGED, cube.out(), nullptr));
    for (int face = 0; face < 6; face++)
        for (int level = 0; level < 4; level++) {
            D3DLOCKED_RECT locked;
            OK(cube->LockRect(D3DCUBEMAP_FACES(face), level, &locked, nullptr, 0));
            paint(locked, 8 >> level, 8 >> level, face == marked ? colours[level] : red);
            OK(cube->UnlockRect(D3DCUBEMAP_FACES(face), level));
        }
    return cube;
}

// Spreads a whole face over a cell. A pixel is half a texel of the top level, so the level of detail is -1.
void draw_face(int cell, int face) {
    std::vector<float> floats;
    for (const Vertex &corner : mapped(quad(cell, white, -1, -1), 2, 2)) {
        float direction[3];
        direction[face / 2] = face % 2 ? -3 : 3;
        direction[(face / 2 + 1) % 3] = 3 * corner.u;
        direction[(face / 2 + 2) % 3] = 3 * corner.v;
        floats.insert(floats.end(), {corner.x, corner.y, 0.5f, 1, direction[0], direction[1], direction[2]});
    }
    OK(dev->SetFVF(D3DFVF_XYZRHW | D3DFVF_TEX1 | D3DFVF_TEXCOORDSIZE3(0)));
    OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 2, floats.data(), 7 * sizeof(float)));
    OK(dev->SetFVF(fvf));
}

// 64 texels wide. Its levels are green, blue, and then red.
Texture texture_of_marked_levels() {
    Texture texture = blank_texture(64, D3DPOOL_MANAGED, 0, 0);
    for (int level = 0; level < 7; level++)
        fill_rect(texture, {0, 0, 64 >> level, 64 >> level}, level == 0 ? green : level == 1 ? blue : red, 0, level);
    return texture;
}

void switch_fetch4(bool on) { set_sampler(D3DSAMP_MIPMAPLODBIAS, vendor_format(on ? "GET4" : "GET1")); }

}  // namespace

PICTURE_CASE(every_cube_face_is_filtered_alone) {
    for (D3DTEXTUREFILTERTYPE mip : {D3DTEXF_NONE, D3DTEXF_LINEAR})
        for (int face = 0; face < 6; face++) {
            set_filters(D3DTEXF_LINEAR, mip);
            OK(dev->SetTexture(0, cube_with_one_marked_face(face)));
            draw_face(face + (mip == D3DTEXF_NONE ? 0 : 6), face);
        }
    expect(0, std::vector<D3DCOLOR>(12, green));
}

// Direct3D 9 filters inside one face of a cube (Wine's test_cube_wrap, which samples only a corner; DXVK agrees).
PICTURE_CASE(cube_faces_do_not_blend) {
    Com<IDirect3DCubeTexture9> cube;
    OK(dev->CreateCubeTexture(2, 1, 0, argb, D3DPOOL_MANAGED, cube.out(), nullptr));
    for (int face = 0; face < 6; face++) {
        D3DLOCKED_RECT locked;
        OK(cube->LockRect((D3DCUBEMAP_FACES)face, 0, &locked, nullptr, 0));
        paint(locked, 2, 2, face == D3DCUBEMAP_FACE_POSITIVE_X ? green : red);
        OK(cube->UnlockRect((D3DCUBEMAP_FACES)face, 0));
    }
    set_sampler(D3DSAMP_MAGFILTER, D3DTEXF_LINEAR);
    draw_texel(0, cube, 1, 0.9f);
    expect(0, {green});
}

CASE(smaller_cube_levels_are_filtered_alone) {
    const struct {
        D3DTEXTUREFILTERTYPE mip;
        float level;
        DWORD largest_level;
        D3DCOLOR wanted;
    } rows[] = {
        {D3DTEXF_POINT, 0.4f, 0, green},     {D3DTEXF_POINT, 0.6f, 0, blue},      {D3DTEXF_POINT, 2, 0, white},
        {D3DTEXF_POINT, 9, 0, yellow},       {D3DTEXF_LINEAR, 0.2f, 0, 0x00cc33}, {D3DTEXF_LINEAR, 1, 0, blue},
        {D3DTEXF_LINEAR, 2.6f, 0, 0xffff66}, {D3DTEXF_LINEAR, 9, 0, yellow},      {D3DTEXF_LINEAR, -1, 2, white},
    };
    std::vector<D3DCOLOR> wanted;
    OK(dev->SetTexture(0, cube_with_one_marked_face(3)));
    for (const auto &row : rows) {
        set_filters(D3DTEXF_LINEAR, row.mip);
        set_sampler(D3DSAMP_MIPMAPLODBIAS, float_bits(row.level + 1));
        set_sampler(D3DSAMP_MAXMIPLEVEL, row.largest_level);
        draw_face(wanted.size(), 3);
        wanted.push_back(row.wanted);
    }
    expect(0, wanted);
}

// ---- Anisotropy ----

// Binds a texture whose first `sharp_levels` are green, and the rest red, for the most anisotropic filter.
static void use_anisotropic_texture(int size, UINT sharp_levels) {
    if (device_caps().MaxAnisotropy < 16) skip("the adapter has no anisotropic filter");
    auto texture = blank_texture(size, D3DPOOL_MANAGED, 0, 0);
    for (UINT level = 0; level < texture->GetLevelCount(); level++)
        fill_rect(texture, {0, 0, size >> level, size >> level}, level < sharp_levels ? green : red, 0, level);
    OK(dev->SetTexture(0, texture));
    set_sampler(D3DSAMP_MAXANISOTROPY, 16);
    set_sampler(D3DSAMP_MINFILTER, D3DTEXF_ANISOTROPIC);
    set_sampler(D3DSAMP_MAGFILTER, D3DTEXF_LINEAR);
}

// Anisotropic filtering also works with D3DTEXF_POINT between levels (Microsoft's D3D9On12, commit f560790).
PICTURE_CASE(anisotropy_with_point_mips) {
    use_anisotropic_texture(128, 1);
    set_sampler(D3DSAMP_MIPFILTER, D3DTEXF_POINT);
    draw(mapped(quad(0, white), 0.5f, 0.0625f));
    expect(0, {green});
}

// The three filters are separate states, and engines save time by pairing anisotropy with the nearest level.
// The texture is squeezed 8 times along v alone. The first cell is trilinear, to show that the adapter can do it.
PICTURE_CASE(anisotropy_with_nearest_level) {
    use_anisotropic_texture(64, 2);
    for (int cell : {0, 1}) {
        set_sampler(D3DSAMP_MIPFILTER, cell ? D3DTEXF_POINT : D3DTEXF_LINEAR);
        draw(mapped(quad(cell, white), 0.25f, 2));
    }
    expect(0, {green, green});
}

// The texture is squeezed four times as much along v. Along u, the level of detail is 0.3 and then 0.7.
CASE(anisotropy_reads_only_the_nearest_level) {
    on_driver("swiftshader");  // Mesa 22's anisotropic filter never blends levels, and always takes the larger.
    if (device_caps().MaxAnisotropy < 16) skip("the adapter has no anisotropic filter");
    const Texture texture = texture_of_marked_levels();
    set_filters(D3DTEXF_ANISOTROPIC, D3DTEXF_POINT);
    set_sampler(D3DSAMP_MAXANISOTROPY, 16);
    int cell = 0;
    for (float level : {0.3f, 0.7f}) {
        const float span = std::exp2(level) / 4;
        draw_textured(mapped(quad(cell++, white), span, 4 * span), texture);
    }
    set_sampler(D3DSAMP_MAXANISOTROPY, 1);
    draw_textured(mapped(quad(2, white), 0.25f, 1), texture);
    // The shader and the sampler each round the level of detail in their own way.
    const Pixels pixels = read_back();
    CHECK(alike(pixels[8], green, 8));
    CHECK(alike(pixels[24], blue, 8));
    CHECK(alike(pixels[40], red, 8));
}

CASE(anisotropy_without_a_mip_filter_reads_the_top_level) {
    set_filters(D3DTEXF_ANISOTROPIC, D3DTEXF_NONE);
    set_sampler(D3DSAMP_MAXANISOTROPY, 16);
    draw_textured(mapped(quad(0, white), 1, 4), texture_of_marked_levels());
    expect(0, {green});
}

// ---- Fetch4 ----

// Where DF24 is offered, games take Fetch4 for granted: red, green and blue hold the texels to the right, below, and
// diagonal (Duke Nukem Forever, DXVK issues 1639 and 1641).
PICTURE_CASE(df24_implies_fetch4) {
    if (!offers_format(vendor_format("DF24"), D3DUSAGE_DEPTHSTENCIL)) skip("DF24 is not offered");
    auto texture = texture_of<float>(2, D3DFMT_R32F, {0, 0.2f, 0.4f, 0.6f});
    use_pixel_shader(sampling_shader());
    set_sampler(D3DSAMP_MIPMAPLODBIAS, vendor_format("GET4"));
    draw_texel(0, texture, 0.25f, 0.25f);
    set_sampler(D3DSAMP_MIPMAPLODBIAS, vendor_format("GET1"));
    draw_texel(1, texture, 0.25f, 0.25f);
    expect(0, {0xff336699, cyan});
}

PICTURE_CASE(fetch4_follows_the_address_modes) {
    const Texture texture = texture_of<BYTE>(2, D3DFMT_L8, {0x10, 0x40, 0x80, 0xc0});
    switch_fetch4(true);
    draw_texel(0, texture, 0.1f, 0.4f);
    draw_texel(1, texture, 0.75f, 0.25f);
    set_sampler(D3DSAMP_ADDRESSU, D3DTADDRESS_CLAMP);
    draw_texel(2, texture, 0.75f, 0.25f);
    set_sampler(D3DSAMP_ADDRESSU, D3DTADDRESS_BORDER);
    set_sampler(D3DSAMP_BORDERCOLOR, white);
    draw_texel(3, texture, 0.75f, 0.25f);
    expect(0, {0x4080c0, 0x10c080, 0x40c0c0, 0xffc0ff});
}

CASE(fetch4_needs_one_channel_and_a_point_filter) {
    const Texture luminance = texture_of<BYTE>(2, D3DFMT_L8, {0x10, 0x40, 0x80, 0xc0});
    switch_fetch4(true);
    draw_texel(0, texture_of<D3DCOLOR>(2, argb, {green, red, red, red}), 0.25f, 0.25f);
    set_sampler(D3DSAMP_MAGFILTER, D3DTEXF_LINEAR);
    draw_texel(1, luminance, 0.25f, 0.25f);
    set_sampler(D3DSAMP_MAGFILTER, D3DTEXF_POINT);
    draw_texel(2, luminance, 0.25f, 0.25f);
    switch_fetch4(false);
    draw_texel(3, luminance, 0.25f, 0.25f);
    expect(0, {green, 0x101010, 0x4080c0, 0x101010});
}
