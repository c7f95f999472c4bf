//! Triangle meshes as plain data, and what D3DX computes from them.
//!
//! A [`Geometry`] is vertices of one [`Layout`], faces that index them, and an *attribute* for each face, which is
//! usually the number of its material. The faces of one attribute are a *subset*. Edge `n` of a face runs from its
//! corner `n` to the next. Three tables come up throughout:
//!
//! - An *adjacency* gives the face across each edge, or [`NONE`].
//! - *Point reps* give each vertex the one vertex that stands for all those at its place.
//! - A *remap* gives each new face or vertex its old number.

pub mod adjacency;
pub mod bounds;
pub mod clean;
pub mod concatenate;
mod convert;
pub mod frames;
mod geometry;
mod layout;
mod lists;
pub mod optimize;
mod order;
pub mod rays;
mod sets;
pub mod shapes;
pub mod skin;
pub mod split;
pub mod strips;
pub mod weld;

pub use geometry::{Geometry, check_indices, is_unused};
pub use layout::{END, Layout, vertex_size};

/// The vertex at each corner. A face that is unused has [`NONE`] there, and optimising removes it.
pub type Face = [u32; 3];

/// The face across each edge: one row of an adjacency.
pub type Neighbours = [u32; 3];

/// No face, vertex or bone: D3DX's `UNUSED32`.
pub const NONE: u32 = u32::MAX;

/// The most vertices or faces of a mesh with 16-bit indices.
pub const MAX_16_BIT: usize = 65534;

/// The corner or edge after this one.
#[inline]
fn next(corner: usize) -> usize {
    if corner == 2 { 0 } else { corner + 1 }
}

/// The corner or edge before this one.
#[inline]
fn previous(corner: usize) -> usize {
    if corner == 0 { 2 } else { corner - 1 }
}

#[cfg(test)]
mod tests;
