//! Optimising a mesh or bare indices, and turning a subset into strips.

use std::ffi::c_void;

use d3d9_wgpu_assets::mesh::optimize::{self, optimize};
use d3d9_wgpu_assets::mesh::{Face, MAX_16_BIT, is_unused, strips};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Boxed;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_safe::{IndexBuffer, Object};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{BOOL, HRESULT, IDirect3DIndexBuffer9, invalid};

use super::arguments::{self, BufferOutput, RemapOutputs};
use super::methods::This;
use super::{Mesh, buffers};

prototypes!(D3DXOptimizeFaces D3DXOptimizeVertices D3DXConvertMeshSubsetToSingleStrip D3DXConvertMeshSubsetToStrips);

impl Mesh {
    /// The options of a mesh that is made from this one by a call whose flags mix `D3DXMESH` and `D3DXMESHOPT`. With
    /// none of the former it is like this one.
    pub(crate) fn derived_options(&self, flags: u32) -> u32 {
        match flags & !(optimize::FLAGS | D3DXMESH_USEHWONLY) {
            0 => self.options & !D3DXMESH_VB_SHARE,
            given => given | self.options & D3DXMESH_32BIT,
        }
    }
}

pub(super) unsafe extern "C" fn Optimize(
    this: This,
    flags: u32,
    adjacency: *const u32,
    new_adjacency: *mut u32,
    face_remap: *mut u32,
    vertex_remap: *mut *mut ID3DXBuffer,
    result: *mut *mut ID3DXMesh,
) -> HRESULT {
    let outputs = RemapOutputs { adjacency: new_adjacency, faces: face_remap, vertices: vertex_remap };
    let mesh = unsafe { Boxed::value(this) };
    let make = || {
        let adjacency = unsafe { arguments::optional_adjacency(adjacency, mesh) };
        let options = mesh.derived_options(flags);
        let shares_vertices = options & D3DXMESH_VB_SHARE != 0;
        let vertex_flags = if shares_vertices { D3DXMESHOPT_IGNOREVERTS } else { 0 };
        let mut optimized = optimize(mesh.geometry()?, flags & optimize::FLAGS | vertex_flags, adjacency.as_deref())?;
        optimized.is_sorted |= mesh.state().is_sorted;

        let create = || {
            if !shares_vertices {
                return Mesh::from_optimized(&mesh.device, options, &optimized);
            }
            mesh.sharing_vertices(options, &optimized.geometry).inspect(|created| created.note_order(&optimized))
        };
        unsafe { outputs.fill(&optimized, adjacency.as_deref(), create) }
    };
    guard("ID3DXMesh::Optimize", || unsafe { arguments::give_mesh(result, make) })
}

pub(super) unsafe extern "C" fn OptimizeInplace(
    this: This,
    flags: u32,
    adjacency: *const u32,
    new_adjacency: *mut u32,
    face_remap: *mut u32,
    vertex_remap: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let outputs = RemapOutputs { adjacency: new_adjacency, faces: face_remap, vertices: vertex_remap };
    guard("ID3DXMesh::OptimizeInplace", || {
        let mesh = unsafe { Boxed::value(this) };
        let adjacency = unsafe { arguments::optional_adjacency(adjacency, mesh) };
        let optimized = optimize(mesh.geometry()?, flags, adjacency.as_deref())?;
        let keeps_vertices = flags & D3DXMESHOPT_IGNOREVERTS != 0;
        unsafe { outputs.fill(&optimized, adjacency.as_deref(), || mesh.replace(&optimized, keeps_vertices)) }
    })
}

/// The indices that `D3DXOptimizeFaces` and `D3DXOptimizeVertices` take.
struct Indices {
    start: *const c_void,
    face_count: u32,
    vertex_count: u32,
    is_32_bit: BOOL,
}

