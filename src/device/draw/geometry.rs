//! Gets a draw's vertices and indices to the GPU: from buffers that are there, or by a copy into the batch's arena.
//!
//! Copied vertices are placed at a multiple of their stride and drawn as a list, so that neighbouring draws merge.

use arrayvec::ArrayVec;

use super::assembly::{Joining, Rewrite, Topology};
use super::{Indices, Prepared};
use crate::device::Device;
use crate::error::{Error, Result};
use crate::gpu::{BufferSource, Gpu, StreamLayout};
use crate::resource::Buffer;
use crate::shader::binding::Primitive;
use crate::state::State;
use crate::sys::*;
use crate::vertex::Element;

/// The most that one draw may copy.
const MAX_COPIED_BYTES: u64 = 192 << 20;
/// Up to this many vertices, a strip is drawn as a list and copied vertices take copied indices.
const SMALL_DRAW: u32 = 96;
const COUNT_BITS: u32 = !(D3DSTREAMSOURCE_INDEXEDDATA | D3DSTREAMSOURCE_INSTANCEDATA);

#[derive(Clone, Copy)]
pub struct UserVertices<'a> {
    pub bytes: &'a [u8],
    pub stride: u32,
}

pub struct Call<'a> {
    pub topology: Topology,
    /// The first vertex, or what is added to each index.
    pub base: i64,
    pub count: u32,
    pub user: Option<UserVertices<'a>>,
    /// With the first index.
    pub index_buffer: Option<(&'a Buffer, u32)>,
}

#[derive(Clone, Copy)]
pub struct StreamPlan {
    pub layout: StreamLayout,
    /// To the end of the last attribute that is read.
    span: u32,
    /// For instance data, how many instances share an element.
    divisor: Option<u32>,
}

pub fn plan_streams(draw: &mut Prepared, state: &State, gpu: &Gpu) {
    let attributes = draw.program.iter().flat_map(|linked| &linked.program.attributes);
    let used = attributes.clone().fold(0, |mask, element| mask | 1 << element.stream);
    let plan = |index: usize| {
        let (stream, own) =
            (&state.streams[index], attributes.clone().filter(|element| usize::from(element.stream) == index));
        let span = own.clone().map(Element::end).max().unwrap_or(0);
        let stride = if index == 0 && state.user_stride > 0 { state.user_stride } else { stream.stride };
        let repacked = stride % 4 != 0 || stride < span || stride > gpu.support().limits.max_vertex_buffer_array_stride;
        let stride = if repacked { own.map(|element| element.kind.size()).sum() } else { stride } as u16;
        let divisor = (stream.frequency & D3DSTREAMSOURCE_INSTANCEDATA != 0).then_some(stream.frequency & COUNT_BITS);
        let per_instance = divisor.is_some() || draw.key.surroundings.primitive == Primitive::PointQuads;
        StreamPlan { layout: StreamLayout { stream: index as u8, per_instance, repacked, stride }, span, divisor }
    };
    draw.streams = crate::bits::bits(used).map(plan).collect();
}

/// One stream's bytes, as a draw finds them.
struct Feed<'a> {
    plan: StreamPlan,
    buffer: Option<&'a Buffer>,
    bytes: &'a [u8],
    offset: usize,
    stride: usize,
}

impl Feed<'_> {
    /// Appends `count` vertices from `first` on. Bytes that the buffer lacks are 0.
    #[inline]
    fn copy(&self, first: i64, count: usize, attributes: &[Element], out: &mut Vec<u8>) {
        let start = usize::try_from(first)
            .map_or(usize::MAX, |first| first.saturating_mul(self.stride).saturating_add(self.offset));
        if !self.plan.layout.repacked {
            return self.copy_bytes(start, count * self.stride, out);
        }
        for vertex in (0..count).map(|nth| start.saturating_add(nth.saturating_mul(self.stride))) {
            for element in attributes.iter().filter(|element| element.stream == self.plan.layout.stream) {
                self.copy_bytes(vertex.saturating_add(element.offset.into()), element.kind.size() as usize, out);
            }
        }
    }

    #[inline]
    fn copy_bytes(&self, start: usize, length: usize, out: &mut Vec<u8>) {
        let (at, present) = (out.len(), self.bytes.get(start..).unwrap_or_default());
        out.extend_from_slice(&present[..length.min(present.len())]);
        if present.len() < length {
            out.resize(at + length, 0);
        }
        if let Some(clipped) =
            self.buffer.map(|buffer| buffer.clipped.borrow()).filter(|it| !it.is_empty() && !present.is_empty())
        {
            clipped.patch(start, &mut out[at..]);
        }
    }
}

