//! Which corners are smoothed together. Corner `3 * face + n` is corner `n` of that face, and a group goes by the number
//! of its lowest corner.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::AddAssign;

use d3d9_wgpu_sys::error::Result;

use crate::mesh::geometry::used_corners;
use crate::mesh::sets::DisjointSets;
use crate::mesh::{Face, Neighbours, adjacency};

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

    /// The group of each corner. Corners join across an edge if, at both its ends, the `cosine` of the two corners
    /// is above the threshold.
    ///
    /// A threshold that no cosine falls short of joins all the corners of a vertex too, even those of a bowtie, unless
    /// `outer_groups` keeps them apart.
    pub fn groups(
        &self,
        cosine: impl Fn(usize, usize) -> f32,
        threshold: f32,
        outer_groups: Option<&[u32]>,
    ) -> Vec<u32> {
        let is_all_smooth = threshold <= -1.0;
        if !is_all_smooth {
            let point_reps = || adjacency::separate_points(self.vertex_count);
            self.adjacency.get_or_init(|| adjacency::from_point_reps(self.faces, &point_reps(), &[]).into());
        }

        let mut sets = DisjointSets::new(self.weights.len());
        if let Some(adjacency) = self.adjacency.get() {
            let is_smooth = |[here, there]: [usize; 2]| is_all_smooth || cosine(here, there) > threshold;
            let edges = adjacency::shared_edges(self.faces, adjacency);
            for [here, there] in edges.filter(|ends| ends.iter().copied().all(is_smooth)).flatten() {
                sets.join(here, there);
            }
        }
        if is_all_smooth {
            let mut first_corners = vec![None; self.vertex_count];
            for (corner, vertex) in used_corners(self.faces) {
                let first = *first_corners[vertex as usize].get_or_insert(corner);
                if outer_groups.is_none_or(|outer| outer[first] == outer[corner]) {
                    sets.join(first, corner);
                }
            }
        }
        sets.into_lowest()
    }
}
