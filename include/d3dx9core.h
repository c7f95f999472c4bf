/* D3DX's buffers, sprites, fonts, lines and helpers for rendering to textures.
 *
 * Call OnLostDevice on each of these objects before IDirect3DDevice9::Reset, and OnResetDevice after it. */
#include "d3dx9.h"

#ifndef __D3DX9CORE_H__
#define __D3DX9CORE_H__

#define D3DX_VERSION 0x0902
#define D3DX_SDK_VERSION 43

#define D3DXSPRITE_DONOTSAVESTATE 0x1
#define D3DXSPRITE_DONOTMODIFY_RENDERSTATE 0x2
#define D3DXSPRITE_OBJECTSPACE 0x4
#define D3DXSPRITE_BILLBOARD 0x8
#define D3DXSPRITE_ALPHABLEND 0x10
#define D3DXSPRITE_SORT_TEXTURE 0x20
#define D3DXSPRITE_SORT_DEPTH_FRONTTOBACK 0x40
#define D3DXSPRITE_SORT_DEPTH_BACKTOFRONT 0x80
#define D3DXSPRITE_DO_NOT_ADDREF_TEXTURE 0x100

/* Height is that of a line in pixels, or if negative that of the em. */
typedef struct _D3DXFONT_DESCA {
    INT Height;
    UINT Width;
    UINT Weight;
    UINT MipLevels;
    BOOL Italic;
    BYTE CharSet;
    BYTE OutputPrecision;
    BYTE Quality;
    BYTE PitchAndFamily;
    CHAR FaceName[LF_FACESIZE];
} D3DXFONT_DESCA, *LPD3DXFONT_DESCA;

typedef struct _D3DXFONT_DESCW {
    INT Height;
    UINT Width;
    UINT Weight;
    UINT MipLevels;
    BOOL Italic;
    BYTE CharSet;
    BYTE OutputPrecision;
    BYTE Quality;
    BYTE PitchAndFamily;
    WCHAR FaceName[LF_FACESIZE];
} D3DXFONT_DESCW, *LPD3DXFONT_DESCW;

typedef struct _D3DXRTS_DESC {
    UINT Width;
    UINT Height;
    D3DFORMAT Format;
    BOOL DepthStencil;
    D3DFORMAT DepthStencilFormat;
} D3DXRTS_DESC, *LPD3DXRTS_DESC;

typedef struct _D3DXRTE_DESC {
    UINT Size;
    UINT MipLevels;
    D3DFORMAT Format;
    BOOL DepthStencil;
    D3DFORMAT DepthStencilFormat;
} D3DXRTE_DESC, *LPD3DXRTE_DESC;

/* Bytes that a function returns: bytecode, messages, materials or a file. */
typedef struct ID3DXBuffer ID3DXBuffer, *LPD3DXBUFFER;
D3D9_INTERFACE_ID(ID3DXBuffer, 0x8ba5fb08, 0x5195, 0x40e2, 0xac, 0x58, 0x0d, 0x98, 0x9c, 0x3a, 0x01, 0x02)

#define INTERFACE ID3DXBuffer
DECLARE_INTERFACE_(ID3DXBuffer, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD_(void *, GetBufferPointer)(THIS) PURE;
    STDMETHOD_(DWORD, GetBufferSize)(THIS) PURE;
};
#undef INTERFACE

/* Queues textured rectangles from Begin, and draws them at Flush or End. */
typedef struct ID3DXSprite ID3DXSprite, *LPD3DXSPRITE;
D3D9_INTERFACE_ID(ID3DXSprite, 0xba0b762d, 0x7d28, 0x43ec, 0xb9, 0xdc, 0x2f, 0x84, 0x44, 0x3b, 0x06, 0x14)

#define INTERFACE ID3DXSprite
DECLARE_INTERFACE_(ID3DXSprite, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE;
    STDMETHOD(GetTransform)(THIS_ D3DXMATRIX *transform) PURE;
    STDMETHOD(SetTransform)(THIS_ const D3DXMATRIX *transform) PURE;
    STDMETHOD(SetWorldViewRH)(THIS_ const D3DXMATRIX *world, const D3DXMATRIX *view) PURE;
    STDMETHOD(SetWorldViewLH)(THIS_ const D3DXMATRIX *world, const D3DXMATRIX *view) PURE;
    STDMETHOD(Begin)(THIS_ DWORD flags) PURE;
    STDMETHOD(Draw)(THIS_ IDirect3DTexture9 *texture, const RECT *source, const D3DXVECTOR3 *center,
        const D3DXVECTOR3 *position, D3DCOLOR color) PURE;
    STDMETHOD(Flush)(THIS) PURE;
    STDMETHOD(End)(THIS) PURE;
    STDMETHOD(OnLostDevice)(THIS) PURE;
    STDMETHOD(OnResetDevice)(THIS) PURE;
};
#undef INTERFACE

