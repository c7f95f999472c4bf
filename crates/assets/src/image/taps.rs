//! The weights of a kernel along one axis.
//!
//! Every kernel is separable, so an image is resized by doing the same thing along x, y and z. Each new texel is a
//! weighted sum of a few old ones, and each term of that sum is a tap.

use super::Kernel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tap {
    pub index: u32,
    pub weight: f32,
}

/// One axis of a change of size.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub kernel: Kernel,
    pub source_size: u32,
    pub target_size: u32,
    pub mirror: bool,
}

impl Axis {
    /// Whether [`Kernel::Box`] can serve.
    pub fn halves(&self) -> bool {
        self.target_size == (self.source_size / 2).max(1)
    }

    /// Replaces `taps` by those of a texel of the target. None are left if it is to be transparent black.
    pub fn taps(&self, position: u32, taps: &mut Vec<Tap>) {
        taps.clear();
        let mut add = |index: i64, weight: f64| {
            let index = fold_inside(index, self.source_size, self.mirror);
            match taps.last_mut() {
                Some(last) if last.index == index => last.weight += weight as f32,
                _ if weight > 0.0 => taps.push(Tap { index, weight: weight as f32 }),
                _ => {}
            }
        };
        let scale = f64::from(self.source_size) / f64::from(self.target_size);
        // The texel's edges, on a scale where the centres of the source's texels are whole numbers.
        let start = f64::from(position) * scale - 0.5;
        let end = start + scale;
        let position = i64::from(position);
        match self.kernel {
            Kernel::None if position >= i64::from(self.source_size) => {}
            _ if self.source_size == 1 => add(0, 1.0),
            Kernel::None => add(position, 1.0),
            Kernel::Point => {
                // D3DX steps in fixed point, which picks the earlier texel at some boundaries.
                let step = (i64::from(self.source_size) << 16) / i64::from(self.target_size);
                add((position * step) >> 16, 1.0);
            }
            Kernel::Box => {
                add(position * 2, 0.5);
                add(position * 2 + 1, 0.5);
            }
            Kernel::Linear => {
                let center = start.midpoint(end);
                let before = center.floor();
                add(before as i64, 1.0 - (center - before));
                add(before as i64 + 1, center - before);
            }
            Kernel::Triangle => {
                for index in start.floor() as i64..=end.ceil() as i64 {
                    let area = tent_area(end - index as f64) - tent_area(start - index as f64);
                    add(index, area / scale);
                }
            }
        }
    }
}

/// The texel that stands for one just past an edge.
pub(super) fn fold_inside(index: i64, size: u32, mirror: bool) -> u32 {
    let size = i64::from(size);
    if mirror { index.clamp(0, size - 1) as u32 } else { index.rem_euclid(size) as u32 }
}

/// The area left of `x` under a tent that rises from -1 to a height of 1 at 0, and falls to 1.
fn tent_area(x: f64) -> f64 {
    let x = x.clamp(-1.0, 1.0);
    0.5 + x - x * x.abs() / 2.0
}
