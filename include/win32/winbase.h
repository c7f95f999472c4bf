/* The process: its entry point, clocks, errors and strings. */
#ifndef D3D9_WGPU_WIN32_WINBASE_H
#define D3D9_WGPU_WIN32_WINBASE_H

#include "windef.h"

#ifndef D3D9_WGPU_BINDGEN
/* A program defines one of these, or its own `main`. */
#ifdef __cplusplus
extern "C" {
#endif
int WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR arguments, int show);
int wWinMain(HINSTANCE instance, HINSTANCE previous, LPWSTR arguments, int show);
extern int __argc;
extern char **__argv;
#ifdef __cplusplus
}
#endif
#endif

#define INFINITE 0xffffffff

#define FILE_ATTRIBUTE_READONLY 0x1
#define FILE_ATTRIBUTE_DIRECTORY 0x10
#define FILE_ATTRIBUTE_ARCHIVE 0x20
#define INVALID_FILE_ATTRIBUTES 0xffffffff

#define DebugBreak __builtin_trap
#define __debugbreak __builtin_trap

typedef struct _SYSTEMTIME {
    WORD wYear;
    WORD wMonth;
    WORD wDayOfWeek;
    WORD wDay;
    WORD wHour;
    WORD wMinute;
    WORD wSecond;
    WORD wMilliseconds;
} SYSTEMTIME, *LPSYSTEMTIME;

D3D9_IMPORT(DWORD, GetTickCount, (void));
D3D9_IMPORT(ULONGLONG, GetTickCount64, (void));
D3D9_IMPORT(BOOL, QueryPerformanceCounter, (LARGE_INTEGER *count));
D3D9_IMPORT(BOOL, QueryPerformanceFrequency, (LARGE_INTEGER *frequency));
D3D9_IMPORT(void, GetLocalTime, (SYSTEMTIME *time));
D3D9_IMPORT(void, GetSystemTime, (SYSTEMTIME *time));
D3D9_IMPORT(void, Sleep, (DWORD milliseconds));

D3D9_IMPORT(DWORD, GetLastError, (void));
D3D9_IMPORT(void, SetLastError, (DWORD error));
D3D9_IMPORT(void, ExitProcess, (UINT code)) __attribute__((noreturn));
D3D9_IMPORT(int, MulDiv, (int number, int numerator, int denominator));

D3D9_IMPORT(HMODULE, GetModuleHandleA, (LPCSTR name));
D3D9_IMPORT(HMODULE, GetModuleHandleW, (LPCWSTR name));
D3D9_IMPORT(LPSTR, GetCommandLineA, (void));
D3D9_IMPORT(LPWSTR, GetCommandLineW, (void));
D3D9_IMPORT(void, OutputDebugStringA, (LPCSTR text));
D3D9_IMPORT(void, OutputDebugStringW, (LPCWSTR text));
D3D9_IMPORT(BOOL, SetCurrentDirectoryA, (LPCSTR path));
D3D9_IMPORT(BOOL, SetCurrentDirectoryW, (LPCWSTR path));
D3D9_IMPORT(DWORD, GetCurrentDirectoryA, (DWORD capacity, LPSTR path));
D3D9_IMPORT(DWORD, GetCurrentDirectoryW, (DWORD capacity, LPWSTR path));
D3D9_IMPORT(DWORD, GetModuleFileNameA, (HMODULE module, LPSTR path, DWORD capacity));
D3D9_IMPORT(DWORD, GetModuleFileNameW, (HMODULE module, LPWSTR path, DWORD capacity));
D3D9_IMPORT(DWORD, GetFileAttributesA, (LPCSTR path));
D3D9_IMPORT(DWORD, GetFileAttributesW, (LPCWSTR path));

#define GetModuleFileName D3D9_AW(GetModuleFileName)
#define GetFileAttributes D3D9_AW(GetFileAttributes)
#define GetModuleHandle D3D9_AW(GetModuleHandle)
#define GetCommandLine D3D9_AW(GetCommandLine)
#define OutputDebugString D3D9_AW(OutputDebugString)
#define SetCurrentDirectory D3D9_AW(SetCurrentDirectory)
#define GetCurrentDirectory D3D9_AW(GetCurrentDirectory)

#endif
