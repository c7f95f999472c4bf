/* Direct3D 8: the COM interfaces, for C and C++. */
#ifndef _D3D8_H_
#define _D3D8_H_

#include <stdlib.h>

#include "d3d8caps.h"
#include "d3d8types.h"
#include "d3d9begin.h"
#include "d3d9constants.h"
#include "unknwn.h"

#define D3D_SDK_VERSION 220
#define D3DCURRENT_DISPLAY_MODE 0xefffff

typedef struct IDirect3D8 IDirect3D8, *LPDIRECT3D8, *PDIRECT3D8;
D3D9_INTERFACE_ID(IDirect3D8, 0x1dd9e8da, 0x1c77, 0x4d40, 0xb0, 0xcf, 0x98, 0xfe, 0xfd, 0xff, 0x95, 0x12)
typedef struct IDirect3DDevice8 IDirect3DDevice8, *LPDIRECT3DDEVICE8, *PDIRECT3DDEVICE8;
D3D9_INTERFACE_ID(IDirect3DDevice8, 0x7385e5df, 0x8fe8, 0x41d5, 0x86, 0xb6, 0xd7, 0xb4, 0x85, 0x47, 0xb6, 0xcf)
typedef struct IDirect3DResource8 IDirect3DResource8, *LPDIRECT3DRESOURCE8, *PDIRECT3DRESOURCE8;
D3D9_INTERFACE_ID(IDirect3DResource8, 0x1b36bb7b, 0x09b7, 0x410a, 0xb4, 0x45, 0x7d, 0x14, 0x30, 0xd7, 0xb3, 0x3f)
typedef struct IDirect3DBaseTexture8 IDirect3DBaseTexture8, *LPDIRECT3DBASETEXTURE8, *PDIRECT3DBASETEXTURE8;
D3D9_INTERFACE_ID(IDirect3DBaseTexture8, 0xb4211cfa, 0x51b9, 0x4a9f, 0xab, 0x78, 0xdb, 0x99, 0xb2, 0xbb, 0x67, 0x8e)
typedef struct IDirect3DTexture8 IDirect3DTexture8, *LPDIRECT3DTEXTURE8, *PDIRECT3DTEXTURE8;
D3D9_INTERFACE_ID(IDirect3DTexture8, 0xe4cdd575, 0x2866, 0x4f01, 0xb1, 0x2e, 0x7e, 0xec, 0xe1, 0xec, 0x93, 0x58)
typedef struct IDirect3DCubeTexture8 IDirect3DCubeTexture8, *LPDIRECT3DCUBETEXTURE8, *PDIRECT3DCUBETEXTURE8;
D3D9_INTERFACE_ID(IDirect3DCubeTexture8, 0x3ee5b968, 0x2aca, 0x4c34, 0x8b, 0xb5, 0x7e, 0x0c, 0x3d, 0x19, 0xb7, 0x50)
typedef struct IDirect3DVolumeTexture8 IDirect3DVolumeTexture8, *LPDIRECT3DVOLUMETEXTURE8, *PDIRECT3DVOLUMETEXTURE8;
D3D9_INTERFACE_ID(IDirect3DVolumeTexture8, 0x4b8aaafa, 0x140f, 0x42ba, 0x91, 0x31, 0x59, 0x7e, 0xaf, 0xaa, 0x2e, 0xad)
typedef struct IDirect3DVertexBuffer8 IDirect3DVertexBuffer8, *LPDIRECT3DVERTEXBUFFER8, *PDIRECT3DVERTEXBUFFER8;
D3D9_INTERFACE_ID(IDirect3DVertexBuffer8, 0x8aeeeac7, 0x05f9, 0x44d4, 0xb5, 0x91, 0x00, 0x0b, 0x0d, 0xf1, 0xcb, 0x95)
typedef struct IDirect3DIndexBuffer8 IDirect3DIndexBuffer8, *LPDIRECT3DINDEXBUFFER8, *PDIRECT3DINDEXBUFFER8;
D3D9_INTERFACE_ID(IDirect3DIndexBuffer8, 0x0e689c9a, 0x053d, 0x44a0, 0x9d, 0x92, 0xdb, 0x0e, 0x3d, 0x75, 0x0f, 0x86)
typedef struct IDirect3DSurface8 IDirect3DSurface8, *LPDIRECT3DSURFACE8, *PDIRECT3DSURFACE8;
D3D9_INTERFACE_ID(IDirect3DSurface8, 0xb96eebca, 0xb326, 0x4ea5, 0x88, 0x2f, 0x2f, 0xf5, 0xba, 0xe0, 0x21, 0xdd)
typedef struct IDirect3DVolume8 IDirect3DVolume8, *LPDIRECT3DVOLUME8, *PDIRECT3DVOLUME8;
D3D9_INTERFACE_ID(IDirect3DVolume8, 0xbd7349f5, 0x14f1, 0x42e4, 0x9c, 0x79, 0x97, 0x23, 0x80, 0xdb, 0x40, 0xc0)
typedef struct IDirect3DSwapChain8 IDirect3DSwapChain8, *LPDIRECT3DSWAPCHAIN8, *PDIRECT3DSWAPCHAIN8;
D3D9_INTERFACE_ID(IDirect3DSwapChain8, 0x928c088b, 0x76b9, 0x4c6b, 0xa5, 0x36, 0xa5, 0x90, 0x85, 0x38, 0x76, 0xcd)

