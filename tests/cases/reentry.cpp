// The program's own code, run from inside a call or at its end.
#include "harness.h"

#include <csignal>
#include <sys/mman.h>

using namespace d3d9;

// ---- In the middle of a call ----

static std::function<void()> interruption;
static void *guarded_page;
constexpr size_t page_size = 65536;

static void on_fault(int) {
    std::signal(SIGSEGV, SIG_DFL);
    mprotect(guarded_page, page_size, PROT_READ);
    interruption();
}

// Runs `work` while the device is locked, as a window's handler can be run on Windows. The matrix of a SetTransform
// lies in a page that cannot be read until the handler of that fault has run.
static void inside_a_call(std::function<void()> work) {
    bool has_run = false;
    interruption = [&] {
        work();
        has_run = true;
    };
    guarded_page = mmap(nullptr, page_size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    std::signal(SIGSEGV, on_fault);
    OK(dev->SetTransform(D3DTS_TEXTURE7, (const D3DMATRIX *)guarded_page));
    munmap(guarded_page, page_size);
    CHECK(has_run);
}

// Counts its references, and runs `on_release` when one is given back.
struct Watcher : IUnknown {
    ULONG count = 1;
    std::function<void()> on_release = [] {};

    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID, void **) override { return E_NOINTERFACE; }
    ULONG STDMETHODCALLTYPE AddRef() override { return ++count; }
    ULONG STDMETHODCALLTYPE Release() override {
        on_release();
        return --count;
    }
};

constexpr GUID key = {1, 2, 3, {4}};

static void attach(IDirect3DResource9 *resource, Watcher &watcher) {
    OK(resource->SetPrivateData(key, &watcher, sizeof(IUnknown *), D3DSPD_IUNKNOWN));
}

CASE(call_from_inside_a_call_is_refused_with_a_reason) {
    Texture texture = solid_texture(4, green);
    inside_a_call([&] {
        D3DLOCKED_RECT locked;
        INVALID(dev->SetRenderState(D3DRS_LIGHTING, TRUE));
        CHECK(std::strstr(LastErrorReason(), "SetRenderState: this thread is inside another call"));
        INVALID(texture->LockRect(0, &locked, nullptr, 0));
    });
    draw_texel(0, texture);
    expect(0, {green});
}

CASE(counts_and_interfaces_work_from_inside_a_call) {
    Texture texture = solid_texture(4, green);
    IDirect3DTexture9 *only_bound = texture;
    OK(dev->SetTexture(0, texture));
    CHECK(texture.release() == 0);
    const ULONG before = references(dev);
    inside_a_call([&] {
        void *extended;
        RETURNS(E_NOINTERFACE, dev->QueryInterface(IID_IDirect3DDevice9Ex, &extended));
        CHECK(references(dev) == before);
        CHECK(only_bound->AddRef() == 1);
    });
    CHECK(references(dev) == before + 1);
    CHECK(only_bound->Release() == 0);
}

CASE(last_release_from_inside_a_call_waits_for_its_end) {
    Watcher watcher;
    Texture texture = blank_texture(4, D3DPOOL_MANAGED);
    attach(texture, watcher);
    inside_a_call([&] {
        CHECK(texture.release() == 0);
        CHECK(watcher.count == 2);
    });
    CHECK(watcher.count == 1);
}

CASE(device_can_be_released_from_inside_its_own_call) {
    Watcher watcher;
    attach(current_target(), watcher);
    inside_a_call([&] {
        CHECK(dev->Release() == 0);
        CHECK(watcher.count == 2);
    });
    CHECK(watcher.count == 1);
    CHECK(d3d->Release() == 0);
    open_device();
}

// ---- At the end of a call ----

CASE(private_interface_may_call_the_device_when_it_is_released) {
    Watcher watcher;
    watcher.on_release = [] { OK(dev->TestCooperativeLevel()); };
    Texture texture = blank_texture(4, D3DPOOL_MANAGED);

    context = "(replaced by itself)";
    attach(texture, watcher);
    attach(texture, watcher);
    CHECK(watcher.count == 2);

    context = "(read back)";
    IUnknown *found = nullptr;
    DWORD size = sizeof found;
    OK(texture->GetPrivateData(key, &found, &size));
    CHECK(found == &watcher && found->Release() == 2);

    context = "(dropped with a texture that was only bound)";
    OK(dev->SetTexture(0, texture));
    texture.release();
    CHECK(watcher.count == 2);
    OK(dev->SetTexture(0, nullptr));
    CHECK(watcher.count == 1);
}

// FreePrivateData gives a D3DSPD_IUNKNOWN reference back before it returns, on the calling thread, whatever another
// thread does with another device.
CASE(private_interface_is_released_by_the_freeing_call) {
    const DWORD flags = D3DCREATE_HARDWARE_VERTEXPROCESSING | D3DCREATE_MULTITHREADED;
    auto parameters = usual_parameters();
    Com<IDirect3DDevice9> other;
    OK(d3d->CreateDevice(0, D3DDEVTYPE_HAL, window, flags, &parameters, other.out()));
    std::atomic<bool> is_done{false};
    std::thread busy([&] {
        DWORD value;
        while (!is_done) other->GetRenderState(D3DRS_ZENABLE, &value);
    });
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<int> foreign_releases{0};
    Watcher watcher;
    watcher.on_release = [&] { foreign_releases += std::this_thread::get_id() != caller; };
    auto texture = blank_texture(4, D3DPOOL_MANAGED);
    for (int round = 0; round < 200000 && !failed; round++) {
        attach(texture, watcher);
        OK(texture->FreePrivateData(key));
        CHECK(watcher.count == 1);
    }
    is_done = true;
    busy.join();
    CHECK(foreign_releases == 0);
}

CASE(device_that_is_being_destroyed_refuses_calls) {
    Watcher watcher;
    watcher.on_release = [] {
        INVALID(dev->TestCooperativeLevel());
        CHECK(references(dev) == 0);
    };
    attach(current_target(), watcher);
    reopen_device();
    CHECK(watcher.count == 1);
}

static thread_local int lines_on_this_thread;

CASE(log_handler_waits_until_the_device_is_unlocked) {
    auto handler = [](uint32_t, const char *, void *) {
        OK(dev->TestCooperativeLevel());
        lines_on_this_thread++;
    };
    SetLogHandler(handler, nullptr);
    inside_a_call([] {
        REFUSED(dev->TestCooperativeLevel());
        CHECK(d3d->GetAdapterCount() == 1);
        CHECK(lines_on_this_thread == 0);
    });
    CHECK(lines_on_this_thread == 1);
    SetLogHandler(nullptr, nullptr);
}

CASE(log_handler_may_be_refused_a_call_of_its_own) {
    auto handler = [](uint32_t, const char *, void *) { REFUSED(dev->GetViewport(nullptr)); };
    SetLogHandler(handler, nullptr);
    REFUSED(dev->BeginScene());
    CHECK(std::strstr(LastErrorReason(), "BeginScene"));
    SetLogHandler(nullptr, nullptr);
}

CASE(refusal_reaches_the_log_handler_on_its_own_thread) {
    SetLogHandler([](uint32_t, const char *, void *) { lines_on_this_thread++; }, nullptr);
    std::atomic<bool> is_done{false};
    std::thread busy([&] {
        while (!is_done) d3d->GetAdapterCount();
    });
    const int refusals = 20000;
    for (int round = 0; round < refusals; round++) dev->BeginScene();
    is_done = true;
    busy.join();
    CHECK(lines_on_this_thread == refusals);
    SetLogHandler(nullptr, nullptr);
}
