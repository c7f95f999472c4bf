// The program's handler for window messages, which Win32 and SDL run from inside Reset.
#include "harness.h"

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

#ifndef _WIN32
// Many games reset in their handler for a new size, which going full screen calls.
CASE(window_handler_resets_the_device) {
    static int resets;
    static auto parameters = usual_parameters(640, 480);
    parameters.Windowed = FALSE;
    auto handler = [](void *, SDL_Event *event) {
        if (event->type != SDL_WINDOWEVENT || event->window.event != SDL_WINDOWEVENT_SIZE_CHANGED) return 0;
        resets++;
        OK(dev->Reset(&parameters));
        return 0;
    };
    OK(dev->EndScene());
    SDL_AddEventWatch(handler, nullptr);
    OK(dev->Reset(&parameters));
    SDL_DelEventWatch(handler, nullptr);
    CHECK(resets > 0);
    OK(reset());
    begin_frame();
}
#endif
