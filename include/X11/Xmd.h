/* X11's protocol header has a BOOL of one byte. After windows.h it gets another name, so that the two can meet. */
#pragma GCC system_header

#if defined(D3D9_WGPU_WINDOWS_H) && !defined(XMD_H)
#define BOOL X11_BOOL
#include_next <X11/Xmd.h>
#undef BOOL
#else
#include_next <X11/Xmd.h>
#endif
