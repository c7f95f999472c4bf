// What reaches the pixel stage, what it makes of infinities, and the tests and fog that follow it.
#include "harness.h"

namespace {

constexpr DWORD swizzled(DWORD type, DWORD index, const char (&letters)[5]) {
    DWORD token = reg(type, index);
    for (int component = 0; component < 4; component++)
        token |= (letters[component] - 'w' + 3) % 4 << (16 + 2 * component);
    return token;
}

// Runs `instructions`, which leave their result in r0. They may read t0, v0 and s0.
void use_instructions(const Tokens &instructions, const std::vector<float> &constants = {}) {
    Tokens code = {ps_2_0,
                   op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_TEXTURE),
                   op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_INPUT),
                   op(D3DSIO_DCL, 2), parameter | D3DSTT_2D, dst(D3DSPR_SAMPLER)};
    code.insert(code.end(), instructions.begin(), instructions.end());
    code.insert(code.end(), {op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_TEMP), end_token});
    use_pixel_shader(code, constants);
}

const DWORD r0 = src(D3DSPR_TEMP);
const DWORD to_r0 = dst(D3DSPR_TEMP);
const DWORD t0 = src(D3DSPR_TEXTURE);
const DWORD v0 = src(D3DSPR_INPUT);
const DWORD c0 = src(D3DSPR_CONST);
const DWORD c1 = src(D3DSPR_CONST, 1);
const DWORD c2 = src(D3DSPR_CONST, 2);

}  // namespace

