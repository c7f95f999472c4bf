// A GPU whose memory runs out, as tests/kit/mimic.cpp does on request. Managed textures then make room.
#include "harness.h"

#ifndef _WIN32
constexpr int side = 1024;  // 4 MiB for each texture.

static void with_small_gpu() {
    on_driver("mimic");
    read_back();
    mimic("limit memory to 160 MiB");
}

static std::vector<Texture> managed_textures(int count) {
    std::vector<Texture> textures;
    for (int i = 0; i < count; i++) textures.push_back(solid_texture(side, colour_of(i)));
    return textures;
}

// Each texture fills 4 x 4 pixels.
static void expect_all_to_draw(const std::vector<Texture> &textures, CALLER_LINE) {
    const int count = textures.size();
    clear_target(grey);
    draw(quad(15, cyan));
    for (int i = 0; i < count; i++) draw_textured(square(i % 16 * 4, i / 16 * 4, 4, white), textures[i]);
    const Pixels pixels = read_back();
    for (int i = 0; i < count; i++) expect_pixel(pixels, i % 16 * 4, i / 16 * 4, colour_of(i), line);
}

CASE(frame_draws_more_managed_textures_than_fit) {
    with_small_gpu();
    const auto textures = managed_textures(48);
    auto target = blank_texture(64, D3DPOOL_DEFAULT, D3DUSAGE_RENDERTARGET);
    OK(dev->ColorFill(surface_of(target), nullptr, green));
    expect_all_to_draw(textures);
    next_frame();
    CHECK(growth(&Counters::TextureBytesUploaded, [&] { expect_all_to_draw(textures); }) > 0);
    draw_texel(0, target);
    expect(0, {green});
}

CASE(managed_textures_make_room_for_a_target) {
    with_small_gpu();
    const auto textures = managed_textures(16);
    expect_all_to_draw(textures);
    {
        std::vector<Surface> targets;
        for (int i = 0; i < 24; i++) targets.push_back(render_target(side));
        Detour detour(targets.back(), nullptr);
        draw_texel(0, textures[0]);
        expect(0, {colour_of(0)});
    }
    expect_all_to_draw(textures);
}

CASE(full_gpu_refuses_a_target_and_goes_on) {
    with_small_gpu();
    std::vector<Surface> targets;
    HRESULT result = D3D_OK;
    while (SUCCEEDED(result) && targets.size() < 64)
        result = dev->CreateRenderTarget(side, side, argb, D3DMULTISAMPLE_NONE, 0, FALSE, targets.emplace_back().out(),
                                         nullptr);
    CHECK(result == D3DERR_OUTOFVIDEOMEMORY);
    targets.clear();
    expect_all_to_draw(managed_textures(8));
}

// The texels need memory on their way to the GPU too.
static void expect_room_for(HRESULT (*update)(IDirect3DTexture9 *source, IDirect3DTexture9 *target)) {
    with_small_gpu();
    auto source = solid_texture(2 * side, green, D3DPOOL_SYSTEMMEM);
    auto target = blank_texture(2 * side, D3DPOOL_DEFAULT);
    const auto textures = managed_textures(16);
    expect_all_to_draw(textures);
    mimic("limit memory to 120 MiB");
    OK(update(source, target));
    draw_texel(0, target);
    expect(0, {green});
}

CASE(managed_textures_make_room_for_an_update) {
    expect_room_for([](auto *source, auto *target) { return dev->UpdateTexture(source, target); });
}

CASE(managed_textures_make_room_for_an_update_of_a_surface) {
    expect_room_for([](auto *source, auto *target) {
        return dev->UpdateSurface(surface_of(source), nullptr, surface_of(target), nullptr);
    });
}
#endif
