//! The flags that say what a resource is for, and what a lock of it promises.

use bitflags::bitflags;
use d3d9_wgpu_sys::*;

bitflags! {
    /// `D3DUSAGE`: what a resource is for. The `QUERY_` flags are questions for `CheckDeviceFormat`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Usage: u32 {
        const RENDER_TARGET = D3DUSAGE_RENDERTARGET;
        const DEPTH_STENCIL = D3DUSAGE_DEPTHSTENCIL;
        /// The program never reads the buffer.
        const WRITE_ONLY = D3DUSAGE_WRITEONLY;
        const SOFTWARE_PROCESSING = D3DUSAGE_SOFTWAREPROCESSING;
        const DO_NOT_CLIP = D3DUSAGE_DONOTCLIP;
        const POINTS = D3DUSAGE_POINTS;
        const RT_PATCHES = D3DUSAGE_RTPATCHES;
        const N_PATCHES = D3DUSAGE_NPATCHES;
        /// The content changes often. It lets a texture in the default pool be locked.
        const DYNAMIC = D3DUSAGE_DYNAMIC;
        /// Hidden levels follow level 0.
        const AUTO_MIPMAP = D3DUSAGE_AUTOGENMIPMAP;
        const RESTRICTED_CONTENT = D3DUSAGE_RESTRICTED_CONTENT;
        const RESTRICT_SHARED_RESOURCE_DRIVER = D3DUSAGE_RESTRICT_SHARED_RESOURCE_DRIVER;
        const RESTRICT_SHARED_RESOURCE = D3DUSAGE_RESTRICT_SHARED_RESOURCE;
        const DISPLACEMENT_MAP = D3DUSAGE_DMAP;
        const NON_SECURE = D3DUSAGE_NONSECURE;
        const TEXT_API = D3DUSAGE_TEXTAPI;
        const QUERY_LEGACY_BUMP_MAP = D3DUSAGE_QUERY_LEGACYBUMPMAP;
        const QUERY_SRGB_READ = D3DUSAGE_QUERY_SRGBREAD;
        const QUERY_FILTER = D3DUSAGE_QUERY_FILTER;
        const QUERY_SRGB_WRITE = D3DUSAGE_QUERY_SRGBWRITE;
        const QUERY_POST_PIXEL_SHADER_BLENDING = D3DUSAGE_QUERY_POSTPIXELSHADER_BLENDING;
        const QUERY_VERTEX_TEXTURE = D3DUSAGE_QUERY_VERTEXTEXTURE;
        const QUERY_WRAP_AND_MIP = D3DUSAGE_QUERY_WRAPANDMIP;
    }

    /// `D3DLOCK`: what the program promises about a lock.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct LockFlags: u32 {
        const READ_ONLY = D3DLOCK_READONLY;
        /// The old content of the whole resource is not needed.
        const DISCARD = D3DLOCK_DISCARD;
        /// Nothing that an earlier draw uses will be written.
        const NO_OVERWRITE = D3DLOCK_NOOVERWRITE;
        /// The lock marks no dirty region; the program adds its own.
        const NO_DIRTY_UPDATE = D3DLOCK_NO_DIRTY_UPDATE;
        const NO_SYSTEM_LOCK = D3DLOCK_NOSYSLOCK;
        /// `D3DERR_WASSTILLDRAWING` is better than a wait.
        const DO_NOT_WAIT = D3DLOCK_DONOTWAIT;
    }
}
