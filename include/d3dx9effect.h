/* D3DX's effects: shaders, states and parameters, from a .fx source or an fx_2_0 binary.
 *
 * To draw: SetTechnique, Begin, and for each pass BeginPass, the draws and EndPass; then End. A parameter that changes
 * within a pass reaches the device at CommitChanges. */
#include "d3dx9.h"

#ifndef __D3DX9EFFECT_H__
#define __D3DX9EFFECT_H__

/* For Begin. The first saves a state block's Capture and Apply. */
#define D3DXFX_DONOTSAVESTATE 0x1
#define D3DXFX_DONOTSAVESHADERSTATE 0x2
#define D3DXFX_DONOTSAVESAMPLERSTATE 0x4

/* For creation, beside the D3DXSHADER_ flags. */
#define D3DXFX_NOT_CLONEABLE 0x800
#define D3DXFX_LARGEADDRESSAWARE 0x20000

#define D3DX_PARAMETER_SHARED 0x1
#define D3DX_PARAMETER_LITERAL 0x2
#define D3DX_PARAMETER_ANNOTATION 0x4

typedef struct _D3DXEFFECT_DESC {
    const char *Creator;
    UINT Parameters;
    UINT Techniques;
    UINT Functions;
} D3DXEFFECT_DESC;

typedef struct _D3DXPARAMETER_DESC {
    const char *Name;
    const char *Semantic;
    D3DXPARAMETER_CLASS Class;
    D3DXPARAMETER_TYPE Type;
    UINT Rows;
    UINT Columns;
    UINT Elements;
    UINT Annotations;
    UINT StructMembers;
    DWORD Flags;
    UINT Bytes;
} D3DXPARAMETER_DESC;

typedef struct _D3DXTECHNIQUE_DESC {
    const char *Name;
    UINT Passes;
    UINT Annotations;
} D3DXTECHNIQUE_DESC;

typedef struct _D3DXPASS_DESC {
    const char *Name;
    UINT Annotations;
    const DWORD *pVertexShaderFunction;
    const DWORD *pPixelShaderFunction;
} D3DXPASS_DESC;

typedef struct _D3DXFUNCTION_DESC {
    const char *Name;
    UINT Annotations;
} D3DXFUNCTION_DESC;

typedef struct ID3DXEffectPool ID3DXEffectPool, *LPD3DXEFFECTPOOL;
typedef struct ID3DXBaseEffect ID3DXBaseEffect, *LPD3DXBASEEFFECT;
typedef struct ID3DXEffectStateManager ID3DXEffectStateManager, *LPD3DXEFFECTSTATEMANAGER;
typedef struct ID3DXEffect ID3DXEffect, *LPD3DXEFFECT;
typedef struct ID3DXEffectCompiler ID3DXEffectCompiler, *LPD3DXEFFECTCOMPILER;

D3D9_INTERFACE_ID(ID3DXEffectPool, 0x9537ab04, 0x3250, 0x412e, 0x82, 0x13, 0xfc, 0xd2, 0xf8, 0x67, 0x79, 0x33)
D3D9_INTERFACE_ID(ID3DXBaseEffect, 0x017c18ac, 0x103f, 0x4417, 0x8c, 0x51, 0x6b, 0xf6, 0xef, 0x1e, 0x56, 0xbe)
D3D9_INTERFACE_ID(ID3DXEffectStateManager, 0x79aab587, 0x6dbc, 0x4fa7, 0x82, 0xde, 0x37, 0xfa, 0x17, 0x81, 0xc5, 0xce)
D3D9_INTERFACE_ID(ID3DXEffect, 0xf6ceb4b3, 0x4e4c, 0x40dd, 0xb8, 0x83, 0x8d, 0x8d, 0xe5, 0xea, 0x0c, 0xd5)
D3D9_INTERFACE_ID(ID3DXEffectCompiler, 0x51b8a949, 0x1a31, 0x47e6, 0xbe, 0xa0, 0x4b, 0x30, 0xdb, 0x53, 0xf1, 0xe0)

/* The effects that are made with one pool have one value for each `shared` parameter of the same name and type. */
#define INTERFACE ID3DXEffectPool
DECLARE_INTERFACE_(ID3DXEffectPool, IUnknown) {
    D3D9_UNKNOWN_METHODS
};
#undef INTERFACE

