// A frame costs what changed and what is drawn. Each case is a habit of games that can cost far more.
#include "harness.h"

// ---- Geometry ----

// Room for what a frame really changes, rounded up to pages. The buffers are hundreds of times as large.
constexpr uint64_t small_upload = 64 << 10;

template <class Draws> static void expect_small_uploads(Draws draws, CALLER_LINE) {
    const uint64_t uploaded = cost_per_frame(&Counters::BufferBytesUploaded, draws);
    expect_at_most("bytes uploaded in a frame", uploaded, small_upload, line);
}

static void rewrite(IDirect3DVertexBuffer9 *buffer, UINT offset, UINT size, DWORD flags) {
    std::memset((void *)lock(buffer, offset, size, flags), 0, size);
    OK(buffer->Unlock());
}

// A stream with stride 0 gives every vertex one value (Wine's stream_test). Engines bind one to static meshes that
// lack a colour. The meshes stay on the GPU, so the cost of a draw must not grow with their size.
CASE(constant_stream_costs_no_copy) {
    constexpr int vertices = 5000;
    auto positions = zeroed_buffer(vertices * 12, D3DUSAGE_WRITEONLY, D3DPOOL_MANAGED);
    auto colours = zeroed_buffer(vertices * 4, D3DUSAGE_WRITEONLY, D3DPOOL_MANAGED);
    std::vector<WORD> strip_order;
    for (int i = 0; i < (vertices - 2) * 3; i++) strip_order.push_back(i / 3 + i % 3);
    auto indices = index_buffer(strip_order);
    auto declaration = declare({{0, 0, D3DDECLTYPE_FLOAT3, 0, D3DDECLUSAGE_POSITION, 0},
                                {1, 0, D3DDECLTYPE_D3DCOLOR, 0, D3DDECLUSAGE_COLOR, 0}});
    expect_small_uploads([&] {
        OK(dev->SetVertexDeclaration(declaration));
        OK(dev->SetStreamSource(0, positions, 0, 12));
        OK(dev->SetStreamSource(1, colours, 0, 0));
        OK(dev->SetIndices(indices));
        for (int i = 0; i < 20; i++) OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, vertices, 0, vertices - 2));
    });
}

// A dynamic buffer serves as a pool of lasting geometry, to which each frame appends 1 KiB.
CASE(append_to_large_dynamic_pool) {
    constexpr UINT size = 16 << 20;
    auto pool = zeroed_buffer(size, dynamic, D3DPOOL_DEFAULT);
    UINT end = size - (64 << 10);
    expect_small_uploads([&] {
        rewrite(pool, end, 1024, D3DLOCK_NOOVERWRITE);
        end += 1024;
        OK(dev->SetFVF(D3DFVF_XYZ));
        OK(dev->SetStreamSource(0, pool, 0, 64));
        for (int i = 0; i < 80; i++) OK(dev->DrawPrimitive(D3DPT_TRIANGLELIST, i * 3000, 1000));
    });
}

// Particles live in slots of a large dynamic buffer, and indices pick the live ones. Writing one slot a frame must
// not make each draw gather its vertices.
CASE(sparse_indices_into_dynamic_buffer) {
    constexpr UINT vertices = 1 << 20;
    constexpr UINT count = 150000;
    auto pool = zeroed_buffer(vertices * 32, dynamic, D3DPOOL_DEFAULT);
    auto indices = blank_index_buffer(count * 4, D3DUSAGE_WRITEONLY, D3DPOOL_MANAGED, D3DFMT_INDEX32);
    DWORD *out;
    OK(indices->Lock(0, 0, (void **)&out, 0));
    for (UINT i = 0; i < count; i++) out[i] = 1024 + i * 7919 % (vertices - 1024);
    OK(indices->Unlock());
    UINT slot = 0;
    expect_small_uploads([&] {
        rewrite(pool, slot++ * 1024, 1024, D3DLOCK_NOOVERWRITE);
        OK(dev->SetFVF(D3DFVF_XYZ));
        OK(dev->SetStreamSource(0, pool, 0, 32));
        OK(dev->SetIndices(indices));
        for (UINT i = 0; i < count; i += 1500)
            OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, vertices, i, 500));
    });
}

// Eight small objects move inside a level's static buffer. What they cost does not depend on where they lie in it.
CASE(scattered_patches_of_static_buffer) {
    constexpr UINT size = 24 << 20;
    auto level = zeroed_buffer(size, D3DUSAGE_WRITEONLY, D3DPOOL_MANAGED);
    expect_small_uploads([&] {
        for (UINT i = 0; i < 8; i++) rewrite(level, i * (size / 8), 256, 0);
        OK(dev->SetFVF(D3DFVF_XYZ));
        OK(dev->SetStreamSource(0, level, 0, 64));
        for (int i = 0; i < 128; i++) OK(dev->DrawPrimitive(D3DPT_TRIANGLELIST, i * 3000, 1000));
    });
}

// ---- Textures ----

