// Geometry that the library keeps on the GPU: small static buffers that share a page, and large dynamic pools.
#include "harness.h"

#include <memory>

namespace {

// Gives each draw the next pixel of the target, and remembers what it should show.
struct PixelLog {
    std::vector<D3DCOLOR> wanted;

    void next(D3DCOLOR colour) {
        const LONG x = wanted.size() % 64;
        const LONG y = wanted.size() / 64;
        const RECT pixel = {x, y, x + 1, y + 1};
        OK(dev->SetScissorRect(&pixel));
        set_state(D3DRS_SCISSORTESTENABLE, TRUE);
        wanted.push_back(colour);
    }

    void check(CALLER_LINE) {
        const Pixels pixels = read_back();
        for (size_t i = 0; i < wanted.size(); i++)
            if (!expect_pixel(pixels, i % 64, i / 64, wanted[i], line)) break;
        set_state(D3DRS_SCISSORTESTENABLE, FALSE);
    }
};

Quad everywhere(D3DCOLOR colour) { return square(0, 0, 64, colour); }

// ---- Small static buffers ----

// A few quads that each cover the target, in a random layout.
struct Mesh {
    // Past 96 indices the library reads them in place. The rest of a long draw has no area.
    const int indices_per_quad = one_of({6, 120});
    const int quads = 1 + below(4);
    const int lead = below(3) * 7;  // Unused vertices before the first quad.
    const UINT stride = one_of({20, 20, 24, 28, 36, 64, 21, 30});
    const UINT offset = one_of({0, 0, 4, 40, 2, 7});
    const UINT colour_stride = one_of({0, 0, 4, 12, 5});  // With 0, the colours are beside the positions.
    const UINT index_size = one_of({0, 2, 4});
    const int base_vertex = one_of({0, lead, -5});
    const D3DPOOL pool = one_of({D3DPOOL_MANAGED, D3DPOOL_DEFAULT});
    VertexBuffer positions = zeroed_buffer(offset + (lead + quads * 6) * stride, 0, pool);
    VertexBuffer own_colours;
    IndexBuffer indices;
    std::vector<D3DCOLOR> colours = std::vector<D3DCOLOR>(quads);

    Mesh() {
        if (colour_stride) own_colours = zeroed_buffer((lead + quads * 6) * colour_stride, 0, pool);
        for (int i = 0; i < quads * 6; i++) {
            const Vertex corner = everywhere(0)[i % 6];
            store(positions, offset + (lead + i) * stride, std::array{corner.x, corner.y, corner.z, corner.rhw});
        }
        for (int i = 0; i < quads; i++) repaint(i);
        if (index_size) write_indices();
    }

    void write_indices() {
        const int count = quads * indices_per_quad;
        indices = blank_index_buffer(count * index_size, 0, pool, index_size == 2 ? D3DFMT_INDEX16 : D3DFMT_INDEX32);
        for (int i = 0; i < count; i++) {
            const DWORD index = lead + i / indices_per_quad * 6 + std::min(i % indices_per_quad, 5) - base_vertex;
            if (index_size == 2) store(indices, i * 2, WORD(index));
            else store(indices, i * 4, index);
        }
    }

    void repaint(int which) {
        colours[which] = colour_of(generator());
        for (int vertex = lead + which * 6; vertex < lead + which * 6 + 6; vertex++) {
            if (colour_stride) store(own_colours, vertex * colour_stride, colours[which]);
            else store(positions, offset + vertex * stride + 16, colours[which]);
        }
    }

    void draw(int which) {
        const WORD colour_stream = colour_stride ? 1 : 0;
        const WORD colour_offset = colour_stride ? 0 : 16;
        OK(dev->SetVertexDeclaration(
            declare({{0, 0, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_POSITIONT, 0},
                     {colour_stream, colour_offset, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 0}})));
        OK(dev->SetStreamSource(0, positions, offset, stride));
        OK(dev->SetStreamSource(1, own_colours, 0, colour_stride));
        OK(dev->SetIndices(indices));
        if (!index_size) return OK(dev->DrawPrimitive(D3DPT_TRIANGLELIST, lead + which * 6, 2));
        OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, base_vertex, 0, 64, which * indices_per_quad,
                                     indices_per_quad / 3));
    }
};

}  // namespace

// A buffer that takes a released one's place must not show in the draws that came before it.
CASE(meshes_come_and_go_inside_a_pass) {
    std::array<std::unique_ptr<Mesh>, 12> meshes;
    for (int seed = 1; seed <= 4; seed++) {
        context = text("(seed %d)", seed);
        generator.seed(seed);
        PixelLog log;
        while (log.wanted.size() < 500) {
            auto &mesh = meshes[below(meshes.size())];
            if (one_in(3)) mesh.reset();
            if (!mesh) mesh = std::make_unique<Mesh>();
            const int which = below(mesh->quads);
            if (one_in(12)) mesh->repaint(which);
            if (one_in(200)) OK(dev->EvictManagedResources());
            log.next(mesh->colours[which]);
            mesh->draw(which);
        }
        log.check();
    }
}

