//! HLSL, from tokens to bytecode.
//!
//! 1. `parse` makes the [`syntax`] tree.
//! 2. `check` looks up names, chooses among overloads and spells out conversions, which gives the `typed` tree. That is
//!    a [`Module`], and it does not depend on a profile.
//! 3. `lower` runs an entry point on symbols instead of numbers. Calls, structures, arrays and most loops vanish, and
//!    what is left is a [`Program`](crate::program::Program).
//! 4. `uniforms` gives registers to the uniforms that the program reads, and the back end writes the tokens.

mod check;
mod intrinsics;
mod lower;
mod module;
mod parse;
pub mod syntax;
mod typed;
pub mod types;
mod uniforms;

pub use check::{Annotation, Constant, Global};
pub use module::{Formula, Module};
pub use parse::{MAX_NESTING, parse};
pub use typed::Component;
pub use uniforms::{Described, Layout, Lowered, table_type};

use crate::diagnostic::{Diagnostics, Result};
use crate::token::Source;

/// Compiles one entry point for a profile such as `ps_2_0`. `flags` are the `D3DXSHADER_` flags.
///
/// The bytecode has its constant table in it.
pub fn compile(
    source: &Source,
    entry: &str,
    profile: &str,
    flags: u32,
    warnings: &mut Diagnostics,
) -> Result<Vec<u32>> {
    Module::analyse(&parse(source)?, flags, warnings)?.compile(entry, profile, warnings)
}
