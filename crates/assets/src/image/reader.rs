//! The rows of a source as floats: decoded, keyed, and brought to the range and gamma that the filter works in.

use d3d9_wgpu_data::format::Compression;
use d3d9_wgpu_data::format::packed::Number;

use d3d9_wgpu_data::geometry::Region;
use d3d9_wgpu_sys::error::Result;
use glam::Vec4;

use super::coding::{Coding, UNIT_VECTOR};
use super::filter::apply_gamma;
use super::{BLUE, Color, GREEN, RED, Source, dxt, fields, from_bgra};

/// Takes a channel from one range to another. Signed and unsigned ranges map end to end, and floats stay as they are.
#[derive(Clone, Copy, PartialEq)]
struct Remap {
    scale: f32,
    offset: f32,
}

impl Remap {
    const NONE: Self = Self { scale: 1.0, offset: 0.0 };

    fn between(source: Number, target: Number) -> Self {
        match (source, target) {
            (Number::Snorm, Number::Unorm) => Self { scale: 0.5, offset: 0.5 },
            (Number::Unorm, Number::Snorm) => Self { scale: 2.0, offset: -1.0 },
            _ => Self::NONE,
        }
    }
}

/// One row of blocks, decoded.
#[derive(Default)]
struct Band {
    /// The y and z of its first row.
    place: Option<[u32; 2]>,
    blocks: Vec<[Color; 16]>,
}

/// What happens to each row once it is decoded.
#[derive(Clone, Copy)]
pub(super) struct Preparation {
    /// The colour that becomes transparent black, as the source's format gives it.
    pub key: Option<Color>,
    pub gamma: Option<f32>,
    /// The kinds of number that the rows are meant for.
    pub numbers: [Number; 4],
}

impl Preparation {
    pub const NONE: Self = Self { key: None, gamma: None, numbers: [Number::Float; 4] };
}

pub(super) struct Reader<'a> {
    source: Source<'a>,
    coding: Coding,
    preparation: Preparation,
    remaps: [Remap; 4],
    band: Band,
}

impl<'a> Reader<'a> {
    pub fn new(source: Source<'a>, preparation: Preparation) -> Result<Self> {
        let coding = Coding::of(source.texels.format)?;
        let remap = |channel: usize| Remap::between(coding.numbers()[channel], preparation.numbers[channel]);
        Ok(Self { source, coding, preparation, remaps: std::array::from_fn(remap), band: Band::default() })
    }

    /// `y` and `z` count from the corner of the source's region, and `colors` has its width.
    pub fn read_row(&mut self, y: u32, z: u32, colors: &mut [Color]) {
        self.decode(&self.source.region.row(y, z), colors);
        if let Some(key) = self.preparation.key {
            for color in colors.iter_mut().filter(|color| Vec4::from_array(**color).abs_diff_eq(key.into(), 1e-6)) {
                *color = [0.0; 4];
            }
        }
        if let Some(gamma) = self.preparation.gamma {
            apply_gamma(colors, gamma);
        }
        if self.remaps != [Remap::NONE; 4] {
            for color in colors {
                for (value, remap) in color.iter_mut().zip(self.remaps) {
                    *value = *value * remap.scale + remap.offset;
                }
            }
        }
    }

    fn decode(&mut self, row: &Region, colors: &mut [Color]) {
        let texels = self.source.texels;
        let bytes = || &texels.bytes[texels.row(row)];
        match self.coding {
            Coding::Fields(packed) => fields::decode(packed, bytes(), colors),
            Coding::UnitVector => {
                fields::decode(UNIT_VECTOR, bytes(), colors);
                for color in colors {
                    color[BLUE] = (1.0 - color[RED].powi(2) - color[GREEN].powi(2)).max(0.0).sqrt();
                }
            }
            Coding::Indexed | Coding::Yuv => {
                texels.read(row, self.source.palette, |packed, bytes| fields::decode(packed, bytes, colors));
            }
            Coding::SharedRedAndBlue(offsets) => {
                let pairs = bytes().as_chunks::<4>().0;
                for (x, color) in (row.low[0] as usize % 2..).zip(colors) {
                    let [red, green, blue] = offsets[x % 2].map(|offset| pairs[x / 2][offset]);
                    *color = from_bgra([blue, green, red, 255]);
                }
            }
            Coding::Blocks { compression, premultiplied } => {
                self.band.read(bytes(), compression, premultiplied, row, colors);
            }
        }
    }
}

impl Band {
    fn read(
        &mut self,
        bytes: &[u8],
        compression: Compression,
        premultiplied: bool,
        row: &Region,
        colors: &mut [Color],
    ) {
        let [left, y, z] = row.low;
        let place = Some([y / 4 * 4, z]);
        if self.place != place {
            self.place = place;
            self.blocks.clear();
            let blocks = bytes.chunks_exact(compression.bytes());
            self.blocks.extend(blocks.map(|block| dxt::decode(compression, premultiplied, block)));
        }
        for (x, color) in (left as usize % 4..).zip(colors) {
            *color = self.blocks[x / 4][y as usize % 4 * 4 + x % 4];
        }
    }
}
