/* The SDK's names for error codes. LastErrorReason, in d3d9_wgpu.h, says more. */
#ifndef D3D9_WGPU_WIN32_DXERR_H
#define D3D9_WGPU_WIN32_DXERR_H

#include "windef.h"

/* A name such as "D3DERR_INVALIDCALL", or the code's digits. It lasts until the thread's next call. */
D3D9_IMPORT(LPCSTR, DXGetErrorStringA, (HRESULT code));
D3D9_IMPORT(LPCWSTR, DXGetErrorStringW, (HRESULT code));

/* Prints the place, the message and the code's name on the standard error stream, and gives the code back. */
D3D9_IMPORT(HRESULT, DXTraceA, (LPCSTR file, DWORD line, HRESULT code, LPCSTR message, BOOL show_box));
D3D9_IMPORT(HRESULT, DXTraceW, (LPCSTR file, DWORD line, HRESULT code, LPCWSTR message, BOOL show_box));

#define DXGetErrorString D3D9_AW(DXGetErrorString)
#define DXGetErrorDescriptionA DXGetErrorStringA
#define DXGetErrorDescriptionW DXGetErrorStringW
#define DXGetErrorDescription DXGetErrorString
#define DXGetErrorString9 DXGetErrorString
#define DXGetErrorDescription9 DXGetErrorString
#define DXTrace D3D9_AW(DXTrace)
#define DXTRACE_MSG(message) DXTrace(__FILE__, __LINE__, 0, message, FALSE)
#define DXTRACE_ERR(message, code) DXTrace(__FILE__, __LINE__, code, message, FALSE)
#define DXTRACE_ERR_MSGBOX(message, code) DXTrace(__FILE__, __LINE__, code, message, TRUE)

#endif
