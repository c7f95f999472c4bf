//! The half of a block that holds colours: two `R5G6B5` end points, and two bits for each texel.
//!
//! With the greater end first, the bits choose among four evenly spaced colours. In `DXT1`, with the lesser first, they
//! choose among three and a transparent hole. To encode is to fit a line through 16 points. It starts along their
//! principal axis, and then the ends move to where the texels' choices give the least squared error.

use glam::{Mat3A, Mat4, Vec3A, Vec4};

/// The largest red, green and blue of an end point.
const LARGEST: Vec3A = Vec3A::new(31.0, 63.0, 31.0);

/// A hole is black. Unlike a GPU, D3DX takes the lesser end first to mean three colours in every DXT format.
pub(super) fn decode(half: &[u8; 8]) -> [Vec3A; 16] {
    let bits = u64::from_le_bytes(*half);
    let first = unpack(bits as u16);
    let second = unpack((bits >> 16) as u16);
    let colors = if bits as u16 > (bits >> 16) as u16 {
        [first, second, first.lerp(second, 1.0 / 3.0), first.lerp(second, 2.0 / 3.0)]
    } else {
        [first, second, first.midpoint(second), Vec3A::ZERO]
    };
    std::array::from_fn(|index| colors[(bits >> (32 + 2 * index)) as usize % 4])
}

pub(super) fn encode_opaque(texels: &[Vec4; 16]) -> [u8; 8] {
    let mut fit = Points::new(texels).best_fit(3.0);
    if fit.ends[0] < fit.ends[1] {
        fit.reverse(3.0);
    }
    // Equal ends would mean holes, but then every position is 0.
    fit.to_bytes([0, 2, 3, 1], 0)
}

/// Texels whose alpha is below a half become holes.
pub(super) fn encode_with_holes(texels: &[Vec4; 16]) -> [u8; 8] {
    let is_hole = |texel: &Vec4| texel.w < 0.5;
    if !texels.iter().any(is_hole) {
        return encode_opaque(texels);
    }
    // A hole's own colour must not pull the line.
    let stand_in = texels.iter().find(|texel| !is_hole(texel)).copied().unwrap_or(Vec4::ZERO);
    let mut fit = Points::new(&texels.map(|texel| if is_hole(&texel) { stand_in } else { texel })).best_fit(2.0);
    if fit.ends[0] > fit.ends[1] {
        fit.reverse(2.0);
    }
    let holes = texels.iter().rev().fold(0, |holes, texel| holes << 2 | if is_hole(texel) { 3 } else { 0 });
    fit.to_bytes([0, 2, 1, 3], holes)
}

/// Rounds numbers from 0 up to a few million, faster than `round` does on the baseline x86-64.
fn nearest(values: Vec4) -> Vec4 {
    const NO_FRACTION: f32 = 8_388_608.0;
    values + NO_FRACTION - NO_FRACTION
}

fn pack(color: Vec3A) -> u16 {
    let levels = nearest((color.max(Vec3A::ZERO).min(Vec3A::ONE) * LARGEST).extend(0.0));
    levels.dot(Vec4::new(2048.0, 32.0, 1.0, 0.0)) as u16
}

fn unpack(end: u16) -> Vec3A {
    Vec3A::new((end >> 11).into(), (end >> 5 & 63).into(), (end & 31).into()) / LARGEST
}

/// Two end points, and each texel's place between them.
struct Fit {
    ends: [u16; 2],
    /// Whole steps from the first end, for each row.
    positions: [Vec4; 4],
    error: f32,
}

impl Fit {
    fn reverse(&mut self, steps: f32) {
        self.ends.reverse();
        self.positions = self.positions.map(|row| steps - row);
    }

    /// `codes` are the bits of each position, and `holes` has both bits set for each hole.
    fn to_bytes(&self, codes: [u32; 4], holes: u32) -> [u8; 8] {
        let positions = self.positions.map(|row| row.to_array());
        let code = |position: &f32| codes[*position as usize % 4];
        let choices = positions.as_flattened().iter().rev().fold(0, |bits, position| bits << 2 | code(position));
        (u64::from(self.ends[0]) | u64::from(self.ends[1]) << 16 | u64::from(choices | holes) << 32).to_le_bytes()
    }
}

/// One channel of the 16 texels, a row in each vector.
type Plane = [Vec4; 4];

fn sum_of_products(first: &Plane, second: &Plane) -> f32 {
    (first[0] * second[0] + first[1] * second[1] + first[2] * second[2] + first[3] * second[3]).element_sum()
}

