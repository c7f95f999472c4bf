//! Skins: which bones move which vertices of a mesh, and by how much.
//!
//! A vertex goes to the weighted sum of the places that its bones take it to. The CPU can compute that sum, or the mesh
//! can be rewritten so that the device does.

mod blend;
mod palettes;
mod pose;
mod shares;
mod unblend;

use std::ffi::CString;

pub use blend::{Blended, Blending};
pub use palettes::Combination;
pub use pose::Pose;
pub use shares::MAX_BLENDED;

use super::{Face, Layout};

/// The share of one bone in one vertex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Influence {
    /// It may be past the last vertex, and then counts for nothing.
    pub vertex: u32,
    pub weight: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Bone {
    /// Of the frame that moves it.
    pub name: Option<CString>,
    /// From the mesh's space into the bone's, row by row.
    pub offset: [f32; 16],
    pub influences: Vec<Influence>,
}

#[derive(Clone, Debug, Default)]
pub struct Skin {
    pub layout: Layout,
    pub vertex_count: u32,
    pub bones: Vec<Bone>,
    /// A lesser weight moves nothing in [`Skin::pose`].
    pub min_weight: f32,
}

/// An influence, with its bone.
#[derive(Clone, Copy)]
struct Tie {
    vertex: u32,
    bone: u32,
    weight: f32,
}

/// The influences of a skin, in the order of their vertices and then of their bones.
struct Ties(Vec<Tie>);

impl Ties {
    fn of(&self, vertex: u32) -> impl Iterator<Item = &Tie> {
        let start = self.0.partition_point(|tie| tie.vertex < vertex);
        self.0[start..].iter().take_while(move |tie| tie.vertex == vertex)
    }

    fn by_vertex(&self) -> impl Iterator<Item = &[Tie]> {
        self.0.chunk_by(|one, other| one.vertex == other.vertex)
    }
}

impl Skin {
    fn ties(&self) -> Ties {
        let mut ties = Vec::new();
        for (bone, Bone { influences, .. }) in (0..).zip(&self.bones) {
            let in_mesh = influences.iter().filter(|influence| influence.vertex < self.vertex_count);
            ties.extend(in_mesh.map(|&Influence { vertex, weight }| Tie { vertex, bone, weight }));
        }
        ties.sort_by_key(|tie| tie.vertex);
        Ties(ties)
    }

    /// The most influences that any vertex has.
    pub fn max_vertex_influences(&self) -> usize {
        self.ties().by_vertex().map(<[Tie]>::len).max().unwrap_or(0)
    }

    /// The most different bones that move any one of these faces.
    pub fn max_face_influences(&self, faces: &[Face]) -> usize {
        let ties = self.ties();
        let mut last_moved = vec![None; self.bones.len()];
        let bone_count = |(number, face): (usize, &Face)| {
            let of_face = face.iter().flat_map(|vertex| ties.of(*vertex));
            of_face.filter(|tie| last_moved[tie.bone as usize].replace(number) != Some(number)).count()
        };
        faces.iter().enumerate().map(bone_count).max().unwrap_or(0)
    }

    /// Follows the mesh's vertices to their new numbers. A vertex with no old number gets no influences.
    pub fn remap(&mut self, vertex_remap: &[u32]) {
        let ties = self.ties();
        for bone in &mut self.bones {
            bone.influences.clear();
        }
        for (vertex, old) in (0..).zip(vertex_remap) {
            for tie in ties.of(*old) {
                self.bones[tie.bone as usize].influences.push(Influence { vertex, weight: tie.weight });
            }
        }
        self.vertex_count = vertex_remap.len() as u32;
    }
}
