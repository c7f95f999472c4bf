// What Present puts in a window and leaves in the back buffers, what a screenshot then holds, and the pace.
#include "harness.h"

namespace {

void fill_back_buffer(IDirect3DSwapChain9 *chain, D3DCOLOR colour, UINT index = 0) {
    Surface back;
    OK(chain->GetBackBuffer(index, D3DBACKBUFFER_TYPE_MONO, back.out()));
    OK(dev->ColorFill(back, nullptr, colour));
}

Com<IDirect3DSwapChain9> implicit_chain() {
    Com<IDirect3DSwapChain9> chain;
    OK(dev->GetSwapChain(0, chain.out()));
    return chain;
}

Com<IDirect3DSwapChain9> extra_chain(D3DPRESENT_PARAMETERS parameters = kit::present_parameters(window, 64, 64)) {
    Com<IDirect3DSwapChain9> chain;
    OK(dev->CreateAdditionalSwapChain(&parameters, chain.out()));
    return chain;
}

void present_colour(IDirect3DSwapChain9 *chain, D3DCOLOR colour, const RECT *destination = nullptr) {
    fill_back_buffer(chain, colour);
    OK(dev->EndScene());
    OK(chain->Present(nullptr, destination, nullptr, nullptr, 0));
    begin_frame();
}

D3DCOLOR pixel_of(IDirect3DSurface9 *surface, int x, int y) {
    D3DLOCKED_RECT locked;
    OK(surface->LockRect(&locked, nullptr, D3DLOCK_READONLY));
    const D3DCOLOR colour = ((D3DCOLOR *)((char *)locked.pBits + y * locked.Pitch))[x];
    OK(surface->UnlockRect());
    return colour;
}

D3DCOLOR back_buffer_colour(IDirect3DSwapChain9 *chain, UINT index) {
    Surface back;
    Surface resolved = render_target(64);
    Surface copy = plain_surface(64, D3DPOOL_SYSTEMMEM);
    OK(chain->GetBackBuffer(index, D3DBACKBUFFER_TYPE_MONO, back.out()));
    OK(dev->StretchRect(back, nullptr, resolved, nullptr, D3DTEXF_NONE));
    OK(dev->GetRenderTargetData(resolved, copy));
    return pixel_of(copy, 8, 8);
}

Surface screenshot_of_size(UINT width, UINT height) {
    Surface shot;
    OK(dev->CreateOffscreenPlainSurface(width, height, argb, D3DPOOL_SYSTEMMEM, shot.out(), nullptr));
    OK(dev->GetFrontBufferData(0, shot));
    return shot;
}

D3DDISPLAYMODE desktop_mode() {
    D3DDISPLAYMODE mode;
    OK(d3d->GetAdapterDisplayMode(0, &mode));
    return mode;
}

Surface desktop_screenshot() { return screenshot_of_size(desktop_mode().Width, desktop_mode().Height); }

// Waits up to five seconds for a frame to reach the display.
bool screen_gets(int x, int y, D3DCOLOR colour) {
    for (int attempt = 0; attempt < 250 && !alike(screen_pixel(x, y), colour); attempt++)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return alike(screen_pixel(x, y), colour);
}

}  // namespace

PICTURE_CASE(window_shows_what_was_presented) {
    CHECK(shows(red));
    CHECK(shows(green));
}

CASE(back_buffers_rotate_under_every_swap_effect) {
    const std::pair<D3DSWAPEFFECT, D3DMULTISAMPLE_TYPE> kinds[] = {{D3DSWAPEFFECT_DISCARD, D3DMULTISAMPLE_NONE},
                                                                   {D3DSWAPEFFECT_FLIP, D3DMULTISAMPLE_NONE},
                                                                   {D3DSWAPEFFECT_DISCARD, D3DMULTISAMPLE_4_SAMPLES}};
    for (auto [effect, samples] : kinds) {
        context = text("(effect %d, %d samples)", effect, samples);
        auto parameters = kit::present_parameters(window, 64, 64);
        parameters.SwapEffect = effect;
        parameters.MultiSampleType = samples;
        parameters.BackBufferCount = 2;
        auto chain = extra_chain(parameters);
        fill_back_buffer(chain, red, 0);
        D3DCOLOR presented = red;
        for (D3DCOLOR colour : {green, blue, yellow, white}) {
            fill_back_buffer(chain, colour, 1);
            OK(chain->Present(nullptr, nullptr, nullptr, nullptr, 0));
            CHECK(alike(back_buffer_colour(chain, 0), colour));
            CHECK(alike(pixel_of(screenshot_of_size(64, 64), 8, 8), presented));
            presented = colour;
        }
    }
}