/* C repeats the methods that an interface inherits, so each shared list is a macro. */

#define D3D8_CHILD_METHODS \
    D3D9_UNKNOWN_METHODS \
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice8 **device) PURE; \
    STDMETHOD(SetPrivateData)(THIS_ REFGUID id, const void *data, DWORD size, DWORD flags) PURE; \
    STDMETHOD(GetPrivateData)(THIS_ REFGUID id, void *data, DWORD *size) PURE; \
    STDMETHOD(FreePrivateData)(THIS_ REFGUID id) PURE;

#define D3D8_RESOURCE_METHODS \
    D3D8_CHILD_METHODS \
    STDMETHOD_(DWORD, SetPriority)(THIS_ DWORD priority) PURE; \
    STDMETHOD_(DWORD, GetPriority)(THIS) PURE; \
    STDMETHOD_(void, PreLoad)(THIS) PURE; \
    STDMETHOD_(D3DRESOURCETYPE, GetType)(THIS) PURE;

#define D3D8_TEXTURE_METHODS \
    D3D8_RESOURCE_METHODS \
    STDMETHOD_(DWORD, SetLOD)(THIS_ DWORD level) PURE; \
    STDMETHOD_(DWORD, GetLOD)(THIS) PURE; \
    STDMETHOD_(DWORD, GetLevelCount)(THIS) PURE;

