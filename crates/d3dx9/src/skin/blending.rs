//! From a skin to a mesh that the device blends, and back.

use d3d9_wgpu_assets::mesh::skin::{Blended, Blending, MAX_BLENDED, Skin};
use d3d9_wgpu_assets::mesh::{NONE, optimize};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::{Boxed, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{HRESULT, invalid};

use super::methods::This;
use super::{MAX_BONES, SkinInfo, check_bone_count, give_skin};
use crate::buffer::Buffer;
use crate::mesh::Mesh;
use crate::mesh::arguments::{self, BufferOutput, RemapOutputs, buffer_with_arrays};

prototypes!(D3DXCreateSkinInfoFromBlendedMesh);

/// Each combination has a slot for every matrix that the program can load, and those left over hold `NONE`.
fn combination_table(blended: &Blended, blending: Blending) -> Result<Shared<Buffer>> {
    let slot_count = match blending {
        Blending::Fixed => MAX_BLENDED,
        Blending::Indexed { palette_size } => palette_size,
    };
    let ranges = blended.mesh.geometry.attribute_ranges();
    let slots = |range: &D3DXATTRIBUTERANGE| {
        let mut bones = blended.combinations[range.AttribId as usize].bones.clone();
        bones.resize(slot_count, NONE);
        bones
    };
    buffer_with_arrays(&ranges.iter().map(slots).collect::<Vec<_>>(), |number, bones| {
        let D3DXATTRIBUTERANGE { AttribId, FaceStart, FaceCount, VertexStart, VertexCount } = ranges[number];
        let AttribId = blended.combinations[AttribId as usize].attribute;
        D3DXBONECOMBINATION { AttribId, FaceStart, FaceCount, VertexStart, VertexCount, BoneId: bones }
    })
}

/// The arguments that both conversions have.
struct Conversion {
    mesh: *mut ID3DXMesh,
    options: u32,
    adjacency: *const u32,
    remaps: RemapOutputs,
    influences: *mut u32,
    combination_count: *mut u32,
    combinations: *mut *mut ID3DXBuffer,
    result: *mut *mut ID3DXMesh,
}

impl Conversion {
    /// # Safety
    /// Each pointer is NULL or what Microsoft's documentation asks for.
    unsafe fn run(self, info: &SkinInfo, blending: Blending) -> Result {
        args::required("pNumBoneCombinations", self.combination_count)?;
        args::required("ppBoneCombinationTable", self.combinations)?;
        // SAFETY: the caller's promise.
        let make = || unsafe {
            let mut table = BufferOutput::new(self.combinations);
            let mesh = Mesh::argument("pMesh", self.mesh)?;
            let adjacency = arguments::optional_adjacency(self.adjacency, &mesh);
            let geometry = mesh.geometry()?;
            let blended =
                info.read().blend(geometry, adjacency.as_deref(), blending, self.options & optimize::FLAGS)?;
            table.prepare_with(|| combination_table(&blended, blending))?;

            let create = || Mesh::from_optimized(mesh.device(), mesh.derived_options(self.options), &blended.mesh);
            let created = self.remaps.fill(&blended.mesh, adjacency.as_deref(), create)?;
            args::write_if_given(self.influences, blended.influences as u32);
            args::write_if_given(self.combination_count, blended.combinations.len() as u32);
            table.deliver();
            Ok(created.into_raw())
        };
        // SAFETY: the caller's promise.
        unsafe { args::write("ppMesh", self.result, make) }
    }
}

pub(super) unsafe extern "C" fn ConvertToBlendedMesh(
    this: This,
    mesh: *mut ID3DXMesh,
    options: u32,
    adjacency: *const u32,
    new_adjacency: *mut u32,
    face_remap: *mut u32,
    vertex_remap: *mut *mut ID3DXBuffer,
    influences: *mut u32,
    combination_count: *mut u32,
    combinations: *mut *mut ID3DXBuffer,
    result: *mut *mut ID3DXMesh,
) -> HRESULT {
    let remaps = RemapOutputs { adjacency: new_adjacency, faces: face_remap, vertices: vertex_remap };
    let conversion =
        Conversion { mesh, options, adjacency, remaps, influences, combination_count, combinations, result };
    guard("ID3DXSkinInfo::ConvertToBlendedMesh", || unsafe { conversion.run(Boxed::value(this), Blending::Fixed) })
}

pub(super) unsafe extern "C" fn ConvertToIndexedBlendedMesh(
    this: This,
    mesh: *mut ID3DXMesh,
    options: u32,
    palette_size: u32,
    adjacency: *const u32,
    new_adjacency: *mut u32,
    face_remap: *mut u32,
    vertex_remap: *mut *mut ID3DXBuffer,
    influences: *mut u32,
    combination_count: *mut u32,
    combinations: *mut *mut ID3DXBuffer,
    result: *mut *mut ID3DXMesh,
) -> HRESULT {
    let remaps = RemapOutputs { adjacency: new_adjacency, faces: face_remap, vertices: vertex_remap };
    let conversion =
        Conversion { mesh, options, adjacency, remaps, influences, combination_count, combinations, result };
    guard("ID3DXSkinInfo::ConvertToIndexedBlendedMesh", || {
        if !(1..=MAX_BONES).contains(&palette_size) {
            return Err(invalid!("paletteSize is {palette_size}, and has to be from 1 to {MAX_BONES}"));
        }
        unsafe { conversion.run(Boxed::value(this), Blending::Indexed { palette_size: palette_size as usize }) }
    })
}

/// The table has a combination for each attribute of the mesh.
#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateSkinInfoFromBlendedMesh(
    mesh: *mut ID3DXBaseMesh,
    bone_count: u32,
    combinations: *const D3DXBONECOMBINATION,
    skin: *mut *mut ID3DXSkinInfo,
) -> HRESULT {
    let make = || {
        let combinations = args::required("pBoneCombinationTable", combinations)?;
        let geometry = unsafe { Mesh::argument("pMesh", mesh) }?.geometry()?;
        Skin::from_blended(&geometry, check_bone_count(bone_count)?, |attribute, slot| unsafe {
            let bones = combinations.add(attribute as usize).read_unaligned().BoneId;
            Ok(args::required("BoneId", bones)?.add(slot).read_unaligned())
        })
    };
    guard("D3DXCreateSkinInfoFromBlendedMesh", || unsafe { give_skin(skin, make) })
}
