/* Names that stand for the narrow or the wide form of a function, as UNICODE or _UNICODE chooses. */
#ifndef D3D9_WGPU_WIN32_TCHAR_H
#define D3D9_WGPU_WIN32_TCHAR_H

#include "wincrt.h"

#if defined(UNICODE) || defined(_UNICODE)
#define D3D9_NARROW_OR_WIDE(narrow, wide) wide
#define __T(text) L##text
#else
#define D3D9_NARROW_OR_WIDE(narrow, wide) narrow
#define __T(text) text
#endif

typedef D3D9_NARROW_OR_WIDE(char, wchar_t) _TCHAR;

#define _T(text) __T(text)
#define _TEXT(text) __T(text)

#define _tWinMain D3D9_NARROW_OR_WIDE(WinMain, wWinMain)
#define _tcslen D3D9_NARROW_OR_WIDE(strlen, wcslen)
#define _tcscpy D3D9_NARROW_OR_WIDE(strcpy, wcscpy)
#define _tcsncpy D3D9_NARROW_OR_WIDE(strncpy, wcsncpy)
#define _tcscat D3D9_NARROW_OR_WIDE(strcat, wcscat)
#define _tcsncat D3D9_NARROW_OR_WIDE(strncat, wcsncat)
#define _tcscmp D3D9_NARROW_OR_WIDE(strcmp, wcscmp)
#define _tcsncmp D3D9_NARROW_OR_WIDE(strncmp, wcsncmp)
#define _tcsicmp D3D9_NARROW_OR_WIDE(_stricmp, _wcsicmp)
#define _tcsnicmp D3D9_NARROW_OR_WIDE(_strnicmp, _wcsnicmp)
#define _tcschr D3D9_NARROW_OR_WIDE(strchr, wcschr)
#define _tcsrchr D3D9_NARROW_OR_WIDE(strrchr, wcsrchr)
#define _tcsstr D3D9_NARROW_OR_WIDE(strstr, wcsstr)
#define _tcsdup D3D9_NARROW_OR_WIDE(strdup, wcsdup)
#define _tcstol D3D9_NARROW_OR_WIDE(strtol, wcstol)
#define _tcstoul D3D9_NARROW_OR_WIDE(strtoul, wcstoul)
#define _tcstod D3D9_NARROW_OR_WIDE(strtod, wcstod)
#define _ttoi D3D9_NARROW_OR_WIDE(atoi, _wtoi)
#define _tstoi D3D9_NARROW_OR_WIDE(atoi, _wtoi)
#define _tstof D3D9_NARROW_OR_WIDE(atof, _wtof)
#define _totupper D3D9_NARROW_OR_WIDE(toupper, towupper)
#define _totlower D3D9_NARROW_OR_WIDE(tolower, towlower)
#define _tcscpy_s D3D9_NARROW_OR_WIDE(strcpy_s, wcscpy_s)
#define _tcsncpy_s D3D9_NARROW_OR_WIDE(strncpy_s, wcsncpy_s)
#define _tcscat_s D3D9_NARROW_OR_WIDE(strcat_s, wcscat_s)
#define _tcsncat_s D3D9_NARROW_OR_WIDE(strncat_s, wcsncat_s)
#define _stprintf D3D9_NARROW_OR_WIDE(_sprintf, _swprintf)
#define _vstprintf D3D9_NARROW_OR_WIDE(_vsprintf, _vswprintf)
#define _sntprintf D3D9_NARROW_OR_WIDE(_snprintf, _snwprintf)
#define _vsntprintf D3D9_NARROW_OR_WIDE(_vsnprintf, _vsnwprintf)
#define _stprintf_s D3D9_NARROW_OR_WIDE(sprintf_s, swprintf_s)
#define _vstprintf_s D3D9_NARROW_OR_WIDE(vsprintf_s, vswprintf_s)
#define _sntprintf_s D3D9_NARROW_OR_WIDE(_snprintf_s, _snwprintf_s)
#define _vsntprintf_s D3D9_NARROW_OR_WIDE(_vsnprintf_s, _vsnwprintf_s)
#define _ftprintf_s D3D9_NARROW_OR_WIDE(fprintf_s, fwprintf_s)
#define _stscanf_s D3D9_NARROW_OR_WIDE(sscanf_s, swscanf_s)
#define _ftscanf_s D3D9_NARROW_OR_WIDE(fscanf_s, fwscanf_s)
#define _tsplitpath D3D9_NARROW_OR_WIDE(_splitpath, _wsplitpath)
#define _tsplitpath_s D3D9_NARROW_OR_WIDE(_splitpath_s, _wsplitpath_s)
#define _itot_s D3D9_NARROW_OR_WIDE(_itoa_s, _itow_s)
#define _tfopen D3D9_NARROW_OR_WIDE(_fopen, _wfopen)
#define _tfopen_s D3D9_NARROW_OR_WIDE(fopen_s, _wfopen_s)

#endif
