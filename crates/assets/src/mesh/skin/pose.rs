//! Skinning on the CPU.

use d3d9_wgpu_sys::*;
use glam::{Mat4, Vec3A, Vec4};

use super::Skin;
use crate::mesh::Geometry;
use crate::mesh::geometry::read;

/// A matrix for each bone.
#[derive(Clone, Copy)]
pub struct Pose<'a> {
    pub bones: &'a [Mat4],
    /// For the normals, which otherwise turn by the bones' own matrices.
    pub inverse_transposes: Option<&'a [Mat4]>,
}

impl Skin {
    /// The skin's vertices with their positions, normals, tangents and binormals moved. As in D3DX, nothing is
    /// normalised, and a vertex that no bone moves goes to the origin.
    pub fn pose(&self, pose: Pose, vertices: &[u8]) -> Vec<u8> {
        let stride = self.layout.stride();
        let mut posed = Geometry { layout: self.layout.clone(), vertices: vertices.to_vec(), ..Geometry::default() };
        for element in self.layout.elements() {
            let usage = u32::from(element.semantic.usage);
            let matrices = match usage {
                D3DDECLUSAGE_POSITION | D3DDECLUSAGE_TANGENT | D3DDECLUSAGE_BINORMAL => pose.bones,
                D3DDECLUSAGE_NORMAL => pose.inverse_transposes.unwrap_or(pose.bones),
                _ => continue,
            };
            let translation = if usage == D3DDECLUSAGE_POSITION { 1.0 } else { 0.0 };

            let mut sums = vec![Vec4::ZERO; posed.vertex_count()];
            for (bone, matrix) in self.bones.iter().zip(matrices) {
                for influence in bone.influences.iter().filter(|influence| influence.weight >= self.min_weight) {
                    let vertex = influence.vertex as usize;
                    if let Some(sum) = sums.get_mut(vertex) {
                        let value = read(&vertices[vertex * stride..], element).with_w(translation);
                        *sum += influence.weight * (*matrix * value);
                    }
                }
            }
            posed.change(element, |vertex, old| Vec3A::from_vec4(sums[vertex]).extend(old.w));
        }
        posed.vertices
    }
}
