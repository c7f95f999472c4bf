// What lies around the device: the screen, the driver and the library's settings.
//
// The library reads its settings once, so a case that needs others starts its program again. It does that in its first
// line. A Windows program stays on the driver and the settings that it has.
#pragma once

#include "frame.h"

#ifndef _WIN32
#include <unistd.h>
#endif

// ---- Other drivers and settings ----

inline bool variable_is(const char *name, const char *value) {
    const char *current = std::getenv(name);
    return current && !std::strcmp(current, value);
}

#ifdef _WIN32
inline void with_variable(const char *, const char *) {}
inline void on_driver(const char *) {}
#else
inline void with_variable(const char *name, const char *value) {
    if (variable_is(name, value)) return;
    setenv(name, value, 1);
    execl("/proc/self/exe", "case", current_case, nullptr);
    kit::die(current_case, "cannot be started again");
}

// `name` is one of those in tests/kit/driver.
inline void on_driver(const char *name) {
    if (variable_is("D3D9_KIT_DRIVER", name)) return;
    const std::string header = __FILE__;
    const std::string script = header.substr(0, header.rfind('/')) + "/../../kit/driver";
    execl(script.c_str(), "driver", name, realpath("/proc/self/exe", nullptr), current_case, nullptr);
    kit::die(script.c_str(), "cannot be run");
}

// After on_driver("mimic"), makes a request of tests/kit/mimic.cpp. Returns how many frames have reached the display.
inline int mimic(const char *request = "") {
    auto *ask = (int (*)(const char *))dlsym(dlopen("libvulkan.so.1", RTLD_NOW), "mimic");
    return ask(request);
}
#endif

// ---- The screen ----

inline void move_window(int x, int y) {
#ifdef _WIN32
    SetWindowPos(window, nullptr, x, y, 0, 0, SWP_NOSIZE | SWP_NOZORDER);
#else
    SDL_SetWindowPosition((SDL_Window *)window, x, y);
    SDL_PumpEvents();
#endif
}

// What the display shows at a point of the desktop.
inline D3DCOLOR screen_pixel(int x, int y) {
#ifdef _WIN32
    const COLORREF colour = GetPixel(GetDC(nullptr), x, y);
    return D3DCOLOR_XRGB(GetRValue(colour), GetGValue(colour), GetBValue(colour));
#else
    // Xlib's headers define None, Status and the like as macros, so its functions are called by name.
    static void *xlib = dlopen("libX11.so.6", RTLD_NOW);
    auto call = [](const char *name, auto... arguments) {
        return ((intptr_t(*)(decltype(arguments)...))dlsym(xlib, name))(arguments...);
    };
    static const intptr_t display = call("XOpenDisplay", nullptr);
    const unsigned long all_planes = ~0ul;
    const int z_pixmap = 2;
    const intptr_t root = call("XDefaultRootWindow", display);
    const intptr_t image = call("XGetImage", display, root, x, y, 1, 1, all_planes, z_pixmap);
    const D3DCOLOR colour = call("XGetPixel", image, 0, 0);
    call("XDestroyImage", image);
    return colour;
#endif
}

// Presents a colour in cell 0 until the window has it, for up to five seconds. A refusal of Present ends the case.
inline bool shows(D3DCOLOR colour) {
    move_window(0, 0);
    for (int frame = 0; frame < 100; frame++) {
        draw(quad(0, colour));
        next_frame();
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        if (alike(screen_pixel(8, 8), colour)) return true;
    }
    return false;
}
