//! The `D3DXFrame` functions, on trees of frames that the application owns.
//!
//! A frame points at its first child and its next sibling. Each function here takes a frame together with the siblings
//! that follow it, and none recurses, so a tree of any depth needs no deep stack.

use std::ffi::c_char;
use std::ptr;

use d3d9_wgpu_assets::mesh::bounds::BoundingSphere;
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_com::owned::Com;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{HRESULT, invalid};
use glam::Mat4;

use crate::math::values::{load, store};
use crate::mesh::Mesh;
use crate::text;

prototypes! {
    D3DXFrameAppendChild D3DXFrameCalculateBoundingSphere D3DXFrameDestroy D3DXFrameFind D3DXFrameNumNamedMatrices
    D3DXFrameRegisterNamedMatrices
}

/// Every frame, in D3DX's order: a frame, then all that its siblings lead to, then its children.
///
/// # Safety
/// `root` is NULL or starts a tree, whose links stay unchanged until the iterator has passed them.
unsafe fn frames(root: *const D3DXFRAME) -> impl Iterator<Item = *mut D3DXFRAME> {
    let mut waiting = vec![root.cast_mut()];
    std::iter::from_fn(move || {
        let frame = std::iter::from_fn(|| waiting.pop()).find(|frame| !frame.is_null())?;
        // SAFETY: the caller's promise.
        waiting.extend(unsafe { [(*frame).pFrameFirstChild, (*frame).pFrameSibling] });
        Some(frame)
    })
}

/// # Safety
/// As for [`frames`].
pub unsafe fn named_frames(root: *const D3DXFRAME) -> impl Iterator<Item = *mut D3DXFRAME> {
    // SAFETY: the caller's promise.
    unsafe { frames(root).filter(|&frame| !(*frame).Name.is_null()) }
}

/// A frame's containers. Each one's link is read before it is given out.
///
/// # Safety
/// `frame` is a frame, whose containers stay until the iterator has reached them.
pub unsafe fn containers(frame: *const D3DXFRAME) -> impl Iterator<Item = *mut D3DXMESHCONTAINER> {
    let given = |container: *mut D3DXMESHCONTAINER| (!container.is_null()).then_some(container);
    // SAFETY: the caller's promise.
    unsafe { std::iter::successors(given((*frame).pMeshContainer), move |&last| given((*last).pNextMeshContainer)) }
}

/// The mesh of a container.
///
/// # Safety
/// The container's mesh is NULL or alive.
pub unsafe fn mesh_of(container: &D3DXMESHCONTAINER) -> Result<Shared<Mesh>> {
    if container.MeshData.Type != D3DXMESHTYPE_MESH {
        return Err(invalid!("a mesh container has the type {}, which is no plain mesh", container.MeshData.Type));
    }
    // SAFETY: the type says which member it has.
    unsafe { Mesh::argument("a container's pMesh", container.MeshData.__bindgen_anon_1.pMesh) }
}

/// Makes `child` the last of a list of siblings, and gives the link after it.
///
/// # Safety
/// `link` is a link of that list, and `child` is a frame.
pub unsafe fn append(mut link: *mut *mut D3DXFRAME, child: *mut D3DXFRAME) -> *mut *mut D3DXFRAME {
    // SAFETY: the caller's promise.
    unsafe {
        while !(*link).is_null() {
            link = &raw mut (**link).pFrameSibling;
        }
        *link = child;
        &raw mut (*child).pFrameSibling
    }
}

/// Gives each container and frame back to the allocator, children before their parents. A frame has no links by then.
///
/// # Safety
/// `root` is NULL or starts a tree that this allocator made, and that is not used again.
pub unsafe fn destroy(root: *mut D3DXFRAME, allocator: *mut ID3DXAllocateHierarchy) -> Result {
    let mut outcome = Ok(());
    // SAFETY: the caller's promise. Every link is read before its frame or container goes.
    unsafe {
        let parents_first: Vec<_> = frames(root).collect();
        for frame in parents_first.into_iter().rev() {
            for container in containers(frame) {
                outcome = outcome.and(call_back!(allocator, DestroyMeshContainer(container)));
            }
            (*frame).pMeshContainer = ptr::null_mut();
            (*frame).pFrameFirstChild = ptr::null_mut();
            (*frame).pFrameSibling = ptr::null_mut();
            outcome = outcome.and(call_back!(allocator, DestroyFrame(frame)));
        }
    }
    outcome
}

