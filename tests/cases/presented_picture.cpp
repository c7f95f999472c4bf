// What Present puts in a window and leaves in the back buffers, and what a screenshot then holds.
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

Surface desktop_screenshot() {
    D3DDISPLAYMODE mode;
    OK(d3d->GetAdapterDisplayMode(0, &mode));
    return screenshot_of_size(mode.Width, mode.Height);
}

// Waits up to five seconds for a frame to reach the display.
bool screen_gets(int x, int y, D3DCOLOR colour) {
    for (int attempt = 0; attempt < 250 && !alike(screen_pixel(x, y), colour); attempt++)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return alike(screen_pixel(x, y), colour);
}

}  // namespace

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

#ifndef _WIN32

CASE(maximum_frame_latency_limits_the_frames_that_wait) {
    on_driver("mimic");
    Com<IDirect3D9Ex> extended;
    OK(exported<HRESULT(UINT, IDirect3D9Ex **)>("Direct3DCreate9Ex")(D3D_SDK_VERSION, extended.out()));
    for (int latency : {1, 2, 3}) {
        Com<IDirect3DDevice9Ex> device;
        auto parameters = kit::present_parameters(window, 64, 64);
        parameters.PresentationInterval = D3DPRESENT_INTERVAL_ONE;
        OK(extended->CreateDeviceEx(0, D3DDEVTYPE_HAL, window, D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters, nullptr,
                                    device.out()));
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

CASE(adapter_passes_for_a_known_card_or_the_one_that_is_set) {
    D3DADAPTER_IDENTIFIER9 adapter;
    OK(d3d->GetAdapterIdentifier(0, 0, &adapter));
    CHECK(adapter.VendorId == 0x1002 || adapter.VendorId == 0x10de || adapter.VendorId == 0x8086);
    CHECK(adapter.DeviceId != 0);
    setenv("D3D9_WGPU_VENDOR_ID", "0x10DE", 1);
    setenv("D3D9_WGPU_DEVICE_ID", "193", 1);
    setenv("D3D9_WGPU_DESCRIPTION", "GeForce 8800 GTS", 1);
    OK(d3d->GetAdapterIdentifier(0, 0, &adapter));
    CHECK(adapter.VendorId == 0x10de && adapter.DeviceId == 0x193);
    CHECK(!std::strcmp(adapter.Description, "GeForce 8800 GTS"));
}

#endif
