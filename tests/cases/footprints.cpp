// A texture that changes between the draws of one pass: a glyph cache, or a target that its own draws sample.
//
// The library works out which texels a draw reads and writes, to spare copies. Each case draws a seeded sequence twice,
// the second time in a way that leaves nothing to work out, and wants the same picture.
#include "harness.h"

namespace {

enum class Shading { fixed, transformed, moved_coordinates, shaders, dependent_read };
constexpr Shading shadings[] = {Shading::fixed, Shading::transformed, Shading::moved_coordinates, Shading::shaders,
                                Shading::dependent_read};

// oPos = position + c0, and oT0 = the coordinates.
Tokens moving_shader() {
    return {vs_2_0,
            op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_POSITION, dst(D3DSPR_INPUT),
            op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_TEXCOORD, dst(D3DSPR_INPUT, 1),
            op(D3DSIO_ADD, 3), dst(D3DSPR_RASTOUT), src(D3DSPR_INPUT), src(D3DSPR_CONST),
            op(D3DSIO_MOV, 2), dst(D3DSPR_TEXCRDOUT), src(D3DSPR_INPUT, 1),
            end_token};
}

// oC0 = sample(s0, sample(s0, t0) * c0)
Tokens dependent_shader() {
    return {ps_2_0,
            op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_TEXTURE),
            op(D3DSIO_DCL, 2), parameter | D3DSTT_2D, dst(D3DSPR_SAMPLER),
            op(D3DSIO_TEX, 3), dst(D3DSPR_TEMP), src(D3DSPR_TEXTURE), src(D3DSPR_SAMPLER),
            op(D3DSIO_MUL, 3), dst(D3DSPR_TEMP), src(D3DSPR_TEMP), src(D3DSPR_CONST),
            op(D3DSIO_TEX, 3), dst(D3DSPR_TEMP), src(D3DSPR_TEMP), src(D3DSPR_SAMPLER),
            op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_TEMP),
            end_token};
}

// `span` is how much of the texture is in use, from its top left corner.
void use(Shading shading, float span) {
    plain_state();
    D3DMATRIX shift = scale_and_move({1, 1, 1});
    shift._31 = span / 4;
    set_transform(D3DTS_TEXTURE0, shift);
    set_transform(D3DTS_WORLD, scale_and_move({0.75f, 1, 1}, {0.25f, -0.125f, 0}));
    OK(dev->SetTextureStageState(0, D3DTSS_TEXTURETRANSFORMFLAGS,
                                 shading == Shading::moved_coordinates ? D3DTTFF_COUNT2 : D3DTTFF_DISABLE));
    if (shading == Shading::dependent_read) use_pixel_shader(dependent_shader(), {span, span, 0, 0});
    if (shading == Shading::shaders) {
        use_vertex_shader(moving_shader(), {-0.25f, 0.125f, 0, 0});
        use_pixel_shader(sampling_shader(), {0.0625f, 0, 0, 0});
    }
}

// Draws a few texels from somewhere in the top left 32 x 32 of a texture of `size`, or from just outside it.
void draw_sprite(Shading shading, int size, int left, int top, int side) {
    const DWORD filter = one_of({D3DTEXF_POINT, D3DTEXF_LINEAR});
    set_sampler(D3DSAMP_MAGFILTER, filter);
    set_sampler(D3DSAMP_MINFILTER, filter);
    set_sampler(D3DSAMP_ADDRESSU, one_of({D3DTADDRESS_WRAP, D3DTADDRESS_CLAMP, D3DTADDRESS_MIRROR}));
    const float laps = one_in(8) ? one_of({-1, 1}) : 0;
    const float u = below(60) / 2.0f / size + laps;
    const float v = below(60) / 2.0f / size;
    const float span = one_of({1.0f, 2.0f, 4.0f}) / size;
    const Quad corners = mapped(square(left, top, side, white, u, v), span, span);
    if (shading == Shading::fixed || shading == Shading::dependent_read) draw(corners);
    else draw(untransformed(corners));
}

void expect_same(const Pixels &got, const Pixels &wanted, CALLER_LINE) {
    CHECK(std::count(wanted.begin(), wanted.end(), wanted[0]) < 64 * 48);
    for (int i = 0; i < 64 * 64; i++)
        if (!expect_pixel(got, i % 64, i / 64, wanted[i], line)) return;
}