/* Draws text. A count of -1 means up to the terminator. Pass a sprite that has begun to draw many strings at once. */
typedef struct ID3DXFont ID3DXFont, *LPD3DXFONT;
D3D9_INTERFACE_ID(ID3DXFont, 0xd79dbb70, 0x5f21, 0x4d36, 0xbb, 0xc2, 0xff, 0x52, 0x5c, 0x21, 0x3c, 0xdc)

#define INTERFACE ID3DXFont
DECLARE_INTERFACE_(ID3DXFont, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE;
    STDMETHOD(GetDescA)(THIS_ D3DXFONT_DESCA *desc) PURE;
    STDMETHOD(GetDescW)(THIS_ D3DXFONT_DESCW *desc) PURE;
    STDMETHOD_(BOOL, GetTextMetricsA)(THIS_ TEXTMETRICA *metrics) PURE;
    STDMETHOD_(BOOL, GetTextMetricsW)(THIS_ TEXTMETRICW *metrics) PURE;
    STDMETHOD_(HDC, GetDC)(THIS) PURE;
    STDMETHOD(GetGlyphData)(THIS_ UINT glyph, IDirect3DTexture9 **texture, RECT *black_box, POINT *offset) PURE;
    STDMETHOD(PreloadCharacters)(THIS_ UINT first, UINT last) PURE;
    STDMETHOD(PreloadGlyphs)(THIS_ UINT first, UINT last) PURE;
    STDMETHOD(PreloadTextA)(THIS_ const char *text, INT count) PURE;
    STDMETHOD(PreloadTextW)(THIS_ const WCHAR *text, INT count) PURE;
    STDMETHOD_(INT, DrawTextA)(THIS_ ID3DXSprite *sprite, const char *text, INT count, RECT *rect, DWORD format,
        D3DCOLOR color) PURE;
    STDMETHOD_(INT, DrawTextW)(THIS_ ID3DXSprite *sprite, const WCHAR *text, INT count, RECT *rect, DWORD format,
        D3DCOLOR color) PURE;
    STDMETHOD(OnLostDevice)(THIS) PURE;
    STDMETHOD(OnResetDevice)(THIS) PURE;
#if defined(__cplusplus) && !defined(CINTERFACE)

    HRESULT GetDesc(D3DXFONT_DESCA *desc) { return GetDescA(desc); }
    HRESULT GetDesc(D3DXFONT_DESCW *desc) { return GetDescW(desc); }
    HRESULT PreloadText(const char *text, INT count) { return PreloadTextA(text, count); }
    HRESULT PreloadText(const WCHAR *text, INT count) { return PreloadTextW(text, count); }
#endif
};
#undef INTERFACE

/* Draws strips of lines of any width, as triangles. */
typedef struct ID3DXLine ID3DXLine, *LPD3DXLINE;
D3D9_INTERFACE_ID(ID3DXLine, 0xd379ba7f, 0x9042, 0x4ac4, 0x9f, 0x5e, 0x58, 0x19, 0x2a, 0x4c, 0x6b, 0xd8)

#define INTERFACE ID3DXLine
DECLARE_INTERFACE_(ID3DXLine, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE;
    STDMETHOD(Begin)(THIS) PURE;
    STDMETHOD(Draw)(THIS_ const D3DXVECTOR2 *points, DWORD count, D3DCOLOR color) PURE;
    STDMETHOD(DrawTransform)(THIS_ const D3DXVECTOR3 *points, DWORD count, const D3DXMATRIX *transform,
        D3DCOLOR color) PURE;
    STDMETHOD(SetPattern)(THIS_ DWORD pattern) PURE;
    STDMETHOD_(DWORD, GetPattern)(THIS) PURE;
    STDMETHOD(SetPatternScale)(THIS_ FLOAT scale) PURE;
    STDMETHOD_(FLOAT, GetPatternScale)(THIS) PURE;
    STDMETHOD(SetWidth)(THIS_ FLOAT width) PURE;
    STDMETHOD_(FLOAT, GetWidth)(THIS) PURE;
    STDMETHOD(SetAntialias)(THIS_ BOOL antialias) PURE;
    STDMETHOD_(BOOL, GetAntialias)(THIS) PURE;
    STDMETHOD(SetGLLines)(THIS_ BOOL gl_lines) PURE;
    STDMETHOD_(BOOL, GetGLLines)(THIS) PURE;
    STDMETHOD(End)(THIS) PURE;
    STDMETHOD(OnLostDevice)(THIS) PURE;
    STDMETHOD(OnResetDevice)(THIS) PURE;
};
#undef INTERFACE

