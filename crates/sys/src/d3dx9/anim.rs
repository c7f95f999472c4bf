// @generated from include/d3dx9anim.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use super::*;
use crate::*;
pub const D3DXMESHTYPE_MESH: _D3DXMESHDATATYPE = 1;
pub const D3DXMESHTYPE_PMESH: _D3DXMESHDATATYPE = 2;
pub const D3DXMESHTYPE_PATCHMESH: _D3DXMESHDATATYPE = 3;
pub const D3DXMESHTYPE_FORCE_DWORD: _D3DXMESHDATATYPE = 2147483647;
pub type _D3DXMESHDATATYPE = ::core::ffi::c_uint;
pub use self::_D3DXMESHDATATYPE as D3DXMESHDATATYPE;
pub const D3DXCALLBACK_SEARCH_EXCLUDING_INITIAL_POSITION: _D3DXCALLBACK_SEARCH_FLAGS = 1;
pub const D3DXCALLBACK_SEARCH_BEHIND_INITIAL_POSITION: _D3DXCALLBACK_SEARCH_FLAGS = 2;
pub const D3DXCALLBACK_SEARCH_FORCE_DWORD: _D3DXCALLBACK_SEARCH_FLAGS = 2147483647;
pub type _D3DXCALLBACK_SEARCH_FLAGS = ::core::ffi::c_uint;
pub use self::_D3DXCALLBACK_SEARCH_FLAGS as D3DXCALLBACK_SEARCH_FLAGS;
pub const D3DXPLAY_LOOP: _D3DXPLAYBACK_TYPE = 0;
pub const D3DXPLAY_ONCE: _D3DXPLAYBACK_TYPE = 1;
pub const D3DXPLAY_PINGPONG: _D3DXPLAYBACK_TYPE = 2;
pub const D3DXPLAY_FORCE_DWORD: _D3DXPLAYBACK_TYPE = 2147483647;
pub type _D3DXPLAYBACK_TYPE = ::core::ffi::c_uint;
pub use self::_D3DXPLAYBACK_TYPE as D3DXPLAYBACK_TYPE;
pub const D3DXCOMPRESS_DEFAULT: _D3DXCOMPRESSION_FLAGS = 0;
pub const D3DXCOMPRESS_FORCE_DWORD: _D3DXCOMPRESSION_FLAGS = 2147483647;
pub type _D3DXCOMPRESSION_FLAGS = ::core::ffi::c_uint;
pub use self::_D3DXCOMPRESSION_FLAGS as D3DXCOMPRESSION_FLAGS;
pub const D3DXPRIORITY_LOW: _D3DXPRIORITY_TYPE = 0;
pub const D3DXPRIORITY_HIGH: _D3DXPRIORITY_TYPE = 1;
pub const D3DXPRIORITY_FORCE_DWORD: _D3DXPRIORITY_TYPE = 2147483647;
pub type _D3DXPRIORITY_TYPE = ::core::ffi::c_uint;
pub use self::_D3DXPRIORITY_TYPE as D3DXPRIORITY_TYPE;
pub const D3DXEVENT_TRACKSPEED: _D3DXEVENT_TYPE = 0;
pub const D3DXEVENT_TRACKWEIGHT: _D3DXEVENT_TYPE = 1;
pub const D3DXEVENT_TRACKPOSITION: _D3DXEVENT_TYPE = 2;
pub const D3DXEVENT_TRACKENABLE: _D3DXEVENT_TYPE = 3;
pub const D3DXEVENT_PRIORITYBLEND: _D3DXEVENT_TYPE = 4;
pub const D3DXEVENT_FORCE_DWORD: _D3DXEVENT_TYPE = 2147483647;
pub type _D3DXEVENT_TYPE = ::core::ffi::c_uint;
pub use self::_D3DXEVENT_TYPE as D3DXEVENT_TYPE;
pub const D3DXTRANSITION_LINEAR: _D3DXTRANSITION_TYPE = 0;
pub const D3DXTRANSITION_EASEINEASEOUT: _D3DXTRANSITION_TYPE = 1;
pub const D3DXTRANSITION_FORCE_DWORD: _D3DXTRANSITION_TYPE = 2147483647;
pub type _D3DXTRANSITION_TYPE = ::core::ffi::c_uint;
pub use self::_D3DXTRANSITION_TYPE as D3DXTRANSITION_TYPE;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXMESHDATA {
    pub Type: D3DXMESHDATATYPE,
    pub __bindgen_anon_1: _D3DXMESHDATA__bindgen_ty_1,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union _D3DXMESHDATA__bindgen_ty_1 {
    pub pMesh: *mut ID3DXMesh,
    pub pPMesh: *mut ID3DXPMesh,
    pub pPatchMesh: *mut ID3DXPatchMesh,
}
impl Default for _D3DXMESHDATA__bindgen_ty_1 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
impl Default for _D3DXMESHDATA {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXMESHDATA = _D3DXMESHDATA;
pub type LPD3DXMESHDATA = *mut _D3DXMESHDATA;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXMESHCONTAINER {
    pub Name: LPSTR,
    pub MeshData: D3DXMESHDATA,
    pub pMaterials: *mut D3DXMATERIAL,
    pub pEffects: *mut D3DXEFFECTINSTANCE,
    pub NumMaterials: DWORD,
    pub pAdjacency: *mut DWORD,
    pub pSkinInfo: *mut ID3DXSkinInfo,
    pub pNextMeshContainer: *mut _D3DXMESHCONTAINER,
}
impl Default for _D3DXMESHCONTAINER {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXMESHCONTAINER = _D3DXMESHCONTAINER;
pub type LPD3DXMESHCONTAINER = *mut _D3DXMESHCONTAINER;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXFRAME {
    pub Name: LPSTR,
    pub TransformationMatrix: D3DXMATRIX,
    pub pMeshContainer: *mut D3DXMESHCONTAINER,
    pub pFrameSibling: *mut _D3DXFRAME,
    pub pFrameFirstChild: *mut _D3DXFRAME,
}
impl Default for _D3DXFRAME {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXFRAME = _D3DXFRAME;
pub type LPD3DXFRAME = *mut _D3DXFRAME;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXKEY_VECTOR3 {
    pub Time: FLOAT,
    pub Value: D3DXVECTOR3,
}
pub type D3DXKEY_VECTOR3 = _D3DXKEY_VECTOR3;
pub type LPD3DXKEY_VECTOR3 = *mut _D3DXKEY_VECTOR3;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXKEY_QUATERNION {
    pub Time: FLOAT,
    pub Value: D3DXQUATERNION,
}
pub type D3DXKEY_QUATERNION = _D3DXKEY_QUATERNION;
pub type LPD3DXKEY_QUATERNION = *mut _D3DXKEY_QUATERNION;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct _D3DXKEY_CALLBACK {
    pub Time: FLOAT,
    pub pCallbackData: LPVOID,
}
pub type D3DXKEY_CALLBACK = _D3DXKEY_CALLBACK;
pub type LPD3DXKEY_CALLBACK = *mut _D3DXKEY_CALLBACK;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXTRACK_DESC {
    pub Priority: D3DXPRIORITY_TYPE,
    pub Weight: FLOAT,
    pub Speed: FLOAT,
    pub Position: DOUBLE,
    pub Enable: BOOL,
}
impl Default for _D3DXTRACK_DESC {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXTRACK_DESC = _D3DXTRACK_DESC;
pub type LPD3DXTRACK_DESC = *mut _D3DXTRACK_DESC;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct _D3DXEVENT_DESC {
    pub Type: D3DXEVENT_TYPE,
    pub Track: UINT,
    pub StartTime: DOUBLE,
    pub Duration: DOUBLE,
    pub Transition: D3DXTRANSITION_TYPE,
    pub __bindgen_anon_1: _D3DXEVENT_DESC__bindgen_ty_1,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union _D3DXEVENT_DESC__bindgen_ty_1 {
    pub Weight: FLOAT,
    pub Speed: FLOAT,
    pub Position: DOUBLE,
    pub Enable: BOOL,
}
impl Default for _D3DXEVENT_DESC__bindgen_ty_1 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
impl Default for _D3DXEVENT_DESC {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type D3DXEVENT_DESC = _D3DXEVENT_DESC;
pub type LPD3DXEVENT_DESC = *mut _D3DXEVENT_DESC;
pub type D3DXEVENTHANDLE = DWORD;
pub type LPD3DXEVENTHANDLE = *mut DWORD;
pub type LPD3DXALLOCATEHIERARCHY = *mut ID3DXAllocateHierarchy;
pub type LPD3DXLOADUSERDATA = *mut ID3DXLoadUserData;
pub type LPD3DXSAVEUSERDATA = *mut ID3DXSaveUserData;
pub type LPD3DXANIMATIONCALLBACKHANDLER = *mut ID3DXAnimationCallbackHandler;
pub type LPD3DXANIMATIONSET = *mut ID3DXAnimationSet;
pub type LPD3DXKEYFRAMEDANIMATIONSET = *mut ID3DXKeyframedAnimationSet;
pub type LPD3DXCOMPRESSEDANIMATIONSET = *mut ID3DXCompressedAnimationSet;
pub type LPD3DXANIMATIONCONTROLLER = *mut ID3DXAnimationController;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXAllocateHierarchy {
    pub lpVtbl: *const ID3DXAllocateHierarchyVtbl,
}
impl Default for ID3DXAllocateHierarchy {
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
pub struct ID3DXAllocateHierarchyVtbl {
    pub CreateFrame: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAllocateHierarchy,
            name: LPCSTR,
            frame: *mut *mut D3DXFRAME,
        ) -> HRESULT,
    >,
    pub CreateMeshContainer: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAllocateHierarchy,
            name: LPCSTR,
            mesh: *const D3DXMESHDATA,
            materials: *const D3DXMATERIAL,
            effects: *const D3DXEFFECTINSTANCE,
            material_count: DWORD,
            adjacency: *const DWORD,
            skin: *mut ID3DXSkinInfo,
            container: *mut *mut D3DXMESHCONTAINER,
        ) -> HRESULT,
    >,
    pub DestroyFrame: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAllocateHierarchy, frame: *mut D3DXFRAME) -> HRESULT,
    >,
    pub DestroyMeshContainer: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAllocateHierarchy, container: *mut D3DXMESHCONTAINER) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXLoadUserData {
    pub lpVtbl: *const ID3DXLoadUserDataVtbl,
}
impl Default for ID3DXLoadUserData {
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
pub struct ID3DXLoadUserDataVtbl {
    pub LoadTopLevelData: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXLoadUserData, object: *mut ID3DXFileData) -> HRESULT,
    >,
    pub LoadFrameChildData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXLoadUserData,
            frame: *mut D3DXFRAME,
            object: *mut ID3DXFileData,
        ) -> HRESULT,
    >,
    pub LoadMeshChildData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXLoadUserData,
            container: *mut D3DXMESHCONTAINER,
            object: *mut ID3DXFileData,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXSaveUserData {
    pub lpVtbl: *const ID3DXSaveUserDataVtbl,
}
impl Default for ID3DXSaveUserData {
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
pub struct ID3DXSaveUserDataVtbl {
    pub AddFrameChildData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSaveUserData,
            frame: *const D3DXFRAME,
            saver: *mut ID3DXFileSaveObject,
            parent: *mut ID3DXFileSaveData,
        ) -> HRESULT,
    >,
    pub AddMeshChildData: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXSaveUserData,
            container: *const D3DXMESHCONTAINER,
            saver: *mut ID3DXFileSaveObject,
            parent: *mut ID3DXFileSaveData,
        ) -> HRESULT,
    >,
    pub AddTopLevelDataObjectsPre: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSaveUserData, saver: *mut ID3DXFileSaveObject) -> HRESULT,
    >,
    pub AddTopLevelDataObjectsPost: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSaveUserData, saver: *mut ID3DXFileSaveObject) -> HRESULT,
    >,
    pub RegisterTemplates: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSaveUserData, file: *mut ID3DXFile) -> HRESULT,
    >,
    pub SaveTemplates: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXSaveUserData, saver: *mut ID3DXFileSaveObject) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXAnimationCallbackHandler {
    pub lpVtbl: *const ID3DXAnimationCallbackHandlerVtbl,
}
impl Default for ID3DXAnimationCallbackHandler {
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
pub struct ID3DXAnimationCallbackHandlerVtbl {
    pub HandleCallback: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationCallbackHandler, track: UINT, data: LPVOID) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXAnimationSet {
    pub lpVtbl: *const ID3DXAnimationSetVtbl,
}
impl Default for ID3DXAnimationSet {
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
pub struct ID3DXAnimationSetVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationSet,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationSet) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationSet) -> ULONG>,
    pub GetName: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationSet) -> LPCSTR>,
    pub GetPeriod: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationSet) -> DOUBLE>,
    pub GetPeriodicPosition:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationSet, position: DOUBLE) -> DOUBLE>,
    pub GetNumAnimations: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationSet) -> UINT>,
    pub GetAnimationNameByIndex: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationSet, animation: UINT, name: *mut LPCSTR) -> HRESULT,
    >,
    pub GetAnimationIndexByName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationSet, name: LPCSTR, animation: *mut UINT) -> HRESULT,
    >,
    pub GetSRT: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationSet,
            periodic_position: DOUBLE,
            animation: UINT,
            scale: *mut D3DXVECTOR3,
            rotation: *mut D3DXQUATERNION,
            translation: *mut D3DXVECTOR3,
        ) -> HRESULT,
    >,
    pub GetCallback: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationSet,
            position: DOUBLE,
            flags: DWORD,
            callback_position: *mut DOUBLE,
            data: *mut LPVOID,
        ) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXKeyframedAnimationSet {
    pub lpVtbl: *const ID3DXKeyframedAnimationSetVtbl,
}
impl Default for ID3DXKeyframedAnimationSet {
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
pub struct ID3DXKeyframedAnimationSetVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet) -> ULONG>,
    pub GetName: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet) -> LPCSTR>,
    pub GetPeriod: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet) -> DOUBLE>,
    pub GetPeriodicPosition: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, position: DOUBLE) -> DOUBLE,
    >,
    pub GetNumAnimations:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet) -> UINT>,
    pub GetAnimationNameByIndex: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, animation: UINT, name: *mut LPCSTR) -> HRESULT,
    >,
    pub GetAnimationIndexByName: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, name: LPCSTR, animation: *mut UINT) -> HRESULT,
    >,
    pub GetSRT: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            periodic_position: DOUBLE,
            animation: UINT,
            scale: *mut D3DXVECTOR3,
            rotation: *mut D3DXQUATERNION,
            translation: *mut D3DXVECTOR3,
        ) -> HRESULT,
    >,
    pub GetCallback: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            position: DOUBLE,
            flags: DWORD,
            callback_position: *mut DOUBLE,
            data: *mut LPVOID,
        ) -> HRESULT,
    >,
    pub GetPlaybackType:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet) -> D3DXPLAYBACK_TYPE>,
    pub GetSourceTicksPerSecond:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet) -> DOUBLE>,
    pub GetNumScaleKeys: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, animation: UINT) -> UINT,
    >,
    pub GetScaleKeys: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            animation: UINT,
            keys: *mut D3DXKEY_VECTOR3,
        ) -> HRESULT,
    >,
    pub GetScaleKey: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            animation: UINT,
            index: UINT,
            key: *mut D3DXKEY_VECTOR3,
        ) -> HRESULT,
    >,
    pub SetScaleKey: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            animation: UINT,
            index: UINT,
            key: *mut D3DXKEY_VECTOR3,
        ) -> HRESULT,
    >,
    pub GetNumRotationKeys: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, animation: UINT) -> UINT,
    >,
    pub GetRotationKeys: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            animation: UINT,
            keys: *mut D3DXKEY_QUATERNION,
        ) -> HRESULT,
    >,
    pub GetRotationKey: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            animation: UINT,
            index: UINT,
            key: *mut D3DXKEY_QUATERNION,
        ) -> HRESULT,
    >,
    pub SetRotationKey: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            animation: UINT,
            index: UINT,
            key: *mut D3DXKEY_QUATERNION,
        ) -> HRESULT,
    >,
    pub GetNumTranslationKeys: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, animation: UINT) -> UINT,
    >,
    pub GetTranslationKeys: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            animation: UINT,
            keys: *mut D3DXKEY_VECTOR3,
        ) -> HRESULT,
    >,
    pub GetTranslationKey: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            animation: UINT,
            index: UINT,
            key: *mut D3DXKEY_VECTOR3,
        ) -> HRESULT,
    >,
    pub SetTranslationKey: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            animation: UINT,
            index: UINT,
            key: *mut D3DXKEY_VECTOR3,
        ) -> HRESULT,
    >,
    pub GetNumCallbackKeys:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet) -> UINT>,
    pub GetCallbackKeys: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, keys: *mut D3DXKEY_CALLBACK) -> HRESULT,
    >,
    pub GetCallbackKey: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            index: UINT,
            key: *mut D3DXKEY_CALLBACK,
        ) -> HRESULT,
    >,
    pub SetCallbackKey: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            index: UINT,
            key: *mut D3DXKEY_CALLBACK,
        ) -> HRESULT,
    >,
    pub UnregisterScaleKey: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, animation: UINT, index: UINT) -> HRESULT,
    >,
    pub UnregisterRotationKey: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, animation: UINT, index: UINT) -> HRESULT,
    >,
    pub UnregisterTranslationKey: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, animation: UINT, index: UINT) -> HRESULT,
    >,
    pub RegisterAnimationSRTKeys: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            name: LPCSTR,
            scale_count: UINT,
            rotation_count: UINT,
            translation_count: UINT,
            scales: *const D3DXKEY_VECTOR3,
            rotations: *const D3DXKEY_QUATERNION,
            translations: *const D3DXKEY_VECTOR3,
            animation: *mut DWORD,
        ) -> HRESULT,
    >,
    pub Compress: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXKeyframedAnimationSet,
            flags: DWORD,
            lossiness: FLOAT,
            hierarchy: *mut D3DXFRAME,
            data: *mut *mut ID3DXBuffer,
        ) -> HRESULT,
    >,
    pub UnregisterAnimation: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXKeyframedAnimationSet, animation: UINT) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXCompressedAnimationSet {
    pub lpVtbl: *const ID3DXCompressedAnimationSetVtbl,
}
impl Default for ID3DXCompressedAnimationSet {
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
pub struct ID3DXCompressedAnimationSetVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXCompressedAnimationSet,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet) -> ULONG>,
    pub GetName: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet) -> LPCSTR>,
    pub GetPeriod: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet) -> DOUBLE>,
    pub GetPeriodicPosition: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet, position: DOUBLE) -> DOUBLE,
    >,
    pub GetNumAnimations:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet) -> UINT>,
    pub GetAnimationNameByIndex: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXCompressedAnimationSet,
            animation: UINT,
            name: *mut LPCSTR,
        ) -> HRESULT,
    >,
    pub GetAnimationIndexByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXCompressedAnimationSet,
            name: LPCSTR,
            animation: *mut UINT,
        ) -> HRESULT,
    >,
    pub GetSRT: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXCompressedAnimationSet,
            periodic_position: DOUBLE,
            animation: UINT,
            scale: *mut D3DXVECTOR3,
            rotation: *mut D3DXQUATERNION,
            translation: *mut D3DXVECTOR3,
        ) -> HRESULT,
    >,
    pub GetCallback: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXCompressedAnimationSet,
            position: DOUBLE,
            flags: DWORD,
            callback_position: *mut DOUBLE,
            data: *mut LPVOID,
        ) -> HRESULT,
    >,
    pub GetPlaybackType:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet) -> D3DXPLAYBACK_TYPE>,
    pub GetSourceTicksPerSecond:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet) -> DOUBLE>,
    pub GetCompressedData: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet, data: *mut *mut ID3DXBuffer) -> HRESULT,
    >,
    pub GetNumCallbackKeys:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet) -> UINT>,
    pub GetCallbackKeys: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXCompressedAnimationSet, keys: *mut D3DXKEY_CALLBACK) -> HRESULT,
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ID3DXAnimationController {
    pub lpVtbl: *const ID3DXAnimationControllerVtbl,
}
impl Default for ID3DXAnimationController {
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
pub struct ID3DXAnimationControllerVtbl {
    pub QueryInterface: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            id: REFIID,
            object: *mut *mut ::core::ffi::c_void,
        ) -> HRESULT,
    >,
    pub AddRef: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> ULONG>,
    pub Release: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> ULONG>,
    pub GetMaxNumAnimationOutputs:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> UINT>,
    pub GetMaxNumAnimationSets:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> UINT>,
    pub GetMaxNumTracks: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> UINT>,
    pub GetMaxNumEvents: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> UINT>,
    pub RegisterAnimationOutput: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            name: LPCSTR,
            matrix: *mut D3DXMATRIX,
            scale: *mut D3DXVECTOR3,
            rotation: *mut D3DXQUATERNION,
            translation: *mut D3DXVECTOR3,
        ) -> HRESULT,
    >,
    pub RegisterAnimationSet: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationController, set: *mut ID3DXAnimationSet) -> HRESULT,
    >,
    pub UnregisterAnimationSet: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationController, set: *mut ID3DXAnimationSet) -> HRESULT,
    >,
    pub GetNumAnimationSets:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> UINT>,
    pub GetAnimationSet: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            index: UINT,
            set: *mut *mut ID3DXAnimationSet,
        ) -> HRESULT,
    >,
    pub GetAnimationSetByName: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            name: LPCSTR,
            set: *mut *mut ID3DXAnimationSet,
        ) -> HRESULT,
    >,
    pub AdvanceTime: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            seconds: DOUBLE,
            handler: *mut ID3DXAnimationCallbackHandler,
        ) -> HRESULT,
    >,
    pub ResetTime: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> HRESULT>,
    pub GetTime: ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> DOUBLE>,
    pub SetTrackAnimationSet: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            set: *mut ID3DXAnimationSet,
        ) -> HRESULT,
    >,
    pub GetTrackAnimationSet: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            set: *mut *mut ID3DXAnimationSet,
        ) -> HRESULT,
    >,
    pub SetTrackPriority: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            priority: D3DXPRIORITY_TYPE,
        ) -> HRESULT,
    >,
    pub SetTrackSpeed: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationController, track: UINT, speed: FLOAT) -> HRESULT,
    >,
    pub SetTrackWeight: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationController, track: UINT, weight: FLOAT) -> HRESULT,
    >,
    pub SetTrackPosition: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationController, track: UINT, position: DOUBLE) -> HRESULT,
    >,
    pub SetTrackEnable: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationController, track: UINT, enable: BOOL) -> HRESULT,
    >,
    pub SetTrackDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            desc: *mut D3DXTRACK_DESC,
        ) -> HRESULT,
    >,
    pub GetTrackDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            desc: *mut D3DXTRACK_DESC,
        ) -> HRESULT,
    >,
    pub SetPriorityBlend:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController, blend: FLOAT) -> HRESULT>,
    pub GetPriorityBlend:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> FLOAT>,
    pub KeyTrackSpeed: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            speed: FLOAT,
            start: DOUBLE,
            duration: DOUBLE,
            transition: D3DXTRANSITION_TYPE,
        ) -> D3DXEVENTHANDLE,
    >,
    pub KeyTrackWeight: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            weight: FLOAT,
            start: DOUBLE,
            duration: DOUBLE,
            transition: D3DXTRANSITION_TYPE,
        ) -> D3DXEVENTHANDLE,
    >,
    pub KeyTrackPosition: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            position: DOUBLE,
            start: DOUBLE,
        ) -> D3DXEVENTHANDLE,
    >,
    pub KeyTrackEnable: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            enable: BOOL,
            start: DOUBLE,
        ) -> D3DXEVENTHANDLE,
    >,
    pub KeyPriorityBlend: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            blend: FLOAT,
            start: DOUBLE,
            duration: DOUBLE,
            transition: D3DXTRANSITION_TYPE,
        ) -> D3DXEVENTHANDLE,
    >,
    pub UnkeyEvent: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationController, event: D3DXEVENTHANDLE) -> HRESULT,
    >,
    pub UnkeyAllTrackEvents:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController, track: UINT) -> HRESULT>,
    pub UnkeyAllPriorityBlends:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> HRESULT>,
    pub GetCurrentTrackEvent: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            type_: D3DXEVENT_TYPE,
        ) -> D3DXEVENTHANDLE,
    >,
    pub GetCurrentPriorityBlend:
        ::core::option::Option<unsafe extern "system" fn(This: *mut ID3DXAnimationController) -> D3DXEVENTHANDLE>,
    pub GetUpcomingTrackEvent: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            track: UINT,
            after: D3DXEVENTHANDLE,
        ) -> D3DXEVENTHANDLE,
    >,
    pub GetUpcomingPriorityBlend: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationController, after: D3DXEVENTHANDLE) -> D3DXEVENTHANDLE,
    >,
    pub ValidateEvent: ::core::option::Option<
        unsafe extern "system" fn(This: *mut ID3DXAnimationController, event: D3DXEVENTHANDLE) -> HRESULT,
    >,
    pub GetEventDesc: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            event: D3DXEVENTHANDLE,
            desc: *mut D3DXEVENT_DESC,
        ) -> HRESULT,
    >,
    pub CloneAnimationController: ::core::option::Option<
        unsafe extern "system" fn(
            This: *mut ID3DXAnimationController,
            max_outputs: UINT,
            max_sets: UINT,
            max_tracks: UINT,
            max_events: UINT,
            clone: *mut *mut ID3DXAnimationController,
        ) -> HRESULT,
    >,
}
unsafe extern "system" {
    pub fn D3DXLoadMeshHierarchyFromXA(
        path: LPCSTR,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        allocator: *mut ID3DXAllocateHierarchy,
        user_data: *mut ID3DXLoadUserData,
        root: *mut *mut D3DXFRAME,
        controller: *mut *mut ID3DXAnimationController,
    ) -> HRESULT;
    pub fn D3DXLoadMeshHierarchyFromXW(
        path: LPCWSTR,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        allocator: *mut ID3DXAllocateHierarchy,
        user_data: *mut ID3DXLoadUserData,
        root: *mut *mut D3DXFRAME,
        controller: *mut *mut ID3DXAnimationController,
    ) -> HRESULT;
    pub fn D3DXLoadMeshHierarchyFromXInMemory(
        data: LPCVOID,
        size: DWORD,
        options: DWORD,
        device: *mut IDirect3DDevice9,
        allocator: *mut ID3DXAllocateHierarchy,
        user_data: *mut ID3DXLoadUserData,
        root: *mut *mut D3DXFRAME,
        controller: *mut *mut ID3DXAnimationController,
    ) -> HRESULT;
    pub fn D3DXSaveMeshHierarchyToFileA(
        path: LPCSTR,
        format: DWORD,
        root: *const D3DXFRAME,
        controller: *mut ID3DXAnimationController,
        user_data: *mut ID3DXSaveUserData,
    ) -> HRESULT;
    pub fn D3DXSaveMeshHierarchyToFileW(
        path: LPCWSTR,
        format: DWORD,
        root: *const D3DXFRAME,
        controller: *mut ID3DXAnimationController,
        user_data: *mut ID3DXSaveUserData,
    ) -> HRESULT;
    pub fn D3DXFrameDestroy(root: *mut D3DXFRAME, allocator: *mut ID3DXAllocateHierarchy) -> HRESULT;
    pub fn D3DXFrameAppendChild(parent: *mut D3DXFRAME, child: *const D3DXFRAME) -> HRESULT;
    pub fn D3DXFrameFind(root: *const D3DXFRAME, name: LPCSTR) -> *mut D3DXFRAME;
    pub fn D3DXFrameRegisterNamedMatrices(root: *mut D3DXFRAME, controller: *mut ID3DXAnimationController) -> HRESULT;
    pub fn D3DXFrameNumNamedMatrices(root: *const D3DXFRAME) -> UINT;
    pub fn D3DXFrameCalculateBoundingSphere(
        root: *const D3DXFRAME,
        center: *mut D3DXVECTOR3,
        radius: *mut FLOAT,
    ) -> HRESULT;
    pub fn D3DXCreateKeyframedAnimationSet(
        name: LPCSTR,
        ticks_per_second: DOUBLE,
        playback: D3DXPLAYBACK_TYPE,
        max_animations: UINT,
        callback_count: UINT,
        callbacks: *const D3DXKEY_CALLBACK,
        set: *mut *mut ID3DXKeyframedAnimationSet,
    ) -> HRESULT;
    pub fn D3DXCreateCompressedAnimationSet(
        name: LPCSTR,
        ticks_per_second: DOUBLE,
        playback: D3DXPLAYBACK_TYPE,
        data: *mut ID3DXBuffer,
        callback_count: UINT,
        callbacks: *const D3DXKEY_CALLBACK,
        set: *mut *mut ID3DXCompressedAnimationSet,
    ) -> HRESULT;
    pub fn D3DXCreateAnimationController(
        max_outputs: UINT,
        max_sets: UINT,
        max_tracks: UINT,
        max_events: UINT,
        controller: *mut *mut ID3DXAnimationController,
    ) -> HRESULT;
}