CASE(draw_outside_a_buffer_finds_no_neighbour) {
    const struct { const char *name; int base_vertex; WORD first_index; } reaches[] = {
        {"indices past the end", 0, 6}, {"base vertex past the end", 6, 0}, {"base vertex before the start", -60, 0}};
    for (const auto &reach : reaches)
        for (bool was_drawn : {false, true}) {
            context = text("(%s, drawn before: %d)", reach.name, was_drawn);
            // Whatever the distance to a neighbour, some of these triangles are its own.
            std::vector<WORD> order;
            for (int i = 0; i < 58 * 3; i++) order.push_back(reach.first_index + i / 3 + i % 3);
            std::vector<VertexBuffer> neighbours;
            auto add_neighbours = [&] {
                for (int i = 0; i < 4; i++) draw(neighbours.emplace_back(quad_buffer(0, 1, red)), 0, 1);
            };
            auto empty = zeroed_buffer(sizeof(Quad), 0, D3DPOOL_MANAGED);
            add_neighbours();
            if (was_drawn) draw(empty, 0, 1);
            add_neighbours();
            draw(quad(0, green));
            set_state(D3DRS_CULLMODE, D3DCULL_NONE);
            bind_stream(empty);
            OK(dev->SetIndices(index_buffer(order)));
            for (int lap = 0; lap < 2; lap++)
                SURVIVES(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, reach.base_vertex, 0, 6, 0, 58));
            SURVIVES(dev->DrawPrimitive(D3DPT_TRIANGLELIST, 3, 50));
            expect(0, {green});
        }
}

CASE(draw_past_an_index_buffer_finds_no_neighbour) {
    const Quad quads[] = {quad(0, green), quad(1, red)};
    bind_stream(buffer_of(quads));
    auto own = index_buffer();
    auto neighbour = index_buffer({6, 7, 8, 9, 10, 11, 6, 7, 8, 9, 10, 11});
    for (auto *indices : {&own, &neighbour}) {
        OK(dev->SetIndices(*indices));
        OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, 12, 0, 2));
    }
    OK(dev->SetIndices(own));
    OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, 12, 0, 2));
    draw(quad(1, blue));
    bind_stream(buffer_of(quads));
    for (int first : {0, 3, 6, 8}) SURVIVES(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, 12, first, 40));
    expect(0, {green, blue});
}

// ---- Large dynamic pools ----

namespace {

// Slot n of the vertex pool has a quad, and slot n of the index pool points at some quad.
struct Pools {
    static constexpr int slots = 4000;
    using Indices = std::array<DWORD, 6>;

    VertexBuffer vertices = zeroed_buffer(slots * sizeof(Quad), dynamic, D3DPOOL_DEFAULT);
    IndexBuffer indices = blank_index_buffer(slots * sizeof(Indices), dynamic, D3DPOOL_DEFAULT, D3DFMT_INDEX32);
    Quad *kept_vertices = lock(vertices, 0, 0, D3DLOCK_NOOVERWRITE);
    Indices *kept_indices = nullptr;
    PixelLog log;

    Pools() {
        OK(vertices->Unlock());
        OK(indices->Lock(0, 0, (void **)&kept_indices, 0));
        std::fill_n(kept_indices, slots, Indices());
        OK(indices->Unlock());
    }

    // Draws both pools whole, where nothing shows, until a draw copies nothing.
    void settle() {
        const RECT corner = {63, 63, 64, 64};
        bind_stream(vertices);
        OK(dev->SetIndices(indices));
        OK(dev->SetScissorRect(&corner));
        set_state(D3DRS_SCISSORTESTENABLE, TRUE);
        auto draw_all = [] {
            draw_quads(0, slots);
            OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, slots * 6, 0, slots * 2));
        };
        for (int lap = 0; lap < 12; lap++) draw_all();
        expect_at_most("bytes that a settled draw copies", growth(&Counters::BufferBytesUploaded, draw_all), 0);
        next_frame();
        bind_stream(vertices);
    }

    // Fills `count` slots of both pools after locks that name `named` of them. With none, it takes no lock.
    void write(int first, int count, int named) {
        void *ignored;
        if (named) {
            lock(vertices, first * sizeof(Quad), named * sizeof(Quad), D3DLOCK_NOOVERWRITE);
            OK(indices->Lock(first * sizeof(Indices), named * sizeof(Indices), &ignored, D3DLOCK_NOOVERWRITE));
        }
        for (int slot = first; slot < first + count; slot++) {
            const DWORD start = (first + below(count)) * 6;
            kept_vertices[slot] = everywhere(colour_of(generator()));
            kept_indices[slot] = {start, start + 1, start + 2, start + 3, start + 4, start + 5};
        }
        if (named) {
            OK(vertices->Unlock());
            OK(indices->Unlock());
        }
    }

    void draw(int slot) {
        log.next(kept_vertices[kept_indices[slot][0] / 6][0].colour);
        OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, slots * 6, slot * 6, 2));
        log.next(kept_vertices[slot][0].colour);
        draw_quads(slot);
    }
};

