//! Reading a file's bytes in order, and the checks that come before memory is spent on what its header claims.

use std::fmt::Display;

use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::d3dx9::D3DXERR_INVALIDDATA;
use d3d9_wgpu_sys::error::{Error, Result};

/// Twice the side of the largest texture that GPUs have.
const MAX_SIDE: u32 = 32768;

/// Those of the largest texture, 16384×16384.
const MAX_TEXELS: u64 = 1 << 28;

/// The refusal of a file, for what is at `place`.
pub(super) fn damaged(place: u64, reason: impl Display) -> Error {
    Error::new(D3DXERR_INVALIDDATA, format_args!("at byte {place}: {reason}"))
}

#[derive(Clone)]
pub(super) struct Input<'a> {
    pub rest: &'a [u8],
    file_size: usize,
}

impl<'a> Input<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, file_size: bytes.len() }
    }

    pub fn position(&self) -> u64 {
        (self.file_size - self.rest.len()) as u64
    }

    pub fn damaged(&self, reason: impl Display) -> Error {
        damaged(self.position(), reason)
    }

    /// The next `count` bytes, which a refusal calls `what`.
    #[inline]
    pub fn take(&mut self, count: u64, what: &str) -> Result<&'a [u8]> {
        let parts = usize::try_from(count).ok().and_then(|count| self.rest.split_at_checked(count));
        let (taken, rest) = parts.ok_or_else(|| self.cut_short(count, what))?;
        self.rest = rest;
        Ok(taken)
    }

    #[cold]
    pub fn cut_short(&self, count: u64, what: &str) -> Error {
        self.damaged(format_args!("the file ends after {} of the {count} bytes of {what}", self.rest.len()))
    }

    /// A struct, or an array of bytes.
    #[inline]
    pub fn read<T: bytemuck::AnyBitPattern>(&mut self, what: &str) -> Result<T> {
        self.take(size_of::<T>() as u64, what).map(bytemuck::pod_read_unaligned)
    }

    /// Refuses an image that is empty or past the limits. It gives the number of texels.
    pub fn check_extent(&self, extent: Extent) -> Result<u64> {
        let Extent { width, height, depth } = extent;
        if extent.axes().contains(&0) {
            return Err(self.damaged(format_args!("an image of {width}x{height} has no texels")));
        }
        let texels = (u64::from(width) * u64::from(height)).saturating_mul(depth.into());
        if texels > MAX_TEXELS || extent.axes().iter().any(|side| *side > MAX_SIDE) {
            return Err(self.damaged(format_args!(
                "{width}x{height}x{depth} is past the limit of {MAX_SIDE} texels on a side and {MAX_TEXELS} in all"
            )));
        }
        Ok(texels)
    }

    /// As [`Input::check_extent`], and refuses more texels than the rest of the file could hold at its best compression.
    pub fn check_claim(&self, extent: Extent, most_texels_per_byte: u64) -> Result<u64> {
        let texels = self.check_extent(extent)?;
        let left = self.rest.len() as u64;
        if texels > left.saturating_mul(most_texels_per_byte) {
            let Extent { width, height, .. } = extent;
            return Err(
                self.damaged(format_args!("the {left} bytes that are left cannot hold {width}x{height} texels"))
            );
        }
        Ok(texels)
    }
}