/* Draws a scene into any surface, through a render target of its own if the surface is not one. */
typedef struct ID3DXRenderToSurface ID3DXRenderToSurface, *LPD3DXRENDERTOSURFACE;
D3D9_INTERFACE_ID(ID3DXRenderToSurface, 0x6985f346, 0x2c3d, 0x43b3, 0xbe, 0x8b, 0xda, 0xae, 0x8a, 0x03, 0xd8, 0x94)

#define INTERFACE ID3DXRenderToSurface
DECLARE_INTERFACE_(ID3DXRenderToSurface, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DXRTS_DESC *desc) PURE;
    STDMETHOD(BeginScene)(THIS_ IDirect3DSurface9 *surface, const D3DVIEWPORT9 *viewport) PURE;
    STDMETHOD(EndScene)(THIS_ DWORD mip_filter) PURE;
    STDMETHOD(OnLostDevice)(THIS) PURE;
    STDMETHOD(OnResetDevice)(THIS) PURE;
};
#undef INTERFACE

/* Makes an environment map of six scenes, each begun by Face. */
typedef struct ID3DXRenderToEnvMap ID3DXRenderToEnvMap, *LPD3DXRenderToEnvMap;
D3D9_INTERFACE_ID(ID3DXRenderToEnvMap, 0x313f1b4b, 0xc7b0, 0x4fa2, 0x9d, 0x9d, 0x8d, 0x38, 0x0b, 0x64, 0x38, 0x5e)

#define INTERFACE ID3DXRenderToEnvMap
DECLARE_INTERFACE_(ID3DXRenderToEnvMap, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE;
    STDMETHOD(GetDesc)(THIS_ D3DXRTE_DESC *desc) PURE;
    STDMETHOD(BeginCube)(THIS_ IDirect3DCubeTexture9 *texture) PURE;
    STDMETHOD(BeginSphere)(THIS_ IDirect3DTexture9 *texture) PURE;
    STDMETHOD(BeginHemisphere)(THIS_ IDirect3DTexture9 *positive_z, IDirect3DTexture9 *negative_z) PURE;
    STDMETHOD(BeginParabolic)(THIS_ IDirect3DTexture9 *positive_z, IDirect3DTexture9 *negative_z) PURE;
    STDMETHOD(Face)(THIS_ D3DCUBEMAP_FACES face, DWORD mip_filter) PURE;
    STDMETHOD(End)(THIS_ DWORD mip_filter) PURE;
    STDMETHOD(OnLostDevice)(THIS) PURE;
    STDMETHOD(OnResetDevice)(THIS) PURE;
};
#undef INTERFACE

#ifdef __cplusplus
extern "C" {
#endif

BOOL WINAPI D3DXCheckVersion(UINT d3d_sdk_version, UINT d3dx_sdk_version);
BOOL WINAPI D3DXDebugMute(BOOL mute);
UINT WINAPI D3DXGetDriverLevel(IDirect3DDevice9 *device);
HRESULT WINAPI D3DXCreateBuffer(DWORD size, ID3DXBuffer **buffer);
HRESULT WINAPI D3DXCreateSprite(IDirect3DDevice9 *device, ID3DXSprite **sprite);
HRESULT WINAPI D3DXCreateLine(IDirect3DDevice9 *device, ID3DXLine **line);
HRESULT WINAPI D3DXCreateFontA(IDirect3DDevice9 *device, INT height, UINT width, UINT weight, UINT mip_levels,
                               BOOL italic, DWORD charset, DWORD precision, DWORD quality, DWORD pitch_and_family,
                               const char *face_name, ID3DXFont **font);
HRESULT WINAPI D3DXCreateFontW(IDirect3DDevice9 *device, INT height, UINT width, UINT weight, UINT mip_levels,
                               BOOL italic, DWORD charset, DWORD precision, DWORD quality, DWORD pitch_and_family,
                               const WCHAR *face_name, ID3DXFont **font);
HRESULT WINAPI D3DXCreateFontIndirectA(IDirect3DDevice9 *device, const D3DXFONT_DESCA *desc, ID3DXFont **font);
HRESULT WINAPI D3DXCreateFontIndirectW(IDirect3DDevice9 *device, const D3DXFONT_DESCW *desc, ID3DXFont **font);
HRESULT WINAPI D3DXCreateRenderToSurface(IDirect3DDevice9 *device, UINT width, UINT height, D3DFORMAT format,
                                         BOOL depth_stencil, D3DFORMAT depth_stencil_format,
                                         ID3DXRenderToSurface **render_to_surface);
HRESULT WINAPI D3DXCreateRenderToEnvMap(IDirect3DDevice9 *device, UINT size, UINT mip_levels, D3DFORMAT format,
                                        BOOL depth_stencil, D3DFORMAT depth_stencil_format,
                                        ID3DXRenderToEnvMap **render_to_env_map);

#ifdef __cplusplus
}
#endif

