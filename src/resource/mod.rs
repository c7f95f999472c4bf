//! Buffers, textures and shader objects: their pools, their locks, and how their bytes reach the GPU.

mod buffer;
mod clipped;
mod desc;
mod dirty;
mod image;
mod indices;
mod lock;
mod memory;
mod mirror;
mod shadow;
mod stale;
mod texture;

use std::cell::Cell;
use std::sync::Arc;

pub use buffer::Buffer;
pub use clipped::ViewportMap;
pub use desc::{BufferDesc, LockFlags, Pool, Shape, TextureDesc, Usage};
pub use indices::{IndexBounds, Indices};
pub use lock::{LockArea, Locked};
pub use memory::Memory;
pub use mirror::Reading;
pub use texture::{Surface, Texture};

use crate::shader::Bytecode;

pub struct Shader {
    pub code: Arc<Bytecode>,
    /// Whether a draw has failed because the shader needs software vertex processing.
    pub was_refused: Cell<bool>,
    pub _ticket: crate::gpu::ShaderTicket,
}
