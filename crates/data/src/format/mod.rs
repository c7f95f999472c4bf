//! Direct3D's texel formats: their layout in memory, and what each is good for.
//!
//! Each format is one row of [`FORMATS`]. Its texels come in blocks that share their bytes: one texel in most formats,
//! two in `YUY2`, and 4×4 in `DXT1`. A level is rows of blocks, and a [`Level`] pairs such bytes with their format so
//! that they can be copied, converted and filled. How the GPU stores a format is no concern of this crate.

mod blocks;
mod color;
pub mod packed;
mod swizzle;
mod table;
#[cfg(test)]
mod tests;
mod texels;
mod yuv;

use std::fmt;

use bitflags::bitflags;
use d3d9_wgpu_sys::D3DFORMAT;

pub use blocks::Compression;
pub use color::{to_floats, to_linear, to_srgb};
pub use swizzle::{Channel, Swizzle};
pub use table::{FORMATS, four_cc};
pub use texels::{Level, Palette, Texels, TexelsMut, convert, copy, fill};

use crate::geometry::Extent;
use packed::Packed;
use yuv::{Pair, Planes};

/// One row of [`FORMATS`].
pub struct Format {
    pub id: D3DFORMAT,
    pub name: &'static str,
    /// The texels that share their bytes, across and down.
    pub block: [u32; 2],
    pub block_bytes: u32,
    pub uses: Uses,
    pub layout: Layout,
}

bitflags! {
    /// What a format is offered for, where the adapter allows. With none, it exists in `D3DPOOL_SCRATCH` alone.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Uses: u16 {
        /// An off-screen plain surface.
        const PLAIN = 1;
        const TEXTURE = 1 << 1;
        const CUBE_AND_VOLUME = 1 << 2;
        const TARGET = 1 << 3;
        const BACK_BUFFER = 1 << 4;
        const DEPTH_STENCIL = 1 << 5;
        const SRGB_READ = 1 << 6;
        const SRGB_WRITE = 1 << 7;
        const BUMP_MAP = 1 << 8;
        const SHADOW_MAP = 1 << 9;
        /// It can be locked in `D3DPOOL_DEFAULT` without `D3DUSAGE_DYNAMIC`.
        const LOCKABLE = 1 << 10;
    }
}

/// How the bytes of a block hold its texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Packed(Packed),
    /// A palette index, then an alpha byte if the texel has two.
    Indexed,
    Compressed(Compression),
    Pair(Pair),
    Planar(Planes),
    Depth {
        bits: u32,
        stencil: bool,
    },
    /// Bytes that are only ever copied.
    Opaque,
}

/// The block by which a lock counts its pitch and its pointer.
struct LockBlock {
    width: u32,
    height: u32,
    bytes: u32,
}

impl Format {
    pub fn find(id: D3DFORMAT) -> Option<&'static Self> {
        table::FORMATS.iter().find(|format| format.id == id)
    }

    /// The distance between rows that a lock reports: the row, rounded up to 4 bytes.
    #[inline]
    pub fn pitch(&self, width: u32) -> u32 {
        self.row_bytes(width).saturating_add(3) & !3
    }

    /// The bytes of a locked row that hold this many texels.
    #[inline]
    pub fn row_bytes(&self, width: u32) -> u32 {
        let block = self.lock_block();
        width.div_ceil(block.width).saturating_mul(block.bytes)
    }

    /// The locked rows that hold this many rows of texels.
    #[inline]
    pub fn row_count(&self, height: u32) -> u32 {
        height.div_ceil(self.lock_block().height)
    }

    /// The distance from a level to the next; for one slice, the slice pitch that a lock reports.
    #[inline]
    pub fn level_bytes(&self, extent: Extent) -> u64 {
        let mut rows = u64::from(self.row_count(extent.height));
        if self.is_planar() {
            rows += rows.div_ceil(2);
        }
        (u64::from(self.pitch(extent.width)) * rows).saturating_mul(extent.depth.into())
    }

    /// The bytes that a level's texels reach. An ATI level with partial blocks runs past `level_bytes`, as on Windows.
    #[inline]
    pub fn level_span(&self, extent: Extent) -> u64 {
        let [block_width, block_height] = self.block;
        let blocks = u64::from(extent.width.div_ceil(block_width)) * u64::from(extent.height.div_ceil(block_height));
        let tight_bytes = blocks.saturating_mul(u64::from(self.block_bytes) * u64::from(extent.depth));
        self.level_bytes(extent).max(tight_bytes)
    }

    /// Where a lock's pointer lies for a corner, which may be outside the level.
    #[inline]
    pub fn offset(&self, pitch: usize, slice_pitch: usize, [x, y, z]: [i64; 3]) -> i64 {
        let block = self.lock_block();
        let column = x / i64::from(block.width);
        let row = y / i64::from(block.height);
        let within_slice = row * pitch as i64 + column * i64::from(block.bytes);
        z.wrapping_mul(slice_pitch as i64).wrapping_add(within_slice)
    }

    /// Windows' runtime knows nothing of the formats that drivers add, and locks them as one byte a texel.
    #[inline]
    fn lock_block(&self) -> LockBlock {
        if self.is_ati() || self.is_planar() {
            return LockBlock { width: 1, height: 1, bytes: 1 };
        }
        let [width, height] = self.block;
        LockBlock { width, height, bytes: self.block_bytes }
    }

    #[inline]
    pub fn is_depth(&self) -> bool {
        matches!(self.layout, Layout::Depth { .. })
    }

    #[inline]
    pub fn has_stencil(&self) -> bool {
        matches!(self.layout, Layout::Depth { stencil: true, .. })
    }

    #[inline]
    pub fn depth_bits(&self) -> u32 {
        if let Layout::Depth { bits, .. } = self.layout { bits } else { 0 }
    }

    /// Whether it is depth that is sampled by comparison.
    #[inline]
    pub fn is_shadow_map(&self) -> bool {
        self.uses.contains(Uses::SHADOW_MAP)
    }

    #[inline]
    pub fn is_compressed(&self) -> bool {
        matches!(self.layout, Layout::Compressed(_))
    }

    #[inline]
    pub fn is_ati(&self) -> bool {
        matches!(self.layout, Layout::Compressed(Compression::Ati1 | Compression::Ati2))
    }

    #[inline]
    pub fn is_planar(&self) -> bool {
        matches!(self.layout, Layout::Planar(_))
    }

    #[inline]
    pub fn is_yuv(&self) -> bool {
        matches!(self.layout, Layout::Pair(_) | Layout::Planar(_))
    }

    /// Whether it is the target that stores nothing, for passes that write only depth.
    #[inline]
    pub fn is_null(&self) -> bool {
        self.id == table::NULL
    }

    #[inline]
    pub fn is_palettized(&self) -> bool {
        self.layout == Layout::Indexed
    }

    #[inline]
    pub fn has_alpha(&self) -> bool {
        match self.layout {
            Layout::Packed(packed) => packed.has_alpha(),
            Layout::Indexed | Layout::Compressed(_) => !self.is_ati(),
            _ => false,
        }
    }

    /// Whether each texel holds its own red, green and blue.
    pub fn is_rgb(&self) -> bool {
        matches!(self.layout, Layout::Packed(packed) if packed.is_rgb())
    }

    /// Whether `convert` can turn this format into `target`.
    pub fn converts_to(&self, target: &Self) -> bool {
        matches!(
            (self.layout, target.layout),
            (Layout::Packed(_) | Layout::Pair(_) | Layout::Planar(_), Layout::Packed(_))
        )
    }
}

impl PartialEq for Format {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Format {}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "D3DFMT_{}", self.name)
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
