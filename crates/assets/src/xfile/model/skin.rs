//! A mesh's bones. An `XSkinMeshHeader` says that there are some, and each has a `SkinWeights`.

use d3d9_wgpu_sys::error::Result;

use super::Model;
use super::mesh::Split;
use crate::mesh::skin::{Bone, Influence};
use crate::xfile::fields::{Data, Fields};
use crate::xfile::limits::{self, MAX_MODEL_BYTES};
use crate::xfile::{Document, Kind, Object, ObjectIndex};

/// The bones. The copies of a vertex that was split have its weights.
pub fn read(document: &Document, mesh: &Object, split: &Split) -> Result<Vec<Bone>> {
    if Kind::XSkinMeshHeader.within(document, mesh).next().is_none() {
        return Ok(Vec::new());
    }
    let source_of = |copy: &u32| split.sources[*copy as usize];
    let mut copies: Vec<u32> = (split.source_count as u32..split.sources.len() as u32).collect();
    copies.sort_by_key(source_of);
    let copies_of = |vertex: u32| {
        let rest = &copies[copies.partition_point(|copy| source_of(copy) < vertex)..];
        &rest[..rest.partition_point(|copy| source_of(copy) == vertex)]
    };

    let mut bones = Vec::new();
    let mut room = MAX_MODEL_BYTES / size_of::<Influence>();
    for object in Kind::SkinWeights.within(document, mesh) {
        let mut fields = Fields::of(object);
        let name = Some(fields.string()?.to_owned());
        let count = fields.take()?;
        let vertices = fields.values::<u32>(count)?;
        let weights = fields.values::<f32>(count)?;

        let total = vertices.clone().fold(0, |total: usize, vertex| total.saturating_add(1 + copies_of(vertex).len()));
        room = room.checked_sub(total).ok_or_else(|| object.refusal("takes the weights past the limit of 512 MiB"))?;
        let mut influences = Vec::new();
        limits::reserve(&mut influences, total)?;
        let stated = vertices.zip(weights);
        influences.extend(stated.clone().map(|(vertex, weight)| Influence { vertex, weight }));
        for (vertex, weight) in stated {
            influences.extend(copies_of(vertex).iter().map(|&vertex| Influence { vertex, weight }));
        }
        bones.push(Bone { name, offset: fields.take()?, influences });
    }
    Ok(bones)
}

/// What an `XSkinMeshHeader` holds: the most bones that one vertex has, the most that one face has, and all.
fn header(model: &Model) -> [u16; 3] {
    let mut bones_of = vec![Vec::new(); model.geometry.vertex_count()];
    for (index, bone) in model.bones.iter().enumerate() {
        for influence in bone.influences.iter().filter(|influence| influence.weight != 0.0) {
            if let Some(bones) = bones_of.get_mut(influence.vertex as usize) {
                bones.push(index);
            }
        }
    }
    let mut of_face = Vec::new();
    let mut most_of_face = 0;
    for face in &model.geometry.faces {
        of_face.clear();
        of_face.extend(face.iter().filter_map(|&vertex| bones_of.get(vertex as usize)).flatten().copied());
        of_face.sort_unstable();
        of_face.dedup();
        most_of_face = most_of_face.max(of_face.len());
    }
    let most_of_vertex = bones_of.iter().map(Vec::len).max().unwrap_or(0);
    [most_of_vertex, most_of_face, model.bones.len()].map(|count| count.try_into().unwrap_or(u16::MAX))
}

pub fn add(document: &mut Document, mesh: ObjectIndex, model: &Model) {
    if model.bones.is_empty() {
        return;
    }
    Kind::XSkinMeshHeader.add(document, Some(mesh), b"", Data::default().value(header(model)));
    for bone in &model.bones {
        let vertices: Vec<u32> = bone.influences.iter().map(|influence| influence.vertex).collect();
        let weights: Vec<f32> = bone.influences.iter().map(|influence| influence.weight).collect();
        let name = bone.name.as_deref().unwrap_or_default();
        let data = Data::default().string(name).counted(&vertices).array(&weights).value(bone.offset);
        Kind::SkinWeights.add(document, Some(mesh), b"", data);
    }
}
