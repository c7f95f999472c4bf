//! The draw calls.
//!
//! A draw has two halves. `prepare.rs` works out what the state comes to: attachments, textures, a program and a pipeline.
//! That is kept in [`Prepared`] from draw to draw, and only its dirty parts are worked out again. `geometry.rs` then gets
//! this call's vertices and indices to the GPU, and records the draw.

mod assembly;
mod counting;
mod feedback;
mod footprint;
mod framebuffer;
mod geometry;
mod guess;
mod pipeline;
mod plan;
mod positions;
mod prepare;
mod raster;
mod streams;
mod textures;

use std::rc::Rc;
use std::sync::Arc;

use arrayvec::ArrayVec;
use d3d9_wgpu_data::change::update;

use super::Device;
use crate::adapter::MAX_PRIMITIVES;
use crate::error::{Result, invalid};
use crate::gpu::render_state::IndexFormat;
use crate::gpu::{Framebuffer, LinkedProgram, Pipeline, PipelineKey, TextureBinding, Viewport};
use crate::resource::{Buffer, IndexBounds, Indices};
use crate::shader::ProgramKey;
use crate::shader::binding::SAMPLER_SLOTS;
use crate::state::Dirty;
use crate::sys::*;
use assembly::Topology;
pub use guess::Newcomers;
use streams::StreamPlan;

#[derive(Default)]
pub struct Prepared {
    key: ProgramKey,
    /// The slots that the stages may sample.
    samplers: u32,
    /// The slots that `textures` and the key were last filled for.
    bound_samplers: u32,
    textures: [Option<TextureBinding>; SAMPLER_SLOTS],
    /// The sampling class and the level of detail that each of `textures` was described for.
    texture_classes: [(u64, u32); SAMPLER_SLOTS],
    /// The slots whose textures want to know what each draw reads.
    footprint_slots: u32,
    snapshots: feedback::Snapshots,
    framebuffer: Framebuffer,
    /// Whether the depth buffer is attached only for the draws that use it.
    depth_is_special: bool,
    program: Option<Arc<LinkedProgram>>,
    /// By stage, the state that its uniforms follow.
    uniform_inputs: [Dirty; 2],
    /// The stride of the vertices that stand in for stream 0 in an `UP` draw, and 0 in other draws.
    user_stride: u32,
    streams: ArrayVec<StreamPlan, 16>,
    pipeline_key: PipelineKey,
    /// For lists, and for strips of 16-bit and of 32-bit indices.
    pipelines: [Option<Rc<Pipeline>>; 3],
    /// `None` if no pixel can be drawn.
    viewport: Option<(Viewport, [u32; 4])>,
    raster: raster::Raster,
    /// The vertices of one primitive, as the application drew them. `None` while the rest is not valid.
    corners: Option<u32>,
    /// The state that may change with nothing more to do than to bind it, as constants do between most draws.
    needs_no_working_out: Dirty,
    /// Whether a draw can take the short way through `geometry.rs`.
    is_plain: bool,
    bound_assembly: plan::Assembly,
    /// What has been worked out and not yet given to the GPU.
    not_yet_bound: Dirty,
    /// Of the GPU, when everything was last bound.
    epoch: u64,
}

impl Prepared {
    /// The state must be made dirty too.
    pub fn let_go_of_textures(&mut self) {
        self.textures = Default::default();
        self.snapshots.clear();
    }
}

type UserBytes<'bytes, 'closure> = dyn Fn(usize) -> &'bytes [u8] + 'closure;

/// One of the four draw calls, with its arguments checked.
struct Call<'a> {
    topology: Topology,
    /// The first vertex, or what is added to each index.
    base: i64,
    /// Of vertices or indices. They make whole primitives.
    count: u32,
    instances: u32,
    indices: Option<IndexSource<'a>>,
    /// What stands in for stream 0 in an `UP` draw.
    user: Option<UserVertices<'a>>,
}

struct IndexSource<'a> {
    indices: Indices<'a>,
    bounds: IndexBounds,
    /// `None` in an `UP` draw.
    buffer: Option<&'a Buffer>,
    /// Where in `buffer` the indices start.
    first: u32,
}

#[derive(Clone, Copy)]
struct UserVertices<'a> {
    bytes: &'a [u8],
    stride: u32,
}

impl Call<'_> {
    /// The number, in the streams, of the `nth` vertex that is drawn.
    #[inline]
    fn vertex(&self, nth: usize) -> i64 {
        self.base + i64::from(self.indices.as_ref().map_or(nth as u32, |source| source.indices.get(nth)))
    }
}

#[inline]
fn index_format(format: D3DFORMAT) -> Result<IndexFormat> {
    match format {
        D3DFMT_INDEX16 => Ok(IndexFormat::Uint16),
        D3DFMT_INDEX32 => Ok(IndexFormat::Uint32),
        _ => Err(invalid!("the index format {format} is neither D3DFMT_INDEX16 nor D3DFMT_INDEX32")),
    }
}

pub fn index_size(format: D3DFORMAT) -> Result<usize> {
    Ok(index_format(format)?.byte_size() as usize)
}

