// @generated from include/d3dx9mesh.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use core::ffi::*;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{d3dx9::*, *};

use crate::owned::{Com, Inherits, Interface, check, slot};

unsafe impl Interface for ID3DXBaseMesh {
    type Vtable = ID3DXBaseMeshVtbl;
    const IID: GUID = guid(0x7ed943dd_52e8_40b5_a8d8_76685c406330);
    const NAME: &'static str = "ID3DXBaseMesh";
}

unsafe impl Inherits for ID3DXBaseMesh {
    type Base = IUnknown;
}

impl Com<ID3DXBaseMesh> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn DrawSubset(&self, attribute: DWORD) -> Result {
        check("DrawSubset", unsafe { slot((*self.vtable()).DrawSubset)(self.as_raw(), attribute) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumFaces(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetNumFaces)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumVertices(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetNumVertices)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFVF(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetFVF)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDeclaration(&self, declaration: *mut D3DVERTEXELEMENT9) -> Result {
        check("GetDeclaration", unsafe { slot((*self.vtable()).GetDeclaration)(self.as_raw(), declaration) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumBytesPerVertex(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetNumBytesPerVertex)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetOptions(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetOptions)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CloneMeshFVF(&self, options: DWORD, fvf: DWORD, device: *mut IDirect3DDevice9, copy: *mut *mut ID3DXMesh) -> Result {
        check("CloneMeshFVF", unsafe { slot((*self.vtable()).CloneMeshFVF)(self.as_raw(), options, fvf, device, copy) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CloneMesh(&self, options: DWORD, declaration: *const D3DVERTEXELEMENT9, device: *mut IDirect3DDevice9, copy: *mut *mut ID3DXMesh) -> Result {
        check("CloneMesh", unsafe { slot((*self.vtable()).CloneMesh)(self.as_raw(), options, declaration, device, copy) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexBuffer(&self, buffer: *mut *mut IDirect3DVertexBuffer9) -> Result {
        check("GetVertexBuffer", unsafe { slot((*self.vtable()).GetVertexBuffer)(self.as_raw(), buffer) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetIndexBuffer(&self, buffer: *mut *mut IDirect3DIndexBuffer9) -> Result {
        check("GetIndexBuffer", unsafe { slot((*self.vtable()).GetIndexBuffer)(self.as_raw(), buffer) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockVertexBuffer(&self, flags: DWORD, data: *mut *mut c_void) -> Result {
        check("LockVertexBuffer", unsafe { slot((*self.vtable()).LockVertexBuffer)(self.as_raw(), flags, data) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockVertexBuffer(&self) -> Result {
        check("UnlockVertexBuffer", unsafe { slot((*self.vtable()).UnlockVertexBuffer)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockIndexBuffer(&self, flags: DWORD, data: *mut *mut c_void) -> Result {
        check("LockIndexBuffer", unsafe { slot((*self.vtable()).LockIndexBuffer)(self.as_raw(), flags, data) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockIndexBuffer(&self) -> Result {
        check("UnlockIndexBuffer", unsafe { slot((*self.vtable()).UnlockIndexBuffer)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAttributeTable(&self, table: *mut D3DXATTRIBUTERANGE, count: *mut DWORD) -> Result {
        check("GetAttributeTable", unsafe { slot((*self.vtable()).GetAttributeTable)(self.as_raw(), table, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ConvertPointRepsToAdjacency(&self, point_reps: *const DWORD, adjacency: *mut DWORD) -> Result {
        check("ConvertPointRepsToAdjacency", unsafe { slot((*self.vtable()).ConvertPointRepsToAdjacency)(self.as_raw(), point_reps, adjacency) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ConvertAdjacencyToPointReps(&self, adjacency: *const DWORD, point_reps: *mut DWORD) -> Result {
        check("ConvertAdjacencyToPointReps", unsafe { slot((*self.vtable()).ConvertAdjacencyToPointReps)(self.as_raw(), adjacency, point_reps) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GenerateAdjacency(&self, epsilon: FLOAT, adjacency: *mut DWORD) -> Result {
        check("GenerateAdjacency", unsafe { slot((*self.vtable()).GenerateAdjacency)(self.as_raw(), epsilon, adjacency) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UpdateSemantics(&self, declaration: *mut D3DVERTEXELEMENT9) -> Result {
        check("UpdateSemantics", unsafe { slot((*self.vtable()).UpdateSemantics)(self.as_raw(), declaration) }).map(drop)
    }
}

unsafe impl Interface for ID3DXMesh {
    type Vtable = ID3DXMeshVtbl;
    const IID: GUID = guid(0x4020e5c2_1403_4929_883f_e2e849fac195);
    const NAME: &'static str = "ID3DXMesh";
}

unsafe impl Inherits for ID3DXMesh {
    type Base = ID3DXBaseMesh;
}

impl Com<ID3DXMesh> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockAttributeBuffer(&self, flags: DWORD, data: *mut *mut DWORD) -> Result {
        check("LockAttributeBuffer", unsafe { slot((*self.vtable()).LockAttributeBuffer)(self.as_raw(), flags, data) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockAttributeBuffer(&self) -> Result {
        check("UnlockAttributeBuffer", unsafe { slot((*self.vtable()).UnlockAttributeBuffer)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Optimize(&self, flags: DWORD, adjacency: *const DWORD, new_adjacency: *mut DWORD, face_remap: *mut DWORD, vertex_remap: *mut *mut ID3DXBuffer, optimized: *mut *mut ID3DXMesh) -> Result {
        check("Optimize", unsafe { slot((*self.vtable()).Optimize)(self.as_raw(), flags, adjacency, new_adjacency, face_remap, vertex_remap, optimized) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OptimizeInplace(&self, flags: DWORD, adjacency: *const DWORD, new_adjacency: *mut DWORD, face_remap: *mut DWORD, vertex_remap: *mut *mut ID3DXBuffer) -> Result {
        check("OptimizeInplace", unsafe { slot((*self.vtable()).OptimizeInplace)(self.as_raw(), flags, adjacency, new_adjacency, face_remap, vertex_remap) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetAttributeTable(&self, table: *const D3DXATTRIBUTERANGE, count: DWORD) -> Result {
        check("SetAttributeTable", unsafe { slot((*self.vtable()).SetAttributeTable)(self.as_raw(), table, count) }).map(drop)
    }
}

unsafe impl Interface for ID3DXSkinInfo {
    type Vtable = ID3DXSkinInfoVtbl;
    const IID: GUID = guid(0x11eaa540_f9a6_4d49_ae6a_e19221f70cc4);
    const NAME: &'static str = "ID3DXSkinInfo";
}

unsafe impl Inherits for ID3DXSkinInfo {
    type Base = IUnknown;
}

impl Com<ID3DXSkinInfo> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBoneInfluence(&self, bone: DWORD, count: DWORD, vertices: *const DWORD, weights: *const FLOAT) -> Result {
        check("SetBoneInfluence", unsafe { slot((*self.vtable()).SetBoneInfluence)(self.as_raw(), bone, count, vertices, weights) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBoneVertexInfluence(&self, bone: DWORD, influence: DWORD, weight: FLOAT) -> Result {
        check("SetBoneVertexInfluence", unsafe { slot((*self.vtable()).SetBoneVertexInfluence)(self.as_raw(), bone, influence, weight) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumBoneInfluences(&self, bone: DWORD) -> DWORD {
        unsafe { slot((*self.vtable()).GetNumBoneInfluences)(self.as_raw(), bone) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBoneInfluence(&self, bone: DWORD, vertices: *mut DWORD, weights: *mut FLOAT) -> Result {
        check("GetBoneInfluence", unsafe { slot((*self.vtable()).GetBoneInfluence)(self.as_raw(), bone, vertices, weights) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBoneVertexInfluence(&self, bone: DWORD, influence: DWORD, weight: *mut FLOAT, vertex: *mut DWORD) -> Result {
        check("GetBoneVertexInfluence", unsafe { slot((*self.vtable()).GetBoneVertexInfluence)(self.as_raw(), bone, influence, weight, vertex) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaxVertexInfluences(&self, count: *mut DWORD) -> Result {
        check("GetMaxVertexInfluences", unsafe { slot((*self.vtable()).GetMaxVertexInfluences)(self.as_raw(), count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumBones(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetNumBones)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn FindBoneVertexInfluenceIndex(&self, bone: DWORD, vertex: DWORD, influence: *mut DWORD) -> Result {
        check("FindBoneVertexInfluenceIndex", unsafe { slot((*self.vtable()).FindBoneVertexInfluenceIndex)(self.as_raw(), bone, vertex, influence) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaxFaceInfluences(&self, indices: *mut IDirect3DIndexBuffer9, face_count: DWORD, count: *mut DWORD) -> Result {
        check("GetMaxFaceInfluences", unsafe { slot((*self.vtable()).GetMaxFaceInfluences)(self.as_raw(), indices, face_count, count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMinBoneInfluence(&self, weight: FLOAT) -> Result {
        check("SetMinBoneInfluence", unsafe { slot((*self.vtable()).SetMinBoneInfluence)(self.as_raw(), weight) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMinBoneInfluence(&self) -> FLOAT {
        unsafe { slot((*self.vtable()).GetMinBoneInfluence)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBoneName(&self, bone: DWORD, name: LPCSTR) -> Result {
        check("SetBoneName", unsafe { slot((*self.vtable()).SetBoneName)(self.as_raw(), bone, name) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBoneName(&self, bone: DWORD) -> LPCSTR {
        unsafe { slot((*self.vtable()).GetBoneName)(self.as_raw(), bone) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBoneOffsetMatrix(&self, bone: DWORD, offset: *const D3DXMATRIX) -> Result {
        check("SetBoneOffsetMatrix", unsafe { slot((*self.vtable()).SetBoneOffsetMatrix)(self.as_raw(), bone, offset) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBoneOffsetMatrix(&self, bone: DWORD) -> *mut D3DXMATRIX {
        unsafe { slot((*self.vtable()).GetBoneOffsetMatrix)(self.as_raw(), bone) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Clone(&self, copy: *mut *mut ID3DXSkinInfo) -> Result {
        check("Clone", unsafe { slot((*self.vtable()).Clone)(self.as_raw(), copy) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Remap(&self, vertex_count: DWORD, vertex_remap: *mut DWORD) -> Result {
        check("Remap", unsafe { slot((*self.vtable()).Remap)(self.as_raw(), vertex_count, vertex_remap) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetFVF(&self, fvf: DWORD) -> Result {
        check("SetFVF", unsafe { slot((*self.vtable()).SetFVF)(self.as_raw(), fvf) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetDeclaration(&self, declaration: *const D3DVERTEXELEMENT9) -> Result {
        check("SetDeclaration", unsafe { slot((*self.vtable()).SetDeclaration)(self.as_raw(), declaration) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFVF(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetFVF)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDeclaration(&self, declaration: *mut D3DVERTEXELEMENT9) -> Result {
        check("GetDeclaration", unsafe { slot((*self.vtable()).GetDeclaration)(self.as_raw(), declaration) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UpdateSkinnedMesh(&self, bones: *const D3DXMATRIX, inverse_transposes: *const D3DXMATRIX, source: *const c_void, target: *mut c_void) -> Result {
        check("UpdateSkinnedMesh", unsafe { slot((*self.vtable()).UpdateSkinnedMesh)(self.as_raw(), bones, inverse_transposes, source, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ConvertToBlendedMesh(&self, mesh: *mut ID3DXMesh, options: DWORD, adjacency: *const DWORD, new_adjacency: *mut DWORD, face_remap: *mut DWORD, vertex_remap: *mut *mut ID3DXBuffer, max_face_influences: *mut DWORD, combination_count: *mut DWORD, combinations: *mut *mut ID3DXBuffer, blended: *mut *mut ID3DXMesh) -> Result {
        check("ConvertToBlendedMesh", unsafe { slot((*self.vtable()).ConvertToBlendedMesh)(self.as_raw(), mesh, options, adjacency, new_adjacency, face_remap, vertex_remap, max_face_influences, combination_count, combinations, blended) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ConvertToIndexedBlendedMesh(&self, mesh: *mut ID3DXMesh, options: DWORD, palette_size: DWORD, adjacency: *const DWORD, new_adjacency: *mut DWORD, face_remap: *mut DWORD, vertex_remap: *mut *mut ID3DXBuffer, max_vertex_influences: *mut DWORD, combination_count: *mut DWORD, combinations: *mut *mut ID3DXBuffer, blended: *mut *mut ID3DXMesh) -> Result {
        check("ConvertToIndexedBlendedMesh", unsafe { slot((*self.vtable()).ConvertToIndexedBlendedMesh)(self.as_raw(), mesh, options, palette_size, adjacency, new_adjacency, face_remap, vertex_remap, max_vertex_influences, combination_count, combinations, blended) }).map(drop)
    }
}

unsafe impl Interface for ID3DXPMesh {
    type Vtable = ID3DXPMeshVtbl;
    const IID: GUID = guid(0x8875769a_d579_4088_aaeb_534d1ad84e96);
    const NAME: &'static str = "ID3DXPMesh";
}

unsafe impl Inherits for ID3DXPMesh {
    type Base = ID3DXBaseMesh;
}

impl Com<ID3DXPMesh> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ClonePMeshFVF(&self, options: DWORD, fvf: DWORD, device: *mut IDirect3DDevice9, copy: *mut *mut ID3DXPMesh) -> Result {
        check("ClonePMeshFVF", unsafe { slot((*self.vtable()).ClonePMeshFVF)(self.as_raw(), options, fvf, device, copy) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ClonePMesh(&self, options: DWORD, declaration: *const D3DVERTEXELEMENT9, device: *mut IDirect3DDevice9, copy: *mut *mut ID3DXPMesh) -> Result {
        check("ClonePMesh", unsafe { slot((*self.vtable()).ClonePMesh)(self.as_raw(), options, declaration, device, copy) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetNumFaces(&self, count: DWORD) -> Result {
        check("SetNumFaces", unsafe { slot((*self.vtable()).SetNumFaces)(self.as_raw(), count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetNumVertices(&self, count: DWORD) -> Result {
        check("SetNumVertices", unsafe { slot((*self.vtable()).SetNumVertices)(self.as_raw(), count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaxFaces(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetMaxFaces)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMinFaces(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetMinFaces)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaxVertices(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetMaxVertices)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMinVertices(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetMinVertices)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Save(&self, stream: *mut IStream, materials: *const D3DXMATERIAL, effects: *const D3DXEFFECTINSTANCE, material_count: DWORD) -> Result {
        check("Save", unsafe { slot((*self.vtable()).Save)(self.as_raw(), stream, materials, effects, material_count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Optimize(&self, flags: DWORD, new_adjacency: *mut DWORD, face_remap: *mut DWORD, vertex_remap: *mut *mut ID3DXBuffer, optimized: *mut *mut ID3DXMesh) -> Result {
        check("Optimize", unsafe { slot((*self.vtable()).Optimize)(self.as_raw(), flags, new_adjacency, face_remap, vertex_remap, optimized) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn OptimizeBaseLOD(&self, flags: DWORD, face_remap: *mut DWORD) -> Result {
        check("OptimizeBaseLOD", unsafe { slot((*self.vtable()).OptimizeBaseLOD)(self.as_raw(), flags, face_remap) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn TrimByFaces(&self, fewest: DWORD, most: DWORD, face_remap: *mut DWORD, vertex_remap: *mut DWORD) -> Result {
        check("TrimByFaces", unsafe { slot((*self.vtable()).TrimByFaces)(self.as_raw(), fewest, most, face_remap, vertex_remap) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn TrimByVertices(&self, fewest: DWORD, most: DWORD, face_remap: *mut DWORD, vertex_remap: *mut DWORD) -> Result {
        check("TrimByVertices", unsafe { slot((*self.vtable()).TrimByVertices)(self.as_raw(), fewest, most, face_remap, vertex_remap) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAdjacency(&self, adjacency: *mut DWORD) -> Result {
        check("GetAdjacency", unsafe { slot((*self.vtable()).GetAdjacency)(self.as_raw(), adjacency) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GenerateVertexHistory(&self, history: *mut DWORD) -> Result {
        check("GenerateVertexHistory", unsafe { slot((*self.vtable()).GenerateVertexHistory)(self.as_raw(), history) }).map(drop)
    }
}

unsafe impl Interface for ID3DXSPMesh {
    type Vtable = ID3DXSPMeshVtbl;
    const IID: GUID = guid(0x667ea4c7_f1cd_4386_b523_7c0290b83cc5);
    const NAME: &'static str = "ID3DXSPMesh";
}

unsafe impl Inherits for ID3DXSPMesh {
    type Base = IUnknown;
}

impl Com<ID3DXSPMesh> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumFaces(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetNumFaces)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumVertices(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetNumVertices)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFVF(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetFVF)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDeclaration(&self, declaration: *mut D3DVERTEXELEMENT9) -> Result {
        check("GetDeclaration", unsafe { slot((*self.vtable()).GetDeclaration)(self.as_raw(), declaration) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetOptions(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetOptions)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CloneMeshFVF(&self, options: DWORD, fvf: DWORD, device: *mut IDirect3DDevice9, new_adjacency: *mut DWORD, vertex_remap: *mut DWORD, copy: *mut *mut ID3DXMesh) -> Result {
        check("CloneMeshFVF", unsafe { slot((*self.vtable()).CloneMeshFVF)(self.as_raw(), options, fvf, device, new_adjacency, vertex_remap, copy) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CloneMesh(&self, options: DWORD, declaration: *const D3DVERTEXELEMENT9, device: *mut IDirect3DDevice9, new_adjacency: *mut DWORD, vertex_remap: *mut DWORD, copy: *mut *mut ID3DXMesh) -> Result {
        check("CloneMesh", unsafe { slot((*self.vtable()).CloneMesh)(self.as_raw(), options, declaration, device, new_adjacency, vertex_remap, copy) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ClonePMeshFVF(&self, options: DWORD, fvf: DWORD, device: *mut IDirect3DDevice9, vertex_remap: *mut DWORD, face_errors: *mut FLOAT, copy: *mut *mut ID3DXPMesh) -> Result {
        check("ClonePMeshFVF", unsafe { slot((*self.vtable()).ClonePMeshFVF)(self.as_raw(), options, fvf, device, vertex_remap, face_errors, copy) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ClonePMesh(&self, options: DWORD, declaration: *const D3DVERTEXELEMENT9, device: *mut IDirect3DDevice9, vertex_remap: *mut DWORD, face_errors: *mut FLOAT, copy: *mut *mut ID3DXPMesh) -> Result {
        check("ClonePMesh", unsafe { slot((*self.vtable()).ClonePMesh)(self.as_raw(), options, declaration, device, vertex_remap, face_errors, copy) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ReduceFaces(&self, count: DWORD) -> Result {
        check("ReduceFaces", unsafe { slot((*self.vtable()).ReduceFaces)(self.as_raw(), count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ReduceVertices(&self, count: DWORD) -> Result {
        check("ReduceVertices", unsafe { slot((*self.vtable()).ReduceVertices)(self.as_raw(), count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaxFaces(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetMaxFaces)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaxVertices(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetMaxVertices)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexAttributeWeights(&self, weights: *mut D3DXATTRIBUTEWEIGHTS) -> Result {
        check("GetVertexAttributeWeights", unsafe { slot((*self.vtable()).GetVertexAttributeWeights)(self.as_raw(), weights) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexWeights(&self, weights: *mut FLOAT) -> Result {
        check("GetVertexWeights", unsafe { slot((*self.vtable()).GetVertexWeights)(self.as_raw(), weights) }).map(drop)
    }
}

unsafe impl Interface for ID3DXPatchMesh {
    type Vtable = ID3DXPatchMeshVtbl;
    const IID: GUID = guid(0x3ce6cc22_dbf2_44f4_894d_f9c34a337139);
    const NAME: &'static str = "ID3DXPatchMesh";
}

unsafe impl Inherits for ID3DXPatchMesh {
    type Base = IUnknown;
}

impl Com<ID3DXPatchMesh> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumPatches(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetNumPatches)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumVertices(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetNumVertices)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDeclaration(&self, declaration: *mut D3DVERTEXELEMENT9) -> Result {
        check("GetDeclaration", unsafe { slot((*self.vtable()).GetDeclaration)(self.as_raw(), declaration) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetControlVerticesPerPatch(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetControlVerticesPerPatch)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetOptions(&self) -> DWORD {
        unsafe { slot((*self.vtable()).GetOptions)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDevice(&self, device: *mut *mut IDirect3DDevice9) -> Result {
        check("GetDevice", unsafe { slot((*self.vtable()).GetDevice)(self.as_raw(), device) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPatchInfo(&self, info: *mut D3DXPATCHINFO) -> Result {
        check("GetPatchInfo", unsafe { slot((*self.vtable()).GetPatchInfo)(self.as_raw(), info) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexBuffer(&self, buffer: *mut *mut IDirect3DVertexBuffer9) -> Result {
        check("GetVertexBuffer", unsafe { slot((*self.vtable()).GetVertexBuffer)(self.as_raw(), buffer) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetIndexBuffer(&self, buffer: *mut *mut IDirect3DIndexBuffer9) -> Result {
        check("GetIndexBuffer", unsafe { slot((*self.vtable()).GetIndexBuffer)(self.as_raw(), buffer) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockVertexBuffer(&self, flags: DWORD, data: *mut *mut c_void) -> Result {
        check("LockVertexBuffer", unsafe { slot((*self.vtable()).LockVertexBuffer)(self.as_raw(), flags, data) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockVertexBuffer(&self) -> Result {
        check("UnlockVertexBuffer", unsafe { slot((*self.vtable()).UnlockVertexBuffer)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockIndexBuffer(&self, flags: DWORD, data: *mut *mut c_void) -> Result {
        check("LockIndexBuffer", unsafe { slot((*self.vtable()).LockIndexBuffer)(self.as_raw(), flags, data) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockIndexBuffer(&self) -> Result {
        check("UnlockIndexBuffer", unsafe { slot((*self.vtable()).UnlockIndexBuffer)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockAttributeBuffer(&self, flags: DWORD, data: *mut *mut DWORD) -> Result {
        check("LockAttributeBuffer", unsafe { slot((*self.vtable()).LockAttributeBuffer)(self.as_raw(), flags, data) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockAttributeBuffer(&self) -> Result {
        check("UnlockAttributeBuffer", unsafe { slot((*self.vtable()).UnlockAttributeBuffer)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTessSize(&self, level: FLOAT, is_adaptive: DWORD, face_count: *mut DWORD, vertex_count: *mut DWORD) -> Result {
        check("GetTessSize", unsafe { slot((*self.vtable()).GetTessSize)(self.as_raw(), level, is_adaptive, face_count, vertex_count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GenerateAdjacency(&self, epsilon: FLOAT) -> Result {
        check("GenerateAdjacency", unsafe { slot((*self.vtable()).GenerateAdjacency)(self.as_raw(), epsilon) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CloneMesh(&self, options: DWORD, declaration: *const D3DVERTEXELEMENT9, copy: *mut *mut ID3DXPatchMesh) -> Result {
        check("CloneMesh", unsafe { slot((*self.vtable()).CloneMesh)(self.as_raw(), options, declaration, copy) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Optimize(&self, flags: DWORD) -> Result {
        check("Optimize", unsafe { slot((*self.vtable()).Optimize)(self.as_raw(), flags) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetDisplaceParam(&self, texture: *mut IDirect3DBaseTexture9, minify: D3DTEXTUREFILTERTYPE, magnify: D3DTEXTUREFILTERTYPE, mip: D3DTEXTUREFILTERTYPE, address: D3DTEXTUREADDRESS, bias: DWORD) -> Result {
        check("SetDisplaceParam", unsafe { slot((*self.vtable()).SetDisplaceParam)(self.as_raw(), texture, minify, magnify, mip, address, bias) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetDisplaceParam(&self, texture: *mut *mut IDirect3DBaseTexture9, minify: *mut D3DTEXTUREFILTERTYPE, magnify: *mut D3DTEXTUREFILTERTYPE, mip: *mut D3DTEXTUREFILTERTYPE, address: *mut D3DTEXTUREADDRESS, bias: *mut DWORD) -> Result {
        check("GetDisplaceParam", unsafe { slot((*self.vtable()).GetDisplaceParam)(self.as_raw(), texture, minify, magnify, mip, address, bias) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Tessellate(&self, level: FLOAT, mesh: *mut ID3DXMesh) -> Result {
        check("Tessellate", unsafe { slot((*self.vtable()).Tessellate)(self.as_raw(), level, mesh) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn TessellateAdaptive(&self, level_by_position: *const D3DXVECTOR4, max_level: DWORD, min_level: DWORD, mesh: *mut ID3DXMesh) -> Result {
        check("TessellateAdaptive", unsafe { slot((*self.vtable()).TessellateAdaptive)(self.as_raw(), level_by_position, max_level, min_level, mesh) }).map(drop)
    }
}

unsafe impl Interface for ID3DXPRTBuffer {
    type Vtable = ID3DXPRTBufferVtbl;
    const IID: GUID = guid(0xf1827e47_00a8_49cd_908c_9d11955f8728);
    const NAME: &'static str = "ID3DXPRTBuffer";
}

unsafe impl Inherits for ID3DXPRTBuffer {
    type Base = IUnknown;
}

impl Com<ID3DXPRTBuffer> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumSamples(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumSamples)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumCoeffs(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumCoeffs)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumChannels(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumChannels)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn IsTexture(&self) -> BOOL {
        unsafe { slot((*self.vtable()).IsTexture)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetWidth(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetWidth)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetHeight(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetHeight)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Resize(&self, sample_count: UINT) -> Result {
        check("Resize", unsafe { slot((*self.vtable()).Resize)(self.as_raw(), sample_count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn LockBuffer(&self, first: UINT, count: UINT, data: *mut *mut FLOAT) -> Result {
        check("LockBuffer", unsafe { slot((*self.vtable()).LockBuffer)(self.as_raw(), first, count, data) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnlockBuffer(&self) -> Result {
        check("UnlockBuffer", unsafe { slot((*self.vtable()).UnlockBuffer)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ScaleBuffer(&self, factor: FLOAT) -> Result {
        check("ScaleBuffer", unsafe { slot((*self.vtable()).ScaleBuffer)(self.as_raw(), factor) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn AddBuffer(&self, other: *mut ID3DXPRTBuffer) -> Result {
        check("AddBuffer", unsafe { slot((*self.vtable()).AddBuffer)(self.as_raw(), other) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn AttachGH(&self, gutters: *mut ID3DXTextureGutterHelper) -> Result {
        check("AttachGH", unsafe { slot((*self.vtable()).AttachGH)(self.as_raw(), gutters) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ReleaseGH(&self) -> Result {
        check("ReleaseGH", unsafe { slot((*self.vtable()).ReleaseGH)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn EvalGH(&self) -> Result {
        check("EvalGH", unsafe { slot((*self.vtable()).EvalGH)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ExtractTexture(&self, channel: UINT, first: UINT, count: UINT, texture: *mut IDirect3DTexture9) -> Result {
        check("ExtractTexture", unsafe { slot((*self.vtable()).ExtractTexture)(self.as_raw(), channel, first, count, texture) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ExtractToMesh(&self, count: UINT, usage: D3DDECLUSAGE, first_index: UINT, mesh: *mut ID3DXMesh) -> Result {
        check("ExtractToMesh", unsafe { slot((*self.vtable()).ExtractToMesh)(self.as_raw(), count, usage, first_index, mesh) }).map(drop)
    }
}

unsafe impl Interface for ID3DXPRTCompBuffer {
    type Vtable = ID3DXPRTCompBufferVtbl;
    const IID: GUID = guid(0xa758d465_fe8d_45ad_9cf0_d01e56266a07);
    const NAME: &'static str = "ID3DXPRTCompBuffer";
}

unsafe impl Inherits for ID3DXPRTCompBuffer {
    type Base = IUnknown;
}

impl Com<ID3DXPRTCompBuffer> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumSamples(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumSamples)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumCoeffs(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumCoeffs)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumChannels(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumChannels)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn IsTexture(&self) -> BOOL {
        unsafe { slot((*self.vtable()).IsTexture)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetWidth(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetWidth)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetHeight(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetHeight)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumClusters(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumClusters)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumPCA(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumPCA)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn NormalizeData(&self) -> Result {
        check("NormalizeData", unsafe { slot((*self.vtable()).NormalizeData)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ExtractBasis(&self, cluster: UINT, basis: *mut FLOAT) -> Result {
        check("ExtractBasis", unsafe { slot((*self.vtable()).ExtractBasis)(self.as_raw(), cluster, basis) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ExtractClusterIDs(&self, clusters: *mut UINT) -> Result {
        check("ExtractClusterIDs", unsafe { slot((*self.vtable()).ExtractClusterIDs)(self.as_raw(), clusters) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ExtractPCA(&self, first: UINT, count: UINT, coefficients: *mut FLOAT) -> Result {
        check("ExtractPCA", unsafe { slot((*self.vtable()).ExtractPCA)(self.as_raw(), first, count, coefficients) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ExtractTexture(&self, first: UINT, count: UINT, texture: *mut IDirect3DTexture9) -> Result {
        check("ExtractTexture", unsafe { slot((*self.vtable()).ExtractTexture)(self.as_raw(), first, count, texture) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ExtractToMesh(&self, count: UINT, usage: D3DDECLUSAGE, first_index: UINT, mesh: *mut ID3DXMesh) -> Result {
        check("ExtractToMesh", unsafe { slot((*self.vtable()).ExtractToMesh)(self.as_raw(), count, usage, first_index, mesh) }).map(drop)
    }
}

unsafe impl Interface for ID3DXTextureGutterHelper {
    type Vtable = ID3DXTextureGutterHelperVtbl;
    const IID: GUID = guid(0x838f01ec_9729_4527_aadb_df70ade7fea9);
    const NAME: &'static str = "ID3DXTextureGutterHelper";
}

unsafe impl Inherits for ID3DXTextureGutterHelper {
    type Base = IUnknown;
}

impl Com<ID3DXTextureGutterHelper> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetWidth(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetWidth)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetHeight(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetHeight)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ApplyGuttersFloat(&self, data: *mut FLOAT, coefficient_count: UINT, width: UINT, height: UINT) -> Result {
        check("ApplyGuttersFloat", unsafe { slot((*self.vtable()).ApplyGuttersFloat)(self.as_raw(), data, coefficient_count, width, height) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ApplyGuttersTex(&self, texture: *mut IDirect3DTexture9) -> Result {
        check("ApplyGuttersTex", unsafe { slot((*self.vtable()).ApplyGuttersTex)(self.as_raw(), texture) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ApplyGuttersPRT(&self, buffer: *mut ID3DXPRTBuffer) -> Result {
        check("ApplyGuttersPRT", unsafe { slot((*self.vtable()).ApplyGuttersPRT)(self.as_raw(), buffer) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ResampleTex(&self, source: *mut IDirect3DTexture9, mesh: *mut ID3DXMesh, usage: D3DDECLUSAGE, usage_index: UINT, target: *mut IDirect3DTexture9) -> Result {
        check("ResampleTex", unsafe { slot((*self.vtable()).ResampleTex)(self.as_raw(), source, mesh, usage, usage_index, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetFaceMap(&self, map: *mut UINT) -> Result {
        check("GetFaceMap", unsafe { slot((*self.vtable()).GetFaceMap)(self.as_raw(), map) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetBaryMap(&self, map: *mut D3DXVECTOR2) -> Result {
        check("GetBaryMap", unsafe { slot((*self.vtable()).GetBaryMap)(self.as_raw(), map) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTexelMap(&self, map: *mut D3DXVECTOR2) -> Result {
        check("GetTexelMap", unsafe { slot((*self.vtable()).GetTexelMap)(self.as_raw(), map) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetGutterMap(&self, map: *mut BYTE) -> Result {
        check("GetGutterMap", unsafe { slot((*self.vtable()).GetGutterMap)(self.as_raw(), map) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetFaceMap(&self, map: *mut UINT) -> Result {
        check("SetFaceMap", unsafe { slot((*self.vtable()).SetFaceMap)(self.as_raw(), map) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetBaryMap(&self, map: *mut D3DXVECTOR2) -> Result {
        check("SetBaryMap", unsafe { slot((*self.vtable()).SetBaryMap)(self.as_raw(), map) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTexelMap(&self, map: *mut D3DXVECTOR2) -> Result {
        check("SetTexelMap", unsafe { slot((*self.vtable()).SetTexelMap)(self.as_raw(), map) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetGutterMap(&self, map: *mut BYTE) -> Result {
        check("SetGutterMap", unsafe { slot((*self.vtable()).SetGutterMap)(self.as_raw(), map) }).map(drop)
    }
}

unsafe impl Interface for ID3DXPRTEngine {
    type Vtable = ID3DXPRTEngineVtbl;
    const IID: GUID = guid(0x683a4278_cd5f_4d24_90ad_c4e1b6855d53);
    const NAME: &'static str = "ID3DXPRTEngine";
}

unsafe impl Inherits for ID3DXPRTEngine {
    type Base = IUnknown;
}

impl Com<ID3DXPRTEngine> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMeshMaterials(&self, materials: *mut *const D3DXSHMATERIAL, mesh_count: UINT, channels: UINT, sets_albedo: BOOL, length_scale: FLOAT) -> Result {
        check("SetMeshMaterials", unsafe { slot((*self.vtable()).SetMeshMaterials)(self.as_raw(), materials, mesh_count, channels, sets_albedo, length_scale) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPerVertexAlbedo(&self, albedo: *const c_void, channels: UINT, stride: UINT) -> Result {
        check("SetPerVertexAlbedo", unsafe { slot((*self.vtable()).SetPerVertexAlbedo)(self.as_raw(), albedo, channels, stride) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPerTexelAlbedo(&self, albedo: *mut IDirect3DTexture9, channels: UINT, gutters: *mut ID3DXTextureGutterHelper) -> Result {
        check("SetPerTexelAlbedo", unsafe { slot((*self.vtable()).SetPerTexelAlbedo)(self.as_raw(), albedo, channels, gutters) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetVertexAlbedo(&self, albedo: *mut D3DXCOLOR, vertex_count: UINT) -> Result {
        check("GetVertexAlbedo", unsafe { slot((*self.vtable()).GetVertexAlbedo)(self.as_raw(), albedo, vertex_count) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPerTexelNormal(&self, normals: *mut IDirect3DTexture9) -> Result {
        check("SetPerTexelNormal", unsafe { slot((*self.vtable()).SetPerTexelNormal)(self.as_raw(), normals) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ExtractPerVertexAlbedo(&self, mesh: *mut ID3DXMesh, usage: D3DDECLUSAGE, channels: UINT) -> Result {
        check("ExtractPerVertexAlbedo", unsafe { slot((*self.vtable()).ExtractPerVertexAlbedo)(self.as_raw(), mesh, usage, channels) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ResampleBuffer(&self, source: *mut ID3DXPRTBuffer, target: *mut ID3DXPRTBuffer) -> Result {
        check("ResampleBuffer", unsafe { slot((*self.vtable()).ResampleBuffer)(self.as_raw(), source, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAdaptedMesh(&self, device: *mut IDirect3DDevice9, face_remap: *mut UINT, vertex_remap: *mut UINT, vertex_weights: *mut FLOAT, mesh: *mut *mut ID3DXMesh) -> Result {
        check("GetAdaptedMesh", unsafe { slot((*self.vtable()).GetAdaptedMesh)(self.as_raw(), device, face_remap, vertex_remap, vertex_weights, mesh) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumVerts(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumVerts)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumFaces(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumFaces)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetMinMaxIntersection(&self, nearest: FLOAT, farthest: FLOAT) -> Result {
        check("SetMinMaxIntersection", unsafe { slot((*self.vtable()).SetMinMaxIntersection)(self.as_raw(), nearest, farthest) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RobustMeshRefine(&self, shortest_edge: FLOAT, max_subdivisions: UINT) -> Result {
        check("RobustMeshRefine", unsafe { slot((*self.vtable()).RobustMeshRefine)(self.as_raw(), shortest_edge, max_subdivisions) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetSamplingInfo(&self, ray_count: UINT, uses_sphere: BOOL, uses_cosine: BOOL, is_adaptive: BOOL, threshold: FLOAT) -> Result {
        check("SetSamplingInfo", unsafe { slot((*self.vtable()).SetSamplingInfo)(self.as_raw(), ray_count, uses_sphere, uses_cosine, is_adaptive, threshold) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeDirectLightingSH(&self, order: UINT, target: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeDirectLightingSH", unsafe { slot((*self.vtable()).ComputeDirectLightingSH)(self.as_raw(), order, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeDirectLightingSHAdaptive(&self, order: UINT, threshold: FLOAT, shortest_edge: FLOAT, max_subdivisions: UINT, target: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeDirectLightingSHAdaptive", unsafe { slot((*self.vtable()).ComputeDirectLightingSHAdaptive)(self.as_raw(), order, threshold, shortest_edge, max_subdivisions, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeDirectLightingSHGPU(&self, device: *mut IDirect3DDevice9, flags: UINT, order: UINT, depth_bias: FLOAT, angle_bias: FLOAT, target: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeDirectLightingSHGPU", unsafe { slot((*self.vtable()).ComputeDirectLightingSHGPU)(self.as_raw(), device, flags, order, depth_bias, angle_bias, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeSS(&self, source: *mut ID3DXPRTBuffer, target: *mut ID3DXPRTBuffer, total: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeSS", unsafe { slot((*self.vtable()).ComputeSS)(self.as_raw(), source, target, total) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeSSAdaptive(&self, source: *mut ID3DXPRTBuffer, threshold: FLOAT, shortest_edge: FLOAT, max_subdivisions: UINT, target: *mut ID3DXPRTBuffer, total: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeSSAdaptive", unsafe { slot((*self.vtable()).ComputeSSAdaptive)(self.as_raw(), source, threshold, shortest_edge, max_subdivisions, target, total) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeBounce(&self, source: *mut ID3DXPRTBuffer, target: *mut ID3DXPRTBuffer, total: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeBounce", unsafe { slot((*self.vtable()).ComputeBounce)(self.as_raw(), source, target, total) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeBounceAdaptive(&self, source: *mut ID3DXPRTBuffer, threshold: FLOAT, shortest_edge: FLOAT, max_subdivisions: UINT, target: *mut ID3DXPRTBuffer, total: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeBounceAdaptive", unsafe { slot((*self.vtable()).ComputeBounceAdaptive)(self.as_raw(), source, threshold, shortest_edge, max_subdivisions, target, total) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeVolumeSamplesDirectSH(&self, source_order: UINT, target_order: UINT, count: UINT, positions: *const D3DXVECTOR3, target: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeVolumeSamplesDirectSH", unsafe { slot((*self.vtable()).ComputeVolumeSamplesDirectSH)(self.as_raw(), source_order, target_order, count, positions, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeVolumeSamples(&self, source: *mut ID3DXPRTBuffer, order: UINT, count: UINT, positions: *const D3DXVECTOR3, target: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeVolumeSamples", unsafe { slot((*self.vtable()).ComputeVolumeSamples)(self.as_raw(), source, order, count, positions, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeSurfSamplesDirectSH(&self, order: UINT, count: UINT, positions: *const D3DXVECTOR3, normals: *const D3DXVECTOR3, target: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeSurfSamplesDirectSH", unsafe { slot((*self.vtable()).ComputeSurfSamplesDirectSH)(self.as_raw(), order, count, positions, normals, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeSurfSamplesBounce(&self, source: *mut ID3DXPRTBuffer, count: UINT, positions: *const D3DXVECTOR3, normals: *const D3DXVECTOR3, target: *mut ID3DXPRTBuffer, total: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeSurfSamplesBounce", unsafe { slot((*self.vtable()).ComputeSurfSamplesBounce)(self.as_raw(), source, count, positions, normals, target, total) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn FreeSSData(&self) -> Result {
        check("FreeSSData", unsafe { slot((*self.vtable()).FreeSSData)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn FreeBounceData(&self) -> Result {
        check("FreeBounceData", unsafe { slot((*self.vtable()).FreeBounceData)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ComputeLDPRTCoeffs(&self, source: *mut ID3DXPRTBuffer, order: UINT, normals: *mut D3DXVECTOR3, target: *mut ID3DXPRTBuffer) -> Result {
        check("ComputeLDPRTCoeffs", unsafe { slot((*self.vtable()).ComputeLDPRTCoeffs)(self.as_raw(), source, order, normals, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ScaleMeshChunk(&self, chunk: UINT, factor: FLOAT, target: *mut ID3DXPRTBuffer) -> Result {
        check("ScaleMeshChunk", unsafe { slot((*self.vtable()).ScaleMeshChunk)(self.as_raw(), chunk, factor, target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn MultiplyAlbedo(&self, target: *mut ID3DXPRTBuffer) -> Result {
        check("MultiplyAlbedo", unsafe { slot((*self.vtable()).MultiplyAlbedo)(self.as_raw(), target) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetCallBack(&self, callback: LPD3DXSHPRTSIMCB, frequency: FLOAT, context: *mut c_void) -> Result {
        check("SetCallBack", unsafe { slot((*self.vtable()).SetCallBack)(self.as_raw(), callback, frequency, context) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ShadowRayIntersects(&self, origin: *const D3DXVECTOR3, direction: *const D3DXVECTOR3) -> BOOL {
        unsafe { slot((*self.vtable()).ShadowRayIntersects)(self.as_raw(), origin, direction) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ClosestRayIntersects(&self, origin: *const D3DXVECTOR3, direction: *const D3DXVECTOR3, face: *mut DWORD, u: *mut FLOAT, v: *mut FLOAT, distance: *mut FLOAT) -> BOOL {
        unsafe { slot((*self.vtable()).ClosestRayIntersects)(self.as_raw(), origin, direction, face, u, v, distance) }
    }
}
