// Samplers: addressing, filters, sRGB and the vendors' switches.
#include "harness.h"

PICTURE_CASE(each_address_mode_picks_its_texel) {
    // The texture's columns, and which of them u = -0.3 and u = 1.3 reach.
    const D3DCOLOR columns[] = {red, green, blue, yellow};
    const struct { D3DTEXTUREADDRESS mode; D3DCOLOR before, after; } rows[] = {
        {D3DTADDRESS_WRAP, blue, green},
        {D3DTADDRESS_MIRROR, green, blue},
        {D3DTADDRESS_CLAMP, red, yellow},
        {D3DTADDRESS_BORDER, 0xff123456, 0xff123456},
        {D3DTADDRESS_MIRRORONCE, green, yellow},
    };
    auto texture = blank_texture(4, D3DPOOL_MANAGED);
    for (LONG x = 0; x < 4; x++) fill_rect(texture, {x, 0, x + 1, 4}, columns[x]);
    set_sampler(D3DSAMP_BORDERCOLOR, 0xff123456);
    for (auto [mode, before, after] : rows) {
        context = text("(mode %d)", mode);
        set_sampler(D3DSAMP_ADDRESSU, mode);
        draw_texel(0, texture, -0.3f);
        draw_texel(1, texture, 0.6f);
        draw_texel(2, texture, 1.3f);
        expect(0, {before, blue, after});
    }
}

PICTURE_CASE(border_applies_by_axis_and_follows_its_colour) {
    auto texture = solid_texture(4, green);
    set_sampler(D3DSAMP_ADDRESSV, D3DTADDRESS_BORDER);
    set_sampler(D3DSAMP_BORDERCOLOR, red);
    draw_texel(0, texture, 1.5f, 0.5f);
    draw_texel(1, texture, 0.5f, 1.5f);
    set_sampler(D3DSAMP_BORDERCOLOR, blue);
    draw_texel(2, texture, 0.5f, -0.5f);
    use_pixel_shader(sampling_shader(), {1, 0, 0, 0});
    draw_texel(3, texture, 0.5f, -0.5f);
    expect(0, {green, red, blue, red | blue});
}

PICTURE_CASE(linear_filter_blends_with_the_border) {
    auto texture = solid_texture(4, green);
    set_sampler(D3DSAMP_ADDRESSU, D3DTADDRESS_BORDER);
    set_sampler(D3DSAMP_BORDERCOLOR, red);
    set_sampler(D3DSAMP_MAGFILTER, D3DTEXF_LINEAR);
    set_sampler(D3DSAMP_MINFILTER, D3DTEXF_LINEAR);
    draw_texel(0, texture, 0);
    draw_texel(1, texture, 0.125f);
    draw_texel(2, texture, 1.125f);
    expect(0, {0xff808000, green, red});
}

// With D3DWRAP_U, coordinates from 0.9 to 0.1 take the short way through 1 ("Texture Wrapping" in Microsoft's
// documentation; D8VK issue 67). Spheres and environment maps close their seam so.
static void expect_short_way(int size, float v) {
    auto texture = solid_texture(size, green);
    fill_rect(texture, {size / 4, 0, size * 3 / 4, size}, red);
    set_state(D3DRS_WRAP0, D3DWRAP_U);
    draw_textured(mapped(quad(0, white, 0.9f, v), -0.8f, 0), texture);
    set_state(D3DRS_WRAP0, 0);
    expect(0, {green});
}

PICTURE_CASE(coordinates_wrap_the_short_way) { expect_short_way(4, 0.1f); }

PICTURE_CASE(texture_wrapping_takes_the_short_way) { expect_short_way(8, 0.5f); }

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

// A 2D texture is bound where the shader declares another type (DXVK commits ce87bec41, c024b8917).
// Windows drivers return either the texel or zero, but they all draw.
PICTURE_CASE(sampler_type_mismatch) {
    auto texture = solid_texture(4, green);
    int cell = 0;
    for (DWORD type : {D3DSTT_2D, D3DSTT_VOLUME, D3DSTT_CUBE}) {
        use_pixel_shader(sampling_shader(type), {0, 0, 1, 0});
        draw_texel(cell++, texture);
    }
    expect(0, {cyan});
    const Pixels pixels = read_back();
    for (int x : {24, 40}) CHECK(alike(pixels[8 * 64 + x], cyan) || alike(pixels[8 * 64 + x], blue));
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

// ---- sRGB ----

// 0x80 decodes to 0x37, and 0xc0 to 0x86.
PICTURE_CASE(srgb_texture_is_decoded_while_the_state_is_on) {
    auto texture = solid_texture(4, 0xff80c0ff);
    for (int cell = 0; cell < 4; cell++) {
        set_sampler(D3DSAMP_SRGBTEXTURE, cell % 2 == 0);
        if (cell == 2) use_pixel_shader(sampling_shader(), {0, 0, 0, 0});
        draw_texel(cell, texture);
    }
    expect(0, {0xff3786ff, 0xff80c0ff, 0xff3786ff, 0xff80c0ff});
}

PICTURE_CASE(srgb_leaves_alpha_alone) {
    set_sampler(D3DSAMP_SRGBTEXTURE, TRUE);
    set_colour_stage(0, D3DTOP_SELECTARG1, D3DTA_TEXTURE | D3DTA_ALPHAREPLICATE);
    draw_texel(0, solid_texture(4, 0x80000000));
    set_colour_stage(0, D3DTOP_MODULATE, D3DTA_TEXTURE);
    set_sampler(D3DSAMP_SRGBTEXTURE, FALSE);
    expect(0, {0xff808080});
}

// L8 is not decoded (Garry's Mod, DXVK pull request 5608 and commit c2308b6bf; Wine agrees).
PICTURE_CASE(luminance_ignores_srgb) {
    set_sampler(D3DSAMP_SRGBTEXTURE, TRUE);
    draw_texel(0, texture_of<BYTE>(1, D3DFMT_L8, {0x80}));
    expect(0, {0xff808080});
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
