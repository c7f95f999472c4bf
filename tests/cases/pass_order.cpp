// The library reorders work so that passes merge. Every result must still be that of the order of the calls.
#include "harness.h"

namespace {

// The model has one value for each block of 16 x 16 pixels, which is a cell.
template <class T> using Cells = std::array<T, 16>;

// Drivers differ on how much of the top row and the left column a multisampled draw covers.
RECT inside_of(int cell) {
    const RECT area = cell_rect(cell);
    return {area.left + 1, area.top + 1, area.right, area.bottom};
}

struct Target {
    Texture texture;  // None if it is multisampled.
    Surface surface;
    Cells<D3DCOLOR> colours = {};
};

struct DepthBuffer {
    Surface surface;
    bool is_multisampled;
    Cells<float> depths = {};
    Cells<int> stencils = {};
};

struct Scene {
    std::vector<Target> targets;
    std::vector<DepthBuffer> depth_buffers;
    Target sprites = {blank_texture(64, D3DPOOL_MANAGED), {}};
    Target *target = nullptr;
    DepthBuffer *depth = nullptr;

    Scene() {
        for (int i = 0; i < 6; i++) {
            Target &added = targets.emplace_back();
            if (i < 4) added.texture = blank_texture(64, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET);
            added.surface = i < 4 ? surface_of(added.texture) : multisampled_target(64);
            OK(dev->ColorFill(added.surface, nullptr, black));
            added.colours.fill(black);
        }
        for (auto samples : {D3DMULTISAMPLE_NONE, D3DMULTISAMPLE_4_SAMPLES})
            for (int size : {64, 80}) {
                DepthBuffer &added = depth_buffers.emplace_back();
                added.surface = depth_buffer(size, size, samples);
                added.is_multisampled = samples != D3DMULTISAMPLE_NONE;
                aim(targets[added.is_multisampled ? 4 : 0], &added);
                OK(dev->Clear(0, nullptr, D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL, 0, 1, 0));
                added.depths.fill(1);
            }
        fill(sprites.texture, 64, black);
        sprites.colours.fill(black);
    }

    void aim(Target &next_target, DepthBuffer *next_depth) {
        target = &next_target;
        depth = next_depth;
        OK(dev->SetRenderTarget(0, target->surface));
        OK(dev->SetDepthStencilSurface(depth ? (IDirect3DSurface9 *)depth->surface : nullptr));
    }

    void aim_anywhere() {
        Target &next = targets[below(6)];
        aim(next, one_in(3) ? nullptr : &depth_buffers[(next.texture ? 0 : 2) + below(2)]);
    }

    // Sets random tests of depth and stencil, and returns whether a quad at `z` passes them.
    bool passes_tests(int cell, float z) {
        const bool tests_depth = one_in(2);
        const bool writes_depth = one_in(2);
        const bool tests_stencil = one_in(3);
        const int reference = below(2);
        set_state(D3DRS_ZENABLE, tests_depth);
        set_state(D3DRS_ZWRITEENABLE, writes_depth);
        set_state(D3DRS_STENCILENABLE, tests_stencil);
        set_state(D3DRS_STENCILREF, reference);
        if (!depth) return true;
        if (tests_stencil && (depth->stencils[cell] & 1) != reference) return false;
        if (tests_depth && z > depth->depths[cell]) return false;
        if (tests_depth && writes_depth) depth->depths[cell] = z;
        if (tests_stencil) depth->stencils[cell] ^= 255;
        return true;
    }

    // Adds to the cell now and then, so that a draw which is lost or misplaced shows to the end.
    void draw_cell(const Target *source) {
        const int cell = below(16);
        const int from = below(16);
        const float z = one_of({0.125f, 0.25f, 0.5f, 0.75f});
        const bool adds = one_in(2);
        const D3DCOLOR colour = source ? source->colours[from] : colour_of(generator()) & 0xff3f3f3f;
        const Quad corners = quad(cell, source ? white : colour, from % 4 / 4.0f + 0.125f, from / 4 / 4.0f + 0.125f);
        set_state(D3DRS_ALPHABLENDENABLE, adds);
        if (passes_tests(cell, z)) target->colours[cell] = adds ? sum(target->colours[cell], colour) : colour;
        draw_textured(at_depth(corners, z), source ? (IDirect3DTexture9 *)source->texture : nullptr);
    }

