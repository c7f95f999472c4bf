// ProcessVertices: what it writes, what it leaves alone, and drawing its output.
#include "harness.h"

using Float4 = std::array<float, 4>;

struct Processed {
    Float4 position;
    D3DCOLOR diffuse, specular;
    float u, v;
};

struct Source {
    float x, y, z;
    D3DVECTOR normal = {0, 0, -1};
    D3DCOLOR diffuse = 0xff204060;
    D3DCOLOR specular = 0xff102030;
    float u = 0.25f;
    float v = 0.75f;
};

constexpr DWORD colours_and_uv = D3DFVF_DIFFUSE | D3DFVF_SPECULAR | D3DFVF_TEX1;
constexpr DWORD source_fvf = D3DFVF_XYZ | D3DFVF_NORMAL | colours_and_uv;
constexpr DWORD processed_fvf = D3DFVF_XYZRHW | colours_and_uv;
constexpr DWORD untouched = 0x5a5a5a5a;  // What a new destination holds.

template <size_t count> static void use_source(const Source (&vertices)[count]) {
    OK(dev->SetFVF(source_fvf));
    OK(dev->SetStreamSource(0, buffer_of(vertices, 0, D3DPOOL_SYSTEMMEM, source_fvf), 0, sizeof(Source)));
}

static void use_output(IDirect3DVertexBuffer9 *output) {
    OK(dev->SetFVF(processed_fvf));
    OK(dev->SetStreamSource(0, output, 0, sizeof(Processed)));
}

static VertexBuffer destination(UINT size, DWORD code) {
    auto buffer = blank_buffer(size, 0, D3DPOOL_SYSTEMMEM, code);
    std::memset((void *)lock(buffer, 0, 0, 0), BYTE(untouched), size);
    OK(buffer->Unlock());
    return buffer;
}

static VertexBuffer process(UINT count, DWORD flags = 0) {
    auto output = destination(count * sizeof(Processed), processed_fvf);
    OK(dev->ProcessVertices(0, 0, count, output, nullptr, flags));
    return output;
}

static Processed vertex(IDirect3DVertexBuffer9 *output, UINT index) {
    return load<Processed>(output, index * sizeof(Processed));
}

static void expect_position(Float4 got, Float4 wanted, CALLER_LINE) {
    auto is_near = [](float a, float b) { return std::fabs(a - b) < 1e-3f; };
    auto shown = [](Float4 value) { return text("%g %g %g %g", value[0], value[1], value[2], value[3]); };
    if (!std::equal(got.begin(), got.end(), wanted.begin(), is_near))
        report(line, "the position", "is " + shown(got) + ", expected " + shown(wanted));
}

static void light_without_vertex_colours(float r, float g, float b) {
    use_light(headlight(r, g, b));
    set_state(D3DRS_COLORVERTEX, FALSE);
}

CASE(positions_reach_the_viewport_and_only_the_range_is_written) {
    const D3DVIEWPORT9 viewport = {8, 4, 32, 48, 0.2f, 0.6f};
    const D3DVIEWPORT9 whole = {0, 0, 64, 64, 0, 1};
    use_source({{9, 9, 9}, {0, 0, 1}, {0.5f, -1, 3}, {9, 9, 9}});
    set_transform(D3DTS_WORLD, scale_and_move({2, 2, 1}));
    set_transform(D3DTS_VIEW, scale_and_move({1, 1, 1}, {1, 0, 1}));
    set_transform(D3DTS_PROJECTION, perspective());
    OK(dev->SetViewport(&viewport));

    auto output = destination(5 * sizeof(Processed), processed_fvf);
    OK(dev->ProcessVertices(1, 2, 2, output, nullptr, 0));
    expect_position(vertex(output, 2).position, {32, 28, 0.45f, 0.5f});    // Clip space: 1, 0, 1.25, 2.
    expect_position(vertex(output, 3).position, {32, 40, 0.575f, 0.25f});  // Clip space: 2, -2, 3.75, 4.
    for (UINT index : {0, 1, 4}) {
        CHECK(float_bits(vertex(output, index).position[0]) == untouched);
        CHECK(float_bits(vertex(output, index).v) == untouched);
    }
    OK(dev->SetViewport(&whole));
}

