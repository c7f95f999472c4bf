//! What D3DX computes: math, image files and filters, model files, mesh algorithms and glyphs.
//!
//! Slices go in and vectors come out. Nothing here knows a device, a COM object or a file's path, so all of it can be
//! tested and fuzzed alone. `d3d9-wgpu-d3dx9` gives it Microsoft's names.
#![forbid(unsafe_code)]
// Direct3D spells some constants in mixed case.
#![allow(non_upper_case_globals)]

pub mod animation;
pub mod font;
pub mod image;
pub mod math;
pub mod mesh;
pub mod xfile;
