// Vertex and index buffers: creating them, and the layouts of their vertices.
#include "harness.h"

PICTURE_CASE(screen_unlit_and_lit_vertices_draw) {
    draw(buffer_of(quad(0, red), 0, D3DPOOL_MANAGED, fvf), 0, 1);

    OK(dev->SetFVF(world_fvf));
    OK(dev->SetStreamSource(0, buffer_of(untransformed(quad(1, green))), 0, sizeof(WorldVertex)));
    draw_quads(0);

    // The common vertex of 32 bytes, which has no colour of its own.
    struct { float x, y, z, normal_x, normal_y, normal_z, u, v; } plain[6];
    const DWORD plain_fvf = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1;
    const WorldQuad corners = untransformed(quad(2, 0));
    for (int i = 0; i < 6; i++) plain[i] = {corners[i].x, corners[i].y, corners[i].z, 0, 0, -1, 0, 0};
    use_light(headlight(0, 0, 1));
    OK(dev->SetFVF(plain_fvf));
    OK(dev->SetStreamSource(0, buffer_of(plain, 0, D3DPOOL_MANAGED, plain_fvf), 0, sizeof *plain));
    draw_quads(0);
    expect(0, {red, green, blue, grey});
}

CASE(pool_and_usage_must_suit_a_buffer) {
    const DWORD usages[] = {0, D3DUSAGE_WRITEONLY, D3DUSAGE_DYNAMIC, dynamic, D3DUSAGE_POINTS, D3DUSAGE_DONOTCLIP,
                            D3DUSAGE_RENDERTARGET, D3DUSAGE_DEPTHSTENCIL};
    VertexBuffer vertices;
    IndexBuffer indices;
    for (D3DPOOL pool : {D3DPOOL_DEFAULT, D3DPOOL_MANAGED, D3DPOOL_SYSTEMMEM, D3DPOOL_SCRATCH})
        for (DWORD usage : usages) {
            context = text("(pool %d, usage %#x)", pool, (unsigned)usage);
            const bool is_for_surfaces = usage & (D3DUSAGE_RENDERTARGET | D3DUSAGE_DEPTHSTENCIL);
            const bool is_managed_dynamic = pool == D3DPOOL_MANAGED && usage & D3DUSAGE_DYNAMIC;
            const bool is_refused = pool == D3DPOOL_SCRATCH || is_managed_dynamic || is_for_surfaces;
            const HRESULT wanted = is_refused ? D3DERR_INVALIDCALL : D3D_OK;
            RETURNS(wanted, dev->CreateVertexBuffer(64, usage, 0, pool, vertices.out(), nullptr));
            RETURNS(wanted, dev->CreateIndexBuffer(64, usage, D3DFMT_INDEX16, pool, indices.out(), nullptr));
        }
    context.clear();
    INVALID(dev->CreateVertexBuffer(0, 0, 0, D3DPOOL_DEFAULT, vertices.out(), nullptr));
}

CASE(description_repeats_the_arguments) {
    for (const Placement &placement : placements)
        for (DWORD code : {DWORD(0), fvf}) {
            context = text("(%s, FVF %#x)", placement.name, (unsigned)code);
            auto buffer = blank_buffer(101, placement.usage, placement.pool, code);
            D3DVERTEXBUFFER_DESC desc;
            OK(buffer->GetDesc(&desc));
            CHECK(buffer->GetType() == D3DRTYPE_VERTEXBUFFER);
            CHECK(desc.Type == D3DRTYPE_VERTEXBUFFER);
            CHECK(desc.Format == D3DFMT_VERTEXDATA);
            CHECK(desc.Usage == placement.usage);
            CHECK(desc.Pool == placement.pool);
            CHECK(desc.Size == 101);
            CHECK(desc.FVF == code);
        }
}

PICTURE_CASE(drawn_buffer_can_be_read_back) {
    int cell = 0;
    for (const Placement &placement : placements) {
        context = text("(%s)", placement.name);
        const Quad written = quad(cell, green);
        auto buffer = buffer_of(written, placement.usage, placement.pool);
        draw(buffer, 0, 1);
        expect(cell++, {green});
        for (DWORD flags : {DWORD(0), DWORD(D3DLOCK_READONLY)}) {
            const Quad read = load<Quad>(buffer, 0, flags);
            CHECK(!std::memcmp(&read, &written, sizeof(Quad)));
        }
    }
}

