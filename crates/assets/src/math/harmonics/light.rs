//! Lights as spherical harmonics, each at an intensity of 1.
//!
//! These lights are round, so about their own axis they need one weight a band. Turning such a function to a direction
//! only multiplies each band's weight by the basis there.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::{DVec3, Vec3, dvec3};

use super::{BANDS, COUNT, Coefficients, basis, evaluate, legendre};
use crate::math::vector;

/// What each band of a narrow light adds, times π, to the brightness of a matte surface that faces it.
const DIFFUSE_SHARES: [f64; BANDS] = [0.25, 0.5, 0.3125, 0.0, -0.09375, 0.0];

fn round_light(order: usize, axis: Vec3, weight: impl Fn(usize) -> f64) -> Coefficients {
    let mut function = evaluate(order, axis);
    for band in 0..order {
        let weight = weight(band);
        for coefficient in &mut function[band * band..(band + 1) * (band + 1)] {
            *coefficient *= weight;
        }
    }
    function
}

/// The weight of a band for an even light that reaches `angle` from its axis: the integral of its Legendre polynomial.
fn cap_weight(angle: f64, band: usize) -> f64 {
    let polynomial = |band: usize| legendre(0, angle.cos()).nth(band).unwrap_or_default();
    2.0 * PI * (polynomial(band.saturating_sub(1)) - polynomial(band + 1)) / (2 * band + 1) as f64
}

/// A light from one direction, so bright that a white matte surface that faces it has the brightness 1.
pub fn directional_light(order: usize, direction: Vec3) -> Coefficients {
    let brightness: f64 = DIFFUSE_SHARES[..order].iter().sum();
    round_light(order, direction, |_| PI / brightness)
}

/// Light from within `angle` of a direction, as bright as [`directional_light`].
pub fn cone_light(order: usize, direction: Vec3, angle: f32) -> Coefficients {
    if angle <= 0.0 {
        return directional_light(order, direction);
    }
    let angle = f64::from(angle);
    let brightness = angle.min(FRAC_PI_2).sin().powi(2);
    round_light(order, direction, |band| cap_weight(angle, band) / brightness)
}

/// A glowing ball as seen from the origin. From inside it fills half of the sky.
pub fn spherical_light(order: usize, position: Vec3, radius: f32) -> Coefficients {
    let distance = position.as_dvec3().length();
    let radius = f64::from(radius).abs();
    let angle = if distance <= radius { FRAC_PI_2 } else { (radius / distance).asin() };
    round_light(order, vector::normalize(position), |band| cap_weight(angle, band))
}

/// A sky that goes evenly from `top` in a direction to `bottom` opposite it. Only the first two bands are not zero.
pub fn hemisphere_light(direction: Vec3, top: f32, bottom: f32) -> Coefficients {
    let top = f64::from(top);
    let bottom = f64::from(bottom);
    let weights = [3.0 * PI * (top + bottom), PI * (top - bottom)];
    round_light(weights.len(), direction, |band| weights[band])
}

/// Sums the texels of a cube map into one function for each of red, green and blue.
pub struct CubeProjection {
    order: usize,
    sums: [Coefficients; 3],
    /// The solid angle of the texels so far, up to a factor.
    covered: f64,
}

impl CubeProjection {
    pub fn new(order: usize) -> Self {
        Self { order, sums: [[0.0; COUNT]; 3], covered: 0.0 }
    }

    /// Adds the rows of a face. Faces are numbered as `D3DCUBEMAP_FACES`.
    pub fn add_face(&mut self, face: usize, edge: usize, texels: &[[f32; 4]]) {
        let across = |index: usize| (2 * index + 1) as f64 / edge as f64 - 1.0;
        for (index, texel) in texels.iter().enumerate() {
            let point = on_face(face, across(index % edge), across(index / edge));
            let nearness = point.length_recip();
            let solid_angle = nearness.powi(3);
            let values = basis(self.order, point * nearness);
            for (sum, channel) in self.sums.iter_mut().zip(texel) {
                let light = f64::from(*channel) * solid_angle;
                for (coefficient, value) in sum.iter_mut().zip(&values[..self.order * self.order]) {
                    *coefficient += light * value;
                }
            }
            self.covered += solid_angle;
        }
    }

    pub fn finish(self) -> [Coefficients; 3] {
        self.sums.map(|sum| sum.map(|coefficient| coefficient * 4.0 * PI / self.covered))
    }
}

/// The point of the cube from -1 to 1 that is `right` and `down` from the middle of a face.
fn on_face(face: usize, right: f64, down: f64) -> DVec3 {
    match face {
        0 => dvec3(1.0, -down, -right),
        1 => dvec3(-1.0, -down, right),
        2 => dvec3(right, 1.0, down),
        3 => dvec3(right, -1.0, -down),
        4 => dvec3(right, -down, 1.0),
        _ => dvec3(-right, -down, -1.0),
    }
}
