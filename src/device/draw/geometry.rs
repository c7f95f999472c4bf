//! Gets a draw's vertices and indices to the GPU.
//!
//! It goes in three steps. The buffers are *settled*, which uploads those for which that pays. [`DrawPlan::choose`] then
//! decides what is read in place and what is copied. Last, the draw is recorded as the plan says.

use std::ops::Range;

use super::assembly::{Joining, Rewrite, Topology};
use super::plan::{Assembly, DrawFacts, DrawPlan, IndexFacts, IndexPlan, VertexPlan};
use super::streams::Feed;
use super::{Call, IndexSource};
use crate::device::Device;
use crate::error::{Error, Result};
use crate::gpu::render_state::IndexFormat;
use crate::gpu::{BufferSource, Draw};
use crate::resource::{BufferRead, Indices};
use crate::shader::binding::{Primitive, SampleCounting};
use crate::state::Stream;
use crate::sys::*;

/// The most that one draw may copy.
const MAX_COPIED_BYTES: u64 = 192 << 20;
/// A vertex that is fetched from anywhere in a buffer misses the cache, which costs as much as copying this many bytes.
const GATHER_RENT: u64 = 256;

/// A draw whose buffers are settled.
struct Settled<'a> {
    call: &'a Call<'a>,
    facts: DrawFacts,
    plan: DrawPlan,
    instances: u32,
    stream_count: usize,
    /// A bit for each of the program's streams that can be read on the GPU.
    resident_streams: u32,
}

impl Device {
    /// The steps are all inlined here, so that a draw's facts stay in registers.
    #[inline(never)]
    pub(super) fn draw_geometry(&mut self, call: &Call) -> Result {
        let is_plain = self.draw.is_plain && self.gpu.sample_counting() == SampleCounting::None;
        if !is_plain {
            return if self.needs_culling(call) { self.cull_and_draw(call) } else { self.draw_with_extras(call) };
        }
        // Nearly every draw has one stream. Saying so here lets the compiler drop each loop over them.
        if self.draw.streams.len() == 1 { self.draw_plain(call, 1) } else { self.draw_several_streams(call) }
    }

    #[inline(never)]
    fn draw_several_streams(&mut self, call: &Call) -> Result {
        self.draw_plain(call, self.draw.streams.len())
    }

    #[inline(always)]
    fn draw_plain(&mut self, call: &Call, stream_count: usize) -> Result {
        if let Some(settled) = self.settle(call, stream_count) {
            self.record(&settled)?;
            if self.draw.footprint_slots != 0 {
                self.add_footprints(call);
            }
            self.gpu.flush_if_large();
        }
        Ok(())
    }

    /// Whether a draw with the prepared state needs none of [`Self::draw_with_extras`] or culling on the CPU.
    pub(super) fn is_plain(&self, corners: u32) -> bool {
        let is_outlined = corners == 3 && self.draw.key.surroundings.primitive != Primitive::Triangles;
        !is_outlined && self.draw.snapshots.is_empty() && !self.draw.raster.has_sample_passes()
    }

    #[cold]
    fn cull_and_draw(&mut self, call: &Call) -> Result {
        let count = self.drawable_count(call);
        let kept = if count > 0 { self.unculled_triangles(call, count) } else { None };
        let Some(kept) = kept else { return self.draw_with_extras(call) };
        let indices = Indices::Long(&kept);
        let source = IndexSource { indices, bounds: indices.bounds(), buffer: None, first: 0 };
        let topology = Topology { corners: 3, joining: Joining::List };
        self.draw_with_extras(&Call { topology, count: indices.count(), indices: Some(source), ..*call })
    }

    /// A draw that samples its own target, is counted by its shader, or is drawn once for each sample.
    #[inline(never)]
    fn draw_with_extras(&mut self, call: &Call) -> Result {
        let Some(settled) = self.settle(call, self.draw.streams.len()) else { return Ok(()) };
        let has_snapshots = !self.draw.snapshots.is_empty();
        if has_snapshots {
            self.patch_snapshots(call);
        }
        let record = |device: &mut Self| device.for_each_sample_pass(|device| device.record(&settled));
        match self.gpu.sample_counting() {
            SampleCounting::None => record(self)?,
            counting => self.record_counted(counting, record)?,
        }
        if has_snapshots {
            self.outdate_snapshots(call);
        }
        if self.draw.footprint_slots != 0 {
            self.add_footprints(call);
        }
        self.gpu.flush_if_large();
        Ok(())
    }