/// How many vertices a stream's buffer holds from its offset on.
#[inline]
fn available(plan: &StreamPlan, state: &State) -> u64 {
    let stream = &state.streams[usize::from(plan.layout.stream)];
    let Some(buffer) = &stream.buffer else { return u64::MAX };
    let Some(rest) = buffer.desc.size.checked_sub(stream.offset.saturating_add(plan.span.min(stream.stride.max(4))))
    else {
        return 0;
    };
    rest.checked_div(stream.stride).map_or(u64::MAX, |more| u64::from(more) + 1)
}

/// Which vertices of the streams a draw is given.
#[derive(Clone, Copy, PartialEq)]
enum Window {
    /// All of them, where they are.
    Resident,
    Range {
        first: i64,
        count: u32,
    },
    /// One for each index, in order.
    Gathered,
}

impl Device {
    #[inline]
    pub(super) fn draw_geometry(&mut self, call: Call, indices: Option<Indices>) -> Result {
        match indices {
            None => self.draw_numbered(call, None, |nth| nth as u32),
            Some(Indices::Short(all)) => self.draw_numbered(call, indices, |nth| u16::from_le_bytes(all[nth]).into()),
            Some(Indices::Long(all)) => self.draw_numbered(call, indices, |nth| u32::from_le_bytes(all[nth])),
        }?;
        self.gpu.flush_if_large();
        Ok(())
    }

    /// Uploads the streams for which that pays, and returns a bit for each that can be drawn where it is.
    #[inline]
    fn settle_streams(&mut self, vertices: u32, instances: u32) -> u32 {
        let mut resident = 0;
        for (slot, plan) in self.draw.streams.iter().enumerate() {
            let stream = &self.state.streams[usize::from(plan.layout.stream)];
            let Some(buffer) =
                stream.buffer.as_ref().filter(|_| !plan.layout.repacked && stream.offset.is_multiple_of(4))
            else {
                continue;
            };
            let fits =
                plan.divisor.is_none_or(|divisor| divisor == 1 && available(plan, &self.state) >= instances.into());
            let drawn = u64::from(if plan.divisor.is_some() { instances } else { vertices }) * u64::from(stream.stride);
            let holds_one = stream.offset.saturating_add(plan.span) <= buffer.desc.size;
            resident |= u32::from(fits && holds_one && buffer.settle(&mut self.gpu, drawn)) << slot;
        }
        resident
    }

