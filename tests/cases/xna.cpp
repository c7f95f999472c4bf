// The layer for XNA: dynamic buffers that survive Reset, SetData and GetData, and ContentLost handlers.
#include "harness.h"

using namespace d3d9;

constexpr UINT quad_size = sizeof(Quad);

static VertexBuffer xna_buffer(UINT quads = 1, DWORD usage = 0) {
    VertexBuffer buffer;
    OK(CreateDynamicVertexBuffer(dev, quads * quad_size, usage, fvf, buffer.out()));
    return buffer;
}

static HRESULT set_quad(IDirect3DVertexBuffer9 *buffer, UINT slot, const Quad &corners, DWORD option = 0) {
    return SetData(buffer, slot * quad_size, &corners, quad_size, option);
}

static void count_call(IDirect3DVertexBuffer9 *, void *calls) { ++*(int *)calls; }

CASE(dynamic_buffer_is_in_the_default_pool) {
    auto buffer = xna_buffer(2, D3DUSAGE_WRITEONLY);
    D3DVERTEXBUFFER_DESC desc;
    OK(GetDesc(buffer, &desc));
    CHECK(desc.Pool == D3DPOOL_DEFAULT && desc.Usage == dynamic && desc.Size == 2 * quad_size && desc.FVF == fvf);
    IDirect3DVertexBuffer9 *refused = buffer;
    INVALID(CreateDynamicVertexBuffer(dev, 0, 0, 0, &refused));
    CHECK(refused == nullptr);
}

PICTURE_CASE(each_option_of_set_data_draws) {
    auto buffer = xna_buffer(2);
    bind_stream(buffer);
    OK(set_quad(buffer, 0, quad(0, red), D3D9WGPU_SETDATA_DISCARD));
    draw_quads(0);
    OK(set_quad(buffer, 1, quad(1, green), D3D9WGPU_SETDATA_NOOVERWRITE));
    draw_quads(1);
    OK(set_quad(buffer, 0, quad(2, blue), D3D9WGPU_SETDATA_NONE));
    draw_quads(0);
    expect(0, {red, green, blue});
    Quad kept;
    OK(GetData(buffer, quad_size, &kept, quad_size));
    CHECK(!std::memcmp(&kept, quad(1, green).data(), quad_size));
}

CASE(refused_set_data_changes_nothing) {
    auto buffer = xna_buffer();
    auto managed = quad_buffer(1, 1, red);
    OK(set_quad(buffer, 0, quad(0, red)));
    INVALID(set_quad(buffer, 0, quad(0, blue), 3));
    INVALID(SetData(buffer, 1, quad(0, blue).data(), quad_size, 0));
    INVALID(SetData(buffer, 0xffffffff, quad(0, blue).data(), 2, 0));
    INVALID(set_quad(managed, 0, quad(1, blue), D3D9WGPU_SETDATA_DISCARD));
    INVALID(set_quad(managed, 0, quad(1, blue), D3D9WGPU_SETDATA_NOOVERWRITE));
    draw(buffer, 0, 1);
    draw(managed, 0, 1);
    OK(set_quad(managed, 0, quad(2, green)));
    draw(managed, 0, 1);
    expect(0, {red, red, green});
}

CASE(no_option_waits_and_stricter_ones_upload_no_more) {
    auto uploaded = [](IDirect3DVertexBuffer9 *buffer, DWORD option) {
        bind_stream(buffer);
        return growth(&Counters::BufferBytesUploaded, [&] {
            for (int slot = 0; slot < 64; slot++) {
                OK(set_quad(buffer, slot, quad(slot % 12, red), option));
                draw_quads(slot);
            }
        });
    };
    const uint64_t bytes[] = {
        uploaded(xna_buffer(64), D3D9WGPU_SETDATA_NOOVERWRITE),
        uploaded(xna_buffer(64), D3D9WGPU_SETDATA_DISCARD),
        uploaded(xna_buffer(64), D3D9WGPU_SETDATA_NONE),
        uploaded(blank_buffer(64 * quad_size, 0, D3DPOOL_MANAGED), D3D9WGPU_SETDATA_NONE),
    };
    CHECK(bytes[0] == 64 * quad_size);
    CHECK(std::is_sorted(std::begin(bytes), std::end(bytes)));
    CHECK(counters().GpuWaits == 0);
}

CASE(get_data_needs_a_readable_range) {
    char byte = 7;
    INVALID(GetData(xna_buffer(1, D3DUSAGE_WRITEONLY), 0, &byte, 1));
    CHECK(byte == 7 && reason_has("WRITEONLY"));
    INVALID(GetData(xna_buffer(), quad_size, &byte, 1));
}

