/* D3DX: meshes of simple shapes. Each is centred on the origin, and has positions, normals and 16-bit indices. */
#include "d3dx9.h"

#ifndef __D3DX9SHAPES_H__
#define __D3DX9SHAPES_H__

#ifdef __cplusplus
extern "C" {
#endif

HRESULT WINAPI D3DXCreatePolygon(IDirect3DDevice9 *device, FLOAT side_length, UINT sides, ID3DXMesh **mesh,
    ID3DXBuffer **adjacency);
HRESULT WINAPI D3DXCreateBox(IDirect3DDevice9 *device, FLOAT width, FLOAT height, FLOAT depth, ID3DXMesh **mesh,
    ID3DXBuffer **adjacency);
HRESULT WINAPI D3DXCreateCylinder(IDirect3DDevice9 *device, FLOAT near_radius, FLOAT far_radius, FLOAT length,
    UINT slices, UINT stacks, ID3DXMesh **mesh, ID3DXBuffer **adjacency);
HRESULT WINAPI D3DXCreateSphere(IDirect3DDevice9 *device, FLOAT radius, UINT slices, UINT stacks, ID3DXMesh **mesh,
    ID3DXBuffer **adjacency);
HRESULT WINAPI D3DXCreateTorus(IDirect3DDevice9 *device, FLOAT tube_radius, FLOAT ring_radius, UINT sides, UINT rings,
    ID3DXMesh **mesh, ID3DXBuffer **adjacency);
HRESULT WINAPI D3DXCreateTeapot(IDirect3DDevice9 *device, ID3DXMesh **mesh, ID3DXBuffer **adjacency);

/* Not exported: these take their outlines from GDI. */
HRESULT WINAPI D3DXCreateTextA(IDirect3DDevice9 *device, HDC context, LPCSTR text, FLOAT deviation, FLOAT extrusion,
    ID3DXMesh **mesh, ID3DXBuffer **adjacency, GLYPHMETRICSFLOAT *metrics);
HRESULT WINAPI D3DXCreateTextW(IDirect3DDevice9 *device, HDC context, LPCWSTR text, FLOAT deviation, FLOAT extrusion,
    ID3DXMesh **mesh, ID3DXBuffer **adjacency, GLYPHMETRICSFLOAT *metrics);

#ifdef __cplusplus
}
#endif

#define D3DXCreateText D3DX_NAME_AW(D3DXCreateText)

#endif