#ifndef D3D9_WGPU_BINDGEN
typedef D3DX_NAME_AW(D3DXFONT_DESC) D3DXFONT_DESC, *LPD3DXFONT_DESC;
#endif
#define D3DXCreateFont D3DX_NAME_AW(D3DXCreateFont)
#define D3DXCreateFontIndirect D3DX_NAME_AW(D3DXCreateFontIndirect)
#ifndef DrawText
#define DrawText D3DX_NAME_AW(DrawText)
#endif
#ifndef GetTextMetrics
#define GetTextMetrics D3DX_NAME_AW(GetTextMetrics)
#endif

#define ID3DXBuffer_QueryInterface(p, a, b) D3D9_CALL(p)->QueryInterface(D3D9_SELF_(p) a, b)
#define ID3DXBuffer_AddRef(p) D3D9_CALL(p)->AddRef(D3D9_SELF(p))
#define ID3DXBuffer_Release(p) D3D9_CALL(p)->Release(D3D9_SELF(p))
#define ID3DXBuffer_GetBufferPointer(p) D3D9_CALL(p)->GetBufferPointer(D3D9_SELF(p))
#define ID3DXBuffer_GetBufferSize(p) D3D9_CALL(p)->GetBufferSize(D3D9_SELF(p))

#define ID3DXSprite_QueryInterface(p, a, b) D3D9_CALL(p)->QueryInterface(D3D9_SELF_(p) a, b)
#define ID3DXSprite_AddRef(p) D3D9_CALL(p)->AddRef(D3D9_SELF(p))
#define ID3DXSprite_Release(p) D3D9_CALL(p)->Release(D3D9_SELF(p))
#define ID3DXSprite_GetDevice(p, a) D3D9_CALL(p)->GetDevice(D3D9_SELF_(p) a)
#define ID3DXSprite_GetTransform(p, a) D3D9_CALL(p)->GetTransform(D3D9_SELF_(p) a)
#define ID3DXSprite_SetTransform(p, a) D3D9_CALL(p)->SetTransform(D3D9_SELF_(p) a)
#define ID3DXSprite_SetWorldViewRH(p, a, b) D3D9_CALL(p)->SetWorldViewRH(D3D9_SELF_(p) a, b)
#define ID3DXSprite_SetWorldViewLH(p, a, b) D3D9_CALL(p)->SetWorldViewLH(D3D9_SELF_(p) a, b)
#define ID3DXSprite_Begin(p, a) D3D9_CALL(p)->Begin(D3D9_SELF_(p) a)
#define ID3DXSprite_Draw(p, a, b, c, d, e) D3D9_CALL(p)->Draw(D3D9_SELF_(p) a, b, c, d, e)
#define ID3DXSprite_Flush(p) D3D9_CALL(p)->Flush(D3D9_SELF(p))
#define ID3DXSprite_End(p) D3D9_CALL(p)->End(D3D9_SELF(p))
#define ID3DXSprite_OnLostDevice(p) D3D9_CALL(p)->OnLostDevice(D3D9_SELF(p))
#define ID3DXSprite_OnResetDevice(p) D3D9_CALL(p)->OnResetDevice(D3D9_SELF(p))

