//! `AdvanceTime`: it moves the tracks, then calls the handler for each callback key that they have passed, and last
//! blends the tracks into the outputs.

use std::cell::RefCell;
use std::ffi::c_void;
use std::ptr;
use std::rc::Rc;

use d3d9_wgpu_assets::animation::{Blend, Direction, Pose, Span, Track};
use d3d9_wgpu_com::boxed::{Boxed, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_sys::HRESULT;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;

use super::Set;
use super::controller::{Controller, Outputs, state};
use crate::math::values::store;
use crate::text;

/// Which of a set's animations moves which output.
#[derive(Clone, Copy)]
struct Binding {
    animation: u32,
    output: usize,
}

/// What bindings hold for. They are found again when this changes.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    output_count: usize,
    revision: u32,
}

pub struct RegisteredSet {
    pub set: Com<ID3DXAnimationSet>,
    bindings: RefCell<Option<(Stamp, Rc<[Binding]>)>>,
}

impl RegisteredSet {
    pub fn new(set: Com<ID3DXAnimationSet>) -> Rc<Self> {
        Rc::new(Self { set, bindings: RefCell::new(None) })
    }

    fn bindings(&self, outputs: &Outputs) -> Result<Rc<[Binding]>> {
        // SAFETY: the set is alive.
        let count = unsafe { self.set.GetNumAnimations() };
        // SAFETY: the set is alive.
        let revision = unsafe { Set::inspect(self.set.as_raw(), Set::revision) }.unwrap_or(count);
        let stamp = Stamp { output_count: outputs.in_order.len(), revision };
        if let Some((known_stamp, bindings)) = &*self.bindings.borrow()
            && *known_stamp == stamp
        {
            return Ok(bindings.clone());
        }

        let mut bindings = Vec::new();
        for animation in 0..count {
            let mut name = ptr::null();
            // SAFETY: the set is alive, and the name that it gives is NULL or a string.
            let name =
                unsafe { self.set.GetAnimationNameByIndex(animation, &mut name).map(|()| text::optional_name(name)) }?;
            if let Some(&output) = name.and_then(|name| outputs.by_name.get(name)) {
                bindings.push(Binding { animation, output });
            }
        }
        let bindings: Rc<[Binding]> = bindings.into();
        self.bindings.replace(Some((stamp, bindings.clone())));
        Ok(bindings)
    }

    /// Adds the poses of a track that plays this set to the blends of the outputs.
    fn add_poses(&self, track: Track, outputs: &Outputs, blends: &mut [Blend]) -> Result {
        // SAFETY: the set is alive.
        let position = unsafe { self.set.GetPeriodicPosition(track.position) };
        for binding in self.bindings(outputs)?.iter() {
            let mut pose = Pose::IDENTITY;
            let scale = (&raw mut pose.scale).cast();
            let rotation = (&raw mut pose.rotation).cast();
            let translation = (&raw mut pose.translation).cast();
            // SAFETY: the set is alive, and glam's vectors and quaternions are laid out as D3DX's.
            unsafe { self.set.GetSRT(position, binding.animation, scale, rotation, translation) }?;
            blends[binding.output].add(pose, track.weight, track.priority);
        }
        Ok(())
    }

    /// Gives `call` the data of each callback key that a track has passed.
    fn for_each_callback(&self, span: Span, mut call: impl FnMut(*mut c_void)) {
        // `GetCallback` cannot tell two keys at one position apart, so it is asked only of the application's sets.
        // SAFETY: the set is alive.
        if let Some(schedule) = unsafe { Set::inspect(self.set.as_raw(), |set| set.read().schedule()) } {
            for word in schedule.passed(span) {
                call(ptr::with_exposed_provenance_mut(word));
            }
            return;
        }

        let direction = span.direction();
        let mut flags = if direction == Direction::Backward { D3DXCALLBACK_SEARCH_BEHIND_INITIAL_POSITION } else { 0 };
        let mut passed = None;
        loop {
            let mut position = 0.0;
            let mut data = ptr::null_mut();
            // SAFETY: the set is alive, and both outputs have room.
            let found = unsafe { self.set.GetCallback(passed.unwrap_or(span.from), flags, &mut position, &mut data) };
            let is_new = passed.is_none_or(|passed| direction.is_before(passed, position));
            if found.is_err() || !is_new || !direction.is_before(position, span.to) {
                return;
            }
            call(data);
            passed = Some(position);
            flags |= D3DXCALLBACK_SEARCH_EXCLUDING_INITIAL_POSITION;
        }
    }
}

impl Controller {
    /// Each track that has a set, in order, with its number.
    fn playing_tracks(&self) -> Vec<(usize, Track, Rc<RegisteredSet>)> {
        let state = self.state.borrow();
        let tracks = state.timeline.tracks().iter().enumerate();
        tracks.filter_map(|(index, &track)| Some((index, track, state.track_sets.get(&index)?.clone()))).collect()
    }

    /// # Safety
    /// The registered outputs are still there.
    unsafe fn write_outputs(&self) -> Result {
        let outputs = self.state.borrow().outputs.clone();
        let priority_blend = self.state.borrow().timeline.priority_blend();
        let mut blends = vec![Blend::default(); outputs.in_order.len()];
        for (_, track, playing) in self.playing_tracks() {
            if track.is_enabled && track.weight != 0.0 {
                playing.add_poses(track, &outputs, &mut blends)?;
            }
        }
        for (output, blend) in outputs.in_order.iter().zip(&blends) {
            let Some(pose) = blend.pose(priority_blend) else { continue };
            // SAFETY: the caller's promise.
            unsafe {
                store(output.matrix, pose.matrix());
                store(output.scale, pose.scale);
                store(output.rotation, pose.rotation);
                store(output.translation, pose.translation);
            }
        }
        Ok(())
    }
}

pub unsafe extern "C" fn AdvanceTime(
    this: *mut Boxed<Controller>,
    seconds: f64,
    handler: *mut ID3DXAnimationCallbackHandler,
) -> HRESULT {
    // SAFETY: the object, its outputs and the handler are alive. The handler may release the controller.
    guard("AdvanceTime", || unsafe {
        let controller = Shared::from_this(this);
        let spans = state(this).timeline.advance(seconds)?;
        if !handler.is_null() {
            let with_set = |span: Span| Some((span, state(this).track_sets.get(&span.track)?.clone()));
            let played: Vec<_> = spans.into_iter().filter_map(with_set).collect();
            for (span, set) in played {
                set.for_each_callback(span, |data| _ = call_back!(handler, HandleCallback(span.track as u32, data)));
            }
        }
        controller.write_outputs()
    })
}

/// Each track keeps its place within its set's cycle.
pub unsafe extern "C" fn ResetTime(this: *mut Boxed<Controller>) -> HRESULT {
    // SAFETY: the object and its sets are alive.
    guard("ResetTime", || unsafe {
        for (index, track, playing) in Boxed::value(this).playing_tracks() {
            let position = playing.set.GetPeriodicPosition(track.position);
            state(this).timeline.track_mut(index)?.position = position;
        }
        state(this).timeline.reset_time();
        Ok(())
    })
}

pub unsafe extern "C" fn GetTime(this: *mut Boxed<Controller>) -> f64 {
    // SAFETY: a method is called on a living object.
    unsafe { Boxed::value(this) }.state.borrow().timeline.time()
}
