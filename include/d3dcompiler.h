/* D3DCompile and its kin, for Direct3D 9's profiles: vs_1_1 to vs_3_0, ps_1_1 to ps_3_0, tx_1_0 and fx_2_0. */
#ifndef __D3DCOMPILER_H__
#define __D3DCOMPILER_H__

#include "d3dcommon.h"

#define D3D_COMPILER_VERSION 47
#define D3DCOMPILER_DLL_A "d3dcompiler_47.dll"
#define D3DCOMPILER_DLL_W L"d3dcompiler_47.dll"
#define D3DCOMPILER_DLL TEXT(D3DCOMPILER_DLL_A)

#define D3DCOMPILE_DEBUG 0x1
#define D3DCOMPILE_SKIP_VALIDATION 0x2
#define D3DCOMPILE_SKIP_OPTIMIZATION 0x4
#define D3DCOMPILE_PACK_MATRIX_ROW_MAJOR 0x8
#define D3DCOMPILE_PACK_MATRIX_COLUMN_MAJOR 0x10
#define D3DCOMPILE_PARTIAL_PRECISION 0x20
#define D3DCOMPILE_FORCE_VS_SOFTWARE_NO_OPT 0x40
#define D3DCOMPILE_FORCE_PS_SOFTWARE_NO_OPT 0x80
#define D3DCOMPILE_NO_PRESHADER 0x100
#define D3DCOMPILE_AVOID_FLOW_CONTROL 0x200
#define D3DCOMPILE_PREFER_FLOW_CONTROL 0x400
#define D3DCOMPILE_ENABLE_STRICTNESS 0x800
#define D3DCOMPILE_ENABLE_BACKWARDS_COMPATIBILITY 0x1000
#define D3DCOMPILE_IEEE_STRICTNESS 0x2000
#define D3DCOMPILE_OPTIMIZATION_LEVEL0 0x4000
#define D3DCOMPILE_OPTIMIZATION_LEVEL1 0x0
#define D3DCOMPILE_OPTIMIZATION_LEVEL2 0xc000
#define D3DCOMPILE_OPTIMIZATION_LEVEL3 0x8000
#define D3DCOMPILE_WARNINGS_ARE_ERRORS 0x40000

#define D3DCOMPILE_EFFECT_CHILD_EFFECT 0x1
#define D3DCOMPILE_EFFECT_ALLOW_SLOW_OPS 0x2

#define D3D_DISASM_ENABLE_COLOR_CODE 0x1
#define D3D_DISASM_ENABLE_DEFAULT_VALUE_PRINTS 0x2
#define D3D_DISASM_ENABLE_INSTRUCTION_NUMBERING 0x4
#define D3D_DISASM_ENABLE_INSTRUCTION_CYCLE 0x8
#define D3D_DISASM_DISABLE_DEBUG_INFO 0x10
#define D3D_DISASM_ENABLE_INSTRUCTION_OFFSET 0x20
#define D3D_DISASM_INSTRUCTION_ONLY 0x40
#define D3D_DISASM_PRINT_HEX_LITERALS 0x80

typedef enum D3DCOMPILER_STRIP_FLAGS {
    D3DCOMPILER_STRIP_REFLECTION_DATA = 0x1,
    D3DCOMPILER_STRIP_DEBUG_INFO = 0x2,
    D3DCOMPILER_STRIP_TEST_BLOBS = 0x4,
    D3DCOMPILER_STRIP_PRIVATE_DATA = 0x8,
    D3DCOMPILER_STRIP_FORCE_DWORD = 0x7fffffff
} D3DCOMPILER_STRIP_FLAGS;

/* In place of an include handler: files are looked for beside the one that names them, then in the current folder. */
#define D3D_COMPILE_STANDARD_FILE_INCLUDE ((ID3DInclude *)(UINT_PTR)1)

#ifdef __cplusplus
extern "C" {
#endif

/* `messages` gets the errors and warnings as text, or NULL if there are none. */
HRESULT WINAPI D3DCompile(const void *text, SIZE_T size, const char *name, const D3D_SHADER_MACRO *defines,
    ID3DInclude *include, const char *entry, const char *profile, UINT flags, UINT effect_flags, ID3DBlob **code,
    ID3DBlob **messages);
typedef HRESULT(WINAPI *pD3DCompile)(const void *text, SIZE_T size, const char *name, const D3D_SHADER_MACRO *defines,
    ID3DInclude *include, const char *entry, const char *profile, UINT flags, UINT effect_flags, ID3DBlob **code,
    ID3DBlob **messages);
HRESULT WINAPI D3DCompile2(const void *text, SIZE_T size, const char *name, const D3D_SHADER_MACRO *defines,
    ID3DInclude *include, const char *entry, const char *profile, UINT flags, UINT effect_flags, UINT secondary_flags,
    const void *secondary_data, SIZE_T secondary_size, ID3DBlob **code, ID3DBlob **messages);
HRESULT WINAPI D3DCompileFromFile(const WCHAR *path, const D3D_SHADER_MACRO *defines, ID3DInclude *include,
    const char *entry, const char *profile, UINT flags, UINT effect_flags, ID3DBlob **code, ID3DBlob **messages);

HRESULT WINAPI D3DPreprocess(const void *text, SIZE_T size, const char *name, const D3D_SHADER_MACRO *defines,
    ID3DInclude *include, ID3DBlob **result, ID3DBlob **messages);
typedef HRESULT(WINAPI *pD3DPreprocess)(const void *text, SIZE_T size, const char *name,
    const D3D_SHADER_MACRO *defines, ID3DInclude *include, ID3DBlob **result, ID3DBlob **messages);
HRESULT WINAPI D3DAssemble(const void *text, SIZE_T size, const char *name, const D3D_SHADER_MACRO *defines,
    ID3DInclude *include, UINT flags, ID3DBlob **code, ID3DBlob **messages);

HRESULT WINAPI D3DDisassemble(const void *code, SIZE_T size, UINT flags, const char *comment, ID3DBlob **listing);
typedef HRESULT(WINAPI *pD3DDisassemble)(const void *code, SIZE_T size, UINT flags, const char *comment,
    ID3DBlob **listing);
HRESULT WINAPI D3DStripShader(const void *code, SIZE_T size, UINT flags, ID3DBlob **stripped);

HRESULT WINAPI D3DCreateBlob(SIZE_T size, ID3DBlob **blob);
HRESULT WINAPI D3DReadFileToBlob(const WCHAR *path, ID3DBlob **blob);
HRESULT WINAPI D3DWriteBlobToFile(ID3DBlob *blob, const WCHAR *path, BOOL overwrite);

#ifdef __cplusplus
}
#endif

#endif
