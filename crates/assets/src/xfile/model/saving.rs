//! Adds frames and meshes to a document, so that reading it gives them back.

use d3d9_wgpu_data::vertex::{Element, Semantic};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{D3DDECLMETHOD_DEFAULT, D3DDECLUSAGE_TEXCOORD, invalid};
use glam::Mat4;

use super::vertices::{COLOR, NORMAL, POSITION, TEXCOORD};
use super::{Model, skin};
use crate::mesh::{Geometry, Layout, adjacency, is_unused};
use crate::xfile::fields::Data;
use crate::xfile::{Document, Kind, ObjectIndex};

pub fn add_frame(document: &mut Document, parent: Option<ObjectIndex>, name: &[u8]) -> ObjectIndex {
    Kind::Frame.add(document, parent, name, Data::default())
}

pub fn add_matrix(document: &mut Document, frame: ObjectIndex, matrix: Mat4) {
    Kind::FrameTransformMatrix.add(document, Some(frame), b"", Data::default().value(matrix.to_cols_array()));
}

pub fn add_mesh(
    document: &mut Document,
    parent: Option<ObjectIndex>,
    name: &[u8],
    model: &Model,
) -> Result<ObjectIndex> {
    let geometry = &model.geometry;
    let used_faces = geometry.faces.iter().filter(|face| !is_unused(face));
    let polygons: Vec<[u32; 4]> = used_faces.map(|&[a, b, c]| [3, a, b, c]).collect();
    let mesh =
        Kind::Mesh.add(document, parent, name, Data::default().counted(&geometry.positions()?).counted(&polygons));

    let mut add_part = |kind: Kind, data: Data| kind.add(document, Some(mesh), b"", data);
    let counted = || Data::default().count(geometry.vertex_count());
    let mut others = Vec::new();
    for element in geometry.layout.elements() {
        match (element.semantic, element.kind) {
            POSITION => {}
            NORMAL => _ = add_part(Kind::MeshNormals, counted().array(&bytes(geometry, &[element])).counted(&polygons)),
            TEXCOORD => _ = add_part(Kind::MeshTextureCoords, counted().array(&bytes(geometry, &[element]))),
            COLOR => {
                let colors = (0_u32..).zip(geometry.values(element));
                let data = colors.fold(counted(), |data, (vertex, color)| data.value(vertex).value(color.to_array()));
                add_part(Kind::MeshVertexColors, data);
            }
            _ => others.push(element),
        }
    }
    if !others.is_empty() {
        let (kind, description) = describe(&geometry.layout, &others);
        add_part(kind, description.counted(bytes(geometry, &others).as_chunks::<4>().0));
    }
    if !model.adjacency.is_empty() {
        let point_reps = adjacency::to_point_reps(&geometry.faces, &model.adjacency, geometry.vertex_count())?;
        let distinct_count = (0..).zip(&point_reps).filter(|(vertex, rep)| vertex == *rep).count();
        add_part(Kind::VertexDuplicationIndices, counted().count(distinct_count).array(&point_reps));
    }
    add_materials(document, mesh, model)?;
    skin::add(document, mesh, model);
    Ok(mesh)
}

/// These elements of each vertex, without the others.
fn bytes(geometry: &Geometry, elements: &[Element]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for vertex in geometry.vertices.chunks_exact(geometry.layout.stride()) {
        for element in elements {
            bytes.extend_from_slice(&vertex[element.offset.into()..element.end() as usize]);
        }
    }
    bytes
}

/// The code of an `FVFData` that holds these elements of a layout, if the whole layout has a code.
fn fvf_of(layout: &Layout, elements: &[Element]) -> Option<u32> {
    layout.fvf()?;
    let has_own_pair = layout.elements().any(|element| (element.semantic, element.kind) == TEXCOORD);
    let renumbered = elements.iter().map(|&Element { semantic, kind, .. }| match semantic.usage.into() {
        D3DDECLUSAGE_TEXCOORD => (Semantic::texcoord(semantic.index - u8::from(has_own_pair)), kind),
        _ => (semantic, kind),
    });
    Layout::packed([POSITION].into_iter().chain(renumbered)).ok()?.fvf()
}

/// The kind of object for the elements that have no template, and what comes before its words.
fn describe(layout: &Layout, elements: &[Element]) -> (Kind, Data) {
    if let Some(code) = fvf_of(layout, elements) {
        return (Kind::FVFData, Data::default().value(code));
    }
    let row = |&Element { kind, semantic, .. }: &Element| {
        [kind as u32, D3DDECLMETHOD_DEFAULT, semantic.usage.into(), semantic.index.into()]
    };
    let rows: Vec<[u32; 4]> = elements.iter().map(row).collect();
    (Kind::DeclData, Data::default().counted(&rows))
}

fn add_materials(document: &mut Document, mesh: ObjectIndex, model: &Model) -> Result {
    let count = model.materials.len();
    if count == 0 {
        return Ok(());
    }
    let faces = model.geometry.faces.iter().zip(&model.geometry.attributes);
    let attributes: Vec<u32> = faces.filter(|(face, _)| !is_unused(face)).map(|(_, &attribute)| attribute).collect();
    if let Some(attribute) = attributes.iter().find(|&&attribute| attribute as usize >= count) {
        return Err(invalid!("a face has the attribute {attribute}, but there are only {count} materials"));
    }
    let list = Kind::MeshMaterialList.add(document, Some(mesh), b"", Data::default().count(count).counted(&attributes));
    model.materials.iter().try_for_each(|material| material.add_to(document, list))
}
