//! Pure functions from Direct3D 9's shaders and fixed-function state to WGSL, and to an interpreter.
//!
//! A stage is either [`Bytecode`] or a key of [`fixed`] function, and both lower to one [`ir`]. A [`ProgramKey`] names
//! a vertex stage, a pixel stage, and everything else that decides their code. [`link()`] turns it into a [`Program`]:
//!
//! 1. `epilogue` lowers each stage and adds what Direct3D does around it, such as fog and the alpha test. `sampling`
//!    spells out each sample for the texture that is bound.
//! 2. `varyings` gives a location to whatever the pixel stage reads, and the vertex stage loses the rest.
//! 3. [`uniform`] lists the constants that are left, and `wgsl` prints the module.
//!
//! `ProcessVertices` lowers a [`ProcessingKey`] instead, and runs it on the [`cpu`].
#![forbid(unsafe_code)]
// Direct3D spells some constants in mixed case.
#![allow(non_upper_case_globals)]

pub mod binding;
mod builtin;
pub mod bytecode;
pub mod cpu;
mod epilogue;
pub mod fixed;
pub mod ir;
mod key;
mod link;
mod processing;
mod sampling;
#[cfg(test)]
mod tests;
pub mod uniform;
mod varyings;
mod wgsl;
mod wrapping;

pub use builtin::Builtin;
pub use bytecode::{Bytecode, HARDWARE_FLOAT_CONSTANTS, SOFTWARE_FLOAT_CONSTANTS, Variant};
pub use key::{AlphaTest, Fog, FogDepth, PixelStage, ProgramKey, VertexStage, Wrapping};
pub use link::{Program, Stages, link};
pub use processing::ProcessingKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Vertex,
    Pixel,
}
