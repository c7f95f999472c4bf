// @generated from include/d3dx9shape.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
unsafe extern "system" {
    pub fn D3DXCreatePolygon(
        device: *mut IDirect3DDevice9,
        side_length: FLOAT,
        sides: UINT,
        mesh: *mut *mut ID3DXMesh,
        adjacency: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateBox(
        device: *mut IDirect3DDevice9,
        width: FLOAT,
        height: FLOAT,
        depth: FLOAT,
        mesh: *mut *mut ID3DXMesh,
        adjacency: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateCylinder(
        device: *mut IDirect3DDevice9,
        near_radius: FLOAT,
        far_radius: FLOAT,
        length: FLOAT,
        slices: UINT,
        stacks: UINT,
        mesh: *mut *mut ID3DXMesh,
        adjacency: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateSphere(
        device: *mut IDirect3DDevice9,
        radius: FLOAT,
        slices: UINT,
        stacks: UINT,
        mesh: *mut *mut ID3DXMesh,
        adjacency: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateTorus(
        device: *mut IDirect3DDevice9,
        tube_radius: FLOAT,
        ring_radius: FLOAT,
        sides: UINT,
        rings: UINT,
        mesh: *mut *mut ID3DXMesh,
        adjacency: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateTeapot(
        device: *mut IDirect3DDevice9,
        mesh: *mut *mut ID3DXMesh,
        adjacency: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateTextA(
        device: *mut IDirect3DDevice9,
        context: HDC,
        text: LPCSTR,
        deviation: FLOAT,
        extrusion: FLOAT,
        mesh: *mut *mut ID3DXMesh,
        adjacency: *mut *mut ID3DXBuffer,
        metrics: *mut GLYPHMETRICSFLOAT,
    ) -> HRESULT;
    pub fn D3DXCreateTextW(
        device: *mut IDirect3DDevice9,
        context: HDC,
        text: LPCWSTR,
        deviation: FLOAT,
        extrusion: FLOAT,
        mesh: *mut *mut ID3DXMesh,
        adjacency: *mut *mut ID3DXBuffer,
        metrics: *mut GLYPHMETRICSFLOAT,
    ) -> HRESULT;
}
