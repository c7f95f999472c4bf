//! Putting a mesh's faces and vertices in order, as the `D3DXMESHOPT` flags ask.
//!
//! Each step includes those before it. *Compacting* drops what is unused. *Sorting by attribute* makes each subset one
//! range of faces with a range of vertices of its own, for which vertices on the border of two subsets are split.
//! Then the faces of each subset may be ordered for the vertex cache or for strips, and the vertices by their first use.

use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::invalid;

use super::geometry::{split_vertices, used_corners};
use super::order::{self, Faces, Goal};
use super::{Face, Geometry, NONE, Neighbours, adjacency, check_indices, is_unused};

/// The flags that give the faces of a subset a new order.
const REORDERING: u32 = D3DXMESHOPT_VERTEXCACHE | D3DXMESHOPT_STRIPREORDER;
/// The flags that sort by attribute.
const SORTING: u32 = REORDERING | D3DXMESHOPT_ATTRSORT;
/// The flags of which a call needs one.
const ACTIONS: u32 = SORTING | D3DXMESHOPT_COMPACT | D3DXMESHOPT_IGNOREVERTS;
/// Every `D3DXMESHOPT` flag.
pub const FLAGS: u32 = ACTIONS | D3DXMESHOPT_DONOTSPLIT | D3DXMESHOPT_DEVICEINDEPENDENT;

pub struct Optimized {
    pub geometry: Geometry,
    /// Whether it was sorted by attribute.
    pub is_sorted: bool,
    pub face_remap: Vec<u32>,
    /// It ends in a `NONE` for each vertex that was dropped.
    pub vertex_remap: Vec<u32>,
}

fn goal(flags: u32) -> Result<Option<Goal>> {
    if flags & !FLAGS != 0 {
        return Err(invalid!("Flags has the bits {:#x}, which are no D3DXMESHOPT flags", flags & !FLAGS));
    }
    if flags & ACTIONS == 0 {
        return Err(invalid!("Flags asks for no optimisation"));
    }
    match flags & REORDERING {
        0 => Ok(None),
        D3DXMESHOPT_VERTEXCACHE => Ok(Some(Goal::VertexCache)),
        D3DXMESHOPT_STRIPREORDER => Ok(Some(Goal::LongStrips)),
        _ => Err(invalid!("Flags has both D3DXMESHOPT_VERTEXCACHE and D3DXMESHOPT_STRIPREORDER")),
    }
}

fn used_faces(faces: &[Face]) -> Vec<u32> {
    let mut numbers: Vec<u32> = (0..faces.len() as u32).collect();
    numbers.retain(|number| !is_unused(&faces[*number as usize]));
    numbers
}

/// The vertices that the faces use, in the order of their first use.
fn by_first_use(faces: &[Face], vertex_count: usize) -> Vec<u32> {
    let mut is_listed = vec![false; vertex_count];
    // Each vertex is written, and kept only if it is new, which spares a branch that cannot be predicted.
    let mut vertices = vec![NONE; vertex_count + 1];
    let mut count = 0;
    for &vertex in faces.as_flattened().iter().filter(|vertex| **vertex != NONE) {
        vertices[count] = vertex;
        count += usize::from(!std::mem::replace(&mut is_listed[vertex as usize], true));
    }
    vertices.truncate(count);
    vertices
}

/// The vertices that the faces use, by the attribute of the first face that does.
fn by_attribute(geometry: &Geometry, vertex_count: usize) -> Vec<u32> {
    let mut owners = vec![None; vertex_count];
    for (corner, vertex) in used_corners(&geometry.faces) {
        owners[vertex as usize].get_or_insert(geometry.attributes[corner / 3]);
    }
    let mut vertices: Vec<u32> = (0..vertex_count as u32).filter(|vertex| owners[*vertex as usize].is_some()).collect();
    vertices.sort_by_key(|vertex| owners[*vertex as usize]);
    vertices
}

