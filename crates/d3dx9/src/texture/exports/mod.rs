//! The functions of `d3dx9tex.h`. Each turns its pointers into values and calls the safe code beside this module.
//!
//! An `unsafe` block with no comment of its own relies on the export's contract: each pointer is NULL, or points at
//! what Microsoft's documentation says.

mod arguments;
mod create;
mod from_file;
mod from_file_ex;
mod load;
mod memory;
mod process;
mod save;

pub(crate) use arguments::object;