#define ID3DXFont_QueryInterface(p, a, b) D3D9_CALL(p)->QueryInterface(D3D9_SELF_(p) a, b)
#define ID3DXFont_AddRef(p) D3D9_CALL(p)->AddRef(D3D9_SELF(p))
#define ID3DXFont_Release(p) D3D9_CALL(p)->Release(D3D9_SELF(p))
#define ID3DXFont_GetDevice(p, a) D3D9_CALL(p)->GetDevice(D3D9_SELF_(p) a)
#define ID3DXFont_GetDescA(p, a) D3D9_CALL(p)->GetDescA(D3D9_SELF_(p) a)
#define ID3DXFont_GetDescW(p, a) D3D9_CALL(p)->GetDescW(D3D9_SELF_(p) a)
#define ID3DXFont_GetTextMetricsA(p, a) D3D9_CALL(p)->GetTextMetricsA(D3D9_SELF_(p) a)
#define ID3DXFont_GetTextMetricsW(p, a) D3D9_CALL(p)->GetTextMetricsW(D3D9_SELF_(p) a)
#define ID3DXFont_GetDC(p) D3D9_CALL(p)->GetDC(D3D9_SELF(p))
#define ID3DXFont_GetGlyphData(p, a, b, c, d) D3D9_CALL(p)->GetGlyphData(D3D9_SELF_(p) a, b, c, d)
#define ID3DXFont_PreloadCharacters(p, a, b) D3D9_CALL(p)->PreloadCharacters(D3D9_SELF_(p) a, b)
#define ID3DXFont_PreloadGlyphs(p, a, b) D3D9_CALL(p)->PreloadGlyphs(D3D9_SELF_(p) a, b)
#define ID3DXFont_PreloadTextA(p, a, b) D3D9_CALL(p)->PreloadTextA(D3D9_SELF_(p) a, b)
#define ID3DXFont_PreloadTextW(p, a, b) D3D9_CALL(p)->PreloadTextW(D3D9_SELF_(p) a, b)
#define ID3DXFont_DrawTextA(p, a, b, c, d, e, f) D3D9_CALL(p)->DrawTextA(D3D9_SELF_(p) a, b, c, d, e, f)
#define ID3DXFont_DrawTextW(p, a, b, c, d, e, f) D3D9_CALL(p)->DrawTextW(D3D9_SELF_(p) a, b, c, d, e, f)
#define ID3DXFont_OnLostDevice(p) D3D9_CALL(p)->OnLostDevice(D3D9_SELF(p))
#define ID3DXFont_OnResetDevice(p) D3D9_CALL(p)->OnResetDevice(D3D9_SELF(p))

#define ID3DXLine_QueryInterface(p, a, b) D3D9_CALL(p)->QueryInterface(D3D9_SELF_(p) a, b)
#define ID3DXLine_AddRef(p) D3D9_CALL(p)->AddRef(D3D9_SELF(p))
#define ID3DXLine_Release(p) D3D9_CALL(p)->Release(D3D9_SELF(p))
#define ID3DXLine_GetDevice(p, a) D3D9_CALL(p)->GetDevice(D3D9_SELF_(p) a)
#define ID3DXLine_Begin(p) D3D9_CALL(p)->Begin(D3D9_SELF(p))
#define ID3DXLine_Draw(p, a, b, c) D3D9_CALL(p)->Draw(D3D9_SELF_(p) a, b, c)
#define ID3DXLine_DrawTransform(p, a, b, c, d) D3D9_CALL(p)->DrawTransform(D3D9_SELF_(p) a, b, c, d)
#define ID3DXLine_SetPattern(p, a) D3D9_CALL(p)->SetPattern(D3D9_SELF_(p) a)
#define ID3DXLine_GetPattern(p) D3D9_CALL(p)->GetPattern(D3D9_SELF(p))
#define ID3DXLine_SetPatternScale(p, a) D3D9_CALL(p)->SetPatternScale(D3D9_SELF_(p) a)
#define ID3DXLine_GetPatternScale(p) D3D9_CALL(p)->GetPatternScale(D3D9_SELF(p))
#define ID3DXLine_SetWidth(p, a) D3D9_CALL(p)->SetWidth(D3D9_SELF_(p) a)
#define ID3DXLine_GetWidth(p) D3D9_CALL(p)->GetWidth(D3D9_SELF(p))
#define ID3DXLine_SetAntialias(p, a) D3D9_CALL(p)->SetAntialias(D3D9_SELF_(p) a)
#define ID3DXLine_GetAntialias(p) D3D9_CALL(p)->GetAntialias(D3D9_SELF(p))
#define ID3DXLine_SetGLLines(p, a) D3D9_CALL(p)->SetGLLines(D3D9_SELF_(p) a)
#define ID3DXLine_GetGLLines(p) D3D9_CALL(p)->GetGLLines(D3D9_SELF(p))
#define ID3DXLine_End(p) D3D9_CALL(p)->End(D3D9_SELF(p))
#define ID3DXLine_OnLostDevice(p) D3D9_CALL(p)->OnLostDevice(D3D9_SELF(p))
#define ID3DXLine_OnResetDevice(p) D3D9_CALL(p)->OnResetDevice(D3D9_SELF(p))