CASE(partial_presents_keep_the_rest_of_the_window) {
    const RECT left = {0, 0, 16, 64};
    const RECT right = {48, 0, 64, 64};
    move_window(0, 0);
    present_colour(implicit_chain(), red);
    present_colour(implicit_chain(), green, &left);
    present_colour(extra_chain(), blue, &right);
    CHECK(screen_gets(56, 8, blue));
    CHECK(alike(screen_pixel(8, 8), green));
    CHECK(alike(screen_pixel(32, 8), red));
}

CASE(destination_past_the_window_keeps_its_scale) {
    const RECT twice_as_large = {0, 0, 128, 128};
    move_window(0, 0);
    draw(quad(0, red));
    draw(quad(1, green));
    OK(dev->EndScene());
    OK(dev->Present(nullptr, &twice_as_large, nullptr, nullptr));
    begin_frame();
    CHECK(screen_gets(24, 8, red));
    CHECK(alike(screen_pixel(48, 8), green));
}

// In a window, GetFrontBufferData shows the screen, whichever swap chain drew it (Medieval II: Total War,
// DXVK issue 3724 and pull request 3843).
CASE(screenshot_shows_extra_swap_chain) {
    move_window(0, 0);
    present_colour(extra_chain(), green);
    expect_colour("the screenshot", pixel_of(desktop_screenshot(), 8, 8), green);
}

CASE(screenshot_shows_the_last_swap_chain_to_present) {
    present_colour(extra_chain(), green);
    CHECK(alike(pixel_of(screenshot_of_size(64, 64), 8, 8), green));
    present_colour(implicit_chain(), blue);
    CHECK(alike(pixel_of(screenshot_of_size(64, 64), 8, 8), blue));
}

// A program cuts its window out of the desktop, at the position that ClientToScreen gives.
CASE(desktop_screenshot_has_each_window_in_its_place) {
    auto other = extra_chain(kit::present_parameters(kit::create_window(64, 64), 16, 16));
    move_window(200, 100);
    present_colour(other, blue);
    present_colour(implicit_chain(), green);
    Surface shot = desktop_screenshot();
    CHECK(alike(pixel_of(shot, 200, 100), green));
    CHECK(alike(pixel_of(shot, 263, 163), green));
    CHECK(!alike(pixel_of(shot, 264, 163), green));
    CHECK(alike(pixel_of(shot, 60, 60), blue));
}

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

CASE(only_a_wholly_flat_gamma_ramp_is_ignored) {
    D3DGAMMARAMP only_red = {};
    D3DGAMMARAMP all_white;
    D3DGAMMARAMP stored;
    for (int level = 0; level < 256; level++) only_red.red[level] = level * 257;
    std::memset(&all_white, 0xff, sizeof all_white);
    dev->SetGammaRamp(0, 0, &only_red);
    dev->SetGammaRamp(0, 0, &all_white);
    dev->GetGammaRamp(0, &stored);
    CHECK(!std::memcmp(&stored, &only_red, sizeof stored));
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

#ifndef _WIN32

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

CASE(maximum_frame_latency_limits_the_frames_that_wait) {
    on_driver("mimic");
    Com<IDirect3D9Ex> extended;
    OK(exported<HRESULT(UINT, IDirect3D9Ex **)>("Direct3DCreate9Ex")(D3D_SDK_VERSION, extended.out()));
    for (int latency : {1, 2, 3}) {
        Com<IDirect3DDevice9Ex> device;
        auto parameters = kit::present_parameters(window, 64, 64);
        parameters.PresentationInterval = D3DPRESENT_INTERVAL_ONE;
        OK(extended->CreateDeviceEx(0, D3DDEVTYPE_HAL, window, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters,
                                    nullptr, device.out()));
        OK(device->SetMaximumFrameLatency(latency));
        int waiting = 0;
        for (int frame = 1; frame <= 10; frame++) {
            OK(device->Present(nullptr, nullptr, nullptr, nullptr));
            waiting = std::max(waiting, frame - mimic());
        }
        context = text("(%d frames wait at a latency of %d)", waiting, latency);
        // Mesa's swap chains have at least three images, so two frames can always wait.
        CHECK(waiting <= std::max(latency, 2));
    }
}

#endif
