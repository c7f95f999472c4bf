//! Quaternions as rotations, and curves through them.
//!
//! Nothing here normalises its input. Games let their quaternions drift, and expect the formulas' plain results.

use glam::{Mat4, Quat, Vec3, Vec4};

use super::vector;

/// Where the cosine between two rotations is nearer to 1 than this, their sine is too small to divide by.
const NEARLY_PARALLEL: f32 = 1e-5;

/// A turn about an axis of any length.
#[inline]
pub fn from_axis(axis: Vec3, angle: f32) -> Quat {
    let (sine, cosine) = (angle * 0.5).sin_cos();
    Quat::from_vec4((vector::normalize(axis) * sine).extend(cosine))
}

/// Rolls about z, then pitches about x, then yaws about y.
#[inline]
pub fn from_yaw_pitch_roll(yaw: f32, pitch: f32, roll: f32) -> Quat {
    Quat::from_rotation_y(yaw) * Quat::from_rotation_x(pitch) * Quat::from_rotation_z(roll)
}

/// The rotation of a matrix. The largest component comes from the diagonal, and the others are divided by it.
pub fn from_matrix(matrix: &Mat4) -> Quat {
    let rows = matrix.to_cols_array_2d();
    let trace = rows[0][0] + rows[1][1] + rows[2][2];
    if trace > 0.0 {
        let root = (trace + 1.0).sqrt();
        let axis = Vec3::new(rows[1][2] - rows[2][1], rows[2][0] - rows[0][2], rows[0][1] - rows[1][0]);
        return Quat::from_vec4((axis * (0.5 / root)).extend(0.5 * root));
    }
    let larger = |a: usize, b: usize| if rows[b][b] > rows[a][a] { b } else { a };
    let first = larger(larger(0, 1), 2);
    let second = (first + 1) % 3;
    let third = (first + 2) % 3;
    let root = (rows[first][first] - rows[second][second] - rows[third][third] + 1.0).sqrt();
    let mut components = [0.0; 4];
    components[first] = 0.5 * root;
    components[second] = (rows[first][second] + rows[second][first]) * (0.5 / root);
    components[third] = (rows[first][third] + rows[third][first]) * (0.5 / root);
    components[3] = (rows[second][third] - rows[third][second]) * (0.5 / root);
    Quat::from_array(components)
}

/// Turns by `first`, then by `second`. The sums run in D3DX's order, since [`squad_setup`] magnifies their rounding.
#[inline]
pub fn multiply(first: Quat, second: Quat) -> Quat {
    let [a, b] = [second, first];
    Quat::from_xyzw(
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    )
}

/// The angle by which a rotation turns.
pub fn angle(rotation: Quat) -> f32 {
    2.0 * rotation.w.clamp(-1.0, 1.0).acos()
}

/// Zero has the inverse zero.
pub fn inverse(quaternion: Quat) -> Quat {
    let square: f32 = quaternion.to_array().iter().map(|part| part * part).sum();
    if square == 0.0 { quaternion } else { quaternion.conjugate() / square }
}

/// The logarithm of a unit quaternion: its axis times half its angle.
pub fn ln(quaternion: Quat) -> Quat {
    let scale = if quaternion.w.abs() < 1.0 {
        let half_angle = f64::from(quaternion.w).acos();
        (half_angle / half_angle.sin()) as f32
    } else {
        1.0
    };
    Quat::from_vec4((quaternion.xyz() * scale).extend(0.0))
}

/// The inverse of [`ln`]. It ignores w.
pub fn exp(quaternion: Quat) -> Quat {
    let half_angle = quaternion.xyz().length();
    let (sine, cosine) = half_angle.sin_cos();
    let scale = if half_angle == 0.0 { 1.0 } else { sine / half_angle };
    Quat::from_vec4((quaternion.xyz() * scale).extend(cosine))
}

/// Of `rotation` and its negation, which turn alike, the one that is nearer to `neighbour`.
#[inline]
fn beside(neighbour: Quat, rotation: Quat) -> Quat {
    if neighbour.dot(rotation) < 0.0 { -rotation } else { rotation }
}

/// Turns from `start` to `end` the short way, at an even speed.
#[inline]
pub fn slerp(start: Quat, end: Quat, amount: f32) -> Quat {
    let end = beside(start, end);
    let cosine = start.dot(end);
    if 1.0 - cosine < NEARLY_PARALLEL {
        return start * (1.0 - amount) + end * amount;
    }
    let arc = cosine.acos();
    let sine = arc.sin();
    start * (((1.0 - amount) * arc).sin() / sine) + end * ((amount * arc).sin() / sine)
}

/// A smooth curve from `start` to `end`, whose control points come from [`squad_setup`].
pub fn squad(start: Quat, start_control: Quat, end_control: Quat, end: Quat, amount: f32) -> Quat {
    let chord = slerp(start, end, amount);
    let pull = slerp(start_control, end_control, amount);
    slerp(chord, pull, 2.0 * amount * (1.0 - amount))
}

/// What [`squad`] takes after the start.
pub struct Squad {
    pub start_control: Quat,
    pub end_control: Quat,
    pub end: Quat,
}

/// Makes the curve from `start` to `end` join those to the keys beside them without a corner.
pub fn squad_setup(before: Quat, start: Quat, end: Quat, after: Quat) -> Squad {
    let control = |previous: Quat, key: Quat, next: Quat| {
        let undo = inverse(key);
        multiply(exp((ln(multiply(previous, undo)) + ln(multiply(next, undo))) * -0.25), key)
    };
    let before = beside(start, before);
    let end = beside(start, end);
    let after = beside(end, after);
    Squad { start_control: control(before, start, end), end_control: control(start, end, after), end }
}

/// A rotation in the spherical triangle `a`, `b`, `c`.
pub fn barycentric(a: Quat, b: Quat, c: Quat, toward_b: f32, toward_c: f32) -> Quat {
    let away = toward_b + toward_c;
    if away == 0.0 { a } else { slerp(slerp(a, b, away), slerp(a, c, away), toward_c / away) }
}

/// The quaternion at length 1, or zero if it has no length.
#[inline]
pub fn normalize(quaternion: Quat) -> Quat {
    Quat::from_vec4(vector::normalize(Vec4::from(quaternion)))
}
