//! A level's texels in Direct3D's layout, and the copies between levels.
//!
//! Regions must lie inside their level. In a block format they grow to the blocks that they touch.

use std::ops::Range;

use d3d9_wgpu_sys::{D3DCOLOR, PALETTEENTRY};

use super::packed::{BGRA8, Packed};
use super::{Compression, Format, Layout, yuv};
use crate::geometry::{Extent, Region};

/// One whole level. `bytes` holds at least its `Format::level_span`, and the pitches are those that a lock reports.
#[derive(Clone, Copy)]
pub struct Level<Bytes> {
    pub format: &'static Format,
    pub bytes: Bytes,
    pub pitch: usize,
    pub slice_pitch: usize,
    pub extent: Extent,
}

pub type Palette = [PALETTEENTRY; 256];
/// A level to read.
pub type Texels<'a> = Level<&'a [u8]>;
/// A level to write.
pub type TexelsMut<'a> = Level<&'a mut [u8]>;

impl<Bytes> Level<Bytes> {
    /// With the format's own pitches.
    #[inline]
    pub fn new(format: &'static Format, extent: Extent, bytes: Bytes) -> Self {
        let pitch = format.pitch(extent.width) as usize;
        let slice_pitch = format.level_bytes(Extent { depth: 1, ..extent }) as usize;
        Self { format, bytes, pitch, slice_pitch, extent }
    }

    /// The bytes of each row of blocks in a region, slice after slice.
    pub fn rows(&self, region: &Region) -> impl Iterator<Item = Range<usize>> + use<Bytes> {
        let [block_width, block_height] = self.format.block;
        let block_bytes = self.format.block_bytes as usize;
        let mut pitch = self.pitch;
        let mut slice_pitch = self.slice_pitch;
        if self.format.is_ati() {
            // Whatever pitch the lock reported, the blocks lie back to back.
            pitch = self.extent.width.div_ceil(block_width) as usize * block_bytes;
            slice_pitch = pitch * self.extent.height.div_ceil(block_height) as usize;
        }
        let Region { low, high } = *region;
        let left = (low[0] / block_width) as usize * block_bytes;
        let right = high[0].div_ceil(block_width) as usize * block_bytes;
        let rows = low[1] / block_height..high[1].div_ceil(block_height);
        (low[2]..high[2]).flat_map(move |z| {
            rows.clone().map(move |row| {
                let start = z as usize * slice_pitch + row as usize * pitch;
                start + left..start + right
            })
        })
    }

    /// The first of [`Level::rows`], for a region that is one texel high.
    pub fn row(&self, region: &Region) -> Range<usize> {
        self.rows(region).next().unwrap_or_default()
    }

    /// The offsets of a YUV texel's three bytes.
    fn yuv_offsets(&self, position: [u32; 3]) -> [usize; 3] {
        let [x, y, z] = position.map(|value| value as usize);
        match self.format.layout {
            Layout::Planar(planes) => planes.offsets(x, y, self.pitch, self.extent.height as usize),
            Layout::Pair(pair) => pair.offsets(x).map(|offset| z * self.slice_pitch + y * self.pitch + offset),
            _ => [0; 3],
        }
    }
}

impl<Bytes: AsRef<[u8]>> Level<Bytes> {
    /// The same level, borrowed.
    #[inline]
    pub fn as_texels(&self) -> Texels<'_> {
        let Self { format, pitch, slice_pitch, extent, .. } = *self;
        Level { format, bytes: self.bytes.as_ref(), pitch, slice_pitch, extent }
    }
}

impl<Bytes: AsMut<[u8]>> Level<Bytes> {
    /// The same level, borrowed to write.
    #[inline]
    pub fn as_texels_mut(&mut self) -> TexelsMut<'_> {
        let Self { format, pitch, slice_pitch, extent, .. } = *self;
        Level { format, bytes: self.bytes.as_mut(), pitch, slice_pitch, extent }
    }
}

impl TexelsMut<'_> {
    /// Writes BGRA texels to a YUV level, from `start` rightward. Two that share their chroma get the mean of theirs.
    pub fn write_yuv(&mut self, start: [u32; 3], row: &[[u8; 4]]) {
        let [left, y, z] = start;
        for (pair_left, pair) in (left..).step_by(2).zip(row.chunks(2)) {
            let mean = std::array::from_fn(|channel| pair[0][channel].midpoint(pair[pair.len() - 1][channel]));
            let [_, u, v] = yuv::from_bgra(mean);
            for (x, bgra) in (pair_left..).zip(pair) {
                let [luma, ..] = yuv::from_bgra(*bgra);
                for (offset, value) in self.yuv_offsets([x, y, z]).into_iter().zip([luma, u, v]) {
                    self.bytes[offset] = value;
                }
            }
        }
    }
}

/// The y and z of each row of texels.
fn texel_rows(region: &Region) -> impl Iterator<Item = (u32, u32)> + use<> {
    let Region { low, high } = *region;
    (low[2]..high[2]).flat_map(move |z| (low[1]..high[1]).map(move |y| (y, z)))
}

fn positions(region: &Region) -> impl Iterator<Item = [u32; 3]> + use<> {
    let columns = region.low[0]..region.high[0];
    texel_rows(region).flat_map(move |(y, z)| columns.clone().map(move |x| [x, y, z]))
}