impl Indices {
    /// Writes the remap that `order` makes of the faces and the number of vertices.
    ///
    /// # Safety
    /// `start` is NULL or has the indices of that many faces, and `remap` is NULL or has room for what `order` gives.
    unsafe fn remap(self, remap: *mut u32, order: fn(&[Face], usize) -> Result<Vec<u32>>) -> Result {
        let remap = args::required("pRemap", remap)?;
        if self.face_count == 0 || self.vertex_count == 0 {
            return Err(invalid!("NumFaces or NumVertices is 0"));
        }
        let face_count = self.face_count as usize;
        // SAFETY: the caller's promise.
        unsafe {
            let faces = match self.is_32_bit {
                0 => args::slice("pIndices", self.start.cast(), face_count)?
                    .iter()
                    .copied()
                    .map(buffers::widen)
                    .collect(),
                _ => args::slice::<Face>("pIndices", self.start.cast(), face_count)?,
            };
            args::copy_out(&order(&faces, self.vertex_count as usize)?, remap);
        }
        Ok(())
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXOptimizeFaces(
    start: *const c_void,
    face_count: u32,
    vertex_count: u32,
    is_32_bit: BOOL,
    face_remap: *mut u32,
) -> HRESULT {
    guard("D3DXOptimizeFaces", || {
        if is_32_bit == 0 && face_count as usize > MAX_16_BIT {
            return Err(invalid!("NumFaces is {face_count}, and 16-bit indices allow {MAX_16_BIT}"));
        }
        unsafe { Indices { start, face_count, vertex_count, is_32_bit }.remap(face_remap, optimize::face_order) }
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXOptimizeVertices(
    start: *const c_void,
    face_count: u32,
    vertex_count: u32,
    is_32_bit: BOOL,
    vertex_remap: *mut u32,
) -> HRESULT {
    let indices = Indices { start, face_count, vertex_count, is_32_bit };
    guard("D3DXOptimizeVertices", || unsafe { indices.remap(vertex_remap, optimize::vertex_order) })
}

fn subset_strips(mesh: &Mesh, attribute: u32) -> Result<Vec<Vec<u32>>> {
    let faces = mesh.faces()?.into_iter().zip(mesh.attributes());
    let subset: Vec<Face> =
        faces.filter(|(face, found)| *found == attribute && !is_unused(face)).map(|(face, _)| face).collect();
    if subset.is_empty() {
        return Err(invalid!("no face has the attribute {attribute}"));
    }
    Ok(strips::strips(&subset))
}

/// Its indices are as wide as the mesh's.
fn index_buffer(mesh: &Mesh, options: u32, indices: &[u32]) -> Result<IndexBuffer> {
    let buffer = buffers::create_indices(&mesh.device, options | mesh.options & D3DXMESH_32BIT, indices.len())?;
    buffers::write_indices(&buffer, indices)?;
    Ok(buffer)
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXConvertMeshSubsetToSingleStrip(
    mesh: *mut ID3DXBaseMesh,
    attribute: u32,
    options: u32,
    buffer: *mut *mut IDirect3DIndexBuffer9,
    index_count: *mut u32,
) -> HRESULT {
    let make = || {
        let mesh = unsafe { Mesh::argument("MeshIn", mesh) }?;
        let indices = strips::join(&subset_strips(&mesh, attribute)?);
        let buffer = index_buffer(&mesh, options, &indices)?;
        unsafe { args::write_if_given(index_count, indices.len() as u32) };
        Ok(buffer.into_raw().cast())
    };
    guard("D3DXConvertMeshSubsetToSingleStrip", || unsafe { args::create("ppIndexBuffer", buffer, make) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXConvertMeshSubsetToStrips(
    mesh: *mut ID3DXBaseMesh,
    attribute: u32,
    options: u32,
    buffer: *mut *mut IDirect3DIndexBuffer9,
    index_count: *mut u32,
    strip_lengths: *mut *mut ID3DXBuffer,
    strip_count: *mut u32,
) -> HRESULT {
    let mut lengths = unsafe { BufferOutput::new(strip_lengths) };
    let make = move || {
        let mesh = unsafe { Mesh::argument("MeshIn", mesh) }?;
        let strips = subset_strips(&mesh, attribute)?;
        let face_counts: Vec<u32> = strips.iter().map(|strip| strip.len() as u32 - 2).collect();
        lengths.prepare(&face_counts)?;
        let indices = strips.concat();
        let buffer = index_buffer(&mesh, options, &indices)?;
        unsafe {
            args::write_if_given(index_count, indices.len() as u32);
            args::write_if_given(strip_count, strips.len() as u32);
        }
        lengths.deliver();
        Ok(buffer.into_raw().cast())
    };
    guard("D3DXConvertMeshSubsetToStrips", || unsafe { args::create("ppIndexBuffer", buffer, make) })
}
