//! A whole mesh in memory, and the ways into its vertices.

use std::hash::Hash;

use d3d9_wgpu_data::vertex::{Element, ElementType};
use d3d9_wgpu_sys::d3dx9::D3DXATTRIBUTERANGE;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;
use glam::{Vec3, Vec4};
use rustc_hash::FxHashMap;

use super::{Face, Layout, NONE, convert};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Geometry {
    pub layout: Layout,
    /// A whole number of vertices.
    pub vertices: Vec<u8>,
    pub faces: Vec<Face>,
    /// One for each face.
    pub attributes: Vec<u32>,
}

#[inline]
pub fn is_unused(face: &Face) -> bool {
    face.contains(&NONE)
}

/// Refuses a face that names a vertex which is not there. The algorithms count on this check.
pub fn check_indices(faces: &[Face], vertex_count: usize) -> Result {
    // NONE wraps round to 0.
    let highest = faces.as_flattened().iter().fold(0, |highest, index| index.wrapping_add(1).max(highest));
    if highest as usize <= vertex_count {
        return Ok(());
    }
    let index = highest - 1;
    let face = faces.iter().take_while(|face| !face.contains(&index)).count();
    Err(invalid!("face {face} has the index {index}, but there are only {vertex_count} vertices"))
}

/// The corners of the faces that are in use, each with its vertex. Corner `3 * face + n` is corner `n` of that face.
pub(super) fn used_corners(faces: &[Face]) -> impl Iterator<Item = (usize, u32)> {
    let used_faces = faces.iter().enumerate().filter(|(_, face)| !is_unused(face));
    used_faces.flat_map(|(number, face)| (3 * number..).zip(*face))
}

/// Gives the corners of a vertex that have different labels a vertex each: the first label keeps the old one, and the
/// copies come after all the old ones. Returns the vertex remap.
pub(super) fn split_vertices<Label: Copy + Eq + Hash>(
    faces: &mut [Face],
    vertex_count: usize,
    label_of: impl Fn(usize) -> Label,
) -> Vec<u32> {
    let mut vertex_remap: Vec<u32> = (0..vertex_count as u32).collect();
    let mut first_labels: Vec<Option<Label>> = vec![None; vertex_count];
    let mut copies = FxHashMap::default();
    for (number, face) in faces.iter_mut().enumerate().filter(|(_, face)| !is_unused(face)) {
        for (corner, vertex) in (3 * number..).zip(face) {
            let label = label_of(corner);
            if *first_labels[*vertex as usize].get_or_insert(label) != label {
                *vertex = *copies.entry((*vertex, label)).or_insert_with(|| {
                    vertex_remap.push(*vertex);
                    vertex_remap.len() as u32 - 1
                });
            }
        }
    }
    vertex_remap
}

/// The value of one element of a vertex.
#[inline]
pub(super) fn read(vertex: &[u8], element: Element) -> Vec4 {
    let bytes = &vertex[usize::from(element.offset)..];
    match element.kind {
        ElementType::Float3 => Vec3::from_array(bytemuck::pod_read_unaligned(&bytes[..12])).extend(1.0),
        kind => Vec4::from_array(kind.decode(bytes)),
    }
}

#[inline]
pub(super) fn write(vertex: &mut [u8], element: Element, value: Vec4) {
    convert::encode(element.kind, value.to_array(), &mut vertex[usize::from(element.offset)..]);
}

/// The bytes of a vertex that hold an element.
#[inline]
pub(super) fn span(element: Element) -> std::ops::Range<usize> {
    usize::from(element.offset)..element.end() as usize
}

impl Geometry {
    pub fn vertex_count(&self) -> usize {
        self.vertices.len().checked_div(self.layout.stride()).unwrap_or(0)
    }

    #[inline]
    pub fn vertex(&self, index: u32) -> &[u8] {
        let stride = self.layout.stride();
        &self.vertices[index as usize * stride..][..stride]
    }

    #[inline]
    pub fn vertex_mut(&mut self, index: u32) -> &mut [u8] {
        let stride = self.layout.stride();
        &mut self.vertices[index as usize * stride..][..stride]
    }

    /// An element of the layout, in each vertex.
    pub fn values(&self, element: Element) -> impl Iterator<Item = Vec4> {
        self.vertices.chunks_exact(self.layout.stride()).map(move |vertex| read(vertex, element))
    }

    /// Replaces an element of the layout in each vertex, given the vertex's number and the old value.
    pub fn change(&mut self, element: Element, mut new_value: impl FnMut(usize, Vec4) -> Vec4) {
        for (index, vertex) in self.vertices.chunks_exact_mut(self.layout.stride()).enumerate() {
            let value = new_value(index, read(vertex, element));
            write(vertex, element, value);
        }
    }

    pub fn positions(&self) -> Result<Vec<Vec3>> {
        Ok(self.values(self.layout.position()?).map(Vec4::truncate).collect())
    }

    /// The bytes of the vertices that a remap names.
    pub fn gather_vertices(&self, vertex_remap: &[u32]) -> Vec<u8> {
        let mut gathered = Vec::with_capacity(vertex_remap.len() * self.layout.stride());
        for &index in vertex_remap {
            gathered.extend_from_slice(self.vertex(index));
        }
        gathered
    }

    /// A range for each run of faces that have the same attribute.
    pub fn attribute_ranges(&self) -> Vec<D3DXATTRIBUTERANGE> {
        let mut face_start = 0;
        let range = |run: &[u32]| {
            let indices = self.faces[face_start..][..run.len()].as_flattened();
            // NONE wraps round to 0.
            let end = indices.iter().fold(0, |end, index| index.wrapping_add(1).max(end));
            let start = indices.iter().fold(end, |start, index| start.min(*index));
            face_start += run.len();
            D3DXATTRIBUTERANGE {
                AttribId: run[0],
                FaceStart: (face_start - run.len()) as u32,
                FaceCount: run.len() as u32,
                VertexStart: start,
                VertexCount: end - start,
            }
        };
        self.attributes.chunk_by(u32::eq).map(range).collect()
    }

    /// The same mesh in another layout. Elements are matched by usage and index, and new ones are zero.
    pub fn with_layout(self, layout: Layout) -> Self {
        if layout == self.layout {
            return self;
        }
        let vertices = convert::vertices(&self.vertices, &self.layout, &layout);
        Self { layout, vertices, ..self }
    }
}
