// The WinMain example, printing each message that games handle before its procedure gets it.
#include <windows.h>

#include <stdio.h>

static WNDPROC traced;

static void print(UINT message, WPARAM wparam, LPARAM lparam) {
    int low = (short)LOWORD(lparam);
    int high = (short)HIWORD(lparam);
    int detail = LOWORD(wparam);
#define NAMED(name, ...) \
    case name: \
        printf(#name __VA_ARGS__); \
        break;
    switch (message) {
        NAMED(WM_NCCREATE, "\n")
        NAMED(WM_CREATE, "\n")
        NAMED(WM_SHOWWINDOW, " %d\n", detail)
        NAMED(WM_ACTIVATEAPP, " %d\n", detail)
        NAMED(WM_ACTIVATE, " %d\n", detail != WA_INACTIVE)
        NAMED(WM_SETFOCUS, "\n")
        NAMED(WM_KILLFOCUS, "\n")
        NAMED(WM_SIZE, " %d %d %d\n", detail, low, high)
        NAMED(WM_PAINT, "\n")
        NAMED(WM_KEYDOWN, " %#x %#x\n", detail, (unsigned)lparam)
        NAMED(WM_KEYUP, " %#x %#x\n", detail, (unsigned)lparam)
        NAMED(WM_SYSKEYDOWN, " %#x %#x\n", detail, (unsigned)lparam)
        NAMED(WM_SYSKEYUP, " %#x %#x\n", detail, (unsigned)lparam)
        NAMED(WM_CHAR, " %#x %#x\n", detail, (unsigned)lparam)
        NAMED(WM_SYSCHAR, " %#x %#x\n", detail, (unsigned)lparam)
        NAMED(WM_MOUSEMOVE, " %d %d %d\n", detail, low, high)
        NAMED(WM_LBUTTONDOWN, " %d %d %d\n", detail, low, high)
        NAMED(WM_LBUTTONUP, " %d %d %d\n", detail, low, high)
        NAMED(WM_RBUTTONDOWN, " %d %d %d\n", detail, low, high)
        NAMED(WM_RBUTTONUP, " %d %d %d\n", detail, low, high)
        NAMED(WM_MOUSEWHEEL, " %d\n", GET_WHEEL_DELTA_WPARAM(wparam))
        NAMED(WM_CAPTURECHANGED, "\n")
        NAMED(WM_CLOSE, "\n")
        NAMED(WM_DESTROY, "\n")
        NAMED(WM_NCDESTROY, "\n")
    }
    fflush(stdout);
}

static LRESULT CALLBACK trace(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    print(message, wparam, lparam);
    return traced(window, message, wparam, lparam);
}

static ATOM register_traced(WNDCLASSEX *window_class) {
    traced = window_class->lpfnWndProc;
    window_class->lpfnWndProc = trace;
    return RegisterClassEx(window_class);
}

#undef RegisterClassEx
#define RegisterClassEx register_traced
#include "../../c_examples/winmain.cpp"