PICTURE_CASE(system_memory_buffers_draw) {
    const Quad quads[] = {quad(0, red), quad(1, green), quad(2, blue)};
    const WORD second_quad[] = {6, 7, 8, 9, 10, 11};
    auto indices = blank_index_buffer(2 * sizeof second_quad, 0, D3DPOOL_SYSTEMMEM);
    store(indices, sizeof second_quad, second_quad);
    OK(dev->SetIndices(indices));
    draw(buffer_of(quads, 0, D3DPOOL_SYSTEMMEM, fvf), 0, 1);
    OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 6, 6, 6, 6, 2));  // Base vertex 6 plus indices 6 to 11.
    expect(0, {red, grey, blue});
}

// The caller's arrays may change as soon as the call returns.
PICTURE_CASE(user_memory_is_copied_by_the_draw) {
    const WORD indices[] = {0, 1, 2, 2, 1, 5};
    Quad vertices;
    for (int cell : {0, 1}) {
        vertices = quad(cell, cell ? green : red);
        OK(dev->DrawIndexedPrimitiveUP(D3DPT_TRIANGLELIST, 0, 6, 2, indices, D3DFMT_INDEX16, &vertices,
                                       sizeof(Vertex)));
    }
    vertices = quad(2, blue);
    expect(0, {red, green, grey});
}

// ---- Software vertex processing ----

CASE(hardware_device_has_no_software_processing) {
    VertexBuffer buffer;
    INVALID(dev->CreateVertexBuffer(64, D3DUSAGE_SOFTWAREPROCESSING, 0, D3DPOOL_DEFAULT, buffer.out(), nullptr));
    INVALID(dev->SetSoftwareVertexProcessing(TRUE));
    CHECK(!dev->GetSoftwareVertexProcessing());
}

CASE(software_buffer_draws_in_both_modes) {
    for (DWORD behaviour : {D3DCREATE_MIXED_VERTEXPROCESSING, D3DCREATE_SOFTWARE_VERTEXPROCESSING}) {
        context = text("(behaviour %#x)", (unsigned)behaviour);
        reopen_device(behaviour);
        const bool starts_in_software = behaviour == D3DCREATE_SOFTWARE_VERTEXPROCESSING;
        CHECK(bool(dev->GetSoftwareVertexProcessing()) == starts_in_software);
        const WorldQuad quads[] = {untransformed(quad(0, red)), untransformed(quad(1, green))};
        auto buffer = buffer_of(quads, D3DUSAGE_SOFTWAREPROCESSING, D3DPOOL_DEFAULT, world_fvf);
        D3DVERTEXBUFFER_DESC desc;
        OK(buffer->GetDesc(&desc));
        CHECK(desc.Usage == D3DUSAGE_SOFTWAREPROCESSING);

        OK(dev->SetFVF(world_fvf));
        OK(dev->SetStreamSource(0, buffer, 0, sizeof(WorldVertex)));
        draw_quads(0);
        OK(dev->SetSoftwareVertexProcessing(TRUE));
        CHECK(dev->GetSoftwareVertexProcessing());
        draw_quads(1);
        expect(0, {red, green});
    }
}

// ---- Layouts ----

CASE(fvf_of_a_buffer_must_be_valid_and_fit) {
    VertexBuffer buffer;
    auto create = [&](UINT size, DWORD code) {
        return dev->CreateVertexBuffer(size, 0, code, D3DPOOL_MANAGED, buffer.out(), nullptr);
    };
    OK(create(4, D3DFVF_DIFFUSE));  // No position: for a second stream.
    OK(create(16, D3DFVF_XYZW));
    OK(create(28, D3DFVF_XYZRHW | D3DFVF_NORMAL));
    OK(create(76, D3DFVF_XYZ | D3DFVF_TEX8));
    OK(create(1, 0));
    INVALID(create(256, D3DFVF_XYZ | D3DFVF_RESERVED0));
    INVALID(create(256, D3DFVF_XYZ | 0x2000));
    INVALID(create(256, D3DFVF_XYZRHW | 0x4000));
    INVALID(create(256, D3DFVF_XYZ | 9 << D3DFVF_TEXCOUNT_SHIFT));
    INVALID(create(75, D3DFVF_XYZ | D3DFVF_TEX8));  // Less than one vertex.
}