/// Splits the vertices that several subsets share, if the flags call for it. Returns the vertex remap.
fn separate_subsets(geometry: &mut Geometry, flags: u32) -> Result<Vec<u32>> {
    let vertex_count = geometry.vertex_count();
    let has_one_subset = geometry.attributes.iter().all(|attribute| *attribute == geometry.attributes[0]);
    if flags & SORTING == 0 || flags & D3DXMESHOPT_DONOTSPLIT != 0 || has_one_subset {
        return Ok(adjacency::separate_points(vertex_count));
    }
    let origins = split_vertices(&mut geometry.faces, vertex_count, |corner| geometry.attributes[corner / 3]);
    if origins.len() > vertex_count && flags & D3DXMESHOPT_IGNOREVERTS != 0 {
        let reason = "subsets share vertices that may not be changed; D3DXMESHOPT_DONOTSPLIT lets them go on sharing";
        return Err(Error::new(D3DXERR_CANNOTATTRSORT, reason));
    }
    Ok(origins)
}

pub fn optimize(mut geometry: Geometry, flags: u32, adjacency: Option<&[Neighbours]>) -> Result<Optimized> {
    let goal = goal(flags)?;
    let is_sorted = flags & SORTING != 0;
    let origins = separate_subsets(&mut geometry, flags)?;
    let vertex_count = origins.len();

    let mut face_remap = used_faces(&geometry.faces);
    if is_sorted {
        face_remap.sort_by_key(|face| geometry.attributes[*face as usize]);
    }
    if let Some(goal) = goal {
        let adjacency = adjacency.ok_or_else(|| invalid!("pAdjacencyIn is NULL, and reordering faces needs it"))?;
        let faces = Faces { corners: &geometry.faces, attributes: &geometry.attributes, adjacency, vertex_count };
        face_remap = order::reorder(&face_remap, faces, goal);
    }
    let mut faces: Vec<Face> = face_remap.iter().map(|face| geometry.faces[*face as usize]).collect();
    let attributes = face_remap.iter().map(|face| geometry.attributes[*face as usize]).collect();

    let kept = if flags & D3DXMESHOPT_IGNOREVERTS != 0 {
        origins.clone()
    } else if goal.is_some() {
        by_first_use(&faces, vertex_count)
    } else if is_sorted {
        by_attribute(&geometry, vertex_count)
    } else {
        let mut used = by_first_use(&faces, vertex_count);
        used.sort_unstable();
        used
    };
    let mut new_numbers = vec![NONE; vertex_count];
    for (new, old) in (0..).zip(&kept) {
        new_numbers[*old as usize] = new;
    }
    for vertex in faces.as_flattened_mut() {
        *vertex = new_numbers[*vertex as usize];
    }

    let mut vertex_remap: Vec<u32> = kept.iter().map(|vertex| origins[*vertex as usize]).collect();
    let vertices = geometry.gather_vertices(&vertex_remap);
    vertex_remap.resize(vertex_count, NONE);
    let geometry = Geometry { layout: geometry.layout, vertices, faces, attributes };
    Ok(Optimized { geometry, is_sorted, face_remap, vertex_remap })
}

/// A face remap for the vertex cache, from indices alone. Unused faces come last.
pub fn face_order(faces: &[Face], vertex_count: usize) -> Result<Vec<u32>> {
    check_indices(faces, vertex_count)?;
    let adjacency = adjacency::from_point_reps(faces, &adjacency::separate_points(vertex_count), &[]);
    let all = Faces { corners: faces, attributes: &vec![0; faces.len()], adjacency: &adjacency, vertex_count };
    let mut face_remap = order::reorder(&used_faces(faces), all, Goal::VertexCache);
    face_remap.extend((0..).zip(faces).filter(|(_, face)| is_unused(face)).map(|(number, _)| number));
    Ok(face_remap)
}

/// A vertex remap by first use. It ends in a `NONE` for each vertex that is unused.
pub fn vertex_order(faces: &[Face], vertex_count: usize) -> Result<Vec<u32>> {
    check_indices(faces, vertex_count)?;
    let mut vertex_remap = by_first_use(faces, vertex_count);
    vertex_remap.resize(vertex_count, NONE);
    Ok(vertex_remap)
}
