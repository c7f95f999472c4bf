//! The partials of faces, their means over groups, and how a vertex's two are made orthogonal.

use std::f32::consts::FRAC_1_SQRT_2;
use std::ops::AddAssign;

use d3d9_wgpu_sys::d3dx9::*;
use glam::{DVec2, Vec2, Vec3};

use super::groups::{Surface, totals};
use super::{Request, Thresholds};
use crate::mesh::{Face, is_unused};

/// The u and v partials of each face. One whose coordinate does not change is zero.
pub fn of_faces(faces: &[Face], positions: &[Vec3], texcoords: &[Vec2], flags: u32) -> Vec<[Vec3; 2]> {
    let wraps = DVec2::new((flags & D3DXTANGENT_WRAP_U != 0).into(), (flags & D3DXTANGENT_WRAP_V != 0).into());
    let of_face = |face: &Face| {
        if is_unused(face) {
            return [Vec3::ZERO; 2];
        }
        let edges = [1, 2].map(|corner| (positions[face[corner] as usize] - positions[face[0] as usize]).as_dvec3());
        let changes = [1, 2].map(|corner| {
            let change = (texcoords[face[corner] as usize] - texcoords[face[0] as usize]).as_dvec2();
            change - wraps * (change + 0.5).floor()
        });
        let area = edges[0].cross(edges[1]);
        [0, 1].map(|axis| {
            let gradient =
                (changes[0][axis] * edges[1] - changes[1][axis] * edges[0]).cross(area) / area.length_squared();
            let partial = (gradient / gradient.length_squared()).as_vec3();
            if partial.is_finite() { partial } else { Vec3::ZERO }
        })
    };
    faces.iter().map(of_face).collect()
}

/// The direction of a vector within the plane across a unit normal.
fn flatten(vector: Vec3, normal: Vec3) -> Vec3 {
    vector.reject_from_normalized(normal).normalize_or_zero()
}

/// The weighted partials of some corners. Directions and lengths are averaged apart, so that a face with a stretched
/// texture does not turn its neighbours' frames.
#[derive(Clone, Copy, Default)]
struct Sum {
    directions: [Vec3; 2],
    lengths: Vec2,
    weight: f32,
}

impl AddAssign for Sum {
    fn add_assign(&mut self, other: Self) {
        self.directions = [0, 1].map(|axis| self.directions[axis] + other.directions[axis]);
        self.lengths += other.lengths;
        self.weight += other.weight;
    }
}

pub struct Partials {
    /// Of each corner.
    groups: Vec<u32>,
    /// Of each group.
    sums: Vec<Sum>,
}

impl Partials {
    /// `normals` and `normal_groups` are those of each corner.
    pub fn new(
        surface: &Surface,
        of_faces: &[[Vec3; 2]],
        normals: &[Vec3],
        normal_groups: &[u32],
        request: &Request,
    ) -> Self {
        let Thresholds { partial_edge, singular_point, .. } = request.thresholds;
        // A partial that is made from the other one has no say in where the mesh is smooth.
        let deciding_axes: &[usize] = match request.flags {
            flags if flags & D3DXTANGENT_ORTHOGONALIZE_FROM_U != 0 => &[0],
            flags if flags & D3DXTANGENT_ORTHOGONALIZE_FROM_V != 0 => &[1],
            _ => &[0, 1],
        };
        let direction = |corner: usize, axis: usize| flatten(of_faces[corner / 3][axis], normals[corner]);
        let cosine = |one: usize, other: usize| {
            let along = |axis: &usize| direction(one, *axis).dot(direction(other, *axis));
            deciding_axes.iter().map(along).fold(1.0, f32::min)
        };
        let contribution = |corner: usize| {
            let weight = surface.weights[corner];
            Sum {
                directions: [0, 1].map(|axis| weight * direction(corner, axis)),
                lengths: weight * Vec2::from_array(of_faces[corner / 3].map(Vec3::length)),
                weight,
            }
        };

        let mut groups = surface.groups(cosine, partial_edge, Some(normal_groups));
        let sums = totals(&groups, contribution);
        for (corner, group) in (0..).zip(&mut groups) {
            let Sum { directions, weight, .. } = sums[*group as usize];
            if deciding_axes.iter().any(|axis| directions[*axis].length() < singular_point * weight) {
                *group = corner;
            }
        }
        Self { sums: totals(&groups, contribution), groups }
    }

    pub fn group(&self, corner: usize) -> u32 {
        self.groups[corner]
    }

    /// The u and v partials to store for a corner, as the `D3DXTANGENT` flags ask.
    pub fn at(&self, corner: usize, normal: Vec3, flags: u32) -> [Vec3; 2] {
        let sum = self.sums[self.groups[corner] as usize];
        let keeps_lengths = flags & D3DXTANGENT_DONT_NORMALIZE_PARTIALS != 0 && sum.weight > 0.0;
        let lengths = if keeps_lengths { sum.lengths / sum.weight } else { Vec2::ONE };
        let [u, v] = sum.directions.map(|direction| flatten(direction, normal));
        let from_u = [lengths.x * u, lengths.x * normal.cross(u)];
        let from_v = [lengths.y * v.cross(normal), lengths.y * v];

        if flags & D3DXTANGENT_DONT_ORTHOGONALIZE != 0 {
            [lengths.x * u, lengths.y * v]
        } else if flags & D3DXTANGENT_ORTHOGONALIZE_FROM_U != 0 {
            from_u
        } else if flags & D3DXTANGENT_ORTHOGONALIZE_FROM_V != 0 || u == Vec3::ZERO {
            from_v
        } else if v != Vec3::ZERO
            && let Some(between) = (u + v).try_normalize()
            && let Some(across) = (u - v).try_normalize()
        {
            // Both turn by the same angle, until they are at a right one.
            [lengths.x * FRAC_1_SQRT_2 * (between + across), lengths.y * FRAC_1_SQRT_2 * (between - across)]
        } else {
            from_u
        }
    }
}
