//! What a resource was created as.
//!
//! A description is the arguments of the creating call, checked and with their defaults filled in. It never changes.

pub use d3d9_wgpu_data::flags::{LockFlags, Usage};

use crate::error::{Result, invalid};
use crate::format::Format;
use crate::geometry::Extent;
use crate::sys::*;

/// Where a resource lives, which decides how it is locked and whether it survives a `Reset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Pool {
    Default = D3DPOOL_DEFAULT,
    Managed = D3DPOOL_MANAGED,
    SystemMem = D3DPOOL_SYSTEMMEM,
    Scratch = D3DPOOL_SCRATCH,
}

impl Pool {
    pub fn new(pool: D3DPOOL) -> Result<Self> {
        let known = [Self::Default, Self::Managed, Self::SystemMem, Self::Scratch];
        known.into_iter().find(|known| *known as u32 == pool).ok_or_else(|| invalid!("Pool {pool} is not a D3DPOOL"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Texture2D,
    Cube,
    Volume,
    /// A surface with no texture around it: a target, a back buffer or an off-screen plain surface.
    Surface,
}

#[derive(Clone, Copy, Debug)]
pub struct TextureDesc {
    pub shape: Shape,
    pub extent: Extent,
    /// The levels that the caller can reach: 1 with `AUTO_MIPMAP`.
    pub levels: u32,
    pub format: &'static Format,
    pub usage: Usage,
    pub pool: Pool,
    pub multisample: D3DMULTISAMPLE_TYPE,
    pub multisample_quality: u32,
    pub lockable: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct BufferDesc {
    pub size: u32,
    pub usage: Usage,
    pub pool: Pool,
    /// `D3DFMT_VERTEXDATA`, or an index format.
    pub format: D3DFORMAT,
    pub fvf: u32,
}
