//! Keyframed animation, and playing it.
//!
//! A *curve* is the keys of one frame's scale, rotation or translation, and an *animation* is one frame's three curves.
//! An [`AnimationSet`] is one motion, such as a walk, with an animation for each frame that it moves. A [`Timeline`]
//! has *tracks*, each of which is at some position in a set, and *events* that change the tracks as time passes. A
//! [`Blend`] mixes the poses that the tracks give one frame.

mod blend;
mod callbacks;
pub mod compressed;
mod curves;
mod set;
mod timeline;

pub use blend::{Blend, Priority};
pub use callbacks::{Direction, Schedule, Span};
pub use curves::{Curves, Key, Pose};
pub use set::{Animation, AnimationSet, Playback, Timing};
pub use timeline::{Change, Event, Handle, Timeline, Track, Transition, Variable};
