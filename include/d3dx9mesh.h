/* D3DX: triangle meshes and skins.
 *
 * An adjacency is three DWORDs a face: the face across each edge, or UNUSED32. A remap gives, for each new face or
 * vertex, its old number. The second half of this file declares the artists' tools, which are not exported. */
#include "d3dx9.h"

#ifndef __D3DX9MESH_H__
#define __D3DX9MESH_H__

struct ID3DXFileData;

typedef struct ID3DXBaseMesh ID3DXBaseMesh, *LPD3DXBASEMESH;
D3D9_INTERFACE_ID(ID3DXBaseMesh, 0x7ed943dd, 0x52e8, 0x40b5, 0xa8, 0xd8, 0x76, 0x68, 0x5c, 0x40, 0x63, 0x30)
typedef struct ID3DXMesh ID3DXMesh, *LPD3DXMESH;
D3D9_INTERFACE_ID(ID3DXMesh, 0x4020e5c2, 0x1403, 0x4929, 0x88, 0x3f, 0xe2, 0xe8, 0x49, 0xfa, 0xc1, 0x95)
typedef struct ID3DXSkinInfo ID3DXSkinInfo, *LPD3DXSKININFO;
D3D9_INTERFACE_ID(ID3DXSkinInfo, 0x11eaa540, 0xf9a6, 0x4d49, 0xae, 0x6a, 0xe1, 0x92, 0x21, 0xf7, 0x0c, 0xc4)
typedef struct ID3DXPMesh ID3DXPMesh, *LPD3DXPMESH;
D3D9_INTERFACE_ID(ID3DXPMesh, 0x8875769a, 0xd579, 0x4088, 0xaa, 0xeb, 0x53, 0x4d, 0x1a, 0xd8, 0x4e, 0x96)
typedef struct ID3DXSPMesh ID3DXSPMesh, *LPD3DXSPMESH;
D3D9_INTERFACE_ID(ID3DXSPMesh, 0x667ea4c7, 0xf1cd, 0x4386, 0xb5, 0x23, 0x7c, 0x02, 0x90, 0xb8, 0x3c, 0xc5)
typedef struct ID3DXPatchMesh ID3DXPatchMesh, *LPD3DXPATCHMESH;
D3D9_INTERFACE_ID(ID3DXPatchMesh, 0x3ce6cc22, 0xdbf2, 0x44f4, 0x89, 0x4d, 0xf9, 0xc3, 0x4a, 0x33, 0x71, 0x39)
typedef struct ID3DXPRTBuffer ID3DXPRTBuffer, *LPD3DXPRTBUFFER;
D3D9_INTERFACE_ID(ID3DXPRTBuffer, 0xf1827e47, 0x00a8, 0x49cd, 0x90, 0x8c, 0x9d, 0x11, 0x95, 0x5f, 0x87, 0x28)
typedef struct ID3DXPRTCompBuffer ID3DXPRTCompBuffer, *LPD3DXPRTCOMPBUFFER;
D3D9_INTERFACE_ID(ID3DXPRTCompBuffer, 0xa758d465, 0xfe8d, 0x45ad, 0x9c, 0xf0, 0xd0, 0x1e, 0x56, 0x26, 0x6a, 0x07)
typedef struct ID3DXTextureGutterHelper ID3DXTextureGutterHelper, *LPD3DXTEXTUREGUTTERHELPER;
D3D9_INTERFACE_ID(ID3DXTextureGutterHelper, 0x838f01ec, 0x9729, 0x4527, 0xaa, 0xdb, 0xdf, 0x70, 0xad, 0xe7, 0xfe, 0xa9)
typedef struct ID3DXPRTEngine ID3DXPRTEngine, *LPD3DXPRTENGINE;
D3D9_INTERFACE_ID(ID3DXPRTEngine, 0x683a4278, 0xcd5f, 0x4d24, 0x90, 0xad, 0xc4, 0xe1, 0xb6, 0x85, 0x5d, 0x53)

#define UNUSED16 (0xffff)
#define UNUSED32 (0xffffffff)

enum _MAX_FVF_DECL_SIZE { MAX_FVF_DECL_SIZE = MAXD3DDECLLENGTH + 1 };

/* How a mesh's vertex buffer (VB) and index buffer (IB) are created. */
enum _D3DXMESH {
    D3DXMESH_32BIT = 0x1,
    D3DXMESH_DONOTCLIP = 0x2,
    D3DXMESH_POINTS = 0x4,
    D3DXMESH_RTPATCHES = 0x8,
    D3DXMESH_VB_SYSTEMMEM = 0x10,
    D3DXMESH_VB_MANAGED = 0x20,
    D3DXMESH_VB_WRITEONLY = 0x40,
    D3DXMESH_VB_DYNAMIC = 0x80,
    D3DXMESH_IB_SYSTEMMEM = 0x100,
    D3DXMESH_IB_MANAGED = 0x200,
    D3DXMESH_IB_WRITEONLY = 0x400,
    D3DXMESH_IB_DYNAMIC = 0x800,
    D3DXMESH_VB_SHARE = 0x1000,
    D3DXMESH_USEHWONLY = 0x2000,
    D3DXMESH_NPATCHES = 0x4000,
    D3DXMESH_VB_SOFTWAREPROCESSING = 0x8000,
    D3DXMESH_IB_SOFTWAREPROCESSING = 0x10000,

    D3DXMESH_SYSTEMMEM = D3DXMESH_VB_SYSTEMMEM | D3DXMESH_IB_SYSTEMMEM,
    D3DXMESH_MANAGED = D3DXMESH_VB_MANAGED | D3DXMESH_IB_MANAGED,
    D3DXMESH_WRITEONLY = D3DXMESH_VB_WRITEONLY | D3DXMESH_IB_WRITEONLY,
    D3DXMESH_DYNAMIC = D3DXMESH_VB_DYNAMIC | D3DXMESH_IB_DYNAMIC,
    D3DXMESH_SOFTWAREPROCESSING = D3DXMESH_VB_SOFTWAREPROCESSING | D3DXMESH_IB_SOFTWAREPROCESSING
};

enum _D3DXMESHOPT {
    D3DXMESHOPT_DEVICEINDEPENDENT = 0x400000,
    D3DXMESHOPT_COMPACT = 0x1000000,
    D3DXMESHOPT_ATTRSORT = 0x2000000,
    D3DXMESHOPT_VERTEXCACHE = 0x4000000,
    D3DXMESHOPT_STRIPREORDER = 0x8000000,
    D3DXMESHOPT_IGNOREVERTS = 0x10000000,
    D3DXMESHOPT_DONOTSPLIT = 0x20000000
};

typedef enum _D3DXCLEANTYPE {
    D3DXCLEAN_BACKFACING = 0x1,
    D3DXCLEAN_BOWTIES = 0x2,

    D3DXCLEAN_SKINNING = D3DXCLEAN_BACKFACING,
    D3DXCLEAN_OPTIMIZATION = D3DXCLEAN_BACKFACING,
    D3DXCLEAN_SIMPLIFICATION = D3DXCLEAN_BACKFACING | D3DXCLEAN_BOWTIES
} D3DXCLEANTYPE;

typedef enum _D3DXTANGENT {
    D3DXTANGENT_WRAP_U = 0x1,
    D3DXTANGENT_WRAP_V = 0x2,
    D3DXTANGENT_WRAP_UV = 0x3,
    D3DXTANGENT_DONT_NORMALIZE_PARTIALS = 0x4,
    D3DXTANGENT_DONT_ORTHOGONALIZE = 0x8,
    D3DXTANGENT_ORTHOGONALIZE_FROM_V = 0x10,
    D3DXTANGENT_ORTHOGONALIZE_FROM_U = 0x20,
    D3DXTANGENT_WEIGHT_BY_AREA = 0x40,
    D3DXTANGENT_WEIGHT_EQUAL = 0x80,
    D3DXTANGENT_WIND_CW = 0x100,
    D3DXTANGENT_CALCULATE_NORMALS = 0x200,
    D3DXTANGENT_GENERATE_IN_PLACE = 0x400
} D3DXTANGENT;

enum _D3DXWELDEPSILONSFLAGS {
    D3DXWELDEPSILONS_WELDALL = 0x1,
    D3DXWELDEPSILONS_WELDPARTIALMATCHES = 0x2,
    D3DXWELDEPSILONS_DONOTREMOVEVERTICES = 0x4,
    D3DXWELDEPSILONS_DONOTSPLIT = 0x8
};

typedef enum _D3DXEFFECTDEFAULTTYPE {
    D3DXEDT_STRING = 1,
    D3DXEDT_FLOATS = 2,
    D3DXEDT_DWORD = 3,
    D3DXEDT_FORCEDWORD = 0x7fffffff
} D3DXEFFECTDEFAULTTYPE;

