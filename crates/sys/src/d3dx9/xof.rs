// @generated from include/d3dx9xof.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub const D3DXF_FILEFORMAT_BINARY: u32 = 0;
pub const D3DXF_FILEFORMAT_TEXT: u32 = 1;
pub const D3DXF_FILEFORMAT_COMPRESSED: u32 = 2;
pub const D3DXF_FILESAVE_TOFILE: u32 = 0;
pub const D3DXF_FILESAVE_TOWFILE: u32 = 1;
pub const D3DXF_FILELOAD_FROMFILE: u32 = 0;
pub const D3DXF_FILELOAD_FROMWFILE: u32 = 1;
pub const D3DXF_FILELOAD_FROMRESOURCE: u32 = 2;
pub const D3DXF_FILELOAD_FROMMEMORY: u32 = 3;
pub const _FACD3DXF: u32 = 2166;
pub const D3DXFERR_BADOBJECT: i32 = -2005531772;
pub const D3DXFERR_BADVALUE: i32 = -2005531771;
pub const D3DXFERR_BADTYPE: i32 = -2005531770;
pub const D3DXFERR_NOTFOUND: i32 = -2005531769;
pub const D3DXFERR_NOTDONEYET: i32 = -2005531768;
pub const D3DXFERR_FILENOTFOUND: i32 = -2005531767;
pub const D3DXFERR_RESOURCENOTFOUND: i32 = -2005531766;
pub const D3DXFERR_BADRESOURCE: i32 = -2005531765;
pub const D3DXFERR_BADFILETYPE: i32 = -2005531764;
pub const D3DXFERR_BADFILEVERSION: i32 = -2005531763;
pub const D3DXFERR_BADFILEFLOATSIZE: i32 = -2005531762;
pub const D3DXFERR_BADFILE: i32 = -2005531761;
pub const D3DXFERR_PARSEERROR: i32 = -2005531760;
pub const D3DXFERR_BADARRAYSIZE: i32 = -2005531759;
pub const D3DXFERR_BADDATAREFERENCE: i32 = -2005531758;
pub const D3DXFERR_NOMOREOBJECTS: i32 = -2005531757;
pub const D3DXFERR_NOMOREDATA: i32 = -2005531756;
pub const D3DXFERR_BADCACHEFILE: i32 = -2005531755;
pub const D3D9_WGPU_STANDARD_TEMPLATES : & [u8 ; 3666] = b"xof 0303txt 0032\ntemplate Header { <3d82ab43-62da-11cf-ab39-0020af71e433> WORD major; WORD minor; DWORD flags; }\ntemplate Boolean { <537da6a0-ca37-11d0-941c-0080c80cfa7b> DWORD truefalse; }\ntemplate Boolean2d { <4885ae63-78e8-11cf-8f52-0040333594a3> Boolean u; Boolean v; }\ntemplate Coords2d { <f6f23f44-7686-11cf-8f52-0040333594a3> FLOAT u; FLOAT v; }\ntemplate Vector { <3d82ab5e-62da-11cf-ab39-0020af71e433> FLOAT x; FLOAT y; FLOAT z; }\ntemplate Matrix4x4 { <f6f23f45-7686-11cf-8f52-0040333594a3> array FLOAT matrix[16]; }\ntemplate ColorRGB { <d3e16e81-7835-11cf-8f52-0040333594a3> FLOAT red; FLOAT green; FLOAT blue; }\ntemplate ColorRGBA { <35ff44e0-6c7c-11cf-8f52-0040333594a3> FLOAT red; FLOAT green; FLOAT blue; FLOAT alpha; }\ntemplate IndexedColor { <1630b820-7842-11cf-8f52-0040333594a3> DWORD index; ColorRGBA indexColor; }\ntemplate Guid { <a42790e0-7810-11cf-8f52-0040333594a3> DWORD data1; WORD data2; WORD data3; array UCHAR data4[8]; }\ntemplate Frame { <3d82ab46-62da-11cf-ab39-0020af71e433> [...] }\ntemplate FrameTransformMatrix { <f6f23f41-7686-11cf-8f52-0040333594a3> Matrix4x4 frameMatrix; }\ntemplate RightHanded { <7f5d5ea0-d53a-11d1-82c0-00a0c9697271> DWORD bRightHanded; }\ntemplate TextureFilename { <a42790e1-7810-11cf-8f52-0040333594a3> STRING filename; }\ntemplate Material { <3d82ab4d-62da-11cf-ab39-0020af71e433> ColorRGBA faceColor; FLOAT power; ColorRGB specularColor; ColorRGB emissiveColor; [...] }\ntemplate MaterialWrap { <4885ae60-78e8-11cf-8f52-0040333594a3> Boolean u; Boolean v; }\ntemplate MeshFace { <3d82ab5f-62da-11cf-ab39-0020af71e433> DWORD nFaceVertexIndices; array DWORD faceVertexIndices[nFaceVertexIndices]; }\ntemplate Mesh { <3d82ab44-62da-11cf-ab39-0020af71e433> DWORD nVertices; array Vector vertices[nVertices]; DWORD nFaces; array MeshFace faces[nFaces]; [...] }\ntemplate MeshNormals { <f6f23f43-7686-11cf-8f52-0040333594a3> DWORD nNormals; array Vector normals[nNormals]; DWORD nFaceNormals; array MeshFace faceNormals[nFaceNormals]; }\ntemplate MeshTextureCoords { <f6f23f40-7686-11cf-8f52-0040333594a3> DWORD nTextureCoords; array Coords2d textureCoords[nTextureCoords]; }\ntemplate MeshVertexColors { <1630b821-7842-11cf-8f52-0040333594a3> DWORD nVertexColors; array IndexedColor vertexColors[nVertexColors]; }\ntemplate MeshMaterialList { <f6f23f42-7686-11cf-8f52-0040333594a3> DWORD nMaterials; DWORD nFaceIndexes; array DWORD faceIndexes[nFaceIndexes]; [Material] }\ntemplate MeshFaceWraps { <ed1ec5c0-c0a8-11d0-941c-0080c80cfa7b> DWORD nFaceWrapValues; array Boolean2d faceWrapValues[nFaceWrapValues]; }\ntemplate FloatKeys { <10dd46a9-775b-11cf-8f52-0040333594a3> DWORD nValues; array FLOAT values[nValues]; }\ntemplate TimedFloatKeys { <f406b180-7b3b-11cf-8f52-0040333594a3> DWORD time; FloatKeys tfkeys; }\ntemplate AnimationKey { <10dd46a8-775b-11cf-8f52-0040333594a3> DWORD keyType; DWORD nKeys; array TimedFloatKeys keys[nKeys]; }\ntemplate AnimationOptions { <e2bf56c0-840f-11cf-8f52-0040333594a3> DWORD openclosed; DWORD positionquality; }\ntemplate Animation { <3d82ab4f-62da-11cf-ab39-0020af71e433> [...] }\ntemplate AnimationSet { <3d82ab50-62da-11cf-ab39-0020af71e433> [Animation] }\ntemplate StringProperty { <7f0f21e0-bfe1-11d1-82c0-00a0c9697271> STRING key; STRING value; }\ntemplate PropertyBag { <7f0f21e1-bfe1-11d1-82c0-00a0c9697271> [StringProperty] }\ntemplate Url { <3a23eea1-94b1-11d0-ab39-0020af71e433> DWORD nUrls; array STRING urls[nUrls]; }\ntemplate InlineData { <3a23eea0-94b1-11d0-ab39-0020af71e433> [BINARY] }\ntemplate ProgressiveMesh { <8a63c360-997d-11d0-941c-0080c80cfa7b> [Url, InlineData] }\ntemplate ExternalVisual { <98116aa0-bdba-11d1-82c0-00a0c9697271> Guid guidExternalVisual; [...] }\n\0" ;
pub type D3DXF_FILEFORMAT = DWORD;
pub type D3DXF_FILESAVEOPTIONS = DWORD;
pub type D3DXF_FILELOADOPTIONS = DWORD;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXF_FILELOADRESOURCE {
    pub hModule: HMODULE,
    pub lpName: LPCSTR,
    pub lpType: LPCSTR,
}
pub type D3DXF_FILELOADRESOURCE = _D3DXF_FILELOADRESOURCE;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXF_FILELOADMEMORY {
    pub lpMemory: LPCVOID,
    pub dSize: SIZE_T,
}
pub type D3DXF_FILELOADMEMORY = _D3DXF_FILELOADMEMORY;
pub type LPD3DXFILE = *mut ID3DXFile;
pub type LPLPD3DXFILE = *mut *mut ID3DXFile;
pub type LPD3DXFILESAVEOBJECT = *mut ID3DXFileSaveObject;
pub type LPLPD3DXFILESAVEOBJECT = *mut *mut ID3DXFileSaveObject;
pub type LPD3DXFILESAVEDATA = *mut ID3DXFileSaveData;
pub type LPLPD3DXFILESAVEDATA = *mut *mut ID3DXFileSaveData;
pub type LPD3DXFILEENUMOBJECT = *mut ID3DXFileEnumObject;
pub type LPLPD3DXFILEENUMOBJECT = *mut *mut ID3DXFileEnumObject;
pub type LPD3DXFILEDATA = *mut ID3DXFileData;
pub type LPLPD3DXFILEDATA = *mut *mut ID3DXFileData;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXFile {
    pub lpVtbl: *const ID3DXFileVtbl,
}
impl Default for ID3DXFile {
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
pub struct ID3DXFileVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFile, id: REFIID, object: *mut *mut ::core::ffi::c_void) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFile) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFile) -> ULONG>,
    pub CreateEnumObject: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFile,
            source: LPCVOID,
            kind: D3DXF_FILELOADOPTIONS,
            contents: *mut *mut ID3DXFileEnumObject,
        ) -> HRESULT,
    >,
    pub CreateSaveObject: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFile,
            path: LPCVOID,
            kind: D3DXF_FILESAVEOPTIONS,
            format: D3DXF_FILEFORMAT,
            saver: *mut *mut ID3DXFileSaveObject,
        ) -> HRESULT,
    >,
    pub RegisterTemplates:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFile, data: LPCVOID, size: SIZE_T) -> HRESULT>,
    pub RegisterEnumTemplates: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFile, contents: *mut ID3DXFileEnumObject) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXFileSaveObject {
    pub lpVtbl: *const ID3DXFileSaveObjectVtbl,
}
impl Default for ID3DXFileSaveObject {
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
pub struct ID3DXFileSaveObjectVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFileSaveObject,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileSaveObject) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileSaveObject) -> ULONG>,
    pub GetFile: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFileSaveObject, file: *mut *mut ID3DXFile) -> HRESULT,
    >,
    pub AddDataObject: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFileSaveObject,
            type_: REFGUID,
            name: LPCSTR,
            id: *const GUID,
            size: SIZE_T,
            data: LPCVOID,
            object: *mut *mut ID3DXFileSaveData,
        ) -> HRESULT,
    >,
    pub Save: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileSaveObject) -> HRESULT>,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXFileSaveData {
    pub lpVtbl: *const ID3DXFileSaveDataVtbl,
}
impl Default for ID3DXFileSaveData {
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
pub struct ID3DXFileSaveDataVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFileSaveData,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileSaveData) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileSaveData) -> ULONG>,
    pub GetSave: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFileSaveData, saver: *mut *mut ID3DXFileSaveObject) -> HRESULT,
    >,
    pub GetName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFileSaveData, name: LPSTR, size: *mut SIZE_T) -> HRESULT,
    >,
    pub GetId:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileSaveData, id: *mut GUID) -> HRESULT>,
    pub GetType:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileSaveData, type_: *mut GUID) -> HRESULT>,
    pub AddDataObject: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFileSaveData,
            type_: REFGUID,
            name: LPCSTR,
            id: *const GUID,
            size: SIZE_T,
            data: LPCVOID,
            object: *mut *mut ID3DXFileSaveData,
        ) -> HRESULT,
    >,
    pub AddDataReference: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFileSaveData, name: LPCSTR, id: *const GUID) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXFileEnumObject {
    pub lpVtbl: *const ID3DXFileEnumObjectVtbl,
}
impl Default for ID3DXFileEnumObject {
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
pub struct ID3DXFileEnumObjectVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFileEnumObject,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileEnumObject) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileEnumObject) -> ULONG>,
    pub GetFile: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFileEnumObject, file: *mut *mut ID3DXFile) -> HRESULT,
    >,
    pub GetChildren: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFileEnumObject, count: *mut SIZE_T) -> HRESULT,
    >,
    pub GetChild: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFileEnumObject,
            index: SIZE_T,
            child: *mut *mut ID3DXFileData,
        ) -> HRESULT,
    >,
    pub GetDataObjectById: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFileEnumObject,
            id: REFGUID,
            object: *mut *mut ID3DXFileData,
        ) -> HRESULT,
    >,
    pub GetDataObjectByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFileEnumObject,
            name: LPCSTR,
            object: *mut *mut ID3DXFileData,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXFileData {
    pub lpVtbl: *const ID3DXFileDataVtbl,
}
impl Default for ID3DXFileData {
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
pub struct ID3DXFileDataVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXFileData,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileData) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileData) -> ULONG>,
    pub GetEnum: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFileData, contents: *mut *mut ID3DXFileEnumObject) -> HRESULT,
    >,
    pub GetName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFileData, name: LPSTR, size: *mut SIZE_T) -> HRESULT,
    >,
    pub GetId: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileData, id: *mut GUID) -> HRESULT>,
    pub Lock: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFileData, size: *mut SIZE_T, data: *mut LPCVOID) -> HRESULT,
    >,
    pub Unlock: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileData) -> HRESULT>,
    pub GetType:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileData, type_: *mut GUID) -> HRESULT>,
    pub IsReference: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileData) -> BOOL>,
    pub GetChildren:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXFileData, count: *mut SIZE_T) -> HRESULT>,
    pub GetChild: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXFileData, index: SIZE_T, child: *mut *mut ID3DXFileData) -> HRESULT,
    >,
}
unsafe extern "system" {
    pub fn D3DXFileCreate(file: *mut *mut ID3DXFile) -> HRESULT;
}
