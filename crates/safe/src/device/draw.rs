//! Scenes and draws. A draw from buffers names a range of them, which the implementation checks. A draw from the
//! program's own memory (`_up`, for "user pointer") takes slices, which are checked here.

use bytemuck::{NoUninit, Pod};
use d3d9_wgpu_data::vertex::ElementType;
use d3d9_wgpu_sys::*;

use super::Device;
use crate::lock::while_unlocked;
use crate::marshal::{count, optional_input};
use crate::object::raw_or_null;
use crate::{Format, Object, PrimitiveType, RectPatch, Result, TriPatch, VertexBuffer, VertexDeclaration};

/// The range of an indexed draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IndexedDraw {
    /// It is added to each index.
    pub base_vertex: i32,
    /// The lowest index that is used.
    pub min_index: u32,
    /// The vertices that the indices span, from `min_index` on.
    pub vertex_count: u32,
    pub first_index: u32,
    pub primitive_count: u32,
}

/// The vertices that [`Device::process_vertices`] reads and writes.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProcessVertices<'a> {
    pub first_source_vertex: u32,
    pub first_target_vertex: u32,
    pub vertex_count: u32,
    /// The layout of the output. `None` takes the buffer's FVF.
    pub declaration: Option<&'a VertexDeclaration>,
    /// `D3DPV_DONOTCOPYDATA`: only what the vertex stage computes is written.
    pub do_not_copy_data: bool,
}

/// `u16` or `u32`. No other type can be one, since Direct3D reads as many bytes as the format says.
pub trait Index: Pod + Ord + Into<u32> + sealed::Sealed {
    const FORMAT: Format;
}

impl Index for u16 {
    const FORMAT: Format = Format::INDEX16;
}

impl Index for u32 {
    const FORMAT: Format = Format::INDEX32;
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for u16 {}
    impl Sealed for u32 {}
}

fn primitive_count(kind: PrimitiveType, vertices: usize) -> Result<u32> {
    match kind.primitive_count(vertices) {
        Some(primitives) => count("the number of primitives", primitives),
        None => Err(invalid!("{vertices} vertices do not make whole primitives of {kind:?}")),
    }
}

/// The number of vertices in `bytes`.
fn vertex_count(bytes: &[u8], stride: usize) -> Result<usize> {
    if stride == 0 || !bytes.len().is_multiple_of(stride) {
        return Err(invalid!("{} bytes are not whole vertices of {stride} bytes", bytes.len()));
    }
    count("the size of the vertices", bytes.len())?;
    Ok(bytes.len() / stride)
}

impl Device {
    /// Draws belong between this and [`Device::end_scene`].
    pub fn begin_scene(&self) -> Result {
        while_unlocked("BeginScene", || unsafe { self.0.BeginScene() })
    }

    pub fn end_scene(&self) -> Result {
        while_unlocked("EndScene", || unsafe { self.0.EndScene() })
    }

    /// Draws from the bound streams.
    #[inline]
    pub fn draw_primitive(&self, kind: PrimitiveType, first_vertex: u32, primitive_count: u32) -> Result {
        while_unlocked("DrawPrimitive", || unsafe { self.0.DrawPrimitive(kind.0, first_vertex, primitive_count) })
    }

    /// Draws from the bound streams by the bound indices.
    #[inline]
    pub fn draw_indexed_primitive(&self, kind: PrimitiveType, draw: &IndexedDraw) -> Result {
        let IndexedDraw { base_vertex, min_index, vertex_count, first_index, primitive_count } = *draw;
        while_unlocked("DrawIndexedPrimitive", || unsafe {
            self.0.DrawIndexedPrimitive(kind.0, base_vertex, min_index, vertex_count, first_index, primitive_count)
        })
    }

    /// Draws all of `vertices`, which make whole primitives and are no smaller than the vertex layout. It leaves
    /// stream 0 unbound.
    pub fn draw_primitive_up<V: NoUninit>(&self, kind: PrimitiveType, vertices: &[V]) -> Result {
        self.draw_primitive_up_bytes(kind, bytemuck::cast_slice(vertices), size_of::<V>())
    }

