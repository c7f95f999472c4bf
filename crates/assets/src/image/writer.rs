//! Rows of floats into a target of any format. They come in order, top to bottom and slice after slice.

use d3d9_wgpu_data::format::Compression;
use d3d9_wgpu_data::format::packed::{Number, Packed};
use d3d9_wgpu_data::geometry::Region;
use d3d9_wgpu_sys::error::Result;
use glam::Vec4;

use super::coding::{Coding, UNIT_VECTOR};
use super::dither::{Diffusion, ordered_thresholds};
use super::palette::Search;
use super::{ALPHA, Color, Dither, RED, Target, dxt, fields, luminance, saturate, to_bgra, zeroes};

/// The target's region lies on whole blocks.
pub(super) struct Writer<'a> {
    target: Target<'a>,
    coding: Coding,
    is_ordered: bool,
    diffusion: Option<Diffusion>,
    search: Option<Search>,
    /// The rows that wait until their blocks are complete.
    band: Vec<Color>,
}

impl<'a> Writer<'a> {
    pub fn new(target: Target<'a>, dither: Dither) -> Result<Self> {
        let coding = Coding::of(target.texels.format)?;
        let width = target.region.extent().width;
        let has_steps = coding.numbers()[RED] != Number::Float;
        let band_rows = if target.texels.format.is_compressed() { 4 } else { 0 };
        Ok(Self {
            coding,
            is_ordered: dither == Dither::Ordered,
            diffusion: (dither == Dither::Diffusion && has_steps).then(|| Diffusion::new(width as usize)),
            search: (coding == Coding::Indexed).then(|| Search::new(target.palette)),
            band: zeroes(u64::from(width) * band_rows)?,
            target,
        })
    }

    /// `y` and `z` count from the corner of the target's region, and `colors` has its width.
    pub fn write_row(&mut self, y: u32, z: u32, colors: &[Color]) {
        let row = self.target.region.row(y, z);
        match self.coding {
            Coding::Fields(packed) => self.write_fields(packed, y, &row, colors),
            Coding::UnitVector => {
                let normalized = |color: &Color| Vec4::from_array(*color).with_w(0.0).normalize_or_zero().to_array();
                self.write_fields(UNIT_VECTOR, y, &row, &colors.iter().map(normalized).collect::<Vec<_>>());
            }
            Coding::Indexed => self.write_indices(y, &row, colors),
            Coding::Yuv => {
                let bgra: Vec<_> = colors.iter().copied().map(to_bgra).collect();
                self.target.texels.write_yuv(row.low, &bgra);
            }
            Coding::SharedRedAndBlue(offsets) => {
                let place = self.target.texels.row(&row);
                for (pair, bytes) in colors.chunks(2).zip(self.target.texels.bytes[place].chunks_exact_mut(4)) {
                    let [left, right] = [pair[0], pair[pair.len() - 1]].map(Vec4::from_array);
                    for (own, offsets) in [left, right].into_iter().zip(offsets) {
                        let [blue, green, red, _] = to_bgra(left.midpoint(right).with_y(own.y).to_array());
                        for (offset, byte) in offsets.into_iter().zip([red, green, blue]) {
                            bytes[offset] = byte;
                        }
                    }
                }
            }
            Coding::Blocks { compression, premultiplied } => {
                let rows = y as usize % 4 + 1;
                self.band[(rows - 1) * colors.len()..][..colors.len()].copy_from_slice(colors);
                if rows == 4 || row.high[1] == self.target.region.high[1] {
                    self.write_blocks(compression, premultiplied, &row, rows);
                }
            }
        }
    }

    fn write_fields(&mut self, packed: Packed, y: u32, row: &Region, colors: &[Color]) {
        let place = self.target.texels.row(row);
        let bytes = &mut self.target.texels.bytes[place];
        let Some(diffusion) = &mut self.diffusion else {
            let thresholds = if self.is_ordered { ordered_thresholds(y) } else { fields::NEAREST };
            return fields::encode(packed, colors, thresholds, bytes);
        };
        let lows = self.coding.numbers().map(|number| if number == Number::Snorm { -1.0 } else { 0.0 });
        diffusion.write_row(y, colors, |x, color| {
            let mut wanted: Color = std::array::from_fn(|channel| saturate(color[channel], lows[channel]));
            if packed.is_luminance() {
                let brightness = luminance(wanted);
                wanted[..ALPHA].fill(brightness);
            }
            let texel = &mut bytes[x * packed.bytes..][..packed.bytes];
            let mut stored = [[0.0; 4]];
            fields::encode(packed, &[wanted], fields::NEAREST, texel);
            fields::decode(packed, texel, &mut stored);
            Vec4::from_array(wanted) - Vec4::from_array(stored[0])
        });
    }

    fn write_indices(&mut self, y: u32, row: &Region, colors: &[Color]) {
        let Some(search) = &mut self.search else { return };
        let place = self.target.texels.row(row);
        let texel_bytes = self.target.texels.format.block_bytes as usize;
        let bytes = &mut self.target.texels.bytes[place];
        let mut store = |x: usize, color: Color| search.store(color, &mut bytes[x * texel_bytes..][..texel_bytes]);
        if let Some(diffusion) = &mut self.diffusion {
            return diffusion.write_row(y, colors, store);
        }
        for (x, color) in colors.iter().enumerate() {
            store(x, *color);
        }
    }

    /// Compresses the first `rows` of the band. A block that hangs over the level's edge repeats the last texels.
    fn write_blocks(&mut self, compression: Compression, premultiplied: bool, row: &Region, rows: usize) {
        let width = self.band.len() / 4;
        let place = self.target.texels.row(row);
        for (column, block) in self.target.texels.bytes[place].chunks_exact_mut(compression.bytes()).enumerate() {
            let texels = std::array::from_fn(|index| {
                let x = (column * 4 + index % 4).min(width - 1);
                let y = (index / 4).min(rows - 1);
                self.band[y * width + x]
            });
            dxt::encode(compression, premultiplied, texels, block);
        }
    }
}
