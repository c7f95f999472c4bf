//! Planes. `(a, b, c, d)` holds the points for which `ax + by + cz + d` is 0, so `(a, b, c)` is its normal.

use glam::{Vec3, Vec4};

use super::vector;

/// The same plane with a normal of length 1, or zero if it has none.
pub fn normalize(plane: Vec4) -> Vec4 {
    let length = plane.truncate().length();
    if length == 0.0 { Vec4::ZERO } else { plane / length }
}

pub fn from_point_normal(point: Vec3, normal: Vec3) -> Vec4 {
    normal.extend(-point.dot(normal))
}

/// The plane of a triangle. Its normal points to the side from which the corners run clockwise in left-handed space.
pub fn from_points(a: Vec3, b: Vec3, c: Vec3) -> Vec4 {
    from_point_normal(a, vector::normalize((b - a).cross(c - a)))
}

/// Where the endless line through two points meets the plane, unless it is parallel.
pub fn intersect_line(plane: Vec4, a: Vec3, b: Vec3) -> Option<Vec3> {
    let normal = plane.truncate();
    let approach = normal.dot(a) - normal.dot(b);
    (approach != 0.0).then(|| a + (b - a) * ((normal.dot(a) + plane.w) / approach))
}
