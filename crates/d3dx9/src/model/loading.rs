//! `D3DXLoadMeshFromX` and its kin, which give one mesh.

use std::ffi::{c_char, c_void};
use std::ptr;

use d3d9_wgpu_assets::mesh::MAX_16_BIT;
use d3d9_wgpu_assets::mesh::skin::Skin;
use d3d9_wgpu_assets::xfile::Kind;
use d3d9_wgpu_assets::xfile::model::{self, Adjacency, Model};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::{Class, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_safe::Device;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, E_OUTOFMEMORY, HRESULT, IDirect3DDevice9, WCHAR, invalid};

use super::materials::{effect_buffer, material_buffer};
use crate::buffer::Buffer;
use crate::mesh::{Mesh, arguments};
use crate::skin::SkinInfo;
use crate::text;
use crate::xfile::{Contents, File, FileData, Source};

prototypes! {
    D3DXLoadMeshFromXA D3DXLoadMeshFromXW D3DXLoadMeshFromXInMemory D3DXLoadMeshFromXof D3DXLoadSkinMeshFromXof
}

/// Reads a file with the standard templates. However it is damaged, the code is that of bad data.
pub fn read_contents(source: &Source) -> Result<Shared<Contents>> {
    Contents::read(File::standard(), source).map_err(|refusal| match refusal.code() {
        E_OUTOFMEMORY => refusal,
        _ => Error::new(D3DXERR_INVALIDDATA, refusal.reason()),
    })
}

/// A model's mesh. It gets 32-bit indices if it needs them, whatever the options say.
pub fn make_mesh(device: &Device, options: u32, model: &Model) -> Result<Shared<Mesh>> {
    let is_large = model.geometry.vertex_count().max(model.geometry.faces.len()) > MAX_16_BIT;
    let mesh = Mesh::from_geometry(device, if is_large { options | D3DXMESH_32BIT } else { options }, &model.geometry)?;
    mesh.set_sorted_table(model.subsets.clone());
    Ok(mesh)
}

/// Takes a model's bones.
pub fn make_skin(model: &mut Model) -> Shared<SkinInfo> {
    SkinInfo::new(Skin {
        layout: model.geometry.layout.clone(),
        vertex_count: model.geometry.vertex_count() as u32,
        bones: std::mem::take(&mut model.bones),
        min_weight: 0.0,
    })
}

/// # Safety
/// `output` is NULL or has room for a pointer.
unsafe fn give_if_wanted<T: Class>(output: *mut *mut T::Interface, object: Option<Shared<T>>) {
    if !output.is_null() {
        // SAFETY: the caller's promise.
        unsafe { args::write_if_given(output, object.map_or(ptr::null_mut(), Shared::into_raw)) };
    }
}

/// The arguments that all these functions have. Each output but `mesh` may be NULL.
struct Request {
    options: u32,
    device: *mut IDirect3DDevice9,
    adjacency: *mut *mut ID3DXBuffer,
    materials: *mut *mut ID3DXBuffer,
    effects: *mut *mut ID3DXBuffer,
    material_count: *mut u32,
    skin: *mut *mut ID3DXSkinInfo,
    mesh: *mut *mut ID3DXMesh,
}

const NO_SKIN: *mut *mut ID3DXSkinInfo = ptr::null_mut();

impl Request {
    /// The body of the export `name`, which hands out the model that `read` gives.
    ///
    /// # Safety
    /// The arguments are as D3DX documents them.
    unsafe fn answer(&self, name: &'static str, read: impl FnOnce(Adjacency) -> Result<Model>) -> HRESULT {
        // SAFETY: the caller's promise.
        guard(name, || unsafe {
            for buffer in [self.adjacency, self.materials, self.effects] {
                args::write_if_given(buffer, ptr::null_mut());
            }
            args::create("ppMesh", self.mesh, || {
                let device = arguments::device(self.device)?;
                let mut model = read(if self.adjacency.is_null() { Adjacency::Skipped } else { Adjacency::Wanted })?;
                let mesh = make_mesh(&device, self.options, &model)?;
                let adjacency = Buffer::from_bytes(bytemuck::cast_slice(&model.adjacency))?;
                let materials = material_buffer(&model.materials)?;
                let effects = if self.effects.is_null() { None } else { effect_buffer(&model.materials)? };

                give_if_wanted(self.adjacency, Some(adjacency));
                give_if_wanted(self.materials, materials);
                give_if_wanted(self.effects, effects);
                give_if_wanted(self.skin, Some(make_skin(&mut model)));
                args::write_if_given(self.material_count, model.materials.len() as u32);
                Ok(mesh.into_raw().cast())
            })
        })
    }
}

