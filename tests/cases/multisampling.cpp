// Targets of several samples: coverage, resolving, centroids and alpha to coverage.
#include "harness.h"

// Covers columns 0 to 7 and the left two samples of column 8, but not its centre. u and red fall to 0 at that edge.
static Quad ends_inside_pixel() {
    Quad corners = quad(0, white, 1);
    for (int right : {1, 4, 5}) {
        corners[right].x = 7.9375f;  // A GPU may have only 16 steps to a pixel.
        corners[right].u = 0;
        corners[right].colour = cyan;
    }
    return corners;
}

static Quad in_one_colour(Quad corners, D3DCOLOR colour) {
    for (Vertex &corner : corners) corner.colour = colour;
    return corners;
}

// Resolves a target of 32 x 32 pixels into the back buffer.
static Pixels resolved_to_back_buffer(IDirect3DSurface9 *target) {
    const RECT corner = {0, 0, 32, 32};
    OK(dev->StretchRect(target, nullptr, current_target(), &corner, D3DTEXF_NONE));
    return read_back();
}

CASE(edge_resolves_to_the_share_of_its_samples) {
    const Pixels pixels = multisampled([] { draw(in_one_colour(ends_inside_pixel(), green)); });
    expect_area(pixels, {1, 1, 8, 15}, green);
    expect_area(pixels, {8, 1, 9, 15}, 0xff008000);
    expect_area(pixels, {9, 1, 16, 15}, black);
}

// An adapter may stand a higher count in for one that it lacks, so the edge is only asked to be in between.
CASE(each_offered_count_smooths_an_edge) {
    int offered = 0;
    for (auto samples : {D3DMULTISAMPLE_NONMASKABLE, D3DMULTISAMPLE_2_SAMPLES, D3DMULTISAMPLE_4_SAMPLES,
                         D3DMULTISAMPLE_8_SAMPLES, D3DMULTISAMPLE_16_SAMPLES}) {
        context = text("(type %d)", samples);
        if (FAILED(d3d->CheckDeviceMultiSampleType(0, D3DDEVTYPE_HAL, argb, TRUE, samples, nullptr))) continue;
        offered++;
        auto target = render_target(32, argb, samples);
        {
            Detour detour(target, depth_buffer(32, 32, samples));
            clear_target(black);
            draw(in_one_colour(ends_inside_pixel(), green));
        }
        const int edge = resolved_to_back_buffer(target)[2 * 64 + 8] >> 8 & 255;
        CHECK(edge > 32 && edge < 224);
    }
    CHECK(offered >= 2);
}

CASE(depth_is_tested_for_each_sample) {
    auto target = multisampled_target(32);
    {
        Detour detour(target, depth_buffer(32, 32, D3DMULTISAMPLE_4_SAMPLES));
        OK(dev->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, black, 1, 0));
        set_state(D3DRS_ZENABLE, TRUE);
        draw(at_depth(in_one_colour(ends_inside_pixel(), green), 0.25f));
        draw(quad(0, red));
    }
    const Pixels pixels = resolved_to_back_buffer(target);
    expect_pixel(pixels, 7, 2, green);
    expect_pixel(pixels, 8, 2, 0xff808000);
    expect_pixel(pixels, 9, 2, red);
}

CASE(sample_mask_limits_the_samples_that_are_written) {
    const Pixels pixels = multisampled([] {
        set_state(D3DRS_MULTISAMPLEMASK, 0b0101);
        draw(quad(0, green));
        set_state(D3DRS_MULTISAMPLEMASK, ~0u);
    });
    expect_area(pixels, {1, 1, 15, 15}, 0xff008000);
}

