/* D3DX: frame hierarchies, keyframed animation, and the controller that plays and blends it.
 *
 * Keys count time in ticks. Positions, periods and the controller's time are in seconds. */
#include "d3dx9.h"

#ifndef __D3DX9ANIM_H__
#define __D3DX9ANIM_H__

typedef enum _D3DXMESHDATATYPE {
    D3DXMESHTYPE_MESH = 1,
    D3DXMESHTYPE_PMESH = 2,
    D3DXMESHTYPE_PATCHMESH = 3,
    D3DXMESHTYPE_FORCE_DWORD = 0x7fffffff
} D3DXMESHDATATYPE;

typedef enum _D3DXCALLBACK_SEARCH_FLAGS {
    D3DXCALLBACK_SEARCH_EXCLUDING_INITIAL_POSITION = 1,
    D3DXCALLBACK_SEARCH_BEHIND_INITIAL_POSITION = 2,
    D3DXCALLBACK_SEARCH_FORCE_DWORD = 0x7fffffff
} D3DXCALLBACK_SEARCH_FLAGS;

typedef enum _D3DXPLAYBACK_TYPE {
    D3DXPLAY_LOOP = 0,
    D3DXPLAY_ONCE = 1,
    D3DXPLAY_PINGPONG = 2,
    D3DXPLAY_FORCE_DWORD = 0x7fffffff
} D3DXPLAYBACK_TYPE;

typedef enum _D3DXCOMPRESSION_FLAGS {
    D3DXCOMPRESS_DEFAULT = 0,
    D3DXCOMPRESS_FORCE_DWORD = 0x7fffffff
} D3DXCOMPRESSION_FLAGS;

typedef enum _D3DXPRIORITY_TYPE {
    D3DXPRIORITY_LOW = 0,
    D3DXPRIORITY_HIGH = 1,
    D3DXPRIORITY_FORCE_DWORD = 0x7fffffff
} D3DXPRIORITY_TYPE;

typedef enum _D3DXEVENT_TYPE {
    D3DXEVENT_TRACKSPEED = 0,
    D3DXEVENT_TRACKWEIGHT = 1,
    D3DXEVENT_TRACKPOSITION = 2,
    D3DXEVENT_TRACKENABLE = 3,
    D3DXEVENT_PRIORITYBLEND = 4,
    D3DXEVENT_FORCE_DWORD = 0x7fffffff
} D3DXEVENT_TYPE;

typedef enum _D3DXTRANSITION_TYPE {
    D3DXTRANSITION_LINEAR = 0,
    D3DXTRANSITION_EASEINEASEOUT = 1,
    D3DXTRANSITION_FORCE_DWORD = 0x7fffffff
} D3DXTRANSITION_TYPE;

typedef struct _D3DXMESHDATA {
    D3DXMESHDATATYPE Type;
    union {
        ID3DXMesh *pMesh;
        ID3DXPMesh *pPMesh;
        ID3DXPatchMesh *pPatchMesh;
    };
} D3DXMESHDATA, *LPD3DXMESHDATA;

typedef struct _D3DXMESHCONTAINER {
    LPSTR Name;
    D3DXMESHDATA MeshData;
    D3DXMATERIAL *pMaterials;
    D3DXEFFECTINSTANCE *pEffects;
    DWORD NumMaterials;
    DWORD *pAdjacency;
    ID3DXSkinInfo *pSkinInfo;
    struct _D3DXMESHCONTAINER *pNextMeshContainer;
} D3DXMESHCONTAINER, *LPD3DXMESHCONTAINER;

/* The matrix leads from the frame's space to its parent's. */
typedef struct _D3DXFRAME {
    LPSTR Name;
    D3DXMATRIX TransformationMatrix;
    D3DXMESHCONTAINER *pMeshContainer;
    struct _D3DXFRAME *pFrameSibling;
    struct _D3DXFRAME *pFrameFirstChild;
} D3DXFRAME, *LPD3DXFRAME;

typedef struct _D3DXKEY_VECTOR3 {
    FLOAT Time;
    D3DXVECTOR3 Value;
} D3DXKEY_VECTOR3, *LPD3DXKEY_VECTOR3;

