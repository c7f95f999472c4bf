//! The functions of `d3dx9shape.h`.

use d3d9_wgpu_assets::mesh::shapes::{self, Cylinder, Shape, Sphere, Torus};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::{D3DXMESH_MANAGED, ID3DXBuffer, ID3DXMesh};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{HRESULT, IDirect3DDevice9};
use glam::Vec3;

use super::Mesh;
use super::arguments::{self, BufferOutput};
use crate::buffer::Buffer;

/// Exports functions that take a device, their own arguments, and outputs for a mesh and its adjacency.
macro_rules! shapes {
    ($($name:ident($($argument:ident: $kind:ty),*) = $shape:expr;)*) => {
        prototypes!($($name)*);
        $(
            #[unsafe(no_mangle)]
            unsafe extern "system" fn $name(
                device: *mut IDirect3DDevice9,
                $($argument: $kind,)*
                mesh: *mut *mut ID3DXMesh,
                adjacency: *mut *mut ID3DXBuffer,
            ) -> HRESULT {
                guard(stringify!($name), || unsafe { create(device, mesh, adjacency, || $shape) })
            }
        )*
    };
}

shapes! {
    D3DXCreatePolygon(side_length: f32, sides: u32) = shapes::polygon(side_length, sides);
    D3DXCreateBox(width: f32, height: f32, depth: f32) = shapes::cuboid(Vec3::new(width, height, depth));
    D3DXCreateCylinder(near_radius: f32, far_radius: f32, length: f32, slices: u32, stacks: u32) =
        shapes::cylinder(Cylinder { near_radius, far_radius, length, slices, stacks });
    D3DXCreateSphere(radius: f32, slices: u32, stacks: u32) = shapes::sphere(Sphere { radius, slices, stacks });
    D3DXCreateTorus(tube_radius: f32, ring_radius: f32, sides: u32, rings: u32) =
        shapes::torus(Torus { tube_radius, ring_radius, sides, rings });
    D3DXCreateTeapot() = Ok(shapes::teapot());
}

/// # Safety
/// `device` is NULL or a living device, and each output is NULL or has room for a pointer.
unsafe fn create(
    device: *mut IDirect3DDevice9,
    mesh: *mut *mut ID3DXMesh,
    adjacency: *mut *mut ID3DXBuffer,
    shape: impl FnOnce() -> Result<Shape>,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        let mut adjacency = BufferOutput::new(adjacency);
        arguments::give_mesh(mesh, || {
            let shape = shape()?;
            adjacency.prepare_with(|| Buffer::from_bytes(bytemuck::cast_slice(&shape.adjacency())))?;
            Mesh::from_geometry(&arguments::device(device)?, D3DXMESH_MANAGED, &shape.geometry()?)
        })?;
        adjacency.deliver();
    }
    Ok(())
}
