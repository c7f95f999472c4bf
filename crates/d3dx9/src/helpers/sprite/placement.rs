//! Where a sprite's corners go, and how far away it is.

use d3d9_wgpu_assets::math::camera::Hand;
use d3d9_wgpu_assets::math::vector::transform_coord3;
use d3d9_wgpu_sys::{D3DCOLOR, RECT};
use glam::{Mat4, Vec2, Vec3, Vec4Swizzles, ivec2, vec2};

use super::Flags;
use crate::helpers::stream::{Quad, Vertex};

/// The arguments of one `Draw`.
pub struct Picture {
    /// The part of the texture, or all of it.
    pub source: Option<RECT>,
    /// The point of that part, in texels from its corner, that lands on `position`.
    pub center: Vec3,
    pub position: Vec3,
    pub color: D3DCOLOR,
}

pub struct Placement {
    pub transform: Mat4,
    /// From the sprites' space to the camera's. Only billboards and sorting use it.
    pub world_view: Mat4,
    pub hand: Hand,
}

impl Default for Placement {
    fn default() -> Self {
        Self { transform: Mat4::IDENTITY, world_view: Mat4::IDENTITY, hand: Hand::Right }
    }
}

impl Placement {
    /// A billboard's corners are in the camera's space. It takes the transforms' scale but none of their rotation.
    pub(super) fn quad(&self, picture: &Picture, texture_size: Vec2, flags: Flags) -> Quad {
        let [low, high] = picture.source.map_or([Vec2::ZERO, texture_size], |source| {
            [ivec2(source.left, source.top).as_vec2(), ivec2(source.right, source.bottom).as_vec2()]
        });
        let mut transform = self.transform;
        let mut position = picture.position;
        if flags.contains(Flags::BILLBOARD) {
            let to_camera = self.world_view * transform;
            let axes = [to_camera.x_axis, to_camera.y_axis, to_camera.z_axis];
            transform = Mat4::from_scale(Vec3::from_array(axes.map(|axis| axis.truncate().length())));
            transform.w_axis = transform_coord3(position, &to_camera).extend(1.0);
            position = Vec3::ZERO;
        }
        [low, vec2(low.x, high.y), vec2(high.x, low.y), high].map(|texel| Vertex {
            position: transform_coord3(position - picture.center + (texel - low).extend(0.0), &transform),
            color: picture.color,
            texcoord: texel / texture_size,
        })
    }

    /// Whether the transform shrinks a picture on the screen alike in every direction, or not at all.
    pub fn keeps_shape(&self) -> bool {
        let across = self.transform.x_axis;
        let down = self.transform.y_axis;
        let squares = vec2(across.xy().length_squared(), down.xy().length_squared());
        let is_affine = across.w == 0.0 && down.w == 0.0;
        is_affine && squares.min_element() > 0.9 * squares.max_element().min(1.0)
    }

    /// How far the middle of a quad is from the camera. On the screen Microsoft's takes a greater z to be nearer.
    pub(super) fn depth(&self, quad: &Quad, flags: Flags) -> f32 {
        let middle = quad[0].position.midpoint(quad[3].position);
        let depth = if flags.is_on_screen() {
            -middle.z
        } else if flags.contains(Flags::BILLBOARD) {
            middle.z * self.hand.forward()
        } else {
            self.world_view.transform_point3(middle).z * self.hand.forward()
        };
        // The sum makes the two zeroes one, so that they tie.
        depth + 0.0
    }
}
