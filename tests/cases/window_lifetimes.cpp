// Windows that are destroyed, replaced, shared and changed while a device presents to them.
#include "harness.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#endif

namespace {

using Device = Com<IDirect3DDevice9>;

Device device_on(HWND target) {
    auto parameters = kit::present_parameters(target, 64, 64);
    Device device;
    OK(d3d->CreateDevice(0, D3DDEVTYPE_HAL, target, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters, device.out()));
    return device;
}

HRESULT present_colour(IDirect3DDevice9 *device, D3DCOLOR colour, HWND target = nullptr) {
    OK(device->Clear(0, nullptr, D3DCLEAR_TARGET, colour, 1, 0));
    return device->Present(nullptr, nullptr, target, nullptr);
}

// Presents a colour until the top left of the desktop has it, for up to five seconds.
bool device_shows(IDirect3DDevice9 *device, D3DCOLOR colour, HWND target = nullptr) {
    for (int frame = 0; frame < 250; frame++) {
        OK(present_colour(device, colour, target));
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        if (alike(screen_pixel(8, 8), colour)) return true;
    }
    return false;
}

// A window can change between the query of its surface and the creation of a swap chain. The driver then returns an
// error, which the library handles. Vulkan's validation layer asks the surface again, and blames the arguments.
void races_with_the_swap_chain() {
    if (std::getenv("VK_INSTANCE_LAYERS")) skip("the validation layer misjudges a window that changes during a call");
}

void destroy_window(HWND doomed) {
    races_with_the_swap_chain();
#ifdef _WIN32
    DestroyWindow(doomed);
#else
    SDL_DestroyWindow((SDL_Window *)doomed);
#endif
}

// Destroys a window before its first frame, with frames still queued, and after they have been shown.
void expect_device_outlives(const std::function<HWND()> &create, const std::function<void(HWND)> &destroy) {
    races_with_the_swap_chain();
    for (int frames : {0, 1, 3, 8}) {
        context = text("(after %d frames)", frames);
        HWND doomed = create();
        Device device = device_on(doomed);
        for (int frame = 0; frame < frames; frame++) OK(present_colour(device, red));
        destroy(doomed);
        for (int frame = 0; frame < 3; frame++) OK(present_colour(device, green));
        auto parameters = kit::present_parameters(doomed, 32, 32);
        OK(device->Reset(&parameters));
        OK(present_colour(device, blue));
        CHECK(device.release() == 0);
    }
    context.clear();
}

HWND usual_window() { return kit::create_window(64, 64); }

}  // namespace

CASE(device_outlives_its_window) { expect_device_outlives(usual_window, destroy_window); }

// It has presented once to a window that is then destroyed.
static Device device_without_its_window() {
    HWND doomed = usual_window();
    Device device = device_on(doomed);
    OK(present_colour(device, red));
    destroy_window(doomed);
    return device;
}

// A loop may draw one more frame before it sees WM_QUIT. On Windows that Present succeeds (Wine's
// test_destroyed_window).
CASE(present_after_the_window_is_destroyed) {
    auto device = device_without_its_window();
    OK(present_colour(device, green));
    CHECK(device.release() == 0);
}

// A frame that is still queued must not cause a panic. It is a race, hence the repeats.
CASE(release_after_the_window_is_destroyed) {
    for (int i = 0; i < 12; i++) CHECK(device_without_its_window().release() == 0);
}

CASE(extra_swap_chain_outlives_its_window) {
    HWND doomed = usual_window();
    auto parameters = kit::present_parameters(doomed, 64, 64);
    Com<IDirect3DSwapChain9> chain;
    OK(dev->CreateAdditionalSwapChain(&parameters, chain.out()));
    OK(chain->Present(nullptr, nullptr, nullptr, nullptr, 0));
    destroy_window(doomed);
    OK(chain->Present(nullptr, nullptr, nullptr, nullptr, 0));
    CHECK(chain.release() == 0);
    CHECK(shows(green));
}

// An allocator gives a new SDL_Window the address of the one that was just freed.
CASE(new_window_takes_the_place_of_a_destroyed_one) {
    HWND target = usual_window();
    Device device = device_on(target);
    CHECK(device_shows(device, red));
    for (D3DCOLOR colour : {green, blue, yellow}) {
        destroy_window(target);
        target = usual_window();
        auto parameters = kit::present_parameters(target, 64, 64);
        OK(device->Reset(&parameters));
        CHECK(device_shows(device, colour));
    }
}

