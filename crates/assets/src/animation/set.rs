//! An animation set: named animations that share one clock.
//!
//! A *position* is a time in seconds, of any size. The set's *period* ends at its latest key, and its playback says
//! what happens after that. A *periodic position* has the whole cycles taken off.

use std::collections::HashMap;
use std::ffi::{CStr, CString};

use d3d9_wgpu_sys::d3dx9::{D3DXPLAY_LOOP, D3DXPLAY_ONCE, D3DXPLAY_PINGPONG, D3DXPLAYBACK_TYPE};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;

use super::{Curves, Key, Pose, Schedule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Playback {
    Loop = D3DXPLAY_LOOP,
    Once = D3DXPLAY_ONCE,
    /// Forward and back again, so a cycle is two periods.
    PingPong = D3DXPLAY_PINGPONG,
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub ticks_per_second: f64,
    pub playback: Playback,
}

impl Timing {
    pub fn new(ticks_per_second: f64, playback: D3DXPLAYBACK_TYPE) -> Result<Self> {
        if !(ticks_per_second.is_finite() && ticks_per_second > 0.0) {
            return Err(invalid!("{ticks_per_second} ticks a second are not a number above 0"));
        }
        let playback = match playback {
            D3DXPLAY_LOOP => Playback::Loop,
            D3DXPLAY_ONCE => Playback::Once,
            D3DXPLAY_PINGPONG => Playback::PingPong,
            _ => return Err(invalid!("{playback} is no D3DXPLAYBACK_TYPE")),
        };
        Ok(Self { ticks_per_second, playback })
    }
}

#[derive(Clone, Debug)]
pub struct Animation {
    /// Of the frame that it moves.
    pub name: CString,
    pub curves: Curves,
}

#[derive(Clone, Debug)]
pub struct AnimationSet {
    name: Option<CString>,
    timing: Timing,
    animations: Vec<Animation>,
    by_name: HashMap<CString, usize>,
    /// The times at which the application wants to be called, each with a word of its own.
    callbacks: Vec<Key<usize>>,
    /// The time of the latest key, in ticks.
    end: f32,
}

impl AnimationSet {
    pub fn new(name: Option<CString>, timing: Timing, callbacks: Vec<Key<usize>>) -> Self {
        let mut set = Self { name, timing, animations: Vec::new(), by_name: HashMap::new(), callbacks, end: 0.0 };
        set.find_end();
        set
    }

    fn find_end(&mut self) {
        let of_animations = self.animations.iter().map(|animation| animation.curves.end());
        self.end = of_animations.chain(self.callbacks.iter().map(|key| key.time)).fold(0.0, f32::max);
    }

    pub fn name(&self) -> Option<&CStr> {
        self.name.as_deref()
    }

    pub fn timing(&self) -> Timing {
        self.timing
    }

    pub fn animations(&self) -> &[Animation] {
        &self.animations
    }

    pub fn animation(&self, index: usize) -> Result<&Animation> {
        let count = self.animations.len();
        self.animations.get(index).ok_or_else(|| invalid!("animation {index} is not among the set's {count}"))
    }

    pub fn index_of(&self, name: &CStr) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    /// Gives the new animation's index.
    pub fn add(&mut self, name: CString, curves: Curves) -> Result<usize> {
        if self.by_name.contains_key(&name) {
            return Err(invalid!("the set already has an animation named {name:?}"));
        }
        let index = self.animations.len();
        self.end = self.end.max(curves.end());
        self.by_name.insert(name.clone(), index);
        self.animations.push(Animation { name, curves });
        Ok(index)
    }

    /// The later animations each move down by one.
    pub fn remove(&mut self, index: usize) -> Result {
        self.animation(index)?;
        self.by_name.remove(&self.animations.remove(index).name);
        for later in self.by_name.values_mut().filter(|other| **other > index) {
            *later -= 1;
        }
        self.find_end();
        Ok(())
    }

    pub fn change_curves(&mut self, index: usize, change: impl FnOnce(&mut Curves) -> Result) -> Result {
        let old_end = self.animation(index)?.curves.end();
        let curves = &mut self.animations[index].curves;
        change(curves)?;
        if curves.end() != old_end {
            self.find_end();
        }
        Ok(())
    }

    pub fn callbacks(&self) -> &[Key<usize>] {
        &self.callbacks
    }

    pub fn change_callbacks(&mut self, change: impl FnOnce(&mut [Key<usize>]) -> Result) -> Result {
        change(&mut self.callbacks)?;
        self.find_end();
        Ok(())
    }

    pub fn schedule(&self) -> Schedule {
        Schedule::new(&self.callbacks, self.timing, self.period())
    }

    /// In seconds. A set with no length has a period of 1.
    pub fn period(&self) -> f64 {
        if self.end > 0.0 { f64::from(self.end) / self.timing.ticks_per_second } else { 1.0 }
    }

    pub fn periodic_position(&self, position: f64) -> f64 {
        match self.timing.playback {
            Playback::Loop => position.rem_euclid(self.period()),
            Playback::Once => position.min(self.period()).max(0.0),
            Playback::PingPong => position.rem_euclid(2.0 * self.period()),
        }
    }

    pub fn pose(&self, animation: usize, periodic_position: f64) -> Result<Pose> {
        let seconds = match self.timing.playback {
            Playback::PingPong => periodic_position.min(2.0 * self.period() - periodic_position),
            _ => periodic_position,
        };
        Ok(self.animation(animation)?.curves.pose((seconds * self.timing.ticks_per_second) as f32))
    }
}
