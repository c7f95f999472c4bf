// The adapter that is chosen, the memory that it reports, and devices beside one another.
#include "harness.h"

#ifndef _WIN32
// Mesa installs its CPU Vulkan driver everywhere, also where the GPU has only OpenGL. The GPU is the one to use.
// force_gl_renderer makes llvmpipe pass for one.
CASE(gpu_with_only_opengl) {
    const char *name = "AMD CEDAR";
    unsetenv("WGPU_BACKEND");
    with_variable("force_gl_renderer", name);
    D3DADAPTER_IDENTIFIER9 adapter;
    OK(d3d->GetAdapterIdentifier(0, 0, &adapter));
    context = adapter.Description;
    CHECK(std::strstr(adapter.Description, name));
}
#endif

// Default-pool creation fails once the memory that the device reports is used up. Games allocate until it does
// (Anarchy Online, DXVK commit 9f6f6a797; Soldiers: Heroes of World War II in DXVK's profiles).
CASE(allocate_until_refused) {
    const size_t texture_size = 2048 * 2048 * sizeof(D3DCOLOR);
    const size_t limit = dev->GetAvailableTextureMem() / texture_size + 16;
    std::vector<Texture> textures;
    HRESULT result = D3D_OK;
    while (textures.size() < limit && SUCCEEDED(result))
        result = dev->CreateTexture(2048, 2048, 1, 0, argb, D3DPOOL_DEFAULT, textures.emplace_back().out(), nullptr);
    CHECK(result == D3DERR_OUTOFVIDEOMEMORY);
}

static Com<IDirect3DDevice9> device_on_another_window(DWORD flags = D3DCREATE_HARDWARE_VERTEXPROCESSING) {
    HWND other = kit::create_window(64, 64);
    auto parameters = kit::present_parameters(other, 64, 64);
    Com<IDirect3DDevice9> device;
    OK(d3d->CreateDevice(0, D3DDEVTYPE_HAL, other, flags, &parameters, device.out()));
    return device;
}

// Devices are independent. An editor's second view, or a library's probe, comes and goes, and the first draws on.
CASE(device_outlives_a_later_one_on_opengl) {
    with_variable("WGPU_BACKEND", "gl");
    draw(quad(0, green));
    expect(0, {green});
    CHECK(device_on_another_window().release() == 0);
    draw(quad(1, blue));
    expect(0, {green, blue});
}

// On Direct3D 9Ex, ANGLE asks for a share handle with every pbuffer, whatever the caps say, and most programs never
// open it. A refusal fails eglCreatePbufferSurface.
CASE(share_handle_that_nobody_opens) {
    auto *create = exported<HRESULT WINAPI(UINT, IDirect3D9 **)>("Direct3DCreate9Ex");
    if (!create) kit::die("Direct3DCreate9Ex", "not exported");
    close_device();
    auto parameters = usual_parameters();
    OK(create(D3D_SDK_VERSION, &d3d));
    OK(d3d->CreateDevice(0, D3DDEVTYPE_HAL, window, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters, &dev));
    begin_frame();

    Texture texture;
    HANDLE handle = nullptr;
    OK(dev->CreateTexture(16, 16, 1, D3DUSAGE_RENDERTARGET, argb, D3DPOOL_DEFAULT, texture.out(), &handle));
    OK(dev->ColorFill(surface_of(texture), nullptr, green));
    draw_texel(0, texture);
    expect(0, {green});
    texture.release();
    reopen_device();  // 9Ex has no managed pool for the closing picture.
}

// ---- The program's own code, run from inside a call ----

static void ask_the_device() {
    std::puts("CALL TestCooperativeLevel from the window's handler");
    dev->TestCooperativeLevel();
}

#ifdef _WIN32
static WNDPROC plain_procedure;

static LRESULT CALLBACK window_procedure(HWND target, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_SIZE || message == WM_WINDOWPOSCHANGED) ask_the_device();
    return CallWindowProcA(plain_procedure, target, message, first, second);
}

static void watch_the_window() {
    plain_procedure = (WNDPROC)SetWindowLongPtrA(window, GWLP_WNDPROC, (LONG_PTR)window_procedure);
}
#else
static int on_event(void *, SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT) ask_the_device();
    return 0;
}

static void watch_the_window() { SDL_AddEventWatch(on_event, nullptr); }
#endif

// Going full screen resizes the window, and Win32 and SDL call the program's handler before Reset returns. Such a
// handler may ask the device its state. The runner's time limit catches a deadlock.
CASE(window_handler_calls_the_device_during_reset) {
    D3DDISPLAYMODE mode;
    OK(d3d->GetAdapterDisplayMode(0, &mode));
    auto parameters = usual_parameters(mode.Width, mode.Height);
    parameters.Windowed = FALSE;
    OK(dev->EndScene());
    watch_the_window();
    OK(dev->Reset(&parameters));
    leave();
}

struct Counted : IUnknown {
    std::atomic<ULONG> count{1};
    std::atomic<int> foreign_releases{0};
    std::thread::id owner = std::this_thread::get_id();

    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID, void **) override { return E_NOINTERFACE; }
    ULONG STDMETHODCALLTYPE AddRef() override { return ++count; }
    ULONG STDMETHODCALLTYPE Release() override {
        foreign_releases += std::this_thread::get_id() != owner;
        return --count;
    }
};

// FreePrivateData gives a D3DSPD_IUNKNOWN reference back before it returns, on the calling thread, whatever another
// thread does with another device.
CASE(private_interface_is_released_by_the_freeing_call) {
    const GUID key = {1, 2, 3, {4}};
    auto other = device_on_another_window(D3DCREATE_HARDWARE_VERTEXPROCESSING | D3DCREATE_MULTITHREADED);
    std::atomic<bool> is_done{false};
    std::thread busy([&] {
        DWORD value;
        while (!is_done) other->GetRenderState(D3DRS_ZENABLE, &value);
    });
    Counted counted;
    auto texture = blank_texture(4, D3DPOOL_MANAGED);
    for (int round = 0; round < 200000 && !failed; round++) {
        OK(texture->SetPrivateData(key, &counted, sizeof(IUnknown *), D3DSPD_IUNKNOWN));
        OK(texture->FreePrivateData(key));
        CHECK(counted.count == 1);
    }
    is_done = true;
    busy.join();
    CHECK(counted.foreign_releases == 0);
}