#define D3DX_BASE_EFFECT_METHODS \
    D3D9_UNKNOWN_METHODS \
    STDMETHOD(GetDesc)(THIS_ D3DXEFFECT_DESC *desc) PURE; \
    STDMETHOD(GetParameterDesc)(THIS_ D3DXHANDLE parameter, D3DXPARAMETER_DESC *desc) PURE; \
    STDMETHOD(GetTechniqueDesc)(THIS_ D3DXHANDLE technique, D3DXTECHNIQUE_DESC *desc) PURE; \
    STDMETHOD(GetPassDesc)(THIS_ D3DXHANDLE pass, D3DXPASS_DESC *desc) PURE; \
    STDMETHOD(GetFunctionDesc)(THIS_ D3DXHANDLE function, D3DXFUNCTION_DESC *desc) PURE; \
    STDMETHOD_(D3DXHANDLE, GetParameter)(THIS_ D3DXHANDLE parent, UINT index) PURE; \
    STDMETHOD_(D3DXHANDLE, GetParameterByName)(THIS_ D3DXHANDLE parent, const char *name) PURE; \
    STDMETHOD_(D3DXHANDLE, GetParameterBySemantic)(THIS_ D3DXHANDLE parent, const char *semantic) PURE; \
    STDMETHOD_(D3DXHANDLE, GetParameterElement)(THIS_ D3DXHANDLE array, UINT index) PURE; \
    STDMETHOD_(D3DXHANDLE, GetTechnique)(THIS_ UINT index) PURE; \
    STDMETHOD_(D3DXHANDLE, GetTechniqueByName)(THIS_ const char *name) PURE; \
    STDMETHOD_(D3DXHANDLE, GetPass)(THIS_ D3DXHANDLE technique, UINT index) PURE; \
    STDMETHOD_(D3DXHANDLE, GetPassByName)(THIS_ D3DXHANDLE technique, const char *name) PURE; \
    STDMETHOD_(D3DXHANDLE, GetFunction)(THIS_ UINT index) PURE; \
    STDMETHOD_(D3DXHANDLE, GetFunctionByName)(THIS_ const char *name) PURE; \
    STDMETHOD_(D3DXHANDLE, GetAnnotation)(THIS_ D3DXHANDLE owner, UINT index) PURE; \
    STDMETHOD_(D3DXHANDLE, GetAnnotationByName)(THIS_ D3DXHANDLE owner, const char *name) PURE; \
    STDMETHOD(SetValue)(THIS_ D3DXHANDLE parameter, const void *data, UINT size) PURE; \
    STDMETHOD(GetValue)(THIS_ D3DXHANDLE parameter, void *data, UINT size) PURE; \
    STDMETHOD(SetBool)(THIS_ D3DXHANDLE parameter, BOOL value) PURE; \
    STDMETHOD(GetBool)(THIS_ D3DXHANDLE parameter, BOOL *value) PURE; \
    STDMETHOD(SetBoolArray)(THIS_ D3DXHANDLE parameter, const BOOL *values, UINT count) PURE; \
    STDMETHOD(GetBoolArray)(THIS_ D3DXHANDLE parameter, BOOL *values, UINT count) PURE; \
    STDMETHOD(SetInt)(THIS_ D3DXHANDLE parameter, INT value) PURE; \
    STDMETHOD(GetInt)(THIS_ D3DXHANDLE parameter, INT *value) PURE; \
    STDMETHOD(SetIntArray)(THIS_ D3DXHANDLE parameter, const INT *values, UINT count) PURE; \
    STDMETHOD(GetIntArray)(THIS_ D3DXHANDLE parameter, INT *values, UINT count) PURE; \
    STDMETHOD(SetFloat)(THIS_ D3DXHANDLE parameter, FLOAT value) PURE; \
    STDMETHOD(GetFloat)(THIS_ D3DXHANDLE parameter, FLOAT *value) PURE; \
    STDMETHOD(SetFloatArray)(THIS_ D3DXHANDLE parameter, const FLOAT *values, UINT count) PURE; \
    STDMETHOD(GetFloatArray)(THIS_ D3DXHANDLE parameter, FLOAT *values, UINT count) PURE; \
    STDMETHOD(SetVector)(THIS_ D3DXHANDLE parameter, const D3DXVECTOR4 *vector) PURE; \
    STDMETHOD(GetVector)(THIS_ D3DXHANDLE parameter, D3DXVECTOR4 *vector) PURE; \
    STDMETHOD(SetVectorArray)(THIS_ D3DXHANDLE parameter, const D3DXVECTOR4 *vectors, UINT count) PURE; \
    STDMETHOD(GetVectorArray)(THIS_ D3DXHANDLE parameter, D3DXVECTOR4 *vectors, UINT count) PURE; \
    STDMETHOD(SetMatrix)(THIS_ D3DXHANDLE parameter, const D3DXMATRIX *matrix) PURE; \
    STDMETHOD(GetMatrix)(THIS_ D3DXHANDLE parameter, D3DXMATRIX *matrix) PURE; \
    STDMETHOD(SetMatrixArray)(THIS_ D3DXHANDLE parameter, const D3DXMATRIX *matrices, UINT count) PURE; \
    STDMETHOD(GetMatrixArray)(THIS_ D3DXHANDLE parameter, D3DXMATRIX *matrices, UINT count) PURE; \
    STDMETHOD(SetMatrixPointerArray)(THIS_ D3DXHANDLE parameter, const D3DXMATRIX **matrices, UINT count) PURE; \
    STDMETHOD(GetMatrixPointerArray)(THIS_ D3DXHANDLE parameter, D3DXMATRIX **matrices, UINT count) PURE; \
    STDMETHOD(SetMatrixTranspose)(THIS_ D3DXHANDLE parameter, const D3DXMATRIX *matrix) PURE; \
    STDMETHOD(GetMatrixTranspose)(THIS_ D3DXHANDLE parameter, D3DXMATRIX *matrix) PURE; \
    STDMETHOD(SetMatrixTransposeArray)(THIS_ D3DXHANDLE parameter, const D3DXMATRIX *matrices, UINT count) PURE; \
    STDMETHOD(GetMatrixTransposeArray)(THIS_ D3DXHANDLE parameter, D3DXMATRIX *matrices, UINT count) PURE; \
    STDMETHOD(SetMatrixTransposePointerArray)(THIS_ D3DXHANDLE parameter, const D3DXMATRIX **matrices, \
        UINT count) PURE; \
    STDMETHOD(GetMatrixTransposePointerArray)(THIS_ D3DXHANDLE parameter, D3DXMATRIX **matrices, UINT count) PURE; \
    STDMETHOD(SetString)(THIS_ D3DXHANDLE parameter, const char *string) PURE; \
    STDMETHOD(GetString)(THIS_ D3DXHANDLE parameter, const char **string) PURE; \
    STDMETHOD(SetTexture)(THIS_ D3DXHANDLE parameter, IDirect3DBaseTexture9 *texture) PURE; \
    STDMETHOD(GetTexture)(THIS_ D3DXHANDLE parameter, IDirect3DBaseTexture9 **texture) PURE; \
    STDMETHOD(GetPixelShader)(THIS_ D3DXHANDLE parameter, IDirect3DPixelShader9 **shader) PURE; \
    STDMETHOD(GetVertexShader)(THIS_ D3DXHANDLE parameter, IDirect3DVertexShader9 **shader) PURE; \
    STDMETHOD(SetArrayRange)(THIS_ D3DXHANDLE parameter, UINT first, UINT last) PURE;

