//! `ID3DXKeyframedAnimationSet`: a set whose keys the application can read and change.
//!
//! The scale, rotation and translation curves have the same five methods, each of which is written once over [`Curve`].

use std::ffi::c_char;

use d3d9_wgpu_assets::animation::{Curves, Key, compressed};
use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::owned::Interface;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{GUID, HRESULT, invalid};
use glam::{Quat, Vec3};
use once_cell::sync::Lazy;

use super::set::*;
use crate::buffer::Buffer;
use crate::text;

prototypes!(D3DXCreateKeyframedAnimationSet);

// SAFETY: the vtable is the interface's, which extends `ID3DXAnimationSet`, and its functions take a `Boxed<Set>`.
unsafe impl Class for Set {
    type Interface = ID3DXKeyframedAnimationSet;
    const OTHER_IDS: &'static [GUID] = &[ID3DXAnimationSet::IID];

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXKeyframedAnimationSetVtbl:
                {GetName GetPeriod GetPeriodicPosition GetNumAnimations GetAnimationNameByIndex GetAnimationIndexByName}
                {GetSRT GetCallback GetPlaybackType GetSourceTicksPerSecond}
                {GetNumScaleKeys GetScaleKeys GetScaleKey SetScaleKey UnregisterScaleKey}
                {GetNumRotationKeys GetRotationKeys GetRotationKey SetRotationKey UnregisterRotationKey}
                {GetNumTranslationKeys GetTranslationKeys GetTranslationKey SetTranslationKey UnregisterTranslationKey}
                {GetNumCallbackKeys GetCallbackKeys GetCallbackKey SetCallbackKey}
                {RegisterAnimationSRTKeys UnregisterAnimation Compress})
        });
        *VTABLE
    }
}

/// A key as the headers declare it.
trait RawKey: Copy {
    type Value;

    fn from_key(key: &Key<Self::Value>) -> Self;
    fn to_key(&self) -> Key<Self::Value>;
}

impl RawKey for D3DXKEY_VECTOR3 {
    type Value = Vec3;

    fn from_key(&Key { time, value }: &Key<Vec3>) -> Self {
        Self { Time: time, Value: D3DXVECTOR3 { x: value.x, y: value.y, z: value.z } }
    }

    fn to_key(&self) -> Key<Vec3> {
        Key { time: self.Time, value: Vec3::new(self.Value.x, self.Value.y, self.Value.z) }
    }
}

impl RawKey for D3DXKEY_QUATERNION {
    type Value = Quat;

    fn from_key(&Key { time, value }: &Key<Quat>) -> Self {
        Self { Time: time, Value: D3DXQUATERNION { x: value.x, y: value.y, z: value.z, w: value.w } }
    }

    fn to_key(&self) -> Key<Quat> {
        Key { time: self.Time, value: Quat::from_xyzw(self.Value.x, self.Value.y, self.Value.z, self.Value.w) }
    }
}

/// One of an animation's three curves.
trait Curve {
    type Raw: RawKey;
    const METHODS: Methods;

    fn keys(curves: &Curves) -> &[Key<<Self::Raw as RawKey>::Value>];
    fn keys_mut(curves: &mut Curves) -> &mut Vec<Key<<Self::Raw as RawKey>::Value>>;
}

/// The names under which a curve's methods report a refusal.
struct Methods {
    get_all: &'static str,
    get: &'static str,
    set: &'static str,
    remove: &'static str,
}

