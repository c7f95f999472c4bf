//! D3DX's math, in glam's types.
//!
//! Direct3D writes a vector as a row with the matrix on its right, and glam as a column with the matrix on its left.
//! The two lay a matrix out alike in memory, so a row there is an axis here, and `first * second` there is
//! `second * first` here. Only what glam lacks is written out, or does otherwise: D3DX gives zero, not NaN, for the
//! direction of nothing, and accepts quaternions of any length.

pub mod camera;
pub mod color;
pub mod float16;
pub mod harmonics;
pub mod matrix;
pub mod plane;
pub mod quaternion;
pub mod vector;
