/* Direct3D 9 and 9Ex: the COM interfaces, for C and C++. The flat functions are in d3d9_wgpu.h. */
#ifndef _D3D9_H_
#define _D3D9_H_

#include <stdlib.h>

#include "d3d9begin.h"
#include "d3d9caps.h"
#include "d3d9constants.h"
#include "d3d9types.h"
#include "unknwn.h"

#ifdef D3D_DEBUG_INFO
#define D3D_SDK_VERSION (32 | 0x80000000)
#define D3D9b_SDK_VERSION (31 | 0x80000000)
#else
#define D3D_SDK_VERSION 32
#define D3D9b_SDK_VERSION 31
#endif

typedef struct IDirect3D9 IDirect3D9, *LPDIRECT3D9, *PDIRECT3D9;
D3D9_INTERFACE_ID(IDirect3D9, 0x81bdcbca, 0x64d4, 0x426d, 0xae, 0x8d, 0xad, 0x01, 0x47, 0xf4, 0x27, 0x5c)
typedef struct IDirect3D9Ex IDirect3D9Ex, *LPDIRECT3D9EX, *PDIRECT3D9EX;
D3D9_INTERFACE_ID(IDirect3D9Ex, 0x02177241, 0x69fc, 0x400c, 0x8f, 0xf1, 0x93, 0xa4, 0x4d, 0xf6, 0x86, 0x1d)
typedef struct IDirect3DDevice9 IDirect3DDevice9, *LPDIRECT3DDEVICE9, *PDIRECT3DDEVICE9;
D3D9_INTERFACE_ID(IDirect3DDevice9, 0xd0223b96, 0xbf7a, 0x43fd, 0x92, 0xbd, 0xa4, 0x3b, 0x0d, 0x82, 0xb9, 0xeb)
typedef struct IDirect3DDevice9Ex IDirect3DDevice9Ex, *LPDIRECT3DDEVICE9EX, *PDIRECT3DDEVICE9EX;
D3D9_INTERFACE_ID(IDirect3DDevice9Ex, 0xb18b10ce, 0x2649, 0x405a, 0x87, 0x0f, 0x95, 0xf7, 0x77, 0xd4, 0x31, 0x3a)
typedef struct IDirect3DResource9 IDirect3DResource9, *LPDIRECT3DRESOURCE9, *PDIRECT3DRESOURCE9;
D3D9_INTERFACE_ID(IDirect3DResource9, 0x05eec05d, 0x8f7d, 0x4362, 0xb9, 0x99, 0xd1, 0xba, 0xf3, 0x57, 0xc7, 0x04)
typedef struct IDirect3DBaseTexture9 IDirect3DBaseTexture9, *LPDIRECT3DBASETEXTURE9, *PDIRECT3DBASETEXTURE9;
D3D9_INTERFACE_ID(IDirect3DBaseTexture9, 0x580ca87e, 0x1d3c, 0x4d54, 0x99, 0x1d, 0xb7, 0xd3, 0xe3, 0xc2, 0x98, 0xce)
typedef struct IDirect3DTexture9 IDirect3DTexture9, *LPDIRECT3DTEXTURE9, *PDIRECT3DTEXTURE9;
D3D9_INTERFACE_ID(IDirect3DTexture9, 0x85c31227, 0x3de5, 0x4f00, 0x9b, 0x3a, 0xf1, 0x1a, 0xc3, 0x8c, 0x18, 0xb5)
typedef struct IDirect3DCubeTexture9 IDirect3DCubeTexture9, *LPDIRECT3DCUBETEXTURE9, *PDIRECT3DCUBETEXTURE9;
D3D9_INTERFACE_ID(IDirect3DCubeTexture9, 0xfff32f81, 0xd953, 0x473a, 0x92, 0x23, 0x93, 0xd6, 0x52, 0xab, 0xa9, 0x3f)
typedef struct IDirect3DVolumeTexture9 IDirect3DVolumeTexture9, *LPDIRECT3DVOLUMETEXTURE9, *PDIRECT3DVOLUMETEXTURE9;
D3D9_INTERFACE_ID(IDirect3DVolumeTexture9, 0x2518526c, 0xe789, 0x4111, 0xa7, 0xb9, 0x47, 0xef, 0x32, 0x8d, 0x13, 0xe6)
typedef struct IDirect3DVertexBuffer9 IDirect3DVertexBuffer9, *LPDIRECT3DVERTEXBUFFER9, *PDIRECT3DVERTEXBUFFER9;
D3D9_INTERFACE_ID(IDirect3DVertexBuffer9, 0xb64bb1b5, 0xfd70, 0x4df6, 0xbf, 0x91, 0x19, 0xd0, 0xa1, 0x24, 0x55, 0xe3)
typedef struct IDirect3DIndexBuffer9 IDirect3DIndexBuffer9, *LPDIRECT3DINDEXBUFFER9, *PDIRECT3DINDEXBUFFER9;
D3D9_INTERFACE_ID(IDirect3DIndexBuffer9, 0x7c9dd65e, 0xd3f7, 0x4529, 0xac, 0xee, 0x78, 0x58, 0x30, 0xac, 0xde, 0x35)
typedef struct IDirect3DSurface9 IDirect3DSurface9, *LPDIRECT3DSURFACE9, *PDIRECT3DSURFACE9;
D3D9_INTERFACE_ID(IDirect3DSurface9, 0x0cfbaf3a, 0x9ff6, 0x429a, 0x99, 0xb3, 0xa2, 0x79, 0x6a, 0xf8, 0xb8, 0x9b)
typedef struct IDirect3DVolume9 IDirect3DVolume9, *LPDIRECT3DVOLUME9, *PDIRECT3DVOLUME9;
D3D9_INTERFACE_ID(IDirect3DVolume9, 0x24f416e6, 0x1f67, 0x4aa7, 0xb8, 0x8e, 0xd3, 0x3f, 0x6f, 0x31, 0x28, 0xa1)
typedef struct IDirect3DSwapChain9 IDirect3DSwapChain9, *LPDIRECT3DSWAPCHAIN9, *PDIRECT3DSWAPCHAIN9;
D3D9_INTERFACE_ID(IDirect3DSwapChain9, 0x794950f2, 0xadfc, 0x458a, 0x90, 0x5e, 0x10, 0xa1, 0x0b, 0x0b, 0x50, 0x3b)
typedef struct IDirect3DSwapChain9Ex IDirect3DSwapChain9Ex, *LPDIRECT3DSWAPCHAIN9EX, *PDIRECT3DSWAPCHAIN9EX;
D3D9_INTERFACE_ID(IDirect3DSwapChain9Ex, 0x91886caf, 0x1c3d, 0x4d2e, 0xa0, 0xab, 0x3e, 0x4c, 0x7d, 0x8d, 0x33, 0x03)
typedef struct IDirect3DVertexDeclaration9 IDirect3DVertexDeclaration9, *LPDIRECT3DVERTEXDECLARATION9, *PDIRECT3DVERTEXDECLARATION9;
D3D9_INTERFACE_ID(IDirect3DVertexDeclaration9, 0xdd13c59c, 0x36fa, 0x4098, 0xa8, 0xfb, 0xc7, 0xed, 0x39, 0xdc, 0x85, 0x46)
typedef struct IDirect3DVertexShader9 IDirect3DVertexShader9, *LPDIRECT3DVERTEXSHADER9, *PDIRECT3DVERTEXSHADER9;
D3D9_INTERFACE_ID(IDirect3DVertexShader9, 0xefc5557e, 0x6265, 0x4613, 0x8a, 0x94, 0x43, 0x85, 0x78, 0x89, 0xeb, 0x36)
typedef struct IDirect3DPixelShader9 IDirect3DPixelShader9, *LPDIRECT3DPIXELSHADER9, *PDIRECT3DPIXELSHADER9;
D3D9_INTERFACE_ID(IDirect3DPixelShader9, 0x6d3bdbdc, 0x5b02, 0x4415, 0xb8, 0x52, 0xce, 0x5e, 0x8b, 0xcc, 0xb2, 0x89)
typedef struct IDirect3DStateBlock9 IDirect3DStateBlock9, *LPDIRECT3DSTATEBLOCK9, *PDIRECT3DSTATEBLOCK9;
D3D9_INTERFACE_ID(IDirect3DStateBlock9, 0xb07c4fe5, 0x310d, 0x4ba8, 0xa2, 0x3c, 0x4f, 0x0f, 0x20, 0x6f, 0x21, 0x8b)
typedef struct IDirect3DQuery9 IDirect3DQuery9, *LPDIRECT3DQUERY9, *PDIRECT3DQUERY9;
D3D9_INTERFACE_ID(IDirect3DQuery9, 0xd9771460, 0xa695, 0x4f26, 0xbb, 0xd3, 0x27, 0xb8, 0x40, 0xb5, 0x41, 0xcc)

