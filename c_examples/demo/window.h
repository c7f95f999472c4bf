/* The demo's window: SDL2, Win32, or the page's canvas. */
#ifndef DEMO_WINDOW_H
#define DEMO_WINDOW_H

#include <windows.h>

#ifdef __EMSCRIPTEN__
#define WINDOW_IS_CANVAS 1
#else
#define WINDOW_IS_CANVAS 0
#endif

/* NULL where there is no display. */
HWND window_open(const char *title, int width, int height);

/* Calls `frame` until the window is closed. */
void window_run(void (*frame)(int was_resized));

#endif
