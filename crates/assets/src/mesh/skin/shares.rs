//! The few bones of each vertex that a device can blend.
//!
//! Where a vertex or a face has too many bones, those of least weight are dropped, and the others share their weight.

use arrayvec::ArrayVec;

use super::{Skin, Tie};
use crate::mesh::{Face, is_unused};

/// The most matrices that Direct3D blends for a vertex.
pub const MAX_BLENDED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub bone: u32,
    pub weight: f32,
}

/// The different bones of a face, in rising order.
pub type FaceBones = ArrayVec<u32, { 3 * MAX_BLENDED }>;

pub struct Shares {
    /// Of each vertex, the heaviest first.
    lists: Vec<ArrayVec<Share, MAX_BLENDED>>,
    /// The vertex whose list each vertex uses. Those along a seam use one, so that they lose the same bones.
    owners: Vec<u32>,
}

fn total(shares: &[Share]) -> f32 {
    shares.iter().map(|share| share.weight).sum()
}

fn scale_to(shares: &mut [Share], wanted: f32) {
    let factor = wanted / total(shares);
    for share in shares.iter_mut().filter(|_| factor.is_finite()) {
        share.weight *= factor;
    }
}

fn heaviest(ties: &[Tie]) -> ArrayVec<Share, MAX_BLENDED> {
    let by_bone = ties.chunk_by(|one, other| one.bone == other.bone);
    let merged = by_bone.map(|ties| Share { bone: ties[0].bone, weight: ties.iter().map(|tie| tie.weight).sum() });
    let mut all: Vec<Share> = merged.filter(|share| share.weight != 0.0).collect();
    all.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    let mut kept: ArrayVec<Share, MAX_BLENDED> = all.iter().copied().take(MAX_BLENDED).collect();
    scale_to(&mut kept, total(&all));
    kept
}

impl Shares {
    /// There is a point rep for each of the skin's vertices.
    pub fn new(skin: &Skin, point_reps: &[u32]) -> Self {
        let mut lists = vec![ArrayVec::new(); point_reps.len()];
        for ties in skin.ties().by_vertex() {
            lists[ties[0].vertex as usize] = heaviest(ties);
        }
        let owner = |(vertex, &point_rep): (u32, &u32)| {
            if lists[vertex as usize] == lists[point_rep as usize] { point_rep } else { vertex }
        };
        Self { owners: (0..).zip(point_reps).map(owner).collect(), lists }
    }

    pub fn of(&self, vertex: u32) -> &[Share] {
        &self.lists[self.owners[vertex as usize] as usize]
    }

    pub fn bones_of(&self, face: &Face) -> FaceBones {
        let corners = if is_unused(face) { &[][..] } else { face };
        let mut bones = FaceBones::new();
        for share in corners.iter().flat_map(|vertex| self.of(*vertex)) {
            if let Err(place) = bones.binary_search(&share.bone) {
                bones.insert(place, share.bone);
            }
        }
        bones
    }

    /// The bone that moves a face least, of those that are no vertex's heaviest.
    fn lightest(&self, face: &Face) -> Option<u32> {
        let lists = face.map(|vertex| self.of(vertex));
        let leads = |bone: u32| lists.iter().any(|list| list.first().is_some_and(|share| share.bone == bone));
        let weight = |bone: u32| -> f32 {
            lists.into_iter().flatten().filter(|share| share.bone == bone).map(|share| share.weight).sum()
        };
        let spare = self.bones_of(face).into_iter().filter(|bone| !leads(*bone));
        spare.min_by(|one, other| weight(*one).total_cmp(&weight(*other)))
    }

    /// Drops bones until no face has more than a device blends. A vertex loses a bone in all its faces, or it would tear.
    pub fn limit_faces(&mut self, faces: &[Face]) {
        for face in faces {
            while self.bones_of(face).len() > MAX_BLENDED
                && let Some(bone) = self.lightest(face)
            {
                for vertex in face {
                    let list = &mut self.lists[self.owners[*vertex as usize] as usize];
                    let weight = total(list);
                    list.retain(|share| share.bone != bone);
                    scale_to(list, weight);
                }
            }
        }
    }
}