#define ID3DXRenderToSurface_QueryInterface(p, a, b) D3D9_CALL(p)->QueryInterface(D3D9_SELF_(p) a, b)
#define ID3DXRenderToSurface_AddRef(p) D3D9_CALL(p)->AddRef(D3D9_SELF(p))
#define ID3DXRenderToSurface_Release(p) D3D9_CALL(p)->Release(D3D9_SELF(p))
#define ID3DXRenderToSurface_GetDevice(p, a) D3D9_CALL(p)->GetDevice(D3D9_SELF_(p) a)
#define ID3DXRenderToSurface_GetDesc(p, a) D3D9_CALL(p)->GetDesc(D3D9_SELF_(p) a)
#define ID3DXRenderToSurface_BeginScene(p, a, b) D3D9_CALL(p)->BeginScene(D3D9_SELF_(p) a, b)
#define ID3DXRenderToSurface_EndScene(p, a) D3D9_CALL(p)->EndScene(D3D9_SELF_(p) a)
#define ID3DXRenderToSurface_OnLostDevice(p) D3D9_CALL(p)->OnLostDevice(D3D9_SELF(p))
#define ID3DXRenderToSurface_OnResetDevice(p) D3D9_CALL(p)->OnResetDevice(D3D9_SELF(p))

#define ID3DXRenderToEnvMap_QueryInterface(p, a, b) D3D9_CALL(p)->QueryInterface(D3D9_SELF_(p) a, b)
#define ID3DXRenderToEnvMap_AddRef(p) D3D9_CALL(p)->AddRef(D3D9_SELF(p))
#define ID3DXRenderToEnvMap_Release(p) D3D9_CALL(p)->Release(D3D9_SELF(p))
#define ID3DXRenderToEnvMap_GetDevice(p, a) D3D9_CALL(p)->GetDevice(D3D9_SELF_(p) a)
#define ID3DXRenderToEnvMap_GetDesc(p, a) D3D9_CALL(p)->GetDesc(D3D9_SELF_(p) a)
#define ID3DXRenderToEnvMap_BeginCube(p, a) D3D9_CALL(p)->BeginCube(D3D9_SELF_(p) a)
#define ID3DXRenderToEnvMap_BeginSphere(p, a) D3D9_CALL(p)->BeginSphere(D3D9_SELF_(p) a)
#define ID3DXRenderToEnvMap_BeginHemisphere(p, a, b) D3D9_CALL(p)->BeginHemisphere(D3D9_SELF_(p) a, b)
#define ID3DXRenderToEnvMap_BeginParabolic(p, a, b) D3D9_CALL(p)->BeginParabolic(D3D9_SELF_(p) a, b)
#define ID3DXRenderToEnvMap_Face(p, a, b) D3D9_CALL(p)->Face(D3D9_SELF_(p) a, b)
#define ID3DXRenderToEnvMap_End(p, a) D3D9_CALL(p)->End(D3D9_SELF_(p) a)
#define ID3DXRenderToEnvMap_OnLostDevice(p) D3D9_CALL(p)->OnLostDevice(D3D9_SELF(p))
#define ID3DXRenderToEnvMap_OnResetDevice(p) D3D9_CALL(p)->OnResetDevice(D3D9_SELF(p))

#define ID3DXFont_GetDesc D3DX_NAME_AW(ID3DXFont_GetDesc)
#define ID3DXFont_GetTextMetrics D3DX_NAME_AW(ID3DXFont_GetTextMetrics)
#define ID3DXFont_PreloadText D3DX_NAME_AW(ID3DXFont_PreloadText)
#define ID3DXFont_DrawText D3DX_NAME_AW(ID3DXFont_DrawText)

#endif
