//! An adjacency from point reps: each edge is paired with one that runs the other way.
//!
//! Edge `3 * face + n` is edge `n` of that face. Where several could be its partner, as along a fin, it takes the one
//! whose face bends away the least.

use arrayvec::ArrayVec;
use glam::Vec3;

use super::Chains;
use crate::mesh::{Face, NONE, Neighbours, is_unused, next};

/// No more partners than this are compared, so that a stack of like faces costs no more than any others.
const MAX_RIVALS: usize = 16;

/// The points at the two ends of an edge, as one number.
type Ends = u64;

/// Of an edge that has been dealt with, or whose face has no three different points.
const CLOSED: Ends = u64::MAX;

/// The edges that may still get a partner.
struct OpenEdges {
    ends: Vec<Ends>,
    chains: Chains,
}

impl OpenEdges {
    fn new(faces: &[Face], point_reps: &[u32]) -> Self {
        let mut ends = vec![CLOSED; 3 * faces.len()];
        let mut chains = Chains::new(ends.len());
        for (number, face) in faces.iter().enumerate().filter(|(_, face)| !is_unused(face)) {
            let points = face.map(|vertex| point_reps[vertex as usize]);
            if (0..3).any(|corner| points[corner] == points[next(corner)]) {
                continue;
            }
            for corner in 0..3 {
                let edge = 3 * number + corner;
                ends[edge] = u64::from(points[corner]) << 32 | u64::from(points[next(corner)]);
                chains.push(chains.bucket([ends[edge]]), edge as u32);
            }
        }
        Self { ends, chains }
    }

    /// The open edges with these ends, the last first. Closed ones that it passes are taken out of their chain.
    #[inline]
    fn find(&mut self, wanted: Ends, found: &mut ArrayVec<usize, MAX_RIVALS>) {
        let bucket = self.chains.bucket([wanted]);
        let mut last_kept: Option<usize> = None;
        let mut edge = self.chains.heads[bucket] as usize;
        found.clear();
        while let Some(&ends) = self.ends.get(edge) {
            let link = self.chains.links[edge];
            if ends == wanted && found.try_push(edge).is_err() {
                return;
            }
            match last_kept {
                _ if ends != CLOSED => last_kept = Some(edge),
                Some(kept) => self.chains.links[kept] = link,
                None => self.chains.heads[bucket] = link,
            }
            edge = link as usize;
        }
    }
}

/// `positions` only choose among several partners, and may be empty.
pub fn from_point_reps(faces: &[Face], point_reps: &[u32], positions: &[Vec3]) -> Vec<Neighbours> {
    let normal = |edge: usize| {
        let corners = faces[edge / 3].map(|vertex| positions.get(vertex as usize).copied().unwrap_or_default());
        (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or_zero()
    };
    let flattest = |edge: usize, rivals: &[usize]| {
        let own_normal = normal(edge);
        let scored = rivals.iter().map(|rival| (*rival, normal(*rival).dot(own_normal)));
        scored.reduce(|best, rival| if rival.1 > best.1 { rival } else { best }).map(|(rival, _)| rival)
    };

    let mut open = OpenEdges::new(faces, point_reps);
    let mut adjacency = vec![[NONE; 3]; faces.len()];
    let mut rivals = ArrayVec::new();
    for edge in 0..open.ends.len() {
        let ends = std::mem::replace(&mut open.ends[edge], CLOSED);
        if ends == CLOSED {
            continue;
        }
        open.find(ends.rotate_left(32), &mut rivals);
        // Two faces that lie back to back are neighbours along one edge only.
        rivals.retain(|rival| !adjacency[edge / 3].contains(&(*rival as u32 / 3)));
        if let Some(partner) = if rivals.len() > 1 { flattest(edge, &rivals) } else { rivals.first().copied() } {
            open.ends[partner] = CLOSED;
            adjacency.as_flattened_mut()[edge] = partner as u32 / 3;
            adjacency.as_flattened_mut()[partner] = edge as u32 / 3;
        }
    }
    adjacency
}
