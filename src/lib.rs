//! Direct3D 9 as a C-ABI library, on wgpu. `docs/architecture.md` explains how the modules fit together.
#![deny(unsafe_code)]
// Direct3D spells some constants in mixed case.
#![allow(non_upper_case_globals)]

mod adapter;
pub mod api;
mod cache;
mod device;
mod error;
mod format;
mod geometry;
mod gpu;
mod object;
mod resource;
mod shader;
mod state;
#[allow(non_camel_case_types, non_snake_case, unsafe_code, clippy::all)]
#[rustfmt::skip]
pub mod sys;
mod vertex;
mod window;
