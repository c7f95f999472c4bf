//! Locks of buffers, surfaces and volumes.
//!
//! The resources know how to be locked. The device adds what they cannot know: the frame's number, the GPU, and whether
//! the next draw must look at its textures again.

use super::Device;
use crate::error::Result;
use crate::gpu::Subresource;
use crate::resource::{Buffer, LockArea, LockFlags, Locked, Texture};
use crate::state::Dirty;
use crate::sys::HDC;

impl Device {
    /// For a call that may change a texture's texels or its image. A texture that is not bound costs the next draw
    /// nothing, since binding it will raise the same bit.
    #[inline]
    pub(super) fn note_texture_change(&mut self, texture: &Texture) {
        if self.state.textures.iter().flatten().any(|bound| std::ptr::eq(&**bound, texture)) {
            self.state.dirty |= Dirty::TEXTURES;
        }
    }

    #[inline]
    pub fn lock_buffer(&self, buffer: &Buffer, offset: u32, size: u32, flags: LockFlags) -> Result<*mut u8> {
        buffer.lock(offset, size, flags, self.gpu.statistics.frames)
    }

    #[inline]
    pub fn unlock_buffer(&self, buffer: &Buffer) {
        buffer.unlock();
    }

    /// Locks a surface or a volume.
    pub fn lock_subresource(
        &mut self,
        texture: &Texture,
        subresource: Subresource,
        area: LockArea,
        flags: LockFlags,
    ) -> Result<Locked> {
        self.note_texture_change(texture);
        texture.lock(&mut self.gpu, subresource, area, flags)
    }

    pub fn unlock_subresource(&mut self, texture: &Texture, subresource: Subresource) -> Result {
        self.note_texture_change(texture);
        texture.unlock(&mut self.gpu, subresource)
    }

    /// Unlike its surfaces, a cube texture lets a surplus unlock pass (Wine's `test_lockrect_invalid`).
    pub fn unlock_cube_face(&mut self, texture: &Texture, subresource: Subresource) -> Result {
        if texture.desc.lockable && !texture.is_locked(subresource) {
            return Ok(());
        }
        self.unlock_subresource(texture, subresource)
    }

    /// `GetDC`, which is a lock of the whole surface.
    pub fn get_device_context(&mut self, texture: &Texture, subresource: Subresource) -> Result<HDC> {
        self.note_texture_change(texture);
        texture.get_context(&mut self.gpu, subresource)
    }

    pub fn release_device_context(&mut self, texture: &Texture, subresource: Subresource, context: HDC) -> Result {
        self.note_texture_change(texture);
        texture.release_context(&mut self.gpu, subresource, context)
    }
}
