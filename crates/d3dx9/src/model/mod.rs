//! Models in `.x` files: one mesh, or a hierarchy of frames with its meshes and animation.
//!
//! `d3d9-wgpu-assets` makes plain data of a file's objects. Here that becomes meshes on a device, buffers of materials,
//! and frames that the application allocates; and the other way round, to save.

mod frames;
mod hierarchy;
mod loading;
mod materials;
mod saving;
