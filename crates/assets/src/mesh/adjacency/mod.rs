//! Which faces touch: adjacencies and point reps, from positions and from each other.
//!
//! Two faces are neighbours where one runs along an edge and the other runs back. Their vertices there need not be the
//! same ones, since a crease or a texture seam doubles them; it is enough that they have the same point reps.

mod edges;
mod places;

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;

pub use edges::from_point_reps;
pub use places::point_reps_by_position;

use super::sets::DisjointSets;
use super::{Face, Geometry, NONE, Neighbours, is_unused, next};

/// Vertices that are closer than `epsilon` count as one. With 0 they have to be equal, and below it no two are one.
pub fn generate(geometry: &Geometry, epsilon: f32) -> Result<Vec<Neighbours>> {
    let positions = geometry.positions()?;
    let point_reps = point_reps_by_position(&geometry.faces, &positions, epsilon);
    Ok(from_point_reps(&geometry.faces, &point_reps, &positions))
}

/// Point reps by which each vertex stands alone.
pub fn separate_points(vertex_count: usize) -> Vec<u32> {
    (0..vertex_count as u32).collect()
}

/// Refuses an adjacency that names a face which is not there.
pub fn check(adjacency: &[Neighbours]) -> Result {
    let entries = adjacency.as_flattened();
    match entries.iter().position(|neighbour| *neighbour != NONE && *neighbour as usize >= adjacency.len()) {
        Some(at) => Err(invalid!("face {} has the neighbour {}, of {} faces", at / 3, entries[at], adjacency.len())),
        None => Ok(()),
    }
}

/// Two corners that meet, one from either face. Corner `3 * face + n` is corner `n` of that face.
type Meeting = [usize; 2];

/// The two ends of each shared edge, as seen from either side.
pub(super) fn shared_edges(faces: &[Face], adjacency: &[Neighbours]) -> impl Iterator<Item = [Meeting; 2]> {
    let ends = |corner: usize| {
        let face = corner / 3;
        let edge = corner % 3;
        let other = adjacency[face][edge] as usize;
        if other == face || is_unused(faces.get(other)?) || is_unused(&faces[face]) {
            return None;
        }
        // Where the other face names this one along several edges or none, the vertices tell which edge is meant.
        let has_same_end = |back: &usize| faces[other][*back] == faces[face][next(edge)];
        let links = (0..3).filter(|back| adjacency[other][*back] as usize == face);
        let back = links.min_by_key(|back| !has_same_end(back)).or_else(|| (0..3).find(has_same_end))?;
        Some([[corner, 3 * other + next(back)], [3 * face + next(edge), 3 * other + back]])
    };
    (0..3 * faces.len()).filter_map(ends)
}

/// The lowest of the vertices that meet across shared edges stands for them all.
pub fn to_point_reps(faces: &[Face], adjacency: &[Neighbours], vertex_count: usize) -> Result<Vec<u32>> {
    check(adjacency)?;
    let vertices = faces.as_flattened();
    let mut points = DisjointSets::new(vertex_count);
    for [here, there] in shared_edges(faces, adjacency).flatten() {
        points.join(vertices[here] as usize, vertices[there] as usize);
    }
    Ok(points.into_lowest())
}

/// The adjacency after the faces have been reordered, or some left out.
pub fn remap(adjacency: &[Neighbours], face_remap: &[u32]) -> Vec<Neighbours> {
    let mut new_numbers = vec![NONE; adjacency.len()];
    for (new, old) in (0..).zip(face_remap) {
        new_numbers[*old as usize] = new;
    }
    let renumber = |old: u32| new_numbers.get(old as usize).copied().unwrap_or(NONE);
    face_remap.iter().map(|old| adjacency[*old as usize].map(renumber)).collect()
}

/// Lists of numbers by a hash of their keys, the latest first. It is a hash table that leaves the keys to its user.
struct Chains {
    heads: Vec<u32>,
    links: Vec<u32>,
    shift: u32,
}

impl Chains {
    /// For the numbers below `count`.
    fn new(count: usize) -> Self {
        let size = (2 * count).next_power_of_two().max(2);
        Self { heads: vec![NONE; size], links: vec![NONE; count], shift: u64::BITS - size.ilog2() }
    }

    #[inline]
    fn bucket<const WORDS: usize>(&self, key: [u64; WORDS]) -> usize {
        let mix = |hash: u64, word: u64| {
            let joined = hash ^ word;
            (joined ^ joined >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (key.into_iter().fold(0, mix) >> self.shift) as usize
    }

    #[inline]
    fn push(&mut self, bucket: usize, number: u32) {
        self.links[number as usize] = std::mem::replace(&mut self.heads[bucket], number);
    }

    #[inline]
    fn numbers(&self, bucket: usize) -> impl Iterator<Item = u32> {
        let mut number = self.heads[bucket];
        std::iter::from_fn(move || {
            let link = *self.links.get(number as usize)?;
            Some(std::mem::replace(&mut number, link))
        })
    }
}
