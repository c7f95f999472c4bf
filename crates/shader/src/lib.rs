//! Pure functions from bytecode or fixed-function state to a program.
//!
//! [`bytecode`] and [`fixed`] lower a stage to the [`ir`]. [`link`] joins two stages, adds what Direct3D does around
//! them and prints WGSL; [`cpu`] interprets a vertex stage for `ProcessVertices`.
#![forbid(unsafe_code)]
// Direct3D spells some constants in mixed case.
#![allow(non_upper_case_globals)]

pub mod binding;
mod builtin;
mod bytecode;
pub mod cpu;
mod epilogue;
pub mod fixed;
pub mod ir;
mod key;
mod link;
mod processing;
mod sampling;
mod series;
#[cfg(test)]
mod tests;
pub mod uniform;
mod varyings;
mod wgsl;
mod wrapping;

pub use builtin::Builtin;
pub use bytecode::{Bytecode, HARDWARE_FLOAT_CONSTANTS, SOFTWARE_FLOAT_CONSTANTS, Variant};
pub use key::{AlphaTest, Fog, FogDepth, PixelStage, ProgramKey, VertexStage, Wrapping};
pub use link::{Program, link};
pub use processing::ProcessingKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Vertex,
    Pixel,
}
