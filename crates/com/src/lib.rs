//! What every library of COM objects needs at its C boundary. It exports no symbol.
//!
//! An entry point runs its body in [`guard::guard`] and reaches its pointers through [`args`]. A refusal leaves its
//! sentence in [`reason`] and in [`logging`], and a bug of the library is counted in [`fault`]. [`vtable!`] makes the
//! entry points into methods.

pub mod args;
pub mod fault;
pub mod guard;
pub mod logging;
pub mod owned;
pub mod reason;
pub mod vtable;