/// Declares a curve, and gives the generic methods its names for the vtable.
macro_rules! curve {
    ($curve:ident, $field:ident, $raw:ty: $count:ident $get_all:ident $get:ident $set:ident $remove:ident) => {
        struct $curve;

        impl Curve for $curve {
            type Raw = $raw;
            const METHODS: Methods = Methods {
                get_all: stringify!($get_all),
                get: stringify!($get),
                set: stringify!($set),
                remove: stringify!($remove),
            };

            fn keys(curves: &Curves) -> &[Key<<$raw as RawKey>::Value>] {
                &curves.$field
            }

            fn keys_mut(curves: &mut Curves) -> &mut Vec<Key<<$raw as RawKey>::Value>> {
                &mut curves.$field
            }
        }

        const $count: unsafe extern "C" fn(*mut Boxed<Set>, u32) -> u32 = key_count::<$curve>;
        const $get_all: unsafe extern "C" fn(*mut Boxed<Set>, u32, *mut $raw) -> HRESULT = get_keys::<$curve>;
        const $get: unsafe extern "C" fn(*mut Boxed<Set>, u32, u32, *mut $raw) -> HRESULT = get_key::<$curve>;
        const $set: unsafe extern "C" fn(*mut Boxed<Set>, u32, u32, *mut $raw) -> HRESULT = set_key::<$curve>;
        const $remove: unsafe extern "C" fn(*mut Boxed<Set>, u32, u32) -> HRESULT = remove_key::<$curve>;
    };
}

curve!(Scale, scales, D3DXKEY_VECTOR3: GetNumScaleKeys GetScaleKeys GetScaleKey SetScaleKey UnregisterScaleKey);
curve!(Rotation, rotations, D3DXKEY_QUATERNION:
    GetNumRotationKeys GetRotationKeys GetRotationKey SetRotationKey UnregisterRotationKey);
curve!(Translation, translations, D3DXKEY_VECTOR3:
    GetNumTranslationKeys GetTranslationKeys GetTranslationKey SetTranslationKey UnregisterTranslationKey);

fn checked_index<T>(keys: &[T], index: u32) -> Result<usize> {
    let index = index as usize;
    if index < keys.len() { Ok(index) } else { Err(invalid!("key {index} is not among the {}", keys.len())) }
}

unsafe extern "C" fn key_count<C: Curve>(this: *mut Boxed<Set>, animation: u32) -> u32 {
    // SAFETY: a method is called on a living object.
    let set = unsafe { content(this) };
    set.animations().get(animation as usize).map_or(0, |animation| C::keys(&animation.curves).len() as u32)
}

unsafe extern "C" fn get_keys<C: Curve>(this: *mut Boxed<Set>, animation: u32, output: *mut C::Raw) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room for all the keys.
    guard(C::METHODS.get_all, || unsafe {
        let set = content(this);
        let keys: Vec<_> = C::keys(&set.animation(animation as usize)?.curves).iter().map(C::Raw::from_key).collect();
        if !keys.is_empty() {
            args::copy_out(&keys, args::required("the output", output)?);
        }
        Ok(())
    })
}

unsafe extern "C" fn get_key<C: Curve>(this: *mut Boxed<Set>, animation: u32, index: u32, key: *mut C::Raw) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    guard(C::METHODS.get, || unsafe {
        let set = content(this);
        let keys = C::keys(&set.animation(animation as usize)?.curves);
        args::write("the output", key, || Ok(C::Raw::from_key(&keys[checked_index(keys, index)?])))
    })
}

unsafe extern "C" fn set_key<C: Curve>(this: *mut Boxed<Set>, animation: u32, index: u32, key: *mut C::Raw) -> HRESULT {
    // SAFETY: the object is alive, and `key` is NULL or a key.
    guard(C::METHODS.set, || unsafe {
        let key = args::read("the key", key)?.to_key();
        Boxed::value(this).write().change_curves(animation as usize, |curves| {
            let index = checked_index(C::keys(curves), index)?;
            C::keys_mut(curves)[index] = key;
            Ok(())
        })
    })
}

unsafe extern "C" fn remove_key<C: Curve>(this: *mut Boxed<Set>, animation: u32, index: u32) -> HRESULT {
    guard(C::METHODS.remove, || {
        // SAFETY: a method is called on a living object.
        unsafe { Boxed::value(this) }.write().change_curves(animation as usize, |curves| {
            let keys = C::keys_mut(curves);
            let index = checked_index(keys, index)?;
            if keys.len() == 1 {
                return Err(Error::new(D3DXERR_CANNOTREMOVELASTITEM, "it is the curve's only key"));
            }
            keys.remove(index);
            Ok(())
        })
    })
}

