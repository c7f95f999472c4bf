/* What Microsoft's C library adds to the standard's, and Win32's own string functions. windows.h includes it.
 *
 * Every function here that formats takes Microsoft's formats: `%s` is a string as wide as the format, `%S` one of the
 * other width, `%ld` has 32 bits and `%I64d` has 64.
 */
#ifndef D3D9_WGPU_WIN32_WINCRT_H
#define D3D9_WGPU_WIN32_WINCRT_H

#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <strings.h>
#include <time.h>
#include <wchar.h>
#include <wctype.h>

#include "windef.h"
#include "wincrtbase.h"

typedef int errno_t;

#define _MAX_PATH MAX_PATH
#define _MAX_DRIVE 3
#define _MAX_DIR 256
#define _MAX_FNAME 256
#define _MAX_EXT 256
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

/* Visual C++ had no INFINITY until 2013, and the programs of Frank Luna's books have one in a namespace. As a constant
 * it serves those too.
 */
#ifdef __cplusplus
#undef INFINITY
#if __cplusplus >= 201103L
constexpr float INFINITY = __builtin_inff();
#else
const float INFINITY = __builtin_inff();
#endif
#endif

/* The capacity of a buffer whose size the caller does not say. The compiler must not see it, or it would warn. */
#define D3D9_UNBOUNDED ((size_t)1 << 28)
static __inline__ size_t D3D9Unbounded(void) {
    volatile size_t capacity = D3D9_UNBOUNDED;
    return capacity;
}

/* The pointers among the arguments of a `scanf_s`, without the capacities between them. */
typedef struct {
    va_list arguments;
    void *pointers[D3D9_MAX_SCAN_TARGETS];
    int count;
} D3D9ScanTargets;

static __inline__ UINT D3D9TakeTarget(void *context, BOOL has_capacity) {
    D3D9ScanTargets *targets = (D3D9ScanTargets *)context;
    targets->pointers[targets->count++] = va_arg(targets->arguments, void *);
    return has_capacity ? va_arg(targets->arguments, UINT) : 0;
}

#define D3D9_EIGHT(at) (at)[0], (at)[1], (at)[2], (at)[3], (at)[4], (at)[5], (at)[6], (at)[7]
#define D3D9_ALL_TARGETS(at) D3D9_EIGHT(at), D3D9_EIGHT(at + 8), D3D9_EIGHT(at + 16), D3D9_EIGHT(at + 24)

static __inline__ errno_t memmove_s(void *target, size_t capacity, const void *source, size_t size) {
    if (!size) return 0;
    if (!target || !source) return EINVAL;
    if (size > capacity) return ERANGE;
    memmove(target, source, size);
    return 0;
}

static __inline__ errno_t memcpy_s(void *target, size_t capacity, const void *source, size_t size) {
    errno_t error = memmove_s(target, capacity, source, size);
    if (error && target) memset(target, 0, capacity);
    return error;
}

static __inline__ size_t fread_s(void *target, size_t capacity, size_t item_size, size_t count, FILE *file) {
    if (!item_size || count <= capacity / item_size) return fread(target, item_size, count, file);
    errno = ERANGE;
    return 0;
}

static __inline__ errno_t localtime_s(struct tm *fields, const time_t *moment) {
    const struct tm *found = fields && moment ? localtime(moment) : NULL;
    if (!found) return EINVAL;
    *fields = *found;
    return 0;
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

/* Visual C++ also has these from before the standard gave them a capacity. */
#ifdef __cplusplus
extern "C++" {
static inline int vswprintf(wchar_t *target, const wchar_t *format, va_list arguments) {
    return _vswprintf(target, format, arguments);
}

static inline int swprintf(wchar_t *target, const wchar_t *format, ...) D3D9_VARIADIC(_vswprintf(target, format, arguments))
}
#endif

#define itoa _itoa
#define vsnprintf_s _vsnprintf_s
#define wsprintf D3D9_AW(wsprintf)
#define wvsprintf D3D9_AW(wvsprintf)
#define lstrlen D3D9_AW(lstrlen)
#define lstrcpy D3D9_AW(lstrcpy)
#define lstrcpyn D3D9_AW(lstrcpyn)
#define lstrcat D3D9_AW(lstrcat)
#define lstrcmp D3D9_AW(lstrcmp)
#define lstrcmpi D3D9_AW(lstrcmpi)

#endif
