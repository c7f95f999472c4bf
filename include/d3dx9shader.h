/* D3DX's shaders: the preprocessor, the assembler, the HLSL compiler, constant tables and texture shaders. */
#include "d3dx9.h"

#ifndef __D3DX9SHADER_H__
#define __D3DX9SHADER_H__

#define D3DXTX_VERSION(major, minor) (('T' << 24) | ('X' << 16) | ((major) << 8) | (minor))

#define D3DXSHADER_DEBUG 0x1
#define D3DXSHADER_SKIPVALIDATION 0x2
#define D3DXSHADER_SKIPOPTIMIZATION 0x4
#define D3DXSHADER_PACKMATRIX_ROWMAJOR 0x8
#define D3DXSHADER_PACKMATRIX_COLUMNMAJOR 0x10
#define D3DXSHADER_PARTIALPRECISION 0x20
#define D3DXSHADER_FORCE_VS_SOFTWARE_NOOPT 0x40
#define D3DXSHADER_FORCE_PS_SOFTWARE_NOOPT 0x80
#define D3DXSHADER_NO_PRESHADER 0x100
#define D3DXSHADER_AVOID_FLOW_CONTROL 0x200
#define D3DXSHADER_PREFER_FLOW_CONTROL 0x400
#define D3DXSHADER_ENABLE_BACKWARDS_COMPATIBILITY 0x1000
#define D3DXSHADER_IEEE_STRICTNESS 0x2000
#define D3DXSHADER_OPTIMIZATION_LEVEL0 0x4000
#define D3DXSHADER_OPTIMIZATION_LEVEL1 0x0
#define D3DXSHADER_OPTIMIZATION_LEVEL2 0xc000
#define D3DXSHADER_OPTIMIZATION_LEVEL3 0x8000
#define D3DXSHADER_USE_LEGACY_D3DX9_31_DLL 0x10000

#define D3DXCONSTTABLE_LARGEADDRESSAWARE 0x20000

/* What a Get method has returned, or else a name such as "lights[2].color". A handle saves the search. */
typedef const char *D3DXHANDLE;
typedef D3DXHANDLE *LPD3DXHANDLE;

typedef enum _D3DXREGISTER_SET {
    D3DXRS_BOOL = 0,
    D3DXRS_INT4 = 1,
    D3DXRS_FLOAT4 = 2,
    D3DXRS_SAMPLER = 3,
    D3DXRS_FORCE_DWORD = 0x7fffffff
} D3DXREGISTER_SET, *LPD3DXREGISTER_SET;

typedef enum _D3DXPARAMETER_CLASS {
    D3DXPC_SCALAR = 0,
    D3DXPC_VECTOR = 1,
    D3DXPC_MATRIX_ROWS = 2,
    D3DXPC_MATRIX_COLUMNS = 3,
    D3DXPC_OBJECT = 4,
    D3DXPC_STRUCT = 5,
    D3DXPC_FORCE_DWORD = 0x7fffffff
} D3DXPARAMETER_CLASS, *LPD3DXPARAMETER_CLASS;

typedef enum _D3DXPARAMETER_TYPE {
    D3DXPT_VOID = 0,
    D3DXPT_BOOL = 1,
    D3DXPT_INT = 2,
    D3DXPT_FLOAT = 3,
    D3DXPT_STRING = 4,
    D3DXPT_TEXTURE = 5,
    D3DXPT_TEXTURE1D = 6,
    D3DXPT_TEXTURE2D = 7,
    D3DXPT_TEXTURE3D = 8,
    D3DXPT_TEXTURECUBE = 9,
    D3DXPT_SAMPLER = 10,
    D3DXPT_SAMPLER1D = 11,
    D3DXPT_SAMPLER2D = 12,
    D3DXPT_SAMPLER3D = 13,
    D3DXPT_SAMPLERCUBE = 14,
    D3DXPT_PIXELSHADER = 15,
    D3DXPT_VERTEXSHADER = 16,
    D3DXPT_PIXELFRAGMENT = 17,
    D3DXPT_VERTEXFRAGMENT = 18,
    D3DXPT_UNSUPPORTED = 19,
    D3DXPT_FORCE_DWORD = 0x7fffffff
} D3DXPARAMETER_TYPE, *LPD3DXPARAMETER_TYPE;

