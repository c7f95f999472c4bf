//! `ID3DXAnimationController`: what it holds, and the methods that register its outputs and sets.
//!
//! Nothing stays borrowed during a call to a set or to the application's handler, which may call the controller.

use std::cell::{RefCell, RefMut};
use std::collections::HashMap;
use std::ffi::{CString, c_char};
use std::rc::Rc;

use d3d9_wgpu_assets::animation::{Timeline, Track};
use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{D3DERR_NOTFOUND, HRESULT, invalid};
use once_cell::sync::Lazy;

use super::events::*;
use super::playing::{AdvanceTime, GetTime, RegisteredSet, ResetTime};
use super::tracks::*;
use crate::text;

prototypes!(D3DXCreateAnimationController);

#[derive(Clone, Copy)]
pub struct Limits {
    pub outputs: u32,
    pub sets: u32,
    pub tracks: u32,
    pub events: u32,
}

impl Limits {
    fn has_zero(self) -> bool {
        [self.outputs, self.sets, self.tracks, self.events].contains(&0)
    }
}

/// Where the application wants one frame's pose. Any pointer may be NULL.
#[derive(Clone, Copy)]
pub struct Output {
    pub matrix: *mut D3DXMATRIX,
    pub scale: *mut D3DXVECTOR3,
    pub rotation: *mut D3DXQUATERNION,
    pub translation: *mut D3DXVECTOR3,
}

#[derive(Clone, Default)]
pub struct Outputs {
    pub in_order: Vec<Output>,
    pub by_name: HashMap<CString, usize>,
}

pub struct State {
    pub timeline: Timeline,
    pub outputs: Rc<Outputs>,
    pub sets: Vec<Rc<RegisteredSet>>,
    /// The set of each track that has one.
    pub track_sets: HashMap<usize, Rc<RegisteredSet>>,
}