unsafe extern "C" fn GetCallbackKey(this: *mut Boxed<Set>, index: u32, key: *mut D3DXKEY_CALLBACK) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    guard("GetCallbackKey", || unsafe {
        let set = content(this);
        let keys = set.callbacks();
        args::write("pCallbackKey", key, || Ok(callback_to_raw(&keys[checked_index(keys, index)?])))
    })
}

unsafe extern "C" fn SetCallbackKey(this: *mut Boxed<Set>, index: u32, key: *mut D3DXKEY_CALLBACK) -> HRESULT {
    // SAFETY: the object is alive, and `key` is NULL or a key.
    guard("SetCallbackKey", || unsafe {
        let key = callback_from_raw(&args::read("pCallbackKey", key)?);
        Boxed::value(this).write().change_callbacks(|keys| {
            keys[checked_index(keys, index)?] = key;
            Ok(())
        })
    })
}

/// # Safety
/// `keys` is NULL or points at `count` keys.
unsafe fn copy_keys<Raw: RawKey>(name: &str, keys: *const Raw, count: u32) -> Result<Vec<Key<Raw::Value>>> {
    // SAFETY: the caller's promise.
    Ok(unsafe { args::slice(name, keys, count as usize) }?.iter().map(Raw::to_key).collect())
}

unsafe extern "C" fn RegisterAnimationSRTKeys(
    this: *mut Boxed<Set>,
    name: *const c_char,
    scale_count: u32,
    rotation_count: u32,
    translation_count: u32,
    scales: *const D3DXKEY_VECTOR3,
    rotations: *const D3DXKEY_QUATERNION,
    translations: *const D3DXKEY_VECTOR3,
    index: *mut u32,
) -> HRESULT {
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    guard("RegisterAnimationSRTKeys", || unsafe {
        let name = text::optional_name(name).ok_or_else(|| args::null("pName"))?;
        let curves = Curves {
            scales: copy_keys("pScaleKeys", scales, scale_count)?,
            rotations: copy_keys("pRotationKeys", rotations, rotation_count)?,
            translations: copy_keys("pTranslationKeys", translations, translation_count)?,
        };
        let set = Boxed::value(this);
        let mut content = set.write();
        if content.animations().len() == set.max_animations {
            return Err(invalid!("the set already has the {} animations that it was made for", set.max_animations));
        }
        args::write_if_given(index, content.add(name.to_owned(), curves)? as u32);
        Ok(())
    })
}

unsafe extern "C" fn UnregisterAnimation(this: *mut Boxed<Set>, index: u32) -> HRESULT {
    // SAFETY: a method is called on a living object.
    guard("UnregisterAnimation", || unsafe { Boxed::value(this) }.write().remove(index as usize))
}

unsafe extern "C" fn Compress(
    this: *mut Boxed<Set>,
    _flags: u32,
    lossiness: f32,
    _hierarchy: *mut D3DXFRAME,
    data: *mut *mut ID3DXBuffer,
) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    guard("Compress", || unsafe {
        args::create("ppCompressedData", data, || {
            if !(0.0..=1.0).contains(&lossiness) {
                return Err(invalid!("the lossiness {lossiness} is not from 0 to 1"));
            }
            Ok(Buffer::from_bytes(&compressed::pack(&content(this), lossiness))?.into_raw().cast())
        })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateKeyframedAnimationSet(
    name: *const c_char,
    ticks_per_second: f64,
    playback: D3DXPLAYBACK_TYPE,
    max_animations: u32,
    callback_count: u32,
    callbacks: *const D3DXKEY_CALLBACK,
    set: *mut *mut ID3DXKeyframedAnimationSet,
) -> HRESULT {
    let description = Description { name, ticks_per_second, playback, callback_count, callbacks };
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXCreateKeyframedAnimationSet", || unsafe {
        args::create("ppAnimationSet", set, || {
            if max_animations == 0 {
                return Err(invalid!("NumAnimations is 0"));
            }
            Ok(Shared::new(Set::with_room(description.empty_set()?, max_animations as usize)).into_raw().cast())
        })
    })
}
