/* The part of Win32 that Direct3D 9 and the renderers written for it lean on. Not for Windows, which has its own.
 *
 * A port may have a windows.h of its own, or DXVK's. That one then keeps its types, and this one adds what it lacks.
 */
#ifndef D3D9_WGPU_WINDOWS_H
#define D3D9_WGPU_WINDOWS_H

#ifdef _WIN32
#error "On Windows use the SDK's headers, and take only d3d9_wgpu.h from this folder."
#endif

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define D3D9_NAMELESS __extension__

#if defined(DECLARE_UUIDOF_HELPER) || (defined(WINAPI) && (defined(_WINDOWS_) || defined(_INC_WINDOWS)))
#define D3D9_WGPU_FOREIGN_WINDOWS_H
#endif
#ifndef D3D9_WGPU_FOREIGN_WINDOWS_H
#include "windowstypes.h"
#endif

/* These can be spelled in one way only, so declaring them again does no harm. */
typedef char CHAR;
typedef uint8_t UCHAR, UINT8;
typedef int16_t SHORT;
typedef uint16_t USHORT, UINT16;
typedef int32_t INT, WINBOOL;
typedef uint32_t UINT, UINT32;
typedef float FLOAT;
typedef double DOUBLE;
typedef void *PVOID, *LPVOID;
typedef const void *LPCVOID;
typedef BYTE *PBYTE, *LPBYTE;
typedef WORD *LPWORD;
typedef DWORD *PDWORD, *LPDWORD;
typedef WINBOOL *LPBOOL;
typedef char *LPSTR;
typedef const char *LPCSTR;
typedef WCHAR *LPWSTR;
typedef const WCHAR *LPCWSTR;
typedef GUID CLSID, *LPGUID;
typedef RECT *PRECT, *LPRECT;
typedef const RECT *LPCRECT;
typedef POINT *PPOINT, *LPPOINT;
typedef SIZE *LPSIZE;
typedef PALETTEENTRY *LPPALETTEENTRY;
typedef RGNDATA *LPRGNDATA;

#ifdef UNICODE
#define D3D9_TEXT(text) L##text
#else
#define D3D9_TEXT(text) text
#endif

#ifndef _WINDOWS_
#define _WINDOWS_
#endif
#ifndef WINAPI
#define WINAPI
#endif
#ifndef APIENTRY
#define APIENTRY
#endif
#ifndef CALLBACK
#define CALLBACK
#endif
#ifndef STDMETHODCALLTYPE
#define STDMETHODCALLTYPE
#endif
#ifndef __stdcall
#define __stdcall
#endif
#ifndef __cdecl
#define __cdecl
#endif
#ifndef FORCEINLINE
#define FORCEINLINE __inline__ __attribute__((always_inline))
#endif
#ifndef CONST
#define CONST const
#endif
#ifndef VOID
#define VOID void
#endif
#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#ifndef MAX_PATH
#define MAX_PATH 260
#endif
#ifndef TEXT
#define TEXT(text) D3D9_TEXT(text)
#endif

#ifndef LOWORD
#define LOWORD(value) ((WORD)((DWORD_PTR)(value) & 0xffff))
#endif
#ifndef HIWORD
#define HIWORD(value) ((WORD)(((DWORD_PTR)(value) >> 16) & 0xffff))
#endif
#ifndef LOBYTE
#define LOBYTE(value) ((BYTE)((DWORD_PTR)(value) & 0xff))
#endif
#ifndef HIBYTE
#define HIBYTE(value) ((BYTE)(((DWORD_PTR)(value) >> 8) & 0xff))
#endif
#ifndef MAKEWORD
#define MAKEWORD(low, high) ((WORD)(LOBYTE(low) | (LOBYTE(high) << 8)))
#endif
#ifndef MAKELONG
#define MAKELONG(low, high) ((LONG)(LOWORD(low) | ((DWORD)LOWORD(high) << 16)))
#endif
#ifndef ZeroMemory
#define ZeroMemory(target, size) memset((void *)(target), 0, (size))
#endif
#ifndef FillMemory
#define FillMemory(target, size, value) memset((void *)(target), (value), (size))
#endif
#ifndef CopyMemory
#define CopyMemory(target, source, size) memcpy((target), (source), (size))
#endif
#ifndef MoveMemory
#define MoveMemory(target, source, size) memmove((target), (source), (size))
#endif
#ifndef UNREFERENCED_PARAMETER
#define UNREFERENCED_PARAMETER(name) ((void)(name))
#endif

#ifndef MAKE_HRESULT
#define MAKE_HRESULT(severity, facility, code) \
    ((HRESULT)(((DWORD)(severity) << 31) | ((DWORD)(facility) << 16) | (DWORD)(code)))
#endif
#ifndef SUCCEEDED
#define SUCCEEDED(result) ((HRESULT)(result) >= 0)
#endif
#ifndef FAILED
#define FAILED(result) ((HRESULT)(result) < 0)
#endif
#ifndef HRESULT_CODE
#define HRESULT_CODE(result) ((result) & 0xffff)
#endif
#ifndef HRESULT_FACILITY
#define HRESULT_FACILITY(result) (((result) >> 16) & 0x1fff)
#endif

#ifndef S_OK
#define S_OK ((HRESULT)0)
#endif
#ifndef S_FALSE
#define S_FALSE ((HRESULT)1)
#endif
#ifndef E_NOTIMPL
#define E_NOTIMPL ((HRESULT)0x80004001)
#endif
#ifndef E_NOINTERFACE
#define E_NOINTERFACE ((HRESULT)0x80004002)
#endif
#ifndef E_POINTER
#define E_POINTER ((HRESULT)0x80004003)
#endif
#ifndef E_ABORT
#define E_ABORT ((HRESULT)0x80004004)
#endif
#ifndef E_FAIL
#define E_FAIL ((HRESULT)0x80004005)
#endif
#ifndef E_UNEXPECTED
#define E_UNEXPECTED ((HRESULT)0x8000ffff)
#endif
#ifndef E_OUTOFMEMORY
#define E_OUTOFMEMORY ((HRESULT)0x8007000e)
#endif
#ifndef E_INVALIDARG
#define E_INVALIDARG ((HRESULT)0x80070057)
#endif

#endif