/// # Safety
/// As for [`frames`], and the frames stay for as long as the controller is advanced.
pub unsafe fn register_matrices(root: *mut D3DXFRAME, controller: &Com<ID3DXAnimationController>) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        named_frames(root).try_for_each(|frame| {
            let matrix = &raw mut (*frame).TransformationMatrix;
            controller.RegisterAnimationOutput((*frame).Name, matrix, ptr::null_mut(), ptr::null_mut(), ptr::null_mut())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFrameDestroy(root: *mut D3DXFRAME, allocator: *mut ID3DXAllocateHierarchy) -> HRESULT {
    guard("D3DXFrameDestroy", || {
        args::required("pFrameRoot", root)?;
        args::required("pAlloc", allocator)?;
        // SAFETY: the arguments are as D3DX documents them.
        unsafe { destroy(root, allocator) }
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFrameAppendChild(parent: *mut D3DXFRAME, child: *const D3DXFRAME) -> HRESULT {
    guard("D3DXFrameAppendChild", || {
        args::required("pFrameParent", parent)?;
        args::required("pFrameChild", child)?;
        // SAFETY: both are frames.
        unsafe { append(&raw mut (*parent).pFrameFirstChild, child.cast_mut()) };
        Ok(())
    })
}

/// A name of NULL finds a frame that has none.
#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFrameFind(root: *const D3DXFRAME, name: *const c_char) -> *mut D3DXFRAME {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXFrameFind", || unsafe {
        let name = text::optional_name(name);
        Ok(Plain(frames(root).find(|&frame| text::optional_name((*frame).Name) == name).unwrap_or_default()))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFrameNumNamedMatrices(root: *const D3DXFRAME) -> u32 {
    // SAFETY: the argument is as D3DX documents it.
    guard("D3DXFrameNumNamedMatrices", || Ok(Plain(unsafe { named_frames(root) }.count() as u32)))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFrameRegisterNamedMatrices(
    root: *mut D3DXFRAME,
    controller: *mut ID3DXAnimationController,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXFrameRegisterNamedMatrices", || unsafe {
        args::required("pFrameRoot", root)?;
        register_matrices(root, &Com::from_borrowed(controller).ok_or_else(|| args::null("pAnimController"))?)
    })
}

/// The sphere around the vertices of every mesh, each where its frames put it.
///
/// # Safety
/// `root` starts a tree, whose meshes are alive.
unsafe fn bounding_sphere(root: *const D3DXFRAME) -> Result<BoundingSphere> {
    let mut points = Vec::new();
    let mut waiting = vec![(root, Mat4::IDENTITY)];
    while let Some((frame, parent_transform)) = waiting.pop() {
        if frame.is_null() {
            continue;
        }
        // SAFETY: the caller's promise.
        unsafe {
            let transform = parent_transform * load("a frame's matrix", &raw const (*frame).TransformationMatrix)?;
            for container in containers(frame) {
                let positions = mesh_of(&*container)?.geometry()?.positions()?;
                points.extend(positions.into_iter().map(|position| transform.project_point3(position)));
            }
            waiting.push(((*frame).pFrameSibling, parent_transform));
            waiting.push(((*frame).pFrameFirstChild, transform));
        }
    }
    Ok(BoundingSphere::around(points.iter().copied()))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXFrameCalculateBoundingSphere(
    root: *const D3DXFRAME,
    center: *mut D3DXVECTOR3,
    radius: *mut f32,
) -> HRESULT {
    // SAFETY: the arguments are as D3DX documents them.
    guard("D3DXFrameCalculateBoundingSphere", || unsafe {
        args::required("pFrameRoot", root)?;
        args::required("pObjectCenter", center)?;
        args::required("pObjectRadius", radius)?;
        let sphere = bounding_sphere(root)?;
        store(center, sphere.center);
        store(radius, sphere.radius);
        Ok(())
    })
}