pub struct Controller {
    limits: Limits,
    pub(super) state: RefCell<State>,
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<Controller>`.
unsafe impl Class for Controller {
    type Interface = ID3DXAnimationController;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXAnimationControllerVtbl:
                {GetMaxNumAnimationOutputs GetMaxNumAnimationSets GetMaxNumTracks GetMaxNumEvents}
                {RegisterAnimationOutput RegisterAnimationSet UnregisterAnimationSet CloneAnimationController}
                {GetNumAnimationSets GetAnimationSet GetAnimationSetByName AdvanceTime ResetTime GetTime}
                {SetTrackAnimationSet GetTrackAnimationSet SetTrackPriority SetTrackSpeed SetTrackWeight}
                {SetTrackPosition SetTrackEnable SetTrackDesc GetTrackDesc SetPriorityBlend GetPriorityBlend}
                {KeyTrackSpeed KeyTrackWeight KeyTrackPosition KeyTrackEnable KeyPriorityBlend}
                {UnkeyEvent UnkeyAllTrackEvents UnkeyAllPriorityBlends ValidateEvent GetEventDesc}
                {GetCurrentTrackEvent GetCurrentPriorityBlend GetUpcomingTrackEvent GetUpcomingPriorityBlend})
        });
        *VTABLE
    }
}

impl Controller {
    fn new(limits: Limits) -> Result<Shared<Self>> {
        let timeline = Timeline::new(limits.tracks as usize, limits.events as usize)?;
        let state = State { timeline, outputs: Rc::default(), sets: Vec::new(), track_sets: HashMap::new() };
        Ok(Shared::new(Self { limits, state: RefCell::new(state) }))
    }

    /// A controller whose first track plays the first of these sets.
    pub fn playing(limits: Limits, sets: Vec<Com<ID3DXAnimationSet>>) -> Result<Shared<Self>> {
        let controller = Self::new(limits)?;
        let mut state = controller.state.borrow_mut();
        state.sets = sets.into_iter().map(RegisteredSet::new).collect();
        state.track_sets = state.sets.iter().take(1).cloned().enumerate().collect();
        *state.timeline.track_mut(0)? = Track { weight: 1.0, speed: 1.0, is_enabled: true, ..Track::default() };
        drop(state);
        Ok(controller)
    }

    /// A controller in the same state, less what it has no room for. It writes to the same outputs.
    fn clone_with(&self, limits: Limits) -> Result<Shared<Self>> {
        let original = self.state.borrow();
        let timeline = original.timeline.resized(limits.tracks as usize, limits.events as usize)?;
        let mut outputs = Outputs::clone(&original.outputs);
        outputs.in_order.truncate(limits.outputs as usize);
        outputs.by_name.retain(|_, index| *index < limits.outputs as usize);
        let original_sets: Vec<_> = original.sets.iter().take(limits.sets as usize).cloned().collect();
        let original_track_sets = original.track_sets.clone();
        drop(original);

        let sets: Vec<_> = original_sets.iter().map(|registered| RegisteredSet::new(registered.set.clone())).collect();
        let mut track_sets = HashMap::new();
        for (track, playing) in original_track_sets {
            if let Some(index) = original_sets.iter().position(|registered| Rc::ptr_eq(registered, &playing))
                && track < limits.tracks as usize
            {
                track_sets.insert(track, sets[index].clone());
            }
        }
        let state = State { timeline, outputs: Rc::new(outputs), sets, track_sets };
        Ok(Shared::new(Self { limits, state: RefCell::new(state) }))
    }
}

/// The state of the controller that a method was called on.
///
/// # Safety
/// `this` is a controller that lives during `'a`.
pub unsafe fn state<'a>(this: *mut Boxed<Controller>) -> RefMut<'a, State> {
    // SAFETY: the caller's promise.
    unsafe { Boxed::value(this) }.state.borrow_mut()
}

unsafe extern "C" fn GetMaxNumAnimationOutputs(this: *mut Boxed<Controller>) -> u32 {
    // SAFETY: a method is called on a living object.
    unsafe { Boxed::value(this) }.limits.outputs
}

unsafe extern "C" fn GetMaxNumAnimationSets(this: *mut Boxed<Controller>) -> u32 {
    // SAFETY: a method is called on a living object.
    unsafe { Boxed::value(this) }.limits.sets
}

unsafe extern "C" fn GetMaxNumTracks(this: *mut Boxed<Controller>) -> u32 {
    // SAFETY: a method is called on a living object.
    unsafe { Boxed::value(this) }.limits.tracks
}

unsafe extern "C" fn GetMaxNumEvents(this: *mut Boxed<Controller>) -> u32 {
    // SAFETY: a method is called on a living object.
    unsafe { Boxed::value(this) }.limits.events
}

/// A name that is registered again gets the new pointers, which is how a clone is given a skeleton of its own.
unsafe extern "C" fn RegisterAnimationOutput(
    this: *mut Boxed<Controller>,
    name: *const c_char,
    matrix: *mut D3DXMATRIX,
    scale: *mut D3DXVECTOR3,
    rotation: *mut D3DXQUATERNION,
    translation: *mut D3DXVECTOR3,
) -> HRESULT {
    let output = Output { matrix, scale, rotation, translation };
    // SAFETY: the object is alive, and `name` is NULL or a string.
    guard("RegisterAnimationOutput", || unsafe {
        let name = text::optional_name(name).ok_or_else(|| args::null("pName"))?;
        let limit = Boxed::value(this).limits.outputs;
        let mut state = state(this);
        let Outputs { in_order, by_name } = Rc::make_mut(&mut state.outputs);
        if let Some(&index) = by_name.get(name) {
            in_order[index] = output;
        } else if in_order.len() < limit as usize {
            by_name.insert(name.to_owned(), in_order.len());
            in_order.push(output);
        } else {
            return Err(invalid!("the controller already has its {limit} outputs"));
        }
        Ok(())
    })
}

unsafe extern "C" fn RegisterAnimationSet(this: *mut Boxed<Controller>, set: *mut ID3DXAnimationSet) -> HRESULT {
    // SAFETY: the object is alive, and so is `set` unless it is NULL.
    guard("RegisterAnimationSet", || unsafe {
        let set = Com::from_borrowed(set).ok_or_else(|| args::null("pAnimSet"))?;
        let limit = Boxed::value(this).limits.sets;
        let mut state = state(this);
        if state.sets.len() == limit as usize {
            return Err(invalid!("the controller already has its {limit} animation sets"));
        }
        state.sets.push(RegisteredSet::new(set));
        Ok(())
    })
}

/// The last set takes the place of the one that goes.
unsafe extern "C" fn UnregisterAnimationSet(this: *mut Boxed<Controller>, set: *mut ID3DXAnimationSet) -> HRESULT {
    guard("UnregisterAnimationSet", || {
        args::required("pAnimSet", set)?;
        // SAFETY: a method is called on a living object.
        let mut state = unsafe { state(this) };
        let index = state.sets.iter().position(|registered| registered.set.as_raw() == set);
        let index = index.ok_or_else(|| Error::new(D3DERR_NOTFOUND, "the set is not registered"))?;
        let removed = state.sets.swap_remove(index);
        state.track_sets.retain(|_, playing| !Rc::ptr_eq(playing, &removed));
        drop(state);
        Ok(())
    })
}

unsafe extern "C" fn GetNumAnimationSets(this: *mut Boxed<Controller>) -> u32 {
    // SAFETY: a method is called on a living object.
    unsafe { Boxed::value(this) }.state.borrow().sets.len() as u32
}

unsafe extern "C" fn GetAnimationSet(
    this: *mut Boxed<Controller>,
    index: u32,
    set: *mut *mut ID3DXAnimationSet,
) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    guard("GetAnimationSet", || unsafe {
        args::create("ppAnimSet", set, || {
            let registered = state(this).sets.get(index as usize).cloned();
            let registered = registered.ok_or_else(|| invalid!("the controller has no animation set {index}"))?;
            Ok(registered.set.clone().into_raw().cast())
        })
    })
}