/// The texels' colours, relative to their mean.
struct Points {
    mean: Vec3A,
    red: Plane,
    green: Plane,
    blue: Plane,
}

impl Points {
    fn new(texels: &[Vec4; 16]) -> Self {
        let mean = texels.iter().sum::<Vec4>() / 16.0;
        let rows: [Mat4; 4] = std::array::from_fn(|row| {
            let centered = |column: usize| texels[row * 4 + column] - mean;
            Mat4::from_cols(centered(0), centered(1), centered(2), centered(3)).transpose()
        });
        Self {
            mean: Vec3A::from_vec4(mean),
            red: rows.map(|row| row.x_axis),
            green: rows.map(|row| row.y_axis),
            blue: rows.map(|row| row.z_axis),
        }
    }

    /// Each point's dot product with a direction.
    fn project(&self, direction: Vec3A) -> Plane {
        std::array::from_fn(|row| {
            self.red[row] * direction.x + self.green[row] * direction.y + self.blue[row] * direction.z
        })
    }

    /// The sum of the points, each with its weight.
    fn weighted_sum(&self, weights: &Plane) -> Vec3A {
        Vec3A::from_array([&self.red, &self.green, &self.blue].map(|plane| sum_of_products(plane, weights)))
    }

    /// The unit direction in which the points spread most, or zero if they are all the same.
    fn principal_axis(&self) -> Vec3A {
        let [red, green, blue] = [&self.red, &self.green, &self.blue].map(|plane| self.weighted_sum(plane));
        let variances = Vec3A::new(red.x, green.y, blue.z);
        if variances.max_element() < 1e-8 {
            return Vec3A::ZERO;
        }
        let covariance = Mat3A::from_cols(red, green, blue) * variances.max_element().recip();
        let squared = covariance * covariance;
        (squared * squared.col(variances.max_position())).normalize_or_zero()
    }

    fn best_fit(&self, steps: f32) -> Fit {
        let axis = self.principal_axis();
        let distances = self.project(axis);
        let low = distances.into_iter().fold(Vec4::ZERO, Vec4::min).min_element();
        let high = distances.into_iter().fold(Vec4::ZERO, Vec4::max).max_element();
        let mut best = self.fit([self.mean + axis * low, self.mean + axis * high].map(pack), steps);
        for _ in 0..2 {
            let ends = self.refined_ends(&best, steps).map(pack);
            if ends == best.ends {
                break;
            }
            let better = self.fit(ends, steps);
            if better.error >= best.error {
                break;
            }
            best = better;
        }
        best
    }

    /// The ends that suit a fit's positions best.
    fn refined_ends(&self, fit: &Fit, steps: f32) -> [Vec3A; 2] {
        let mean_position = fit.positions.iter().sum::<Vec4>().element_sum() / 16.0;
        let offsets = fit.positions.map(|row| row - mean_position);
        let spread = sum_of_products(&offsets, &offsets);
        if spread == 0.0 {
            // One colour serves all. The first step between two close ends comes nearer to it than an end can.
            let in_steps = nearest((self.mean * LARGEST * steps).extend(0.0));
            let first = nearest(in_steps / steps);
            let second = in_steps - first * (steps - 1.0);
            return [first, second].map(|end| Vec3A::from_vec4(end) / LARGEST);
        }
        let step = self.weighted_sum(&offsets) / spread;
        [self.mean - step * mean_position, self.mean + step * (steps - mean_position)]
    }

    /// Gives each texel the nearest place between two ends.
    fn fit(&self, ends: [u16; 2], steps: f32) -> Fit {
        let start = unpack(ends[0]) - self.mean;
        let step = (unpack(ends[1]) - unpack(ends[0])) / steps;
        let per_step = if ends[0] == ends[1] { Vec3A::ZERO } else { step / step.length_squared() };
        let origin = start.dot(per_step);
        let positions =
            self.project(per_step).map(|row| nearest((row - origin).max(Vec4::ZERO).min(Vec4::splat(steps))));
        let mut error = Vec4::ZERO;
        for (channel, plane) in [&self.red, &self.green, &self.blue].into_iter().enumerate() {
            for (values, positions) in plane.iter().zip(positions) {
                let difference = positions * step[channel] + start[channel] - *values;
                error += difference * difference;
            }
        }
        Fit { ends, positions, error: error.element_sum() }
    }
}
