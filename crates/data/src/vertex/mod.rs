//! Vertex layouts: FVF codes and declarations become one type, whose elements can be decoded and encoded.

mod declaration;
mod element;
pub mod fvf;

pub use declaration::Declaration;
pub use element::{Element, ElementType, Semantic};