/* C repeats the methods that an interface inherits, so each shared list is a macro. */

#define D3D9_DIRECT3D_METHODS \
    D3D9_UNKNOWN_METHODS \
    STDMETHOD(RegisterSoftwareDevice)(THIS_ void *initialize) PURE; \
    STDMETHOD_(UINT, GetAdapterCount)(THIS) PURE; \
    STDMETHOD(GetAdapterIdentifier)(THIS_ UINT adapter, DWORD flags, D3DADAPTER_IDENTIFIER9 *identifier) PURE; \
    STDMETHOD_(UINT, GetAdapterModeCount)(THIS_ UINT adapter, D3DFORMAT format) PURE; \
    STDMETHOD(EnumAdapterModes)(THIS_ UINT adapter, D3DFORMAT format, UINT index, D3DDISPLAYMODE *mode) PURE; \
    STDMETHOD(GetAdapterDisplayMode)(THIS_ UINT adapter, D3DDISPLAYMODE *mode) PURE; \
    STDMETHOD(CheckDeviceType)(THIS_ UINT adapter, D3DDEVTYPE type, D3DFORMAT display, D3DFORMAT back_buffer, \
        BOOL windowed) PURE; \
    STDMETHOD(CheckDeviceFormat)(THIS_ UINT adapter, D3DDEVTYPE type, D3DFORMAT display, DWORD usage, \
        D3DRESOURCETYPE resource, D3DFORMAT format) PURE; \
    STDMETHOD(CheckDeviceMultiSampleType)(THIS_ UINT adapter, D3DDEVTYPE type, D3DFORMAT format, BOOL windowed, \
        D3DMULTISAMPLE_TYPE samples, DWORD *qualities) PURE; \
    STDMETHOD(CheckDepthStencilMatch)(THIS_ UINT adapter, D3DDEVTYPE type, D3DFORMAT display, D3DFORMAT target, \
        D3DFORMAT depth) PURE; \
    STDMETHOD(CheckDeviceFormatConversion)(THIS_ UINT adapter, D3DDEVTYPE type, D3DFORMAT source, \
        D3DFORMAT target) PURE; \
    STDMETHOD(GetDeviceCaps)(THIS_ UINT adapter, D3DDEVTYPE type, D3DCAPS9 *caps) PURE; \
    STDMETHOD_(HMONITOR, GetAdapterMonitor)(THIS_ UINT adapter) PURE; \
    STDMETHOD(CreateDevice)(THIS_ UINT adapter, D3DDEVTYPE type, HWND focus, DWORD behavior, \
        D3DPRESENT_PARAMETERS *parameters, IDirect3DDevice9 **device) PURE;

