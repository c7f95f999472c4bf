/* The part of Win32 that Direct3D 9 and the renderers written for it lean on. Not for Windows, which has its own. */
#ifndef D3D9_WGPU_WINDOWS_H
#define D3D9_WGPU_WINDOWS_H

#ifdef _WIN32
#error "On Windows use the SDK's headers, and take only d3d9_wgpu.h from this folder."
#endif

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define WINAPI
#define APIENTRY
#define CALLBACK
#define STDMETHODCALLTYPE
#ifndef __stdcall
#define __stdcall
#endif
#ifndef __cdecl
#define __cdecl
#endif
#ifndef FORCEINLINE
#define FORCEINLINE __inline__ __attribute__((always_inline))
#endif
#define CONST const
#define VOID void
#define D3D9_NAMELESS __extension__

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#define MAX_PATH 260

/* X11's protocol header has a one-byte BOOL, so after it the name is a macro for ours. */
#ifdef XMD_H
#define BOOL WINBOOL
#endif
typedef int32_t WINBOOL;
#ifndef XMD_H
typedef int32_t BOOL;
typedef uint8_t BYTE;
typedef int8_t INT8;
typedef int16_t INT16;
typedef int32_t INT32;
typedef int64_t INT64;
#endif

typedef char CHAR;
typedef wchar_t WCHAR;
typedef uint8_t UCHAR, UINT8, BOOLEAN;
typedef int16_t SHORT;
typedef uint16_t WORD, USHORT, UINT16;
typedef int32_t INT, LONG, HRESULT;
typedef uint32_t UINT, DWORD, ULONG, UINT32, COLORREF;
typedef int64_t LONGLONG, LONG64;
typedef uint64_t ULONGLONG, UINT64, DWORD64;
typedef float FLOAT;
typedef size_t SIZE_T;
typedef intptr_t INT_PTR, LONG_PTR, LPARAM, LRESULT;
typedef uintptr_t UINT_PTR, ULONG_PTR, DWORD_PTR, WPARAM;

typedef void *PVOID, *LPVOID, *HANDLE;
typedef const void *LPCVOID;
typedef BYTE *PBYTE, *LPBYTE;
typedef WORD *LPWORD;
typedef DWORD *PDWORD, *LPDWORD;
typedef BOOL *LPBOOL;
typedef char *LPSTR;
typedef const char *LPCSTR;
typedef WCHAR *LPWSTR;
typedef const WCHAR *LPCWSTR;

/* An HWND is an SDL or GLFW window, or comes from WrapXlibWindow or one of its kin. */
typedef HANDLE HWND;
typedef HANDLE HDC;
typedef HANDLE HMONITOR;
typedef HANDLE HINSTANCE, HMODULE;

#ifdef UNICODE
typedef WCHAR TCHAR;
#define D3D9_TEXT(text) L##text
#else
typedef char TCHAR;
#define D3D9_TEXT(text) text
#endif
#define TEXT(text) D3D9_TEXT(text)
typedef TCHAR *LPTSTR;
typedef const TCHAR *LPCTSTR;

#define LOWORD(value) ((WORD)((DWORD_PTR)(value) & 0xffff))
#define HIWORD(value) ((WORD)(((DWORD_PTR)(value) >> 16) & 0xffff))
#define LOBYTE(value) ((BYTE)((DWORD_PTR)(value) & 0xff))
#define HIBYTE(value) ((BYTE)(((DWORD_PTR)(value) >> 8) & 0xff))
#define MAKEWORD(low, high) ((WORD)(LOBYTE(low) | (LOBYTE(high) << 8)))
#define MAKELONG(low, high) ((LONG)(LOWORD(low) | ((DWORD)LOWORD(high) << 16)))
#define ZeroMemory(target, size) memset((void *)(target), 0, (size))
#define FillMemory(target, size, value) memset((void *)(target), (value), (size))
#define CopyMemory(target, source, size) memcpy((target), (source), (size))
#define MoveMemory(target, source, size) memmove((target), (source), (size))
#define UNREFERENCED_PARAMETER(name) ((void)(name))

#define MAKE_HRESULT(severity, facility, code) \
    ((HRESULT)(((DWORD)(severity) << 31) | ((DWORD)(facility) << 16) | (DWORD)(code)))
#define SUCCEEDED(result) ((HRESULT)(result) >= 0)
#define FAILED(result) ((HRESULT)(result) < 0)
#define HRESULT_CODE(result) ((result) & 0xffff)
#define HRESULT_FACILITY(result) (((result) >> 16) & 0x1fff)

#define S_OK ((HRESULT)0)
#define S_FALSE ((HRESULT)1)
#define E_NOTIMPL ((HRESULT)0x80004001)
#define E_NOINTERFACE ((HRESULT)0x80004002)
#define E_POINTER ((HRESULT)0x80004003)
#define E_ABORT ((HRESULT)0x80004004)
#define E_FAIL ((HRESULT)0x80004005)
#define E_UNEXPECTED ((HRESULT)0x8000ffff)
#define E_OUTOFMEMORY ((HRESULT)0x8007000e)
#define E_INVALIDARG ((HRESULT)0x80070057)

typedef struct _GUID {
    DWORD Data1;
    WORD Data2;
    WORD Data3;
    BYTE Data4[8];
} GUID, IID, CLSID, *LPGUID;

typedef struct _LUID {
    DWORD LowPart;
    LONG HighPart;
} LUID;

typedef union _LARGE_INTEGER {
#ifndef D3D9_WGPU_BINDGEN
    D3D9_NAMELESS struct {
        DWORD LowPart;
        LONG HighPart;
    };
    struct {
        DWORD LowPart;
        LONG HighPart;
    } u;
#endif
    LONGLONG QuadPart;
} LARGE_INTEGER;

typedef struct tagRECT {
    LONG left;
    LONG top;
    LONG right;
    LONG bottom;
} RECT, *PRECT, *LPRECT;

typedef const RECT *LPCRECT;

typedef struct tagPOINT {
    LONG x;
    LONG y;
} POINT, *PPOINT, *LPPOINT;

typedef struct tagSIZE {
    LONG cx;
    LONG cy;
} SIZE, *LPSIZE;

typedef struct tagPALETTEENTRY {
    BYTE peRed;
    BYTE peGreen;
    BYTE peBlue;
    BYTE peFlags;
} PALETTEENTRY, *LPPALETTEENTRY;

typedef struct _RGNDATAHEADER {
    DWORD dwSize;
    DWORD iType;
    DWORD nCount;
    DWORD nRgnSize;
    RECT rcBound;
} RGNDATAHEADER;

typedef struct _RGNDATA {
    RGNDATAHEADER rdh;
    char Buffer[1];
} RGNDATA, *LPRGNDATA;

#endif
