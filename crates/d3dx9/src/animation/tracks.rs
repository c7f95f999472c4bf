//! The controller's methods that read and set a track, or the priority blend, at once.

use d3d9_wgpu_assets::animation::{Priority, Track, Variable};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Boxed;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{BOOL, HRESULT, invalid};

use super::controller::{Controller, state};

fn priority_from_raw(priority: D3DXPRIORITY_TYPE) -> Result<Priority> {
    match priority {
        D3DXPRIORITY_LOW => Ok(Priority::Low),
        D3DXPRIORITY_HIGH => Ok(Priority::High),
        _ => Err(invalid!("{priority} is no D3DXPRIORITY_TYPE")),
    }
}

/// # Safety
/// `this` is a living controller.
unsafe fn change_track(this: *mut Boxed<Controller>, track: u32, change: impl FnOnce(&mut Track)) -> Result {
    // SAFETY: the caller's promise.
    unsafe { state(this) }.timeline.track_mut(track as usize).map(change)
}

pub unsafe extern "C" fn SetTrackAnimationSet(
    this: *mut Boxed<Controller>,
    track: u32,
    set: *mut ID3DXAnimationSet,
) -> HRESULT {
    guard("SetTrackAnimationSet", || {
        // SAFETY: a method is called on a living object.
        let mut state = unsafe { state(this) };
        state.timeline.track(track as usize)?;
        let registered = state.sets.iter().find(|registered| registered.set.as_raw() == set).cloned();
        let registered = registered.ok_or_else(|| invalid!("the set is not registered with this controller"))?;
        state.track_sets.insert(track as usize, registered);
        Ok(())
    })
}

pub unsafe extern "C" fn GetTrackAnimationSet(
    this: *mut Boxed<Controller>,
    track: u32,
    set: *mut *mut ID3DXAnimationSet,
) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    guard("GetTrackAnimationSet", || unsafe {
        args::create("ppAnimSet", set, || {
            state(this).timeline.track(track as usize)?;
            let playing = state(this).track_sets.get(&(track as usize)).cloned();
            Ok(playing.map_or(std::ptr::null_mut(), |playing| playing.set.clone().into_raw().cast()))
        })
    })
}

pub unsafe extern "C" fn SetTrackPriority(this: *mut Boxed<Controller>, track: u32, priority: u32) -> HRESULT {
    guard("SetTrackPriority", || {
        let priority = priority_from_raw(priority)?;
        // SAFETY: a method is called on a living object.
        unsafe { change_track(this, track, |track| track.priority = priority) }
    })
}

pub unsafe extern "C" fn SetTrackSpeed(this: *mut Boxed<Controller>, track: u32, speed: f32) -> HRESULT {
    // SAFETY: a method is called on a living object.
    guard("SetTrackSpeed", || unsafe { state(this) }.timeline.set(Variable::Speed(track as usize), speed))
}

pub unsafe extern "C" fn SetTrackWeight(this: *mut Boxed<Controller>, track: u32, weight: f32) -> HRESULT {
    // SAFETY: a method is called on a living object.
    guard("SetTrackWeight", || unsafe { state(this) }.timeline.set(Variable::Weight(track as usize), weight))
}

pub unsafe extern "C" fn SetTrackPosition(this: *mut Boxed<Controller>, track: u32, position: f64) -> HRESULT {
    // SAFETY: a method is called on a living object.
    guard("SetTrackPosition", || unsafe { change_track(this, track, |track| track.position = position) })
}

pub unsafe extern "C" fn SetTrackEnable(this: *mut Boxed<Controller>, track: u32, enable: BOOL) -> HRESULT {
    // SAFETY: a method is called on a living object.
    guard("SetTrackEnable", || unsafe { change_track(this, track, |track| track.is_enabled = enable != 0) })
}

pub unsafe extern "C" fn SetTrackDesc(this: *mut Boxed<Controller>, track: u32, desc: *mut D3DXTRACK_DESC) -> HRESULT {
    let index = track as usize;
    // SAFETY: the object is alive, and `desc` is NULL or a description.
    guard("SetTrackDesc", || unsafe {
        let desc = args::read("pDesc", desc)?;
        let priority = priority_from_raw(desc.Priority)?;
        let timeline = &mut state(this).timeline;
        timeline.set(Variable::Speed(index), desc.Speed)?;
        timeline.set(Variable::Weight(index), desc.Weight)?;
        let track = timeline.track_mut(index)?;
        *track = Track { priority, position: desc.Position, is_enabled: desc.Enable != 0, ..*track };
        Ok(())
    })
}

pub unsafe extern "C" fn GetTrackDesc(this: *mut Boxed<Controller>, track: u32, desc: *mut D3DXTRACK_DESC) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    guard("GetTrackDesc", || unsafe {
        args::write("pDesc", desc, || {
            let track = *state(this).timeline.track(track as usize)?;
            Ok(D3DXTRACK_DESC {
                Priority: if track.priority == Priority::High { D3DXPRIORITY_HIGH } else { D3DXPRIORITY_LOW },
                Weight: track.weight,
                Speed: track.speed,
                Position: track.position,
                Enable: track.is_enabled.into(),
            })
        })
    })
}

pub unsafe extern "C" fn SetPriorityBlend(this: *mut Boxed<Controller>, blend: f32) -> HRESULT {
    guard("SetPriorityBlend", || {
        if !(0.0..=1.0).contains(&blend) {
            return Err(invalid!("the priority blend {blend} is not from 0 to 1"));
        }
        // SAFETY: a method is called on a living object.
        unsafe { state(this) }.timeline.set(Variable::PriorityBlend, blend)
    })
}

pub unsafe extern "C" fn GetPriorityBlend(this: *mut Boxed<Controller>) -> f32 {
    // SAFETY: a method is called on a living object.
    unsafe { Boxed::value(this) }.state.borrow().timeline.priority_blend()
}
