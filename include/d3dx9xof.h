/* D3DX: .x files as trees of data objects.
 *
 * A template names the members of a kind of object. An object's data is those members one after another, with no
 * padding, and with each string in place and ended by a NUL. */
#include "d3dx9.h"

#ifndef __D3DX9XOF_H__
#define __D3DX9XOF_H__

/* COMPRESSED is added to one of the other two. */
typedef DWORD D3DXF_FILEFORMAT;
#define D3DXF_FILEFORMAT_BINARY 0
#define D3DXF_FILEFORMAT_TEXT 1
#define D3DXF_FILEFORMAT_COMPRESSED 2

typedef DWORD D3DXF_FILESAVEOPTIONS;
#define D3DXF_FILESAVE_TOFILE 0
#define D3DXF_FILESAVE_TOWFILE 1

typedef DWORD D3DXF_FILELOADOPTIONS;
#define D3DXF_FILELOAD_FROMFILE 0
#define D3DXF_FILELOAD_FROMWFILE 1
#define D3DXF_FILELOAD_FROMRESOURCE 2
#define D3DXF_FILELOAD_FROMMEMORY 3

#define _FACD3DXF 0x876
#define D3DXFERR_BADOBJECT MAKE_HRESULT(1, _FACD3DXF, 900)
#define D3DXFERR_BADVALUE MAKE_HRESULT(1, _FACD3DXF, 901)
#define D3DXFERR_BADTYPE MAKE_HRESULT(1, _FACD3DXF, 902)
#define D3DXFERR_NOTFOUND MAKE_HRESULT(1, _FACD3DXF, 903)
#define D3DXFERR_NOTDONEYET MAKE_HRESULT(1, _FACD3DXF, 904)
#define D3DXFERR_FILENOTFOUND MAKE_HRESULT(1, _FACD3DXF, 905)
#define D3DXFERR_RESOURCENOTFOUND MAKE_HRESULT(1, _FACD3DXF, 906)
#define D3DXFERR_BADRESOURCE MAKE_HRESULT(1, _FACD3DXF, 907)
#define D3DXFERR_BADFILETYPE MAKE_HRESULT(1, _FACD3DXF, 908)
#define D3DXFERR_BADFILEVERSION MAKE_HRESULT(1, _FACD3DXF, 909)
#define D3DXFERR_BADFILEFLOATSIZE MAKE_HRESULT(1, _FACD3DXF, 910)
#define D3DXFERR_BADFILE MAKE_HRESULT(1, _FACD3DXF, 911)
#define D3DXFERR_PARSEERROR MAKE_HRESULT(1, _FACD3DXF, 912)
#define D3DXFERR_BADARRAYSIZE MAKE_HRESULT(1, _FACD3DXF, 913)
#define D3DXFERR_BADDATAREFERENCE MAKE_HRESULT(1, _FACD3DXF, 914)
#define D3DXFERR_NOMOREOBJECTS MAKE_HRESULT(1, _FACD3DXF, 915)
#define D3DXFERR_NOMOREDATA MAKE_HRESULT(1, _FACD3DXF, 916)
#define D3DXFERR_BADCACHEFILE MAKE_HRESULT(1, _FACD3DXF, 917)

typedef struct _D3DXF_FILELOADRESOURCE {
    HMODULE hModule;
    LPCSTR lpName;
    LPCSTR lpType;
} D3DXF_FILELOADRESOURCE;

typedef struct _D3DXF_FILELOADMEMORY {
    LPCVOID lpMemory;
    SIZE_T dSize;
} D3DXF_FILELOADMEMORY;

typedef struct ID3DXFile ID3DXFile, *LPD3DXFILE, **LPLPD3DXFILE;
D3D9_INTERFACE_ID(ID3DXFile, 0xcef08cf9, 0x7b4f, 0x4429, 0x96, 0x24, 0x2a, 0x69, 0x0a, 0x93, 0x32, 0x01)
typedef struct ID3DXFileSaveObject ID3DXFileSaveObject, *LPD3DXFILESAVEOBJECT, **LPLPD3DXFILESAVEOBJECT;
D3D9_INTERFACE_ID(ID3DXFileSaveObject, 0xcef08cfa, 0x7b4f, 0x4429, 0x96, 0x24, 0x2a, 0x69, 0x0a, 0x93, 0x32, 0x01)
typedef struct ID3DXFileSaveData ID3DXFileSaveData, *LPD3DXFILESAVEDATA, **LPLPD3DXFILESAVEDATA;
D3D9_INTERFACE_ID(ID3DXFileSaveData, 0xcef08cfb, 0x7b4f, 0x4429, 0x96, 0x24, 0x2a, 0x69, 0x0a, 0x93, 0x32, 0x01)
typedef struct ID3DXFileEnumObject ID3DXFileEnumObject, *LPD3DXFILEENUMOBJECT, **LPLPD3DXFILEENUMOBJECT;
D3D9_INTERFACE_ID(ID3DXFileEnumObject, 0xcef08cfc, 0x7b4f, 0x4429, 0x96, 0x24, 0x2a, 0x69, 0x0a, 0x93, 0x32, 0x01)
typedef struct ID3DXFileData ID3DXFileData, *LPD3DXFILEDATA, **LPLPD3DXFILEDATA;
D3D9_INTERFACE_ID(ID3DXFileData, 0xcef08cfd, 0x7b4f, 0x4429, 0x96, 0x24, 0x2a, 0x69, 0x0a, 0x93, 0x32, 0x01)

