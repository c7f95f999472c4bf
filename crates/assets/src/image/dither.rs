//! Two ways to hide the steps of a coarse format. Ordered dithering varies the point at which a number rounds up in a
//! fixed pattern. Error diffusion hands each texel's rounding error on to its unwritten neighbours.

use glam::Vec4;

use super::Color;
use super::fields::Thresholds;

/// The order in which the texels of each 4×4 round up: Bayer's, with every other row run from the right, as in D3DX.
const PATTERN: [[u8; 4]; 4] = [[0, 8, 2, 10], [6, 14, 4, 12], [3, 11, 1, 9], [5, 13, 7, 15]];

/// The thresholds of a row of the target's region.
pub(super) fn ordered_thresholds(y: u32) -> Thresholds {
    PATTERN[y as usize % 4].map(|rank| (15.5 - f32::from(rank)) / 16.0)
}

/// Floyd and Steinberg's diffusion, with every other row run from the right.
pub(super) struct Diffusion {
    /// The errors that this row and the next inherit, with a spare texel at each end.
    errors: [Vec<Vec4>; 2],
}

impl Diffusion {
    pub fn new(width: usize) -> Self {
        Self { errors: [vec![Vec4::ZERO; width + 2], vec![Vec4::ZERO; width + 2]] }
    }

    /// `store` writes a colour to a column, and gives by how much the stored one falls short of it.
    pub fn write_row(&mut self, y: u32, colors: &[Color], mut store: impl FnMut(usize, Color) -> Vec4) {
        self.errors.swap(0, 1);
        let [here, below] = &mut self.errors;
        below.fill(Vec4::ZERO);
        if y == 0 {
            here.fill(Vec4::ZERO);
        }
        let is_rightward = y.is_multiple_of(2);
        for step in 0..colors.len() {
            let x = if is_rightward { step } else { colors.len() - 1 - step };
            let slot = x + 1;
            let ahead = if is_rightward { slot + 1 } else { slot - 1 };
            let behind = 2 * slot - ahead;
            let error = store(x, (Vec4::from_array(colors[x]) + here[slot]).to_array()) / 16.0;
            here[ahead] += error * 7.0;
            below[behind] += error * 3.0;
            below[slot] += error * 5.0;
            below[ahead] += error;
        }
    }
}
