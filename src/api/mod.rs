//! The C functions: one for each method of Direct3D 9, and those that this library adds.
//!
//! This layer turns pointers into Rust values and a `Result` into an `HRESULT`. It holds no rule of Direct3D. A function
//! locks its object's device, reads its arguments, calls the device, and writes its outputs. The same function is the flat
//! export and the slot of the vtable, and its comment becomes that of `d3d9_wgpu.h`.
//!
//! # Safety
//!
//! Every function is unsafe as a whole, for one reason. Its caller promises that:
//!
//! - each object is NULL, or one of this library's that is still held or bound;
//! - each other pointer is NULL, or points at as much memory as its type and the call's counts say;
//! - each handler, window and piece of memory that the library is given to keep stays valid until it is taken back.
//!
//! NULL, misalignment, and an object of the wrong kind or of another device are all checked for.
#![allow(unsafe_code, unsafe_op_in_unsafe_fn, non_snake_case)]
// `Ok(action())` is how a call that cannot fail answers.
#![allow(clippy::unit_arg)]

/// The safety section of an exported function. It is a macro so that cbindgen leaves it out of the C header.
macro_rules! safety {
    () => {
        "\n# Safety\nThe arguments keep [the promises of every call](crate::api#safety)."
    };
}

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