typedef struct _D3DXKEY_QUATERNION {
    FLOAT Time;
    D3DXQUATERNION Value;
} D3DXKEY_QUATERNION, *LPD3DXKEY_QUATERNION;

typedef struct _D3DXKEY_CALLBACK {
    FLOAT Time;
    LPVOID pCallbackData;
} D3DXKEY_CALLBACK, *LPD3DXKEY_CALLBACK;

typedef struct _D3DXTRACK_DESC {
    D3DXPRIORITY_TYPE Priority;
    FLOAT Weight;
    FLOAT Speed;
    DOUBLE Position;
    BOOL Enable;
} D3DXTRACK_DESC, *LPD3DXTRACK_DESC;

typedef struct _D3DXEVENT_DESC {
    D3DXEVENT_TYPE Type;
    UINT Track;
    DOUBLE StartTime;
    DOUBLE Duration;
    D3DXTRANSITION_TYPE Transition;
    union {
        FLOAT Weight;
        FLOAT Speed;
        DOUBLE Position;
        BOOL Enable;
    };
} D3DXEVENT_DESC, *LPD3DXEVENT_DESC;

/* 0 is no event. */
typedef DWORD D3DXEVENTHANDLE, *LPD3DXEVENTHANDLE;

typedef struct ID3DXAllocateHierarchy ID3DXAllocateHierarchy, *LPD3DXALLOCATEHIERARCHY;
typedef struct ID3DXLoadUserData ID3DXLoadUserData, *LPD3DXLOADUSERDATA;
typedef struct ID3DXSaveUserData ID3DXSaveUserData, *LPD3DXSAVEUSERDATA;
typedef struct ID3DXAnimationCallbackHandler ID3DXAnimationCallbackHandler, *LPD3DXANIMATIONCALLBACKHANDLER;
typedef struct ID3DXAnimationSet ID3DXAnimationSet, *LPD3DXANIMATIONSET;
D3D9_INTERFACE_ID(ID3DXAnimationSet, 0x698cfb3f, 0x9289, 0x4d95, 0x9a, 0x57, 0x33, 0xa9, 0x4b, 0x5a, 0x65, 0xf9)
typedef struct ID3DXKeyframedAnimationSet ID3DXKeyframedAnimationSet, *LPD3DXKEYFRAMEDANIMATIONSET;
D3D9_INTERFACE_ID(ID3DXKeyframedAnimationSet, 0xfa4e8e3a, 0x9786, 0x407d, 0x8b, 0x4c, 0x59, 0x95, 0x89, 0x37, 0x64, 0xaf)
typedef struct ID3DXCompressedAnimationSet ID3DXCompressedAnimationSet, *LPD3DXCOMPRESSEDANIMATIONSET;
D3D9_INTERFACE_ID(ID3DXCompressedAnimationSet, 0x6cc2480d, 0x3808, 0x4739, 0x9f, 0x88, 0xde, 0x49, 0xfa, 0xcd, 0x8d, 0x4c)
typedef struct ID3DXAnimationController ID3DXAnimationController, *LPD3DXANIMATIONCONTROLLER;
D3D9_INTERFACE_ID(ID3DXAnimationController, 0xac8948ec, 0xf86d, 0x43e2, 0x96, 0xde, 0x31, 0xfc, 0x35, 0xf9, 0x6d, 0x9e)

/* The application implements the next four. What CreateMeshContainer is given lasts only for the call: it copies the
 * arrays and strings that it keeps, and adds a reference to the mesh and the skin. */