static void expect_layout(DWORD code, std::vector<D3DVERTEXELEMENT9> wanted, CALLER_LINE) {
    Declaration declaration;
    D3DVERTEXELEMENT9 elements[MAXD3DDECLLENGTH + 1];
    UINT count = std::size(elements);
    OK(dev->SetFVF(code));
    OK(dev->GetVertexDeclaration(declaration.out()));
    OK(declaration->GetDeclaration(elements, &count));
    wanted.push_back(D3DDECL_END());
    if (count != wanted.size() || std::memcmp(elements, wanted.data(), count * sizeof *elements))
        report(line, text("FVF %#x", (unsigned)code), "has other elements");
}

CASE(fvf_becomes_a_declaration) {
    expect_layout(D3DFVF_XYZW, {{0, 0, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_POSITION, 0}});
    expect_layout(D3DFVF_XYZRHW | D3DFVF_SPECULAR,
                  {{0, 0, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_POSITIONT, 0},
                   {0, 16, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 1}});
    expect_layout(D3DFVF_XYZB5,
                  {{0, 0, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_POSITION, 0},
                   {0, 12, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_BLENDWEIGHT, 0},
                   {0, 28, D3DDECLTYPE_FLOAT1, 0, D3DDECLUSAGE_BLENDINDICES, 0}});
    expect_layout(D3DFVF_XYZB3 | D3DFVF_LASTBETA_UBYTE4 | D3DFVF_NORMAL | D3DFVF_PSIZE | D3DFVF_DIFFUSE |
                      D3DFVF_SPECULAR | D3DFVF_TEX4 | D3DFVF_TEXCOORDSIZE1(0) | D3DFVF_TEXCOORDSIZE4(1) |
                      D3DFVF_TEXCOORDSIZE3(2),
                  {{0, 0, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_POSITION, 0},
                   {0, 12, D3DDECLTYPE_FLOAT2, 0, D3DDECLUSAGE_BLENDWEIGHT, 0},
                   {0, 20, D3DDECLTYPE_UBYTE4, 0, D3DDECLUSAGE_BLENDINDICES, 0},
                   {0, 24, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_NORMAL, 0},
                   {0, 36, D3DDECLTYPE_FLOAT1, 0, D3DDECLUSAGE_PSIZE, 0},
                   {0, 40, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 0},
                   {0, 44, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 1},
                   {0, 48, D3DDECLTYPE_FLOAT1, 0, D3DDECLUSAGE_TEXCOORD, 0},
                   {0, 52, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_TEXCOORD, 1},
                   {0, 68, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_TEXCOORD, 2},
                   {0, 80, D3DDECLTYPE_FLOAT2, 0, D3DDECLUSAGE_TEXCOORD, 3}});
}

// The declaration alone says what a stream holds. A buffer's own FVF plays no part.
PICTURE_CASE(fvf_buffer_feeds_any_stream) {
    const D3DCOLOR colours[] = {yellow, yellow, yellow, yellow, yellow, yellow};
    const D3DVERTEXELEMENT9 position = {3, 0, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_POSITION, 0};
    const D3DVERTEXELEMENT9 own_colour = {3, 24, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 0};
    const D3DVERTEXELEMENT9 other_colour = {7, 0, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 0};
    auto vertices = buffer_of(untransformed(quad(0, blue)), 0, D3DPOOL_MANAGED, world_fvf);
    OK(dev->SetStreamSource(3, vertices, 0, sizeof(WorldVertex)));
    OK(dev->SetStreamSource(7, buffer_of(colours, 0, D3DPOOL_MANAGED, D3DFVF_XYZ), 0, sizeof(D3DCOLOR)));
    OK(dev->SetVertexDeclaration(declare({position, other_colour})));
    draw_quads(0);
    use_vertex_shader(move_and_tint_shader(), {0.5f, 0, 0, 0, 0, 1, 1, 1});  // One cell to the right.
    draw_quads(0);
    OK(dev->SetVertexDeclaration(declare({position, own_colour})));
    use_vertex_shader(move_and_tint_shader(), {1, 0, 0, 0, 1, 1, 1, 1});
    draw_quads(0);
    expect(0, {yellow, green, blue});
}

