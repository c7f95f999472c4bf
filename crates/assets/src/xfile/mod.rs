//! `.x` files, DirectX's format for models.
//!
//! The format itself knows nothing of meshes. A file is a tree of *data objects*, each of which has a *template* that
//! names its members, much as a struct has a type. [`read`] and [`write()`] go between a file's bytes and such a tree,
//! the [`Document`]. The standard templates give some objects a meaning, and [`model`] makes meshes, materials and
//! animation of those.

mod document;
mod fields;
mod limits;
pub mod model;
mod standard;
mod syntax;
mod template;

pub use document::{Child, Document, Object, ObjectIndex, Place};
pub use limits::{MAX_BYTES, MAX_OBJECTS};
pub use standard::{Kind, TEMPLATES as STANDARD_TEMPLATES};
pub use syntax::{Encoding, read, write};
pub use template::{Id, Templates};

#[cfg(test)]
mod tests;
