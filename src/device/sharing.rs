//! `pSharedHandle`, the last argument of every call that creates a resource.
//!
//! It must be NULL without Direct3D 9Ex. With 9Ex it has three meanings, by the pool and by what it points at:
//!
//! | Pool | It points at | Meaning | Here |
//! |---|---|---|---|
//! | `D3DPOOL_DEFAULT` | NULL | Make a resource, and give a handle to it | Made, with a handle that opens nothing |
//! | `D3DPOOL_DEFAULT` | A handle | Open another device's resource | Refused: wgpu's devices share no memory |
//! | `D3DPOOL_SYSTEMMEM` | An address | Keep the texels in the application's memory | Done |

use super::Device;
use crate::error::{Error, Result, warn_once};
use crate::sys::*;

/// Not NULL, so that opening it is refused and does not quietly make a second, empty resource. It lies above every
/// handle of Windows' kernel and below every share handle, so that no other API takes it for one of its own.
const HANDLE_OF_NOTHING: usize = 0x3d39_0001;

/// What `pSharedHandle` asks for.
#[derive(Clone, Copy)]
pub enum Sharing {
    None,
    /// The application is to get this handle if the resource is made.
    GiveHandle(HANDLE),
    ApplicationMemory(std::ptr::NonNull<u8>),
}

impl Device {
    /// `handle` is what `pSharedHandle` points at, if that is not NULL.
    pub fn texture_sharing(&self, pool: D3DPOOL, handle: Option<HANDLE>) -> Result<Sharing> {
        let Some(handle) = handle else { return Ok(Sharing::None) };
        if !self.direct3d.extended {
            // Windows gives this code (Wine's `test_shared_handle`).
            return Err(Error::new(E_NOTIMPL, "pSharedHandle must be NULL without Direct3D 9Ex"));
        }
        if pool != D3DPOOL_DEFAULT {
            return Ok(std::ptr::NonNull::new(handle.cast()).map_or(Sharing::None, Sharing::ApplicationMemory));
        }
        if !handle.is_null() {
            return Err(Error::new(D3DERR_NOTAVAILABLE, "pSharedHandle names a resource to open, and none is shared"));
        }
        // ANGLE asks for a handle with every pbuffer, whatever the caps say, and most programs never open it.
        warn_once!("a resource is created with a share handle; no other device will be able to open it");
        Ok(Sharing::GiveHandle(std::ptr::without_provenance_mut(HANDLE_OF_NOTHING)))
    }

    /// As for a texture, but a buffer cannot be in the application's memory (Wine's `test_user_memory`).
    pub fn buffer_sharing(&self, pool: D3DPOOL, handle: Option<HANDLE>) -> Result<Sharing> {
        let sharing = self.texture_sharing(pool, handle)?;
        if handle.is_some() && pool != D3DPOOL_DEFAULT {
            return Err(Error::new(D3DERR_NOTAVAILABLE, "pSharedHandle must be NULL for a buffer in this pool"));
        }
        Ok(sharing)
    }
}
