//! `D3DXLoadMeshHierarchyFromX`: a file's frames and meshes, made by the application's allocator, and its animation.
//!
//! A mesh at the top level gets a frame of its own, and several frames there get one parent. Neither has a name.

use std::ffi::{CString, c_char, c_void};
use std::ptr;

use d3d9_wgpu_assets::xfile::model::{self, Adjacency, Step, StoredSet};
use d3d9_wgpu_assets::xfile::{Child, Kind};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_safe::Device;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, HRESULT, IDirect3DDevice9, WCHAR};
use glam::Mat4;

use super::frames;
use super::loading::{make_mesh, make_skin, read_contents};
use super::materials::{effect_buffer, material_buffer};
use crate::animation::{CompressedSet, Controller, Limits, Set};
use crate::buffer::Buffer;
use crate::math::values::store;
use crate::mesh::arguments;
use crate::text;
use crate::xfile::{Contents, FileData, Source};

prototypes!(D3DXLoadMeshHierarchyFromXA D3DXLoadMeshHierarchyFromXW D3DXLoadMeshHierarchyFromXInMemory);

/// Of a loaded controller. A program that needs more clones it.
const TRACKS: u32 = 2;
const EVENTS: u32 = 30;

/// A frame whose children are being loaded, with a link at or near the end of each of its lists.
struct OpenFrame {
    frame: *mut D3DXFRAME,
    child_link: *mut *mut D3DXFRAME,
    container_link: *mut *mut D3DXMESHCONTAINER,
}

/// A hierarchy as it grows. Whatever it still has when it is dropped goes back to the allocator.
///
/// Its pointers are the application's living objects, and those that its allocator has made.
struct Builder {
    contents: Shared<Contents>,
    device: Device,
    options: u32,
    allocator: *mut ID3DXAllocateHierarchy,
    /// It may be NULL.
    user_data: *mut ID3DXLoadUserData,
    top_level: Vec<*mut D3DXFRAME>,
    open: Vec<OpenFrame>,
}

impl Drop for Builder {
    fn drop(&mut self) {
        for &frame in &self.top_level {
            // SAFETY: the allocator made it, and the application has not been given it.
            _ = unsafe { frames::destroy(frame, self.allocator) };
        }
    }
}

fn c_name(name: &[u8]) -> CString {
    CString::new(name).unwrap_or_default()
}

fn start_of<T>(buffer: Option<&Shared<Buffer>>) -> *const T {
    buffer.map_or(ptr::null(), |buffer| buffer.start().cast_const().cast())
}

impl Builder {
    /// Makes a frame as the last child of the innermost open one, and opens it.
    fn open_frame(&mut self, name: *const c_char) -> Result {
        let mut frame = ptr::null_mut();
        // SAFETY: the allocator is alive, and so is the frame that it gives.
        unsafe {
            call_back!(self.allocator, CreateFrame(name, &mut frame))?;
            if frame.is_null() {
                return Err(Error::new(E_FAIL, "CreateFrame succeeded but gave no frame"));
            }
            store(&raw mut (*frame).TransformationMatrix, Mat4::IDENTITY);
            (*frame).pMeshContainer = ptr::null_mut();
            (*frame).pFrameSibling = ptr::null_mut();
            (*frame).pFrameFirstChild = ptr::null_mut();
            match self.open.last_mut() {
                Some(parent) => parent.child_link = frames::append(parent.child_link, frame),
                None => self.top_level.push(frame),
            }
            let child_link = &raw mut (*frame).pFrameFirstChild;
            self.open.push(OpenFrame { frame, child_link, container_link: &raw mut (*frame).pMeshContainer });
        }
        Ok(())
    }

    /// Has the allocator make a container for a `Mesh`. An empty mesh gets none, and the allocator may give none.
    fn make_container(&self, mesh: Child) -> Result<*mut D3DXMESHCONTAINER> {
        let document = &self.contents.document;
        let object = &document[mesh.object];
        let Some(mut model) = model::read_mesh(document, object, Adjacency::Wanted)? else {
            return Ok(ptr::null_mut());
        };
        let mesh = make_mesh(&self.device, self.options, &model)?;
        let skin = (!model.bones.is_empty()).then(|| make_skin(&mut model));
        let materials = material_buffer(&model.materials)?;
        let effects = effect_buffer(&model.materials)?;
        let name = c_name(&object.name);
        let mut mesh_data = D3DXMESHDATA { Type: D3DXMESHTYPE_MESH, ..Default::default() };
        mesh_data.__bindgen_anon_1.pMesh = mesh.as_raw();

        let mut container = ptr::null_mut();
        // SAFETY: the allocator is alive, and all that it is given outlives the call.
        unsafe {
            call_back!(
                self.allocator,
                CreateMeshContainer(
                    name.as_ptr(),
                    &mesh_data,
                    start_of(materials.as_ref()),
                    start_of(effects.as_ref()),
                    model.materials.len() as u32,
                    model.adjacency.as_ptr().cast(),
                    skin.as_ref().map_or(ptr::null_mut(), Shared::as_raw),
                    &mut container
                )
            )?;
        }
        Ok(container)
    }

