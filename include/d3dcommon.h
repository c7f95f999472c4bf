/* The types that d3dcompiler.h shares with later versions of Direct3D. */
#ifndef __d3dcommon_h__
#define __d3dcommon_h__

#include <unknwn.h>
#include <windows.h>

/* A list of these ends with one whose Name is NULL. */
typedef struct _D3D_SHADER_MACRO {
    const char *Name;
    const char *Definition;
} D3D_SHADER_MACRO, *LPD3D_SHADER_MACRO;

typedef enum _D3D_INCLUDE_TYPE {
    D3D_INCLUDE_LOCAL = 0,
    D3D_INCLUDE_SYSTEM = 1,
    D3D10_INCLUDE_LOCAL = 0,
    D3D10_INCLUDE_SYSTEM = 1,
    D3D_INCLUDE_FORCE_DWORD = 0x7fffffff
} D3D_INCLUDE_TYPE;

/* Bytes that a function returns: bytecode, messages or a file. */
typedef struct ID3D10Blob ID3D10Blob, *LPD3D10BLOB;
typedef ID3D10Blob ID3DBlob, *LPD3DBLOB;
D3D9_INTERFACE_ID(ID3D10Blob, 0x8ba5fb08, 0x5195, 0x40e2, 0xac, 0x58, 0x0d, 0x98, 0x9c, 0x3a, 0x01, 0x02)
#define IID_ID3DBlob IID_ID3D10Blob

#define INTERFACE ID3D10Blob
DECLARE_INTERFACE_(ID3D10Blob, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD_(void *, GetBufferPointer)(THIS) PURE;
    STDMETHOD_(SIZE_T, GetBufferSize)(THIS) PURE;
};
#undef INTERFACE

#define ID3D10Blob_QueryInterface(p, a, b) D3D9_CALL(p)->QueryInterface(D3D9_SELF_(p) a, b)
#define ID3D10Blob_AddRef(p) D3D9_CALL(p)->AddRef(D3D9_SELF(p))
#define ID3D10Blob_Release(p) D3D9_CALL(p)->Release(D3D9_SELF(p))
#define ID3D10Blob_GetBufferPointer(p) D3D9_CALL(p)->GetBufferPointer(D3D9_SELF(p))
#define ID3D10Blob_GetBufferSize(p) D3D9_CALL(p)->GetBufferSize(D3D9_SELF(p))

/* Yours to implement. `parent` is what Open gave for the including file, which stays open meanwhile. */
typedef struct ID3DInclude ID3DInclude, *LPD3DINCLUDE;

#define INTERFACE ID3DInclude
DECLARE_INTERFACE(ID3DInclude) {
    STDMETHOD(Open)(THIS_ D3D_INCLUDE_TYPE kind, const char *name, const void *parent, const void **data,
        UINT *size) PURE;
    STDMETHOD(Close)(THIS_ const void *data) PURE;
};
#undef INTERFACE

#endif
