//! `d3dx9shader.h` and `d3dcompiler.h`: shaders from source, and what programs ask about bytecode.

mod blob;
mod bytecode;
mod compile;
mod constant_table;
mod constants;
mod d3dcompiler;
mod profiles;
pub mod source;
mod texture_shader;

pub use constant_table::ConstantTable;
