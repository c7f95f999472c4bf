//! Vertex layouts: which bytes of which stream hold a vertex's position, normal, colours and so on.
//!
//! A program gives a layout as a list of elements, or as an [`fvf`] code that is short for one. Both become a
//! [`Declaration`], so nothing later knows the difference.

mod declaration;
mod element;
pub mod fvf;

pub use declaration::Declaration;
pub use element::{Element, ElementType, Semantic};