#define INTERFACE ID3DXAllocateHierarchy
DECLARE_INTERFACE(ID3DXAllocateHierarchy) {
    STDMETHOD(CreateFrame)(THIS_ LPCSTR name, D3DXFRAME **frame) PURE;
    STDMETHOD(CreateMeshContainer)(THIS_ LPCSTR name, const D3DXMESHDATA *mesh, const D3DXMATERIAL *materials,
        const D3DXEFFECTINSTANCE *effects, DWORD material_count, const DWORD *adjacency, ID3DXSkinInfo *skin,
        D3DXMESHCONTAINER **container) PURE;
    STDMETHOD(DestroyFrame)(THIS_ D3DXFRAME *frame) PURE;
    STDMETHOD(DestroyMeshContainer)(THIS_ D3DXMESHCONTAINER *container) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXLoadUserData
DECLARE_INTERFACE(ID3DXLoadUserData) {
    STDMETHOD(LoadTopLevelData)(THIS_ ID3DXFileData *object) PURE;
    STDMETHOD(LoadFrameChildData)(THIS_ D3DXFRAME *frame, ID3DXFileData *object) PURE;
    STDMETHOD(LoadMeshChildData)(THIS_ D3DXMESHCONTAINER *container, ID3DXFileData *object) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXSaveUserData
DECLARE_INTERFACE(ID3DXSaveUserData) {
    STDMETHOD(AddFrameChildData)(THIS_ const D3DXFRAME *frame, ID3DXFileSaveObject *saver,
        ID3DXFileSaveData *parent) PURE;
    STDMETHOD(AddMeshChildData)(THIS_ const D3DXMESHCONTAINER *container, ID3DXFileSaveObject *saver,
        ID3DXFileSaveData *parent) PURE;
    STDMETHOD(AddTopLevelDataObjectsPre)(THIS_ ID3DXFileSaveObject *saver) PURE;
    STDMETHOD(AddTopLevelDataObjectsPost)(THIS_ ID3DXFileSaveObject *saver) PURE;
    STDMETHOD(RegisterTemplates)(THIS_ ID3DXFile *file) PURE;
    STDMETHOD(SaveTemplates)(THIS_ ID3DXFileSaveObject *saver) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXAnimationCallbackHandler
DECLARE_INTERFACE(ID3DXAnimationCallbackHandler) {
    STDMETHOD(HandleCallback)(THIS_ UINT track, LPVOID data) PURE;
};
#undef INTERFACE

/* A set is one motion, such as a walk. It has an animation for each frame that it moves, under that frame's name. A
 * controller also plays sets that the application implements. */
#define D3DX_ANIMATION_SET_METHODS \
    D3D9_UNKNOWN_METHODS \
    STDMETHOD_(LPCSTR, GetName)(THIS) PURE; \
    STDMETHOD_(DOUBLE, GetPeriod)(THIS) PURE; \
    STDMETHOD_(DOUBLE, GetPeriodicPosition)(THIS_ DOUBLE position) PURE; \
    STDMETHOD_(UINT, GetNumAnimations)(THIS) PURE; \
    STDMETHOD(GetAnimationNameByIndex)(THIS_ UINT animation, LPCSTR *name) PURE; \
    STDMETHOD(GetAnimationIndexByName)(THIS_ LPCSTR name, UINT *animation) PURE; \
    STDMETHOD(GetSRT)(THIS_ DOUBLE periodic_position, UINT animation, D3DXVECTOR3 *scale, D3DXQUATERNION *rotation, \
        D3DXVECTOR3 *translation) PURE; \
    STDMETHOD(GetCallback)(THIS_ DOUBLE position, DWORD flags, DOUBLE *callback_position, LPVOID *data) PURE;

#define INTERFACE ID3DXAnimationSet
DECLARE_INTERFACE_(ID3DXAnimationSet, IUnknown) {
    D3DX_ANIMATION_SET_METHODS
};
#undef INTERFACE

#define INTERFACE ID3DXKeyframedAnimationSet
DECLARE_INTERFACE_(ID3DXKeyframedAnimationSet, ID3DXAnimationSet) {
    D3DX_ANIMATION_SET_METHODS
    STDMETHOD_(D3DXPLAYBACK_TYPE, GetPlaybackType)(THIS) PURE;
    STDMETHOD_(DOUBLE, GetSourceTicksPerSecond)(THIS) PURE;
    STDMETHOD_(UINT, GetNumScaleKeys)(THIS_ UINT animation) PURE;
    STDMETHOD(GetScaleKeys)(THIS_ UINT animation, D3DXKEY_VECTOR3 *keys) PURE;
    STDMETHOD(GetScaleKey)(THIS_ UINT animation, UINT index, D3DXKEY_VECTOR3 *key) PURE;
    STDMETHOD(SetScaleKey)(THIS_ UINT animation, UINT index, D3DXKEY_VECTOR3 *key) PURE;
    STDMETHOD_(UINT, GetNumRotationKeys)(THIS_ UINT animation) PURE;
    STDMETHOD(GetRotationKeys)(THIS_ UINT animation, D3DXKEY_QUATERNION *keys) PURE;
    STDMETHOD(GetRotationKey)(THIS_ UINT animation, UINT index, D3DXKEY_QUATERNION *key) PURE;
    STDMETHOD(SetRotationKey)(THIS_ UINT animation, UINT index, D3DXKEY_QUATERNION *key) PURE;
    STDMETHOD_(UINT, GetNumTranslationKeys)(THIS_ UINT animation) PURE;
    STDMETHOD(GetTranslationKeys)(THIS_ UINT animation, D3DXKEY_VECTOR3 *keys) PURE;
    STDMETHOD(GetTranslationKey)(THIS_ UINT animation, UINT index, D3DXKEY_VECTOR3 *key) PURE;
    STDMETHOD(SetTranslationKey)(THIS_ UINT animation, UINT index, D3DXKEY_VECTOR3 *key) PURE;
    STDMETHOD_(UINT, GetNumCallbackKeys)(THIS) PURE;
    STDMETHOD(GetCallbackKeys)(THIS_ D3DXKEY_CALLBACK *keys) PURE;
    STDMETHOD(GetCallbackKey)(THIS_ UINT index, D3DXKEY_CALLBACK *key) PURE;
    STDMETHOD(SetCallbackKey)(THIS_ UINT index, D3DXKEY_CALLBACK *key) PURE;
    STDMETHOD(UnregisterScaleKey)(THIS_ UINT animation, UINT index) PURE;
    STDMETHOD(UnregisterRotationKey)(THIS_ UINT animation, UINT index) PURE;
    STDMETHOD(UnregisterTranslationKey)(THIS_ UINT animation, UINT index) PURE;
    STDMETHOD(RegisterAnimationSRTKeys)(THIS_ LPCSTR name, UINT scale_count, UINT rotation_count,
        UINT translation_count, const D3DXKEY_VECTOR3 *scales, const D3DXKEY_QUATERNION *rotations,
        const D3DXKEY_VECTOR3 *translations, DWORD *animation) PURE;
    STDMETHOD(Compress)(THIS_ DWORD flags, FLOAT lossiness, D3DXFRAME *hierarchy, ID3DXBuffer **data) PURE;
    STDMETHOD(UnregisterAnimation)(THIS_ UINT animation) PURE;
};
#undef INTERFACE

#define INTERFACE ID3DXCompressedAnimationSet
DECLARE_INTERFACE_(ID3DXCompressedAnimationSet, ID3DXAnimationSet) {
    D3DX_ANIMATION_SET_METHODS
    STDMETHOD_(D3DXPLAYBACK_TYPE, GetPlaybackType)(THIS) PURE;
    STDMETHOD_(DOUBLE, GetSourceTicksPerSecond)(THIS) PURE;
    STDMETHOD(GetCompressedData)(THIS_ ID3DXBuffer **data) PURE;
    STDMETHOD_(UINT, GetNumCallbackKeys)(THIS) PURE;
    STDMETHOD(GetCallbackKeys)(THIS_ D3DXKEY_CALLBACK *keys) PURE;
};
#undef INTERFACE

/* Each track plays one set. AdvanceTime blends the tracks, and writes the result to the outputs, which have to stay
 * where they are for as long as the controller is used. An event changes a track at a later time. */
#define INTERFACE ID3DXAnimationController
DECLARE_INTERFACE_(ID3DXAnimationController, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD_(UINT, GetMaxNumAnimationOutputs)(THIS) PURE;
    STDMETHOD_(UINT, GetMaxNumAnimationSets)(THIS) PURE;
    STDMETHOD_(UINT, GetMaxNumTracks)(THIS) PURE;
    STDMETHOD_(UINT, GetMaxNumEvents)(THIS) PURE;
    STDMETHOD(RegisterAnimationOutput)(THIS_ LPCSTR name, D3DXMATRIX *matrix, D3DXVECTOR3 *scale,
        D3DXQUATERNION *rotation, D3DXVECTOR3 *translation) PURE;
    STDMETHOD(RegisterAnimationSet)(THIS_ ID3DXAnimationSet *set) PURE;
    STDMETHOD(UnregisterAnimationSet)(THIS_ ID3DXAnimationSet *set) PURE;
    STDMETHOD_(UINT, GetNumAnimationSets)(THIS) PURE;
    STDMETHOD(GetAnimationSet)(THIS_ UINT index, ID3DXAnimationSet **set) PURE;
    STDMETHOD(GetAnimationSetByName)(THIS_ LPCSTR name, ID3DXAnimationSet **set) PURE;
    STDMETHOD(AdvanceTime)(THIS_ DOUBLE seconds, ID3DXAnimationCallbackHandler *handler) PURE;
    STDMETHOD(ResetTime)(THIS) PURE;
    STDMETHOD_(DOUBLE, GetTime)(THIS) PURE;
    STDMETHOD(SetTrackAnimationSet)(THIS_ UINT track, ID3DXAnimationSet *set) PURE;
    STDMETHOD(GetTrackAnimationSet)(THIS_ UINT track, ID3DXAnimationSet **set) PURE;
    STDMETHOD(SetTrackPriority)(THIS_ UINT track, D3DXPRIORITY_TYPE priority) PURE;
    STDMETHOD(SetTrackSpeed)(THIS_ UINT track, FLOAT speed) PURE;
    STDMETHOD(SetTrackWeight)(THIS_ UINT track, FLOAT weight) PURE;
    STDMETHOD(SetTrackPosition)(THIS_ UINT track, DOUBLE position) PURE;
    STDMETHOD(SetTrackEnable)(THIS_ UINT track, BOOL enable) PURE;
    STDMETHOD(SetTrackDesc)(THIS_ UINT track, D3DXTRACK_DESC *desc) PURE;
    STDMETHOD(GetTrackDesc)(THIS_ UINT track, D3DXTRACK_DESC *desc) PURE;
    STDMETHOD(SetPriorityBlend)(THIS_ FLOAT blend) PURE;
    STDMETHOD_(FLOAT, GetPriorityBlend)(THIS) PURE;
    STDMETHOD_(D3DXEVENTHANDLE, KeyTrackSpeed)(THIS_ UINT track, FLOAT speed, DOUBLE start, DOUBLE duration,
        D3DXTRANSITION_TYPE transition) PURE;
    STDMETHOD_(D3DXEVENTHANDLE, KeyTrackWeight)(THIS_ UINT track, FLOAT weight, DOUBLE start, DOUBLE duration,
        D3DXTRANSITION_TYPE transition) PURE;
    STDMETHOD_(D3DXEVENTHANDLE, KeyTrackPosition)(THIS_ UINT track, DOUBLE position, DOUBLE start) PURE;
    STDMETHOD_(D3DXEVENTHANDLE, KeyTrackEnable)(THIS_ UINT track, BOOL enable, DOUBLE start) PURE;
    STDMETHOD_(D3DXEVENTHANDLE, KeyPriorityBlend)(THIS_ FLOAT blend, DOUBLE start, DOUBLE duration,
        D3DXTRANSITION_TYPE transition) PURE;
    STDMETHOD(UnkeyEvent)(THIS_ D3DXEVENTHANDLE event) PURE;
    STDMETHOD(UnkeyAllTrackEvents)(THIS_ UINT track) PURE;
    STDMETHOD(UnkeyAllPriorityBlends)(THIS) PURE;
    STDMETHOD_(D3DXEVENTHANDLE, GetCurrentTrackEvent)(THIS_ UINT track, D3DXEVENT_TYPE type) PURE;
    STDMETHOD_(D3DXEVENTHANDLE, GetCurrentPriorityBlend)(THIS) PURE;
    STDMETHOD_(D3DXEVENTHANDLE, GetUpcomingTrackEvent)(THIS_ UINT track, D3DXEVENTHANDLE after) PURE;
    STDMETHOD_(D3DXEVENTHANDLE, GetUpcomingPriorityBlend)(THIS_ D3DXEVENTHANDLE after) PURE;
    STDMETHOD(ValidateEvent)(THIS_ D3DXEVENTHANDLE event) PURE;
    STDMETHOD(GetEventDesc)(THIS_ D3DXEVENTHANDLE event, D3DXEVENT_DESC *desc) PURE;
    STDMETHOD(CloneAnimationController)(THIS_ UINT max_outputs, UINT max_sets, UINT max_tracks, UINT max_events,
        ID3DXAnimationController **clone) PURE;
};
#undef INTERFACE

#ifdef __cplusplus
extern "C" {
#endif

/* The controller is NULL where the file has no animation. */
HRESULT WINAPI D3DXLoadMeshHierarchyFromXA(LPCSTR path, DWORD options, IDirect3DDevice9 *device,
    ID3DXAllocateHierarchy *allocator, ID3DXLoadUserData *user_data, D3DXFRAME **root,
    ID3DXAnimationController **controller);
HRESULT WINAPI D3DXLoadMeshHierarchyFromXW(LPCWSTR path, DWORD options, IDirect3DDevice9 *device,
    ID3DXAllocateHierarchy *allocator, ID3DXLoadUserData *user_data, D3DXFRAME **root,
    ID3DXAnimationController **controller);
HRESULT WINAPI D3DXLoadMeshHierarchyFromXInMemory(LPCVOID data, DWORD size, DWORD options, IDirect3DDevice9 *device,
    ID3DXAllocateHierarchy *allocator, ID3DXLoadUserData *user_data, D3DXFRAME **root,
    ID3DXAnimationController **controller);
HRESULT WINAPI D3DXSaveMeshHierarchyToFileA(LPCSTR path, DWORD format, const D3DXFRAME *root,
    ID3DXAnimationController *controller, ID3DXSaveUserData *user_data);
HRESULT WINAPI D3DXSaveMeshHierarchyToFileW(LPCWSTR path, DWORD format, const D3DXFRAME *root,
    ID3DXAnimationController *controller, ID3DXSaveUserData *user_data);

HRESULT WINAPI D3DXFrameDestroy(D3DXFRAME *root, ID3DXAllocateHierarchy *allocator);
HRESULT WINAPI D3DXFrameAppendChild(D3DXFRAME *parent, const D3DXFRAME *child);
D3DXFRAME *WINAPI D3DXFrameFind(const D3DXFRAME *root, LPCSTR name);
HRESULT WINAPI D3DXFrameRegisterNamedMatrices(D3DXFRAME *root, ID3DXAnimationController *controller);
UINT WINAPI D3DXFrameNumNamedMatrices(const D3DXFRAME *root);
HRESULT WINAPI D3DXFrameCalculateBoundingSphere(const D3DXFRAME *root, D3DXVECTOR3 *center, FLOAT *radius);

HRESULT WINAPI D3DXCreateKeyframedAnimationSet(LPCSTR name, DOUBLE ticks_per_second, D3DXPLAYBACK_TYPE playback,
    UINT max_animations, UINT callback_count, const D3DXKEY_CALLBACK *callbacks, ID3DXKeyframedAnimationSet **set);
HRESULT WINAPI D3DXCreateCompressedAnimationSet(LPCSTR name, DOUBLE ticks_per_second, D3DXPLAYBACK_TYPE playback,
    ID3DXBuffer *data, UINT callback_count, const D3DXKEY_CALLBACK *callbacks, ID3DXCompressedAnimationSet **set);
HRESULT WINAPI D3DXCreateAnimationController(UINT max_outputs, UINT max_sets, UINT max_tracks, UINT max_events,
    ID3DXAnimationController **controller);

#ifdef __cplusplus
}
#endif

#define D3DXLoadMeshHierarchyFromX D3DX_NAME_AW(D3DXLoadMeshHierarchyFromX)
#define D3DXSaveMeshHierarchyToFile D3DX_NAME_AW(D3DXSaveMeshHierarchyToFile)

#endif
