//! `IDirect3DDevice9` and `IDirect3DDevice9Ex`.
//!
//! Their 134 methods are sorted by job. Each reads its pointers, calls one method of [`Device`](crate::device::Device), and
//! writes the outputs. In a body, `device` is the locked device.

mod create;
mod draw;
mod extended;
mod general;
mod present;
mod shaders;
mod state;
mod transfer;

pub use create::*;
pub use draw::*;
pub use extended::*;
pub use general::*;
pub use present::*;
pub use shaders::*;
pub use state::*;
pub use transfer::*;