/* A run of faces with one attribute, and the vertices that they use. */
typedef struct _D3DXATTRIBUTERANGE {
    DWORD AttribId;
    DWORD FaceStart;
    DWORD FaceCount;
    DWORD VertexStart;
    DWORD VertexCount;
} D3DXATTRIBUTERANGE, *LPD3DXATTRIBUTERANGE;

typedef struct _D3DXMATERIAL {
    D3DMATERIAL9 MatD3D;
    LPSTR pTextureFilename;
} D3DXMATERIAL, *LPD3DXMATERIAL;

typedef struct _D3DXEFFECTDEFAULT {
    LPSTR pParamName;
    D3DXEFFECTDEFAULTTYPE Type;
    DWORD NumBytes;
    LPVOID pValue;
} D3DXEFFECTDEFAULT, *LPD3DXEFFECTDEFAULT;

typedef struct _D3DXEFFECTINSTANCE {
    LPSTR pEffectFilename;
    DWORD NumDefaults;
    LPD3DXEFFECTDEFAULT pDefaults;
} D3DXEFFECTINSTANCE, *LPD3DXEFFECTINSTANCE;

/* By how much each number of an element may differ between two vertices that are welded. */
typedef struct _D3DXWELDEPSILONS {
    FLOAT Position;
    FLOAT BlendWeights;
    FLOAT Normal;
    FLOAT PSize;
    FLOAT Specular;
    FLOAT Diffuse;
    FLOAT Texcoord[8];
    FLOAT Tangent;
    FLOAT Binormal;
    FLOAT TessFactor;
} D3DXWELDEPSILONS, *LPD3DXWELDEPSILONS;

/* A subset of a blended mesh, with the bones to draw it with. An unused place in BoneId holds UNUSED32. */
typedef struct _D3DXBONECOMBINATION {
    DWORD AttribId;
    DWORD FaceStart;
    DWORD FaceCount;
    DWORD VertexStart;
    DWORD VertexCount;
    DWORD *BoneId;
} D3DXBONECOMBINATION, *LPD3DXBONECOMBINATION;

typedef struct _D3DXINTERSECTINFO {
    DWORD FaceIndex;
    FLOAT U;
    FLOAT V;
    FLOAT Dist;
} D3DXINTERSECTINFO, *LPD3DXINTERSECTINFO;

#define D3D9_BASE_MESH_METHODS \
    D3D9_UNKNOWN_METHODS \
    STDMETHOD(DrawSubset)(THIS_ DWORD attribute) PURE; \
    STDMETHOD_(DWORD, GetNumFaces)(THIS) PURE; \
    STDMETHOD_(DWORD, GetNumVertices)(THIS) PURE; \
    STDMETHOD_(DWORD, GetFVF)(THIS) PURE; \
    STDMETHOD(GetDeclaration)(THIS_ D3DVERTEXELEMENT9 declaration[MAX_FVF_DECL_SIZE]) PURE; \
    STDMETHOD_(DWORD, GetNumBytesPerVertex)(THIS) PURE; \
    STDMETHOD_(DWORD, GetOptions)(THIS) PURE; \
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE; \
    STDMETHOD(CloneMeshFVF)(THIS_ DWORD options, DWORD fvf, IDirect3DDevice9 *device, ID3DXMesh **copy) PURE; \
    STDMETHOD(CloneMesh)(THIS_ DWORD options, const D3DVERTEXELEMENT9 *declaration, IDirect3DDevice9 *device, \
        ID3DXMesh **copy) PURE; \
    STDMETHOD(GetVertexBuffer)(THIS_ IDirect3DVertexBuffer9 **buffer) PURE; \
    STDMETHOD(GetIndexBuffer)(THIS_ IDirect3DIndexBuffer9 **buffer) PURE; \
    STDMETHOD(LockVertexBuffer)(THIS_ DWORD flags, void **data) PURE; \
    STDMETHOD(UnlockVertexBuffer)(THIS) PURE; \
    STDMETHOD(LockIndexBuffer)(THIS_ DWORD flags, void **data) PURE; \
    STDMETHOD(UnlockIndexBuffer)(THIS) PURE; \
    STDMETHOD(GetAttributeTable)(THIS_ D3DXATTRIBUTERANGE *table, DWORD *count) PURE; \
    STDMETHOD(ConvertPointRepsToAdjacency)(THIS_ const DWORD *point_reps, DWORD *adjacency) PURE; \
    STDMETHOD(ConvertAdjacencyToPointReps)(THIS_ const DWORD *adjacency, DWORD *point_reps) PURE; \
    STDMETHOD(GenerateAdjacency)(THIS_ FLOAT epsilon, DWORD *adjacency) PURE; \
    STDMETHOD(UpdateSemantics)(THIS_ D3DVERTEXELEMENT9 declaration[MAX_FVF_DECL_SIZE]) PURE;

#define INTERFACE ID3DXBaseMesh
DECLARE_INTERFACE_(ID3DXBaseMesh, IUnknown) {
    D3D9_BASE_MESH_METHODS
};
#undef INTERFACE

