// Samplers: address modes, borders and sRGB.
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
