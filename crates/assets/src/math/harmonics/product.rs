//! The product of two functions, cut off at their order.
//!
//! Coefficient `k` of a product is the sum of `a[i] * b[j]` times the integral of the three basis functions `i`, `j` and
//! `k`. Most such integrals are zero, and the others are the same in any order of the three. So triples that share two
//! indices are grouped, and one group adds to all the coefficients that it names.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::f64::consts::TAU;

use glam::DVec2;
use once_cell::sync::{Lazy, OnceCell};

use super::{BANDS, COUNT, Coefficients, basis};

/// Three basis functions in ascending order, and the integral of their product.
pub(super) struct Triple {
    pub indices: [usize; 3],
    pub integral: f64,
}

/// Gauss and Legendre's eight heights, which integrate a polynomial of degree 15 exactly: each is also negated.
const HEIGHTS_AND_WEIGHTS: [(f64, f64); 4] = [
    (0.183_434_642_495_649_8, 0.362_683_783_378_362),
    (0.525_532_409_916_329, 0.313_706_645_877_887_3),
    (0.796_666_477_413_626_7, 0.222_381_034_453_374_5),
    (0.960_289_856_497_536_3, 0.101_228_536_290_376_3),
];
const MERIDIANS: u32 = 16;

/// Directions, each as its solid angle and its basis, whose sum is the integral of any product of three functions.
pub(super) fn samples() -> Vec<(f64, Coefficients)> {
    let mut samples = Vec::new();
    for (height, weight) in HEIGHTS_AND_WEIGHTS {
        for meridian in 0..MERIDIANS {
            let step = TAU / f64::from(MERIDIANS);
            let around = DVec2::from_angle(f64::from(meridian) * step) * (1.0 - height * height).sqrt();
            samples.extend([height, -height].map(|z| (weight * step, basis(BANDS, around.extend(z)))));
        }
    }
    samples
}

/// Every triple whose integral is not zero.
pub(super) static TRIPLES: Lazy<Vec<Triple>> = Lazy::new(|| {
    let samples = samples();
    let mut triples = Vec::new();
    for i in 0..COUNT {
        for j in i..COUNT {
            for k in j..COUNT {
                let integral: f64 = samples.iter().map(|(area, basis)| area * basis[i] * basis[j] * basis[k]).sum();
                if integral.abs() > 1e-9 {
                    triples.push(Triple { indices: [i, j, k], integral });
                }
            }
        }
    }
    triples
});

/// The third index of a triple whose other two are a group's.
#[derive(Clone, Copy)]
struct Term {
    index: usize,
    integral: f32,
}

type Groups = BTreeMap<[usize; 2], Vec<Term>>;

impl Triple {
    /// Each way to split it into a pair and a third.
    fn splits(&self) -> [([usize; 2], Term); 3] {
        let [i, j, k] = self.indices;
        let term = |index| Term { index, integral: self.integral as f32 };
        [([i, j], term(k)), ([j, k], term(i)), ([i, k], term(j))]
    }
}

/// Puts each triple in one group. One with a repeated index goes with that index; of the rest, the pair that would take
/// the most takes them, again and again.
fn group(order: usize) -> Groups {
    let mut groups = Groups::new();
    let mut left = Vec::new();
    for triple in TRIPLES.iter().filter(|triple| triple.indices[2] < order * order) {
        match triple.splits().into_iter().find(|([i, j], _)| i == j) {
            Some((pair, term)) => groups.entry(pair).or_default().push(term),
            None => left.push(triple),
        }
    }
    loop {
        let mut candidates = Groups::new();
        for (pair, term) in left.iter().flat_map(|triple| triple.splits()) {
            candidates.entry(pair).or_default().push(term);
        }
        let Some((pair, terms)) = candidates.into_iter().min_by_key(|(_, terms)| Reverse(terms.len())) else {
            return groups;
        };
        left.retain(|triple| !pair.iter().all(|index| triple.indices.contains(index)));
        groups.insert(pair, terms);
    }
}

/// Each slice has the coefficients of `order`, which is among [`ORDERS`](super::ORDERS).
pub fn multiply(order: usize, product: &[Cell<f32>], a: &[Cell<f32>], b: &[Cell<f32>]) {
    static GROUPS: [OnceCell<Groups>; BANDS + 1] = [const { OnceCell::new() }; BANDS + 1];

    let mut is_started = [false; COUNT];
    let mut add = |index: usize, value: f32| {
        product[index].set(if is_started[index] { product[index].get() + value } else { value });
        is_started[index] = true;
    };
    for (&[i, j], terms) in GROUPS[order].get_or_init(|| group(order)) {
        let thirds = || terms.iter().filter(|term| term.index != i);
        if thirds().next().is_some() {
            let weighted = |of: &[Cell<f32>]| thirds().map(|term| term.integral * of[term.index].get()).sum::<f32>();
            let thirds_of_a = weighted(a);
            let thirds_of_b = weighted(b);
            add(i, thirds_of_a * b[j].get() + thirds_of_b * a[j].get());
            if i != j {
                add(j, thirds_of_a * b[i].get() + thirds_of_b * a[i].get());
            }
        }
        let mut of_pair = a[i].get() * b[j].get();
        if i != j {
            of_pair += a[j].get() * b[i].get();
        }
        for term in terms {
            add(term.index, term.integral * of_pair);
        }
    }
}
