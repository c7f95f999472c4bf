//! Where a ray meets a box, a sphere or a triangle. Distances count in lengths of the ray's direction.

use d3d9_wgpu_sys::error::Result;
use glam::Vec3;

use super::bounds::{BoundingBox, BoundingSphere};
use super::geometry::read;
use super::{Face, Layout, check_indices, is_unused};

#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub origin: Vec3,
    pub direction: Vec3,
}

/// A point of a triangle: `first + u * (second - first) + v * (third - first)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub u: f32,
    pub v: f32,
    pub distance: f32,
}

impl Ray {
    /// The ray is inside the box where it is between the box's two planes on all three axes.
    pub fn meets_box(&self, bounds: &BoundingBox) -> bool {
        let mut entry = 0.0_f32;
        let mut exit = f32::INFINITY;
        for axis in 0..3 {
            let to_minimum = bounds.minimum[axis] - self.origin[axis];
            let to_maximum = bounds.maximum[axis] - self.origin[axis];
            let speed = self.direction[axis];
            if speed != 0.0 {
                entry = entry.max((to_minimum / speed).min(to_maximum / speed));
                exit = exit.min((to_minimum / speed).max(to_maximum / speed));
            } else if to_minimum > 0.0 || to_maximum < 0.0 {
                return false;
            }
        }
        entry <= exit
    }

    pub fn meets_sphere(&self, sphere: &BoundingSphere) -> bool {
        let offset = self.origin - sphere.center;
        let retreat = offset.dot(self.direction);
        let clearance = offset.length_squared() - sphere.radius * sphere.radius;
        let discriminant = retreat * retreat - self.direction.length_squared() * clearance;
        clearance < 0.0 || retreat <= 0.0 && discriminant >= 0.0
    }

    /// The faces that the ray meets, by their numbers and in that order.
    pub fn hits(&self, vertices: &[u8], layout: &Layout, faces: &[Face]) -> Result<Vec<(u32, Hit)>> {
        let element = layout.position()?;
        check_indices(faces, vertices.len() / layout.stride())?;
        let position = |vertex: u32| read(&vertices[vertex as usize * layout.stride()..], element).truncate();
        let used_faces = (0..).zip(faces).filter(|(_, face)| !is_unused(face));
        Ok(used_faces.filter_map(|(number, face)| Some((number, self.hit(face.map(position))?))).collect())
    }

    /// Möller and Trumbore's test. Either side of the triangle is hit, but a ray in its plane misses.
    #[inline]
    pub fn hit(&self, triangle: [Vec3; 3]) -> Option<Hit> {
        let apex = triangle[0];
        let u_edge = triangle[1] - apex;
        let v_edge = triangle[2] - apex;
        let across = self.direction.cross(v_edge);
        let determinant = u_edge.dot(across);
        let scale = determinant.abs();
        let offset = (self.origin - apex) * determinant.signum();

        let u = offset.dot(across);
        if !(scale > 0.0 && (0.0..=scale).contains(&u)) {
            return None;
        }
        let along = offset.cross(u_edge);
        let v = self.direction.dot(along);
        let distance = v_edge.dot(along);
        let is_hit = v >= 0.0 && u + v <= scale && distance >= 0.0;
        is_hit.then(|| Hit { u: u / scale, v: v / scale, distance: distance / scale })
    }
}
