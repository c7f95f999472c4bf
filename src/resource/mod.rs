//! Buffers, textures and shader objects: their pools, their locks, and how their bytes reach the GPU.

mod buffer;
mod clipped;
mod desc;
mod dirty;
mod image;
mod lock;
mod memory;
mod texture;

use std::cell::Cell;
use std::sync::Arc;

pub use buffer::Buffer;
pub use clipped::ViewportMap;
pub use desc::{BufferDesc, LockFlags, Pool, Shape, TextureDesc, Usage};
pub use lock::{LockArea, Locked};
pub use memory::Memory;
pub use texture::{Surface, Texture};

use crate::shader::Bytecode;

pub struct Shader {
    pub code: Arc<Bytecode>,
    /// Whether a draw has failed because the shader needs software vertex processing.
    pub was_refused: Cell<bool>,
}
