//! Images: their files, and the one operation that D3DX's texture functions are all made of.
//!
//! That operation is [`transfer`]: take a region of one level, and make it fill a region of another, whatever their
//! sizes and formats. Rows are decoded to floats, resampled by a [`Filter`] and encoded again, one at a time, so that
//! no copy of the whole image is needed. Loading, converting, compressing and making mip levels are each a transfer.

pub mod choice;
mod coding;
mod dither;
mod dxt;
mod fields;
pub mod file;
mod filter;
pub mod normals;
pub mod palette;
mod reader;
mod resample;
mod taps;
#[cfg(test)]
mod tests;
mod transfer;
mod writer;

use d3d9_wgpu_data::format::{Format, Level};
use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{D3DFORMAT, E_OUTOFMEMORY};

pub use coding::{is_convertible, keeps_each_texel};
pub use filter::{Dither, Filter, Kernel};
pub use transfer::{Source, Target, converted, generate, to_colors, transfer};

/// Red, green, blue and alpha.
pub type Color = [f32; 4];

const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;
const ALPHA: usize = 3;

/// A level that owns its bytes.
pub type Image = Level<Vec<u8>>;

/// The row of a format that is known to have one.
///
/// # Panics
/// If it has none.
pub fn known_format(id: D3DFORMAT) -> &'static Format {
    Format::find(id).expect("the format has a row in the table")
}

/// An image of zeroes, or `E_OUTOFMEMORY`.
pub fn blank_image(format: &'static Format, extent: Extent) -> Result<Image> {
    Ok(Level::new(format, extent, zeroes(format.level_span(extent))?))
}

/// For a size that a file or a caller chose, where a failed allocation must not end the process.
fn zeroes<T: bytemuck::Zeroable>(count: u64) -> Result<Vec<T>> {
    let items = usize::try_from(count).ok().and_then(|count| bytemuck::try_zeroed_vec(count).ok());
    items.ok_or_else(|| {
        let bytes = count.saturating_mul(size_of::<T>() as u64);
        Error::new(E_OUTOFMEMORY, format_args!("there is no memory for an image of {bytes} bytes"))
    })
}

/// Runs `work` with the widest vectors that the processor has. Only code that is inlined into it gets them.
#[inline(always)]
fn vectorized<T>(work: impl FnOnce() -> T) -> T {
    pulp::Arch::new().dispatch(work)
}

/// The brightness of a colour, by the weights of BT.709 as D3DX rounds them.
#[inline]
fn luminance(color: Color) -> f32 {
    0.2125 * color[RED] + 0.7154 * color[GREEN] + 0.0721 * color[BLUE]
}

/// Clamps to `low..=1`. NaN becomes 1, as in D3DX.
#[inline(always)]
fn saturate(value: f32, low: f32) -> f32 {
    let value = if value < 1.0 { value } else { 1.0 };
    if value > low { value } else { low }
}

#[inline]
fn from_bgra([blue, green, red, alpha]: [u8; 4]) -> Color {
    [red, green, blue, alpha].map(|byte| f32::from(byte) * (1.0 / 255.0))
}

#[inline]
fn to_bgra([red, green, blue, alpha]: Color) -> [u8; 4] {
    [blue, green, red, alpha].map(|value| (saturate(value, 0.0) * 255.0 + 0.5) as u8)
}