    /// Adds a `Mesh` to the innermost open frame.
    fn add_mesh(&mut self, mesh: Child) -> Result {
        let container = self.make_container(mesh)?;
        let (Some(open), false) = (self.open.last_mut(), container.is_null()) else { return Ok(()) };
        // SAFETY: the link is in the frame's list of containers.
        unsafe {
            while !(*open.container_link).is_null() {
                open.container_link = &raw mut (**open.container_link).pNextMeshContainer;
            }
            *open.container_link = container;
        }
        let document = &self.contents.document;
        for &child in &document[mesh.object].children {
            if !self.user_data.is_null() && !model::is_part_of_mesh(&document[child.object]) {
                let data = FileData::new(&self.contents, child);
                // SAFETY: the handler is alive, and so are its arguments.
                unsafe { call_back!(self.user_data, LoadMeshChildData(container, data.as_raw())) }?;
            }
        }
        Ok(())
    }

    /// Takes an object that is no frame.
    fn add(&mut self, child: Child) -> Result {
        let object = &self.contents.document[child.object];
        let frame = self.open.last().map(|open| open.frame);
        match (Kind::of(object), frame) {
            (Some(Kind::Mesh), Some(_)) => self.add_mesh(child)?,
            (Some(Kind::Mesh), None) => {
                self.open_frame(ptr::null())?;
                self.add_mesh(child)?;
                self.open.pop();
            }
            (Some(Kind::PatchMesh | Kind::PatchMesh9), _) => {
                return Err(object.refusal("is a patch, which is not loaded"));
            }
            // SAFETY: the frame is alive.
            (Some(Kind::FrameTransformMatrix), Some(frame)) => unsafe {
                store(&raw mut (*frame).TransformationMatrix, model::read_matrix(object)?);
            },
            (Some(Kind::AnimationSet | Kind::CompressedAnimationSet | Kind::AnimTicksPerSecond), None) => {}
            _ if self.user_data.is_null() => {}
            // SAFETY: the handler is alive, and so are its arguments.
            _ => unsafe {
                let data = FileData::new(&self.contents, child);
                match frame {
                    Some(frame) => call_back!(self.user_data, LoadFrameChildData(frame, data.as_raw()))?,
                    None => call_back!(self.user_data, LoadTopLevelData(data.as_raw()))?,
                }
            },
        }
        Ok(())
    }

    /// Makes all the frames, and gives their root, which the builder still owns.
    fn build(&mut self) -> Result<*mut D3DXFRAME> {
        let contents = self.contents.clone();
        for step in model::walk(&contents.document)? {
            match step {
                Step::Enter(frame) => self.open_frame(c_name(&contents.document[frame.object].name).as_ptr())?,
                Step::Leave => _ = self.open.pop(),
                Step::Other(child) => self.add(child)?,
            }
        }
        let count = self.top_level.len();
        if count > 1 {
            self.open_frame(ptr::null())?;
            let mut link = self.open[0].child_link;
            for frame in self.top_level.drain(..count) {
                // SAFETY: the link is among the new root's children, and the frame is alive.
                link = unsafe { frames::append(link, frame) };
            }
        }
        self.top_level.first().copied().ok_or_else(|| Error::new(E_FAIL, "there is no frame and no mesh"))
    }
}