CASE(override_window_is_destroyed_and_replaced) {
    Device device = device_on(window);
    for (D3DCOLOR colour : {red, green, blue}) {
        HWND target = usual_window();
        CHECK(device_shows(device, colour, target));
        destroy_window(target);
        OK(present_colour(device, white, target));
    }
}

// A video player and its game, with the rule of one swap chain for a window.
CASE(two_devices_take_turns_on_a_window) {
    on_driver("mimic");
    move_window(0, 0);
    Device video = device_on(window);
    Device game = device_on(window);
    for (int turn = 0; turn < 20; turn++) OK(present_colour(turn % 2 ? video : game, white));
    CHECK(device_shows(video, red));
    CHECK(device_shows(game, green));
    CHECK(device_shows(video, blue));
    video.release();
    CHECK(device_shows(game, yellow));
}

// A window takes one Vulkan or DXGI swap chain, and any number of Direct3D 9 devices: one for videos, one for the game.
CASE(second_device_on_a_window) {
    on_driver("mimic");
    CHECK(shows(red));
    auto parameters = usual_parameters();
    OK(d3d->CreateDevice(0, D3DDEVTYPE_HAL, window, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters, &dev));
    begin_frame();
    CHECK(shows(green));
    leave();
}

// Devices are independent. An editor's second view, or a library's probe, comes and goes, and the first draws on.
CASE(device_outlives_a_later_one_on_opengl) {
    with_variable("WGPU_BACKEND", "gl");
    draw(quad(0, green));
    expect(0, {green});
    CHECK(device_on(usual_window()).release() == 0);
    draw(quad(1, blue));
    expect(0, {green, blue});
}

CASE(devices_are_released_in_any_order_on_opengl) {
    with_variable("WGPU_BACKEND", "gl");
    std::array<int, 3> order = {0, 1, 2};
    do {
        Device devices[] = {device_on(window), device_on(window), device_on(window)};
        for (int index : order) {
            devices[index].release();
            const D3DCOLOR colour = std::array{red, green, blue}[index];
            draw(quad(0, colour));
            expect(0, {colour});
        }
    } while (std::next_permutation(order.begin(), order.end()));
}

#ifndef _WIN32

namespace {

// Calls a function of a library whose headers and link flags the cases do without.
template <class... Arguments> intptr_t call(const char *library, const char *name, Arguments... arguments) {
    void *loaded = dlopen(library, RTLD_NOW);
    if (!loaded) skip(library);
    return ((intptr_t(*)(Arguments...))dlsym(loaded, name))(arguments...);
}

const char *const xlib = "libX11.so.6";
const char *const glfw = "libglfw.so.3";

// Quits SDL under a device, as a program does whose device is a static object.
void expect_device_outlives_sdl(Device device) {
    SDL_Quit();
    OK(present_colour(device, green));
    CHECK(device.release() == 0);
}

Device device_with_queued_frames() {
    Device device = device_on(usual_window());
    for (int frame = 0; frame < 3; frame++) OK(present_colour(device, red));
    return device;
}

// Restarts SDL on an X server of this process's own, with 10 bits a channel.
pid_t move_to_30_bit_desktop() {
    int ends[2];
    CHECK(pipe(ends) == 0);
    const pid_t server = fork();
    if (!server) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execlp("Xvfb", "Xvfb", "-displayfd", text("%d", ends[1]).c_str(), "-screen", "0", "640x480x30", "-noreset",
               nullptr);
        std::_Exit(1);
    }
    close(ends[1]);
    int number = 0;
    if (std::fscanf(fdopen(ends[0], "r"), "%d\n", &number) != 1) skip("Xvfb does not start");
    SDL_Quit();
    setenv("DISPLAY", text(":%d", number).c_str(), 1);
    return server;
}

// Restarts SDL on a Weston of this process's own. SDL2 needs a keyboard, so Weston runs in the X server.
pid_t move_to_wayland() {
    const std::string socket = text("d3d9-case-%d", getpid());
    const pid_t weston = fork();
    if (!weston) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execlp("weston", "weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--log=/dev/null",
               ("--socket=" + socket).c_str(), nullptr);
        std::_Exit(1);
    }
    SDL_Quit();
    setenv("SDL_VIDEODRIVER", "wayland", 1);
    // SDL 2.26 leaves libdecor with a pointer to a window that is destroyed before its first event.
    setenv("SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR", "0", 1);
    setenv("WAYLAND_DISPLAY", socket.c_str(), 1);
    while (SDL_Init(SDL_INIT_VIDEO) != 0) {
        if (waitpid(weston, nullptr, WNOHANG)) skip("Weston does not start");
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    return weston;
}

}  // namespace

