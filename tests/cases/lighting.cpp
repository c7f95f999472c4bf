// Lighting and fog against numbers worked out from Microsoft's formulas, on the GPU and in ProcessVertices.
// The eye is at the origin. The vertex is at (0, 0, 2) and faces it.
#include "harness.h"

static D3DCOLOR shade(float value) { return 0x010101 * DWORD(std::lround(value * 255)); }
static D3DCOLORVALUE shade_value(float value) { return {value, value, value, 1}; }

struct Processed {
    float x, y, z, rhw;
    D3DCOLOR diffuse, specular;
};

static Processed process() {
    const float vertex[] = {0, 0, 2, 0, 0, -1};
    const DWORD output_fvf = D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_SPECULAR;
    auto output = blank_buffer(sizeof(Processed), 0, D3DPOOL_SYSTEMMEM, output_fvf);
    OK(dev->SetFVF(D3DFVF_XYZ | D3DFVF_NORMAL));
    OK(dev->SetStreamSource(0, buffer_of(vertex), 0, sizeof vertex));
    set_transform(D3DTS_PROJECTION, perspective());
    OK(dev->ProcessVertices(0, 0, 1, output, nullptr, 0));
    return load<Processed>(output, 0);
}

// Draws the vertex that `process` bound.
static D3DCOLOR drawn_point() {
    return drawn_aside([] { OK(dev->DrawPrimitive(D3DPT_POINTLIST, 0, 1)); })[32 * 64 + 32];
}

static void expect_lit(const D3DLIGHT9 &light, float diffuse, float specular = 0, CALLER_LINE) {
    set_state(D3DRS_LIGHTING, TRUE);
    OK(dev->SetLight(1000, &light));
    OK(dev->LightEnable(1000, TRUE));
    const Processed vertex = process();
    expect_colour("the diffuse colour", vertex.diffuse, shade(diffuse), line);
    expect_colour("the specular colour", vertex.specular, shade(specular), line);
    expect_colour("the drawn point", drawn_point(), shade(diffuse + specular), line);
}

static D3DMATERIAL9 matte(float diffuse) {
    D3DMATERIAL9 material = {};
    material.Diffuse = shade_value(diffuse);
    return material;
}

// Five units from the vertex, along (0.6, 0, -0.8): N.L is 0.8.
static D3DLIGHT9 lamp(D3DLIGHTTYPE type) {
    D3DLIGHT9 light = {};
    light.Type = type;
    light.Diffuse = shade_value(1);
    light.Position = {3, 0, -2};
    light.Direction = {-3, 0, 4};
    light.Range = 100;
    light.Attenuation0 = 1;
    return light;
}

PICTURE_CASE(ambient_diffuse_and_emissive_add_up) {
    D3DMATERIAL9 material = matte(0.5f);
    material.Ambient = shade_value(0.25f);
    material.Emissive = shade_value(0.1f);
    OK(dev->SetMaterial(&material));
    set_state(D3DRS_AMBIENT, shade(0.2f));
    D3DLIGHT9 light = lamp(D3DLIGHT_DIRECTIONAL);
    light.Ambient = shade_value(0.4f);
    expect_lit(light, 0.65f);  // 0.5 * 0.8 + 0.25 * (0.2 + 0.4) + 0.1
    light.Direction = {0, 0, -1};
    expect_lit(light, 0.25f);
}

PICTURE_CASE(point_light_fades_and_has_a_range) {
    D3DMATERIAL9 material = matte(1);
    material.Ambient = shade_value(1);
    OK(dev->SetMaterial(&material));
    D3DLIGHT9 light = lamp(D3DLIGHT_POINT);
    light.Ambient = shade_value(0.2f);
    light.Attenuation0 = 0.5f;
    light.Attenuation1 = 0.1f;
    light.Attenuation2 = 0.04f;
    expect_lit(light, 0.5f);  // (0.8 + 0.2) / (0.5 + 0.5 + 1)
    light.Range = 4.9f;
    expect_lit(light, 0);
}

PICTURE_CASE(spot_light_fades_between_its_cones) {
    const D3DMATERIAL9 material = matte(1);
    OK(dev->SetMaterial(&material));
    D3DLIGHT9 light = lamp(D3DLIGHT_SPOT);
    light.Theta = 2 * std::acos(0.9f);
    light.Phi = 2 * std::acos(0.5f);
    light.Falloff = 2;
    expect_lit(light, 0.8f);
    light.Direction = {0, 0, 1};
    expect_lit(light, 0.45f);  // 0.8 * ((0.8 - 0.5) / (0.9 - 0.5))^2
    light.Direction = {0, 1, 0};
    expect_lit(light, 0);
}

PICTURE_CASE(highlight_follows_the_half_vector) {
    D3DMATERIAL9 material = matte(0.25f);
    material.Specular = shade_value(0.5f);
    material.Power = 8;
    OK(dev->SetMaterial(&material));
    D3DLIGHT9 light = lamp(D3DLIGHT_POINT);
    light.Specular = shade_value(1);
    set_state(D3DRS_SPECULARENABLE, TRUE);
    expect_lit(light, 0.2f, 0.328f);  // H is (0.6, 0, -1.8) normalised, so (N.H)^2 is 0.9: 0.5 * 0.9^4
}

