// Direct3D 9's rules between the vertex and the pixel stage: wrapping coordinates, lines, depth bias and samples.
#include "harness.h"

namespace {

// Shows the fractions of u and v as red and green.
void show_coordinates() {
    use_pixel_shader({ps_2_0, op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_TEXTURE),
                      op(D3DSIO_FRC, 2), dst(D3DSPR_TEMP), src(D3DSPR_TEXTURE),
                      op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_TEMP), end_token});
}

// Two cells show the same fractions, where 255 is as near to 0 as 1 is.
void expect_same_fractions(const Pixels &pixels, int first, int second, CALLER_LINE) {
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

// Green ends up in front of red if it is biased by enough.
void draw_biased_pair(int cell, float red_z, float green_z, float bias) {
    set_state(D3DRS_ZENABLE, TRUE);
    draw(untransformed(at_depth(quad(cell, red), red_z)));
    set_float_state(D3DRS_DEPTHBIAS, bias);
    draw(untransformed(at_depth(quad(cell, green), green_z)));
    set_float_state(D3DRS_DEPTHBIAS, 0);
}

// Its z falls from 0.7 to 0.3, by 0.025 a pixel.
Quad slope(int cell, D3DCOLOR colour, float z_offset) {
    Quad corners = at_depth(quad(cell, colour), 0.7f + z_offset);
    for (int right : {1, 4, 5}) corners[right].z -= 0.4f;
    return corners;
}

}  // namespace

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

PICTURE_CASE(line_in_any_direction_has_one_pixel_at_each_step) {
    const POINT steps[] = {{28, 0}, {28, 7}, {28, 14}, {28, 23}, {28, 28}, {28, -28}, {-28, 14}, {-28, -19}};
    for (bool is_steep : {false, true})
        for (POINT step : steps) {
            context = text("(by %d,%d%s)", int(step.x), int(step.y), is_steep ? ", turned" : "");
            Vertex line[] = {{32, 32, 0.5f, 1, white, 0, 0}, {32.0f + step.x, 32.0f + step.y, 0.5f, 1, white, 0, 0}};
            if (is_steep) std::swap(line[1].x, line[1].y);
            const Pixels pixels =
                drawn_aside([&] { OK(dev->DrawPrimitiveUP(D3DPT_LINELIST, 1, line, sizeof(Vertex))); });
            int wrong_steps = 0;
            for (int distance = 1; distance < 27; distance++) {
                const int major = 32 + (step.x > 0 ? distance : -distance);
                int lit = 0;
                for (int minor = 0; minor < 64; minor++)
                    lit += alike(pixels[is_steep ? major * 64 + minor : minor * 64 + major], white);
                wrong_steps += lit != 1;
            }
            CHECK(wrong_steps == 0);
        }
}

CASE(depth_bias_clips_nothing_at_the_near_and_far_planes) {
    draw_biased_pair(0, 0.5f, 0, -0.01f);
    draw_biased_pair(1, 1, 1, 0.01f);
    draw_biased_pair(2, 0.5f, 0, -0.0001f);
    draw_biased_pair(3, 1, 1, 0.0001f);
    expect(0, {green, green, green, green});
}

// Green runs from the far plane to the near one. Biased, it comes in front of red after a quarter of the way.
CASE(large_depth_bias_does_not_tilt_a_triangle) {
    set_state(D3DRS_ZENABLE, TRUE);
    draw(quad(0, red));
    Quad ramp = at_depth(quad(0, green), 1);
    for (int right : {1, 4, 5}) ramp[right].z = 0;
    set_float_state(D3DRS_DEPTHBIAS, -0.25f);
    draw(ramp);
    const Pixels pixels = read_back();
    expect_area(pixels, {0, 0, 4, 16}, red);
    expect_area(pixels, {4, 0, 16, 16}, green);
}

