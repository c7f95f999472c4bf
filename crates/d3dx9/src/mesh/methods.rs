//! The methods of `ID3DXMesh`, and the functions that create an empty one.

use std::ffi::c_void;

use d3d9_wgpu_assets::mesh::{Layout, adjacency, check_indices};
use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::owned::Interface;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_safe::{Device, LockFlags, Object};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;
use once_cell::sync::Lazy;

use super::arguments::{self, give_array};
use super::object::{Counts, Mesh};
use super::order::{Optimize, OptimizeInplace};

prototypes!(D3DXCreateMesh D3DXCreateMeshFVF);

pub(super) type This = *mut Boxed<Mesh>;

// SAFETY: the vtable is the interface's, which starts with its base's, and its functions take a `Boxed<Mesh>`.
unsafe impl Class for Mesh {
    type Interface = ID3DXMesh;
    const OTHER_IDS: &'static [GUID] = &[ID3DXBaseMesh::IID];

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXMeshVtbl:
                {DrawSubset GetNumFaces GetNumVertices GetFVF GetDeclaration GetNumBytesPerVertex GetOptions GetDevice}
                {CloneMeshFVF CloneMesh UpdateSemantics Optimize OptimizeInplace}
                {GetVertexBuffer GetIndexBuffer LockVertexBuffer UnlockVertexBuffer LockIndexBuffer UnlockIndexBuffer}
                {LockAttributeBuffer UnlockAttributeBuffer GetAttributeTable SetAttributeTable}
                {ConvertPointRepsToAdjacency ConvertAdjacencyToPointReps GenerateAdjacency}
            )
        });
        *VTABLE
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateMesh(
    face_count: u32,
    vertex_count: u32,
    options: u32,
    declaration: *const D3DVERTEXELEMENT9,
    device: *mut IDirect3DDevice9,
    mesh: *mut *mut ID3DXMesh,
) -> HRESULT {
    let counts = Counts { faces: face_count as usize, vertices: vertex_count as usize };
    let make = || unsafe { Mesh::empty(&arguments::device(device)?, options, arguments::layout(declaration)?, counts) };
    guard("D3DXCreateMesh", || unsafe { arguments::give_mesh(mesh, make) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateMeshFVF(
    face_count: u32,
    vertex_count: u32,
    options: u32,
    fvf: u32,
    device: *mut IDirect3DDevice9,
    mesh: *mut *mut ID3DXMesh,
) -> HRESULT {
    let counts = Counts { faces: face_count as usize, vertices: vertex_count as usize };
    let make = || Mesh::empty(&unsafe { arguments::device(device) }?, options, Layout::from_fvf(fvf)?, counts);
    guard("D3DXCreateMeshFVF", || unsafe { arguments::give_mesh(mesh, make) })
}

unsafe extern "C" fn DrawSubset(this: This, attribute: u32) -> HRESULT {
    guard("ID3DXMesh::DrawSubset", || unsafe { Boxed::value(this) }.draw_subset(attribute))
}

unsafe extern "C" fn GetNumFaces(this: This) -> u32 {
    unsafe { Boxed::value(this) }.face_count() as u32
}

unsafe extern "C" fn GetNumVertices(this: This) -> u32 {
    unsafe { Boxed::value(this) }.state().vertex_count as u32
}

unsafe extern "C" fn GetFVF(this: This) -> u32 {
    unsafe { Boxed::value(this) }.state().layout.fvf().unwrap_or(0)
}

unsafe extern "C" fn GetDeclaration(this: This, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT {
    guard("ID3DXMesh::GetDeclaration", || unsafe {
        arguments::give_layout(&Boxed::value(this).state().layout, declaration)
    })
}

unsafe extern "C" fn GetNumBytesPerVertex(this: This) -> u32 {
    unsafe { Boxed::value(this) }.state().layout.stride() as u32
}

unsafe extern "C" fn GetOptions(this: This) -> u32 {
    unsafe { Boxed::value(this) }.options
}

unsafe extern "C" fn GetDevice(this: This, device: *mut *mut IDirect3DDevice9) -> HRESULT {
    let mesh = unsafe { Boxed::value(this) };
    guard("ID3DXMesh::GetDevice", || unsafe { args::write("ppDevice", device, || Ok(mesh.device.clone().into_raw())) })
}

fn clone(original: &Mesh, options: u32, layout: Layout, device: &Device) -> Result<Shared<Mesh>> {
    let geometry = original.unchecked_geometry()?;
    let copy = if options & D3DXMESH_VB_SHARE == 0 {
        Mesh::from_geometry(device, options, &geometry.with_layout(layout))?
    } else if layout == geometry.layout && *device == original.device {
        original.sharing_vertices(options, &geometry)?
    } else {
        return Err(invalid!("D3DXMESH_VB_SHARE needs the mesh's own declaration and device"));
    };
    copy.copy_table(original);
    Ok(copy)
}

unsafe extern "C" fn CloneMeshFVF(
    this: This,
    options: u32,
    fvf: u32,
    device: *mut IDirect3DDevice9,
    copy: *mut *mut ID3DXMesh,
) -> HRESULT {
    guard("ID3DXMesh::CloneMeshFVF", || unsafe {
        let mesh = Boxed::value(this);
        arguments::give_mesh(copy, || clone(mesh, options, Layout::from_fvf(fvf)?, &arguments::device(device)?))
    })
}

unsafe extern "C" fn CloneMesh(
    this: This,
    options: u32,
    declaration: *const D3DVERTEXELEMENT9,
    device: *mut IDirect3DDevice9,
    copy: *mut *mut ID3DXMesh,
) -> HRESULT {
    guard("ID3DXMesh::CloneMesh", || unsafe {
        let mesh = Boxed::value(this);
        arguments::give_mesh(copy, || {
            let layout =
                if declaration.is_null() { mesh.state().layout.clone() } else { arguments::layout(declaration)? };
            clone(mesh, options, layout, &arguments::device(device)?)
        })
    })
}

unsafe extern "C" fn UpdateSemantics(this: This, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT {
    guard("ID3DXMesh::UpdateSemantics", || unsafe { Boxed::value(this).set_layout(arguments::layout(declaration)?) })
}

unsafe extern "C" fn GetVertexBuffer(this: This, buffer: *mut *mut IDirect3DVertexBuffer9) -> HRESULT {
    let reference = || Ok(unsafe { Boxed::value(this) }.state().vertex_buffer.clone().into_raw());
    guard("ID3DXMesh::GetVertexBuffer", || unsafe { args::write("ppVB", buffer, reference) })
}

unsafe extern "C" fn GetIndexBuffer(this: This, buffer: *mut *mut IDirect3DIndexBuffer9) -> HRESULT {
    let reference = || Ok(unsafe { Boxed::value(this) }.index_buffer.clone().into_raw());
    guard("ID3DXMesh::GetIndexBuffer", || unsafe { args::write("ppIB", buffer, reference) })
}

unsafe extern "C" fn LockVertexBuffer(this: This, flags: u32, data: *mut *mut c_void) -> HRESULT {
    guard("ID3DXMesh::LockVertexBuffer", || unsafe {
        Boxed::value(this).state().vertex_buffer.as_com().Lock(0, 0, args::required("ppData", data)?.as_ptr(), flags)
    })
}

unsafe extern "C" fn UnlockVertexBuffer(this: This) -> HRESULT {
    guard("ID3DXMesh::UnlockVertexBuffer", || unsafe { Boxed::value(this).state().vertex_buffer.as_com().Unlock() })
}

unsafe extern "C" fn LockIndexBuffer(this: This, flags: u32, data: *mut *mut c_void) -> HRESULT {
    guard("ID3DXMesh::LockIndexBuffer", || unsafe {
        Boxed::value(this).index_buffer.as_com().Lock(0, 0, args::required("ppData", data)?.as_ptr(), flags)
    })
}

unsafe extern "C" fn UnlockIndexBuffer(this: This) -> HRESULT {
    guard("ID3DXMesh::UnlockIndexBuffer", || unsafe { Boxed::value(this).index_buffer.as_com().Unlock() })
}

unsafe extern "C" fn LockAttributeBuffer(this: This, flags: u32, data: *mut *mut u32) -> HRESULT {
    let lock = || Ok(unsafe { Boxed::value(this) }.lock_attributes(LockFlags::from_bits_retain(flags)));
    guard("ID3DXMesh::LockAttributeBuffer", || unsafe { args::write("ppData", data, lock) })
}

unsafe extern "C" fn UnlockAttributeBuffer(this: This) -> HRESULT {
    guard("ID3DXMesh::UnlockAttributeBuffer", || unsafe { Boxed::value(this) }.unlock_attributes())
}

unsafe extern "C" fn GetAttributeTable(this: This, table: *mut D3DXATTRIBUTERANGE, count: *mut u32) -> HRESULT {
    unsafe {
        let state = Boxed::value(this).state();
        give_array(&state.table, table);
        args::write_if_given(count, state.table.len() as u32);
    }
    D3D_OK
}

unsafe extern "C" fn SetAttributeTable(this: This, table: *const D3DXATTRIBUTERANGE, count: u32) -> HRESULT {
    guard("ID3DXMesh::SetAttributeTable", || {
        if count == 0 && !table.is_null() {
            return Err(invalid!("cAttribTableSize is 0, but pAttribTable is not NULL"));
        }
        let table = unsafe { args::slice("pAttribTable", table, count as usize) }?;
        unsafe { Boxed::value(this) }.set_attribute_table(table.into_owned());
        Ok(())
    })
}

unsafe extern "C" fn ConvertPointRepsToAdjacency(this: This, point_reps: *const u32, output: *mut u32) -> HRESULT {
    guard("ID3DXMesh::ConvertPointRepsToAdjacency", || {
        let output = args::required("pAdjacency", output)?;
        let geometry = unsafe { Boxed::value(this) }.geometry()?;
        let point_reps = match point_reps.is_null() {
            true => adjacency::separate_points(geometry.vertex_count()).into(),
            false => unsafe { args::slice("pPRep", point_reps, geometry.vertex_count()) }?,
        };
        let adjacency =
            adjacency::from_point_reps(&geometry.faces, &point_reps, &geometry.positions().unwrap_or_default());
        unsafe { args::copy_out(&adjacency, output) };
        Ok(())
    })
}

unsafe extern "C" fn ConvertAdjacencyToPointReps(this: This, adjacency: *const u32, output: *mut u32) -> HRESULT {
    guard("ID3DXMesh::ConvertAdjacencyToPointReps", || {
        let output = args::required("pPRep", output)?;
        let mesh = unsafe { Boxed::value(this) };
        let adjacency = unsafe { arguments::adjacency(adjacency, mesh) }?;
        let faces = mesh.faces()?;
        let vertex_count = mesh.state().vertex_count;
        check_indices(&faces, vertex_count)?;
        let point_reps = adjacency::to_point_reps(&faces, &adjacency, vertex_count)?;
        unsafe { args::copy_out(&point_reps, output) };
        Ok(())
    })
}

unsafe extern "C" fn GenerateAdjacency(this: This, epsilon: f32, output: *mut u32) -> HRESULT {
    guard("ID3DXMesh::GenerateAdjacency", || {
        let output = args::required("pAdjacency", output)?;
        let adjacency = adjacency::generate(&unsafe { Boxed::value(this) }.geometry()?, epsilon)?;
        unsafe { args::copy_out(&adjacency, output) };
        Ok(())
    })
}