/* The registered templates, with which files are read and written. */
#define INTERFACE ID3DXFile
DECLARE_INTERFACE_(ID3DXFile, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(CreateEnumObject)(THIS_ LPCVOID source, D3DXF_FILELOADOPTIONS kind, ID3DXFileEnumObject **contents) PURE;
    STDMETHOD(CreateSaveObject)(THIS_ LPCVOID path, D3DXF_FILESAVEOPTIONS kind, D3DXF_FILEFORMAT format,
        ID3DXFileSaveObject **saver) PURE;
    STDMETHOD(RegisterTemplates)(THIS_ LPCVOID data, SIZE_T size) PURE;
    STDMETHOD(RegisterEnumTemplates)(THIS_ ID3DXFileEnumObject *contents) PURE;
};
#undef INTERFACE

/* A file that is being made. Save writes it, with the templates that its objects use. */
#define INTERFACE ID3DXFileSaveObject
DECLARE_INTERFACE_(ID3DXFileSaveObject, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetFile)(THIS_ ID3DXFile **file) PURE;
    STDMETHOD(AddDataObject)(THIS_ REFGUID type, LPCSTR name, const GUID *id, SIZE_T size, LPCVOID data,
        ID3DXFileSaveData **object) PURE;
    STDMETHOD(Save)(THIS) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXFileSaveData
DECLARE_INTERFACE_(ID3DXFileSaveData, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetSave)(THIS_ ID3DXFileSaveObject **saver) PURE;
    STDMETHOD(GetName)(THIS_ LPSTR name, SIZE_T *size) PURE;
    STDMETHOD(GetId)(THIS_ GUID *id) PURE;
    STDMETHOD(GetType)(THIS_ GUID *type) PURE;
    STDMETHOD(AddDataObject)(THIS_ REFGUID type, LPCSTR name, const GUID *id, SIZE_T size, LPCVOID data,
        ID3DXFileSaveData **object) PURE;
    STDMETHOD(AddDataReference)(THIS_ LPCSTR name, const GUID *id) PURE;
};
#undef INTERFACE

/* A file that has been read. Its children are the objects at the top level. */
#define INTERFACE ID3DXFileEnumObject
DECLARE_INTERFACE_(ID3DXFileEnumObject, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetFile)(THIS_ ID3DXFile **file) PURE;
    STDMETHOD(GetChildren)(THIS_ SIZE_T *count) PURE;
    STDMETHOD(GetChild)(THIS_ SIZE_T index, ID3DXFileData **child) PURE;
    STDMETHOD(GetDataObjectById)(THIS_ REFGUID id, ID3DXFileData **object) PURE;
    STDMETHOD(GetDataObjectByName)(THIS_ LPCSTR name, ID3DXFileData **object) PURE;
};
#undef INTERFACE

/* A reference answers for the object that it names, and differs from it only in IsReference. */
#define INTERFACE ID3DXFileData
DECLARE_INTERFACE_(ID3DXFileData, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(GetEnum)(THIS_ ID3DXFileEnumObject **contents) PURE;
    STDMETHOD(GetName)(THIS_ LPSTR name, SIZE_T *size) PURE;
    STDMETHOD(GetId)(THIS_ GUID *id) PURE;
    STDMETHOD(Lock)(THIS_ SIZE_T *size, LPCVOID *data) PURE;
    STDMETHOD(Unlock)(THIS) PURE;
    STDMETHOD(GetType)(THIS_ GUID *type) PURE;
    STDMETHOD_(BOOL, IsReference)(THIS) PURE;
    STDMETHOD(GetChildren)(THIS_ SIZE_T *count) PURE;
    STDMETHOD(GetChild)(THIS_ SIZE_T index, ID3DXFileData **child) PURE;
};
#undef INTERFACE

#ifdef __cplusplus
extern "C" {
#endif

HRESULT WINAPI D3DXFileCreate(ID3DXFile **file);

#ifdef __cplusplus
}
#endif

