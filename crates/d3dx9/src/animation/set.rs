//! `ID3DXAnimationSet`: what the keyframed and the compressed sets have in common.

use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use d3d9_wgpu_assets::animation::{AnimationSet, Direction, Key, Timing};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::{Boxed, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{D3DERR_NOTFOUND, E_FAIL, HRESULT};

use super::CompressedSet;
use crate::math::values::store;
use crate::text;

/// As a class, this is the keyframed set.
pub struct Set {
    /// Locked, since clones of a controller share their sets, and games advance them on several threads.
    content: RwLock<AnimationSet>,
    /// Counts the changes, so that a controller can tell when to look up the names again.
    revision: AtomicU32,
    pub(super) max_animations: usize,
}

impl Set {
    pub(super) fn with_room(content: AnimationSet, max_animations: usize) -> Self {
        Self { content: RwLock::new(content), revision: AtomicU32::new(0), max_animations }
    }

    /// A keyframed set that has no room for more animations.
    pub fn keyframed(content: AnimationSet) -> Shared<Self> {
        let count = content.animations().len();
        Shared::new(Self::with_room(content, count))
    }

    /// Looks into a set, unless the application implements it.
    ///
    /// # Safety
    /// `set` is a living object.
    pub(super) unsafe fn inspect<T>(set: *mut ID3DXAnimationSet, look: impl FnOnce(&Self) -> T) -> Option<T> {
        // SAFETY: the caller's promise.
        unsafe {
            match Shared::<Self>::downcast(set) {
                Some(keyframed) => Some(look(&keyframed)),
                None => Shared::<CompressedSet>::downcast(set).map(|compressed| look(&compressed.set)),
            }
        }
    }

    pub fn read(&self) -> RwLockReadGuard<'_, AnimationSet> {
        self.content.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn write(&self) -> RwLockWriteGuard<'_, AnimationSet> {
        self.revision.fetch_add(1, Ordering::Relaxed);
        self.content.write().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn revision(&self) -> u32 {
        self.revision.load(Ordering::Relaxed)
    }
}

/// The arguments that both functions which create a set have.
pub struct Description {
    pub name: *const c_char,
    pub ticks_per_second: f64,
    pub playback: D3DXPLAYBACK_TYPE,
    pub callback_count: u32,
    pub callbacks: *const D3DXKEY_CALLBACK,
}

impl Description {
    /// A set with no animations.
    ///
    /// # Safety
    /// The arguments are as D3DX documents them.
    pub unsafe fn empty_set(&self) -> Result<AnimationSet> {
        // SAFETY: the caller's promise.
        let name: Option<CString> = unsafe { text::optional_name(self.name) }.map(CStr::to_owned);
        // SAFETY: the caller's promise.
        let callbacks = unsafe { args::slice("pCallbackKeys", self.callbacks, self.callback_count as usize) }?;
        let timing = Timing::new(self.ticks_per_second, self.playback)?;
        Ok(AnimationSet::new(name, timing, callbacks.iter().map(callback_from_raw).collect()))
    }
}

pub fn callback_from_raw(key: &D3DXKEY_CALLBACK) -> Key<usize> {
    Key { time: key.Time, value: key.pCallbackData.expose_provenance() }
}

pub fn callback_to_raw(key: &Key<usize>) -> D3DXKEY_CALLBACK {
    D3DXKEY_CALLBACK { Time: key.time, pCallbackData: ptr::with_exposed_provenance_mut(key.value) }
}

/// The content of the set that a method was called on.
///
/// # Safety
/// `this` is a set that lives during `'a`.
pub unsafe fn content<'a>(this: *mut Boxed<Set>) -> RwLockReadGuard<'a, AnimationSet> {
    // SAFETY: the caller's promise.
    unsafe { Boxed::value(this) }.read()
}

pub unsafe extern "C" fn GetName(this: *mut Boxed<Set>) -> *const c_char {
    // SAFETY: a method is called on a living object.
    unsafe { content(this) }.name().map_or(ptr::null(), CStr::as_ptr)
}

pub unsafe extern "C" fn GetPeriod(this: *mut Boxed<Set>) -> f64 {
    // SAFETY: a method is called on a living object.
    unsafe { content(this) }.period()
}

pub unsafe extern "C" fn GetPeriodicPosition(this: *mut Boxed<Set>, position: f64) -> f64 {
    // SAFETY: a method is called on a living object.
    unsafe { content(this) }.periodic_position(position)
}

pub unsafe extern "C" fn GetNumAnimations(this: *mut Boxed<Set>) -> u32 {
    // SAFETY: a method is called on a living object.
    unsafe { content(this) }.animations().len() as u32
}

pub unsafe extern "C" fn GetPlaybackType(this: *mut Boxed<Set>) -> D3DXPLAYBACK_TYPE {
    // SAFETY: a method is called on a living object.
    unsafe { content(this) }.timing().playback as u32
}

pub unsafe extern "C" fn GetSourceTicksPerSecond(this: *mut Boxed<Set>) -> f64 {
    // SAFETY: a method is called on a living object.
    unsafe { content(this) }.timing().ticks_per_second
}

pub unsafe extern "C" fn GetNumCallbackKeys(this: *mut Boxed<Set>) -> u32 {
    // SAFETY: a method is called on a living object.
    unsafe { content(this) }.callbacks().len() as u32
}

pub unsafe extern "C" fn GetCallbackKeys(this: *mut Boxed<Set>, keys: *mut D3DXKEY_CALLBACK) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room for all the keys.
    guard("GetCallbackKeys", || unsafe {
        let raw: Vec<_> = content(this).callbacks().iter().map(callback_to_raw).collect();
        args::copy_out(&raw, args::required("pCallbackKeys", keys)?);
        Ok(())
    })
}

