//! Joining meshes into one, each moved by its own matrices. Their subsets stay apart, and are numbered from 0 in turn.

use d3d9_wgpu_data::vertex::{Element, ElementType, Semantic};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;
use glam::{Mat3, Mat4, Vec4};

use super::{Geometry, Layout, NONE};

pub struct Piece {
    pub geometry: Geometry,
    pub transform: Option<Mat4>,
    /// For every set of texture coordinates.
    pub texture_transform: Option<Mat4>,
}

/// Every element that any of the pieces has. One that they store in different types becomes floats.
pub fn common_layout(pieces: &[Piece]) -> Result<Layout> {
    let mut elements: Vec<(Semantic, ElementType)> = Vec::new();
    for Element { semantic, kind, .. } in pieces.iter().flat_map(|piece| piece.geometry.layout.elements()) {
        match elements.iter_mut().find(|(known, _)| *known == semantic) {
            Some((_, known)) if *known != kind => {
                *known = ElementType::floats(known.components().max(kind.components()))
            }
            Some(_) => {}
            None => elements.push((semantic, kind)),
        }
    }
    Layout::packed(elements)
}

/// Moves the positions, and turns the normals, tangents and binormals along with them.
pub fn transform(geometry: &mut Geometry, matrix: Mat4) {
    let linear = Mat3::from_mat4(matrix);
    // The inverse transpose, but for its scale. It is there for a matrix that flattens too.
    let [x, y, z] = [linear.x_axis, linear.y_axis, linear.z_axis];
    let for_normals = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y)) * linear.determinant().signum();
    for element in geometry.layout.clone().elements() {
        let moved = |value: Vec4| match element.semantic.usage.into() {
            D3DDECLUSAGE_POSITION => Some((matrix * value).truncate()),
            D3DDECLUSAGE_NORMAL => Some((for_normals * value.truncate()).normalize_or_zero()),
            D3DDECLUSAGE_TANGENT | D3DDECLUSAGE_BINORMAL => Some(linear * value.truncate()),
            _ => None,
        };
        if moved(Vec4::ZERO).is_some() {
            geometry.change(element, |_, value| moved(value).map_or(value, |moved| moved.extend(value.w)));
        }
    }
}

impl Piece {
    fn into_layout(self, layout: &Layout) -> Geometry {
        let own_layout = self.geometry.layout.clone();
        let mut geometry = self.geometry.with_layout(layout.clone());
        if let Some(matrix) = self.transform {
            transform(&mut geometry, matrix);
        }
        for element in layout.elements() {
            if own_layout.find(element.semantic).is_none() {
                geometry.change(element, |_, _| ElementType::DEFAULTS.into());
            } else if let Some(matrix) = self.texture_transform
                && u32::from(element.semantic.usage) == D3DDECLUSAGE_TEXCOORD
            {
                geometry.change(element, |_, texcoord| matrix * texcoord);
            }
        }
        geometry
    }
}

pub fn concatenate(pieces: Vec<Piece>, layout: Layout) -> Result<Geometry> {
    let mut joined = Geometry { layout, ..Geometry::default() };
    let mut subset_count = 0;
    for piece in pieces {
        let piece = piece.into_layout(&joined.layout);
        if joined.vertex_count() + piece.vertex_count() >= NONE as usize {
            return Err(invalid!("the meshes have more vertices than 32-bit indices reach"));
        }
        let first_vertex = joined.vertex_count() as u32;
        joined.vertices.extend(piece.vertices);
        joined.faces.extend(piece.faces.iter().map(|face| face.map(|vertex| vertex.saturating_add(first_vertex))));

        let mut subsets = piece.attributes.clone();
        subsets.sort_unstable();
        subsets.dedup();
        let renumber = |attribute: &u32| subset_count + subsets.partition_point(|lower| lower < attribute) as u32;
        joined.attributes.extend(piece.attributes.iter().map(renumber));
        subset_count += subsets.len() as u32;
    }
    Ok(joined)
}
