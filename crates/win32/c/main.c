/* The `main` of a program that has only WinMain. It is a member of an archive, so a program's own comes first. */
#include <windows.h>

int __argc;
char **__argv;

int main(int count, char **arguments) {
    __argc = count;
    __argv = arguments;
    return WinMain(GetModuleHandleA(NULL), NULL, D3D9Arguments(), SW_SHOWDEFAULT);
}
