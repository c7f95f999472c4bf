// Locks of vertex and index buffers: what a draw sees of the writes before it, and that it sees none after it.
#include "harness.h"

constexpr UINT quad_size = sizeof(Quad);
using Indices = std::array<WORD, 6>;

static Indices indices_of_quad(int number) {
    Indices indices;
    for (int i = 0; i < 6; i++) indices[i] = number * 6 + i;
    return indices;
}

// For cases that need more than twelve places: squares of 4 pixels, 16 to a row.
static Quad tile(int number, D3DCOLOR colour) { return square(number % 16 * 4, number / 16 * 4, 4, colour); }

// Checks that the first `count` tiles have the colours of the numbers from `first_colour` on.
static void expect_tiles(int count, unsigned first_colour = 0, CALLER_LINE) {
    const Pixels pixels = read_back();
    for (int number = 0; number < count; number++) {
        const LONG left = number % 16 * 4;
        const LONG top = number / 16 * 4;
        expect_area(pixels, {left, top, left + 4, top + 4}, colour_of(first_colour + number), line);
    }
}

PICTURE_CASE(locks_take_any_byte_range_and_nest) {
    for (const Placement &placement : placements) {
        context = text("(%s)", placement.name);
        auto buffer = blank_buffer(2 * quad_size + 1, placement.usage, placement.pool);
        store(buffer, 0, quad(0, red));
        store(buffer, quad_size, quad(1, red));
        draw(buffer, 0, 2);
        expect(0, {red, red});

        const UINT green_channel = offsetof(Vertex, colour) + 1;
        for (UINT i = 0; i < 6; i++) store(buffer, i * sizeof(Vertex) + green_channel, BYTE(0xff));
        Quad *start = lock(buffer, 0, 1, 0);
        Quad *rest = lock(buffer, quad_size, 0, 0);  // Size 0 reaches the end.
        CHECK((uintptr_t)start % 16 == 0);
        CHECK(rest == start + 1);
        *rest = quad(1, blue);
        OK(buffer->Unlock());
        OK(buffer->Unlock());
        draw(buffer, 0, 2);
        expect(0, {yellow, blue});
    }
}

PICTURE_CASE(earlier_draws_keep_their_vertices) {
    for (const Placement &placement : placements) {
        context = text("(%s)", placement.name);
        auto buffer = blank_buffer(2 * quad_size, placement.usage, placement.pool);
        store(buffer, quad_size, quad(11, white));
        bind_stream(buffer);
        for (int number = 0; number < 20; number++) {
            store(buffer, 0, tile(number, colour_of(number)));
            draw_quads(0);
        }
        draw_quads(1);  // Never locked again, so still there.
        expect_tiles(20);
        expect(11, {white});
        next_frame();
    }
}

// The buffers are bound once, so each discard must reach the binding.
PICTURE_CASE(discard_reaches_a_bound_buffer) {
    auto vertices = blank_buffer(32 * quad_size, dynamic, D3DPOOL_DEFAULT);
    auto indices = blank_index_buffer(sizeof(Indices), dynamic, D3DPOOL_DEFAULT);
    bind_stream(vertices);
    OK(dev->SetIndices(indices));
    for (int number = 0; number < 32; number++) {
        const int slot = number % 3;
        store(vertices, slot * quad_size, tile(number, colour_of(number)), D3DLOCK_DISCARD);
        draw_quads(slot);
    }
    Quad rest[32];
    for (int slot = 0; slot < 32; slot++) rest[slot] = tile(32 + slot, colour_of(32 + slot));
    store(vertices, 0, rest, D3DLOCK_DISCARD);
    for (int slot = 0; slot < 32; slot++) {
        store(indices, 0, indices_of_quad(slot), D3DLOCK_DISCARD);
        OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, slot * 6, 6, 0, 2));
    }
    expect_tiles(64);
}

