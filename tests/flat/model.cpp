// Seeded random calls, against plain arrays that follow the rules.
#include <random>

#include "flat.h"

static std::mt19937 generator;
static int below(int limit) { return int(generator() % limit); }

// Each slot of a buffer holds a quad that covers the target, and the scissor picks one pixel for each draw.
static void play_buffers(const Placement &vertex_place, const Placement &index_place) {
    constexpr int SLOTS = 40;
    constexpr DWORD UNDEFINED = 0;
    using Indices = std::array<WORD, 6>;
    IDirect3DVertexBuffer9 *vertices = vertex_buffer(SLOTS * QUAD, vertex_place.usage, 0, vertex_place.pool);
    IDirect3DIndexBuffer9 *indices = index_buffer(SLOTS * sizeof(Indices), index_place.usage, D3DFMT_INDEX16, index_place.pool);
    std::vector<DWORD> colors(SLOTS, UNDEFINED), expected;
    std::vector<int> pointed_at(SLOTS, -1);
    use_stream(vertices);
    OK(dev->SetIndices(indices));
    begin_frame();
    OK(dev->SetRenderState(D3DRS_SCISSORTESTENABLE, TRUE));
    for (int step = 0; step < 1500; step++) {
        const int slot = below(SLOTS), action = below(step / 250 % 2 ? 200 : 10);  // busy and quiet spells
        const DWORD flags = below(8) ? below(2) * D3DLOCK_NOOVERWRITE : D3DLOCK_DISCARD;
        if (action < 3) {
            if (flags == D3DLOCK_DISCARD && vertex_place.pool == D3DPOOL_DEFAULT) colors.assign(SLOTS, UNDEFINED);
            Quad cover = quad(0, colors[slot] = color_of(generator()));
            for (ScreenVertex &corner : cover) corner.x = corner.x * 9 - 1, corner.y = corner.y * 9 - 1;
            store(vertices, slot * QUAD, cover, flags);
        } else if (action < 5) {
            if (flags == D3DLOCK_DISCARD && index_place.pool == D3DPOOL_DEFAULT) pointed_at.assign(SLOTS, -1);
            Indices run;
            pointed_at[slot] = below(SLOTS);
            for (int nth = 0; nth < 6; nth++) run[nth] = WORD(pointed_at[slot] * 6 + nth);
            store(indices, slot * sizeof run, run, flags);
        } else if (below(300) == 0) {
            OK(dev->EvictManagedResources());
        } else if (const int source = action % 2 ? slot : pointed_at[slot]; source >= 0 && colors[source] != UNDEFINED) {
            const LONG x = expected.size() % SIDE, y = expected.size() / SIDE;
            const RECT pixel = {x, y, x + 1, y + 1};
            OK(dev->SetScissorRect(&pixel));
            action % 2 ? draw_quads(slot) : OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, below(9), below(9), slot * 6, 2));
            expected.push_back(colors[source]);
        }
    }
    OK(dev->SetRenderState(D3DRS_SCISSORTESTENABLE, FALSE));
    const Frame frame = end_frame();
    CHECK(expected.size() > 20);
    for (size_t at = 0; at < expected.size(); at++) frame.expect_pixel(at % SIDE, at / SIDE, expected[at]);
}

CASE("MODEL.buffers") {
    for (const Placement &vertices : PLACEMENTS)
        for (const Placement &indices : PLACEMENTS) during("%s, %s", vertices.name, indices.name), play_buffers(vertices, indices);
}

namespace {

// The memory of a texture, the set of dirty texels, and what draws must see.
struct TextureModel {
    static constexpr int SIZE = 13, LEVELS = 3;
    using Levels = std::array<std::array<std::array<DWORD, SIZE>, SIZE>, LEVELS>;
    Levels memory = {}, visible = {};
    std::vector<RECT> dirty = {{0, 0, SIZE, SIZE}};

    void upload() {
        for (const RECT &area : dirty)
            for (int level = 0; level < LEVELS; level++) {
                const auto low = [&](int edge) { return std::min(edge >> level, (SIZE >> level) - 1); };
                const auto high = [&](int edge) { return std::min((edge + (1 << level) - 1) >> level, SIZE >> level); };
                for (int y = low(area.top); y < high(area.bottom); y++)
                    for (int x = low(area.left); x < high(area.right); x++) visible[level][y][x] = memory[level][y][x];
            }
        dirty.clear();
    }
};

RECT any_rect(int size) {
    const int x = below(size), y = below(size);
    return {x, y, x + 1 + below(std::min(size - x, 5)), y + 1 + below(std::min(size - y, 5))};
}

void play_textures(D3DPOOL pool) {
    constexpr int SIZE = TextureModel::SIZE, LEVELS = TextureModel::LEVELS;
    TextureModel model;
    IDirect3DTexture9 *source = texture(SIZE, LEVELS, pool);
    IDirect3DTexture9 *shown = pool == D3DPOOL_MANAGED ? source : texture(SIZE, LEVELS, D3DPOOL_DEFAULT);
    OK(dev->SetSamplerState(0, D3DSAMP_MIPFILTER, D3DTEXF_POINT));
    std::vector<std::pair<int, TextureModel::Levels>> snapshots;
    begin_frame();
    while (snapshots.size() < 16) {
        const int action = below(12), level = below(LEVELS);
        if (action < 7) {
            const DWORD color = color_of(generator()), flags = below(2) * D3DLOCK_NO_DIRTY_UPDATE;
            const RECT area = any_rect(SIZE >> level);
            paint(source, area, color, flags, level);
            for (int y = area.top; y < area.bottom; y++) std::fill_n(&model.memory[level][y][area.left], area.right - area.left, color);
            if (level == 0 && !flags) model.dirty.push_back(area);
        } else if (action < 9) {
            OK(source->AddDirtyRect(&model.dirty.emplace_back(any_rect(SIZE))));
        } else if (action < 11) {
            shown == source ? source->PreLoad() : OK(dev->UpdateTexture(source, shown));
            model.upload();
        } else {
            if (shown == source) model.upload();
            OK(dev->SetSamplerState(0, D3DSAMP_MAXMIPLEVEL, level));
            draw_texture(shown, snapshots.size() % 4 * 16, snapshots.size() / 4 * 16, SIZE >> level);
            snapshots.push_back({level, model.visible});
        }
    }
    const Frame frame = end_frame();
    for (int nth = 0; nth < 16; nth++) {
        const auto &[level, texels] = snapshots[nth];
        for (int y = 0; y < SIZE >> level; y++)
            for (int x = 0; x < SIZE >> level; x++) frame.expect_pixel(nth % 4 * 16 + x, nth / 4 * 16 + y, texels[level][y][x]);
    }
}

}  // namespace

CASE("MODEL.dirty-regions") {
    for (int seed = 0; seed < 60; seed++)
        during("seed %d", seed), generator.seed(seed), play_textures(seed % 2 ? D3DPOOL_MANAGED : D3DPOOL_SYSTEMMEM);
}