typedef enum _D3DXINCLUDE_TYPE {
    D3DXINC_LOCAL = 0,
    D3DXINC_SYSTEM = 1,
    D3DXINC_FORCE_DWORD = 0x7fffffff
} D3DXINCLUDE_TYPE, *LPD3DXINCLUDE_TYPE;

/* A list of these ends with one whose Name is NULL. */
typedef struct _D3DXMACRO {
    const char *Name;
    const char *Definition;
} D3DXMACRO, *LPD3DXMACRO;

typedef struct _D3DXSEMANTIC {
    UINT Usage;
    UINT UsageIndex;
} D3DXSEMANTIC, *LPD3DXSEMANTIC;

typedef struct _D3DXCONSTANTTABLE_DESC {
    const char *Creator;
    DWORD Version;
    UINT Constants;
} D3DXCONSTANTTABLE_DESC, *LPD3DXCONSTANTTABLE_DESC;

typedef struct _D3DXCONSTANT_DESC {
    const char *Name;
    D3DXREGISTER_SET RegisterSet;
    UINT RegisterIndex;
    UINT RegisterCount;
    D3DXPARAMETER_CLASS Class;
    D3DXPARAMETER_TYPE Type;
    UINT Rows;
    UINT Columns;
    UINT Elements;
    UINT StructMembers;
    UINT Bytes;
    const void *DefaultValue;
} D3DXCONSTANT_DESC, *LPD3DXCONSTANT_DESC;

typedef struct _D3DXFRAGMENT_DESC {
    const char *Name;
    DWORD Target;
} D3DXFRAGMENT_DESC, *LPD3DXFRAGMENT_DESC;

/* The layout of a shader's CTAB comment. Names, types and defaults are offsets from the start of the first struct. */
typedef struct _D3DXSHADER_CONSTANTTABLE {
    DWORD Size;
    DWORD Creator;
    DWORD Version;
    DWORD Constants;
    DWORD ConstantInfo;
    DWORD Flags;
    DWORD Target;
} D3DXSHADER_CONSTANTTABLE, *LPD3DXSHADER_CONSTANTTABLE;

typedef struct _D3DXSHADER_CONSTANTINFO {
    DWORD Name;
    WORD RegisterSet;
    WORD RegisterIndex;
    WORD RegisterCount;
    WORD Reserved;
    DWORD TypeInfo;
    DWORD DefaultValue;
} D3DXSHADER_CONSTANTINFO, *LPD3DXSHADER_CONSTANTINFO;

typedef struct _D3DXSHADER_TYPEINFO {
    WORD Class;
    WORD Type;
    WORD Rows;
    WORD Columns;
    WORD Elements;
    WORD StructMembers;
    DWORD StructMemberInfo;
} D3DXSHADER_TYPEINFO, *LPD3DXSHADER_TYPEINFO;

typedef struct _D3DXSHADER_STRUCTMEMBERINFO {
    DWORD Name;
    DWORD TypeInfo;
} D3DXSHADER_STRUCTMEMBERINFO, *LPD3DXSHADER_STRUCTMEMBERINFO;

/* Yours to implement. `parent` is what Open gave for the including file, which stays open meanwhile. */
typedef struct ID3DXInclude ID3DXInclude, *LPD3DXINCLUDE;

#define INTERFACE ID3DXInclude
DECLARE_INTERFACE(ID3DXInclude) {
    STDMETHOD(Open)(THIS_ D3DXINCLUDE_TYPE kind, const char *name, const void *parent, const void **data,
        UINT *size) PURE;
    STDMETHOD(Close)(THIS_ const void *data) PURE;
};
#undef INTERFACE

