//! `D3DXSaveMeshToX` and `D3DXSaveMeshHierarchyToFile`.

use std::ffi::{CStr, c_char};

use d3d9_wgpu_assets::mesh::Neighbours;
use d3d9_wgpu_assets::xfile::ObjectIndex;
use d3d9_wgpu_assets::xfile::model::{self, Model};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{HRESULT, WCHAR, invalid};

use super::frames;
use super::materials::copy_materials;
use crate::animation::{CompressedSet, Set};
use crate::math::values::load;
use crate::skin::SkinInfo;
use crate::text::{self, Character};
use crate::xfile::{File, SaveData, Saver, encoding};

prototypes!(D3DXSaveMeshToXA D3DXSaveMeshToXW D3DXSaveMeshHierarchyToFileA D3DXSaveMeshHierarchyToFileW);

/// A copy of all that a container holds.
///
/// # Safety
/// Its members are as D3DX documents them.
unsafe fn copy_model(container: &D3DXMESHCONTAINER) -> Result<Model> {
    // SAFETY: the caller's promise.
    unsafe {
        let mut model = Model { geometry: frames::mesh_of(container)?.geometry()?, ..Model::default() };
        model.materials = copy_materials(container.pMaterials, container.pEffects, container.NumMaterials)?;
        if !container.pAdjacency.is_null() {
            let adjacency = container.pAdjacency.cast::<Neighbours>();
            model.adjacency = args::slice("pAdjacency", adjacency, model.geometry.faces.len())?.into_owned();
        }
        if !container.pSkinInfo.is_null() {
            model.bones = SkinInfo::argument("pSkinInfo", container.pSkinInfo)?.skin().bones;
        }
        Ok(model)
    }
}

/// # Safety
/// `name` is NULL or a string.
unsafe fn name_bytes<'a>(name: *const c_char) -> &'a [u8] {
    // SAFETY: the caller's promise.
    unsafe { text::optional_name(name) }.map_or(&[], CStr::to_bytes)
}

/// A file that is being made of the application's objects. Its document is never borrowed during a call to `user_data`.
struct Export {
    saver: Shared<Saver>,
    /// It may be NULL.
    user_data: *mut ID3DXSaveUserData,
}

impl Export {
    /// # Safety
    /// `path` is NULL or a string, and `user_data` is NULL or lives as long as the result.
    unsafe fn new<C: Character>(path: *const C, format: u32, user_data: *mut ID3DXSaveUserData) -> Result<Self> {
        let file = File::standard();
        // SAFETY: the caller's promise.
        unsafe {
            let saver = Saver::new(file.clone(), text::path("pFilename", path)?, encoding(format)?);
            if !user_data.is_null() {
                call_back!(user_data, RegisterTemplates(file.as_raw()))?;
                call_back!(user_data, SaveTemplates(saver.as_raw()))?;
                call_back!(user_data, AddTopLevelDataObjectsPre(saver.as_raw()))?;
            }
            Ok(Self { saver, user_data })
        }
    }

    /// # Safety
    /// The container is as D3DX documents it.
    unsafe fn add_container(&self, parent: Option<ObjectIndex>, container: *const D3DXMESHCONTAINER) -> Result {
        // SAFETY: the caller's promise, and that of `new`.
        unsafe {
            let model = copy_model(&*container)?;
            let name = name_bytes((*container).Name);
            let object = model::add_mesh(&mut self.saver.document.borrow_mut(), parent, name, &model)?;
            if !self.user_data.is_null() {
                let data = SaveData::new(&self.saver, object);
                call_back!(self.user_data, AddMeshChildData(container, self.saver.as_raw(), data.as_raw()))?;
            }
        }
        Ok(())
    }

    /// # Safety
    /// `root` starts a tree.
    unsafe fn add_frames(&self, root: *const D3DXFRAME) -> Result {
        let mut waiting = vec![(root, None)];
        while let Some((frame, parent)) = waiting.pop() {
            if frame.is_null() {
                continue;
            }
            // SAFETY: the caller's promise, and that of `new`.
            unsafe {
                let object = model::add_frame(&mut self.saver.document.borrow_mut(), parent, name_bytes((*frame).Name));
                if !self.user_data.is_null() {
                    let data = SaveData::new(&self.saver, object);
                    call_back!(self.user_data, AddFrameChildData(frame, self.saver.as_raw(), data.as_raw()))?;
                }
                let matrix = load("a frame's matrix", &raw const (*frame).TransformationMatrix)?;
                model::add_matrix(&mut self.saver.document.borrow_mut(), object, matrix);
                for container in frames::containers(frame) {
                    self.add_container(Some(object), container)?;
                }
                waiting.push(((*frame).pFrameSibling, parent));
                waiting.push(((*frame).pFrameFirstChild, Some(object)));
            }
        }
        Ok(())
    }

