//! The draw calls. What the state comes to is kept from draw to draw, and only its dirty parts are worked out again.

mod assembly;
mod framebuffer;
mod geometry;
mod pipeline;
mod prepare;
mod textures;

use std::rc::Rc;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::Device;
use crate::adapter::MAX_PRIMITIVES;
use crate::error::{Error, Result, invalid};
use crate::gpu::{Framebuffer, LinkedProgram, Pipeline, PipelineKey, TextureBinding, Viewport};
use crate::shader::ProgramKey;
use crate::shader::binding::SAMPLER_SLOTS;
use crate::state::Dirty;
use crate::sys::*;
use assembly::Topology;
use geometry::{Call, StreamPlan, UserVertices};

#[derive(Default)]
pub struct Prepared {
    key: ProgramKey,
    /// The slots that the stages may sample.
    samplers: u32,
    /// The slots that `textures` and the key were last filled for.
    bound_samplers: u32,
    textures: [Option<TextureBinding>; SAMPLER_SLOTS],
    /// Whether a texture is a copy of a target, which each draw makes stale.
    has_feedback: bool,
    framebuffer: Framebuffer,
    /// Whether the depth buffer is attached only for the draws that use it.
    depth_is_special: bool,
    program: Option<Arc<LinkedProgram>>,
    /// By stage, the state that its uniforms follow.
    uniform_inputs: [u32; 2],
    streams: ArrayVec<StreamPlan, 16>,
    pipeline_key: PipelineKey,
    /// For lists, and for strips of 16-bit and of 32-bit indices.
    pipelines: [Option<Rc<Pipeline>>; 3],
    /// `None` if no pixel can be drawn.
    viewport: Option<(Viewport, [u32; 4])>,
    position_offset: [f32; 4],
    /// The vertices of one primitive, as the application drew them.
    corners: u32,
    bound_variant: usize,
    /// What has been worked out and not yet given to the GPU.
    unbound: u32,
    /// Of the GPU, when everything was last bound.
    epoch: u64,
}

type UserBytes<'bytes, 'closure> = dyn Fn(usize) -> &'bytes [u8] + 'closure;

/// Indices need not be aligned.
#[derive(Clone, Copy)]
pub enum Indices<'a> {
    Short(&'a [[u8; 2]]),
    Long(&'a [[u8; 4]]),
}

impl<'a> Indices<'a> {
    fn new(format: D3DFORMAT, bytes: &'a [u8], first: u32, count: u32) -> Self {
        fn part<T>(all: &[T], first: u32, count: u32) -> &[T] {
            let rest = all.get(first as usize..).unwrap_or_default();
            &rest[..rest.len().min(count as usize)]
        }
        if format == D3DFMT_INDEX16 {
            Self::Short(part(bytes.as_chunks().0, first, count))
        } else {
            Self::Long(part(bytes.as_chunks().0, first, count))
        }
    }

    fn len(self) -> u32 {
        match self {
            Self::Short(indices) => indices.len() as u32,
            Self::Long(indices) => indices.len() as u32,
        }
    }
}

pub fn index_size(format: D3DFORMAT) -> Result<usize> {
    match format {
        D3DFMT_INDEX16 => Ok(2),
        D3DFMT_INDEX32 => Ok(4),
        _ => Err(invalid!("the index format {format} is neither D3DFMT_INDEX16 nor D3DFMT_INDEX32")),
    }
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
        if self.prepare(topology, count)? {
            self.draw_geometry(Call { topology, base: first.into(), count, user: None, index_buffer: None }, None)?;
        }
        Ok(())
    }

    pub fn draw_indexed(&mut self, kind: D3DPRIMITIVETYPE, base: i32, first: u32, primitives: u32) -> Result {
        let (topology, count) = check_primitives(kind, primitives)?;
        if !self.prepare(topology, count)? {
            return Ok(());
        }
        // Windows draws nothing and reports no error (Wine's `test_draw_primitive`).
        let Some(buffer) = self.state.indices.clone() else { return Ok(()) };
        let bytes = buffer.bytes();
        let indices = Indices::new(buffer.desc.format, &bytes, first, count);
        let call = Call {
            topology,
            base: base.into(),
            count: indices.len(),
            user: None,
            index_buffer: Some((&buffer, first)),
        };
        self.draw_geometry(call, Some(indices))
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
        let read = |(format, bytes): (_, &UserBytes<'a, '_>)| {
            Ok::<_, Error>(Indices::new(format, bytes(count as usize * index_size(format)?), 0, count))
        };
        let indices = indices.map(read).transpose()?;
        // Games get `MinVertexIndex` and `NumVertices` wrong, so the indices decide.
        let reached = match indices {
            None => count.into(),
            Some(Indices::Short(all)) => all.iter().map(|it| u64::from(u16::from_le_bytes(*it)) + 1).max().unwrap_or(0),
            Some(Indices::Long(all)) => all.iter().map(|it| u64::from(u32::from_le_bytes(*it)) + 1).max().unwrap_or(0),
        };
        let length = reached * u64::from(stride);
        if stride == 0 || length > i32::MAX as u64 {
            return Err(invalid!("VertexStreamZeroStride {stride} is 0, or {reached} such vertices are past 2 GiB"));
        }
        if self.state.streams[0].buffer.is_some() {
            self.state.set_stream(0, None, 0, self.state.streams[0].stride);
        }
        if indices.is_some() {
            self.state.set_indices(None);
        }
        self.state.set_user_stride(stride);
        if self.prepare_with(topology, count)? {
            let user = Some(UserVertices { bytes: vertices(length as usize), stride });
            self.draw_geometry(Call { topology, base: 0, count, user, index_buffer: None }, indices)?;
        }
        (self.state.streams[0].offset, self.state.streams[0].stride) = (0, 0);
        Ok(())
    }

    #[inline]
    fn prepare(&mut self, topology: Topology, count: u32) -> Result<bool> {
        self.state.set_user_stride(0);
        self.prepare_with(topology, count)
    }

    /// Whether there is anything to draw.
    #[inline]
    fn prepare_with(&mut self, topology: Topology, count: u32) -> Result<bool> {
        if self.state.declaration.is_none() {
            return Err(invalid!("no vertex declaration or FVF is set"));
        }
        self.gpu.statistics.draws_asked += 1;
        if count == 0 || !self.is_working() {
            return Ok(false);
        }
        if self.draw.epoch != self.gpu.epoch() || self.draw.has_feedback {
            self.state.dirty |= Dirty::TARGETS;
        }
        if !self.state.dirty.is_empty() || self.draw.corners != topology.corners {
            self.work_out(topology.corners)?;
        }
        Ok(self.draw.viewport.is_some())
    }
}