CASE(two_corners_upload_only_their_texels) {
    auto texture = blank_texture(2048, D3DPOOL_MANAGED);
    texture->PreLoad();
    fill_rect(texture, {0, 0, 8, 8}, red);
    fill_rect(texture, {2040, 2040, 2048, 2048}, red);
    CHECK(growth(&Counters::TextureBytesUploaded, [&] { draw_texel(0, texture); }) == 2 * 8 * 8 * sizeof(D3DCOLOR));
    CHECK(growth(&Counters::TextureBytesUploaded, [&] { draw_texel(0, texture); }) == 0);
}

// 50,000 rectangles of two texels, each marked twice.
CASE(many_rectangles_upload_their_union) {
    auto source = blank_texture(1024, D3DPOOL_SYSTEMMEM);
    auto target = blank_texture(1024, D3DPOOL_DEFAULT);
    auto update = [&] { OK(dev->UpdateTexture(source, target)); };
    update();
    for (LONG i = 0; i < 100000; i++) {
        const LONG x = i % 250 * 4;
        const LONG y = i / 250 % 200 * 4;
        const RECT area = {x, y, x + 2, y + 1};
        OK(source->AddDirtyRect(&area));
    }
    CHECK(growth(&Counters::TextureBytesUploaded, update) == 50000 * 2 * sizeof(D3DCOLOR));
}

// ---- Pipelines ----

CASE(state_that_is_switched_off_builds_no_pipeline) {
    const uint64_t built = growth(&Counters::PipelinesBuilt, [] {
        for (DWORD value = 1; value <= 8; value++) {
            for (auto state : {D3DRS_SRCBLEND, D3DRS_ZFUNC, D3DRS_ALPHAFUNC, D3DRS_STENCILFUNC})
                set_state(state, value);
            OK(dev->SetTextureStageState(3, D3DTSS_COLOROP, value));
            draw(quad(0, red));
        }
    });
    expect_at_most("pipelines built", built, 0);
}

// Games work the depth bias of a decal or a shadow out from its distance, so it seldom repeats.
CASE(ever_new_depth_bias) {
    int step = 0;
    const uint64_t built = cost_per_frame(&Counters::PipelinesBuilt, [&] {
        set_state(D3DRS_ZENABLE, TRUE);
        for (int i = 0; i < 10; i++) {
            set_float_state(D3DRS_DEPTHBIAS, -1e-5f * ++step);
            draw(quad(0, green));
        }
        set_float_state(D3DRS_DEPTHBIAS, 0);
    });
    expect_at_most("pipelines built in a frame", built, 0);
}

// ---- Passes ----

// A copy of a target or of a depth buffer ends the pass, so the passes count the copies. A frame of each of these
// cases has its own pass, the back buffer's and the one that presents; the rest is room for a copy in and one out.
template <class Draws> static void expect_few_passes(Draws draws, CALLER_LINE) {
    expect_at_most("passes in a frame", cost_per_frame(&Counters::Passes, draws), 10, line);
}

// Deferred lights read an INTZ depth buffer while they test it and reset its stencil. Depth is not written, so a
// light costs its own pixels and no copy of the buffer.
CASE(deferred_lights_write_stencil) {
    auto target = render_target(256);
    auto texture = blank_texture(256, D3DPOOL_DEFAULT, D3DUSAGE_DEPTHSTENCIL, 1, vendor_format("INTZ"));
    expect_few_passes([&] {
        Detour detour(target, surface_of(texture));
        OK(dev->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | D3DCLEAR_STENCIL, 0, 1, 0));
        set_state(D3DRS_ZENABLE, TRUE);
        set_state(D3DRS_ZWRITEENABLE, FALSE);
        set_state(D3DRS_STENCILENABLE, TRUE);
        set_state(D3DRS_STENCILPASS, D3DSTENCILOP_ZERO);
        OK(dev->SetTexture(0, texture));
        for (int i = 0; i < 32; i++) draw(square(i * 8, 0, 8, white));
        set_state(D3DRS_STENCILENABLE, FALSE);
    });
}

// Games keep the screen's depth buffer for smaller targets, and switch the depth test between draws.
CASE(depth_test_switched_on_larger_depth_buffer) {
    auto target = render_target(256);
    auto depth = depth_buffer(480, 270);
    expect_few_passes([&] {
        Detour detour(target, depth);
        OK(dev->Clear(0, nullptr, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0));
        for (int i = 0; i < 32; i++) {
            set_state(D3DRS_ZENABLE, i % 2);
            draw(square(i * 8, 0, 8, white));
        }
    });
}

// Heat haze reads a part of the target that it does not write. A sprite costs its own pixels, as it does from another
// texture, and no copy of the target.
CASE(sprites_sample_their_own_target) {
    auto texture = blank_texture(256, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET);
    expect_few_passes([&] {
        Detour detour(surface_of(texture), nullptr);
        clear_target(green);
        OK(dev->SetTexture(0, texture));
        for (int i = 0; i < 32; i++) draw(square(i * 8, 0, 8, white, 0.9f, 0.9f));
    });
}