#define INTERFACE IDirect3D9
DECLARE_INTERFACE_(IDirect3D9, IUnknown) {
    D3D9_DIRECT3D_METHODS
};
#undef INTERFACE

#define INTERFACE IDirect3D9Ex
DECLARE_INTERFACE_(IDirect3D9Ex, IDirect3D9) {
    D3D9_DIRECT3D_METHODS
    STDMETHOD_(UINT, GetAdapterModeCountEx)(THIS_ UINT adapter, const D3DDISPLAYMODEFILTER *filter) PURE;
    STDMETHOD(EnumAdapterModesEx)(THIS_ UINT adapter, const D3DDISPLAYMODEFILTER *filter, UINT index,
        D3DDISPLAYMODEEX *mode) PURE;
    STDMETHOD(GetAdapterDisplayModeEx)(THIS_ UINT adapter, D3DDISPLAYMODEEX *mode,
        D3DDISPLAYROTATION *rotation) PURE;
    STDMETHOD(CreateDeviceEx)(THIS_ UINT adapter, D3DDEVTYPE type, HWND focus, DWORD behavior,
        D3DPRESENT_PARAMETERS *parameters, D3DDISPLAYMODEEX *mode, IDirect3DDevice9Ex **device) PURE;
    STDMETHOD(GetAdapterLUID)(THIS_ UINT adapter, LUID *luid) PURE;
};
#undef INTERFACE

