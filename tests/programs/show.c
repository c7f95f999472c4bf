/* Shows four coloured quarters in a window of the toolkit that a macro names. Each line of the standard input is a new
 * width and height, or 0 0 to hide and show it. After each, and at the start, it prints the back buffer's size. */
#define _POSIX_C_SOURCE 200809L
#include <time.h>

#include "../../c_examples/example.h"

#if defined(USE_SDL2) || defined(USE_WAYLAND)
#include <SDL.h>
#include <SDL_syswm.h>
static SDL_Window *window;
static HWND wrapped;
static HWND open_window(int width, int height) {
    EXPECT(SDL_Init(SDL_INIT_VIDEO) == 0);
    window = SDL_CreateWindow("show", 0, 0, width, height, SDL_WINDOW_BORDERLESS | SDL_WINDOW_ALLOW_HIGHDPI | FLAGS);
#ifdef USE_WAYLAND
    SDL_SysWMinfo native = {.version = {SDL_MAJOR_VERSION, SDL_MINOR_VERSION, SDL_PATCHLEVEL}};
    EXPECT(SDL_GetWindowWMInfo(window, &native));
    CHECK(WrapWaylandWindow(native.info.wl.display, native.info.wl.surface, width, height, &wrapped));
#endif
    return wrapped ? wrapped : window;
}
static void resize(int width, int height) {
    SDL_SetWindowSize(window, width, height);
    if (wrapped) CHECK(ResizeWrappedWindow(wrapped, width, height));
}
static void set_shown(int shown) { shown ? SDL_ShowWindow(window) : SDL_HideWindow(window); }
static void pump(void) { SDL_PumpEvents(); }

#elif defined(USE_SDL3)
#include <SDL3/SDL.h>
static SDL_Window *window;
static HWND open_window(int width, int height) {
    EXPECT(SDL_Init(SDL_INIT_VIDEO));
    return window = SDL_CreateWindow("show", width, height, SDL_WINDOW_BORDERLESS | SDL_WINDOW_HIGH_PIXEL_DENSITY);
}
static void resize(int width, int height) { SDL_SetWindowSize(window, width, height); }
static void set_shown(int shown) { shown ? SDL_ShowWindow(window) : SDL_HideWindow(window); }
static void pump(void) { SDL_PumpEvents(); }

#elif defined(USE_GLFW)
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
static GLFWwindow *window;
static HWND open_window(int width, int height) {
    EXPECT(glfwInit());
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    return window = glfwCreateWindow(width, height, "show", NULL, NULL);
}
static void resize(int width, int height) { glfwSetWindowSize(window, width, height); }
static void set_shown(int shown) { shown ? glfwShowWindow(window) : glfwHideWindow(window); }
static void pump(void) { glfwPollEvents(); }

#else
#include <X11/Xlib-xcb.h>
static Display *display;
static Window window;
static void set_shown(int shown) { shown ? XMapWindow(display, window) : XUnmapWindow(display, window); }
static void resize(int width, int height) { XResizeWindow(display, window, width, height); }
static void pump(void) { XSync(display, True); }
static HWND open_window(int width, int height) {
    HWND wrapped;
    display = XOpenDisplay(NULL);
    window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, width, height, 0, 0, 0);
    set_shown(1);
    pump();
#ifdef USE_XCB
    CHECK(WrapXcbWindow(XGetXCBConnection(display), (uint32_t)window, &wrapped));
#else
    CHECK(WrapXlibWindow(display, window, &wrapped));
#endif
    return wrapped;
}
#endif

static void draw_frames(IDirect3DDevice9 *device) {
    static const D3DCOLOR colors[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffff00};
    D3DVIEWPORT9 viewport;
    CHECK(GetViewport(device, &viewport));
    const LONG width = viewport.Width / 2;
    const LONG height = viewport.Height / 2;
    for (int frame = 0; frame < 8; frame++) {
        for (int at = 0; at < 4; at++) {
            const D3DRECT quarter = {at % 2 * width, at / 2 * height, (at % 2 + 1) * width, (at / 2 + 1) * height};
            CHECK(Clear(device, 1, &quarter, D3DCLEAR_TARGET, colors[at], 1, 0));
        }
        CHECK(Present(device, NULL, NULL, NULL, NULL));
        nanosleep(&(struct timespec){0, 10000000}, NULL);
        pump();
    }
}

int main(void) {
    Release(Direct3DCreate9(D3D_SDK_VERSION)); /* It needs no toolkit to have started. */
    HWND hwnd = open_window(320, 200);
    IDirect3DDevice9 *device = open_device(present_parameters(hwnd, 0, 0));
    for (int width, height;;) {
        draw_frames(device);
        D3DPRESENT_PARAMETERS parameters = present_parameters(hwnd, 0, 0);
        CHECK(Reset(device, &parameters));
        draw_frames(device);
        printf("%u %u\n", parameters.BackBufferWidth, parameters.BackBufferHeight);
        fflush(stdout);
        if (scanf("%d %d", &width, &height) != 2) return (int)Release(device);
        if (width) {
            resize(width, height);
        } else {
            set_shown(0);
            draw_frames(device);
            set_shown(1);
        }
    }
}
