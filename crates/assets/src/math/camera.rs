//! Views and projections, and the way between an object's space and the screen.
//!
//! A left-handed camera looks along +z, and a right-handed one along -z. Both map depth to the range from 0 to 1.

use d3d9_wgpu_sys::D3DVIEWPORT9;
use glam::{Mat4, Vec2, Vec3, Vec4, vec2, vec3, vec4};

use super::{matrix, vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    /// The z of the direction in which the camera looks.
    #[inline]
    pub fn forward(self) -> f32 {
        match self {
            Self::Left => 1.0,
            Self::Right => -1.0,
        }
    }
}

pub fn look_at(hand: Hand, eye: Vec3, target: Vec3, up: Vec3) -> Mat4 {
    let z = vector::normalize(target - eye) * hand.forward();
    let x = vector::normalize(up.cross(z));
    let y = z.cross(x);
    let [x, y, z] = [x, y, z].map(|axis| axis.extend(-axis.dot(eye)));
    Mat4::from_cols(x, y, z, Vec4::W).transpose()
}

/// The part of the near plane that is seen.
#[derive(Clone, Copy)]
pub struct Window {
    /// The width and height. Either may be negative, which mirrors the picture.
    size: Vec2,
    /// Where the middle is, in halves of the size.
    offset: Vec2,
}

impl Window {
    pub fn centered(width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), offset: Vec2::ZERO }
    }

    pub fn between(left: f32, right: f32, bottom: f32, top: f32) -> Self {
        let size = vec2(right - left, top - bottom);
        Self { size, offset: vec2(left + right, bottom + top) / size }
    }
}

pub fn orthographic(hand: Hand, window: Window, near: f32, far: f32) -> Mat4 {
    let mut matrix = Mat4::from_scale((2.0 / window.size).extend(hand.forward() / (far - near)));
    matrix.w_axis = (Vec2::ZERO - window.offset).extend(near / (near - far)).extend(1.0);
    matrix
}

fn frustum(hand: Hand, zoom: Vec2, offset: Vec2, near: f32, far: f32) -> Mat4 {
    let depth_scale = far / (far - near);
    let shear = Vec2::ZERO - offset * hand.forward();
    Mat4::from_cols(
        vec4(zoom.x, 0.0, 0.0, 0.0),
        vec4(0.0, zoom.y, 0.0, 0.0),
        vec4(shear.x, shear.y, depth_scale * hand.forward(), hand.forward()),
        vec4(0.0, 0.0, -depth_scale * near, 0.0),
    )
}

pub fn perspective(hand: Hand, window: Window, near: f32, far: f32) -> Mat4 {
    frustum(hand, 2.0 * near / window.size, window.offset, near, far)
}

/// `fov_y` is the angle from the bottom to the top, and `aspect` the width over the height.
pub fn perspective_fov(hand: Hand, fov_y: f32, aspect: f32, near: f32, far: f32) -> Mat4 {
    let (sine, cosine) = (fov_y * 0.5).sin_cos();
    let zoom = cosine / sine;
    frustum(hand, vec2(zoom / aspect, zoom), Vec2::ZERO, near, far)
}

/// All that lies between an object's space and the screen.
pub struct Projection {
    pub to_clip_space: Mat4,
    /// Without one, the way ends in the cube from -1 to 1.
    pub viewport: Option<D3DVIEWPORT9>,
}

fn corner(viewport: &D3DVIEWPORT9) -> Vec3 {
    vec3(viewport.X as f32, viewport.Y as f32, viewport.MinZ)
}

fn extent(viewport: &D3DVIEWPORT9) -> Vec3 {
    vec3(viewport.Width as f32, viewport.Height as f32, viewport.MaxZ - viewport.MinZ)
}

impl Projection {
    /// The function from a point of the object to its pixel and depth.
    #[inline]
    pub fn to_screen(self) -> impl Fn(Vec3) -> Vec3 {
        move |point| {
            let clipped = vector::transform_coord3(point, &self.to_clip_space);
            let Some(viewport) = &self.viewport else { return clipped };
            corner(viewport) + vec3((1.0 + clipped.x) * 0.5, (1.0 - clipped.y) * 0.5, clipped.z) * extent(viewport)
        }
    }

    /// The function from a pixel and depth to the point of the object. A matrix with no inverse is used as it is.
    #[inline]
    pub fn from_screen(self) -> impl Fn(Vec3) -> Vec3 {
        let from_clip_space = matrix::inverse(&self.to_clip_space).unwrap_or(self.to_clip_space);
        move |pixel| {
            let clipped = self.viewport.as_ref().map_or(pixel, |viewport| {
                let fraction = (pixel - corner(viewport)) / extent(viewport);
                vec3(2.0 * fraction.x - 1.0, 1.0 - 2.0 * fraction.y, fraction.z)
            });
            vector::transform_coord3(clipped, &from_clip_space)
        }
    }
}
