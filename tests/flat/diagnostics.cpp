// Counters, reasons and the log.
#include "flat.h"

using Counters = D3D9WGPU_STATISTICS;

CASE("COUNT.two-corners-upload-512-bytes") {
    IDirect3DTexture9 *managed = texture(2048, 1, D3DPOOL_MANAGED);
    managed->PreLoad();
    paint(managed, {0, 0, 8, 8}, RED), paint(managed, {2040, 2040, 2048, 2048}, RED);
    CHECK(growth(&Counters::TextureBytesUploaded, [&] { draw_texture(managed, 0, 0, 8); }) == 512);
    CHECK(growth(&Counters::TextureBytesUploaded, [&] { draw_texture(managed, 0, 0, 8); }) == 0);
}

CASE("COUNT.many-rectangles-upload-their-union") {
    IDirect3DTexture9 *source = texture(1024, 1, D3DPOOL_SYSTEMMEM), *target = texture(1024, 1, D3DPOOL_DEFAULT);
    OK(dev->UpdateTexture(source, target));
    for (LONG nth = 0; nth < 100000; nth++) {
        const LONG x = nth % 250 * 4, y = nth / 250 % 200 * 4;
        const RECT area = {x, y, x + 2, y + 1};
        OK(source->AddDirtyRect(&area));
    }
    CHECK(growth(&Counters::TextureBytesUploaded, [&] { OK(dev->UpdateTexture(source, target)); }) == 50000 * 8);
}

CASE("COUNT.static-data-stays-and-draws-merge") {
    std::array<Quad, 64> quads;
    for (int cell = 0; cell < 64; cell++) quads[cell] = quad(cell, color_of(cell));
    use_stream(buffer_of(quads, 0));
    for (int frame = 0; frame < 3; frame++) {
        begin_frame();
        for (int cell = 0; cell < 64; cell++) draw_quads(cell);
        end_frame().expect_cell(63, color_of(63));
    }
    const Counters total = statistics();
    CHECK(total.BufferBytesUploaded == sizeof quads && total.DrawsAsked == 192 && total.DrawsIssued == 3);
    CHECK(total.Passes == 3 && total.PipelinesBuilt == 1 && total.GpuWaits == 3 && total.InternalErrors == 0);
    CHECK(growth(&Counters::Frames, present) == 1);
}

CASE("COUNT.idle-state-builds-no-pipeline") {
    use_stream(buffer_of(quad(0, RED), 0));
    for (DWORD value = 1; value <= 8; value++) {
        for (auto state : {D3DRS_SRCBLEND, D3DRS_ZFUNC, D3DRS_ALPHAFUNC, D3DRS_STENCILFUNC}) OK(dev->SetRenderState(state, value));
        OK(dev->SetTextureStageState(3, D3DTSS_COLOROP, value));
        draw_quads(0);
    }
    CHECK(statistics().PipelinesBuilt == 1);
}

CASE("COUNT.older-and-newer-structs") {
    Counters two[2];
    std::memset(two, 0x5a, sizeof two);
    two[0].Size = 16;
    OK(GetStatistics(dev, two));
    CHECK(two[0].Size == 16 && two[0].Frames == 0 && DWORD(two[0].BufferBytesUploaded) == UNTOUCHED);
    two[0].Size = sizeof two;
    OK(GetStatistics(dev, two));
    CHECK(two[0].Size == sizeof two[0] && two[1].Size == UNTOUCHED);
    two[0].Size = 0;
    REFUSED(GetStatistics(dev, two));
}

CASE("REASON.names-call-argument-and-rule") {
    void *memory;
    REFUSED(vertex_buffer(16, 0, 0, D3DPOOL_MANAGED)->Lock(17, 0, &memory, 0));
    CHECK(!std::strcmp(LastErrorReason(), "Lock: OffsetToLock 17 is past the buffer's 16 bytes"));
    std::thread([] { CHECK(!*LastErrorReason()); }).join();

    const DWORD code[] = {D3DVS_VERSION(1, 1), D3DSIO_NOP, 0x1234, D3DSIO_END};
    IDirect3DVertexShader9 *shader;
    REFUSED(dev->CreateVertexShader(code, &shader));
    CHECK(reason_has("token 2"));
}

static std::vector<std::string> warnings;

static void listen() {
    SetLogHandler([](uint32_t level, const char *message, void *) {
        OK(dev->TestCooperativeLevel());
        if (level == D3D9WGPU_LOG_WARN) warnings.push_back(message);
    }, nullptr);
}

static long warnings_with(const char *text) {
    return std::count_if(warnings.begin(), warnings.end(), [&](const std::string &it) { return it.find(text) != it.npos; });
}

CASE("LOG.refusals-reach-the-handler") {
    listen();
    REFUSED(dev->EndScene());
    CHECK(warnings.size() == 1 && warnings[0] == LastErrorReason());
    SetLogHandler(nullptr, nullptr);
    REFUSED(dev->EndScene());
    CHECK(warnings.size() == 1);
}

CASE("LOG.each-habit-once") {
    open_device(D3DCREATE_MIXED_VERTEXPROCESSING);
    listen();
    IDirect3DVertexBuffer9 *buffer = vertex_buffer(QUAD, D3DUSAGE_WRITEONLY, 0, D3DPOOL_MANAGED);
    IDirect3DTexture9 *picture = texture(8, 0, D3DPOOL_MANAGED);
    picture->PreLoad();
    OK(dev->SetSoftwareVertexProcessing(TRUE));
    for (int frame = 0; frame < 20; frame++) {
        store(buffer, 0, quad(0, RED));
        load<Quad>(buffer, 0);
        paint(picture, {0, 0, 4, 4}, RED, 0, 1);
        use_stream(buffer), draw_quads(0);
        OK(present());
    }
    for (const char *habit : {"rewritten every frame", "WRITEONLY", "nothing is dirty", "SOFTWAREPROCESSING"})
        during(habit), CHECK(warnings_with(habit) == 1);
    CHECK(warnings.size() == 4);
}
