// The video memory that a device reports, and the handles that would share it.
#include "harness.h"

using namespace d3d9;

constexpr UINT mib = 1 << 20;

static void with_small_card() { with_variable("D3D9_WGPU_VIDEO_MEMORY", "32"); }

static HRESULT try_texture(Texture &texture, D3DPOOL pool) {
    return dev->CreateTexture(1024, 1024, 1, 0, argb, pool, texture.out(), nullptr);
}

// Textures of 4 MiB, as many as fit.
static std::vector<Texture> fill_video_memory() {
    std::vector<Texture> textures(dev->GetAvailableTextureMem() / (4 * mib));
    for (Texture &texture : textures) OK(try_texture(texture, D3DPOOL_DEFAULT));
    return textures;
}

static void reopen_as_extended() {
    IDirect3D9Ex *extended;
    close_device();
    auto parameters = usual_parameters();
    OK(Direct3DCreate9Ex(D3D_SDK_VERSION, &extended));
    d3d = extended;
    OK(d3d->CreateDevice(0, D3DDEVTYPE_HAL, window, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters, &dev));
    begin_frame();
}

CASE(available_memory_falls_and_rises_with_default_resources) {
    const UINT before = dev->GetAvailableTextureMem();
    Texture managed = blank_texture(1024, D3DPOOL_MANAGED);
    CHECK(dev->GetAvailableTextureMem() == before);
    Texture compressed = blank_texture(2048, D3DPOOL_DEFAULT, 0, 1, D3DFMT_DXT1);
    CHECK(dev->GetAvailableTextureMem() == before - 2 * mib);
    VertexBuffer buffer = blank_buffer(3 * mib, 0, D3DPOOL_DEFAULT);
    CHECK(dev->GetAvailableTextureMem() == before - 5 * mib);
    Surface samples = multisampled_target(512);
    CHECK(dev->GetAvailableTextureMem() == before - 9 * mib);
    compressed.release();
    buffer.release();
    samples.release();
    CHECK(dev->GetAvailableTextureMem() == before);
}

// Default-pool creation fails once the memory that the device reports is used up. Games allocate until it does
// (Anarchy Online, DXVK commit 9f6f6a797; Soldiers: Heroes of World War II in DXVK's profiles).
CASE(allocate_until_refused) {
    with_small_card();  // A CPU driver would take the whole figure from real memory.
    const size_t texture_size = 2048 * 2048 * sizeof(D3DCOLOR);
    const size_t limit = dev->GetAvailableTextureMem() / texture_size + 16;
    std::vector<Texture> textures;
    HRESULT result = D3D_OK;
    while (textures.size() < limit && SUCCEEDED(result))
        result = dev->CreateTexture(2048, 2048, 1, 0, argb, D3DPOOL_DEFAULT, textures.emplace_back().out(), nullptr);
    CHECK(result == D3DERR_OUTOFVIDEOMEMORY);
}

CASE(every_default_resource_is_refused_past_the_figure) {
    with_small_card();
    auto textures = fill_video_memory();
    CHECK(textures.size() == 7);  // The back buffer has taken a little.

    Texture texture;
    Surface surface;
    VertexBuffer vertices;
    IndexBuffer indices;
    Com<IDirect3DCubeTexture9> cube;
    const HRESULT full = D3DERR_OUTOFVIDEOMEMORY;
    RETURNS(full, try_texture(texture, D3DPOOL_DEFAULT));
    CHECK(std::strstr(LastErrorReason(), "D3D9_WGPU_VIDEO_MEMORY"));
    RETURNS(full, dev->CreateCubeTexture(512, 1, 0, argb, D3DPOOL_DEFAULT, cube.out(), nullptr));
    RETURNS(full, dev->CreateRenderTarget(1024, 1024, argb, D3DMULTISAMPLE_NONE, 0, FALSE, surface.out(), nullptr));
    RETURNS(full, dev->CreateVertexBuffer(4 * mib, 0, 0, D3DPOOL_DEFAULT, vertices.out(), nullptr));
    RETURNS(full, dev->CreateIndexBuffer(4 * mib, 0, D3DFMT_INDEX16, D3DPOOL_DEFAULT, indices.out(), nullptr));
    OK(try_texture(texture, D3DPOOL_MANAGED));
    OK(try_texture(texture, D3DPOOL_SYSTEMMEM));

    for (int round = 0; round < 20; round++) {
        textures[0].release();
        OK(try_texture(textures[0], D3DPOOL_DEFAULT));
    }
}

CASE(reset_does_not_count_the_back_buffer_twice) {
    with_small_card();
    OK(dev->EndScene());
    OK(reset(1800, 1800));
    OK(reset(1800, 1800));
    OK(reset());
    begin_frame();
    CHECK(dev->GetAvailableTextureMem() == 31 * mib);
}

CASE(extended_device_never_runs_out) {
    with_small_card();
    reopen_as_extended();
    for (const auto &textures : {fill_video_memory(), fill_video_memory()}) CHECK(textures.size() == 8);
    reopen_device();
}

// On Direct3D 9Ex, ANGLE asks for a share handle with every pbuffer, whatever the caps say, and most programs never
// open it. A refusal fails eglCreatePbufferSurface.
CASE(share_handle_that_nobody_opens) {
    reopen_as_extended();
    Texture texture;
    HANDLE handle = nullptr;
    OK(dev->CreateTexture(16, 16, 1, D3DUSAGE_RENDERTARGET, argb, D3DPOOL_DEFAULT, texture.out(), &handle));
    OK(dev->ColorFill(surface_of(texture), nullptr, green));
    draw_texel(0, texture);
    expect(0, {green});
    texture.release();
    reopen_device();  // 9Ex has no managed pool for the closing picture.
}

CASE(share_handle_is_given_and_cannot_be_opened) {
    reopen_as_extended();
    {
        Surface surface;
        VertexBuffer buffer;
        HANDLE handle = nullptr;
        auto create_target = [&](UINT width) {
            return dev->CreateRenderTarget(width, 16, argb, D3DMULTISAMPLE_NONE, 0, FALSE, surface.out(), &handle);
        };
        INVALID(create_target(0));
        CHECK(handle == nullptr);
        OK(create_target(16));
        CHECK(handle != nullptr);
        RETURNS(D3DERR_NOTAVAILABLE, create_target(16));

        handle = nullptr;
        OK(dev->CreateVertexBuffer(64, 0, 0, D3DPOOL_DEFAULT, buffer.out(), &handle));
        CHECK(handle != nullptr);
    }
    reopen_device();
}
