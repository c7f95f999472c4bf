/* The base types of Win32, for a program that has no windows.h of its own. Include windows.h, not this. */
#ifndef D3D9_WGPU_WINDOWSTYPES_H
#define D3D9_WGPU_WINDOWSTYPES_H

/* Objective-C and X11's protocol header each have a BOOL of one byte. Direct3D's has four, and is also WINBOOL. */
#if defined(__OBJC__)
#include <objc/objc.h>
#elif defined(XMD_H)
#undef BOOL
#define BOOL WINBOOL
#else
typedef int32_t BOOL;
#endif

#ifndef XMD_H
typedef uint8_t BYTE;
typedef int8_t INT8;
typedef int16_t INT16;
typedef int32_t INT32;
typedef int64_t INT64;
typedef int64_t LONG64;
#endif

typedef wchar_t WCHAR;
typedef uint8_t BOOLEAN;
typedef uint16_t WORD;
typedef int32_t LONG, HRESULT;
typedef uint32_t DWORD, ULONG, COLORREF;
typedef int64_t LONGLONG;
typedef uint64_t ULONGLONG, UINT64, DWORD64;
typedef size_t SIZE_T;
typedef intptr_t INT_PTR, LONG_PTR, LPARAM, LRESULT;
typedef uintptr_t UINT_PTR, ULONG_PTR, DWORD_PTR, WPARAM;
typedef void *HANDLE;

/* An HWND is an SDL or GLFW window, or comes from WrapXlibWindow or one of its kin, so it is a plain pointer. On
 * Windows it points at a struct HWND__, and programs declare that themselves to avoid windows.h. A handle whose struct
 * has been declared is therefore a pointer to it.
 *
 * Naming a struct in an inner scope declares a new one unless there is one outside, which is how the two are told apart.
 */
#if defined(D3D9_WGPU_BINDGEN)
#define D3D9_HANDLE(name) typedef HANDLE name;
#elif defined(D3D9_WGPU_STRICT_HANDLES)
#define D3D9_HANDLE(name) typedef struct name##__ *name;
#elif defined(__cplusplus)
extern "C++" {
template <class Inner, class Outer> struct D3D9Handle { typedef HANDLE Type; };
template <class Same> struct D3D9Handle<Same, Same> { typedef Same Type; };
}
#define D3D9_HANDLE(name) \
    namespace d3d9_handles { typedef struct name##__ *name##_; } \
    struct name##__; \
    typedef D3D9Handle<d3d9_handles::name##_, ::name##__ *>::Type name;
#elif defined(D3D9_WGPU_H) || !defined(__GNUC__)
/* Other languages' binding generators read d3d9_wgpu.h, and know only standard C. */
#define D3D9_HANDLE(name) typedef HANDLE name;
#else
#pragma GCC system_header
#define D3D9_HANDLE(name) \
    typedef __typeof__(__builtin_choose_expr( \
        __builtin_types_compatible_p(void(struct name##__ *), void(struct name##__ *)), \
        (struct name##__ *)0, (HANDLE)0)) name;
#endif

D3D9_HANDLE(HWND)
D3D9_HANDLE(HDC)
D3D9_HANDLE(HMONITOR)
D3D9_HANDLE(HINSTANCE)
typedef HINSTANCE HMODULE;

#ifdef UNICODE
typedef WCHAR TCHAR;
#else
typedef char TCHAR;
#endif
typedef TCHAR *LPTSTR;
typedef const TCHAR *LPCTSTR;

typedef struct _GUID {
    DWORD Data1;
    WORD Data2;
    WORD Data3;
    BYTE Data4[8];
} GUID, IID;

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
} RECT;

typedef struct tagPOINT {
    LONG x;
    LONG y;
} POINT;

typedef struct tagSIZE {
    LONG cx;
    LONG cy;
} SIZE;

typedef struct tagPALETTEENTRY {
    BYTE peRed;
    BYTE peGreen;
    BYTE peBlue;
    BYTE peFlags;
} PALETTEENTRY;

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
} RGNDATA;

#endif
