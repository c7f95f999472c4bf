//! Which bytes a lock of texels may touch. Direct3D gives only a pointer and pitches; the rest follows from the format.

use std::ops::Range;

use d3d9_wgpu_data::format::Format as FormatRow;
use d3d9_wgpu_data::geometry::{Extent, Region};
use d3d9_wgpu_sys::*;

use crate::{Box3, Format, Rect, Result, SurfaceDesc, VolumeDesc};

/// A part of a level that has been checked: inside it, and on whole blocks of a known format.
pub(crate) struct TexelArea {
    format: &'static FormatRow,
    extent: Extent,
}

/// Where the rows of a locked area lie, from its first byte. In a block format, a row is a row of blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RowLayout {
    pub row_bytes: usize,
    pub rows: usize,
    pub slices: usize,
    pub pitch: usize,
    pub slice_pitch: usize,
    /// Up to the end of the last row. The padding after that row may belong to something else.
    pub span: usize,
}

impl TexelArea {
    pub fn of_surface(desc: &SurfaceDesc, rect: Option<Rect>) -> Result<Self> {
        let level = Extent::new_2d(desc.width, desc.height);
        let region = match rect {
            None => Some(Region::whole(level)),
            Some(Rect { left, top, right, bottom }) => Region::from_rect(&RECT { left, top, right, bottom }, level),
        };
        Self::new(desc.format, level, region)
    }

    pub fn of_volume(desc: &VolumeDesc, area: Option<Box3>) -> Result<Self> {
        let level = Extent::new(desc.width, desc.height, desc.depth);
        let region = match area {
            None => Some(Region::whole(level)),
            Some(Box3 { left, top, right, bottom, front, back }) => {
                Region { low: [left, top, front], high: [right, bottom, back] }.within(level)
            }
        };
        Self::new(desc.format, level, region)
    }

    fn new(format: Format, level: Extent, region: Option<Region>) -> Result<Self> {
        let Some(format) = FormatRow::find(format.0).filter(|row| !row.is_null()) else {
            return Err(invalid!("the size of a texel of {format:?} is not known, so it has no guard"));
        };
        let Some(region) = region else {
            let Extent { width, height, depth } = level;
            return Err(invalid!("the area is empty, inverted or outside the level of {width}x{height}x{depth}"));
        };
        if !region.is_on_blocks(format.block, level) {
            return Err(invalid!("the area is off the blocks of {format}"));
        }
        if (format.is_ati() || format.is_planar()) && region != Region::whole(level) {
            return Err(invalid!("{format} is locked only whole, since the pointer to a part means nothing"));
        }
        Ok(Self { format, extent: region.extent() })
    }

    /// Takes the pitches that the lock reported. `None` if the rows would overlap, or be more than a slice can hold.
    pub(super) fn layout(&self, pitch: i32, slice_pitch: i32) -> Option<RowLayout> {
        let [block_width, block_height] = self.format.block;
        let columns = self.extent.width.div_ceil(block_width) as usize;
        let slices = self.extent.depth as usize;
        let mut rows = self.extent.height.div_ceil(block_height) as usize;
        let mut row_bytes = columns.checked_mul(self.format.block_bytes as usize)?;
        let mut pitch = usize::try_from(pitch).ok()?;
        let mut slice_pitch = usize::try_from(slice_pitch).ok()?;

        if self.format.is_ati() {
            // The pitches are those of one byte a texel, but the blocks lie back to back.
            pitch = row_bytes;
            slice_pitch = row_bytes.checked_mul(rows)?;
        } else if self.format.is_planar() {
            // The chroma planes follow the luma, and fill half as many rows.
            rows += self.extent.height as usize;
            row_bytes = pitch.max(self.extent.width as usize);
        }

        let slice_bytes = rows.checked_sub(1)?.checked_mul(pitch)?.checked_add(row_bytes)?;
        let span = slices.checked_sub(1)?.checked_mul(slice_pitch)?.checked_add(slice_bytes)?;
        let overlaps = pitch < row_bytes || slices > 1 && slice_pitch < slice_bytes;
        let fits = isize::try_from(span).is_ok();
        (fits && !overlaps).then_some(RowLayout { row_bytes, rows, slices, pitch, slice_pitch, span })
    }
}

impl RowLayout {
    /// The bytes of a row, counted slice after slice.
    #[track_caller]
    pub fn row(&self, index: usize) -> Range<usize> {
        let count = self.rows * self.slices;
        assert!(index < count, "row {index} is outside the lock's {count} rows");
        let start = index / self.rows * self.slice_pitch + index % self.rows * self.pitch;
        start..start + self.row_bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn whole(format: Format, width: u32, height: u32, depth: u32) -> TexelArea {
        let level = Extent::new(width, height, depth);
        TexelArea::new(format, level, Some(Region::whole(level))).unwrap()
    }

    #[test]
    fn the_span_ends_with_the_last_row_of_blocks() {
        assert_eq!(whole(Format::R5G6B5, 3, 2, 1).layout(8, 0).unwrap().span, 14);
        assert_eq!(whole(Format::DXT1, 8, 8, 1).layout(16, 0).unwrap().span, 32);
        assert_eq!(whole(Format::DXT5, 1, 1, 1).layout(16, 0).unwrap().span, 16);
        assert_eq!(whole(Format::four_cc(b"ATI1"), 8, 8, 1).layout(8, 0).unwrap().span, 32);
        assert_eq!(whole(Format::four_cc(b"NV12"), 8, 4, 1).layout(8, 0).unwrap().span, 48);
        assert_eq!(whole(Format::L8, 2, 2, 2).layout(4, 16).unwrap().row(3), 20..22);
    }

    #[test]
    fn pitches_that_cannot_hold_the_area_have_no_layout() {
        assert_eq!(whole(Format::A8R8G8B8, 4, 4, 1).layout(12, 0), None);
        assert_eq!(whole(Format::A8R8G8B8, 4, 4, 1).layout(-16, 0), None);
        assert_eq!(whole(Format::A8R8G8B8, 4, 4, 2).layout(16, 48), None);
        assert_eq!(whole(Format::four_cc(b"YV12"), 8, 4, 1).layout(4, 0), None);
    }
}