    fn draw_numbered(
        &mut self,
        mut call: Call,
        indices: Option<Indices>,
        index_at: impl Fn(usize) -> u32 + Copy,
    ) -> Result {
        let (around, frequency) = (&self.draw.key.surroundings, self.state.streams[0].frequency);
        let is_quads = around.primitive == Primitive::PointQuads;
        let rewrite = match around.primitive {
            Primitive::Lines if call.topology.corners == 3 => Rewrite::Outlined,
            _ if around.last_vertex_provokes && self.draw.key.flat_shading => Rewrite::Turned,
            _ => Rewrite::None,
        };
        let takes_strips = around.primitive != Primitive::Points;
        let has_instances =
            indices.is_some() && frequency & D3DSTREAMSOURCE_INDEXEDDATA != 0 && self.state.has_instance_data();
        let instances = if has_instances { (frequency & COUNT_BITS).max(1) } else { 1 };
        let per_vertex = self.draw.streams.iter().filter(|plan| plan.divisor.is_none());
        let vertices_held = || per_vertex.clone().map(|plan| available(plan, &self.state)).min().unwrap_or(u64::MAX);
        if indices.is_none() && call.user.is_none() {
            call.count =
                vertices_held().min(u32::MAX.into()).saturating_sub(call.base as u64).min(call.count.into()) as u32;
        }
        let count = call.topology.trim(call.count);
        if count == 0 {
            return Ok(());
        }
        // wgpu restarts a strip at the highest index, and OpenGL anything.
        let may_restart = matches!(indices, Some(Indices::Short(all))
            if (call.topology.joining == Joining::Strip || around.last_vertex_provokes) && vertices_held() > 0xffff && all.contains(&[0xff; 2]));

        let resident = self.settle_streams(count, instances);
        let is_all_resident = self
            .draw
            .streams
            .iter()
            .enumerate()
            .all(|(slot, plan)| plan.divisor.is_some() || resident >> slot & 1 != 0);
        let (window, lowest) = match indices {
            _ if is_all_resident && !is_quads && (indices.is_some() || !self.draw.streams.is_empty()) => {
                (Window::Resident, 0)
            }
            None => (Window::Range { first: call.base, count }, 0),
            Some(_) => {
                let (low, high) = (0..count as usize)
                    .map(index_at)
                    .fold((u32::MAX, 0), |(low, high), it| (low.min(it), high.max(it)));
                let first = call.base + i64::from(low);
                if is_quads || first < 0 || high - low >= 2 * count {
                    (Window::Gathered, 0)
                } else {
                    (Window::Range { first, count: high - low + 1 }, low)
                }
            }
        };
        let is_large = count > SMALL_DRAW;
        let is_list = call.topology.joining == Joining::List;
        let mut is_native = rewrite == Rewrite::None
            && (is_list || call.topology.joining == Joining::Strip && is_large && takes_strips);
        let mut index_buffer = None;
        if let Some(indices) = indices.filter(|_| window != Window::Gathered) {
            let index_size = if matches!(indices, Indices::Short(_)) { 2 } else { 4 };
            let has_base = self.gpu.support().downlevel.contains(wgpu::DownlevelFlags::BASE_VERTEX);
            let is_wanted = is_native
                && !may_restart
                && if window == Window::Resident { has_base || call.base == 0 } else { has_base && is_large };
            index_buffer = call
                .index_buffer
                .filter(|(buffer, _)| is_wanted && buffer.settle(&mut self.gpu, u64::from(count) * index_size));
            is_native = index_buffer.is_some();
            self.gpu.statistics.buffer_bytes_uploaded += u64::from(count) * index_size * u64::from(!is_native);
        }
        let is_long = matches!(indices, Some(Indices::Long(_)));
        self.bind(if is_quads { 1 } else { usize::from(is_native && !is_list) << u32::from(is_long) })?;

        let first_slot = self.bind_streams(&call, window, resident, [count, instances], index_at)?;
        let gpu = &mut self.gpu;
        let shift = if window == Window::Resident { call.base as u32 } else { first_slot.wrapping_sub(lowest) };
        if is_quads {
            gpu.draw(0..4, None, count * instances, false);
        } else if let Some((buffer, first)) = index_buffer {
            let format = if is_long { wgpu::IndexFormat::Uint32 } else { wgpu::IndexFormat::Uint16 };
            buffer.resident().iter().for_each(|resident| gpu.set_indices(BufferSource::Resident(resident), format));
            gpu.draw(first..first + count, Some(shift.cast_signed()), instances, is_list);
        } else if is_native {
            gpu.draw(shift..shift + count, None, instances, is_list);
        } else {
            gpu.set_indices(BufferSource::Arena, wgpu::IndexFormat::Uint32);
            let list = &mut gpu.arena().indices;
            let start = list.len() as u32;
            match window {
                Window::Gathered => call.topology.append_list(count, rewrite, |nth| shift + nth as u32, list),
                _ => call.topology.append_list(count, rewrite, |nth| shift.wrapping_add(index_at(nth)), list),
            }
            let end = list.len() as u32;
            gpu.draw(start..end, Some(0), instances, true);
        }
        Ok(())
    }

