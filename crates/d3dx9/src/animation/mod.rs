//! Animation sets and the controller that plays them.
//!
//! `d3d9-wgpu-assets` has the keys, the clock and the blending. Here they get their COM interfaces, and the controller
//! reaches each set through its vtable, since the application may implement one itself.

mod compressed;
mod controller;
mod events;
mod keyframed;
mod playing;
mod set;
mod tracks;

pub use compressed::CompressedSet;
pub use controller::{Controller, Limits};
pub use set::Set;