CASE(vertices_are_lit) {
    const Source facing = {0, 0, 0.5f};
    const Source tilted = {0, 0, 0.5f, {0.8660254f, 0, -0.5f}};
    const Source averted = {0, 0, 0.5f, {0, 0, 1}};
    use_source({facing, tilted, averted});
    light_without_vertex_colours(1, 0.5f, 0);
    auto output = process(3);
    expect_colour("the facing vertex", vertex(output, 0).diffuse, 0xffff8000);
    expect_colour("the tilted vertex", vertex(output, 1).diffuse, 0xff804000);
    expect_colour("the averted vertex", vertex(output, 2).diffuse, black);
}

// Software vertex processing has at least 255 active lights (the caps were read on Windows in DXVK pull request 3648).
CASE(process_vertices_with_ten_lights) {
    reopen_device(D3DCREATE_SOFTWARE_VERTEXPROCESSING);
    use_source({{0, 0, 0.5f}});
    set_state(D3DRS_COLORVERTEX, FALSE);
    for (DWORD index = 0; index < 10; index++) use_light(headlight(0, 0.1f, 0), index);
    expect_colour("the vertex", vertex(process(1), 0).diffuse, green);
}

CASE(other_elements_are_copied) {
    use_source({{0, 0, 0.5f}});
    const Processed copied = vertex(process(1), 0);
    CHECK(copied.diffuse == 0xff204060);
    expect_colour("the specular colour", copied.specular, 0xff102030);
    CHECK(copied.u == 0.25f && copied.v == 0.75f);

    // A destination may leave out elements that the source has.
    auto bare = destination(sizeof(Float4) + 4, D3DFVF_XYZRHW);
    OK(dev->ProcessVertices(0, 0, 1, bare, nullptr, 0));
    CHECK(load<Float4>(bare, 0)[3] == 1);
    CHECK(load<DWORD>(bare, sizeof(Float4)) == untouched);
}

CASE(do_not_copy_data_writes_only_what_is_generated) {
    use_source({{0, 0, 0.5f}});
    const Processed unlit = vertex(process(1, D3DPV_DONOTCOPYDATA), 0);
    expect_position(unlit.position, {32, 32, 0.5f, 1});
    CHECK(unlit.diffuse == untouched && unlit.specular == untouched && float_bits(unlit.u) == untouched);

    light_without_vertex_colours(0, 1, 0);
    const Processed lit = vertex(process(1, D3DPV_DONOTCOPYDATA), 0);
    expect_colour("the diffuse colour", lit.diffuse, green);
    CHECK(lit.specular == untouched && float_bits(lit.u) == untouched);
}

CASE(destination_must_hold_screen_positions_and_fit) {
    use_source({{0, 0, 0.5f}, {0, 0, 0.5f}});
    auto no_layout = destination(256, 0);
    auto world_layout = destination(256, world_fvf);
    auto room_for_two = destination(2 * sizeof(Processed), processed_fvf);
    INVALID(dev->ProcessVertices(0, 0, 2, world_layout, nullptr, 0));
    INVALID(dev->ProcessVertices(0, 0, 2, no_layout, nullptr, 0));
    INVALID(dev->ProcessVertices(0, 1, 2, room_for_two, nullptr, 0));
    for (const VertexBuffer *buffer : {&no_layout, &world_layout, &room_for_two})
        CHECK(load<DWORD>(*buffer, sizeof(Processed)) == untouched);
    OK(dev->ProcessVertices(0, 0, 2, room_for_two, nullptr, 0));
}

// Vertex state that changes later waits for the next ProcessVertices. Textures and blending apply at once.
PICTURE_CASE(output_is_drawn_many_times) {
    Source source[12];
    for (int i = 0; i < 12; i++) {
        const WorldVertex corner = untransformed(quad(i / 6, 0))[i % 6];
        source[i] = {corner.x, corner.y, 0.5f};
    }
    use_source(source);
    light_without_vertex_colours(1, 1, 0);
    auto output = process(12);

    set_transform(D3DTS_WORLD, scale_and_move({1, 1, 1}, {0, -0.5f, 0}));
    light_without_vertex_colours(0, 0, 1);
    use_output(output);
    OK(dev->SetTexture(0, solid_texture(1, red | blue)));
    draw_quads(0, 2);
    OK(dev->SetTexture(0, solid_texture(1, green)));
    set_state(D3DRS_ALPHABLENDENABLE, TRUE);
    set_state(D3DRS_DESTBLEND, D3DBLEND_ONE);
    draw_quads(1);
    set_state(D3DRS_ALPHABLENDENABLE, FALSE);

    use_source(source);
    OK(dev->ProcessVertices(0, 0, 12, output, nullptr, 0));  // The draws above keep what they saw.
    use_output(output);
    OK(dev->SetTexture(0, nullptr));
    draw_quads(0);
    expect(0, {red, yellow, grey, grey, blue, grey});
}