// Mesa 22 has a rasteriser of its own for simple shaders on a target with no depth buffer.
PICTURE_CASE(sprites_combine_texture_and_colour_in_every_simple_way) {
    const D3DCOLOR texel = 0x80ff8040;
    const D3DCOLOR tint = 0xc04080ff;
    const struct {
        D3DTEXTUREOP colour, alpha;
        D3DCOLOR opaque, blended_over_grey;
    } rows[] = {
        {D3DTOP_MODULATE, D3DTOP_SELECTARG1, 0x404040, 0x404040},
        {D3DTOP_MODULATE, D3DTOP_MODULATE, 0x404040, 0x404040},
        {D3DTOP_SELECTARG1, D3DTOP_SELECTARG1, 0xff8040, 0xa06040},
        {D3DTOP_SELECTARG1, D3DTOP_SELECTARG2, 0xff8040, 0xd07040},
        {D3DTOP_SELECTARG1, D3DTOP_MODULATE, 0xff8040, 0x885840},
        {D3DTOP_SELECTARG2, D3DTOP_SELECTARG1, 0x4080ff, 0x4060a0},
        {D3DTOP_SELECTARG2, D3DTOP_SELECTARG2, 0x4080ff, 0x4070d0},
        {D3DTOP_SELECTARG2, D3DTOP_MODULATE, 0x4080ff, 0x405888},
    };
    const Texture texture = solid_texture(16, texel);
    set_state(D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
    set_state(D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
    for (const auto &row : rows) {
        context = text("(colour %d, alpha %d)", row.colour, row.alpha);
        set_colour_stage(0, row.colour, D3DTA_TEXTURE, D3DTA_DIFFUSE);
        OK(dev->SetTextureStageState(0, D3DTSS_ALPHAOP, row.alpha));
        draw_textured(mapped(quad(0, tint)), texture);
        set_state(D3DRS_ALPHABLENDENABLE, TRUE);
        draw_textured(mapped(quad(1, tint)), texture);
        set_state(D3DRS_ALPHABLENDENABLE, FALSE);
        expect(0, {row.opaque, row.blended_over_grey});
        next_frame();
    }
    set_colour_stage(0, D3DTOP_MODULATE, D3DTA_TEXTURE);
}

PICTURE_CASE(sprite_shader_may_swizzle_its_inputs) {
    const Tokens sample = {op(D3DSIO_TEX, 3), to_r0, t0, src(D3DSPR_SAMPLER)};
    const struct {
        Tokens after_sample;
        D3DCOLOR wanted;
    } rows[] = {
        {{op(D3DSIO_MUL, 3), to_r0, r0, swizzled(D3DSPR_INPUT, 0, "zxyw")}, 0xff2020},
        {{op(D3DSIO_MUL, 3), to_r0, r0, swizzled(D3DSPR_INPUT, 0, "wwww")}, 0xc06030},
        {{op(D3DSIO_MUL, 3), to_r0, swizzled(D3DSPR_TEMP, 0, "yzxw"), v0}, 0x2020ff},
        {{op(D3DSIO_MOV, 2), reg(D3DSPR_TEMP, 0) | D3DSP_WRITEMASK_0, v0}, 0x408040},
        {{op(D3DSIO_MOV, 2), reg(D3DSPR_TEMP, 0) | D3DSP_WRITEMASK_0 | D3DSP_WRITEMASK_1, t0}, 0x336640},
        {{op(D3DSIO_MUL, 3), to_r0, r0, swizzled(D3DSPR_TEXTURE, 0, "yyyy")}, 0x66331a},
    };
    const Texture texture = solid_texture(16, 0xffff8040);
    int index = 0;
    for (const auto &row : rows) {
        context = text("(row %d)", index++);
        Tokens code = sample;
        code.insert(code.end(), row.after_sample.begin(), row.after_sample.end());
        use_instructions(code);
        draw_textured(quad(0, 0xc04080ff, 0.2f, 0.4f), texture);
        expect(0, {row.wanted});
        next_frame();
    }
}

// Texture times diffuse, the default state. With no depth buffer, Mesa 22.3's llvmpipe takes its "linear" rasteriser,
// which mistakes a colour that is packed into the spare components of other varyings.
PICTURE_CASE(sprite_without_depth_buffer) {
    Detour detour(current_target(), nullptr);
    draw_textured(mapped(quad(0, white)), solid_texture(16, blue));
    draw_textured(mapped(quad(1, white)), solid_texture(16, red));
    draw_textured(mapped(quad(2, green)), solid_texture(16, white));
    expect(0, {blue, red, green});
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

// c0 holds the odd number, c1 is 0 and c2 is green.
CASE(zero_times_any_constant_is_zero_in_every_product) {
    const Tokens products[] = {
        {op(D3DSIO_MUL, 3), to_r0, c0, t0},
        {op(D3DSIO_MAD, 4), to_r0, t0, c0, t0},
        {op(D3DSIO_DP3, 3), to_r0, t0, c0},
        {op(D3DSIO_LRP, 4), to_r0, t0, c0, t0},
        {op(D3DSIO_ADD, 3), to_r0, c0, c0, op(D3DSIO_MUL, 3), to_r0, r0, c1},
    };
    for (float odd : {INFINITY, -INFINITY, NAN, 1.0f}) {
        int cell = 0;
        for (Tokens code : products) {
            code.insert(code.end(), {op(D3DSIO_ADD, 3), to_r0, r0, c2});
            use_instructions(code, {odd, odd, odd, 0, 0, 0, 0, 0, 0, 1, 0, 1});
            draw(quad(cell++, white));
        }
        context = text("(%f)", odd);
        expect(0, std::vector<D3DCOLOR>(cell, green));
        next_frame();
    }
}

CASE(zero_times_an_infinite_result_is_zero) {
    const DWORD zero = reg(D3DSPR_CONST, 1);
    const Tokens infinities[] = {
        {op(D3DSIO_RCP, 2), to_r0, zero},
        {op(D3DSIO_RSQ, 2), to_r0, zero},
        {op(D3DSIO_LOG, 2), to_r0, zero},
        {op(D3DSIO_EXP, 2), to_r0, swizzled(D3DSPR_CONST, 0, "xxxx")},
        {op(D3DSIO_POW, 3), to_r0, reg(D3DSPR_TEXTURE, 0), swizzled(D3DSPR_CONST, 0, "yyyy")},
        {op(D3DSIO_DEF, 5), dst(D3DSPR_CONST, 3), float_bits(INFINITY), float_bits(INFINITY), 0, 0,
         op(D3DSIO_MOV, 2), to_r0, src(D3DSPR_CONST, 3)},
        {op(D3DSIO_TEX, 3), to_r0, t0, src(D3DSPR_SAMPLER)},
    };
    const Texture infinite_texel = texture_of<uint64_t>(1, D3DFMT_A16B16G16R16F, {0x7c007c007c007c00});
    int cell = 0;
    for (Tokens code : infinities) {
        code.insert(code.end(), {op(D3DSIO_MUL, 3), to_r0, r0, c1, op(D3DSIO_ADD, 3), to_r0, r0, c2});
        use_instructions(code, {1000, -2, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1});
        draw_texel(cell++, infinite_texel, 0, 0);
    }
    expect(0, std::vector<D3DCOLOR>(cell, green));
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

// Games leave rubbish in the matrices of bones that have no weight.
CASE(vertex_shader_ignores_a_constant_of_no_weight) {
    use_vertex_shader({vs_2_0,
                       op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_POSITION, dst(D3DSPR_INPUT),
                       op(D3DSIO_DP4, 3), to_r0, v0, c0,
                       op(D3DSIO_MAD, 4), dst(D3DSPR_RASTOUT), r0, c1, v0, end_token},
                      {NAN, INFINITY, 3e38f, 3e38f, 0, 0, 0, 0});
    draw(untransformed(quad(0, white)));
    expect(0, {white});
}

CASE(infinite_constant_that_is_not_read_builds_no_pipeline) {
    use_instructions({op(D3DSIO_MUL, 3), to_r0, v0, c1}, {0, 0, 0, 0, 0, 1, 0, 1});
    draw(quad(0, white));
    const float infinities[] = {INFINITY, INFINITY, INFINITY, INFINITY};
    OK(dev->SetPixelShaderConstantF(0, infinities, 1));
    CHECK(growth(&Counters::PipelinesBuilt, [] { draw(quad(1, white)); }) == 0);
    expect(0, {green, green});
}

PICTURE_CASE(texkill_in_one_place_leaves_the_rest_drawn) {
    use_instructions({op(D3DSIO_TEXKILL, 1), dst(D3DSPR_TEXTURE), op(D3DSIO_TEX, 3), to_r0, t0, src(D3DSPR_SAMPLER)});
    draw_textured(mapped(quad(0, white, -1, 0), 2, 0), solid_texture(4, green));
    const Pixels pixels = read_back();
    expect_area(pixels, {0, 0, 8, 16}, grey);
    expect_area(pixels, {8, 0, 16, 16}, green);
}

// On an 8-bit target the alpha test compares 8-bit values (DXVK issue 1899 and pull request 2817, as NVIDIA does).
PICTURE_CASE(alpha_test_in_eight_bits) {
    use_instructions({op(D3DSIO_MOV, 2), to_r0, c0}, {0, 1, 0, 254.8f / 255});
    set_state(D3DRS_ALPHATESTENABLE, TRUE);
    set_state(D3DRS_ALPHAFUNC, D3DCMP_EQUAL);
    set_state(D3DRS_ALPHAREF, 255);
    draw(quad(0, white));
    set_state(D3DRS_ALPHATESTENABLE, FALSE);
    expect(0, {green});
}

CASE(alpha_test_rounds_as_finely_as_the_target) {
    // Between two steps of 8 bits, and nearer to 128.
    use_instructions({op(D3DSIO_MOV, 2), to_r0, c0}, {0, 1, 0, 127.7f / 255});
    set_state(D3DRS_ALPHATESTENABLE, TRUE);
    set_state(D3DRS_ALPHAFUNC, D3DCMP_LESS);
    set_state(D3DRS_ALPHAREF, 128);
    draw(quad(0, white));
    const Surface wide = render_target(16, D3DFMT_A2B10G10R10);
    {
        Detour detour(wide, nullptr);
        clear_target(red);
        draw(quad(0, white));
    }
    const RECT second = cell_rect(1);
    OK(dev->StretchRect(wide, nullptr, current_target(), &second, D3DTEXF_NONE));
    draw(quad(2, white));
    set_state(D3DRS_ALPHATESTENABLE, FALSE);
    expect(0, {grey, green, grey});
}

CASE(alpha_test_stays_where_coverage_has_no_effect) {
    set_state(D3DRS_ALPHATESTENABLE, TRUE);
    set_state(D3DRS_ALPHAFUNC, D3DCMP_GREATER);
    set_state(D3DRS_ALPHAREF, 200);
    set_state(D3DRS_POINTSIZE, vendor_format("A2M1"));
    const D3DCOLOR half_green = 0x8000ff00;
    draw(quad(0, half_green));
    const unsigned covered = multisampled([&] { draw(quad(0, half_green)); })[2 * 64 + 2] >> 8 & 255;
    CHECK(covered > 32 && covered < 224);
    set_state(D3DRS_POINTSIZE, vendor_format("A2M0"));
    expect_pixel(multisampled([&] { draw(quad(0, half_green)); }), 2, 2, black);
    set_state(D3DRS_ALPHATESTENABLE, FALSE);
    expect(0, {grey});
}

PICTURE_CASE(bright_shader_colour_is_fogged_before_it_is_clamped) {
    use_instructions({op(D3DSIO_MOV, 2), to_r0, c0}, {1.6f, 0.4f, 0, 1});
    set_state(D3DRS_FOGENABLE, TRUE);
    set_state(D3DRS_FOGTABLEMODE, D3DFOG_LINEAR);
    draw(quad(0, white));
    set_state(D3DRS_FOGENABLE, FALSE);
    expect(0, {0xcc3300});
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

PICTURE_CASE(only_a_colour_that_lacks_its_texture_ends_the_stages) {
    set_state(D3DRS_TEXTUREFACTOR, red);
    set_colour_stage(1, D3DTOP_ADD, D3DTA_TFACTOR);
    // By default the first stage's colour and alpha both name the texture.
    draw(quad(0, green));
    set_colour_stage(0, D3DTOP_SELECTARG2, D3DTA_TEXTURE, D3DTA_DIFFUSE);
    draw(quad(1, green));
    set_colour_stage(0, D3DTOP_MODULATE, D3DTA_DIFFUSE, D3DTA_TEXTURE | D3DTA_COMPLEMENT);
    draw(quad(2, green));
    draw_textured(quad(3, green), solid_texture(1, black));
    set_colour_stage(0, D3DTOP_MODULATE, D3DTA_TEXTURE);
    set_colour_stage(1, D3DTOP_DISABLE, D3DTA_TEXTURE);
    expect(0, {green, yellow, green, yellow});
}

// A stage past 7 is accepted (Dawn of Magic 2; measured on Windows in DXVK pull request 3272).
CASE(stage_state_past_last_stage) {
    OK(dev->SetTextureStageState(8, D3DTSS_COLOROP, D3DTOP_DISABLE));
    OK(dev->SetTextureStageState(13000, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_DISABLE));
    draw(quad(0, green));
    expect(0, {green});
}

CASE(stage_past_the_last_is_the_last) {
    DWORD value = 0;
    OK(dev->SetTextureStageState(0xffffffff, D3DTSS_CONSTANT, 5));
    OK(dev->GetTextureStageState(7, D3DTSS_CONSTANT, &value));
    CHECK(value == 5);
    OK(dev->SetTextureStageState(7, D3DTSS_CONSTANT, 6));
    OK(dev->GetTextureStageState(8, D3DTSS_CONSTANT, &value));
    CHECK(value == 6);
}

// wgpu's OpenGL backend has sixteen texture units for both stages.
CASE(seventeen_textures_are_drawn_or_refused) {
    Tokens pixel = {D3DPS_VERSION(3, 0), op(D3DSIO_MOV, 2), to_r0, c0};
    const Texture dim = solid_texture(1, 0xff000800);
    for (DWORD sampler = 0; sampler < 16; sampler++) {
        pixel.insert(pixel.begin() + 1, {op(D3DSIO_DCL, 2), parameter | D3DSTT_2D, dst(D3DSPR_SAMPLER, sampler)});
        pixel.insert(pixel.end(), {op(D3DSIO_TEX, 3), dst(D3DSPR_TEMP, 1), c0, src(D3DSPR_SAMPLER, sampler),
                                   op(D3DSIO_ADD, 3), to_r0, r0, src(D3DSPR_TEMP, 1)});
        OK(dev->SetTexture(sampler, dim));
    }
    pixel.insert(pixel.end(), {op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), r0, end_token});
    use_pixel_shader(pixel, {0, 0, 0, 0});
    use_vertex_shader({D3DVS_VERSION(3, 0),
                       op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_POSITION, dst(D3DSPR_INPUT),
                       op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_POSITION, dst(D3DSPR_OUTPUT),
                       op(D3DSIO_DCL, 2), parameter | D3DSTT_2D, dst(D3DSPR_SAMPLER),
                       op(D3DSIO_TEXLDL, 3), to_r0, c0, src(D3DSPR_SAMPLER),
                       op(D3DSIO_MAD, 4), dst(D3DSPR_OUTPUT), r0, c0, v0, end_token},
                      {0, 0, 0, 0});
    draw(untransformed(quad(0, white)));

    const WorldQuad second = untransformed(quad(1, white));
    OK(dev->SetTexture(D3DVERTEXTEXTURESAMPLER0, dim));
    OK(dev->SetFVF(world_fvf));
    const bool was_drawn = SURVIVES(dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 2, &second, sizeof(WorldVertex)));
    CHECK(was_drawn || reason_has("17 textures"));
    expect(0, {0x008000, was_drawn ? 0x008000 : grey});
}
