/* What Microsoft's C library adds to the standard's, and Win32's own string functions. windows.h includes it.
 *
 * Every function here that formats takes Microsoft's formats: `%s` is a string as wide as the format, `%S` one of the
 * other width, `%ld` has 32 bits and `%I64d` has 64.
 */
#ifndef D3D9_WGPU_WIN32_WINCRT_H
#define D3D9_WGPU_WIN32_WINCRT_H

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

#include "windef.h"
#include "wincrtbase.h"

typedef int errno_t;

#define _MAX_PATH MAX_PATH
#define _TRUNCATE ((size_t)-1)
#define STRUNCATE 80
#define _countof ARRAYSIZE
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))

#define _strdup strdup
#define _wcsdup wcsdup
#define _stricmp strcasecmp
#define _strcmpi strcasecmp
#define _strnicmp strncasecmp
#define stricmp strcasecmp
#define strcmpi strcasecmp
#define strnicmp strncasecmp
#define _wcsicmp wcscasecmp
#define _wcsnicmp wcsncasecmp
#define strtok_s strtok_r
#define wcstok_s wcstok
#define _wtoi(text) ((int)wcstol(text, NULL, 10))
#define _wtof(text) wcstod(text, NULL)
#define _isnan __builtin_isnan
#define _finite __builtin_isfinite
#define _alloca __builtin_alloca

/* The standard has these, but GCC's library only from version 14. */
#ifdef __cplusplus
namespace std {
using ::acosf;
using ::asinf;
using ::atan2f;
using ::atanf;
using ::ceilf;
using ::cosf;
using ::expf;
using ::fabsf;
using ::floorf;
using ::fmodf;
using ::logf;
using ::powf;
using ::sinf;
using ::sqrtf;
using ::tanf;
}
#endif

/* The capacity of a buffer whose size the caller does not say. The compiler must not see it, or it would warn. */
#define D3D9_UNBOUNDED ((size_t)1 << 28)
static __inline__ size_t D3D9Unbounded(void) {
    volatile size_t capacity = D3D9_UNBOUNDED;
    return capacity;
}

/* wincrtforms.h is written once, for a character type and the names that go with it. */
#define D3D9_CHAR char
#define D3D9_FORM(narrow, wide) narrow
#include "wincrtforms.h"
#undef D3D9_CHAR
#undef D3D9_FORM

#define D3D9_CHAR wchar_t
#define D3D9_FORM(narrow, wide) wide
#include "wincrtforms.h"
#undef D3D9_CHAR
#undef D3D9_FORM

#define itoa _itoa
#define wsprintf D3D9_AW(wsprintf)
#define wvsprintf D3D9_AW(wvsprintf)
#define lstrlen D3D9_AW(lstrlen)
#define lstrcpy D3D9_AW(lstrcpy)
#define lstrcpyn D3D9_AW(lstrcpyn)
#define lstrcat D3D9_AW(lstrcat)
#define lstrcmp D3D9_AW(lstrcmp)
#define lstrcmpi D3D9_AW(lstrcmpi)

#endif