    fn add_animation(&self, controller: &Com<ID3DXAnimationController>) -> Result {
        // SAFETY: the controller is alive, and gives a reference to each set.
        unsafe {
            for index in 0..controller.GetNumAnimationSets() {
                let set = Com::receive(|output| controller.GetAnimationSet(index, output))?;
                let mut document = self.saver.document.borrow_mut();
                if let Some(keyframed) = Shared::<Set>::downcast(set.as_raw()) {
                    model::add_animation_set(&mut document, &keyframed.read());
                } else if let Some(compressed) = Shared::<CompressedSet>::downcast(set.as_raw()) {
                    model::add_compressed_set(&mut document, &compressed.set.read(), &compressed.data);
                } else {
                    return Err(invalid!("animation set {index} is the application's own, and has no keys to save"));
                }
            }
        }
        Ok(())
    }

    fn finish(self) -> Result {
        if !self.user_data.is_null() {
            // SAFETY: the promise of `new`.
            unsafe { call_back!(self.user_data, AddTopLevelDataObjectsPost(self.saver.as_raw())) }?;
        }
        self.saver.save()
    }
}

/// # Safety
/// The arguments are as D3DX documents them.
unsafe fn save_mesh<C: Character>(
    path: *const C,
    mesh: *mut ID3DXMesh,
    adjacency: *const u32,
    materials: *const D3DXMATERIAL,
    effects: *const D3DXEFFECTINSTANCE,
    material_count: u32,
    format: u32,
) -> Result {
    let mut container = D3DXMESHCONTAINER {
        pMaterials: materials.cast_mut(),
        pEffects: effects.cast_mut(),
        NumMaterials: material_count,
        pAdjacency: adjacency.cast_mut(),
        ..Default::default()
    };
    container.MeshData.Type = D3DXMESHTYPE_MESH;
    container.MeshData.__bindgen_anon_1.pMesh = mesh;
    // SAFETY: the caller's promise.
    unsafe {
        let export = Export::new(path, format, std::ptr::null_mut())?;
        export.add_container(None, &container)?;
        export.finish()
    }
}

/// # Safety
/// The arguments are as D3DX documents them.
unsafe fn save_hierarchy<C: Character>(
    path: *const C,
    format: u32,
    root: *const D3DXFRAME,
    controller: *mut ID3DXAnimationController,
    user_data: *mut ID3DXSaveUserData,
) -> Result {
    args::required("pFrameRoot", root)?;
    // SAFETY: the caller's promise.
    unsafe {
        let export = Export::new(path, format, user_data)?;
        let controller = Com::from_borrowed(controller);
        if controller.is_some() {
            model::add_tick_rate(&mut export.saver.document.borrow_mut());
        }
        export.add_frames(root)?;
        if let Some(controller) = &controller {
            export.add_animation(controller)?;
        }
        export.finish()
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveMeshToXA(
    path: *const c_char,
    mesh: *mut ID3DXMesh,
    adjacency: *const u32,
    materials: *const D3DXMATERIAL,
    effects: *const D3DXEFFECTINSTANCE,
    material_count: u32,
    format: u32,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXSaveMeshToXA", || unsafe {
        save_mesh(path, mesh, adjacency, materials, effects, material_count, format)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveMeshHierarchyToFileA(
    path: *const c_char,
    format: u32,
    root: *const D3DXFRAME,
    controller: *mut ID3DXAnimationController,
    user_data: *mut ID3DXSaveUserData,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXSaveMeshHierarchyToFileA", || unsafe { save_hierarchy(path, format, root, controller, user_data) })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveMeshToXW(
    path: *const WCHAR,
    mesh: *mut ID3DXMesh,
    adjacency: *const u32,
    materials: *const D3DXMATERIAL,
    effects: *const D3DXEFFECTINSTANCE,
    material_count: u32,
    format: u32,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXSaveMeshToXW", || unsafe {
        save_mesh(path, mesh, adjacency, materials, effects, material_count, format)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSaveMeshHierarchyToFileW(
    path: *const WCHAR,
    format: u32,
    root: *const D3DXFRAME,
    controller: *mut ID3DXAnimationController,
    user_data: *mut ID3DXSaveUserData,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXSaveMeshHierarchyToFileW", || unsafe { save_hierarchy(path, format, root, controller, user_data) })
}
