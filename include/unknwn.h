/* IUnknown, and the macros that declare a COM interface as a C++ class or as a C struct with `lpVtbl`. */
#ifndef D3D9_WGPU_UNKNWN_H
#define D3D9_WGPU_UNKNWN_H

#include "d3d9begin.h"

/* A port's own headers may have brought COM already. Then IUnknown, REFIID and __uuidof are theirs. */
#if defined(D3D9_WGPU_FOREIGN_WINDOWS_H) && defined(DECLARE_INTERFACE_)
#define D3D9_WGPU_FOREIGN_COM
#endif

#define D3D9_GUID(name, a, b, c, d0, d1, d2, d3, d4, d5, d6, d7) \
    static const GUID name __attribute__((unused)) = {a, b, c, {d0, d1, d2, d3, d4, d5, d6, d7}}
#ifndef DEFINE_GUID
#define DEFINE_GUID D3D9_GUID
#endif

#if defined(D3D9_WGPU_FOREIGN_COM)

#ifdef __CRT_UUID_DECL
#define D3D9_UUIDOF __CRT_UUID_DECL
#endif

#elif defined(__cplusplus)

typedef const GUID &REFGUID, &REFIID;

extern "C++" {
inline bool IsEqualGUID(REFGUID a, REFGUID b) { return memcmp(&a, &b, sizeof a) == 0; }
inline bool operator==(REFGUID a, REFGUID b) { return IsEqualGUID(a, b); }
inline bool operator!=(REFGUID a, REFGUID b) { return !IsEqualGUID(a, b); }

template <class T> struct D3D9InterfaceId;
template <class T> struct D3D9InterfaceId<T *> : D3D9InterfaceId<T> {};
template <class T> struct D3D9InterfaceId<const T> : D3D9InterfaceId<T> {};
}

#define __uuidof(type_or_value) (D3D9InterfaceId<__typeof__(type_or_value)>::get())
#define IID_PPV_ARGS(pointer) __uuidof(**(pointer)), reinterpret_cast<void **>(pointer)
#define D3D9_UUIDOF(type, a, b, c, d0, d1, d2, d3, d4, d5, d6, d7) \
    extern "C++" { \
    template <> struct D3D9InterfaceId<type> { \
        static REFGUID get() { return IID_##type; } \
    }; \
    }

#else

typedef const GUID *REFGUID, *REFIID;

#define IsEqualGUID(a, b) (memcmp((a), (b), sizeof(GUID)) == 0)

#endif

#ifndef D3D9_UUIDOF
#define D3D9_UUIDOF(type, a, b, c, d0, d1, d2, d3, d4, d5, d6, d7)
#endif
#define D3D9_INTERFACE_ID(type, a, b, c, d0, d1, d2, d3, d4, d5, d6, d7) \
    D3D9_GUID(IID_##type, a, b, c, d0, d1, d2, d3, d4, d5, d6, d7); \
    D3D9_UUIDOF(type, a, b, c, d0, d1, d2, d3, d4, d5, d6, d7)

#ifndef IsEqualIID
#define IsEqualIID IsEqualGUID
#endif
#ifndef STDMETHODIMP
#define STDMETHODIMP HRESULT
#define STDMETHODIMP_(type) type
#endif
#ifndef EXTERN_C
#ifdef __cplusplus
#define EXTERN_C extern "C"
#else
#define EXTERN_C extern
#endif
#endif
#ifndef STDAPI
#define STDAPI EXTERN_C HRESULT
#define STDAPI_(type) EXTERN_C type
#endif

/* Objective-C and Wayland's headers use this word themselves. */
#if !defined(interface) && !defined(__OBJC__) && !defined(WAYLAND_UTIL_H) && !defined(D3D9_WGPU_NO_INTERFACE_MACRO)
#define interface struct
#define D3D9_WGPU_DEFINED_INTERFACE
#endif

/* DXVK's leave the object out of a method's arguments in C, so these are always ours. */
#undef DECLARE_INTERFACE
#undef DECLARE_INTERFACE_
#undef STDMETHOD
#undef STDMETHOD_
#undef THIS
#undef THIS_
#undef PURE

#if defined(__cplusplus) && !defined(CINTERFACE)

#define DECLARE_INTERFACE(name) struct name
#define DECLARE_INTERFACE_(name, base) struct name : public base
#define STDMETHOD(name) virtual HRESULT name
#define STDMETHOD_(type, name) virtual type name
#define THIS void
#define THIS_
#define PURE = 0
#define D3D9_CALL(object) (object)
#define D3D9_SELF(object)
#define D3D9_SELF_(object)

#else

/* `__extension__` lets C99 declare the type again. */
#define DECLARE_INTERFACE(name) \
    __extension__ typedef struct name name; \
    typedef struct name##Vtbl name##Vtbl; \
    struct name { \
        const name##Vtbl *lpVtbl; \
    }; \
    struct name##Vtbl
#define DECLARE_INTERFACE_(name, base) DECLARE_INTERFACE(name)
#define STDMETHOD(name) HRESULT(*name)
#define STDMETHOD_(type, name) type(*name)
#define THIS INTERFACE *This
#define THIS_ INTERFACE *This,
#define PURE
#define D3D9_CALL(object) (object)->lpVtbl
#define D3D9_SELF(object) object
#define D3D9_SELF_(object) object,

#endif

#define D3D9_UNKNOWN_METHODS \
    STDMETHOD(QueryInterface)(THIS_ REFIID id, void **object) PURE; \
    STDMETHOD_(ULONG, AddRef)(THIS) PURE; \
    STDMETHOD_(ULONG, Release)(THIS) PURE;

typedef struct IUnknown IUnknown, *LPUNKNOWN;

#ifndef D3D9_WGPU_FOREIGN_COM
D3D9_INTERFACE_ID(IUnknown, 0x00000000, 0x0000, 0x0000, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x46)

#define INTERFACE IUnknown
DECLARE_INTERFACE(IUnknown) {
    D3D9_UNKNOWN_METHODS
};
#undef INTERFACE

#define IUnknown_QueryInterface(p, a, b) D3D9_CALL(p)->QueryInterface(D3D9_SELF_(p) a, b)
#define IUnknown_AddRef(p) D3D9_CALL(p)->AddRef(D3D9_SELF(p))
#define IUnknown_Release(p) D3D9_CALL(p)->Release(D3D9_SELF(p))
#endif

#include "d3d9end.h"

#endif