PICTURE_CASE(screen_vertices_bypass_transforms_lights_and_shaders) {
    const Quad quads[] = {quad(5, red), quad(6, green)};
    bind_stream(buffer_of(quads, 0, D3DPOOL_MANAGED, fvf));
    for (auto which : {D3DTS_WORLD, D3DTS_VIEW, D3DTS_PROJECTION})
        set_transform(which, scale_and_move({3, 3, 3}, {7, 7, 7}));
    use_light(headlight(0, 0, 1));
    draw_quads(0);
    use_vertex_shader(move_and_tint_shader(), {9, 9, 0, 0, 0, 0, 0, 0});
    draw_quads(1);
    expect(5, {red, green});
}

// ---- What games do ----

// An empty batch has no vertices and a primitive count that wrapped below zero. Nothing is drawn
// (DXVK issue 4803; measured on Windows in pull request 5213).
CASE(underflowed_primitive_count) {
    bind_stream(quad_buffer(0, 1, red));
    OK(dev->SetIndices(index_buffer()));
    SURVIVES(dev->DrawIndexedPrimitive(D3DPT_TRIANGLESTRIP, 0, 0, 0, 0, UINT(-4)));
    expect(0, {grey});
}

// The last element is declared one float longer than the stride leaves room for (DXVK commit 0f52c85d2).
PICTURE_CASE(stride_below_declaration) {
    OK(dev->SetVertexDeclaration(declare({{0, 0, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_POSITIONT, 0},
                                          {0, 16, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 0},
                                          {0, 20, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_TEXCOORD, 0}})));
    OK(dev->SetTexture(0, texture_of<D3DCOLOR>(2, argb, {red, red, red, green})));
    OK(dev->DrawPrimitiveUP(D3DPT_TRIANGLELIST, 2, fenced(quad(0, white, 0.75f, 0.75f)), sizeof(Vertex)));
    expect(0, {green});
}

// Binding NULL leaves the last buffer feeding the stream until the scene ends (Operation Flashpoint: Red River,
// DXVK pull request 3852; d3d8to9 pull request 195).
PICTURE_CASE(null_stream_keeps_feeding) {
    auto buffer = quad_buffer(0, 2, green);
    draw(buffer, 0, 1);
    OK(dev->SetStreamSource(0, nullptr, 0, 0));
    draw_quads(1);
    expect(0, {green, green});
}

CASE(unbound_stream_reads_as_null_and_feeds_until_the_scene_ends) {
    bind_stream(quad_buffer(0, 3, green));
    OK(dev->SetStreamSource(0, nullptr, 0, 0));
    VertexBuffer bound;
    UINT offset;
    UINT stride;
    OK(dev->GetStreamSource(0, bound.out(), &offset, &stride));
    CHECK(bound == nullptr);
    draw_quads(0);
    Com<IDirect3DStateBlock9> block;
    OK(dev->CreateStateBlock(D3DSBT_ALL, block.out()));

    OK(dev->EndScene());
    OK(dev->BeginScene());
    SURVIVES(dev->DrawPrimitive(D3DPT_TRIANGLELIST, 6, 2));
    OK(block->Apply());
    SURVIVES(dev->DrawPrimitive(D3DPT_TRIANGLELIST, 12, 2));
    expect(0, {green, grey, grey});
}

CASE(stream_that_is_bound_again_outlasts_the_scene) {
    const VertexBuffer buffer = quad_buffer(0, 1, green);
    bind_stream(buffer);
    OK(dev->SetStreamSource(0, nullptr, 0, 0));
    bind_stream(buffer);
    OK(dev->EndScene());
    OK(dev->BeginScene());
    draw_quads(0);
    expect(0, {green});
}

// Windows unbinds it before it looks for a declaration (Wine's `test_draw_primitive`).
CASE(user_draw_without_a_declaration_still_unbinds_stream_zero) {
    auto buffer = quad_buffer(0, 1, red);
    bind_stream(buffer);
    OK(dev->SetVertexDeclaration(nullptr));
    REFUSED(try_draw(quad(0, red)));
    VertexBuffer bound;
    UINT offset;
    UINT stride;
    OK(dev->GetStreamSource(0, bound.out(), &offset, &stride));
    CHECK(bound == nullptr);
}