// Appends with NOOVERWRITE, and discards when the buffer is full. A draw follows every second append, so an append
// must preserve the one before it.
PICTURE_CASE(buffer_serves_as_a_ring) {
    const int slots = 7;  // Does not divide 64, so the ring wraps at another point each frame.
    auto buffer = blank_buffer(slots * quad_size, dynamic, D3DPOOL_DEFAULT);
    for (int frame = 0; frame < 4; frame++) {
        context = text("(frame %d)", frame);
        bind_stream(buffer);
        int waiting = 0;
        for (int number = 0; number < 64; number++) {
            const int written = frame * 64 + number;
            const int slot = written % slots;
            const DWORD flags = slot ? D3DLOCK_NOOVERWRITE : D3DLOCK_DISCARD;
            store(buffer, slot * quad_size, tile(number, colour_of(written)), flags);
            waiting++;
            if (number % 2 == 0 && slot != slots - 1) continue;
            draw_quads(slot + 1 - waiting, waiting);
            waiting = 0;
        }
        expect_tiles(64, frame * 64);
        next_frame();
    }
}

static void expect_discard_is_ignored(DWORD usage, D3DPOOL pool) {
    auto buffer = blank_buffer(2 * quad_size, usage, pool);
    Quad *first = lock(buffer, 0, 0, D3DLOCK_DISCARD);
    first[0] = quad(0, red);
    first[1] = quad(1, green);
    OK(buffer->Unlock());
    draw(buffer, 0, 1);
    Quad *second = lock(buffer, 0, 0, D3DLOCK_DISCARD);
    CHECK(second == first);
    second[0] = quad(2, blue);
    OK(buffer->Unlock());
    draw(buffer, 0, 2);
    expect(0, {red, green, blue});
}

PICTURE_CASE(managed_buffer_ignores_discard) { expect_discard_is_ignored(0, D3DPOOL_MANAGED); }

PICTURE_CASE(system_memory_buffer_ignores_discard) { expect_discard_is_ignored(0, D3DPOOL_SYSTEMMEM); }

PICTURE_CASE(software_device_ignores_discard) {
    reopen_device(D3DCREATE_SOFTWARE_VERTEXPROCESSING);
    expect_discard_is_ignored(dynamic, D3DPOOL_DEFAULT);
}

CASE(any_combination_of_flags_locks) {
    const DWORD both = D3DLOCK_DISCARD | D3DLOCK_NOOVERWRITE;
    const DWORD combinations[] = {D3DLOCK_READONLY, D3DLOCK_DISCARD, D3DLOCK_NOOVERWRITE, both, D3DLOCK_NOSYSLOCK,
                                  D3DLOCK_READONLY | D3DLOCK_DISCARD, D3DLOCK_READONLY | D3DLOCK_NOOVERWRITE,
                                  0xdeadbeef};
    int cell = 0;
    for (const Placement &placement : placements) {
        auto buffer = blank_buffer(2 * quad_size, placement.usage, placement.pool);
        for (DWORD flags : combinations) {
            context = text("(%s, flags %#x)", placement.name, (unsigned)flags);
            CHECK(lock(buffer, 0, 0, flags) != nullptr);
            OK(buffer->Unlock());
        }
        context = text("(%s)", placement.name);
        store(buffer, 0, quad(cell, red), D3DLOCK_NO_DIRTY_UPDATE);
        store(buffer, quad_size, quad(cell + 1, green), both);  // NOOVERWRITE wins, so the first quad stays.
        draw(buffer, 0, 2);
        expect(cell, {red, green});
        cell += 2;
    }
}

// ---- What games do ----

// One lock spans many draws, with new vertices written between them (Castlevania, in Wine's visual.c).
PICTURE_CASE(draw_while_locked) {
    auto buffer = blank_buffer(8 * quad_size, dynamic, D3DPOOL_DEFAULT);
    bind_stream(buffer);
    for (int first = 0; first < 64; first += 8) {
        Quad *quads = lock(buffer, 0, 0, D3DLOCK_DISCARD);
        for (int slot = 0; slot < 8; slot++) {
            quads[slot] = tile(first + slot, colour_of(first + slot));
            draw_quads(slot);
        }
        OK(buffer->Unlock());
    }
    expect_tiles(64);
}

