// From texture stages or a pixel shader to the target: arithmetic, the alpha test, sRGB and several targets.
#include "harness.h"

// oC0 = c0
static const Tokens constant_shader = {ps_2_0, op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_CONST), end_token};

// Texture times diffuse, the default state. With no depth buffer, Mesa 22.3's llvmpipe takes its "linear" rasteriser,
// which mistakes a colour that is packed into the spare components of other varyings.
PICTURE_CASE(sprite_without_depth_buffer) {
    Detour detour(current_target(), nullptr);
    draw_textured(mapped(quad(0, white)), solid_texture(16, blue));
    draw_textured(mapped(quad(1, white)), solid_texture(16, red));
    draw_textured(mapped(quad(2, green)), solid_texture(16, white));
    expect(0, {blue, red, green});
}

// A stage whose colour argument is a missing texture ends the cascade (Microsoft's "Texture Blending" page;
// Cxbx-Reloaded pull request 2201; DXVK commit 41939db85).
PICTURE_CASE(missing_texture_ends_stages) {
    set_state(D3DRS_TEXTUREFACTOR, red);
    set_colour_stage(0, D3DTOP_SELECTARG1, D3DTA_DIFFUSE);
    set_colour_stage(1, D3DTOP_MODULATE, D3DTA_TEXTURE);
    set_colour_stage(2, D3DTOP_ADD, D3DTA_TFACTOR);
    draw(quad(0, green));
    set_colour_stage(0, D3DTOP_MODULATE, D3DTA_TEXTURE);
    set_colour_stage(1, D3DTOP_DISABLE, D3DTA_TEXTURE);
    expect(0, {green});
}

// A stage past 7 is accepted (Dawn of Magic 2; measured on Windows in DXVK pull request 3272).
CASE(stage_state_past_last_stage) {
    OK(dev->SetTextureStageState(8, D3DTSS_COLOROP, D3DTOP_DISABLE));
    OK(dev->SetTextureStageState(13000, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_DISABLE));
    draw(quad(0, green));
    expect(0, {green});
}

// 0 times infinity is 0, also when the infinity is a constant (Red Orchestra 2, DXVK issue 2016).
PICTURE_CASE(zero_times_infinite_constant) {
    use_pixel_shader({ps_2_0,
                      op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_TEXTURE),
                      op(D3DSIO_MUL, 3), dst(D3DSPR_TEMP), src(D3DSPR_TEXTURE), src(D3DSPR_CONST),
                      op(D3DSIO_ADD, 3), dst(D3DSPR_TEMP), src(D3DSPR_TEMP), src(D3DSPR_CONST, 1),
                      op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_TEMP),
                      end_token},
                     {0, -INFINITY, 0, 0, 0, 1, 0, 1});
    draw(quad(0, white));
    expect(0, {green});
}

// A vector of length 0 stays 0 (Microsoft's page on nrm). Direct3D 12's compiler takes min(rsqrt(x), FLT_MAX) for
// rsqrt(x), so that is no guard.
PICTURE_CASE(normalize_zero) {
    use_pixel_shader({ps_2_0,
                      op(D3DSIO_MOV, 2), dst(D3DSPR_TEMP), src(D3DSPR_CONST),
                      op(D3DSIO_NRM, 2), dst(D3DSPR_TEMP, 1), src(D3DSPR_TEMP),
                      op(D3DSIO_ADD, 3), dst(D3DSPR_TEMP), src(D3DSPR_TEMP, 1), src(D3DSPR_CONST, 1),
                      op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_TEMP),
                      end_token},
                     {0, 0, 0, 0, 0, 1, 0, 1});
    draw(quad(0, white));
    expect(0, {green});
}

// On an 8-bit target the alpha test compares 8-bit values (DXVK issue 1899 and pull request 2817, as NVIDIA does).
PICTURE_CASE(alpha_test_in_eight_bits) {
    use_pixel_shader(constant_shader, {0, 1, 0, 254.8f / 255});
    set_state(D3DRS_ALPHATESTENABLE, TRUE);
    set_state(D3DRS_ALPHAFUNC, D3DCMP_EQUAL);
    set_state(D3DRS_ALPHAREF, 255);
    draw(quad(0, white));
    set_state(D3DRS_ALPHATESTENABLE, FALSE);
    expect(0, {green});
}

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
