//! Decides how a draw's geometry reaches the GPU. It is a pure function of a few facts, and touches nothing.
//!
//! Vertices and indices are each either *resident*, in a buffer on the GPU, or copied into the batch's *arena*. Small
//! draws are copied as lists on purpose: lists that follow each other in the arena merge into one draw.

use super::assembly::{Joining, Rewrite, Topology};
use crate::gpu::render_state::IndexFormat;
use crate::resource::IndexBounds;
use crate::shader::binding::Primitive;

/// Up to this many vertices, a strip is drawn as a list, and copied vertices take copied indices.
const SMALL_DRAW: u32 = 96;

#[derive(Clone, Copy)]
pub struct DrawFacts {
    pub topology: Topology,
    /// How many vertices or indices are drawn. They make at least one primitive.
    pub count: u32,
    /// The first vertex, or what is added to each index.
    pub base: i64,
    pub indices: Option<IndexFacts>,
    /// What the rasteriser is given in the end.
    pub primitive: Primitive,
    pub rewrite: Rewrite,
    /// Whether every stream with data for each vertex is on the GPU.
    pub vertices_are_resident: bool,
    pub has_base_vertex: bool,
    /// Whether the index 0xffff ends a list too, and not only a strip.
    pub restarts_lists: bool,
}

#[derive(Clone, Copy)]
pub struct IndexFacts {
    pub format: IndexFormat,
    pub bounds: IndexBounds,
    /// Whether they are in a buffer that is on the GPU, or may go there.
    pub can_be_resident: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawPlan {
    pub vertices: VertexPlan,
    pub indices: IndexPlan,
    pub assembly: Assembly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VertexPlan {
    /// Drawn where they are.
    Resident,
    /// One range is copied into the arena, from each stream that is not resident.
    Range { first: i64, count: u32 },
    /// A vertex is copied for each index, in order, because the indices are too sparse for a range.
    Gathered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IndexPlan {
    /// The vertices are drawn in order.
    None,
    Resident,
    /// A list is written into the arena, whatever the topology was.
    Copied,
}

/// How the GPU joins the vertices. Each needs a pipeline of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Assembly {
    #[default]
    List,
    /// Also for a strip with no indices.
    Strip16,
    Strip32,
}

impl IndexBounds {
    /// Whether copying a vertex for each of `count` indices is cheaper than copying all between the bounds.
    #[inline(always)]
    pub fn is_sparse(self, count: u32) -> bool {
        self.highest - self.lowest >= 2 * count
    }
}

impl DrawPlan {
    #[inline(always)]
    pub fn choose(facts: &DrawFacts) -> Self {
        let vertices = choose_vertices(facts);
        // Each point is an instance of one strip of four corners.
        if facts.primitive == Primitive::PointQuads {
            return Self { vertices, indices: IndexPlan::None, assembly: Assembly::Strip16 };
        }
        let as_list = Self { vertices, indices: IndexPlan::Copied, assembly: Assembly::List };
        let is_strip = match facts.topology.joining {
            _ if facts.rewrite != Rewrite::None => return as_list,
            Joining::List => false,
            Joining::Strip if facts.count > SMALL_DRAW && facts.primitive != Primitive::Points => true,
            Joining::Strip | Joining::Fan => return as_list,
        };
        let (indices, format) = match facts.indices {
            Some(_) if vertices == VertexPlan::Gathered => (IndexPlan::None, IndexFormat::Uint16),
            Some(indices) if takes_resident_indices(facts, &indices, vertices) => (IndexPlan::Resident, indices.format),
            Some(_) => return as_list,
            None => (IndexPlan::None, IndexFormat::Uint16),
        };
        let assembly = match format {
            _ if !is_strip => Assembly::List,
            IndexFormat::Uint16 => Assembly::Strip16,
            IndexFormat::Uint32 => Assembly::Strip32,
        };
        Self { vertices, indices, assembly }
    }
}

#[inline(always)]
fn choose_vertices(facts: &DrawFacts) -> VertexPlan {
    let is_quads = facts.primitive == Primitive::PointQuads;
    if facts.vertices_are_resident && !is_quads {
        return VertexPlan::Resident;
    }
    let Some(IndexFacts { bounds, .. }) = facts.indices else {
        return VertexPlan::Range { first: facts.base, count: facts.count };
    };
    let first = facts.base + i64::from(bounds.lowest);
    if is_quads || first < 0 || bounds.is_sparse(facts.count) {
        VertexPlan::Gathered
    } else {
        VertexPlan::Range { first, count: bounds.highest - bounds.lowest + 1 }
    }
}

#[inline(always)]
fn takes_resident_indices(facts: &DrawFacts, indices: &IndexFacts, vertices: VertexPlan) -> bool {
    // Direct3D 9 has no primitive restart, and wgpu cannot switch it off.
    let would_restart = indices.format == IndexFormat::Uint16
        && indices.bounds.highest == u32::from(u16::MAX)
        && (facts.topology.joining == Joining::Strip || facts.restarts_lists);
    let reaches_vertices = match vertices {
        VertexPlan::Resident => facts.has_base_vertex || facts.base == 0,
        VertexPlan::Range { .. } | VertexPlan::Gathered => facts.has_base_vertex && facts.count > SMALL_DRAW,
    };
    indices.can_be_resident && reaches_vertices && !would_restart
}

#[cfg(test)]
mod tests {
    use super::Assembly::{List, Strip16, Strip32};
    use super::IndexPlan::{Copied, None as InOrder, Resident as InBuffer};
    use super::VertexPlan::{Gathered, Range, Resident};
    use super::*;

    /// A static, indexed triangle list of 300 indices into vertices 10 to 109, with a base vertex of 5.
    const MESH: DrawFacts = DrawFacts {
        topology: Topology { corners: 3, joining: Joining::List },
        count: 300,
        base: 5,
        indices: indexed(IndexFormat::Uint16, 109),
        primitive: Primitive::Triangles,
        rewrite: Rewrite::None,
        vertices_are_resident: true,
        has_base_vertex: true,
        restarts_lists: false,
    };
    const STREAMED: DrawFacts = DrawFacts { vertices_are_resident: false, ..MESH };
    const STRIP: DrawFacts = DrawFacts { topology: Topology { corners: 3, joining: Joining::Strip }, ..MESH };
    const FAN: DrawFacts = DrawFacts { topology: Topology { corners: 3, joining: Joining::Fan }, ..MESH };
    const INDEXED_RANGE: VertexPlan = Range { first: 15, count: 100 };

    const fn indexed(format: IndexFormat, highest: u32) -> Option<IndexFacts> {
        Some(IndexFacts { format, bounds: IndexBounds { lowest: 10, highest }, can_be_resident: true })
    }

    #[test]
    fn each_kind_of_draw_gets_its_plan() {
        let last_short = indexed(IndexFormat::Uint16, 0xffff);
        let long = indexed(IndexFormat::Uint32, 0xffff);
        let streamed_indices = MESH.indices.map(|indices| IndexFacts { can_be_resident: false, ..indices });
        #[rustfmt::skip]
        let rows = [
            ("static mesh", MESH, Resident, InBuffer, List),
            ("no indices", DrawFacts { indices: None, ..MESH }, Resident, InOrder, List),
            ("streamed indices", DrawFacts { indices: streamed_indices, ..MESH }, Resident, Copied, List),
            ("large streamed", STREAMED, INDEXED_RANGE, InBuffer, List),
            ("small streamed", DrawFacts { count: 90, ..STREAMED }, INDEXED_RANGE, Copied, List),
            ("streamed in order", DrawFacts { indices: None, ..STREAMED }, Range { first: 5, count: 300 }, InOrder, List),
            ("sparse", DrawFacts { count: 6, ..STREAMED }, Gathered, InOrder, List),
            ("before the buffer", DrawFacts { base: -11, ..STREAMED }, Gathered, InOrder, List),
            ("no base vertex", DrawFacts { has_base_vertex: false, ..MESH }, Resident, Copied, List),
            ("no need of one", DrawFacts { has_base_vertex: false, base: 0, ..MESH }, Resident, InBuffer, List),
            ("large strip", STRIP, Resident, InBuffer, Strip16),
            ("32-bit strip", DrawFacts { indices: long, ..STRIP }, Resident, InBuffer, Strip32),
            ("small strip", DrawFacts { count: 4, ..STRIP }, Resident, Copied, List),
            ("strip as points", DrawFacts { primitive: Primitive::Points, ..STRIP }, Resident, Copied, List),
            ("0xffff in a strip", DrawFacts { indices: last_short, ..STRIP }, Resident, Copied, List),
            ("0xffff in a list", DrawFacts { indices: last_short, ..MESH }, Resident, InBuffer, List),
            ("on OpenGL", DrawFacts { indices: last_short, restarts_lists: true, ..MESH }, Resident, Copied, List),
            ("fan", FAN, Resident, Copied, List),
            ("outlined", DrawFacts { rewrite: Rewrite::Outlined, ..MESH }, Resident, Copied, List),
            ("point sprites", DrawFacts { primitive: Primitive::PointQuads, ..MESH }, Gathered, InOrder, Strip16),
        ];
        for (name, facts, vertices, indices, assembly) in rows {
            assert_eq!(DrawPlan::choose(&facts), DrawPlan { vertices, indices, assembly }, "{name}");
        }
    }
}
