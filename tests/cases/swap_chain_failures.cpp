// A window system that refuses a swap chain or loses a surface, as tests/kit/mimic.cpp does on request.
#include "harness.h"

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

CASE(swap_chain_fails_many_times) {
    on_driver("mimic");
    for (int failure = 0; failure < 7; failure++) mimic("fail the next swap chain");
    CHECK(shows(red));
    for (D3DCOLOR colour : {green, blue}) {
        mimic("lose every surface");
        mimic("fail the next swap chain");
        CHECK(shows(colour));
    }
}

// Uploads share their batch with the picture that the window refuses.
CASE(frame_without_a_swap_chain_keeps_its_uploads) {
    on_driver("mimic");
    for (int failure = 0; failure < 4; failure++) mimic("fail the next swap chain");
    Texture texture = solid_texture(4, green);
    draw_texel(0, texture);
    next_frame();
    draw_texel(0, texture);
    expect(0, {green});
}
#endif