// `named` says how many of a write's slots its lock names.
void expect_pools_to_show_writes(int (*named)(int count)) {
    generator.seed(5);
    Pools pools;
    std::vector<int> written;
    int end = 0;
    for (int round = 0; round < 3; round++) {
        context = text("(round %d)", round);
        if (round == 0 || named(1)) pools.settle();
        pools.log = {};
        for (int step = 0; step < 12; step++) {
            const int count = 1 + below(40);
            pools.write(end, count, named(count));
            for (int slot = end; slot < end + count; slot++) written.push_back(slot);
            for (int slot : {end + count - 1, end, written[below(written.size())]}) pools.draw(slot);
            end += count + below(50);
        }
        pools.log.check();
    }
}

}  // namespace

CASE(appends_to_settled_pools_show) {
    expect_pools_to_show_writes([](int count) { return count; });
}

CASE(writes_past_the_locked_range_of_settled_pools_show) {
    expect_pools_to_show_writes([](int) { return 1; });
}

CASE(writes_through_pointers_kept_into_settled_pools_show) {
    expect_pools_to_show_writes([](int) { return 0; });
}

// ---- A stream of stride 0 ----

PICTURE_CASE(constant_stream_feeds_every_instance) {
    const Tokens shader = {vs_2_0,
                           op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_POSITION, dst(D3DSPR_INPUT),
                           op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_COLOR, dst(D3DSPR_INPUT, 1),
                           op(D3DSIO_DCL, 2), parameter | D3DDECLUSAGE_TEXCOORD, dst(D3DSPR_INPUT, 2),
                           op(D3DSIO_MOV, 2), dst(D3DSPR_TEMP), src(D3DSPR_INPUT, 2),
                           op(D3DSIO_ADD, 3), dst(D3DSPR_RASTOUT), src(D3DSPR_INPUT), src(D3DSPR_TEMP),
                           op(D3DSIO_MOV, 2), dst(D3DSPR_ATTROUT), src(D3DSPR_INPUT, 1),
                           end_token};
    const float moves[3][4] = {{0, 0, 0, 0}, {0.5f, 0, 0, 0}, {1, 0, 0, 0}};
    const D3DCOLOR colours[] = {red, green, blue};
    auto constants = buffer_of(colours);
    use_vertex_shader(shader);
    OK(dev->SetVertexDeclaration(declare({{0, 0, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_POSITION, 0},
                                          {1, 0, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 0},
                                          {2, 0, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_TEXCOORD, 0}})));
    OK(dev->SetStreamSource(2, buffer_of(moves), 0, sizeof *moves));
    OK(dev->SetStreamSourceFreq(0, D3DSTREAMSOURCE_INDEXEDDATA | 3));
    OK(dev->SetStreamSourceFreq(2, D3DSTREAMSOURCE_INSTANCEDATA | 1));
    OK(dev->SetIndices(index_buffer()));
    const UINT frequencies[] = {1, D3DSTREAMSOURCE_INDEXEDDATA | 3, D3DSTREAMSOURCE_INSTANCEDATA | 1};
    for (int row = 0; row < 3; row++) {
        OK(dev->SetStreamSource(0, buffer_of(untransformed(quad(row * 4, 0))), 0, sizeof(WorldVertex)));
        OK(dev->SetStreamSource(1, constants, row * sizeof(D3DCOLOR), 0));
        OK(dev->SetStreamSourceFreq(1, frequencies[row]));
        OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, 6, 0, 2));
    }
    for (int stream : {0, 1, 2}) OK(dev->SetStreamSourceFreq(stream, 1));
    expect(0, {red, red, red, grey, green, green, green, grey, blue, blue, blue, grey});
}

PICTURE_CASE(constant_stream_feeds_every_point_sprite) {
    float centres[8][4];
    for (int cell = 0; cell < 8; cell++) {
        const float centre[] = {cell % 4 * 16 + 7.5f, cell / 4 * 16 + 7.5f, 0.5f, 1};
        std::memcpy(centres[cell], centre, sizeof centre);
    }
    const D3DCOLOR colours[] = {green, blue, red, red, red, red, red, red};
    auto constants = buffer_of(colours);
    OK(dev->SetVertexDeclaration(declare({{0, 0, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_POSITIONT, 0},
                                          {1, 0, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 0}})));
    set_float_state(D3DRS_POINTSIZE, 16);
    set_state(D3DRS_POINTSPRITEENABLE, TRUE);
    OK(dev->SetStreamSource(0, buffer_of(centres), 0, sizeof *centres));
    OK(dev->SetStreamSource(1, constants, 0, 0));
    OK(dev->DrawPrimitive(D3DPT_POINTLIST, 1, 3));
    OK(dev->SetStreamSource(1, constants, sizeof(D3DCOLOR), 0));
    OK(dev->DrawPrimitive(D3DPT_POINTLIST, 5, 2));
    expect(0, {grey, green, green, green, grey, blue, blue, grey});
}