    /// [`Device::draw_primitive_up`] for a layout that is known only as the program runs.
    pub fn draw_primitive_up_bytes(&self, kind: PrimitiveType, vertices: &[u8], stride: usize) -> Result {
        let primitives = primitive_count(kind, vertex_count(vertices, stride)?)?;
        if primitives == 0 {
            return Ok(());
        }
        while_unlocked("DrawPrimitiveUP", || {
            self.check_layout_fits(stride)?;
            // SAFETY: the primitives use exactly these vertices, and each element is inside its vertex.
            unsafe { self.0.DrawPrimitiveUP(kind.0, primitives, vertices.as_ptr().cast(), stride as u32) }
        })
    }

    /// Draws by all of `indices`, each of which is inside `vertices`. It leaves stream 0 and the indices unbound.
    pub fn draw_indexed_primitive_up<I: Index, V: NoUninit>(
        &self,
        kind: PrimitiveType,
        indices: &[I],
        vertices: &[V],
    ) -> Result {
        self.draw_indexed_primitive_up_bytes(kind, indices, bytemuck::cast_slice(vertices), size_of::<V>())
    }

    /// [`Device::draw_indexed_primitive_up`] for a layout that is known only as the program runs.
    pub fn draw_indexed_primitive_up_bytes<I: Index>(
        &self,
        kind: PrimitiveType,
        indices: &[I],
        vertices: &[u8],
        stride: usize,
    ) -> Result {
        let primitives = primitive_count(kind, indices.len())?;
        let available = vertex_count(vertices, stride)?;
        let Some(highest) = indices.iter().copied().max().map(Into::<u32>::into) else { return Ok(()) };
        if highest as usize >= available {
            return Err(invalid!("the index {highest} is outside the {available} vertices"));
        }
        let indices = indices.as_ptr().cast();
        let vertices = vertices.as_ptr().cast();
        let stride_bytes = stride as u32;
        while_unlocked("DrawIndexedPrimitiveUP", || {
            self.check_layout_fits(stride)?;
            // SAFETY: the primitives use exactly these indices, each names a vertex, and each element is inside it.
            unsafe {
                self.0.DrawIndexedPrimitiveUP(
                    kind.0,
                    0,
                    highest + 1,
                    primitives,
                    indices,
                    I::FORMAT.0,
                    vertices,
                    stride_bytes,
                )
            }
        })
    }

    /// An element that ends past the stride would be read from beyond the last vertex.
    fn check_layout_fits(&self, stride: usize) -> Result {
        let Some(declaration) = self.vertex_declaration()? else {
            return Err(invalid!("no vertex declaration or FVF is set"));
        };
        for element in declaration.elements()? {
            let Some(kind) = ElementType::new(element.kind.0) else { continue };
            let end = usize::from(element.offset) + kind.size() as usize;
            if element.stream == 0 && end > stride {
                return Err(invalid!(
                    "a vertex has {stride} bytes, and the layout's {:?} ends at {end}",
                    element.usage
                ));
            }
        }
        Ok(())
    }

    /// Runs the vertex stage on the bound streams, and writes its output to `target` for later draws.
    pub fn process_vertices(&self, target: &VertexBuffer, vertices: &ProcessVertices) -> Result {
        let ProcessVertices { first_source_vertex, first_target_vertex, vertex_count, .. } = *vertices;
        let target = target.as_raw();
        let declaration = raw_or_null(vertices.declaration);
        let flags = if vertices.do_not_copy_data { D3DPV_DONOTCOPYDATA } else { 0 };
        while_unlocked("ProcessVertices", || unsafe {
            self.0.ProcessVertices(first_source_vertex, first_target_vertex, vertex_count, target, declaration, flags)
        })
    }

    /// Tessellates a patch, with a number of segments for each edge. `None` draws the one that `handle` has cached.
    pub fn draw_rect_patch(&self, handle: u32, segments: [f32; 4], patch: Option<RectPatch>) -> Result {
        while_unlocked("DrawRectPatch", || unsafe {
            self.0.DrawRectPatch(handle, segments.as_ptr(), optional_input(&patch))
        })
    }

    /// [`Device::draw_rect_patch`] for three edges.
    pub fn draw_tri_patch(&self, handle: u32, segments: [f32; 3], patch: Option<TriPatch>) -> Result {
        while_unlocked("DrawTriPatch", || unsafe {
            self.0.DrawTriPatch(handle, segments.as_ptr(), optional_input(&patch))
        })
    }

    /// Frees a cached patch.
    pub fn delete_patch(&self, handle: u32) -> Result {
        unsafe { self.0.DeletePatch(handle) }
    }
}