#define INTERFACE IDirect3D8
DECLARE_INTERFACE_(IDirect3D8, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(RegisterSoftwareDevice)(THIS_ void *initialize) PURE;
    STDMETHOD_(UINT, GetAdapterCount)(THIS) PURE;
    STDMETHOD(GetAdapterIdentifier)(THIS_ UINT adapter, DWORD flags, D3DADAPTER_IDENTIFIER8 *identifier) PURE;
    STDMETHOD_(UINT, GetAdapterModeCount)(THIS_ UINT adapter) PURE;
    STDMETHOD(EnumAdapterModes)(THIS_ UINT adapter, UINT index, D3DDISPLAYMODE *mode) PURE;
    STDMETHOD(GetAdapterDisplayMode)(THIS_ UINT adapter, D3DDISPLAYMODE *mode) PURE;
    STDMETHOD(CheckDeviceType)(THIS_ UINT adapter, D3DDEVTYPE kind, D3DFORMAT display, D3DFORMAT back_buffer,
        BOOL windowed) PURE;
    STDMETHOD(CheckDeviceFormat)(THIS_ UINT adapter, D3DDEVTYPE kind, D3DFORMAT display, DWORD usage,
        D3DRESOURCETYPE resource, D3DFORMAT format) PURE;
    STDMETHOD(CheckDeviceMultiSampleType)(THIS_ UINT adapter, D3DDEVTYPE kind, D3DFORMAT format, BOOL windowed,
        D3DMULTISAMPLE_TYPE samples) PURE;
    STDMETHOD(CheckDepthStencilMatch)(THIS_ UINT adapter, D3DDEVTYPE kind, D3DFORMAT display, D3DFORMAT target,
        D3DFORMAT depth) PURE;
    STDMETHOD(GetDeviceCaps)(THIS_ UINT adapter, D3DDEVTYPE kind, D3DCAPS8 *caps) PURE;
    STDMETHOD_(HMONITOR, GetAdapterMonitor)(THIS_ UINT adapter) PURE;
    STDMETHOD(CreateDevice)(THIS_ UINT adapter, D3DDEVTYPE kind, HWND focus, DWORD flags,
        D3DPRESENT_PARAMETERS *parameters, IDirect3DDevice8 **device) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DDevice8
DECLARE_INTERFACE_(IDirect3DDevice8, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(TestCooperativeLevel)(THIS) PURE;
    STDMETHOD_(UINT, GetAvailableTextureMem)(THIS) PURE;
    STDMETHOD(ResourceManagerDiscardBytes)(THIS_ DWORD size) PURE;
    STDMETHOD(GetDirect3D)(THIS_ IDirect3D8 **direct3d) PURE;
    STDMETHOD(GetDeviceCaps)(THIS_ D3DCAPS8 *caps) PURE;
    STDMETHOD(GetDisplayMode)(THIS_ D3DDISPLAYMODE *mode) PURE;
    STDMETHOD(GetCreationParameters)(THIS_ D3DDEVICE_CREATION_PARAMETERS *parameters) PURE;
    STDMETHOD(SetCursorProperties)(THIS_ UINT hot_x, UINT hot_y, IDirect3DSurface8 *picture) PURE;
    STDMETHOD_(void, SetCursorPosition)(THIS_ UINT x, UINT y, DWORD flags) PURE;
    STDMETHOD_(BOOL, ShowCursor)(THIS_ BOOL show) PURE;
    STDMETHOD(CreateAdditionalSwapChain)(THIS_ D3DPRESENT_PARAMETERS *parameters,
        IDirect3DSwapChain8 **swap_chain) PURE;
    STDMETHOD(Reset)(THIS_ D3DPRESENT_PARAMETERS *parameters) PURE;
    STDMETHOD(Present)(THIS_ const RECT *source, const RECT *destination, HWND window, const RGNDATA *dirty) PURE;
    STDMETHOD(GetBackBuffer)(THIS_ UINT index, D3DBACKBUFFER_TYPE kind, IDirect3DSurface8 **surface) PURE;
    STDMETHOD(GetRasterStatus)(THIS_ D3DRASTER_STATUS *status) PURE;
    STDMETHOD_(void, SetGammaRamp)(THIS_ DWORD flags, const D3DGAMMARAMP *ramp) PURE;
    STDMETHOD_(void, GetGammaRamp)(THIS_ D3DGAMMARAMP *ramp) PURE;
    STDMETHOD(CreateTexture)(THIS_ UINT width, UINT height, UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool,
        IDirect3DTexture8 **texture) PURE;
    STDMETHOD(CreateVolumeTexture)(THIS_ UINT width, UINT height, UINT depth, UINT levels, DWORD usage,
        D3DFORMAT format, D3DPOOL pool, IDirect3DVolumeTexture8 **texture) PURE;
    STDMETHOD(CreateCubeTexture)(THIS_ UINT edge, UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool,
        IDirect3DCubeTexture8 **texture) PURE;
    STDMETHOD(CreateVertexBuffer)(THIS_ UINT size, DWORD usage, DWORD fvf, D3DPOOL pool,
        IDirect3DVertexBuffer8 **buffer) PURE;
    STDMETHOD(CreateIndexBuffer)(THIS_ UINT size, DWORD usage, D3DFORMAT format, D3DPOOL pool,
        IDirect3DIndexBuffer8 **buffer) PURE;
    STDMETHOD(CreateRenderTarget)(THIS_ UINT width, UINT height, D3DFORMAT format, D3DMULTISAMPLE_TYPE samples,
        BOOL lockable, IDirect3DSurface8 **surface) PURE;
    STDMETHOD(CreateDepthStencilSurface)(THIS_ UINT width, UINT height, D3DFORMAT format, D3DMULTISAMPLE_TYPE samples,
        IDirect3DSurface8 **surface) PURE;
    STDMETHOD(CreateImageSurface)(THIS_ UINT width, UINT height, D3DFORMAT format, IDirect3DSurface8 **surface) PURE;
    STDMETHOD(CopyRects)(THIS_ IDirect3DSurface8 *source, const RECT *areas, UINT count,
        IDirect3DSurface8 *destination, const POINT *corners) PURE;
    STDMETHOD(UpdateTexture)(THIS_ IDirect3DBaseTexture8 *source, IDirect3DBaseTexture8 *destination) PURE;
    STDMETHOD(GetFrontBuffer)(THIS_ IDirect3DSurface8 *destination) PURE;
    STDMETHOD(SetRenderTarget)(THIS_ IDirect3DSurface8 *target, IDirect3DSurface8 *depth) PURE;
    STDMETHOD(GetRenderTarget)(THIS_ IDirect3DSurface8 **target) PURE;
    STDMETHOD(GetDepthStencilSurface)(THIS_ IDirect3DSurface8 **depth) PURE;
    STDMETHOD(BeginScene)(THIS) PURE;
    STDMETHOD(EndScene)(THIS) PURE;
    STDMETHOD(Clear)(THIS_ DWORD count, const D3DRECT *areas, DWORD flags, D3DCOLOR color, float depth,
        DWORD stencil) PURE;
    STDMETHOD(SetTransform)(THIS_ D3DTRANSFORMSTATETYPE state, const D3DMATRIX *matrix) PURE;
    STDMETHOD(GetTransform)(THIS_ D3DTRANSFORMSTATETYPE state, D3DMATRIX *matrix) PURE;
    STDMETHOD(MultiplyTransform)(THIS_ D3DTRANSFORMSTATETYPE state, const D3DMATRIX *matrix) PURE;
    STDMETHOD(SetViewport)(THIS_ const D3DVIEWPORT8 *viewport) PURE;
    STDMETHOD(GetViewport)(THIS_ D3DVIEWPORT8 *viewport) PURE;
    STDMETHOD(SetMaterial)(THIS_ const D3DMATERIAL8 *material) PURE;
    STDMETHOD(GetMaterial)(THIS_ D3DMATERIAL8 *material) PURE;
    STDMETHOD(SetLight)(THIS_ DWORD index, const D3DLIGHT8 *light) PURE;
    STDMETHOD(GetLight)(THIS_ DWORD index, D3DLIGHT8 *light) PURE;
    STDMETHOD(LightEnable)(THIS_ DWORD index, BOOL enable) PURE;
    STDMETHOD(GetLightEnable)(THIS_ DWORD index, BOOL *enabled) PURE;
    STDMETHOD(SetClipPlane)(THIS_ DWORD index, const float *plane) PURE;
    STDMETHOD(GetClipPlane)(THIS_ DWORD index, float *plane) PURE;
    STDMETHOD(SetRenderState)(THIS_ D3DRENDERSTATETYPE state, DWORD value) PURE;
    STDMETHOD(GetRenderState)(THIS_ D3DRENDERSTATETYPE state, DWORD *value) PURE;
    STDMETHOD(BeginStateBlock)(THIS) PURE;
    STDMETHOD(EndStateBlock)(THIS_ DWORD *handle) PURE;
    STDMETHOD(ApplyStateBlock)(THIS_ DWORD handle) PURE;
    STDMETHOD(CaptureStateBlock)(THIS_ DWORD handle) PURE;
    STDMETHOD(DeleteStateBlock)(THIS_ DWORD handle) PURE;
    STDMETHOD(CreateStateBlock)(THIS_ D3DSTATEBLOCKTYPE kind, DWORD *handle) PURE;
    STDMETHOD(SetClipStatus)(THIS_ const D3DCLIPSTATUS8 *status) PURE;
    STDMETHOD(GetClipStatus)(THIS_ D3DCLIPSTATUS8 *status) PURE;
    STDMETHOD(GetTexture)(THIS_ DWORD stage, IDirect3DBaseTexture8 **texture) PURE;
    STDMETHOD(SetTexture)(THIS_ DWORD stage, IDirect3DBaseTexture8 *texture) PURE;
    STDMETHOD(GetTextureStageState)(THIS_ DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD *value) PURE;
    STDMETHOD(SetTextureStageState)(THIS_ DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD value) PURE;
    STDMETHOD(ValidateDevice)(THIS_ DWORD *passes) PURE;
    STDMETHOD(GetInfo)(THIS_ DWORD subject, void *data, DWORD size) PURE;
    STDMETHOD(SetPaletteEntries)(THIS_ UINT palette, const PALETTEENTRY *entries) PURE;
    STDMETHOD(GetPaletteEntries)(THIS_ UINT palette, PALETTEENTRY *entries) PURE;
    STDMETHOD(SetCurrentTexturePalette)(THIS_ UINT palette) PURE;
    STDMETHOD(GetCurrentTexturePalette)(THIS_ UINT *palette) PURE;
    STDMETHOD(DrawPrimitive)(THIS_ D3DPRIMITIVETYPE kind, UINT first_vertex, UINT count) PURE;
    STDMETHOD(DrawIndexedPrimitive)(THIS_ D3DPRIMITIVETYPE kind, UINT lowest_index, UINT vertex_count,
        UINT first_index, UINT count) PURE;
    STDMETHOD(DrawPrimitiveUP)(THIS_ D3DPRIMITIVETYPE kind, UINT count, const void *vertices, UINT stride) PURE;
    STDMETHOD(DrawIndexedPrimitiveUP)(THIS_ D3DPRIMITIVETYPE kind, UINT lowest_index, UINT vertex_count, UINT count,
        const void *indices, D3DFORMAT index_format, const void *vertices, UINT stride) PURE;
    STDMETHOD(ProcessVertices)(THIS_ UINT first_source, UINT first_destination, UINT count,
        IDirect3DVertexBuffer8 *destination, DWORD flags) PURE;
    STDMETHOD(CreateVertexShader)(THIS_ const DWORD *declaration, const DWORD *function, DWORD *handle,
        DWORD usage) PURE;
    STDMETHOD(SetVertexShader)(THIS_ DWORD handle_or_fvf) PURE;
    STDMETHOD(GetVertexShader)(THIS_ DWORD *handle_or_fvf) PURE;
    STDMETHOD(DeleteVertexShader)(THIS_ DWORD handle) PURE;
    STDMETHOD(SetVertexShaderConstant)(THIS_ DWORD first, const void *data, DWORD count) PURE;
    STDMETHOD(GetVertexShaderConstant)(THIS_ DWORD first, void *data, DWORD count) PURE;
    STDMETHOD(GetVertexShaderDeclaration)(THIS_ DWORD handle, void *data, DWORD *size) PURE;
    STDMETHOD(GetVertexShaderFunction)(THIS_ DWORD handle, void *data, DWORD *size) PURE;
    STDMETHOD(SetStreamSource)(THIS_ UINT stream, IDirect3DVertexBuffer8 *buffer, UINT stride) PURE;
    STDMETHOD(GetStreamSource)(THIS_ UINT stream, IDirect3DVertexBuffer8 **buffer, UINT *stride) PURE;
    STDMETHOD(SetIndices)(THIS_ IDirect3DIndexBuffer8 *buffer, UINT base_vertex) PURE;
    STDMETHOD(GetIndices)(THIS_ IDirect3DIndexBuffer8 **buffer, UINT *base_vertex) PURE;
    STDMETHOD(CreatePixelShader)(THIS_ const DWORD *function, DWORD *handle) PURE;
    STDMETHOD(SetPixelShader)(THIS_ DWORD handle) PURE;
    STDMETHOD(GetPixelShader)(THIS_ DWORD *handle) PURE;
    STDMETHOD(DeletePixelShader)(THIS_ DWORD handle) PURE;
    STDMETHOD(SetPixelShaderConstant)(THIS_ DWORD first, const void *data, DWORD count) PURE;
    STDMETHOD(GetPixelShaderConstant)(THIS_ DWORD first, void *data, DWORD count) PURE;
    STDMETHOD(GetPixelShaderFunction)(THIS_ DWORD handle, void *data, DWORD *size) PURE;
    STDMETHOD(DrawRectPatch)(THIS_ UINT handle, const float *segments, const D3DRECTPATCH_INFO *patch) PURE;
    STDMETHOD(DrawTriPatch)(THIS_ UINT handle, const float *segments, const D3DTRIPATCH_INFO *patch) PURE;
    STDMETHOD(DeletePatch)(THIS_ UINT handle) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DSwapChain8
DECLARE_INTERFACE_(IDirect3DSwapChain8, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(Present)(THIS_ const RECT *source, const RECT *destination, HWND window, const RGNDATA *dirty) PURE;
    STDMETHOD(GetBackBuffer)(THIS_ UINT index, D3DBACKBUFFER_TYPE kind, IDirect3DSurface8 **surface) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DResource8
DECLARE_INTERFACE_(IDirect3DResource8, IUnknown) {
    D3D8_RESOURCE_METHODS
};
#undef INTERFACE

#define INTERFACE IDirect3DBaseTexture8
DECLARE_INTERFACE_(IDirect3DBaseTexture8, IDirect3DResource8) {
    D3D8_TEXTURE_METHODS
};
#undef INTERFACE

#define INTERFACE IDirect3DTexture8
DECLARE_INTERFACE_(IDirect3DTexture8, IDirect3DBaseTexture8) {
    D3D8_TEXTURE_METHODS
    STDMETHOD(GetLevelDesc)(THIS_ UINT level, D3DSURFACE_DESC *desc) PURE;
    STDMETHOD(GetSurfaceLevel)(THIS_ UINT level, IDirect3DSurface8 **surface) PURE;
    STDMETHOD(LockRect)(THIS_ UINT level, D3DLOCKED_RECT *locked, const RECT *area, DWORD flags) PURE;
    STDMETHOD(UnlockRect)(THIS_ UINT level) PURE;
    STDMETHOD(AddDirtyRect)(THIS_ const RECT *area) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DCubeTexture8
DECLARE_INTERFACE_(IDirect3DCubeTexture8, IDirect3DBaseTexture8) {
    D3D8_TEXTURE_METHODS
    STDMETHOD(GetLevelDesc)(THIS_ UINT level, D3DSURFACE_DESC *desc) PURE;
    STDMETHOD(GetCubeMapSurface)(THIS_ D3DCUBEMAP_FACES face, UINT level, IDirect3DSurface8 **surface) PURE;
    STDMETHOD(LockRect)(THIS_ D3DCUBEMAP_FACES face, UINT level, D3DLOCKED_RECT *locked, const RECT *area,
        DWORD flags) PURE;
    STDMETHOD(UnlockRect)(THIS_ D3DCUBEMAP_FACES face, UINT level) PURE;
    STDMETHOD(AddDirtyRect)(THIS_ D3DCUBEMAP_FACES face, const RECT *area) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DVolumeTexture8
DECLARE_INTERFACE_(IDirect3DVolumeTexture8, IDirect3DBaseTexture8) {
    D3D8_TEXTURE_METHODS
    STDMETHOD(GetLevelDesc)(THIS_ UINT level, D3DVOLUME_DESC *desc) PURE;
    STDMETHOD(GetVolumeLevel)(THIS_ UINT level, IDirect3DVolume8 **volume) PURE;
    STDMETHOD(LockBox)(THIS_ UINT level, D3DLOCKED_BOX *locked, const D3DBOX *area, DWORD flags) PURE;
    STDMETHOD(UnlockBox)(THIS_ UINT level) PURE;
    STDMETHOD(AddDirtyBox)(THIS_ const D3DBOX *area) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DVertexBuffer8
DECLARE_INTERFACE_(IDirect3DVertexBuffer8, IDirect3DResource8) {
    D3D8_RESOURCE_METHODS
    STDMETHOD(Lock)(THIS_ UINT offset, UINT size, BYTE **data, DWORD flags) PURE;
    STDMETHOD(Unlock)(THIS) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DVERTEXBUFFER_DESC *desc) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DIndexBuffer8
DECLARE_INTERFACE_(IDirect3DIndexBuffer8, IDirect3DResource8) {
    D3D8_RESOURCE_METHODS
    STDMETHOD(Lock)(THIS_ UINT offset, UINT size, BYTE **data, DWORD flags) PURE;
    STDMETHOD(Unlock)(THIS) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DINDEXBUFFER_DESC *desc) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DSurface8
DECLARE_INTERFACE_(IDirect3DSurface8, IUnknown) {
    D3D8_CHILD_METHODS
    STDMETHOD(GetContainer)(THIS_ REFIID id, void **container) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DSURFACE_DESC *desc) PURE;
    STDMETHOD(LockRect)(THIS_ D3DLOCKED_RECT *locked, const RECT *area, DWORD flags) PURE;
    STDMETHOD(UnlockRect)(THIS) PURE;
};
#undef INTERFACE

#define INTERFACE IDirect3DVolume8
DECLARE_INTERFACE_(IDirect3DVolume8, IUnknown) {
    D3D8_CHILD_METHODS
    STDMETHOD(GetContainer)(THIS_ REFIID id, void **container) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DVOLUME_DESC *desc) PURE;
    STDMETHOD(LockBox)(THIS_ D3DLOCKED_BOX *locked, const D3DBOX *area, DWORD flags) PURE;
    STDMETHOD(UnlockBox)(THIS) PURE;
};
#undef INTERFACE

#ifndef D3D9_WGPU_BINDGEN
#include "d3d8macros.h"
#endif

EXTERN_C IDirect3D8 *WINAPI Direct3DCreate8(UINT sdk_version);

#include "d3d9end.h"

#endif