CASE(content_is_lost_until_the_first_write_after_reset) {
    using Bytes = std::array<char, quad_size>;
    auto buffer = xna_buffer();
    OK(set_quad(buffer, 0, quad(0, red)));
    CHECK(!IsContentLost(buffer));
    OK(SetDeviceLost(dev, TRUE));
    OK(set_quad(buffer, 0, quad(0, red)));
    CHECK(IsContentLost(buffer));
    OK(SetDeviceLost(dev, FALSE));
    reset_between_frames();
    CHECK(IsContentLost(buffer));
    CHECK(load<Bytes>(buffer, 0) == Bytes{});
    OK(set_quad(buffer, 0, quad(0, green)));
    CHECK(!IsContentLost(buffer));
    draw(buffer, 0, 1);
    expect(0, {green});
}

// It runs on the thread that called Reset, with the device unlocked, and only after a Reset that succeeded.
CASE(handler_refills_its_buffer) {
    static const std::thread::id caller = std::this_thread::get_id();
    auto refill = [](IDirect3DVertexBuffer9 *lost, void *) {
        CHECK(std::this_thread::get_id() == caller);
        std::thread([] { OK(dev->TestCooperativeLevel()); }).join();
        OK(set_quad(lost, 0, quad(0, green), D3D9WGPU_SETDATA_NOOVERWRITE));
    };
    auto buffer = xna_buffer();
    auto managed = quad_buffer(1, 1, blue);
    int calls = 0;
    int managed_calls = 0;
    OK(AddContentLostHandler(buffer, refill, nullptr));
    OK(AddContentLostHandler(buffer, count_call, &calls));
    OK(AddContentLostHandler(managed, count_call, &managed_calls));

    auto blocker = blank_texture(4, D3DPOOL_DEFAULT);
    OK(dev->EndScene());
    INVALID(reset());
    CHECK(calls == 0);
    blocker.release();
    OK(reset());
    OK(reset());
    CHECK(calls == 2 && managed_calls == 0 && !IsContentLost(managed));
    begin_frame();
    draw(buffer, 0, 1);
    draw(managed, 0, 1);
    expect(0, {green, blue});
}

static std::string order;

static void note_letter(IDirect3DVertexBuffer9 *, void *letter) { order += *(char *)letter; }

static void unsubscribe(IDirect3DVertexBuffer9 *buffer, void *user) {
    OK(RemoveContentLostHandler(buffer, unsubscribe, user));
    order += '-';
}

CASE(handlers_run_in_order_and_may_unsubscribe) {
    auto buffer = xna_buffer();
    char letters[] = "abc";
    OK(AddContentLostHandler(buffer, note_letter, letters));
    OK(AddContentLostHandler(buffer, unsubscribe, nullptr));
    OK(AddContentLostHandler(buffer, note_letter, letters + 1));
    RETURNS(D3DERR_NOTFOUND, RemoveContentLostHandler(buffer, note_letter, letters + 2));
    reset_between_frames();
    reset_between_frames();
    CHECK(order == "a-bab");
}

CASE(handler_may_release_its_buffer) {
    auto release_owner = [](IDirect3DVertexBuffer9 *, void *owner) { ((VertexBuffer *)owner)->release(); };
    const ULONG before = references(dev);
    auto doomed = xna_buffer();
    auto other = xna_buffer();
    int late_calls = 0;
    int other_calls = 0;
    OK(AddContentLostHandler(doomed, release_owner, &doomed));
    OK(AddContentLostHandler(doomed, count_call, &late_calls));
    OK(AddContentLostHandler(other, count_call, &other_calls));
    reset_between_frames();
    reset_between_frames();
    CHECK(late_calls == 0 && other_calls == 2);
    CHECK(other.release() == 0);
    CHECK(references(dev) == before);
}

CASE(index_buffers_have_the_same_layer) {
    static const WORD second_quad[] = {6, 7, 8, 9, 10, 11};
    auto refill = +[](IDirect3DIndexBuffer9 *lost, void *) {
        OK(IndexBufferSetData(lost, 0, second_quad, sizeof second_quad, D3D9WGPU_SETDATA_DISCARD));
    };
    const Quad quads[] = {quad(0, red), quad(0, green)};
    IndexBuffer buffer;
    OK(CreateDynamicIndexBuffer(dev, sizeof second_quad, 0, D3DFMT_INDEX16, buffer.out()));
    OK(IndexBufferAddContentLostHandler(buffer, refill, nullptr));
    reset_between_frames();
    bind_stream(buffer_of(quads));
    OK(dev->SetIndices(buffer));
    OK(dev->DrawIndexedPrimitive(D3DPT_TRIANGLELIST, 0, 0, 12, 0, 2));
    expect(0, {green});

    WORD first_index = 1;
    OK(IndexBufferRemoveContentLostHandler(buffer, refill, nullptr));
    reset_between_frames();
    OK(IndexBufferGetData(buffer, 0, &first_index, sizeof first_index));
    CHECK(IndexBufferIsContentLost(buffer) && first_index == 0);
}