// A light of no valid type is stored and gives no light (Need for Speed: Most Wanted; measured on Windows XP in
// DXVK pull request 5695). Refusing it leaves the old light shining.
PICTURE_CASE(light_of_no_type) {
    const D3DLIGHT9 blank = {};
    use_light(headlight(1, 0, 0), 0);
    use_light(headlight(0, 1, 0), 1);
    RETURNS(D3D_OK, dev->SetLight(0, &blank));
    draw(untransformed(quad(0, white)));
    expect(0, {green});
}

CASE(light_of_no_type_is_kept_and_shines_again_with_one) {
    D3DLIGHT9 light = headlight(0, 1, 0);
    light.Type = D3DLIGHTTYPE(0);
    use_light(light);
    draw(untransformed(quad(0, white)));
    D3DLIGHT9 kept;
    OK(dev->GetLight(0, &kept));
    CHECK(kept.Type == 0 && kept.Diffuse.g == 1);
    use_light(headlight(0, 1, 0));
    draw(untransformed(quad(1, white)));
    expect(0, {black, green});
}

CASE(software_processing_has_more_than_eight_lights) {
    reopen_device(D3DCREATE_MIXED_VERTEXPROCESSING);
    // A point light that is far away and does not fade, among directional ones.
    D3DLIGHT9 lamp = headlight(1, 0, 0);
    lamp.Type = D3DLIGHT_POINT;
    lamp.Position = {0, 0, -1000};
    lamp.Range = 2000;
    lamp.Attenuation0 = 1;
    for (DWORD index = 0; index < 21; index++) use_light(index == 3 ? lamp : headlight(0, 0.04f, 0), index * 10);
    for (int cell = 0; cell < 3; cell++) {
        OK(dev->SetSoftwareVertexProcessing(cell == 1));
        draw(untransformed(quad(cell, white)));
    }
    expect(0, {0xff4700, 0xffcc00, 0xff4700});
}

// Under a world matrix that flattens z, normals stay as they are (Fruit Ninja, DXVK issue 2480 and pull request 5765).
PICTURE_CASE(normals_under_flat_world) {
    use_light(headlight(0, 1, 0));
    set_transform(D3DTS_WORLD, scale_and_move({1, 1, 0}, {0, 0, 0.5f}));
    draw(untransformed(quad(0, white)));
    expect(0, {green});
}

CASE(normals_stay_as_they_are_under_a_flat_world_that_also_scales) {
    use_light(headlight(0, 0.4f, 0));
    set_transform(D3DTS_WORLD, scale_and_move({2, 2, 0}, {0, 0, 0.5f}));
    WorldQuad corners = untransformed(quad(0, white));
    for (WorldVertex &corner : corners) {
        corner.x /= 2;
        corner.y /= 2;
    }
    draw(corners);
    expect(0, {0x006600});
}

// ---- Fog ----

PICTURE_CASE(each_fog_mode_by_vertex_and_by_pixel) {
    const struct { D3DFOGMODE mode; float clearness; } rows[] = {
        {D3DFOG_LINEAR, 0.75f},  // (5 - 2) / (5 - 1)
        {D3DFOG_EXP, 0.549f},    // e^-0.6
        {D3DFOG_EXP2, 0.698f},   // e^-0.36
    };
    set_state(D3DRS_FOGENABLE, TRUE);
    set_float_state(D3DRS_FOGSTART, 1);
    set_float_state(D3DRS_FOGEND, 5);
    set_float_state(D3DRS_FOGDENSITY, 0.3f);
    for (auto [mode, clearness] : rows) {
        context = text("(mode %d)", mode);
        set_state(D3DRS_FOGTABLEMODE, D3DFOG_NONE);
        set_state(D3DRS_FOGVERTEXMODE, mode);
        expect_colour("the fog factor", 0x010101 * (process().specular >> 24), shade(clearness));
        expect_colour("vertex fog", drawn_point(), shade(clearness));
        set_state(D3DRS_FOGVERTEXMODE, D3DFOG_NONE);
        set_state(D3DRS_FOGTABLEMODE, mode);
        expect_colour("pixel fog", drawn_point(), shade(clearness));
    }
    set_state(D3DRS_FOGENABLE, FALSE);
}

// A highlight that takes the colour past 1 is fogged first and clamped last. DXVK and Wine agree, and Windows is
// unmeasured.
PICTURE_CASE(bright_highlight_in_fog) {
    const Quad shape = quad(0, 0);
    Processed corners[6];
    for (int i = 0; i < 6; i++) corners[i] = {shape[i].x, shape[i].y, 0.5f, 1, 0xffc0c000, 0x80c00000};
    OK(dev->SetFVF(D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_SPECULAR));
    set_state(D3DRS_SPECULARENABLE, TRUE);
    set_state(D3DRS_FOGENABLE, TRUE);
    OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 2, corners, sizeof *corners));
    set_state(D3DRS_FOGENABLE, FALSE);
    set_state(D3DRS_SPECULARENABLE, FALSE);
    expect(0, {0xffc16000});
}
