//! Buffers, textures and shader objects: their pools, their locks, and how their bytes reach the GPU.
//!
//! Direct3D lends the application a pointer, and wgpu takes only copies. So a resource that can be locked has [`Memory`]
//! at a fixed address, and the GPU has a second copy. The rest of this layer notes where the two differ.
//!
//! | | Its memory and locks | Where the GPU's copy differs | The GPU's copy |
//! |---|---|---|---|
//! | [`Buffer`] | `buffer` | `stale`, `shadow` | `mirror` |
//! | [`Texture`] | `texture`, `lock` | `dirty` | `image` |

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
pub use mirror::BufferRead;
pub use texture::{Stored, Surface, Texture};

use crate::gpu::ShaderTicket;
use crate::shader::Bytecode;

/// A vertex or pixel shader, as it was created.
pub struct Shader {
    pub code: Arc<Bytecode>,
    /// Whether a draw has failed because the shader needs software vertex processing.
    pub was_refused: Cell<bool>,
    /// Counts it among the live shaders, by whose number the caches of programs and pipelines are sized.
    pub ticket: ShaderTicket,
}