#define D3D9_DEVICE_METHODS \
    D3D9_UNKNOWN_METHODS \
    STDMETHOD(TestCooperativeLevel)(THIS) PURE; \
    STDMETHOD_(UINT, GetAvailableTextureMem)(THIS) PURE; \
    STDMETHOD(EvictManagedResources)(THIS) PURE; \
    STDMETHOD(GetDirect3D)(THIS_ IDirect3D9 **direct3d) PURE; \
    STDMETHOD(GetDeviceCaps)(THIS_ D3DCAPS9 *caps) PURE; \
    STDMETHOD(GetDisplayMode)(THIS_ UINT chain, D3DDISPLAYMODE *mode) PURE; \
    STDMETHOD(GetCreationParameters)(THIS_ D3DDEVICE_CREATION_PARAMETERS *parameters) PURE; \
    STDMETHOD(SetCursorProperties)(THIS_ UINT hot_x, UINT hot_y, IDirect3DSurface9 *image) PURE; \
    STDMETHOD_(void, SetCursorPosition)(THIS_ int x, int y, DWORD flags) PURE; \
    STDMETHOD_(BOOL, ShowCursor)(THIS_ BOOL show) PURE; \
    STDMETHOD(CreateAdditionalSwapChain)(THIS_ D3DPRESENT_PARAMETERS *parameters, IDirect3DSwapChain9 **chain) PURE; \
    STDMETHOD(GetSwapChain)(THIS_ UINT index, IDirect3DSwapChain9 **chain) PURE; \
    STDMETHOD_(UINT, GetNumberOfSwapChains)(THIS) PURE; \
    STDMETHOD(Reset)(THIS_ D3DPRESENT_PARAMETERS *parameters) PURE; \
    STDMETHOD(Present)(THIS_ const RECT *source, const RECT *target, HWND window, const RGNDATA *dirty) PURE; \
    STDMETHOD(GetBackBuffer)(THIS_ UINT chain, UINT index, D3DBACKBUFFER_TYPE type, \
        IDirect3DSurface9 **surface) PURE; \
    STDMETHOD(GetRasterStatus)(THIS_ UINT chain, D3DRASTER_STATUS *status) PURE; \
    STDMETHOD(SetDialogBoxMode)(THIS_ BOOL enable) PURE; \
    STDMETHOD_(void, SetGammaRamp)(THIS_ UINT chain, DWORD flags, const D3DGAMMARAMP *ramp) PURE; \
    STDMETHOD_(void, GetGammaRamp)(THIS_ UINT chain, D3DGAMMARAMP *ramp) PURE; \
    STDMETHOD(CreateTexture)(THIS_ UINT width, UINT height, UINT levels, DWORD usage, D3DFORMAT format, \
        D3DPOOL pool, IDirect3DTexture9 **texture, HANDLE *shared) PURE; \
    STDMETHOD(CreateVolumeTexture)(THIS_ UINT width, UINT height, UINT depth, UINT levels, DWORD usage, \
        D3DFORMAT format, D3DPOOL pool, IDirect3DVolumeTexture9 **texture, HANDLE *shared) PURE; \
    STDMETHOD(CreateCubeTexture)(THIS_ UINT edge, UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool, \
        IDirect3DCubeTexture9 **texture, HANDLE *shared) PURE; \
    STDMETHOD(CreateVertexBuffer)(THIS_ UINT length, DWORD usage, DWORD fvf, D3DPOOL pool, \
        IDirect3DVertexBuffer9 **buffer, HANDLE *shared) PURE; \
    STDMETHOD(CreateIndexBuffer)(THIS_ UINT length, DWORD usage, D3DFORMAT format, D3DPOOL pool, \
        IDirect3DIndexBuffer9 **buffer, HANDLE *shared) PURE; \
    STDMETHOD(CreateRenderTarget)(THIS_ UINT width, UINT height, D3DFORMAT format, D3DMULTISAMPLE_TYPE samples, \
        DWORD quality, BOOL lockable, IDirect3DSurface9 **surface, HANDLE *shared) PURE; \
    STDMETHOD(CreateDepthStencilSurface)(THIS_ UINT width, UINT height, D3DFORMAT format, \
        D3DMULTISAMPLE_TYPE samples, DWORD quality, BOOL discard, IDirect3DSurface9 **surface, HANDLE *shared) PURE; \
    STDMETHOD(UpdateSurface)(THIS_ IDirect3DSurface9 *source, const RECT *rect, IDirect3DSurface9 *target, \
        const POINT *point) PURE; \
    STDMETHOD(UpdateTexture)(THIS_ IDirect3DBaseTexture9 *source, IDirect3DBaseTexture9 *target) PURE; \
    STDMETHOD(GetRenderTargetData)(THIS_ IDirect3DSurface9 *source, IDirect3DSurface9 *target) PURE; \
    STDMETHOD(GetFrontBufferData)(THIS_ UINT chain, IDirect3DSurface9 *target) PURE; \
    STDMETHOD(StretchRect)(THIS_ IDirect3DSurface9 *source, const RECT *source_rect, IDirect3DSurface9 *target, \
        const RECT *target_rect, D3DTEXTUREFILTERTYPE filter) PURE; \
    STDMETHOD(ColorFill)(THIS_ IDirect3DSurface9 *surface, const RECT *rect, D3DCOLOR color) PURE; \
    STDMETHOD(CreateOffscreenPlainSurface)(THIS_ UINT width, UINT height, D3DFORMAT format, D3DPOOL pool, \
        IDirect3DSurface9 **surface, HANDLE *shared) PURE; \
    STDMETHOD(SetRenderTarget)(THIS_ DWORD index, IDirect3DSurface9 *surface) PURE; \
    STDMETHOD(GetRenderTarget)(THIS_ DWORD index, IDirect3DSurface9 **surface) PURE; \
    STDMETHOD(SetDepthStencilSurface)(THIS_ IDirect3DSurface9 *surface) PURE; \
    STDMETHOD(GetDepthStencilSurface)(THIS_ IDirect3DSurface9 **surface) PURE; \
    STDMETHOD(BeginScene)(THIS) PURE; \
    STDMETHOD(EndScene)(THIS) PURE; \
    STDMETHOD(Clear)(THIS_ DWORD count, const D3DRECT *rects, DWORD flags, D3DCOLOR color, float z, \
        DWORD stencil) PURE; \
    STDMETHOD(SetTransform)(THIS_ D3DTRANSFORMSTATETYPE state, const D3DMATRIX *matrix) PURE; \
    STDMETHOD(GetTransform)(THIS_ D3DTRANSFORMSTATETYPE state, D3DMATRIX *matrix) PURE; \
    STDMETHOD(MultiplyTransform)(THIS_ D3DTRANSFORMSTATETYPE state, const D3DMATRIX *matrix) PURE; \
    STDMETHOD(SetViewport)(THIS_ const D3DVIEWPORT9 *viewport) PURE; \
    STDMETHOD(GetViewport)(THIS_ D3DVIEWPORT9 *viewport) PURE; \
    STDMETHOD(SetMaterial)(THIS_ const D3DMATERIAL9 *material) PURE; \
    STDMETHOD(GetMaterial)(THIS_ D3DMATERIAL9 *material) PURE; \
    STDMETHOD(SetLight)(THIS_ DWORD index, const D3DLIGHT9 *light) PURE; \
    STDMETHOD(GetLight)(THIS_ DWORD index, D3DLIGHT9 *light) PURE; \
    STDMETHOD(LightEnable)(THIS_ DWORD index, BOOL enable) PURE; \
    STDMETHOD(GetLightEnable)(THIS_ DWORD index, BOOL *enabled) PURE; \
    STDMETHOD(SetClipPlane)(THIS_ DWORD index, const float *plane) PURE; \
    STDMETHOD(GetClipPlane)(THIS_ DWORD index, float *plane) PURE; \
    STDMETHOD(SetRenderState)(THIS_ D3DRENDERSTATETYPE state, DWORD value) PURE; \
    STDMETHOD(GetRenderState)(THIS_ D3DRENDERSTATETYPE state, DWORD *value) PURE; \
    STDMETHOD(CreateStateBlock)(THIS_ D3DSTATEBLOCKTYPE type, IDirect3DStateBlock9 **block) PURE; \
    STDMETHOD(BeginStateBlock)(THIS) PURE; \
    STDMETHOD(EndStateBlock)(THIS_ IDirect3DStateBlock9 **block) PURE; \
    STDMETHOD(SetClipStatus)(THIS_ const D3DCLIPSTATUS9 *status) PURE; \
    STDMETHOD(GetClipStatus)(THIS_ D3DCLIPSTATUS9 *status) PURE; \
    STDMETHOD(GetTexture)(THIS_ DWORD sampler, IDirect3DBaseTexture9 **texture) PURE; \
    STDMETHOD(SetTexture)(THIS_ DWORD sampler, IDirect3DBaseTexture9 *texture) PURE; \
    STDMETHOD(GetTextureStageState)(THIS_ DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD *value) PURE; \
    STDMETHOD(SetTextureStageState)(THIS_ DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD value) PURE; \
    STDMETHOD(GetSamplerState)(THIS_ DWORD sampler, D3DSAMPLERSTATETYPE state, DWORD *value) PURE; \
    STDMETHOD(SetSamplerState)(THIS_ DWORD sampler, D3DSAMPLERSTATETYPE state, DWORD value) PURE; \
    STDMETHOD(ValidateDevice)(THIS_ DWORD *passes) PURE; \
    STDMETHOD(SetPaletteEntries)(THIS_ UINT palette, const PALETTEENTRY *entries) PURE; \
    STDMETHOD(GetPaletteEntries)(THIS_ UINT palette, PALETTEENTRY *entries) PURE; \
    STDMETHOD(SetCurrentTexturePalette)(THIS_ UINT palette) PURE; \
    STDMETHOD(GetCurrentTexturePalette)(THIS_ UINT *palette) PURE; \
    STDMETHOD(SetScissorRect)(THIS_ const RECT *rect) PURE; \
    STDMETHOD(GetScissorRect)(THIS_ RECT *rect) PURE; \
    STDMETHOD(SetSoftwareVertexProcessing)(THIS_ BOOL software) PURE; \
    STDMETHOD_(BOOL, GetSoftwareVertexProcessing)(THIS) PURE; \
    STDMETHOD(SetNPatchMode)(THIS_ float segments) PURE; \
    STDMETHOD_(float, GetNPatchMode)(THIS) PURE; \
    STDMETHOD(DrawPrimitive)(THIS_ D3DPRIMITIVETYPE type, UINT first_vertex, UINT primitives) PURE; \
    STDMETHOD(DrawIndexedPrimitive)(THIS_ D3DPRIMITIVETYPE type, INT base_vertex, UINT min_index, UINT vertices, \
        UINT first_index, UINT primitives) PURE; \
    STDMETHOD(DrawPrimitiveUP)(THIS_ D3DPRIMITIVETYPE type, UINT primitives, const void *data, UINT stride) PURE; \
    STDMETHOD(DrawIndexedPrimitiveUP)(THIS_ D3DPRIMITIVETYPE type, UINT min_index, UINT vertices, UINT primitives, \
        const void *indices, D3DFORMAT index_format, const void *data, UINT stride) PURE; \
    STDMETHOD(ProcessVertices)(THIS_ UINT source_index, UINT target_index, UINT count, \
        IDirect3DVertexBuffer9 *target, IDirect3DVertexDeclaration9 *declaration, DWORD flags) PURE; \
    STDMETHOD(CreateVertexDeclaration)(THIS_ const D3DVERTEXELEMENT9 *elements, \
        IDirect3DVertexDeclaration9 **declaration) PURE; \
    STDMETHOD(SetVertexDeclaration)(THIS_ IDirect3DVertexDeclaration9 *declaration) PURE; \
    STDMETHOD(GetVertexDeclaration)(THIS_ IDirect3DVertexDeclaration9 **declaration) PURE; \
    STDMETHOD(SetFVF)(THIS_ DWORD fvf) PURE; \
    STDMETHOD(GetFVF)(THIS_ DWORD *fvf) PURE; \
    STDMETHOD(CreateVertexShader)(THIS_ const DWORD *code, IDirect3DVertexShader9 **shader) PURE; \
    STDMETHOD(SetVertexShader)(THIS_ IDirect3DVertexShader9 *shader) PURE; \
    STDMETHOD(GetVertexShader)(THIS_ IDirect3DVertexShader9 **shader) PURE; \
    STDMETHOD(SetVertexShaderConstantF)(THIS_ UINT first, const float *values, UINT count) PURE; \
    STDMETHOD(GetVertexShaderConstantF)(THIS_ UINT first, float *values, UINT count) PURE; \
    STDMETHOD(SetVertexShaderConstantI)(THIS_ UINT first, const int *values, UINT count) PURE; \
    STDMETHOD(GetVertexShaderConstantI)(THIS_ UINT first, int *values, UINT count) PURE; \
    STDMETHOD(SetVertexShaderConstantB)(THIS_ UINT first, const BOOL *values, UINT count) PURE; \
    STDMETHOD(GetVertexShaderConstantB)(THIS_ UINT first, BOOL *values, UINT count) PURE; \
    STDMETHOD(SetStreamSource)(THIS_ UINT stream, IDirect3DVertexBuffer9 *buffer, UINT offset, UINT stride) PURE; \
    STDMETHOD(GetStreamSource)(THIS_ UINT stream, IDirect3DVertexBuffer9 **buffer, UINT *offset, UINT *stride) PURE; \
    STDMETHOD(SetStreamSourceFreq)(THIS_ UINT stream, UINT frequency) PURE; \
    STDMETHOD(GetStreamSourceFreq)(THIS_ UINT stream, UINT *frequency) PURE; \
    STDMETHOD(SetIndices)(THIS_ IDirect3DIndexBuffer9 *buffer) PURE; \
    STDMETHOD(GetIndices)(THIS_ IDirect3DIndexBuffer9 **buffer) PURE; \
    STDMETHOD(CreatePixelShader)(THIS_ const DWORD *code, IDirect3DPixelShader9 **shader) PURE; \
    STDMETHOD(SetPixelShader)(THIS_ IDirect3DPixelShader9 *shader) PURE; \
    STDMETHOD(GetPixelShader)(THIS_ IDirect3DPixelShader9 **shader) PURE; \
    STDMETHOD(SetPixelShaderConstantF)(THIS_ UINT first, const float *values, UINT count) PURE; \
    STDMETHOD(GetPixelShaderConstantF)(THIS_ UINT first, float *values, UINT count) PURE; \
    STDMETHOD(SetPixelShaderConstantI)(THIS_ UINT first, const int *values, UINT count) PURE; \
    STDMETHOD(GetPixelShaderConstantI)(THIS_ UINT first, int *values, UINT count) PURE; \
    STDMETHOD(SetPixelShaderConstantB)(THIS_ UINT first, const BOOL *values, UINT count) PURE; \
    STDMETHOD(GetPixelShaderConstantB)(THIS_ UINT first, BOOL *values, UINT count) PURE; \
    STDMETHOD(DrawRectPatch)(THIS_ UINT handle, const float *segments, const D3DRECTPATCH_INFO *info) PURE; \
    STDMETHOD(DrawTriPatch)(THIS_ UINT handle, const float *segments, const D3DTRIPATCH_INFO *info) PURE; \
    STDMETHOD(DeletePatch)(THIS_ UINT handle) PURE; \
    STDMETHOD(CreateQuery)(THIS_ D3DQUERYTYPE type, IDirect3DQuery9 **query) PURE;