// With D3DRS_MULTISAMPLEANTIALIAS off, the pixel's centre decides for all its samples, so menus have no seams
// (Anno 1701, DXVK issue 1415).
CASE(multisampling_switched_off) {
    if (!(device_caps().RasterCaps & D3DPRASTERCAPS_MULTISAMPLE_TOGGLE)) skip("multisampling cannot be switched off");
    set_state(D3DRS_MULTISAMPLEANTIALIAS, FALSE);
    const Pixels pixels = multisampled([] { draw(ends_inside_pixel()); });
    expect_pixel(pixels, 8, 2, black);
    CHECK((pixels[2 * 64 + 7] & 0xffff) == 0xffff);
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

// NVIDIA's alpha to coverage takes the alpha test's place, so the reference has no effect
// (reported in Garry's Mod issue 6742; Microsoft's D3D9On12 and DXVK agree).
CASE(coverage_replaces_alpha_test) {
    set_state(D3DRS_ALPHATESTENABLE, TRUE);
    set_state(D3DRS_ALPHAFUNC, D3DCMP_GREATER);
    set_state(D3DRS_ALPHAREF, 200);
    set_state(D3DRS_ADAPTIVETESS_Y, vendor_format("ATOC"));
    const unsigned covered = multisampled([] { draw(quad(0, 0x8000ff00)); })[2 * 64 + 2] >> 8 & 255;
    set_state(D3DRS_ADAPTIVETESS_Y, 0);
    set_state(D3DRS_ALPHATESTENABLE, FALSE);
    context = text("(green is %u)", covered);
    CHECK(covered > 32 && covered < 224);
}

// A depth buffer may be larger than the target (SetDepthStencilSurface's documentation), with multisampling too.
// It is one buffer whatever the target's size, so a clear beside a large target holds for a small one.
CASE(multisampled_depth_cleared_beside_larger_target) {
    auto large_target = multisampled_target(64);
    auto small_target = multisampled_target(32);
    {
        Detour detour(large_target, depth_buffer(64, 64, D3DMULTISAMPLE_4_SAMPLES));
        OK(dev->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, grey, 1, 0));
        OK(dev->SetRenderTarget(0, small_target));
        clear_target(red);
        set_state(D3DRS_ZENABLE, TRUE);
        draw(quad(0, green));
    }
    const Pixels pixels = resolved_to_back_buffer(small_target);
    expect_pixel(pixels, 8, 8, green);
    expect_pixel(pixels, 24, 8, red);
}

// ---- Centroids ----

// Draws in green where u, declared `_centroid`, is at least -`margin`, and in red elsewhere.
static void use_centroid_shader(float margin) {
    use_pixel_shader({ps_2_0,
                      op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_TEXTURE) | D3DSPDM_MSAMPCENTROID,
                      op(D3DSIO_MOV, 2), dst(D3DSPR_TEMP, 1), src(D3DSPR_CONST, 1),
                      op(D3DSIO_ADD, 3), dst(D3DSPR_TEMP), reg(D3DSPR_TEXTURE, 0), src(D3DSPR_CONST),
                      op(D3DSIO_CMP, 4), dst(D3DSPR_TEMP, 2), reg(D3DSPR_TEMP, 0), src(D3DSPR_CONST, 2),
                      src(D3DSPR_TEMP, 1),
                      op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_TEMP, 2),
                      end_token},
                     {margin, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 1});
}

// dcl_centroid keeps a coordinate inside the triangle at a multisampled edge (Fallout 3, DXVK issue 5758).
CASE(centroid_coordinate) {
    use_centroid_shader(0);
    expect_pixel(multisampled([] { draw(ends_inside_pixel()); }), 8, 2, 0xff008000);
}

// It holds along a slanted edge too. Lightmap atlases rely on that, or their neighbours bleed in.
CASE(centroid_stays_inside_the_triangle) {
    const Vertex triangle[] = {{1.3f, 1.1f, 0.5f, 1, white, 0, 0}, {31, 6, 0.5f, 1, white, 1, 0},
                               {9.2f, 30.4f, 0.5f, 1, white, 0, 0}};
    use_centroid_shader(0.002f);
    auto draw_triangle = [&] { OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 1, triangle, sizeof(Vertex))); };
    const Pixels pixels = multisampled(draw_triangle);
    expect_pixel(pixels, 8, 8, green);
    expect_pixel(pixels, 24, 8, green);
    int outside = 0;
    for (D3DCOLOR pixel : pixels) outside += (pixel & 0xff0000) != 0;
    expect_at_most("pixels shaded from outside the triangle", outside, 0);
}

// Red falls to 0 inside pixel 8, whose centre lies beyond. The shader shows where it would be negative.
CASE(colours_are_centroid_without_being_declared_so) {
    use_pixel_shader({ps_2_0, op(D3DSIO_DCL, 2), parameter, dst(D3DSPR_INPUT),
                      op(D3DSIO_MOV, 2), dst(D3DSPR_TEMP), src(D3DSPR_CONST),
                      op(D3DSIO_CMP, 4), dst(D3DSPR_TEMP), reg(D3DSPR_INPUT, 0) | D3DSPSM_NEG, src(D3DSPR_CONST, 1),
                      src(D3DSPR_TEMP),
                      op(D3DSIO_MOV, 2), dst(D3DSPR_COLOROUT), src(D3DSPR_TEMP), end_token},
                     {0, 1, 0, 1, 1, 0, 0, 1});
    expect_pixel(multisampled([] { draw(ends_inside_pixel()); }), 8, 2, 0x008000);
}
