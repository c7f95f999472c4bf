//! Direct3D 9 as a C-ABI library, on wgpu. `docs/architecture.md` explains how the modules fit together.
#![deny(unsafe_code)]
// Direct3D spells some constants in mixed case.
#![allow(non_upper_case_globals)]

mod adapter;
pub mod api;
mod cache;
mod device;
mod error;
mod gpu;
mod object;
mod resource;
mod state;
mod window;

use d3d9_wgpu_data::{bits, format, geometry, vertex};
use d3d9_wgpu_shader as shader;
pub use d3d9_wgpu_sys as sys;
