//! The controller's methods that key, find and remove events. Where one gives a handle, 0 is a refusal or no event.

use d3d9_wgpu_assets::animation::{Change, Event, Handle, Timeline, Transition, Variable};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Boxed;
use d3d9_wgpu_com::guard::{Plain, Status, guard};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{BOOL, E_FAIL, HRESULT, S_OK, invalid};

use super::controller::{Controller, state};

fn ramp(variable: Variable, value: f32, duration: f64, transition: D3DXTRANSITION_TYPE) -> Change {
    let is_eased = transition == D3DXTRANSITION_EASEINEASEOUT;
    let transition = if is_eased { Transition::EaseInEaseOut } else { Transition::Linear };
    Change::Ramp { variable, value, duration, transition }
}

/// # Safety
/// `this` is a living controller.
unsafe fn key(method: &'static str, this: *mut Boxed<Controller>, start: f64, change: Change) -> Handle {
    // SAFETY: the caller's promise.
    guard(method, || unsafe { state(this) }.timeline.key(start, change).map(Plain))
}

/// The handle of the event that `search` finds.
///
/// # Safety
/// `this` is a living controller.
unsafe fn find(
    method: &'static str,
    this: *mut Boxed<Controller>,
    search: impl FnOnce(&Timeline) -> Option<&Event>,
) -> Handle {
    // SAFETY: the caller's promise.
    guard(method, || Ok(Plain(search(&unsafe { state(this) }.timeline).map_or(0, |event| event.handle))))
}

/// The upcoming event that follows `after`, or the first where that is 0.
fn upcoming(timeline: &Timeline, track: Option<usize>, after: Handle) -> Option<&Event> {
    let mut events = timeline.upcoming(track);
    if after != 0 {
        events.find(|event| event.handle == after)?;
    }
    events.next()
}

fn living_event(timeline: &Timeline, handle: Handle) -> Result<Event> {
    timeline.event(handle).copied().ok_or_else(|| invalid!("{handle} is no event that is running or still to come"))
}

pub unsafe extern "C" fn KeyTrackSpeed(
    this: *mut Boxed<Controller>,
    track: u32,
    speed: f32,
    start: f64,
    duration: f64,
    transition: D3DXTRANSITION_TYPE,
) -> Handle {
    // SAFETY: a method is called on a living object.
    unsafe { key("KeyTrackSpeed", this, start, ramp(Variable::Speed(track as usize), speed, duration, transition)) }
}

pub unsafe extern "C" fn KeyTrackWeight(
    this: *mut Boxed<Controller>,
    track: u32,
    weight: f32,
    start: f64,
    duration: f64,
    transition: D3DXTRANSITION_TYPE,
) -> Handle {
    // SAFETY: a method is called on a living object.
    unsafe { key("KeyTrackWeight", this, start, ramp(Variable::Weight(track as usize), weight, duration, transition)) }
}

pub unsafe extern "C" fn KeyPriorityBlend(
    this: *mut Boxed<Controller>,
    blend: f32,
    start: f64,
    duration: f64,
    transition: D3DXTRANSITION_TYPE,
) -> Handle {
    // SAFETY: a method is called on a living object.
    unsafe { key("KeyPriorityBlend", this, start, ramp(Variable::PriorityBlend, blend, duration, transition)) }
}

pub unsafe extern "C" fn KeyTrackPosition(
    this: *mut Boxed<Controller>,
    track: u32,
    position: f64,
    start: f64,
) -> Handle {
    // SAFETY: a method is called on a living object.
    unsafe { key("KeyTrackPosition", this, start, Change::Position { track: track as usize, position }) }
}

pub unsafe extern "C" fn KeyTrackEnable(this: *mut Boxed<Controller>, track: u32, enable: BOOL, start: f64) -> Handle {
    // SAFETY: a method is called on a living object.
    unsafe { key("KeyTrackEnable", this, start, Change::Enable { track: track as usize, is_enabled: enable != 0 }) }
}

pub unsafe extern "C" fn UnkeyEvent(this: *mut Boxed<Controller>, handle: Handle) -> HRESULT {
    guard("UnkeyEvent", || {
        // SAFETY: a method is called on a living object.
        let timeline = &mut unsafe { state(this) }.timeline;
        living_event(timeline, handle)?;
        timeline.unkey(|event| event.handle == handle);
        Ok(())
    })
}

