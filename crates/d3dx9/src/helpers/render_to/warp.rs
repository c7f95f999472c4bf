//! Flat environment maps from a cube: a grid covers the target, and each of its vertices looks in its direction.

use bytemuck::{Pod, Zeroable};
use d3d9_wgpu_safe::{CubeTexture, Device, Fvf, PrimitiveType, Result, StateBlockType};
use d3d9_wgpu_sys::{D3DCOLOR, D3DRS_ALPHABLENDENABLE, D3DRS_ALPHATESTENABLE, D3DRS_SCISSORTESTENABLE, D3DRS_ZENABLE};
use glam::{Vec2, Vec3, vec2};

use crate::helpers::states;

/// The cells along each side of the grid.
const CELLS: u16 = 64;

/// How a disc that fills a texture holds directions. In each, +x is to the right and +y is up.
#[derive(Clone, Copy)]
pub enum Mapping {
    /// What a mirror ball shows to a camera that looks along +z.
    Sphere,
    /// Half of the directions, seen along z from afar. The middle has this z.
    Hemisphere { z: f32 },
    /// Half of the directions, as a parabolic mirror shows them. The middle has this z.
    Parabolic { z: f32 },
}

impl Mapping {
    /// `point` is from -1 to 1 each way.
    fn direction(self, point: Vec2) -> Vec3 {
        let rest = 1.0 - point.length_squared();
        let height = rest.max(0.0).sqrt();
        match self {
            Self::Sphere => Vec3::Z + 2.0 * height * point.extend(-height),
            Self::Hemisphere { z } => point.extend(z * height),
            Self::Parabolic { z } => (2.0 * point).extend(z * rest),
        }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 4],
    color: D3DCOLOR,
    direction: Vec3,
}

const FVF: Fvf = Fvf::XYZRHW.union(Fvf::DIFFUSE).union(Fvf::TEX1).union(Fvf::texcoord_size(0, 3));

fn draw_grid(device: &Device, cube: &CubeTexture, mapping: Mapping, size: u32) -> Result {
    const ROW: u16 = CELLS + 1;

    let mut vertices = Vec::new();
    let mut indices = Vec::new();
    for y in 0..ROW {
        for x in 0..ROW {
            let fraction = vec2(x.into(), y.into()) / f32::from(CELLS);
            let pixel = fraction * size as f32 - 0.5;
            let direction = mapping.direction((2.0 * fraction - 1.0) * vec2(1.0, -1.0));
            vertices.push(Vertex { position: [pixel.x, pixel.y, 0.0, 1.0], color: u32::MAX, direction });
            if x < CELLS && y < CELLS {
                indices.extend([0, 1, ROW, ROW, 1, ROW + 1].map(|corner| y * ROW + x + corner));
            }
        }
    }

    states::set_tinted_texture(device)?;
    states::set_render_states(device, states::UNMASKED)?;
    let tests = [D3DRS_ZENABLE, D3DRS_ALPHATESTENABLE, D3DRS_ALPHABLENDENABLE, D3DRS_SCISSORTESTENABLE];
    states::set_render_states(device, &tests.map(|state| (state, 0)))?;
    device.set_fvf(FVF)?;
    device.set_texture(0, Some(cube))?;
    device.draw_indexed_primitive_up(PrimitiveType::TRIANGLE_LIST, &indices, &vertices)
}

/// Fills the render target, which is `size` pixels each way. The device's states stay as they are.
pub fn draw(device: &Device, cube: &CubeTexture, mapping: Mapping, size: u32) -> Result {
    let saved = device.create_state_block(StateBlockType::ALL)?;
    let outcome = draw_grid(device, cube, mapping, size);
    saved.apply().and(outcome)
}
