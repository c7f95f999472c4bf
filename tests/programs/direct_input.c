/* Prints what DirectInput's keyboard and mouse report, until Escape is pressed. */
#define DIRECTINPUT_VERSION 0x0800
#include <dinput.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) \
    if (!(condition)) exit(printf("line %d: %s\n", __LINE__, #condition) > 0)

static IDirectInputDevice8 *open_device(IDirectInput8 *input, HWND window, const GUID *id, const DIDATAFORMAT *format) {
    IDirectInputDevice8 *device;
    DIPROPDWORD size = {{sizeof size, sizeof size.diph, 0, DIPH_DEVICE}, 16};
    BYTE state[256];
    CHECK(IDirectInput8_CreateDevice(input, id, &device, NULL) == DI_OK);
    CHECK(IDirectInputDevice8_Acquire(device) == DIERR_INVALIDPARAM);
    CHECK(IDirectInputDevice8_SetDataFormat(device, format) == DI_OK);
    CHECK(IDirectInputDevice8_SetCooperativeLevel(device, window, DISCL_FOREGROUND) == DIERR_INVALIDPARAM);
    CHECK(IDirectInputDevice8_SetCooperativeLevel(device, window, DISCL_FOREGROUND | DISCL_NONEXCLUSIVE) == DI_OK);
    CHECK(IDirectInputDevice8_SetProperty(device, DIPROP_BUFFERSIZE, &size.diph) == DI_OK);
    CHECK(IDirectInputDevice8_GetDeviceState(device, format->dwDataSize, state) == DIERR_NOTACQUIRED);
    CHECK(IDirectInputDevice8_Acquire(device) == DI_OK && IDirectInputDevice8_Acquire(device) == S_FALSE);
    CHECK(IDirectInputDevice8_SetDataFormat(device, format) == DIERR_ACQUIRED);
    return device;
}

static void print_changes(const char *name, IDirectInputDevice8 *device) {
    DIDEVICEOBJECTDATA change;
    DWORD count = 1;
    while (IDirectInputDevice8_GetDeviceData(device, sizeof change, &change, &count, 0) == DI_OK && count) {
        printf("%s %#x %d\n", name, (unsigned)change.dwOfs, (int)change.dwData);
    }
}

int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR arguments, int show) {
    WNDCLASSA description = {.lpfnWndProc = DefWindowProcA, .lpszClassName = "Input"};
    RegisterClassA(&description);
    HWND window = CreateWindowA("Input", "Input", WS_OVERLAPPEDWINDOW, 100, 100, 400, 300, NULL, NULL, instance, NULL);
    ShowWindow(window, show);
    UNREFERENCED_PARAMETER(previous);
    UNREFERENCED_PARAMETER(arguments);

    IDirectInput8 *input;
    CHECK(DirectInput8Create(instance, DIRECTINPUT_VERSION, &IID_IDirectInput8A, (void **)&input, NULL) == DI_OK);
    IDirectInputDevice8 *keyboard = open_device(input, window, &GUID_SysKeyboard, &c_dfDIKeyboard);
    IDirectInputDevice8 *mouse = open_device(input, window, &GUID_SysMouse, &c_dfDIMouse2);
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("ready");

    BYTE keys[256] = {0};
    DIMOUSESTATE2 total = {0};
    while (!(keys[DIK_ESCAPE] & 0x80)) {
        for (MSG message; PeekMessageA(&message, NULL, 0, 0, PM_REMOVE);) DispatchMessageA(&message);
        Sleep(5);
        HRESULT result = IDirectInputDevice8_GetDeviceState(keyboard, sizeof keys, keys);
        if (result == DIERR_INPUTLOST) puts("lost");
        if (FAILED(result) && IDirectInputDevice8_Acquire(keyboard) == DI_OK) puts("acquired");
        print_changes("key", keyboard);

        DIMOUSESTATE2 state;
        if (FAILED(IDirectInputDevice8_GetDeviceState(mouse, sizeof state, &state))) {
            IDirectInputDevice8_Acquire(mouse);
            continue;
        }
        total.lX += state.lX;
        total.lY += state.lY;
        total.lZ += state.lZ;
        print_changes("mouse", mouse);
    }
    printf("total %d %d %d, escape %d\n", (int)total.lX, (int)total.lY, (int)total.lZ, GetAsyncKeyState(VK_ESCAPE) < 0);
    return IDirectInputDevice8_Release(mouse) + IDirectInputDevice8_Release(keyboard) + IDirectInput8_Release(input);
}
