/* The `main` of a program that has only WinMain. It is a member of an archive, so a program's own comes first. */
#undef _FILE_OFFSET_BITS
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <windows.h>

int __argc;
char **__argv;

int main(int count, char **arguments) {
    __argc = count;
    __argv = arguments;
    return WinMain(GetModuleHandleA(NULL), NULL, D3D9Arguments(), SW_SHOWDEFAULT);
}

/* Such a program spells its paths as Windows does. A function of the program stands in for glibc's, also where C++'s
 * streams call it. The paths of the system's libraries are absolute, and pass as they are.
 */
#ifdef __GLIBC__
static FILE *open_with(const char *function, const char *path, const char *mode) {
    FILE *(*open_file)(const char *, const char *) = __extension__(FILE *(*)(const char *, const char *))dlsym(RTLD_NEXT, function);
    char found[PATH_MAX];
    BOOL may_be_of_windows = path && (path[0] != '/' || strchr(path, '\\'));
    return open_file(may_be_of_windows && D3D9ResolvePath(path, found, sizeof found) ? found : path, mode);
}

__attribute__((weak, visibility("default"))) FILE *fopen(const char *path, const char *mode) {
    return open_with("fopen", path, mode);
}

__attribute__((weak, visibility("default"))) FILE *fopen64(const char *path, const char *mode) {
    return open_with("fopen64", path, mode);
}
#endif
