/* D3DX 8's math, textures and assembler.
 *
 * Its math is D3DX 9's. So are its texture functions, but for the objects that they take, so D3DX 9's header declares
 * them with Direct3D 8's types put in, and each under a name of its own that starts with D3DX8.
 */
#ifndef __D3DX8_H__
#define __D3DX8_H__

#include "d3d8.h"
#include "d3d9begin.h"
#include "d3dx9constants.h"
#include "d3dx9win.h"

#define D3DXASM_DEBUG 0x1
#define D3DXASM_SKIPVALIDATION 0x2

typedef struct ID3DXBuffer ID3DXBuffer, *LPD3DXBUFFER;

#define INTERFACE ID3DXBuffer
DECLARE_INTERFACE_(ID3DXBuffer, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD_(void *, GetBufferPointer)(THIS) PURE;
    STDMETHOD_(DWORD, GetBufferSize)(THIS) PURE;
};
#undef INTERFACE

/* What only D3DX 9 has gets a name that nothing exports. */
typedef struct ID3DXTextureShader ID3DXTextureShader;
#define D3DXSHProjectCubeMap D3DX8SHProjectCubeMap

#include "d3dx8names.h"

/* The guard keeps the two parts from bringing in the rest of D3DX 9. */
#define __D3DX9_H__
#define IDirect3DDevice9 IDirect3DDevice8
#define IDirect3DBaseTexture9 IDirect3DBaseTexture8
#define IDirect3DTexture9 IDirect3DTexture8
#define IDirect3DCubeTexture9 IDirect3DCubeTexture8
#define IDirect3DVolumeTexture9 IDirect3DVolumeTexture8
#define IDirect3DSurface9 IDirect3DSurface8
#define IDirect3DVolume9 IDirect3DVolume8
#include "d3dx9math.h"
#include "d3dx9tex.h"
#undef IDirect3DDevice9
#undef IDirect3DBaseTexture9
#undef IDirect3DTexture9
#undef IDirect3DCubeTexture9
#undef IDirect3DVolumeTexture9
#undef IDirect3DSurface9
#undef IDirect3DVolume9

#define D3DXAssembleShader D3DX8AssembleShader
#define D3DXAssembleShaderFromFileA D3DX8AssembleShaderFromFileA
#define D3DXAssembleShaderFromFileW D3DX8AssembleShaderFromFileW
#define D3DXAssembleShaderFromFile D3DX_NAME_AW(D3DXAssembleShaderFromFile)
#define D3DXGetErrorStringA D3DX8GetErrorStringA
#define D3DXGetErrorStringW D3DX8GetErrorStringW
#define D3DXGetErrorString D3DX_NAME_AW(D3DXGetErrorString)

#ifdef __cplusplus
extern "C" {
#endif

/* `constants` gets a vertex shader's `def`s as tokens for its declaration. */
HRESULT WINAPI D3DXAssembleShader(const void *text, UINT size, DWORD flags, ID3DXBuffer **constants,
    ID3DXBuffer **shader, ID3DXBuffer **messages);
HRESULT WINAPI D3DXAssembleShaderFromFileA(const char *path, DWORD flags, ID3DXBuffer **constants,
    ID3DXBuffer **shader, ID3DXBuffer **messages);
HRESULT WINAPI D3DXAssembleShaderFromFileW(const WCHAR *path, DWORD flags, ID3DXBuffer **constants,
    ID3DXBuffer **shader, ID3DXBuffer **messages);

HRESULT WINAPI D3DXGetErrorStringA(HRESULT code, char *name, UINT capacity);
HRESULT WINAPI D3DXGetErrorStringW(HRESULT code, WCHAR *name, UINT capacity);
HRESULT WINAPI D3DXCreateBuffer(DWORD size, ID3DXBuffer **buffer);
UINT WINAPI D3DXGetFVFVertexSize(DWORD fvf);

#ifdef __cplusplus
}
#endif

#include "d3d9end.h"

#endif