pub unsafe extern "C" fn GetAnimationNameByIndex(
    this: *mut Boxed<Set>,
    index: u32,
    name: *mut *const c_char,
) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    guard("GetAnimationNameByIndex", || unsafe {
        args::write("ppName", name, || match content(this).animation(index as usize) {
            Ok(animation) => Ok(animation.name.as_ptr()),
            Err(refusal) => Err(Error::new(E_FAIL, refusal.reason())),
        })
    })
}

pub unsafe extern "C" fn GetAnimationIndexByName(
    this: *mut Boxed<Set>,
    name: *const c_char,
    index: *mut u32,
) -> HRESULT {
    // SAFETY: the object is alive, and the arguments are as D3DX documents them.
    guard("GetAnimationIndexByName", || unsafe {
        let name = text::optional_name(name).ok_or_else(|| args::null("pName"))?;
        let absent = || Error::new(D3DERR_NOTFOUND, format_args!("the set has no animation named {name:?}"));
        args::write("pIndex", index, || Ok(content(this).index_of(name).ok_or_else(absent)? as u32))
    })
}

pub unsafe extern "C" fn GetSRT(
    this: *mut Boxed<Set>,
    periodic_position: f64,
    animation: u32,
    scale: *mut D3DXVECTOR3,
    rotation: *mut D3DXQUATERNION,
    translation: *mut D3DXVECTOR3,
) -> HRESULT {
    // SAFETY: the object is alive, and each output is NULL or has room.
    guard("GetSRT", || unsafe {
        let pose = content(this).pose(animation as usize, periodic_position)?;
        store(scale, pose.scale);
        store(rotation, pose.rotation);
        store(translation, pose.translation);
        Ok(())
    })
}

pub unsafe extern "C" fn GetCallback(
    this: *mut Boxed<Set>,
    start: f64,
    flags: u32,
    position: *mut f64,
    data: *mut *mut c_void,
) -> HRESULT {
    let is_backward = flags & D3DXCALLBACK_SEARCH_BEHIND_INITIAL_POSITION != 0;
    let direction = if is_backward { Direction::Backward } else { Direction::Forward };
    let includes_start = flags & D3DXCALLBACK_SEARCH_EXCLUDING_INITIAL_POSITION == 0;
    // SAFETY: the object is alive, and each output is NULL or has room.
    guard("GetCallback", || unsafe {
        let schedule = content(this).schedule();
        let found = schedule.from(start, direction).find(|&(found, _)| includes_start || found != start);
        let (found, word) = found.ok_or_else(|| Error::new(D3DERR_NOTFOUND, "the set has no callback that way"))?;
        args::write_if_given(position, found);
        args::write_if_given(data, ptr::with_exposed_provenance_mut(word));
        Ok(())
    })
}
