// The XNA layer, and every way to lose a device.
#include "flat.h"

static IDirect3DVertexBuffer9 *dynamic_buffer(UINT quads = 1, DWORD usage = 0) {
    IDirect3DVertexBuffer9 *buffer;
    OK(CreateDynamicVertexBuffer(dev, quads * QUAD, usage, SCREEN_FVF, &buffer));
    return buffer;
}

static HRESULT set_quad(IDirect3DVertexBuffer9 *buffer, UINT slot, int cell, DWORD color, DWORD option = 0) {
    return SetData(buffer, slot * QUAD, quad(cell, color).data(), QUAD, option);
}

static Frame frame_of(IDirect3DVertexBuffer9 *buffer, UINT quads = 1) {
    begin_frame();
    use_stream(buffer);
    draw_quads(0, quads);
    return end_frame();
}

static void count(IDirect3DVertexBuffer9 *, void *calls) { ++*static_cast<int *>(calls); }

CASE("XNA-1.dynamic-is-default-pool") {
    IDirect3DVertexBuffer9 *buffer = dynamic_buffer(2, D3DUSAGE_WRITEONLY);
    D3DVERTEXBUFFER_DESC desc;
    OK(GetDesc(buffer, &desc));
    CHECK(desc.Pool == D3DPOOL_DEFAULT && desc.Usage == STREAMING && desc.Size == 2 * QUAD && desc.FVF == SCREEN_FVF);
    REFUSED(CreateDynamicVertexBuffer(dev, 0, 0, 0, &buffer));
    CHECK(buffer == nullptr);
}

CASE("XNA-2.options") {
    IDirect3DVertexBuffer9 *buffer = dynamic_buffer(2);
    begin_frame();
    use_stream(buffer);
    OK(set_quad(buffer, 0, 0, RED, D3D9WGPU_SETDATA_DISCARD));
    draw_quads(0);
    OK(set_quad(buffer, 1, 1, GREEN, D3D9WGPU_SETDATA_NOOVERWRITE));
    draw_quads(1);
    OK(set_quad(buffer, 0, 2, BLUE, D3D9WGPU_SETDATA_NONE));
    draw_quads(0);
    const Frame frame = end_frame();
    frame.expect_cell(0, RED), frame.expect_cell(1, GREEN), frame.expect_cell(2, BLUE);
    Quad kept;
    OK(GetData(buffer, QUAD, kept.data(), QUAD));
    CHECK(!std::memcmp(kept.data(), quad(1, GREEN).data(), QUAD));
}

CASE("XNA-2.refusals-change-nothing") {
    IDirect3DVertexBuffer9 *buffer = dynamic_buffer(), *fixed = buffer_of(quad(0, RED), 0);
    OK(set_quad(buffer, 0, 0, RED));
    REFUSED(set_quad(buffer, 0, 0, BLUE, 3));
    REFUSED(SetData(buffer, 1, quad(0, BLUE).data(), QUAD, 0));
    REFUSED(SetData(buffer, 0xffffffff, quad(0, BLUE).data(), 2, 0));
    REFUSED(set_quad(fixed, 0, 0, BLUE, D3D9WGPU_SETDATA_DISCARD));
    REFUSED(set_quad(fixed, 0, 0, BLUE, D3D9WGPU_SETDATA_NOOVERWRITE));
    frame_of(buffer).expect_cell(0, RED);
    frame_of(fixed).expect_cell(0, RED);
    OK(set_quad(fixed, 0, 0, GREEN));
    frame_of(fixed).expect_cell(0, GREEN);
}

CASE("XNA-3.no-option-waits-or-uploads-more") {
    std::vector<uint64_t> uploaded;
    for (DWORD option : {D3D9WGPU_SETDATA_NOOVERWRITE, D3D9WGPU_SETDATA_DISCARD, D3D9WGPU_SETDATA_NONE, 0}) {
        IDirect3DVertexBuffer9 *buffer = uploaded.size() < 3 ? dynamic_buffer(64) : vertex_buffer(64 * QUAD, 0, 0, D3DPOOL_MANAGED);
        use_stream(buffer);
        uploaded.push_back(growth(&D3D9WGPU_STATISTICS::BufferBytesUploaded, [&] {
            for (int slot = 0; slot < 64; slot++) OK(set_quad(buffer, slot, slot, RED, option)), draw_quads(slot);
        }));
    }
    CHECK(std::is_sorted(uploaded.begin(), uploaded.end()) && uploaded[0] == 64 * QUAD && statistics().GpuWaits == 0);
}

CASE("XNA-4.write-only") {
    char byte = 7;
    REFUSED(GetData(dynamic_buffer(1, D3DUSAGE_WRITEONLY), 0, &byte, 1));
    CHECK(byte == 7 && reason_has("WRITEONLY"));
    REFUSED(GetData(dynamic_buffer(), QUAD, &byte, 1));
}