#define INTERFACE IDirect3DDevice9
DECLARE_INTERFACE_(IDirect3DDevice9, IUnknown) {
    D3D9_DEVICE_METHODS
};
#undef INTERFACE

#define INTERFACE IDirect3DDevice9Ex
DECLARE_INTERFACE_(IDirect3DDevice9Ex, IDirect3DDevice9) {
    D3D9_DEVICE_METHODS
    STDMETHOD(SetConvolutionMonoKernel)(THIS_ UINT width, UINT height, float *rows, float *columns) PURE;
    STDMETHOD(ComposeRects)(THIS_ IDirect3DSurface9 *source, IDirect3DSurface9 *target,
        IDirect3DVertexBuffer9 *source_rects, UINT count, IDirect3DVertexBuffer9 *target_rects,
        D3DCOMPOSERECTSOP operation, int x, int y) PURE;
    STDMETHOD(PresentEx)(THIS_ const RECT *source, const RECT *target, HWND window, const RGNDATA *dirty,
        DWORD flags) PURE;
    STDMETHOD(GetGPUThreadPriority)(THIS_ INT *priority) PURE;
    STDMETHOD(SetGPUThreadPriority)(THIS_ INT priority) PURE;
    STDMETHOD(WaitForVBlank)(THIS_ UINT chain) PURE;
    STDMETHOD(CheckResourceResidency)(THIS_ IDirect3DResource9 **resources, UINT32 count) PURE;
    STDMETHOD(SetMaximumFrameLatency)(THIS_ UINT frames) PURE;
    STDMETHOD(GetMaximumFrameLatency)(THIS_ UINT *frames) PURE;
    STDMETHOD(CheckDeviceState)(THIS_ HWND window) PURE;
    STDMETHOD(CreateRenderTargetEx)(THIS_ UINT width, UINT height, D3DFORMAT format, D3DMULTISAMPLE_TYPE samples,
        DWORD quality, BOOL lockable, IDirect3DSurface9 **surface, HANDLE *shared, DWORD usage) PURE;
    STDMETHOD(CreateOffscreenPlainSurfaceEx)(THIS_ UINT width, UINT height, D3DFORMAT format, D3DPOOL pool,
        IDirect3DSurface9 **surface, HANDLE *shared, DWORD usage) PURE;
    STDMETHOD(CreateDepthStencilSurfaceEx)(THIS_ UINT width, UINT height, D3DFORMAT format,
        D3DMULTISAMPLE_TYPE samples, DWORD quality, BOOL discard, IDirect3DSurface9 **surface, HANDLE *shared,
        DWORD usage) PURE;
    STDMETHOD(ResetEx)(THIS_ D3DPRESENT_PARAMETERS *parameters, D3DDISPLAYMODEEX *mode) PURE;
    STDMETHOD(GetDisplayModeEx)(THIS_ UINT chain, D3DDISPLAYMODEEX *mode, D3DDISPLAYROTATION *rotation) PURE;
};
#undef INTERFACE

