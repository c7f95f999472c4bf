//! Resizing, row by row. Each row of the source is first stretched to the new width, and a row of the target is then a
//! weighted sum of a few stretched rows. The last few are kept, since the next row needs most of them again.

use d3d9_wgpu_data::geometry::Extent;
use d3d9_wgpu_sys::error::Result;
use glam::Vec4;

use super::reader::Reader;
use super::taps::{Axis, Tap};
use super::{Color, Filter, Kernel, vectorized, zeroes};

/// The three axes of a change of size, with the kernel that really serves.
pub(super) fn axes(source: Extent, target: Extent, filter: &Filter) -> [Axis; 3] {
    let with_kernel = |kernel| {
        std::array::from_fn(|axis| Axis {
            kernel,
            source_size: source.axes()[axis],
            target_size: target.axes()[axis],
            mirror: filter.mirror[axis],
        })
    };
    let asked: [Axis; 3] = with_kernel(filter.kernel);
    if source == target {
        with_kernel(Kernel::None)
    } else if filter.kernel == Kernel::Box && !asked.iter().all(Axis::halves) {
        with_kernel(Kernel::Triangle)
    } else {
        asked
    }
}

/// The taps of every texel of a row.
enum Stretch {
    /// The row is cropped or padded.
    None,
    /// Every kernel but a shrinking triangle has at most three taps, which makes for a loop without branches.
    Short(Vec<[Tap; 3]>),
    Long(Vec<Vec<Tap>>),
}

impl Stretch {
    fn new(axis: &Axis) -> Self {
        if axis.kernel == Kernel::None {
            return Self::None;
        }
        let mut taps = Vec::new();
        // Taps are made up by splitting one. A weight of 0 would turn an infinite texel into NaN.
        let halved = |tap: Tap| Tap { weight: tap.weight / 2.0, ..tap };
        let short = (0..axis.target_size).map(|x| {
            axis.taps(x, &mut taps);
            match *taps {
                [only] => Some([halved(halved(only)), halved(halved(only)), halved(only)]),
                [first, second] => Some([halved(first), halved(first), second]),
                _ => taps.as_slice().try_into().ok(),
            }
        });
        if let Some(short) = short.collect() {
            return Self::Short(short);
        }
        let long = (0..axis.target_size).map(|x| {
            axis.taps(x, &mut taps);
            taps.clone()
        });
        Self::Long(long.collect())
    }

    fn apply(&self, source: &[Color], target: &mut [Color]) {
        let term = |tap: &Tap| Vec4::from_array(source[tap.index as usize]) * tap.weight;
        match self {
            Self::None => {
                let width = source.len().min(target.len());
                target[..width].copy_from_slice(&source[..width]);
            }
            Self::Short(texels) => {
                for ([first, second, third], color) in texels.iter().zip(target) {
                    *color = (term(first) + term(second) + term(third)).to_array();
                }
            }
            Self::Long(texels) => {
                for (taps, color) in texels.iter().zip(target) {
                    *color = taps.iter().map(term).sum::<Vec4>().to_array();
                }
            }
        }
    }
}

struct StretchedRow {
    /// Its y and z in the source.
    place: Option<[u32; 2]>,
    colors: Vec<Color>,
}

/// Makes the rows of the resized image.
pub(super) struct Resampler<'a> {
    reader: Reader<'a>,
    stretch: Stretch,
    down: Axis,
    back: Axis,
    row_taps: Vec<Tap>,
    slice_taps: Vec<Tap>,
    source_row: Vec<Color>,
    recent: [StretchedRow; 4],
}

impl<'a> Resampler<'a> {
    pub fn new(reader: Reader<'a>, [across, down, back]: [Axis; 3]) -> Result<Self> {
        let blank = || Result::Ok(StretchedRow { place: None, colors: zeroes(across.target_size.into())? });
        Ok(Self {
            reader,
            source_row: zeroes(across.source_size.into())?,
            recent: [blank()?, blank()?, blank()?, blank()?],
            stretch: Stretch::new(&across),
            down,
            back,
            row_taps: Vec::new(),
            slice_taps: Vec::new(),
        })
    }

    pub fn make_row(&mut self, y: u32, z: u32, colors: &mut [Color]) {
        self.down.taps(y, &mut self.row_taps);
        self.back.taps(z, &mut self.slice_taps);
        colors.fill([0.0; 4]);
        for slice_tap in &self.slice_taps {
            for row_tap in &self.row_taps {
                let place = Some([row_tap.index, slice_tap.index]);
                let row = &mut self.recent[row_tap.index as usize % self.recent.len()];
                if row.place != place {
                    self.reader.read_row(row_tap.index, slice_tap.index, &mut self.source_row);
                    self.stretch.apply(&self.source_row, &mut row.colors);
                    row.place = place;
                }
                add_scaled(colors, &row.colors, row_tap.weight * slice_tap.weight);
            }
        }
    }
}

fn add_scaled(sums: &mut [Color], colors: &[Color], weight: f32) {
    vectorized(
        #[inline(always)]
        || {
            for (sum, value) in sums.as_flattened_mut().iter_mut().zip(colors.as_flattened()) {
                *sum += value * weight;
            }
        },
    );
}

/// Averages each 2×2 texels of two rows whose texels are four bytes. It is what most mip levels are made by.
pub(super) fn halve_rows(upper: &[u8], lower: &[u8], target: &mut [u8]) {
    // Every other byte of a texel, which leaves room for the sum of four.
    const SPACED: u32 = 0x00ff_00ff;
    const HALF: u32 = 0x0002_0002;
    vectorized(
        #[inline(always)]
        || {
            let upper_pairs = upper.as_chunks::<4>().0.as_chunks::<2>().0;
            let lower_pairs = lower.as_chunks::<4>().0.as_chunks::<2>().0;
            for ((upper, lower), texel) in upper_pairs.iter().zip(lower_pairs).zip(target.as_chunks_mut::<4>().0) {
                let mut even = HALF;
                let mut odd = HALF;
                for corner in [upper[0], upper[1], lower[0], lower[1]] {
                    even += u32::from_le_bytes(corner) & SPACED;
                    odd += u32::from_le_bytes(corner) >> 8 & SPACED;
                }
                *texel = (even >> 2 & SPACED | (odd >> 2 & SPACED) << 8).to_le_bytes();
            }
        },
    );
}
