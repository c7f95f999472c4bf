//! Which corners are smoothed together. Corner `3 * face + n` is corner `n` of that face, and a group goes by the number
//! of its lowest corner.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::AddAssign;

use d3d9_wgpu_sys::error::Result;
use glam::Vec3;

use crate::mesh::sets::DisjointSets;
use crate::mesh::{Face, Neighbours, adjacency, is_unused};

pub struct Surface<'a> {
    faces: &'a [Face],
    vertex_count: usize,
    /// If none was given, it is made from the indices once it is needed.
    adjacency: OnceCell<Cow<'a, [Neighbours]>>,
    /// Of each corner.
    pub weights: &'a [f32],
}

/// By group, the sum of a value over its corners.
pub fn totals<T: AddAssign + Clone + Default>(groups: &[u32], value: impl Fn(usize) -> T) -> Vec<T> {
    let mut totals = vec![T::default(); groups.len()];
    for (corner, group) in groups.iter().enumerate() {
        totals[*group as usize] += value(corner);
    }
    totals
}

impl<'a> Surface<'a> {
    pub fn new(
        faces: &'a [Face],
        vertex_count: usize,
        given: Option<&'a [Neighbours]>,
        weights: &'a [f32],
    ) -> Result<Self> {
        given.map(adjacency::check).transpose()?;
        let adjacency = given.map_or_else(OnceCell::new, |given| Cow::Borrowed(given).into());
        Ok(Self { faces, vertex_count, adjacency, weights })
    }

    pub fn corner_count(&self) -> usize {
        self.weights.len()
    }

    /// The group of each corner, given its unit directions.
    ///
    /// Corners join across an edge if the cosines between their directions are above the threshold. Then the fans that
    /// share a vertex join by the same rule, unless `outer_groups` keeps them apart.
    pub fn groups<const COUNT: usize>(
        &self,
        directions: &dyn Fn(usize) -> [Vec3; COUNT],
        threshold: f32,
        outer_groups: Option<&[u32]>,
    ) -> Vec<u32> {
        let is_all_smooth = threshold < -1.0;
        let are_alike = |one: [Vec3; COUNT], other: [Vec3; COUNT]| {
            is_all_smooth || one.into_iter().zip(other).all(|(one, other)| one.dot(other) > threshold)
        };

        let mut sets = DisjointSets::new(self.corner_count());
        if !is_all_smooth || outer_groups.is_some() {
            let point_reps = || adjacency::separate_points(self.vertex_count);
            self.adjacency.get_or_init(|| adjacency::from_point_reps(self.faces, &point_reps(), &[]).into());
        }
        if let Some(adjacency) = self.adjacency.get() {
            for [here, there] in adjacency::shared_edges(self.faces, adjacency).flat_map(|edge| edge.ends) {
                if are_alike(directions(here), directions(there)) {
                    sets.join(here, there);
                }
            }
        }

        let fans = sets.clone().into_lowest();
        let sums: [Vec<Vec3>; COUNT] =
            std::array::from_fn(|which| totals(&fans, |corner| self.weights[corner] * directions(corner)[which]));
        let fan_directions =
            |corner: usize| sums.each_ref().map(|sums| sums[fans[corner] as usize].normalize_or_zero());
        let mut first_corners = vec![None; self.vertex_count];
        for (number, face) in self.faces.iter().enumerate().filter(|(_, face)| !is_unused(face)) {
            for (corner, vertex) in (3 * number..).zip(face) {
                let first = *first_corners[*vertex as usize].get_or_insert(corner);
                let may_join =
                    fans[first] != fans[corner] && outer_groups.is_none_or(|outer| outer[first] == outer[corner]);
                if may_join && are_alike(fan_directions(first), fan_directions(corner)) {
                    sets.join(first, corner);
                }
            }
        }
        sets.into_lowest()
    }
}