#define D3D9_SWAP_CHAIN_METHODS \
    D3D9_UNKNOWN_METHODS \
    STDMETHOD(Present)(THIS_ const RECT *source, const RECT *target, HWND window, const RGNDATA *dirty, \
        DWORD flags) PURE; \
    STDMETHOD(GetFrontBufferData)(THIS_ IDirect3DSurface9 *target) PURE; \
    STDMETHOD(GetBackBuffer)(THIS_ UINT index, D3DBACKBUFFER_TYPE type, IDirect3DSurface9 **surface) PURE; \
    STDMETHOD(GetRasterStatus)(THIS_ D3DRASTER_STATUS *status) PURE; \
    STDMETHOD(GetDisplayMode)(THIS_ D3DDISPLAYMODE *mode) PURE; \
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE; \
    STDMETHOD(GetPresentParameters)(THIS_ D3DPRESENT_PARAMETERS *parameters) PURE;

#define INTERFACE IDirect3DSwapChain9
DECLARE_INTERFACE_(IDirect3DSwapChain9, IUnknown) {
    D3D9_SWAP_CHAIN_METHODS
};
#undef INTERFACE

#define INTERFACE IDirect3DSwapChain9Ex
DECLARE_INTERFACE_(IDirect3DSwapChain9Ex, IDirect3DSwapChain9) {
    D3D9_SWAP_CHAIN_METHODS
    STDMETHOD(GetLastPresentCount)(THIS_ UINT *count) PURE;
    STDMETHOD(GetPresentStats)(THIS_ D3DPRESENTSTATS *statistics) PURE;
    STDMETHOD(GetDisplayModeEx)(THIS_ D3DDISPLAYMODEEX *mode, D3DDISPLAYROTATION *rotation) PURE;
};
#undef INTERFACE

