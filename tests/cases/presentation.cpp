// Present, and what the screen then shows: through failures of the window system, in full screen, and at its pace.
#include "harness.h"

static D3DDISPLAYMODE desktop_mode() {
    D3DDISPLAYMODE mode;
    OK(d3d->GetAdapterDisplayMode(0, &mode));
    return mode;
}

PICTURE_CASE(window_shows_what_was_presented) {
    CHECK(shows(red));
    CHECK(shows(green));
}

// In a window, GetFrontBufferData shows the screen, whichever swap chain drew it (Medieval II: Total War,
// DXVK issue 3724 and pull request 3843).
CASE(screenshot_shows_extra_swap_chain) {
    Com<IDirect3DSwapChain9> chain;
    Surface back_buffer;
    auto parameters = usual_parameters();
    move_window(0, 0);
    OK(dev->CreateAdditionalSwapChain(&parameters, chain.out()));
    OK(chain->GetBackBuffer(0, D3DBACKBUFFER_TYPE_MONO, back_buffer.out()));
    OK(dev->ColorFill(back_buffer, nullptr, green));
    OK(dev->EndScene());
    OK(chain->Present(nullptr, nullptr, nullptr, nullptr, 0));

    const D3DDISPLAYMODE mode = desktop_mode();
    Surface screenshot;
    D3DLOCKED_RECT locked;
    OK(dev->CreateOffscreenPlainSurface(mode.Width, mode.Height, argb, D3DPOOL_SYSTEMMEM, screenshot.out(), nullptr));
    OK(dev->GetFrontBufferData(0, screenshot));
    OK(screenshot->LockRect(&locked, nullptr, D3DLOCK_READONLY));
    expect_colour("the screenshot", ((D3DCOLOR *)((char *)locked.pBits + 8 * locked.Pitch))[8], green);
    OK(screenshot->UnlockRect());
    begin_frame();
}

// ---- Full screen ----

// A gamma ramp that is flat in every channel is ignored (G.O.D.S., DXVK issue 1988 and commit 04474b761).
CASE(flat_gamma_ramp_is_ignored) {
    const D3DGAMMARAMP all_black = {};
    // Only a window manager would enlarge the window, and Xvfb has none.
    window = kit::create_window(desktop_mode().Width, desktop_mode().Height);
    auto parameters = usual_parameters(desktop_mode().Width, desktop_mode().Height);
    parameters.Windowed = FALSE;
    move_window(0, 0);
    OK(dev->EndScene());
    OK(dev->Reset(&parameters));
    dev->SetGammaRamp(0, D3DSGR_NO_CALIBRATION, &all_black);
    begin_frame();
    CHECK(shows(green));
    reset_between_frames();
}

// In full screen with vertical sync a game gets the refresh rate that it asked for, and old ones time themselves by it.
// Xvfb, which never waits, stands for a faster monitor. A busy machine only makes frames slower, which passes.
CASE(full_screen_refresh_rate) {
    window = kit::create_window(64, 64);
    auto parameters = usual_parameters(640, 480);
    parameters.Windowed = FALSE;
    parameters.FullScreen_RefreshRateInHz = 60;
    parameters.PresentationInterval = D3DPRESENT_INTERVAL_ONE;
    const DWORD flags = D3DCREATE_HARDWARE_VERTEXPROCESSING | D3DCREATE_NOWINDOWCHANGES;
    OK(d3d->CreateDevice(0, D3DDEVTYPE_HAL, window, flags, &parameters, &dev));
    for (int frame = 0; frame < 20; frame++) OK(present());
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; frame < 40; frame++) OK(present());
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    context = text("(40 frames took %.3f s)", taken.count());
    CHECK(taken.count() > 30 / 60.0);
    leave();
}

// ---- The window goes first ----

// A second device, which has presented once to a window that is then destroyed.
static Com<IDirect3DDevice9> device_without_its_window() {
    HWND doomed = kit::create_window(64, 64);
    auto parameters = kit::present_parameters(doomed, 64, 64);
    Com<IDirect3DDevice9> device;
    OK(d3d->CreateDevice(0, D3DDEVTYPE_HAL, doomed, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters, device.out()));
    OK(device->Present(nullptr, nullptr, nullptr, nullptr));
#ifdef _WIN32
    DestroyWindow(doomed);
#else
    SDL_DestroyWindow((SDL_Window *)doomed);
#endif
    return device;
}

// A loop may draw one more frame before it sees WM_QUIT. On Windows that Present succeeds (Wine's
// test_destroyed_window).
CASE(present_after_the_window_is_destroyed) {
    auto device = device_without_its_window();
    OK(device->Clear(0, nullptr, D3DCLEAR_TARGET, green, 1, 0));
    OK(device->Present(nullptr, nullptr, nullptr, nullptr));
    CHECK(device.release() == 0);
}

// A frame that is still queued must not cause a panic. It is a race, hence the repeats.
CASE(release_after_the_window_is_destroyed) {
    for (int i = 0; i < 12; i++) CHECK(device_without_its_window().release() == 0);
}

// ---- A window system that fails ----

#ifndef _WIN32
// vkCreateSwapchainKHR may fail while a window is resized, moved or in use. The next frame tries again, as in DXVK.
CASE(first_swap_chain_fails_once) {
    on_driver("mimic");
    mimic("fail the next swap chain");
    CHECK(shows(green));
}

CASE(later_swap_chain_fails_once) {
    on_driver("mimic");
    CHECK(shows(red));
    mimic("fail the next swap chain");
    SDL_SetWindowSize((SDL_Window *)window, 80, 80);
    OK(dev->EndScene());
    OK(reset(80, 80));
    begin_frame();
    CHECK(shows(green));
}

// After VK_ERROR_SURFACE_LOST_KHR only a new surface works. Android loses it whenever a game leaves the foreground.
CASE(surface_is_lost) {
    on_driver("mimic");
    CHECK(shows(red));
    mimic("lose every surface");
    CHECK(shows(green));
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

// With vertical sync at most three frames wait for the display: the default of SetMaximumFrameLatency.
CASE(frame_latency) {
    on_driver("mimic");
    auto parameters = usual_parameters();
    parameters.PresentationInterval = D3DPRESENT_INTERVAL_ONE;
    OK(dev->EndScene());
    OK(dev->Reset(&parameters));
    begin_frame();
    int waiting = 0;
    for (int frame = 1; frame <= 30; frame++) {
        next_frame();
        if (frame > 15) waiting = std::max(waiting, frame - mimic());
    }
    expect_at_most("frames that wait", waiting, 3);
}
#endif
