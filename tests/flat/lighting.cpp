// Lighting and fog against numbers worked out by hand from Microsoft's formulas, on the GPU and in ProcessVertices.
// The eye is at the origin. The vertex is at (0, 0, 2) and faces it.
#include "flat.h"

static DWORD grey(float value) { return 0x010101 * DWORD(std::lround(value * 255)); }

struct Processed {
    Float4 position;
    DWORD diffuse, specular;
};

static Processed process() {
    const std::array<float, 6> vertex = {0, 0, 2, 0, 0, -1};
    use_stream(buffer_of(vertex, 0), D3DFVF_XYZ | D3DFVF_NORMAL, sizeof vertex);
    set_transform(D3DTS_PROJECTION, perspective());
    IDirect3DVertexBuffer9 *result = destination(sizeof(Processed), D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_SPECULAR);
    OK(dev->ProcessVertices(0, 0, 1, result, nullptr, 0));
    return load<Processed>(result, 0);
}

static DWORD draw_point() {
    begin_frame();
    OK(dev->DrawPrimitive(D3DPT_POINTLIST, 0, 1));
    return end_frame().at(SIDE / 2, SIDE / 2);
}

static void expect_lit(const D3DLIGHT9 &light, float diffuse, float specular = 0, CALLER) {
    OK(dev->SetRenderState(D3DRS_LIGHTING, TRUE));
    OK(dev->SetLight(1000, &light));
    OK(dev->LightEnable(1000, TRUE));
    const Processed vertex = process();
    expect_color(vertex.diffuse, grey(diffuse), line);
    expect_color(vertex.specular, grey(specular), line);
    expect_color(draw_point(), grey(diffuse + specular), line);
}

static D3DCOLORVALUE all(float value) { return {value, value, value, 1}; }

static void set_material(float diffuse, float ambient = 0, float specular = 0, float emissive = 0, float power = 0) {
    const D3DMATERIAL9 material = {all(diffuse), all(ambient), all(specular), all(emissive), power};
    OK(dev->SetMaterial(&material));
}

// Five units from the vertex, along (0.6, 0, -0.8): N.L is 0.8.
static D3DLIGHT9 lamp(D3DLIGHTTYPE type) {
    D3DLIGHT9 light = {};
    light.Type = type, light.Diffuse = all(1), light.Position = {3, 0, -2}, light.Direction = {-3, 0, 4};
    light.Range = 100, light.Attenuation0 = 1;
    return light;
}

CASE("LIGHT.ambient-diffuse-emissive") {
    D3DLIGHT9 light = lamp(D3DLIGHT_DIRECTIONAL);
    light.Ambient = all(0.4f);
    set_material(0.5f, 0.25f, 0, 0.1f);
    OK(dev->SetRenderState(D3DRS_AMBIENT, grey(0.2f)));
    expect_lit(light, 0.65f);  // 0.5 * 0.8 + 0.25 * (0.2 + 0.4) + 0.1
    light.Direction = {0, 0, -1};
    expect_lit(light, 0.25f);
}

CASE("LIGHT.attenuation-and-range") {
    D3DLIGHT9 light = lamp(D3DLIGHT_POINT);
    light.Attenuation0 = 0.5f, light.Attenuation1 = 0.1f, light.Attenuation2 = 0.04f, light.Ambient = all(0.2f);
    set_material(1, 1);
    expect_lit(light, 0.5f);  // (0.8 + 0.2) / (0.5 + 0.5 + 1)
    light.Range = 4.9f;
    expect_lit(light, 0);
}

CASE("LIGHT.spot-cone") {
    D3DLIGHT9 light = lamp(D3DLIGHT_SPOT);
    light.Theta = 2 * std::acos(0.9f), light.Phi = 2 * std::acos(0.5f), light.Falloff = 2;
    set_material(1);
    expect_lit(light, 0.8f);
    light.Direction = {0, 0, 1};
    expect_lit(light, 0.45f);  // 0.8 * ((0.8 - 0.5) / (0.9 - 0.5))^2
    light.Direction = {0, 1, 0};
    expect_lit(light, 0);
}

CASE("LIGHT.specular") {
    D3DLIGHT9 light = lamp(D3DLIGHT_POINT);
    light.Specular = all(1);
    set_material(0.25f, 0, 0.5f, 0, 8);
    OK(dev->SetRenderState(D3DRS_SPECULARENABLE, TRUE));
    expect_lit(light, 0.2f, 0.328f);  // H is (0.6, 0, -1.8) normalised, so (N.H)^2 is 0.9: 0.5 * 0.9^4
}

CASE("LIGHT.fog") {
    const std::pair<D3DFOGMODE, float> modes[] = {{D3DFOG_LINEAR, 0.75f}, {D3DFOG_EXP, 0.549f}, {D3DFOG_EXP2, 0.698f}};
    OK(dev->SetRenderState(D3DRS_FOGENABLE, TRUE));
    OK(dev->SetRenderState(D3DRS_FOGSTART, float_bits(1)));
    OK(dev->SetRenderState(D3DRS_FOGEND, float_bits(5)));
    OK(dev->SetRenderState(D3DRS_FOGDENSITY, float_bits(0.3f)));
    for (auto [mode, clear] : modes) {  // (5 - 2) / (5 - 1), e^-0.6 and e^-0.36
        during("mode %d", mode);
        OK(dev->SetRenderState(D3DRS_FOGTABLEMODE, D3DFOG_NONE));
        OK(dev->SetRenderState(D3DRS_FOGVERTEXMODE, mode));
        expect_color(0x010101 * (process().specular >> 24), grey(clear));
        expect_color(draw_point(), grey(clear));
        OK(dev->SetRenderState(D3DRS_FOGVERTEXMODE, D3DFOG_NONE));
        OK(dev->SetRenderState(D3DRS_FOGTABLEMODE, mode));
        expect_color(draw_point(), grey(clear));
    }
}