/* The standard templates, which D3DX's own loaders know. Programs reach them through rmxftmpl.h. */
#define D3D9_WGPU_STANDARD_TEMPLATES \
    "xof 0303txt 0032\n" \
    "template Header { <3d82ab43-62da-11cf-ab39-0020af71e433> WORD major; WORD minor; DWORD flags; }\n" \
    "template Boolean { <537da6a0-ca37-11d0-941c-0080c80cfa7b> DWORD truefalse; }\n" \
    "template Boolean2d { <4885ae63-78e8-11cf-8f52-0040333594a3> Boolean u; Boolean v; }\n" \
    "template Coords2d { <f6f23f44-7686-11cf-8f52-0040333594a3> FLOAT u; FLOAT v; }\n" \
    "template Vector { <3d82ab5e-62da-11cf-ab39-0020af71e433> FLOAT x; FLOAT y; FLOAT z; }\n" \
    "template Matrix4x4 { <f6f23f45-7686-11cf-8f52-0040333594a3> array FLOAT matrix[16]; }\n" \
    "template ColorRGB { <d3e16e81-7835-11cf-8f52-0040333594a3> FLOAT red; FLOAT green; FLOAT blue; }\n" \
    "template ColorRGBA { <35ff44e0-6c7c-11cf-8f52-0040333594a3> FLOAT red; FLOAT green; FLOAT blue; FLOAT alpha; }\n" \
    "template IndexedColor { <1630b820-7842-11cf-8f52-0040333594a3> DWORD index; ColorRGBA indexColor; }\n" \
    "template Guid { <a42790e0-7810-11cf-8f52-0040333594a3>" \
    " DWORD data1; WORD data2; WORD data3; array UCHAR data4[8]; }\n" \
    "template Frame { <3d82ab46-62da-11cf-ab39-0020af71e433> [...] }\n" \
    "template FrameTransformMatrix { <f6f23f41-7686-11cf-8f52-0040333594a3> Matrix4x4 frameMatrix; }\n" \
    "template RightHanded { <7f5d5ea0-d53a-11d1-82c0-00a0c9697271> DWORD bRightHanded; }\n" \
    "template TextureFilename { <a42790e1-7810-11cf-8f52-0040333594a3> STRING filename; }\n" \
    "template Material { <3d82ab4d-62da-11cf-ab39-0020af71e433>" \
    " ColorRGBA faceColor; FLOAT power; ColorRGB specularColor; ColorRGB emissiveColor; [...] }\n" \
    "template MaterialWrap { <4885ae60-78e8-11cf-8f52-0040333594a3> Boolean u; Boolean v; }\n" \
    "template MeshFace { <3d82ab5f-62da-11cf-ab39-0020af71e433>" \
    " DWORD nFaceVertexIndices; array DWORD faceVertexIndices[nFaceVertexIndices]; }\n" \
    "template Mesh { <3d82ab44-62da-11cf-ab39-0020af71e433>" \
    " DWORD nVertices; array Vector vertices[nVertices]; DWORD nFaces; array MeshFace faces[nFaces]; [...] }\n" \
    "template MeshNormals { <f6f23f43-7686-11cf-8f52-0040333594a3>" \
    " DWORD nNormals; array Vector normals[nNormals]; DWORD nFaceNormals; array MeshFace faceNormals[nFaceNormals]; }\n" \
    "template MeshTextureCoords { <f6f23f40-7686-11cf-8f52-0040333594a3>" \
    " DWORD nTextureCoords; array Coords2d textureCoords[nTextureCoords]; }\n" \
    "template MeshVertexColors { <1630b821-7842-11cf-8f52-0040333594a3>" \
    " DWORD nVertexColors; array IndexedColor vertexColors[nVertexColors]; }\n" \
    "template MeshMaterialList { <f6f23f42-7686-11cf-8f52-0040333594a3>" \
    " DWORD nMaterials; DWORD nFaceIndexes; array DWORD faceIndexes[nFaceIndexes]; [Material] }\n" \
    "template MeshFaceWraps { <ed1ec5c0-c0a8-11d0-941c-0080c80cfa7b>" \
    " DWORD nFaceWrapValues; array Boolean2d faceWrapValues[nFaceWrapValues]; }\n" \
    "template FloatKeys { <10dd46a9-775b-11cf-8f52-0040333594a3> DWORD nValues; array FLOAT values[nValues]; }\n" \
    "template TimedFloatKeys { <f406b180-7b3b-11cf-8f52-0040333594a3> DWORD time; FloatKeys tfkeys; }\n" \
    "template AnimationKey { <10dd46a8-775b-11cf-8f52-0040333594a3>" \
    " DWORD keyType; DWORD nKeys; array TimedFloatKeys keys[nKeys]; }\n" \
    "template AnimationOptions { <e2bf56c0-840f-11cf-8f52-0040333594a3> DWORD openclosed; DWORD positionquality; }\n" \
    "template Animation { <3d82ab4f-62da-11cf-ab39-0020af71e433> [...] }\n" \
    "template AnimationSet { <3d82ab50-62da-11cf-ab39-0020af71e433> [Animation] }\n" \
    "template StringProperty { <7f0f21e0-bfe1-11d1-82c0-00a0c9697271> STRING key; STRING value; }\n" \
    "template PropertyBag { <7f0f21e1-bfe1-11d1-82c0-00a0c9697271> [StringProperty] }\n" \
    "template Url { <3a23eea1-94b1-11d0-ab39-0020af71e433> DWORD nUrls; array STRING urls[nUrls]; }\n" \
    "template InlineData { <3a23eea0-94b1-11d0-ab39-0020af71e433> [BINARY] }\n" \
    "template ProgressiveMesh { <8a63c360-997d-11d0-941c-0080c80cfa7b> [Url, InlineData] }\n" \
    "template ExternalVisual { <98116aa0-bdba-11d1-82c0-00a0c9697271> Guid guidExternalVisual; [...] }\n"

#endif
