//! The C boundary: pointers in, `HRESULT` out, and no rule of Direct3D.
//!
//! Every entry point is unsafe as a whole, for one reason: its caller promises that each pointer is null or points at
//! what its type says. The helpers in [`args`] and [`com`] rely on that promise and on nothing else.
#![allow(unsafe_code, unsafe_op_in_unsafe_fn, non_snake_case, clippy::missing_safety_doc)]
// `Ok(action())` is how a call that cannot fail answers.
#![allow(clippy::unit_arg)]

mod buffer;
mod com;
mod device;
mod diagnostics;
mod direct3d;
mod display;
mod exports;
mod ids;
mod private_data;
mod resource;
mod small_objects;
mod surface;
mod swap_chain;
mod texture;
mod vtable;
mod window;
mod xna;

pub use buffer::*;
pub(crate) use com::publish::vtable_of;
pub use device::*;
pub use diagnostics::*;
pub use direct3d::*;
pub use exports::*;
pub use private_data::*;
pub use resource::*;
pub use small_objects::*;
pub use surface::*;
pub use swap_chain::*;
pub use texture::*;
pub use window::*;
pub use xna::*;
