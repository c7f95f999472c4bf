/* D3DX's textures: creating, loading, filling, filtering and saving. The FromResource functions are not exported. */
#include "d3dx9.h"

#ifndef __D3DX9TEX_H__
#define __D3DX9TEX_H__

/* A filter is one of these kernels, and any of the options after them. */
#define D3DX_FILTER_NONE 0x1
#define D3DX_FILTER_POINT 0x2
#define D3DX_FILTER_LINEAR 0x3
#define D3DX_FILTER_TRIANGLE 0x4
#define D3DX_FILTER_BOX 0x5

#define D3DX_FILTER_MIRROR_U 0x10000
#define D3DX_FILTER_MIRROR_V 0x20000
#define D3DX_FILTER_MIRROR_W 0x40000
#define D3DX_FILTER_MIRROR 0x70000
#define D3DX_FILTER_DITHER 0x80000
#define D3DX_FILTER_DITHER_DIFFUSION 0x100000
#define D3DX_FILTER_SRGB_IN 0x200000
#define D3DX_FILTER_SRGB_OUT 0x400000
#define D3DX_FILTER_SRGB 0x600000

/* A mip filter that also leaves out the largest levels of a DDS file. */
#define D3DX_SKIP_DDS_MIP_LEVELS_MASK 0x1f
#define D3DX_SKIP_DDS_MIP_LEVELS_SHIFT 26
#define D3DX_SKIP_DDS_MIP_LEVELS(levels, filter)                    \
    (((DWORD)(filter) == D3DX_DEFAULT ? D3DX_FILTER_BOX : (filter)) \
     | (((levels) & D3DX_SKIP_DDS_MIP_LEVELS_MASK) << D3DX_SKIP_DDS_MIP_LEVELS_SHIFT))

#define D3DX_NORMALMAP_MIRROR_U 0x10000
#define D3DX_NORMALMAP_MIRROR_V 0x20000
#define D3DX_NORMALMAP_MIRROR 0x30000
#define D3DX_NORMALMAP_INVERTSIGN 0x80000
#define D3DX_NORMALMAP_COMPUTE_OCCLUSION 0x100000

#define D3DX_CHANNEL_RED 0x1
#define D3DX_CHANNEL_BLUE 0x2
#define D3DX_CHANNEL_GREEN 0x4
#define D3DX_CHANNEL_ALPHA 0x8
#define D3DX_CHANNEL_LUMINANCE 0x10

typedef enum _D3DXIMAGE_FILEFORMAT {
    D3DXIFF_BMP = 0,
    D3DXIFF_JPG = 1,
    D3DXIFF_TGA = 2,
    D3DXIFF_PNG = 3,
    D3DXIFF_DDS = 4,
    D3DXIFF_PPM = 5,
    D3DXIFF_DIB = 6,
    D3DXIFF_HDR = 7,
    D3DXIFF_PFM = 8,
    D3DXIFF_FORCE_DWORD = 0x7fffffff
} D3DXIMAGE_FILEFORMAT;

typedef struct _D3DXIMAGE_INFO {
    UINT Width;
    UINT Height;
    UINT Depth;
    UINT MipLevels;
    D3DFORMAT Format;
    D3DRESOURCETYPE ResourceType;
    D3DXIMAGE_FILEFORMAT ImageFileFormat;
} D3DXIMAGE_INFO;

/* They give the colour of the texel whose middle is at `center`. */
typedef void (WINAPI *LPD3DXFILL2D)(D3DXVECTOR4 *color, const D3DXVECTOR2 *center, const D3DXVECTOR2 *size, void *data);
typedef void (WINAPI *LPD3DXFILL3D)(D3DXVECTOR4 *color, const D3DXVECTOR3 *center, const D3DXVECTOR3 *size, void *data);

