//! A skin from a mesh that was made for the device to blend.

use d3d9_wgpu_data::vertex::{Element, ElementType, Semantic};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;
use glam::Vec4;

use super::blend::with_blend_elements;
use super::{Bone, Influence, Skin};
use crate::mesh::convert::with_implied_weight;
use crate::mesh::geometry::{read, used_corners};
use crate::mesh::{Geometry, NONE};

/// What rounding may leave as the weight that is not stored, where that should be none.
const ROUNDING: f32 = 1e-6;

impl Skin {
    /// `bone_at` gives the bone in a slot of the combination for an attribute. It is asked only for slots in use.
    pub fn from_blended(
        geometry: &Geometry,
        bone_count: usize,
        bone_at: impl Fn(u32, usize) -> Result<u32>,
    ) -> Result<Self> {
        let weight_element = geometry.layout.find(Semantic::BLEND_WEIGHT);
        let index_element = geometry.layout.find(Semantic::BLEND_INDICES);
        let stored_count = weight_element.map_or(0, |element| element.kind.components());

        let mut attributes = vec![None; geometry.vertex_count()];
        for (corner, vertex) in used_corners(&geometry.faces) {
            attributes[vertex as usize] = Some(geometry.attributes[corner / 3]);
        }

        let mut bones = vec![Bone::default(); bone_count];
        for (vertex, attribute) in (0..).zip(attributes) {
            let Some(attribute) = attribute else { continue };
            let bytes = geometry.vertex(vertex);
            let stored = weight_element.map_or(Vec4::ZERO, |element| read(bytes, element));
            let weights = with_implied_weight(stored, stored_count);
            let slots = index_element.map_or(Vec4::new(0.0, 1.0, 2.0, 3.0), |element| match element.kind {
                // Hardware without UBYTE4 has the same four bytes as a colour.
                ElementType::Color => read(bytes, Element { kind: ElementType::UByte4, ..element }),
                _ => read(bytes, element),
            });
            for rank in (0..4).filter(|rank| weights[*rank].abs() > ROUNDING) {
                let bone = bone_at(attribute, slots[rank] as usize)?;
                if bone != NONE {
                    let past_end = || invalid!("combination {attribute} has bone {bone}, of {bone_count} bones");
                    let influences = &mut bones.get_mut(bone as usize).ok_or_else(past_end)?.influences;
                    influences.push(Influence { vertex, weight: weights[rank] });
                }
            }
        }
        let layout = with_blend_elements(&geometry.layout, &[])?;
        Ok(Self { layout, vertex_count: geometry.vertex_count() as u32, bones, min_weight: 0.0 })
    }
}
