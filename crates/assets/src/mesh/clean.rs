//! Finding and mending what keeps a mesh from being a plain surface.
//!
//! Round a vertex the faces form a *fan*, joined by their edges. A vertex with several fans is a *bowtie*. Two faces
//! that are neighbours along more than one edge are *back to back*.

use d3d9_wgpu_sys::d3dx9::D3DXERR_INVALIDMESH;
use d3d9_wgpu_sys::error::{Error, Result};

use super::adjacency::shared_edges;
use super::geometry::split_vertices;
use super::sets::DisjointSets;
use super::{Face, Geometry, NONE, Neighbours, next, previous};

/// A report names no more faults than this.
const MAX_FAULTS: usize = 100;

/// Refuses with a line for each fault, if there is any.
fn report(faults: impl Iterator<Item = String>) -> Result {
    let lines: Vec<String> = faults.take(MAX_FAULTS).collect();
    if lines.is_empty() { Ok(()) } else { Err(Error::new(D3DXERR_INVALIDMESH, lines.join("\n"))) }
}

/// Whether an entry of a face or of an adjacency's row comes again in it.
fn is_repeated(row: [u32; 3], at: usize) -> bool {
    row[at] == row[next(at)] || row[at] == row[previous(at)]
}

fn check_faces(faces: &[Face], adjacency: &[Neighbours], vertex_count: usize) -> Result {
    let fault = |(number, (face, neighbours)): (usize, (&Face, &Neighbours))| {
        let fault = if let Some(index) = face.iter().find(|index| **index as usize >= vertex_count) {
            format!("has the index {index}, but there are only {vertex_count} vertices")
        } else if let Some(corner) = (0..3).find(|corner| is_repeated(*face, *corner)) {
            format!("has vertex {} at more than one corner", face[corner])
        } else if let Some(other) = neighbours.iter().find(|other| **other != NONE && **other as usize >= faces.len()) {
            format!("has the neighbour {other}, but there are only {} faces", faces.len())
        } else {
            let edge = (0..3).find(|edge| neighbours[*edge] != NONE && is_repeated(*neighbours, *edge))?;
            format!("lies back to back with face {}, which D3DXCLEAN_BACKFACING mends", neighbours[edge])
        };
        Some(format!("face {number} {fault}"))
    };
    report(faces.iter().zip(adjacency).enumerate().filter_map(fault))
}

/// For each corner, the lowest corner of its fan.
fn fans(faces: &[Face], adjacency: &[Neighbours]) -> Vec<u32> {
    let mut fans = DisjointSets::new(3 * faces.len());
    for [here, there] in shared_edges(faces, adjacency).flatten() {
        fans.join(here, there);
    }
    fans.into_lowest()
}

/// Refuses indices and neighbours that are out of range or repeated, and bowties. The faces may hold anything.
pub fn validate(faces: &[Face], adjacency: &[Neighbours], vertex_count: usize) -> Result {
    check_faces(faces, adjacency, vertex_count)?;
    let fans = fans(faces, adjacency);
    let mut first_corners = vec![None; vertex_count];
    report(faces.as_flattened().iter().enumerate().filter_map(|(corner, vertex)| {
        let first = *first_corners[*vertex as usize].get_or_insert(corner);
        (fans[first] != fans[corner]).then(|| {
            let faces = format!("faces {} and {}", first / 3, corner / 3);
            format!("vertex {vertex} is a bowtie: {faces} are in separate fans round it, which D3DXCLEAN_BOWTIES mends")
        })
    }))
}

/// Faces that are back to back stop being neighbours.
pub fn part_back_to_back_faces(adjacency: &mut [Neighbours]) {
    for neighbours in adjacency {
        *neighbours = [0, 1, 2].map(|edge| if is_repeated(*neighbours, edge) { NONE } else { neighbours[edge] });
    }
}

/// Gives each fan of a bowtie its own copy of the vertex. The faces may hold anything.
pub fn split_bowties(geometry: &mut Geometry, adjacency: &[Neighbours]) -> Result {
    let vertex_count = geometry.vertex_count();
    check_faces(&geometry.faces, adjacency, vertex_count)?;
    let fans = fans(&geometry.faces, adjacency);
    let vertex_remap = split_vertices(&mut geometry.faces, vertex_count, |corner| fans[corner]);
    geometry.vertices = geometry.gather_vertices(&vertex_remap);
    Ok(())
}