#ifdef __cplusplus
extern "C" {
#endif

/* What a file holds */

HRESULT WINAPI D3DXGetImageInfoFromFileA(const char *path, D3DXIMAGE_INFO *info);
HRESULT WINAPI D3DXGetImageInfoFromFileW(const WCHAR *path, D3DXIMAGE_INFO *info);
#define D3DXGetImageInfoFromFile D3DX_NAME_AW(D3DXGetImageInfoFromFile)
HRESULT WINAPI D3DXGetImageInfoFromFileInMemory(const void *data, UINT data_size, D3DXIMAGE_INFO *info);
HRESULT WINAPI D3DXGetImageInfoFromResourceA(HMODULE module, const char *resource, D3DXIMAGE_INFO *info);
HRESULT WINAPI D3DXGetImageInfoFromResourceW(HMODULE module, const WCHAR *resource, D3DXIMAGE_INFO *info);
#define D3DXGetImageInfoFromResource D3DX_NAME_AW(D3DXGetImageInfoFromResource)

/* Surfaces */

HRESULT WINAPI D3DXLoadSurfaceFromFileA(IDirect3DSurface9 *destination, const PALETTEENTRY *destination_palette,
    const RECT *destination_rect, const char *path, const RECT *source_rect, DWORD filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO *info);
HRESULT WINAPI D3DXLoadSurfaceFromFileW(IDirect3DSurface9 *destination, const PALETTEENTRY *destination_palette,
    const RECT *destination_rect, const WCHAR *path, const RECT *source_rect, DWORD filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO *info);
#define D3DXLoadSurfaceFromFile D3DX_NAME_AW(D3DXLoadSurfaceFromFile)
HRESULT WINAPI D3DXLoadSurfaceFromFileInMemory(IDirect3DSurface9 *destination, const PALETTEENTRY *destination_palette,
    const RECT *destination_rect, const void *data, UINT data_size, const RECT *source_rect, DWORD filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info);
HRESULT WINAPI D3DXLoadSurfaceFromResourceA(IDirect3DSurface9 *destination, const PALETTEENTRY *destination_palette,
    const RECT *destination_rect, HMODULE module, const char *resource, const RECT *source_rect, DWORD filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info);
HRESULT WINAPI D3DXLoadSurfaceFromResourceW(IDirect3DSurface9 *destination, const PALETTEENTRY *destination_palette,
    const RECT *destination_rect, HMODULE module, const WCHAR *resource, const RECT *source_rect, DWORD filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info);
#define D3DXLoadSurfaceFromResource D3DX_NAME_AW(D3DXLoadSurfaceFromResource)

HRESULT WINAPI D3DXLoadSurfaceFromSurface(IDirect3DSurface9 *destination, const PALETTEENTRY *destination_palette,
    const RECT *destination_rect, IDirect3DSurface9 *source, const PALETTEENTRY *source_palette,
    const RECT *source_rect, DWORD filter, D3DCOLOR color_key);
HRESULT WINAPI D3DXLoadSurfaceFromMemory(IDirect3DSurface9 *destination, const PALETTEENTRY *destination_palette,
    const RECT *destination_rect, const void *memory, D3DFORMAT format, UINT pitch, const PALETTEENTRY *source_palette,
    const RECT *source_rect, DWORD filter, D3DCOLOR color_key);

HRESULT WINAPI D3DXSaveSurfaceToFileA(const char *path, D3DXIMAGE_FILEFORMAT kind, IDirect3DSurface9 *source,
    const PALETTEENTRY *source_palette, const RECT *source_rect);
HRESULT WINAPI D3DXSaveSurfaceToFileW(const WCHAR *path, D3DXIMAGE_FILEFORMAT kind, IDirect3DSurface9 *source,
    const PALETTEENTRY *source_palette, const RECT *source_rect);
#define D3DXSaveSurfaceToFile D3DX_NAME_AW(D3DXSaveSurfaceToFile)
HRESULT WINAPI D3DXSaveSurfaceToFileInMemory(ID3DXBuffer **buffer, D3DXIMAGE_FILEFORMAT kind, IDirect3DSurface9 *source,
    const PALETTEENTRY *source_palette, const RECT *source_rect);

/* Volumes */

HRESULT WINAPI D3DXLoadVolumeFromFileA(IDirect3DVolume9 *destination, const PALETTEENTRY *destination_palette,
    const D3DBOX *destination_box, const char *path, const D3DBOX *source_box, DWORD filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO *info);
HRESULT WINAPI D3DXLoadVolumeFromFileW(IDirect3DVolume9 *destination, const PALETTEENTRY *destination_palette,
    const D3DBOX *destination_box, const WCHAR *path, const D3DBOX *source_box, DWORD filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO *info);
#define D3DXLoadVolumeFromFile D3DX_NAME_AW(D3DXLoadVolumeFromFile)
HRESULT WINAPI D3DXLoadVolumeFromFileInMemory(IDirect3DVolume9 *destination, const PALETTEENTRY *destination_palette,
    const D3DBOX *destination_box, const void *data, UINT data_size, const D3DBOX *source_box, DWORD filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info);
HRESULT WINAPI D3DXLoadVolumeFromResourceA(IDirect3DVolume9 *destination, const PALETTEENTRY *destination_palette,
    const D3DBOX *destination_box, HMODULE module, const char *resource, const D3DBOX *source_box, DWORD filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info);
HRESULT WINAPI D3DXLoadVolumeFromResourceW(IDirect3DVolume9 *destination, const PALETTEENTRY *destination_palette,
    const D3DBOX *destination_box, HMODULE module, const WCHAR *resource, const D3DBOX *source_box, DWORD filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info);
#define D3DXLoadVolumeFromResource D3DX_NAME_AW(D3DXLoadVolumeFromResource)

HRESULT WINAPI D3DXLoadVolumeFromVolume(IDirect3DVolume9 *destination, const PALETTEENTRY *destination_palette,
    const D3DBOX *destination_box, IDirect3DVolume9 *source, const PALETTEENTRY *source_palette,
    const D3DBOX *source_box, DWORD filter, D3DCOLOR color_key);
HRESULT WINAPI D3DXLoadVolumeFromMemory(IDirect3DVolume9 *destination, const PALETTEENTRY *destination_palette,
    const D3DBOX *destination_box, const void *memory, D3DFORMAT format, UINT pitch, UINT slice_pitch,
    const PALETTEENTRY *source_palette, const D3DBOX *source_box, DWORD filter, D3DCOLOR color_key);

HRESULT WINAPI D3DXSaveVolumeToFileA(const char *path, D3DXIMAGE_FILEFORMAT kind, IDirect3DVolume9 *source,
    const PALETTEENTRY *source_palette, const D3DBOX *source_box);
HRESULT WINAPI D3DXSaveVolumeToFileW(const WCHAR *path, D3DXIMAGE_FILEFORMAT kind, IDirect3DVolume9 *source,
    const PALETTEENTRY *source_palette, const D3DBOX *source_box);
#define D3DXSaveVolumeToFile D3DX_NAME_AW(D3DXSaveVolumeToFile)
HRESULT WINAPI D3DXSaveVolumeToFileInMemory(ID3DXBuffer **buffer, D3DXIMAGE_FILEFORMAT kind, IDirect3DVolume9 *source,
    const PALETTEENTRY *source_palette, const D3DBOX *source_box);

/* Textures */

HRESULT WINAPI D3DXCheckTextureRequirements(IDirect3DDevice9 *device, UINT *width, UINT *height, UINT *level_count,
    DWORD usage, D3DFORMAT *format, D3DPOOL pool);
HRESULT WINAPI D3DXCreateTexture(IDirect3DDevice9 *device, UINT width, UINT height, UINT level_count, DWORD usage,
    D3DFORMAT format, D3DPOOL pool, IDirect3DTexture9 **texture);

HRESULT WINAPI D3DXCreateTextureFromFileA(IDirect3DDevice9 *device, const char *path, IDirect3DTexture9 **texture);
HRESULT WINAPI D3DXCreateTextureFromFileW(IDirect3DDevice9 *device, const WCHAR *path, IDirect3DTexture9 **texture);
#define D3DXCreateTextureFromFile D3DX_NAME_AW(D3DXCreateTextureFromFile)
HRESULT WINAPI D3DXCreateTextureFromFileInMemory(IDirect3DDevice9 *device, const void *data, UINT data_size,
    IDirect3DTexture9 **texture);
HRESULT WINAPI D3DXCreateTextureFromResourceA(IDirect3DDevice9 *device, HMODULE module, const char *resource,
    IDirect3DTexture9 **texture);
HRESULT WINAPI D3DXCreateTextureFromResourceW(IDirect3DDevice9 *device, HMODULE module, const WCHAR *resource,
    IDirect3DTexture9 **texture);
#define D3DXCreateTextureFromResource D3DX_NAME_AW(D3DXCreateTextureFromResource)

HRESULT WINAPI D3DXCreateTextureFromFileExA(IDirect3DDevice9 *device, const char *path, UINT width, UINT height,
    UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DTexture9 **texture);
HRESULT WINAPI D3DXCreateTextureFromFileExW(IDirect3DDevice9 *device, const WCHAR *path, UINT width, UINT height,
    UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DTexture9 **texture);
#define D3DXCreateTextureFromFileEx D3DX_NAME_AW(D3DXCreateTextureFromFileEx)
HRESULT WINAPI D3DXCreateTextureFromFileInMemoryEx(IDirect3DDevice9 *device, const void *data, UINT data_size,
    UINT width, UINT height, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter,
    DWORD mip_filter, D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DTexture9 **texture);
HRESULT WINAPI D3DXCreateTextureFromResourceExA(IDirect3DDevice9 *device, HMODULE module, const char *resource,
    UINT width, UINT height, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter,
    DWORD mip_filter, D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DTexture9 **texture);
HRESULT WINAPI D3DXCreateTextureFromResourceExW(IDirect3DDevice9 *device, HMODULE module, const WCHAR *resource,
    UINT width, UINT height, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter,
    DWORD mip_filter, D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DTexture9 **texture);
#define D3DXCreateTextureFromResourceEx D3DX_NAME_AW(D3DXCreateTextureFromResourceEx)

HRESULT WINAPI D3DXFillTexture(IDirect3DTexture9 *texture, LPD3DXFILL2D function, void *data);
HRESULT WINAPI D3DXFillTextureTX(IDirect3DTexture9 *texture, ID3DXTextureShader *shader);

/* Cube textures */

HRESULT WINAPI D3DXCheckCubeTextureRequirements(IDirect3DDevice9 *device, UINT *size, UINT *level_count, DWORD usage,
    D3DFORMAT *format, D3DPOOL pool);
HRESULT WINAPI D3DXCreateCubeTexture(IDirect3DDevice9 *device, UINT size, UINT level_count, DWORD usage,
    D3DFORMAT format, D3DPOOL pool, IDirect3DCubeTexture9 **texture);

HRESULT WINAPI D3DXCreateCubeTextureFromFileA(IDirect3DDevice9 *device, const char *path,
    IDirect3DCubeTexture9 **texture);
HRESULT WINAPI D3DXCreateCubeTextureFromFileW(IDirect3DDevice9 *device, const WCHAR *path,
    IDirect3DCubeTexture9 **texture);
#define D3DXCreateCubeTextureFromFile D3DX_NAME_AW(D3DXCreateCubeTextureFromFile)
HRESULT WINAPI D3DXCreateCubeTextureFromFileInMemory(IDirect3DDevice9 *device, const void *data, UINT data_size,
    IDirect3DCubeTexture9 **texture);
HRESULT WINAPI D3DXCreateCubeTextureFromResourceA(IDirect3DDevice9 *device, HMODULE module, const char *resource,
    IDirect3DCubeTexture9 **texture);
HRESULT WINAPI D3DXCreateCubeTextureFromResourceW(IDirect3DDevice9 *device, HMODULE module, const WCHAR *resource,
    IDirect3DCubeTexture9 **texture);
#define D3DXCreateCubeTextureFromResource D3DX_NAME_AW(D3DXCreateCubeTextureFromResource)

HRESULT WINAPI D3DXCreateCubeTextureFromFileExA(IDirect3DDevice9 *device, const char *path, UINT size, UINT level_count,
    DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DCubeTexture9 **texture);
HRESULT WINAPI D3DXCreateCubeTextureFromFileExW(IDirect3DDevice9 *device, const WCHAR *path, UINT size,
    UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter, D3DCOLOR color_key,
    D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DCubeTexture9 **texture);
#define D3DXCreateCubeTextureFromFileEx D3DX_NAME_AW(D3DXCreateCubeTextureFromFileEx)
HRESULT WINAPI D3DXCreateCubeTextureFromFileInMemoryEx(IDirect3DDevice9 *device, const void *data, UINT data_size,
    UINT size, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DCubeTexture9 **texture);
HRESULT WINAPI D3DXCreateCubeTextureFromResourceExA(IDirect3DDevice9 *device, HMODULE module, const char *resource,
    UINT size, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DCubeTexture9 **texture);
HRESULT WINAPI D3DXCreateCubeTextureFromResourceExW(IDirect3DDevice9 *device, HMODULE module, const WCHAR *resource,
    UINT size, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DCubeTexture9 **texture);
#define D3DXCreateCubeTextureFromResourceEx D3DX_NAME_AW(D3DXCreateCubeTextureFromResourceEx)

HRESULT WINAPI D3DXFillCubeTexture(IDirect3DCubeTexture9 *texture, LPD3DXFILL3D function, void *data);
HRESULT WINAPI D3DXFillCubeTextureTX(IDirect3DCubeTexture9 *texture, ID3DXTextureShader *shader);

/* Volume textures */

HRESULT WINAPI D3DXCheckVolumeTextureRequirements(IDirect3DDevice9 *device, UINT *width, UINT *height, UINT *depth,
    UINT *level_count, DWORD usage, D3DFORMAT *format, D3DPOOL pool);
HRESULT WINAPI D3DXCreateVolumeTexture(IDirect3DDevice9 *device, UINT width, UINT height, UINT depth, UINT level_count,
    DWORD usage, D3DFORMAT format, D3DPOOL pool, IDirect3DVolumeTexture9 **texture);

HRESULT WINAPI D3DXCreateVolumeTextureFromFileA(IDirect3DDevice9 *device, const char *path,
    IDirect3DVolumeTexture9 **texture);
HRESULT WINAPI D3DXCreateVolumeTextureFromFileW(IDirect3DDevice9 *device, const WCHAR *path,
    IDirect3DVolumeTexture9 **texture);
#define D3DXCreateVolumeTextureFromFile D3DX_NAME_AW(D3DXCreateVolumeTextureFromFile)
HRESULT WINAPI D3DXCreateVolumeTextureFromFileInMemory(IDirect3DDevice9 *device, const void *data, UINT data_size,
    IDirect3DVolumeTexture9 **texture);
HRESULT WINAPI D3DXCreateVolumeTextureFromResourceA(IDirect3DDevice9 *device, HMODULE module, const char *resource,
    IDirect3DVolumeTexture9 **texture);
HRESULT WINAPI D3DXCreateVolumeTextureFromResourceW(IDirect3DDevice9 *device, HMODULE module, const WCHAR *resource,
    IDirect3DVolumeTexture9 **texture);
#define D3DXCreateVolumeTextureFromResource D3DX_NAME_AW(D3DXCreateVolumeTextureFromResource)

HRESULT WINAPI D3DXCreateVolumeTextureFromFileExA(IDirect3DDevice9 *device, const char *path, UINT width, UINT height,
    UINT depth, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DVolumeTexture9 **texture);
HRESULT WINAPI D3DXCreateVolumeTextureFromFileExW(IDirect3DDevice9 *device, const WCHAR *path, UINT width, UINT height,
    UINT depth, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter, DWORD mip_filter,
    D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette, IDirect3DVolumeTexture9 **texture);
#define D3DXCreateVolumeTextureFromFileEx D3DX_NAME_AW(D3DXCreateVolumeTextureFromFileEx)
HRESULT WINAPI D3DXCreateVolumeTextureFromFileInMemoryEx(IDirect3DDevice9 *device, const void *data, UINT data_size,
    UINT width, UINT height, UINT depth, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter,
    DWORD mip_filter, D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette,
    IDirect3DVolumeTexture9 **texture);
HRESULT WINAPI D3DXCreateVolumeTextureFromResourceExA(IDirect3DDevice9 *device, HMODULE module, const char *resource,
    UINT width, UINT height, UINT depth, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter,
    DWORD mip_filter, D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette,
    IDirect3DVolumeTexture9 **texture);
HRESULT WINAPI D3DXCreateVolumeTextureFromResourceExW(IDirect3DDevice9 *device, HMODULE module, const WCHAR *resource,
    UINT width, UINT height, UINT depth, UINT level_count, DWORD usage, D3DFORMAT format, D3DPOOL pool, DWORD filter,
    DWORD mip_filter, D3DCOLOR color_key, D3DXIMAGE_INFO *info, PALETTEENTRY *palette,
    IDirect3DVolumeTexture9 **texture);
#define D3DXCreateVolumeTextureFromResourceEx D3DX_NAME_AW(D3DXCreateVolumeTextureFromResourceEx)

HRESULT WINAPI D3DXFillVolumeTexture(IDirect3DVolumeTexture9 *texture, LPD3DXFILL3D function, void *data);
HRESULT WINAPI D3DXFillVolumeTextureTX(IDirect3DVolumeTexture9 *texture, ID3DXTextureShader *shader);

/* Textures of any kind */

HRESULT WINAPI D3DXSaveTextureToFileA(const char *path, D3DXIMAGE_FILEFORMAT kind, IDirect3DBaseTexture9 *texture,
    const PALETTEENTRY *palette);
HRESULT WINAPI D3DXSaveTextureToFileW(const WCHAR *path, D3DXIMAGE_FILEFORMAT kind, IDirect3DBaseTexture9 *texture,
    const PALETTEENTRY *palette);
#define D3DXSaveTextureToFile D3DX_NAME_AW(D3DXSaveTextureToFile)
HRESULT WINAPI D3DXSaveTextureToFileInMemory(ID3DXBuffer **buffer, D3DXIMAGE_FILEFORMAT kind,
    IDirect3DBaseTexture9 *texture, const PALETTEENTRY *palette);

HRESULT WINAPI D3DXFilterTexture(IDirect3DBaseTexture9 *texture, const PALETTEENTRY *palette, UINT source_level,
    DWORD filter);
#define D3DXFilterCubeTexture D3DXFilterTexture
#define D3DXFilterVolumeTexture D3DXFilterTexture

HRESULT WINAPI D3DXComputeNormalMap(IDirect3DTexture9 *normals, IDirect3DTexture9 *heights, const PALETTEENTRY *palette,
    DWORD flags, DWORD channel, FLOAT amplitude);

#ifdef __cplusplus
}
#endif

#endif
