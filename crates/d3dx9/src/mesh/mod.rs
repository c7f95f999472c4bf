//! `ID3DXMesh`, and the functions of `d3dx9mesh.h` and `d3dx9shape.h` that work on one.
//!
//! A [`Mesh`] keeps its vertices and indices in the device's buffers, where the application may change them at any
//! time. So each operation reads them into a [`Geometry`](d3d9_wgpu_assets::mesh::Geometry), lets `d3d9-wgpu-assets`
//! compute, and writes the result back or into a new mesh.
//!
//! An `unsafe` block in an entry point that has no comment of its own rests on the application's promise: `this` is a
//! living object, and each other pointer is NULL or what Microsoft's documentation asks for.

pub(crate) mod arguments;
pub(crate) mod buffers;
mod frames;
mod joining;
mod layouts;
mod mending;
mod methods;
mod object;
mod order;
mod rays;
mod shapes;

pub use object::Mesh;