/* Where a shader expects its uniforms. Each setter writes the device's registers at once. */
typedef struct ID3DXConstantTable ID3DXConstantTable, *LPD3DXCONSTANTTABLE;
D3D9_INTERFACE_ID(ID3DXConstantTable, 0xab3c758f, 0x093e, 0x4356, 0xb7, 0x62, 0x4d, 0xb1, 0x8f, 0x1b, 0x3a, 0x01)

#define INTERFACE ID3DXConstantTable
DECLARE_INTERFACE_(ID3DXConstantTable, ID3DXBuffer) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD_(void *, GetBufferPointer)(THIS) PURE;
    STDMETHOD_(DWORD, GetBufferSize)(THIS) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DXCONSTANTTABLE_DESC *desc) PURE;
    STDMETHOD(GetConstantDesc)(THIS_ D3DXHANDLE constant, D3DXCONSTANT_DESC *descs, UINT *count) PURE;
    STDMETHOD_(UINT, GetSamplerIndex)(THIS_ D3DXHANDLE constant) PURE;
    STDMETHOD_(D3DXHANDLE, GetConstant)(THIS_ D3DXHANDLE parent, UINT index) PURE;
    STDMETHOD_(D3DXHANDLE, GetConstantByName)(THIS_ D3DXHANDLE parent, const char *name) PURE;
    STDMETHOD_(D3DXHANDLE, GetConstantElement)(THIS_ D3DXHANDLE array, UINT index) PURE;
    STDMETHOD(SetDefaults)(THIS_ IDirect3DDevice9 *device) PURE;
    STDMETHOD(SetValue)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const void *data, UINT size) PURE;
    STDMETHOD(SetBool)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, BOOL value) PURE;
    STDMETHOD(SetBoolArray)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const BOOL *values, UINT count) PURE;
    STDMETHOD(SetInt)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, INT value) PURE;
    STDMETHOD(SetIntArray)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const INT *values, UINT count) PURE;
    STDMETHOD(SetFloat)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, FLOAT value) PURE;
    STDMETHOD(SetFloatArray)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const FLOAT *values, UINT count) PURE;
    STDMETHOD(SetVector)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const D3DXVECTOR4 *vector) PURE;
    STDMETHOD(SetVectorArray)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const D3DXVECTOR4 *vectors,
        UINT count) PURE;
    STDMETHOD(SetMatrix)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const D3DXMATRIX *matrix) PURE;
    STDMETHOD(SetMatrixArray)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const D3DXMATRIX *matrices,
        UINT count) PURE;
    STDMETHOD(SetMatrixPointerArray)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const D3DXMATRIX **matrices,
        UINT count) PURE;
    STDMETHOD(SetMatrixTranspose)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const D3DXMATRIX *matrix) PURE;
    STDMETHOD(SetMatrixTransposeArray)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant, const D3DXMATRIX *matrices,
        UINT count) PURE;
    STDMETHOD(SetMatrixTransposePointerArray)(THIS_ IDirect3DDevice9 *device, D3DXHANDLE constant,
        const D3DXMATRIX **matrices, UINT count) PURE;
};
#undef INTERFACE

/* A function compiled for tx_1_0, with its uniforms. D3DXFillTextureTX runs it for each texel, on the CPU. */
typedef struct ID3DXTextureShader ID3DXTextureShader, *LPD3DXTEXTURESHADER;
D3D9_INTERFACE_ID(ID3DXTextureShader, 0x3e3d67f8, 0xaa7a, 0x405d, 0xa8, 0x57, 0xba, 0x01, 0xd4, 0x75, 0x84, 0x26)

