//! Spherical harmonics: functions of a direction, such as the light that arrives at a point, as a few coefficients.
//!
//! They are to the sphere what sines are to the circle. Band `l` has `2l + 1` basis functions, numbered by `m` from
//! `-l` to `l`, and a function of order `n` has the first `n` bands. The signs are Condon and Shortley's, so band 1 is
//! a multiple of `(-y, z, -x)`.
//!
//! A product or a rotation takes cells and writes each result as it goes, in the order of Microsoft's. D3DX does not
//! allow their output to overlap an input, but a program that does so anyway gets what it got on Windows.

mod light;
mod product;
mod rotation;
#[cfg(test)]
mod tests;

use std::f64::consts::PI;
use std::ops::RangeInclusive;

use glam::{DVec2, DVec3, Vec3};
pub use light::{CubeProjection, cone_light, directional_light, hemisphere_light, spherical_light};
use once_cell::sync::Lazy;
pub use product::multiply;
pub use rotation::{rotate, rotate_z};

const BANDS: usize = 6;
const COUNT: usize = BANDS * BANDS;

/// The orders that D3DX can evaluate.
pub const ORDERS: RangeInclusive<usize> = 2..=BANDS;

/// A function of the highest order. One of a lower order is its start.
pub type Coefficients = [f64; COUNT];

/// Where the coefficient of band `l` with `m` = 0 is. Those with other `m` are that far to its sides.
const fn middle(band: usize) -> usize {
    band * band + band
}

/// The factor of each basis function with `m` ≥ 0 that makes the integral of its square 1.
static SCALES: Lazy<Coefficients> = Lazy::new(|| {
    std::array::from_fn(|index| {
        let band = index.isqrt();
        let m = index.abs_diff(middle(band));
        let factorials: f64 = (band - m + 1..=band + m).map(|factor| factor as f64).product();
        let share = if m == 0 { 1.0 } else { 2.0 };
        (share * (2 * band + 1) as f64 / (4.0 * PI * factorials)).sqrt()
    })
});

/// The associated Legendre polynomials of `z` for one `m`, from band `m` on, without their power of the sine.
fn legendre(m: usize, z: f64) -> impl Iterator<Item = f64> {
    let mut value: f64 = (0..m).map(|step| -((2 * step + 1) as f64)).product();
    let mut previous = 0.0;
    (m..).map(move |band| {
        let next = ((2 * band + 1) as f64 * z * value - (band + m) as f64 * previous) / (band + 1 - m) as f64;
        previous = std::mem::replace(&mut value, next);
        previous
    })
}

fn basis(order: usize, direction: DVec3) -> Coefficients {
    let scales = &*SCALES;
    let mut values = [0.0; COUNT];
    // The m-th power of x + iy.
    let mut around = DVec2::X;
    for m in 0..order {
        for (band, along) in (m..order).zip(legendre(m, direction.z)) {
            let size = scales[middle(band) + m] * along;
            values[middle(band) - m] = size * around.y;
            values[middle(band) + m] = size * around.x;
        }
        around = around.rotate(direction.truncate());
    }
    values
}

/// The value of each basis function of an order among [`ORDERS`], in a direction of length 1.
pub fn evaluate(order: usize, direction: Vec3) -> Coefficients {
    basis(order, direction.as_dvec3())
}