    /// Returns the number that the window's first vertex has for the GPU.
    #[inline]
    fn bind_streams(
        &mut self,
        call: &Call,
        window: Window,
        resident: u32,
        [count, instances]: [u32; 2],
        index_at: impl Fn(usize) -> u32,
    ) -> Result<u32> {
        let (gpu, plans): (_, &ArrayVec<_, 16>) = (&mut self.gpu, &self.draw.streams);
        let is_quads = self.draw.key.surroundings.primitive == Primitive::PointQuads;
        // Points that become quads use up the GPU's instancing, so the application's is spelled out.
        let repeats = if is_quads { instances } else { 1 };
        for (slot, plan) in plans.iter().enumerate() {
            let stream = &self.state.streams[usize::from(plan.layout.stream)];
            let first_in_place = match window {
                _ if plan.divisor.is_some() => (!is_quads).then_some(0),
                Window::Resident => Some(0),
                Window::Range { first, count } => {
                    (first as u64 + u64::from(count) <= available(plan, &self.state)).then_some(first as u64)
                }
                Window::Gathered => None,
            };
            if resident >> slot & 1 != 0
                && let (Some(first), Some(buffer)) = (first_in_place, &stream.buffer)
            {
                let offset = u64::from(stream.offset) + first * u64::from(stream.stride);
                buffer
                    .resident()
                    .iter()
                    .for_each(|resident| gpu.set_vertices(slot, BufferSource::Resident(resident), offset));
                continue;
            }

            let memory = stream.buffer.as_ref().map(|buffer| buffer.bytes());
            let feed = match (&memory, call.user) {
                (Some(memory), _) => Feed {
                    plan: *plan,
                    buffer: stream.buffer.as_deref(),
                    bytes: memory,
                    offset: stream.offset as usize,
                    stride: stream.stride as usize,
                },
                (None, user) => Feed {
                    plan: *plan,
                    buffer: None,
                    bytes: user.map_or(&[], |it| it.bytes),
                    offset: 0,
                    stride: user.map_or(0, |it| it.stride as usize),
                },
            };
            let elements = match (plan.divisor, window) {
                (Some(_), _) if !is_quads => u64::from(instances),
                (None, Window::Range { count, .. }) => count.into(),
                _ => u64::from(count) * u64::from(repeats),
            };
            let (stride, bytes) = (u32::from(plan.layout.stride), elements.saturating_mul(plan.layout.stride.into()));
            if bytes + gpu.arena().vertices.len() as u64 > MAX_COPIED_BYTES {
                return Err(Error::new(
                    E_OUTOFMEMORY,
                    format_args!("the draw would copy {bytes} bytes of one stream, past the limit of 192 MiB"),
                ));
            }
            gpu.statistics.buffer_bytes_uploaded += bytes;
            let (out, is_alone) = (&mut gpu.arena().vertices, plans.len() == 1 && !plan.layout.per_instance);
            let first_slot = (out.len() as u32).div_ceil(stride);
            let start = if is_alone { (first_slot * stride) as usize } else { out.len().next_multiple_of(4) };
            out.resize(start, 0);
            let attributes = self.draw.program.as_ref().map_or(&[][..], |linked| &linked.program.attributes);
            match (plan.divisor, window) {
                (Some(divisor), _) => {
                    let run = u64::from(divisor) * if is_quads { count.into() } else { 1 };
                    (0..elements)
                        .for_each(|nth| feed.copy(nth.checked_div(run).unwrap_or(0) as i64, 1, attributes, out));
                }
                (None, Window::Range { first, count }) => feed.copy(first, count as usize, attributes, out),
                _ => (0..repeats)
                    .flat_map(|_| 0..count as usize)
                    .for_each(|nth| feed.copy(call.base + i64::from(index_at(nth)), 1, attributes, out)),
            }
            gpu.set_vertices(slot, BufferSource::Arena, if is_alone { 0 } else { start as u64 });
            if is_alone {
                return Ok(first_slot);
            }
        }
        Ok(0)
    }
}
