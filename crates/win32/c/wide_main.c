/* The WinMain of a program that has only wWinMain. It is a member of an archive, so a program's own comes first. */
#include <windows.h>

int WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR arguments, int show) {
    int length = MultiByteToWideChar(CP_ACP, 0, arguments, -1, NULL, 0);
    LPWSTR wide = calloc((size_t)length, sizeof(WCHAR));
    int code;
    MultiByteToWideChar(CP_ACP, 0, arguments, -1, wide, length);
    code = wWinMain(instance, previous, wide, show);
    free(wide);
    return code;
}
