//! Turning a function. A rotation mixes the coefficients within each band, by a square matrix.
//!
//! Band 1 is the three axes, so its matrix is the rotation's own. Each function of a higher band is a sum of products
//! of band 1 and the band below, and the rotation of a product is the product of the rotations.

use std::cell::Cell;

use glam::Mat4;
use once_cell::sync::Lazy;

use super::product::TRIPLES;
use super::{BANDS, COUNT, middle};

const WIDEST_BAND: usize = 2 * BANDS - 1;

/// What each old coefficient of a band (the column) adds to each new one (the row).
type BandMatrix = [[f32; WIDEST_BAND]; WIDEST_BAND];

/// The product of a function of band 1 and one of the band below, each by its place in its band.
struct Factors {
    first: usize,
    below: usize,
    weight: f32,
}

/// For each basis function past band 1, the products that it is made of. Their weights' squares add up to 1.
static RECIPES: Lazy<[Vec<Factors>; COUNT]> = Lazy::new(|| {
    let mut recipes: [Vec<Factors>; COUNT] = std::array::from_fn(|_| Vec::new());
    for triple in TRIPLES.iter() {
        let [first, below, made] = triple.indices;
        let band_below = below.isqrt();
        if first.isqrt() != 1 || made.isqrt() != band_below + 1 {
            continue;
        }
        let weight = triple.integral as f32;
        recipes[made].push(Factors { first: first - 1, below: below - band_below * band_below, weight });
        if band_below == 1 && first != below {
            recipes[made].push(Factors { first: below - 1, below: first - 1, weight });
        }
    }
    for recipe in &mut recipes {
        let length = recipe.iter().map(|factors| factors.weight * factors.weight).sum::<f32>().sqrt();
        for factors in recipe {
            factors.weight /= length;
        }
    }
    recipes
});

fn first_band(rotation: &Mat4) -> BandMatrix {
    const AXES: [usize; 3] = [1, 2, 0];
    const SIGNS: [f32; 3] = [-1.0, 1.0, -1.0];

    let mut matrix = BandMatrix::default();
    for row in 0..3 {
        for column in 0..3 {
            matrix[row][column] = SIGNS[row] * SIGNS[column] * rotation.col(AXES[column])[AXES[row]];
        }
    }
    matrix
}

fn higher_band(band: usize, first: &BandMatrix, below: &BandMatrix) -> BandMatrix {
    let recipes = &RECIPES[band * band..=middle(band) + band];
    let mut matrix = BandMatrix::default();
    for (row, new_recipe) in matrix.iter_mut().zip(recipes) {
        for (entry, old_recipe) in row.iter_mut().zip(recipes) {
            for new in new_recipe {
                for old in old_recipe {
                    *entry += new.weight * old.weight * first[new.first][old.first] * below[new.below][old.below];
                }
            }
        }
    }
    matrix
}

/// Each slice has the coefficients of `order`, which is at most the last of [`ORDERS`](super::ORDERS).
pub fn rotate(order: usize, rotated: &[Cell<f32>], rotation: &Mat4, function: &[Cell<f32>]) {
    // From order 4 on, Microsoft's reads all of its input first.
    let copy: [Cell<f32>; COUNT] = std::array::from_fn(|index| function.get(index).cloned().unwrap_or_default());
    let function = if order > 3 { &copy } else { function };

    rotated[0].set(function[0].get());
    let first = first_band(rotation);
    let mut matrix = first;
    for band in 1..order {
        if band > 1 {
            matrix = higher_band(band, &first, &matrix);
        }
        let places = band * band..=middle(band) + band;
        for (new, row) in rotated[places.clone()].iter().zip(&matrix) {
            new.set(function[places.clone()].iter().zip(row).map(|(old, weight)| old.get() * weight).sum());
        }
    }
}

/// As [`rotate`], about z. That mixes each coefficient only with the one of opposite `m`.
pub fn rotate_z(order: usize, rotated: &[Cell<f32>], angle: f32, function: &[Cell<f32>]) {
    let turns: [(f64, f64); BANDS] = std::array::from_fn(|m| (m as f64 * f64::from(angle)).sin_cos());
    rotated[0].set(function[0].get());
    for band in 1..order {
        let mut matrix = BandMatrix::default();
        for (m, &(sine, cosine)) in turns[..=band].iter().enumerate() {
            matrix[band - m][band + m] = sine as f32;
            matrix[band + m][band - m] = -sine as f32;
            matrix[band - m][band - m] = cosine as f32;
            matrix[band + m][band + m] = cosine as f32;
        }
        let places = band * band..=middle(band) + band;
        for (new, row) in rotated[places.clone()].iter().zip(&matrix) {
            for (column, old) in function[places.clone()].iter().enumerate() {
                let sum = if column == 0 { 0.0 } else { new.get() };
                new.set(sum + row[column] * old.get());
            }
        }
    }
}
