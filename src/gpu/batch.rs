//! What passes from the application's thread to the encoder: all that was recorded between two flushes.
//!
//! A batch is a list of *steps*, which are copies and passes. A pass is in turn a run of *commands*. Both are plain data
//! that name images, buffers and pipelines by their index in the batch's lists, so recording a draw touches no shared
//! reference count.

use std::ops::Range;
use std::sync::Arc;

use super::image::ImageData;
use super::pipeline::PipelineData;
use super::prefetch::claim_ahead;
use super::query::{QUERY_SLOTS, Slots};
use super::{Sampling, Subresource, View};
use crate::geometry::Region;
use crate::shader::Stage;
use crate::shader::binding::COLOR_TARGETS;

const LARGE_ARENA_BYTES: usize = 4 << 20;
const MANY_COMMANDS: usize = 16 << 10;
/// A step costs the encoder as much as so many commands.
const STEP_WEIGHT: usize = 32;
const MOST_HELD_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clear {
    /// As stored, whatever the view's format.
    pub color: Option<[f32; 4]>,
    pub depth: Option<f32>,
    pub stencil: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub origin: [f32; 2],
    pub size: [f32; 2],
    pub depth: [f32; 2],
}

/// Data that the draws and uploads of one batch read, and that goes to the GPU in one piece.
#[derive(Default)]
pub struct Arena {
    pub vertices: Vec<u8>,
    pub indices: Vec<u32>,
}

impl Arena {
    /// Call after appending to the vertices.
    #[inline]
    pub fn note_vertices(&self, bytes: usize) {
        claim_ahead(&self.vertices, bytes, 1024);
    }

    /// Call after appending to the indices.
    #[inline]
    pub fn note_indices(&self, count: usize) {
        claim_ahead(&self.indices, count * size_of::<u32>(), 256);
    }
}

/// The uniforms of every draw of a batch. Its room keeps old values, so that rows are written once and not zeroed first.
#[derive(Default)]
pub(super) struct UniformRows {
    room: Vec<[f32; 4]>,
    pub used: usize,
}

impl UniformRows {
    #[inline]
    pub fn rows(&self) -> &[[f32; 4]] {
        &self.room[..self.used]
    }

