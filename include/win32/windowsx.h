/* Unpacking a message's arguments. */
#ifndef D3D9_WGPU_WIN32_WINDOWSX_H
#define D3D9_WGPU_WIN32_WINDOWSX_H

#include <windows.h>

#define GET_X_LPARAM(position) ((int)(SHORT)LOWORD(position))
#define GET_Y_LPARAM(position) ((int)(SHORT)HIWORD(position))
#define GetStockBrush(index) ((HBRUSH)GetStockObject(index))
#define GetWindowStyle(window) ((DWORD)GetWindowLong(window, GWL_STYLE))
#define GetWindowExStyle(window) ((DWORD)GetWindowLong(window, GWL_EXSTYLE))
#define IsMinimized(window) IsIconic(window)
#define IsMaximized(window) IsZoomed(window)

#endif
