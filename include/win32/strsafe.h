/* String functions that always end their result with a NUL, and say whether they had to cut it short. */
#ifndef D3D9_WGPU_WIN32_STRSAFE_H
#define D3D9_WGPU_WIN32_STRSAFE_H

#include "wincrt.h"

#define STRSAFE_MAX_CCH 2147483647
#define STRSAFE_E_INSUFFICIENT_BUFFER ((HRESULT)0x8007007a)
#define STRSAFE_E_INVALID_PARAMETER ((HRESULT)0x80070057)

#define D3D9_STRSAFE_FUNCTIONS(Character, form) \
    static __inline__ HRESULT StringCchLength##form(const Character *text, size_t capacity, size_t *length) { \
        size_t count = 0; \
        while (text && count < capacity && text[count]) count++; \
        if (length) *length = count < capacity ? count : 0; \
        return text && count < capacity ? S_OK : STRSAFE_E_INVALID_PARAMETER; \
    } \
    static __inline__ HRESULT StringCchCopyN##form(Character *target, size_t capacity, const Character *source, size_t count) { \
        if (!capacity) return STRSAFE_E_INVALID_PARAMETER; \
        return D3D9Copy##form(target, capacity, source, count) ? S_OK : STRSAFE_E_INSUFFICIENT_BUFFER; \
    } \
    static __inline__ HRESULT StringCchCatN##form(Character *target, size_t capacity, const Character *source, size_t count) { \
        size_t length; \
        if (FAILED(StringCchLength##form(target, capacity, &length))) return STRSAFE_E_INVALID_PARAMETER; \
        return StringCchCopyN##form(target + length, capacity - length, source, count); \
    } \
    static __inline__ HRESULT StringCchCopy##form(Character *target, size_t capacity, const Character *source) { \
        return StringCchCopyN##form(target, capacity, source, capacity); \
    } \
    static __inline__ HRESULT StringCchCat##form(Character *target, size_t capacity, const Character *source) { \
        return StringCchCatN##form(target, capacity, source, capacity); \
    } \
    static __inline__ HRESULT StringCchVPrintf##form(Character *target, size_t capacity, const Character *format, va_list arguments) { \
        if (!capacity) return STRSAFE_E_INVALID_PARAMETER; \
        return D3D9Print##form(target, capacity, format, arguments) < 0 ? STRSAFE_E_INSUFFICIENT_BUFFER : S_OK; \
    } \
    static __inline__ HRESULT StringCchPrintf##form(Character *target, size_t capacity, const Character *format, ...) \
        D3D9_VARIADIC(StringCchVPrintf##form(target, capacity, format, arguments)) \
    static __inline__ HRESULT StringCbCopy##form(Character *target, size_t size, const Character *source) { \
        return StringCchCopy##form(target, size / sizeof(Character), source); \
    } \
    static __inline__ HRESULT StringCbCat##form(Character *target, size_t size, const Character *source) { \
        return StringCchCat##form(target, size / sizeof(Character), source); \
    } \
    static __inline__ HRESULT StringCbPrintf##form(Character *target, size_t size, const Character *format, ...) \
        D3D9_VARIADIC(StringCchVPrintf##form(target, size / sizeof(Character), format, arguments))

D3D9_STRSAFE_FUNCTIONS(char, A)
D3D9_STRSAFE_FUNCTIONS(wchar_t, W)

#define StringCchLength D3D9_AW(StringCchLength)
#define StringCchCopy D3D9_AW(StringCchCopy)
#define StringCchCopyN D3D9_AW(StringCchCopyN)
#define StringCchCat D3D9_AW(StringCchCat)
#define StringCchCatN D3D9_AW(StringCchCatN)
#define StringCchPrintf D3D9_AW(StringCchPrintf)
#define StringCchVPrintf D3D9_AW(StringCchVPrintf)
#define StringCbCopy D3D9_AW(StringCbCopy)
#define StringCbCat D3D9_AW(StringCbCat)
#define StringCbPrintf D3D9_AW(StringCbPrintf)

#endif