CASE("XNA-5.content-lost") {
    IDirect3DVertexBuffer9 *buffer = dynamic_buffer();
    OK(set_quad(buffer, 0, 0, RED));
    CHECK(!IsContentLost(buffer));
    OK(SetDeviceLost(dev, TRUE));
    OK(set_quad(buffer, 0, 0, RED));
    CHECK(IsContentLost(buffer));
    OK(SetDeviceLost(dev, FALSE));
    reset();
    CHECK(IsContentLost(buffer) && (load<std::array<char, QUAD>>(buffer, 0) == std::array<char, QUAD>{}));
    OK(set_quad(buffer, 0, 0, GREEN));
    CHECK(!IsContentLost(buffer));
    frame_of(buffer).expect_cell(0, GREEN);
}

CASE("XNA-6.handler-refills") {
    static const std::thread::id caller = std::this_thread::get_id();
    IDirect3DVertexBuffer9 *buffer = dynamic_buffer(), *fixed = buffer_of(quad(1, BLUE), 0);
    int calls = 0, static_calls = 0;
    const auto refill = [](IDirect3DVertexBuffer9 *lost, void *) {
        CHECK(std::this_thread::get_id() == caller);
        std::thread([] { OK(dev->TestCooperativeLevel()); }).join();
        OK(set_quad(lost, 0, 0, GREEN, D3D9WGPU_SETDATA_NOOVERWRITE));
    };
    OK(AddContentLostHandler(buffer, refill, nullptr));
    OK(AddContentLostHandler(buffer, count, &calls));
    OK(AddContentLostHandler(fixed, count, &static_calls));
    IDirect3DTexture9 *blocker = texture(4, 1, D3DPOOL_DEFAULT);
    REFUSED(dev->Reset(&parameters));
    CHECK(calls == 0);
    blocker->Release();
    reset(), reset();
    CHECK(calls == 2 && static_calls == 0 && !IsContentLost(fixed));
    frame_of(buffer).expect_cell(0, GREEN);
    frame_of(fixed).expect_cell(1, BLUE);
}

static std::string order;
static void note(IDirect3DVertexBuffer9 *, void *letter) { order += *static_cast<char *>(letter); }
static void leave(IDirect3DVertexBuffer9 *buffer, void *user) { OK(RemoveContentLostHandler(buffer, leave, user)), order += '-'; }

CASE("XNA-7.order-and-unsubscribing") {
    IDirect3DVertexBuffer9 *buffer = dynamic_buffer();
    char letters[] = "abc";
    OK(AddContentLostHandler(buffer, note, letters));
    OK(AddContentLostHandler(buffer, leave, nullptr));
    OK(AddContentLostHandler(buffer, note, letters + 1));
    RETURNS(D3DERR_NOTFOUND, RemoveContentLostHandler(buffer, note, letters + 2));
    reset(), reset();
    CHECK(order == "a-bab");
}

CASE("XNA-7.handler-releases-its-buffer") {
    const ULONG references = (dev->AddRef(), dev->Release());
    IDirect3DVertexBuffer9 *doomed = dynamic_buffer(), *other = dynamic_buffer();
    int late_calls = 0, other_calls = 0;
    OK(AddContentLostHandler(doomed, [](IDirect3DVertexBuffer9 *lost, void *) { lost->Release(); }, nullptr));
    OK(AddContentLostHandler(doomed, count, &late_calls));
    OK(AddContentLostHandler(other, count, &other_calls));
    reset(), reset();
    CHECK(late_calls == 0 && other_calls == 2 && other->Release() == 0);
    CHECK((dev->AddRef(), dev->Release()) == references);
}

CASE("XNA-7.index-buffers") {
    static WORD indices[] = {6, 7, 8, 9, 10, 11};
    IDirect3DIndexBuffer9 *buffer;
    const auto refill = +[](IDirect3DIndexBuffer9 *lost, void *) { OK(IndexBufferSetData(lost, 0, indices, sizeof indices, 1)); };
    OK(CreateDynamicIndexBuffer(dev, sizeof indices, 0, D3DFMT_INDEX16, &buffer));
    OK(IndexBufferAddContentLostHandler(buffer, refill, nullptr));
    reset();
    begin_frame();
    use_stream(buffer_of(std::array<Quad, 2>{quad(0, RED), quad(0, GREEN)}, 0));
    OK(dev->SetIndices(buffer));
    OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, 12, 0, 2));
    end_frame().expect_cell(0, GREEN);

    OK(IndexBufferRemoveContentLostHandler(buffer, refill, nullptr));
    reset();
    OK(IndexBufferGetData(buffer, 0, indices, 2));
    CHECK(IndexBufferIsContentLost(buffer) && indices[0] == 0);
}

