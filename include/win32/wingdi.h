/* What a window class and a font's size need of GDI. Nothing draws through it. */
#ifndef D3D9_WGPU_WIN32_WINGDI_H
#define D3D9_WGPU_WIN32_WINGDI_H

#include "windef.h"

/* The constants and structs of fonts. */
#include "../d3dx9win.h"

#define RGB(red, green, blue) ((COLORREF)(LOBYTE(red) | (LOBYTE(green) << 8) | (LOBYTE(blue) << 16)))
#define GetRValue(color) LOBYTE(color)
#define GetGValue(color) LOBYTE((color) >> 8)
#define GetBValue(color) LOBYTE((color) >> 16)

#define WHITE_BRUSH 0
#define LTGRAY_BRUSH 1
#define GRAY_BRUSH 2
#define DKGRAY_BRUSH 3
#define BLACK_BRUSH 4
#define NULL_BRUSH 5
#define HOLLOW_BRUSH NULL_BRUSH

#define HORZRES 8
#define VERTRES 10
#define BITSPIXEL 12
#define PLANES 14
#define LOGPIXELSX 88
#define LOGPIXELSY 90
#define VREFRESH 116

D3D9_IMPORT(HGDIOBJ, GetStockObject, (int index));
D3D9_IMPORT(HBRUSH, CreateSolidBrush, (COLORREF color));
D3D9_IMPORT(BOOL, DeleteObject, (HGDIOBJ object));
D3D9_IMPORT(int, GetDeviceCaps, (HDC context, int index));

#endif
