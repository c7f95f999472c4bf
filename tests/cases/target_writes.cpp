// How a colour is written to its target: dithering, sRGB and several targets at once.
#include "harness.h"

// oC0 = c0
static const Tokens constant_shader = {ps_2_0, op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_CONST), end_token};

// Dithering is claimed even where it does nothing, as by Microsoft's D3D9On12 (pull request 28), DXVK and Wine.
CASE(dither_is_claimed) { CHECK(device_caps().RasterCaps & D3DPRASTERCAPS_DITHER); }

// ---- sRGB ----

// 0x37 encodes to 0x80, and 0x86 to 0xc0.
PICTURE_CASE(srgb_write_encodes_while_the_state_is_on) {
    for (int cell = 0; cell < 4; cell++) {
        set_state(D3DRS_SRGBWRITEENABLE, cell % 2 == 0);
        if (cell == 2) use_pixel_shader(constant_shader, {0x37 / 255.0f, 0x86 / 255.0f, 1, 1});
        draw(quad(cell, 0xff3786ff));
    }
    expect(0, {0xff80c0ff, 0xff3786ff, 0xff80c0ff, 0xff3786ff});
}

// The cap says whether the blender works on linear values, or on those that are already encoded.
PICTURE_CASE(srgb_write_blends_as_the_caps_say) {
    const bool is_linear = device_caps().PrimitiveMiscCaps & D3DPMISCCAPS_POSTBLENDSRGBCONVERT;
    draw(quad(0, black));
    set_state(D3DRS_SRGBWRITEENABLE, TRUE);
    set_state(D3DRS_ALPHABLENDENABLE, TRUE);
    set_state(D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
    set_state(D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    draw(quad(0, 0x80ffffff));
    set_state(D3DRS_ALPHABLENDENABLE, FALSE);
    set_state(D3DRS_SRGBWRITEENABLE, FALSE);
    expect(0, {is_linear ? 0xffbcbcbc : 0xff808080});
}

PICTURE_CASE(srgb_target_reads_back_as_it_was_drawn) {
    auto texture = blank_texture(16, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET);
    {
        Detour detour(surface_of(texture), nullptr);
        set_state(D3DRS_SRGBWRITEENABLE, TRUE);
        draw(quad(0, 0xff3786ff));
        set_state(D3DRS_SRGBWRITEENABLE, FALSE);
    }
    draw_texel(0, texture);
    set_sampler(D3DSAMP_SRGBTEXTURE, TRUE);
    draw_texel(1, texture);
    set_sampler(D3DSAMP_SRGBTEXTURE, FALSE);
    expect(0, {0xff80c0ff, 0xff3786ff});
}

// ---- Several targets ----

// Where the masks are not independent, the first target's holds for all.
PICTURE_CASE(second_target_has_its_own_colour_and_mask) {
    const bool is_independent = device_caps().PrimitiveMiscCaps & D3DPMISCCAPS_INDEPENDENTWRITEMASKS;
    auto second = blank_texture(64, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET);
    OK(dev->ColorFill(surface_of(second), nullptr, black));
    OK(dev->SetRenderTarget(1, surface_of(second)));
    use_pixel_shader({ps_2_0,
                      op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_CONST),
                      op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT, 1), src(D3DSPR_CONST, 1),
                      end_token},
                     {1, 0, 0, 1, 0, 1, 1, 1});
    set_state(D3DRS_COLORWRITEENABLE1, D3DCOLORWRITEENABLE_GREEN);
    draw(quad(0, white));
    OK(dev->SetRenderTarget(1, nullptr));
    OK(dev->SetPixelShader(nullptr));
    draw_texel(1, second, 0.1f, 0.1f);
    draw_texel(2, second, 0.9f, 0.9f);
    expect(0, {red, is_independent ? green : cyan, black});
}
