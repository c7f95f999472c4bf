//! Computing normals and tangent frames. The three older functions are short for `D3DXComputeTangentFrameEx`.

use d3d9_wgpu_assets::mesh::Neighbours;
use d3d9_wgpu_assets::mesh::frames::{Request, Thresholds, compute};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_safe::LockFlags;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::*;

use super::Mesh;
use super::arguments::{self, BufferOutput};

prototypes!(D3DXComputeNormals D3DXComputeTangent D3DXComputeTangentFrame D3DXComputeTangentFrameEx);

/// `None` for `D3DX_DEFAULT`. A number that is too large gives a semantic that no element has.
fn semantic(usage: u32, index: u32) -> Option<Semantic> {
    let byte = |number: u32| u8::try_from(number).unwrap_or(u8::MAX);
    (usage != D3DX_DEFAULT).then(|| Semantic { usage: byte(usage), index: byte(index) })
}

/// Returns the vertex remap, which changes nothing.
fn compute_in_place(mesh: &Mesh, request: &Request, adjacency: Option<&[Neighbours]>) -> Result<Vec<u32>> {
    let mut geometry = mesh.geometry()?;
    let state = mesh.state();
    let vertex_remap = compute(&mut geometry, request, adjacency)?;
    if let Some(vertex) = vertex_remap.get(state.vertex_count) {
        let reason = format_args!("vertex {vertex} has to be split, which cannot be done in place");
        return Err(Error::new(D3DXERR_INVALIDDATA, reason));
    }
    state.vertex_buffer.write(0, &geometry.vertices, LockFlags::empty())?;
    Ok(vertex_remap)
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXComputeNormals(mesh: *mut ID3DXBaseMesh, adjacency: *const u32) -> HRESULT {
    let request = Request {
        texcoord: None,
        u_partial: None,
        v_partial: None,
        normal: Some(Semantic::NORMAL),
        flags: D3DXTANGENT_CALCULATE_NORMALS,
        thresholds: Thresholds::ALL_SMOOTH,
    };
    guard("D3DXComputeNormals", || {
        let mesh = unsafe { Mesh::argument("pMesh", mesh) }?;
        let adjacency = unsafe { arguments::optional_adjacency(adjacency, &mesh) };
        compute_in_place(&mesh, &request, adjacency.as_deref()).map(drop)
    })
}

/// As Microsoft documents it, the u partial is the binormal here and the v partial the tangent.
#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXComputeTangent(
    mesh: *mut ID3DXMesh,
    texcoord_index: u32,
    tangent_index: u32,
    binormal_index: u32,
    wraps: u32,
    adjacency: *const u32,
) -> HRESULT {
    guard("D3DXComputeTangent", || {
        let mesh = unsafe { Mesh::argument("Mesh", mesh) }?;
        let adjacency = unsafe { arguments::optional_adjacency(adjacency, &mesh) };
        let if_present =
            |usage, index| semantic(usage, index).filter(|wanted| mesh.state().layout.find(*wanted).is_some());
        let request = Request {
            texcoord: semantic(D3DDECLUSAGE_TEXCOORD, texcoord_index),
            u_partial: if_present(D3DDECLUSAGE_BINORMAL, binormal_index),
            v_partial: if_present(D3DDECLUSAGE_TANGENT, tangent_index),
            normal: None,
            flags: D3DXTANGENT_ORTHOGONALIZE_FROM_U | if wraps != 0 { D3DXTANGENT_WRAP_UV } else { 0 },
            thresholds: Thresholds::ALL_SMOOTH,
        };
        compute_in_place(&mesh, &request, adjacency.as_deref()).map(drop)
    })
}

/// Here too the u partial is the binormal.
#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXComputeTangentFrame(mesh: *mut ID3DXMesh, flags: u32) -> HRESULT {
    let request = Request {
        texcoord: Some(Semantic::texcoord(0)),
        u_partial: semantic(D3DDECLUSAGE_BINORMAL, 0),
        v_partial: semantic(D3DDECLUSAGE_TANGENT, 0),
        normal: Some(Semantic::NORMAL),
        flags,
        thresholds: Thresholds { partial_edge: 0.01, singular_point: 0.25, normal_edge: 0.01 },
    };
    guard("D3DXComputeTangentFrame", || {
        let mesh = unsafe { Mesh::argument("pMesh", mesh) }?;
        compute_in_place(&mesh, &request, None).map(drop)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXComputeTangentFrameEx(
    mesh: *mut ID3DXMesh,
    texcoord_usage: u32,
    texcoord_index: u32,
    u_usage: u32,
    u_index: u32,
    v_usage: u32,
    v_index: u32,
    normal_usage: u32,
    normal_index: u32,
    flags: u32,
    adjacency: *const u32,
    partial_edge: f32,
    singular_point: f32,
    normal_edge: f32,
    result: *mut *mut ID3DXMesh,
    vertex_remap: *mut *mut ID3DXBuffer,
) -> HRESULT {
    let request = Request {
        texcoord: semantic(texcoord_usage, texcoord_index),
        u_partial: semantic(u_usage, u_index),
        v_partial: semantic(v_usage, v_index),
        normal: semantic(normal_usage, normal_index),
        flags,
        thresholds: Thresholds { partial_edge, singular_point, normal_edge },
    };
    guard("D3DXComputeTangentFrameEx", || {
        let mut vertex_remap = unsafe { BufferOutput::new(vertex_remap) };
        let mesh = unsafe { Mesh::argument("pMesh", mesh) }?;
        let adjacency = unsafe { arguments::optional_adjacency(adjacency, &mesh) };
        if flags & D3DXTANGENT_GENERATE_IN_PLACE != 0 {
            vertex_remap.prepare(&compute_in_place(&mesh, &request, adjacency.as_deref())?)?;
        } else {
            let make = || {
                let mut geometry = mesh.geometry()?;
                vertex_remap.prepare(&compute(&mut geometry, &request, adjacency.as_deref())?)?;
                Ok(mesh.with_split_vertices(&geometry)?.into_raw())
            };
            unsafe { args::write("ppMeshOut", result, make) }?;
        }
        vertex_remap.deliver();
        Ok(())
    })
}
