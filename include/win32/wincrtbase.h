/* What wincrt.h's inline functions need of the library. */
#ifndef D3D9_WGPU_WIN32_WINCRTBASE_H
#define D3D9_WGPU_WIN32_WINCRTBASE_H

#include "windef.h"

/* One of Microsoft's formats as the C library spells it. It lasts until the thread's next call. */
D3D9_IMPORT(LPCSTR, D3D9StandardFormatA, (LPCSTR format));
D3D9_IMPORT(LPCWSTR, D3D9StandardFormatW, (LPCWSTR format));

/* The same for `scanf_s`, or NULL. It calls `take_target` for each value that is stored, which gives any capacity. */
#define D3D9_MAX_SCAN_TARGETS 32
typedef UINT (*D3D9TakeScanTarget)(void *targets, BOOL has_capacity);
D3D9_IMPORT(LPCSTR, D3D9StandardScanFormatA, (LPCSTR format, D3D9TakeScanTarget take_target, void *targets));
D3D9_IMPORT(LPCWSTR, D3D9StandardScanFormatW, (LPCWSTR format, D3D9TakeScanTarget take_target, void *targets));

/* Gives the thread UTF-8 as its encoding, whatever the program's locale, and then gives the locale back. */
D3D9_IMPORT(void *, D3D9BeginUtf8, (void));
D3D9_IMPORT(void, D3D9EndUtf8, (void *locale));

/* The command line without the program, for WinMain. */
D3D9_IMPORT(LPSTR, D3D9Arguments, (void));

/* A path as this system spells it, if that fits. */
D3D9_IMPORT(BOOL, D3D9ResolvePath, (LPCSTR path, LPSTR found, DWORD capacity));

/* `fopen`, for a path as Windows spells it. */
D3D9_IMPORT(void *, D3D9OpenFileA, (LPCSTR path, LPCSTR mode));
D3D9_IMPORT(void *, D3D9OpenFileW, (LPCWSTR path, LPCWSTR mode));

#endif
