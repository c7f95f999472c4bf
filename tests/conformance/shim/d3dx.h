/* What D3DX's tests need beyond win32.h. Each of their files gets it first, from the command line. */
#pragma once

#include <float.h>
#include <stddef.h>
#include <sys/stat.h>
#include <unistd.h>

#include "wine/test.h"

#define COBJMACROS

/* What d3dx9.h needs. */

#define DECLARE_INTERFACE_IID_(name, base, id) DECLARE_INTERFACE_(name, base)
#define STDAPI HRESULT
#define LF_FACESIZE 32
typedef double DOUBLE;
typedef GUID *LPGUID;
typedef struct IStream IStream;

#define TEXT_METRICS(character) { \
    LONG tmHeight, tmAscent, tmDescent, tmInternalLeading, tmExternalLeading, tmAveCharWidth, tmMaxCharWidth; \
    LONG tmWeight, tmOverhang, tmDigitizedAspectX, tmDigitizedAspectY; \
    character tmFirstChar, tmLastChar, tmDefaultChar, tmBreakChar; \
    BYTE tmItalic, tmUnderlined, tmStruckOut, tmPitchAndFamily, tmCharSet; }
typedef struct TEXT_METRICS(BYTE) TEXTMETRICA;
typedef struct TEXT_METRICS(WCHAR) TEXTMETRICW;
typedef struct _GLYPHMETRICSFLOAT GLYPHMETRICSFLOAT;

/* What the tests need. */

#define CALLBACK
#define MAX_PATH 260
#define CopyMemory memcpy
#define CONTAINING_RECORD(pointer, type, field) ((type *)((char *)(pointer) - offsetof(type, field)))
#define InterlockedIncrement(counter) __sync_add_and_fetch(counter, 1)
#define InterlockedDecrement(counter) __sync_sub_and_fetch(counter, 1)

enum { FW_DONTCARE = 0, FW_BOLD = 700, ANSI_CHARSET = 0, DEFAULT_CHARSET = 1, OUT_DEFAULT_PRECIS = 0 };
enum { OUT_RASTER_PRECIS = 6, DEFAULT_QUALITY = 0, ANTIALIASED_QUALITY = 4, DEFAULT_PITCH = 0, VARIABLE_PITCH = 2 };
enum { DT_TOP = 0, DT_LEFT = 0, DT_CENTER = 1, DT_RIGHT = 2, DT_VCENTER = 4, DT_BOTTOM = 8, DT_WORDBREAK = 0x10 };
enum { DT_SINGLELINE = 0x20, DT_NOCLIP = 0x100, DT_CALCRECT = 0x400 };

#define SetRectEmpty(rect) SetRect(rect, 0, 0, 0, 0)

/* Files are only ever created and written. Each test has a folder of its own, which `run` removes. */
static inline const char *with_slashes(const char *path) {
    static char copy[MAX_PATH];
    snprintf(copy, sizeof(copy), "%s", path);
    for (char *c = copy; (c = strchr(c, '\\'));) *c = '/';
    return copy;
}

/* Not the current folder, so that an #include is found only by way of the file that names it. */
static inline void GetTempPathA(size_t size, char *path) {
    mkdir("temp", 0700);
    strcat(getcwd(path, size - 6), "/temp/");
}

#define CreateFileA(path, ...) (fopen(with_slashes(path), "wb") ?: INVALID_HANDLE_VALUE)
#define WriteFile(file, data, size, written, overlapped) ((*(written) = fwrite(data, 1, size, file)) == (size))
#define CloseHandle(file) fclose(file)
#define CreateDirectoryA(path, security) (!mkdir(path, 0700))
#define DeleteFileA(path) (!remove(with_slashes(path)))
#define RemoveDirectoryA DeleteFileA
#define HRESULT_FROM_WIN32(error) E_FAIL

#define MultiByteToWideChar(page, flags, text, length, wide, size) swprintf(wide, size, L"%s", text)
#define lstrcpyW wcscpy
#define lstrcatW wcscat

#define skip_(file, line) skip
#define trace_(file, line) trace
#define winetest_debug 2
#define debugstr_a(text) ((text) ? (text) : "(null)")
#define debugstr_guid(guid) "a GUID"

/* Here it excuses only Windows XP, Vista and the debug runtime. */
#undef broken
#define broken(condition) 0

/* The fields of a DDS header, for which surface.c includes <ddraw.h>. */
enum { DDSD_CAPS = 1, DDSD_HEIGHT = 2, DDSD_WIDTH = 4, DDSD_PITCH = 8, DDSD_PIXELFORMAT = 0x1000 };
enum { DDSD_MIPMAPCOUNT = 0x20000, DDSD_LINEARSIZE = 0x80000, DDSD_DEPTH = 0x800000 };
enum { DDSCAPS_ALPHA = 2, DDSCAPS_COMPLEX = 8, DDSCAPS_PALETTE = 0x100, DDSCAPS_TEXTURE = 0x1000 };
enum { DDSCAPS2_CUBEMAP = 0x200, DDSCAPS2_CUBEMAP_POSITIVEX = 0x400, DDSCAPS2_CUBEMAP_ALLFACES = 0xfc00 };
enum { DDSCAPS2_VOLUME = 0x200000 };

#include <d3dx9.h>

/* Written by d3dx.py: turns each call of a D3DX function into a call through harness_export. */
#include "exports.h"
