#include "window.h"

#if defined(__EMSCRIPTEN__)
#include <emscripten/html5.h>

static void (*draw)(int);

static void next_frame(void) { draw(0); }

/* Any HWND but NULL is the canvas. */
HWND window_open(const char *title, int width, int height) {
    emscripten_set_window_title(title);
    emscripten_set_canvas_element_size("#canvas", width, height);
    return (HWND)1;
}

void window_run(void (*frame)(int)) {
    draw = frame;
    emscripten_set_main_loop(next_frame, 0, 1);
}

#elif defined(_WIN32)
static int was_resized;

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM first, LPARAM second) {
    was_resized |= message == WM_SIZE && first != SIZE_MINIMIZED;
    if (message != WM_CLOSE) return DefWindowProcA(window, message, first, second);
    PostQuitMessage(0);
    return 0;
}

HWND window_open(const char *title, int width, int height) {
    const WNDCLASSA kind = {.lpfnWndProc = on_message, .hCursor = LoadCursor(NULL, IDC_ARROW), .lpszClassName = title};
    RECT bounds = {0, 0, width, height};
    RegisterClassA(&kind);
    AdjustWindowRect(&bounds, WS_OVERLAPPEDWINDOW, FALSE);
    return CreateWindowA(title, title, WS_OVERLAPPEDWINDOW | WS_VISIBLE, CW_USEDEFAULT, CW_USEDEFAULT,
                         bounds.right - bounds.left, bounds.bottom - bounds.top, NULL, NULL, NULL, NULL);
}

void window_run(void (*frame)(int)) {
    for (;; was_resized = 0) {
        for (MSG message; PeekMessageA(&message, NULL, 0, 0, PM_REMOVE); DispatchMessageA(&message))
            if (message.message == WM_QUIT) return;
        frame(was_resized);
    }
}

#else
#include <SDL.h>

/* DXVK needs -DWINDOW_FLAGS=SDL_WINDOW_VULKAN. */
#ifndef WINDOW_FLAGS
#define WINDOW_FLAGS 0
#endif

HWND window_open(const char *title, int width, int height) {
    /* Without this, SDL falls back to a driver that shows nothing. */
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland,cocoa");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return NULL;
    return SDL_CreateWindow(title, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width, height,
                            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | WINDOW_FLAGS);
}

void window_run(void (*frame)(int)) {
    for (;;) {
        int was_resized = 0;
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) return;
            was_resized |= event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
        }
        frame(was_resized);
    }
}
#endif
