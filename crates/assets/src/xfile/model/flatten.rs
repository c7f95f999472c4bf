//! All of a file's meshes as one, each where its frames put it.

use d3d9_wgpu_data::vertex::{ElementType, Semantic};
use d3d9_wgpu_sys::d3dx9::D3DXERR_INVALIDDATA;
use d3d9_wgpu_sys::error::{Error, Result};
use glam::Mat4;

use super::{Adjacency, Material, Model, Step, read_matrix, read_mesh, vertices, walk};
use crate::mesh::{Geometry, Layout, NONE};
use crate::xfile::limits::{self, MAX_MODEL_BYTES};
use crate::xfile::{Document, Kind};

/// The one model, unless the file has no triangles. It has at least one material, and no bones.
pub fn flatten(document: &Document, adjacency: Adjacency) -> Result<Option<Model>> {
    let mut parts = Vec::new();
    let mut size = 0;
    // From each open frame to the file's space. A matrix counts from its place among the frame's children on.
    let mut transforms: Vec<Mat4> = Vec::new();
    for step in walk(document)? {
        let transform = transforms.last().copied().unwrap_or(Mat4::IDENTITY);
        let object = match step {
            Step::Enter(_) => {
                transforms.push(transform);
                continue;
            }
            Step::Leave => {
                transforms.pop();
                continue;
            }
            Step::Other(child) => &document[child.object],
        };
        if Kind::of(object) == Some(Kind::FrameTransformMatrix)
            && let Some(innermost) = transforms.last_mut()
        {
            *innermost = transform * read_matrix(object)?;
        } else if Kind::of(object) == Some(Kind::Mesh)
            && let Some(mut part) = read_mesh(document, object, adjacency)?
        {
            size += part.geometry.vertices.len();
            if size > MAX_MODEL_BYTES {
                return Err(object.refusal("takes the vertices past the limit of 512 MiB"));
            }
            place(&mut part.geometry, transform);
            parts.push(Model { bones: Vec::new(), ..part });
        }
    }

    let mut whole = if parts.len() > 1 { Some(join(parts)?) } else { parts.pop() };
    if let Some(whole) = &mut whole
        && whole.materials.is_empty()
    {
        whole.materials.push(Material::default());
    }
    Ok(whole)
}

/// As in Microsoft's, normals go through the matrix itself and not its inverse transpose, and tangents stay.
fn place(geometry: &mut Geometry, transform: Mat4) {
    if transform != Mat4::IDENTITY
        && let Some(position) = geometry.layout.find(Semantic::POSITION)
    {
        geometry.change(position, |_, position| {
            let moved = transform * position.with_w(1.0);
            moved / moved.w
        });
    }
    if let Some(normal) = geometry.layout.find(Semantic::NORMAL).filter(|normal| normal.kind.is_float()) {
        geometry.change(normal, |_, normal| {
            (transform * normal.with_w(0.0)).truncate().normalize_or_zero().extend(normal.w)
        });
    }
}

/// A layout that has every element of the parts.
fn common_layout(parts: &[Model]) -> Result<Layout> {
    let first = &parts[0].geometry.layout;
    if parts.iter().all(|part| part.geometry.layout == *first) {
        return Ok(first.clone());
    }
    let mut elements: Vec<(Semantic, ElementType)> = Vec::new();
    for element in parts.iter().flat_map(|part| part.geometry.layout.elements()) {
        match elements.iter_mut().find(|(semantic, _)| *semantic == element.semantic) {
            Some((_, kind)) if kind.size() < element.kind.size() => *kind = element.kind,
            Some(_) => {}
            None => elements.push((element.semantic, element.kind)),
        }
    }
    elements.sort_by_key(|&(semantic, _)| vertices::fvf_rank(semantic));
    Layout::packed(elements).map_err(|refusal| cannot_join(refusal.reason()))
}

fn cannot_join(cause: &str) -> Error {
    Error::new(D3DXERR_INVALIDDATA, format_args!("the meshes cannot be joined: {cause}"))
}

/// A part that has no materials shares the next part's first, as in Microsoft's.
fn join(parts: Vec<Model>) -> Result<Model> {
    let layout = common_layout(&parts)?;
    let vertex_count: usize = parts.iter().map(|part| part.geometry.vertex_count()).sum();
    let face_count: usize = parts.iter().map(|part| part.geometry.faces.len()).sum();
    let size = layout.stride().saturating_mul(vertex_count);
    if size > MAX_MODEL_BYTES {
        return Err(cannot_join("their vertices are past the limit of 512 MiB"));
    }

    let mut whole = Model { geometry: Geometry { layout, ..Geometry::default() }, ..Model::default() };
    let geometry = &mut whole.geometry;
    limits::reserve(&mut geometry.vertices, size)?;
    limits::reserve(&mut geometry.faces, face_count)?;
    limits::reserve(&mut geometry.attributes, face_count)?;
    for part in parts {
        let first_vertex = geometry.vertex_count() as u32;
        let first_face = geometry.faces.len() as u32;
        let first_material = whole.materials.len() as u32;
        let converted = part.geometry.with_layout(geometry.layout.clone());
        let renumber = |face: u32| if face == NONE { NONE } else { first_face + face };
        geometry.vertices.extend(converted.vertices);
        geometry.faces.extend(converted.faces.iter().map(|face| face.map(|vertex| first_vertex + vertex)));
        geometry.attributes.extend(converted.attributes.iter().map(|attribute| first_material + attribute));
        whole.adjacency.extend(part.adjacency.iter().map(|neighbours| neighbours.map(renumber)));
        whole.materials.extend(part.materials);
    }
    Ok(whole)
}