    #[inline(always)]
    fn rewrite(&self, call: &Call) -> Rewrite {
        let key = &self.draw.key;
        if key.surroundings.primitive == Primitive::Lines && call.topology.corners == 3 {
            Rewrite::Outlined
        } else if key.flat_shading && key.surroundings.last_vertex_provokes {
            Rewrite::Turned
        } else {
            Rewrite::None
        }
    }

    /// How many of the call's vertices the buffers hold, in whole primitives.
    #[inline(always)]
    fn drawable_count(&self, call: &Call) -> u32 {
        if call.indices.is_some() || call.user.is_some() {
            return call.count;
        }
        let per_vertex = self.draw.streams.iter().filter(|stream_plan| stream_plan.divisor.is_none());
        let held = per_vertex
            .map(|stream_plan| stream_plan.vertices_held(stream_plan.stream(&self.state)))
            .fold(u32::MAX.into(), u64::min);
        call.topology.trim(held.saturating_sub(call.base as u64).min(call.count.into()) as u32)
    }

    /// `None` if there is nothing to draw.
    #[inline(always)]
    fn settle<'a>(&mut self, call: &'a Call, stream_count: usize) -> Option<Settled<'a>> {
        let count = self.drawable_count(call);
        if count == 0 {
            return None;
        }
        let support = &self.gpu.support().transfer;
        let mut facts = DrawFacts {
            topology: call.topology,
            count,
            base: call.base,
            indices: call.indices.as_ref().map(|source| IndexFacts {
                format: source.indices.format(),
                bounds: source.bounds,
                can_be_resident: source.buffer.is_some(),
            }),
            primitive: self.draw.key.surroundings.primitive,
            rewrite: self.rewrite(call),
            vertices_are_resident: call.indices.is_some() || stream_count > 0,
            has_base_vertex: support.has_base_vertex,
            restarts_lists: support.restarts_lists,
        };
        let instances = call.instances;
        let resident_streams = self.settle_streams(&mut facts, instances, stream_count);
        let mut plan = DrawPlan::choose(&facts);
        if let (Some(source), Some(indices)) = (&call.indices, &mut facts.indices)
            && plan.indices == IndexPlan::Resident
            && !self.settle_indices(source)
        {
            indices.can_be_resident = false;
            plan = DrawPlan::choose(&facts);
        }
        Some(Settled { call, facts, plan, instances, stream_count, resident_streams })
    }

    /// Returns a bit for each stream that can be read on the GPU.
    #[inline(always)]
    fn settle_streams(&mut self, facts: &mut DrawFacts, instances: u32, stream_count: usize) -> u32 {
        let count = facts.count;
        let (vertices, is_sparse) = match facts.indices {
            Some(IndexFacts { bounds, .. }) => {
                let vertices = facts.base + i64::from(bounds.lowest)..facts.base + i64::from(bounds.highest) + 1;
                (vertices, bounds.is_sparse(count))
            }
            None => (facts.base..facts.base + i64::from(count), false),
        };
        let mut resident_streams = 0;
        for (slot, stream_plan) in self.draw.streams[..stream_count].iter().enumerate() {
            let stream = stream_plan.stream(&self.state);
            let (elements, is_gathered) = match stream_plan.divisor {
                None => (vertices.clone(), is_sparse),
                Some(1) => (0..instances.into(), false),
                // wgpu has no other divisor.
                Some(_) => continue,
            };
            let rent = if is_gathered {
                u64::from(count) * GATHER_RENT
            } else {
                (elements.end - elements.start) as u64 * u64::from(stream.stride)
            };
            if let Some(buffer) = &stream.buffer
                && let Some(reading) = stream_plan.reading(stream, buffer, &elements, rent)
                // wgpu refuses to read an instance that the buffer lacks.
                && !(reading.overruns && stream_plan.divisor.is_some())
                && buffer.settle(&mut self.gpu, &reading)
            {
                resident_streams |= 1 << slot;
            } else if stream_plan.divisor.is_none() {
                facts.vertices_are_resident = false;
            }
        }
        if facts.vertices_are_resident && stream_count > 1 {
            // Two streams may share a buffer, and settling the later one may have evicted it.
            let mut per_vertex = self.draw.streams.iter().filter(|stream_plan| stream_plan.divisor.is_none());
            let is_resident =
                |stream: &Stream| stream.buffer.as_ref().is_some_and(|buffer| buffer.resident().is_some());
            facts.vertices_are_resident = per_vertex.all(|stream_plan| is_resident(stream_plan.stream(&self.state)));
        }
        resident_streams
    }

    #[inline(always)]
    fn settle_indices(&mut self, source: &IndexSource) -> bool {
        let Some(buffer) = source.buffer else { return false };
        let index_bytes = source.indices.format().byte_size();
        let start = source.first * index_bytes;
        let length = source.indices.count() * index_bytes;
        // Copied indices have 32 bits each.
        let rent = u64::from(source.indices.count()) * 4;
        buffer.settle(&mut self.gpu, &BufferRead { bytes: start..start + length, overruns: false, rent, alignment: 4 })
    }

    #[inline(always)]
    fn record(&mut self, settled: &Settled) -> Result {
        let Settled { call, facts, plan, instances, .. } = *settled;
        self.bind(plan.assembly)?;
        let first_vertex = self.bind_streams(settled)?;
        // What turns one of the call's vertex numbers into the GPU's.
        let shift = match (plan.vertices, &call.indices) {
            (VertexPlan::Resident, _) => first_vertex.wrapping_add(call.base as u32),
            (VertexPlan::Range { .. }, Some(source)) => first_vertex.wrapping_sub(source.bounds.lowest),
            (VertexPlan::Range { .. } | VertexPlan::Gathered, _) => first_vertex,
        };
        let is_list = plan.assembly == Assembly::List;
        let draw = match plan.indices {
            IndexPlan::None if facts.primitive == Primitive::PointQuads => {
                Draw { elements: 0..4, base_vertex: None, instances: facts.count * instances, is_list }
            }
            IndexPlan::None => Draw { elements: shift..shift + facts.count, base_vertex: None, instances, is_list },
            IndexPlan::Resident => {
                let first = self.bind_resident_indices(call);
                Draw {
                    elements: first..first + facts.count,
                    base_vertex: Some(shift.cast_signed()),
                    instances,
                    is_list,
                }
            }
            IndexPlan::Copied => {
                Draw { elements: self.copy_indices(settled, shift), base_vertex: Some(0), instances, is_list }
            }
        };
        self.gpu.draw(draw);
        Ok(())
    }

    /// Returns the number that the call's first index has for the GPU.
    #[inline(always)]
    fn bind_resident_indices(&mut self, call: &Call) -> u32 {
        let Some(source) = &call.indices else { return 0 };
        let Some(resident) = source.buffer.and_then(|buffer| buffer.resident()) else { return 0 };
        let format = source.indices.format();
        self.gpu.set_indices(BufferSource::Resident(&resident), format);
        resident.start() / format.byte_size() + source.first
    }

    /// Writes the draw as a list into the arena, and returns where.
    #[inline(always)]
    fn copy_indices(&mut self, settled: &Settled, shift: u32) -> Range<u32> {
        let DrawFacts { topology, count, rewrite, .. } = settled.facts;
        self.gpu.set_indices(BufferSource::Arena, IndexFormat::Uint32);
        let list = &mut self.gpu.arena().indices;
        let start = list.len() as u32;
        let indices = settled.call.indices.as_ref().map(|source| source.indices);
        let indices = indices.filter(|_| settled.plan.vertices != VertexPlan::Gathered);
        match indices {
            Some(Indices::Short(all)) => {
                topology.append_list(
                    count,
                    rewrite,
                    |nth| shift.wrapping_add(u16::from_le_bytes(all[nth]).into()),
                    list,
                );
            }
            Some(Indices::Long(all)) => {
                topology.append_list(count, rewrite, |nth| shift.wrapping_add(u32::from_le_bytes(all[nth])), list);
            }
            None => topology.append_list(count, rewrite, |nth| shift.wrapping_add(nth as u32), list),
        }
        let end = list.len() as u32;
        self.gpu.arena().note_indices((end - start) as usize);
        if let Some(indices) = indices {
            self.gpu.statistics.buffer_bytes_uploaded += u64::from(count * indices.format().byte_size());
        }
        start..end
    }

    /// Returns the number that the plan's first vertex has for the GPU: vertex 0 of a resident stream, or else the first
    /// that is copied. A stream that is alone is bound near its start, so that the next draw finds it bound already.
    #[inline(always)]
    fn bind_streams(&mut self, settled: &Settled) -> Result<u32> {
        let is_alone = settled.stream_count == 1 && !self.draw.streams[0].layout.per_instance;
        let mut first_vertex = 0;
        for slot in 0..settled.stream_count {
            let in_place = if settled.resident_streams >> slot & 1 != 0 {
                self.bind_in_place(settled, slot, is_alone)
            } else {
                None
            };
            first_vertex = match in_place {
                Some(first_vertex) => first_vertex,
                None => self.copy_stream(settled, slot, is_alone)?,
            };
        }
        Ok(first_vertex)
    }

    /// Binds a resident stream, unless the plan needs its vertices in another order.
    #[inline(always)]
    fn bind_in_place(&mut self, settled: &Settled, slot: usize, is_alone: bool) -> Option<u32> {
        let stream_plan = &self.draw.streams[slot];
        let stream = stream_plan.stream(&self.state);
        let first = match settled.plan.vertices {
            _ if stream_plan.divisor.is_some() => (settled.facts.primitive != Primitive::PointQuads).then_some(0)?,
            VertexPlan::Resident => 0,
            VertexPlan::Range { first, count } => {
                (first as u64 + u64::from(count) <= stream_plan.vertices_held(stream)).then_some(first as u32)?
            }
            VertexPlan::Gathered => return None,
        };
        let resident = stream.buffer.as_ref()?.resident()?;
        let offset = resident.start() + stream.offset + first * stream.stride;
        let skipped = if is_alone && settled.facts.has_base_vertex { offset / stream.stride } else { 0 };
        self.gpu.set_vertices(slot, BufferSource::Resident(&resident), offset - skipped * stream.stride);
        Some(skipped)
    }

    #[inline(always)]
    fn copy_stream(&mut self, settled: &Settled, slot: usize, is_alone: bool) -> Result<u32> {
        let stream_plan = &self.draw.streams[slot];
        let Settled { call, facts, instances, .. } = *settled;
        let stream = stream_plan.stream(&self.state);
        let memory = stream.buffer.as_ref().map(|buffer| buffer.bytes());
        let (bytes, offset, stride) = match (&memory, call.user) {
            (_, Some(user)) if stream_plan.layout.stream == 0 => (user.bytes, 0, user.stride),
            (Some(memory), _) => (&memory[..], stream.offset, stream.stride),
            (None, _) => (&[][..], 0, 0),
        };
        let feed = Feed {
            layout: stream_plan.layout,
            attributes: self.draw.program.as_ref().map_or(&[], |linked| &linked.program.attributes),
            buffer: stream.buffer.as_deref(),
            bytes,
            offset: offset as usize,
            stride: stride as usize,
        };

        // Points that become quads use up the GPU's instancing, so the application's is spelled out.
        let is_quads = facts.primitive == Primitive::PointQuads;
        let repeats = if is_quads { instances } else { 1 };
        let elements = match (stream_plan.divisor, settled.plan.vertices) {
            (Some(_), _) if !is_quads => u64::from(instances),
            (None, VertexPlan::Range { count, .. }) => count.into(),
            _ => u64::from(facts.count) * u64::from(repeats),
        };
        let copied_stride = u32::from(stream_plan.layout.stride);
        let copied_bytes = elements.saturating_mul(copied_stride.into());
        if copied_bytes.saturating_add(self.gpu.arena().vertices.len() as u64) > MAX_COPIED_BYTES {
            let reason =
                format_args!("the draw would copy {copied_bytes} bytes of one stream, past the limit of 192 MiB");
            return Err(Error::new(E_OUTOFMEMORY, reason));
        }
        self.gpu.statistics.buffer_bytes_uploaded += copied_bytes;

        let out = &mut self.gpu.arena().vertices;
        let first_vertex = if is_alone { (out.len() as u32).div_ceil(copied_stride) } else { 0 };
        let start = if is_alone { (first_vertex * copied_stride) as usize } else { out.len().next_multiple_of(4) };
        if start != out.len() {
            out.resize(start, 0);
        }
        match (stream_plan.divisor, settled.plan.vertices) {
            (Some(divisor), _) => {
                let sharing_one = u64::from(divisor) * if is_quads { facts.count.into() } else { 1 };
                for nth in 0..elements {
                    feed.copy(nth.checked_div(sharing_one).unwrap_or(0) as i64, 1, out);
                }
            }
            (None, VertexPlan::Range { first, count }) => feed.copy(first, count as usize, out),
            (None, VertexPlan::Resident | VertexPlan::Gathered) => {
                for _ in 0..repeats {
                    for nth in 0..facts.count as usize {
                        feed.copy(call.vertex(nth), 1, out);
                    }
                }
            }
        }
        self.gpu.arena().note_vertices(copied_bytes as usize);
        self.gpu.set_vertices(slot, BufferSource::Arena, if is_alone { 0 } else { start as u32 });
        Ok(first_vertex)
    }
}