CASE(depth_bias_is_not_scaled_by_the_viewport) {
    const D3DVIEWPORT9 quarter = {0, 0, 64, 64, 0.5f, 0.75f};
    const D3DVIEWPORT9 flat = {0, 0, 64, 64, 0.75f, 0.75f};
    const D3DVIEWPORT9 whole = {0, 0, 64, 64, 0, 1};
    OK(dev->SetViewport(&quarter));
    draw_biased_pair(0, 0.5f, 0.54f, -0.011f);
    draw_biased_pair(1, 0.5f, 0.54f, -0.009f);
    OK(dev->SetViewport(&flat));
    draw_biased_pair(2, 0.5f, 0.9f, 0);
    draw_biased_pair(3, 0.5f, 0.1f, 0.001f);
    OK(dev->SetViewport(&whole));
    expect(0, {green, red, green, red});
}

CASE(ever_new_slope_bias_builds_few_pipelines_and_stays_near) {
    set_state(D3DRS_ZENABLE, TRUE);
    const uint64_t built = growth(&Counters::PipelinesBuilt, [] {
        for (int step = 0; step < 400; step++) {
            set_float_state(D3DRS_SLOPESCALEDEPTHBIAS, -1 - step / 400.0f);
            draw(quad(2, green));
        }
    });
    expect_at_most("pipelines", built, 13);
    for (int cell : {0, 1}) {
        set_float_state(D3DRS_SLOPESCALEDEPTHBIAS, 0);
        draw(slope(cell, red, 0));
        set_float_state(D3DRS_SLOPESCALEDEPTHBIAS, -2.1f);
        draw(slope(cell, green, cell == 0 ? 0.045f : 0.06f));
    }
    expect(0, {green, red, green});
}

// Edges through pixel centres, a slanted edge, a gradient and blending all come out as on a target of one sample.
CASE(multisampling_switched_off_draws_as_on_one_sample) {
    if (!(device_caps().RasterCaps & D3DPRASTERCAPS_MULTISAMPLE_TOGGLE)) skip("multisampling cannot be switched off");
    auto scene = [] {
        const Vertex triangle[] = {{3.25f, 20, 0.5f, 1, 0x80ff0000, 0, 0},
                                   {60, 27.5f, 0.5f, 1, 0x8000ff00, 0, 0},
                                   {20, 61, 0.5f, 1, 0x800000ff, 0, 0}};
        set_state(D3DRS_ALPHABLENDENABLE, TRUE);
        set_state(D3DRS_SRCBLEND, D3DBLEND_SRCALPHA);
        set_state(D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA);
        for (int cell : {0, 1, 4}) {
            Quad tile = quad(cell, colour_of(cell + 1) & 0x80ffffff);
            for (Vertex &corner : tile) {
                corner.x += 0.5f;
                corner.y += 0.5f;
            }
            draw(tile);
        }
        OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 1, triangle, sizeof(Vertex)));
        set_state(D3DRS_ALPHABLENDENABLE, FALSE);
    };
    set_state(D3DRS_MULTISAMPLEANTIALIAS, FALSE);
    const Pixels wanted = drawn_aside(scene);
    const Pixels got = multisampled(scene);
    for (int pixel = 0; pixel < 64 * 64; pixel++)
        if (!expect_pixel(got, pixel % 64, pixel / 64, wanted[pixel])) break;

    set_state(D3DRS_MULTISAMPLEMASK, 0b0101);
    expect_pixel(multisampled([] { draw(quad(0, green)); }), 8, 8, 0x008000);
}

// Red falls to 0 inside pixel 8, whose centre lies beyond. The shader shows where it would be negative.
CASE(colours_are_centroid_without_being_declared_so) {
    use_pixel_shader({ps_2_0, op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_INPUT),
                      op(D3DSIO_MOV, 2), dst(D3DSPR_TEMP), src(D3DSPR_CONST),
                      op(D3DSIO_CMP, 4), dst(D3DSPR_TEMP), reg(D3DSPR_INPUT, 0) | D3DSPSM_NEG, src(D3DSPR_CONST, 1),
                      src(D3DSPR_TEMP),
                      op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_TEMP), end_token},
                     {0, 1, 0, 1, 1, 0, 0, 1});
    Quad corners = quad(0, white);
    for (int right : {1, 4, 5}) {
        corners[right].x = 7.9375f;
        corners[right].colour = cyan;
    }
    expect_pixel(multisampled([&] { draw(corners); }), 8, 2, 0x008000);
}