    /// Every row up to `end`, which may be past those in use.
    #[inline]
    pub fn up_to(&mut self, end: usize) -> &mut [[f32; 4]] {
        if end > self.room.len() {
            self.room.resize(end.next_multiple_of(4096), [0.0; 4]);
        }
        &mut self.room[..end]
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ImageRegion {
    pub image: u32,
    pub subresource: Subresource,
    pub region: Region,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct BoundTexture {
    pub image: u32,
    pub view: View,
    pub sampling: Sampling,
}

/// Where uploaded bytes wait: at an offset in a part of the arena, or in one of the staging buffers.
#[derive(Clone, Copy, Debug)]
pub(super) enum Upload {
    Vertices(u64),
    Indices(u64),
    Staging(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PassAttachment {
    pub image: u32,
    pub subresource: Subresource,
    pub format: wgpu::TextureFormat,
    pub clear: Clear,
}

#[derive(Debug, Default)]
pub(super) struct Pass {
    pub colors: [Option<PassAttachment>; COLOR_TARGETS],
    pub depth: Option<PassAttachment>,
    pub depth_is_read_only: bool,
    /// Where the first colour target is resolved to.
    pub resolve: Option<PassAttachment>,
    /// Runs of the batch's commands. Each sets all the state that it needs.
    pub commands: Vec<Range<usize>>,
    /// Whether it has one of wgpu's occlusion queries.
    pub counts_samples: bool,
}

impl Pass {
    pub fn targets(&self) -> impl Iterator<Item = &PassAttachment> {
        self.colors.iter().flatten().chain(&self.depth).chain(&self.resolve)
    }
}

#[expect(clippy::large_enum_variant, reason = "a box would cost the caller an allocation for each pass")]
pub(super) enum Step {
    UploadBuffer {
        from: Upload,
        buffer: u32,
        range: Range<u64>,
    },
    UploadTexels {
        from: Upload,
        pitch: u32,
        to: ImageRegion,
    },
    Download {
        from: ImageRegion,
        buffer: wgpu::Buffer,
        pitch: u32,
    },
    Copy {
        from: ImageRegion,
        to: ImageRegion,
    },
    Pass(Pass),
    /// Fills a coverage slot from its image.
    SumCoverage {
        image: u32,
        slot: u32,
    },
    Timestamp(u32),
    Marker(String),
}

impl Step {
    /// Whether it copies to `image`, or has it as its first colour target.
    pub fn draws_to(&self, image: u32) -> bool {
        match self {
            Self::Copy { to, .. } => to.image == image,
            Self::Pass(pass) => pass.colors[0].is_some_and(|target| target.image == image),
            _ => false,
        }
    }
}

/// A buffer of `None` is the arena.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    Pipeline(u32),
    /// A range of [`Batch::bindings`].
    Textures(Range<u32>),
    /// A range of [`Batch::uniforms`].
    Uniforms {
        stage: Stage,
        rows: Range<u32>,
    },
    Vertices {
        slot: u32,
        buffer: Option<u32>,
        offset: u32,
    },
    Indices {
        buffer: Option<u32>,
        format: wgpu::IndexFormat,
    },
    Viewport(Viewport),
    Scissor([u32; 4]),
    StencilReference(u32),
    /// A `D3DCOLOR`.
    BlendConstant(u32),
    /// The elements are indices if there is a base vertex, and vertices otherwise.
    Draw {
        elements: Range<u32>,
        base_vertex: Option<i32>,
        instances: u32,
    },
    /// Starts one of wgpu's queries on an occlusion slot.
    BeginOcclusion(u32),
    EndOcclusion,
    /// Gives the shaders an occlusion slot to count in.
    Counter(u32),
}

#[derive(Default)]
pub(super) struct Batch {
    pub serial: u64,
    pub images: Vec<Arc<ImageData>>,
    pub buffers: Vec<Arc<wgpu::Buffer>>,
    pub pipelines: Vec<Arc<PipelineData>>,
    pub steps: Vec<Step>,
    pub commands: Vec<Command>,
    pub bindings: Vec<BoundTexture>,
    pub arena: Arena,
    pub uniforms: UniformRows,
    /// Still mapped.
    pub staging: Vec<wgpu::Buffer>,
    /// The size of the staging buffers, and of the images that renaming took.
    pub held_bytes: u64,
    pub occlusion: Slots,
    pub coverage: Slots,
    pub timestamps: Slots,
    /// Objects for the encoder to drop.
    pub retired: Vec<Arc<dyn Send + Sync>>,
    /// How many images, buffers and pipelines the device has.
    pub live_objects: usize,
}

impl Batch {
    #[inline]
    pub fn push_command(&mut self, command: Command) {
        self.commands.push(command);
        claim_ahead(&self.commands, size_of::<Command>(), 512);
    }

    /// Draws and their data count `weight` times.
    #[inline]
    pub fn is_large(&self, weight: usize) -> bool {
        let arenas = self.arena.vertices.len() + size_of_val(&self.arena.indices[..]) + self.uniforms.used * 16;
        arenas * weight > LARGE_ARENA_BYTES
            || self.commands.len() * weight + STEP_WEIGHT * self.steps.len() > MANY_COMMANDS
            || self.held_bytes > MOST_HELD_BYTES
            || self.occlusion.count.max(self.timestamps.count) > QUERY_SLOTS / 2
    }

    /// Empties the batch, and keeps the room that ordinary frames need.
    pub fn clear(&mut self) {
        fn empty<T>(list: &mut Vec<T>) {
            list.clear();
            list.shrink_to(2 * LARGE_ARENA_BYTES / size_of::<T>());
        }
        empty(&mut self.steps);
        empty(&mut self.images);
        empty(&mut self.buffers);
        empty(&mut self.pipelines);
        empty(&mut self.commands);
        empty(&mut self.bindings);
        empty(&mut self.arena.vertices);
        empty(&mut self.arena.indices);
        self.uniforms.used = 0;
        empty(&mut self.staging);
        empty(&mut self.retired);
        self.occlusion = Slots::default();
        self.coverage = Slots::default();
        self.timestamps = Slots::default();
        self.held_bytes = 0;
    }
}
