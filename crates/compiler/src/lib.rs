//! Shaders from source: the preprocessor, the assembler, HLSL, constant tables and effect files.
//!
//! Text or bytes go in and bytes come out. Nothing here knows a device or opens a file, so all of it can be tested and
//! fuzzed alone. `d3d9-wgpu-d3dx9` gives it Microsoft's names.
#![forbid(unsafe_code)]
// Direct3D spells some constants in mixed case.
#![allow(non_upper_case_globals)]

pub mod assembler;
pub mod codegen;
pub mod constant_table;
pub mod diagnostic;
pub mod disassembler;
pub mod effect;
pub mod hlsl;
pub mod inspect;
mod instruction;
pub mod job;
pub mod preprocess;
pub mod preshader;
pub mod profile;
pub mod program;
pub mod token;
