/* Between the A functions' text, which is UTF-8, and the W functions'. */
#ifndef D3D9_WGPU_WIN32_WINNLS_H
#define D3D9_WGPU_WIN32_WINNLS_H

#include "windef.h"

#define CP_ACP 0
#define CP_OEMCP 1
#define CP_THREAD_ACP 3
#define CP_UTF8 65001
#define MB_PRECOMPOSED 0x1
#define MB_ERR_INVALID_CHARS 0x8
#define WC_NO_BEST_FIT_CHARS 0x400

D3D9_IMPORT(int, MultiByteToWideChar, (UINT code_page, DWORD flags, LPCSTR text, int length, LPWSTR output, int capacity));
D3D9_IMPORT(int, WideCharToMultiByte, (UINT code_page, DWORD flags, LPCWSTR text, int length, LPSTR output, int capacity,
                                       LPCSTR substitute, BOOL *used_substitute));

#endif