static void expect_clip_status(DWORD any, DWORD every, CALLER_LINE) {
    D3DCLIPSTATUS9 got = {untouched, untouched};
    OK(dev->GetClipStatus(&got));
    if (got.ClipUnion != any || got.ClipIntersection != every)
        report(line, "the clip status", text("is %#x %#x", (unsigned)got.ClipUnion, (unsigned)got.ClipIntersection));
}

CASE(clip_status_accumulates) {
    const D3DCLIPSTATUS9 fresh = {0, 0xffffffff};
    reopen_device(D3DCREATE_SOFTWARE_VERTEXPROCESSING);
    expect_clip_status(0, 0xffffffff);
    use_source({{2, 0, 0.5f}, {2, 2, 0.5f}, {-2, -2, 2}, {1, -1, 0}, {0, 0, -1}});
    process(2);
    expect_clip_status(D3DCS_RIGHT | D3DCS_TOP, D3DCS_RIGHT);
    process(5);
    expect_clip_status(D3DCS_RIGHT | D3DCS_TOP | D3DCS_LEFT | D3DCS_BOTTOM | D3DCS_BACK | D3DCS_FRONT, 0);

    OK(dev->SetClipStatus(&fresh));
    set_state(D3DRS_CLIPPING, FALSE);
    process(5);
    expect_clip_status(0, 0xffffffff);

    // A vertex that lies on three planes is inside.
    set_state(D3DRS_CLIPPING, TRUE);
    OK(dev->ProcessVertices(3, 0, 1, destination(sizeof(Processed), processed_fvf), nullptr, 0));
    expect_clip_status(0, 0);
}

CASE(clipped_vertex_is_stored_in_clip_space) {
    set_transform(D3DTS_PROJECTION, perspective());
    use_source({{1, 0.5f, 10}});  // Beyond the far plane.
    expect_position(vertex(process(1), 0).position, {1, 0.5f, 11.25f, 10});
    set_state(D3DRS_CLIPPING, FALSE);
    expect_position(vertex(process(1), 0).position, {35.2f, 30.4f, 1.125f, 0.1f});
}

PICTURE_CASE(clipped_output_draws_like_its_source) {
    auto draw_triangle = [] { OK(dev->DrawPrimitive(D3DPT_TRIANGLELIST, 0, 1)); };
    set_state(D3DRS_CULLMODE, D3DCULL_NONE);
    set_transform(D3DTS_PROJECTION, perspective());
    use_source({{-2, -1.5f, 4}, {2, -1.5f, 4}, {0, -1.5f, -2}});  // A floor that runs behind the eye.
    const Pixels direct = drawn_aside(draw_triangle);
    expect_pixel(direct, 32, 56, 0xff204060);

    use_output(process(3));
    const Pixels processed = drawn_aside(draw_triangle);
    int different = 0;
    for (size_t i = 0; i < direct.size(); i++) different += !alike(direct[i], processed[i]);
    expect_at_most("pixels that differ", different, 64);  // Room for an edge that rounds the other way.
}

CASE(vertex_shader_runs) {
    use_source({{0.25f, 0, 0.5f}});
    set_transform(D3DTS_WORLD, scale_and_move({3, 3, 3}));  // A shader does not use it.
    use_vertex_shader(move_and_tint_shader(), {0.25f, -1, 0, 1, 1, 0.5f, 0, 1});
    const Processed shaded = vertex(process(1), 0);
    expect_position(shaded.position, {40, 48, 0.25f, 0.5f});
    expect_colour("the diffuse colour", shaded.diffuse, 0xff202000);
    CHECK(shaded.specular == untouched && float_bits(shaded.u) == untouched);  // The shader writes neither.

    auto clip_space = destination(sizeof(Float4) + 4, D3DFVF_XYZW | D3DFVF_DIFFUSE);
    OK(dev->ProcessVertices(0, 0, 1, clip_space, nullptr, 0));
    expect_position(load<Float4>(clip_space, 0), {0.5f, -1, 0.5f, 2});
}

