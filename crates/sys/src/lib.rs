//! Direct3D 9's constants, structs and vtables as Rust sees them.
//!
//! The C headers in `include/` are the source, and bindgen makes the Rust from them, so the two cannot disagree on a
//! layout. Beside them is [`error::Error`], the refusal that every other crate returns.

#[allow(non_camel_case_types, non_snake_case, non_upper_case_globals, clippy::all)]
#[rustfmt::skip]
mod d3d9;
pub mod error;

pub use d3d9::*;
