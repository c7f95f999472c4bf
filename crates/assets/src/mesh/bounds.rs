//! Boxes and spheres round a set of points.

use glam::Vec3;

/// A box along the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoundingBox {
    pub minimum: Vec3,
    pub maximum: Vec3,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoundingSphere {
    pub center: Vec3,
    pub radius: f32,
}

impl BoundingBox {
    pub fn around(mut points: impl Iterator<Item = Vec3>) -> Self {
        let first = points.next().unwrap_or_default();
        let mut minimum = first;
        let mut maximum = first;
        for point in points {
            minimum = Vec3::select(point.cmplt(minimum), point, minimum);
            maximum = Vec3::select(point.cmpgt(maximum), point, maximum);
        }
        Self { minimum, maximum }
    }
}

impl BoundingSphere {
    /// The centre is the mean of the points, as in D3DX, so this is not the smallest such sphere.
    pub fn around(points: impl ExactSizeIterator<Item = Vec3> + Clone) -> Self {
        let center = points.clone().sum::<Vec3>() / points.len().max(1) as f32;
        let farthest = points.map(|point| point.distance_squared(center)).fold(0.0, f32::max);
        Self { center, radius: farthest.sqrt() }
    }
}
