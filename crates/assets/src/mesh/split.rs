//! Cutting a mesh into parts with few enough vertices, as for 16-bit indices. The faces keep their order.

use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;
use rustc_hash::FxHashMap;

use super::{Geometry, NONE, Neighbours, is_unused};

/// How large a part may be.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    pub vertices: usize,
    pub faces: usize,
}

#[derive(Default)]
pub struct Part {
    pub geometry: Geometry,
    /// In rising order.
    pub face_remap: Vec<u32>,
    pub vertex_remap: Vec<u32>,
}

impl Part {
    /// The part's share of the whole mesh's adjacency. Along a cut there are no neighbours.
    pub fn adjacency(&self, whole: &[Neighbours]) -> Vec<Neighbours> {
        let renumber = |old: u32| self.face_remap.binary_search(&old).map_or(NONE, |new| new as u32);
        self.face_remap.iter().map(|old| whole[*old as usize].map(renumber)).collect()
    }
}

pub fn split(whole: &Geometry, capacity: Capacity) -> Result<Vec<Part>> {
    if capacity.vertices < 3 {
        return Err(invalid!("MaxSize is {}, and a face has 3 vertices", capacity.vertices));
    }
    let mut parts = Vec::new();
    let mut part = Part::default();
    let mut new_numbers: FxHashMap<u32, u32> = FxHashMap::default();
    for (number, face) in (0..).zip(&whole.faces).filter(|(_, face)| !is_unused(face)) {
        let added = face.iter().filter(|vertex| !new_numbers.contains_key(vertex)).count();
        if part.vertex_remap.len() + added > capacity.vertices || part.face_remap.len() == capacity.faces {
            parts.push(std::mem::take(&mut part));
            new_numbers.clear();
        }
        part.face_remap.push(number);
        part.geometry.attributes.push(whole.attributes[number as usize]);
        part.geometry.faces.push(face.map(|vertex| {
            *new_numbers.entry(vertex).or_insert_with(|| {
                part.vertex_remap.push(vertex);
                part.vertex_remap.len() as u32 - 1
            })
        }));
    }
    parts.push(part);

    for part in &mut parts {
        part.geometry.layout = whole.layout.clone();
        part.geometry.vertices = whole.gather_vertices(&part.vertex_remap);
    }
    Ok(parts)
}