impl Texels<'_> {
    /// Hands each row of a colour region to `take`, as it is if it is packed, and otherwise decoded.
    pub fn read(&self, region: &Region, palette: Option<&Palette>, mut take: impl FnMut(Packed, &[u8])) {
        let mut decoded = Vec::new();
        match self.format.layout {
            Layout::Packed(packed) => {
                for row in self.rows(region) {
                    take(packed, &self.bytes[row]);
                }
            }
            Layout::Compressed(compression) => self.read_blocks(compression, region, take),
            Layout::Indexed => {
                for row in self.rows(region) {
                    let texels = self.bytes[row].chunks_exact(self.format.block_bytes as usize);
                    decoded.clear();
                    decoded.extend(texels.map(|texel| look_up(texel, palette)));
                    take(BGRA8, decoded.as_flattened());
                }
            }
            Layout::Pair(_) | Layout::Planar(_) => {
                for (y, z) in texel_rows(region) {
                    let texel = |x| yuv::to_bgra(self.yuv_offsets([x, y, z]).map(|offset| self.bytes[offset]));
                    decoded.clear();
                    decoded.extend((region.low[0]..region.high[0]).map(texel));
                    take(BGRA8, decoded.as_flattened());
                }
            }
            Layout::Depth { .. } | Layout::Opaque => {}
        }
    }

    /// Decodes a row of blocks into four rows of texels, and hands on the part of those that is inside the region.
    fn read_blocks(&self, compression: Compression, region: &Region, mut take: impl FnMut(Packed, &[u8])) {
        let [left, top, _] = region.low;
        let [right, bottom, _] = region.high;
        let first_block_left = left / 4 * 4;
        let columns = (left - first_block_left) as usize..(right - first_block_left) as usize;
        // Each slice starts again from the top.
        let block_tops = (top / 4 * 4..bottom).step_by(4).cycle();
        let mut decoded: [Vec<[u8; 4]>; 4] = Default::default();
        for (blocks, block_top) in self.rows(region).zip(block_tops) {
            for row in &mut decoded {
                row.clear();
            }
            for block in self.bytes[blocks].chunks_exact(compression.bytes()) {
                for (row, texels) in decoded.iter_mut().zip(compression.decode(block).chunks_exact(4)) {
                    row.extend_from_slice(texels);
                }
            }
            for y in block_top.max(top)..bottom.min(block_top + 4) {
                take(BGRA8, decoded[y as usize % 4][columns.clone()].as_flattened());
            }
        }
    }
}

/// A palettised texel as BGRA. With no palette set, every entry is opaque white.
fn look_up(texel: &[u8], palette: Option<&Palette>) -> [u8; 4] {
    const WHITE: PALETTEENTRY = PALETTEENTRY { peRed: 255, peGreen: 255, peBlue: 255, peFlags: 255 };
    let entry = palette.map_or(WHITE, |palette| palette[usize::from(texel[0])]);
    // `A8P8` has an alpha of its own.
    let alpha = texel.get(1).copied().unwrap_or(entry.peFlags);
    [entry.peBlue, entry.peGreen, entry.peRed, alpha]
}

/// Copies a region to `origin` in a level of the same format.
pub fn copy(source: &Texels, region: &Region, target: &mut TexelsMut, origin: [u32; 3]) {
    let destination = Region::at(origin, region.extent());
    if source.format.is_planar() {
        for (from, to) in positions(region).zip(positions(&destination)) {
            for (from, to) in source.yuv_offsets(from).into_iter().zip(target.yuv_offsets(to)) {
                target.bytes[to] = source.bytes[from];
            }
        }
        return;
    }
    for (from, to) in source.rows(region).zip(target.rows(&destination)) {
        let length = from.len().min(to.len());
        target.bytes[to][..length].copy_from_slice(&source.bytes[from][..length]);
    }
}

/// Copies a region to `origin` in a level of the same format, or of one that [`Format::converts_to`] allows.
pub fn convert(source: &Texels, region: &Region, target: &mut TexelsMut, origin: [u32; 3]) {
    if source.format == target.format {
        copy(source, region, target, origin);
    } else if let Layout::Packed(target_layout) = target.format.layout {
        let mut target_rows = target.rows(&Region::at(origin, region.extent()));
        source.read(region, None, |source_layout, row| {
            if let Some(target_row) = target_rows.next() {
                source_layout.convert(row, target_layout, &mut target.bytes[target_row]);
            }
        });
    }
}

/// Sets a region to one colour. A format that holds no colours takes the value's low bytes as they are.
pub fn fill(target: &mut TexelsMut, region: &Region, color: D3DCOLOR) {
    let bgra = color.to_le_bytes();
    let mut largest_block = [0; 16];
    let block = &mut largest_block[..target.format.block_bytes as usize];
    match target.format.layout {
        Layout::Packed(packed) => BGRA8.convert(&bgra, packed, block),
        Layout::Compressed(compression) => compression.encode_solid(bgra, block),
        Layout::Indexed | Layout::Depth { .. } | Layout::Opaque => block.copy_from_slice(&bgra[..block.len()]),
        Layout::Pair(_) | Layout::Planar(_) => {
            let yuv = yuv::from_bgra(bgra);
            for position in positions(region) {
                for (offset, value) in target.yuv_offsets(position).into_iter().zip(yuv) {
                    target.bytes[offset] = value;
                }
            }
            return;
        }
    }
    let mut filled_row = Vec::new();
    for row in target.rows(region) {
        if filled_row.is_empty() {
            filled_row = block.repeat(row.len() / block.len());
        }
        target.bytes[row].copy_from_slice(&filled_row);
    }
}
