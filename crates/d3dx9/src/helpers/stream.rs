//! The buffers through which sprites and lines reach the device.
//!
//! Vertices are added behind those that the GPU may still be reading, and the buffer is discarded when it is full, so
//! nothing waits. The indices never change: they make two triangles of every four vertices.

use bytemuck::{Pod, Zeroable};
use d3d9_wgpu_safe::{
    CreateFlags, DeclType, DeclUsage, Device, IndexBuffer, IndexBufferDesc, IndexedDraw, LockFlags, PrimitiveType,
    Result, Usage, VertexBuffer, VertexBufferDesc, VertexDeclaration, VertexElement,
};
use d3d9_wgpu_sys::D3DCOLOR;
use glam::{Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec3,
    pub color: D3DCOLOR,
    pub texcoord: Vec2,
}

/// Top left, bottom left, top right and bottom right.
pub type Quad = [Vertex; 4];

const ELEMENTS: [VertexElement; 3] = [
    VertexElement::new(0, DeclType::FLOAT3, DeclUsage::POSITION),
    VertexElement::new(12, DeclType::COLOR, DeclUsage::COLOR),
    VertexElement::new(16, DeclType::FLOAT2, DeclUsage::TEXCOORD),
];

/// The most that one write takes.
pub const MAX_QUADS: usize = 4096;
pub const MAX_VERTICES: usize = 4 * MAX_QUADS;

pub struct Stream {
    pub declaration: VertexDeclaration,
    vertices: VertexBuffer,
    indices: IndexBuffer,
    /// The vertices that have been written since the last discard.
    used: usize,
}

impl Stream {
    pub fn new(device: &Device) -> Result<Self> {
        let mut usage = Usage::WRITE_ONLY;
        let is_mixed = device.creation_parameters()?.flags.contains(CreateFlags::MIXED_VERTEX_PROCESSING);
        usage.set(Usage::SOFTWARE_PROCESSING, is_mixed);

        let corners = (0..MAX_VERTICES as u16).step_by(4).flat_map(|first| [0, 2, 1, 1, 2, 3].map(|at| first + at));
        let corners: Vec<u16> = corners.collect();
        let size = size_of_val(&*corners) as u32;
        let indices = device.create_index_buffer(&IndexBufferDesc { size, usage, ..IndexBufferDesc::default() })?;
        indices.write(0, &corners, LockFlags::empty())?;

        let size = (MAX_VERTICES * size_of::<Vertex>()) as u32;
        let desc = VertexBufferDesc { size, usage: usage | Usage::DYNAMIC, ..VertexBufferDesc::default() };
        let vertices = device.create_vertex_buffer(&desc)?;
        Ok(Self { declaration: device.create_vertex_declaration(&ELEMENTS)?, vertices, indices, used: MAX_VERTICES })
    }

    pub fn bind(&self, device: &Device) -> Result {
        device.set_vertex_declaration(Some(&self.declaration))?;
        device.set_stream_source(0, Some(&self.vertices), 0, size_of::<Vertex>() as u32)?;
        device.set_indices(Some(&self.indices))
    }

    /// Adds from 1 to [`MAX_VERTICES`] vertices, and gives the number of the first.
    pub fn write(&mut self, vertices: &[Vertex]) -> Result<u32> {
        let fits = self.used + vertices.len() <= MAX_VERTICES;
        let first = if fits { self.used } else { 0 };
        self.vertices.write(first, vertices, if fits { LockFlags::NO_OVERWRITE } else { LockFlags::DISCARD })?;
        self.used = first + vertices.len();
        Ok(first as u32)
    }
}

/// Draws quads of the stream that is bound.
pub fn draw_quads(device: &Device, first_vertex: u32, quad_count: u32) -> Result {
    let draw = IndexedDraw {
        base_vertex: first_vertex.cast_signed(),
        vertex_count: 4 * quad_count,
        primitive_count: 2 * quad_count,
        ..IndexedDraw::default()
    };
    device.draw_indexed_primitive(PrimitiveType::TRIANGLE_LIST, &draw)
}
