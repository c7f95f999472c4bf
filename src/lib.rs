//! Direct3D 9 on wgpu: a C-ABI library, and a safe Rust API over it.
//!
//! [`create`] gives the first object, and everything else comes from that. This draws a triangle with no window, and
//! reads a pixel back:
//!
//! ```
//! use d3d9_wgpu::*;
//!
//! # fn main() -> Result {
//! let parameters = PresentParameters { width: 64, height: 64, format: Format::A8R8G8B8, ..Default::default() };
//! let device = create()?.create_device(&DeviceDesc::default(), &parameters)?;
//!
//! // With `XYZRHW`, positions are in pixels. A vertex that has no colour is white.
//! let triangle: [[f32; 4]; 3] = [[0.0, 0.0, 0.0, 1.0], [64.0, 0.0, 0.0, 1.0], [0.0, 64.0, 0.0, 1.0]];
//! device.set_fvf(Fvf::XYZRHW)?;
//! device.clear(&Clear::color(Color::BLACK))?;
//! device.begin_scene()?;
//! device.draw_primitive_up(PrimitiveType::TRIANGLE_LIST, &triangle)?;
//! device.end_scene()?;
//!
//! let desc = PlainSurfaceDesc { width: 64, height: 64, ..Default::default() };
//! let copy = device.create_offscreen_plain_surface(&desc)?;
//! device.get_render_target_data(&device.back_buffer(0, 0)?, &copy)?;
//! let picture = copy.read_rect(None)?;
//! assert_eq!(picture.row::<Color>(8)[8], Color::WHITE);
//! assert_eq!(picture.row::<Color>(56)[56], Color::BLACK);
//! # Ok(())
//! # }
//! ```
//!
//! | Look at | For |
//! |---|---|
//! | [`Device`], [`Texture`], [`VertexBuffer`] and their kin | Each method of Direct3D 9 and 9Ex, in snake case |
//! | [`lock`] | The rules of lock guards |
//! | [`wrap_window`] | Drawing in a window of winit or another toolkit |
//! | [`DeviceExt`], [`BufferExt`] | What this library adds: counters, forced device loss, XNA's buffers |
//! | [`api`], [`sys`] | The C functions and types, with raw pointers |
//!
//! In the repository, `docs/rust.md` is the guide, and `docs/architecture.md` explains how the modules fit together.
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
mod rust;
mod state;
mod window;

// Naming a crate is what links its exports.
#[cfg(feature = "d3d8")]
use d3d9_wgpu_d3d8 as _;
#[cfg(feature = "d3dx9")]
use d3d9_wgpu_d3dx9 as _;
use d3d9_wgpu_data::{bits, format, geometry, vertex};
pub use d3d9_wgpu_safe::*;
use d3d9_wgpu_shader as shader;
pub use d3d9_wgpu_sys as sys;
#[cfg(feature = "win32")]
use d3d9_wgpu_win32 as _;
pub use rust::*;
