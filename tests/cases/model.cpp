// Seeded random calls, against plain arrays that follow the rules.
#include "harness.h"

#include <optional>

namespace {

// ---- Buffers ----

// Each slot of the vertex buffer holds a quad that covers the target, and each slot of the index buffer points at one.
// The scissor gives each draw the next pixel.
struct BufferModel {
    static constexpr int slots = 40;
    using Indices = std::array<WORD, 6>;

    const Placement &vertex_placement;
    const Placement &index_placement;
    VertexBuffer vertices = blank_buffer(slots * sizeof(Quad), vertex_placement.usage, vertex_placement.pool);
    IndexBuffer indices = blank_index_buffer(slots * sizeof(Indices), index_placement.usage, index_placement.pool);
    // Empty where the content is undefined.
    std::array<std::optional<D3DCOLOR>, slots> colours = {};
    std::array<std::optional<int>, slots> pointed_at = {};
    std::vector<D3DCOLOR> wanted_pixels = {};

    static DWORD any_flags() { return below(8) ? below(2) * D3DLOCK_NOOVERWRITE : D3DLOCK_DISCARD; }

    void write_vertices(int slot) {
        const DWORD flags = any_flags();
        if (flags == D3DLOCK_DISCARD && vertex_placement.pool == D3DPOOL_DEFAULT) colours = {};
        colours[slot] = colour_of(generator());
        store(vertices, slot * sizeof(Quad), square(0, 0, 64, *colours[slot]), flags);
    }

    void write_indices(int slot) {
        const DWORD flags = any_flags();
        if (flags == D3DLOCK_DISCARD && index_placement.pool == D3DPOOL_DEFAULT) pointed_at = {};
        pointed_at[slot] = below(slots);
        Indices run;
        for (int i = 0; i < 6; i++) run[i] = *pointed_at[slot] * 6 + i;
        store(indices, slot * sizeof run, run, flags);
    }

    void draw_pixel(int slot, bool is_indexed) {
        const std::optional<int> source = is_indexed ? pointed_at[slot] : slot;
        if (!source || !colours[*source]) return;
        const LONG x = wanted_pixels.size() % 64;
        const LONG y = wanted_pixels.size() / 64;
        const RECT pixel = {x, y, x + 1, y + 1};
        OK(dev->SetScissorRect(&pixel));
        // The range of vertices is only a hint, and this one is wrong.
        if (is_indexed) OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, below(9), below(9), slot * 6, 2));
        else draw_quads(slot);
        wanted_pixels.push_back(*colours[*source]);
    }

    void play() {
        bind_stream(vertices);
        OK(dev->SetIndices(indices));
        set_state(D3DRS_SCISSORTESTENABLE, TRUE);
        for (int step = 0; step < 1500; step++) {
            const bool is_quiet_spell = step / 250 % 2;  // Long enough for a buffer to move to the GPU.
            const int action = below(is_quiet_spell ? 200 : 10);
            const int slot = below(slots);
            if (action < 3) write_vertices(slot);
            else if (action < 5) write_indices(slot);
            else if (below(300) == 0) OK(dev->EvictManagedResources());
            else draw_pixel(slot, action % 2 == 0);
        }
        set_state(D3DRS_SCISSORTESTENABLE, FALSE);
        const Pixels pixels = read_back();
        CHECK(wanted_pixels.size() > 20);
        for (size_t i = 0; i < wanted_pixels.size() && !failed; i++)
            expect_pixel(pixels, i % 64, i / 64, wanted_pixels[i]);
    }
};

// ---- Textures ----

// The memory of a texture, its dirty regions, and what draws must see.
struct TextureModel {
    static constexpr int size = 13;
    static constexpr int levels = 3;
    using Level = std::array<std::array<D3DCOLOR, size>, size>;

    struct Snapshot {
        int level;
        Level texels;
    };

    const D3DPOOL pool;
    Texture source = blank_texture(size, pool, 0, levels);
    Texture copy = blank_texture(size, D3DPOOL_DEFAULT, 0, levels);  // What is drawn, unless the source is managed.
    std::array<Level, levels> memory = {};
    std::array<Level, levels> visible = {};
    std::vector<RECT> dirty = {{0, 0, size, size}};
    std::vector<Snapshot> drawn = {};

    static RECT any_rect(int within) {
        const int x = below(within);
        const int y = below(within);
        return {x, y, x + 1 + below(std::min(within - x, 5)), y + 1 + below(std::min(within - y, 5))};
    }

    void write(int level) {
        const D3DCOLOR colour = colour_of(generator());
        const DWORD flags = below(2) * D3DLOCK_NO_DIRTY_UPDATE;
        const RECT area = any_rect(size >> level);
        fill_rect(source, area, colour, flags, level);
        for (int y = area.top; y < area.bottom; y++)
            for (int x = area.left; x < area.right; x++) memory[level][y][x] = colour;
        if (level == 0 && !flags) dirty.push_back(area);
    }

    void add_dirty_rect() {
        dirty.push_back(any_rect(size));
        OK(source->AddDirtyRect(&dirty.back()));
    }

    void reveal_dirty_texels() {
        for (const RECT &area : dirty)
            for (int level = 0; level < levels; level++) {
                auto low = [&](int edge) { return std::min(edge >> level, (size >> level) - 1); };
                auto high = [&](int edge) { return std::min((edge + (1 << level) - 1) >> level, size >> level); };
                for (int y = low(area.top); y < high(area.bottom); y++)
                    for (int x = low(area.left); x < high(area.right); x++) visible[level][y][x] = memory[level][y][x];
            }
        dirty.clear();
    }

    void upload() {
        if (pool == D3DPOOL_MANAGED) source->PreLoad();
        else OK(dev->UpdateTexture(source, copy));
        reveal_dirty_texels();
    }

    void draw_in_next_cell(int level) {
        if (pool == D3DPOOL_MANAGED) reveal_dirty_texels();
        const RECT cell = cell_rect(drawn.size());
        set_sampler(D3DSAMP_MAXMIPLEVEL, level);
        const Texture &shown = pool == D3DPOOL_MANAGED ? source : copy;
        draw_textured(mapped(square(cell.left, cell.top, size >> level, white)), shown);
        drawn.push_back({level, visible[level]});
    }

    void play() {
        set_sampler(D3DSAMP_MIPFILTER, D3DTEXF_POINT);
        while (drawn.size() < 12) {
            const int action = below(12);
            const int level = below(levels);
            if (action < 7) write(level);
            else if (action < 9) add_dirty_rect();
            else if (action < 11) upload();
            else draw_in_next_cell(level);
        }
        const Pixels pixels = read_back();
        for (size_t number = 0; number < drawn.size(); number++) {
            const RECT cell = cell_rect(number);
            const Snapshot &snapshot = drawn[number];
            for (int y = 0; y < size >> snapshot.level; y++)
                for (int x = 0; x < size >> snapshot.level && !failed; x++)
                    expect_pixel(pixels, cell.left + x, cell.top + y, snapshot.texels[y][x]);
        }
    }
};

}  // namespace

CASE(buffers_follow_the_model) {
    for (const Placement &vertices : placements)
        for (const Placement &indices : placements) {
            context = text("(%s vertices, %s indices)", vertices.name, indices.name);
            BufferModel{vertices, indices}.play();
        }
}

PICTURE_CASE(dirty_regions_follow_the_model) {
    for (int seed = 0; seed < 60; seed++) {
        context = text("(seed %d)", seed);
        generator.seed(seed);
        TextureModel{seed % 2 ? D3DPOOL_MANAGED : D3DPOOL_SYSTEMMEM}.play();
    }
}