#define INTERFACE ID3DXTextureShader
DECLARE_INTERFACE_(ID3DXTextureShader, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetFunction)(THIS_ ID3DXBuffer **function) PURE;
    STDMETHOD(GetConstantBuffer)(THIS_ ID3DXBuffer **registers) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DXCONSTANTTABLE_DESC *desc) PURE;
    STDMETHOD(GetConstantDesc)(THIS_ D3DXHANDLE constant, D3DXCONSTANT_DESC *descs, UINT *count) PURE;
    STDMETHOD_(D3DXHANDLE, GetConstant)(THIS_ D3DXHANDLE parent, UINT index) PURE;
    STDMETHOD_(D3DXHANDLE, GetConstantByName)(THIS_ D3DXHANDLE parent, const char *name) PURE;
    STDMETHOD_(D3DXHANDLE, GetConstantElement)(THIS_ D3DXHANDLE array, UINT index) PURE;
    STDMETHOD(SetDefaults)(THIS) PURE;
    STDMETHOD(SetValue)(THIS_ D3DXHANDLE constant, const void *data, UINT size) PURE;
    STDMETHOD(SetBool)(THIS_ D3DXHANDLE constant, BOOL value) PURE;
    STDMETHOD(SetBoolArray)(THIS_ D3DXHANDLE constant, const BOOL *values, UINT count) PURE;
    STDMETHOD(SetInt)(THIS_ D3DXHANDLE constant, INT value) PURE;
    STDMETHOD(SetIntArray)(THIS_ D3DXHANDLE constant, const INT *values, UINT count) PURE;
    STDMETHOD(SetFloat)(THIS_ D3DXHANDLE constant, FLOAT value) PURE;
    STDMETHOD(SetFloatArray)(THIS_ D3DXHANDLE constant, const FLOAT *values, UINT count) PURE;
    STDMETHOD(SetVector)(THIS_ D3DXHANDLE constant, const D3DXVECTOR4 *vector) PURE;
    STDMETHOD(SetVectorArray)(THIS_ D3DXHANDLE constant, const D3DXVECTOR4 *vectors, UINT count) PURE;
    STDMETHOD(SetMatrix)(THIS_ D3DXHANDLE constant, const D3DXMATRIX *matrix) PURE;
    STDMETHOD(SetMatrixArray)(THIS_ D3DXHANDLE constant, const D3DXMATRIX *matrices, UINT count) PURE;
    STDMETHOD(SetMatrixPointerArray)(THIS_ D3DXHANDLE constant, const D3DXMATRIX **matrices, UINT count) PURE;
    STDMETHOD(SetMatrixTranspose)(THIS_ D3DXHANDLE constant, const D3DXMATRIX *matrix) PURE;
    STDMETHOD(SetMatrixTransposeArray)(THIS_ D3DXHANDLE constant, const D3DXMATRIX *matrices, UINT count) PURE;
    STDMETHOD(SetMatrixTransposePointerArray)(THIS_ D3DXHANDLE constant, const D3DXMATRIX **matrices, UINT count) PURE;
};
#undef INTERFACE

/* Only declared. Microsoft's D3DX has had no fragment linker since version 42. */
typedef struct ID3DXFragmentLinker ID3DXFragmentLinker, *LPD3DXFRAGMENTLINKER;
D3D9_INTERFACE_ID(ID3DXFragmentLinker, 0x1a2c0cc2, 0xe5b6, 0x4ebc, 0x9e, 0x8d, 0x39, 0x0e, 0x05, 0x78, 0x11, 0xb6)

#define INTERFACE ID3DXFragmentLinker
DECLARE_INTERFACE_(ID3DXFragmentLinker, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE;
    STDMETHOD_(UINT, GetNumberOfFragments)(THIS) PURE;
    STDMETHOD_(D3DXHANDLE, GetFragmentHandleByIndex)(THIS_ UINT index) PURE;
    STDMETHOD_(D3DXHANDLE, GetFragmentHandleByName)(THIS_ const char *name) PURE;
    STDMETHOD(GetFragmentDesc)(THIS_ D3DXHANDLE fragment, D3DXFRAGMENT_DESC *desc) PURE;
    STDMETHOD(AddFragments)(THIS_ const DWORD *fragments) PURE;
    STDMETHOD(GetAllFragments)(THIS_ ID3DXBuffer **buffer) PURE;
    STDMETHOD(GetFragment)(THIS_ D3DXHANDLE fragment, ID3DXBuffer **buffer) PURE;
    STDMETHOD(LinkShader)(THIS_ const char *profile, DWORD flags, const D3DXHANDLE *fragments, UINT count,
        ID3DXBuffer **shader, ID3DXBuffer **messages) PURE;
    STDMETHOD(LinkVertexShader)(THIS_ const char *profile, DWORD flags, const D3DXHANDLE *fragments, UINT count,
        IDirect3DVertexShader9 **shader, ID3DXBuffer **messages) PURE;
    STDMETHOD(LinkPixelShader)(THIS_ const char *profile, DWORD flags, const D3DXHANDLE *fragments, UINT count,
        IDirect3DPixelShader9 **shader, ID3DXBuffer **messages) PURE;
    STDMETHOD(ClearCache)(THIS) PURE;
};
#undef INTERFACE

