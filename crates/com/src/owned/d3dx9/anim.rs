// @generated from include/d3dx9anim.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use core::ffi::*;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{d3dx9::*, *};

use crate::owned::{Com, Inherits, Interface, check, slot};

unsafe impl Interface for ID3DXAnimationSet {
    type Vtable = ID3DXAnimationSetVtbl;
    const IID: GUID = guid(0x698cfb3f_9289_4d95_9a57_33a94b5a65f9);
    const NAME: &'static str = "ID3DXAnimationSet";
}

unsafe impl Inherits for ID3DXAnimationSet {
    type Base = IUnknown;
}

impl Com<ID3DXAnimationSet> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetName(&self) -> LPCSTR {
        unsafe { slot((*self.vtable()).GetName)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPeriod(&self) -> DOUBLE {
        unsafe { slot((*self.vtable()).GetPeriod)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPeriodicPosition(&self, position: DOUBLE) -> DOUBLE {
        unsafe { slot((*self.vtable()).GetPeriodicPosition)(self.as_raw(), position) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumAnimations(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumAnimations)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAnimationNameByIndex(&self, animation: UINT, name: *mut LPCSTR) -> Result {
        check("GetAnimationNameByIndex", unsafe { slot((*self.vtable()).GetAnimationNameByIndex)(self.as_raw(), animation, name) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAnimationIndexByName(&self, name: LPCSTR, animation: *mut UINT) -> Result {
        check("GetAnimationIndexByName", unsafe { slot((*self.vtable()).GetAnimationIndexByName)(self.as_raw(), name, animation) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetSRT(&self, periodic_position: DOUBLE, animation: UINT, scale: *mut D3DXVECTOR3, rotation: *mut D3DXQUATERNION, translation: *mut D3DXVECTOR3) -> Result {
        check("GetSRT", unsafe { slot((*self.vtable()).GetSRT)(self.as_raw(), periodic_position, animation, scale, rotation, translation) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCallback(&self, position: DOUBLE, flags: DWORD, callback_position: *mut DOUBLE, data: *mut LPVOID) -> Result {
        check("GetCallback", unsafe { slot((*self.vtable()).GetCallback)(self.as_raw(), position, flags, callback_position, data) }).map(drop)
    }
}

unsafe impl Interface for ID3DXKeyframedAnimationSet {
    type Vtable = ID3DXKeyframedAnimationSetVtbl;
    const IID: GUID = guid(0xfa4e8e3a_9786_407d_8b4c_5995893764af);
    const NAME: &'static str = "ID3DXKeyframedAnimationSet";
}

unsafe impl Inherits for ID3DXKeyframedAnimationSet {
    type Base = ID3DXAnimationSet;
}

impl Com<ID3DXKeyframedAnimationSet> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPlaybackType(&self) -> D3DXPLAYBACK_TYPE {
        unsafe { slot((*self.vtable()).GetPlaybackType)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetSourceTicksPerSecond(&self) -> DOUBLE {
        unsafe { slot((*self.vtable()).GetSourceTicksPerSecond)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumScaleKeys(&self, animation: UINT) -> UINT {
        unsafe { slot((*self.vtable()).GetNumScaleKeys)(self.as_raw(), animation) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetScaleKeys(&self, animation: UINT, keys: *mut D3DXKEY_VECTOR3) -> Result {
        check("GetScaleKeys", unsafe { slot((*self.vtable()).GetScaleKeys)(self.as_raw(), animation, keys) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetScaleKey(&self, animation: UINT, index: UINT, key: *mut D3DXKEY_VECTOR3) -> Result {
        check("GetScaleKey", unsafe { slot((*self.vtable()).GetScaleKey)(self.as_raw(), animation, index, key) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetScaleKey(&self, animation: UINT, index: UINT, key: *mut D3DXKEY_VECTOR3) -> Result {
        check("SetScaleKey", unsafe { slot((*self.vtable()).SetScaleKey)(self.as_raw(), animation, index, key) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumRotationKeys(&self, animation: UINT) -> UINT {
        unsafe { slot((*self.vtable()).GetNumRotationKeys)(self.as_raw(), animation) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetRotationKeys(&self, animation: UINT, keys: *mut D3DXKEY_QUATERNION) -> Result {
        check("GetRotationKeys", unsafe { slot((*self.vtable()).GetRotationKeys)(self.as_raw(), animation, keys) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetRotationKey(&self, animation: UINT, index: UINT, key: *mut D3DXKEY_QUATERNION) -> Result {
        check("GetRotationKey", unsafe { slot((*self.vtable()).GetRotationKey)(self.as_raw(), animation, index, key) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetRotationKey(&self, animation: UINT, index: UINT, key: *mut D3DXKEY_QUATERNION) -> Result {
        check("SetRotationKey", unsafe { slot((*self.vtable()).SetRotationKey)(self.as_raw(), animation, index, key) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumTranslationKeys(&self, animation: UINT) -> UINT {
        unsafe { slot((*self.vtable()).GetNumTranslationKeys)(self.as_raw(), animation) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTranslationKeys(&self, animation: UINT, keys: *mut D3DXKEY_VECTOR3) -> Result {
        check("GetTranslationKeys", unsafe { slot((*self.vtable()).GetTranslationKeys)(self.as_raw(), animation, keys) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTranslationKey(&self, animation: UINT, index: UINT, key: *mut D3DXKEY_VECTOR3) -> Result {
        check("GetTranslationKey", unsafe { slot((*self.vtable()).GetTranslationKey)(self.as_raw(), animation, index, key) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTranslationKey(&self, animation: UINT, index: UINT, key: *mut D3DXKEY_VECTOR3) -> Result {
        check("SetTranslationKey", unsafe { slot((*self.vtable()).SetTranslationKey)(self.as_raw(), animation, index, key) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumCallbackKeys(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumCallbackKeys)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCallbackKeys(&self, keys: *mut D3DXKEY_CALLBACK) -> Result {
        check("GetCallbackKeys", unsafe { slot((*self.vtable()).GetCallbackKeys)(self.as_raw(), keys) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCallbackKey(&self, index: UINT, key: *mut D3DXKEY_CALLBACK) -> Result {
        check("GetCallbackKey", unsafe { slot((*self.vtable()).GetCallbackKey)(self.as_raw(), index, key) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetCallbackKey(&self, index: UINT, key: *mut D3DXKEY_CALLBACK) -> Result {
        check("SetCallbackKey", unsafe { slot((*self.vtable()).SetCallbackKey)(self.as_raw(), index, key) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnregisterScaleKey(&self, animation: UINT, index: UINT) -> Result {
        check("UnregisterScaleKey", unsafe { slot((*self.vtable()).UnregisterScaleKey)(self.as_raw(), animation, index) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnregisterRotationKey(&self, animation: UINT, index: UINT) -> Result {
        check("UnregisterRotationKey", unsafe { slot((*self.vtable()).UnregisterRotationKey)(self.as_raw(), animation, index) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnregisterTranslationKey(&self, animation: UINT, index: UINT) -> Result {
        check("UnregisterTranslationKey", unsafe { slot((*self.vtable()).UnregisterTranslationKey)(self.as_raw(), animation, index) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RegisterAnimationSRTKeys(&self, name: LPCSTR, scale_count: UINT, rotation_count: UINT, translation_count: UINT, scales: *const D3DXKEY_VECTOR3, rotations: *const D3DXKEY_QUATERNION, translations: *const D3DXKEY_VECTOR3, animation: *mut DWORD) -> Result {
        check("RegisterAnimationSRTKeys", unsafe { slot((*self.vtable()).RegisterAnimationSRTKeys)(self.as_raw(), name, scale_count, rotation_count, translation_count, scales, rotations, translations, animation) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn Compress(&self, flags: DWORD, lossiness: FLOAT, hierarchy: *mut D3DXFRAME, data: *mut *mut ID3DXBuffer) -> Result {
        check("Compress", unsafe { slot((*self.vtable()).Compress)(self.as_raw(), flags, lossiness, hierarchy, data) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnregisterAnimation(&self, animation: UINT) -> Result {
        check("UnregisterAnimation", unsafe { slot((*self.vtable()).UnregisterAnimation)(self.as_raw(), animation) }).map(drop)
    }
}

unsafe impl Interface for ID3DXCompressedAnimationSet {
    type Vtable = ID3DXCompressedAnimationSetVtbl;
    const IID: GUID = guid(0x6cc2480d_3808_4739_9f88_de49facd8d4c);
    const NAME: &'static str = "ID3DXCompressedAnimationSet";
}

unsafe impl Inherits for ID3DXCompressedAnimationSet {
    type Base = ID3DXAnimationSet;
}

impl Com<ID3DXCompressedAnimationSet> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPlaybackType(&self) -> D3DXPLAYBACK_TYPE {
        unsafe { slot((*self.vtable()).GetPlaybackType)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetSourceTicksPerSecond(&self) -> DOUBLE {
        unsafe { slot((*self.vtable()).GetSourceTicksPerSecond)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCompressedData(&self, data: *mut *mut ID3DXBuffer) -> Result {
        check("GetCompressedData", unsafe { slot((*self.vtable()).GetCompressedData)(self.as_raw(), data) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumCallbackKeys(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumCallbackKeys)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCallbackKeys(&self, keys: *mut D3DXKEY_CALLBACK) -> Result {
        check("GetCallbackKeys", unsafe { slot((*self.vtable()).GetCallbackKeys)(self.as_raw(), keys) }).map(drop)
    }
}

unsafe impl Interface for ID3DXAnimationController {
    type Vtable = ID3DXAnimationControllerVtbl;
    const IID: GUID = guid(0xac8948ec_f86d_43e2_96de_31fc35f96d9e);
    const NAME: &'static str = "ID3DXAnimationController";
}

unsafe impl Inherits for ID3DXAnimationController {
    type Base = IUnknown;
}

impl Com<ID3DXAnimationController> {
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaxNumAnimationOutputs(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetMaxNumAnimationOutputs)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaxNumAnimationSets(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetMaxNumAnimationSets)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaxNumTracks(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetMaxNumTracks)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetMaxNumEvents(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetMaxNumEvents)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RegisterAnimationOutput(&self, name: LPCSTR, matrix: *mut D3DXMATRIX, scale: *mut D3DXVECTOR3, rotation: *mut D3DXQUATERNION, translation: *mut D3DXVECTOR3) -> Result {
        check("RegisterAnimationOutput", unsafe { slot((*self.vtable()).RegisterAnimationOutput)(self.as_raw(), name, matrix, scale, rotation, translation) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn RegisterAnimationSet(&self, set: *mut ID3DXAnimationSet) -> Result {
        check("RegisterAnimationSet", unsafe { slot((*self.vtable()).RegisterAnimationSet)(self.as_raw(), set) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnregisterAnimationSet(&self, set: *mut ID3DXAnimationSet) -> Result {
        check("UnregisterAnimationSet", unsafe { slot((*self.vtable()).UnregisterAnimationSet)(self.as_raw(), set) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetNumAnimationSets(&self) -> UINT {
        unsafe { slot((*self.vtable()).GetNumAnimationSets)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAnimationSet(&self, index: UINT, set: *mut *mut ID3DXAnimationSet) -> Result {
        check("GetAnimationSet", unsafe { slot((*self.vtable()).GetAnimationSet)(self.as_raw(), index, set) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetAnimationSetByName(&self, name: LPCSTR, set: *mut *mut ID3DXAnimationSet) -> Result {
        check("GetAnimationSetByName", unsafe { slot((*self.vtable()).GetAnimationSetByName)(self.as_raw(), name, set) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn AdvanceTime(&self, seconds: DOUBLE, handler: *mut ID3DXAnimationCallbackHandler) -> Result {
        check("AdvanceTime", unsafe { slot((*self.vtable()).AdvanceTime)(self.as_raw(), seconds, handler) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ResetTime(&self) -> Result {
        check("ResetTime", unsafe { slot((*self.vtable()).ResetTime)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTime(&self) -> DOUBLE {
        unsafe { slot((*self.vtable()).GetTime)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTrackAnimationSet(&self, track: UINT, set: *mut ID3DXAnimationSet) -> Result {
        check("SetTrackAnimationSet", unsafe { slot((*self.vtable()).SetTrackAnimationSet)(self.as_raw(), track, set) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTrackAnimationSet(&self, track: UINT, set: *mut *mut ID3DXAnimationSet) -> Result {
        check("GetTrackAnimationSet", unsafe { slot((*self.vtable()).GetTrackAnimationSet)(self.as_raw(), track, set) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTrackPriority(&self, track: UINT, priority: D3DXPRIORITY_TYPE) -> Result {
        check("SetTrackPriority", unsafe { slot((*self.vtable()).SetTrackPriority)(self.as_raw(), track, priority) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTrackSpeed(&self, track: UINT, speed: FLOAT) -> Result {
        check("SetTrackSpeed", unsafe { slot((*self.vtable()).SetTrackSpeed)(self.as_raw(), track, speed) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTrackWeight(&self, track: UINT, weight: FLOAT) -> Result {
        check("SetTrackWeight", unsafe { slot((*self.vtable()).SetTrackWeight)(self.as_raw(), track, weight) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTrackPosition(&self, track: UINT, position: DOUBLE) -> Result {
        check("SetTrackPosition", unsafe { slot((*self.vtable()).SetTrackPosition)(self.as_raw(), track, position) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTrackEnable(&self, track: UINT, enable: BOOL) -> Result {
        check("SetTrackEnable", unsafe { slot((*self.vtable()).SetTrackEnable)(self.as_raw(), track, enable) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetTrackDesc(&self, track: UINT, desc: *mut D3DXTRACK_DESC) -> Result {
        check("SetTrackDesc", unsafe { slot((*self.vtable()).SetTrackDesc)(self.as_raw(), track, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetTrackDesc(&self, track: UINT, desc: *mut D3DXTRACK_DESC) -> Result {
        check("GetTrackDesc", unsafe { slot((*self.vtable()).GetTrackDesc)(self.as_raw(), track, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn SetPriorityBlend(&self, blend: FLOAT) -> Result {
        check("SetPriorityBlend", unsafe { slot((*self.vtable()).SetPriorityBlend)(self.as_raw(), blend) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetPriorityBlend(&self) -> FLOAT {
        unsafe { slot((*self.vtable()).GetPriorityBlend)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn KeyTrackSpeed(&self, track: UINT, speed: FLOAT, start: DOUBLE, duration: DOUBLE, transition: D3DXTRANSITION_TYPE) -> D3DXEVENTHANDLE {
        unsafe { slot((*self.vtable()).KeyTrackSpeed)(self.as_raw(), track, speed, start, duration, transition) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn KeyTrackWeight(&self, track: UINT, weight: FLOAT, start: DOUBLE, duration: DOUBLE, transition: D3DXTRANSITION_TYPE) -> D3DXEVENTHANDLE {
        unsafe { slot((*self.vtable()).KeyTrackWeight)(self.as_raw(), track, weight, start, duration, transition) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn KeyTrackPosition(&self, track: UINT, position: DOUBLE, start: DOUBLE) -> D3DXEVENTHANDLE {
        unsafe { slot((*self.vtable()).KeyTrackPosition)(self.as_raw(), track, position, start) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn KeyTrackEnable(&self, track: UINT, enable: BOOL, start: DOUBLE) -> D3DXEVENTHANDLE {
        unsafe { slot((*self.vtable()).KeyTrackEnable)(self.as_raw(), track, enable, start) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn KeyPriorityBlend(&self, blend: FLOAT, start: DOUBLE, duration: DOUBLE, transition: D3DXTRANSITION_TYPE) -> D3DXEVENTHANDLE {
        unsafe { slot((*self.vtable()).KeyPriorityBlend)(self.as_raw(), blend, start, duration, transition) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnkeyEvent(&self, event: D3DXEVENTHANDLE) -> Result {
        check("UnkeyEvent", unsafe { slot((*self.vtable()).UnkeyEvent)(self.as_raw(), event) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnkeyAllTrackEvents(&self, track: UINT) -> Result {
        check("UnkeyAllTrackEvents", unsafe { slot((*self.vtable()).UnkeyAllTrackEvents)(self.as_raw(), track) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn UnkeyAllPriorityBlends(&self) -> Result {
        check("UnkeyAllPriorityBlends", unsafe { slot((*self.vtable()).UnkeyAllPriorityBlends)(self.as_raw()) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCurrentTrackEvent(&self, track: UINT, type_: D3DXEVENT_TYPE) -> D3DXEVENTHANDLE {
        unsafe { slot((*self.vtable()).GetCurrentTrackEvent)(self.as_raw(), track, type_) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetCurrentPriorityBlend(&self) -> D3DXEVENTHANDLE {
        unsafe { slot((*self.vtable()).GetCurrentPriorityBlend)(self.as_raw()) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetUpcomingTrackEvent(&self, track: UINT, after: D3DXEVENTHANDLE) -> D3DXEVENTHANDLE {
        unsafe { slot((*self.vtable()).GetUpcomingTrackEvent)(self.as_raw(), track, after) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetUpcomingPriorityBlend(&self, after: D3DXEVENTHANDLE) -> D3DXEVENTHANDLE {
        unsafe { slot((*self.vtable()).GetUpcomingPriorityBlend)(self.as_raw(), after) }
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn ValidateEvent(&self, event: D3DXEVENTHANDLE) -> Result {
        check("ValidateEvent", unsafe { slot((*self.vtable()).ValidateEvent)(self.as_raw(), event) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn GetEventDesc(&self, event: D3DXEVENTHANDLE, desc: *mut D3DXEVENT_DESC) -> Result {
        check("GetEventDesc", unsafe { slot((*self.vtable()).GetEventDesc)(self.as_raw(), event, desc) }).map(drop)
    }
    /// # Safety
    /// The arguments are as Direct3D documents them.
    #[inline]
    pub unsafe fn CloneAnimationController(&self, max_outputs: UINT, max_sets: UINT, max_tracks: UINT, max_events: UINT, clone: *mut *mut ID3DXAnimationController) -> Result {
        check("CloneAnimationController", unsafe { slot((*self.vtable()).CloneAnimationController)(self.as_raw(), max_outputs, max_sets, max_tracks, max_events, clone) }).map(drop)
    }
}
