//! Locks, as guards that lend a resource's bytes and unlock when they are dropped.
//!
//! A `&mut [u8]` promises that nothing else touches those bytes. Direct3D promises no such thing: its locks nest, a
//! texture and its surface are two doors to one memory, and a draw reads whatever is bound. The compiler cannot see
//! through those, so the thread keeps a list of its guards, and two rules are checked as it runs:
//!
//! - A resource has one guard at a time. A texture with all its faces, levels and surfaces is one resource.
//! - While any guard lives, each call that may read, write or move the content of a resource is refused with
//!   `D3DERR_INVALIDCALL`: draws, clears, copies, presents, resets and changes of target. Other state can be set, and
//!   other resources created and locked.
//!
//! The compiler checks the rest. This is right:
//!
//! ```
//! # use d3d9_wgpu_safe::*;
//! fn fill(buffer: VertexBuffer) -> Result {
//!     let mut bytes = buffer.lock::<u8>(.., LockFlags::DISCARD)?;
//!     bytes[0] = 1;
//!     drop(bytes);
//!     drop(buffer);
//!     Ok(())
//! }
//! ```
//!
//! A guard cannot outlive its resource:
//!
//! ```compile_fail,E0505
//! # use d3d9_wgpu_safe::*;
//! fn fill(buffer: VertexBuffer) -> Result {
//!     let mut bytes = buffer.lock::<u8>(.., LockFlags::DISCARD)?;
//!     drop(buffer);
//!     bytes[0] = 1;
//!     Ok(())
//! }
//! ```
//!
//! Its bytes cannot outlive it:
//!
//! ```compile_fail,E0505
//! # use d3d9_wgpu_safe::*;
//! fn fill(texture: &Texture) -> Result {
//!     let mut texels = texture.lock_rect(0, None, LockFlags::empty())?;
//!     let row = texels.row_mut::<u8>(0);
//!     drop(texels);
//!     row[0] = 1;
//!     Ok(())
//! }
//! ```
//!
//! A read-only guard cannot write:
//!
//! ```compile_fail,E0594
//! # use d3d9_wgpu_safe::*;
//! fn fill(buffer: &VertexBuffer) -> Result {
//!     let mut bytes = buffer.read::<u8>(..)?;
//!     bytes[0] = 1;
//!     Ok(())
//! }
//! ```
//!
//! Any bytes must be a valid element, which rules out `bool`, references and padding:
//!
//! ```compile_fail,E0277
//! # use d3d9_wgpu_safe::*;
//! fn first(buffer: &VertexBuffer) -> Result<bool> {
//!     Ok(buffer.read::<bool>(..)?[0])
//! }
//! ```
//!
//! And a guard stays on its thread:
//!
//! ```compile_fail,E0277
//! # use d3d9_wgpu_safe::*;
//! fn give_away(bytes: BufferLock<'static, u8>) {
//!     std::thread::spawn(move || drop(bytes));
//! }
//! ```

mod buffer;
mod exclusion;
mod layout;
mod texels;

pub use buffer::{BufferLock, BufferReadLock};
pub(crate) use buffer::{LockableBuffer, lock_buffer, read_buffer};
pub use exclusion::while_unlocked;
pub(crate) use layout::TexelArea;
pub use texels::{DeviceContext, TexelLock, TexelReadLock};
pub(crate) use texels::{LockableLevel, lock_texels, read_texels};

use d3d9_wgpu_sys::invalid;

use crate::{LockFlags, Result};

/// The memory of a read-only lock may be protected, so it never becomes a `&mut`.
fn check_writable(flags: LockFlags) -> Result {
    if flags.contains(LockFlags::READ_ONLY) {
        return Err(invalid!("a guard that can write takes no READ_ONLY; use read, read_rect or read_box"));
    }
    Ok(())
}