    static D3DCOLOR sum(D3DCOLOR a, D3DCOLOR b) {
        D3DCOLOR result = black;
        for (int shift : {0, 8, 16})
            result |= std::min<D3DCOLOR>((a >> shift & 255) + (b >> shift & 255), 255) << shift;
        return result;
    }

    void clear() {
        const DWORD flags = depth ? 1 + below(7) : D3DCLEAR_TARGET;
        const D3DCOLOR colour = colour_of(generator()) & 0xff3f3f3f;
        const int stencil = below(2);
        const int only = one_in(3) ? -1 : below(16);
        const RECT area = cell_rect(only);
        OK(dev->Clear(only >= 0, only >= 0 ? (const D3DRECT *)&area : nullptr, flags, colour, 0.625f, stencil));
        for (int cell = 0; cell < 16; cell++) {
            if (only >= 0 && cell != only) continue;
            if (flags & D3DCLEAR_TARGET) target->colours[cell] = colour;
            if (flags & D3DCLEAR_ZBUFFER) depth->depths[cell] = 0.625f;
            if (flags & D3DCLEAR_STENCIL) depth->stencils[cell] = stencil;
        }
    }

    void copy() {
        const Target &from = targets[below(6)];
        Target &to = targets[below(4)];
        if (&from == &to) return;
        if (one_in(4)) {
            OK(dev->StretchRect(from.surface, nullptr, to.surface, nullptr, D3DTEXF_NONE));
            to.colours = from.colours;
            return;
        }
        const int from_cell = below(16);
        const int to_cell = below(16);
        // A stretch is drawn, and a plain copy is not.
        const RECT from_area = one_in(2) ? inside_of(from_cell) : cell_rect(from_cell);
        const RECT to_area = cell_rect(to_cell);
        OK(dev->StretchRect(from.surface, &from_area, to.surface, &to_area, D3DTEXF_POINT));
        to.colours[to_cell] = from.colours[from_cell];
    }

    void patch() {
        const int kind = below(3);
        Target &to = kind == 0 ? sprites : targets[below(kind == 1 ? 4 : 6)];
        const int cell = below(16);
        const RECT area = cell_rect(cell);
        const POINT corner = {area.left, area.top};
        const D3DCOLOR colour = to.colours[cell] = colour_of(generator()) & 0xff3f3f3f;
        if (kind == 0) fill_rect(to.texture, area, colour);
        if (kind == 2) OK(dev->ColorFill(to.surface, &area, colour));
        if (kind == 1) {
            auto source = solid_texture(16, colour, D3DPOOL_SYSTEMMEM);
            OK(dev->UpdateSurface(surface_of(source), nullptr, to.surface, &corner));
        }
    }

    void step() {
        switch (below(12)) {
        case 0: case 1: case 2: return aim_anywhere();
        case 3: return clear();
        case 4: return copy();
        case 5: return patch();
        case 6: return draw_cell(&sprites);
        case 7: case 8: return draw_cell(&targets[below(4)]);
        default: return draw_cell(nullptr);
        }
    }

    void check() {
        Surface resolved = render_target(64);
        for (const Target &each : targets) {
            OK(dev->StretchRect(each.surface, nullptr, resolved, nullptr, D3DTEXF_NONE));
            Detour detour(resolved, nullptr);
            const Pixels pixels = read_back();
            for (int cell = 0; cell < 16; cell++) expect_area(pixels, inside_of(cell), each.colours[cell]);
        }
    }
};

}  // namespace

// Targets of one sample and of four, with depth buffers of their size and larger, sample each other and themselves.
CASE(mixed_work_on_several_targets_follows_the_model) {
    Detour detour(render_target(64), nullptr);
    Scene scene;
    set_state(D3DRS_SRCBLEND, D3DBLEND_ONE);
    set_state(D3DRS_DESTBLEND, D3DBLEND_ONE);
    set_state(D3DRS_STENCILFUNC, D3DCMP_EQUAL);
    set_state(D3DRS_STENCILMASK, 1);
    set_state(D3DRS_STENCILPASS, D3DSTENCILOP_INVERT);
    for (int seed = 1; seed <= 40 && !failed; seed++) {
        context = text("(seed %d)", seed);
        generator.seed(seed);
        for (int step = 0; step < 100; step++) scene.step();
        scene.check();
    }
    set_state(D3DRS_ALPHABLENDENABLE, FALSE);
    set_state(D3DRS_STENCILENABLE, FALSE);
}