// Writes a glyph before most draws. With `is_serial`, each draw is finished before the next write.
Pixels text_from_a_cache(Shading shading, int size, D3DPOOL pool, bool is_serial) {
    generator.seed(size + int(shading));
    auto cache = blank_texture(size, pool, pool == D3DPOOL_DEFAULT ? D3DUSAGE_DYNAMIC : 0);
    fill(cache, size, blue);
    return drawn_aside([&] {
        use(shading, 32.0f / size);
        OK(dev->SetTexture(0, cache));
        for (int glyph = 0; glyph < 128; glyph++) {
            const LONG x = below(16) * 2;
            const LONG y = below(16) * 2;
            if (!one_in(4)) fill_rect(cache, {x, y, x + 2, y + 2}, colour_of(generator()));
            draw_sprite(shading, size, glyph % 16 * 4, glyph / 16 * 8, 4);
            if (is_serial) read_back();
        }
    });
}

// With `from_copies`, each draw samples a copy of the target that is made just before it.
Pixels haze(Shading shading, bool from_copies) {
    generator.seed(int(shading));
    auto target = blank_texture(64, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET);
    auto copy = blank_texture(64, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET);
    Surface depth = has_depth_buffer ? depth_buffer(80, 64) : Surface();
    Detour detour(surface_of(target), depth);
    plain_state();
    for (int i = 0; i < 256; i++) draw(square(i % 16 * 4, i / 16 * 4, 4, colour_of(i)));
    use(shading, 0.5f);
    for (int sprite = 0; sprite < 150; sprite++) {
        const int left = below(36);
        const int top = below(36);
        const D3DRECT spot = {left, top, left + 3, top + 3};
        const D3DVIEWPORT9 viewport = {DWORD(below(2) * 5), DWORD(below(2) * 3), 56, 60, 0, 1};
        if (one_in(20)) OK(dev->Clear(1, &spot, D3DCLEAR_TARGET, colour_of(sprite), 1, 0));
        if (one_in(20)) OK(dev->SetViewport(&viewport));
        if (from_copies) OK(dev->StretchRect(surface_of(target), nullptr, surface_of(copy), nullptr, D3DTEXF_NONE));
        if (one_in(6)) OK(dev->SetTexture(0, solid_texture(4, colour_of(sprite))));
        else OK(dev->SetTexture(0, from_copies ? copy : target));
        draw_sprite(shading, 64, left, top, 1 + below(5));
    }
    return read_back();
}

}  // namespace

// The library gives a small texture a new image for a patch, and ends the pass for a large one.
CASE(glyph_reaches_only_the_draws_after_it) {
    for (Shading shading : shadings)
        for (int size : {32, 512}) {
            const D3DPOOL pool = int(shading) % 2 ? D3DPOOL_DEFAULT : D3DPOOL_MANAGED;
            context = text("(shading %d, size %d)", int(shading), size);
            expect_same(text_from_a_cache(shading, size, pool, false), text_from_a_cache(shading, size, pool, true));
        }
    use(Shading::fixed, 1);
    set_transform(D3DTS_WORLD, scale_and_move({1, 1, 1}));
}

CASE(glyphs_beside_what_was_drawn_share_a_pass) {
    auto cache = solid_texture(512, red);
    std::vector<D3DCOLOR> wanted;
    read_back();
    const uint64_t passes = growth(&Counters::Passes, [&] {
        for (LONG i = 0; i < 12; i++) {
            fill_rect(cache, {i * 16, 0, i * 16 + 16, 16}, wanted.emplace_back(colour_of(i)));
            draw_textured(mapped(quad(i, white, (i * 16 + 1) / 512.0f, 1 / 512.0f), 14 / 512.0f, 14 / 512.0f), cache);
        }
        expect(0, wanted);
    });
    expect_at_most("passes", passes, 2);
}

PICTURE_CASE(draw_reads_what_earlier_ones_wrote_to_its_own_target) {
    for (Shading shading : shadings) {
        context = text("(shading %d)", int(shading));
        expect_same(haze(shading, false), haze(shading, true));
    }
    use(Shading::fixed, 1);
}

CASE(own_target_is_read_afresh_after_a_draw_that_drew_nothing) {
    auto target = blank_texture(64, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET);
    const RECT nowhere = {0, 0, 0, 0};
    OK(dev->ColorFill(surface_of(target), nullptr, red));
    draw(quad(0, blue));
    Detour detour(surface_of(target), nullptr);
    OK(dev->SetTexture(0, target));
    OK(dev->SetScissorRect(&nowhere));
    set_state(D3DRS_SCISSORTESTENABLE, TRUE);
    draw(quad(0, white, 0.9f, 0.9f));
    set_state(D3DRS_SCISSORTESTENABLE, FALSE);
    clear_target(green);
    draw(quad(0, white, 0.9f, 0.9f));
    expect(0, {green, green});
}
