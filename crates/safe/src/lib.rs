//! Direct3D 9 and 9Ex for safe Rust, over any implementation's COM objects.
//!
//! Each interface has a wrapper that owns one reference: [`Device`] for `IDirect3DDevice9`, [`Texture`] for
//! `IDirect3DTexture9`, and so on. A method has its Direct3D name in snake case, less any `Get`, and a wrapper
//! dereferences to that of its base interface. A refusal is an [`Error`] with the `HRESULT` and a sentence.
//!
//! This crate creates no first object. The `d3d9-wgpu` crate re-exports it and adds `create`; for another
//! implementation, start from [`Object::from_raw`].
//!
//! # What keeps it safe
//!
//! - A pointer that Direct3D would follow for an unstated length is a slice here, and the length is checked.
//! - A lock is a guard that borrows its resource. While one lives, calls that could touch its bytes are refused:
//!   see [`lock`].
//! - Objects stay on their thread, and a window handle enters only through [`Window::from_raw`].
//!
//! An `unsafe` block with no comment of its own is a call through the vtable whose pointers all come from references
//! and locals of the types that Direct3D names.

mod buffer;
mod device;
mod direct3d;
pub mod lock;
mod marshal;
mod object;
mod query;
mod resource;
mod shader;
mod state_block;
mod surface;
mod swap_chain;
mod texture;
mod types;

pub use buffer::{IndexBuffer, VertexBuffer};
pub use bytemuck;
pub use d3d9_wgpu_com::owned::Com;
pub use d3d9_wgpu_data::flags::{LockFlags, Usage};
pub use d3d9_wgpu_sys::error::{Error, Result};
pub use device::{Clear, ComposeRects, Device, DeviceEx, Index, IndexedDraw, ProcessVertices, StreamSource};
pub use direct3d::{Direct3D, Direct3DEx};
pub use lock::{BufferLock, BufferReadLock, DeviceContext, TexelLock, TexelReadLock};
pub use object::{Object, Unknown};
pub use query::Query;
pub use resource::Resource;
pub use shader::{PixelShader, VertexDeclaration, VertexShader};
pub use state_block::StateBlock;
pub use surface::{Surface, Volume};
pub use swap_chain::{SwapChain, SwapChainEx};
pub use texture::{BaseTexture, CubeTexture, Texture, VolumeTexture};
pub use types::*;
