/* The types and macros of the Win32 layer, and how it declares a function. */
#ifndef D3D9_WGPU_WIN32_WINDEF_H
#define D3D9_WGPU_WIN32_WINDEF_H

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>

#define D3D9_WGPU_STRICT_HANDLES
#include "../windows.h"

/* The library exports each function under a prefix, so that no other program sees a `Sleep` or a `GetMessageA`. */
#define D3D9_QUOTE(text) #text
#define D3D9_LABEL(prefix, name) __asm__(D3D9_QUOTE(prefix) "d3d9win32_" #name)
#ifdef __cplusplus
#define D3D9_IMPORT_AS(type, name, parameters, symbol) extern "C" type name parameters D3D9_LABEL(__USER_LABEL_PREFIX__, symbol)
#else
#define D3D9_IMPORT_AS(type, name, parameters, symbol) type name parameters D3D9_LABEL(__USER_LABEL_PREFIX__, symbol)
#endif
#define D3D9_IMPORT(type, name, parameters) D3D9_IMPORT_AS(type, name, parameters, name)

/* A function whose A and W forms are one, since no text passes through it. */
#define D3D9_IMPORT_AW(type, name, parameters) \
    D3D9_IMPORT_AS(type, name##A, parameters, name##A); \
    D3D9_IMPORT_AS(type, name##W, parameters, name##A)

#ifdef UNICODE
#define D3D9_AW(name) name##W
#else
#define D3D9_AW(name) name##A
#endif

#define PASCAL
#define WINAPIV
#define FAR
#define NEAR
#define IN
#define OUT
#define OPTIONAL
#define _In_
#define _In_opt_
#define _In_z_
#define _Out_
#define _Out_opt_
#define _Inout_
#define _Inout_opt_
#define _Use_decl_annotations_
#define __forceinline FORCEINLINE
#define __fastcall
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long

/* One that is not listed here fails to compile. */
#ifndef __declspec
#define __declspec(property) D3D9_DECLSPEC_##property
#endif
#define _declspec __declspec
#define D3D9_DECLSPEC_align(bytes) __attribute__((aligned(bytes)))
#define D3D9_DECLSPEC_dllexport __attribute__((visibility("default")))
#define D3D9_DECLSPEC_dllimport
#define D3D9_DECLSPEC_noinline __attribute__((__noinline__))
#define D3D9_DECLSPEC_noreturn __attribute__((__noreturn__))
#define D3D9_DECLSPEC_novtable
#define D3D9_DECLSPEC_selectany __attribute__((weak))
#define D3D9_DECLSPEC_thread __thread

#define DECLARE_HANDLE(name) typedef struct name##__ *name
D3D9_HANDLE(HICON)
D3D9_HANDLE(HBRUSH)
D3D9_HANDLE(HMENU)
typedef HICON HCURSOR;
typedef void *HGDIOBJ;

typedef WORD ATOM;
typedef CHAR *PCHAR, *PSTR;
typedef const CHAR *PCSTR;
typedef WCHAR *PWCHAR, *PWSTR;
typedef const WCHAR *PCWSTR;
typedef TCHAR *PTCHAR, *PTSTR;
typedef const TCHAR *PCTSTR;
typedef INT *PINT, *LPINT;
typedef UINT *PUINT;
typedef LONG *PLONG, *LPLONG;
typedef FLOAT *PFLOAT;
typedef LARGE_INTEGER *PLARGE_INTEGER;

typedef struct tagPOINTS {
    SHORT x;
    SHORT y;
} POINTS;

#define MAKEPOINTS(value) (*(POINTS *)&(value))
#define MAKEWPARAM(low, high) ((WPARAM)(DWORD)MAKELONG(low, high))
#define MAKELPARAM(low, high) ((LPARAM)(DWORD)MAKELONG(low, high))
#define MAKELRESULT(low, high) ((LRESULT)(DWORD)MAKELONG(low, high))
#define SecureZeroMemory ZeroMemory
#define RtlZeroMemory ZeroMemory
#define ARRAYSIZE(array) (sizeof(array) / sizeof((array)[0]))

#if !defined(NOMINMAX) && !defined(min) && !defined(max)
#ifdef __cplusplus
/* As macros they would break the standard library's headers. Where std::min fits as well, it is chosen. */
extern "C++" {
template <class A, class B> struct D3D9Common {
    static A a();
    static B b();
    typedef __typeof__(true ? a() : b()) Type;
};

template <class A, class B> inline typename D3D9Common<A, B>::Type min(A a, B b) {
    typedef typename D3D9Common<A, B>::Type Common;
    return Common(a) < Common(b) ? Common(a) : Common(b);
}

template <class A, class B> inline typename D3D9Common<A, B>::Type max(A a, B b) {
    typedef typename D3D9Common<A, B>::Type Common;
    return Common(a) > Common(b) ? Common(a) : Common(b);
}
}
#else
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif
#endif

#endif