#define ID3DXInclude_Open(p, a, b, c, d, e) D3D9_CALL(p)->Open(D3D9_SELF_(p) a, b, c, d, e)
#define ID3DXInclude_Close(p, a) D3D9_CALL(p)->Close(D3D9_SELF_(p) a)

#define ID3DXConstantTable_QueryInterface(p, a, b) D3D9_CALL(p)->QueryInterface(D3D9_SELF_(p) a, b)
#define ID3DXConstantTable_AddRef(p) D3D9_CALL(p)->AddRef(D3D9_SELF(p))
#define ID3DXConstantTable_Release(p) D3D9_CALL(p)->Release(D3D9_SELF(p))
#define ID3DXConstantTable_GetBufferPointer(p) D3D9_CALL(p)->GetBufferPointer(D3D9_SELF(p))
#define ID3DXConstantTable_GetBufferSize(p) D3D9_CALL(p)->GetBufferSize(D3D9_SELF(p))
#define ID3DXConstantTable_GetDesc(p, a) D3D9_CALL(p)->GetDesc(D3D9_SELF_(p) a)
#define ID3DXConstantTable_GetConstantDesc(p, a, b, c) D3D9_CALL(p)->GetConstantDesc(D3D9_SELF_(p) a, b, c)
#define ID3DXConstantTable_GetSamplerIndex(p, a) D3D9_CALL(p)->GetSamplerIndex(D3D9_SELF_(p) a)
#define ID3DXConstantTable_GetConstant(p, a, b) D3D9_CALL(p)->GetConstant(D3D9_SELF_(p) a, b)
#define ID3DXConstantTable_GetConstantByName(p, a, b) D3D9_CALL(p)->GetConstantByName(D3D9_SELF_(p) a, b)
#define ID3DXConstantTable_GetConstantElement(p, a, b) D3D9_CALL(p)->GetConstantElement(D3D9_SELF_(p) a, b)
#define ID3DXConstantTable_SetDefaults(p, a) D3D9_CALL(p)->SetDefaults(D3D9_SELF_(p) a)
#define ID3DXConstantTable_SetValue(p, a, b, c, d) D3D9_CALL(p)->SetValue(D3D9_SELF_(p) a, b, c, d)
#define ID3DXConstantTable_SetBool(p, a, b, c) D3D9_CALL(p)->SetBool(D3D9_SELF_(p) a, b, c)
#define ID3DXConstantTable_SetBoolArray(p, a, b, c, d) D3D9_CALL(p)->SetBoolArray(D3D9_SELF_(p) a, b, c, d)
#define ID3DXConstantTable_SetInt(p, a, b, c) D3D9_CALL(p)->SetInt(D3D9_SELF_(p) a, b, c)
#define ID3DXConstantTable_SetIntArray(p, a, b, c, d) D3D9_CALL(p)->SetIntArray(D3D9_SELF_(p) a, b, c, d)
#define ID3DXConstantTable_SetFloat(p, a, b, c) D3D9_CALL(p)->SetFloat(D3D9_SELF_(p) a, b, c)
#define ID3DXConstantTable_SetFloatArray(p, a, b, c, d) D3D9_CALL(p)->SetFloatArray(D3D9_SELF_(p) a, b, c, d)
#define ID3DXConstantTable_SetVector(p, a, b, c) D3D9_CALL(p)->SetVector(D3D9_SELF_(p) a, b, c)
#define ID3DXConstantTable_SetVectorArray(p, a, b, c, d) D3D9_CALL(p)->SetVectorArray(D3D9_SELF_(p) a, b, c, d)
#define ID3DXConstantTable_SetMatrix(p, a, b, c) D3D9_CALL(p)->SetMatrix(D3D9_SELF_(p) a, b, c)
#define ID3DXConstantTable_SetMatrixArray(p, a, b, c, d) D3D9_CALL(p)->SetMatrixArray(D3D9_SELF_(p) a, b, c, d)
#define ID3DXConstantTable_SetMatrixPointerArray(p, a, b, c, d) \
    D3D9_CALL(p)->SetMatrixPointerArray(D3D9_SELF_(p) a, b, c, d)
