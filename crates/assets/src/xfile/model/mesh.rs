//! Reads one `Mesh`.
//!
//! A file has polygons, whose corners may each name a normal of their own. A device wants triangles, and one normal a
//! vertex. So a vertex that is given several normals is *split*: its copies go after the file's vertices, and its
//! *source* is the file's vertex that it came from. Last, the faces are sorted by material.

use std::collections::HashMap;

use d3d9_wgpu_sys::d3dx9::D3DXATTRIBUTERANGE;
use d3d9_wgpu_sys::error::Result;

use super::{Adjacency, Material, Model, skin, vertices};
use crate::mesh::{Face, Geometry, NONE, Neighbours, adjacency};
use crate::xfile::fields::Fields;
use crate::xfile::{Document, Kind, Object, limits};

const PARTS: [Kind; 10] = [
    Kind::MeshNormals,
    Kind::MeshTextureCoords,
    Kind::MeshVertexColors,
    Kind::MeshMaterialList,
    Kind::DeclData,
    Kind::FVFData,
    Kind::VertexDuplicationIndices,
    Kind::FaceAdjacency,
    Kind::XSkinMeshHeader,
    Kind::SkinWeights,
];

/// Whether [`read_mesh`] has a use for this child of a mesh.
pub fn is_part_of_mesh(child: &Object) -> bool {
    Kind::of(child).is_some_and(|kind| PARTS.contains(&kind))
}

/// The vertices after splitting.
pub(super) struct Split {
    /// How many the file has.
    pub source_count: usize,
    pub sources: Vec<u32>,
    /// Empty where the mesh has none.
    pub normals: Vec<[f32; 3]>,
}

/// The corners of all polygons, one polygon after another.
struct Polygons {
    sizes: Vec<u32>,
    corners: Vec<u32>,
}

impl Polygons {
    /// Reads a count and that many `MeshFace`s, whose indices have to be below `limit`.
    fn read(object: &Object, fields: &mut Fields, limit: usize) -> Result<Self> {
        let mut polygons = Self { sizes: Vec::new(), corners: Vec::new() };
        for polygon in 0..fields.take::<u32>()? {
            let size = fields.take()?;
            let corners = fields.values::<u32>(size)?;
            if let Some(index) = corners.clone().find(|&index| index as usize >= limit) {
                return Err(object.refusal(format_args!("has the index {index} in face {polygon}, of {limit} vectors")));
            }
            limits::reserve(&mut polygons.sizes, 1)?;
            limits::reserve(&mut polygons.corners, corners.len())?;
            polygons.sizes.push(size);
            polygons.corners.extend(corners);
        }
        Ok(polygons)
    }
}

/// The model of a `Mesh`, unless it has no triangles.
pub fn read_mesh(document: &Document, mesh: &Object, adjacency: Adjacency) -> Result<Option<Model>> {
    let part = |kind: Kind| kind.within(document, mesh).last();
    let mut fields = Fields::of(mesh);
    let positions = fields.counted_bytes(size_of::<[f32; 3]>())?;
    let source_count = positions.len() / size_of::<[f32; 3]>();
    let mut polygons = Polygons::read(mesh, &mut fields, source_count)?;
    if polygons.corners.is_empty() {
        return Ok(None);
    }

    let mut split = Split { source_count, sources: Vec::new(), normals: Vec::new() };
    limits::reserve(&mut split.sources, source_count)?;
    split.sources.extend(0..source_count as u32);
    if let Some(normals) = part(Kind::MeshNormals) {
        split.by_normals(normals, &mut polygons)?;
    }
    let list = part(Kind::MeshMaterialList).map(|list| MaterialList::read(document, list)).transpose()?;
    let list = list.unwrap_or_default();

    let mut geometry = vertices::read(document, mesh, positions, &split)?;
    add_triangles(&mut geometry, &polygons, &split, &list.by_polygon)?;
    if geometry.faces.is_empty() {
        return Ok(None);
    }
    let adjacency = match (adjacency, part(Kind::FaceAdjacency), part(Kind::VertexDuplicationIndices)) {
        (Adjacency::Skipped, ..) => Vec::new(),
        (_, Some(stated), _) => stated_adjacency(stated, geometry.faces.len())?,
        (_, None, Some(duplicates)) => {
            adjacency::from_point_reps(&geometry.faces, &split.point_reps(duplicates)?, &geometry.positions()?)
        }
        (_, None, None) => adjacency::generate(&geometry, 0.0)?,
    };
    let bones = skin::read(document, mesh, &split)?;
    let mut model = Model { geometry, subsets: Vec::new(), adjacency, materials: list.materials, bones };
    sort_by_material(&mut model);
    Ok(Some(model))
}