CASE(shader_model_3_needs_an_output_declaration) {
    const DWORD position = parameter | D3DDECLUSAGE_POSITION;
    const DWORD texcoord_1 = parameter | D3DDECLUSAGE_TEXCOORD | 1 << 16;
    use_vertex_shader({D3DVS_VERSION(3, 0),
                       op(D3DSIO_DCL, 2), position, dst(D3DSPR_INPUT),
                       op(D3DSIO_DCL, 2), position, dst(D3DSPR_OUTPUT),
                       op(D3DSIO_DCL, 2), texcoord_1, dst(D3DSPR_OUTPUT, 1),
                       op(D3DSIO_ADD, 3), dst(D3DSPR_OUTPUT), src(D3DSPR_INPUT), src(D3DSPR_CONST),
                       op(D3DSIO_MUL, 3), dst(D3DSPR_OUTPUT, 1), src(D3DSPR_INPUT), src(D3DSPR_CONST, 1),
                       end_token},
                      {0.5f, 0, 0, 1, 4, 8, 0, 0});
    use_source({{0, 0, 0}, {0.25f, 0.5f, 0.75f}});
    INVALID(dev->ProcessVertices(0, 0, 2, destination(256, D3DFVF_XYZW), nullptr, 0));

    struct Output { float u, v; Float4 position; };
    auto layout = declare({{0, 0, D3DDECLTYPE_FLOAT2, 0, D3DDECLUSAGE_TEXCOORD, 1},
                           {0, 8, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_POSITION, 0}});
    auto output = destination(2 * sizeof(Output), 0);
    OK(dev->ProcessVertices(0, 0, 2, output, layout, 0));
    const Output second = load<Output>(output, sizeof(Output));
    expect_position(second.position, {0.75f, 0.5f, 0.75f, 2});
    CHECK(second.u == 1 && second.v == 4);
}

PICTURE_CASE(any_device_and_pool_will_do) {
    for (DWORD behaviour : {D3DCREATE_HARDWARE_VERTEXPROCESSING, D3DCREATE_MIXED_VERTEXPROCESSING,
                            D3DCREATE_SOFTWARE_VERTEXPROCESSING}) {
        reopen_device(behaviour);
        const DWORD usage = behaviour == D3DCREATE_HARDWARE_VERTEXPROCESSING ? 0 : D3DUSAGE_SOFTWAREPROCESSING;
        std::vector<D3DCOLOR> colours;
        for (const Placement &placement : placements) {
            const int cell = colours.size();
            colours.push_back(colour_of(cell));
            auto source = buffer_of(untransformed(quad(cell, colour_of(cell))), usage, placement.pool, world_fvf);
            auto output = blank_buffer(sizeof(Quad), placement.usage, placement.pool, fvf);
            OK(dev->SetFVF(world_fvf));
            OK(dev->SetStreamSource(0, source, 0, sizeof(WorldVertex)));
            OK(dev->ProcessVertices(0, 0, 6, output, nullptr, 0));
            OK(dev->SetFVF(fvf));
            draw(output, 0, 1);
        }
        context = text("(behaviour %#x)", (unsigned)behaviour);
        expect(0, colours);
    }
}

// A game fills the second half of a buffer that it draws whole (DXVK issue 4115).
PICTURE_CASE(process_vertices_then_draw) {
    reopen_device(D3DCREATE_SOFTWARE_VERTEXPROCESSING);
    auto source = buffer_of(untransformed(quad(0, green)), 0, D3DPOOL_SYSTEMMEM, world_fvf);
    auto output = quad_buffer(0, 2, blue, 0, D3DPOOL_SYSTEMMEM);
    set_transform(D3DTS_WORLD, scale_and_move({1, 1, 1}, {0.5f, 0, 0}));  // One cell to the right.
    OK(dev->SetFVF(world_fvf));
    OK(dev->SetStreamSource(0, source, 0, sizeof(WorldVertex)));
    OK(dev->ProcessVertices(0, 6, 6, output, nullptr, 0));
    expect_position(load<Float4>(output, 11 * sizeof(Vertex)), {31.5f, 15.5f, 0.5f, 1});
    OK(dev->SetFVF(fvf));
    draw(output, 0, 2);
    expect(0, {blue, green, grey});
}