#define INTERFACE ID3DXMesh
DECLARE_INTERFACE_(ID3DXMesh, ID3DXBaseMesh) {
    D3D9_BASE_MESH_METHODS
    STDMETHOD(LockAttributeBuffer)(THIS_ DWORD flags, DWORD **data) PURE;
    STDMETHOD(UnlockAttributeBuffer)(THIS) PURE;
    STDMETHOD(Optimize)(THIS_ DWORD flags, const DWORD *adjacency, DWORD *new_adjacency, DWORD *face_remap,
        ID3DXBuffer **vertex_remap, ID3DXMesh **optimized) PURE;
    STDMETHOD(OptimizeInplace)(THIS_ DWORD flags, const DWORD *adjacency, DWORD *new_adjacency, DWORD *face_remap,
        ID3DXBuffer **vertex_remap) PURE;
    STDMETHOD(SetAttributeTable)(THIS_ const D3DXATTRIBUTERANGE *table, DWORD count) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXSkinInfo
DECLARE_INTERFACE_(ID3DXSkinInfo, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(SetBoneInfluence)(THIS_ DWORD bone, DWORD count, const DWORD *vertices, const FLOAT *weights) PURE;
    STDMETHOD(SetBoneVertexInfluence)(THIS_ DWORD bone, DWORD influence, FLOAT weight) PURE;
    STDMETHOD_(DWORD, GetNumBoneInfluences)(THIS_ DWORD bone) PURE;
    STDMETHOD(GetBoneInfluence)(THIS_ DWORD bone, DWORD *vertices, FLOAT *weights) PURE;
    STDMETHOD(GetBoneVertexInfluence)(THIS_ DWORD bone, DWORD influence, FLOAT *weight, DWORD *vertex) PURE;
    STDMETHOD(GetMaxVertexInfluences)(THIS_ DWORD *count) PURE;
    STDMETHOD_(DWORD, GetNumBones)(THIS) PURE;
    STDMETHOD(FindBoneVertexInfluenceIndex)(THIS_ DWORD bone, DWORD vertex, DWORD *influence) PURE;
    STDMETHOD(GetMaxFaceInfluences)(THIS_ IDirect3DIndexBuffer9 *indices, DWORD face_count, DWORD *count) PURE;
    STDMETHOD(SetMinBoneInfluence)(THIS_ FLOAT weight) PURE;
    STDMETHOD_(FLOAT, GetMinBoneInfluence)(THIS) PURE;
    STDMETHOD(SetBoneName)(THIS_ DWORD bone, LPCSTR name) PURE;
    STDMETHOD_(LPCSTR, GetBoneName)(THIS_ DWORD bone) PURE;
    STDMETHOD(SetBoneOffsetMatrix)(THIS_ DWORD bone, const D3DXMATRIX *offset) PURE;
    STDMETHOD_(D3DXMATRIX *, GetBoneOffsetMatrix)(THIS_ DWORD bone) PURE;
    STDMETHOD(Clone)(THIS_ ID3DXSkinInfo **copy) PURE;
    STDMETHOD(Remap)(THIS_ DWORD vertex_count, DWORD *vertex_remap) PURE;
    STDMETHOD(SetFVF)(THIS_ DWORD fvf) PURE;
    STDMETHOD(SetDeclaration)(THIS_ const D3DVERTEXELEMENT9 *declaration) PURE;
    STDMETHOD_(DWORD, GetFVF)(THIS) PURE;
    STDMETHOD(GetDeclaration)(THIS_ D3DVERTEXELEMENT9 declaration[MAX_FVF_DECL_SIZE]) PURE;
    STDMETHOD(UpdateSkinnedMesh)(THIS_ const D3DXMATRIX *bones, const D3DXMATRIX *inverse_transposes,
        const void *source, void *target) PURE;
    STDMETHOD(ConvertToBlendedMesh)(THIS_ ID3DXMesh *mesh, DWORD options, const DWORD *adjacency,
        DWORD *new_adjacency, DWORD *face_remap, ID3DXBuffer **vertex_remap, DWORD *max_face_influences,
        DWORD *combination_count, ID3DXBuffer **combinations, ID3DXMesh **blended) PURE;
    STDMETHOD(ConvertToIndexedBlendedMesh)(THIS_ ID3DXMesh *mesh, DWORD options, DWORD palette_size,
        const DWORD *adjacency, DWORD *new_adjacency, DWORD *face_remap, ID3DXBuffer **vertex_remap,
        DWORD *max_vertex_influences, DWORD *combination_count, ID3DXBuffer **combinations, ID3DXMesh **blended) PURE;
};
#undef INTERFACE

#ifdef __cplusplus
extern "C" {
#endif

/* Vertex layouts */
HRESULT WINAPI D3DXDeclaratorFromFVF(DWORD fvf, D3DVERTEXELEMENT9 declaration[MAX_FVF_DECL_SIZE]);
HRESULT WINAPI D3DXFVFFromDeclarator(const D3DVERTEXELEMENT9 *declaration, DWORD *fvf);
HRESULT WINAPI D3DXGenerateOutputDecl(D3DVERTEXELEMENT9 *output, const D3DVERTEXELEMENT9 *input);
UINT WINAPI D3DXGetDeclLength(const D3DVERTEXELEMENT9 *declaration);
UINT WINAPI D3DXGetDeclVertexSize(const D3DVERTEXELEMENT9 *declaration, DWORD stream);
UINT WINAPI D3DXGetFVFVertexSize(DWORD fvf);

/* Making, loading and saving */
HRESULT WINAPI D3DXCreateMesh(DWORD face_count, DWORD vertex_count, DWORD options,
    const D3DVERTEXELEMENT9 *declaration, IDirect3DDevice9 *device, ID3DXMesh **mesh);
HRESULT WINAPI D3DXCreateMeshFVF(DWORD face_count, DWORD vertex_count, DWORD options, DWORD fvf,
    IDirect3DDevice9 *device, ID3DXMesh **mesh);
HRESULT WINAPI D3DXLoadMeshFromXA(LPCSTR path, DWORD options, IDirect3DDevice9 *device, ID3DXBuffer **adjacency,
    ID3DXBuffer **materials, ID3DXBuffer **effects, DWORD *material_count, ID3DXMesh **mesh);
HRESULT WINAPI D3DXLoadMeshFromXW(LPCWSTR path, DWORD options, IDirect3DDevice9 *device, ID3DXBuffer **adjacency,
    ID3DXBuffer **materials, ID3DXBuffer **effects, DWORD *material_count, ID3DXMesh **mesh);
HRESULT WINAPI D3DXLoadMeshFromXInMemory(const void *data, DWORD size, DWORD options, IDirect3DDevice9 *device,
    ID3DXBuffer **adjacency, ID3DXBuffer **materials, ID3DXBuffer **effects, DWORD *material_count, ID3DXMesh **mesh);
HRESULT WINAPI D3DXLoadMeshFromXof(struct ID3DXFileData *data, DWORD options, IDirect3DDevice9 *device,
    ID3DXBuffer **adjacency, ID3DXBuffer **materials, ID3DXBuffer **effects, DWORD *material_count, ID3DXMesh **mesh);
HRESULT WINAPI D3DXLoadSkinMeshFromXof(struct ID3DXFileData *data, DWORD options, IDirect3DDevice9 *device,
    ID3DXBuffer **adjacency, ID3DXBuffer **materials, ID3DXBuffer **effects, DWORD *material_count,
    ID3DXSkinInfo **skin, ID3DXMesh **mesh);
HRESULT WINAPI D3DXSaveMeshToXA(LPCSTR path, ID3DXMesh *mesh, const DWORD *adjacency, const D3DXMATERIAL *materials,
    const D3DXEFFECTINSTANCE *effects, DWORD material_count, DWORD format);
HRESULT WINAPI D3DXSaveMeshToXW(LPCWSTR path, ID3DXMesh *mesh, const DWORD *adjacency, const D3DXMATERIAL *materials,
    const D3DXEFFECTINSTANCE *effects, DWORD material_count, DWORD format);

/* Mending, joining and dividing */
HRESULT WINAPI D3DXValidMesh(ID3DXMesh *mesh, const DWORD *adjacency, ID3DXBuffer **messages);
HRESULT WINAPI D3DXCleanMesh(D3DXCLEANTYPE type, ID3DXMesh *mesh, const DWORD *adjacency, ID3DXMesh **cleaned,
    DWORD *new_adjacency, ID3DXBuffer **messages);
HRESULT WINAPI D3DXWeldVertices(ID3DXMesh *mesh, DWORD flags, const D3DXWELDEPSILONS *epsilons,
    const DWORD *adjacency, DWORD *new_adjacency, DWORD *face_remap, ID3DXBuffer **vertex_remap);
HRESULT WINAPI D3DXConcatenateMeshes(ID3DXMesh **meshes, UINT count, DWORD options, const D3DXMATRIX *transforms,
    const D3DXMATRIX *texture_transforms, const D3DVERTEXELEMENT9 *declaration, IDirect3DDevice9 *device,
    ID3DXMesh **joined);
HRESULT WINAPI D3DXSplitMesh(ID3DXMesh *mesh, const DWORD *adjacency, DWORD max_vertices, DWORD options,
    DWORD *part_count, ID3DXBuffer **parts, ID3DXBuffer **adjacencies, ID3DXBuffer **face_remaps,
    ID3DXBuffer **vertex_remaps);

/* The order of faces and vertices */
HRESULT WINAPI D3DXOptimizeFaces(const void *indices, UINT face_count, UINT vertex_count, BOOL is_32_bit,
    DWORD *face_remap);
HRESULT WINAPI D3DXOptimizeVertices(const void *indices, UINT face_count, UINT vertex_count, BOOL is_32_bit,
    DWORD *vertex_remap);
HRESULT WINAPI D3DXConvertMeshSubsetToSingleStrip(ID3DXBaseMesh *mesh, DWORD attribute, DWORD options,
    IDirect3DIndexBuffer9 **indices, DWORD *index_count);
HRESULT WINAPI D3DXConvertMeshSubsetToStrips(ID3DXBaseMesh *mesh, DWORD attribute, DWORD options,
    IDirect3DIndexBuffer9 **indices, DWORD *index_count, ID3DXBuffer **strip_lengths, DWORD *strip_count);

/* Normals and tangents */
HRESULT WINAPI D3DXComputeNormals(ID3DXBaseMesh *mesh, const DWORD *adjacency);
HRESULT WINAPI D3DXComputeTangent(ID3DXMesh *mesh, DWORD texcoord_index, DWORD tangent_index, DWORD binormal_index,
    DWORD wrap, const DWORD *adjacency);
HRESULT WINAPI D3DXComputeTangentFrame(ID3DXMesh *mesh, DWORD options);
HRESULT WINAPI D3DXComputeTangentFrameEx(ID3DXMesh *mesh, DWORD texcoord_usage, DWORD texcoord_index, DWORD u_usage,
    DWORD u_index, DWORD v_usage, DWORD v_index, DWORD normal_usage, DWORD normal_index, DWORD options,
    const DWORD *adjacency, FLOAT partial_edge_threshold, FLOAT singular_point_threshold, FLOAT normal_edge_threshold,
    ID3DXMesh **result, ID3DXBuffer **vertex_remap);

/* Bounds and rays */
HRESULT WINAPI D3DXComputeBoundingBox(const D3DXVECTOR3 *first, DWORD count, DWORD stride, D3DXVECTOR3 *minimum,
    D3DXVECTOR3 *maximum);
HRESULT WINAPI D3DXComputeBoundingSphere(const D3DXVECTOR3 *first, DWORD count, DWORD stride, D3DXVECTOR3 *center,
    FLOAT *radius);
BOOL WINAPI D3DXBoxBoundProbe(const D3DXVECTOR3 *minimum, const D3DXVECTOR3 *maximum, const D3DXVECTOR3 *origin,
    const D3DXVECTOR3 *direction);
BOOL WINAPI D3DXSphereBoundProbe(const D3DXVECTOR3 *center, FLOAT radius, const D3DXVECTOR3 *origin,
    const D3DXVECTOR3 *direction);
BOOL WINAPI D3DXIntersectTri(const D3DXVECTOR3 *first, const D3DXVECTOR3 *second, const D3DXVECTOR3 *third,
    const D3DXVECTOR3 *origin, const D3DXVECTOR3 *direction, FLOAT *u, FLOAT *v, FLOAT *distance);
HRESULT WINAPI D3DXIntersect(ID3DXBaseMesh *mesh, const D3DXVECTOR3 *origin, const D3DXVECTOR3 *direction,
    BOOL *is_hit, DWORD *face, FLOAT *u, FLOAT *v, FLOAT *distance, ID3DXBuffer **hits, DWORD *hit_count);
HRESULT WINAPI D3DXIntersectSubset(ID3DXBaseMesh *mesh, DWORD attribute, const D3DXVECTOR3 *origin,
    const D3DXVECTOR3 *direction, BOOL *is_hit, DWORD *face, FLOAT *u, FLOAT *v, FLOAT *distance, ID3DXBuffer **hits,
    DWORD *hit_count);

/* Skins */
HRESULT WINAPI D3DXCreateSkinInfo(DWORD vertex_count, const D3DVERTEXELEMENT9 *declaration, DWORD bone_count,
    ID3DXSkinInfo **skin);
HRESULT WINAPI D3DXCreateSkinInfoFVF(DWORD vertex_count, DWORD fvf, DWORD bone_count, ID3DXSkinInfo **skin);
HRESULT WINAPI D3DXCreateSkinInfoFromBlendedMesh(ID3DXBaseMesh *mesh, DWORD bone_count,
    const D3DXBONECOMBINATION *combinations, ID3DXSkinInfo **skin);

#ifdef __cplusplus
}
#endif

/* The templates that D3DX adds to .x files, for ID3DXFile::RegisterTemplates. */

#ifndef D3D9_WGPU_BINDGEN
DEFINE_GUID(DXFILEOBJ_XSkinMeshHeader, 0x3cf169ce, 0xff7c, 0x44ab, 0x93, 0xc0, 0xf7, 0x8f, 0x62, 0xd1, 0x72, 0xe2);
DEFINE_GUID(DXFILEOBJ_VertexDuplicationIndices,
    0xb8d65549, 0xd7c9, 0x4995, 0x89, 0xcf, 0x53, 0xa9, 0xa8, 0xb0, 0x31, 0xe3);
DEFINE_GUID(DXFILEOBJ_FaceAdjacency, 0xa64c844a, 0xe282, 0x4756, 0x8b, 0x80, 0x25, 0x0c, 0xde, 0x04, 0x39, 0x8c);
DEFINE_GUID(DXFILEOBJ_SkinWeights, 0x6f0d123b, 0xbad2, 0x4167, 0xa0, 0xd0, 0x80, 0x22, 0x4f, 0x25, 0xfa, 0xbb);
DEFINE_GUID(DXFILEOBJ_Patch, 0xa3eb5d44, 0xfc22, 0x429d, 0x9a, 0xfb, 0x32, 0x21, 0xcb, 0x97, 0x19, 0xa6);
DEFINE_GUID(DXFILEOBJ_PatchMesh, 0xd02c95cc, 0xedba, 0x4305, 0x9b, 0x5d, 0x18, 0x20, 0xd7, 0x70, 0x4b, 0xbf);
DEFINE_GUID(DXFILEOBJ_PatchMesh9, 0xb9ec94e1, 0xb9a6, 0x4251, 0xba, 0x18, 0x94, 0x89, 0x3f, 0x02, 0xc0, 0xea);
DEFINE_GUID(DXFILEOBJ_EffectFloats, 0xf1cfe2b3, 0x0de3, 0x4e28, 0xaf, 0xa1, 0x15, 0x5a, 0x75, 0x0a, 0x28, 0x2d);
DEFINE_GUID(DXFILEOBJ_EffectString, 0xd55b097e, 0xbdb6, 0x4c52, 0xb0, 0x3d, 0x60, 0x51, 0xc8, 0x9d, 0x0e, 0x42);
DEFINE_GUID(DXFILEOBJ_EffectDWord, 0x622c0ed0, 0x956e, 0x4da9, 0x90, 0x8a, 0x2a, 0xf9, 0x4f, 0x3c, 0xe7, 0x16);
DEFINE_GUID(DXFILEOBJ_EffectParamFloats, 0x3014b9a0, 0x62f5, 0x478c, 0x9b, 0x86, 0xe4, 0xac, 0x9f, 0x4e, 0x41, 0x8b);
DEFINE_GUID(DXFILEOBJ_EffectParamString, 0x1dbc4c88, 0x94c1, 0x46ee, 0x90, 0x76, 0x2c, 0x28, 0x81, 0x8c, 0x94, 0x81);
DEFINE_GUID(DXFILEOBJ_EffectParamDWord, 0xe13963bc, 0xae51, 0x4c5d, 0xb0, 0x0f, 0xcf, 0xa3, 0xa9, 0xd9, 0x7c, 0xe5);
DEFINE_GUID(DXFILEOBJ_EffectInstance, 0xe331f7e4, 0x0559, 0x4cc2, 0x8e, 0x99, 0x1c, 0xec, 0x16, 0x57, 0x92, 0x8f);
DEFINE_GUID(DXFILEOBJ_AnimTicksPerSecond, 0x9e415a43, 0x7ba6, 0x4a73, 0x87, 0x43, 0xb7, 0x3d, 0x47, 0xe8, 0x84, 0x76);
DEFINE_GUID(DXFILEOBJ_CompressedAnimationSet,
    0x7f9b00b3, 0xf125, 0x4890, 0x87, 0x6e, 0x1c, 0x42, 0xbf, 0x69, 0x7c, 0x4d);
DEFINE_GUID(DXFILEOBJ_FVFData, 0xb6e70a0e, 0x8ef9, 0x4e83, 0x94, 0xad, 0xec, 0xc8, 0xb0, 0xc0, 0x48, 0x97);
DEFINE_GUID(DXFILEOBJ_VertexElement, 0xf752461c, 0x1e23, 0x48f6, 0xb9, 0xf8, 0x83, 0x50, 0x85, 0x0f, 0x33, 0x6f);
DEFINE_GUID(DXFILEOBJ_DeclData, 0xbf22e553, 0x292c, 0x4781, 0x9f, 0xea, 0x62, 0xbd, 0x55, 0x4b, 0xdd, 0x93);
DEFINE_GUID(DXFILEOBJ_PMAttributeRange, 0x917e0427, 0xc61e, 0x4a14, 0x9c, 0x64, 0xaf, 0xe6, 0x5f, 0x9e, 0x98, 0x44);
DEFINE_GUID(DXFILEOBJ_PMVSplitRecord, 0x574ccc14, 0xf0b3, 0x4333, 0x82, 0x2d, 0x93, 0xe8, 0xa8, 0xa0, 0x8e, 0x4c);
DEFINE_GUID(DXFILEOBJ_PMInfo, 0xb6c3e656, 0xec8b, 0x4b92, 0x9b, 0x62, 0x68, 0x16, 0x59, 0x52, 0x29, 0x47);
#endif

#define XSKINEXP_TEMPLATES \
    "xof 0303txt 0032" \
    "template XSkinMeshHeader { <3cf169ce-ff7c-44ab-93c0-f78f62d172e2> WORD nMaxSkinWeightsPerVertex;" \
        " WORD nMaxSkinWeightsPerFace; WORD nBones; } " \
    "template VertexDuplicationIndices { <b8d65549-d7c9-4995-89cf-53a9a8b031e3> DWORD nIndices;" \
        " DWORD nOriginalVertices; array DWORD indices[nIndices]; } " \
    "template FaceAdjacency { <a64c844a-e282-4756-8b80-250cde04398c> DWORD nIndices; array DWORD indices[nIndices]; } " \
    "template SkinWeights { <6f0d123b-bad2-4167-a0d0-80224f25fabb> STRING transformNodeName; DWORD nWeights;" \
        " array DWORD vertexIndices[nWeights]; array float weights[nWeights]; Matrix4x4 matrixOffset; } " \
    "template Patch { <a3eb5d44-fc22-429d-9afb-3221cb9719a6> DWORD nControlIndices;" \
        " array DWORD controlIndices[nControlIndices]; } " \
    "template PatchMesh { <d02c95cc-edba-4305-9b5d-1820d7704bbf> DWORD nVertices; array Vector vertices[nVertices];" \
        " DWORD nPatches; array Patch patches[nPatches]; [...] } " \
    "template PatchMesh9 { <b9ec94e1-b9a6-4251-ba18-94893f02c0ea> DWORD Type; DWORD Degree; DWORD Basis;" \
        " DWORD nVertices; array Vector vertices[nVertices]; DWORD nPatches; array Patch patches[nPatches]; [...] } " \
    "template EffectFloats { <f1cfe2b3-0de3-4e28-afa1-155a750a282d> DWORD nFloats; array float Floats[nFloats]; } " \
    "template EffectString { <d55b097e-bdb6-4c52-b03d-6051c89d0e42> STRING Value; } " \
    "template EffectDWord { <622c0ed0-956e-4da9-908a-2af94f3ce716> DWORD Value; } " \
    "template EffectParamFloats { <3014b9a0-62f5-478c-9b86-e4ac9f4e418b> STRING ParamName; DWORD nFloats;" \
        " array float Floats[nFloats]; } " \
    "template EffectParamString { <1dbc4c88-94c1-46ee-9076-2c28818c9481> STRING ParamName; STRING Value; } " \
    "template EffectParamDWord { <e13963bc-ae51-4c5d-b00f-cfa3a9d97ce5> STRING ParamName; DWORD Value; } " \
    "template EffectInstance { <e331f7e4-0559-4cc2-8e99-1cec1657928f> STRING EffectFilename; [...] } " \
    "template AnimTicksPerSecond { <9e415a43-7ba6-4a73-8743-b73d47e88476> DWORD AnimTicksPerSecond; } " \
    "template CompressedAnimationSet { <7f9b00b3-f125-4890-876e-1c42bf697c4d> DWORD CompressedBlockSize;" \
        " FLOAT TicksPerSec; DWORD PlaybackType; DWORD BufferLength; array DWORD CompressedData[BufferLength]; } "

#define XEXTENSIONS_TEMPLATES \
    "xof 0303txt 0032" \
    "template FVFData { <b6e70a0e-8ef9-4e83-94ad-ecc8b0c04897> DWORD dwFVF; DWORD nDWords;" \
        " array DWORD data[nDWords]; } " \
    "template VertexElement { <f752461c-1e23-48f6-b9f8-8350850f336f> DWORD Type; DWORD Method; DWORD Usage;" \
        " DWORD UsageIndex; } " \
    "template DeclData { <bf22e553-292c-4781-9fea-62bd554bdd93> DWORD nElements;" \
        " array VertexElement Elements[nElements]; DWORD nDWords; array DWORD data[nDWords]; } " \
    "template PMAttributeRange { <917e0427-c61e-4a14-9c64-afe65f9e9844> DWORD iFaceOffset; DWORD nFacesMin;" \
        " DWORD nFacesMax; DWORD iVertexOffset; DWORD nVerticesMin; DWORD nVerticesMax; } " \
    "template PMVSplitRecord { <574ccc14-f0b3-4333-822d-93e8a8a08e4c> DWORD iFaceCLW; DWORD iVlrOffset;" \
        " DWORD iCode; } " \
    "template PMInfo { <b6c3e656-ec8b-4b92-9b62-681659522947> DWORD nAttributes;" \
        " array PMAttributeRange attributeRanges[nAttributes]; DWORD nMaxValence; DWORD nMinLogicalVertices;" \
        " DWORD nMaxLogicalVertices; DWORD nVSplits; array PMVSplitRecord splitRecords[nVSplits];" \
        " DWORD nAttributeMispredicts; array DWORD attributeMispredicts[nAttributeMispredicts]; } "

/* ---- Declared, so that programs compile, but not exported ---- */

typedef enum _D3DXPATCHMESHTYPE {
    D3DXPATCHMESH_RECT = 1,
    D3DXPATCHMESH_TRI = 2,
    D3DXPATCHMESH_NPATCH = 3,
    D3DXPATCHMESH_FORCE_DWORD = 0x7fffffff
} D3DXPATCHMESHTYPE;

enum _D3DXPATCHMESH { D3DXPATCHMESH_DEFAULT = 0 };

enum _D3DXMESHSIMP { D3DXMESHSIMP_VERTEX = 0x1, D3DXMESHSIMP_FACE = 0x2 };

typedef enum _D3DXIMT { D3DXIMT_WRAP_U = 0x1, D3DXIMT_WRAP_V = 0x2, D3DXIMT_WRAP_UV = 0x3 } D3DXIMT;

typedef enum _D3DXUVATLAS {
    D3DXUVATLAS_DEFAULT = 0x0,
    D3DXUVATLAS_GEODESIC_FAST = 0x1,
    D3DXUVATLAS_GEODESIC_QUALITY = 0x2
} D3DXUVATLAS;

typedef enum _D3DXSHCOMPRESSQUALITYTYPE {
    D3DXSHCQUAL_FASTLOWQUALITY = 1,
    D3DXSHCQUAL_SLOWHIGHQUALITY = 2,
    D3DXSHCQUAL_FORCE_DWORD = 0x7fffffff
} D3DXSHCOMPRESSQUALITYTYPE;

typedef enum _D3DXSHGPUSIMOPT {
    D3DXSHGPUSIMOPT_SHADOWRES512 = 0,
    D3DXSHGPUSIMOPT_SHADOWRES256 = 1,
    D3DXSHGPUSIMOPT_SHADOWRES1024 = 2,
    D3DXSHGPUSIMOPT_SHADOWRES2048 = 3,
    D3DXSHGPUSIMOPT_HIGHQUALITY = 4,
    D3DXSHGPUSIMOPT_FORCE_DWORD = 0x7fffffff
} D3DXSHGPUSIMOPT;

typedef struct _D3DXATTRIBUTEWEIGHTS {
    FLOAT Position;
    FLOAT Boundary;
    FLOAT Normal;
    FLOAT Diffuse;
    FLOAT Specular;
    FLOAT Texcoord[8];
    FLOAT Tangent;
    FLOAT Binormal;
} D3DXATTRIBUTEWEIGHTS, *LPD3DXATTRIBUTEWEIGHTS;

typedef struct _D3DXPATCHINFO {
    D3DXPATCHMESHTYPE PatchType;
    D3DDEGREETYPE Degree;
    D3DBASISTYPE Basis;
} D3DXPATCHINFO, *LPD3DXPATCHINFO;

typedef struct _D3DXSHMATERIAL {
    D3DCOLORVALUE Diffuse;
    BOOL bMirror;
    BOOL bSubSurf;
    FLOAT RelativeIndexOfRefraction;
    D3DCOLORVALUE Absorption;
    D3DCOLORVALUE ReducedScattering;
} D3DXSHMATERIAL;

typedef struct _D3DXSHPRTSPLITMESHVERTDATA {
    UINT uVertRemap;
    UINT uSubCluster;
    UCHAR ucVertStatus;
} D3DXSHPRTSPLITMESHVERTDATA;

typedef struct _D3DXSHPRTSPLITMESHCLUSTERDATA {
    UINT uVertStart;
    UINT uVertLength;
    UINT uFaceStart;
    UINT uFaceLength;
    UINT uClusterStart;
    UINT uClusterLength;
} D3DXSHPRTSPLITMESHCLUSTERDATA;

typedef struct _XFILECOMPRESSEDANIMATIONSET {
    DWORD CompressedBlockSize;
    FLOAT TicksPerSec;
    DWORD PlaybackType;
    DWORD BufferLength;
} XFILECOMPRESSEDANIMATIONSET;

typedef HRESULT(WINAPI *LPD3DXUVATLASCB)(FLOAT progress, void *context);
typedef HRESULT(WINAPI *LPD3DXSHPRTSIMCB)(FLOAT progress, void *context);
typedef HRESULT(WINAPI *LPD3DXIMTSIGNALCALLBACK)(const D3DXVECTOR2 *texcoord, UINT face, UINT dimensions,
    void *context, FLOAT *signal);

#define INTERFACE ID3DXPMesh
DECLARE_INTERFACE_(ID3DXPMesh, ID3DXBaseMesh) {
    D3D9_BASE_MESH_METHODS
    STDMETHOD(ClonePMeshFVF)(THIS_ DWORD options, DWORD fvf, IDirect3DDevice9 *device, ID3DXPMesh **copy) PURE;
    STDMETHOD(ClonePMesh)(THIS_ DWORD options, const D3DVERTEXELEMENT9 *declaration, IDirect3DDevice9 *device,
        ID3DXPMesh **copy) PURE;
    STDMETHOD(SetNumFaces)(THIS_ DWORD count) PURE;
    STDMETHOD(SetNumVertices)(THIS_ DWORD count) PURE;
    STDMETHOD_(DWORD, GetMaxFaces)(THIS) PURE;
    STDMETHOD_(DWORD, GetMinFaces)(THIS) PURE;
    STDMETHOD_(DWORD, GetMaxVertices)(THIS) PURE;
    STDMETHOD_(DWORD, GetMinVertices)(THIS) PURE;
    STDMETHOD(Save)(THIS_ IStream *stream, const D3DXMATERIAL *materials, const D3DXEFFECTINSTANCE *effects,
        DWORD material_count) PURE;
    STDMETHOD(Optimize)(THIS_ DWORD flags, DWORD *new_adjacency, DWORD *face_remap, ID3DXBuffer **vertex_remap,
        ID3DXMesh **optimized) PURE;
    STDMETHOD(OptimizeBaseLOD)(THIS_ DWORD flags, DWORD *face_remap) PURE;
    STDMETHOD(TrimByFaces)(THIS_ DWORD fewest, DWORD most, DWORD *face_remap, DWORD *vertex_remap) PURE;
    STDMETHOD(TrimByVertices)(THIS_ DWORD fewest, DWORD most, DWORD *face_remap, DWORD *vertex_remap) PURE;
    STDMETHOD(GetAdjacency)(THIS_ DWORD *adjacency) PURE;
    STDMETHOD(GenerateVertexHistory)(THIS_ DWORD *history) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXSPMesh
DECLARE_INTERFACE_(ID3DXSPMesh, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD_(DWORD, GetNumFaces)(THIS) PURE;
    STDMETHOD_(DWORD, GetNumVertices)(THIS) PURE;
    STDMETHOD_(DWORD, GetFVF)(THIS) PURE;
    STDMETHOD(GetDeclaration)(THIS_ D3DVERTEXELEMENT9 declaration[MAX_FVF_DECL_SIZE]) PURE;
    STDMETHOD_(DWORD, GetOptions)(THIS) PURE;
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE;
    STDMETHOD(CloneMeshFVF)(THIS_ DWORD options, DWORD fvf, IDirect3DDevice9 *device, DWORD *new_adjacency,
        DWORD *vertex_remap, ID3DXMesh **copy) PURE;
    STDMETHOD(CloneMesh)(THIS_ DWORD options, const D3DVERTEXELEMENT9 *declaration, IDirect3DDevice9 *device,
        DWORD *new_adjacency, DWORD *vertex_remap, ID3DXMesh **copy) PURE;
    STDMETHOD(ClonePMeshFVF)(THIS_ DWORD options, DWORD fvf, IDirect3DDevice9 *device, DWORD *vertex_remap,
        FLOAT *face_errors, ID3DXPMesh **copy) PURE;
    STDMETHOD(ClonePMesh)(THIS_ DWORD options, const D3DVERTEXELEMENT9 *declaration, IDirect3DDevice9 *device,
        DWORD *vertex_remap, FLOAT *face_errors, ID3DXPMesh **copy) PURE;
    STDMETHOD(ReduceFaces)(THIS_ DWORD count) PURE;
    STDMETHOD(ReduceVertices)(THIS_ DWORD count) PURE;
    STDMETHOD_(DWORD, GetMaxFaces)(THIS) PURE;
    STDMETHOD_(DWORD, GetMaxVertices)(THIS) PURE;
    STDMETHOD(GetVertexAttributeWeights)(THIS_ D3DXATTRIBUTEWEIGHTS *weights) PURE;
    STDMETHOD(GetVertexWeights)(THIS_ FLOAT *weights) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXPatchMesh
DECLARE_INTERFACE_(ID3DXPatchMesh, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD_(DWORD, GetNumPatches)(THIS) PURE;
    STDMETHOD_(DWORD, GetNumVertices)(THIS) PURE;
    STDMETHOD(GetDeclaration)(THIS_ D3DVERTEXELEMENT9 declaration[MAX_FVF_DECL_SIZE]) PURE;
    STDMETHOD_(DWORD, GetControlVerticesPerPatch)(THIS) PURE;
    STDMETHOD_(DWORD, GetOptions)(THIS) PURE;
    STDMETHOD(GetDevice)(THIS_ IDirect3DDevice9 **device) PURE;
    STDMETHOD(GetPatchInfo)(THIS_ D3DXPATCHINFO *info) PURE;
    STDMETHOD(GetVertexBuffer)(THIS_ IDirect3DVertexBuffer9 **buffer) PURE;
    STDMETHOD(GetIndexBuffer)(THIS_ IDirect3DIndexBuffer9 **buffer) PURE;
    STDMETHOD(LockVertexBuffer)(THIS_ DWORD flags, void **data) PURE;
    STDMETHOD(UnlockVertexBuffer)(THIS) PURE;
    STDMETHOD(LockIndexBuffer)(THIS_ DWORD flags, void **data) PURE;
    STDMETHOD(UnlockIndexBuffer)(THIS) PURE;
    STDMETHOD(LockAttributeBuffer)(THIS_ DWORD flags, DWORD **data) PURE;
    STDMETHOD(UnlockAttributeBuffer)(THIS) PURE;
    STDMETHOD(GetTessSize)(THIS_ FLOAT level, DWORD is_adaptive, DWORD *face_count, DWORD *vertex_count) PURE;
    STDMETHOD(GenerateAdjacency)(THIS_ FLOAT epsilon) PURE;
    STDMETHOD(CloneMesh)(THIS_ DWORD options, const D3DVERTEXELEMENT9 *declaration, ID3DXPatchMesh **copy) PURE;
    STDMETHOD(Optimize)(THIS_ DWORD flags) PURE;
    STDMETHOD(SetDisplaceParam)(THIS_ IDirect3DBaseTexture9 *texture, D3DTEXTUREFILTERTYPE minify,
        D3DTEXTUREFILTERTYPE magnify, D3DTEXTUREFILTERTYPE mip, D3DTEXTUREADDRESS address, DWORD bias) PURE;
    STDMETHOD(GetDisplaceParam)(THIS_ IDirect3DBaseTexture9 **texture, D3DTEXTUREFILTERTYPE *minify,
        D3DTEXTUREFILTERTYPE *magnify, D3DTEXTUREFILTERTYPE *mip, D3DTEXTUREADDRESS *address, DWORD *bias) PURE;
    STDMETHOD(Tessellate)(THIS_ FLOAT level, ID3DXMesh *mesh) PURE;
    STDMETHOD(TessellateAdaptive)(THIS_ const D3DXVECTOR4 *level_by_position, DWORD max_level, DWORD min_level,
        ID3DXMesh *mesh) PURE;
};
#undef INTERFACE

#define D3D9_PRT_BUFFER_METHODS \
    D3D9_UNKNOWN_METHODS \
    STDMETHOD_(UINT, GetNumSamples)(THIS) PURE; \
    STDMETHOD_(UINT, GetNumCoeffs)(THIS) PURE; \
    STDMETHOD_(UINT, GetNumChannels)(THIS) PURE; \
    STDMETHOD_(BOOL, IsTexture)(THIS) PURE; \
    STDMETHOD_(UINT, GetWidth)(THIS) PURE; \
    STDMETHOD_(UINT, GetHeight)(THIS) PURE;

#define INTERFACE ID3DXPRTBuffer
DECLARE_INTERFACE_(ID3DXPRTBuffer, IUnknown) {
    D3D9_PRT_BUFFER_METHODS
    STDMETHOD(Resize)(THIS_ UINT sample_count) PURE;
    STDMETHOD(LockBuffer)(THIS_ UINT first, UINT count, FLOAT **data) PURE;
    STDMETHOD(UnlockBuffer)(THIS) PURE;
    STDMETHOD(ScaleBuffer)(THIS_ FLOAT factor) PURE;
    STDMETHOD(AddBuffer)(THIS_ ID3DXPRTBuffer *other) PURE;
    STDMETHOD(AttachGH)(THIS_ ID3DXTextureGutterHelper *gutters) PURE;
    STDMETHOD(ReleaseGH)(THIS) PURE;
    STDMETHOD(EvalGH)(THIS) PURE;
    STDMETHOD(ExtractTexture)(THIS_ UINT channel, UINT first, UINT count, IDirect3DTexture9 *texture) PURE;
    STDMETHOD(ExtractToMesh)(THIS_ UINT count, D3DDECLUSAGE usage, UINT first_index, ID3DXMesh *mesh) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXPRTCompBuffer
DECLARE_INTERFACE_(ID3DXPRTCompBuffer, IUnknown) {
    D3D9_PRT_BUFFER_METHODS
    STDMETHOD_(UINT, GetNumClusters)(THIS) PURE;
    STDMETHOD_(UINT, GetNumPCA)(THIS) PURE;
    STDMETHOD(NormalizeData)(THIS) PURE;
    STDMETHOD(ExtractBasis)(THIS_ UINT cluster, FLOAT *basis) PURE;
    STDMETHOD(ExtractClusterIDs)(THIS_ UINT *clusters) PURE;
    STDMETHOD(ExtractPCA)(THIS_ UINT first, UINT count, FLOAT *coefficients) PURE;
    STDMETHOD(ExtractTexture)(THIS_ UINT first, UINT count, IDirect3DTexture9 *texture) PURE;
    STDMETHOD(ExtractToMesh)(THIS_ UINT count, D3DDECLUSAGE usage, UINT first_index, ID3DXMesh *mesh) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXTextureGutterHelper
DECLARE_INTERFACE_(ID3DXTextureGutterHelper, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD_(UINT, GetWidth)(THIS) PURE;
    STDMETHOD_(UINT, GetHeight)(THIS) PURE;
    STDMETHOD(ApplyGuttersFloat)(THIS_ FLOAT *data, UINT coefficient_count, UINT width, UINT height) PURE;
    STDMETHOD(ApplyGuttersTex)(THIS_ IDirect3DTexture9 *texture) PURE;
    STDMETHOD(ApplyGuttersPRT)(THIS_ ID3DXPRTBuffer *buffer) PURE;
    STDMETHOD(ResampleTex)(THIS_ IDirect3DTexture9 *source, ID3DXMesh *mesh, D3DDECLUSAGE usage, UINT usage_index,
        IDirect3DTexture9 *target) PURE;
    STDMETHOD(GetFaceMap)(THIS_ UINT *map) PURE;
    STDMETHOD(GetBaryMap)(THIS_ D3DXVECTOR2 *map) PURE;
    STDMETHOD(GetTexelMap)(THIS_ D3DXVECTOR2 *map) PURE;
    STDMETHOD(GetGutterMap)(THIS_ BYTE *map) PURE;
    STDMETHOD(SetFaceMap)(THIS_ UINT *map) PURE;
    STDMETHOD(SetBaryMap)(THIS_ D3DXVECTOR2 *map) PURE;
    STDMETHOD(SetTexelMap)(THIS_ D3DXVECTOR2 *map) PURE;
    STDMETHOD(SetGutterMap)(THIS_ BYTE *map) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXPRTEngine
DECLARE_INTERFACE_(ID3DXPRTEngine, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(SetMeshMaterials)(THIS_ const D3DXSHMATERIAL **materials, UINT mesh_count, UINT channels,
        BOOL sets_albedo, FLOAT length_scale) PURE;
    STDMETHOD(SetPerVertexAlbedo)(THIS_ const void *albedo, UINT channels, UINT stride) PURE;
    STDMETHOD(SetPerTexelAlbedo)(THIS_ IDirect3DTexture9 *albedo, UINT channels,
        ID3DXTextureGutterHelper *gutters) PURE;
    STDMETHOD(GetVertexAlbedo)(THIS_ D3DXCOLOR *albedo, UINT vertex_count) PURE;
    STDMETHOD(SetPerTexelNormal)(THIS_ IDirect3DTexture9 *normals) PURE;
    STDMETHOD(ExtractPerVertexAlbedo)(THIS_ ID3DXMesh *mesh, D3DDECLUSAGE usage, UINT channels) PURE;
    STDMETHOD(ResampleBuffer)(THIS_ ID3DXPRTBuffer *source, ID3DXPRTBuffer *target) PURE;
    STDMETHOD(GetAdaptedMesh)(THIS_ IDirect3DDevice9 *device, UINT *face_remap, UINT *vertex_remap,
        FLOAT *vertex_weights, ID3DXMesh **mesh) PURE;
    STDMETHOD_(UINT, GetNumVerts)(THIS) PURE;
    STDMETHOD_(UINT, GetNumFaces)(THIS) PURE;
    STDMETHOD(SetMinMaxIntersection)(THIS_ FLOAT nearest, FLOAT farthest) PURE;
    STDMETHOD(RobustMeshRefine)(THIS_ FLOAT shortest_edge, UINT max_subdivisions) PURE;
    STDMETHOD(SetSamplingInfo)(THIS_ UINT ray_count, BOOL uses_sphere, BOOL uses_cosine, BOOL is_adaptive,
        FLOAT threshold) PURE;
    STDMETHOD(ComputeDirectLightingSH)(THIS_ UINT order, ID3DXPRTBuffer *target) PURE;
    STDMETHOD(ComputeDirectLightingSHAdaptive)(THIS_ UINT order, FLOAT threshold, FLOAT shortest_edge,
        UINT max_subdivisions, ID3DXPRTBuffer *target) PURE;
    STDMETHOD(ComputeDirectLightingSHGPU)(THIS_ IDirect3DDevice9 *device, UINT flags, UINT order, FLOAT depth_bias,
        FLOAT angle_bias, ID3DXPRTBuffer *target) PURE;
    STDMETHOD(ComputeSS)(THIS_ ID3DXPRTBuffer *source, ID3DXPRTBuffer *target, ID3DXPRTBuffer *total) PURE;
    STDMETHOD(ComputeSSAdaptive)(THIS_ ID3DXPRTBuffer *source, FLOAT threshold, FLOAT shortest_edge,
        UINT max_subdivisions, ID3DXPRTBuffer *target, ID3DXPRTBuffer *total) PURE;
    STDMETHOD(ComputeBounce)(THIS_ ID3DXPRTBuffer *source, ID3DXPRTBuffer *target, ID3DXPRTBuffer *total) PURE;
    STDMETHOD(ComputeBounceAdaptive)(THIS_ ID3DXPRTBuffer *source, FLOAT threshold, FLOAT shortest_edge,
        UINT max_subdivisions, ID3DXPRTBuffer *target, ID3DXPRTBuffer *total) PURE;
    STDMETHOD(ComputeVolumeSamplesDirectSH)(THIS_ UINT source_order, UINT target_order, UINT count,
        const D3DXVECTOR3 *positions, ID3DXPRTBuffer *target) PURE;
    STDMETHOD(ComputeVolumeSamples)(THIS_ ID3DXPRTBuffer *source, UINT order, UINT count,
        const D3DXVECTOR3 *positions, ID3DXPRTBuffer *target) PURE;
    STDMETHOD(ComputeSurfSamplesDirectSH)(THIS_ UINT order, UINT count, const D3DXVECTOR3 *positions,
        const D3DXVECTOR3 *normals, ID3DXPRTBuffer *target) PURE;
    STDMETHOD(ComputeSurfSamplesBounce)(THIS_ ID3DXPRTBuffer *source, UINT count, const D3DXVECTOR3 *positions,
        const D3DXVECTOR3 *normals, ID3DXPRTBuffer *target, ID3DXPRTBuffer *total) PURE;
    STDMETHOD(FreeSSData)(THIS) PURE;
    STDMETHOD(FreeBounceData)(THIS) PURE;
    STDMETHOD(ComputeLDPRTCoeffs)(THIS_ ID3DXPRTBuffer *source, UINT order, D3DXVECTOR3 *normals,
        ID3DXPRTBuffer *target) PURE;
    STDMETHOD(ScaleMeshChunk)(THIS_ UINT chunk, FLOAT factor, ID3DXPRTBuffer *target) PURE;
    STDMETHOD(MultiplyAlbedo)(THIS_ ID3DXPRTBuffer *target) PURE;
    STDMETHOD(SetCallBack)(THIS_ LPD3DXSHPRTSIMCB callback, FLOAT frequency, void *context) PURE;
    STDMETHOD_(BOOL, ShadowRayIntersects)(THIS_ const D3DXVECTOR3 *origin, const D3DXVECTOR3 *direction) PURE;
    STDMETHOD_(BOOL, ClosestRayIntersects)(THIS_ const D3DXVECTOR3 *origin, const D3DXVECTOR3 *direction,
        DWORD *face, FLOAT *u, FLOAT *v, FLOAT *distance) PURE;
};
#undef INTERFACE

#ifdef __cplusplus
extern "C" {
#endif

HRESULT WINAPI D3DXLoadMeshFromXResource(HMODULE library, LPCSTR name, LPCSTR type, DWORD options,
    IDirect3DDevice9 *device, ID3DXBuffer **adjacency, ID3DXBuffer **materials, ID3DXBuffer **effects,
    DWORD *material_count, ID3DXMesh **mesh);

/* Progressive meshes and simplification */
HRESULT WINAPI D3DXCreateSPMesh(ID3DXMesh *mesh, const DWORD *adjacency, const D3DXATTRIBUTEWEIGHTS *element_weights,
    const FLOAT *vertex_weights, ID3DXSPMesh **simplifier);
HRESULT WINAPI D3DXCreatePMeshFromStream(IStream *stream, DWORD options, IDirect3DDevice9 *device,
    ID3DXBuffer **materials, ID3DXBuffer **effects, DWORD *material_count, ID3DXPMesh **progressive);
HRESULT WINAPI D3DXGeneratePMesh(ID3DXMesh *mesh, const DWORD *adjacency, const D3DXATTRIBUTEWEIGHTS *element_weights,
    const FLOAT *vertex_weights, DWORD goal, DWORD options, ID3DXPMesh **progressive);
HRESULT WINAPI D3DXSimplifyMesh(ID3DXMesh *mesh, const DWORD *adjacency, const D3DXATTRIBUTEWEIGHTS *element_weights,
    const FLOAT *vertex_weights, DWORD goal, DWORD options, ID3DXMesh **simplified);

/* Patches */
HRESULT WINAPI D3DXCreatePatchMesh(const D3DXPATCHINFO *info, DWORD patch_count, DWORD vertex_count, DWORD options,
    const D3DVERTEXELEMENT9 *declaration, IDirect3DDevice9 *device, ID3DXPatchMesh **patches);
HRESULT WINAPI D3DXCreateNPatchMesh(ID3DXMesh *mesh, ID3DXPatchMesh **patches);
HRESULT WINAPI D3DXLoadPatchMeshFromXof(struct ID3DXFileData *data, DWORD options, IDirect3DDevice9 *device,
    ID3DXBuffer **materials, ID3DXBuffer **effects, DWORD *material_count, ID3DXPatchMesh **patches);
HRESULT WINAPI D3DXValidPatchMesh(ID3DXPatchMesh *patches, DWORD *degenerate_vertices, DWORD *degenerate_patches,
    ID3DXBuffer **messages);
HRESULT WINAPI D3DXRectPatchSize(const FLOAT *segments, DWORD *face_count, DWORD *vertex_count);
HRESULT WINAPI D3DXTriPatchSize(const FLOAT *segments, DWORD *face_count, DWORD *vertex_count);
HRESULT WINAPI D3DXTessellateRectPatch(IDirect3DVertexBuffer9 *vertices, const FLOAT *segments,
    const D3DVERTEXELEMENT9 *declaration, const D3DRECTPATCH_INFO *info, ID3DXMesh *mesh);
HRESULT WINAPI D3DXTessellateTriPatch(IDirect3DVertexBuffer9 *vertices, const FLOAT *segments,
    const D3DVERTEXELEMENT9 *declaration, const D3DTRIPATCH_INFO *info, ID3DXMesh *mesh);
HRESULT WINAPI D3DXTessellateNPatches(ID3DXMesh *mesh, const DWORD *adjacency, FLOAT segments,
    BOOL has_quadratic_normals, ID3DXMesh **tessellated, ID3DXBuffer **new_adjacency);

/* Texture atlases, and the integrated metric tensors (IMT) that guide them */
HRESULT WINAPI D3DXUVAtlasCreate(ID3DXMesh *mesh, UINT max_charts, FLOAT max_stretch, UINT width, UINT height,
    FLOAT gutter, DWORD texcoord_index, const DWORD *adjacency, const DWORD *false_edges, const FLOAT *tensors,
    LPD3DXUVATLASCB callback, FLOAT frequency, void *context, DWORD options, ID3DXMesh **result,
    ID3DXBuffer **face_charts, ID3DXBuffer **vertex_remap, FLOAT *stretch, UINT *chart_count);
HRESULT WINAPI D3DXUVAtlasPartition(ID3DXMesh *mesh, UINT max_charts, FLOAT max_stretch, DWORD texcoord_index,
    const DWORD *adjacency, const DWORD *false_edges, const FLOAT *tensors, LPD3DXUVATLASCB callback, FLOAT frequency,
    void *context, DWORD options, ID3DXMesh **result, ID3DXBuffer **face_charts, ID3DXBuffer **vertex_remap,
    ID3DXBuffer **chart_adjacency, FLOAT *stretch, UINT *chart_count);
HRESULT WINAPI D3DXUVAtlasPack(ID3DXMesh *mesh, UINT width, UINT height, FLOAT gutter, DWORD texcoord_index,
    const DWORD *chart_adjacency, LPD3DXUVATLASCB callback, FLOAT frequency, void *context, DWORD options,
    ID3DXBuffer *face_charts);
HRESULT WINAPI D3DXComputeIMTFromPerVertexSignal(ID3DXMesh *mesh, const FLOAT *signal, UINT dimensions, UINT stride,
    DWORD options, LPD3DXUVATLASCB callback, void *context, ID3DXBuffer **tensors);
HRESULT WINAPI D3DXComputeIMTFromPerTexelSignal(ID3DXMesh *mesh, DWORD texcoord_index, FLOAT *signal, UINT width,
    UINT height, UINT dimensions, UINT components, DWORD options, LPD3DXUVATLASCB callback, void *context,
    ID3DXBuffer **tensors);
HRESULT WINAPI D3DXComputeIMTFromSignal(ID3DXMesh *mesh, DWORD texcoord_index, UINT dimensions, FLOAT max_distance,
    DWORD options, LPD3DXIMTSIGNALCALLBACK signal, void *signal_context, LPD3DXUVATLASCB callback, void *context,
    ID3DXBuffer **tensors);
HRESULT WINAPI D3DXComputeIMTFromTexture(ID3DXMesh *mesh, IDirect3DTexture9 *texture, DWORD texcoord_index,
    DWORD options, LPD3DXUVATLASCB callback, void *context, ID3DXBuffer **tensors);
HRESULT WINAPI D3DXCreateTextureGutterHelper(UINT width, UINT height, ID3DXMesh *mesh, FLOAT gutter,
    ID3DXTextureGutterHelper **gutters);

/* Precomputed radiance transfer (PRT) */
HRESULT WINAPI D3DXCreatePRTEngine(ID3DXMesh *mesh, DWORD *adjacency, BOOL extracts_texcoords, ID3DXMesh *blockers,
    ID3DXPRTEngine **engine);
HRESULT WINAPI D3DXCreatePRTBuffer(UINT sample_count, UINT coefficient_count, UINT channels, ID3DXPRTBuffer **buffer);
HRESULT WINAPI D3DXCreatePRTBufferTex(UINT width, UINT height, UINT coefficient_count, UINT channels,
    ID3DXPRTBuffer **buffer);
HRESULT WINAPI D3DXCreatePRTCompBuffer(D3DXSHCOMPRESSQUALITYTYPE quality, UINT cluster_count, UINT component_count,
    LPD3DXSHPRTSIMCB callback, void *context, ID3DXPRTBuffer *source, ID3DXPRTCompBuffer **buffer);
HRESULT WINAPI D3DXLoadPRTBufferFromFileA(LPCSTR path, ID3DXPRTBuffer **buffer);
HRESULT WINAPI D3DXLoadPRTBufferFromFileW(LPCWSTR path, ID3DXPRTBuffer **buffer);
HRESULT WINAPI D3DXSavePRTBufferToFileA(LPCSTR path, ID3DXPRTBuffer *buffer);
HRESULT WINAPI D3DXSavePRTBufferToFileW(LPCWSTR path, ID3DXPRTBuffer *buffer);
HRESULT WINAPI D3DXLoadPRTCompBufferFromFileA(LPCSTR path, ID3DXPRTCompBuffer **buffer);
HRESULT WINAPI D3DXLoadPRTCompBufferFromFileW(LPCWSTR path, ID3DXPRTCompBuffer **buffer);
HRESULT WINAPI D3DXSavePRTCompBufferToFileA(LPCSTR path, ID3DXPRTCompBuffer *buffer);
HRESULT WINAPI D3DXSavePRTCompBufferToFileW(LPCWSTR path, ID3DXPRTCompBuffer *buffer);
HRESULT WINAPI D3DXSHPRTCompSuperCluster(UINT *clusters, ID3DXMesh *mesh, UINT max_clusters, UINT cluster_count,
    UINT *superclusters, UINT *supercluster_count);
HRESULT WINAPI D3DXSHPRTCompSplitMeshSC(UINT *clusters, UINT vertex_count, UINT cluster_count, UINT *superclusters,
    UINT supercluster_count, void *indices, BOOL is_32_bit, UINT face_count, ID3DXBuffer **new_indices,
    UINT *new_index_count, BOOL becomes_32_bit, ID3DXBuffer **face_remap, ID3DXBuffer **vertex_data,
    UINT *new_vertex_count, UINT *cluster_lists, D3DXSHPRTSPLITMESHCLUSTERDATA *supercluster_data);

#ifdef __cplusplus
}
#endif

#define D3DXLoadMeshFromX D3DX_NAME_AW(D3DXLoadMeshFromX)
#define D3DXSaveMeshToX D3DX_NAME_AW(D3DXSaveMeshToX)
#define D3DXLoadPRTBufferFromFile D3DX_NAME_AW(D3DXLoadPRTBufferFromFile)
#define D3DXSavePRTBufferToFile D3DX_NAME_AW(D3DXSavePRTBufferToFile)
#define D3DXLoadPRTCompBufferFromFile D3DX_NAME_AW(D3DXLoadPRTCompBufferFromFile)
#define D3DXSavePRTCompBufferToFile D3DX_NAME_AW(D3DXSavePRTCompBufferToFile)

#endif