#define D3D9_CHILD_METHODS \
    D3D9_UNKNOWN_METHODS \
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE;

#define D3D9_PRIVATE_DATA_METHODS \
    D3D9_CHILD_METHODS \
    STDMETHOD(SetPrivateData)(THIS_ REFGUID key, const void *data, DWORD size, DWORD flags) PURE; \
    STDMETHOD(GetPrivateData)(THIS_ REFGUID key, void *data, DWORD *size) PURE; \
    STDMETHOD(FreePrivateData)(THIS_ REFGUID key) PURE;

#define D3D9_RESOURCE_METHODS \
    D3D9_PRIVATE_DATA_METHODS \
    STDMETHOD_(DWORD, SetPriority)(THIS_ DWORD priority) PURE; \
    STDMETHOD_(DWORD, GetPriority)(THIS) PURE; \
    STDMETHOD_(void, PreLoad)(THIS) PURE; \
    STDMETHOD_(D3DRESOURCETYPE, GetType)(THIS) PURE;

#define INTERFACE IDirect3DResource9
DECLARE_INTERFACE_(IDirect3DResource9, IUnknown) {
    D3D9_RESOURCE_METHODS
};
#undef INTERFACE

#define D3D9_TEXTURE_METHODS \
    D3D9_RESOURCE_METHODS \
    STDMETHOD_(DWORD, SetLOD)(THIS_ DWORD level) PURE; \
    STDMETHOD_(DWORD, GetLOD)(THIS) PURE; \
    STDMETHOD_(DWORD, GetLevelCount)(THIS) PURE; \
    STDMETHOD(SetAutoGenFilterType)(THIS_ D3DTEXTUREFILTERTYPE filter) PURE; \
    STDMETHOD_(D3DTEXTUREFILTERTYPE, GetAutoGenFilterType)(THIS) PURE; \
    STDMETHOD_(void, GenerateMipSubLevels)(THIS) PURE;

#define INTERFACE IDirect3DBaseTexture9
DECLARE_INTERFACE_(IDirect3DBaseTexture9, IDirect3DResource9) {
    D3D9_TEXTURE_METHODS
};
#undef INTERFACE