#define INTERFACE ID3DXBaseEffect
DECLARE_INTERFACE_(ID3DXBaseEffect, IUnknown) {
    D3DX_BASE_EFFECT_METHODS
};
#undef INTERFACE

/* The application implements this, to get the calls that an effect would make on the device. */
#define INTERFACE ID3DXEffectStateManager
DECLARE_INTERFACE_(ID3DXEffectStateManager, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(SetTransform)(THIS_ D3DTRANSFORMSTATETYPE state, const D3DMATRIX *matrix) PURE;
    STDMETHOD(SetMaterial)(THIS_ const D3DMATERIAL9 *material) PURE;
    STDMETHOD(SetLight)(THIS_ DWORD index, const D3DLIGHT9 *light) PURE;
    STDMETHOD(LightEnable)(THIS_ DWORD index, BOOL enable) PURE;
    STDMETHOD(SetRenderState)(THIS_ D3DRENDERSTATETYPE state, DWORD value) PURE;
    STDMETHOD(SetTexture)(THIS_ DWORD sampler, IDirect3DBaseTexture9 *texture) PURE;
    STDMETHOD(SetTextureStageState)(THIS_ DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD value) PURE;
    STDMETHOD(SetSamplerState)(THIS_ DWORD sampler, D3DSAMPLERSTATETYPE state, DWORD value) PURE;
    STDMETHOD(SetNPatchMode)(THIS_ FLOAT segments) PURE;
    STDMETHOD(SetFVF)(THIS_ DWORD fvf) PURE;
    STDMETHOD(SetVertexShader)(THIS_ IDirect3DVertexShader9 *shader) PURE;
    STDMETHOD(SetVertexShaderConstantF)(THIS_ UINT first, const FLOAT *data, UINT count) PURE;
    STDMETHOD(SetVertexShaderConstantI)(THIS_ UINT first, const INT *data, UINT count) PURE;
    STDMETHOD(SetVertexShaderConstantB)(THIS_ UINT first, const BOOL *data, UINT count) PURE;
    STDMETHOD(SetPixelShader)(THIS_ IDirect3DPixelShader9 *shader) PURE;
    STDMETHOD(SetPixelShaderConstantF)(THIS_ UINT first, const FLOAT *data, UINT count) PURE;
    STDMETHOD(SetPixelShaderConstantI)(THIS_ UINT first, const INT *data, UINT count) PURE;
    STDMETHOD(SetPixelShaderConstantB)(THIS_ UINT first, const BOOL *data, UINT count) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXEffect
DECLARE_INTERFACE_(ID3DXEffect, ID3DXBaseEffect) {
    D3DX_BASE_EFFECT_METHODS
    STDMETHOD(GetPool)(THIS_ ID3DXEffectPool **pool) PURE;
    STDMETHOD(SetTechnique)(THIS_ D3DXHANDLE technique) PURE;
    STDMETHOD_(D3DXHANDLE, GetCurrentTechnique)(THIS) PURE;
    STDMETHOD(ValidateTechnique)(THIS_ D3DXHANDLE technique) PURE;
    STDMETHOD(FindNextValidTechnique)(THIS_ D3DXHANDLE after, D3DXHANDLE *technique) PURE;
    STDMETHOD_(BOOL, IsParameterUsed)(THIS_ D3DXHANDLE parameter, D3DXHANDLE technique) PURE;
    STDMETHOD(Begin)(THIS_ UINT *passes, DWORD flags) PURE;
    STDMETHOD(BeginPass)(THIS_ UINT pass) PURE;
    STDMETHOD(CommitChanges)(THIS) PURE;
    STDMETHOD(EndPass)(THIS) PURE;
    STDMETHOD(End)(THIS) PURE;
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE;
    STDMETHOD(OnLostDevice)(THIS) PURE;
    STDMETHOD(OnResetDevice)(THIS) PURE;
    STDMETHOD(SetStateManager)(THIS_ ID3DXEffectStateManager *manager) PURE;
    STDMETHOD(GetStateManager)(THIS_ ID3DXEffectStateManager **manager) PURE;
    STDMETHOD(BeginParameterBlock)(THIS) PURE;
    STDMETHOD_(D3DXHANDLE, EndParameterBlock)(THIS) PURE;
    STDMETHOD(ApplyParameterBlock)(THIS_ D3DXHANDLE block) PURE;
    STDMETHOD(DeleteParameterBlock)(THIS_ D3DXHANDLE block) PURE;
    STDMETHOD(CloneEffect)(THIS_ IDirect3DDevice9 *device, ID3DXEffect **effect) PURE;
    STDMETHOD(SetRawValue)(THIS_ D3DXHANDLE parameter, const void *data, UINT offset, UINT size) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXEffectCompiler
DECLARE_INTERFACE_(ID3DXEffectCompiler, ID3DXBaseEffect) {
    D3DX_BASE_EFFECT_METHODS
    STDMETHOD(SetLiteral)(THIS_ D3DXHANDLE parameter, BOOL literal) PURE;
    STDMETHOD(GetLiteral)(THIS_ D3DXHANDLE parameter, BOOL *literal) PURE;
    STDMETHOD(CompileEffect)(THIS_ DWORD flags, ID3DXBuffer **effect, ID3DXBuffer **messages) PURE;
    STDMETHOD(CompileShader)(THIS_ D3DXHANDLE function, const char *profile, DWORD flags, ID3DXBuffer **shader,
        ID3DXBuffer **messages, ID3DXConstantTable **constants) PURE;
};
#undef INTERFACE

#ifdef __cplusplus
extern "C" {
#endif

HRESULT WINAPI D3DXCreateEffectPool(ID3DXEffectPool **pool);

HRESULT WINAPI D3DXCreateEffect(IDirect3DDevice9 *device, const void *data, UINT size, const D3DXMACRO *defines,
    ID3DXInclude *include, DWORD flags, ID3DXEffectPool *pool, ID3DXEffect **effect, ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectFromFileA(IDirect3DDevice9 *device, const char *path, const D3DXMACRO *defines,
    ID3DXInclude *include, DWORD flags, ID3DXEffectPool *pool, ID3DXEffect **effect, ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectFromFileW(IDirect3DDevice9 *device, const WCHAR *path, const D3DXMACRO *defines,
    ID3DXInclude *include, DWORD flags, ID3DXEffectPool *pool, ID3DXEffect **effect, ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectFromResourceA(IDirect3DDevice9 *device, HMODULE module, const char *resource,
    const D3DXMACRO *defines, ID3DXInclude *include, DWORD flags, ID3DXEffectPool *pool, ID3DXEffect **effect,
    ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectFromResourceW(IDirect3DDevice9 *device, HMODULE module, const WCHAR *resource,
    const D3DXMACRO *defines, ID3DXInclude *include, DWORD flags, ID3DXEffectPool *pool, ID3DXEffect **effect,
    ID3DXBuffer **messages);
#define D3DXCreateEffectFromFile D3DX_NAME_AW(D3DXCreateEffectFromFile)
#define D3DXCreateEffectFromResource D3DX_NAME_AW(D3DXCreateEffectFromResource)

/* `skipped` lists the parameters whose registers the application sets itself. Each must have a `register`. */
HRESULT WINAPI D3DXCreateEffectEx(IDirect3DDevice9 *device, const void *data, UINT size, const D3DXMACRO *defines,
    ID3DXInclude *include, const char *skipped, DWORD flags, ID3DXEffectPool *pool, ID3DXEffect **effect,
    ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectFromFileExA(IDirect3DDevice9 *device, const char *path, const D3DXMACRO *defines,
    ID3DXInclude *include, const char *skipped, DWORD flags, ID3DXEffectPool *pool, ID3DXEffect **effect,
    ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectFromFileExW(IDirect3DDevice9 *device, const WCHAR *path, const D3DXMACRO *defines,
    ID3DXInclude *include, const char *skipped, DWORD flags, ID3DXEffectPool *pool, ID3DXEffect **effect,
    ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectFromResourceExA(IDirect3DDevice9 *device, HMODULE module, const char *resource,
    const D3DXMACRO *defines, ID3DXInclude *include, const char *skipped, DWORD flags, ID3DXEffectPool *pool,
    ID3DXEffect **effect, ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectFromResourceExW(IDirect3DDevice9 *device, HMODULE module, const WCHAR *resource,
    const D3DXMACRO *defines, ID3DXInclude *include, const char *skipped, DWORD flags, ID3DXEffectPool *pool,
    ID3DXEffect **effect, ID3DXBuffer **messages);
#define D3DXCreateEffectFromFileEx D3DX_NAME_AW(D3DXCreateEffectFromFileEx)
#define D3DXCreateEffectFromResourceEx D3DX_NAME_AW(D3DXCreateEffectFromResourceEx)

HRESULT WINAPI D3DXCreateEffectCompiler(const char *data, UINT size, const D3DXMACRO *defines, ID3DXInclude *include,
    DWORD flags, ID3DXEffectCompiler **compiler, ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectCompilerFromFileA(const char *path, const D3DXMACRO *defines, ID3DXInclude *include,
    DWORD flags, ID3DXEffectCompiler **compiler, ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectCompilerFromFileW(const WCHAR *path, const D3DXMACRO *defines, ID3DXInclude *include,
    DWORD flags, ID3DXEffectCompiler **compiler, ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectCompilerFromResourceA(HMODULE module, const char *resource, const D3DXMACRO *defines,
    ID3DXInclude *include, DWORD flags, ID3DXEffectCompiler **compiler, ID3DXBuffer **messages);
HRESULT WINAPI D3DXCreateEffectCompilerFromResourceW(HMODULE module, const WCHAR *resource, const D3DXMACRO *defines,
    ID3DXInclude *include, DWORD flags, ID3DXEffectCompiler **compiler, ID3DXBuffer **messages);
#define D3DXCreateEffectCompilerFromFile D3DX_NAME_AW(D3DXCreateEffectCompilerFromFile)
#define D3DXCreateEffectCompilerFromResource D3DX_NAME_AW(D3DXCreateEffectCompilerFromResource)

HRESULT WINAPI D3DXDisassembleEffect(ID3DXEffect *effect, BOOL as_html, ID3DXBuffer **listing);

#ifdef __cplusplus
}
#endif

#endif
