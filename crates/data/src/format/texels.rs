//! A level's texels in Direct3D's layout, and the copies between levels.
//!
//! Regions must lie inside their level. In a block format they grow to the blocks that they touch.

use std::ops::Range;

use super::packed::{BGRA8, Packed};
use super::{Compression, Format, Layout, yuv};
use crate::geometry::{Extent, Region};
use d3d9_wgpu_sys::{D3DCOLOR, PALETTEENTRY};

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
pub type Texels<'a> = Level<&'a [u8]>;
pub type TexelsMut<'a> = Level<&'a mut [u8]>;

impl<Bytes> Level<Bytes> {
    /// The bytes of each row of blocks in a region, slice after slice.
    pub fn rows(&self, region: &Region) -> impl Iterator<Item = Range<usize>> + use<Bytes> {
        let ([across, down], block_bytes) = (self.format.block, self.format.block_bytes as usize);
        let (pitch, slice_pitch) = if self.format.is_ati() {
            // Whatever pitch the lock reported, the blocks lie back to back.
            let pitch = self.extent.width.div_ceil(across) as usize * block_bytes;
            (pitch, pitch * self.extent.height.div_ceil(down) as usize)
        } else {
            (self.pitch, self.slice_pitch)
        };
        let Region { low, high } = *region;
        let [left, right] = [low[0] / across, high[0].div_ceil(across)].map(|column| column as usize * block_bytes);
        let rows = low[1] / down..high[1].div_ceil(down);
        (low[2]..high[2]).flat_map(move |z| {
            rows.clone().map(move |row| {
                let start = z as usize * slice_pitch + row as usize * pitch;
                start + left..start + right
            })
        })
    }

    /// The offsets of a YUV texel's three bytes.
    fn yuv_places(&self, position: [u32; 3]) -> [usize; 3] {
        let [x, y, z] = position.map(|value| value as usize);
        match self.format.layout {
            Layout::Planar(planes) => planes.places(x, y, self.pitch, self.extent.height as usize),
            Layout::Pair(pair) => pair.places(x).map(|place| z * self.slice_pitch + y * self.pitch + place),
            _ => [0; 3],
        }
    }
}

/// The y and z of each row of texels.
fn lines(region: &Region) -> impl Iterator<Item = (u32, u32)> + use<> {
    let Region { low, high } = *region;
    (low[2]..high[2]).flat_map(move |z| (low[1]..high[1]).map(move |y| (y, z)))
}

fn positions(region: &Region) -> impl Iterator<Item = [u32; 3]> + use<> {
    let columns = region.low[0]..region.high[0];
    lines(region).flat_map(move |(y, z)| columns.clone().map(move |x| [x, y, z]))
}

impl Texels<'_> {
    /// Hands each row of a colour region to `take`, as it is if it is packed, and otherwise decoded.
    pub fn read(&self, region: &Region, palette: Option<&Palette>, mut take: impl FnMut(Packed, &[u8])) {
        let mut decoded = Vec::new();
        match self.format.layout {
            Layout::Packed(packed) => self.rows(region).for_each(|row| take(packed, &self.bytes[row])),
            Layout::Compressed(compression) => self.read_blocks(compression, region, take),
            Layout::Indexed => {
                for row in self.rows(region) {
                    let texels = self.bytes[row].chunks_exact(self.format.block_bytes as usize);
                    decoded.splice(.., texels.map(|texel| look_up(texel, palette)));
                    take(BGRA8, decoded.as_flattened());
                }
            }
            Layout::Pair(_) | Layout::Planar(_) => {
                for (y, z) in lines(region) {
                    let texel = |x| yuv::to_bgra(self.yuv_places([x, y, z]).map(|place| self.bytes[place]));
                    decoded.splice(.., (region.low[0]..region.high[0]).map(texel));
                    take(BGRA8, decoded.as_flattened());
                }
            }
            Layout::Depth { .. } | Layout::Opaque => {}
        }
    }

    fn read_blocks(&self, compression: Compression, region: &Region, mut take: impl FnMut(Packed, &[u8])) {
        let Region { low, high } = *region;
        let columns = (low[0] % 4) as usize..(high[0] - low[0] / 4 * 4) as usize;
        let mut strip: [Vec<[u8; 4]>; 4] = Default::default();
        for (row, top) in self.rows(region).zip((low[1] / 4 * 4..high[1]).step_by(4).cycle()) {
            strip.iter_mut().for_each(Vec::clear);
            for block in self.bytes[row].chunks_exact(compression.bytes()) {
                for (line, texels) in strip.iter_mut().zip(compression.decode(block).chunks_exact(4)) {
                    line.extend_from_slice(texels);
                }
            }
            for y in top.max(low[1])..high[1].min(top + 4) {
                take(BGRA8, strip[y as usize % 4][columns.clone()].as_flattened());
            }
        }
    }
}

/// With no palette set, every entry is opaque white.
fn look_up(texel: &[u8], palette: Option<&Palette>) -> [u8; 4] {
    let entry = palette.map(|palette| &palette[usize::from(texel[0])]);
    let [b, g, r, a] = entry.map_or([255; 4], |entry| [entry.peBlue, entry.peGreen, entry.peRed, entry.peFlags]);
    [b, g, r, texel.get(1).copied().unwrap_or(a)]
}

/// Copies a region to `origin` in a level of the same format.
pub fn copy(source: &Texels, region: &Region, target: &mut TexelsMut, origin: [u32; 3]) {
    let destination = Region::at(origin, region.extent());
    if source.format.is_planar() {
        for (from, to) in positions(region).zip(positions(&destination)) {
            for (from, to) in source.yuv_places(from).into_iter().zip(target.yuv_places(to)) {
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

/// Copies a region to `origin` in a level of the same format, or of one that the source's `converts_to`.
pub fn convert(source: &Texels, region: &Region, target: &mut TexelsMut, origin: [u32; 3]) {
    match target.format.layout {
        _ if source.format == target.format => copy(source, region, target, origin),
        Layout::Packed(to) => {
            let mut rows = target.rows(&Region::at(origin, region.extent()));
            source.read(region, None, |from, row| {
                if let Some(out) = rows.next() {
                    from.convert(row, to, &mut target.bytes[out]);
                }
            });
        }
        _ => {}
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
                for (place, value) in target.yuv_places(position).into_iter().zip(yuv) {
                    target.bytes[place] = value;
                }
            }
            return;
        }
    }
    let mut line = Vec::new();
    for row in target.rows(region) {
        if line.is_empty() {
            line = block.repeat(row.len() / block.len());
        }
        target.bytes[row].copy_from_slice(&line);
    }
}
