// What the library tells a programmer: its counters, the reason for a refusal, and the log.
#include "harness.h"

using namespace d3d9;

CASE(counters_follow_a_plain_frame) {
    Quad quads[12];
    for (int cell = 0; cell < 12; cell++) quads[cell] = quad(cell, colour_of(cell));
    auto buffer = buffer_of(quads);
    read_back();
    const Counters before = counters();
    for (int frame = 0; frame < 3; frame++) {
        for (int cell = 0; cell < 12; cell++) draw(buffer, cell, 1);
        expect(11, {colour_of(11)});
    }
    const Counters after = counters();
    CHECK(after.BufferBytesUploaded - before.BufferBytesUploaded == sizeof quads);
    CHECK(after.DrawsAsked - before.DrawsAsked == 36);
    CHECK(after.DrawsIssued - before.DrawsIssued == 3);
    CHECK(after.Passes - before.Passes == 3);
    CHECK(after.GpuWaits - before.GpuWaits == 3);
    CHECK(after.PipelinesBuilt == 1);
    CHECK(after.InternalErrors == 0);
    CHECK(growth(&Counters::Frames, next_frame) == 1);
}

CASE(statistics_fill_older_and_newer_structs) {
    const DWORD untouched = 0x5a5a5a5a;
    Counters two[2];
    std::memset(two, BYTE(untouched), sizeof two);
    two[0].Size = 16;
    OK(GetStatistics(dev, two));
    CHECK(two[0].Size == 16 && two[0].Frames == 0 && DWORD(two[0].BufferBytesUploaded) == untouched);
    two[0].Size = sizeof two;
    OK(GetStatistics(dev, two));
    CHECK(two[0].Size == sizeof two[0] && two[1].Size == untouched);
    two[0].Size = 0;
    INVALID(GetStatistics(dev, two));
}

CASE(reason_names_the_call_the_argument_and_the_rule) {
    void *memory;
    INVALID(blank_buffer(16, 0, D3DPOOL_MANAGED)->Lock(17, 0, &memory, 0));
    CHECK(!std::strcmp(LastErrorReason(), "Lock: OffsetToLock 17 is past the buffer's 16 bytes"));
    std::thread([] { CHECK(!*LastErrorReason()); }).join();

    const DWORD code[] = {D3DVS_VERSION(1, 1), D3DSIO_NOP, 0x1234, D3DSIO_END};
    VertexShader shader;
    INVALID(dev->CreateVertexShader(code, shader.out()));
    CHECK(reason_has("token 2"));
}

static std::vector<std::string> warnings;

static void keep_warning(uint32_t level, const char *message, void *) {
    OK(dev->TestCooperativeLevel());  // A handler may call the library.
    if (level == D3D9WGPU_LOG_WARN) warnings.push_back(message);
}

static int warnings_with(const char *words) {
    int count = 0;
    for (const std::string &warning : warnings) count += warning.find(words) != warning.npos;
    return count;
}

CASE(refusals_reach_the_log_handler) {
    SetLogHandler(keep_warning, nullptr);
    INVALID(dev->BeginScene());
    CHECK(warnings.size() == 1 && warnings[0] == LastErrorReason());
    SetLogHandler(nullptr, nullptr);
    INVALID(dev->BeginScene());
    CHECK(warnings.size() == 1);
}

CASE(each_bad_habit_is_logged_once) {
    reopen_device(D3DCREATE_MIXED_VERTEXPROCESSING);
    SetLogHandler(keep_warning, nullptr);
    auto buffer = blank_buffer(sizeof(Quad), D3DUSAGE_WRITEONLY, D3DPOOL_MANAGED);
    auto texture = blank_texture(8, D3DPOOL_MANAGED, 0, 0);
    texture->PreLoad();
    OK(dev->SetSoftwareVertexProcessing(TRUE));
    for (int frame = 0; frame < 20; frame++) {
        store(buffer, 0, quad(0, red));
        load<Quad>(buffer, 0);
        fill_rect(texture, {0, 0, 4, 4}, red, 0, 1);
        draw(buffer, 0, 1);
        next_frame();
    }
    SetLogHandler(nullptr, nullptr);
    for (const char *habit : {"rewritten every frame", "WRITEONLY", "nothing is dirty", "SOFTWAREPROCESSING"}) {
        context = habit;
        CHECK(warnings_with(habit) == 1);
    }
    CHECK(warnings.size() == 4);
}
