//! What a resource was created as.
//!
//! A description is the arguments of the creating call, checked and with their defaults filled in. It never changes.

pub use d3d9_wgpu_data::flags::{LockFlags, Usage};

use crate::error::{Result, invalid};
use crate::format::Format;
use crate::geometry::Extent;
use crate::gpu::Subresource;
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

/// Which interface the application sees a [`Texture`](super::Texture) through.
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
    /// Of level 0.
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

impl TextureDesc {
    pub fn faces(&self) -> u32 {
        if self.shape == Shape::Cube { 6 } else { 1 }
    }

    /// Face after face, and within a face from level 0 down.
    pub fn subresources(&self) -> impl Iterator<Item = Subresource> + use<> {
        let levels = self.levels;
        (0..self.faces()).flat_map(move |face| (0..levels).map(move |level| Subresource { face, level }))
    }

    /// The bytes of a row of blocks that has no padding.
    pub(super) fn tight_pitch(&self, width: u32) -> usize {
        let [block_width, _] = self.format.block;
        (width.div_ceil(block_width) * self.format.block_bytes) as usize
    }

    /// The bytes of level 0, if its rows have no padding.
    pub fn tight_bytes(&self) -> usize {
        let [_, block_height] = self.format.block;
        self.tight_pitch(self.extent.width) * self.extent.height.div_ceil(block_height) as usize
    }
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