/// Names match in any letter case.
unsafe extern "C" fn GetAnimationSetByName(
    this: *mut Boxed<Controller>,
    name: *const c_char,
    set: *mut *mut ID3DXAnimationSet,
) -> HRESULT {
    // SAFETY: the object is alive, the arguments are as D3DX documents them, and a set's name is NULL or a string.
    guard("GetAnimationSetByName", || unsafe {
        args::create("ppAnimSet", set, || {
            let name = text::optional_name(name).ok_or_else(|| args::null("pName"))?;
            let has_name = |registered: &&Rc<RegisteredSet>| {
                let own_name = text::optional_name(registered.set.GetName());
                own_name.is_some_and(|own_name| own_name.to_bytes().eq_ignore_ascii_case(name.to_bytes()))
            };
            let sets = state(this).sets.clone();
            match sets.iter().find(has_name) {
                Some(registered) => Ok(registered.set.clone().into_raw().cast()),
                None => Err(Error::new(D3DERR_NOTFOUND, format_args!("no animation set is named {name:?}"))),
            }
        })
    })
}

unsafe extern "C" fn CloneAnimationController(
    this: *mut Boxed<Controller>,
    outputs: u32,
    sets: u32,
    tracks: u32,
    events: u32,
    clone: *mut *mut ID3DXAnimationController,
) -> HRESULT {
    let limits = Limits { outputs, sets, tracks, events };
    // SAFETY: the object is alive, and the output is NULL or has room.
    guard("CloneAnimationController", || unsafe {
        args::create("ppAnimController", clone, || {
            if limits.has_zero() {
                return Err(invalid!("a controller needs room for at least one output, set, track and event"));
            }
            Ok(Boxed::value(this).clone_with(limits)?.into_raw().cast())
        })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateAnimationController(
    outputs: u32,
    sets: u32,
    tracks: u32,
    events: u32,
    controller: *mut *mut ID3DXAnimationController,
) -> HRESULT {
    let limits = Limits { outputs, sets, tracks, events };
    guard("D3DXCreateAnimationController", || {
        // Microsoft's then succeeds, and leaves the output alone.
        if limits.has_zero() || controller.is_null() {
            return Ok(());
        }
        // SAFETY: the output has room for a pointer.
        unsafe { args::create("ppAnimController", controller, || Ok(Controller::new(limits)?.into_raw().cast())) }
    })
}
