//! The flags that say what a resource is for, and what a lock of it promises.

use bitflags::bitflags;
use d3d9_wgpu_sys::*;

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Usage: u32 {
        const RENDER_TARGET = D3DUSAGE_RENDERTARGET;
        const DEPTH_STENCIL = D3DUSAGE_DEPTHSTENCIL;
        const WRITE_ONLY = D3DUSAGE_WRITEONLY;
        const SOFTWARE_PROCESSING = D3DUSAGE_SOFTWAREPROCESSING;
        const DYNAMIC = D3DUSAGE_DYNAMIC;
        const AUTO_MIPMAP = D3DUSAGE_AUTOGENMIPMAP;
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct LockFlags: u32 {
        const READ_ONLY = D3DLOCK_READONLY;
        const DISCARD = D3DLOCK_DISCARD;
        const NO_OVERWRITE = D3DLOCK_NOOVERWRITE;
        const NO_DIRTY_UPDATE = D3DLOCK_NO_DIRTY_UPDATE;
    }
}
