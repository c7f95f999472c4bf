//! Rewriting a mesh so that the device skins it.
//!
//! The faces are regrouped into subsets, one for each combination of bones that the program loads as its matrices. A
//! vertex stores all its weights but the last, which is what the others leave of 1.

use d3d9_wgpu_data::vertex::{Element, ElementType, Semantic};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, invalid};
use glam::Vec4;

use super::Skin;
use super::palettes::{Combination, Need, Packing, pack};
use super::shares::{MAX_BLENDED, Shares};
use crate::mesh::geometry::write;
use crate::mesh::optimize::{Optimized, optimize};
use crate::mesh::{Geometry, Layout, Neighbours, adjacency};

/// A blend index is a byte.
const MAX_PALETTE: usize = 256;

#[derive(Clone, Copy, Debug)]
pub enum Blending {
    /// Weight `n` belongs to the combination's bone `n`, so a face has four bones at most.
    Fixed,
    /// Each weight has an index into the combination's bones.
    Indexed { palette_size: usize },
}

pub struct Blended {
    pub mesh: Optimized,
    /// How many weights a vertex has, with the one that is not stored.
    pub influences: usize,
    /// By their attributes in the new mesh.
    pub combinations: Vec<Combination>,
}

/// A layout with its blend weights and indices replaced by these, which follow the position as in an FVF.
pub(super) fn with_blend_elements(layout: &Layout, blend: &[(Semantic, ElementType)]) -> Result<Layout> {
    let position = layout.position()?;
    let replaced = [position.semantic, Semantic::BLEND_WEIGHT, Semantic::BLEND_INDICES];
    let others = layout.elements().filter(|element| !replaced.contains(&element.semantic));
    let describe = |element: Element| (element.semantic, element.kind);
    Layout::packed([describe(position)].into_iter().chain(blend.iter().copied()).chain(others.map(describe)))
}

fn write_weights(mesh: &mut Optimized, shares: &Shares, combinations: &[Combination]) {
    let weight_element = mesh.geometry.layout.find(Semantic::BLEND_WEIGHT);
    let index_element = mesh.geometry.layout.find(Semantic::BLEND_INDICES);
    for range in mesh.geometry.attribute_ranges() {
        let palette = &combinations[range.AttribId as usize].bones;
        for vertex in range.VertexStart..range.VertexStart + range.VertexCount {
            let mut weights = Vec4::ZERO;
            let mut indices = Vec4::ZERO;
            for (rank, share) in shares.of(mesh.vertex_remap[vertex as usize]).iter().enumerate() {
                let slot = palette.partition_point(|bone| *bone < share.bone);
                weights[if index_element.is_some() { rank } else { slot }] = share.weight;
                indices[rank] = slot as f32;
            }
            if let Some(element) = weight_element {
                write(mesh.geometry.vertex_mut(vertex), element, weights);
            }
            if let Some(element) = index_element {
                write(mesh.geometry.vertex_mut(vertex), element, indices);
            }
        }
    }
}

impl Skin {
    /// `flags` are `D3DXMESHOPT` flags, and may be none.
    pub fn blend(
        &self,
        mut geometry: Geometry,
        adjacency: Option<&[Neighbours]>,
        blending: Blending,
        flags: u32,
    ) -> Result<Blended> {
        let vertex_count = geometry.vertex_count();
        if vertex_count != self.vertex_count as usize {
            return Err(invalid!("the mesh has {vertex_count} vertices, and the skin {}", self.vertex_count));
        }
        let point_reps = match adjacency {
            Some(adjacency) => adjacency::to_point_reps(&geometry.faces, adjacency, vertex_count)?,
            None => adjacency::separate_points(vertex_count),
        };
        let mut shares = Shares::new(self, &point_reps);
        if matches!(blending, Blending::Fixed) {
            shares.limit_faces(&geometry.faces);
        }
        let need = |(face, &attribute)| Need { attribute, bones: shares.bones_of(face) };
        let needs: Vec<Need> = geometry.faces.iter().zip(&geometry.attributes).map(need).collect();
        let face_influences = needs.iter().map(|need| need.bones.len()).fold(1, usize::max);

        let mut blend_elements = Vec::new();
        let mut influences = face_influences;
        let mut capacity = face_influences;
        if let Blending::Indexed { palette_size } = blending {
            if palette_size < face_influences {
                let reason = format_args!("a face has {face_influences} bones, and paletteSize is {palette_size}");
                return Err(Error::new(E_FAIL, reason));
            }
            blend_elements.push((Semantic::BLEND_INDICES, ElementType::UByte4));
            influences = self.max_vertex_influences().clamp(1, MAX_BLENDED);
            capacity = palette_size.min(MAX_PALETTE);
        }
        if influences > 1 {
            blend_elements.insert(0, (Semantic::BLEND_WEIGHT, ElementType::floats(influences - 1)));
        }

        let Packing { combinations, choices } = pack(&needs, capacity);
        geometry.attributes = choices;
        let layout = with_blend_elements(&geometry.layout, &blend_elements)?;
        // Each combination numbers its bones anew, so it needs vertices of its own.
        let flags = flags & !(D3DXMESHOPT_DONOTSPLIT | D3DXMESHOPT_IGNOREVERTS) | D3DXMESHOPT_ATTRSORT;
        let mut mesh = optimize(geometry.with_layout(layout), flags, adjacency)?;
        write_weights(&mut mesh, &shares, &combinations);
        Ok(Blended { mesh, influences, combinations })
    }
}