// Each object has a shadow map of its own, which is drawn just before it.
CASE(returns_to_the_main_target_continue_its_pass) {
    std::vector<Texture> maps;
    for (int i = 0; i < 12; i++) maps.push_back(blank_texture(64, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET));
    std::vector<D3DCOLOR> wanted;
    read_back();
    const uint64_t passes = growth(&Counters::Passes, [&] {
        for (int i = 0; i < 12; i++) {
            {
                Detour detour(surface_of(maps[i]), nullptr);
                draw(square(0, 0, 64, wanted.emplace_back(colour_of(i))));
            }
            draw_texel(i, maps[i]);
        }
        expect(0, wanted);
    });
    expect_at_most("passes", passes, maps.size() + 1);
}

// Each light tests and samples the depth, and counts itself in the stencil. Between them, walls change the depth.
CASE(lights_see_each_change_of_the_depth_that_they_test) {
    auto depth = blank_texture(64, D3DPOOL_DEFAULT, D3DUSAGE_DEPTHSTENCIL, 1, vendor_format("INTZ"));
    for (int size : {64, 48}) {
        context = text("(target of %d)", size);
        Detour detour(render_target(size), surface_of(depth));
        OK(dev->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL, black, 1, 0));
        set_state(D3DRS_ZENABLE, TRUE);
        set_state(D3DRS_STENCILFUNC, D3DCMP_EQUAL);
        set_state(D3DRS_STENCILPASS, D3DSTENCILOP_INCR);
        auto wall = [](int cell, float z) {
            set_state(D3DRS_ZWRITEENABLE, TRUE);
            set_state(D3DRS_STENCILENABLE, FALSE);
            draw(at_depth(quad(cell, blue), z));
        };
        // Shows in red the depth of cell 0.
        auto light = [&](int cell, int earlier_lights) {
            set_state(D3DRS_ZWRITEENABLE, FALSE);
            set_state(D3DRS_STENCILENABLE, TRUE);
            set_state(D3DRS_STENCILREF, earlier_lights);
            draw_textured(quad(cell, red, 0.125f, 0.125f), depth);
        };
        light(1, 0);
        wall(0, 0.8f);
        light(2, 0);
        light(4, 0);
        wall(0, 0.6f);
        light(2, 0);  // The stencil stops it.
        light(4, 1);
        wall(5, 0.1f);
        light(5, 0);  // The wall hides it.
        const D3DRECT first_cell = {0, 0, 16, 16};
        OK(dev->Clear(1, &first_cell, D3DCLEAR_ZBUFFER, 0, 0.2f, 0));
        light(6, 0);
        OK(dev->Clear(0, nullptr, D3DCLEAR_STENCIL, 0, 0, 7));
        light(8, 7);
        light(9, 0);
        expect(0, {blue, red, 0xffcc0000});
        expect(4, {0xff990000, blue, 0xff330000});
        expect(8, {0xff330000, black});
    }
    set_state(D3DRS_STENCILENABLE, FALSE);
}

CASE(each_face_and_level_of_a_cube_reads_back) {
    Com<IDirect3DCubeTexture9> cube;
    OK(dev->CreateCubeTexture(32, 2, D3DUSAGE_RENDERTARGET, argb, D3DPOOL_DEFAULT, cube.out(), nullptr));
    std::vector<Surface> surfaces(12);
    for (int i = 0; i < 12; i++) {
        OK(cube->GetCubeMapSurface(D3DCUBEMAP_FACES(i / 2), i % 2, surfaces[i].out()));
        Detour detour(surfaces[i], nullptr);
        clear_target(colour_of(i));
        if (i % 3) draw(square(0, 0, 8, colour_of(i + 12)));
    }
    for (int i = 0; i < 12; i++) {
        context = text("(face %d, level %d)", i / 2, i % 2);
        Detour detour(surfaces[i], nullptr);
        const Pixels pixels = read_back();
        expect_area(pixels, {0, 0, 8, 8}, colour_of(i % 3 ? i + 12 : i));
        expect_area(pixels, {0, 8, 16, 16}, colour_of(i));
    }
}
