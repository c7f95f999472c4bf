//! Validating, cleaning and welding.

use d3d9_wgpu_assets::mesh::weld::weld;
use d3d9_wgpu_assets::mesh::{Neighbours, adjacency, clean};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::HRESULT;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;

use super::Mesh;
use super::arguments::{self, BufferOutput, RemapOutputs};
use crate::buffer::Buffer;

prototypes!(D3DXValidMesh D3DXCleanMesh D3DXWeldVertices);

/// Runs `check`. If that finds the mesh invalid, the application gets the reason as text.
fn with_messages(mut messages: BufferOutput, check: impl FnOnce() -> Result) -> Result {
    let result = check();
    if let Err(refusal) = &result
        && refusal.code() == D3DXERR_INVALIDMESH
    {
        messages.prepare_with(|| Buffer::from_text(format!("{}\n", refusal.reason()).as_bytes()))?;
        messages.deliver();
    }
    result
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXValidMesh(
    mesh: *mut ID3DXMesh,
    adjacency: *const u32,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let check = || {
        let mesh = unsafe { Mesh::argument("pMeshIn", mesh) }?;
        let adjacency = unsafe { arguments::adjacency(adjacency, &mesh) }?;
        clean::validate(&mesh.faces()?, &adjacency, mesh.state().vertex_count)
    };
    guard("D3DXValidMesh", || with_messages(unsafe { BufferOutput::new(messages) }, check))
}

/// A mesh that needs no new vertices is its own result, as on Windows.
fn cleaned(mesh: Shared<Mesh>, kinds: D3DXCLEANTYPE, adjacency: &mut [Neighbours]) -> Result<Shared<Mesh>> {
    if kinds & D3DXCLEAN_BACKFACING != 0 {
        clean::part_back_to_back_faces(adjacency);
    }
    if kinds & D3DXCLEAN_BOWTIES == 0 {
        return Ok(mesh);
    }
    let mut geometry = mesh.unchecked_geometry()?;
    clean::split_bowties(&mut geometry, adjacency)?;
    if geometry.vertex_count() == mesh.state().vertex_count { Ok(mesh) } else { mesh.with_split_vertices(&geometry) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCleanMesh(
    kinds: D3DXCLEANTYPE,
    mesh: *mut ID3DXMesh,
    adjacency: *const u32,
    result: *mut *mut ID3DXMesh,
    new_adjacency: *mut u32,
    messages: *mut *mut ID3DXBuffer,
) -> HRESULT {
    // The application may pass the variable that holds the mesh for the result, so a refusal leaves that alone.
    let make = || {
        let new_adjacency = args::required("pAdjacencyOut", new_adjacency)?;
        let mesh = unsafe { Mesh::argument("pMeshIn", mesh) }?;
        let mut adjacency = unsafe { arguments::adjacency(adjacency, &mesh) }?;
        let cleaned = cleaned(mesh, kinds, &mut adjacency)?;
        unsafe { args::copy_out(&adjacency, new_adjacency) };
        Ok(cleaned.into_raw())
    };
    guard("D3DXCleanMesh", || unsafe {
        with_messages(BufferOutput::new(messages), || args::write("ppMeshOut", result, make))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXWeldVertices(
    mesh: *mut ID3DXMesh,
    flags: u32,
    epsilons: *const D3DXWELDEPSILONS,
    adjacency: *const u32,
    new_adjacency: *mut u32,
    face_remap: *mut u32,
    vertex_remap: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let outputs = RemapOutputs { adjacency: new_adjacency, faces: face_remap, vertices: vertex_remap };
    guard("D3DXWeldVertices", || {
        let mesh = unsafe { Mesh::argument("pMesh", mesh) }?;
        let epsilons = unsafe { args::optional(epsilons) };
        let geometry = mesh.geometry()?;
        let adjacency = match unsafe { arguments::optional_adjacency(adjacency, &mesh) } {
            Some(given) => given,
            None => adjacency::generate(&geometry, 0.0)?,
        };
        let welded = weld(geometry, &adjacency, flags, epsilons.as_ref())?;
        let keeps_vertices = false;
        unsafe { outputs.fill(&welded, Some(&adjacency), || mesh.replace(&welded, keeps_vertices)) }
    })
}