CASE(device_outlives_sdl) {
    expect_device_outlives_sdl(device_with_queued_frames());
    close_device();
    leave();
}

CASE(device_outlives_its_wayland_window) {
    if (variable_is("WGPU_BACKEND", "gl") || std::getenv("D3D9_KIT_DRIVER")) skip("the driver may lack Wayland");
    close_device();
    const pid_t weston = move_to_wayland();
    d3d = kit::create_d3d();
    expect_device_outlives(usual_window, destroy_window);
    expect_device_outlives(usual_window, [](HWND doomed) {
        SDL_HideWindow((SDL_Window *)doomed);
        destroy_window(doomed);
    });

    // SDL_Quit gives no notice, so on Wayland no frame may be queued by then. A screenshot waits for them.
    Device device = device_with_queued_frames();
    Surface shot;
    OK(device->CreateOffscreenPlainSurface(64, 64, argb, D3DPOOL_SYSTEMMEM, shot.out(), nullptr));
    OK(device->GetFrontBufferData(0, shot));
    shot.release();
    expect_device_outlives_sdl(std::move(device));
    kill(weston, SIGTERM);
    waitpid(weston, nullptr, 0);
    leave();
}

CASE(window_on_a_30_bit_desktop) {
    if (variable_is("WGPU_BACKEND", "gl")) skip("wgpu's OpenGL has no configuration for such windows");
    close_device();
    const pid_t server = move_to_30_bit_desktop();
    window = usual_window();
    open_device();
    OK(present_colour(dev, red));
    D3DADAPTER_IDENTIFIER9 adapter;
    OK(d3d->GetAdapterIdentifier(0, 0, &adapter));
    for (const char *driver : {"llvmpipe (LLVM 15.", "SwiftShader"})
        if (std::strstr(adapter.Description, driver)) skip("Present succeeds, but this driver draws only at depth 24");

    const D3DCOLOR full_red = 0x3ff << 20;
    for (int size : {64, 100}) {
        SDL_SetWindowSize((SDL_Window *)window, size, size);
        for (int frame = 0; frame < 250 && (screen_pixel(size - 1, size - 1) & 0x3fffffff) != full_red; frame++) {
            OK(present_colour(dev, red));
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        CHECK((screen_pixel(size - 1, size - 1) & 0x3fffffff) == full_red);
    }
    close_device();
    SDL_Quit();
    kill(server, SIGTERM);
    leave();
}

CASE(device_outlives_its_glfw_window) {
    const int client_api = 0x22001;
    const int no_api = 0;
    CHECK((int)call(glfw, "glfwInit"));
    call(glfw, "glfwWindowHint", client_api, no_api);
    expect_device_outlives([] { return (HWND)call(glfw, "glfwCreateWindow", 64, 64, "case", nullptr, nullptr); },
                           [](HWND doomed) { call(glfw, "glfwDestroyWindow", doomed); });
}

CASE(device_outlives_its_wrapped_window_and_display) {
    auto *wrap = exported<HRESULT(intptr_t, unsigned long, HWND *)>("WrapXlibWindow");
    auto *release = exported<HRESULT(HWND)>("ReleaseWrappedWindow");
    if (!wrap) skip("no flat API");
    intptr_t display = 0;
    auto create = [&] {
        display = call(xlib, "XOpenDisplay", nullptr);
        const intptr_t root = call(xlib, "XDefaultRootWindow", display);
        const intptr_t native = call(xlib, "XCreateSimpleWindow", display, root, 0, 0, 64, 64, 0, 0ul, 0ul);
        call(xlib, "XMapWindow", display, native);
        HWND wrapped = nullptr;
        OK(wrap(display, native, &wrapped));
        return wrapped;
    };
    expect_device_outlives(create, [&](HWND) { call(xlib, "XCloseDisplay", display); });
    expect_device_outlives(create, [&](HWND wrapped) {
        OK(release(wrapped));
        call(xlib, "XCloseDisplay", display);
    });
}

#endif