/// A controller that plays the first set, and writes to the matrices of the named frames.
///
/// # Safety
/// `root` starts a tree.
unsafe fn make_controller(sets: Vec<StoredSet>, root: *mut D3DXFRAME) -> Result<Option<Com<ID3DXAnimationController>>> {
    if sets.is_empty() {
        return Ok(None);
    }
    // SAFETY: the caller's promise. Each new object hands over its one reference.
    unsafe {
        let make_set = |StoredSet { set, compressed }| match compressed {
            Some(data) => Com::from_raw(CompressedSet::new(set, data).into_raw().cast()),
            None => Com::from_raw(Set::keyframed(set).into_raw().cast()),
        };
        let outputs = frames::named_frames(root).count().max(1) as u32;
        let limits = Limits { outputs, sets: sets.len() as u32, tracks: TRACKS, events: EVENTS };
        let controller = Controller::playing(limits, sets.into_iter().filter_map(make_set).collect())?;
        let controller = Com::from_raw(controller.into_raw());
        if let Some(controller) = &controller {
            frames::register_matrices(root, controller)?;
        }
        Ok(controller)
    }
}

/// The arguments that the three functions share.
struct Request {
    options: u32,
    device: *mut IDirect3DDevice9,
    allocator: *mut ID3DXAllocateHierarchy,
    user_data: *mut ID3DXLoadUserData,
    root: *mut *mut D3DXFRAME,
    controller: *mut *mut ID3DXAnimationController,
}

impl Request {
    /// The body of the export `name`.
    ///
    /// # Safety
    /// The arguments are as D3DX documents them.
    unsafe fn answer<'a>(&self, name: &'static str, source: impl FnOnce() -> Result<Source<'a>>) -> HRESULT {
        // SAFETY: the caller's promise.
        guard(name, || unsafe {
            args::write_if_given(self.controller, ptr::null_mut());
            args::create("ppFrameHierarchy", self.root, || {
                let device = arguments::device(self.device)?;
                args::required("pAlloc", self.allocator)?;
                let contents = read_contents(&source()?)?;
                let name = contents.name.clone();
                self.load(device, contents).map(<*mut D3DXFRAME>::cast).map_err(|refusal| name.blame(&refusal))
            })
        })
    }

    /// # Safety
    /// As for [`Self::answer`].
    unsafe fn load(&self, device: Device, contents: Shared<Contents>) -> Result<*mut D3DXFRAME> {
        let sets = if self.controller.is_null() { Vec::new() } else { model::read_animation_sets(&contents.document)? };
        let Self { options, allocator, user_data, .. } = *self;
        let mut builder =
            Builder { contents, device, options, allocator, user_data, top_level: Vec::new(), open: Vec::new() };
        let root = builder.build()?;
        // SAFETY: the caller's promise, and the builder has just made the tree.
        unsafe {
            if let Some(controller) = make_controller(sets, root)? {
                args::write_if_given(self.controller, controller.into_raw());
            }
        }
        builder.top_level.clear();
        Ok(root)
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadMeshHierarchyFromXA(
    path: *const c_char,
    options: u32,
    device: *mut IDirect3DDevice9,
    allocator: *mut ID3DXAllocateHierarchy,
    user_data: *mut ID3DXLoadUserData,
    root: *mut *mut D3DXFRAME,
    controller: *mut *mut ID3DXAnimationController,
) -> HRESULT {
    let request = Request { options, device, allocator, user_data, root, controller };
    // SAFETY: the arguments are as D3DX documents them.
    unsafe { request.answer("D3DXLoadMeshHierarchyFromXA", || Source::file(&text::path("Filename", path)?)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadMeshHierarchyFromXW(
    path: *const WCHAR,
    options: u32,
    device: *mut IDirect3DDevice9,
    allocator: *mut ID3DXAllocateHierarchy,
    user_data: *mut ID3DXLoadUserData,
    root: *mut *mut D3DXFRAME,
    controller: *mut *mut ID3DXAnimationController,
) -> HRESULT {
    let request = Request { options, device, allocator, user_data, root, controller };
    // SAFETY: the arguments are as D3DX documents them.
    unsafe { request.answer("D3DXLoadMeshHierarchyFromXW", || Source::file(&text::path("Filename", path)?)) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXLoadMeshHierarchyFromXInMemory(
    data: *const c_void,
    size: u32,
    options: u32,
    device: *mut IDirect3DDevice9,
    allocator: *mut ID3DXAllocateHierarchy,
    user_data: *mut ID3DXLoadUserData,
    root: *mut *mut D3DXFRAME,
    controller: *mut *mut ID3DXAnimationController,
) -> HRESULT {
    let request = Request { options, device, allocator, user_data, root, controller };
    // SAFETY: the arguments are as D3DX documents them.
    unsafe { request.answer("D3DXLoadMeshHierarchyFromXInMemory", || Source::memory(data, size as usize)) }
}
