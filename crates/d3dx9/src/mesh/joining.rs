//! One mesh from several, and several from one.

use d3d9_wgpu_assets::mesh::concatenate::{Piece, common_layout, concatenate};
use d3d9_wgpu_assets::mesh::split::{Capacity, Part, split};
use d3d9_wgpu_assets::mesh::{MAX_16_BIT, NONE};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{D3DVERTEXELEMENT9, HRESULT, IDirect3DDevice9, invalid};

use super::arguments::{self, BufferOutput, buffer_with_arrays};
use super::{Mesh, buffers};
use crate::math::values::load_optional;

prototypes!(D3DXConcatenateMeshes D3DXSplitMesh);

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXConcatenateMeshes(
    meshes: *mut *mut ID3DXMesh,
    count: u32,
    options: u32,
    transforms: *const D3DXMATRIX,
    texture_transforms: *const D3DXMATRIX,
    declaration: *const D3DVERTEXELEMENT9,
    device: *mut IDirect3DDevice9,
    result: *mut *mut ID3DXMesh,
) -> HRESULT {
    let piece = |(number, &mesh): (usize, &*mut ID3DXMesh)| {
        let matrix =
            |all: *const D3DXMATRIX| if all.is_null() { None } else { unsafe { load_optional(all.add(number)) } };
        let geometry = unsafe { Mesh::argument("an entry of ppMeshes", mesh) }?.geometry()?;
        Ok(Piece { geometry, transform: matrix(transforms), texture_transform: matrix(texture_transforms) })
    };
    let make = || {
        if count == 0 {
            return Err(invalid!("NumMeshes is 0"));
        }
        let meshes = unsafe { args::slice("ppMeshes", meshes, count as usize) }?;
        let pieces = meshes.iter().enumerate().map(piece).collect::<Result<Vec<Piece>>>()?;
        let layout =
            if declaration.is_null() { common_layout(&pieces) } else { unsafe { arguments::layout(declaration) } };
        let joined = concatenate(pieces, layout?)?;

        let mesh = Mesh::from_geometry(&unsafe { arguments::device(device) }?, options, &joined)?;
        if joined.attributes.is_sorted() {
            mesh.set_sorted_table(joined.attribute_ranges());
        }
        Ok(mesh.into_raw())
    };
    // The result may go where one of the meshes is, so it is not cleared beforehand.
    guard("D3DXConcatenateMeshes", || unsafe { args::write("ppMeshOut", result, make) })
}

fn parts(mesh: &Mesh, max_vertices: u32, options: u32) -> Result<Vec<Part>> {
    let limit = if buffers::is_32_bit(options) { usize::MAX } else { MAX_16_BIT };
    split(&mesh.geometry()?, Capacity { vertices: limit.min(max_vertices as usize), faces: limit })
}

/// A pointer to each part's array, and then the arrays.
fn prepare_arrays(output: &mut BufferOutput, parts: &[Part], array: impl Fn(&Part) -> Vec<u32>) -> Result {
    output.prepare_with(|| buffer_with_arrays(&parts.iter().map(array).collect::<Vec<_>>(), |_, array| array))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSplitMesh(
    mesh: *mut ID3DXMesh,
    adjacency: *const u32,
    max_vertices: u32,
    options: u32,
    part_count: *mut u32,
    part_meshes: *mut *mut ID3DXBuffer,
    adjacencies: *mut *mut ID3DXBuffer,
    face_remaps: *mut *mut ID3DXBuffer,
    vertex_remaps: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let make = || {
        args::required("ppMeshArrayOut", part_meshes)?;
        let mut outputs =
            [part_meshes, adjacencies, face_remaps, vertex_remaps].map(|output| unsafe { BufferOutput::new(output) });
        let [part_meshes, adjacencies, face_remaps, vertex_remaps] = &mut outputs;
        let mesh = unsafe { Mesh::argument("pMeshIn", mesh) }?;
        let adjacency = unsafe { arguments::optional_adjacency(adjacency, &mesh) };
        let adjacency = adjacency.unwrap_or_else(|| vec![[NONE; 3]; mesh.face_count()]);

        let parts = parts(&mesh, max_vertices, options)?;
        let create = |part: &Part| Mesh::from_geometry(&mesh.device, options, &part.geometry);
        let meshes = parts.iter().map(create).collect::<Result<Vec<Shared<Mesh>>>>()?;
        let addresses: Vec<usize> = meshes.iter().map(|mesh| mesh.as_raw().expose_provenance()).collect();
        part_meshes.prepare(&addresses)?;
        prepare_arrays(adjacencies, &parts, |part| part.adjacency(&adjacency).into_flattened())?;
        prepare_arrays(face_remaps, &parts, |part| part.face_remap.clone())?;
        prepare_arrays(vertex_remaps, &parts, |part| part.vertex_remap.clone())?;

        for output in outputs {
            output.deliver();
        }
        // The application releases each mesh in the array.
        for mesh in meshes {
            mesh.into_raw();
        }
        Ok(parts.len() as u32)
    };
    guard("D3DXSplitMesh", || unsafe { args::write("pMeshesOut", part_count, make) })
}