impl Split {
    /// Gives each corner a vertex that has the corner's normal.
    fn by_normals(&mut self, object: &Object, polygons: &mut Polygons) -> Result {
        let mut fields = Fields::of(object);
        let normals: Vec<[f32; 3]> = fields.counted()?;
        let of_corners = Polygons::read(object, &mut fields, normals.len())?;
        if of_corners.sizes != polygons.sizes {
            return Err(object.refusal("has other faces than its mesh, or faces with other numbers of corners"));
        }

        // Adding zero makes -0 the same as 0.
        let bits = |normal: [f32; 3]| normal.map(|component| (component + 0.0).to_bits());
        let mut is_used = limits::filled(false, self.source_count)?;
        let mut copies = HashMap::new();
        self.normals = limits::filled([0.0; 3], self.source_count)?;
        for (vertex, &normal) in polygons.corners.iter_mut().zip(&of_corners.corners) {
            let source = *vertex as usize;
            let normal = normals[normal as usize];
            if !std::mem::replace(&mut is_used[source], true) {
                self.normals[source] = normal;
            } else if bits(self.normals[source]) != bits(normal) {
                copies.try_reserve(1).map_err(|_| limits::out_of_memory())?;
                limits::reserve(&mut self.sources, 1)?;
                limits::reserve(&mut self.normals, 1)?;
                *vertex = *copies.entry((*vertex, bits(normal))).or_insert_with(|| {
                    self.sources.push(source as u32);
                    self.normals.push(normal);
                    self.sources.len() as u32 - 1
                });
            }
        }
        Ok(())
    }

    /// The point reps that a `VertexDuplicationIndices` states.
    fn point_reps(&self, object: &Object) -> Result<Vec<u32>> {
        let mut fields = Fields::of(object);
        let [count, _distinct_count]: [u32; 2] = fields.take()?;
        let stated: Vec<u32> = fields.array(count)?;
        if stated.len() != self.source_count || stated.iter().any(|&index| index >= count) {
            return Err(object.refusal(format_args!("does not fit the {} vertices of its mesh", self.source_count)));
        }
        Ok(self.sources.iter().map(|&source| stated[source as usize]).collect())
    }
}

#[derive(Default)]
struct MaterialList {
    materials: Vec<Material>,
    /// A polygon past its end has the first material.
    by_polygon: Vec<u32>,
}

impl MaterialList {
    fn read(document: &Document, object: &Object) -> Result<Self> {
        let mut fields = Fields::of(object);
        let count = fields.take::<u32>()? as usize;
        if count == 0 {
            return Ok(Self::default());
        }
        let by_polygon: Vec<u32> = fields.counted()?;
        if let Some(index) = by_polygon.iter().find(|&&index| index as usize >= count) {
            return Err(object.refusal(format_args!("gives a face the material {index}, of {count}")));
        }
        let materials = Kind::Material.within(document, object).take(count);
        let materials: Vec<_> = materials.map(|material| Material::read(document, material)).collect::<Result<_>>()?;
        if materials.len() < count {
            let found = materials.len();
            return Err(object.refusal(format_args!("has {found} of its {count} materials, within it or before it")));
        }
        Ok(Self { materials, by_polygon })
    }
}

/// Cuts each polygon into a fan. A triangle that has a vertex twice is left out.
fn add_triangles(geometry: &mut Geometry, polygons: &Polygons, split: &Split, materials: &[u32]) -> Result {
    let count = polygons.sizes.iter().map(|size| size.saturating_sub(2) as usize).sum();
    limits::reserve(&mut geometry.faces, count)?;
    limits::reserve(&mut geometry.attributes, count)?;
    let mut rest = &polygons.corners[..];
    for (polygon, &size) in polygons.sizes.iter().enumerate() {
        let Some([hub, rim @ ..]) = rest.split_off(..size as usize) else { continue };
        for edge in rim.windows(2) {
            let face = [*hub, edge[0], edge[1]];
            let [a, b, c] = face.map(|vertex| split.sources[vertex as usize]);
            if a != b && b != c && c != a {
                geometry.faces.push(face);
                geometry.attributes.push(materials.get(polygon).copied().unwrap_or(0));
            }
        }
    }
    Ok(())
}

fn stated_adjacency(object: &Object, face_count: usize) -> Result<Vec<Neighbours>> {
    let entries: Vec<u32> = Fields::of(object).counted()?;
    if entries.len() != 3 * face_count || entries.iter().any(|&face| face != NONE && face as usize >= face_count) {
        return Err(object.refusal(format_args!("does not fit the {face_count} triangles of its mesh")));
    }
    Ok(entries.as_chunks().0.to_vec())
}

/// Puts each subset's faces together, in their old order. The vertices stay where they are.
fn sort_by_material(model: &mut Model) {
    let Geometry { faces, attributes, .. } = &mut model.geometry;
    if !attributes.is_sorted() {
        let mut order: Vec<u32> = (0..faces.len() as u32).collect();
        order.sort_by_key(|&face| attributes[face as usize]);
        *faces = order.iter().map(|&face| faces[face as usize]).collect();
        attributes.sort_unstable();
        if !model.adjacency.is_empty() {
            model.adjacency = adjacency::remap(&model.adjacency, &order);
        }
    }

    let mut start = 0;
    for run in attributes.chunk_by(u32::eq) {
        model.subsets.push(subset(run[0], start, &faces[start..][..run.len()]));
        start += run.len();
    }
}

fn subset(attribute: u32, first_face: usize, faces: &[Face]) -> D3DXATTRIBUTERANGE {
    let vertices = faces.as_flattened().iter().copied();
    let lowest = vertices.clone().min().unwrap_or(0);
    let highest = vertices.max().unwrap_or(0);
    D3DXATTRIBUTERANGE {
        AttribId: attribute,
        FaceStart: first_face as u32,
        FaceCount: faces.len() as u32,
        VertexStart: lowest,
        VertexCount: highest - lowest + 1,
    }
}
