//! The methods of `ID3DXSkinInfo`, and the functions that create an empty one.

use std::ffi::{CStr, c_char, c_void};
use std::ptr;

use d3d9_wgpu_assets::mesh::Layout;
use d3d9_wgpu_assets::mesh::skin::{Bone, Influence, Pose, Skin};
use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release};
use d3d9_wgpu_com::guard::{Plain, Status, guard};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_safe::{IndexBuffer, Object};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::*;
use glam::Mat4;
use once_cell::sync::Lazy;

use super::blending::{ConvertToBlendedMesh, ConvertToIndexedBlendedMesh};
use super::{SkinInfo, check_bone_count, give_skin};
use crate::mesh::arguments::{self, give_array};
use crate::mesh::buffers;

prototypes!(D3DXCreateSkinInfo D3DXCreateSkinInfoFVF);

pub(super) type This = *mut Boxed<SkinInfo>;

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<SkinInfo>`.
unsafe impl Class for SkinInfo {
    type Interface = ID3DXSkinInfo;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXSkinInfoVtbl:
                {SetBoneInfluence GetBoneInfluence GetNumBoneInfluences SetMinBoneInfluence GetMinBoneInfluence}
                {SetBoneVertexInfluence GetBoneVertexInfluence FindBoneVertexInfluenceIndex}
                {GetMaxVertexInfluences GetMaxFaceInfluences}
                {GetNumBones SetBoneName GetBoneName SetBoneOffsetMatrix GetBoneOffsetMatrix}
                {Clone = CloneSkin Remap SetFVF SetDeclaration GetFVF GetDeclaration}
                {UpdateSkinnedMesh ConvertToBlendedMesh ConvertToIndexedBlendedMesh}
            )
        });
        *VTABLE
    }
}

fn empty_skin(vertex_count: u32, layout: Layout, bone_count: u32) -> Result<Skin> {
    Ok(Skin { layout, vertex_count, bones: vec![Bone::default(); check_bone_count(bone_count)?], min_weight: 0.0 })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateSkinInfo(
    vertex_count: u32,
    declaration: *const D3DVERTEXELEMENT9,
    bone_count: u32,
    skin: *mut *mut ID3DXSkinInfo,
) -> HRESULT {
    guard("D3DXCreateSkinInfo", || unsafe {
        give_skin(skin, || empty_skin(vertex_count, arguments::layout(declaration)?, bone_count))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateSkinInfoFVF(
    vertex_count: u32,
    fvf: u32,
    bone_count: u32,
    skin: *mut *mut ID3DXSkinInfo,
) -> HRESULT {
    let make = || empty_skin(vertex_count, Layout::from_fvf(fvf)?, bone_count);
    guard("D3DXCreateSkinInfoFVF", || unsafe { give_skin(skin, make) })
}

unsafe extern "C" fn SetBoneInfluence(
    this: This,
    bone: u32,
    count: u32,
    vertices: *const u32,
    weights: *const f32,
) -> HRESULT {
    guard("ID3DXSkinInfo::SetBoneInfluence", || unsafe {
        Boxed::value(this).change_bone(bone, |bone| {
            let vertices = args::slice("vertices", vertices, count as usize)?;
            let weights = args::slice("weights", weights, count as usize)?;
            let pairs = vertices.iter().zip(weights.iter());
            bone.influences = pairs.map(|(&vertex, &weight)| Influence { vertex, weight }).collect();
            Ok(())
        })
    })
}

unsafe extern "C" fn GetBoneInfluence(this: This, bone: u32, vertices: *mut u32, weights: *mut f32) -> HRESULT {
    guard("ID3DXSkinInfo::GetBoneInfluence", || unsafe {
        args::required("vertices", vertices)?;
        Boxed::value(this).with_bone(bone, |Bone { influences, .. }| {
            give_array(&influences.iter().map(|influence| influence.vertex).collect::<Vec<_>>(), vertices);
            give_array(&influences.iter().map(|influence| influence.weight).collect::<Vec<_>>(), weights);
            Ok(())
        })
    })
}

unsafe extern "C" fn GetNumBoneInfluences(this: This, bone: u32) -> u32 {
    let count = |bone: &Bone| Ok(Plain(bone.influences.len() as u32));
    guard("ID3DXSkinInfo::GetNumBoneInfluences", || unsafe { Boxed::value(this) }.with_bone(bone, count))
}

unsafe extern "C" fn SetMinBoneInfluence(this: This, weight: f32) -> HRESULT {
    unsafe { Boxed::value(this) }.write().min_weight = weight;
    D3D_OK
}

unsafe extern "C" fn GetMinBoneInfluence(this: This) -> f32 {
    unsafe { Boxed::value(this) }.read().min_weight
}

fn no_influence(number: u32) -> Error {
    invalid!("influenceNum is {number}, which is past the bone's last influence")
}

unsafe extern "C" fn SetBoneVertexInfluence(this: This, bone: u32, number: u32, weight: f32) -> HRESULT {
    let change = |bone: &mut Bone| {
        bone.influences.get_mut(number as usize).ok_or_else(|| no_influence(number))?.weight = weight;
        Ok(())
    };
    guard("ID3DXSkinInfo::SetBoneVertexInfluence", || unsafe { Boxed::value(this) }.change_bone(bone, change))
}

unsafe extern "C" fn GetBoneVertexInfluence(
    this: This,
    bone: u32,
    number: u32,
    weight: *mut f32,
    vertex: *mut u32,
) -> HRESULT {
    let look = |bone: &Bone| bone.influences.get(number as usize).copied().ok_or_else(|| no_influence(number));
    guard("ID3DXSkinInfo::GetBoneVertexInfluence", || unsafe {
        let influence = Boxed::value(this).with_bone(bone, look)?;
        args::required("pVertexNum", vertex)?;
        args::write("pWeight", weight, || Ok(influence.weight))?;
        args::write("pVertexNum", vertex, || Ok(influence.vertex))
    })
}

unsafe extern "C" fn FindBoneVertexInfluenceIndex(this: This, bone: u32, vertex: u32, number: *mut u32) -> HRESULT {
    let find = |bone: &Bone| Ok(bone.influences.iter().position(|influence| influence.vertex == vertex));
    guard("ID3DXSkinInfo::FindBoneVertexInfluenceIndex", || unsafe {
        match Boxed::value(this).with_bone(bone, find)? {
            Some(found) => args::write("pInfluenceIndex", number, || Ok(found as u32)).map(|()| Status(S_OK)),
            None => Ok(Status(S_FALSE)),
        }
    })
}

unsafe extern "C" fn GetMaxVertexInfluences(this: This, count: *mut u32) -> HRESULT {
    guard("ID3DXSkinInfo::GetMaxVertexInfluences", || unsafe {
        args::write_if_given(count, Boxed::value(this).read().max_vertex_influences() as u32);
        Ok(())
    })
}

unsafe extern "C" fn GetMaxFaceInfluences(
    this: This,
    indices: *mut IDirect3DIndexBuffer9,
    face_count: u32,
    count: *mut u32,
) -> HRESULT {
    guard("ID3DXSkinInfo::GetMaxFaceInfluences", || unsafe {
        let indices = IndexBuffer::from_borrowed(indices).ok_or_else(|| args::null("pIB"))?;
        let faces = if face_count == 0 { Vec::new() } else { buffers::read_faces(&indices, face_count as usize)? };
        args::write("maxFaceInfluences", count, || Ok(Boxed::value(this).read().max_face_influences(&faces) as u32))
    })
}

unsafe extern "C" fn GetNumBones(this: This) -> u32 {
    unsafe { Boxed::value(this) }.offsets.len() as u32
}

unsafe extern "C" fn SetBoneName(this: This, bone: u32, name: *const c_char) -> HRESULT {
    guard("ID3DXSkinInfo::SetBoneName", || {
        let name = unsafe { CStr::from_ptr(args::required("pName", name)?.as_ptr()) }.to_owned();
        unsafe { Boxed::value(this) }.change_bone(bone, |bone| {
            bone.name = Some(name);
            Ok(())
        })
    })
}

/// The text stays where it is until the bone is given another name.
unsafe extern "C" fn GetBoneName(this: This, bone: u32) -> *const c_char {
    let name = |bone: &Bone| Ok(Plain(bone.name.as_deref().map_or(ptr::null(), CStr::as_ptr)));
    guard("ID3DXSkinInfo::GetBoneName", || unsafe { Boxed::value(this) }.with_bone(bone, name))
}

unsafe extern "C" fn SetBoneOffsetMatrix(this: This, bone: u32, offset: *const D3DXMATRIX) -> HRESULT {
    guard("ID3DXSkinInfo::SetBoneOffsetMatrix", || unsafe {
        let info = Boxed::value(this);
        info.offsets[info.check_bone(bone)?].set(args::read("pBoneTransform", offset.cast())?);
        Ok(())
    })
}

unsafe extern "C" fn GetBoneOffsetMatrix(this: This, bone: u32) -> *mut D3DXMATRIX {
    let info = unsafe { Boxed::value(this) };
    guard("ID3DXSkinInfo::GetBoneOffsetMatrix", || Ok(Plain(info.offsets[info.check_bone(bone)?].as_ptr().cast())))
}

unsafe extern "C" fn CloneSkin(this: This, copy: *mut *mut ID3DXSkinInfo) -> HRESULT {
    guard("ID3DXSkinInfo::Clone", || unsafe { give_skin(copy, || Ok(Boxed::value(this).skin())) })
}

unsafe extern "C" fn Remap(this: This, vertex_count: u32, vertex_remap: *mut u32) -> HRESULT {
    guard("ID3DXSkinInfo::Remap", || unsafe {
        let vertex_remap = args::slice("pVertexRemap", vertex_remap, vertex_count as usize)?;
        Boxed::value(this).write().remap(&vertex_remap);
        Ok(())
    })
}

unsafe extern "C" fn SetFVF(this: This, fvf: u32) -> HRESULT {
    guard("ID3DXSkinInfo::SetFVF", || {
        unsafe { Boxed::value(this) }.write().layout = Layout::from_fvf(fvf)?;
        Ok(())
    })
}

unsafe extern "C" fn SetDeclaration(this: This, declaration: *const D3DVERTEXELEMENT9) -> HRESULT {
    guard("ID3DXSkinInfo::SetDeclaration", || unsafe {
        Boxed::value(this).write().layout = arguments::layout(declaration)?;
        Ok(())
    })
}

unsafe extern "C" fn GetFVF(this: This) -> u32 {
    unsafe { Boxed::value(this) }.read().layout.fvf().unwrap_or(0)
}

unsafe extern "C" fn GetDeclaration(this: This, declaration: *mut D3DVERTEXELEMENT9) -> HRESULT {
    guard("ID3DXSkinInfo::GetDeclaration", || unsafe {
        arguments::give_layout(&Boxed::value(this).read().layout, declaration)
    })
}

/// The source may be the target.
unsafe extern "C" fn UpdateSkinnedMesh(
    this: This,
    bones: *const D3DXMATRIX,
    inverse_transposes: *const D3DXMATRIX,
    source: *const c_void,
    target: *mut c_void,
) -> HRESULT {
    guard("ID3DXSkinInfo::UpdateSkinnedMesh", || {
        let target = args::required("pVerticesDst", target)?;
        let skin = unsafe { Boxed::value(this) }.read();
        let size = skin.layout.stride().checked_mul(skin.vertex_count as usize);
        let size = size.ok_or_else(|| invalid!("the skin's {} vertices do not fit in memory", skin.vertex_count))?;
        let matrices =
            |name, first: *const D3DXMATRIX| unsafe { args::slice::<Mat4>(name, first.cast(), skin.bones.len()) };
        let bones = matrices("pBoneTransforms", bones)?;
        let inverse_transposes = (!inverse_transposes.is_null())
            .then(|| matrices("pBoneInvTransposeTransforms", inverse_transposes))
            .transpose()?;

        let pose = Pose { bones: &bones, inverse_transposes: inverse_transposes.as_deref() };
        let posed = skin.pose(pose, &unsafe { args::slice("pVerticesSrc", source.cast(), size) }?);
        unsafe { args::copy_out(&posed, target) };
        Ok(())
    })
}