CASE("LOST-1.three-states") {
    OK(SetDeviceLost(dev, TRUE));
    RETURNS(D3DERR_DEVICELOST, dev->TestCooperativeLevel());
    RETURNS(D3DERR_DEVICELOST, dev->Reset(&parameters));
    OK(SetDeviceLost(dev, FALSE));
    RETURNS(D3DERR_DEVICENOTRESET, dev->TestCooperativeLevel());
    reset();
    OK(dev->TestCooperativeLevel());
}

static void give_focus(HWND window) {
    for (int turn = 0; turn < 500 && SDL_GetKeyboardFocus() != window; turn++)
        SDL_SetWindowInputFocus(static_cast<SDL_Window *>(window)), SDL_Delay(10), SDL_PumpEvents();
    CHECK(SDL_GetKeyboardFocus() == window);
}

CASE("LOST-1.focus") {
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    HWND own = parameters.hDeviceWindow, other = kit::create_window(8, 8);
    give_focus(own);
    OK(present());
    give_focus(other);
    OK(dev->TestCooperativeLevel());

    give_focus(own);
    parameters.Windowed = FALSE, parameters.BackBufferWidth = 640, parameters.BackBufferHeight = 480;
    reset();
    give_focus(own);
    OK(present());
    give_focus(other);
    RETURNS(D3DERR_DEVICELOST, present());
    RETURNS(D3DERR_DEVICELOST, dev->Reset(&parameters));
    give_focus(own);
    RETURNS(D3DERR_DEVICENOTRESET, dev->TestCooperativeLevel());
    reset();
}

CASE("LOST-2.reason-names-what-is-held") {
    IDirect3DStateBlock9 *block;
    OK(dev->CreateStateBlock(D3DSBT_ALL, &block));
    IDirect3DVertexBuffer9 *buffer = vertex_buffer(1234, 0, 0, D3DPOOL_DEFAULT);
    use_stream(buffer);
    REFUSED(dev->Reset(&parameters));
    CHECK(reason_has("Reset") && reason_has("vertex buffer of 1234 bytes") && reason_has("the state block"));
    block->Release(), buffer->Release();
    reset();
}

CASE("LOST-3.destroyed-gpu") {
    IDirect3DVertexBuffer9 *managed = buffer_of(quad(0, RED), 0), *dynamic = dynamic_buffer();
    IDirect3DTexture9 *picture = texture(8, 0, D3DPOOL_MANAGED);
    paint(picture, {0, 0, 8, 8}, BLUE);
    OK(AddContentLostHandler(dynamic, [](IDirect3DVertexBuffer9 *lost, void *) { OK(set_quad(lost, 0, 1, GREEN)); }, nullptr));
    const auto draw = [&] {
        begin_frame();
        for (IDirect3DVertexBuffer9 *buffer : {managed, dynamic}) use_stream(buffer), draw_quads(0);
        draw_texture(picture, 16, 0, 8);
    };
    for (int loss = 0; loss < 2; loss++) {
        draw();
        OK(SimulateGpuLoss(dev));
        OK(dev->EndScene());
        RETURNS(D3DERR_DEVICELOST, present());
        RETURNS(D3DERR_DEVICENOTRESET, dev->TestCooperativeLevel());
        reset();
        draw();
        const Frame frame = end_frame();
        frame.expect_cell(0, RED), frame.expect_cell(1, GREEN), frame.expect_cell(2, BLUE);
        OK(present());
    }
}

CASE("LOST-4.calls-while-lost") {
    for (bool is_real : {false, true}) {
        OK(is_real ? SimulateGpuLoss(dev) : SetDeviceLost(dev, TRUE));
        IDirect3DVertexBuffer9 *buffer = buffer_of(quad(0, RED), 0);
        IDirect3DTexture9 *video = texture(8, 1, D3DPOOL_DEFAULT, D3DUSAGE_DYNAMIC);
        paint(video, {0, 0, 8, 8}, BLUE);
        use_stream(buffer);
        CHECK(growth(&D3D9WGPU_STATISTICS::DrawsIssued, [] { draw_quads(0); }) == 0);
        IDirect3DSurface9 *target, *copy;
        OK(dev->GetRenderTarget(0, &target));
        OK(dev->CreateOffscreenPlainSurface(SIDE, SIDE, D3DFMT_A8R8G8B8, D3DPOOL_SYSTEMMEM, &copy, nullptr));
        RETURNS(D3DERR_DEVICELOST, dev->GetRenderTargetData(target, copy));
        RETURNS(D3DERR_DEVICELOST, present());
        target->Release(), video->Release();
        OK(SetDeviceLost(dev, FALSE));
        reset();
        frame_of(buffer).expect_cell(0, RED);
    }
}
