// @generated from include/d3dx9mesh.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub const UNUSED16: u32 = 65535;
pub const UNUSED32: u32 = 4294967295;
pub const XSKINEXP_TEMPLATES : & [u8 ; 2111] = b"xof 0303txt 0032template XSkinMeshHeader { <3cf169ce-ff7c-44ab-93c0-f78f62d172e2> WORD nMaxSkinWeightsPerVertex; WORD nMaxSkinWeightsPerFace; WORD nBones; } template VertexDuplicationIndices { <b8d65549-d7c9-4995-89cf-53a9a8b031e3> DWORD nIndices; DWORD nOriginalVertices; array DWORD indices[nIndices]; } template FaceAdjacency { <a64c844a-e282-4756-8b80-250cde04398c> DWORD nIndices; array DWORD indices[nIndices]; } template SkinWeights { <6f0d123b-bad2-4167-a0d0-80224f25fabb> STRING transformNodeName; DWORD nWeights; array DWORD vertexIndices[nWeights]; array float weights[nWeights]; Matrix4x4 matrixOffset; } template Patch { <a3eb5d44-fc22-429d-9afb-3221cb9719a6> DWORD nControlIndices; array DWORD controlIndices[nControlIndices]; } template PatchMesh { <d02c95cc-edba-4305-9b5d-1820d7704bbf> DWORD nVertices; array Vector vertices[nVertices]; DWORD nPatches; array Patch patches[nPatches]; [...] } template PatchMesh9 { <b9ec94e1-b9a6-4251-ba18-94893f02c0ea> DWORD Type; DWORD Degree; DWORD Basis; DWORD nVertices; array Vector vertices[nVertices]; DWORD nPatches; array Patch patches[nPatches]; [...] } template EffectFloats { <f1cfe2b3-0de3-4e28-afa1-155a750a282d> DWORD nFloats; array float Floats[nFloats]; } template EffectString { <d55b097e-bdb6-4c52-b03d-6051c89d0e42> STRING Value; } template EffectDWord { <622c0ed0-956e-4da9-908a-2af94f3ce716> DWORD Value; } template EffectParamFloats { <3014b9a0-62f5-478c-9b86-e4ac9f4e418b> STRING ParamName; DWORD nFloats; array float Floats[nFloats]; } template EffectParamString { <1dbc4c88-94c1-46ee-9076-2c28818c9481> STRING ParamName; STRING Value; } template EffectParamDWord { <e13963bc-ae51-4c5d-b00f-cfa3a9d97ce5> STRING ParamName; DWORD Value; } template EffectInstance { <e331f7e4-0559-4cc2-8e99-1cec1657928f> STRING EffectFilename; [...] } template AnimTicksPerSecond { <9e415a43-7ba6-4a73-8743-b73d47e88476> DWORD AnimTicksPerSecond; } template CompressedAnimationSet { <7f9b00b3-f125-4890-876e-1c42bf697c4d> DWORD CompressedBlockSize; FLOAT TicksPerSec; DWORD PlaybackType; DWORD BufferLength; array DWORD CompressedData[BufferLength]; } \0" ;
pub const XEXTENSIONS_TEMPLATES : & [u8 ; 1064] = b"xof 0303txt 0032template FVFData { <b6e70a0e-8ef9-4e83-94ad-ecc8b0c04897> DWORD dwFVF; DWORD nDWords; array DWORD data[nDWords]; } template VertexElement { <f752461c-1e23-48f6-b9f8-8350850f336f> DWORD Type; DWORD Method; DWORD Usage; DWORD UsageIndex; } template DeclData { <bf22e553-292c-4781-9fea-62bd554bdd93> DWORD nElements; array VertexElement Elements[nElements]; DWORD nDWords; array DWORD data[nDWords]; } template PMAttributeRange { <917e0427-c61e-4a14-9c64-afe65f9e9844> DWORD iFaceOffset; DWORD nFacesMin; DWORD nFacesMax; DWORD iVertexOffset; DWORD nVerticesMin; DWORD nVerticesMax; } template PMVSplitRecord { <574ccc14-f0b3-4333-822d-93e8a8a08e4c> DWORD iFaceCLW; DWORD iVlrOffset; DWORD iCode; } template PMInfo { <b6c3e656-ec8b-4b92-9b62-681659522947> DWORD nAttributes; array PMAttributeRange attributeRanges[nAttributes]; DWORD nMaxValence; DWORD nMinLogicalVertices; DWORD nMaxLogicalVertices; DWORD nVSplits; array PMVSplitRecord splitRecords[nVSplits]; DWORD nAttributeMispredicts; array DWORD attributeMispredicts[nAttributeMispredicts]; } \0" ;
pub type LPD3DXBASEMESH = *mut ID3DXBaseMesh;
pub type LPD3DXMESH = *mut ID3DXMesh;
pub type LPD3DXSKININFO = *mut ID3DXSkinInfo;
pub type LPD3DXPMESH = *mut ID3DXPMesh;
pub type LPD3DXSPMESH = *mut ID3DXSPMesh;
pub type LPD3DXPATCHMESH = *mut ID3DXPatchMesh;
pub type LPD3DXPRTBUFFER = *mut ID3DXPRTBuffer;
pub type LPD3DXPRTCOMPBUFFER = *mut ID3DXPRTCompBuffer;
pub type LPD3DXTEXTUREGUTTERHELPER = *mut ID3DXTextureGutterHelper;
pub type LPD3DXPRTENGINE = *mut ID3DXPRTEngine;
pub const MAX_FVF_DECL_SIZE: _MAX_FVF_DECL_SIZE = 65;
pub type _MAX_FVF_DECL_SIZE = ::core::ffi::c_uint;
pub const D3DXMESH_32BIT: _D3DXMESH = 1;
pub const D3DXMESH_DONOTCLIP: _D3DXMESH = 2;
pub const D3DXMESH_POINTS: _D3DXMESH = 4;
pub const D3DXMESH_RTPATCHES: _D3DXMESH = 8;
pub const D3DXMESH_VB_SYSTEMMEM: _D3DXMESH = 16;
pub const D3DXMESH_VB_MANAGED: _D3DXMESH = 32;
pub const D3DXMESH_VB_WRITEONLY: _D3DXMESH = 64;
pub const D3DXMESH_VB_DYNAMIC: _D3DXMESH = 128;
pub const D3DXMESH_IB_SYSTEMMEM: _D3DXMESH = 256;
pub const D3DXMESH_IB_MANAGED: _D3DXMESH = 512;
pub const D3DXMESH_IB_WRITEONLY: _D3DXMESH = 1024;
pub const D3DXMESH_IB_DYNAMIC: _D3DXMESH = 2048;
pub const D3DXMESH_VB_SHARE: _D3DXMESH = 4096;
pub const D3DXMESH_USEHWONLY: _D3DXMESH = 8192;
pub const D3DXMESH_NPATCHES: _D3DXMESH = 16384;
pub const D3DXMESH_VB_SOFTWAREPROCESSING: _D3DXMESH = 32768;
pub const D3DXMESH_IB_SOFTWAREPROCESSING: _D3DXMESH = 65536;
pub const D3DXMESH_SYSTEMMEM: _D3DXMESH = 272;
pub const D3DXMESH_MANAGED: _D3DXMESH = 544;
pub const D3DXMESH_WRITEONLY: _D3DXMESH = 1088;
pub const D3DXMESH_DYNAMIC: _D3DXMESH = 2176;
pub const D3DXMESH_SOFTWAREPROCESSING: _D3DXMESH = 98304;
pub type _D3DXMESH = ::core::ffi::c_uint;
pub const D3DXMESHOPT_DEVICEINDEPENDENT: _D3DXMESHOPT = 4194304;
pub const D3DXMESHOPT_COMPACT: _D3DXMESHOPT = 16777216;
pub const D3DXMESHOPT_ATTRSORT: _D3DXMESHOPT = 33554432;
pub const D3DXMESHOPT_VERTEXCACHE: _D3DXMESHOPT = 67108864;
pub const D3DXMESHOPT_STRIPREORDER: _D3DXMESHOPT = 134217728;
pub const D3DXMESHOPT_IGNOREVERTS: _D3DXMESHOPT = 268435456;
pub const D3DXMESHOPT_DONOTSPLIT: _D3DXMESHOPT = 536870912;
pub type _D3DXMESHOPT = ::core::ffi::c_uint;
pub const D3DXCLEAN_BACKFACING: _D3DXCLEANTYPE = 1;
pub const D3DXCLEAN_BOWTIES: _D3DXCLEANTYPE = 2;
pub const D3DXCLEAN_SKINNING: _D3DXCLEANTYPE = 1;
pub const D3DXCLEAN_OPTIMIZATION: _D3DXCLEANTYPE = 1;
pub const D3DXCLEAN_SIMPLIFICATION: _D3DXCLEANTYPE = 3;
pub type _D3DXCLEANTYPE = ::core::ffi::c_uint;
pub use self::_D3DXCLEANTYPE as D3DXCLEANTYPE;
pub const D3DXTANGENT_WRAP_U: _D3DXTANGENT = 1;
pub const D3DXTANGENT_WRAP_V: _D3DXTANGENT = 2;
pub const D3DXTANGENT_WRAP_UV: _D3DXTANGENT = 3;
pub const D3DXTANGENT_DONT_NORMALIZE_PARTIALS: _D3DXTANGENT = 4;
pub const D3DXTANGENT_DONT_ORTHOGONALIZE: _D3DXTANGENT = 8;
pub const D3DXTANGENT_ORTHOGONALIZE_FROM_V: _D3DXTANGENT = 16;
pub const D3DXTANGENT_ORTHOGONALIZE_FROM_U: _D3DXTANGENT = 32;
pub const D3DXTANGENT_WEIGHT_BY_AREA: _D3DXTANGENT = 64;
pub const D3DXTANGENT_WEIGHT_EQUAL: _D3DXTANGENT = 128;
pub const D3DXTANGENT_WIND_CW: _D3DXTANGENT = 256;
pub const D3DXTANGENT_CALCULATE_NORMALS: _D3DXTANGENT = 512;
pub const D3DXTANGENT_GENERATE_IN_PLACE: _D3DXTANGENT = 1024;
pub type _D3DXTANGENT = ::core::ffi::c_uint;
pub use self::_D3DXTANGENT as D3DXTANGENT;
pub const D3DXWELDEPSILONS_WELDALL: _D3DXWELDEPSILONSFLAGS = 1;
pub const D3DXWELDEPSILONS_WELDPARTIALMATCHES: _D3DXWELDEPSILONSFLAGS = 2;
pub const D3DXWELDEPSILONS_DONOTREMOVEVERTICES: _D3DXWELDEPSILONSFLAGS = 4;
pub const D3DXWELDEPSILONS_DONOTSPLIT: _D3DXWELDEPSILONSFLAGS = 8;
pub type _D3DXWELDEPSILONSFLAGS = ::core::ffi::c_uint;
pub const D3DXEDT_STRING: _D3DXEFFECTDEFAULTTYPE = 1;
pub const D3DXEDT_FLOATS: _D3DXEFFECTDEFAULTTYPE = 2;
pub const D3DXEDT_DWORD: _D3DXEFFECTDEFAULTTYPE = 3;
pub const D3DXEDT_FORCEDWORD: _D3DXEFFECTDEFAULTTYPE = 2147483647;
pub type _D3DXEFFECTDEFAULTTYPE = ::core::ffi::c_uint;
pub use self::_D3DXEFFECTDEFAULTTYPE as D3DXEFFECTDEFAULTTYPE;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXATTRIBUTERANGE {
    pub AttribId: DWORD,
    pub FaceStart: DWORD,
    pub FaceCount: DWORD,
    pub VertexStart: DWORD,
    pub VertexCount: DWORD,
}
pub type D3DXATTRIBUTERANGE = _D3DXATTRIBUTERANGE;
pub type LPD3DXATTRIBUTERANGE = *mut _D3DXATTRIBUTERANGE;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXMATERIAL {
    pub MatD3D: D3DMATERIAL9,
    pub pTextureFilename: LPSTR,
}
pub type D3DXMATERIAL = _D3DXMATERIAL;
pub type LPD3DXMATERIAL = *mut _D3DXMATERIAL;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXEFFECTDEFAULT {
    pub pParamName: LPSTR,
    pub Type: D3DXEFFECTDEFAULTTYPE,
    pub NumBytes: DWORD,
    pub pValue: LPVOID,
}
impl Default for _D3DXEFFECTDEFAULT {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXEFFECTDEFAULT = _D3DXEFFECTDEFAULT;
pub type LPD3DXEFFECTDEFAULT = *mut _D3DXEFFECTDEFAULT;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXEFFECTINSTANCE {
    pub pEffectFilename: LPSTR,
    pub NumDefaults: DWORD,
    pub pDefaults: LPD3DXEFFECTDEFAULT,
}
impl Default for _D3DXEFFECTINSTANCE {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXEFFECTINSTANCE = _D3DXEFFECTINSTANCE;
pub type LPD3DXEFFECTINSTANCE = *mut _D3DXEFFECTINSTANCE;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXWELDEPSILONS {
    pub Position: FLOAT,
    pub BlendWeights: FLOAT,
    pub Normal: FLOAT,
    pub PSize: FLOAT,
    pub Specular: FLOAT,
    pub Diffuse: FLOAT,
    pub Texcoord: [FLOAT; 8usize],
    pub Tangent: FLOAT,
    pub Binormal: FLOAT,
    pub TessFactor: FLOAT,
}
pub type D3DXWELDEPSILONS = _D3DXWELDEPSILONS;
pub type LPD3DXWELDEPSILONS = *mut _D3DXWELDEPSILONS;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXBONECOMBINATION {
    pub AttribId: DWORD,
    pub FaceStart: DWORD,
    pub FaceCount: DWORD,
    pub VertexStart: DWORD,
    pub VertexCount: DWORD,
    pub BoneId: *mut DWORD,
}
impl Default for _D3DXBONECOMBINATION {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXBONECOMBINATION = _D3DXBONECOMBINATION;
pub type LPD3DXBONECOMBINATION = *mut _D3DXBONECOMBINATION;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXINTERSECTINFO {
    pub FaceIndex: DWORD,
    pub U: FLOAT,
    pub V: FLOAT,
    pub Dist: FLOAT,
}
pub type D3DXINTERSECTINFO = _D3DXINTERSECTINFO;
pub type LPD3DXINTERSECTINFO = *mut _D3DXINTERSECTINFO;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXBaseMesh {
    pub lpVtbl: *const ID3DXBaseMeshVtbl,
}
impl Default for ID3DXBaseMesh {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXBaseMeshVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseMesh,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseMesh) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseMesh) -> ULONG>,
    pub DrawSubset:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseMesh, attribute: DWORD) -> HRESULT>,
    pub GetNumFaces: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseMesh) -> DWORD>,
    pub GetNumVertices: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseMesh) -> DWORD>,
    pub GetFVF: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseMesh) -> DWORD>,
    pub GetDeclaration: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseMesh, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT,
    >,
    pub GetNumBytesPerVertex: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseMesh) -> DWORD>,
    pub GetOptions: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseMesh) -> DWORD>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseMesh, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub CloneMeshFVF: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseMesh,
            options: DWORD,
            fvf: DWORD,
            device: *mut IDirect3DDevice9,
            copy: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub CloneMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseMesh,
            options: DWORD,
            declaration: *const D3DVERTEXELEMENT9,
            device: *mut IDirect3DDevice9,
            copy: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub GetVertexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseMesh, buffer: *mut *mut IDirect3DVertexBuffer9) -> HRESULT,
    >,
    pub GetIndexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseMesh, buffer: *mut *mut IDirect3DIndexBuffer9) -> HRESULT,
    >,
    pub LockVertexBuffer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseMesh,
            flags: DWORD,
            data: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub UnlockVertexBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseMesh) -> HRESULT>,
    pub LockIndexBuffer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseMesh,
            flags: DWORD,
            data: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub UnlockIndexBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXBaseMesh) -> HRESULT>,
    pub GetAttributeTable: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXBaseMesh,
            table: *mut D3DXATTRIBUTERANGE,
            count: *mut DWORD,
        ) -> HRESULT,
    >,
    pub ConvertPointRepsToAdjacency: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseMesh, point_reps: *const DWORD, adjacency: *mut DWORD) -> HRESULT,
    >,
    pub ConvertAdjacencyToPointReps: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseMesh, adjacency: *const DWORD, point_reps: *mut DWORD) -> HRESULT,
    >,
    pub GenerateAdjacency: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseMesh, epsilon: FLOAT, adjacency: *mut DWORD) -> HRESULT,
    >,
    pub UpdateSemantics: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXBaseMesh, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXMesh {
    pub lpVtbl: *const ID3DXMeshVtbl,
}
impl Default for ID3DXMesh {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXMeshVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh) -> ULONG>,
    pub DrawSubset:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh, attribute: DWORD) -> HRESULT>,
    pub GetNumFaces: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh) -> DWORD>,
    pub GetNumVertices: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh) -> DWORD>,
    pub GetFVF: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh) -> DWORD>,
    pub GetDeclaration: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT,
    >,
    pub GetNumBytesPerVertex: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh) -> DWORD>,
    pub GetOptions: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh) -> DWORD>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub CloneMeshFVF: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXMesh,
            options: DWORD,
            fvf: DWORD,
            device: *mut IDirect3DDevice9,
            copy: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub CloneMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXMesh,
            options: DWORD,
            declaration: *const D3DVERTEXELEMENT9,
            device: *mut IDirect3DDevice9,
            copy: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub GetVertexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, buffer: *mut *mut IDirect3DVertexBuffer9) -> HRESULT,
    >,
    pub GetIndexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, buffer: *mut *mut IDirect3DIndexBuffer9) -> HRESULT,
    >,
    pub LockVertexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, flags: DWORD, data: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub UnlockVertexBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh) -> HRESULT>,
    pub LockIndexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, flags: DWORD, data: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub UnlockIndexBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh) -> HRESULT>,
    pub GetAttributeTable: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, table: *mut D3DXATTRIBUTERANGE, count: *mut DWORD) -> HRESULT,
    >,
    pub ConvertPointRepsToAdjacency: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, point_reps: *const DWORD, adjacency: *mut DWORD) -> HRESULT,
    >,
    pub ConvertAdjacencyToPointReps: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, adjacency: *const DWORD, point_reps: *mut DWORD) -> HRESULT,
    >,
    pub GenerateAdjacency: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, epsilon: FLOAT, adjacency: *mut DWORD) -> HRESULT,
    >,
    pub UpdateSemantics: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT,
    >,
    pub LockAttributeBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, flags: DWORD, data: *mut *mut DWORD) -> HRESULT,
    >,
    pub UnlockAttributeBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXMesh) -> HRESULT>,
    pub Optimize: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXMesh,
            flags: DWORD,
            adjacency: *const DWORD,
            new_adjacency: *mut DWORD,
            face_remap: *mut DWORD,
            vertex_remap: *mut *mut ID3DXBuffer,
            optimized: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub OptimizeInplace: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXMesh,
            flags: DWORD,
            adjacency: *const DWORD,
            new_adjacency: *mut DWORD,
            face_remap: *mut DWORD,
            vertex_remap: *mut *mut ID3DXBuffer,
        ) -> HRESULT,
    >,
    pub SetAttributeTable: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXMesh, table: *const D3DXATTRIBUTERANGE, count: DWORD) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXSkinInfo {
    pub lpVtbl: *const ID3DXSkinInfoVtbl,
}
impl Default for ID3DXSkinInfo {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXSkinInfoVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSkinInfo,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo) -> ULONG>,
    pub SetBoneInfluence: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSkinInfo,
            bone: DWORD,
            count: DWORD,
            vertices: *const DWORD,
            weights: *const FLOAT,
        ) -> HRESULT,
    >,
    pub SetBoneVertexInfluence: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSkinInfo, bone: DWORD, influence: DWORD, weight: FLOAT) -> HRESULT,
    >,
    pub GetNumBoneInfluences:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo, bone: DWORD) -> DWORD>,
    pub GetBoneInfluence: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSkinInfo,
            bone: DWORD,
            vertices: *mut DWORD,
            weights: *mut FLOAT,
        ) -> HRESULT,
    >,
    pub GetBoneVertexInfluence: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSkinInfo,
            bone: DWORD,
            influence: DWORD,
            weight: *mut FLOAT,
            vertex: *mut DWORD,
        ) -> HRESULT,
    >,
    pub GetMaxVertexInfluences:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo, count: *mut DWORD) -> HRESULT>,
    pub GetNumBones: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo) -> DWORD>,
    pub FindBoneVertexInfluenceIndex: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSkinInfo,
            bone: DWORD,
            vertex: DWORD,
            influence: *mut DWORD,
        ) -> HRESULT,
    >,
    pub GetMaxFaceInfluences: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSkinInfo,
            indices: *mut IDirect3DIndexBuffer9,
            face_count: DWORD,
            count: *mut DWORD,
        ) -> HRESULT,
    >,
    pub SetMinBoneInfluence:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo, weight: FLOAT) -> HRESULT>,
    pub GetMinBoneInfluence: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo) -> FLOAT>,
    pub SetBoneName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSkinInfo, bone: DWORD, name: LPCSTR) -> HRESULT,
    >,
    pub GetBoneName: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo, bone: DWORD) -> LPCSTR>,
    pub SetBoneOffsetMatrix: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSkinInfo, bone: DWORD, offset: *const D3DXMATRIX) -> HRESULT,
    >,
    pub GetBoneOffsetMatrix:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo, bone: DWORD) -> *mut D3DXMATRIX>,
    pub Clone: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSkinInfo, copy: *mut *mut ID3DXSkinInfo) -> HRESULT,
    >,
    pub Remap: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSkinInfo, vertex_count: DWORD, vertex_remap: *mut DWORD) -> HRESULT,
    >,
    pub SetFVF: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo, fvf: DWORD) -> HRESULT>,
    pub SetDeclaration: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSkinInfo, declaration: *const D3DVERTEXELEMENT9) -> HRESULT,
    >,
    pub GetFVF: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSkinInfo) -> DWORD>,
    pub GetDeclaration: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSkinInfo, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT,
    >,
    pub UpdateSkinnedMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSkinInfo,
            bones: *const D3DXMATRIX,
            inverse_transposes: *const D3DXMATRIX,
            source: *const ::core::ffi::c_void,
            target: *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub ConvertToBlendedMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSkinInfo,
            mesh: *mut ID3DXMesh,
            options: DWORD,
            adjacency: *const DWORD,
            new_adjacency: *mut DWORD,
            face_remap: *mut DWORD,
            vertex_remap: *mut *mut ID3DXBuffer,
            max_face_influences: *mut DWORD,
            combination_count: *mut DWORD,
            combinations: *mut *mut ID3DXBuffer,
            blended: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub ConvertToIndexedBlendedMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSkinInfo,
            mesh: *mut ID3DXMesh,
            options: DWORD,
            palette_size: DWORD,
            adjacency: *const DWORD,
            new_adjacency: *mut DWORD,
            face_remap: *mut DWORD,
            vertex_remap: *mut *mut ID3DXBuffer,
            max_vertex_influences: *mut DWORD,
            combination_count: *mut DWORD,
            combinations: *mut *mut ID3DXBuffer,
            blended: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
}
pub const D3DXPATCHMESH_RECT: _D3DXPATCHMESHTYPE = 1;
pub const D3DXPATCHMESH_TRI: _D3DXPATCHMESHTYPE = 2;
pub const D3DXPATCHMESH_NPATCH: _D3DXPATCHMESHTYPE = 3;
pub const D3DXPATCHMESH_FORCE_DWORD: _D3DXPATCHMESHTYPE = 2147483647;
pub type _D3DXPATCHMESHTYPE = ::core::ffi::c_uint;
pub use self::_D3DXPATCHMESHTYPE as D3DXPATCHMESHTYPE;
pub const D3DXPATCHMESH_DEFAULT: _D3DXPATCHMESH = 0;
pub type _D3DXPATCHMESH = ::core::ffi::c_uint;
pub const D3DXMESHSIMP_VERTEX: _D3DXMESHSIMP = 1;
pub const D3DXMESHSIMP_FACE: _D3DXMESHSIMP = 2;
pub type _D3DXMESHSIMP = ::core::ffi::c_uint;
pub const D3DXIMT_WRAP_U: _D3DXIMT = 1;
pub const D3DXIMT_WRAP_V: _D3DXIMT = 2;
pub const D3DXIMT_WRAP_UV: _D3DXIMT = 3;
pub type _D3DXIMT = ::core::ffi::c_uint;
pub use self::_D3DXIMT as D3DXIMT;
pub const D3DXUVATLAS_DEFAULT: _D3DXUVATLAS = 0;
pub const D3DXUVATLAS_GEODESIC_FAST: _D3DXUVATLAS = 1;
pub const D3DXUVATLAS_GEODESIC_QUALITY: _D3DXUVATLAS = 2;
pub type _D3DXUVATLAS = ::core::ffi::c_uint;
pub use self::_D3DXUVATLAS as D3DXUVATLAS;
pub const D3DXSHCQUAL_FASTLOWQUALITY: _D3DXSHCOMPRESSQUALITYTYPE = 1;
pub const D3DXSHCQUAL_SLOWHIGHQUALITY: _D3DXSHCOMPRESSQUALITYTYPE = 2;
pub const D3DXSHCQUAL_FORCE_DWORD: _D3DXSHCOMPRESSQUALITYTYPE = 2147483647;
pub type _D3DXSHCOMPRESSQUALITYTYPE = ::core::ffi::c_uint;
pub use self::_D3DXSHCOMPRESSQUALITYTYPE as D3DXSHCOMPRESSQUALITYTYPE;
pub const D3DXSHGPUSIMOPT_SHADOWRES512: _D3DXSHGPUSIMOPT = 0;
pub const D3DXSHGPUSIMOPT_SHADOWRES256: _D3DXSHGPUSIMOPT = 1;
pub const D3DXSHGPUSIMOPT_SHADOWRES1024: _D3DXSHGPUSIMOPT = 2;
pub const D3DXSHGPUSIMOPT_SHADOWRES2048: _D3DXSHGPUSIMOPT = 3;
pub const D3DXSHGPUSIMOPT_HIGHQUALITY: _D3DXSHGPUSIMOPT = 4;
pub const D3DXSHGPUSIMOPT_FORCE_DWORD: _D3DXSHGPUSIMOPT = 2147483647;
pub type _D3DXSHGPUSIMOPT = ::core::ffi::c_uint;
pub use self::_D3DXSHGPUSIMOPT as D3DXSHGPUSIMOPT;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXATTRIBUTEWEIGHTS {
    pub Position: FLOAT,
    pub Boundary: FLOAT,
    pub Normal: FLOAT,
    pub Diffuse: FLOAT,
    pub Specular: FLOAT,
    pub Texcoord: [FLOAT; 8usize],
    pub Tangent: FLOAT,
    pub Binormal: FLOAT,
}
pub type D3DXATTRIBUTEWEIGHTS = _D3DXATTRIBUTEWEIGHTS;
pub type LPD3DXATTRIBUTEWEIGHTS = *mut _D3DXATTRIBUTEWEIGHTS;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXPATCHINFO {
    pub PatchType: D3DXPATCHMESHTYPE,
    pub Degree: D3DDEGREETYPE,
    pub Basis: D3DBASISTYPE,
}
impl Default for _D3DXPATCHINFO {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXPATCHINFO = _D3DXPATCHINFO;
pub type LPD3DXPATCHINFO = *mut _D3DXPATCHINFO;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXSHMATERIAL {
    pub Diffuse: D3DCOLORVALUE,
    pub bMirror: BOOL,
    pub bSubSurf: BOOL,
    pub RelativeIndexOfRefraction: FLOAT,
    pub Absorption: D3DCOLORVALUE,
    pub ReducedScattering: D3DCOLORVALUE,
}
pub type D3DXSHMATERIAL = _D3DXSHMATERIAL;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXSHPRTSPLITMESHVERTDATA {
    pub uVertRemap: UINT,
    pub uSubCluster: UINT,
    pub ucVertStatus: UCHAR,
}
pub type D3DXSHPRTSPLITMESHVERTDATA = _D3DXSHPRTSPLITMESHVERTDATA;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXSHPRTSPLITMESHCLUSTERDATA {
    pub uVertStart: UINT,
    pub uVertLength: UINT,
    pub uFaceStart: UINT,
    pub uFaceLength: UINT,
    pub uClusterStart: UINT,
    pub uClusterLength: UINT,
}
pub type D3DXSHPRTSPLITMESHCLUSTERDATA = _D3DXSHPRTSPLITMESHCLUSTERDATA;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _XFILECOMPRESSEDANIMATIONSET {
    pub CompressedBlockSize: DWORD,
    pub TicksPerSec: FLOAT,
    pub PlaybackType: DWORD,
    pub BufferLength: DWORD,
}
pub type XFILECOMPRESSEDANIMATIONSET = _XFILECOMPRESSEDANIMATIONSET;
pub type LPD3DXUVATLASCB =
    ::core::option::Option<unsafe extern "system" fn(progress: FLOAT, context: *mut ::core::ffi::c_void) -> HRESULT>;
pub type LPD3DXSHPRTSIMCB =
    ::core::option::Option<unsafe extern "system" fn(progress: FLOAT, context: *mut ::core::ffi::c_void) -> HRESULT>;
pub type LPD3DXIMTSIGNALCALLBACK = ::core::option::Option<
    unsafe extern "system" fn(
        texcoord: *const D3DXVECTOR2,
        face: UINT,
        dimensions: UINT,
        context: *mut ::core::ffi::c_void,
        signal: *mut FLOAT,
    ) -> HRESULT,
>;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXPMesh {
    pub lpVtbl: *const ID3DXPMeshVtbl,
}
impl Default for ID3DXPMesh {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXPMeshVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> ULONG>,
    pub DrawSubset:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh, attribute: DWORD) -> HRESULT>,
    pub GetNumFaces: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> DWORD>,
    pub GetNumVertices: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> DWORD>,
    pub GetFVF: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> DWORD>,
    pub GetDeclaration: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT,
    >,
    pub GetNumBytesPerVertex: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> DWORD>,
    pub GetOptions: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> DWORD>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub CloneMeshFVF: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPMesh,
            options: DWORD,
            fvf: DWORD,
            device: *mut IDirect3DDevice9,
            copy: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub CloneMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPMesh,
            options: DWORD,
            declaration: *const D3DVERTEXELEMENT9,
            device: *mut IDirect3DDevice9,
            copy: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub GetVertexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, buffer: *mut *mut IDirect3DVertexBuffer9) -> HRESULT,
    >,
    pub GetIndexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, buffer: *mut *mut IDirect3DIndexBuffer9) -> HRESULT,
    >,
    pub LockVertexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, flags: DWORD, data: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub UnlockVertexBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> HRESULT>,
    pub LockIndexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, flags: DWORD, data: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub UnlockIndexBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> HRESULT>,
    pub GetAttributeTable: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, table: *mut D3DXATTRIBUTERANGE, count: *mut DWORD) -> HRESULT,
    >,
    pub ConvertPointRepsToAdjacency: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, point_reps: *const DWORD, adjacency: *mut DWORD) -> HRESULT,
    >,
    pub ConvertAdjacencyToPointReps: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, adjacency: *const DWORD, point_reps: *mut DWORD) -> HRESULT,
    >,
    pub GenerateAdjacency: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, epsilon: FLOAT, adjacency: *mut DWORD) -> HRESULT,
    >,
    pub UpdateSemantics: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT,
    >,
    pub ClonePMeshFVF: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPMesh,
            options: DWORD,
            fvf: DWORD,
            device: *mut IDirect3DDevice9,
            copy: *mut *mut ID3DXPMesh,
        ) -> HRESULT,
    >,
    pub ClonePMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPMesh,
            options: DWORD,
            declaration: *const D3DVERTEXELEMENT9,
            device: *mut IDirect3DDevice9,
            copy: *mut *mut ID3DXPMesh,
        ) -> HRESULT,
    >,
    pub SetNumFaces: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh, count: DWORD) -> HRESULT>,
    pub SetNumVertices:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh, count: DWORD) -> HRESULT>,
    pub GetMaxFaces: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> DWORD>,
    pub GetMinFaces: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> DWORD>,
    pub GetMaxVertices: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> DWORD>,
    pub GetMinVertices: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh) -> DWORD>,
    pub Save: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPMesh,
            stream: *mut IStream,
            materials: *const D3DXMATERIAL,
            effects: *const D3DXEFFECTINSTANCE,
            material_count: DWORD,
        ) -> HRESULT,
    >,
    pub Optimize: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPMesh,
            flags: DWORD,
            new_adjacency: *mut DWORD,
            face_remap: *mut DWORD,
            vertex_remap: *mut *mut ID3DXBuffer,
            optimized: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub OptimizeBaseLOD: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPMesh, flags: DWORD, face_remap: *mut DWORD) -> HRESULT,
    >,
    pub TrimByFaces: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPMesh,
            fewest: DWORD,
            most: DWORD,
            face_remap: *mut DWORD,
            vertex_remap: *mut DWORD,
        ) -> HRESULT,
    >,
    pub TrimByVertices: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPMesh,
            fewest: DWORD,
            most: DWORD,
            face_remap: *mut DWORD,
            vertex_remap: *mut DWORD,
        ) -> HRESULT,
    >,
    pub GetAdjacency:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh, adjacency: *mut DWORD) -> HRESULT>,
    pub GenerateVertexHistory:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPMesh, history: *mut DWORD) -> HRESULT>,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXSPMesh {
    pub lpVtbl: *const ID3DXSPMeshVtbl,
}
impl Default for ID3DXSPMesh {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXSPMeshVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSPMesh, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh) -> ULONG>,
    pub GetNumFaces: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh) -> DWORD>,
    pub GetNumVertices: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh) -> DWORD>,
    pub GetFVF: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh) -> DWORD>,
    pub GetDeclaration: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSPMesh, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT,
    >,
    pub GetOptions: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh) -> DWORD>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSPMesh, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub CloneMeshFVF: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSPMesh,
            options: DWORD,
            fvf: DWORD,
            device: *mut IDirect3DDevice9,
            new_adjacency: *mut DWORD,
            vertex_remap: *mut DWORD,
            copy: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub CloneMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSPMesh,
            options: DWORD,
            declaration: *const D3DVERTEXELEMENT9,
            device: *mut IDirect3DDevice9,
            new_adjacency: *mut DWORD,
            vertex_remap: *mut DWORD,
            copy: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub ClonePMeshFVF: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSPMesh,
            options: DWORD,
            fvf: DWORD,
            device: *mut IDirect3DDevice9,
            vertex_remap: *mut DWORD,
            face_errors: *mut FLOAT,
            copy: *mut *mut ID3DXPMesh,
        ) -> HRESULT,
    >,
    pub ClonePMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSPMesh,
            options: DWORD,
            declaration: *const D3DVERTEXELEMENT9,
            device: *mut IDirect3DDevice9,
            vertex_remap: *mut DWORD,
            face_errors: *mut FLOAT,
            copy: *mut *mut ID3DXPMesh,
        ) -> HRESULT,
    >,
    pub ReduceFaces: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh, count: DWORD) -> HRESULT>,
    pub ReduceVertices:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh, count: DWORD) -> HRESULT>,
    pub GetMaxFaces: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh) -> DWORD>,
    pub GetMaxVertices: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh) -> DWORD>,
    pub GetVertexAttributeWeights: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSPMesh, weights: *mut D3DXATTRIBUTEWEIGHTS) -> HRESULT,
    >,
    pub GetVertexWeights:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXSPMesh, weights: *mut FLOAT) -> HRESULT>,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXPatchMesh {
    pub lpVtbl: *const ID3DXPatchMeshVtbl,
}
impl Default for ID3DXPatchMesh {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXPatchMeshVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPatchMesh,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh) -> ULONG>,
    pub GetNumPatches: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh) -> DWORD>,
    pub GetNumVertices: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh) -> DWORD>,
    pub GetDeclaration: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPatchMesh, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT,
    >,
    pub GetControlVerticesPerPatch:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh) -> DWORD>,
    pub GetOptions: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh) -> DWORD>,
    pub GetDevice: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPatchMesh, device: *mut *mut IDirect3DDevice9) -> HRESULT,
    >,
    pub GetPatchInfo: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPatchMesh, info: *mut D3DXPATCHINFO) -> HRESULT,
    >,
    pub GetVertexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPatchMesh, buffer: *mut *mut IDirect3DVertexBuffer9) -> HRESULT,
    >,
    pub GetIndexBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPatchMesh, buffer: *mut *mut IDirect3DIndexBuffer9) -> HRESULT,
    >,
    pub LockVertexBuffer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPatchMesh,
            flags: DWORD,
            data: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub UnlockVertexBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh) -> HRESULT>,
    pub LockIndexBuffer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPatchMesh,
            flags: DWORD,
            data: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub UnlockIndexBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh) -> HRESULT>,
    pub LockAttributeBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPatchMesh, flags: DWORD, data: *mut *mut DWORD) -> HRESULT,
    >,
    pub UnlockAttributeBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh) -> HRESULT>,
    pub GetTessSize: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPatchMesh,
            level: FLOAT,
            is_adaptive: DWORD,
            face_count: *mut DWORD,
            vertex_count: *mut DWORD,
        ) -> HRESULT,
    >,
    pub GenerateAdjacency:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh, epsilon: FLOAT) -> HRESULT>,
    pub CloneMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPatchMesh,
            options: DWORD,
            declaration: *const D3DVERTEXELEMENT9,
            copy: *mut *mut ID3DXPatchMesh,
        ) -> HRESULT,
    >,
    pub Optimize: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPatchMesh, flags: DWORD) -> HRESULT>,
    pub SetDisplaceParam: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPatchMesh,
            texture: *mut IDirect3DBaseTexture9,
            minify: D3DTEXTUREFILTERTYPE,
            magnify: D3DTEXTUREFILTERTYPE,
            mip: D3DTEXTUREFILTERTYPE,
            address: D3DTEXTUREADDRESS,
            bias: DWORD,
        ) -> HRESULT,
    >,
    pub GetDisplaceParam: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPatchMesh,
            texture: *mut *mut IDirect3DBaseTexture9,
            minify: *mut D3DTEXTUREFILTERTYPE,
            magnify: *mut D3DTEXTUREFILTERTYPE,
            mip: *mut D3DTEXTUREFILTERTYPE,
            address: *mut D3DTEXTUREADDRESS,
            bias: *mut DWORD,
        ) -> HRESULT,
    >,
    pub Tessellate: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPatchMesh, level: FLOAT, mesh: *mut ID3DXMesh) -> HRESULT,
    >,
    pub TessellateAdaptive: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPatchMesh,
            level_by_position: *const D3DXVECTOR4,
            max_level: DWORD,
            min_level: DWORD,
            mesh: *mut ID3DXMesh,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXPRTBuffer {
    pub lpVtbl: *const ID3DXPRTBufferVtbl,
}
impl Default for ID3DXPRTBuffer {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXPRTBufferVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTBuffer,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> ULONG>,
    pub GetNumSamples: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> UINT>,
    pub GetNumCoeffs: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> UINT>,
    pub GetNumChannels: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> UINT>,
    pub IsTexture: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> BOOL>,
    pub GetWidth: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> UINT>,
    pub GetHeight: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> UINT>,
    pub Resize:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer, sample_count: UINT) -> HRESULT>,
    pub LockBuffer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTBuffer,
            first: UINT,
            count: UINT,
            data: *mut *mut FLOAT,
        ) -> HRESULT,
    >,
    pub UnlockBuffer: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> HRESULT>,
    pub ScaleBuffer:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer, factor: FLOAT) -> HRESULT>,
    pub AddBuffer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPRTBuffer, other: *mut ID3DXPRTBuffer) -> HRESULT,
    >,
    pub AttachGH: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPRTBuffer, gutters: *mut ID3DXTextureGutterHelper) -> HRESULT,
    >,
    pub ReleaseGH: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> HRESULT>,
    pub EvalGH: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTBuffer) -> HRESULT>,
    pub ExtractTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTBuffer,
            channel: UINT,
            first: UINT,
            count: UINT,
            texture: *mut IDirect3DTexture9,
        ) -> HRESULT,
    >,
    pub ExtractToMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTBuffer,
            count: UINT,
            usage: D3DDECLUSAGE,
            first_index: UINT,
            mesh: *mut ID3DXMesh,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXPRTCompBuffer {
    pub lpVtbl: *const ID3DXPRTCompBufferVtbl,
}
impl Default for ID3DXPRTCompBuffer {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXPRTCompBufferVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTCompBuffer,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> ULONG>,
    pub GetNumSamples: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> UINT>,
    pub GetNumCoeffs: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> UINT>,
    pub GetNumChannels: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> UINT>,
    pub IsTexture: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> BOOL>,
    pub GetWidth: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> UINT>,
    pub GetHeight: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> UINT>,
    pub GetNumClusters: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> UINT>,
    pub GetNumPCA: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> UINT>,
    pub NormalizeData: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer) -> HRESULT>,
    pub ExtractBasis: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer, cluster: UINT, basis: *mut FLOAT) -> HRESULT,
    >,
    pub ExtractClusterIDs: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPRTCompBuffer, clusters: *mut UINT) -> HRESULT,
    >,
    pub ExtractPCA: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTCompBuffer,
            first: UINT,
            count: UINT,
            coefficients: *mut FLOAT,
        ) -> HRESULT,
    >,
    pub ExtractTexture: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTCompBuffer,
            first: UINT,
            count: UINT,
            texture: *mut IDirect3DTexture9,
        ) -> HRESULT,
    >,
    pub ExtractToMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTCompBuffer,
            count: UINT,
            usage: D3DDECLUSAGE,
            first_index: UINT,
            mesh: *mut ID3DXMesh,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXTextureGutterHelper {
    pub lpVtbl: *const ID3DXTextureGutterHelperVtbl,
}
impl Default for ID3DXTextureGutterHelper {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXTextureGutterHelperVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureGutterHelper,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper) -> ULONG>,
    pub GetWidth: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper) -> UINT>,
    pub GetHeight: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper) -> UINT>,
    pub ApplyGuttersFloat: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureGutterHelper,
            data: *mut FLOAT,
            coefficient_count: UINT,
            width: UINT,
            height: UINT,
        ) -> HRESULT,
    >,
    pub ApplyGuttersTex: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper, texture: *mut IDirect3DTexture9) -> HRESULT,
    >,
    pub ApplyGuttersPRT: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper, buffer: *mut ID3DXPRTBuffer) -> HRESULT,
    >,
    pub ResampleTex: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXTextureGutterHelper,
            source: *mut IDirect3DTexture9,
            mesh: *mut ID3DXMesh,
            usage: D3DDECLUSAGE,
            usage_index: UINT,
            target: *mut IDirect3DTexture9,
        ) -> HRESULT,
    >,
    pub GetFaceMap: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper, map: *mut UINT) -> HRESULT,
    >,
    pub GetBaryMap: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper, map: *mut D3DXVECTOR2) -> HRESULT,
    >,
    pub GetTexelMap: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper, map: *mut D3DXVECTOR2) -> HRESULT,
    >,
    pub GetGutterMap: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper, map: *mut BYTE) -> HRESULT,
    >,
    pub SetFaceMap: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper, map: *mut UINT) -> HRESULT,
    >,
    pub SetBaryMap: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper, map: *mut D3DXVECTOR2) -> HRESULT,
    >,
    pub SetTexelMap: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper, map: *mut D3DXVECTOR2) -> HRESULT,
    >,
    pub SetGutterMap: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXTextureGutterHelper, map: *mut BYTE) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXPRTEngine {
    pub lpVtbl: *const ID3DXPRTEngineVtbl,
}
impl Default for ID3DXPRTEngine {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXPRTEngineVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTEngine) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTEngine) -> ULONG>,
    pub SetMeshMaterials: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            materials: *mut *const D3DXSHMATERIAL,
            mesh_count: UINT,
            channels: UINT,
            sets_albedo: BOOL,
            length_scale: FLOAT,
        ) -> HRESULT,
    >,
    pub SetPerVertexAlbedo: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            albedo: *const ::core::ffi::c_void,
            channels: UINT,
            stride: UINT,
        ) -> HRESULT,
    >,
    pub SetPerTexelAlbedo: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            albedo: *mut IDirect3DTexture9,
            channels: UINT,
            gutters: *mut ID3DXTextureGutterHelper,
        ) -> HRESULT,
    >,
    pub GetVertexAlbedo: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPRTEngine, albedo: *mut D3DXCOLOR, vertex_count: UINT) -> HRESULT,
    >,
    pub SetPerTexelNormal: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPRTEngine, normals: *mut IDirect3DTexture9) -> HRESULT,
    >,
    pub ExtractPerVertexAlbedo: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            mesh: *mut ID3DXMesh,
            usage: D3DDECLUSAGE,
            channels: UINT,
        ) -> HRESULT,
    >,
    pub ResampleBuffer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            source: *mut ID3DXPRTBuffer,
            target: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub GetAdaptedMesh: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            device: *mut IDirect3DDevice9,
            face_remap: *mut UINT,
            vertex_remap: *mut UINT,
            vertex_weights: *mut FLOAT,
            mesh: *mut *mut ID3DXMesh,
        ) -> HRESULT,
    >,
    pub GetNumVerts: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTEngine) -> UINT>,
    pub GetNumFaces: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTEngine) -> UINT>,
    pub SetMinMaxIntersection: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPRTEngine, nearest: FLOAT, farthest: FLOAT) -> HRESULT,
    >,
    pub RobustMeshRefine: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPRTEngine, shortest_edge: FLOAT, max_subdivisions: UINT) -> HRESULT,
    >,
    pub SetSamplingInfo: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            ray_count: UINT,
            uses_sphere: BOOL,
            uses_cosine: BOOL,
            is_adaptive: BOOL,
            threshold: FLOAT,
        ) -> HRESULT,
    >,
    pub ComputeDirectLightingSH: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPRTEngine, order: UINT, target: *mut ID3DXPRTBuffer) -> HRESULT,
    >,
    pub ComputeDirectLightingSHAdaptive: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            order: UINT,
            threshold: FLOAT,
            shortest_edge: FLOAT,
            max_subdivisions: UINT,
            target: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub ComputeDirectLightingSHGPU: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            device: *mut IDirect3DDevice9,
            flags: UINT,
            order: UINT,
            depth_bias: FLOAT,
            angle_bias: FLOAT,
            target: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub ComputeSS: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            source: *mut ID3DXPRTBuffer,
            target: *mut ID3DXPRTBuffer,
            total: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub ComputeSSAdaptive: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            source: *mut ID3DXPRTBuffer,
            threshold: FLOAT,
            shortest_edge: FLOAT,
            max_subdivisions: UINT,
            target: *mut ID3DXPRTBuffer,
            total: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub ComputeBounce: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            source: *mut ID3DXPRTBuffer,
            target: *mut ID3DXPRTBuffer,
            total: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub ComputeBounceAdaptive: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            source: *mut ID3DXPRTBuffer,
            threshold: FLOAT,
            shortest_edge: FLOAT,
            max_subdivisions: UINT,
            target: *mut ID3DXPRTBuffer,
            total: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub ComputeVolumeSamplesDirectSH: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            source_order: UINT,
            target_order: UINT,
            count: UINT,
            positions: *const D3DXVECTOR3,
            target: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub ComputeVolumeSamples: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            source: *mut ID3DXPRTBuffer,
            order: UINT,
            count: UINT,
            positions: *const D3DXVECTOR3,
            target: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub ComputeSurfSamplesDirectSH: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            order: UINT,
            count: UINT,
            positions: *const D3DXVECTOR3,
            normals: *const D3DXVECTOR3,
            target: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub ComputeSurfSamplesBounce: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            source: *mut ID3DXPRTBuffer,
            count: UINT,
            positions: *const D3DXVECTOR3,
            normals: *const D3DXVECTOR3,
            target: *mut ID3DXPRTBuffer,
            total: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub FreeSSData: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTEngine) -> HRESULT>,
    pub FreeBounceData: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXPRTEngine) -> HRESULT>,
    pub ComputeLDPRTCoeffs: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            source: *mut ID3DXPRTBuffer,
            order: UINT,
            normals: *mut D3DXVECTOR3,
            target: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub ScaleMeshChunk: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            chunk: UINT,
            factor: FLOAT,
            target: *mut ID3DXPRTBuffer,
        ) -> HRESULT,
    >,
    pub MultiplyAlbedo: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXPRTEngine, target: *mut ID3DXPRTBuffer) -> HRESULT,
    >,
    pub SetCallBack: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            callback: LPD3DXSHPRTSIMCB,
            frequency: FLOAT,
            context: *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub ShadowRayIntersects: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            origin: *const D3DXVECTOR3,
            direction: *const D3DXVECTOR3,
        ) -> BOOL,
    >,
    pub ClosestRayIntersects: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXPRTEngine,
            origin: *const D3DXVECTOR3,
            direction: *const D3DXVECTOR3,
            face: *mut DWORD,
            u: *mut FLOAT,
            v: *mut FLOAT,
            distance: *mut FLOAT,
        ) -> BOOL,
    >,
}
unsafe extern "system" {
    pub fn D3DXDeclaratorFromFVF(fvf: DWORD, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT;
    pub fn D3DXFVFFromDeclarator(declaration: *const D3DVERTEXELEMENT9, fvf: *mut DWORD) -> HRESULT;
    pub fn D3DXGenerateOutputDecl(output: *mut D3DVERTEXELEMENT9, input: *const D3DVERTEXELEMENT9) -> HRESULT;
    pub fn D3DXGetDeclLength(declaration: *const D3DVERTEXELEMENT9) -> UINT;
    pub fn D3DXGetDeclVertexSize(declaration: *const D3DVERTEXELEMENT9, stream: DWORD) -> UINT;
    pub fn D3DXGetFVFVertexSize(fvf: DWORD) -> UINT;
    pub fn D3DXCreateMesh(
        face_count: DWORD,
        vertex_count: DWORD,
        options: DWORD,
        declaration: *const D3DVERTEXELEMENT9,
        device: *mut IDirect3DDevice9,
        mesh: *mut *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXCreateMeshFVF(
        face_count: DWORD,
        vertex_count: DWORD,
        options: DWORD,
        fvf: DWORD,
        device: *mut IDirect3DDevice9,
        mesh: *mut *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXLoadMeshFromXA(
        path: LPCSTR,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        adjacency: *mut *mut ID3DXBuffer,
        materials: *mut *mut ID3DXBuffer,
        effects: *mut *mut ID3DXBuffer,
        material_count: *mut DWORD,
        mesh: *mut *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXLoadMeshFromXW(
        path: LPCWSTR,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        adjacency: *mut *mut ID3DXBuffer,
        materials: *mut *mut ID3DXBuffer,
        effects: *mut *mut ID3DXBuffer,
        material_count: *mut DWORD,
        mesh: *mut *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXLoadMeshFromXInMemory(
        data: *const ::core::ffi::c_void,
        size: DWORD,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        adjacency: *mut *mut ID3DXBuffer,
        materials: *mut *mut ID3DXBuffer,
        effects: *mut *mut ID3DXBuffer,
        material_count: *mut DWORD,
        mesh: *mut *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXLoadMeshFromXof(
        data: *mut ID3DXFileData,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        adjacency: *mut *mut ID3DXBuffer,
        materials: *mut *mut ID3DXBuffer,
        effects: *mut *mut ID3DXBuffer,
        material_count: *mut DWORD,
        mesh: *mut *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXLoadSkinMeshFromXof(
        data: *mut ID3DXFileData,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        adjacency: *mut *mut ID3DXBuffer,
        materials: *mut *mut ID3DXBuffer,
        effects: *mut *mut ID3DXBuffer,
        material_count: *mut DWORD,
        skin: *mut *mut ID3DXSkinInfo,
        mesh: *mut *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXSaveMeshToXA(
        path: LPCSTR,
        mesh: *mut ID3DXMesh,
        adjacency: *const DWORD,
        materials: *const D3DXMATERIAL,
        effects: *const D3DXEFFECTINSTANCE,
        material_count: DWORD,
        format: DWORD,
    ) -> HRESULT;
    pub fn D3DXSaveMeshToXW(
        path: LPCWSTR,
        mesh: *mut ID3DXMesh,
        adjacency: *const DWORD,
        materials: *const D3DXMATERIAL,
        effects: *const D3DXEFFECTINSTANCE,
        material_count: DWORD,
        format: DWORD,
    ) -> HRESULT;
    pub fn D3DXValidMesh(mesh: *mut ID3DXMesh, adjacency: *const DWORD, messages: *mut *mut ID3DXBuffer) -> HRESULT;
    pub fn D3DXCleanMesh(
        type_: D3DXCLEANTYPE,
        mesh: *mut ID3DXMesh,
        adjacency: *const DWORD,
        cleaned: *mut *mut ID3DXMesh,
        new_adjacency: *mut DWORD,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXWeldVertices(
        mesh: *mut ID3DXMesh,
        flags: DWORD,
        epsilons: *const D3DXWELDEPSILONS,
        adjacency: *const DWORD,
        new_adjacency: *mut DWORD,
        face_remap: *mut DWORD,
        vertex_remap: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXConcatenateMeshes(
        meshes: *mut *mut ID3DXMesh,
        count: UINT,
        options: DWORD,
        transforms: *const D3DXMATRIX,
        texture_transforms: *const D3DXMATRIX,
        declaration: *const D3DVERTEXELEMENT9,
        device: *mut IDirect3DDevice9,
        joined: *mut *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXSplitMesh(
        mesh: *mut ID3DXMesh,
        adjacency: *const DWORD,
        max_vertices: DWORD,
        options: DWORD,
        part_count: *mut DWORD,
        parts: *mut *mut ID3DXBuffer,
        adjacencies: *mut *mut ID3DXBuffer,
        face_remaps: *mut *mut ID3DXBuffer,
        vertex_remaps: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXOptimizeFaces(
        indices: *const ::core::ffi::c_void,
        face_count: UINT,
        vertex_count: UINT,
        is_32_bit: BOOL,
        face_remap: *mut DWORD,
    ) -> HRESULT;
    pub fn D3DXOptimizeVertices(
        indices: *const ::core::ffi::c_void,
        face_count: UINT,
        vertex_count: UINT,
        is_32_bit: BOOL,
        vertex_remap: *mut DWORD,
    ) -> HRESULT;
    pub fn D3DXConvertMeshSubsetToSingleStrip(
        mesh: *mut ID3DXBaseMesh,
        attribute: DWORD,
        options: DWORD,
        indices: *mut *mut IDirect3DIndexBuffer9,
        index_count: *mut DWORD,
    ) -> HRESULT;
    pub fn D3DXConvertMeshSubsetToStrips(
        mesh: *mut ID3DXBaseMesh,
        attribute: DWORD,
        options: DWORD,
        indices: *mut *mut IDirect3DIndexBuffer9,
        index_count: *mut DWORD,
        strip_lengths: *mut *mut ID3DXBuffer,
        strip_count: *mut DWORD,
    ) -> HRESULT;
    pub fn D3DXComputeNormals(mesh: *mut ID3DXBaseMesh, adjacency: *const DWORD) -> HRESULT;
    pub fn D3DXComputeTangent(
        mesh: *mut ID3DXMesh,
        texcoord_index: DWORD,
        tangent_index: DWORD,
        binormal_index: DWORD,
        wrap: DWORD,
        adjacency: *const DWORD,
    ) -> HRESULT;
    pub fn D3DXComputeTangentFrame(mesh: *mut ID3DXMesh, options: DWORD) -> HRESULT;
    pub fn D3DXComputeTangentFrameEx(
        mesh: *mut ID3DXMesh,
        texcoord_usage: DWORD,
        texcoord_index: DWORD,
        u_usage: DWORD,
        u_index: DWORD,
        v_usage: DWORD,
        v_index: DWORD,
        normal_usage: DWORD,
        normal_index: DWORD,
        options: DWORD,
        adjacency: *const DWORD,
        partial_edge_threshold: FLOAT,
        singular_point_threshold: FLOAT,
        normal_edge_threshold: FLOAT,
        result: *mut *mut ID3DXMesh,
        vertex_remap: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXComputeBoundingBox(
        first: *const D3DXVECTOR3,
        count: DWORD,
        stride: DWORD,
        minimum: *mut D3DXVECTOR3,
        maximum: *mut D3DXVECTOR3,
    ) -> HRESULT;
    pub fn D3DXComputeBoundingSphere(
        first: *const D3DXVECTOR3,
        count: DWORD,
        stride: DWORD,
        center: *mut D3DXVECTOR3,
        radius: *mut FLOAT,
    ) -> HRESULT;
    pub fn D3DXBoxBoundProbe(
        minimum: *const D3DXVECTOR3,
        maximum: *const D3DXVECTOR3,
        origin: *const D3DXVECTOR3,
        direction: *const D3DXVECTOR3,
    ) -> BOOL;
    pub fn D3DXSphereBoundProbe(
        center: *const D3DXVECTOR3,
        radius: FLOAT,
        origin: *const D3DXVECTOR3,
        direction: *const D3DXVECTOR3,
    ) -> BOOL;
    pub fn D3DXIntersectTri(
        first: *const D3DXVECTOR3,
        second: *const D3DXVECTOR3,
        third: *const D3DXVECTOR3,
        origin: *const D3DXVECTOR3,
        direction: *const D3DXVECTOR3,
        u: *mut FLOAT,
        v: *mut FLOAT,
        distance: *mut FLOAT,
    ) -> BOOL;
    pub fn D3DXIntersect(
        mesh: *mut ID3DXBaseMesh,
        origin: *const D3DXVECTOR3,
        direction: *const D3DXVECTOR3,
        is_hit: *mut BOOL,
        face: *mut DWORD,
        u: *mut FLOAT,
        v: *mut FLOAT,
        distance: *mut FLOAT,
        hits: *mut *mut ID3DXBuffer,
        hit_count: *mut DWORD,
    ) -> HRESULT;
    pub fn D3DXIntersectSubset(
        mesh: *mut ID3DXBaseMesh,
        attribute: DWORD,
        origin: *const D3DXVECTOR3,
        direction: *const D3DXVECTOR3,
        is_hit: *mut BOOL,
        face: *mut DWORD,
        u: *mut FLOAT,
        v: *mut FLOAT,
        distance: *mut FLOAT,
        hits: *mut *mut ID3DXBuffer,
        hit_count: *mut DWORD,
    ) -> HRESULT;
    pub fn D3DXCreateSkinInfo(
        vertex_count: DWORD,
        declaration: *const D3DVERTEXELEMENT9,
        bone_count: DWORD,
        skin: *mut *mut ID3DXSkinInfo,
    ) -> HRESULT;
    pub fn D3DXCreateSkinInfoFVF(
        vertex_count: DWORD,
        fvf: DWORD,
        bone_count: DWORD,
        skin: *mut *mut ID3DXSkinInfo,
    ) -> HRESULT;
    pub fn D3DXCreateSkinInfoFromBlendedMesh(
        mesh: *mut ID3DXBaseMesh,
        bone_count: DWORD,
        combinations: *const D3DXBONECOMBINATION,
        skin: *mut *mut ID3DXSkinInfo,
    ) -> HRESULT;
    pub fn D3DXLoadMeshFromXResource(
        library: HMODULE,
        name: LPCSTR,
        type_: LPCSTR,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        adjacency: *mut *mut ID3DXBuffer,
        materials: *mut *mut ID3DXBuffer,
        effects: *mut *mut ID3DXBuffer,
        material_count: *mut DWORD,
        mesh: *mut *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXCreateSPMesh(
        mesh: *mut ID3DXMesh,
        adjacency: *const DWORD,
        element_weights: *const D3DXATTRIBUTEWEIGHTS,
        vertex_weights: *const FLOAT,
        simplifier: *mut *mut ID3DXSPMesh,
    ) -> HRESULT;
    pub fn D3DXCreatePMeshFromStream(
        stream: *mut IStream,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        materials: *mut *mut ID3DXBuffer,
        effects: *mut *mut ID3DXBuffer,
        material_count: *mut DWORD,
        progressive: *mut *mut ID3DXPMesh,
    ) -> HRESULT;
    pub fn D3DXGeneratePMesh(
        mesh: *mut ID3DXMesh,
        adjacency: *const DWORD,
        element_weights: *const D3DXATTRIBUTEWEIGHTS,
        vertex_weights: *const FLOAT,
        goal: DWORD,
        options: DWORD,
        progressive: *mut *mut ID3DXPMesh,
    ) -> HRESULT;
    pub fn D3DXSimplifyMesh(
        mesh: *mut ID3DXMesh,
        adjacency: *const DWORD,
        element_weights: *const D3DXATTRIBUTEWEIGHTS,
        vertex_weights: *const FLOAT,
        goal: DWORD,
        options: DWORD,
        simplified: *mut *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXCreatePatchMesh(
        info: *const D3DXPATCHINFO,
        patch_count: DWORD,
        vertex_count: DWORD,
        options: DWORD,
        declaration: *const D3DVERTEXELEMENT9,
        device: *mut IDirect3DDevice9,
        patches: *mut *mut ID3DXPatchMesh,
    ) -> HRESULT;
    pub fn D3DXCreateNPatchMesh(mesh: *mut ID3DXMesh, patches: *mut *mut ID3DXPatchMesh) -> HRESULT;
    pub fn D3DXLoadPatchMeshFromXof(
        data: *mut ID3DXFileData,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        materials: *mut *mut ID3DXBuffer,
        effects: *mut *mut ID3DXBuffer,
        material_count: *mut DWORD,
        patches: *mut *mut ID3DXPatchMesh,
    ) -> HRESULT;
    pub fn D3DXValidPatchMesh(
        patches: *mut ID3DXPatchMesh,
        degenerate_vertices: *mut DWORD,
        degenerate_patches: *mut DWORD,
        messages: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXRectPatchSize(segments: *const FLOAT, face_count: *mut DWORD, vertex_count: *mut DWORD) -> HRESULT;
    pub fn D3DXTriPatchSize(segments: *const FLOAT, face_count: *mut DWORD, vertex_count: *mut DWORD) -> HRESULT;
    pub fn D3DXTessellateRectPatch(
        vertices: *mut IDirect3DVertexBuffer9,
        segments: *const FLOAT,
        declaration: *const D3DVERTEXELEMENT9,
        info: *const D3DRECTPATCH_INFO,
        mesh: *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXTessellateTriPatch(
        vertices: *mut IDirect3DVertexBuffer9,
        segments: *const FLOAT,
        declaration: *const D3DVERTEXELEMENT9,
        info: *const D3DTRIPATCH_INFO,
        mesh: *mut ID3DXMesh,
    ) -> HRESULT;
    pub fn D3DXTessellateNPatches(
        mesh: *mut ID3DXMesh,
        adjacency: *const DWORD,
        segments: FLOAT,
        has_quadratic_normals: BOOL,
        tessellated: *mut *mut ID3DXMesh,
        new_adjacency: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXUVAtlasCreate(
        mesh: *mut ID3DXMesh,
        max_charts: UINT,
        max_stretch: FLOAT,
        width: UINT,
        height: UINT,
        gutter: FLOAT,
        texcoord_index: DWORD,
        adjacency: *const DWORD,
        false_edges: *const DWORD,
        tensors: *const FLOAT,
        callback: LPD3DXUVATLASCB,
        frequency: FLOAT,
        context: *mut ::core::ffi::c_void,
        options: DWORD,
        result: *mut *mut ID3DXMesh,
        face_charts: *mut *mut ID3DXBuffer,
        vertex_remap: *mut *mut ID3DXBuffer,
        stretch: *mut FLOAT,
        chart_count: *mut UINT,
    ) -> HRESULT;
    pub fn D3DXUVAtlasPartition(
        mesh: *mut ID3DXMesh,
        max_charts: UINT,
        max_stretch: FLOAT,
        texcoord_index: DWORD,
        adjacency: *const DWORD,
        false_edges: *const DWORD,
        tensors: *const FLOAT,
        callback: LPD3DXUVATLASCB,
        frequency: FLOAT,
        context: *mut ::core::ffi::c_void,
        options: DWORD,
        result: *mut *mut ID3DXMesh,
        face_charts: *mut *mut ID3DXBuffer,
        vertex_remap: *mut *mut ID3DXBuffer,
        chart_adjacency: *mut *mut ID3DXBuffer,
        stretch: *mut FLOAT,
        chart_count: *mut UINT,
    ) -> HRESULT;
    pub fn D3DXUVAtlasPack(
        mesh: *mut ID3DXMesh,
        width: UINT,
        height: UINT,
        gutter: FLOAT,
        texcoord_index: DWORD,
        chart_adjacency: *const DWORD,
        callback: LPD3DXUVATLASCB,
        frequency: FLOAT,
        context: *mut ::core::ffi::c_void,
        options: DWORD,
        face_charts: *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXComputeIMTFromPerVertexSignal(
        mesh: *mut ID3DXMesh,
        signal: *const FLOAT,
        dimensions: UINT,
        stride: UINT,
        options: DWORD,
        callback: LPD3DXUVATLASCB,
        context: *mut ::core::ffi::c_void,
        tensors: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXComputeIMTFromPerTexelSignal(
        mesh: *mut ID3DXMesh,
        texcoord_index: DWORD,
        signal: *mut FLOAT,
        width: UINT,
        height: UINT,
        dimensions: UINT,
        components: UINT,
        options: DWORD,
        callback: LPD3DXUVATLASCB,
        context: *mut ::core::ffi::c_void,
        tensors: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXComputeIMTFromSignal(
        mesh: *mut ID3DXMesh,
        texcoord_index: DWORD,
        dimensions: UINT,
        max_distance: FLOAT,
        options: DWORD,
        signal: LPD3DXIMTSIGNALCALLBACK,
        signal_context: *mut ::core::ffi::c_void,
        callback: LPD3DXUVATLASCB,
        context: *mut ::core::ffi::c_void,
        tensors: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXComputeIMTFromTexture(
        mesh: *mut ID3DXMesh,
        texture: *mut IDirect3DTexture9,
        texcoord_index: DWORD,
        options: DWORD,
        callback: LPD3DXUVATLASCB,
        context: *mut ::core::ffi::c_void,
        tensors: *mut *mut ID3DXBuffer,
    ) -> HRESULT;
    pub fn D3DXCreateTextureGutterHelper(
        width: UINT,
        height: UINT,
        mesh: *mut ID3DXMesh,
        gutter: FLOAT,
        gutters: *mut *mut ID3DXTextureGutterHelper,
    ) -> HRESULT;
    pub fn D3DXCreatePRTEngine(
        mesh: *mut ID3DXMesh,
        adjacency: *mut DWORD,
        extracts_texcoords: BOOL,
        blockers: *mut ID3DXMesh,
        engine: *mut *mut ID3DXPRTEngine,
    ) -> HRESULT;
    pub fn D3DXCreatePRTBuffer(
        sample_count: UINT,
        coefficient_count: UINT,
        channels: UINT,
        buffer: *mut *mut ID3DXPRTBuffer,
    ) -> HRESULT;
    pub fn D3DXCreatePRTBufferTex(
        width: UINT,
        height: UINT,
        coefficient_count: UINT,
        channels: UINT,
        buffer: *mut *mut ID3DXPRTBuffer,
    ) -> HRESULT;
    pub fn D3DXCreatePRTCompBuffer(
        quality: D3DXSHCOMPRESSQUALITYTYPE,
        cluster_count: UINT,
        component_count: UINT,
        callback: LPD3DXSHPRTSIMCB,
        context: *mut ::core::ffi::c_void,
        source: *mut ID3DXPRTBuffer,
        buffer: *mut *mut ID3DXPRTCompBuffer,
    ) -> HRESULT;
    pub fn D3DXLoadPRTBufferFromFileA(path: LPCSTR, buffer: *mut *mut ID3DXPRTBuffer) -> HRESULT;
    pub fn D3DXLoadPRTBufferFromFileW(path: LPCWSTR, buffer: *mut *mut ID3DXPRTBuffer) -> HRESULT;
    pub fn D3DXSavePRTBufferToFileA(path: LPCSTR, buffer: *mut ID3DXPRTBuffer) -> HRESULT;
    pub fn D3DXSavePRTBufferToFileW(path: LPCWSTR, buffer: *mut ID3DXPRTBuffer) -> HRESULT;
    pub fn D3DXLoadPRTCompBufferFromFileA(path: LPCSTR, buffer: *mut *mut ID3DXPRTCompBuffer) -> HRESULT;
    pub fn D3DXLoadPRTCompBufferFromFileW(path: LPCWSTR, buffer: *mut *mut ID3DXPRTCompBuffer) -> HRESULT;
    pub fn D3DXSavePRTCompBufferToFileA(path: LPCSTR, buffer: *mut ID3DXPRTCompBuffer) -> HRESULT;
    pub fn D3DXSavePRTCompBufferToFileW(path: LPCWSTR, buffer: *mut ID3DXPRTCompBuffer) -> HRESULT;
    pub fn D3DXSHPRTCompSuperCluster(
        clusters: *mut UINT,
        mesh: *mut ID3DXMesh,
        max_clusters: UINT,
        cluster_count: UINT,
        superclusters: *mut UINT,
        supercluster_count: *mut UINT,
    ) -> HRESULT;
    pub fn D3DXSHPRTCompSplitMeshSC(
        clusters: *mut UINT,
        vertex_count: UINT,
        cluster_count: UINT,
        superclusters: *mut UINT,
        supercluster_count: UINT,
        indices: *mut ::core::ffi::c_void,
        is_32_bit: BOOL,
        face_count: UINT,
        new_indices: *mut *mut ID3DXBuffer,
        new_index_count: *mut UINT,
        becomes_32_bit: BOOL,
        face_remap: *mut *mut ID3DXBuffer,
        vertex_data: *mut *mut ID3DXBuffer,
        new_vertex_count: *mut UINT,
        cluster_lists: *mut UINT,
        supercluster_data: *mut D3DXSHPRTSPLITMESHCLUSTERDATA,
    ) -> HRESULT;
}
