//! Point reps from positions.
//!
//! Each vertex takes an earlier point rep that is near enough, or becomes one. The point reps are kept in a grid whose
//! cells are several epsilons wide, so a search looks into one or two cells as a rule, and into eight at most.

use glam::Vec3;

use super::{Chains, separate_points};
use crate::mesh::lists::Lists;
use crate::mesh::{Face, NONE, is_unused, next};

const EPSILONS_PER_CELL: f64 = 8.0;
/// Less than the difference of any two floats.
const NO_DISTANCE: f64 = 1e-46;
/// Adding this rounds to a whole number.
const ROUNDER: f64 = 1.5 / f64::EPSILON;

struct Grid<'a> {
    positions: &'a [Vec3],
    epsilon: f64,
    cells_per_unit: f64,
    point_reps: Chains,
}

impl<'a> Grid<'a> {
    fn new(positions: &'a [Vec3], epsilon: f32) -> Self {
        let epsilon = f64::from(epsilon.min(f32::MAX)).max(NO_DISTANCE);
        let cells_per_unit = 1.0 / (EPSILONS_PER_CELL * epsilon);
        Self { positions, epsilon, cells_per_unit, point_reps: Chains::new(positions.len()) }
    }

    /// The number is kept as a float's bits, which cannot overflow.
    #[inline]
    fn cell(&self, coordinate: f64) -> u64 {
        (coordinate * self.cells_per_unit + ROUNDER).to_bits()
    }

    /// The point rep of a vertex: a near one that is allowed, or else itself from now on.
    #[inline]
    fn settle(&mut self, vertex: u32, is_allowed: impl Fn(u32) -> bool) -> u32 {
        let position = self.positions[vertex as usize].as_dvec3();
        if !position.is_finite() {
            return vertex;
        }
        let home = position.to_array().map(|coordinate| self.cell(coordinate));
        let mut beside = home;
        let mut axes_near_a_wall = 0_usize;
        for axis in 0..3 {
            let below = self.cell(position[axis] - self.epsilon);
            beside[axis] = if below != home[axis] { below } else { self.cell(position[axis] + self.epsilon) };
            axes_near_a_wall |= usize::from(beside[axis] != home[axis]) << axis;
        }

        let is_match = |other: &u32| {
            let distance_squared = self.positions[*other as usize].as_dvec3().distance_squared(position);
            distance_squared < self.epsilon * self.epsilon && is_allowed(*other)
        };
        // This counts through the subsets of those axes, from the empty one.
        let mut crossed = 0_usize;
        loop {
            let cell = [0, 1, 2].map(|axis| if crossed >> axis & 1 == 0 { home[axis] } else { beside[axis] });
            if let Some(point_rep) = self.point_reps.numbers(self.point_reps.bucket(cell)).find(is_match) {
                return point_rep;
            }
            crossed = crossed.wrapping_sub(axes_near_a_wall) & axes_near_a_wall;
            if crossed == 0 {
                self.point_reps.push(self.point_reps.bucket(home), vertex);
                return vertex;
            }
        }
    }
}

/// Two vertices of one face never get the same point rep, however near they are, so that no face collapses.
pub fn point_reps_by_position(faces: &[Face], positions: &[Vec3], epsilon: f32) -> Vec<u32> {
    if epsilon < 0.0 {
        return separate_points(positions.len());
    }
    let mut grid = Grid::new(positions, epsilon);
    let point_reps: Vec<u32> = (0..positions.len() as u32).map(|vertex| grid.settle(vertex, |_| true)).collect();

    let collapses = |face: &Face| {
        let points = face.map(|vertex| point_reps[vertex as usize]);
        (0..3).any(|corner| points[corner] == points[next(corner)] && face[corner] != face[next(corner)])
    };
    if faces.iter().any(|face| !is_unused(face) && collapses(face)) {
        return keeping_faces_open(faces, Grid::new(positions, epsilon));
    }
    point_reps
}

fn keeping_faces_open(faces: &[Face], mut grid: Grid) -> Vec<u32> {
    let vertex_count = grid.positions.len();
    let used_faces = faces.iter().filter(|face| !is_unused(face));
    let faces_by_vertex = Lists::new(vertex_count, used_faces.flat_map(|face| face.map(|vertex| (vertex, *face))));
    let mut point_reps: Vec<u32> = Vec::with_capacity(vertex_count);
    let mut barred_for = vec![NONE; vertex_count];
    for vertex in 0..vertex_count as u32 {
        for mate in faces_by_vertex.get(vertex).as_flattened() {
            if let Some(point_rep) = point_reps.get(*mate as usize) {
                barred_for[*point_rep as usize] = vertex;
            }
        }
        point_reps.push(grid.settle(vertex, |point_rep| barred_for[point_rep as usize] != vertex));
    }
    point_reps
}
