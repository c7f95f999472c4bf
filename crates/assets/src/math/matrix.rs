//! Matrices that place an object: making them from their parts, and taking them apart.

use glam::{Mat4, Quat, Vec2, Vec3, Vec4};

use super::{plane, quaternion, vector};

/// The inverse, unless the determinant is too small to divide by.
#[inline]
pub fn inverse(matrix: &Mat4) -> Option<Mat4> {
    matrix.determinant().recip().is_finite().then(|| matrix.inverse())
}

/// A turn about an axis of any length.
#[inline]
pub fn rotation_axis(axis: Vec3, angle: f32) -> Mat4 {
    Mat4::from_axis_angle(vector::normalize(axis), angle)
}

/// Rolls about z, then pitches about x, then yaws about y.
#[inline]
pub fn rotation_yaw_pitch_roll(yaw: f32, pitch: f32, roll: f32) -> Mat4 {
    Mat4::from_rotation_y(yaw) * (Mat4::from_rotation_x(pitch) * Mat4::from_rotation_z(roll))
}

/// Scales along turned axes about one point, then rotates about another, then translates.
pub struct Transformation {
    pub scaling_center: Vec3,
    pub scaling_rotation: Mat4,
    pub scaling: Vec3,
    pub rotation_center: Vec3,
    pub rotation: Mat4,
    pub translation: Vec3,
}

impl Transformation {
    pub fn to_matrix(&self) -> Mat4 {
        let scaling = self.scaling_rotation * (Mat4::from_scale(self.scaling) * self.scaling_rotation.transpose());
        let mut matrix = scaling * Mat4::from_translation(-self.scaling_center);
        matrix.w_axis += self.scaling_center.extend(0.0);
        matrix.w_axis -= self.rotation_center.extend(0.0);
        matrix = self.rotation * matrix;
        matrix.w_axis += self.rotation_center.extend(0.0);
        matrix.w_axis += self.translation.extend(0.0);
        matrix
    }
}

/// A point of the xy plane, or the origin.
pub fn in_space(point: Option<Vec2>) -> Vec3 {
    point.unwrap_or_default().extend(0.0)
}

/// What a matrix without shear or perspective does, in this order.
pub struct Parts {
    pub scale: Vec3,
    /// `None` if the matrix shears.
    pub rotation: Option<Quat>,
    pub translation: Vec3,
}

/// How far from 1 the volume between a rotation's axes may be. Less means that the matrix shears.
const VOLUME_TOLERANCE: f32 = 0.01;

/// A mirror image gets a negative scale on its longest axis. An axis of no length is perpendicular to the others.
pub fn decompose(matrix: &Mat4) -> Parts {
    let axes = [matrix.x_axis, matrix.y_axis, matrix.z_axis].map(Vec4::truncate);
    let mut scale = Vec3::from_array(axes.map(Vec3::length));
    let mut axes = axes.map(vector::normalize);

    let mut by_length = [0, 1, 2];
    by_length.sort_by(|&a, &b| scale[b].total_cmp(&scale[a]));
    let [longest, middle, shortest] = by_length;
    if scale[longest] == 0.0 {
        axes = Vec3::AXES;
    } else if scale[middle] == 0.0 {
        axes[middle] = axes[longest].any_orthonormal_vector();
    }
    if scale[shortest] == 0.0 {
        axes[shortest] = axes[(shortest + 1) % 3].cross(axes[(shortest + 2) % 3]);
    }

    let volume = axes[0].cross(axes[1]).dot(axes[2]);
    if volume < 0.0 {
        scale[longest] = -scale[longest];
        axes[longest] = -axes[longest];
    }
    let [x, y, z] = axes.map(|axis| axis.extend(0.0));
    let is_rotation = (volume.abs() - 1.0).abs() <= VOLUME_TOLERANCE;
    Parts {
        scale,
        rotation: is_rotation.then(|| quaternion::from_matrix(&Mat4::from_cols(x, y, z, Vec4::W))),
        translation: matrix.w_axis.truncate(),
    }
}

/// `diagonal` times the identity, less the matrix that sends a point along `direction` by its distance from the plane.
fn toward_plane(diagonal: f32, plane: Vec4, direction: Vec4) -> Mat4 {
    let along = Mat4::from_cols(direction * plane.x, direction * plane.y, direction * plane.z, direction * plane.w);
    Mat4::from_diagonal(Vec4::splat(diagonal)) - along
}

/// Flattens onto a plane, away from a light. The light is a direction if its w is 0, and else a point.
pub fn shadow(light: Vec4, plane: Vec4) -> Mat4 {
    let plane = plane::normalize(plane);
    toward_plane(plane.dot(light), plane, light)
}

/// Mirrors in a plane.
pub fn reflect(plane: Vec4) -> Mat4 {
    let plane = plane::normalize(plane);
    toward_plane(1.0, plane, plane.with_w(0.0) * 2.0)
}