#define INTERFACE IDirect3DTexture9
DECLARE_INTERFACE_(IDirect3DTexture9, IDirect3DBaseTexture9) {
    D3D9_TEXTURE_METHODS
    STDMETHOD(GetLevelDesc)(THIS_ UINT level, D3DSURFACE_DESC *desc) PURE;
    STDMETHOD(GetSurfaceLevel)(THIS_ UINT level, IDirect3DSurface9 **surface) PURE;
    STDMETHOD(LockRect)(THIS_ UINT level, D3DLOCKED_RECT *locked, const RECT *rect, DWORD flags) PURE;
    STDMETHOD(UnlockRect)(THIS_ UINT level) PURE;
    STDMETHOD(AddDirtyRect)(THIS_ const RECT *rect) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DVolumeTexture9
DECLARE_INTERFACE_(IDirect3DVolumeTexture9, IDirect3DBaseTexture9) {
    D3D9_TEXTURE_METHODS
    STDMETHOD(GetLevelDesc)(THIS_ UINT level, D3DVOLUME_DESC *desc) PURE;
    STDMETHOD(GetVolumeLevel)(THIS_ UINT level, IDirect3DVolume9 **volume) PURE;
    STDMETHOD(LockBox)(THIS_ UINT level, D3DLOCKED_BOX *locked, const D3DBOX *area, DWORD flags) PURE;
    STDMETHOD(UnlockBox)(THIS_ UINT level) PURE;
    STDMETHOD(AddDirtyBox)(THIS_ const D3DBOX *area) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DCubeTexture9
DECLARE_INTERFACE_(IDirect3DCubeTexture9, IDirect3DBaseTexture9) {
    D3D9_TEXTURE_METHODS
    STDMETHOD(GetLevelDesc)(THIS_ UINT level, D3DSURFACE_DESC *desc) PURE;
    STDMETHOD(GetCubeMapSurface)(THIS_ D3DCUBEMAP_FACES face, UINT level, IDirect3DSurface9 **surface) PURE;
    STDMETHOD(LockRect)(THIS_ D3DCUBEMAP_FACES face, UINT level, D3DLOCKED_RECT *locked, const RECT *rect,
        DWORD flags) PURE;
    STDMETHOD(UnlockRect)(THIS_ D3DCUBEMAP_FACES face, UINT level) PURE;
    STDMETHOD(AddDirtyRect)(THIS_ D3DCUBEMAP_FACES face, const RECT *rect) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DVertexBuffer9
DECLARE_INTERFACE_(IDirect3DVertexBuffer9, IDirect3DResource9) {
    D3D9_RESOURCE_METHODS
    STDMETHOD(Lock)(THIS_ UINT offset, UINT size, void **data, DWORD flags) PURE;
    STDMETHOD(Unlock)(THIS) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DVERTEXBUFFER_DESC *desc) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DIndexBuffer9
DECLARE_INTERFACE_(IDirect3DIndexBuffer9, IDirect3DResource9) {
    D3D9_RESOURCE_METHODS
    STDMETHOD(Lock)(THIS_ UINT offset, UINT size, void **data, DWORD flags) PURE;
    STDMETHOD(Unlock)(THIS) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DINDEXBUFFER_DESC *desc) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DSurface9
DECLARE_INTERFACE_(IDirect3DSurface9, IDirect3DResource9) {
    D3D9_RESOURCE_METHODS
    STDMETHOD(GetContainer)(THIS_ REFIID id, void **container) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DSURFACE_DESC *desc) PURE;
    STDMETHOD(LockRect)(THIS_ D3DLOCKED_RECT *locked, const RECT *rect, DWORD flags) PURE;
    STDMETHOD(UnlockRect)(THIS) PURE;
    STDMETHOD(GetDC)(THIS_ HDC *context) PURE;
    STDMETHOD(ReleaseDC)(THIS_ HDC context) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DVolume9
DECLARE_INTERFACE_(IDirect3DVolume9, IUnknown) {
    D3D9_PRIVATE_DATA_METHODS
    STDMETHOD(GetContainer)(THIS_ REFIID id, void **container) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DVOLUME_DESC *desc) PURE;
    STDMETHOD(LockBox)(THIS_ D3DLOCKED_BOX *locked, const D3DBOX *area, DWORD flags) PURE;
    STDMETHOD(UnlockBox)(THIS) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DVertexDeclaration9
DECLARE_INTERFACE_(IDirect3DVertexDeclaration9, IUnknown) {
    D3D9_CHILD_METHODS
    STDMETHOD(GetDeclaration)(THIS_ D3DVERTEXELEMENT9 *elements, UINT *count) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DVertexShader9
DECLARE_INTERFACE_(IDirect3DVertexShader9, IUnknown) {
    D3D9_CHILD_METHODS
    STDMETHOD(GetFunction)(THIS_ void *code, UINT *size) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DPixelShader9
DECLARE_INTERFACE_(IDirect3DPixelShader9, IUnknown) {
    D3D9_CHILD_METHODS
    STDMETHOD(GetFunction)(THIS_ void *code, UINT *size) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DStateBlock9
DECLARE_INTERFACE_(IDirect3DStateBlock9, IUnknown) {
    D3D9_CHILD_METHODS
    STDMETHOD(Capture)(THIS) PURE;
    STDMETHOD(Apply)(THIS) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DQuery9
DECLARE_INTERFACE_(IDirect3DQuery9, IUnknown) {
    D3D9_CHILD_METHODS
    STDMETHOD_(D3DQUERYTYPE, GetType)(THIS) PURE;
    STDMETHOD_(DWORD, GetDataSize)(THIS) PURE;
    STDMETHOD(Issue)(THIS_ DWORD flags) PURE;
    STDMETHOD(GetData)(THIS_ void *data, DWORD size, DWORD flags) PURE;
};
#undef INTERFACE

#ifndef D3D9_WGPU_BINDGEN
#include "d3d9macros.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

IDirect3D9 *WINAPI Direct3DCreate9(UINT sdk_version);
HRESULT WINAPI Direct3DCreate9Ex(UINT sdk_version, IDirect3D9Ex **direct3d);

int WINAPI D3DPERF_BeginEvent(D3DCOLOR color, LPCWSTR name);
int WINAPI D3DPERF_EndEvent(void);
void WINAPI D3DPERF_SetMarker(D3DCOLOR color, LPCWSTR name);
void WINAPI D3DPERF_SetRegion(D3DCOLOR color, LPCWSTR name);
BOOL WINAPI D3DPERF_QueryRepeatFrame(void);
void WINAPI D3DPERF_SetOptions(DWORD options);
DWORD WINAPI D3DPERF_GetStatus(void);

#ifdef __cplusplus
}
#endif

#include "d3d9end.h"

#endif
