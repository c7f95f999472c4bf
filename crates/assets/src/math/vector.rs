//! Curves through vectors of any size, and vectors through matrices.

use std::ops::{Add, Div, Mul, Sub};

use glam::{Mat3, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};

/// A vector of two, three or four floats.
pub trait Vector:
    Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self> + Div<f32, Output = Self>
{
    fn magnitude(self) -> f32;
}

impl Vector for Vec2 {
    #[inline]
    fn magnitude(self) -> f32 {
        self.length()
    }
}

impl Vector for Vec3 {
    #[inline]
    fn magnitude(self) -> f32 {
        self.length()
    }
}

impl Vector for Vec4 {
    #[inline]
    fn magnitude(self) -> f32 {
        self.length()
    }
}

/// The vector at length 1, or zero if it has no length.
#[inline]
pub fn normalize<V: Vector>(vector: V) -> V {
    let length = vector.magnitude();
    if length == 0.0 { V::default() } else { vector / length }
}

/// The cubic curve that has these ends and tangents, at `amount` from 0 to 1.
#[inline]
pub fn hermite<V: Vector>(start: V, start_tangent: V, end: V, end_tangent: V, amount: f32) -> V {
    let square = amount * amount;
    let cube = square * amount;
    start * (2.0 * cube - 3.0 * square + 1.0)
        + start_tangent * (cube - 2.0 * square + amount)
        + end * (3.0 * square - 2.0 * cube)
        + end_tangent * (cube - square)
}

/// The cubic curve from `start` to `end` whose tangent at each is parallel to the line between its two neighbours.
#[inline]
pub fn catmull_rom<V: Vector>(before: V, start: V, end: V, after: V, amount: f32) -> V {
    let square = amount * amount;
    let cube = square * amount;
    let doubled = before * (2.0 * square - cube - amount)
        + start * (3.0 * cube - 5.0 * square + 2.0)
        + end * (4.0 * square - 3.0 * cube + amount)
        + after * (cube - square);
    doubled * 0.5
}

/// A point in the plane of the triangle `a`, `b`, `c`.
#[inline]
pub fn barycentric<V: Vector>(a: V, b: V, c: V, toward_b: f32, toward_c: f32) -> V {
    a + (b - a) * toward_b + (c - a) * toward_c
}

/// The vector that is perpendicular to all three.
pub fn cross4(a: Vec4, b: Vec4, c: Vec4) -> Vec4 {
    let minor = |columns: fn(Vec4) -> Vec3| Mat3::from_cols(columns(b), columns(c), columns(a)).determinant();
    Vec4::new(minor(Vec4::yzw), -minor(Vec4::xzw), minor(Vec4::xyw), -minor(Vec4::xyz))
}

/// Transforms `(x, y, 0, 0)`.
#[inline]
pub fn transform_normal2(normal: Vec2, matrix: &Mat4) -> Vec4 {
    matrix.x_axis * normal.x + matrix.y_axis * normal.y
}

/// Transforms `(x, y, z, 0)`.
#[inline]
pub fn transform_normal3(normal: Vec3, matrix: &Mat4) -> Vec4 {
    transform_normal2(normal.truncate(), matrix) + matrix.z_axis * normal.z
}

/// Transforms `(x, y, 0, 1)`.
#[inline]
pub fn transform2(point: Vec2, matrix: &Mat4) -> Vec4 {
    transform_normal2(point, matrix) + matrix.w_axis
}

/// Transforms `(x, y, z, 1)`.
#[inline]
pub fn transform3(point: Vec3, matrix: &Mat4) -> Vec4 {
    transform_normal3(point, matrix) + matrix.w_axis
}

/// Transforms a point, and divides by the result's w.
#[inline]
pub fn transform_coord2(point: Vec2, matrix: &Mat4) -> Vec2 {
    let moved = transform2(point, matrix);
    (moved / moved.wwww()).xy()
}

/// Transforms a point, and divides by the result's w.
#[inline]
pub fn transform_coord3(point: Vec3, matrix: &Mat4) -> Vec3 {
    let moved = transform3(point, matrix);
    (moved / moved.wwww()).xyz()
}