// DISCARD hands out the whole buffer, whatever range was named (Port Royale, in wined3d's buffer.c).
CASE(discard_writes_past_range) {
    auto buffer = quad_buffer(0, 4, red, dynamic, D3DPOOL_DEFAULT);
    draw(buffer, 0, 4);
    Quad *quads = lock(buffer, 0, quad_size, D3DLOCK_DISCARD);
    for (int i = 0; i < 4; i++) quads[i] = quad(4 + i, green);
    OK(buffer->Unlock());
    draw(buffer, 0, 4);
    expect(0, {red, red, red, red, green, green, green, green});
}

// Writes past the locked range count with NOOVERWRITE too, as under DXVK. They must not show at first and vanish some
// frames later, when the buffer has moved to the GPU.
CASE(short_append_to_settled_buffer) {
    constexpr int quads = 300;
    auto buffer = zeroed_buffer(2 * quads * quad_size, dynamic, D3DPOOL_DEFAULT);
    for (int half = 0; half < 2; half++) {
        const D3DCOLOR colour = half ? green : blue;
        const DWORD flags = half ? D3DLOCK_NOOVERWRITE : D3DLOCK_DISCARD;
        std::fill_n(lock(buffer, half * quads * quad_size, quad_size, flags), quads, quad(0, colour));
        OK(buffer->Unlock());
        for (int frame = 0; frame < 10 && !failed; frame++) {
            context = text("(half %d, frame %d)", half, frame);
            draw(buffer, half * quads + 1, quads - 1);
            expect(0, {colour});
            next_frame();
        }
    }
}

// The pointer outlives Unlock, and a write before the next draw counts (DXVK pull requests 5602, 4423).
CASE(write_after_unlock) {
    int cell = 0;
    for (D3DPOOL pool : {D3DPOOL_DEFAULT, D3DPOOL_MANAGED, D3DPOOL_SYSTEMMEM}) {
        context = text("(pool %d)", pool);
        const bool is_dynamic = pool == D3DPOOL_DEFAULT;
        auto buffer = quad_buffer(cell, 1, blue, is_dynamic ? dynamic : 0, pool);
        draw(buffer, 0, 1);
        Quad *stale = lock(buffer, 0, 0, is_dynamic ? D3DLOCK_DISCARD : 0);
        *stale = quad(cell + 1, red);
        OK(buffer->Unlock());
        *stale = quad(cell + 1, green);
        draw(buffer, 0, 1);
        expect(cell, {blue, green});
        cell += 2;
    }
}

// A dynamic buffer is mapped for good, so games keep the pointer. This one is large enough to move to the GPU, and
// must show each frame's write all the same, as under DXVK.
CASE(kept_pointer_after_many_frames) {
    constexpr int quads = 600;
    auto buffer = blank_buffer(quads * quad_size, dynamic, D3DPOOL_DEFAULT, fvf);
    Quad *kept = lock(buffer, 0, 0, D3DLOCK_DISCARD);
    OK(buffer->Unlock());
    for (int frame = 0; frame < 8 && !failed; frame++) {
        context = text("(frame %d)", frame);
        const D3DCOLOR colour = frame % 2 ? green : blue;
        std::fill_n(kept, quads, quad(0, colour));
        draw(buffer, 0, quads);
        expect(0, {colour});
        next_frame();
    }
}

// Outside the default pool a DISCARD of one part keeps the rest (d3d8to9 issue 1).
CASE(discard_on_static_buffer) {
    int cell = 0;
    for (D3DPOOL pool : {D3DPOOL_MANAGED, D3DPOOL_SYSTEMMEM}) {
        context = text("(pool %d)", pool);
        auto buffer = quad_buffer(cell, 3, green, 0, pool);
        Quad *start = lock(buffer, 0, 0, 0);
        OK(buffer->Unlock());
        draw(buffer, 1, 1);
        Quad *middle = lock(buffer, quad_size, quad_size, D3DLOCK_DISCARD);
        CHECK(middle == start + 1);
        CHECK(middle[-1][0].colour == green && middle[1][0].colour == green);
        *middle = quad(cell + 3, blue);
        OK(buffer->Unlock());
        draw(buffer, 0, 3);
        expect(cell, {green, green, green, blue});
        cell += 4;
    }
}