#define ID3DXConstantTable_SetMatrixTranspose(p, a, b, c) D3D9_CALL(p)->SetMatrixTranspose(D3D9_SELF_(p) a, b, c)
#define ID3DXConstantTable_SetMatrixTransposeArray(p, a, b, c, d) \
    D3D9_CALL(p)->SetMatrixTransposeArray(D3D9_SELF_(p) a, b, c, d)
#define ID3DXConstantTable_SetMatrixTransposePointerArray(p, a, b, c, d) \
    D3D9_CALL(p)->SetMatrixTransposePointerArray(D3D9_SELF_(p) a, b, c, d)

#ifdef __cplusplus
extern "C" {
#endif

/* `messages` gets the errors and warnings as text, or NULL if there are none. Any output may be NULL.
 * The FromResource functions read a Windows executable, and are only declared. */
HRESULT WINAPI D3DXPreprocessShader(const char *text, UINT size, const D3DXMACRO *defines, ID3DXInclude *include,
    ID3DXBuffer **result, ID3DXBuffer **messages);
HRESULT WINAPI D3DXPreprocessShaderFromFileA(const char *path, const D3DXMACRO *defines, ID3DXInclude *include,
    ID3DXBuffer **result, ID3DXBuffer **messages);
HRESULT WINAPI D3DXPreprocessShaderFromFileW(const WCHAR *path, const D3DXMACRO *defines, ID3DXInclude *include,
    ID3DXBuffer **result, ID3DXBuffer **messages);
HRESULT WINAPI D3DXPreprocessShaderFromResourceA(HMODULE module, const char *resource, const D3DXMACRO *defines,
    ID3DXInclude *include, ID3DXBuffer **result, ID3DXBuffer **messages);
HRESULT WINAPI D3DXPreprocessShaderFromResourceW(HMODULE module, const WCHAR *resource, const D3DXMACRO *defines,
    ID3DXInclude *include, ID3DXBuffer **result, ID3DXBuffer **messages);
#define D3DXPreprocessShaderFromFile D3DX_NAME_AW(D3DXPreprocessShaderFromFile)
#define D3DXPreprocessShaderFromResource D3DX_NAME_AW(D3DXPreprocessShaderFromResource)

HRESULT WINAPI D3DXAssembleShader(const char *text, UINT size, const D3DXMACRO *defines, ID3DXInclude *include,
    DWORD flags, ID3DXBuffer **shader, ID3DXBuffer **messages);
HRESULT WINAPI D3DXAssembleShaderFromFileA(const char *path, const D3DXMACRO *defines, ID3DXInclude *include,
    DWORD flags, ID3DXBuffer **shader, ID3DXBuffer **messages);
HRESULT WINAPI D3DXAssembleShaderFromFileW(const WCHAR *path, const D3DXMACRO *defines, ID3DXInclude *include,
    DWORD flags, ID3DXBuffer **shader, ID3DXBuffer **messages);
HRESULT WINAPI D3DXAssembleShaderFromResourceA(HMODULE module, const char *resource, const D3DXMACRO *defines,
    ID3DXInclude *include, DWORD flags, ID3DXBuffer **shader, ID3DXBuffer **messages);
HRESULT WINAPI D3DXAssembleShaderFromResourceW(HMODULE module, const WCHAR *resource, const D3DXMACRO *defines,
    ID3DXInclude *include, DWORD flags, ID3DXBuffer **shader, ID3DXBuffer **messages);
#define D3DXAssembleShaderFromFile D3DX_NAME_AW(D3DXAssembleShaderFromFile)
#define D3DXAssembleShaderFromResource D3DX_NAME_AW(D3DXAssembleShaderFromResource)

HRESULT WINAPI D3DXCompileShader(const char *text, UINT size, const D3DXMACRO *defines, ID3DXInclude *include,
    const char *entry, const char *profile, DWORD flags, ID3DXBuffer **shader, ID3DXBuffer **messages,
    ID3DXConstantTable **constants);
HRESULT WINAPI D3DXCompileShaderFromFileA(const char *path, const D3DXMACRO *defines, ID3DXInclude *include,
    const char *entry, const char *profile, DWORD flags, ID3DXBuffer **shader, ID3DXBuffer **messages,
    ID3DXConstantTable **constants);
HRESULT WINAPI D3DXCompileShaderFromFileW(const WCHAR *path, const D3DXMACRO *defines, ID3DXInclude *include,
    const char *entry, const char *profile, DWORD flags, ID3DXBuffer **shader, ID3DXBuffer **messages,
    ID3DXConstantTable **constants);
HRESULT WINAPI D3DXCompileShaderFromResourceA(HMODULE module, const char *resource, const D3DXMACRO *defines,
    ID3DXInclude *include, const char *entry, const char *profile, DWORD flags, ID3DXBuffer **shader,
    ID3DXBuffer **messages, ID3DXConstantTable **constants);
HRESULT WINAPI D3DXCompileShaderFromResourceW(HMODULE module, const WCHAR *resource, const D3DXMACRO *defines,
    ID3DXInclude *include, const char *entry, const char *profile, DWORD flags, ID3DXBuffer **shader,
    ID3DXBuffer **messages, ID3DXConstantTable **constants);
#define D3DXCompileShaderFromFile D3DX_NAME_AW(D3DXCompileShaderFromFile)
#define D3DXCompileShaderFromResource D3DX_NAME_AW(D3DXCompileShaderFromResource)

HRESULT WINAPI D3DXDisassembleShader(const DWORD *shader, BOOL as_html, const char *comment, ID3DXBuffer **listing);

/* The highest profile that a device runs. */
const char *WINAPI D3DXGetVertexShaderProfile(IDirect3DDevice9 *device);
const char *WINAPI D3DXGetPixelShaderProfile(IDirect3DDevice9 *device);

UINT WINAPI D3DXGetShaderSize(const DWORD *shader);
DWORD WINAPI D3DXGetShaderVersion(const DWORD *shader);
HRESULT WINAPI D3DXFindShaderComment(const DWORD *shader, DWORD fourcc, const void **data, UINT *size);
/* `semantics` has room for MAXD3DDECLLENGTH, and `names` for 16. */
HRESULT WINAPI D3DXGetShaderInputSemantics(const DWORD *shader, D3DXSEMANTIC *semantics, UINT *count);
HRESULT WINAPI D3DXGetShaderOutputSemantics(const DWORD *shader, D3DXSEMANTIC *semantics, UINT *count);
HRESULT WINAPI D3DXGetShaderSamplers(const DWORD *shader, const char **names, UINT *count);
HRESULT WINAPI D3DXGetShaderConstantTable(const DWORD *shader, ID3DXConstantTable **constants);
HRESULT WINAPI D3DXGetShaderConstantTableEx(const DWORD *shader, DWORD flags, ID3DXConstantTable **constants);

HRESULT WINAPI D3DXCreateTextureShader(const DWORD *function, ID3DXTextureShader **shader);

HRESULT WINAPI D3DXCreateFragmentLinker(IDirect3DDevice9 *device, UINT cache_size, ID3DXFragmentLinker **linker);
HRESULT WINAPI D3DXCreateFragmentLinkerEx(IDirect3DDevice9 *device, UINT cache_size, DWORD flags,
    ID3DXFragmentLinker **linker);

#ifdef __cplusplus
}
#endif

#endif
