//! The application's own texels. It gives only a pointer and pitches, so the area to read says how far they reach.

use std::borrow::Cow;
use std::ffi::c_void;

use d3d9_wgpu_assets::image::blank_image;
use d3d9_wgpu_com::args;
use d3d9_wgpu_data::format::{Format, Level};
use d3d9_wgpu_data::geometry::{Extent, Region};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{D3DFORMAT, E_FAIL, invalid};

use crate::texture::Area;

/// More than any level has on a side.
const MAX_SIDE: i64 = 1 << 24;

pub struct RawTexels {
    pub start: *const c_void,
    pub format: D3DFORMAT,
    /// 32-bit games pass a negative one for rows that run from the bottom up.
    pub pitch: u32,
    pub slice_pitch: u32,
}

/// The blocks that an area touches.
pub struct MemoryTexels<'a> {
    pub level: Level<Cow<'a, [u8]>>,
    /// Where the area lies in them.
    pub region: Region,
}

impl RawTexels {
    /// # Safety
    /// `start` is NULL, or the bytes of the area can be read and stay unchanged during `'a`.
    pub unsafe fn read<'a>(&self, area: Area) -> Result<MemoryTexels<'a>> {
        let start = args::required("pSrcMemory", self.start)?.cast::<u8>().as_ptr().cast_const();
        if matches!(area, Area::Whole) {
            return Err(args::null("the source's rectangle or box"));
        }
        let unknown = || Error::new(E_FAIL, format_args!("SrcFormat {:#x} is not known", self.format));
        let format = Format::find(self.format).ok_or_else(unknown)?;
        let [low, high] = area.corners(Extent::new(0, 0, 0));
        if (0..3).any(|axis| !(0..MAX_SIDE).contains(&(high[axis] - low[axis]))) {
            return Err(invalid!("the source's area from {low:?} to {high:?} is inverted or too large"));
        }
        if format.is_planar()
            && (low != [0; 3] || high[2] != 1 || i64::from(self.pitch.cast_signed()) < high[0] + high[0] % 2)
        {
            return Err(invalid!("{format} is read only whole, since its height says where its planes lie"));
        }

        let block = [format.block[0], format.block[1], 1].map(i64::from);
        let first_block: [i64; 3] = std::array::from_fn(|axis| low[axis].div_euclid(block[axis]));
        let from_first_block =
            |corner: [i64; 3]| std::array::from_fn(|axis| (corner[axis] - first_block[axis] * block[axis]) as u32);
        let region = Region { low: from_first_block(low), high: from_first_block(high) };
        let extent = Extent::new(region.high[0], region.high[1], region.high[2]);
        let mut level = Level::new(format, extent, Cow::Borrowed([].as_slice()));
        if region.is_empty() {
            return Ok(MemoryTexels { level, region });
        }

        let pitch = i64::from(self.pitch.cast_signed());
        let slice_pitch = i64::from(self.slice_pitch);
        let row_bytes = i64::from(extent.width.div_ceil(format.block[0]) * format.block_bytes);
        let row_count = i64::from(extent.height.div_ceil(format.block[1]));
        let corner_offset = (first_block[0] * i64::from(format.block_bytes) + first_block[1] * pitch)
            .wrapping_add(first_block[2].wrapping_mul(slice_pitch));
        let bytes_at = |offset: i64, count: i64| {
            let count =
                isize::try_from(count).map_err(|_| invalid!("the source's {count} bytes cannot be in memory"))?;
            let first = start.wrapping_offset(corner_offset.wrapping_add(offset) as isize);
            // SAFETY: these bytes run from one texel of the area to another.
            unsafe { args::slice("pSrcMemory", first, count as usize) }
        };

        // A level cannot express a negative pitch, and ignores that of an ATI format, so those rows are copied.
        if pitch < 0 || format.is_ati() {
            let mut image = blank_image(format, extent)?;
            for (index, place) in (0..).zip(image.rows(&Region::whole(extent))) {
                let row = bytes_at(index / row_count * slice_pitch + index % row_count * pitch, row_bytes)?;
                image.bytes[place].copy_from_slice(&row);
            }
            level.bytes = image.bytes.into();
            return Ok(MemoryTexels { level, region });
        }
        let span = if format.is_planar() {
            pitch * (i64::from(extent.height) + row_count)
        } else {
            i64::from(extent.depth - 1) * slice_pitch + (row_count - 1) * pitch + row_bytes
        };
        level = Level { bytes: bytes_at(0, span)?, pitch: pitch as usize, slice_pitch: slice_pitch as usize, ..level };
        Ok(MemoryTexels { level, region })
    }
}
