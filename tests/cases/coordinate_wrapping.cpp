// D3DRS_WRAPn: texture coordinates that take the short way round between two vertices.
#include "harness.h"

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

// Shows the fractions of u and v as red and green.
static void show_coordinates() {
    use_pixel_shader({ps_2_0, op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_TEXTURE),
                      op(D3DSIO_FRC, 2), dst(D3DSPR_TEMP), src(D3DSPR_TEXTURE),
                      op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_TEMP), end_token});
}

// Two cells show the same fractions, where 255 is as near to 0 as 1 is.
static void expect_same_fractions(const Pixels &pixels, int first, int second, CALLER_LINE) {
    const RECT one = cell_rect(first);
    const RECT other = cell_rect(second);
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 16; x++) {
            const D3DCOLOR got = pixels[(one.top + y) * 64 + one.left + x];
            const D3DCOLOR wanted = pixels[(other.top + y) * 64 + other.left + x];
            for (int shift : {8, 16})
                if (std::abs(int8_t((got >> shift) - (wanted >> shift))) > 2)
                    return report(line, text("pixel %d,%d", x, y),
                                  text("is %08x, not %08x", unsigned(got), unsigned(wanted)));
        }
}

// A quad whose corners are moved by whole turns looks like the one that was not moved, drawn without wrapping.
PICTURE_CASE(wrapping_undoes_whole_turns_wherever_the_seam_is) {
    show_coordinates();
    const float turns[] = {0, -1, 2, 2, -1, 1};
    for (float span : {0.1f, -0.3f, 0.43f})
        for (float start = -1.03f; start < 0.2f; start += 0.11f) {
            context = text("(from %.2f by %.2f)", start, span);
            Quad turned = mapped(quad(0, white, start, -start), span, -span);
            for (int corner = 0; corner < 6; corner++) {
                turned[corner].u += turns[corner];
                turned[corner].v -= turns[corner];
            }
            set_state(D3DRS_WRAP0, D3DWRAP_U | D3DWRAP_V);
            draw(turned);
            set_state(D3DRS_WRAP0, 0);
            draw(mapped(quad(1, white, start, -start), span, -span));
            expect_same_fractions(read_back(), 0, 1);
        }
}

CASE(wrapping_applies_to_its_own_set_and_component) {
    show_coordinates();
    set_state(D3DRS_WRAP0, D3DWRAP_V);
    set_state(D3DRS_WRAP1, D3DWRAP_U);
    draw(mapped(quad(0, white, 0.9f, 0.9f), -0.8f, -0.8f));

    use_vertex_shader({vs_2_0,
                       op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_POSITION, dst(D3DSPR_INPUT),
                       op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_TEXCOORD, dst(D3DSPR_INPUT, 1),
                       op(D3DSIO_MOV, 2), dst(D3DSPR_RASTOUT), src(D3DSPR_INPUT),
                       op(D3DSIO_MOV, 2), dst(D3DSPR_TEXCRDOUT), src(D3DSPR_INPUT, 1), end_token});
    draw(untransformed(mapped(quad(1, white, 0.9f, 0.9f), -0.8f, -0.8f)));

    set_state(D3DRS_WRAP0, 0);
    set_state(D3DRS_WRAP1, 0);
    draw(mapped(quad(2, white, 0.9f, 0.9f), -0.8f, 0.2f));
    const Pixels pixels = read_back();
    expect_same_fractions(pixels, 0, 2);
    expect_same_fractions(pixels, 1, 2);
}

// Eight wrapping sets need more varyings than an adapter has, unless each has fewer seams.
CASE(eight_stages_wrap_at_once) {
    Texture texture = solid_texture(8, white);
    fill_rect(texture, {2, 0, 6, 8}, black);
    set_state(D3DRS_WRAP0, D3DWRAP_U | D3DWRAP_V);
    for (DWORD stage = 0; stage < 8; stage++) {
        OK(dev->SetTexture(stage, texture));
        OK(dev->SetTextureStageState(stage, D3DTSS_TEXCOORDINDEX, 0));
        OK(dev->SetTextureStageState(stage, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT2));
        set_colour_stage(stage, D3DTOP_MODULATE, D3DTA_TEXTURE);
    }
    draw(untransformed(mapped(quad(0, green, 0.9f, 0.9f), -0.8f, -0.8f)));
    set_colour_stage(1, D3DTOP_DISABLE, D3DTA_TEXTURE);
    expect(0, {green});
}