#[inline]
fn check_primitives(kind: D3DPRIMITIVETYPE, primitives: u32) -> Result<(Topology, u32)> {
    let topology = Topology::new(kind).ok_or_else(|| invalid!("PrimitiveType {kind} is not a D3DPRIMITIVETYPE"))?;
    if primitives > MAX_PRIMITIVES {
        return Err(invalid!("PrimitiveCount {primitives} is past MaxPrimitiveCount, {MAX_PRIMITIVES}"));
    }
    Ok((topology, topology.vertices(primitives)))
}

impl Device {
    pub fn draw_primitives(&mut self, kind: D3DPRIMITIVETYPE, first: u32, primitives: u32) -> Result {
        let (topology, count) = check_primitives(kind, primitives)?;
        if self.prepare(topology, count, 0)? {
            self.draw_geometry(&Call { topology, base: first.into(), count, instances: 1, indices: None, user: None })?;
        }
        Ok(())
    }

    pub fn draw_indexed(&mut self, kind: D3DPRIMITIVETYPE, base: i32, first: u32, primitives: u32) -> Result {
        let (topology, count) = check_primitives(kind, primitives)?;
        if !self.prepare(topology, count, 0)? {
            return Ok(());
        }
        // Windows draws nothing and reports no error (Wine's `test_draw_primitive`).
        let Some(buffer) = self.state.indices.clone() else { return Ok(()) };
        let bytes = buffer.bytes();
        let format = index_format(buffer.desc.format)?;
        let held = Indices::new(format, &bytes, first, count).count();
        let count = if held == count { count } else { topology.trim(held) };
        if count == 0 {
            return Ok(());
        }
        let indices = Indices::new(format, &bytes, first, count);
        let source = IndexSource { indices, bounds: buffer.index_bounds(first, indices), buffer: Some(&buffer), first };
        let instances = self.instances();
        self.draw_geometry(&Call { topology, base: base.into(), count, instances, indices: Some(source), user: None })
    }

    /// Each closure gives the application's bytes once it is told how many are needed.
    pub fn draw_user<'a>(
        &mut self,
        kind: D3DPRIMITIVETYPE,
        primitives: u32,
        indices: Option<(D3DFORMAT, &UserBytes<'a, '_>)>,
        vertices: impl FnOnce(usize) -> &'a [u8],
        stride: u32,
    ) -> Result {
        let (topology, count) = check_primitives(kind, primitives)?;
        let mut source = None;
        if let Some((format, bytes)) = indices {
            let indices = Indices::new(index_format(format)?, bytes(count as usize * index_size(format)?), 0, count);
            source = Some(IndexSource { indices, bounds: indices.bounds(), buffer: None, first: 0 });
        }
        let reached = match &source {
            Some(source) if count > 0 => u64::from(source.bounds.highest) + 1,
            _ => count.into(),
        };
        let length = reached * u64::from(stride);
        if stride == 0 || length > i32::MAX as u64 {
            return Err(invalid!("VertexStreamZeroStride {stride} is 0, or {reached} such vertices are past 2 GiB"));
        }
        // Windows unbinds these even if it then refuses the draw (Wine's `test_draw_primitive`).
        if self.state.streams[0].buffer.is_some() {
            self.state.set_stream(0, None, 0, self.state.streams[0].stride);
        }
        if indices.is_some() {
            self.state.set_indices(None);
        }
        if self.prepare(topology, count, stride)? {
            let user = Some(UserVertices { bytes: vertices(length as usize), stride });
            let instances = if source.is_some() { self.instances() } else { 1 };
            self.draw_geometry(&Call { topology, base: 0, count, instances, indices: source, user })?;
        }
        self.state.streams[0].offset = 0;
        self.state.streams[0].stride = 0;
        Ok(())
    }

    /// Of an indexed draw. No other has instances.
    #[inline]
    fn instances(&self) -> u32 {
        let frequency = self.state.streams[0].frequency;
        let is_instanced = frequency & D3DSTREAMSOURCE_INDEXEDDATA != 0 && self.state.has_instance_data();
        if is_instanced { (frequency & streams::COUNT_BITS).max(1) } else { 1 }
    }

    /// Says whether there is anything to draw. `user_stride` is 0 except in an `UP` draw.
    #[inline(always)]
    fn prepare(&mut self, topology: Topology, count: u32, user_stride: u32) -> Result<bool> {
        if self.state.declaration.is_none() {
            return Err(invalid!("no vertex declaration or FVF is set"));
        }
        if update(&mut self.draw.user_stride, user_stride) {
            self.state.dirty |= Dirty::LAYOUT | Dirty::STREAMS;
        }
        self.gpu.statistics.draws_asked += 1;
        if count == 0 || !self.is_working() {
            return Ok(false);
        }
        if self.draw.epoch != self.gpu.epoch() {
            self.draw.snapshots.clear();
            self.state.dirty |= Dirty::TARGETS;
        }
        let dirty = self.state.dirty;
        if self.draw.corners != Some(topology.corners) || !self.draw.needs_no_working_out.contains(dirty) {
            self.making_room(|device| device.work_out(topology.corners))?;
        } else {
            self.draw.not_yet_bound |= dirty;
            self.state.dirty = Dirty::empty();
        }
        Ok(self.draw.viewport.is_some())
    }
}
