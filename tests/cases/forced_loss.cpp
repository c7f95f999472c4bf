// The ways to lose a device that need the flat functions or SDL: by request, with the GPU, and with the focus.
#include "harness.h"

using namespace d3d9;

CASE(lost_then_not_reset_then_working) {
    OK(dev->EndScene());
    OK(SetDeviceLost(dev, TRUE));
    RETURNS(D3DERR_DEVICELOST, dev->TestCooperativeLevel());
    RETURNS(D3DERR_DEVICELOST, reset());
    OK(SetDeviceLost(dev, FALSE));
    RETURNS(D3DERR_DEVICENOTRESET, dev->TestCooperativeLevel());
    OK(reset());
    OK(dev->TestCooperativeLevel());
    begin_frame();
}

static void give_focus(HWND target) {
    for (int turn = 0; turn < 500 && SDL_GetKeyboardFocus() != target; turn++) {
        SDL_SetWindowInputFocus((SDL_Window *)target);
        SDL_Delay(10);
        SDL_PumpEvents();
    }
    CHECK(SDL_GetKeyboardFocus() == target);
}

CASE(only_full_screen_is_lost_with_the_focus) {
    // Only a window manager would enlarge the window, and Xvfb has none.
    D3DDISPLAYMODE desktop;
    OK(d3d->GetAdapterDisplayMode(0, &desktop));
    SDL_SetWindowSize((SDL_Window *)window, desktop.Width, desktop.Height);
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    HWND other = kit::create_window(8, 8);
    OK(dev->EndScene());
    give_focus(window);
    OK(present());
    give_focus(other);
    OK(dev->TestCooperativeLevel());

    auto full_screen = usual_parameters(640, 480);
    full_screen.Windowed = FALSE;
    give_focus(window);
    OK(dev->Reset(&full_screen));
    give_focus(window);
    OK(present());
    give_focus(other);
    RETURNS(D3DERR_DEVICELOST, present());
    RETURNS(D3DERR_DEVICELOST, dev->Reset(&full_screen));
    give_focus(window);
    RETURNS(D3DERR_DEVICENOTRESET, dev->TestCooperativeLevel());
    OK(dev->Reset(&full_screen));
    begin_frame();
}

PICTURE_CASE(reset_recovers_from_a_destroyed_gpu) {
    auto managed = quad_buffer(0, 1, red);
    auto texture = solid_texture(8, blue);
    auto refill = [](IDirect3DVertexBuffer9 *lost, void *) { store(lost, 0, quad(1, green)); };
    VertexBuffer refilled;
    OK(CreateDynamicVertexBuffer(dev, sizeof(Quad), 0, fvf, refilled.out()));
    OK(AddContentLostHandler(refilled, refill, nullptr));
    auto draw_all = [&] {
        draw(managed, 0, 1);
        draw(refilled, 0, 1);
        draw_texel(2, texture);
    };
    for (int loss = 0; loss < 2; loss++) {
        draw_all();
        OK(SimulateGpuLoss(dev));
        OK(dev->EndScene());
        RETURNS(D3DERR_DEVICELOST, present());
        RETURNS(D3DERR_DEVICENOTRESET, dev->TestCooperativeLevel());
        OK(reset());
        begin_frame();
        draw_all();
        expect(0, {red, green, blue});
        next_frame();
    }
}

CASE(lost_device_creates_and_locks_but_does_not_draw) {
    for (bool is_real : {false, true}) {
        context = is_real ? "(with the GPU)" : "(by request)";
        OK(dev->EndScene());
        OK(is_real ? SimulateGpuLoss(dev) : SetDeviceLost(dev, TRUE));
        auto buffer = quad_buffer(0, 1, red);
        fill(blank_texture(8, D3DPOOL_DEFAULT, D3DUSAGE_DYNAMIC), 8, blue);
        CHECK(growth(&Counters::DrawsIssued, [&] { draw(buffer, 0, 1); }) == 0);
        RETURNS(D3DERR_DEVICELOST, dev->GetRenderTargetData(current_target(), plain_surface(64, D3DPOOL_SYSTEMMEM)));
        RETURNS(D3DERR_DEVICELOST, present());
        OK(SetDeviceLost(dev, FALSE));
        OK(reset());
        begin_frame();
        draw(buffer, 0, 1);
        expect(0, {red});
    }
}