pub unsafe extern "C" fn UnkeyAllTrackEvents(this: *mut Boxed<Controller>, track: u32) -> HRESULT {
    guard("UnkeyAllTrackEvents", || {
        // SAFETY: a method is called on a living object.
        let timeline = &mut unsafe { state(this) }.timeline;
        timeline.track(track as usize)?;
        timeline.unkey(|event| event.change.track() == Some(track as usize));
        Ok(())
    })
}

pub unsafe extern "C" fn UnkeyAllPriorityBlends(this: *mut Boxed<Controller>) -> HRESULT {
    guard("UnkeyAllPriorityBlends", || {
        // SAFETY: a method is called on a living object.
        unsafe { state(this) }.timeline.unkey(|event| event.change.track().is_none());
        Ok(())
    })
}

/// Only a speed's and a weight's events take time, so no other is ever current.
pub unsafe extern "C" fn GetCurrentTrackEvent(
    this: *mut Boxed<Controller>,
    track: u32,
    kind: D3DXEVENT_TYPE,
) -> Handle {
    let variable = match kind {
        D3DXEVENT_TRACKSPEED => Variable::Speed(track as usize),
        D3DXEVENT_TRACKWEIGHT => Variable::Weight(track as usize),
        _ => return 0,
    };
    // SAFETY: a method is called on a living object.
    unsafe { find("GetCurrentTrackEvent", this, |timeline| timeline.running(variable)) }
}

pub unsafe extern "C" fn GetCurrentPriorityBlend(this: *mut Boxed<Controller>) -> Handle {
    // SAFETY: a method is called on a living object.
    unsafe { find("GetCurrentPriorityBlend", this, |timeline| timeline.running(Variable::PriorityBlend)) }
}

pub unsafe extern "C" fn GetUpcomingTrackEvent(this: *mut Boxed<Controller>, track: u32, after: Handle) -> Handle {
    // SAFETY: a method is called on a living object.
    unsafe { find("GetUpcomingTrackEvent", this, |timeline| upcoming(timeline, Some(track as usize), after)) }
}

pub unsafe extern "C" fn GetUpcomingPriorityBlend(this: *mut Boxed<Controller>, after: Handle) -> Handle {
    // SAFETY: a method is called on a living object.
    unsafe { find("GetUpcomingPriorityBlend", this, |timeline| upcoming(timeline, None, after)) }
}

/// `E_FAIL` is an answer here, which games wait for, so it is not logged.
pub unsafe extern "C" fn ValidateEvent(this: *mut Boxed<Controller>, handle: Handle) -> HRESULT {
    // SAFETY: a method is called on a living object.
    guard("ValidateEvent", || Ok(Status(unsafe { state(this) }.timeline.event(handle).map_or(E_FAIL, |_| S_OK))))
}

fn describe(event: &Event) -> D3DXEVENT_DESC {
    let track = event.change.track().map_or(u32::MAX, |track| track as u32);
    let mut desc = D3DXEVENT_DESC { Track: track, StartTime: event.start, ..Default::default() };
    match event.change {
        Change::Ramp { variable, value, duration, transition } => {
            desc.Type = match variable {
                Variable::Speed(_) => D3DXEVENT_TRACKSPEED,
                Variable::Weight(_) => D3DXEVENT_TRACKWEIGHT,
                Variable::PriorityBlend => D3DXEVENT_PRIORITYBLEND,
            };
            desc.Duration = duration;
            desc.Transition = match transition {
                Transition::Linear => D3DXTRANSITION_LINEAR,
                Transition::EaseInEaseOut => D3DXTRANSITION_EASEINEASEOUT,
            };
            // The speed lies in the same place.
            desc.__bindgen_anon_1.Weight = value;
        }
        Change::Position { position, .. } => {
            desc.Type = D3DXEVENT_TRACKPOSITION;
            desc.__bindgen_anon_1.Position = position;
        }
        Change::Enable { is_enabled, .. } => {
            desc.Type = D3DXEVENT_TRACKENABLE;
            desc.__bindgen_anon_1.Enable = is_enabled.into();
        }
    }
    desc
}

pub unsafe extern "C" fn GetEventDesc(
    this: *mut Boxed<Controller>,
    handle: Handle,
    desc: *mut D3DXEVENT_DESC,
) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    guard("GetEventDesc", || unsafe {
        args::write("pDesc", desc, || Ok(describe(&living_event(&state(this).timeline, handle)?)))
    })
}
