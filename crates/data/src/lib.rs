//! The layouts of Direct3D's data: how texels and vertices lie in memory, and the regions that name parts of a texture.
//!
//! Everything here is a table or a pure function over slices. It knows no device and no GPU.
#![forbid(unsafe_code)]
// Direct3D spells some constants in mixed case.
#![allow(non_upper_case_globals)]

pub mod bits;
pub mod change;
pub mod flags;
pub mod format;
pub mod geometry;
mod number;
pub mod vertex;
