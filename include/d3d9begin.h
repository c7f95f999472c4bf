/* Opens each of Direct3D's headers, and d3d9end.h closes it. It has no guard, since they nest. */
#include <windows.h>

/* If that was the program's own, it has the base types, and ours adds the rest. */
#if !defined(D3D9_WGPU_WINDOWS_H) && !defined(D3D9_WGPU_FOREIGN_WINDOWS_H)
#define D3D9_WGPU_FOREIGN_WINDOWS_H
#endif
#include "windows.h"

/* Objective-C keeps its own BOOL outside. */
#ifdef __OBJC__
#pragma push_macro("BOOL")
#undef BOOL
#define BOOL WINBOOL
#endif
