//! What every library of COM objects needs at its C boundary. It exports no symbol.
//!
//! An entry point runs its body in [`guard::guard`] and reaches its pointers through [`args`] and [`text`]. A refusal leaves its
//! sentence in [`reason`] and in [`logging`], and a bug of the library is counted in [`fault`]. [`vtable!`] makes the
//! entry points into methods, and [`boxed`] makes a Rust value into an object that has them.

pub mod args;
pub mod boxed;
pub mod fault;
pub mod files;
pub mod guard;
pub mod logging;
pub mod owned;
pub mod reason;
pub mod text;
pub mod vtable;
