//! The most that a `.x` file may ask for. Each limit is far above what games ship, and docs/d3dx.md lists them.

use d3d9_wgpu_sys::E_OUTOFMEMORY;
use d3d9_wgpu_sys::error::{Error, Result};

/// Of a file, after it is decompressed.
pub const MAX_BYTES: usize = 256 << 20;
/// Of data objects and references together.
pub const MAX_OBJECTS: usize = 1 << 20;
/// How deeply objects may nest.
pub const MAX_DEPTH: usize = 1024;
pub const MAX_NAME_LENGTH: usize = 1024;

pub const MAX_TEMPLATES: usize = 4096;
/// How deeply templates may name each other.
pub const MAX_TEMPLATE_DEPTH: usize = 16;
/// Of one template. Each dimension of an array and each allowed child counts as a member.
pub const MAX_MEMBERS: usize = 256;

/// Of a model's data with every reference followed, and of the vertices or skin weights that are made from it.
pub const MAX_MODEL_BYTES: usize = 512 << 20;

#[cold]
pub fn out_of_memory() -> Error {
    Error::new(E_OUTOFMEMORY, "there is not enough memory")
}

/// Makes room for `more` items, or refuses where the process has run out of memory.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result {
    items.try_reserve(more).map_err(|_| out_of_memory())
}

/// `count` copies of a value, or a refusal where the process has run out of memory.
pub fn filled<T: Clone>(value: T, count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, count)?;
    items.resize(count, value);
    Ok(items)
}