/// All of a file's meshes as one.
fn whole_file(source: &Source, adjacency: Adjacency) -> Result<Model> {
    let model = model::flatten(&read_contents(source)?.document, adjacency);
    let model = model.and_then(|model| model.ok_or_else(|| Error::new(E_FAIL, "there is no mesh with a triangle")));
    model.map_err(|refusal| source.name.blame(&refusal))
}

/// The model of one `Mesh` object.
///
/// # Safety
/// `data` is NULL or a living object.
unsafe fn one_object(data: *mut ID3DXFileData, adjacency: Adjacency) -> Result<Model> {
    // SAFETY: the caller's promise.
    let data = unsafe { Shared::<FileData>::downcast(data) }.ok_or_else(|| invalid!("pxofMesh is no data object"))?;
    let document = &data.contents.document;
    let object = &document[data.child.object];
    let read = || {
        if Kind::of(object) != Some(Kind::Mesh) {
            return Err(Error::new(E_FAIL, object.refusal("is no Mesh").reason()));
        }
        model::check_size(document, &[data.child])?;
        let empty = || Error::new(D3DXERR_LOADEDMESHASNODATA, object.refusal("has no triangle").reason());
        model::read_mesh(document, object, adjacency)?.ok_or_else(empty)
    };
    read().map_err(|refusal| data.contents.name.blame(&refusal))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadMeshFromXA(
    path: *const c_char,
    options: u32,
    device: *mut IDirect3DDevice9,
    adjacency: *mut *mut ID3DXBuffer,
    materials: *mut *mut ID3DXBuffer,
    effects: *mut *mut ID3DXBuffer,
    material_count: *mut u32,
    mesh: *mut *mut ID3DXMesh,
) -> HRESULT {
    let request = Request { options, device, adjacency, materials, effects, material_count, skin: NO_SKIN, mesh };
    // SAFETY: the arguments are as D3DX documents them.
    unsafe {
        request
            .answer("D3DXLoadMeshFromXA", |wanted| whole_file(&Source::file(&text::path("pFilename", path)?)?, wanted))
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadMeshFromXW(
    path: *const WCHAR,
    options: u32,
    device: *mut IDirect3DDevice9,
    adjacency: *mut *mut ID3DXBuffer,
    materials: *mut *mut ID3DXBuffer,
    effects: *mut *mut ID3DXBuffer,
    material_count: *mut u32,
    mesh: *mut *mut ID3DXMesh,
) -> HRESULT {
    let request = Request { options, device, adjacency, materials, effects, material_count, skin: NO_SKIN, mesh };
    // SAFETY: the arguments are as D3DX documents them.
    unsafe {
        request
            .answer("D3DXLoadMeshFromXW", |wanted| whole_file(&Source::file(&text::path("pFilename", path)?)?, wanted))
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadMeshFromXInMemory(
    data: *const c_void,
    size: u32,
    options: u32,
    device: *mut IDirect3DDevice9,
    adjacency: *mut *mut ID3DXBuffer,
    materials: *mut *mut ID3DXBuffer,
    effects: *mut *mut ID3DXBuffer,
    material_count: *mut u32,
    mesh: *mut *mut ID3DXMesh,
) -> HRESULT {
    let request = Request { options, device, adjacency, materials, effects, material_count, skin: NO_SKIN, mesh };
    // SAFETY: the arguments are as D3DX documents them.
    unsafe {
        request.answer("D3DXLoadMeshFromXInMemory", |wanted| whole_file(&Source::memory(data, size as usize)?, wanted))
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadMeshFromXof(
    data: *mut ID3DXFileData,
    options: u32,
    device: *mut IDirect3DDevice9,
    adjacency: *mut *mut ID3DXBuffer,
    materials: *mut *mut ID3DXBuffer,
    effects: *mut *mut ID3DXBuffer,
    material_count: *mut u32,
    mesh: *mut *mut ID3DXMesh,
) -> HRESULT {
    let request = Request { options, device, adjacency, materials, effects, material_count, skin: NO_SKIN, mesh };
    // SAFETY: the arguments are as D3DX documents them.
    unsafe { request.answer("D3DXLoadMeshFromXof", |wanted| one_object(data, wanted)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadSkinMeshFromXof(
    data: *mut ID3DXFileData,
    options: u32,
    device: *mut IDirect3DDevice9,
    adjacency: *mut *mut ID3DXBuffer,
    materials: *mut *mut ID3DXBuffer,
    effects: *mut *mut ID3DXBuffer,
    material_count: *mut u32,
    skin: *mut *mut ID3DXSkinInfo,
    mesh: *mut *mut ID3DXMesh,
) -> HRESULT {
    let request = Request { options, device, adjacency, materials, effects, material_count, skin, mesh };
    // SAFETY: the arguments are as D3DX documents them.
    unsafe { request.answer("D3DXLoadSkinMeshFromXof", |wanted| one_object(data, wanted)) }
}
