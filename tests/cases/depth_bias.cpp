// Depth bias, which Direct3D 9 gives as a distance in z, and drivers in units of their own.
#include "harness.h"

// D3DRS_DEPTHBIAS is added to z, whatever z is (Wine's depth_bias_test).
static void expect_exact_depth_bias() {
    set_state(D3DRS_ZENABLE, TRUE);
    int cell = 0;
    for (float z : {0.9f, 0.4f, 0.1f, 0.01f})
        for (float behind : {0.0008f, 0.0012f}) {
            set_float_state(D3DRS_DEPTHBIAS, 0);
            draw(at_depth(quad(cell, red), z));
            set_float_state(D3DRS_DEPTHBIAS, -0.001f);
            draw(at_depth(quad(cell++, green), z + behind));
        }
    expect(0, {green, red, green, red, green, red, green, red});
}

// A driver may count its own bias in units of one step or two. Mesa 22.3 takes two, as NVIDIA does.
CASE(depth_bias_unit) { expect_exact_depth_bias(); }

// On AMD's and Apple's GPUs D24S8 is a float format, whose unit halves each time that z does.
CASE(depth_bias_in_float_depth) {
    on_driver("swiftshader");
    expect_exact_depth_bias();
}

// Green ends up in front of red if it is biased by enough.
static void draw_biased_pair(int cell, float red_z, float green_z, float bias) {
    set_state(D3DRS_ZENABLE, TRUE);
    draw(untransformed(at_depth(quad(cell, red), red_z)));
    set_float_state(D3DRS_DEPTHBIAS, bias);
    draw(untransformed(at_depth(quad(cell, green), green_z)));
    set_float_state(D3DRS_DEPTHBIAS, 0);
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

// Its z falls from 0.7 to 0.3, by 0.025 a pixel.
static Quad slope(int cell, D3DCOLOR colour, float z_offset) {
    Quad corners = at_depth(quad(cell, colour), 0.7f + z_offset);
    for (int right : {1, 4, 5}) corners[right].z -= 0.4f;
    return corners;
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
